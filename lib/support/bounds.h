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
    LIMIT_KEYS = 1000,    /* in one dictionary of attributes */
    LIMIT_EXPANSION = 32, /* of MLIR text by its aliases and constants, as a factor; small texts get 8 MiB more */
    LIMIT_MEMBERS = 1000 * 1000,  /* of the archives and folders in one input, and of the tensors in one file */
    LIMIT_WRAPPING = 8,           /* archives and compression inside each other */
    LIMIT_NAME = 4096,            /* bytes in a tensor's name that is joined from nested keys */
    LIMIT_REGION_DEPTH = 32,      /* of StableHLO's regions within each other */
    LIMIT_UNROLLED = 1000 * 1000, /* ops and values that a program's loops, or the bodies of its ops, expand to */
    LIMIT_SCATTER_TURNS = 4096,   /* windows that may overlap, in a scatter with a body of its own */
};

/* Per tensor. Small enough that byte counts, even with a tile for each element, fit in 63 bits. */
#define LIMIT_ELEMENTS (INT64_C(1) << 44)

/* Bytes that one input may decompress to: in all, and in one piece whose size no header declares. */
#define LIMIT_UNPACKED (INT64_C(64) << 30)
#define LIMIT_UNPACKED_PIECE (INT64_C(1) << 30)
