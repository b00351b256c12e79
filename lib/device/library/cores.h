/* The cores that a sharded tensor lies on. */
#pragma once

#include "device/configs.h"
#include "device/library/tensors.h"

/* The smallest rectangle around them. Text that names no cores means the chip's first, or for blocks its corner. */
struct core_range cores_around(const struct placement *placement, const struct chip *chip);

static inline struct grid_size range_size(struct core_range range)
{
    return (struct grid_size){ (int64_t)range.x1 - range.x0 + 1, (int64_t)range.y1 - range.y0 + 1 };
}

static inline struct grid_size chip_grid(const struct chip *chip)
{
    return (struct grid_size){ chip->grid_columns, chip->grid_rows };
}

static inline int64_t grid_cores(struct grid_size grid)
{
    return grid.columns * grid.rows;
}

/* Moves the shards to the first `count` cores of a grid of this many columns, row by row. */
void place_in_rows(struct arena *arena, struct placement *placement, int64_t count, int64_t columns);

/* Throws unless the input is interleaved, or each of its shards is full and holds whole rows. */
bool check_shards_are_whole_rows(struct plan *plan, const struct device_tensor *input);
