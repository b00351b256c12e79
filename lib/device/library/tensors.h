/* The arithmetic on tensors, tiles and cores that every model of a library function needs. */
#pragma once

#include "device/plan.h"

enum { FACE_SIZE = TILE_SIZE / 2, TILE_ELEMENTS = TILE_SIZE * TILE_SIZE };

static inline int64_t chip_cores(const struct chip *chip)
{
    return chip->grid_rows * chip->grid_columns;
}

static inline int64_t tiles_in(int64_t length)
{
    return divide_up(length, TILE_SIZE);
}

static inline bool is_tiled(const struct device_tensor *tensor)
{
    return tensor->placement.layout == LAYOUT_TILE;
}

static inline bool is_sharded(const struct device_tensor *tensor)
{
    return tensor->placement.sharding != SHARDING_NONE;
}

static inline bool is_on_host(const struct device_tensor *tensor)
{
    return tensor->placement.memory == MEMORY_HOST;
}

/* The library's element_size(), which is 1 for a block float. */
static inline int64_t element_bytes(enum dtype dtype)
{
    return dtype_in(dtype, BLOCK_FLOATS) ? 1 : dtype_size(dtype);
}

/* In tiles it has at least two dims, and the last two are whole tiles. */
struct shape padded_shape(const struct device_tensor *tensor);

/* Of the tensor if it were tiled. The rows are those of all its matrices together. */
int64_t tile_rows(const struct device_tensor *tensor);
int64_t tile_columns(const struct device_tensor *tensor);
int64_t tile_count(const struct device_tensor *tensor);

/* Of one shard; 0 if there are none. */
int64_t shard_tiles(const struct device_tensor *tensor);

/* A tile, or a row of the tensor or of its shard, before alignment. */
int64_t page_bytes(const struct device_tensor *tensor);

/* Of the addresses and pages of a buffer there. */
int64_t memory_alignment(const struct chip *chip, enum memory memory);

/* The same description with one thing changed. These allocate nothing, and keep the buffer. */
struct device_tensor with_shape(struct device_tensor tensor, struct shape shape);
struct device_tensor with_dtype(struct device_tensor tensor, enum dtype dtype);
struct device_tensor with_layout(struct device_tensor tensor, enum layout layout);
struct device_tensor with_memory(struct device_tensor tensor, const struct placement *memory); /* keeps the layout */

/* Memory configs, for the arguments that are called `memory`. Their layout is never read. */
extern const struct placement IN_DRAM[1], IN_L1[1];

/* The library's split_work_to_cores: how many cores get a unit, and the most units that one gets. */
struct work_split {
    int64_t cores, most;
};

struct work_split split_work(int64_t units, int64_t cores);

/* Shards in L1, of this many elements, on the chip's first cores row by row, or on a rectangle from its corner. */
struct placement shards_on_cores(struct plan *plan, enum layout layout, enum sharding sharding, int64_t cores,
                                 int64_t height, int64_t width);
struct placement shards_on_grid(struct plan *plan, enum layout layout, enum sharding sharding, int64_t rows,
                                int64_t columns, int64_t height, int64_t width);
