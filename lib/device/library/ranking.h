/* The library's sort and topk. `memory` is a memory config or NULL. The input's dtype is the caller's to check. */
#pragma once

#include "device/library/tensors.h"

struct ranked {
    struct device_tensor values, indices;
};

struct ranked library_sort(struct plan *plan, struct device_tensor input, int axis, const struct placement *memory);
struct ranked library_topk(struct plan *plan, struct device_tensor input, int axis, int64_t k,
                           const struct placement *memory);
