/* The table by which the library reshapes tiles. It has a page for each output tile, which lists its segments: runs of
 * elements that are contiguous in both an input tile and that tile. */
#pragma once

#include "device/library/tensors.h"

enum { SEGMENT_BYTES = 16 };

/* The entries that the fullest page needs: the input tiles that it reads, times the most segments from any one. It is
 * exact for few output tiles. Of many, it looks at the first of a column, and at those where the input's
 * rows, bands of tiles and matrices end. */
int64_t reshape_table_entries(const struct shape *from, const struct shape *to);

/* The same, with the most input tiles that any of those pages reads. */
struct table_page {
    int64_t entries, tiles;
};

struct table_page reshape_table_page(const struct shape *from, const struct shape *to);
