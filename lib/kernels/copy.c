#include "kernels/copy.h"

void tensor_assign(struct tensor target, struct tensor source)
{
    if (!tensor_count(&target))
        return;
    source = tensor_broadcast(source, target.shape);
    int64_t index[MAX_RANK] = { 0 };
    do {
        char *to = tensor_element(&target, index);
        const char *from = tensor_element(&source, index);
        if (target.dtype == source.dtype)
            memcpy(to, from, (size_t)dtype_size(target.dtype));
        else
            number_store(target.dtype, to, number_load(source.dtype, from));
    } while (shape_next(&target.shape, index));
}

static struct tensor copy_as(struct heap *heap, struct tensor tensor, enum dtype dtype)
{
    struct tensor copy = tensor_create(heap, dtype, tensor.shape);
    tensor_assign(copy, tensor);
    return copy;
}

struct tensor tensor_copy(struct heap *heap, struct tensor tensor)
{
    return copy_as(heap, tensor, tensor.dtype);
}

struct tensor tensor_contiguous(struct heap *heap, struct tensor tensor)
{
    return tensor_contiguous_as(heap, tensor, tensor.dtype);
}

struct tensor tensor_contiguous_as(struct heap *heap, struct tensor tensor, enum dtype dtype)
{
    return tensor.dtype == dtype_on_host(dtype) && tensor_is_contiguous(&tensor) ? tensor
                                                                                 : copy_as(heap, tensor, dtype);
}

struct tensor tensor_convert(struct heap *heap, struct tensor tensor, enum dtype dtype)
{
    return tensor.dtype == dtype_on_host(dtype) ? tensor : copy_as(heap, tensor, dtype);
}

struct tensor tensor_reshape(struct heap *heap, struct tensor tensor, struct shape shape)
{
    if (!tensor_view_as(&tensor, shape)) {
        tensor = tensor_copy(heap, tensor);
        tensor_view_as(&tensor, shape);
    }
    return tensor;
}

struct tensor tensor_writable(struct heap *heap, struct tensor tensor)
{
    const struct buffer *buffer = tensor.buffer;
    bool is_private = buffer && !buffer->is_mapping && buffer->owners <= 1;
    return is_private && tensor_is_contiguous(&tensor) ? tensor : tensor_copy(heap, tensor);
}
