/* The softmax in the middle of attention. */
#pragma once

#include "kernels/isa.h"
#include "tensor/dtype.h"

/* A row has room for this many more than its count. */
enum { ATTENTION_ROW_SLACK = 16 };

struct attention_row {
    float *scores;     /* which become the weights */
    const float *mask; /* or NULL */
    uint16_t *narrow;  /* gets the weights as bf16; or NULL */
    int64_t count;
    int64_t begin, end; /* the keys that the query sees */
    float scale, sink;
};

struct attention_kernels {
    void (*weigh)(const struct attention_row *row);
};

ISA_DECLARE(attention_kernels);
