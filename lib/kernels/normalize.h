/* Softmax and normalization. They compute in f32, or in f64 where the input or the result is. */
#pragma once

#include "kernels/formula.h"
#include "kernels/reduce.h"

struct tensor tensor_softmax(struct heap *heap, struct tensor tensor, int axis, bool subtracts_maximum,
                             struct precision precision);

/* (x - mean) / sqrt(variance + epsilon) * weight + bias, where each tensor broadcasts to x or is left out. */
struct norm {
    bool centers; /* if not, the mean is taken to be 0 */
    double epsilon;
    const struct tensor *weight, *bias;
};

struct moments {
    struct tensor mean, variance; /* the mean only of a norm that centers */
};

/* The variance is the biased one. */
struct moments tensor_moments(struct heap *heap, struct tensor tensor, axis_set axes, bool centers);

struct formula normalization_formula(struct tensor tensor, struct moments moments, struct norm norm,
                                     struct precision precision);

/* Each line along the last axis by its own moments. The weight and the bias are as long as a line, in any shape. */
struct tensor tensor_normalize_lines(struct heap *heap, struct tensor tensor, struct norm norm,
                                     struct precision precision);
