/* Reductions and scans. Terms are taken in row-major order of the reduced axes, wherever they lie in memory. */
#pragma once

#include "tensor/tensor.h"

/* Bit i stands for axis i. */
typedef unsigned axis_set;

static inline axis_set axes_between(int begin, int end)
{
    return (1u << end) - (1u << begin);
}

/* What a kernel is to give. */
struct precision {
    enum dtype dtype;
    enum rounding rounding;
};

enum reduction {
    REDUCE_SUM,
    REDUCE_MEAN, /* of integers, toward zero */
    REDUCE_PRODUCT,
    REDUCE_MAXIMUM,
    REDUCE_MINIMUM,
    REDUCE_ARGMAX, /* the first of the largest, and NaN is the largest of all */
    REDUCE_ALL,
    REDUCE_ANY,
};

/* The reduced axes stay, with size 1. */
struct tensor tensor_reduce(struct heap *heap, struct tensor tensor, axis_set axes, enum reduction reduction,
                            struct precision precision);

/* Running sums or products. */
struct tensor tensor_scan(struct heap *heap, struct tensor tensor, int axis, enum reduction reduction,
                          struct precision precision);
