/* Ops that change the dtype and nothing else. */
#include "families/common/conversion.h"

#include "families/common/moving.h"
#include "kernels/formula.h"

enum {
    HOST_ROUNDS_SINCE = 202509,           /* before, it truncated */
    DEVICE_ROUNDS_TO_EVEN_SINCE = 202601, /* before, ties went away from zero */
    OVERFLOW_GIVES_LOWEST_SINCE = 202601, /* before, a float too large for si32 saturated */
    TYPECAST_ANYWHERE_SINCE = 202601,
    ROWS_OF_ANY_LENGTH_SINCE = 202605,
};

static bool lies_on_host(const struct type *type)
{
    return type->placement && type->placement->memory == MEMORY_HOST;
}

static bool converts_on_host(const struct op *op)
{
    return op_is(op, OP_TO_DTYPE) || (op_operand(op, 0) && lies_on_host(op_operand_type(op, 0)));
}

enum packer execution_packer(const struct execution *execution, const struct type *type)
{
    const struct op *op = execution->op;
    bool is_made_on_host = !op_operand(op, 0) || op_operand_type(op, 0)->kind == TYPE_DEVICE;
    if (op->dialect != TTNN || lies_on_host(type) || is_made_on_host || converts_on_host(op))
        return PACKER_HOST;
    return op_is(op, OP_TYPECAST) && type->dtype == DTYPE_BFP_BF8 ? PACKER_DEVICE_PRECISE : PACKER_DEVICE;
}

static enum rounding bf16_rounding(const struct execution *execution)
{
    int date = execution->target->date;
    if (converts_on_host(execution->op))
        return date < HOST_ROUNDS_SINCE ? ROUND_TRUNCATE : ROUND_NEAREST_EVEN;
    if (!op_is(execution->op, OP_TYPECAST) && !op_is(execution->op, OP_TO_TENSOR_SPEC))
        return ROUND_PACKER;
    return date < DEVICE_ROUNDS_TO_EVEN_SINCE ? ROUND_TIES_AWAY : ROUND_NEAREST_EVEN;
}

static int express_device_to_integer(const struct execution *execution, struct formula *formula, int x,
                                     enum dtype dtype)
{
    if (dtype == DTYPE_U16) /* rounds, where every other integer truncates */
        x = formula_binary(formula, STEP_ADD, DTYPE_F64, x, formula_constant(formula, DTYPE_F64, real_number(0.5)));
    int converted = formula_unary(formula, STEP_CONVERT, dtype, x);
    if (dtype != DTYPE_I32 || execution->target->date < OVERFLOW_GIVES_LOWEST_SINCE)
        return converted;
    int highest = formula_constant(formula, dtype, integer_number(INT32_MAX)); /* which no f32 equals */
    int is_in_range = formula_binary(formula, STEP_SUBTRACT, dtype, converted, highest);
    return formula_ternary(formula, STEP_WHERE, dtype, is_in_range, converted,
                           formula_constant(formula, dtype, integer_number(INT32_MIN)));
}

static int express_conversion(const struct execution *execution, struct formula *formula, const int *terms)
{
    enum dtype from = formula->terms[*terms].dtype, to = execution_dtype(execution, 0);
    if (from == to)
        return *terms;
    bool to_integer = dtype_is_float(from) && !dtype_is_float(to) && to != DTYPE_BOOL;
    if (execution->as_device && to_integer && !converts_on_host(execution->op))
        return express_device_to_integer(execution, formula, *terms, to);
    int term = formula_unary(formula, STEP_CONVERT, to, *terms);
    if (execution->as_device && from == DTYPE_F32)
        formula->terms[term].rounding = bf16_rounding(execution);
    return term;
}

bool run_conversion(struct execution *execution)
{
    struct tensor input = execution->operands[0];
    enum dtype declared = execution->op->results[0].type->dtype;
    execution->results[0] = input;
    if (input.dtype == declared || input.dtype == DTYPE_BOOL || dtype_in(declared, BLOCK_FLOATS))
        return true; /* what is left to do is the same for every op, and the interpreter does it */
    struct formula formula = { .shape = input.shape };
    express_conversion(execution, &formula, (int[]){ formula_input(&formula, input) });
    execution->results[0] = formula_evaluate(execution->heap, &formula);
    return true;
}

static bool casts_on_device(const struct op *op)
{
    return !converts_on_host(op);
}

static bool packs_on_device(const struct op *op)
{
    return casts_on_device(op) && dtype_in(op->results[0].type->dtype, BLOCK_FLOATS);
}

static bool casts_ragged_rows(const struct op *op)
{
    return casts_on_device(op) && !is_sharded(op_operand_type(op, 0)) &&
           shape_dim(op_operand_shape(op, 0), -1) % TILE_SIZE;
}

static const struct device_rule typecast_rules[] = {
    { "input", NEEDS_DEVICE | NEEDS_TILE_OR_SHARDS, .until = TYPECAST_ANYWHERE_SINCE },
    { "input", NEEDS_TILE, .applies = packs_on_device, .text = "when making a block float on the device" },
    { "input result", NEEDS_SAME_SHARDING, .applies = casts_on_device, .text = "on the device" },
    { "input", NEEDS_TILE, .since = TYPECAST_ANYWHERE_SINCE, .until = ROWS_OF_ANY_LENGTH_SINCE,
      .applies = casts_ragged_rows,
      .text = "if it is interleaved on the device, and its last dim is no multiple of 32" },
    { 0 },
};

static const struct device_rule to_dtype_rules[] = {
    { "input result", NEEDS_HOST, .dtypes = DEVICE_DTYPES & ~ONLY(U8) },
    { 0 },
};

static void plan_typecast(struct plan *plan, const struct op *op)
{
    plan->results[0] = library_typecast(plan, planned_operand(op, 0), op->results[0].type->dtype, asked_memory(op));
}

const struct op_def conversion_ops[] = {
    { .code = OP_TYPECAST,
      .dialects = TTIR | TTNN,
      .summary = "Converts each element; floats become integers toward zero, and narrower integers keep the low bits.",
      .operands = { { "input", ANY_SIDE } },
      .attrs = { { "conservative_folding", FORM_BOOL, OPTIONAL, .dialects = TTIR } },
      .traits = TRAIT_ELEMENTWISE | TRAIT_TRANSFERS,
      .infer = infer_same_shape,
      .run = run_conversion,
      .express = express_conversion,
      .rules = typecast_rules,
      .plan = plan_typecast,
      .call = "typecast(input, D, M)" },
    { .code = OP_TO_DTYPE,
      .dialects = TTNN,
      .summary = "Converts each element on the host; gone since 2026-02.",
      .operands = { { "input", ANY_SIDE } },
      .traits = TRAIT_ELEMENTWISE | TRAIT_TRANSFERS,
      .infer = infer_same_shape,
      .run = run_conversion,
      .rules = to_dtype_rules,
      .plan = plan_typecast,
      .call = "to_dtype(input, D)" },
    { 0 },
};
