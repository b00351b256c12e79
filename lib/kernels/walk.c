#include "kernels/walk.h"

#include <stdlib.h>

enum { TASK_ELEMENTS = 16384, CACHE_LINE_ELEMENTS = 32, SMALL_PATCH = 128 };

static bool moves_along(const struct tensor *tensor, int axis)
{
    return tensor->shape.dims[axis] > 1 && tensor->strides[axis];
}

/* Sorts the first `rank` axes by falling stride. One along which nothing changes keeps its place. */
static void memory_order(const struct tensor *tensor, int rank, int64_t *order)
{
    for (int axis = 0; axis < MAX_RANK; axis++)
        order[axis] = axis;
    for (int outer = 0; outer < rank; outer++) {
        for (int inner = outer + 1; inner < rank && moves_along(tensor, outer); inner++) {
            int64_t first = order[outer], second = order[inner];
            if (moves_along(tensor, inner) && llabs(tensor->strides[second]) > llabs(tensor->strides[first])) {
                order[outer] = second;
                order[inner] = first;
            }
        }
    }
}

void tensor_lay_out_like(struct tensor *tensor, const struct tensor *model)
{
    int64_t order[MAX_RANK], stride = 1;
    memory_order(model, tensor->shape.rank, order);
    for (int i = tensor->shape.rank - 1; i >= 0; i--) {
        tensor->strides[order[i]] = stride;
        stride *= tensor->shape.dims[order[i]];
    }
}

struct tensor tensor_create_like(struct heap *heap, enum dtype dtype, struct shape shape, const struct tensor *model)
{
    struct tensor tensor = tensor_create(heap, dtype, shape);
    tensor_lay_out_like(&tensor, model);
    return tensor;
}

static bool can_merge(const struct tensor *tensors, int count, int64_t outer, int64_t inner)
{
    for (const struct tensor *tensor = tensors; tensor < tensors + count; tensor++)
        if (tensor->strides[outer] != tensor->strides[inner] * tensor->shape.dims[inner])
            return false;
    return true;
}

/* Sorts and merges all but the last `fixed` axes, and leaves at least two axes. */
static void arrange(struct tensor *tensors, int count, int fixed)
{
    int rank = tensors->shape.rank, merged_rank = 0;
    int64_t order[MAX_RANK], axes[MAX_RANK], dims[MAX_RANK];
    memory_order(tensors, rank - fixed, order);
    for (int i = 0; i < rank - fixed; i++) {
        if (tensors->shape.dims[order[i]] == 1)
            continue;
        if (!merged_rank || !can_merge(tensors, count, axes[merged_rank - 1], order[i]))
            dims[merged_rank++] = 1;
        dims[merged_rank - 1] *= tensors->shape.dims[order[i]];
        axes[merged_rank - 1] = order[i];
    }
    for (struct tensor *tensor = tensors; tensor < tensors + count; tensor++) {
        const struct tensor old = *tensor;
        int axis = 0;
        for (int i = (int)smaller(0, merged_rank + fixed - 2); i < merged_rank + fixed; i++, axis++) {
            tensor->shape.dims[axis] = i < 0 ? 1 : i < merged_rank ? dims[i] : old.shape.dims[rank - 1];
            tensor->strides[axis] = i < 0 ? 0 : old.strides[i < merged_rank ? axes[i] : rank - 1];
        }
        tensor->shape.rank = axis;
    }
}

/* The axis along which some tensor lies more densely than along the last one; -1 if there is none. */
static int crosswise_axis(const struct tensor *tensors, int count)
{
    int last = tensors->shape.rank - 1;
    for (const struct tensor *tensor = tensors; tensor < tensors + count; tensor++)
        for (int axis = 0; axis < last && llabs(tensor->strides[last]) > 1; axis++)
            if (moves_along(tensor, axis) && llabs(tensor->strides[axis]) == 1)
                return axis;
    return -1;
}

/* Rows run along `axis`, unless a patch would then be too small to pay for itself and a longer axis is at hand. */
static void choose_rows(struct tensor *tensors, int count, int axis)
{
    const struct shape shape = tensors->shape;
    for (int other = shape.rank - 2; other >= 0 && shape.dims[axis] * shape_dim(&shape, -1) < SMALL_PATCH; other--)
        if (shape.dims[other] > shape.dims[axis])
            axis = other;
    for (int i = 0; i < count && axis != shape.rank - 2; i++)
        tensors[i] = tensor_move_axis(tensors[i], axis, shape.rank - 2);
}

static int64_t row_groups(const struct walk *walk)
{
    return divide_up(shape_dim(&walk->tensors->shape, -2), walk->rows);
}

static int64_t column_groups(const struct walk *walk)
{
    int64_t columns = shape_dim(&walk->tensors->shape, -1);
    return columns <= walk->columns ? 1 : divide_up(columns, walk->columns);
}

static struct walk make_walk(const struct tensor *tensors, int64_t rows, int64_t columns)
{
    const struct shape *shape = &tensors->shape;
    struct walk walk = { tensors, larger(smaller(rows, shape_dim(shape, -2)), 1), columns };
    walk.count = shape_product(shape, 0, shape->rank - 2) * row_groups(&walk) * column_groups(&walk);
    return walk;
}

struct walk walk_elements(struct tensor *tensors, int count, int64_t capacity)
{
    arrange(tensors, count, 0);
    int crosswise = crosswise_axis(tensors, count);
    choose_rows(tensors, count, crosswise < 0 ? tensors->shape.rank - 2 : crosswise);
    int64_t rows = 1;
    if (crosswise >= 0)
        while (4 * rows * rows <= capacity && rows < shape_dim(&tensors->shape, -2))
            rows *= 2;
    int64_t columns = smaller(shape_dim(&tensors->shape, -1), capacity / rows);
    return make_walk(tensors, crosswise < 0 ? capacity / columns : capacity / columns / rows * rows, columns);
}

struct walk walk_lines(struct tensor *tensors, int count, int64_t capacity)
{
    arrange(tensors, count, 1);
    int last = tensors->shape.rank - 1;
    int64_t rows = larger(capacity / larger(tensors->shape.dims[last], 1), 1);
    if (rows > CACHE_LINE_ELEMENTS || crosswise_axis(tensors, 1) >= 0)
        rows = round_up(rows, CACHE_LINE_ELEMENTS);
    return make_walk(tensors, rows, INT64_MAX);
}

struct walk_place walk_start(const struct walk *walk, int64_t number)
{
    const struct shape *shape = &walk->tensors->shape;
    struct walk_place place = { number };
    int64_t across = column_groups(walk), down = row_groups(walk);
    place.index[shape->rank - 1] = number % across * walk->columns;
    number /= across;
    place.index[shape->rank - 2] = number % down * walk->rows;
    number /= down;
    for (int axis = shape->rank - 3; axis >= 0; axis--) {
        place.index[axis] = number % shape->dims[axis];
        number /= shape->dims[axis];
    }
    return place;
}

void walk_advance(const struct walk *walk, struct walk_place *place)
{
    const struct shape *shape = &walk->tensors->shape;
    place->number++;
    for (int axis = shape->rank - 1; axis >= 0; axis--) {
        place->index[axis] += axis == shape->rank - 1 ? walk->columns : axis == shape->rank - 2 ? walk->rows : 1;
        if (place->index[axis] < shape->dims[axis])
            return;
        place->index[axis] = 0;
    }
}

struct patch walk_patch(const struct walk *walk, const struct walk_place *place, int tensor)
{
    const struct tensor *whole = &walk->tensors[tensor];
    int last = whole->shape.rank - 1;
    return (struct patch){ .data = tensor_element(whole, place->index),
                           .dtype = whole->dtype,
                           .rows = smaller(walk->rows, whole->shape.dims[last - 1] - place->index[last - 1]),
                           .columns = smaller(walk->columns, whole->shape.dims[last] - place->index[last]),
                           .row_stride = whole->strides[last - 1],
                           .column_stride = whole->strides[last] };
}

int64_t walk_grain(const struct walk *walk)
{
    int64_t columns = smaller(walk->columns, shape_dim(&walk->tensors->shape, -1));
    return divide_up(TASK_ELEMENTS, walk->rows * larger(columns, 1));
}
