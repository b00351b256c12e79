/* Sizes are counted before anything is copied, so a program that would explode is refused at once. Each function is
 * expanded from its callees' own bodies, so the work is that of the ops that come out. */
#include "lower/inline.h"

#include "ir/clone.h"
#include "lower/unroll.h"
#include "ops/verify.h"

struct summary {
    enum { UNSEEN, OPEN, MEASURED } state;
    int depth;
    int64_t size; /* ops and operands, once inlined; no more than LIMIT_OPS + 1 */
    int value_count;
    bool is_called, is_named;
};

struct inliner {
    struct lowering *lowering;
    struct map summaries;
};

enum dialect function_dialect(const struct function *function)
{
    unsigned dialects = 0;
    EACH_OP (op, function)
        dialects |= op->dialect;
    for (int i = 0; i < function->argument_count; i++)
        dialects |= function->arguments[i].type->placement ? TTNN : 0;
    for (int i = 0; i < function->result_count; i++)
        dialects |= function->result_types[i]->placement ? TTNN : 0;
    return (dialects & (TTIR | TTNN)) == TTNN ? TTNN : TTIR;
}

static struct summary *summary_of(struct inliner *inliner, const struct function *function)
{
    void **slot = map_slot(&inliner->summaries, &function, sizeof(void *));
    return *slot ? *slot : (*slot = ARENA_NEW(inliner->lowering->scratch, struct summary, 1));
}

static struct function *body_called_by(const struct inliner *inliner, const struct op *op)
{
    struct function *callee = op_callee(inliner->lowering->module, op);
    return callee && callee->first ? callee : NULL;
}

static bool measure(struct inliner *inliner, struct function *function, int depth)
{
    struct diag *diag = inliner->lowering->diag;
    struct summary *summary = summary_of(inliner, function);
    if (summary->state == MEASURED)
        return true;
    summary->state = OPEN;
    summary->value_count = function_number_values(function);
    EACH_OP (op, function) {
        struct function *callee = body_called_by(inliner, op);
        summary->size += 1 + op->operand_count / MAX_OPERANDS;
        if (!callee)
            continue;
        struct summary *inner = summary_of(inliner, callee);
        if (inner->state == OPEN)
            return op_error(diag, op, "calls @%s recursively, which would never end", callee->name);
        if (depth + inner->depth >= LIMIT_CALL_DEPTH)
            return op_fault(diag, op, FAULT_UNSUPPORTED, "nests calls more than %d deep", LIMIT_CALL_DEPTH);
        if (!measure(inliner, callee, depth + 1))
            return false;
        inner->is_called = true;
        summary->depth = (int)larger(summary->depth, inner->depth + 1);
        summary->size = smaller(summary->size + inner->size, LIMIT_OPS + 1);
    }
    summary->state = MEASURED;
    return true;
}

/* "%3/%12": the callee's value, within the call whose first result is %3. */
static const char *name_within(struct arena *arena, const char *call, const char *name)
{
    return call && name ? arena_printf(arena, "%s/%s", call, name) : NULL;
}

/* Copies the callee's ops to just before `site`. `caller` maps the values of the function that holds `call`, and
 * receives its results. */
static void expand(struct inliner *inliner, struct function *function, struct op *site, const struct op *call,
                   const char *prefix, struct value **caller)
{
    struct module *module = function->module;
    struct function *callee = body_called_by(inliner, call);
    struct value **copies =
        ARENA_NEW(inliner->lowering->scratch, struct value *, summary_of(inliner, callee)->value_count);
    for (int i = 0; i < call->operand_count; i++)
        copies[i] = caller[op_operand(call, i)->number];
    for (const struct op *op = callee->first; op != callee->last; op = op->next) {
        if (body_called_by(inliner, op)) {
            const char *name = op->result_count ? op->results->name : NULL;
            expand(inliner, function, site, op, name_within(inliner->lowering->scratch, prefix, name), copies);
            continue;
        }
        struct op *copy = op_clone(module, op, copies);
        for (int i = 0; i < copy->result_count; i++)
            copy->results[i].name = name_within(module->arena, prefix, copy->results[i].name);
        op_insert(function, copy, site);
    }
    for (int i = 0; i < call->result_count; i++)
        caller[call->results[i].number] = copies[op_operand(callee->last, i)->number];
}

static void inline_into(struct inliner *inliner, struct function *function)
{
    struct summary *summary = summary_of(inliner, function);
    struct value **values = ARENA_NEW(inliner->lowering->scratch, struct value *, summary->value_count);
    for (int i = 0; i < function->argument_count; i++)
        values[i] = &function->arguments[i];
    EACH_OP (op, function) {
        for (int i = 0; i < op->result_count; i++)
            values[op->results[i].number] = &op->results[i];
        if (body_called_by(inliner, op))
            expand(inliner, function, op, op, op->result_count ? op->results->name : NULL, values);
    }
    EACH_OP (op, function) {
        if (!body_called_by(inliner, op))
            continue;
        for (int i = 0; i < op->result_count; i++)
            value_replace_uses(&op->results[i], values[op->results[i].number]);
        op_erase(function, op);
    }
    summary->value_count = function_number_values(function);
}

static bool is_unwanted(const struct function *function, void *inliner)
{
    const struct summary *summary = summary_of(inliner, function);
    return function->visibility != VISIBILITY_PUBLIC && summary->is_called && !summary->is_named;
}

/* Marks the functions that stay, as this one names them in an op that is not to be inlined. */
static void mark_named(struct inliner *inliner, const struct function *function)
{
    bool inlines = function_dialect(function) == TTIR;
    EACH_OP (op, function) {
        for (int i = 0; i < op->attrs.count && !(inlines && body_called_by(inliner, op)); i++) {
            const struct attr *attr = op->attrs.items[i].value;
            const struct function *named =
                attr->kind == ATTR_SYMBOL ? module_find_function(function->module, attr->text) : NULL;
            if (named)
                summary_of(inliner, named)->is_named = true;
        }
    }
}

bool inline_calls(struct lowering *lowering)
{
    struct inliner inliner = { lowering, { .arena = lowering->scratch } };
    EACH_FUNCTION (function, lowering->module) {
        if (!measure(&inliner, function, 0))
            return false;
        mark_named(&inliner, function);
    }
    int64_t size = 0;
    EACH_FUNCTION (function, lowering->module)
        if (!is_unwanted(function, &inliner) && (size += summary_of(&inliner, function)->size) > LIMIT_OPS)
            return diag_error(lowering->diag, function->location, FAULT_UNSUPPORTED,
                              "inlining the calls of @%s takes the program past %d ops", function->name, LIMIT_OPS);
    EACH_FUNCTION (function, lowering->module)
        if (!is_unwanted(function, &inliner) && function_dialect(function) == TTIR)
            inline_into(&inliner, function);
    module_remove_functions(lowering->module, is_unwanted, &inliner);
    return unroll_control_flow(lowering);
}
