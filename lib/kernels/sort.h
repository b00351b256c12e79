/* Sorting, and picking the best few. */
#pragma once

#include "tensor/tensor.h"

/* The positions of the first `count` elements of each run along the last axis, once sorted: row-major, in i64. Equal
 * elements keep their order, the two zeros are equal, and NaN is above all else. */
struct tensor tensor_rank(struct heap *heap, struct tensor tensor, int64_t count, bool is_descending);
