/* Stretches one axis by a whole factor. */
#pragma once

#include "kernels/reduce.h"

/* Repeats each element. */
struct tensor tensor_upsample_nearest(struct heap *heap, struct tensor tensor, int axis, int64_t factor);

/* Interpolates between the centres of elements. */
struct tensor tensor_upsample_linear(struct heap *heap, struct tensor tensor, int axis, int64_t factor,
                                     struct precision precision);
