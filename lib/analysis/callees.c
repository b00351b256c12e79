#include "analysis/callees.h"

struct function *op_named_function(const struct module *module, const struct op *op, int index)
{
    const struct attr *attr = op->attrs.items[index].value;
    return attr->kind == ATTR_SYMBOL ? module_find_function(module, attr->text) : NULL;
}

static void reach_add(struct reach *reach, struct function *function)
{
    void **slot = function ? map_slot(&reach->seen, &function, sizeof(void *)) : NULL;
    if (slot && !*slot) {
        *slot = function;
        ARRAY_PUSH(reach->seen.arena, &reach->functions, function);
    }
}

struct reach reach_of(struct function *const *roots, size_t count, struct arena *arena)
{
    struct reach reach = { .seen.arena = arena };
    for (size_t i = 0; i < count; i++)
        reach_add(&reach, roots[i]);
    for (size_t next = 0; next < reach.functions.count; next++) {
        const struct function *function = reach.functions.items[next];
        EACH_OP (op, function)
            for (int i = 0; i < op->attrs.count; i++)
                reach_add(&reach, op_named_function(function->module, op, i));
    }
    return reach;
}

static bool is_not_reached(const struct function *function, void *seen)
{
    return !map_get(seen, &function, sizeof(void *));
}

void module_keep_called(struct module *module, struct function *const *roots, size_t count, struct arena *scratch)
{
    struct reach reach = reach_of(roots, count, scratch);
    module_remove_functions(module, is_not_reached, &reach.seen);
}
