/* The library's ops on a transformer's heads: splitting, joining and rotary embeddings. `memory` is the result's memory
 * config. */
#pragma once

#include "device/configs.h"
#include "device/plan.h"

/* Gives batch x positions x hidden. */
struct device_tensor library_concatenate_heads(struct plan *plan, struct device_tensor input,
                                               const struct placement *memory);

/* These give rank 4. */
struct device_tensor library_concat_heads(struct plan *plan, struct device_tensor input,
                                          const struct placement *memory);
struct device_tensor library_concat_heads_decode(struct plan *plan, struct device_tensor input, int64_t heads);

/* `parts` are query, key and value as they are asked for, and become what the library gives. */
void library_split_heads(struct plan *plan, struct device_tensor input, bool transposes_key,
                         struct device_tensor *parts);
void library_split_heads_decode(struct plan *plan, struct device_tensor input, bool share_cores,
                                struct device_tensor *parts);

/* With `has_token_index` all rows take one position of the tables. */
struct device_tensor library_rotary_embedding(struct plan *plan, struct device_tensor input,
                                              struct device_tensor cosines, struct device_tensor sines,
                                              bool has_token_index, const struct placement *memory);
struct device_tensor library_rotary_embedding_llama(struct plan *plan, struct device_tensor input,
                                                    struct device_tensor cosines, bool is_decode, bool sums_in_f32,
                                                    const struct placement *memory);
