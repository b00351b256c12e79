/* softmax(query . key * scale + mask) . value, a block of queries at a time. Scores are f32, and the softmax is rounded
 * to bf16 if the values are bf16. A query that sees no key gives zeros. */
#pragma once

#include "kernels/product.h"

struct attention {
    struct tensor query;       /* batch, heads, queries, size */
    struct tensor key, value;  /* batch, heads that each serve as many neighbouring query heads, keys, size */
    const struct tensor *mask; /* broadcasts to batch, heads, queries, keys; or NULL */
    const float *sinks;        /* for each head, the logit of one more key, whose value is zero; or NULL */
    float scale;

    /* Query q of batch b stands at starts[b] + q, and sees the keys from `behind` before it to `ahead` after it. */
    const int64_t *starts;
    int64_t behind, ahead;
    struct arithmetic arithmetic;
};

/* Batch, heads, queries, the values' size; in bf16 if that is wanted, else in f32. */
struct tensor attention_compute(struct heap *heap, const struct attention *attention, enum dtype wanted);
