/* Elementwise ops of two and three tensors, which broadcast as in NumPy. */
#include "families/common/arithmetic.h"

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

#define BINARY(code_, step, traits_, summary_)                                                                         \
    .code = code_, .summary = summary_, .operands = { { "lhs" }, { "rhs" } }, .traits = TRAIT_ELEMENTWISE | (traits_), \
    .infer = infer_broadcast, .express = express_step, .variant = step
#define ON_DEVICE(call_) .dialects = TTIR | TTNN, .rules = binary_rules, .call = call_
#define BOTH_STEP(code_, step, traits_, arguments, summary_)                                                           \
    BINARY(code_, step, traits_, summary_), ON_DEVICE(arguments)

#define TYPED "(lhs, rhs, D, M)"
#define UNTYPED "(lhs, rhs, -, M)"
#define PLAIN "(lhs, rhs, M)"

const struct op_def binary_ops[] = {
    { BOTH_STEP(OP_ADD, STEP_ADD, TRAIT_COMMUTES, TYPED, "The sum. Here as everywhere, integers wrap around.") },
    { BOTH_STEP(OP_SUBTRACT, STEP_SUBTRACT, 0, TYPED, "The difference.") },
    { BOTH_STEP(OP_MULTIPLY, STEP_MULTIPLY, TRAIT_COMMUTES, TYPED, "The product.") },
    { BINARY(OP_DIV, STEP_DIVIDE, 0, "The quotient. An integer one is rounded toward zero, and is -1 if rhs is 0."),
      .ttnn_name = "divide", ON_DEVICE("divide" TYPED) },
    { BOTH_STEP(OP_REMAINDER, STEP_REMAINDER, 0, UNTYPED,
                "The remainder, with the sign of rhs. Of integers it is lhs if rhs is 0.") },
    { BINARY(OP_POW, STEP_POWER, 0,
             "lhs to the power rhs. Of integers it is 0 if rhs is negative, unless lhs is 1 or -1."),
      .ttnn_name = "pow_tensor", ON_DEVICE("pow" UNTYPED) },
    { BOTH_STEP(OP_ATAN2, STEP_ATAN2, 0, PLAIN, "The angle of the point (rhs, lhs).") },
    { BOTH_STEP(OP_MAXIMUM, STEP_MAXIMUM, TRAIT_COMMUTES, UNTYPED, "The larger, or NaN if either is; -0 is below 0.") },
    { BOTH_STEP(OP_MINIMUM, STEP_MINIMUM, TRAIT_COMMUTES, UNTYPED,
                "The smaller, or NaN if either is; -0 is below 0.") },
    { BOTH_STEP(OP_EQ, STEP_EQUAL, TRAIT_COMMUTES, TYPED, "1 where lhs equals rhs, else 0.") },
    { BOTH_STEP(OP_NE, STEP_NOT_EQUAL, TRAIT_COMMUTES, TYPED, "0 where lhs equals rhs, else 1.") },
    { BOTH_STEP(OP_LT, STEP_LESS, 0, TYPED, "1 where lhs is less than rhs, else 0.") },
    { BOTH_STEP(OP_LE, STEP_LESS_EQUAL, 0, TYPED, "1 where lhs is at most rhs, else 0.") },
    { BOTH_STEP(OP_GT, STEP_GREATER, 0, TYPED, "1 where lhs is greater than rhs, else 0.") },
    { BOTH_STEP(OP_GE, STEP_GREATER_EQUAL, 0, TYPED, "1 where lhs is at least rhs, else 0.") },
    { BOTH_STEP(OP_LOGICAL_AND, STEP_LOGICAL_AND, TRAIT_COMMUTES, TYPED, "1 where neither is zero, else 0.") },
    { BOTH_STEP(OP_LOGICAL_OR, STEP_LOGICAL_OR, TRAIT_COMMUTES, TYPED, "0 where both are zero, else 1.") },
    { BOTH_STEP(OP_LOGICAL_XOR, STEP_LOGICAL_XOR, TRAIT_COMMUTES, TYPED, "1 where exactly one is zero, else 0.") },
    { BOTH_STEP(OP_BITWISE_AND, STEP_BITWISE_AND, TRAIT_COMMUTES, PLAIN, "The bits that are set in both integers.") },
    { BOTH_STEP(OP_BITWISE_OR, STEP_BITWISE_OR, TRAIT_COMMUTES, PLAIN, "The bits that are set in either integer.") },
    { BOTH_STEP(OP_BITWISE_XOR, STEP_BITWISE_XOR, TRAIT_COMMUTES, PLAIN, "The bits in which two integers differ.") },
    { BOTH_STEP(OP_LOGICAL_LEFT_SHIFT, STEP_LEFT_SHIFT, 0, PLAIN,
                "Shifts lhs left by rhs bits. A count that is negative, or not below the width, gives 0.") },
    { BOTH_STEP(OP_LOGICAL_RIGHT_SHIFT, STEP_LOGICAL_RIGHT_SHIFT, 0, TYPED,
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
      ON_DEVICE("experimental::gelu_bw(lhs, rhs, approximate, M)") },
    { .code = OP_WHERE,
      .dialects = TTIR | TTNN,
      .summary = "The second operand where the first is not zero, else the third.",
      .operands = { { "first" }, { "second" }, { "third" } },
      .traits = TRAIT_ELEMENTWISE,
      .infer = infer_broadcast,
      .express = express_step,
      .variant = STEP_WHERE,
      .call = "where(first, second, third, M)" },
    { .code = OP_CLAMP_TENSOR,
      .dialects = TTIR | TTNN,
      .summary = "Raises to min, then lowers to max.",
      .operands = { { "input" }, { "min" }, { "max" } },
      .traits = TRAIT_ELEMENTWISE,
      .infer = infer_broadcast,
      .express = express_clamp,
      .call = "clamp(input, min, max, M)" },
    { 0 },
};
