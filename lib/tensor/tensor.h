/* A tensor is a strided view of memory, passed by value. Nothing here copies or computes; see kernels/copy.h.
 * Data is written once, by the kernel that makes it. */
#pragma once

#include "tensor/heap.h"
#include "tensor/number.h"
#include "tensor/shape.h"

struct tensor {
    enum dtype dtype;
    struct shape shape;
    int64_t strides[MAX_RANK]; /* in elements; 0 repeats, and negative runs backwards */
    char *data;                /* of the element at index 0, aligned to the element size; never NULL */
    struct buffer *buffer;     /* NULL for borrowed memory that outlives the tensor, such as a constant's */
};

/* Row-major and not yet written. */
struct tensor tensor_create(struct heap *heap, enum dtype dtype, struct shape shape);

/* Row-major over memory that someone else owns. */
struct tensor tensor_borrow(enum dtype dtype, struct shape shape, const void *data);

/* One stored element, repeated. */
struct tensor tensor_splat(struct heap *heap, enum dtype dtype, struct shape shape, struct number value);

static inline int64_t tensor_count(const struct tensor *tensor)
{
    return shape_count(&tensor->shape);
}

static inline size_t tensor_bytes(const struct tensor *tensor)
{
    return (size_t)(tensor_count(tensor) * dtype_size(tensor->dtype));
}

bool tensor_is_contiguous(const struct tensor *tensor);
bool tensor_is_splat(const struct tensor *tensor);

char *tensor_element(const struct tensor *tensor, const int64_t *index);

/* The element at a position in row-major order. Slow: for small tensors and messages. */
struct number tensor_number(const struct tensor *tensor, int64_t position);

/* Axis i of the result is axis order[i] of the tensor. */
struct tensor tensor_permute(struct tensor tensor, const int64_t *order);
struct tensor tensor_transpose(struct tensor tensor, int first, int second);
struct tensor tensor_move_axis(struct tensor tensor, int from, int to);

/* `count` elements along `axis`, from `begin` and `step` apart. */
struct tensor tensor_slice(struct tensor tensor, int axis, int64_t begin, int64_t count, int64_t step);

/* One position along `axis`, which disappears. */
struct tensor tensor_select(struct tensor tensor, int axis, int64_t position);

/* A new axis along which the tensor repeats `count` times. */
struct tensor tensor_insert_axis(struct tensor tensor, int axis, int64_t count);

/* Makes two axes of one; the outer has `outer` positions and the inner `inner`. */
struct tensor tensor_split_axis(struct tensor tensor, int axis, int64_t outer, int64_t inner);

/* By NumPy's rule. */
struct tensor tensor_broadcast(struct tensor tensor, struct shape shape);

/* Reshapes in place if strides can express it; tensor_reshape copies where they cannot. */
bool tensor_view_as(struct tensor *tensor, struct shape shape);
