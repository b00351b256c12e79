/* Vector kernels that move floats, and compute on them one by one. */
#pragma once

#include "kernels/isa.h"
#include "kernels/routine.h"

enum { LARGEST_BLOCK = 128 };

struct elementwise_kernels {
    /* Between elements of 1, 2 or 4 bytes. Where the sizes differ they are taken for u8, bf16 and f32, and each value
     * is one that both hold; where they are equal the bits are kept. */
    void (*move)(struct patch to, struct patch from);

    void (*step)(enum step step, float *to, const void *const arguments[3], int64_t count);

    /* Rounds to bf16 unless `rounding` is NULL, and makes NaNs canonical. */
    void (*finish)(float *to, const float *from, const enum rounding *rounding, int64_t count);

    /* In place, from the upper half of each element, which is where `move` leaves 2 bytes. */
    void (*decode_f16)(float *batch, int64_t count);

    /* Rounds to bf16. Unlike those three, this touches nothing past `count`. */
    void (*narrow)(uint16_t *to, const float *from, enum rounding rounding, int64_t count);

    /* Elements in the accumulator: a power of two. */
    int64_t block;

    /* Carries the orders out on `count` elements, which are whole blocks or else part of one. The first `stream_count`
     * slots move on by so many bytes from each block to the next. */
    void (*run)(const struct order *orders, void **slots, const int *advances, int stream_count, int64_t count);

    /* As many words as a block has elements. */
    void (*fill_block)(void *to, uint32_t word);
};

ISA_DECLARE(elementwise_kernels);
