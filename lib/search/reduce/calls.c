/* Moves that act on whole functions, and bring what a callee does into the entry, where all other moves reach it. */
#include "analysis/callees.h"
#include "analysis/cut.h"
#include "ir/clone.h"
#include "ops/verify.h"
#include "search/reduce/moves.h"

static struct items list_other_functions(struct candidate *candidate, bool only_entry_points)
{
    struct items functions = { 0 };
    EACH_FUNCTION (function, candidate->specimen.entry->module)
        if (function != candidate->specimen.entry && function->first &&
            (!only_entry_points || function_is_entry_point(function)))
            ARRAY_PUSH(candidate->arena, &functions, function);
    return functions;
}

static struct items list_entry_points(struct candidate *candidate)
{
    return list_other_functions(candidate, true);
}

static struct items list_bodies(struct candidate *candidate)
{
    return list_other_functions(candidate, false);
}

/* Every candidate then loses the private functions that nothing calls. */
static bool make_private(struct candidate *candidate, struct items run, const struct move *move)
{
    for (size_t i = 0; i < run.count; i++)
        ((struct function *)run.items[i])->visibility = VISIBILITY_PRIVATE;
    return true;
}

/* Inlining comes to an end if the callee disappears with its one call, or calls nothing. */
static struct items list_calls(struct candidate *candidate)
{
    struct module *module = candidate->specimen.entry->module;
    struct map is_named = { .arena = candidate->arena }, is_shared = is_named, is_caller = is_named;
    EACH_FUNCTION (function, module) {
        EACH_OP (op, function) {
            for (int i = 0; i < op->attrs.count; i++) {
                struct function *named = op_named_function(module, op, i);
                if (!named)
                    continue;
                bool is_known = map_get(&is_named, &named, sizeof(void *));
                *map_slot(is_known ? &is_shared : &is_named, &named, sizeof(void *)) = named;
                *map_slot(&is_caller, &function, sizeof(void *)) = function;
            }
        }
    }
    struct items calls = { 0 };
    EACH_OP (op, candidate->specimen.entry) {
        struct function *callee = op_callee(module, op);
        if (callee && callee->first && callee != candidate->specimen.entry &&
            !(map_get(&is_shared, &callee, sizeof(void *)) && map_get(&is_caller, &callee, sizeof(void *))))
            ARRAY_PUSH(candidate->arena, &calls, op);
    }
    return calls;
}

/* False if another value has it. */
static bool claim_name(struct map *taken, const char *name)
{
    void **slot = name ? map_slot(taken, name, strlen(name)) : NULL;
    return slot && !*slot && (*slot = taken);
}

/* "%3/%12" cannot be printed, so a value goes back to its own name where no other has that. */
static void shorten_names(struct function *function, struct arena *arena)
{
    struct map taken = { .arena = arena };
    for (int i = 0; i < function->argument_count; i++)
        claim_name(&taken, function->arguments[i].name);
    EACH_OP (op, function)
        for (int i = 0; i < op->result_count; i++)
            claim_name(&taken, op->results[i].name);
    EACH_OP (op, function) {
        for (struct value *result = op->results; result < op->results + op->result_count; result++) {
            const char *slash = result->name ? strrchr(result->name, '/') : NULL;
            if (slash && claim_name(&taken, slash + 1))
                result->name = slash + 1;
        }
    }
}

static bool inline_listed(struct candidate *candidate, struct items run, const struct move *move)
{
    struct function *entry = candidate->specimen.entry;
    int64_t size = specimen_op_count(&candidate->specimen);
    for (size_t i = 0; i < run.count; i++) {
        struct op *call = run.items[i];
        struct function *callee = op_callee(entry->module, call);
        EACH_OP (op, callee)
            size++;
        if (size > LIMIT_OPS / 10)
            return false;
        callee->visibility = VISIBILITY_PRIVATE;
        inline_call(entry, call, call->result_count && call->results->name ? call->results->name : "%",
                    candidate->arena);
    }
    shorten_names(entry, candidate->arena);
    return true;
}

/* Its body takes the place of the entry's, so that a command which looks the entry up by name finds it. */
static bool make_entry(struct candidate *candidate, struct items run, const struct move *move)
{
    struct function *entry = candidate->specimen.entry, *chosen = run.items[0];
    const struct function old = *entry;
    struct module *module = entry->module;
    if (!chosen->result_count && candidate->needs_result)
        return false;
    module_keep_called(module, &chosen, 1, candidate->arena);
    if (module_find_function(module, entry->name))
        return false;
    candidate->sources = NULL;
    if (function_is_entry_point(chosen)) {
        candidate->specimen.entry = chosen;
        return true;
    }
    entry = candidate->specimen.entry = module_add_function(module, old.name, 0, 0);
    *entry = *function_clone(chosen, candidate->arena);
    entry->next = NULL;
    entry->name = old.name;
    entry->visibility = old.visibility;
    entry->attrs = old.attrs;
    return true;
}

const struct move function_moves[] = {
    { list_entry_points, make_private, .may_take_all = true },
    { 0 },
};

const struct move call_moves[] = {
    { list_calls, inline_listed, .may_take_all = true, .may_grow = true },
    { list_bodies, make_entry, .is_single = true },
    { 0 },
};
