/* Elementwise ops of two and three tensors, which broadcast as in NumPy. */
#include "ops/arithmetic.h"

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

static bool shards_agree(struct rule_check *check)
{
    const struct placement *lhs = op_operand_type(check->op, 0)->placement,
                           *rhs = op_operand_type(check->op, 1)->placement;
    if (!lhs || !rhs || lhs->sharding == SHARDING_NONE || rhs->sharding == SHARDING_NONE ||
        placement_same_memory(lhs, rhs))
        return true;
    return rule_broken(check, op_operand(check->op, 1), FAULT_SHARD,
                       "give both one memory config with ttnn.to_memory_config",
                       "needs its sharded operands sharded alike, but lhs is %s in shards of %" PRId64 "x%" PRId64
                       " and rhs %s in shards of %" PRId64 "x%" PRId64,
                       sharding_name(lhs->sharding), lhs->shard_height, lhs->shard_width, sharding_name(rhs->sharding),
                       rhs->shard_height, rhs->shard_width);
}

static const struct device_rule binary_rules[] = {
    { "lhs rhs", NEEDS_TILE },
    { .tensors = "lhs rhs", .holds = shards_agree, .text = "if both are sharded, they are sharded alike" },
    { 0 },
};

#define BINARY(name_, step, traits_, summary_)                                                                         \
    .name = name_, .summary = summary_, .operands = { { "lhs" }, { "rhs" } }, .traits = OP_ELEMENTWISE | (traits_),    \
    .infer = infer_broadcast, .express = express_step, .variant = step
#define ON_DEVICE(cpp_) .dialects = TTIR | TTNN, .rules = binary_rules, .cpp = cpp_
#define BOTH_STEP(name_, step, traits_, arguments, summary_)                                                           \
    BINARY(name_, step, traits_, summary_), ON_DEVICE(name_ arguments)

#define TYPED "(lhs, rhs, D, M)"
#define UNTYPED "(lhs, rhs, -, M)"
#define PLAIN "(lhs, rhs, M)"

const struct op_def binary_ops[] = {
    { BOTH_STEP("add", STEP_ADD, OP_COMMUTES, TYPED, "The sum. Here as everywhere, integers wrap around.") },
    { BOTH_STEP("subtract", STEP_SUBTRACT, 0, TYPED, "The difference.") },
    { BOTH_STEP("multiply", STEP_MULTIPLY, OP_COMMUTES, TYPED, "The product.") },
    { BINARY("div", STEP_DIVIDE, 0, "The quotient. An integer one is rounded toward zero, and is -1 if rhs is 0."),
      .ttnn_name = "divide", ON_DEVICE("divide" TYPED) },
    { BOTH_STEP("remainder", STEP_REMAINDER, 0, UNTYPED,
                "The remainder, with the sign of rhs. Of integers it is lhs if rhs is 0.") },
    { BINARY("pow", STEP_POWER, 0,
             "lhs to the power rhs. Of integers it is 0 if rhs is negative, unless lhs is 1 or -1."),
      .ttnn_name = "pow_tensor", ON_DEVICE("pow" UNTYPED) },
    { BOTH_STEP("atan2", STEP_ATAN2, 0, PLAIN, "The angle of the point (rhs, lhs).") },
    { BOTH_STEP("maximum", STEP_MAXIMUM, OP_COMMUTES, UNTYPED, "The larger, or NaN if either is; -0 is below 0.") },
    { BOTH_STEP("minimum", STEP_MINIMUM, OP_COMMUTES, UNTYPED, "The smaller, or NaN if either is; -0 is below 0.") },
    { BOTH_STEP("eq", STEP_EQUAL, OP_COMMUTES, TYPED, "1 where lhs equals rhs, else 0.") },
    { BOTH_STEP("ne", STEP_NOT_EQUAL, OP_COMMUTES, TYPED, "0 where lhs equals rhs, else 1.") },
    { BOTH_STEP("lt", STEP_LESS, 0, TYPED, "1 where lhs is less than rhs, else 0.") },
    { BOTH_STEP("le", STEP_LESS_EQUAL, 0, TYPED, "1 where lhs is at most rhs, else 0.") },
    { BOTH_STEP("gt", STEP_GREATER, 0, TYPED, "1 where lhs is greater than rhs, else 0.") },
    { BOTH_STEP("ge", STEP_GREATER_EQUAL, 0, TYPED, "1 where lhs is at least rhs, else 0.") },
    { BOTH_STEP("logical_and", STEP_LOGICAL_AND, OP_COMMUTES, TYPED, "1 where neither is zero, else 0.") },
    { BOTH_STEP("logical_or", STEP_LOGICAL_OR, OP_COMMUTES, TYPED, "0 where both are zero, else 1.") },
    { BOTH_STEP("logical_xor", STEP_LOGICAL_XOR, OP_COMMUTES, TYPED, "1 where exactly one is zero, else 0.") },
    { BOTH_STEP("bitwise_and", STEP_BITWISE_AND, OP_COMMUTES, PLAIN, "The bits that are set in both integers.") },
    { BOTH_STEP("bitwise_or", STEP_BITWISE_OR, OP_COMMUTES, PLAIN, "The bits that are set in either integer.") },
    { BOTH_STEP("bitwise_xor", STEP_BITWISE_XOR, OP_COMMUTES, PLAIN, "The bits in which two integers differ.") },
    { BOTH_STEP("logical_left_shift", STEP_LEFT_SHIFT, 0, PLAIN,
                "Shifts lhs left by rhs bits. A count that is negative, or not below the width, gives 0.") },
    { BOTH_STEP("logical_right_shift", STEP_LOGICAL_RIGHT_SHIFT, 0, TYPED,
                "Shifts zeros into lhs from the left. A count that is negative, or not below the width, gives 0.") },
    { BINARY("right_shift", STEP_RIGHT_SHIFT, 0,
             "Shifts the sign into lhs from the left. A count that is negative, or not below the width, leaves only "
             "the sign."),
      .dialects = TTIR },
    { .name = "gelu_bw",
      .summary = "The gradient lhs times the slope of gelu at rhs.",
      .operands = { { "lhs" }, { "rhs" } },
      .attrs = { { "approximate", FORM_STRING, OPTIONAL } },
      .infer = infer_gelu_backward,
      .express = express_gelu_backward,
      .traits = OP_ELEMENTWISE,
      ON_DEVICE("experimental::gelu_bw(lhs, rhs, approximate, M)") },
    { .name = "where",
      .dialects = TTIR | TTNN,
      .summary = "The second operand where the first is not zero, else the third.",
      .operands = { { "first" }, { "second" }, { "third" } },
      .traits = OP_ELEMENTWISE,
      .infer = infer_broadcast,
      .express = express_step,
      .variant = STEP_WHERE,
      .cpp = "where(first, second, third, M)" },
    { .name = "clamp_tensor",
      .dialects = TTIR | TTNN,
      .summary = "Raises to min, then lowers to max.",
      .operands = { { "input" }, { "min" }, { "max" } },
      .traits = OP_ELEMENTWISE,
      .infer = infer_broadcast,
      .express = express_clamp,
      .cpp = "clamp(input, min, max, M)" },
    { 0 },
};
