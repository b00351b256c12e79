/* Sums in bf16, as the device's matrix unit makes them. Each phase multiplies one part of each operand, and takes
 * STEPPED_DEPTH terms into the running sum as two rounds of two sums of 8. */
#include "kernels/isa/words.h"

VECTOR_INLINE vector_i32 exponent_of(vector_f32 x)
{
    return (vector_i32)((vector_u32)x & INFINITY_BITS);
}

/* The device aligns the running sum and two sums of 8 terms to 11 bits below the largest, adds them, and rounds to bf16
 * with ties away. Adding or taking away a number 2^13 times as large does the aligning, short of overflow. */
VECTOR_INLINE vector_f32 add_aligned(vector_f32 running, vector_f32 first, vector_f32 second)
{
    vector_i32 exponent = vector_larger(vector_larger(exponent_of(running), exponent_of(first)), exponent_of(second));
    vector_u32 large = (vector_u32)exponent + (13u << 23 | 1u << 22);
    vector_f32 shifter = (vector_f32)(large & (vector_u32)(exponent < (240 << 23)));
    vector_f32 sum = ((running + shifter) + (first - shifter)) + (second + shifter - shifter);
    return (vector_f32)(((vector_u32)sum + 0x8000) & BF16_BITS);
}

VECTOR_INLINE void sum_eight(vector_f32 sums[TILE_ROWS][VECTORS], const struct tile *tile, int64_t at,
                             const vector_f32 *right, int steps, enum words words)
{
    UNROLLED
    for (int row = 0; row < TILE_ROWS; row++) {
        UNROLLED
        for (int i = 0; i < VECTORS; i++)
            sums[row][i] = (vector_f32){ 0 };
    }
#pragma GCC unroll 4
    for (int64_t step = 0; step < steps; step++)
        take_step(sums, tile->rows, at + 4 * step, right + step * VECTORS, TILE_ROWS, VECTORS, words);
}

VECTOR_INLINE void take_round(vector_f32 running[TILE_ROWS][VECTORS], const struct tile *tile, int64_t at,
                              const vector_f32 *right, int steps, enum words words)
{
    vector_f32 first[TILE_ROWS][VECTORS], second[TILE_ROWS][VECTORS];
    sum_eight(first, tile, at, right, steps, words);
    sum_eight(second, tile, at + 4 * (int64_t)steps, right + (int64_t)steps * VECTORS, steps, words);
    UNROLLED
    for (int row = 0; row < TILE_ROWS; row++) {
        UNROLLED
        for (int i = 0; i < VECTORS; i++)
            running[row][i] = add_aligned(running[row][i], first[row][i], second[row][i]);
    }
}

/* Adds a block's sums to the total, and starts the next block. */
static void end_block(vector_f32 *total, vector_f32 *running)
{
    for (int i = 0; i < TILE_ROWS * VECTORS; i++) {
        total[i] = vector_round_bf16(total[i] + running[i], ROUND_NEAREST_EVEN);
        running[i] = (vector_f32){ 0 };
    }
}

/* With blocks the tile's sums are their total, and a tile starts and ends with a block. */
VECTOR_INLINE void multiply_words(struct tile *tile, const struct stepping *stepping, enum words words)
{
    const int eight = words == WORDS_PAIRS ? 4 : 8; /* in steps */
    vector_f32 in_block[TILE_ROWS][VECTORS] = { { { 0 } } };
    vector_f32(*running)[VECTORS] = stepping->block_steps ? in_block : (vector_f32(*)[VECTORS])tile->sums;
    for (int64_t step = 0, end = stepping->block_steps; step < tile->steps;) {
        for (int round = 0; round < 2 * stepping->phases; round++) {
            int64_t phase = round / 2, begin = step + (int64_t)(round % 2) * 2 * eight;
            const uint32_t *panel = tile->panel + phase % 2 * stepping->right_low + begin * PANEL_WIDTH;
            look_ahead(tile->ahead);
            take_round(running, tile, (phase / 2 * stepping->left_low + begin) * 4, (const vector_f32 *)panel, eight,
                       words);
        }
        step += 4 * (int64_t)eight;
        if (stepping->block_steps && (step == end || step == tile->steps)) {
            end_block((vector_f32 *)tile->sums, *running);
            end += stepping->block_steps;
        }
    }
}

void ISA_NAME(multiply_stepped)(struct tile *tile, const struct stepping *stepping, enum words words)
{
    if (!tile->continues)
        memset(tile->sums, 0, sizeof(float[TILE_ROWS][PANEL_WIDTH]));
    if (BF16_WORDS == WORDS_PAIRS && words == WORDS_PAIRS)
        multiply_words(tile, stepping, WORDS_PAIRS);
    else
        multiply_words(tile, stepping, WORDS_WIDENED);
}
