/* Slicing through DRAM. A convolution or a pool that is too large for L1 is run on one strip of its images at a time.
 */
#pragma once

#include "device/configs.h"
#include "device/library/sliding_window.h"

/* One strip, as an op of its own. For a tiled result its window is padded on the right to give whole tiles. */
struct window_slice {
    struct window window;
    int64_t places[2]; /* that are kept */
    bool is_whole;     /* it reads all of the input */
};

/* The first member of whatever its functions need. */
struct sliced_op {
    struct window window;
    enum layout result_layout;
    int64_t (*l1_needed)(struct plan *plan, struct sliced_op *op, const struct window_slice *slice);
    struct placement (*input_shards)(struct plan *plan, struct sliced_op *op, const struct window_slice *slice);
    struct device_tensor (*run)(struct plan *plan, struct sliced_op *op, const struct window_slice *slice,
                                struct device_tensor input);
};

static inline int sliced_axis(struct slice_config config)
{
    return config.slice_type == SLICE_DRAM_HEIGHT ? AXIS_DOWN : AXIS_ACROSS;
}

/* What is `given`, which may be NULL, with the fewest slices that the op's estimate finds room for. No slices if the
 * library throws. */
struct slice_config choose_slices(struct plan *plan, struct sliced_op *op, const struct slice_config *given);

/* Both tensors are in DRAM, as batch, height, width and channels. */
void run_slices(struct plan *plan, struct sliced_op *op, struct slice_config config, struct device_tensor input,
                struct device_tensor output);
