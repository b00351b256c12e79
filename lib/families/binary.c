/* Elementwise ops of two and three tensors, which broadcast as in NumPy. */
#include "families/common/arithmetic.h"

#include "device/library/elementwise.h"
#include "ops/infer.h"

static int express_clamp(const struct execution *execution, struct formula *formula, const int *terms)
{
    return express_clamped(execution, formula, terms[0], terms[1], terms[2]);
}

static bool infer_gelu_backward(const struct op *op, struct shape *results, struct diag *diag)
{
    int rank = op_operand_shape(op, 0)->rank;
    return check_choice(op, "approximate", "none", "tanh", diag) && check_rank(op, 0, 2, 4, diag) &&
           check_rank(op, 1, rank, rank, diag) && infer_broadcast(op, results, diag);
}

static int express_gelu_backward(const struct execution *execution, struct formula *formula, const int *terms)
{
    enum step step = op_string_is(execution->op, "approximate", "tanh") ? STEP_GELU_TANH_SLOPE : STEP_GELU_SLOPE;
    int slope = formula_unary(formula, step, execution_working_dtype(execution), terms[1]);
    return express_result(execution, formula, STEP_MULTIPLY, (int[]){ terms[0], slope });
}

enum { INTEGER_DIVISION_CHECKED_SINCE = 202602, DTYPES_CHECKED_SINCE = 202607 };

static bool is_wide_integer(enum dtype dtype)
{
    return dtype_in(dtype, ONLY(I32) | ONLY(U32));
}

static bool has_integer(const struct op *op)
{
    return !dtype_is_float(op_operand_type(op, 0)->dtype) || !dtype_is_float(op_operand_type(op, 1)->dtype);
}

/* A comparison widens u8 to u16 by itself. */
static bool compares_integers(const struct op *op)
{
    dtype_set both = 1u << op_operand_type(op, 0)->dtype | 1u << op_operand_type(op, 1)->dtype;
    return has_integer(op) && both != (ONLY(U8) | ONLY(U16));
}

/* A product or a quotient casts a wide integer to the other operand's float by itself. */
static bool multiplies_integers(const struct op *op)
{
    enum dtype lhs = op_operand_type(op, 0)->dtype, rhs = op_operand_type(op, 1)->dtype;
    return has_integer(op) && !(is_wide_integer(lhs) && dtype_is_float(rhs)) &&
           !(is_wide_integer(rhs) && dtype_is_float(lhs));
}

static bool has_real_quotient(struct rule_check *check)
{
    const struct op *op = check->op;
    enum dtype lhs = op_operand_type(op, 0)->dtype, rhs = op_operand_type(op, 1)->dtype;
    return dtype_is_float(lhs) || dtype_is_float(rhs) ||
           (lhs == DTYPE_I32 && rhs == DTYPE_I32 && op->results[0].type->dtype == DTYPE_F32) ||
           rule_broken(check, NULL, FAULT_DTYPE, "cast the operands to f32, or let tt-lower spell the division out",
                       "divides no integers but si32, and those into f32; here %s by %s gives %s", dtype_name(lhs),
                       dtype_name(rhs), dtype_name(op->results[0].type->dtype));
}

/* clang-format off */
#define TOOK_TILES { "lhs rhs", NEEDS_TILE, .until = AFTER_MAY_2025 }
#define TAKES(dtypes_) CHECKED_SINCE(DTYPES_CHECKED_SINCE, "lhs rhs", .dtypes = (dtypes_))
#define ONE_DTYPE(...) CHECKED_SINCE(DTYPES_CHECKED_SINCE, "lhs rhs", NEEDS_SAME_DTYPE, __VA_ARGS__)
/* clang-format on */
#define WIDE_INTEGERS (ONLY(I32) | ONLY(U32))
#define ALL_BUT_BYTES (DEVICE_DTYPES & ~ONLY(U8))

static const struct device_rule sum_rules[] = {
    TOOK_TILES,
    TAKES(ALL_BUT_BYTES),
    ONE_DTYPE(.applies = has_integer, .text = "unless both are floats"),
    { 0 },
};

static const struct device_rule product_rules[] = {
    TOOK_TILES,
    TAKES(ALL_BUT_BYTES),
    ONE_DTYPE(.applies = multiplies_integers, .text = "unless one is a float and the other a float, si32 or u32"),
    { 0 },
};

static const struct device_rule quotient_rules[] = {
    TOOK_TILES,
    TAKES(DEVICE_FLOATS | WIDE_INTEGERS),
    CHECKED_SINCE(INTEGER_DIVISION_CHECKED_SINCE, .holds = has_real_quotient,
                  .text = "if both operands are integers, they are si32 and the result is f32"),
    { 0 },
};

static const struct device_rule comparison_rules[] = {
    TOOK_TILES,
    { "lhs rhs", .dtypes = ALL_BUT_BYTES, .until = DTYPES_CHECKED_SINCE, .miscomputes = true },
    ONE_DTYPE(.applies = compares_integers, .text = "unless both are floats, or they are u8 and u16"),
    { 0 },
};

#define UNMIXED(dtypes_) TOOK_TILES, CHECKED_SINCE(DTYPES_CHECKED_SINCE, "lhs rhs", NEEDS_SAME_DTYPE, dtypes_)

static const struct device_rule extreme_rules[] = { UNMIXED(DEVICE_FLOATS | WIDE_INTEGERS), { 0 } };
static const struct device_rule power_rules[] = { UNMIXED(DEVICE_FLOATS), { 0 } };
static const struct device_rule bitwise_rules[] = { UNMIXED(WIDE_INTEGERS | ONLY(U16)), { 0 } };
static const struct device_rule right_shift_rules[] = { UNMIXED(WIDE_INTEGERS), { 0 } };

static const struct device_rule gelu_backward_rules[] = {
    { "lhs rhs", NEEDS_TILE | NEEDS_SAME_DTYPE, DEVICE_FLOATS },
    { 0 },
};

static void plan_gelu_backward(struct plan *plan, const struct op *op)
{
    struct device_tensor gradient = planned_operand(op, 0), input = planned_operand(op, 1);
    if (!shape_equal(&gradient.shape, &input.shape))
        plan_throw(plan, FAULT_LAYOUT, "spell the broadcast out with ttnn.repeat",
                   "does not broadcast, but its operands have shapes %s and %s", shape_phrase(&gradient.shape).text,
                   shape_phrase(&input.shape).text);
    plan->results[0] = library_unary(plan, JOB_SLOW, input, asked_memory(op));
    plan->has_unknown_scratch = true;
}

static enum binary_kind kind_of(const struct op *op)
{
    if (op_is_among(op, OPS(OP_LOGICAL_AND, OP_LOGICAL_OR, OP_LOGICAL_XOR)))
        return BINARY_LOGICAL;
    if (op->def->rules == comparison_rules)
        return BINARY_COMPARE;
    if (op->def->rules == bitwise_rules || op->def->rules == right_shift_rules)
        return BINARY_BITWISE;
    if (op_is_among(op, OPS(OP_MAXIMUM, OP_MINIMUM)))
        return BINARY_EXTREME;
    return op->def->rules == sum_rules ? BINARY_ADD
           : op_is(op, OP_MULTIPLY)    ? BINARY_MULTIPLY
           : op_is(op, OP_DIV)         ? BINARY_DIVIDE
                                       : BINARY_POWER;
}

/* Before the middle of 2025, other kernels served by default. */
static void check_first_kernels(struct plan *plan, enum binary_kind kind, const struct device_tensor *lhs,
                                const struct device_tensor *rhs)
{
    if (is_sharded(lhs) && is_sharded(rhs) && !placement_same_memory(&lhs->placement, &rhs->placement))
        plan_throw(plan, FAULT_SHARD, "give both one memory config with ttnn.to_memory_config",
                   "needs its sharded operands sharded alike, but lhs is %s in shards of %" PRId64 "x%" PRId64
                   " and rhs %s in shards of %" PRId64 "x%" PRId64,
                   sharding_name(lhs->placement.sharding), lhs->placement.shard_height, lhs->placement.shard_width,
                   sharding_name(rhs->placement.sharding), rhs->placement.shard_height, rhs->placement.shard_width);
    bool repeats = shape_dim(&lhs->shape, -1) != shape_dim(&rhs->shape, -1) ||
                   shape_dim(&lhs->shape, -2) != shape_dim(&rhs->shape, -2);
    if (repeats && kind != BINARY_ADD && kind != BINARY_MULTIPLY)
        plan_throw(plan, FAULT_LAYOUT, "spell the broadcast out with ttnn.repeat",
                   "cannot broadcast %s against %s: before %s only add, subtract and multiply do that along the last "
                   "two dims",
                   shape_phrase(&lhs->shape).text, shape_phrase(&rhs->shape).text, date_phrase(AFTER_MAY_2025).text);
}

static void plan_binary(struct plan *plan, const struct op *op)
{
    struct device_tensor lhs = planned_operand(op, 0), rhs = planned_operand(op, 1);
    enum binary_kind kind = kind_of(op);
    if (plan->target->date < AFTER_MAY_2025)
        check_first_kernels(plan, kind, &lhs, &rhs);
    enum dtype dtype = kind >= BINARY_EXTREME ? lhs.dtype : op->results[0].type->dtype;
    plan->results[0] = library_binary(plan, kind, lhs, rhs, dtype, asked_memory(op));
}

static const struct device_rule where_rules[] = {
    { "first", NEEDS_TILE_OR_SHARDS },
    { "*", NEEDS_TILE, .miscomputes = true },
    { "*", NEEDS_SAME_DTYPE, .miscomputes = true },
    { 0 },
};

static const struct device_rule clamp_rules[] = {
    { "min", NEEDS_TILE },
    CHECKED_SINCE(DTYPES_CHECKED_SINCE, "*", NEEDS_SAME_DTYPE, DEVICE_FLOATS | WIDE_INTEGERS),
    { 0 },
};

static void plan_ternary(struct plan *plan, const struct op *op)
{
    plan->results[0] = (op_is(op, OP_WHERE) ? library_where : library_clamp)(
        plan, planned_operand(op, 0), planned_operand(op, 1), planned_operand(op, 2), asked_memory(op));
}

#define BINARY(code_, step, traits_, summary_)                                                                         \
    .code = code_, .summary = summary_, .operands = { { "lhs" }, { "rhs" } }, .traits = TRAIT_ELEMENTWISE | (traits_), \
    .infer = infer_broadcast, .express = express_step, .variant = step
#define ON_DEVICE(rules_, call_) .dialects = TTIR | TTNN, .rules = rules_, .plan = plan_binary, .call = call_
#define BOTH_STEP(code_, step, traits_, rules_, arguments, summary_)                                                   \
    BINARY(code_, step, traits_, summary_), ON_DEVICE(rules_, arguments)

#define TYPED "(lhs, rhs, D, M)"
#define UNTYPED "(lhs, rhs, -, M)"
#define PLAIN "(lhs, rhs, M)"

const struct op_def binary_ops[] = {
    { BOTH_STEP(OP_ADD, STEP_ADD, TRAIT_COMMUTES, sum_rules, TYPED,
                "The sum. Here as everywhere, integers wrap around.") },
    { BOTH_STEP(OP_SUBTRACT, STEP_SUBTRACT, 0, sum_rules, TYPED, "The difference.") },
    { BOTH_STEP(OP_MULTIPLY, STEP_MULTIPLY, TRAIT_COMMUTES, product_rules, TYPED, "The product.") },
    { BINARY(OP_DIV, STEP_DIVIDE, 0, "The quotient. An integer one is rounded toward zero, and is -1 if rhs is 0."),
      .ttnn_name = "divide", ON_DEVICE(quotient_rules, "divide" TYPED) },
    { BOTH_STEP(OP_REMAINDER, STEP_REMAINDER, 0, extreme_rules, UNTYPED,
                "The remainder, with the sign of rhs. Of integers it is lhs if rhs is 0.") },
    { BINARY(OP_POW, STEP_POWER, 0,
             "lhs to the power rhs. Of integers it is 0 if rhs is negative, unless lhs is 1 or -1."),
      .ttnn_name = "pow_tensor", ON_DEVICE(power_rules, "pow" UNTYPED) },
    { BOTH_STEP(OP_ATAN2, STEP_ATAN2, 0, power_rules, PLAIN, "The angle of the point (rhs, lhs).") },
    { BOTH_STEP(OP_MAXIMUM, STEP_MAXIMUM, TRAIT_COMMUTES, extreme_rules, UNTYPED,
                "The larger, or NaN if either is; -0 is below 0.") },
    { BOTH_STEP(OP_MINIMUM, STEP_MINIMUM, TRAIT_COMMUTES, extreme_rules, UNTYPED,
                "The smaller, or NaN if either is; -0 is below 0.") },
    { BOTH_STEP(OP_EQ, STEP_EQUAL, TRAIT_COMMUTES, comparison_rules, TYPED, "1 where lhs equals rhs, else 0.") },
    { BOTH_STEP(OP_NE, STEP_NOT_EQUAL, TRAIT_COMMUTES, comparison_rules, TYPED, "0 where lhs equals rhs, else 1.") },
    { BOTH_STEP(OP_LT, STEP_LESS, 0, comparison_rules, TYPED, "1 where lhs is less than rhs, else 0.") },
    { BOTH_STEP(OP_LE, STEP_LESS_EQUAL, 0, comparison_rules, TYPED, "1 where lhs is at most rhs, else 0.") },
    { BOTH_STEP(OP_GT, STEP_GREATER, 0, comparison_rules, TYPED, "1 where lhs is greater than rhs, else 0.") },
    { BOTH_STEP(OP_GE, STEP_GREATER_EQUAL, 0, comparison_rules, TYPED, "1 where lhs is at least rhs, else 0.") },
    { BOTH_STEP(OP_LOGICAL_AND, STEP_LOGICAL_AND, TRAIT_COMMUTES, sum_rules, TYPED,
                "1 where neither is zero, else 0.") },
    { BOTH_STEP(OP_LOGICAL_OR, STEP_LOGICAL_OR, TRAIT_COMMUTES, sum_rules, TYPED, "0 where both are zero, else 1.") },
    { BOTH_STEP(OP_LOGICAL_XOR, STEP_LOGICAL_XOR, TRAIT_COMMUTES, sum_rules, TYPED,
                "1 where exactly one is zero, else 0.") },
    { BOTH_STEP(OP_BITWISE_AND, STEP_BITWISE_AND, TRAIT_COMMUTES, bitwise_rules, PLAIN,
                "The bits that are set in both integers.") },
    { BOTH_STEP(OP_BITWISE_OR, STEP_BITWISE_OR, TRAIT_COMMUTES, bitwise_rules, PLAIN,
                "The bits that are set in either integer.") },
    { BOTH_STEP(OP_BITWISE_XOR, STEP_BITWISE_XOR, TRAIT_COMMUTES, bitwise_rules, PLAIN,
                "The bits in which two integers differ.") },
    { BOTH_STEP(OP_LOGICAL_LEFT_SHIFT, STEP_LEFT_SHIFT, 0, bitwise_rules, PLAIN,
                "Shifts lhs left by rhs bits. A count that is negative, or not below the width, gives 0.") },
    { BOTH_STEP(OP_LOGICAL_RIGHT_SHIFT, STEP_LOGICAL_RIGHT_SHIFT, 0, right_shift_rules, TYPED,
                "Shifts zeros into lhs from the left. A count that is negative, or not below the width, gives 0.") },
    { BINARY(OP_RIGHT_SHIFT, STEP_RIGHT_SHIFT, 0,
             "Shifts the sign into lhs from the left. A count that is negative, or not below the width, leaves only "
             "the sign."),
      .dialects = TTIR },
    { .code = OP_GELU_BW,
      .summary = "The gradient lhs times the slope of gelu at rhs.",
      .operands = { { "lhs" }, { "rhs" } },
      .attrs = { { "approximate", FORM_STRING, OPTIONAL } },
      .infer = infer_gelu_backward,
      .express = express_gelu_backward,
      .traits = TRAIT_ELEMENTWISE,
      .dialects = TTIR | TTNN,
      .rules = gelu_backward_rules,
      .plan = plan_gelu_backward,
      .call = "experimental::gelu_bw(lhs, rhs, approximate, M)" },
    { .code = OP_WHERE,
      .dialects = TTIR | TTNN,
      .summary = "The second operand where the first is not zero, else the third.",
      .operands = { { "first" }, { "second" }, { "third" } },
      .traits = TRAIT_ELEMENTWISE,
      .infer = infer_broadcast,
      .express = express_step,
      .variant = STEP_WHERE,
      .rules = where_rules,
      .plan = plan_ternary,
      .call = "where(first, second, third, M)" },
    { .code = OP_CLAMP_TENSOR,
      .dialects = TTIR | TTNN,
      .summary = "Raises to min, then lowers to max.",
      .operands = { { "input" }, { "min" }, { "max" } },
      .traits = TRAIT_ELEMENTWISE,
      .infer = infer_broadcast,
      .express = express_clamp,
      .rules = clamp_rules,
      .plan = plan_ternary,
      .call = "clamp(input, min, max, M)" },
    { 0 },
};
