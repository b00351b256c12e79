#include "families/common/norm.h"

#include "families/common/arithmetic.h"
#include "ops/infer.h"

bool norm_check_shape(const struct op *op, const char *name, const struct shape *shape, struct diag *diag)
{
    const struct value *operand = op_named_operand(op, name);
    return !operand || shape_equal(&operand->type->shape, shape) ||
           op_error(diag, op, "%s must have shape %s, but has %s", name, shape_phrase(shape).text,
                    shape_phrase(&operand->type->shape).text);
}

bool norm_check_count(const struct op *op, const char *name, int64_t count, struct diag *diag)
{
    const struct value *operand = op_named_operand(op, name);
    return !operand || shape_count(&operand->type->shape) == count ||
           op_error(diag, op, "%s must have %" PRId64 " elements, but has shape %s", name, count,
                    shape_phrase(&operand->type->shape).text);
}

/* NULL if the row has none. */
static const char *residual_name(const struct op *op)
{
    return op_lists(op, "residual") ? "residual" : op_lists(op, "residual_input") ? "residual_input" : NULL;
}

bool norm_infer_lines(const struct op *op, struct shape *results, struct diag *diag)
{
    const struct shape *input = op_operand_shape(op, 0);
    return norm_check_count(op, "weight", shape_dim(input, -1), diag) &&
           norm_check_count(op, "bias", shape_dim(input, -1), diag) &&
           (!residual_name(op) || norm_check_shape(op, residual_name(op), input, diag)) &&
           infer_same_shape(op, results, diag);
}

struct tensor norm_input(const struct execution *execution)
{
    const char *name = residual_name(execution->op);
    int index = name ? op_operand_index(execution->op, name) : -1;
    if (!op_operand(execution->op, index))
        return execution->operands[0];
    struct formula formula = { .shape = execution->operands[0].shape };
    int input = formula_input(&formula, execution->operands[0]),
        residual = formula_input(&formula, execution->operands[index]);
    formula_binary(&formula, STEP_ADD, execution_working_dtype(execution), input, residual);
    return formula_evaluate(execution->heap, &formula);
}

struct norm norm_of(const struct execution *execution)
{
    return (struct norm){ execution->op->def->variant, op_float(execution->op, "epsilon"),
                          execution_operand(execution, "weight"), execution_operand(execution, "bias") };
}

void norm_apply(struct execution *execution, struct tensor input, struct moments moments, struct norm norm)
{
    const struct type *type = execution->op->results[0].type;
    struct precision precision = execution_precision(execution, 0);
    struct formula formula = normalization_formula(input, moments, norm, precision);
    if (execution->deferred && precision.dtype == type->dtype && shape_equal(&input.shape, &type->shape))
        *execution->deferred = formula;
    else
        execution->results[0] = formula_evaluate(execution->heap, &formula);
}
