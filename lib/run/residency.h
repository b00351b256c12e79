/* The simulator's view of device memory: it keeps the journal, and explains what does not fit. */
#pragma once

#include "run/run.h"

struct residency {
    struct device_memory memory;
    const struct run_options *options;
    struct journal *journal;        /* or NULL */
    const struct function *caching; /* whose op at hand keeps what its callee makes for later runs; or NULL */
    bool is_capturing;

    /* What the plan at hand is for. */
    const struct op *op; /* NULL for an argument */
    const struct value *results;
    struct location location;
};

void residency_start(struct residency *residency, const struct run_options *options, struct arena *arena);

/* Opens the journal's next step. */
void residency_begin_step(struct residency *residency, const struct function *function, const struct op *op);

/* As device_memory_follow, for an op. A lenient run goes on without what does not fit. */
bool residency_follow(struct residency *residency, struct plan *plan, const struct op *op, struct allocation **operands,
                      struct allocation **results);

/* The same for a value that comes from outside, such as an argument. */
bool residency_place(struct residency *residency, struct plan *plan, const struct value *argument,
                     struct location location, struct allocation **allocation);
