/* Counter-based random numbers: the nth draw is a function of the seed and n, so threads and machines agree. */
#pragma once

#include "support/map.h"

static inline uint64_t random_bits(uint64_t seed, uint64_t n)
{
    return hash_mix(hash_mix(seed) + (n + 1) * 0x9E3779B97F4A7C15);
}

/* Uniform in [0, 1). */
static inline float random_unit(uint64_t seed, uint64_t n)
{
    return (float)(random_bits(seed, n) >> 40) * 0x1p-24f;
}
