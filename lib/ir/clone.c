#include "ir/clone.h"

struct op *op_clone(struct module *module, const struct op *op, struct value **copies)
{
    struct op *copy = op_create(module, op->operand_count, op->result_count);
    copy->def = op->def;
    copy->spelling = op->spelling;
    copy->location = op->location;
    copy->dialect = op->dialect;
    copy->attrs = op->attrs;
    for (int i = 0; i < op->operand_count; i++)
        if (op_operand(op, i))
            op_set_operand(copy, i, copies[op_operand(op, i)->number]);
    for (int i = 0; i < op->result_count; i++) {
        const struct value *result = &op->results[i];
        copy->results[i] = (struct value){ result->type, copy, .name = result->name, .origin = result->origin };
        copies[result->number] = &copy->results[i];
    }
    return copy;
}

static struct function *clone_into(struct module *module, struct function *function, struct arena *scratch)
{
    struct arena *arena = module->arena;
    struct value **copies = ARENA_NEW(scratch, struct value *, function_number_values(function));
    size_t arguments = (size_t)function->argument_count, results = (size_t)function->result_count;
    struct function *copy = arena_copy(arena, function, sizeof *function);
    copy->arguments = arena_copy(arena, function->arguments, arguments * sizeof(struct value));
    copy->argument_attrs = arena_copy(arena, function->argument_attrs, arguments * sizeof(struct dict));
    copy->result_types = arena_copy(arena, function->result_types, results * sizeof(struct type *));
    copy->result_attrs = arena_copy(arena, function->result_attrs, results * sizeof(struct dict));
    copy->module = module;
    copy->first = copy->last = NULL;
    for (size_t i = 0; i < arguments; i++) {
        copies[i] = &copy->arguments[i];
        copies[i]->uses = NULL;
    }
    EACH_OP (op, function)
        op_insert(copy, op_clone(module, op, copies), NULL);
    return copy;
}

struct function *function_clone(struct function *function, struct arena *scratch)
{
    return clone_into(function->module, function, scratch);
}

struct module *module_clone(struct module *module, struct arena *arena)
{
    struct module *copy = module_create(arena);
    copy->name = module->name;
    copy->location = module->location;
    copy->date = module->date;
    copy->attrs = module->attrs;
    copy->types = map_copy(arena, &module->types);
    copy->strings = map_copy(arena, &module->strings);
    EACH_FUNCTION (function, module) {
        struct function *clone = clone_into(copy, function, arena);
        clone->next = NULL;
        *(copy->last ? &copy->last->next : &copy->first) = clone;
        *map_slot(&copy->functions, clone->name, strlen(clone->name)) = copy->last = clone;
    }
    return copy;
}
