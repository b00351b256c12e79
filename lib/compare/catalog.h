/* The golden tensors, and which of them an actual tensor is meant to equal. */
#pragma once

#include "bundle/bundle.h"

struct catalog_entry {
    const struct named_tensor *tensor;
    int64_t position; /* -1 if it has none */
    bool is_matched;
    struct finding *finding; /* for the caller to fill in */
};

struct catalog {
    ARRAY(struct catalog_entry) entries; /* in the file's order */
    struct map results, labels, positions, values, places;
};

/* Fails if two results have one name. */
bool catalog_build(struct catalog *catalog, const struct bundle *golden, const char *path);

/* NULL if no golden result goes with it, or if that one is taken. `position` is its place in a list, or -1. */
struct catalog_entry *catalog_match_result(struct catalog *catalog, const struct named_tensor *actual,
                                           int64_t position);

/* A traced value by its name, or by the op that made it and its place; NULL if there is none, or several. */
struct catalog_entry *catalog_value(const struct catalog *catalog, const char *name);
struct catalog_entry *catalog_value_made_by(const struct catalog *catalog, const struct provenance *provenance);
