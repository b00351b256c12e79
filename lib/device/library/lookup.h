/* The library's functions that read or write at positions which a tensor gives. They are called as those of
 * movement.h are. */
#pragma once

#include "device/library/movement.h"

/* Of `asked`, the dtype, layout and memory are read. */
struct device_tensor library_embedding(struct plan *plan, struct device_tensor indices, struct device_tensor weight,
                                       struct device_tensor asked);
struct device_tensor library_embedding_backward(struct plan *plan, struct device_tensor indices,
                                                struct device_tensor gradient, struct device_tensor asked);

struct device_tensor library_gather(struct plan *plan, struct device_tensor input, int axis, struct device_tensor index,
                                    const struct placement *memory);
struct device_tensor library_scatter(struct plan *plan, struct device_tensor input, int axis,
                                     struct device_tensor index, struct device_tensor source, bool reduces,
                                     const struct placement *memory);
