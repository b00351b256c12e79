/* Ops that cut a part out of a tensor, or build one from parts. */
#include <stdlib.h>

#include "families/common/moving.h"
#include "kernels/arrange.h"
#include "kernels/copy.h"

enum {
    PADS_TILES_SINCE = 202507,
    VECTOR_CONCAT_FAILS_SINCE = 202508,
    TILED_DYNAMIC_SLICE_FAILS_SINCE = 202512,
    ANY_CONCAT_SINCE = 202603,
    STRIDES_SHARDS_SINCE = 202606,
    MOST_UNBATCHED_INPUTS = 50,
};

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

/* clang-format off */
#define FORWARD_RULE { .holds = runs_forward, .text = "no step is negative" }
#define STRIDES_NO_SHORT_INTEGERS \
    { "input", .dtypes = DEVICE_DTYPES & ~(ONLY(U8) | ONLY(U16)), .applies = is_strided, .text = "with a step above 1", \
      .miscomputes = true }
/* clang-format on */

static const struct device_rule slice_rules[] = {
    FORWARD_RULE,
    { .holds = begins_on_tiles,
      .until = AFTER_JANUARY_2025,
      .text = "in a tiled input, the last two dims begin at multiples of 32" },
    { "input", NEEDS_DEVICE | NEEDS_INTERLEAVED, .until = STRIDES_SHARDS_SINCE, .applies = is_strided,
      .text = "with a step above 1" },
    { "input", .dtypes = ONLY(BF16), .until = AFTER_MAY_2025, .applies = is_strided, .text = "with a step above 1" },
    { "input", .dtypes = DEVICE_DTYPES & ~BLOCK_FLOATS, .applies = is_strided, .text = "with a step above 1" },
    STRIDES_NO_SHORT_INTEGERS,
    { 0 },
};

static void plan_slice(struct plan *plan, const struct op *op)
{
    struct shape input = *op_operand_shape(op, 0), begins = input, ends = input;
    for (int axis = 0; axis < input.rank; axis++) {
        struct range range = static_range(op, axis);
        begins.dims[axis] = from_front(range.begin, input.dims[axis]);
        ends.dims[axis] = from_front(range.end, input.dims[axis]);
    }
    plan->results[0] = library_slice(plan, planned_operand(op, 0), begins.dims, ends.dims, op_ints(op, "step").items,
                                     asked_memory(op));
}

/* It is no field of a rule, since a mere cast would lose negative bounds. */
static bool has_unsigned_bounds(struct rule_check *check)
{
    for (int i = 1; i <= 2; i++)
        if (op_operand_type(check->op, i)->dtype != DTYPE_U32)
            return rule_broken(check, op_operand(check->op, i), FAULT_DTYPE, "pass it through ttnn.typecast first",
                               "needs %s in ui32, but it is %s", op_operand_def(check->op, i)->name,
                               type_phrase(op_operand_type(check->op, i)).text);
    return true;
}

static bool is_unstrided(const struct op *op)
{
    return !is_strided(op);
}

static const struct device_rule dynamic_slice_rules[] = {
    FORWARD_RULE,
    { .holds = has_unsigned_bounds, .text = "begins and ends are ui32" },
    { "input", NEEDS_ROW_MAJOR, .since = TILED_DYNAMIC_SLICE_FAILS_SINCE, .applies = is_unstrided,
      .text = "with no step above 1" },
    STRIDES_NO_SHORT_INTEGERS,
    { 0 },
};

/* The host reads the bounds and takes a static slice. Its cost is taken to be that of the last one possible. */
static void plan_dynamic_slice(struct plan *plan, const struct op *op)
{
    struct shape ends = *op_operand_shape(op, 0), begins = ends, steps = ends;
    struct ints given = op_ints(op, "step");
    for (int axis = 0; axis < ends.rank; axis++) {
        steps.dims[axis] = given.count ? given.items[axis] : 1;
        begins.dims[axis] =
            ends.dims[axis] - 1 - capped_product(declared_shape(op, 0)->dims[axis] - 1, steps.dims[axis]);
        if (begins.dims[axis] < 0) {
            plan_throw(plan, FAULT_INDEX_RANGE, NULL, "cannot take %s from input %s",
                       shape_phrase(declared_shape(op, 0)).text, shape_phrase(&ends).text);
            return;
        }
    }
    plan->results[0] =
        library_slice(plan, planned_operand(op, 0), begins.dims, ends.dims, steps.dims, asked_memory(op));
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

static bool has_no_block_floats(const struct op *op)
{
    for (int i = 0; i < op->operand_count; i++)
        if (dtype_in(op_operand_type(op, i)->dtype, BLOCK_FLOATS))
            return false;
    return true;
}

static bool has_few_inputs(struct rule_check *check)
{
    return check->op->operand_count <= MOST_UNBATCHED_INPUTS ||
           rule_broken(check, NULL, FAULT_LAYOUT, "join them in several steps", "joins at most %d inputs, but has %d",
                       MOST_UNBATCHED_INPUTS, check->op->operand_count);
}

static bool joins_no_vectors(struct rule_check *check)
{
    return op_operand_shape(check->op, 0)->rank > 1 ||
           rule_broken(check, NULL, FAULT_LAYOUT, "give them two dims with ttnn.reshape",
                       "needs inputs of rank 2 or more");
}

static const struct device_rule concat_rules[] = {
    { "inputs", NEEDS_SAME_DTYPE | NEEDS_SAME_LAYOUT | NEEDS_SAME_SHARDING, .until = AFTER_MAY_2025 },
    { .until = AFTER_MAY_2025,
      .holds = joins_across_shards,
      .text = "sharded inputs have one grid, and are height-sharded for dim -1 or width-sharded for dim -2" },
    { "inputs", NEEDS_ROW_MAJOR, .until = AFTER_JANUARY_2025, .applies = joins_two_sharded,
      .text = "with two sharded inputs" },
    { "inputs", NEEDS_SAME_DTYPE, .applies = has_no_block_floats, .text = "unless block floats are among them" },
    { .since = AFTER_MAY_2025,
      .until = ANY_CONCAT_SINCE,
      .holds = has_few_inputs,
      .text = "there are at most 50 inputs" },
    { .since = VECTOR_CONCAT_FAILS_SINCE,
      .until = ANY_CONCAT_SINCE,
      .holds = joins_no_vectors,
      .text = "the inputs have rank 2 or more" },
    { 0 },
};

static void plan_concat(struct plan *plan, const struct op *op)
{
    struct device_tensor *inputs = ARENA_NEW(plan->arena, struct device_tensor, op->operand_count);
    for (int i = 0; i < op->operand_count; i++)
        inputs[i] = planned_operand(op, i);
    plan->results[0] =
        library_concat(plan, inputs, op->operand_count, op_axis(op, "dim", inputs->shape.rank), asked_memory(op));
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

static bool pads_in_front(const struct op *op)
{
    struct ints amounts = op_ints(op, "padding");
    for (int i = 0; i < amounts.count; i += 2)
        if (amounts.items[i])
            return true;
    return false;
}

static const struct device_rule pad_rules[] = {
    { "input", NEEDS_ROW_MAJOR, .applies = pads_in_front, .text = "with padding before a dim" },
    { "input", NEEDS_ROW_MAJOR, .until = PADS_TILES_SINCE, .miscomputes = true },
    { 0 },
};

static void plan_pad(struct plan *plan, const struct op *op)
{
    struct ints amounts = op_ints(op, "padding");
    int64_t sides[2][MAX_RANK] = { 0 };
    for (int i = 0; i < amounts.count; i++)
        sides[i % 2][i / 2] = amounts.items[i];
    plan->results[0] = library_pad(plan, planned_operand(op, 0), sides[0], sides[1], asked_memory(op));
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
      .plan = plan_slice,
      .call = "slice(input, begins, ends, slice_step=step, M)" },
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
      .plan = plan_dynamic_slice,
      .call = "slice(input, begins, ends, slice_step=step, M)" },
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
      .plan = plan_concat,
      .call = "concat(inputs, dim, M)" },
    { .code = OP_PAD,
      .dialects = TTIR | TTNN,
      .summary = "Adds elements before and after each dim; in TTIR a negative amount crops.",
      .operands = { { "input", ANY_SIDE } },
      .attrs = { { "padding", FORM_I32_ARRAY },
                 { "value", FORM_F32 },
                 { "use_multicore", FORM_BOOL, OPTIONAL, 1, TTNN } },
      .infer = infer_pad,
      .run = run_pad,
      .rules = pad_rules,
      .plan = plan_pad,
      .call = "pad(input, padding, value, use_multicore=use_multicore, M)" },
    { 0 },
};
