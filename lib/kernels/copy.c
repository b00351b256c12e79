#include "kernels/copy.h"

#include "kernels/batch.h"
#include "kernels/formula.h"
#include "support/threads.h"

enum { COPY_PATCH = 16384 };

static void copy_patches(void *context, int64_t begin, int64_t end, int worker)
{
    const struct walk *walk = context;
    EACH_PATCH (place, walk, begin, end)
        patch_copy(walk_patch(walk, &place, 0), walk_patch(walk, &place, 1));
}

void tensor_assign(struct tensor target, struct tensor source)
{
    if (target.dtype != source.dtype) {
        struct formula formula = { .shape = target.shape };
        formula_unary(&formula, STEP_CONVERT, target.dtype, formula_input(&formula, source));
        formula_assign(target, &formula);
    } else if (tensor_count(&target)) {
        struct tensor tensors[] = { target, tensor_broadcast(source, target.shape) };
        struct walk walk = walk_elements(tensors, COUNT_OF(tensors), COPY_PATCH);
        parallel_ranges(walk.count, walk_grain(&walk), copy_patches, &walk);
    }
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
    if (tensor.dtype == dtype_on_host(dtype))
        return tensor;
    struct formula formula = { .shape = tensor.shape };
    formula_unary(&formula, STEP_CONVERT, dtype, formula_input(&formula, tensor));
    return formula_evaluate(heap, &formula);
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
    return buffer_is_writable(tensor.buffer) && tensor_is_contiguous(&tensor) ? tensor : tensor_copy(heap, tensor);
}
