/* The retired gather and scatter of TTIR. As in StableHLO no index is a fault: gather moves a window back inside its
 * input, and scatter drops what falls outside. */
#include "families/common/moving.h"
#include "families/common/stablehlo.h"
#include "kernels/arrange.h"
#include "kernels/copy.h"

enum { INPUT, INDEX_OPERAND, UPDATE };

static int64_t last_start(const struct op *op, const struct windows *windows, int64_t axis)
{
    return op_operand_shape(op, INPUT)->dims[axis] - windows->sizes.dims[axis];
}

static int64_t start_limit(const struct op *op, int operand)
{
    struct windows windows;
    int64_t last = LIMIT_ELEMENTS;
    if (!windows_of(op, &windows, &(struct diag){ 0 }))
        return 1;
    for (int i = 0; i < windows.targets.count; i++)
        last = smaller(last, last_start(op, &windows, windows.targets.items[i]));
    return last + 1;
}

/* Row-major, with each vector's components together. */
static struct tensor index_vectors(const struct execution *execution, const struct windows *windows)
{
    struct tensor indices = execution->operands[INDEX_OPERAND];
    if (windows->vector_axis < indices.shape.rank)
        indices = tensor_move_axis(indices, windows->vector_axis, indices.shape.rank - 1);
    return tensor_contiguous(execution->heap, indices);
}

/* Where the nth window starts, on each axis of the input. `at` is n as a position in the batch. */
static void window_start(const struct windows *windows, const struct tensor *vectors, int64_t n, const int64_t *at,
                         int64_t *start)
{
    for (int axis = 0; axis < windows->sizes.rank; axis++)
        start[axis] = windows->followed[axis] < 0 ? 0 : at[windows->followed[axis]];
    for (int i = 0; i < windows->targets.count; i++) {
        const char *element = vectors->data + (n * windows->targets.count + i) * dtype_size(vectors->dtype);
        struct number component = number_load(vectors->dtype, element);
        bool is_huge = component.kind == NUMBER_UNSIGNED && component.integer < 0;
        int64_t position = is_huge ? INT64_MAX : number_integer(component);
        start[windows->targets.items[i]] = larger(-LIMIT_ELEMENTS, smaller(position, LIMIT_ELEMENTS));
    }
}

static bool infer_gather_slices(const struct op *op, struct shape *result, struct diag *diag)
{
    struct windows windows;
    if (!windows_of(op, &windows, diag))
        return false;
    *result = shape_permute(&windows.stacked, windows.order);
    return true;
}

static bool run_gather_slices(struct execution *execution)
{
    struct windows windows;
    if (!windows_of(execution->op, &windows, execution->diag))
        return false;
    struct tensor input = execution->operands[INPUT], vectors = index_vectors(execution, &windows);
    int64_t count = shape_count(&windows.batch), at[MAX_RANK] = { 0 }, start[MAX_RANK] = { 0 };
    int64_t *offsets = HEAP_SCRATCH(execution->heap, int64_t, count);
    for (int64_t n = 0; n < count; n++, shape_next(&windows.batch, at)) {
        window_start(&windows, &vectors, n, at, start);
        offsets[n] = 0;
        for (int axis = 0; axis < input.shape.rank; axis++)
            offsets[n] +=
                larger(0, smaller(start[axis], last_start(execution->op, &windows, axis))) * input.strides[axis];
    }
    struct tensor taken = tensor_take(execution->heap, tensor_corner(input, &windows.sizes), offsets, count);
    execution->results[0] = tensor_permute(tensor_reshape(execution->heap, taken, windows.stacked), windows.order);
    return true;
}

static bool infer_scatter_slices(const struct op *op, struct shape *result, struct diag *diag)
{
    struct windows windows;
    *result = *op_operand_shape(op, INPUT);
    if (!windows_of(op, &windows, diag) || !check_word(op, "scatter_reduce_type", SCATTER_MERGES, diag))
        return false;
    struct shape wanted = shape_permute(&windows.stacked, windows.order);
    return shape_equal(&wanted, op_operand_shape(op, UPDATE)) ||
           op_error(diag, op, "update must have shape %s, a window for each index, but has %s",
                    shape_phrase(&wanted).text, shape_phrase(op_operand_shape(op, UPDATE)).text);
}

static void merge_window(struct tensor target, struct tensor window, const int64_t *start, enum merge merge)
{
    for (int axis = 0; axis < target.shape.rank; axis++) {
        int64_t begin = larger(start[axis], 0);
        int64_t end = smaller(start[axis] + window.shape.dims[axis], target.shape.dims[axis]);
        if (begin >= end)
            return;
        target = tensor_slice(target, axis, begin, end - begin, 1);
        window = tensor_slice(window, axis, begin - start[axis], end - begin, 1);
    }
    tensor_merge(target, window, merge);
}

static bool run_scatter_slices(struct execution *execution)
{
    struct heap *heap = execution->heap;
    struct windows windows;
    if (!windows_of(execution->op, &windows, execution->diag))
        return false;
    enum merge merge = op_merge(execution->op, "scatter_reduce_type");
    struct tensor target = merge_begin(heap, merge, execution->operands[INPUT]);
    struct tensor vectors = index_vectors(execution, &windows);
    int64_t count = shape_count(&windows.stacked) ? shape_count(&windows.batch) : 0;
    int64_t inverse[MAX_RANK], at[MAX_RANK] = { 0 }, start[MAX_RANK] = { 0 };
    for (int axis = 0; axis < windows.stacked.rank; axis++)
        inverse[windows.order[axis]] = axis;

    struct shape listed = windows.sizes;
    shape_insert(&listed, 0, count);
    struct tensor updates = tensor_convert(heap, execution->operands[UPDATE], target.dtype);
    updates = tensor_reshape(heap, tensor_permute(updates, inverse), listed);
    for (int64_t n = 0; n < count; n++, shape_next(&windows.batch, at)) {
        window_start(&windows, &vectors, n, at, start);
        merge_window(target, tensor_select(updates, 0, n), start, merge);
    }
    execution->results[0] = target;
    return true;
}

const struct op_def stablehlo_indexing_ops[] = {
    { .code = OP_GATHER_SLICES,
      .spelled_as = "gather",
      .dialects = TTIR,
      .summary = "The gather of StableHLO, retired in 2026-04; a window that would leave the input is moved back.",
      .operands = { { "input" }, { "start_indices", INDICES } },
      .attrs = { { "offset_dims", FORM_I64_ARRAY },
                 { "collapsed_slice_dims", FORM_I64_ARRAY },
                 { "operand_batching_dims", FORM_I64_ARRAY, OPTIONAL },
                 { "start_indices_batching_dims", FORM_I64_ARRAY, OPTIONAL },
                 { "start_index_map", FORM_I64_ARRAY },
                 { "index_vector_dim", FORM_SI64 },
                 { "slice_sizes", FORM_I64_ARRAY },
                 { "indices_are_sorted", FORM_BOOL, OPTIONAL } },
      .traits = TRAIT_MOVES | TRAIT_READS_PART,
      .infer = infer_gather_slices,
      .run = run_gather_slices,
      .index_limit = start_limit },
    { .code = OP_SCATTER_SLICES,
      .spelled_as = "scatter",
      .dialects = TTIR,
      .summary = "The scatter of StableHLO, retired in 2025-11; elements that fall outside the input are dropped.",
      .operands = { { "input" }, { "scatter_indices", INDICES }, { "update" } },
      .attrs = { { "update_window_dims", FORM_I32_ARRAY },
                 { "inserted_window_dims", FORM_I32_ARRAY },
                 { "input_batching_dims", FORM_I32_ARRAY, OPTIONAL },
                 { "scatter_indices_batching_dims", FORM_I32_ARRAY, OPTIONAL },
                 { "scatter_dims_to_operand_dims", FORM_I32_ARRAY },
                 { "index_vector_dim", FORM_I32 },
                 { "indices_are_sorted", FORM_BOOL, OPTIONAL },
                 { "unique_indices", FORM_BOOL, OPTIONAL },
                 { "scatter_reduce_type", FORM_ANY, OPTIONAL } },
      .infer = infer_scatter_slices,
      .run = run_scatter_slices,
      .index_limit = start_limit },
    { 0 },
};
