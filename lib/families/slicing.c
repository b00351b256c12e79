/* Ops that cut a part out of a tensor, or build one from parts. */
#include <stdlib.h>

#include "families/common/moving.h"
#include "kernels/arrange.h"
#include "kernels/copy.h"

/* Along one axis, as the op gives it: negative bounds count from the end. */
struct range {
    int64_t begin, end, step;
};

static int64_t from_front(int64_t position, int64_t size)
{
    return position < 0 ? position + size : position;
}

/* What is wrong with the range, or NULL. An empty one may lie anywhere. */
static const char *range_fault(struct range range, int64_t size)
{
    int64_t begin = from_front(range.begin, size), end = from_front(range.end, size);
    if (range.step == 0 || range.step == INT64_MIN)
        return range.step ? "the step is too large" : "the step is zero";
    if (begin == end)
        return NULL;
    if (begin < 0 || begin >= size)
        return "it begins outside the dim";
    if (end < 0 || end > size)
        return "it ends outside the dim";
    return (begin < end) == (range.step > 0) ? NULL : "it runs against its step";
}

static int64_t range_count(struct range range, int64_t size)
{
    int64_t span = llabs(from_front(range.end, size) - from_front(range.begin, size));
    return span ? (span - 1) / llabs(range.step) + 1 : 0;
}

static bool refuse_range(const struct op *op, enum fault fault, int axis, struct range range, const char *reason,
                         struct diag *diag)
{
    return op_fault(diag, op, fault, "cannot take %" PRId64 ":%" PRId64 ":%" PRId64 " from dim %d of input %s: %s",
                    range.begin, range.end, range.step, axis, shape_phrase(op_operand_shape(op, 0)).text, reason);
}

static struct tensor take_range(struct tensor tensor, int axis, struct range range)
{
    int64_t size = tensor.shape.dims[axis];
    return tensor_slice(tensor, axis, from_front(range.begin, size), range_count(range, size), range.step);
}

/* Of slice_static or index. */
static struct range static_range(const struct op *op, int axis)
{
    if (op_is(op, OP_SLICE_STATIC))
        return (struct range){ op_ints(op, "begins").items[axis], op_ints(op, "ends").items[axis],
                               op_ints(op, "step").items[axis] };
    if (axis == op_int(op, "dim"))
        return (struct range){ op_int(op, "begin"), op_int(op, "end"), op_int(op, "step") };
    return (struct range){ 0, op_operand_shape(op, 0)->dims[axis], 1 };
}

static bool infer_ranges(const struct op *op, struct shape *result, struct diag *diag)
{
    *result = *op_operand_shape(op, 0);
    for (int axis = 0; axis < result->rank; axis++) {
        struct range range = static_range(op, axis);
        const char *reason = range_fault(range, result->dims[axis]);
        if (reason)
            return refuse_range(op, FAULT_INVALID, axis, range, reason, diag);
        result->dims[axis] = range_count(range, result->dims[axis]);
    }
    return op->dialect == TTNN || check_keeps_dtype(op, 0, 0, diag);
}

static bool infer_slice(const struct op *op, struct shape *result, struct diag *diag)
{
    int rank = op_operand_shape(op, 0)->rank;
    return check_rank(op, 0, 1, LIMIT_RANK, diag) && check_length(op, "begins", rank, diag) &&
           check_length(op, "ends", rank, diag) && check_length(op, "step", rank, diag) &&
           infer_ranges(op, result, diag);
}

static bool infer_index(const struct op *op, struct shape *result, struct diag *diag)
{
    return check_rank(op, 0, 1, LIMIT_RANK, diag) &&
           check_range(op, "dim", 0, op_operand_shape(op, 0)->rank - 1, diag) && infer_ranges(op, result, diag);
}

static bool run_ranges(struct execution *execution)
{
    struct tensor tensor = execution->operands[0];
    for (int axis = 0; axis < tensor.shape.rank; axis++)
        tensor = take_range(tensor, axis, static_range(execution->op, axis));
    execution->results[0] = tensor;
    return true;
}

static bool is_strided(const struct op *op)
{
    struct ints steps = op_ints(op, "step");
    for (int axis = 0; axis < steps.count; axis++)
        if (steps.items[axis] > 1)
            return true;
    return false;
}

static bool runs_forward(struct rule_check *check)
{
    struct ints steps = op_ints(check->op, "step");
    for (int axis = 0; axis < steps.count; axis++)
        if (steps.items[axis] < 0)
            return rule_broken(check, NULL, FAULT_LAYOUT, NULL, "needs begins at or before ends, but step is %s",
                               ints_phrase(steps).text);
    return true;
}

static bool begins_on_tiles(struct rule_check *check)
{
    const struct type *input = op_operand_type(check->op, 0);
    for (int axis = (int)larger(input->shape.rank - 2, 0); is_tiled(input) && axis < input->shape.rank; axis++) {
        int64_t begin = from_front(static_range(check->op, axis).begin, input->shape.dims[axis]);
        if (begin % TILE_SIZE)
            return rule_broken(check, op_operand(check->op, 0), FAULT_LAYOUT, "make it row-major with ttnn.to_layout",
                               "needs a tiled input cut at a multiple of 32, but dim %d begins at %" PRId64, axis,
                               begin);
    }
    return true;
}

static bool row_fits_l1(struct rule_check *check)
{
    const struct type *input = op_operand_type(check->op, 0);
    const struct shape *result = declared_shape(check->op, 0);
    if (!input->placement || input->placement->memory == MEMORY_HOST || !result || result->rank < 2)
        return true;
    int64_t row = shape_dim(result, -1) * dtype_size(input->dtype);
    int64_t room = check->target->chip.l1_size - check->target->chip.l1_base;
    return 2 * row <= room ||
           rule_broken(check, NULL, FAULT_OUT_OF_MEMORY, "move a shorter dim last with ttnn.permute",
                       "needs two rows of its result in L1, but one has %" PRId64 " bytes and L1 %" PRId64, row, room);
}

/* clang-format off */
#define FORWARD_RULE { .holds = runs_forward, .text = "no step is negative" }
/* clang-format on */

static const struct device_rule slice_rules[] = {
    FORWARD_RULE,
    { .holds = begins_on_tiles,
      .until = AFTER_JANUARY_2025,
      .text = "in a tiled input, the last two dims begin at multiples of 32" },
    { "input", NEEDS_DEVICE | NEEDS_INTERLEAVED, .applies = is_strided, .text = "with a step above 1" },
    { "input", .dtypes = ONLY(BF16), .until = AFTER_MAY_2025, .applies = is_strided, .text = "with a step above 1" },
    { .holds = row_fits_l1, .since = AFTER_MAY_2025, .text = "a row of a result of rank 2 or more fits L1 twice" },
    KEEPS_FORMAT("input result"),
    { 0 },
};

static const struct device_rule dynamic_slice_rules[] = { FORWARD_RULE, KEEPS_FORMAT("input result"), { 0 } };

/* Until January 2025, trimming only what is padding anyway was free too. */
static bool slice_aliases(const struct op *op, int date)
{
    const struct type *input = op_operand_type(op, 0);
    if (date >= AFTER_JANUARY_2025 || !is_tiled(input) || is_strided(op))
        return is_unchanged_in_place(op);
    for (int axis = 0; axis < input->shape.rank; axis++) {
        int64_t size = input->shape.dims[axis], unit = axis >= input->shape.rank - 2 ? TILE_SIZE : 1;
        struct range range = static_range(op, axis);
        if (from_front(range.begin, size) != 0 || round_up(range_count(range, size), unit) != round_up(size, unit))
            return false;
    }
    const struct placement *result = op->results[0].type->placement;
    return !result || placement_same_memory(input->placement, result);
}

static bool infer_dynamic_slice(const struct op *op, struct shape *result, struct diag *diag)
{
    const struct shape *input = op_operand_shape(op, 0);
    if (!check_rank(op, 0, 1, LIMIT_RANK, diag) || !check_rank(op, 1, 1, 1, diag) ||
        !check_same_shape(op, 1, 2, diag) || (op_attr(op, "step") && !check_length(op, "step", input->rank, diag)) ||
        !check_range(op, "step", INT32_MIN, INT32_MAX, diag) || !infer_declared(op, result, diag))
        return false;
    if (op_operand_shape(op, 1)->dims[0] != input->rank || result->rank != input->rank)
        return op_error(diag, op, "input %s needs %d begins and a result of that rank, but has %" PRId64 " and rank %d",
                        shape_phrase(input).text, input->rank, op_operand_shape(op, 1)->dims[0], result->rank);
    struct ints steps = op_ints(op, "step");
    for (int axis = 0; axis < steps.count; axis++)
        if (steps.items[axis] == 0)
            return op_error(diag, op, "step %s holds a zero", ints_phrase(steps).text);
    return op->dialect == TTNN || check_keeps_dtype(op, 0, 0, diag);
}

/* Begins below this leave room for the result in every dim. */
static int64_t dynamic_slice_limit(const struct op *op, int operand)
{
    const struct shape *input = op_operand_shape(op, 0);
    int64_t slack = LIMIT_ELEMENTS;
    for (int axis = 0; axis < input->rank; axis++)
        slack = smaller(slack, input->dims[axis] - declared_shape(op, 0)->dims[axis]);
    return larger(slack, 0) + 1;
}

static bool run_dynamic_slice(struct execution *execution)
{
    struct tensor tensor = execution->operands[0];
    struct shape shape = execution_shape(execution, 0);
    struct ints steps = op_ints(execution->op, "step");
    for (int axis = 0; axis < shape.rank; axis++) {
        struct range range = { number_integer(tensor_number(&execution->operands[1], axis)),
                               number_integer(tensor_number(&execution->operands[2], axis)),
                               steps.count ? steps.items[axis] : 1 };
        const char *reason = range_fault(range, tensor.shape.dims[axis]);
        struct phrase mismatch = phrase_printf("the result is declared %s", shape_phrase(&shape).text);
        if (reason || range_count(range, tensor.shape.dims[axis]) != shape.dims[axis])
            return refuse_range(execution->op, FAULT_INDEX_RANGE, axis, range, reason ? reason : mismatch.text,
                                execution->diag);
        tensor = take_range(tensor, axis, range);
    }
    execution->results[0] = tensor;
    return true;
}

/* What index_select takes: whole runs, and then what the end of the dim leaves of one more. */
struct runs {
    int axis;
    int64_t begin, length, stride, count, rest;
};

static struct runs selected_runs(const struct op *op)
{
    const struct shape *input = op_operand_shape(op, 0);
    struct runs runs = { op_axis(op, "dim", input->rank), op_int(op, "begin"), op_int(op, "length") };
    int64_t left = input->dims[runs.axis] - runs.begin;
    runs.stride = op_int(op, "stride") ? op_int(op, "stride") : input->dims[runs.axis];
    runs.count = (left - runs.length) / runs.stride + 1;
    runs.rest = larger(left - runs.count * runs.stride, 0);
    return runs;
}

static bool infer_index_select(const struct op *op, struct shape *result, struct diag *diag)
{
    *result = *op_operand_shape(op, 0);
    if (!check_rank(op, 0, 1, LIMIT_RANK, diag) || !check_axis(op, "dim", result->rank, diag))
        return false;
    int64_t size = result->dims[op_axis(op, "dim", result->rank)], stride = op_int(op, "stride");
    if (!check_range(op, "stride", 0, size, diag) || !check_range(op, "begin", 0, size - 1, diag) ||
        !check_range(op, "length", 1, smaller(stride ? stride : size, size - op_int(op, "begin")), diag))
        return false;
    struct runs runs = selected_runs(op);
    result->dims[runs.axis] = runs.count * runs.length + runs.rest;
    return check_keeps_dtype(op, 0, 0, diag);
}

static bool run_index_select(struct execution *execution)
{
    struct tensor input = execution->operands[0];
    struct runs runs = selected_runs(execution->op);
    struct tensor starts = tensor_slice(input, runs.axis, runs.begin, runs.count, runs.stride);
    struct tensor whole = tensor_insert_axis(starts, runs.axis + 1, runs.length);
    whole.strides[runs.axis + 1] = input.strides[runs.axis];
    struct shape joined = input.shape;
    joined.dims[runs.axis] = runs.count * runs.length;
    struct tensor parts[] = { tensor_reshape(execution->heap, whole, joined),
                              tensor_slice(input, runs.axis, runs.begin + runs.count * runs.stride, runs.rest, 1) };
    execution->results[0] = tensor_concat(execution->heap, parts, COUNT_OF(parts), runs.axis);
    return true;
}

static bool infer_concat(const struct op *op, struct shape *result, struct diag *diag)
{
    *result = *op_operand_shape(op, 0);
    if (!check_rank(op, 0, 1, LIMIT_RANK, diag) || !check_axis(op, "dim", result->rank, diag))
        return false;
    int axis = op_axis(op, "dim", result->rank);
    for (int i = 1; i < op->operand_count && result->dims[axis] <= LIMIT_ELEMENTS; i++) {
        const struct shape *part = op_operand_shape(op, i);
        struct shape others = *part;
        others.dims[axis] = result->dims[axis];
        if (!shape_equal(&others, result))
            return op_error(diag, op, "inputs may differ only in dim %d, but input 0 is %s and input %d is %s", axis,
                            shape_phrase(op_operand_shape(op, 0)).text, i, shape_phrase(part).text);
        result->dims[axis] += part->dims[axis];
    }
    return true;
}

/* Inputs of several dtypes meet in the result's, so that none is narrowed to another's on the way. */
static bool run_concat(struct execution *execution)
{
    int count = execution->op->operand_count;
    struct tensor *parts = HEAP_SCRATCH(execution->heap, struct tensor, count);
    memcpy(parts, execution->operands, (size_t)count * sizeof *parts);
    for (int i = 1; i < count; i++)
        if (parts[i].dtype != parts[0].dtype)
            parts[0] = tensor_convert(execution->heap, parts[0], execution_dtype(execution, 0));
    int axis = op_axis(execution->op, "dim", parts[0].shape.rank);
    execution->results[0] = tensor_concat(execution->heap, parts, count, axis);
    return true;
}

static bool joins_across_shards(struct rule_check *check)
{
    const struct op *op = check->op;
    const struct type *first = op_operand_type(op, 0);
    const char *fix = "interleave the inputs with ttnn.to_memory_config";
    if (!is_sharded(first))
        return true;
    const struct placement *shards = first->placement;
    int axis = op_axis(op, "dim", first->shape.rank) - first->shape.rank;
    if (shards->sharding != (axis == -1 ? SHARDING_HEIGHT : SHARDING_WIDTH) || axis < -2)
        return rule_broken(check, op_operand(op, 0), FAULT_SHARD, fix,
                           "joins height shards on dim -1 and width shards on dim -2, but this is dim %d of %s", axis,
                           type_phrase(first).text);
    for (int i = 1; i < op->operand_count; i++) {
        const struct type *other = op_operand_type(op, i);
        if (is_sharded(other) && (other->placement->grid_rows != shards->grid_rows ||
                                  other->placement->grid_columns != shards->grid_columns))
            return rule_broken(check, op_operand(op, i), FAULT_SHARD, fix,
                               "needs its inputs on one grid, but those of inputs 0 and %d differ", i);
    }
    return true;
}

static bool joins_two_sharded(const struct op *op)
{
    return op->operand_count == 2 && is_sharded(op_operand_type(op, 0));
}

static const struct device_rule concat_rules[] = {
    { "inputs", NEEDS_SAME_DTYPE | NEEDS_SAME_LAYOUT | NEEDS_SAME_SHARDING },
    { .holds = joins_across_shards,
      .text = "sharded inputs have one grid, and are height-sharded for dim -1 or width-sharded for dim -2" },
    { "inputs", NEEDS_ROW_MAJOR, .until = AFTER_JANUARY_2025, .applies = joins_two_sharded,
      .text = "with two sharded inputs" },
    KEEPS_FORMAT("inputs result"),
    { 0 },
};

static bool concat_aliases(const struct op *op, int date)
{
    return op->operand_count == 1 && is_unchanged_in_place(op);
}

static bool infer_pad(const struct op *op, struct shape *result, struct diag *diag)
{
    *result = *op_operand_shape(op, 0);
    if (!check_length(op, "padding", 2 * result->rank, diag) ||
        !check_range(op, "padding", op->dialect == TTNN ? 0 : INT32_MIN, INT32_MAX, diag))
        return false;
    struct ints amounts = op_ints(op, "padding");
    for (int i = 0; i < amounts.count; i++)
        result->dims[i / 2] += amounts.items[i];
    return true;
}

static bool run_pad(struct execution *execution)
{
    const struct op *op = execution->op;
    struct tensor input = tensor_convert(execution->heap, execution->operands[0], execution_dtype(execution, 0));
    execution->results[0] = tensor_pad(execution->heap, input, op_ints(op, "padding").items, op_number(op, "value"));
    return true;
}

static bool pad_aliases(const struct op *op, int date)
{
    return is_unchanged_in_place(op);
}

const struct op_def slicing_ops[] = {
    { .code = OP_SLICE_STATIC,
      .dialects = TTIR | TTNN,
      .summary = "Takes begins:ends:step from each dim; negative bounds count from the end.",
      .operands = { { "input", ANY_SIDE } },
      .attrs = { { "begins", FORM_I32_LIST }, { "ends", FORM_I32_LIST }, { "step", FORM_I32_LIST } },
      .traits = TRAIT_MOVES,
      .infer = infer_slice,
      .run = run_ranges,
      .rules = slice_rules,
      .aliases = slice_aliases,
      .cpp = "slice(input, begins, ends, step, M)" },
    { .code = OP_SLICE_DYNAMIC,
      .dialects = TTIR | TTNN,
      .summary = "A slice whose bounds are tensors, which must give the declared shape.",
      .operands = { { "input" }, { "begins", INDICES }, { "ends", INDICES } },
      .attrs = { { "step", FORM_I32_LIST, OPTIONAL } },
      .traits = TRAIT_MOVES | TRAIT_READS_PART,
      .infer = infer_dynamic_slice,
      .run = run_dynamic_slice,
      .index_limit = dynamic_slice_limit,
      .rules = dynamic_slice_rules,
      .cpp = "slice(input, begins, ends, step, M)" },
    { .code = OP_INDEX,
      .dialects = TTIR,
      .summary = "Takes begin:end:step from one dim.",
      .operands = { { "input" } },
      .attrs = { { "dim", FORM_I32 }, { "begin", FORM_I32 }, { "end", FORM_I32 }, { "step", FORM_I32 } },
      .traits = TRAIT_MOVES,
      .infer = infer_index,
      .run = run_ranges },
    { .code = OP_INDEX_SELECT,
      .dialects = TTIR,
      .summary = "Takes a run of length elements every stride from begin along a dim, or one run if stride is 0.",
      .operands = { { "input" } },
      .attrs = { { "dim", FORM_SI32 },
                 { "begin", FORM_SI32 },
                 { "length", FORM_SI32 },
                 { "stride", FORM_SI32, OPTIONAL } },
      .traits = TRAIT_MOVES,
      .infer = infer_index_select,
      .run = run_index_select },
    { .code = OP_CONCAT,
      .dialects = TTIR | TTNN,
      .summary = "Joins tensors along a dim.",
      .operands = { { "inputs", VARIADIC } },
      .attrs = { { "dim", FORM_SI32 } },
      .traits = TRAIT_MOVES,
      .infer = infer_concat,
      .run = run_concat,
      .rules = concat_rules,
      .aliases = concat_aliases,
      .cpp = "concat(inputs, dim, M)" },
    { .code = OP_PAD,
      .dialects = TTIR | TTNN,
      .summary = "Adds elements before and after each dim; in TTIR a negative amount crops.",
      .operands = { { "input" } },
      .attrs = { { "padding", FORM_I32_ARRAY },
                 { "value", FORM_F32 },
                 { "use_multicore", FORM_BOOL, OPTIONAL, 1, TTNN } },
      .infer = infer_pad,
      .run = run_pad,
      .rules = input_format_rules,
      .aliases = pad_aliases,
      .cpp = "pad(input, padding, value, use_multicore, M)" },
    { 0 },
};
