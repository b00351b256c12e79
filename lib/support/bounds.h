/* Every stated limit on input, each far above what real programs bring. ttpipe(7) lists them. */
#pragma once

#include <stdint.h>

enum {
    LIMIT_RANK = 16,
    LIMIT_NESTING = 200,
    LIMIT_OPS = 10 * 1000 * 1000,
    LIMIT_CALL_DEPTH = 100,
    LIMIT_CHIPS = 1024,
    LIMIT_THREADS = 256,
    LIMIT_ERRORS = 20,
};

/* Per tensor. Small enough that byte counts, even with a tile for each element, fit in 63 bits. */
#define LIMIT_ELEMENTS (INT64_C(1) << 44)
