#include "run/survey.h"

#include "families/common/control.h"
#include "ops/verify.h"
#include "run/machine.h"

struct surveyor {
    struct arena *arena;
    struct map finished; /* surveys by function */
};

static const struct survey *visit(struct surveyor *surveyor, struct function *function, int depth);

static bool add_call(struct surveyor *surveyor, const struct op *op, struct function *callee, int depth,
                     struct survey *survey)
{
    struct diag *diag = surveyor->arena->diag;
    if (!callee->first && !survey->bodiless_call)
        survey->bodiless_call = op;
    const struct survey *inner = depth < LIMIT_CALL_DEPTH ? visit(surveyor, callee, depth + 1) : &(struct survey){ 0 };
    if (!inner)
        return false;
    if (depth + inner->depth >= LIMIT_CALL_DEPTH)
        return op_error(diag, op, "nests calls more than %d deep, or calls itself", LIMIT_CALL_DEPTH);
    survey->op_count += inner->op_count;
    survey->depth = (int)larger(survey->depth, inner->depth + 1);
    survey->has_ttnn |= inner->has_ttnn;
    survey->has_loops |= inner->has_loops;
    survey->bodiless_call = survey->bodiless_call ? survey->bodiless_call : inner->bodiless_call;
    return true;
}

static const struct survey *visit(struct surveyor *surveyor, struct function *function, int depth)
{
    struct survey *survey = map_get(&surveyor->finished, function->name, strlen(function->name));
    if (survey)
        return survey;
    survey = ARENA_NEW(surveyor->arena, struct survey, 1);
    EACH_OP (op, function) {
        struct function *callee = op_callee(function->module, op);
        if (callee ? !add_call(surveyor, op, callee, depth, survey)
                   : !op_is(op, OP_RETURN) && !machine_can_execute(op, surveyor->arena->diag))
            return NULL;
        for (int i = 0; i < 2 && op_is_control(op); i++)
            if (!add_call(surveyor, op, control_function(function->module, op, i), depth, survey))
                return NULL;
        for (int i = 0; op_is(op, OP_CAPTURE_OR_EXECUTE_TRACE) && i < MAX_ATTRS && op->def->attrs[i].name; i++) {
            const char *name = dict_string(op->attrs, op->def->attrs[i].name);
            if (name && !add_call(surveyor, op, module_find_function(function->module, name), depth, survey))
                return NULL;
        }
        survey->has_ttnn |= op->dialect == TTNN;
        survey->has_loops |= op_is(op, OP_WHILE) || op_is(op, OP_EXECUTE_TRACE);
        if (++survey->op_count > LIMIT_OPS) {
            op_error(surveyor->arena->diag, op, "takes @%s past the limit of %d ops", function->name, LIMIT_OPS);
            return NULL;
        }
    }
    return *map_slot(&surveyor->finished, function->name, strlen(function->name)) = survey;
}

bool survey_function(struct function *function, struct arena *scratch, struct survey *survey)
{
    const struct survey *found = visit(&(struct surveyor){ scratch, { .arena = scratch } }, function, 0);
    if (found)
        *survey = *found;
    return found != NULL;
}
