#include "tensor_files/elements.h"

#include "kernels/copy.h"

bool elements_fit(struct source *source, enum dtype dtype, const struct shape *shape, size_t size)
{
    if (!shape_is_valid(shape))
        return source_error(source, "has the impossible shape %s; the limits are rank %d and %" PRId64 " elements",
                            shape_phrase(shape).text, LIMIT_RANK, LIMIT_ELEMENTS);
    size_t needed = (size_t)(shape_count(shape) * dtype_size(dtype));
    return size == needed || source_error(source, "has %zu bytes of data, but %s of shape %s takes %zu", size,
                                          dtype_name(dtype), shape_phrase(shape).text, needed);
}

bool elements_are_bools(struct span stored)
{
    unsigned char bits = 0;
    for (size_t i = 0; i < stored.size; i++)
        bits |= (unsigned char)stored.data[i];
    return bits <= 1;
}

struct tensor elements_adopt(struct heap *heap, enum dtype dtype, struct shape shape, struct span stored,
                             bool is_big_endian)
{
    size_t width = (size_t)dtype_size(dtype);
    if (dtype == DTYPE_BOOL && !elements_are_bools(stored))
        return tensor_convert(heap, tensor_borrow(DTYPE_U8, shape, stored.data), DTYPE_BOOL);
    if (!is_big_endian && (uintptr_t)stored.data % width == 0) {
        struct tensor tensor = tensor_borrow(dtype, shape, stored.data);
        tensor.buffer = stored.buffer;
        return tensor;
    }
    struct tensor copy = tensor_create(heap, dtype, shape);
    for (size_t begin = 0, end; begin < stored.size; begin = end) {
        end = (size_t)smaller((int64_t)begin + RESIDENT_AT_ONCE, (int64_t)stored.size);
        struct shape piece = SHAPE((int64_t)(end - begin));
        if (is_big_endian)
            for (size_t i = begin; i < end; i++)
                copy.data[i] = stored.data[i ^ (width - 1)];
        else
            tensor_assign(tensor_borrow(DTYPE_U8, piece, copy.data + begin),
                          tensor_borrow(DTYPE_U8, piece, stored.data + begin));
        buffer_evict(stored.buffer, stored.data + begin, end - begin);
    }
    return copy;
}

bool elements_emit(struct tensor tensor, enum dtype dtype, void *room, piece_sink *sink, void *context)
{
    int64_t count = tensor_count(&tensor), most = PIECE_SIZE / dtype_size(dtype);
    if (count <= most) {
        bool is_ready = tensor.dtype == dtype && tensor_is_contiguous(&tensor);
        if (!is_ready)
            tensor_assign(tensor_borrow(dtype, tensor.shape, room), tensor);
        return !count || sink(context, is_ready ? tensor.data : room, (size_t)(count * dtype_size(dtype)));
    }
    int64_t rows = tensor.shape.dims[0], step = most / (count / rows);
    for (int64_t row = 0; row < rows; row += larger(step, 1)) {
        struct tensor part =
            step ? tensor_slice(tensor, 0, row, smaller(step, rows - row), 1) : tensor_select(tensor, 0, row);
        if (!elements_emit(part, dtype, room, sink, context))
            return false;
    }
    return true;
}
