/* The table by which the library reshapes tiles. It has a page for each output tile, which lists its segments: runs of
 * elements that are contiguous in both an input tile and that tile. */
#pragma once

#include "device/library/tensors.h"

enum { SEGMENT_BYTES = 16 };

struct table_page {
    int64_t entries; /* the input tiles that it reads, times the most segments from any one */
    int64_t tiles;
};

/* The most that any page needs. It is exact for few output tiles. Of many, it looks at the first of a column, and at
 * those where the input's rows, bands of tiles and matrices end. */
struct table_page reshape_table_page(const struct shape *from, const struct shape *to);
