#include "analysis/cut.h"

#include "ir/clone.h"
#include "ops/builder.h"
#include "ops/verify.h"

static struct dict argument_attrs(const struct function *function, const struct value *value)
{
    struct module *module = function->module;
    struct dict attrs = NO_ATTRS;
    if (!value->producer)
        return function->argument_attrs[value - function->arguments];
    /* So that it is not taken for a weight. */
    dict_set(module, &attrs, "ttcore.argument_type", attr_text(module, ATTR_OPAQUE, "#ttcore.argument_type<input>"));
    if (value->name)
        dict_set(module, &attrs, "ttir.name", attr_text(module, ATTR_STRING, value->name));
    return attrs;
}

static void add_arguments(const struct cut *cut, struct function *function, struct value **copies)
{
    struct arena *arena = function->module->arena;
    function->argument_count = (int)cut->arguments.count;
    function->arguments = ARENA_NEW(arena, struct value, function->argument_count);
    function->argument_attrs = ARENA_NEW(arena, struct dict, function->argument_count);
    for (int i = 0; i < function->argument_count; i++) {
        const struct value *value = cut->arguments.items[i];
        const struct model_place *model = value->producer ? value->producer->location.model : value->model;
        function->arguments[i] = (struct value){ value->type, .name = value->name, .model = model };
        function->argument_attrs[i] = argument_attrs(cut->function, value);
        copies[value->number] = &function->arguments[i];
    }
}

static void add_return(const struct cut *cut, struct function *function, struct value *const *copies)
{
    struct arena *arena = function->module->arena;
    struct builder builder = builder_at(function, cut->function->last);
    struct value **values = ARENA_NEW(arena, struct value *, cut->results.count);
    function->result_count = (int)cut->results.count;
    function->result_types = ARENA_NEW(arena, const struct type *, function->result_count);
    function->result_attrs = ARENA_NEW(arena, struct dict, function->result_count);
    for (int i = 0; i < function->result_count; i++) {
        values[i] = copies[cut->results.items[i].value->number];
        function->result_types[i] = values[i]->type;
        function->result_attrs[i] = cut->results.items[i].attrs;
    }
    builder.before = NULL;
    build_op(&builder, OP_RETURN, (struct values){ function->result_count, values }, NO_ATTRS, 0);
}

struct function *cut_build(const struct cut *cut, struct arena *scratch)
{
    struct module *module = cut->function->module;
    struct value **copies = ARENA_NEW(scratch, struct value *, cut->value_count);
    struct function *function = arena_copy(module->arena, cut->function, sizeof *function);
    function->first = function->last = NULL;
    add_arguments(cut, function, copies);
    for (size_t i = 0; i < cut->ops.count; i++)
        op_insert(function, op_clone(module, cut->ops.items[i], copies), NULL);
    add_return(cut, function, copies);
    return function;
}

void inline_call(struct function *function, struct op *call, const char *prefix, struct arena *scratch)
{
    struct module *module = function->module;
    struct function *callee = op_callee(module, call);
    assert(callee != function);
    struct value **copies = ARENA_NEW(scratch, struct value *, function_number_values(callee));
    for (int i = 0; i < call->operand_count; i++)
        copies[i] = op_operand(call, i);
    for (const struct op *op = callee->first; op != callee->last; op = op->next) {
        struct op *copy = op_clone(module, op, copies);
        for (struct value *result = copy->results; result < copy->results + copy->result_count; result++)
            result->name = result->name ? arena_printf(module->arena, "%s/%s", prefix, result->name) : NULL;
        op_insert(function, copy, call);
    }
    for (int i = 0; i < call->result_count; i++)
        value_replace_uses(&call->results[i], copies[op_operand(callee->last, i)->number]);
    op_erase(function, call);
}
