/* Tensors made of other tensors' elements. A result's axes lie in memory in the same order as its source's, so an NCHW
 * view of channels-last memory stays one. */
#pragma once

#include "tensor/tensor.h"

/* In the dtype of the first part. */
struct tensor tensor_concat(struct heap *heap, const struct tensor *parts, int count, int axis);

/* `amounts` holds what to add before and after, for each axis. A negative amount crops. */
struct tensor tensor_pad(struct heap *heap, struct tensor tensor, const int64_t *amounts, struct number fill);

/* Adds zeros at the end of each axis, up to `shape`. */
struct tensor tensor_extend(struct heap *heap, struct tensor tensor, struct shape shape);

/* The view of one of `count` equal parts along `axis`. */
struct tensor tensor_share(struct tensor tensor, int axis, int64_t part, int64_t count);

/* The view of the elements whose indices are also within `shape`. */
struct tensor tensor_corner(struct tensor tensor, const struct shape *shape);
