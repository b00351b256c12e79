/* ttnn::transformer's fused attention: over whole sequences, and for one query of each user. */
#pragma once

#include "device/configs.h"
#include "device/plan.h"

/* Over whole sequences, a row of the page table has a multiple of this many entries. */
enum { PAGE_TABLE_UNIT = 8 };

/* An optional tensor that is left out has rank 0. */
struct attention_call {
    struct device_tensor query, key, value;
    struct device_tensor mask, sink, page_table, positions;
    int64_t value_size; /* of a head */
    bool is_causal, is_latent, has_window;
    bool has_unit_scale;
    struct placement memory;
    const struct attention_config *config; /* or NULL */
};

struct device_tensor library_attention(struct plan *plan, const struct attention_call *call);
struct device_tensor library_attention_decode(struct plan *plan, const struct attention_call *call);

/* experimental::indexer_score_dsa, for queries from position `start` on. */
struct device_tensor library_indexer_score(struct plan *plan, struct device_tensor query, struct device_tensor key,
                                           int64_t start);
