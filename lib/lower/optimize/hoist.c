/* Const-eval: each connected group of ops that give the same on every call moves to a function of its own, which
 * load_cached runs once. The ops move as they are, so their values keep their names. */
#include "lower/optimize/facts.h"
#include "lower/optimize/optimize.h"
#include "ops/builder.h"

struct group {
    struct group *parent; /* of a union-find forest; the rest is filled in at the root */
    ARRAY(struct op *) ops;
};

struct hoister {
    struct lowering *lowering;
    struct function *function;
    struct group *groups;  /* by the number of an op's first result; unused where `parent` is NULL */
    struct value **inside; /* by number: what stands for an argument in the function being made */
    int serial;
};

struct value_list {
    ARRAY(struct value *) values;
};

/* NULL for an op that stays. */
static struct group *group_of(const struct hoister *hoister, const struct op *op)
{
    struct group *group = op && op->result_count ? &hoister->groups[op->results->number] : NULL;
    if (!group || !group->parent)
        return NULL;
    for (; group->parent != group; group = group->parent)
        group->parent = group->parent->parent;
    return group;
}

static void find_groups(struct hoister *hoister, const struct fact *facts)
{
    EACH_OP (op, hoister->function) {
        if (!op->result_count || !facts[op->results->number].is_constant || op_is(op, OP_GET_DEVICE))
            continue;
        struct group *own = &hoister->groups[op->results->number];
        own->parent = own;
        for (int i = 0; i < op->operand_count; i++) {
            struct group *other = op_operand(op, i) ? group_of(hoister, op_operand(op, i)->producer) : NULL;
            if (other)
                group_of(hoister, op)->parent = other;
        }
    }
    EACH_OP (op, hoister->function)
        if (group_of(hoister, op))
            ARRAY_PUSH(hoister->lowering->scratch, &group_of(hoister, op)->ops, op);
}

static bool is_used_outside(const struct hoister *hoister, const struct value *value)
{
    EACH_USE (use, value)
        if (!group_of(hoister, use->op))
            return true;
    return false;
}

static void list_boundary(struct hoister *hoister, const struct group *group, struct value_list *inputs,
                          struct value_list *outputs)
{
    struct arena *scratch = hoister->lowering->scratch;
    for (size_t i = 0; i < group->ops.count; i++) {
        struct op *op = group->ops.items[i];
        for (int j = 0; j < op->operand_count; j++) {
            struct value *operand = op_operand(op, j);
            if (operand && !operand->producer && !hoister->inside[operand->number])
                ARRAY_PUSH(scratch, &inputs->values, hoister->inside[operand->number] = operand);
        }
        for (int j = 0; j < op->result_count; j++)
            if (is_used_outside(hoister, &op->results[j]))
                ARRAY_PUSH(scratch, &outputs->values, &op->results[j]);
    }
}

static struct function *add_callee(struct hoister *hoister, struct values inputs, struct values outputs)
{
    struct module *module = hoister->lowering->module;
    struct function *callee = NULL;
    while (!callee) {
        const char *name =
            arena_printf(hoister->lowering->scratch, "%s_const_eval_%d", hoister->function->name, hoister->serial++);
        callee = module_add_function(module, name, inputs.count, outputs.count);
    }
    callee->location = hoister->function->location;
    callee->visibility = VISIBILITY_PRIVATE;
    dict_set(module, &callee->attrs, KEY_FUNCTION_TYPE, attr_text(module, ATTR_STRING, "const_eval"));
    for (int i = 0; i < inputs.count; i++) {
        callee->arguments[i].type = inputs.items[i]->type;
        callee->arguments[i].model = inputs.items[i]->model;
        hoister->inside[inputs.items[i]->number] = &callee->arguments[i];
    }
    for (int i = 0; i < outputs.count; i++)
        callee->result_types[i] = outputs.items[i]->type;
    return callee;
}

static void move_ops(struct hoister *hoister, const struct group *group, struct builder *builder)
{
    struct value *device = NULL;
    for (size_t i = 0; i < group->ops.count; i++) {
        struct op *op = group->ops.items[i];
        for (int j = 0; j < op->operand_count; j++) {
            const struct value *operand = op_operand(op, j);
            if (operand && !operand->producer) {
                op_set_operand(op, j, hoister->inside[operand->number]);
            } else if (operand && op_is(operand->producer, OP_GET_DEVICE)) {
                device = device ? device
                                : build_as(builder, operand->type, OP_GET_DEVICE, NO_VALUES, operand->producer->attrs);
                op_set_operand(op, j, device);
            }
        }
        op_detach(hoister->function, op);
        op_insert(builder->function, op, NULL);
    }
}

static void hoist(struct hoister *hoister, const struct group *group)
{
    struct value_list input_list = { 0 }, output_list = { 0 };
    list_boundary(hoister, group, &input_list, &output_list);
    struct values inputs = { (int)input_list.values.count, input_list.values.items };
    struct values outputs = { (int)output_list.values.count, output_list.values.items };
    struct function *callee = add_callee(hoister, inputs, outputs);

    struct builder builder = builder_at(hoister->function, group->ops.items[0]);
    builder.dialect = TTCORE;
    struct op *load = build_op(&builder, OP_LOAD_CACHED, inputs,
                               DICT({ "callee", attr_text(builder.module, ATTR_SYMBOL, callee->name) }), outputs.count);
    for (int i = 0; i < outputs.count; i++) {
        load->results[i].type = outputs.items[i]->type;
        EACH_USE (use, outputs.items[i])
            if (!group_of(hoister, use->op))
                op_set_operand(use->op, use_index(use), &load->results[i]);
    }

    builder = (struct builder){ builder.module, callee, NULL, TTNN, builder.spelling, builder.location };
    move_ops(hoister, group, &builder);
    builder.dialect = FUNC;
    build_op(&builder, OP_RETURN, outputs, NO_ATTRS, 0);
    for (int i = 0; i < inputs.count; i++)
        hoister->inside[inputs.items[i]->number] = NULL;
}

bool hoist_constants(struct lowering *lowering, struct function *function)
{
    int count = numbered_value_count(function);
    struct hoister hoister = { lowering, function, ARENA_NEW(lowering->scratch, struct group, count),
                               ARENA_NEW(lowering->scratch, struct value *, function->argument_count) };
    find_groups(&hoister, facts_gather(lowering, function));
    for (int i = 0; i < count; i++)
        if (hoister.groups[i].ops.count)
            hoist(&hoister, &hoister.groups[i]);
    EACH_OP (op, function)
        if (op_is(op, OP_GET_DEVICE) && !op->results->uses)
            op_erase(function, op);
    return true;
}
