/* The softmax in the middle of attention. */
#pragma once

#include "kernels/isa.h"
#include "tensor/dtype.h"

/* Rows of scores and weights have room for a multiple of this. It is also the number of partial sums. */
enum { ATTENTION_ROW_UNIT = 16 };

struct attention_row {
    float *scores;     /* overwritten */
    const float *mask; /* or NULL */
    char *weights;
    enum dtype dtype; /* of the weights: bf16 or f32 */
    int64_t count;
    int64_t begin, end; /* the keys that the query sees */
    float scale, sink;
};

struct attention_kernels {
    void (*weigh)(const struct attention_row *row);
};

ISA_DECLARE(attention_kernels);
