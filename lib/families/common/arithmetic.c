#include "families/common/arithmetic.h"

#include "kernels/copy.h"

struct precision execution_precision(const struct execution *execution, int result)
{
    return (struct precision){ execution_dtype(execution, result),
                               execution->as_device ? ROUND_PACKER : ROUND_NEAREST_EVEN };
}

int express_result(const struct execution *execution, struct formula *formula, enum step step, const int *arguments)
{
    struct precision precision = execution_precision(execution, 0);
    int last = step_arity(step) - 1;
    int result = formula_ternary(formula, step, precision.dtype, arguments[0], arguments[last > 0], arguments[last]);
    if (step_kind(step) == KIND_ARITHMETIC || step_kind(step) == KIND_REAL)
        formula->terms[result].rounding = precision.rounding;
    return result;
}

int express_step(const struct execution *execution, struct formula *formula, const int *terms)
{
    return express_result(execution, formula, (enum step)execution->op->def->variant, terms);
}

enum dtype execution_working_dtype(const struct execution *execution)
{
    bool is_double =
        op_operand_type(execution->op, 0)->dtype == DTYPE_F64 || execution_dtype(execution, 0) == DTYPE_F64;
    return is_double ? DTYPE_F64 : DTYPE_F32;
}

int express_clamped(const struct execution *execution, struct formula *formula, int x, int low, int high)
{
    /* The larger of two values may be one that the result's dtype does not hold, so it stays in one that does. */
    enum dtype first = formula->terms[x].dtype, second = formula->terms[low].dtype;
    enum dtype dtype = dtype_holds(first, second)                        ? first
                       : dtype_holds(second, first)                      ? second
                       : dtype_is_float(first) || dtype_is_float(second) ? DTYPE_F64
                       : first == DTYPE_U64 || second == DTYPE_U64       ? DTYPE_U64
                                                                         : DTYPE_I64;
    int raised = formula_binary(formula, STEP_MAXIMUM, dtype, x, low);
    return express_result(execution, formula, STEP_MINIMUM, (int[]){ raised, high });
}

bool check_no_quantized_arithmetic(const struct op *op, struct diag *diag)
{
    if (op->dialect != TTIR || op_has_trait(op, TRAIT_MOVES | TRAIT_DEQUANTIZES) || op_is(op, OP_TYPECAST))
        return true;
    for (int i = 0; i < op->operand_count; i++)
        if (op_operand(op, i) && op_operand_type(op, i)->quantization && !(op_operand_def(op, i)->flags & UNREAD))
            return op_fault(diag, op, FAULT_UNSUPPORTED,
                            "computes on a quantized %s, which is not supported; pass it through ttir.dequantize first",
                            op_operand_def(op, i)->name);
    return true;
}

bool check_choice(const struct op *op, const char *name, const char *first, const char *second, struct diag *diag)
{
    const char *text = dict_string(op->attrs, name);
    return !text || same_text(text, first) || same_text(text, second) ||
           op_error(diag, op, "%s must be \"%s\" or \"%s\", but is \"%s\"", name, first, second, text);
}

struct tensor along_axis(struct heap *heap, struct tensor tensor, int axis, int rank)
{
    struct shape shape = { 0 };
    for (int i = axis; i < rank && tensor_count(&tensor) != 1; i++)
        shape_append(&shape, i == axis ? tensor_count(&tensor) : 1);
    return tensor_reshape(heap, tensor, shape);
}
