/* The arguments of each sample, and the reference's results for them. */
#pragma once

#include "search/tune/tune.h"

/* All tensors are retained. */
struct sample {
    const char *path;         /* or NULL */
    struct tensor *arguments; /* in the dtypes of the lowered function */
    struct tensor *golden;
};

struct samples {
    int count;
    struct sample *items;
    bool *varies; /* by argument; if not, all samples have the same tensor */
};

/* `target` is that of `lowered`, which was made from `original`. */
bool samples_prepare(struct samples *samples, const struct tuning *tuning, struct function *original,
                     const struct function *lowered, const struct target *target);

/* Gives results the shapes of the golden ones, until the heap is swept. Of the two, one may have a leading dim for
 * chips that agree. */
void sample_conform(const struct sample *sample, int count, struct tensor *results, struct heap *heap);
