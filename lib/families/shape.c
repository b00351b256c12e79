/* Ops that give the same elements another shape or order. All are views where strides can express them. */
#include "families/common/moving.h"
#include "families/common/rearrange.h"
#include "kernels/copy.h"

/* The months in which upstream went round kernels that lacked si32. */
enum { SIGNED_INTEGERS_SINCE = 202503, SIGNED_MOVES_SINCE = 202508 };

static bool infer_reshape(const struct op *op, struct shape *result, struct diag *diag)
{
    if (!check_range(op, "shape", -1, LIMIT_ELEMENTS, diag) || !attr_as_shape(op, "shape", result, diag))
        return false;
    const struct shape *input = op_operand_shape(op, 0), *declared = declared_shape(op, 0);
    int64_t known = 1;
    int open = -1;
    for (int axis = 0; axis < result->rank; axis++) {
        if (result->dims[axis] != -1)
            known = capped_product(known, result->dims[axis]);
        else if (open < 0)
            open = axis;
        else
            return op_error(diag, op, "shape %s has more than one -1", ints_phrase(op_ints(op, "shape")).text);
    }
    if (open >= 0) {
        bool is_declared = declared && declared->rank == result->rank;
        result->dims[open] = known ? shape_count(input) / known : is_declared ? declared->dims[open] : 0;
        known *= result->dims[open];
    }
    return known == shape_count(input) ||
           op_error(diag, op, "input %s has %" PRId64 " elements, which do not fill shape %s", shape_phrase(input).text,
                    shape_count(input), ints_phrase(op_ints(op, "shape")).text);
}

static bool infer_squeeze(const struct op *op, struct shape *result, struct diag *diag)
{
    *result = *op_operand_shape(op, 0);
    if (!check_rank(op, 0, 1, LIMIT_RANK, diag) || !check_axis(op, "dim", result->rank, diag))
        return false;
    int axis = op_axis(op, "dim", result->rank);
    if (result->dims[axis] != 1)
        return op_error(diag, op, "dim %d of input %s must have size 1", axis, shape_phrase(result).text);
    shape_remove(result, axis);
    return true;
}

static bool infer_unsqueeze(const struct op *op, struct shape *result, struct diag *diag)
{
    *result = *op_operand_shape(op, 0);
    if (!check_axis(op, "dim", result->rank + 1, diag))
        return false;
    shape_insert(result, op_axis(op, "dim", result->rank + 1), 1);
    return true;
}

static bool run_reshape(struct execution *execution)
{
    execution->results[0] = tensor_reshape(execution->heap, execution->operands[0], execution_shape(execution, 0));
    return true;
}

static bool reshape_copies(const struct op *op)
{
    struct device_tensor input = planned_operand(op, 0), result = asked_result(op, 0);
    return !reshape_is_view(&input, &result);
}

static bool row_lengths_divide(struct rule_check *check)
{
    const struct type *input = op_operand_type(check->op, 0);
    int64_t from = shape_dim(&input->shape, -1), to = shape_dim(declared_shape(check->op, 0), -1);
    return !is_row_major(input) || input->shape.rank != 4 || !from || !to || from % to == 0 || to % from == 0 ||
           rule_broken(check, op_operand(check->op, 0), FAULT_LAYOUT, "reshape it on the host",
                       "needs one row length to divide the other, but they are %" PRId64 " and %" PRId64, from, to);
}

static const struct device_rule reshape_rules[] = {
    { "input", .dtypes = RESHAPED_DTYPES, .since = AFTER_MAY_2025, .applies = reshape_copies,
      .text = "unless the result is a view" },
    { "input", .dtypes = DEVICE_DTYPES & ~ONLY(I32), .since = SIGNED_INTEGERS_SINCE, .until = SIGNED_MOVES_SINCE,
      .applies = reshape_copies, .text = "unless the result is a view" },
    { .until = DATE_EARLIEST,
      .applies = reshape_copies,
      .holds = row_lengths_divide,
      .text = "for rows of rank 4 on the device, one row length divides the other" },
    { 0 },
};

static void plan_reshape(struct plan *plan, const struct op *op)
{
    plan->results[0] = library_reshape(plan, planned_operand(op, 0), *declared_shape(op, 0), asked_memory(op));
}

static bool infer_transpose(const struct op *op, struct shape *result, struct diag *diag)
{
    const struct shape *input = op_operand_shape(op, 0);
    if (!check_rank(op, 0, 2, LIMIT_RANK, diag) || !check_axis(op, "dim0", input->rank, diag) ||
        !check_axis(op, "dim1", input->rank, diag))
        return false;
    int first = op_axis(op, "dim0", input->rank), second = op_axis(op, "dim1", input->rank);
    *result = *input;
    result->dims[first] = input->dims[second];
    result->dims[second] = input->dims[first];
    return true;
}

static bool run_transpose(struct execution *execution)
{
    struct tensor input = execution->operands[0];
    execution->results[0] = tensor_transpose(input, op_axis(execution->op, "dim0", input.shape.rank),
                                             op_axis(execution->op, "dim1", input.shape.rank));
    return true;
}

static void plan_transpose(struct plan *plan, const struct op *op)
{
    int rank = op_operand_shape(op, 0)->rank;
    plan->results[0] = library_transpose(plan, planned_operand(op, 0), op_axis(op, "dim0", rank),
                                         op_axis(op, "dim1", rank), asked_memory(op));
}

static bool infer_permute(const struct op *op, struct shape *result, struct diag *diag)
{
    const struct shape *input = op_operand_shape(op, 0);
    if (!check_length(op, "permutation", input->rank, diag) ||
        !check_distinct_axes(op, "permutation", input->rank, diag))
        return false;
    *result = shape_permute(input, op_ints(op, "permutation").items);
    return true;
}

static bool run_permute(struct execution *execution)
{
    execution->results[0] = tensor_permute(execution->operands[0], op_ints(execution->op, "permutation").items);
    return true;
}

static const struct device_rule permute_rules[] = {
    { "input", .dtypes = DEVICE_DTYPES & ~(ONLY(I32) | ONLY(U32)), .until = AFTER_MAY_2025, .miscomputes = true },
    { 0 },
};

static void plan_permute(struct plan *plan, const struct op *op)
{
    plan->results[0] =
        library_permute(plan, planned_operand(op, 0), op_ints(op, "permutation").items, asked_memory(op));
}

static bool infer_multiplied(const struct op *op, const char *name, int64_t lowest, struct shape *result,
                             struct diag *diag)
{
    *result = *op_operand_shape(op, 0);
    if (!check_length(op, name, result->rank, diag) || !check_range(op, name, lowest, LIMIT_ELEMENTS, diag))
        return false;
    for (int axis = 0; axis < result->rank; axis++)
        result->dims[axis] = capped_product(result->dims[axis], op_ints(op, name).items[axis]);
    return true;
}

static bool infer_broadcast_factors(const struct op *op, struct shape *result, struct diag *diag)
{
    const struct shape *input = op_operand_shape(op, 0);
    if (!infer_multiplied(op, "broadcast_dimensions", 0, result, diag))
        return false;
    for (int axis = 0; axis < input->rank; axis++)
        if (input->dims[axis] != 1 && input->dims[axis] != result->dims[axis])
            return op_error(diag, op, "cannot broadcast dim %d of input %s, whose size is not 1", axis,
                            shape_phrase(input).text);
    return true;
}

static bool infer_repeat(const struct op *op, struct shape *result, struct diag *diag)
{
    return infer_multiplied(op, op->dialect == TTNN ? "repeat_dims" : "repeat_dimensions", 1, result, diag);
}

/* Stretches `axis` by a factor that goes just outside it or just inside it. */
static struct tensor stretch(struct heap *heap, struct tensor tensor, int axis, int64_t factor, bool is_inside)
{
    struct shape shape = tensor.shape;
    shape.dims[axis] *= factor;
    return tensor_reshape(heap, tensor_insert_axis(tensor, axis + is_inside, factor), shape);
}

/* Dims of size 1 come last, since they need no copy. */
static bool run_repeat(struct execution *execution)
{
    struct tensor tensor = execution->operands[0];
    struct shape shape = execution_shape(execution, 0);
    for (int axis = smaller(shape.rank, tensor.shape.rank) - 1; axis >= 0; axis--)
        if (tensor.shape.dims[axis] != 1 && tensor.shape.dims[axis] != shape.dims[axis])
            tensor = stretch(execution->heap, tensor, axis, shape.dims[axis] / tensor.shape.dims[axis], false);
    execution->results[0] = tensor_broadcast(tensor, shape);
    return true;
}

static const struct device_rule repeat_rules[] = {
    { "input", .dtypes = DEVICE_DTYPES & ~ONLY(I32), .since = SIGNED_INTEGERS_SINCE, .until = SIGNED_MOVES_SINCE },
    { 0 },
};

static void plan_repeat(struct plan *plan, const struct op *op)
{
    plan->results[0] = library_repeat(plan, planned_operand(op, 0), op_ints(op, "repeat_dims").items, asked_memory(op));
}

static bool infer_repeat_interleave(const struct op *op, struct shape *result, struct diag *diag)
{
    *result = *op_operand_shape(op, 0);
    if (!check_rank(op, 0, 1, LIMIT_RANK, diag) || !check_axis(op, "dim", result->rank, diag) ||
        !check_range(op, "repeats", 1, UINT32_MAX, diag))
        return false;
    int axis = op_axis(op, "dim", result->rank);
    result->dims[axis] = capped_product(result->dims[axis], op_int(op, "repeats"));
    return true;
}

static bool run_repeat_interleave(struct execution *execution)
{
    struct tensor input = execution->operands[0];
    int axis = op_axis(execution->op, "dim", input.shape.rank);
    execution->results[0] = stretch(execution->heap, input, axis, op_int(execution->op, "repeats"), true);
    return true;
}

static void plan_repeat_interleave(struct plan *plan, const struct op *op)
{
    plan->results[0] = library_repeat_interleave(plan, planned_operand(op, 0), op_int(op, "repeats"),
                                                 op_axis(op, "dim", op_operand_shape(op, 0)->rank), asked_memory(op));
}

static bool infer_reverse(const struct op *op, struct shape *result, struct diag *diag)
{
    *result = *op_operand_shape(op, 0);
    return check_distinct_axes(op, "dimensions", result->rank, diag);
}

static bool run_reverse(struct execution *execution)
{
    struct tensor tensor = execution->operands[0];
    struct ints axes = op_ints(execution->op, "dimensions");
    for (int i = 0; i < axes.count; i++) {
        int64_t size = tensor.shape.dims[axes.items[i]];
        tensor = tensor_slice(tensor, (int)axes.items[i], size - 1, size, -1);
    }
    execution->results[0] = tensor;
    return true;
}

static bool infer_rearrange(const struct op *op, struct shape *result, struct diag *diag)
{
    struct rearrangement plan;
    if (!rearrangement_of(op, &plan, diag))
        return false;
    *result = plan.result;
    return true;
}

static bool run_rearrange(struct execution *execution)
{
    struct rearrangement plan;
    if (!rearrangement_of(execution->op, &plan, execution->diag))
        return false;
    struct tensor split = tensor_reshape(execution->heap, execution->operands[0], plan.split);
    execution->results[0] = tensor_permute(split, plan.order);
    return true;
}

static bool infer_dimension_size(const struct op *op, struct shape *result, struct diag *diag)
{
    const struct shape *declared = declared_shape(op, 0);
    *result = declared && shape_count(declared) == 1 ? *declared : SHAPE(1);
    return check_rank(op, 0, 1, LIMIT_RANK, diag) && check_axis(op, "dimension", op_operand_shape(op, 0)->rank, diag);
}

static bool run_dimension_size(struct execution *execution)
{
    const struct shape *shape = op_operand_shape(execution->op, 0);
    struct number size = integer_number(shape->dims[op_axis(execution->op, "dimension", shape->rank)]);
    execution->results[0] = tensor_splat(execution->heap, DTYPE_I64, SHAPE(1), size);
    return true;
}

const struct op_def shape_ops[] = {
    { .code = OP_RESHAPE,
      .dialects = TTIR | TTNN,
      .summary = "The same elements in another shape, of which one dim may be -1 for whatever is left.",
      .operands = { { "input", ANY_SIDE } },
      .attrs = { { "shape", FORM_I32_LIST } },
      .traits = TRAIT_MOVES,
      .infer = infer_reshape,
      .run = run_reshape,
      .rules = reshape_rules,
      .plan = plan_reshape,
      .call = "reshape(input, shape, M)" },
    { .code = OP_SQUEEZE,
      .dialects = TTIR,
      .summary = "Removes a dim of size 1.",
      .operands = { { "input" } },
      .attrs = { { "dim", FORM_SI32 } },
      .traits = TRAIT_MOVES,
      .infer = infer_squeeze,
      .run = run_reshape },
    { .code = OP_UNSQUEEZE,
      .dialects = TTIR,
      .summary = "Inserts a dim of size 1.",
      .operands = { { "input" } },
      .attrs = { { "dim", FORM_SI32 } },
      .traits = TRAIT_MOVES,
      .infer = infer_unsqueeze,
      .run = run_reshape },
    { .code = OP_TRANSPOSE,
      .dialects = TTIR | TTNN,
      .summary = "Swaps two dims.",
      .operands = { { "input" } },
      .attrs = { { "dim0", FORM_SI32 }, { "dim1", FORM_SI32 } },
      .traits = TRAIT_MOVES,
      .infer = infer_transpose,
      .run = run_transpose,
      .plan = plan_transpose,
      .call = "transpose(input, dim0, dim1, M)" },
    { .code = OP_PERMUTE,
      .dialects = TTIR | TTNN,
      .summary = "Reorders dims: dim i of the result is dim permutation[i] of the input.",
      .operands = { { "input" } },
      .attrs = { { "permutation", FORM_I64_ARRAY }, { "pad_value", FORM_F32, OPTIONAL, .dialects = TTNN } },
      .traits = TRAIT_MOVES,
      .infer = infer_permute,
      .run = run_permute,
      .rules = permute_rules,
      .plan = plan_permute,
      .call = "permute(input, permutation, M, pad_value)" },
    { .code = OP_BROADCAST,
      .dialects = TTIR,
      .summary = "Repeats dims of size 1, each by its factor in broadcast_dimensions.",
      .operands = { { "input" } },
      .attrs = { { "broadcast_dimensions", FORM_I64_ARRAY } },
      .traits = TRAIT_MOVES,
      .infer = infer_broadcast_factors,
      .run = run_repeat },
    { .code = OP_REPEAT,
      .dialects = TTIR | TTNN,
      .summary = "Lays copies of the whole tensor end to end, so many along each dim.",
      .operands = { { "input" } },
      .attrs = { { "repeat_dimensions", FORM_I64_ARRAY, .dialects = TTIR },
                 { "repeat_dims", FORM_SHAPE, .dialects = TTNN } },
      .traits = TRAIT_MOVES,
      .infer = infer_repeat,
      .run = run_repeat,
      .rules = repeat_rules,
      .plan = plan_repeat,
      .call = "repeat(input, repeat_dims, M)" },
    { .code = OP_REPEAT_INTERLEAVE,
      .dialects = TTIR | TTNN,
      .summary = "Repeats each element in its place along a dim.",
      .operands = { { "input" } },
      .attrs = { { "repeats", FORM_UI32 }, { "dim", FORM_SI32 } },
      .traits = TRAIT_MOVES,
      .infer = infer_repeat_interleave,
      .run = run_repeat_interleave,
      .plan = plan_repeat_interleave,
      .call = "repeat_interleave(input, repeats, dim, M)" },
    { .code = OP_REVERSE,
      .dialects = TTIR,
      .summary = "Reverses the order of elements along some dims.",
      .operands = { { "input" } },
      .attrs = { { "dimensions", FORM_I64_ARRAY } },
      .traits = TRAIT_MOVES,
      .infer = infer_reverse,
      .run = run_reverse },
    { .code = OP_REARRANGE,
      .dialects = TTIR,
      .summary = "Splits, reorders and joins dims by an einops pattern, such as \"a b c -> (b a) c\".",
      .operands = { { "input" } },
      .attrs = { { "pattern", FORM_STRING } },
      .traits = TRAIT_MOVES,
      .infer = infer_rearrange,
      .run = run_rearrange },
    { .code = OP_GET_DIMENSION_SIZE,
      .dialects = TTIR,
      .summary = "The size of one dim.",
      .operands = { { "operand", UNREAD } },
      .attrs = { { "dimension", FORM_I32 } },
      .infer = infer_dimension_size,
      .run = run_dimension_size },
    { 0 },
};
