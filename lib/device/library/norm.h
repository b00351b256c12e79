/* The library's softmax and norms. `memory` is a memory config or NULL. The input's dtype is the caller's to check. */
#pragma once

#include "device/configs.h"
#include "device/library/tensors.h"

struct device_tensor library_softmax(struct plan *plan, struct device_tensor input, int axis, bool is_stable,
                                     struct compute_config config, const struct placement *memory);

/* layer_norm, or without centering rms_norm. The tensors are NULL if they are left out. */
struct line_norm_call {
    bool centers;
    const struct device_tensor *weight, *bias, *residual;
    struct compute_config config;
    const struct placement *memory;
};

struct device_tensor library_line_norm(struct plan *plan, struct device_tensor input, struct line_norm_call call);

/* Of batch x 1 x pixels x channels. The tensors are NULL if they are left out. */
struct device_tensor library_group_norm(struct plan *plan, struct device_tensor input, int64_t groups,
                                        const struct device_tensor *weight, const struct device_tensor *bias,
                                        const struct placement *memory);

/* The statistics, the weight and the bias have the dtype `parameters`. */
struct device_tensor library_batch_norm(struct plan *plan, struct device_tensor input, enum dtype parameters,
                                        bool is_training);

/* A unit is a line of this many tiles, which is read, worked on and written in turn. Sharded lines stay in place. */
struct work line_work(const struct plan *plan, const struct device_tensor *input, const struct device_tensor *output,
                      int64_t length);

/* What a kernel keeps between its steps. */
static inline enum dtype intermediate_dtype(struct compute_config config)
{
    return config.sums_in_f32 ? DTYPE_F32 : DTYPE_BF16;
}
