/* A language model returns logits and their argmax. Where two logits are all but equal, honest rounding picks the
 * other index, and that alone must not fail a run. */
#pragma once

#include "compare/figures.h"

/* Golden floats that the actual side matched within the tolerance, though not exactly. */
struct scores {
    const char *name;
    const struct tensor *golden;
    double max_error;
};

/* The latest few; start with none. */
struct ties {
    struct scores recent[8];
    size_t count;
};

void ties_offer(struct ties *ties, struct scores scores);

/* The name of scores whose argmax the golden indices are, and in which every actual index ties with the maximum to
 * within their error; NULL if there are none. */
const char *ties_explain(const struct ties *ties, const struct pair *indices, struct heap *heap);
