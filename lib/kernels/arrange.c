#include "kernels/arrange.h"

#include "kernels/copy.h"
#include "kernels/walk.h"

struct tensor tensor_concat(struct heap *heap, const struct tensor *parts, int count, int axis)
{
    struct shape shape = parts[0].shape;
    const struct tensor *largest = parts;
    for (int i = 1; i < count; i++) {
        shape.dims[axis] += parts[i].shape.dims[axis];
        if (parts[i].shape.dims[axis] > largest->shape.dims[axis])
            largest = &parts[i];
    }
    if (largest->shape.dims[axis] == shape.dims[axis])
        return tensor_convert(heap, *largest, parts[0].dtype);

    struct tensor whole = tensor_create_like(heap, parts[0].dtype, shape, largest);
    int64_t begin = 0;
    for (int i = 0; i < count; i++) {
        tensor_assign(tensor_slice(whole, axis, begin, parts[i].shape.dims[axis], 1), parts[i]);
        begin += parts[i].shape.dims[axis];
    }
    return whole;
}

struct tensor tensor_pad(struct heap *heap, struct tensor tensor, const int64_t *amounts, struct number fill)
{
    struct shape shape = tensor.shape;
    for (int axis = 0; axis < shape.rank; axis++) {
        int64_t before = amounts[2 * axis], after = amounts[2 * axis + 1];
        int64_t kept = shape.dims[axis] + smaller(before, 0) + smaller(after, 0);
        tensor = tensor_slice(tensor, axis, larger(-before, 0), larger(kept, 0), 1);
        shape.dims[axis] += before + after;
    }
    if (shape_equal(&shape, &tensor.shape))
        return tensor;
    if (!tensor_count(&tensor))
        return tensor_splat(heap, tensor.dtype, shape, fill);

    struct tensor filler = tensor_splat(heap, tensor.dtype, (struct shape){ 0 }, fill);
    struct tensor padded = tensor_create_like(heap, tensor.dtype, shape, &tensor), inside = padded;
    for (int axis = 0; axis < shape.rank; axis++) {
        int64_t begin = larger(amounts[2 * axis], 0), end = begin + tensor.shape.dims[axis];
        tensor_assign(tensor_slice(inside, axis, 0, begin, 1), filler);
        tensor_assign(tensor_slice(inside, axis, end, shape.dims[axis] - end, 1), filler);
        inside = tensor_slice(inside, axis, begin, end - begin, 1);
    }
    tensor_assign(inside, tensor);
    return padded;
}

struct tensor tensor_extend(struct heap *heap, struct tensor tensor, struct shape shape)
{
    int64_t amounts[2 * MAX_RANK] = { 0 };
    for (int axis = 0; axis < shape.rank; axis++)
        amounts[2 * axis + 1] = shape.dims[axis] - tensor.shape.dims[axis];
    return tensor_pad(heap, tensor, amounts, integer_number(0));
}

struct tensor tensor_corner(struct tensor tensor, const struct shape *shape)
{
    for (int axis = 0; axis < shape->rank; axis++)
        tensor.shape.dims[axis] = smaller(tensor.shape.dims[axis], shape->dims[axis]);
    return tensor;
}

struct tensor tensor_share(struct tensor tensor, int axis, int64_t part, int64_t count)
{
    int64_t size = tensor.shape.dims[axis] / count;
    return tensor_slice(tensor, axis, part * size, size, 1);
}
