/* Where and how a tensor is stored: what a TTNN layout attribute says, less what follows from the shape. */
#pragma once

#include "support/text.h"

enum { TILE_SIZE = 32 };

enum layout { LAYOUT_ROW_MAJOR, LAYOUT_TILE };
enum memory { MEMORY_HOST, MEMORY_DRAM, MEMORY_L1, MEMORY_L1_SMALL, MEMORY_TRACE, MEMORY_COUNT };
enum sharding { SHARDING_NONE, SHARDING_HEIGHT, SHARDING_WIDTH, SHARDING_BLOCK, SHARDING_ND, SHARDING_COUNT };

/* A rectangle of cores, both corners included. x is the column. */
struct core_range {
    int32_t x0, y0, x1, y1;
};

struct placement {
    enum layout layout;
    enum memory memory;
    enum sharding sharding;
    /* The rest is zero unless the tensor is sharded. */
    bool column_major;
    int64_t shard_height, shard_width; /* in elements, also when tiled */
    int64_t grid_rows, grid_columns;
    size_t range_count; /* 0 in text that names no cores */
    const struct core_range *ranges;
};

#define DRAM_TILES ((struct placement){ .layout = LAYOUT_TILE, .memory = MEMORY_DRAM })

/* Upstream's words: "row_major", "system_memory", "height_sharded". No sharding is "interleaved". */
const char *layout_name(enum layout layout);
const char *memory_name(enum memory memory);
const char *sharding_name(enum sharding sharding);

/* Whether the shard is within the limit of a tensor. It is counted in whole tiles, so that no change of layout takes it
 * past. */
bool shard_is_within_limit(const struct placement *placement);

/* Whether two placements agree in all but the layout: what TTNN calls the memory config. */
bool placement_same_memory(const struct placement *a, const struct placement *b);

/* Whether it is cut into shards of a known height and width. */
static inline bool has_shard_shape(const struct placement *placement)
{
    return placement->sharding != SHARDING_NONE && placement->sharding != SHARDING_ND && placement->shard_height > 0 &&
           placement->shard_width > 0;
}

/* How many cores a sharded placement names, and how many shards those can hold down and across the tensor. */
int64_t shard_cores(const struct placement *placement);
void shard_grid(const struct placement *placement, int64_t *down, int64_t *across);

bool shards_fill_rectangle(const struct placement *placement);

/* Text that names no cores is taken at its count of them. */
bool placement_same_cores(const struct placement *a, const struct placement *b);

/* "tile, l1, height_sharded". */
struct phrase placement_phrase(const struct placement *placement);
