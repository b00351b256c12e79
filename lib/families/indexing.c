/* Ops that read or write at positions which a tensor gives. A position out of range is a fault. */
#include "device/library/lookup.h"
#include "families/common/moving.h"
#include "kernels/arrange.h"
#include "kernels/copy.h"

enum { INDEX_OPERAND, WEIGHT, GRADIENT }; /* of the embeddings */
enum { GATHERS_ROWS_SINCE = 202607, LONGEST_TILED_INTEGER_SCATTER = 256 };

static bool check_table(const struct op *op, struct diag *diag)
{
    const struct shape *weight = op_operand_shape(op, WEIGHT);
    return (weight->rank >= 2 && shape_product(weight, 0, weight->rank - 2) == 1) ||
           op_error(diag, op, "weight must be a matrix, after any dims of size 1, but has shape %s",
                    shape_phrase(weight).text);
}

static int64_t table_rows(const struct op *op, int operand)
{
    return shape_dim(op_operand_shape(op, WEIGHT), -2);
}

static bool infer_embedding(const struct op *op, struct shape *result, struct diag *diag)
{
    *result = *op_operand_shape(op, INDEX_OPERAND);
    shape_append(result, shape_dim(op_operand_shape(op, WEIGHT), -1));
    return check_table(op, diag);
}

static bool run_embedding(struct execution *execution)
{
    const int64_t *rows = execution_indices(execution, INDEX_OPERAND);
    if (!rows)
        return false;
    struct tensor table = execution->operands[WEIGHT];
    while (table.shape.rank > 2)
        table = tensor_select(table, 0, 0);
    int64_t count = tensor_count(&execution->operands[INDEX_OPERAND]);
    int64_t *offsets = HEAP_SCRATCH(execution->heap, int64_t, count);
    for (int64_t i = 0; i < count; i++)
        offsets[i] = rows[i] * table.strides[0];
    execution->results[0] = tensor_take(execution->heap, tensor_select(table, 0, 0), offsets, count);
    return true;
}

static bool has_shallow_weight(struct rule_check *check)
{
    const struct value *weight = op_operand(check->op, WEIGHT);
    return weight->type->shape.rank <= 4 ||
           rule_broken(check, weight, FAULT_LAYOUT, "give it two dims with ttnn.reshape",
                       "needs a weight of rank 4 or less, but it is %s", type_phrase(weight->type).text);
}

/* Later the library drops the dims between instead. */
static bool has_sentences(struct rule_check *check)
{
    const struct value *indices = op_operand(check->op, INDEX_OPERAND);
    const struct shape *shape = &indices->type->shape;
    return is_tiled(indices->type) || shape->rank <= 2 || shape_product(shape, 1, shape->rank - 1) == 1 ||
           rule_broken(check, indices, FAULT_LAYOUT, "give it two dims with ttnn.reshape",
                       "needs indices of shape batch x length, but input is %s", type_phrase(indices->type).text);
}

/* Tiles of bfp_bf8 turn into bf16 on their way to rows. */
static const struct device_rule embedding_rules[] = {
    { "input", .dtypes = ONLY(U32) | ONLY(BF16) },
    { "input", NEEDS_ROW_MAJOR, .until = AFTER_NOVEMBER_2024 },
    { "weight", .dtypes = ONLY(BF16) | ONLY(BFP_BF8) },
    { "input weight", NEEDS_INTERLEAVED },
    { .holds = has_shallow_weight, .text = "weight has rank 4 or less" },
    { .until = AFTER_MAY_2025,
      .holds = has_sentences,
      .text = "a row-major input has size 1 in all dims but its first and last" },
    { 0 },
};

static void plan_embedding(struct plan *plan, const struct op *op)
{
    struct device_tensor indices = planned_operand(op, INDEX_OPERAND), asked = asked_result(op, 0);
    plan->results[0] = library_embedding(plan, indices, planned_operand(op, WEIGHT),
                                         is_on_host(&asked) ? with_memory(asked, &indices.placement) : asked);
}

/* TTNN gives 1x1xVxE, which early releases declared as the weight's shape. */
static bool infer_embedding_backward(const struct op *op, struct shape *result, struct diag *diag)
{
    const struct shape *weight = op_operand_shape(op, WEIGHT), *gradient = op_operand_shape(op, GRADIENT);
    const struct shape *declared = declared_shape(op, 0);
    int64_t count = shape_count(op_operand_shape(op, INDEX_OPERAND)), width = shape_dim(weight, -1);
    if (!check_table(op, diag) || !check_same_dim(op, WEIGHT, -1, GRADIENT, -1, diag))
        return false;
    if (shape_count(gradient) != capped_product(count, width))
        return op_error(diag, op, "in_gradient needs a row for each of %" PRId64 " indices, but has shape %s", count,
                        shape_phrase(gradient).text);
    bool is_widened = op->dialect == TTNN && !(declared && declared->rank == weight->rank);
    *result = is_widened ? SHAPE(1, 1, shape_dim(weight, -2), width) : *weight;
    return op->dialect == TTNN || check_keeps_dtype(op, GRADIENT, 0, diag);
}

static bool run_embedding_backward(struct execution *execution)
{
    const int64_t *rows = execution_indices(execution, INDEX_OPERAND);
    if (!rows)
        return false;
    struct heap *heap = execution->heap;
    struct tensor gradient = execution->operands[GRADIENT];
    int64_t count = tensor_count(&execution->operands[INDEX_OPERAND]), width = shape_dim(&gradient.shape, -1);
    struct shape shape = SHAPE(table_rows(execution->op, INDEX_OPERAND), width);
    struct tensor sums = merge_begin(heap, MERGE_SUM, tensor_splat(heap, gradient.dtype, shape, integer_number(0)));
    gradient = tensor_reshape(heap, tensor_convert(heap, gradient, sums.dtype), SHAPE(count, width));
    for (int64_t i = 0; i < count; i++)
        tensor_merge(tensor_select(sums, 0, rows[i]), tensor_select(gradient, 0, i), MERGE_SUM);
    execution->results[0] = sums;
    return true;
}

static bool has_whole_tiles_of_indices(struct rule_check *check)
{
    const struct value *indices = op_operand(check->op, INDEX_OPERAND);
    return shape_dim(&indices->type->shape, -1) % TILE_SIZE == 0 ||
           rule_broken(check, indices, FAULT_LAYOUT, "pad the indices, and the gradient with zeros",
                       "needs a multiple of 32 indices in the last dim, but input is %s",
                       type_phrase(indices->type).text);
}

static bool has_backward_shapes(struct rule_check *check)
{
    const struct shape *indices = op_operand_shape(check->op, INDEX_OPERAND),
                       *rows = op_operand_shape(check->op, GRADIENT);
    return (indices->rank >= 2 && shape_product(indices, 1, indices->rank - 1) == 1 && rows->rank == 4 &&
            shape_product(rows, 0, 2) == 1) ||
           rule_broken(check, NULL, FAULT_LAYOUT, "pass them through ttnn.reshape first",
                       "needs input as batch x length and in_gradient as 1x1 x rows x width, but they are %s and %s",
                       shape_phrase(indices).text, shape_phrase(rows).text);
}

static bool is_on_wormhole(struct rule_check *check)
{
    enum arch arch = check->target->chip.arch;
    return arch == ARCH_WORMHOLE ||
           rule_broken(check, NULL, FAULT_LAYOUT, NULL, "needs a Wormhole, but the chip is %s", arch_name(arch));
}

static const struct device_rule embedding_backward_rules[] = {
    { "input", NEEDS_ROW_MAJOR, ONLY(U32) | ONLY(BF16) },
    { "in_gradient", NEEDS_TILE, ONLY(BF16) | ONLY(BFP_BF8) },
    { "in_gradient result", NEEDS_SAME_DTYPE },
    { .holds = has_whole_tiles_of_indices, .text = "the last dim of input is a multiple of 32" },
    { .holds = has_backward_shapes,
      .text = "input is batch x length, with any dims of size 1 between, and in_gradient is 1x1 x rows x width" },
    { .holds = is_on_wormhole, .until = AFTER_JANUARY_2025, .text = "the chip is a Wormhole" },
    { 0 },
};

static void plan_embedding_backward(struct plan *plan, const struct op *op)
{
    plan->results[0] = library_embedding_backward(plan, planned_operand(op, INDEX_OPERAND),
                                                  planned_operand(op, GRADIENT), asked_result(op, 0));
}

/* Of gather and scatter. */
static bool check_index(const struct op *op, struct diag *diag)
{
    const struct shape *input = op_operand_shape(op, 0), *index = op_operand_shape(op, 1);
    if (!check_rank(op, 0, 1, LIMIT_RANK, diag) || !check_same_rank(op, 1, diag) ||
        !check_axis(op, "dim", input->rank, diag))
        return false;
    for (int axis = 0; axis < input->rank; axis++)
        if (axis != op_axis(op, "dim", input->rank) && index->dims[axis] > input->dims[axis])
            return op_error(diag, op, "index %s is larger than input %s in dim %d", shape_phrase(index).text,
                            shape_phrase(input).text, axis);
    return true;
}

static int64_t indexed_size(const struct op *op, int operand)
{
    return shape_dim(op_operand_shape(op, 0), (int)op_int(op, "dim"));
}

static bool infer_gather(const struct op *op, struct shape *result, struct diag *diag)
{
    *result = *op_operand_shape(op, 1);
    return check_index(op, diag);
}

static bool run_gather(struct execution *execution)
{
    const int64_t *indices = execution_indices(execution, 1);
    struct tensor input = execution->operands[0];
    if (indices)
        execution->results[0] = tensor_gather(execution->heap, input, op_axis(execution->op, "dim", input.shape.rank),
                                              indices, execution->operands[1].shape);
    return indices != NULL;
}

/* Above rank 4 the library merges the leading dims, and then swaps back by the axis of the merged tensor. */
static bool survives_merging(struct rule_check *check)
{
    const struct shape *input = op_operand_shape(check->op, 0), *index = op_operand_shape(check->op, 1);
    int merged = input->rank - 3;
    bool survives = op_axis(check->op, "dim", input->rank) >= merged;
    for (int axis = 1; axis < merged; axis++)
        survives &= input->dims[axis] == index->dims[axis];
    return merged <= 1 || survives ||
           rule_broken(check, NULL, FAULT_LAYOUT, "merge dims with ttnn.reshape first",
                       "needs rank 4 or less, or to leave all but the last three dims alone");
}

static const struct device_rule gather_rules[] = {
    { "index", .dtypes = ONLY(U16) | ONLY(U32) },
    { "input index", NEEDS_TILE, .until = GATHERS_ROWS_SINCE },
    { .holds = survives_merging,
      .miscomputes = true,
      .text = "above rank 4, dim is one of the last three, and index is as large as input in the others" },
    { 0 },
};

static void plan_gather(struct plan *plan, const struct op *op)
{
    plan->results[0] = library_gather(plan, planned_operand(op, 0), op_axis(op, "dim", op_operand_shape(op, 0)->rank),
                                      planned_operand(op, 1), asked_memory(op));
}

static bool infer_scatter(const struct op *op, struct shape *result, struct diag *diag)
{
    *result = *op_operand_shape(op, 0);
    return check_index(op, diag) && check_same_shape(op, 1, 2, diag) &&
           check_word(op, "scatter_reduce_type", SCATTER_MERGES, diag);
}

static bool run_scatter(struct execution *execution)
{
    const int64_t *indices = execution_indices(execution, 1);
    if (!indices)
        return false;
    enum merge merge = op_merge(execution->op, "scatter_reduce_type");
    struct tensor target = merge_begin(execution->heap, merge, execution->operands[0]);
    struct tensor source = tensor_convert(execution->heap, execution->operands[2], target.dtype);
    tensor_scatter(target, op_axis(execution->op, "dim", target.shape.rank), indices, source, merge);
    execution->results[0] = target;
    return true;
}

static bool is_long_integer(const struct op *op, int operand)
{
    return dtype_in(op_operand_type(op, operand)->dtype, ONLY(I32) | ONLY(U32)) &&
           shape_dim(op_operand_shape(op, operand), (int)op_int(op, "dim")) > LONGEST_TILED_INTEGER_SCATTER;
}

static bool input_needs_rows(const struct op *op)
{
    return op_operand_type(op, 0)->dtype == DTYPE_F32 || is_long_integer(op, 0);
}

static bool index_needs_rows(const struct op *op)
{
    return is_long_integer(op, 1);
}

static bool source_needs_rows(const struct op *op)
{
    return op_operand_type(op, 2)->dtype == DTYPE_F32 || is_long_integer(op, 2);
}

static bool adds_or_multiplies(struct rule_check *check)
{
    enum merge merge = op_merge(check->op, "scatter_reduce_type");
    return (merge != MERGE_MAX && merge != MERGE_MIN) ||
           rule_broken(check, NULL, FAULT_LAYOUT, "let tt-lower expand it", "reduces only by sum or prod");
}

static bool has_plain_values(const struct op *op)
{
    return op_operand_type(op, 0)->dtype != DTYPE_BFP_BF8 && op_operand_type(op, 2)->dtype != DTYPE_BFP_BF8;
}

#define LONG_INTEGERS "32-bit integers of more than 256 along dim"

static const struct device_rule scatter_rules[] = {
    { "input index source", NEEDS_INTERLEAVED },
    { "index", .dtypes = INTEGERS & DEVICE_DTYPES },
    { "input source", NEEDS_SAME_DTYPE, .applies = has_plain_values, .text = "but bfp_bf8 counts as bf16" },
    { "input", NEEDS_ROW_MAJOR, .applies = input_needs_rows, .text = "for f32, or " LONG_INTEGERS },
    { "index", NEEDS_ROW_MAJOR, .applies = index_needs_rows, .text = "for " LONG_INTEGERS },
    { "source", NEEDS_ROW_MAJOR, .applies = source_needs_rows, .text = "for f32, or " LONG_INTEGERS },
    { .holds = adds_or_multiplies, .text = "it does not reduce by max or min" },
    { 0 },
};

static void plan_scatter(struct plan *plan, const struct op *op)
{
    plan->results[0] = library_scatter(plan, planned_operand(op, 0), op_axis(op, "dim", op_operand_shape(op, 0)->rank),
                                       planned_operand(op, 1), planned_operand(op, 2),
                                       op_merge(op, "scatter_reduce_type") != MERGE_REPLACE, asked_memory(op));
}

static bool infer_scatter_corner(const struct op *op, struct shape *result, struct diag *diag)
{
    const struct shape *update = op_operand_shape(op, 0);
    *result = *op_operand_shape(op, 1);
    if (!check_same_rank(op, 1, diag))
        return false;
    for (int axis = 0; axis < result->rank; axis++)
        if (update->dims[axis] > result->dims[axis])
            return op_error(diag, op, "update %s does not fit in input %s", shape_phrase(update).text,
                            shape_phrase(result).text);
    return true;
}

static bool run_scatter_corner(struct execution *execution)
{
    struct tensor update = execution->operands[0];
    execution->results[0] = tensor_copy(execution->heap, execution->operands[1]);
    tensor_assign(tensor_corner(execution->results[0], &update.shape), update);
    return true;
}

const struct op_def indexing_ops[] = {
    { .code = OP_EMBEDDING,
      .dialects = TTIR | TTNN,
      .summary = "Looks up a row of weight for each element of input.",
      .operands = { { "input", INDICES }, { "weight" } },
      .traits = TRAIT_MOVES | TRAIT_READS_PART,
      .infer = infer_embedding,
      .run = run_embedding,
      .index_limit = table_rows,
      .rules = embedding_rules,
      .plan = plan_embedding,
      .call = "embedding(input, weight, -, L, ::ttnn::prim::EmbeddingsType::GENERIC, D, M)" },
    { .code = OP_EMBEDDING_BACKWARD,
      .ttnn_name = "embedding_bw",
      .dialects = TTIR | TTNN,
      .summary = "The gradient of an embedding's weight: adds each row of in_gradient to the row that input names.",
      .operands = { { "input", INDICES }, { "weight", UNREAD }, { "in_gradient" } },
      .infer = infer_embedding_backward,
      .run = run_embedding_backward,
      .index_limit = table_rows,
      .rules = embedding_backward_rules,
      .plan = plan_embedding_backward,
      .call = "embedding_bw(input, weight, in_gradient, D, M)" },
    { .code = OP_GATHER,
      .dialects = TTIR | TTNN,
      .summary = "Picks an element along a dim for each element of index, as torch.gather does.",
      .operands = { { "input" }, { "index", INDICES, INTEGERS } },
      .attrs = { { "dim", FORM_I32, .dialects = TTIR }, { "dim", FORM_SI32, .dialects = TTNN } },
      .traits = TRAIT_MOVES | TRAIT_READS_PART,
      .infer = infer_gather,
      .run = run_gather,
      .index_limit = indexed_size,
      .rules = gather_rules,
      .plan = plan_gather,
      .call = "gather(input, dim, index, false, M, -, -)" },
    { .code = OP_SCATTER,
      .dialects = TTIR | TTNN,
      .summary = "Writes source into a copy of input, or reduces it in, as torch.scatter does; the last write wins.",
      .operands = { { "input" }, { "index", INDICES }, { "source" } },
      .attrs = { { "dim", FORM_I32, .dialects = TTIR },
                 { "dim", FORM_SI32, .dialects = TTNN },
                 { "scatter_reduce_type", FORM_ANY, OPTIONAL } },
      .infer = infer_scatter,
      .run = run_scatter,
      .index_limit = indexed_size,
      .rules = scatter_rules,
      .plan = plan_scatter,
      .call = "scatter(input, dim, index, source, M, reduce=scatter_reduce_type, -)" },
    { .code = OP_SCATTER_CORNER,
      .spelled_as = "scatter",
      .dialects = TTNN,
      .summary = "The scatter of early 2025, which had no indices: input with update written over its first corner.",
      .operands = { { "update" }, { "input" } },
      .traits = TRAIT_MOVES,
      .infer = infer_scatter_corner,
      .run = run_scatter_corner,
      .call = "~scatter(update, input, D, M)" },
    { 0 },
};
