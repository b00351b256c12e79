/* What random values make sense for each argument of a function, judged by the ops that they reach. */
#pragma once

#include "ops/op.h"

struct domain {
    enum dtype dtype; /* that the user's program gave the argument */
    int64_t limit;    /* if not 0, the values are indices below it */
    int64_t terms;    /* if not 0, they are weights, of which this many go into one sum */
    int64_t experts;  /* if not 0, they deal this many experts out to the chips, as OWNERS do */
    bool is_mask;     /* or as an OWNER_MASK does */
    bool is_positive;
    bool is_filter;  /* the terms are those of a convolution */
    bool has_shares; /* on a mesh, each chip has values of its own */
};

/* One for each argument. */
const struct domain *function_domains(struct function *function, struct arena *arena);

/* Writes the domains into the arguments' attributes, where function_domains finds them again. The compiler does this
 * first, so that one seed gives a program the same inputs before and after lowering. */
void function_pin_domains(struct function *function, struct arena *scratch);

/* Takes back those that hang on sizes, for when these have changed. */
void function_unpin_sizes(struct function *function);
