/* What the library's convolutions, pools and bilinear upsampling share: a window that slides over a batch of images,
 * the cores among which the pixels are divided, and the halo, which gives each core the pixels under its windows. */
#pragma once

#include "device/library/primitives.h"

/* A transposed convolution has a stride of 1 over a spread input. */
struct window_axis {
    int64_t size, taps, stride, dilation;
    int64_t before, after; /* padding */
    int64_t spread;        /* how far apart the input's pixels lie */
    int64_t scale;         /* of bilinear upsampling, which has that many places for each pixel; else 0 */
};

enum { AXIS_DOWN, AXIS_ACROSS };

struct window {
    int64_t batch;
    struct window_axis axes[2];
};

static inline int64_t axis_reach(const struct window_axis *axis)
{
    return (axis->taps - 1) * axis->dilation + 1;
}

static inline int64_t axis_padded_size(const struct window_axis *axis)
{
    return axis->before + (axis->size - 1) * axis->spread + 1 + axis->after;
}

static inline int64_t axis_places(const struct window_axis *axis)
{
    return axis->scale ? axis->size * axis->scale : (axis_padded_size(axis) - axis_reach(axis)) / axis->stride + 1;
}

/* Of the whole batch. */
int64_t window_pixels(const struct window *window);
int64_t window_outputs(const struct window *window);
int64_t window_taps(const struct window *window);

/* Batch, height, width and channels, of the input and of the result. */
struct shape window_input_shape(const struct window *window, int64_t channels);
struct shape window_output_shape(const struct window *window, int64_t channels);

/* Whether its sizes are well within the library's 32 bits. Every other function assumes so. */
bool window_is_moderate(const struct window *window, int64_t channels);

uint64_t key_with_window(uint64_t key, const struct window *window);

/* Pixels are divided down the cores, and channels across them. */
struct core_layout {
    enum sharding sharding;
    bool column_major;
    int64_t down, across;
};

/* What is to be divided, in units that are not split. */
struct core_demand {
    int64_t rows, row_block; /* a core's rows are a multiple of the block */
    int64_t block_columns;   /* for blocks */
    int64_t width_columns;   /* for shards by width */
    int64_t output_columns;  /* if not 0, channels may not be padded, and blocks must divide these too */
};

struct core_layout choose_cores(const struct chip *chip, enum sharding sharding, bool column_major,
                                struct core_demand demand);

/* The most cores, up to a limit, among which equal shares leave none idle. */
int64_t busy_cores(int64_t units, int64_t most, int64_t block);

/* The largest part of a tile's side that divides a positive count. */
static inline int64_t tile_divisor(int64_t count)
{
    return smaller(count & -count, TILE_SIZE);
}

struct core_layout cores_of(const struct placement *placement);

/* Of one core, in elements. */
struct shard {
    int64_t height, width;
};

struct shard shard_for(struct core_layout cores, int64_t rows, int64_t row_unit, int64_t columns, int64_t column_unit);
struct placement shards_on_layout(struct plan *plan, struct core_layout cores, enum layout layout, struct shard shard);

/* Other shards on the same cores. */
struct placement shards_like(struct placement placement, enum layout layout, struct shard shard);

/* As plan_allocate, for shards by width that may be higher than the tensor. */
struct device_tensor allocate_shards(struct plan *plan, const char *purpose, struct device_tensor like);

/* The most padded pixels that a core needs, if each gives this many outputs. */
int64_t halo_height(const struct window *window, int64_t outputs_per_core);

/* The halo untilizes, and knows only two widths of element. */
static inline enum dtype halo_dtype(enum dtype input)
{
    return input == DTYPE_F32 || input == DTYPE_U16 ? input : DTYPE_BF16;
}

/* Those of its circular buffers that are not tables. */
int64_t halo_scratch(struct shard input, enum dtype dtype, enum layout layout);

struct device_tensor library_halo(struct plan *plan, struct device_tensor input, const struct window *window,
                                  int64_t outputs_per_core, bool tables_in_dram);

/* Frees a sharded temporary and takes it anew, which moves it up into any room that there now is. */
struct device_tensor library_move(struct plan *plan, struct device_tensor input, const char *purpose);

/* Shards an image of any width, which is padded on the way. */
struct device_tensor shard_pixels(struct plan *plan, struct device_tensor input, struct placement shards);

/* Takes a result to the memory that was asked for, and frees the shards, which may be wider than its channels. */
struct device_tensor unshard_pixels(struct plan *plan, struct device_tensor result, const struct placement *memory);

/* The bytes of the table that tells a core where its windows start: a header for each block of outputs, and a segment
 * for each run of evenly spaced windows. */
int64_t window_start_bytes(const struct window *window, int64_t outputs_per_core, int64_t blocks);

/* A table with a row of this many bytes for each core down. It lies in L1_SMALL, or in DRAM; then the kernel copies its
 * row into a circular buffer, whose size is returned. */
int64_t plan_core_table(struct plan *plan, const char *purpose, const struct device_tensor *sharded, int64_t bytes,
                        bool in_dram, uint64_t key);
