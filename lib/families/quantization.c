/* Between real values and the integers that stand for them: real = (stored - zero point) * scale. */
#include "families/common/arithmetic.h"

#include "device/library/elementwise.h"
#include "kernels/copy.h"
#include "ops/infer.h"

/* A row's variant says which of its two sides are quantized. */
enum { FROM_STORED = 1, TO_STORED = 2 };

/* TTNN's quantized tensors may be plain integers, as in C++, since their parameters are operands. */
static bool check_side(const struct op *op, const char *role, const struct type *type, bool is_stored,
                       struct diag *diag)
{
    if (!type)
        return true;
    bool fits = is_stored ? type->quantization || (op->dialect == TTNN && !dtype_is_float(type->dtype))
                          : dtype_is_float(type->dtype);
    if (!fits)
        return op_error(diag, op, "%s must be %s, but is %s", role, is_stored ? "quantized" : "a float",
                        type_phrase(type).text);
    const struct quantization *stated = type->quantization;
    if (stated && stated->axis >= 0 &&
        (stated->axis >= type->shape.rank || type->shape.dims[stated->axis] != (int64_t)stated->count))
        return op_error(diag, op, "%s has %zu scales along dim %d, but shape %s", role, stated->count, stated->axis,
                        shape_phrase(&type->shape).text);
    for (size_t i = 0; stated && op->operand_count > 1 && i < stated->count; i++) {
        int64_t zero = stated->zero_points[i];
        if (zero < dtype_lowest(type->dtype) || (zero > 0 && (uint64_t)zero > dtype_highest(type->dtype)))
            return op_error(diag, op, "%s has the zero point %" PRId64 ", which %s does not hold", role, zero,
                            dtype_name(type->dtype));
    }
    return true;
}

/* Along which parameters that are operands run. */
static int parameter_axis(const struct op *op)
{
    return op_attr(op, "axis") ? (int)op_int(op, "axis") : op_operand_shape(op, 0)->rank - 1;
}

static bool infer_quantization(const struct op *op, struct shape *results, struct diag *diag)
{
    const struct shape *input = op_operand_shape(op, 0);
    if (!check_side(op, "input", op_operand_type(op, 0), op->def->variant & FROM_STORED, diag) ||
        !check_side(op, "the result", op->results[0].type, op->def->variant & TO_STORED, diag) ||
        !check_range(op, "axis", 0, input->rank - 1, diag))
        return false;
    for (int i = 1; i < op->operand_count; i++) {
        int64_t count = shape_count(op_operand_shape(op, i)), wanted = shape_dim(input, parameter_axis(op));
        if (count != 1 && count != wanted)
            return op_error(diag, op, "%s must have 1 or %" PRId64 " elements, but has shape %s",
                            op_operand_def(op, i)->name, wanted, shape_phrase(op_operand_shape(op, i)).text);
    }
    return infer_same_shape(op, results, diag);
}

struct parameters {
    int scale, zero_point; /* terms */
};

/* From the operands at `first` if the op has them, else from the type. */
static struct parameters add_parameters(const struct execution *execution, struct formula *formula,
                                        const struct type *type, int first)
{
    struct heap *heap = execution->heap;
    struct tensor scales, zero_points;
    int axis;
    if (execution->op->operand_count > 1) {
        scales = execution->operands[first];
        zero_points = execution->operands[first + 1];
        axis = parameter_axis(execution->op);
    } else {
        const struct quantization *stated = type->quantization;
        scales = tensor_borrow(DTYPE_F64, SHAPE((int64_t)stated->count), stated->scales);
        scales = tensor_convert(heap, scales, stated->real == DTYPE_F64 ? DTYPE_F64 : DTYPE_F32);
        zero_points = tensor_borrow(DTYPE_I64, SHAPE((int64_t)stated->count), stated->zero_points);
        axis = stated->axis;
    }
    int scale = formula_input(formula, along_axis(heap, scales, axis, formula->shape.rank));
    return (struct parameters){ scale,
                                formula_input(formula, along_axis(heap, zero_points, axis, formula->shape.rank)) };
}

static int add_bound(struct formula *formula, enum step step, int x, int64_t bound)
{
    return formula_binary(formula, step, DTYPE_F64, x, formula_constant(formula, DTYPE_F64, integer_number(bound)));
}

/* In f64, which holds every stored value of 32 bits. */
static bool run_quantization(struct execution *execution)
{
    const struct op *op = execution->op;
    const struct quantization *stated = op->results[0].type->quantization;
    struct formula formula = { .shape = execution->operands[0].shape };
    int x = formula_input(&formula, execution->operands[0]);
    if (op->def->variant & FROM_STORED) {
        struct parameters from = add_parameters(execution, &formula, op_operand_type(op, 0), 1);
        x = formula_binary(&formula, STEP_SUBTRACT, DTYPE_F64, x, from.zero_point);
        x = formula_binary(&formula, STEP_MULTIPLY, DTYPE_F64, x, from.scale);
    }
    if (op->def->variant & TO_STORED) {
        struct parameters to = add_parameters(execution, &formula, op->results[0].type, op->operand_count - 2);
        x = formula_unary(&formula, STEP_ROUND, DTYPE_F64,
                          formula_binary(&formula, STEP_DIVIDE, DTYPE_F64, x, to.scale));
        x = formula_binary(&formula, STEP_ADD, DTYPE_F64, x, to.zero_point);
        if (stated && stated->has_range)
            x = add_bound(&formula, STEP_MINIMUM, add_bound(&formula, STEP_MAXIMUM, x, stated->lowest),
                          stated->highest);
    }
    struct precision precision = execution_precision(execution, 0);
    formula_convert(&formula, precision.dtype, precision.rounding, x);
    execution->results[0] = formula_evaluate(execution->heap, &formula);
    return true;
}

static struct quantization_call call_from(const struct op *op, int first, enum dtype dtype)
{
    return (struct quantization_call){ planned_operand(op, first), planned_operand(op, first + 1), parameter_axis(op),
                                       dtype, asked_memory(op) };
}

/* Between its two halves, requantize holds bf16. */
static void plan_quantization(struct plan *plan, const struct op *op)
{
    struct device_tensor x = planned_operand(op, 0);
    enum dtype dtype = op->results[0].type->dtype;
    bool stores = op->def->variant & TO_STORED;
    if (op->def->variant & FROM_STORED)
        x = library_dequantize(plan, x, call_from(op, 1, stores ? DTYPE_BF16 : dtype));
    plan->results[0] = stores ? library_quantize(plan, x, call_from(op, op->operand_count - 2, dtype)) : x;
}

#define QUANTIZATION(code_, dialect, sides, summary_)                                                                  \
    .code = code_, .dialects = dialect, .summary = summary_, .infer = infer_quantization, .run = run_quantization,     \
    .variant = (sides), .traits = (sides)&FROM_STORED ? TRAIT_DEQUANTIZES : 0
#define AXIS .attrs = { { "axis", FORM_I32, OPTIONAL } }
#define ONE_PAIR .operands = { { "input" }, { "scale" }, { "zero_point" } }, AXIS
#define TWO_PAIRS                                                                                                      \
    .operands = { { "input" }, { "in_scale" }, { "in_zero_point" }, { "out_scale" }, { "out_zero_point" } }, AXIS
#define QUANTIZES "Divides by the scale, rounds to nearest even, adds the zero point and saturates."
#define DEQUANTIZES "Subtracts the zero point and multiplies by the scale."
#define REQUANTIZES "Dequantizes, and quantizes again."

const struct op_def quantization_ops[] = {
    { QUANTIZATION(OP_QUANTIZE, TTIR, TO_STORED, QUANTIZES), .operands = { { "input" } } },
    { QUANTIZATION(OP_DEQUANTIZE, TTIR, FROM_STORED, DEQUANTIZES), .operands = { { "input" } } },
    { QUANTIZATION(OP_REQUANTIZE, TTIR, FROM_STORED | TO_STORED, REQUANTIZES), .operands = { { "input" } } },
    { QUANTIZATION(OP_QUANTIZE_UNROLLED, TTIR, TO_STORED, "quantize, with the parameters as operands."), ONE_PAIR },
    { QUANTIZATION(OP_DEQUANTIZE_UNROLLED, TTIR, FROM_STORED, "dequantize, with the parameters as operands."),
      ONE_PAIR },
    { QUANTIZATION(OP_REQUANTIZE_UNROLLED, TTIR, FROM_STORED | TO_STORED,
                   "requantize, with the parameters as operands."),
      TWO_PAIRS },
    { QUANTIZATION(OP_QUANTIZE, TTNN, TO_STORED, QUANTIZES), ONE_PAIR, .plan = plan_quantization,
      .call = "quantize(input, scale, zero_point, axis, D, M)" },
    { QUANTIZATION(OP_DEQUANTIZE, TTNN, FROM_STORED, DEQUANTIZES), ONE_PAIR, .plan = plan_quantization,
      .call = "dequantize(input, scale, zero_point, axis, D, M)" },
    { QUANTIZATION(OP_REQUANTIZE, TTNN, FROM_STORED | TO_STORED, REQUANTIZES), TWO_PAIRS, .plan = plan_quantization,
      .call = "requantize(input, in_scale, in_zero_point, out_scale, out_zero_point, axis, D, M)" },
    { 0 },
};
