/* The golden results, and which of them an actual tensor is meant to equal. */
#pragma once

#include "bundle/bundle.h"

struct catalog_entry {
    const struct named_tensor *tensor;
    int64_t position; /* -1 if it has none */
    bool is_matched;
};

struct catalog {
    ARRAY(struct catalog_entry) entries; /* in the file's order */
    struct map results, labels, positions;
};

/* Fails if two results have one name. */
bool catalog_build(struct catalog *catalog, const struct bundle *golden, const char *path);

/* NULL if no golden result goes with it, or if that one is taken. `position` is its place in a list, or -1. */
struct catalog_entry *catalog_match_result(struct catalog *catalog, const struct named_tensor *actual,
                                           int64_t position);
