/* Which tensors are in device memory, and what happens when one more does not fit. */
#pragma once

#include "device/allocator.h"
#include "run/run.h"

struct residence {
    struct residence *next, **link;
    struct journal_buffer buffer;
    size_t journal_index;
};

struct residency {
    struct arena *arena;
    const struct run_options *options;
    struct allocator allocators[MEMORY_COUNT];
    struct residence *live, *spare;
};

void residency_start(struct residency *residency, const struct run_options *options, struct arena *arena);

/* Opens the journal's next step. */
void residency_begin_step(struct residency *residency, const struct function *function, const struct op *op);

/* Finds room for a value, which `location` makes. `*residence` stays NULL if it takes none, or if it does not fit
 * and the run is lenient. A tensor whose type leaves its placement open is taken to be tiled in DRAM. */
bool residency_admit(struct residency *residency, const struct value *value, struct location location,
                     struct residence **residence);
void residency_evict(struct residency *residency, struct residence *residence);
