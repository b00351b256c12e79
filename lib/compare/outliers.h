/* The elements whose error passes a bound: how many, the worst, and where they lie. */
#pragma once

#include "compare/pair.h"

enum { WORST_COUNT = 5 };

/* An element is within it if |actual - golden| <= absolute + relative * |golden|. */
struct error_bound {
    double absolute, relative;
};

/* Both ends are included. */
struct extent {
    int64_t first, last;
};

struct outlier {
    int64_t position; /* in row-major order */
    double error;     /* its magnitude */
    struct number golden, actual;
};

struct outliers {
    int64_t count;
    int worst_count;
    struct outlier worst[WORST_COUNT]; /* the largest error first; of equals, the earliest */
    /* The box around them, with the tensor seen as a stack of matrices. */
    struct extent matrices, rows, columns;
    int64_t in_whole_tiles; /* how many are in neither a partial last row nor a partial last column of tiles */
};

struct outliers outliers_find(const struct pair *pair, struct error_bound bound, struct heap *heap);

/* Where a partial tile follows the whole ones along a dim of this size; the size itself if none does. */
int64_t partial_tile_start(int64_t size);
