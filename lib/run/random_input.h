/* Made-up arguments, the same on every machine. */
#pragma once

#include "analysis/domain.h"

/* Floats are uniform with variance 1, or 1 / terms for weights, so that activations keep their size through a deep
 * model; positive ones lie in [0.5, 1.5). Integers are small, and indices are in range. Shares lie along a
 * leading dim, and the first is what a single chip would get. */
struct tensor random_input(struct heap *heap, const struct type *type, const struct domain *domain, int chips,
                           uint64_t seed);
