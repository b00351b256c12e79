#include "ir/ir.h"

#include "device/chip.h"

bool origin_fits(const struct origin *origin, const struct type *type)
{
    unsigned axes = 0;
    for (int axis = 0; axis < origin->shape.rank; axis++)
        if (origin->order[axis] >= 0 && origin->order[axis] < origin->shape.rank)
            axes |= 1u << origin->order[axis];
    int64_t count = shape_count(&type->shape);
    return axes + 1 == 1u << origin->shape.rank && shape_is_valid(&origin->shape) &&
           shape_is_valid(&origin->final_shape) && shape_count(&origin->shape) == count &&
           shape_count(&origin->final_shape) == count;
}

struct module *module_create(struct arena *arena)
{
    struct module *module = ARENA_NEW(arena, struct module, 1);
    module->arena = module->functions.arena = module->types.arena = module->strings.arena = arena;
    module->type_key.arena = arena;
    module->date = DATE_LATEST;
    return module;
}

const char *module_string(struct module *module, const char *text, size_t length)
{
    void **slot = map_slot(&module->strings, text, length);
    if (!*slot)
        *slot = arena_substring(module->arena, text, length);
    return *slot;
}

struct function *module_add_function(struct module *module, const char *name, int argument_count, int result_count)
{
    void **slot = map_slot(&module->functions, name, strlen(name));
    if (*slot)
        return NULL;
    struct arena *arena = module->arena;
    struct function *function = ARENA_NEW(arena, struct function, 1);
    *function = (struct function){
        .module = module,
        .name = arena_string(arena, name),
        .argument_count = argument_count,
        .result_count = result_count,
        .arguments = ARENA_NEW(arena, struct value, argument_count),
        .result_types = ARENA_NEW(arena, const struct type *, result_count),
        .argument_attrs = ARENA_NEW(arena, struct dict, argument_count),
        .result_attrs = ARENA_NEW(arena, struct dict, result_count),
    };
    *(module->last ? &module->last->next : &module->first) = function;
    return *slot = module->last = function;
}

struct function *module_find_function(const struct module *module, const char *name)
{
    return map_get(&module->functions, name, strlen(name));
}

void module_remove_functions(struct module *module, bool (*is_unwanted)(const struct function *, void *), void *context)
{
    module->last = NULL;
    for (struct function **link = &module->first, *function; (function = *link);) {
        if (is_unwanted(function, context)) {
            *map_slot(&module->functions, function->name, strlen(function->name)) = NULL;
            *link = function->next;
        } else {
            module->last = function;
            link = &function->next;
        }
    }
}

bool function_is_const_eval(const struct function *function)
{
    return dict_get(function->attrs, "const_eval") ||
           same_text(dict_string(function->attrs, "tt.function_type"), "const_eval");
}

bool function_is_entry_point(const struct function *function)
{
    bool is_hoisted = function_is_const_eval(function);
    return function->first && function->visibility == VISIBILITY_PUBLIC && !is_hoisted;
}

int function_number_values(struct function *function)
{
    int count = 0;
    for (int i = 0; i < function->argument_count; i++)
        function->arguments[i].number = count++;
    EACH_OP (op, function)
        for (int i = 0; i < op->result_count; i++)
            op->results[i].number = count++;
    return count;
}

struct op *op_create(struct module *module, int operand_count, int result_count)
{
    struct op *op = ARENA_NEW(module->arena, struct op, 1);
    op->operand_count = operand_count;
    op->result_count = result_count;
    op->operands = ARENA_NEW(module->arena, struct use, operand_count);
    op->results = ARENA_NEW(module->arena, struct value, result_count);
    for (int i = 0; i < operand_count; i++)
        op->operands[i].op = op;
    for (int i = 0; i < result_count; i++)
        op->results[i].producer = op;
    return op;
}

void op_insert(struct function *function, struct op *op, struct op *before)
{
    op->next = before;
    op->previous = before ? before->previous : function->last;
    *(op->previous ? &op->previous->next : &function->first) = op;
    *(before ? &before->previous : &function->last) = op;
}

void op_detach(struct function *function, struct op *op)
{
    *(op->previous ? &op->previous->next : &function->first) = op->next;
    *(op->next ? &op->next->previous : &function->last) = op->previous;
}

void op_erase(struct function *function, struct op *op)
{
    for (int i = 0; i < op->result_count; i++)
        assert(!op->results[i].uses);
    for (int i = 0; i < op->operand_count; i++)
        op_set_operand(op, i, NULL);
    op_detach(function, op);
}

static void redirect(struct use *use, struct value *value)
{
    if (use->value) {
        *use->link = use->next;
        if (use->next)
            use->next->link = use->link;
    }
    use->value = value;
    if (value) {
        use->next = value->uses;
        use->link = &value->uses;
        if (use->next)
            use->next->link = &use->next;
        value->uses = use;
    }
}

void op_set_operand(struct op *op, int index, struct value *value)
{
    redirect(&op->operands[index], value);
}

void op_resize_operands(struct module *module, struct op *op, int count)
{
    for (int i = 0; i < op->operand_count; i++)
        op_set_operand(op, i, NULL);
    if (count > op->operand_count)
        op->operands = ARENA_NEW(module->arena, struct use, count);
    op->operand_count = count;
    for (int i = 0; i < count; i++)
        op->operands[i].op = op;
}

void value_replace_uses(struct value *old, struct value *replacement)
{
    while (old != replacement && old->uses)
        redirect(old->uses, replacement);
}

const char *dialect_name(enum dialect dialect)
{
    return dialect == TTIR ? "ttir" : dialect == TTNN ? "ttnn" : dialect == TTCORE ? "ttcore" : "func";
}
