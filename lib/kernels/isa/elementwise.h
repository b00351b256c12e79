/* Vector kernels that move floats, and compute on them one by one. */
#pragma once

#include "kernels/batch.h"
#include "kernels/isa.h"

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
};

ISA_DECLARE(elementwise_kernels);
