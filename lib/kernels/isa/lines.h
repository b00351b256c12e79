/* Vector kernels over lines of floats. A sum has the same order of terms at every vector width. */
#pragma once

#include "kernels/block_float.h"
#include "kernels/isa.h"

/* A sum runs in f32 through each part of this length, and adds the parts in f64. */
enum { SUM_PART = 512 };

enum { BLOCK_FLOAT_LENGTH = 16 };

struct block_format {
    int bits;                /* of an element's magnitude */
    bool has_short_exponent; /* 5 bits, not 8 */
    enum packer packer;
};

/* A gap after a line may be overwritten. Short lines are faster with one that fills their last vector. */
struct lines {
    float *data;
    int64_t count, length, pitch;
};

static inline struct lines single_line(float *data, int64_t length)
{
    return (struct lines){ data, 1, length, length };
}

struct line_kernels {
    double (*sum)(const float *line, int64_t length);

    /* As by vector_max or vector_min. The line is not empty. */
    float (*extreme)(const float *line, int64_t length, bool is_minimum);

    /* These two work in place. A weight or a bias may be NULL. */
    void (*softmax)(struct lines lines, bool subtracts_maximum);
    void (*normalize)(struct lines lines, bool centers, float epsilon, const float *weight, const float *bias);

    /* Each of the first `count` columns of a batch with BLOCK_FLOAT_LENGTH rows is one block. */
    void (*round_blocks)(float *batch, int64_t pitch, int64_t count, struct block_format format);
};

ISA_DECLARE(line_kernels);
