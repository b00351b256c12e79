/* Batches of matrix products, straight from strided views.
 *
 * Every sum has one order, whatever the strides, the instruction set or the thread count: it starts at 0 and takes its
 * terms by rising depth, each with one fused multiply-add in f32. If both operands are bf16, the two terms of each pair
 * change places and denormals count as zero, as in the instruction vdpbf16ps. The bias comes last. */
#pragma once

#include "tensor/tensor.h"

/* How to multiply. All zero is the reference; anything else models the device's matrix unit. */
struct arithmetic {
    int phases;          /* 1 to 4, each of which takes in more of the operands' bits */
    bool sums_in_bf16;   /* the running sum is rounded every 16 terms */
    int64_t block_depth; /* of sums in bf16: a new one starts after this many terms, a multiple of 32; 0 for never */
};

static inline enum rounding arithmetic_rounding(struct arithmetic arithmetic)
{
    return arithmetic.phases ? ROUND_PACKER : ROUND_NEAREST_EVEN;
}

/* Whether one pass over the operands, each only masked, gives the sums. */
static inline bool arithmetic_is_one_pass(struct arithmetic arithmetic)
{
    return arithmetic.phases != 3 && !arithmetic.sums_in_bf16;
}

/* Batch, rows and depth may each take any number of axes. */
struct product {
    struct tensor left;        /* batch, rows, depth */
    struct tensor right;       /* batch, one axis of depth, one of columns */
    struct tensor result;      /* batch, rows, adjacent columns; to be written, in a dtype from product_dtype */
    const struct tensor *bias; /* broadcasts to the result; or NULL */
    bool has_relu;
    struct arithmetic arithmetic;

    /* If not 0, the right operand is first rounded as the host packs a block float with so many bits of magnitude. Both
     * operands must be bf16, and blocks run along the one axis of the matrix that has adjacent elements. */
    int right_bits;

    /* If this is a float, the right operand counts as converted to it. Both are then among f16, bf16 and f32. */
    enum dtype right_dtype;

    /* If not 0, the right operand is a raw weight of a convolution: its depth is adjacent and goes by channel and then
     * by so many taps, while the sums go tap by tap. It must be one matrix of f32, and take one pass. */
    int64_t right_taps;
};

/* The dtype in which a product is delivered: i64, which is exact, bf16, f32 or f64. */
enum dtype product_dtype(enum dtype left, enum dtype right, enum dtype wanted);

/* The dtype in which the operands are multiplied, given the result's. */
enum dtype product_operand_dtype(enum dtype left, enum dtype right, enum dtype result);

void product_compute(struct heap *heap, const struct product *product);
