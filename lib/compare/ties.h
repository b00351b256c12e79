/* A language model returns logits and their argmax. Where two logits are all but equal, honest rounding picks the
 * other index, and that alone must not fail a run. */
#pragma once

#include "compare/figures.h"

/* Floats that passed, though not exactly. */
struct scores {
    const char *name;
    struct pair pair;
    double rms_error; /* beside any mask */
};

/* The latest few, retained; start with none. */
struct ties {
    struct scores recent[4];
    size_t count;
};

void ties_offer(struct ties *ties, const char *name, const struct pair *pair, const struct figures *figures);
void ties_release(struct ties *ties);

/* The name of scores of which each side's indices are that side's argmax, and in which the two that they pick differ by
 * no more than the scores' noise; NULL if there are none. */
const char *ties_explain(const struct ties *ties, const struct pair *indices);
