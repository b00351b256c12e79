/* ttnn::max_pool2d, ttnn::avg_pool2d and ttnn::upsample. */
#pragma once

#include "device/library/sliding_window.h"

/* From this month the mean of a whole image is taken as a sum, and global_avg_pool2d is no op of its own. */
enum { POOL_SUMS_WHOLE_IMAGES_SINCE = 202606 };

struct pool_call {
    struct device_tensor input;
    struct window window;
    int64_t overhangs[2]; /* how much of each axis's padding at the far end is there for ceil_mode */
    bool is_average, counts_padding, gives_indices;
    const struct placement *memory; /* of the results */
    enum sharding sharding;         /* SHARDING_NONE leaves it to the library */
    enum dtype dtype;
    enum layout layout;
    bool reallocates_halo, tables_in_dram;
};

/* The values, and with `gives_indices` their positions. They are 1 x 1 x pixels x channels, unless it was sliced. */
void library_pool(struct plan *plan, const struct pool_call *call, struct device_tensor *results);

struct device_tensor library_upsample(struct plan *plan, struct device_tensor input, const int64_t factors[2],
                                      bool is_bilinear, const struct placement *memory);
