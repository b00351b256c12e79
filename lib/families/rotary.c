/* Rotary position embeddings: input * cos + turned * sin, where the two ops turn the input differently. Both round
 * once, at the end. */
#include "device/library/heads.h"
#include "families/common/compute_config.h"
#include "families/common/moving.h"
#include "kernels/arrange.h"
#include "kernels/copy.h"
#include "kernels/formula.h"
#include "kernels/product.h"
#include "rules/planning.h"

enum { INPUT, COS, SIN, ROTATION };
enum { POSITION_AXIS = 2, SIZE_AXIS = 3, LONGEST_LLAMA_HEAD = 256 };

/* A table may have more positions than the input. In other dims it broadcasts. */
static bool check_tables(const struct op *op, struct diag *diag)
{
    const struct shape *input = op_operand_shape(op, INPUT), *table = op_operand_shape(op, COS);
    if (!check_rank(op, INPUT, 4, 4, diag) || !check_rank(op, COS, 4, 4, diag) ||
        !check_same_shape(op, COS, SIN, diag) || !check_same_dtype(op, COS, SIN, diag) ||
        !check_same_dim(op, INPUT, SIZE_AXIS, COS, SIZE_AXIS, diag) ||
        !check_range(op, "token_index", 0, table->dims[POSITION_AXIS] - 1, diag))
        return false;
    for (int axis = 0; axis <= POSITION_AXIS; axis++) {
        int64_t size = table->dims[axis];
        bool is_enough = axis == POSITION_AXIS && size > 0 && (size > input->dims[axis] || op_attr(op, "token_index"));
        if (size != 1 && size != input->dims[axis] && !is_enough)
            return op_error(diag, op, "cos_cache %s does not cover input %s in dim %d", shape_phrase(table).text,
                            shape_phrase(input).text, axis);
    }
    return true;
}

static struct tensor table_of(const struct execution *execution, int operand)
{
    struct tensor table = execution->operands[operand];
    if (op_def_attr(execution->op->def, TTNN, "token_index") && op_attr(execution->op, "token_index"))
        table = tensor_slice(table, POSITION_AXIS, op_int(execution->op, "token_index"), 1, 1);
    return tensor_corner(table, &execution->operands[INPUT].shape);
}

static struct tensor in_halves(struct tensor tensor)
{
    return tensor_split_axis(tensor, SIZE_AXIS, 2, tensor.shape.dims[SIZE_AXIS] / 2);
}

/* `turned` is in halves, and the first is to be multiplied by `first_sign`. */
static struct tensor blend(const struct execution *execution, struct tensor turned, float first_sign)
{
    const float signs[] = { first_sign, 1 };
    enum dtype dtype = execution_dtype(execution, 0), wide = dtype == DTYPE_F64 ? DTYPE_F64 : DTYPE_F32;
    struct formula formula = { .shape = turned.shape };
    int input = formula_input(&formula, in_halves(execution->operands[INPUT]));
    int cosine = formula_input(&formula, in_halves(table_of(execution, COS)));
    int sine = formula_input(&formula, in_halves(table_of(execution, SIN)));
    int other = formula_input(&formula, turned);
    int sign = formula_input(&formula, tensor_borrow(DTYPE_F32, SHAPE(2, 1), signs));
    int kept = formula_binary(&formula, STEP_MULTIPLY, wide, input, cosine);
    int signed_sine = formula_binary(&formula, STEP_MULTIPLY, wide, sine, sign);
    int moved = formula_binary(&formula, STEP_MULTIPLY, wide, other, signed_sine);
    formula_binary(&formula, STEP_ADD, dtype, kept, moved);
    return tensor_reshape(execution->heap, formula_evaluate(execution->heap, &formula),
                          execution->operands[INPUT].shape);
}

static bool check_head_size(const struct op *op, int64_t unit, int64_t longest, struct diag *diag)
{
    int64_t size = op_operand_shape(op, INPUT)->dims[SIZE_AXIS];
    if (size > longest)
        return op_error(diag, op, "takes heads of size up to %" PRId64 ", but has %" PRId64, longest, size);
    return size % unit == 0 ||
           op_error(diag, op, "needs a head size that is a multiple of %" PRId64 ", but has %" PRId64, unit, size);
}

/* The device pads the positions to a tile, and a program may declare that. */
static bool infer_rotary(const struct op *op, struct shape *result, struct diag *diag)
{
    const struct shape *declared = declared_shape(op, 0);
    *result = *op_operand_shape(op, INPUT);
    if (!check_tables(op, diag) || !check_head_size(op, 2, LIMIT_ELEMENTS, diag))
        return false;
    int64_t padded = round_up(result->dims[POSITION_AXIS], TILE_SIZE);
    if (declared && shape_dim(declared, -2) == padded)
        result->dims[POSITION_AXIS] = padded;
    return true;
}

static bool run_rotary(struct execution *execution)
{
    struct tensor swapped = tensor_slice(in_halves(execution->operands[INPUT]), SIZE_AXIS, 1, 2, -1);
    execution->results[0] =
        tensor_extend(execution->heap, blend(execution, swapped, -1), execution_shape(execution, 0));
    return true;
}

static bool infer_llama(const struct op *op, struct shape *result, struct diag *diag)
{
    const struct shape *rotation = op_operand_shape(op, ROTATION);
    *result = *op_operand_shape(op, INPUT);
    return check_tables(op, diag) && check_head_size(op, TILE_SIZE, LONGEST_LLAMA_HEAD, diag) &&
           (shape_equal(rotation, &SHAPE(1, 1, TILE_SIZE, TILE_SIZE)) ||
            op_error(diag, op, "trans_mat must have shape 1x1x32x32, but has %s", shape_phrase(rotation).text));
}

static bool run_llama(struct execution *execution)
{
    struct heap *heap = execution->heap;
    struct tensor input = execution->operands[INPUT];
    struct shape runs = SHAPE(tensor_count(&input) / TILE_SIZE, TILE_SIZE);
    struct product product = { .left = tensor_reshape(heap, input, runs),
                               .right =
                                   tensor_reshape(heap, execution->operands[ROTATION], SHAPE(TILE_SIZE, TILE_SIZE)) };
    product.result = tensor_create(heap, product_dtype(product.left.dtype, product.right.dtype, DTYPE_F32), runs);
    product_compute(heap, &product);
    execution->results[0] = blend(execution, in_halves(tensor_reshape(heap, product.result, input.shape)), 1);
    return true;
}

static const struct device_rule llama_rules[] = { { "*", NEEDS_TILE, ONLY(BF16) }, { 0 } };

static void plan_rotary(struct plan *plan, const struct op *op)
{
    struct placement memory = asked_result(op, 0).placement;
    plan->results[0] = library_rotary_embedding(plan, planned_operand(op, INPUT), planned_operand(op, COS),
                                                planned_operand(op, SIN), op_attr(op, "token_index") != NULL, &memory);
}

static void plan_llama(struct plan *plan, const struct op *op)
{
    struct placement memory = asked_result(op, 0).placement;
    const struct compute_config *compute = given_compute_config(op);
    plan->results[0] =
        library_rotary_embedding_llama(plan, planned_operand(op, INPUT), planned_operand(op, COS),
                                       op_bool(op, "is_decode_mode"), compute && compute->sums_in_f32, &memory);
}

const struct op_def rotary_ops[] = {
    { .code = OP_ROTARY_EMBEDDING,
      .dialects = TTIR | TTNN,
      .summary = "input * cos + turned * sin, where turned is each head's second half, negated, and then its first; "
                 "token_index picks one position of the tables for all.",
      .operands = { { "input", 0, FLOATS }, { "cos_cache", 0, FLOATS }, { "sin_cache", 0, FLOATS } },
      .attrs = { { "token_index", FORM_UI32, OPTIONAL },
                 { "compute_config", FORM_COMPUTE_CONFIG, OPTIONAL, .dialects = TTNN } },
      .infer = infer_rotary,
      .run = run_rotary,
      .plan = plan_rotary,
      .call = "experimental::rotary_embedding(input, cos_cache, sin_cache, token_index, M, K)" },
    { .code = OP_ROTARY_EMBEDDING_LLAMA,
      .dialects = TTNN,
      .summary = "input * cos + turned * sin, where turned is each run of 32 elements times trans_mat.",
      .operands = { { "input", 0, FLOATS },
                    { "cos_cache", 0, FLOATS },
                    { "sin_cache", 0, FLOATS },
                    { "trans_mat", 0, FLOATS } },
      .attrs = { { "is_decode_mode", FORM_BOOL, OPTIONAL }, { "compute_config", FORM_COMPUTE_CONFIG, OPTIONAL } },
      .infer = infer_llama,
      .run = run_llama,
      .rules = llama_rules,
      .plan = plan_llama,
      .call = "experimental::rotary_embedding_llama(input, cos_cache, sin_cache, trans_mat, is_decode_mode, M, K)" },
    { 0 },
};
