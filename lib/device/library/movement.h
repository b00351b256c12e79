/* The library's functions that move data: between sides, memories, layouts and dtypes, and within a tensor.
 *
 * Each returns what the library returns, which may be the input's own buffer, and frees only its own temporaries: use
 * plan_replace to drop the input. `memory` is a memory config, so its layout is not read; NULL leaves it out of the
 * call. Lists have an item for each dim of the input, and axes count from the front. */
#pragma once

#include "device/library/tensors.h"

/* What most kernels that move single elements take. */
#define MOVED_DTYPES (ONLY(BF16) | ONLY(F32) | ONLY(I32) | ONLY(U32) | ONLY(U16))

struct device_tensor library_to_device(struct plan *plan, struct device_tensor input, const struct placement *memory);
struct device_tensor library_to_memory_config(struct plan *plan, struct device_tensor input,
                                              const struct placement *memory);
struct device_tensor library_to_layout(struct plan *plan, struct device_tensor input, enum layout layout,
                                       const struct placement *memory);
struct device_tensor library_to_layout_as(struct plan *plan, struct device_tensor input, enum layout layout,
                                          enum dtype dtype, const struct placement *memory);
struct device_tensor library_typecast(struct plan *plan, struct device_tensor input, enum dtype dtype,
                                      const struct placement *memory);

/* Over a tensor that exists. */
void library_copy(struct plan *plan, struct device_tensor input, struct device_tensor output);

/* Writes a value into the padding of tiles, in place where it can. */
struct device_tensor library_fill_padding(struct plan *plan, struct device_tensor input);

/* A reshape that is no view takes only these. */
#define RESHAPED_DTYPES (ONLY(BF16) | ONLY(F32) | ONLY(I32) | ONLY(U32) | ONLY(BFP_BF8) | ONLY(BFP_BF4))
bool reshape_is_view(const struct device_tensor *input, const struct device_tensor *output);

struct device_tensor library_reshape(struct plan *plan, struct device_tensor input, struct shape shape,
                                     const struct placement *memory);
struct device_tensor library_permute(struct plan *plan, struct device_tensor input, const int64_t *order,
                                     const struct placement *memory);
struct device_tensor library_transpose(struct plan *plan, struct device_tensor input, int first, int second,
                                       const struct placement *memory);

/* `before` may be NULL for zeros. */
struct device_tensor library_pad(struct plan *plan, struct device_tensor input, const int64_t *before,
                                 const int64_t *after, const struct placement *memory);

/* Bounds lie within the dims. `begins` may be NULL for zeros, and `steps` for ones. */
struct device_tensor library_slice(struct plan *plan, struct device_tensor input, const int64_t *begins,
                                   const int64_t *ends, const int64_t *steps, const struct placement *memory);

struct device_tensor library_repeat(struct plan *plan, struct device_tensor input, const int64_t *counts,
                                    const struct placement *memory);
struct device_tensor library_repeat_interleave(struct plan *plan, struct device_tensor input, int64_t count, int axis,
                                               const struct placement *memory);
struct device_tensor library_concat(struct plan *plan, const struct device_tensor *inputs, int count, int axis,
                                    const struct placement *memory);
