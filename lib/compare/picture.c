#include "compare/picture.h"

#include <math.h>

/* The least s for which `size` elements make at most `cells` cells of 2^s. */
static int cell_shift(int64_t size, int64_t cells)
{
    int shift = 0;
    while (cells << shift < size)
        shift++;
    return shift;
}

void picture_draw(struct picture *picture, const struct pair *pair, const struct figures *figures)
{
    memset(picture, 0, sizeof *picture);
    picture->width = shape_dim(&pair->golden.shape, -1);
    picture->height = figures->count / picture->width;
    int row_shift = cell_shift(picture->height, PICTURE_ROWS),
        column_shift = cell_shift(picture->width, PICTURE_COLUMNS);
    picture->cell_height = INT64_C(1) << row_shift;
    picture->cell_width = INT64_C(1) << column_shift;

    double reach = figures->max_absolute > 0 ? figures->max_absolute : 1;
    int64_t row = 0, column = 0;
    struct strip strip;
    for (int64_t start = 0; start < figures->count; start += STRIP_SIZE) {
        pair_read(pair, start, figures->count, &strip);
        for (int i = 0; i < strip.count; i++) {
            double difference = strip.difference[i], *cell = &picture->cells[row >> row_shift][column >> column_shift];
            *cell = fabs(difference) > *cell ? fabs(difference) : *cell;
            if (isfinite(difference))
                picture->bins[smaller(PICTURE_BINS - 1, (int64_t)((difference / reach + 1) * (PICTURE_BINS / 2.0)))]++;
            if (++column == picture->width)
                row++, column = 0;
        }
    }
}
