/* Elementwise ops of one tensor. Most are a single step of kernels/steps.inc. */
#include "families/common/arithmetic.h"

#include "device/library/elementwise.h"
#include "device/library/movement.h"
#include "families/common/compute_config.h"
#include "ops/infer.h"

static int constant(const struct execution *execution, struct formula *formula, const char *name)
{
    return formula_constant(formula, execution_working_dtype(execution), op_number(execution->op, name));
}

/* x where it is positive, and else `otherwise`. */
static int unless_positive(const struct execution *execution, struct formula *formula, int x, int otherwise)
{
    int zero = formula_constant(formula, formula->terms[x].dtype, integer_number(0));
    int is_positive = formula_binary(formula, STEP_GREATER, DTYPE_BOOL, x, zero);
    return formula_ternary(formula, STEP_WHERE, execution_working_dtype(execution), is_positive, x, otherwise);
}

static int express_leaky_relu(const struct execution *execution, struct formula *formula, const int *terms)
{
    int slope = constant(execution, formula, "parameter");
    int leak = formula_binary(formula, STEP_MULTIPLY, execution_working_dtype(execution), terms[0], slope);
    struct precision precision = execution_precision(execution, 0);
    return formula_convert(formula, precision.dtype, precision.rounding,
                           unless_positive(execution, formula, terms[0], leak));
}

static int express_selu(const struct execution *execution, struct formula *formula, const int *terms)
{
    enum dtype wide = execution_working_dtype(execution);
    int curve = formula_unary(formula, STEP_EXPM1, wide, terms[0]);
    curve = formula_binary(formula, STEP_MULTIPLY, wide, curve, constant(execution, formula, "alpha"));
    int elu = unless_positive(execution, formula, terms[0], curve);
    return express_result(execution, formula, STEP_MULTIPLY, (int[]){ elu, constant(execution, formula, "scale") });
}

static int express_gelu(const struct execution *execution, struct formula *formula, const int *terms)
{
    return express_result(execution, formula,
                          op_string_is(execution->op, "approximate", "tanh") ? STEP_GELU_TANH : STEP_GELU, terms);
}

static bool infer_gelu(const struct op *op, struct shape *results, struct diag *diag)
{
    return check_choice(op, "approximate", "none", "tanh", diag) && infer_same_shape(op, results, diag);
}

static int express_bitwise_not(const struct execution *execution, struct formula *formula, const int *terms)
{
    bool is_bool = formula->terms[terms[0]].dtype == DTYPE_BOOL;
    return express_result(execution, formula, is_bool ? STEP_LOGICAL_NOT : STEP_BITWISE_NOT, terms);
}

/* A bound on integers is an integer, so that they never pass through a float. */
static int bound(const struct execution *execution, struct formula *formula, const char *name)
{
    struct number value = op_number(execution->op, name);
    if (dtype_is_float(op_operand_type(execution->op, 0)->dtype) || dtype_is_float(execution_dtype(execution, 0)))
        return constant(execution, formula, name);
    return formula_constant(formula, number_real(value) < 0 ? DTYPE_I64 : DTYPE_U64, value);
}

static int express_clamp(const struct execution *execution, struct formula *formula, const int *terms)
{
    int low = bound(execution, formula, "min"), high = bound(execution, formula, "max");
    return express_clamped(execution, formula, terms[0], low, high);
}

static bool infer_power(const struct op *op, struct shape *results, struct diag *diag)
{
    if (op_float(op, "rhs") < 0)
        return op_error(diag, op, "the exponent must not be negative, but is %g", op_float(op, "rhs"));
    return infer_same_shape(op, results, diag);
}

static int express_power(const struct execution *execution, struct formula *formula, const int *terms)
{
    struct number exponent = op_number(execution->op, "rhs");
    bool is_exact =
        !dtype_is_float(formula->terms[terms[0]].dtype) && (double)number_integer(exponent) == number_real(exponent);
    int term = is_exact ? formula_constant(formula, DTYPE_I64, exponent) : constant(execution, formula, "rhs");
    return express_result(execution, formula, STEP_POWER, (int[]){ terms[0], term });
}

static bool infer_bitcast(const struct op *op, struct shape *results, struct diag *diag)
{
    const struct type *from = op_operand_type(op, 0), *to = op->results[0].type ? op->results[0].type : from;
    bool has_odd_width =
        dtype_in(from->dtype, ONLY(BOOL) | BLOCK_FLOATS) || dtype_in(to->dtype, ONLY(BOOL) | BLOCK_FLOATS);
    if (has_odd_width ? from->dtype != to->dtype : dtype_size(from->dtype) != dtype_size(to->dtype))
        return op_error(diag, op, "must keep the bit width, but turns %s into %s", dtype_name(from->dtype),
                        dtype_name(to->dtype));
    return infer_same_shape(op, results, diag);
}

static bool run_bitcast(struct execution *execution)
{
    execution->results[0] = execution->operands[0];
    execution->results[0].dtype = dtype_on_host(execution->op->results[0].type->dtype);
    return true;
}

static void plan_unary(struct plan *plan, const struct op *op)
{
    struct device_tensor input = planned_operand(op, 0);
    plan->results[0] = library_unary(plan, function_job(op->def), input, asked_memory(op));
    if (plan->target->date < AFTER_MAY_2025 && plan->results[0].placement.sharding != input.placement.sharding)
        plan_throw(plan, FAULT_SHARD, "declare the result so, and convert it afterwards with ttnn.to_memory_config",
                   "gives a result that is %s, like its input", sharding_name(input.placement.sharding));
}

/* A real bound makes si32 real. */
static void plan_clamp(struct plan *plan, const struct op *op)
{
    struct device_tensor input = planned_operand(op, 0);
    if (input.dtype == DTYPE_I32 && (op_attr(op, "min")->kind == ATTR_FLOAT || op_attr(op, "max")->kind == ATTR_FLOAT))
        plan->results[0] = library_unary(plan, JOB_SIMPLE, library_typecast(plan, input, DTYPE_F32, asked_memory(op)),
                                         asked_memory(op));
    else
        plan_unary(plan, op);
}

static void plan_bitcast(struct plan *plan, const struct op *op)
{
    plan->results[0] = library_unary(plan, JOB_SIMPLE, with_dtype(planned_operand(op, 0), op->results[0].type->dtype),
                                     asked_memory(op));
}

/* clang-format off */
#define TOOK_TILES { "*", NEEDS_TILE_OR_SHARDS, .until = AFTER_MAY_2025 }
/* clang-format on */

static const struct device_rule unary_rules[] = { TOOK_TILES, { 0 } };

/* These kernels take the bits of an integer for those of a float. */
static const struct device_rule real_rules[] = {
    TOOK_TILES,
    { "input", .dtypes = DEVICE_FLOATS, .miscomputes = true },
    { 0 },
};

static const struct device_rule logical_not_rules[] = {
    TOOK_TILES,
    CHECKED_SINCE(202603, "input", .dtypes = DEVICE_DTYPES & ~ONLY(U8)),
    { 0 },
};

static const struct device_rule bitwise_not_rules[] = {
    TOOK_TILES,
    { "input", .dtypes = ONLY(I32), .until = AFTER_MAY_2025 },
    { "input", .dtypes = ONLY(I32), .since = AFTER_MAY_2025, .miscomputes = true },
    { 0 },
};

#define UNARY(code_, dialects_, summary_)                                                                              \
    .code = code_, .dialects = dialects_, .summary = summary_, .operands = { { "input" } }, .traits = TRAIT_ELEMENTWISE

/* An op that is one step, in TTIR alone or in both dialects. */
#define TTIR_STEP(code_, step, summary_)                                                                               \
    UNARY(code_, TTIR, summary_), .infer = infer_same_shape, .express = express_step, .variant = step
#define DEVICE_STEP(code_, step, rules_, arguments, summary_)                                                          \
    UNARY(code_, TTIR | TTNN, summary_), .infer = infer_same_shape, .express = express_step, .variant = step,          \
                                         .rules = rules_, .plan = plan_unary, .call = arguments
#define BOTH_STEP(code_, step, arguments, summary_) DEVICE_STEP(code_, step, unary_rules, arguments, summary_)
#define REAL_STEP(code_, step, arguments, summary_) DEVICE_STEP(code_, step, real_rules, arguments, summary_)

#define PLAIN "(input, M)"
#define ACCURATE "(input, false, M)"

const struct op_def unary_ops[] = {
    { BOTH_STEP(OP_ABS, STEP_ABS, PLAIN, "The magnitude.") },
    { REAL_STEP(OP_ACOS, STEP_ACOS, PLAIN, "The inverse cosine.") },
    { REAL_STEP(OP_ASIN, STEP_ASIN, PLAIN, "The inverse sine.") },
    { REAL_STEP(OP_ASINH, STEP_ASINH, PLAIN, "The inverse hyperbolic sine.") },
    { REAL_STEP(OP_ATAN, STEP_ATAN, PLAIN, "The inverse tangent.") },
    { REAL_STEP(OP_CBRT, STEP_CBRT, PLAIN, "The cube root.") },
    { BOTH_STEP(OP_CEIL, STEP_CEIL, PLAIN, "Rounds up to a whole number.") },
    { REAL_STEP(OP_COS, STEP_COS, PLAIN, "The cosine.") },
    { REAL_STEP(OP_ERF, STEP_ERF, ACCURATE, "The error function.") },
    { REAL_STEP(OP_ERFC, STEP_ERFC, PLAIN, "1 - erf(x).") },
    { REAL_STEP(OP_EXP, STEP_EXP, ACCURATE, "e to the power x.") },
    { TTIR_STEP(OP_EXP2, STEP_EXP2, "2 to the power x.") },
    { REAL_STEP(OP_EXPM1, STEP_EXPM1, PLAIN, "exp(x) - 1.") },
    { BOTH_STEP(OP_FLOOR, STEP_FLOOR, PLAIN, "Rounds down to a whole number.") },
    { TTIR_STEP(OP_FRAC, STEP_FRAC, "x - trunc(x).") },
    { REAL_STEP(OP_HARDSIGMOID, STEP_HARDSIGMOID, PLAIN, "(x + 3) / 6, clamped to [0, 1].") },
    { BOTH_STEP(OP_ISFINITE, STEP_ISFINITE, PLAIN, "0 for an infinity or NaN, else 1.") },
    { REAL_STEP(OP_LOG, STEP_LOG, ACCURATE, "The natural logarithm.") },
    { REAL_STEP(OP_LOG1P, STEP_LOG1P, ACCURATE, "log(1 + x).") },
    { DEVICE_STEP(OP_LOGICAL_NOT, STEP_LOGICAL_NOT, logical_not_rules, PLAIN, "1 for zero, else 0.") },
    { REAL_STEP(OP_MISH, STEP_MISH, ACCURATE, "x * tanh(log(1 + exp(x))).") },
    { BOTH_STEP(OP_NEG, STEP_NEG, PLAIN, "The negative.") },
    { REAL_STEP(OP_RECIPROCAL, STEP_RECIPROCAL, PLAIN, "1 / x.") },
    { BOTH_STEP(OP_RELU, STEP_RELU, PLAIN, "The larger of x and 0.") },
    { BOTH_STEP(OP_RELU6, STEP_RELU6, PLAIN, "Clamps to [0, 6].") },
    { REAL_STEP(OP_RSQRT, STEP_RSQRT, ACCURATE, "1 / sqrt(x).") },
    { REAL_STEP(OP_SIGMOID, STEP_SIGMOID, "(input, 4, ::ttnn::operations::unary::SigmoidMode::ACCURATE, M)",
                "1 / (1 + exp(-x)).") },
    { BOTH_STEP(OP_SIGN, STEP_SIGN, PLAIN, "-1, 0 or 1 by the sign; 0 for NaN.") },
    { TTIR_STEP(OP_SIGNBIT, STEP_SIGNBIT, "1 if the sign bit is set, as it is in -0, else 0.") },
    { REAL_STEP(OP_SILU, STEP_SILU, PLAIN, "x * sigmoid(x).") },
    { REAL_STEP(OP_SIN, STEP_SIN, PLAIN, "The sine.") },
    { TTIR_STEP(OP_SOFTSIGN, STEP_SOFTSIGN, "x / (1 + abs(x)).") },
    { REAL_STEP(OP_SQRT, STEP_SQRT, ACCURATE, "The square root.") },
    { TTIR_STEP(OP_SQUARE, STEP_SQUARE, "x * x.") },
    { REAL_STEP(OP_TAN, STEP_TAN, PLAIN, "The tangent.") },
    { REAL_STEP(OP_TANH, STEP_TANH, "(input, M, -, false)", "The hyperbolic tangent.") },
    { TTIR_STEP(OP_TRUNC, STEP_TRUNC, "Rounds toward zero to a whole number.") },
    { UNARY(OP_BITWISE_NOT, TTIR | TTNN, "Inverts each bit of an integer."), .infer = infer_same_shape,
      .express = express_bitwise_not, .rules = bitwise_not_rules, .plan = plan_unary, .call = "bitwise_not" PLAIN },
    { UNARY(OP_GELU, TTIR | TTNN,
            "x times the normal distribution function of x, or with approximate = \"tanh\" its usual estimate."),
      .attrs = { { "approximate", FORM_STRING, OPTIONAL } }, .infer = infer_gelu, .express = express_gelu,
      .rules = real_rules, .plan = plan_unary, .call = "gelu(input, false, M, ~approximate)" },
    { UNARY(OP_LEAKY_RELU, TTIR | TTNN, "x if it is positive, else x * parameter."),
      .attrs = { { "parameter", FORM_F32 } }, .infer = infer_same_shape, .express = express_leaky_relu,
      .rules = real_rules, .plan = plan_unary, .call = "leaky_relu(input, parameter, M)" },
    { UNARY(OP_SELU, TTIR, "scale * x if x is positive, else scale * alpha * (exp(x) - 1)."),
      .attrs = { { "scale", FORM_F32, OPTIONAL, 1.0507009873554805 },
                 { "alpha", FORM_F32, OPTIONAL, 1.6732632423543772 } },
      .infer = infer_same_shape, .express = express_selu },
    { UNARY(OP_CLAMP_SCALAR, TTIR | TTNN, "Raises to min, then lowers to max."),
      .attrs = { { "min", FORM_NUMBER }, { "max", FORM_NUMBER } }, .infer = infer_same_shape, .express = express_clamp,
      .rules = unary_rules, .plan = plan_clamp, .call = "clamp(input, min, max, M)" },
    { .code = OP_POW_SCALAR,
      .dialects = TTNN,
      .summary = "Raises to a power that is not negative.",
      .operands = { { "lhs" } },
      .attrs = { { "rhs", FORM_NUMBER } },
      .traits = TRAIT_ELEMENTWISE,
      .infer = infer_power,
      .express = express_power,
      .rules = unary_rules,
      .plan = plan_unary,
      .call = "pow(lhs, rhs, M)" },
    { .code = OP_BITCAST_CONVERT,
      .dialects = TTIR | TTNN,
      .summary = "Reads each element's bits as another dtype of the same width.",
      .operands = { { "input" } },
      .infer = infer_bitcast,
      .run = run_bitcast,
      .plan = plan_bitcast,
      .call = "bitcast(input, D, M)" },
    { 0 },
};
