#include "tensor/tensor.h"

struct tensor tensor_borrow(enum dtype dtype, struct shape shape, const void *data)
{
    struct tensor tensor = { .dtype = dtype_on_host(dtype), .shape = shape, .data = (char *)data };
    int64_t stride = 1;
    for (int axis = shape.rank - 1; axis >= 0; axis--) {
        tensor.strides[axis] = stride;
        stride *= shape.dims[axis];
    }
    return tensor;
}

struct tensor tensor_create(struct heap *heap, enum dtype dtype, struct shape shape)
{
    struct buffer *buffer = heap_buffer(heap, (size_t)shape_count(&shape), (size_t)dtype_size(dtype));
    struct tensor tensor = tensor_borrow(dtype, shape, buffer->data);
    tensor.buffer = buffer;
    return tensor;
}

struct tensor tensor_splat(struct heap *heap, enum dtype dtype, struct shape shape, struct number value)
{
    struct tensor scalar = tensor_create(heap, dtype, (struct shape){ 0 });
    number_store(dtype, scalar.data, value);
    return tensor_broadcast(scalar, shape);
}

bool tensor_is_contiguous(const struct tensor *tensor)
{
    int64_t stride = 1;
    for (int axis = tensor->shape.rank - 1; axis >= 0; axis--) {
        if (tensor->shape.dims[axis] != 1 && tensor->strides[axis] != stride)
            return tensor_count(tensor) == 0;
        stride *= tensor->shape.dims[axis];
    }
    return true;
}

bool tensor_is_splat(const struct tensor *tensor)
{
    for (int axis = 0; axis < tensor->shape.rank; axis++)
        if (tensor->shape.dims[axis] != 1 && (tensor->strides[axis] != 0 || tensor->shape.dims[axis] == 0))
            return false;
    return true;
}

char *tensor_element(const struct tensor *tensor, const int64_t *index)
{
    int64_t offset = 0;
    for (int axis = 0; axis < tensor->shape.rank; axis++)
        offset += index[axis] * tensor->strides[axis];
    return tensor->data + offset * dtype_size(tensor->dtype);
}

struct number tensor_number(const struct tensor *tensor, int64_t position)
{
    int64_t offset = 0;
    for (int axis = tensor->shape.rank - 1; axis >= 0; axis--) {
        offset += position % tensor->shape.dims[axis] * tensor->strides[axis];
        position /= tensor->shape.dims[axis];
    }
    return number_load(tensor->dtype, tensor->data + offset * dtype_size(tensor->dtype));
}

struct tensor tensor_permute(struct tensor tensor, const int64_t *order)
{
    struct tensor permuted = tensor;
    permuted.shape = shape_permute(&tensor.shape, order);
    for (int axis = 0; axis < tensor.shape.rank; axis++)
        permuted.strides[axis] = tensor.strides[order[axis]];
    return permuted;
}

struct tensor tensor_transpose(struct tensor tensor, int first, int second)
{
    int64_t order[MAX_RANK];
    for (int axis = 0; axis < MAX_RANK; axis++)
        order[axis] = axis == first ? second : axis == second ? first : axis;
    return tensor_permute(tensor, order);
}

struct tensor tensor_move_axis(struct tensor tensor, int from, int to)
{
    struct tensor moved = tensor_insert_axis(tensor_select(tensor, from, 0), to, tensor.shape.dims[from]);
    moved.strides[to] = tensor.strides[from];
    return moved;
}

struct tensor tensor_slice(struct tensor tensor, int axis, int64_t begin, int64_t count, int64_t step)
{
    tensor.shape.dims[axis] = count;
    if (tensor_count(&tensor))
        tensor.data += begin * tensor.strides[axis] * dtype_size(tensor.dtype);
    if (count > 1)
        tensor.strides[axis] *= step;
    return tensor;
}

struct tensor tensor_select(struct tensor tensor, int axis, int64_t position)
{
    tensor = tensor_slice(tensor, axis, position, 1, 1);
    shape_remove(&tensor.shape, axis);
    for (int i = axis; i < tensor.shape.rank; i++)
        tensor.strides[i] = tensor.strides[i + 1];
    return tensor;
}

struct tensor tensor_insert_axis(struct tensor tensor, int axis, int64_t count)
{
    shape_insert(&tensor.shape, axis, count);
    for (int i = tensor.shape.rank - 1; i > axis; i--)
        tensor.strides[i] = tensor.strides[i - 1];
    tensor.strides[axis] = 0;
    return tensor;
}

struct tensor tensor_split_axis(struct tensor tensor, int axis, int64_t outer, int64_t inner)
{
    tensor = tensor_insert_axis(tensor, axis, outer);
    tensor.shape.dims[axis + 1] = inner;
    tensor.strides[axis] = inner * tensor.strides[axis + 1];
    return tensor;
}

struct tensor tensor_broadcast(struct tensor tensor, struct shape shape)
{
    struct tensor wide = tensor;
    wide.shape = shape;
    for (int axis = 0; axis < shape.rank; axis++) {
        int source = axis - (shape.rank - tensor.shape.rank);
        wide.strides[axis] = source < 0 || tensor.shape.dims[source] == 1 ? 0 : tensor.strides[source];
    }
    return wide;
}

/* From the innermost axis out, each new dim is cut from a run of old axes that step evenly through memory. */
bool tensor_view_as(struct tensor *tensor, struct shape shape)
{
    assert(shape_count(&shape) == tensor_count(tensor));
    struct tensor view = tensor_borrow(tensor->dtype, shape, tensor->data);
    view.buffer = tensor->buffer;
    int64_t run = 1, stride = 0;
    int old = tensor_count(tensor) ? tensor->shape.rank : -1;
    for (int axis = shape.rank - 1; axis >= 0 && old >= 0; axis--) {
        while (run % shape.dims[axis] != 0) {
            int64_t size = tensor->shape.dims[--old];
            if (run == 1)
                stride = tensor->strides[old];
            else if (size != 1 && tensor->strides[old] != run * stride)
                return false;
            run *= size;
        }
        if (shape.dims[axis] != 1)
            view.strides[axis] = stride;
        stride *= shape.dims[axis];
        run /= shape.dims[axis];
    }
    *tensor = view;
    return true;
}
