/* One whole use of tt-reduce: finds out how a program fails, and cuts it down to a small one that fails alike. */
#pragma once

#include <signal.h>

#include "compare/tolerance.h"
#include "lower/lower.h"
#include "run/request.h"

struct reduction {
    struct request request;     /* the program, any inputs, and the simulator's options */
    struct lower_options lower; /* for TTIR; its chip and mesh serve TTNN too */
    struct tolerance tolerance;
    const char *test;  /* a shell command, or NULL */
    double time_limit; /* for it, in seconds; 0 for one that follows from the original's time */
    const volatile sig_atomic_t *is_interrupted;
};

static inline bool reduction_has_inputs(const struct reduction *reduction)
{
    return reduction->request.bundle->sets.count || reduction->request.fills_at_random;
}

/* Leaves in the request's bundle the reduced program alone, and its inputs if the failure needs any. It is an error if
 * the original does not fail. */
bool reduce_program(struct reduction *reduction);
