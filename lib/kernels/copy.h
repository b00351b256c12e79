/* Moving and converting elements. Whatever returns a tensor returns its argument when there is nothing to do. */
#pragma once

#include "tensor/tensor.h"

/* Writes `source`, broadcast to the target's shape and converted as by number_store. The two do not overlap. */
void tensor_assign(struct tensor target, struct tensor source);

/* Always a new row-major tensor. */
struct tensor tensor_copy(struct heap *heap, struct tensor tensor);

struct tensor tensor_contiguous(struct heap *heap, struct tensor tensor);

/* Row-major in the given dtype, ready for plain pointer loops. */
struct tensor tensor_contiguous_as(struct heap *heap, struct tensor tensor, enum dtype dtype);

/* The result may have any strides. */
struct tensor tensor_convert(struct heap *heap, struct tensor tensor, enum dtype dtype);

struct tensor tensor_reshape(struct heap *heap, struct tensor tensor, struct shape shape);

/* For an op that updates an operand: the tensor itself if no other owner could see the change, else a copy. */
struct tensor tensor_writable(struct heap *heap, struct tensor tensor);
