/* Two tensors of one shape and any dtypes, read side by side as doubles. */
#pragma once

#include "tensor/tensor.h"

/* Both are row-major. */
struct pair {
    struct tensor golden, actual;
    double mask; /* unless it is 0, golden's finite elements of this magnitude or more are read as NaN on both sides */
};

/* A strip is what one loop sees, and a chunk what one thread takes. Sums are grouped by both, so neither may depend on
 * the machine. */
enum { STRIP_SIZE = 512, CHUNK_SIZE = 64 * STRIP_SIZE };

struct strip {
    int count;
    double golden[STRIP_SIZE], actual[STRIP_SIZE];
    /* Actual less golden. It is 0 only where they are equal, even as 64-bit integers, or are both NaN; it is infinite
     * where a NaN or an infinity meets anything else. */
    double difference[STRIP_SIZE];
    bool is_finite; /* all of it */
};

struct pair pair_create(struct heap *heap, struct tensor golden, struct tensor actual);

/* Reads from `begin` until the strip is full or `end` is reached. */
void pair_read(const struct pair *pair, int64_t begin, int64_t end, struct strip *strip);

/* Whether either side holds integers or booleans. */
bool pair_is_integral(const struct pair *pair);
