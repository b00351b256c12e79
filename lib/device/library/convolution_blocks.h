/* How the library cuts up a convolution that runs in L1: its cores, blocks and circular buffers, and the estimate by
 * which it picks among them. */
#pragma once

#include "device/library/convolution.h"

/* Earlier releases padded the channels to a tile, and gave the smallest blocks to an op whose sharding they chose. */
enum { NARROW_CHANNELS_SINCE = 202507, WHOLE_BLOCKS_SINCE = 202601 };

/* Sizes are in tiles. */
struct convolution_blocks {
    struct core_layout input_cores, output_cores;
    int64_t rows, columns;   /* of a core's result */
    int64_t height, depth;   /* of a block of the matrix that has a row for each window */
    int64_t steps;           /* how many such blocks a sum runs over */
    int64_t padded_channels; /* of the input, in elements */
    int64_t alignment;       /* of a core's share of them */
};

/* Whether it is a plain product of pixels and weight. */
bool convolution_is_matmul(const struct convolution_call *call);

/* A depthwise convolution along a line, with no bias, has a kernel of its own. */
bool convolution_is_depthwise_line(const struct convolution_call *call);

/* To what a core's channels are padded. `shard_width` is that of an input that is sharded already, or 0. */
int64_t channel_alignment(const struct plan *plan, const struct convolution_call *call, enum sharding sharding,
                          enum layout layout, int64_t shard_width);

struct core_layout convolution_cores(const struct plan *plan, const struct convolution_call *call,
                                     enum sharding sharding, int64_t outputs, int64_t alignment, int64_t block_rows);

struct shard convolution_input_shard(const struct convolution_call *call, struct core_layout cores, int64_t alignment);

struct convolution_blocks convolution_blocks(struct plan *plan, const struct convolution_call *call,
                                             struct core_layout cores, int64_t outputs, int64_t alignment);

/* What the cores of the kernel do. The weight must be prepared. */
struct work convolution_work(const struct convolution_call *call, const struct convolution_blocks *blocks);

/* The call's config must have its weights_dtype. `table` is the size of the buffer for the windows' starts. */
struct launch convolution_launch(struct plan *plan, const struct convolution_call *call,
                                 const struct convolution_blocks *blocks, int64_t table);

/* Bytes of a core. */
struct convolution_needs {
    int64_t cores, input, halo, kernel; /* the last is the result and the circular buffers */
};

struct convolution_needs convolution_needs(struct plan *plan, const struct convolution_call *call,
                                           const struct convolution_blocks *blocks, struct shard input);

/* The sharding that needs the least L1 to give this many outputs. */
enum sharding convolution_choose_sharding(struct plan *plan, const struct convolution_call *call, int64_t outputs);

/* The matrix that the kernel reads. */
struct shape convolution_weight_shape(const struct convolution_call *call, const struct convolution_blocks *blocks);
