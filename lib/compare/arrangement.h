/* Finds the order in which another program holds a tensor's elements: NHWC and flattened, say, for NCHW. */
#pragma once

#include "tensor/tensor.h"

/* Golden is reshaped to `shape`, permuted by `order`, and reshaped as actual is. Rank 0 keeps the order. */
struct arrangement {
    struct shape shape;
    int64_t order[MAX_RANK];
};

enum { SAMPLE_SIZE = 128 };

/* Some elements of a tensor, the same ones on every run. */
struct sample {
    struct shape shape;
    int count;
    int64_t positions[SAMPLE_SIZE];
    double values[SAMPLE_SIZE];
};

void sample_take(struct sample *sample, const struct tensor *tensor);

/* Golden has as many elements as the sample's tensor. Returns the mean of |a - g| / (|a| + |g|) under the arrangement
 * that makes it least: near 0.01 after honest rounding, and 1 if none comes near. */
double arrangement_find(const struct tensor *golden, const struct sample *sample, struct arrangement *best);

struct tensor arrangement_apply(const struct arrangement *arrangement, struct tensor golden, struct shape shape,
                                struct heap *heap);
