#include "families/common/stablehlo.h"

#include "families/common/moving.h"

/* Both rows list their attributes in this order. */
enum { WINDOW_DIMS, COLLAPSED_DIMS, INPUT_BATCHING, INDEX_BATCHING, TARGETS };

static const char *role_name(const struct op *op, int role)
{
    return op->def->attrs[role].name;
}

static struct ints role_ints(const struct op *op, int role)
{
    return op_ints(op, role_name(op, role));
}

static unsigned axis_set(struct ints axes)
{
    unsigned set = 0;
    for (int i = 0; i < axes.count; i++)
        set |= 1u << axes.items[i];
    return set;
}

/* In January 2025 a lookup of rows named a vector axis that the indices do not have. */
static bool read_batch(const struct op *op, struct windows *windows, struct diag *diag)
{
    const struct shape *indices = op_operand_shape(op, 1);
    if (!check_range(op, "index_vector_dim", 0, indices->rank, diag))
        return false;
    windows->targets = role_ints(op, TARGETS);
    windows->batch = *indices;
    windows->vector_axis = (int)op_int(op, "index_vector_dim");
    int64_t length = windows->vector_axis < indices->rank ? indices->dims[windows->vector_axis] : 1;
    bool has_no_room = op_is(op, OP_GATHER_SLICES) && declared_shape(op, 0) &&
                       declared_shape(op, 0)->rank == indices->rank + role_ints(op, WINDOW_DIMS).count;
    if (windows->targets.count == 1 && has_no_room)
        windows->vector_axis = indices->rank;
    else if (!check_length(op, role_name(op, TARGETS), (int)smaller(length, INT32_MAX), diag))
        return false;
    if (windows->vector_axis < indices->rank)
        shape_remove(&windows->batch, windows->vector_axis);
    return true;
}

/* The same month called an axis both indexed and batching. Such an axis is only indexed. */
static bool read_batching(const struct op *op, struct windows *windows, struct diag *diag)
{
    struct ints inputs = role_ints(op, INPUT_BATCHING), indices = role_ints(op, INDEX_BATCHING);
    for (int axis = 0; axis < MAX_RANK; axis++)
        windows->followed[axis] = -1;
    if (!check_length(op, role_name(op, INDEX_BATCHING), inputs.count, diag))
        return false;
    for (int i = 0; i < inputs.count; i++) {
        int axis = (int)inputs.items[i], index_axis = (int)indices.items[i];
        if (axis_set(windows->targets) >> axis & 1)
            continue;
        if (index_axis == windows->vector_axis)
            return op_error(diag, op, "%s holds index_vector_dim, %d", role_name(op, INDEX_BATCHING), index_axis);
        if (!check_same_dim(op, 0, axis, 1, index_axis, diag))
            return false;
        windows->followed[axis] = index_axis - (index_axis > windows->vector_axis);
    }
    return true;
}

/* Gather states the sizes, and scatter has them in its update's shape. */
static bool read_sizes(const struct op *op, unsigned collapsed, struct windows *windows, struct diag *diag)
{
    const struct shape *input = op_operand_shape(op, 0);
    bool is_gather = op_is(op, OP_GATHER_SLICES);
    if (is_gather && !check_length(op, "slice_sizes", input->rank, diag))
        return false;
    windows->sizes = *input;
    windows->stacked = windows->batch;
    for (int axis = 0, kept = 0; axis < input->rank; axis++) {
        bool is_collapsed = collapsed >> axis & 1;
        int64_t size = is_gather      ? op_ints(op, "slice_sizes").items[axis]
                       : is_collapsed ? 1
                                      : op_operand_shape(op, 2)->dims[role_ints(op, WINDOW_DIMS).items[kept++]];
        if (size < 0 || size > input->dims[axis] || (is_collapsed && size != 1))
            return op_error(diag, op, "cannot have windows of size %" PRId64 " in %sdim %d of input %s", size,
                            is_collapsed ? "the collapsed " : "", axis, shape_phrase(input).text);
        windows->sizes.dims[axis] = size;
        if (!is_collapsed)
            shape_append(&windows->stacked, size);
    }
    return true;
}

bool windows_of(const struct op *op, struct windows *windows, struct diag *diag)
{
    int input_rank = op_operand_shape(op, 0)->rank;
    if (!check_distinct_axes(op, role_name(op, COLLAPSED_DIMS), input_rank, diag) ||
        !check_distinct_axes(op, role_name(op, INPUT_BATCHING), input_rank, diag) ||
        !check_distinct_axes(op, role_name(op, INDEX_BATCHING), op_operand_shape(op, 1)->rank, diag) ||
        !check_distinct_axes(op, role_name(op, TARGETS), input_rank, diag) || !read_batch(op, windows, diag) ||
        !read_batching(op, windows, diag))
        return false;

    unsigned collapsed = axis_set(role_ints(op, COLLAPSED_DIMS)) | axis_set(role_ints(op, INPUT_BATCHING));
    int kept = input_rank - __builtin_popcount(collapsed), rank = windows->batch.rank + kept;
    if (rank > LIMIT_RANK)
        return op_error(diag, op, "has windows of rank %d in all, and the highest rank is %d", rank, LIMIT_RANK);
    if (!check_length(op, role_name(op, WINDOW_DIMS), kept, diag) ||
        !check_distinct_axes(op, role_name(op, WINDOW_DIMS), rank, diag) ||
        (op_is(op, OP_SCATTER_SLICES) && !check_rank(op, 2, rank, rank, diag)))
        return false;

    struct ints window_axes = role_ints(op, WINDOW_DIMS);
    for (int axis = 0, next = 0; axis < rank; axis++)
        if (!(axis_set(window_axes) >> axis & 1))
            windows->order[axis] = next++;
    for (int i = 0; i < kept; i++)
        windows->order[window_axes.items[i]] = windows->batch.rank + i;
    return read_sizes(op, collapsed, windows, diag);
}
