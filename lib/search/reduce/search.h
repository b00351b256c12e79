/* Looks for the smallest program that a judge accepts. The search is deterministic if the judge is. */
#pragma once

#include <signal.h>

#include "run/progress.h"
#include "search/reduce/specimen.h"

/* The caller sets the first group. */
struct search {
    const struct bench *bench;
    /* Both say whether a valid candidate may still fail as the original does. Only the second gets its inputs. */
    bool (*screen)(void *judge, const struct specimen *specimen, struct arena *arena);
    bool (*judge)(void *judge, const struct specimen *specimen, struct arena *arena);
    void *context;
    bool keeps_shapes, needs_result;
    const volatile sig_atomic_t *is_interrupted;
    struct progress progress;

    struct specimen best; /* the caller releases it */
    int64_t trial_count;
    int64_t invalid_count; /* of candidates that the verifier stopped, which would be the fault of a move */
};

/* The arena holds the best, and reports to the diag of the bench's heap. The original may be an earlier run's best. */
void search_run(struct search *search, const struct specimen *original, struct arena *arena);
