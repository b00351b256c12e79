/* The inner loops of a product, which keep a tile of TILE_ROWS rows and one panel of columns in registers.
 *
 * They work on 32-bit words, one for each step along the depth. A word is an f32, or where the set can multiply such,
 * a pair of bf16. The left operand is rows of words, read where they lie if possible; the right one is packed into
 * panels, in which each step has `panel_width` words. Sums are f32, also `panel_width` to a row. */
#pragma once

#include "kernels/isa.h"
#include "kernels/product.h"

enum { TILE_ROWS = 6, UNPACKED_ROWS = 3, MAX_PANEL_WIDTH = 64, LINE_STEPS = 16, STEPPED_DEPTH = 32 };

enum words {
    WORDS_F32,
    WORDS_PAIRS,
    WORDS_WIDENED,  /* each pair of bf16 as two f32, the second first */
    WORDS_EXTENDED, /* the same in their own order, beside an operand of f32 */
};

static inline int64_t element_size(enum words words)
{
    return words == WORDS_F32 ? 4 : 2;
}

/* How many steps four bytes of an operand make. */
static inline int steps_per_word(enum words words)
{
    return words == WORDS_WIDENED || words == WORDS_EXTENDED ? 2 : 1;
}

/* The bits of an f32 that the device's matrix unit takes in its first phase, and in all phases together. */
#define LEFT_HIGH_BITS 0xFFFE0000u
#define LEFT_ALL_BITS 0xFFFFE000u
#define RIGHT_HIGH_BITS 0xFFF80000u
#define RIGHT_ALL_BITS 0xFFFFC000u
#define BF16_BITS 0xFFFF0000u

/* The bits of each operand that the first pass over the depth takes. With sums in f32 the phases need not be taken one
 * by one: together they multiply the operands' leading bits. Only three phases need a second pass. */
static inline uint32_t arithmetic_left_bits(struct arithmetic arithmetic)
{
    return !arithmetic.phases        ? UINT32_MAX
           : arithmetic.sums_in_bf16 ? BF16_BITS
           : arithmetic.phases < 4   ? LEFT_HIGH_BITS
                                     : LEFT_ALL_BITS;
}

static inline uint32_t arithmetic_right_bits(struct arithmetic arithmetic)
{
    return !arithmetic.phases        ? UINT32_MAX
           : arithmetic.sums_in_bf16 ? BF16_BITS
           : arithmetic.phases < 2   ? RIGHT_HIGH_BITS
                                     : RIGHT_ALL_BITS;
}

/* How elements become words: x becomes (x & kept) - (x & dropped). Only `convert` drops any. */
struct conversion {
    enum words words;
    uint32_t kept, dropped;
};

/* Lines to ask the cache for, a few at a time and all through a multiplication. */
struct lookahead {
    const char *base;
    const int64_t *next, *end; /* offsets from it */
    int64_t burst;
};

/* The words of a row that end before step `end`, and follow those of the run before, lie `offset` bytes further on than
 * they would in one piece. */
struct run {
    int64_t offset, end;
};

struct tile {
    const char *rows[TILE_ROWS]; /* all valid, even past row_count */
    int64_t row_count, columns, steps;
    const struct run *runs; /* the last ends at `steps`; only `multiply` takes more than one */
    const uint32_t *panel;
    float *sums;
    bool continues;          /* adds to the sums that are there */
    struct lookahead *ahead; /* a burst for each LINE_STEPS steps */
};

/* For sums in bf16, each operand comes as the high part that the first phase takes and the low part that is left. */
struct stepping {
    int phases;
    int64_t block_steps;         /* or 0 */
    int64_t left_low, right_low; /* how many words the low part lies after the high one */
};

/* Where a tile's rows end up. */
struct tile_output {
    char *results[TILE_ROWS];
    const float *biases[TILE_ROWS]; /* all NULL, or none */
    bool has_row_biases;            /* each is one number for its whole row */
    enum dtype dtype;
    enum rounding rounding;
    bool has_relu;
};

/* A part of the right operand. One stride is 1. */
struct packing {
    const char *source;
    int64_t depth, columns, depth_stride, column_stride;
    int64_t steps; /* of each panel; those past the depth are zero */
    struct conversion conversion;
};

/* A depthwise convolution's taps: where each lies from a row's start, in bytes, and a row of weights for each. */
struct taps {
    int64_t count;
    const int64_t *offsets;
    const float *weights;
    int64_t weight_stride;
    enum dtype dtype; /* of the input */
    uint32_t kept;
};

struct tile_kernels {
    int lanes, panel_width;
    int64_t piece_words; /* as many as suit the second-level cache of the processors that have the set */
    enum words bf16_words;
    void (*multiply)(struct tile *tile, enum words words);

    /* With no panel, for up to UNPACKED_ROWS rows and all of the depth, which is whole vectors. The columns are any
     * multiple of the panel's width, and each panel's sums follow those of the one before. */
    void (*multiply_unpacked)(const struct tile *tile, const struct packing *right);

    /* With sums in bf16. The rows are staged, and the steps make a multiple of STEPPED_DEPTH terms. */
    void (*multiply_stepped)(struct tile *tile, const struct stepping *stepping, enum words words);

    /* Each column has its own left operand: the same channel of the input, from `channel` on. */
    void (*multiply_channels)(const struct tile *tile, const struct taps *taps, int64_t channel);

    /* Adds the bias, and stores the sums from `column` on. */
    void (*finish)(const struct tile *tile, const struct tile_output *output, int64_t column);
};

struct packing_kernels {
    void (*pack)(uint32_t *panels, const struct packing *packing);

    /* One panel of f32, from a source whose depth is adjacent and goes by channel, then by tap. Steps go by tap. */
    void (*pack_taps)(uint32_t *panel, const struct packing *packing, int64_t taps);

    /* Turns `count` adjacent elements into `steps` words, with zeros at the end. May write 32 words more. */
    void (*convert)(uint32_t *words, int64_t steps, const char *source, int64_t count, struct conversion conversion);

    /* block_float_round by the host's packer, from bf16 and for a line that starts a block. May write 32 elements more.
     */
    void (*round_line)(uint16_t *rounded, const char *source, int64_t count, int bits);
};

ISA_DECLARE(tile_kernels);
ISA_DECLARE(packing_kernels);

/* Makes this thread read and write denormals as zero if `flushes`, and returns what denormals_restore needs. ARM also
 * flushes the rare sum that x86 rounds up to the least normal number. */
static inline uint64_t denormals_flush(bool flushes)
{
    uint64_t control;
#ifdef __x86_64__
    control = __builtin_ia32_stmxcsr();
    __builtin_ia32_ldmxcsr((unsigned)control | (flushes ? 0x8040 : 0));
#else
    __asm__ volatile("mrs %0, fpcr" : "=r"(control));
    __asm__ volatile("msr fpcr, %0" : : "r"(control | (uint64_t)flushes << 24));
#endif
    return control;
}

static inline void denormals_restore(uint64_t control)
{
#ifdef __x86_64__
    __builtin_ia32_ldmxcsr((unsigned)control);
#else
    __asm__ volatile("msr fpcr, %0" : : "r"(control));
#endif
}
