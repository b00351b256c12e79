#include "kernels/nest.h"

static void nest_add(struct nest *nest, int64_t size, const int64_t *strides)
{
    if (size == 1)
        return;
    int last = nest->shape.rank - 1;
    bool continues = last >= 0;
    for (int role = 0; continues && role < ROLE_COUNT; role++)
        continues = nest->strides[last][role] == size * strides[role];
    if (continues)
        nest->shape.dims[last] *= size;
    else
        shape_append(&nest->shape, size);
    memcpy(nest->strides[nest->shape.rank - 1], strides, sizeof *nest->strides);
}

static int64_t byte_stride(const struct tensor *tensor, int axis)
{
    return tensor->strides[axis] * dtype_size(tensor->dtype);
}

struct product_axes product_axes(const struct product *product)
{
    struct product_axes axes = { .columns = shape_dim(&product->result.shape, -1) };
    struct tensor bias = product->bias ? tensor_broadcast(*product->bias, product->result.shape) : (struct tensor){ 0 };
    int batch_end = product->right.shape.rank - 2, rows_end = product->result.shape.rank - 1;
    for (int axis = 0; axis < product->left.shape.rank; axis++) {
        int64_t strides[ROLE_COUNT] = { [ROLE_LEFT] = byte_stride(&product->left, axis) };
        if (axis < batch_end)
            strides[ROLE_RIGHT] = byte_stride(&product->right, axis);
        if (axis < rows_end) {
            strides[ROLE_RESULT] = byte_stride(&product->result, axis);
            strides[ROLE_BIAS] = byte_stride(&bias, axis);
        }
        nest_add(strides[ROLE_RIGHT] ? &axes.batch
                 : axis < rows_end   ? &axes.rows
                                     : &axes.depth,
                 product->left.shape.dims[axis], strides);
    }
    return axes;
}

void cursor_seek(struct cursor *cursor, const struct nest *nest, int64_t position)
{
    memset(cursor->offsets, 0, sizeof cursor->offsets);
    for (int axis = nest->shape.rank - 1; axis >= 0; axis--) {
        cursor->index[axis] = position % nest->shape.dims[axis];
        position /= nest->shape.dims[axis];
        for (int role = 0; role < ROLE_COUNT; role++)
            cursor->offsets[role] += cursor->index[axis] * nest->strides[axis][role];
    }
}

int64_t *nest_offsets(struct heap *heap, const struct nest *nest)
{
    int64_t count = shape_count(&nest->shape), *offsets = HEAP_SCRATCH(heap, int64_t, count);
    struct cursor cursor = { 0 };
    for (int64_t i = 0; i < count; i++, cursor_step(&cursor, nest))
        offsets[i] = cursor.offsets[ROLE_LEFT];
    return offsets;
}
