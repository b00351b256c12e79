/* The library's reductions and scans. `memory` is a memory config or NULL, and axes count from the front. The dtypes
 * that each takes are the caller's to check. */
#pragma once

#include "device/configs.h"
#include "device/library/tensors.h"
#include "kernels/reduce.h"

/* A sum, mean, maximum or minimum. */
struct reduce_call {
    enum reduction reduction;
    axis_set axes;
    bool keeps_dims;
    struct compute_config config;
    const struct placement *memory;
};

struct device_tensor library_reduce(struct plan *plan, struct device_tensor input, struct reduce_call call);

enum { ALL_AXES = -1 };

/* For these two, `shape` is the result's, with or without the reduced axis. */
struct device_tensor library_prod(struct plan *plan, struct device_tensor input, int axis, struct shape shape,
                                  const struct placement *memory);
struct device_tensor library_argmax(struct plan *plan, struct device_tensor input, int axis, struct shape shape,
                                    const struct placement *memory);

/* cumsum and cumprod. `dtype` is the result's. */
struct device_tensor library_scan(struct plan *plan, struct device_tensor input, int axis, enum dtype dtype,
                                  const struct placement *memory);

/* The reshape with which these functions end. If it is a view, it needs shards that hold whole rows or no padding. */
struct device_tensor library_final_shape(struct plan *plan, struct device_tensor result, struct shape shape);

/* Most of these kernels want four dims: missing ones are added in front, and further ones merged into the first. */
struct device_tensor library_as_4d(struct plan *plan, struct device_tensor input);

/* The cores share out the tiles of the output. A unit is a tile of the input, of which `batch` come to a wait. */
struct work reducing_work(const struct plan *plan, const struct device_tensor *input,
                          const struct device_tensor *output, enum job job, int64_t batch);
