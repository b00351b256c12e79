/* A heat map and a histogram of a pair's error, small enough to keep after the tensors are gone. */
#pragma once

#include "compare/figures.h"

enum { PICTURE_ROWS = 64, PICTURE_COLUMNS = 128, PICTURE_BINS = 41 };

struct picture {
    /* The tensor as one matrix, its leading dims folded into the rows. A cell's sides are powers of two, so that cells
     * and tiles line up. */
    int64_t height, width, cell_height, cell_width;
    double cells[PICTURE_ROWS][PICTURE_COLUMNS]; /* the largest magnitude of a difference in each */
    int64_t bins[PICTURE_BINS];                  /* finite differences, evenly from -max_absolute to max_absolute */
};

/* The pair is not empty. */
void picture_draw(struct picture *picture, const struct pair *pair, const struct figures *figures);
