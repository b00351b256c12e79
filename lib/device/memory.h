/* The memories of one chip while a program runs: what lies where, and what the program cache keeps. The simulator and
 * the compiler's L1 pass both follow plans through this. */
#pragma once

#include "device/plan.h"
#include "support/map.h"

enum allocation_kind { ALLOCATION_TENSOR, ALLOCATION_TEMPORARY, ALLOCATION_TABLE };

struct allocation {
    struct allocation *next, **link;
    enum allocation_kind kind;
    const char *purpose;
    enum memory memory;
    struct footprint footprint;
    int64_t address;
    uint64_t serial; /* tells it from all others of its memory, past and present */
    int holders;
    bool is_evicted; /* by force, from under its holders */

    /* The watcher's own. */
    const void *owner, *evictor;
    struct location location;
    size_t record;
};

/* Any of the functions may be NULL. */
struct memory_watcher {
    void *context;
    /* `result` is the index of the op's result that it is for, or -1. */
    void (*taken)(void *context, struct allocation *allocation, int result);
    void (*given_back)(void *context, const struct allocation *allocation);
    /* Before each launch that has room. */
    void (*launched)(void *context, const struct launch *launch);
    /* A buffer or a launch's scratch finds no room. Returns whether to go on without it. */
    bool (*lacks)(void *context, const struct plan *plan, const struct plan_step *step, int result);
};

struct device_memory {
    struct arena *arena;
    const struct target *target;
    struct memory_watcher watcher;
    bool caches_programs;
    struct allocator allocators[MEMORY_COUNT];
    struct allocation *live, *spare;
    uint64_t allocation_count, launch_count;
    struct map tables; /* by key */
};

void device_memory_start(struct device_memory *memory, struct arena *arena, const struct target *target,
                         bool caches_programs);

/* Takes the plan's steps. `operands` are their allocations, or NULL; the caller's hold on those that the plan frees is
 * released, and they are set to NULL. Each of the `results` is NULL, or held once for the caller. False if something
 * found no room; the temporaries and results are freed then. */
bool device_memory_follow(struct device_memory *memory, struct plan *plan, struct allocation **operands,
                          struct allocation **results, int result_count);

/* Whether device_memory_follow would find room for everything. Nothing changes. */
bool device_memory_would_fit(const struct device_memory *memory, struct plan *plan, struct allocation *const *operands);

/* These accept NULL. An allocation is freed with its last holder. */
struct allocation *allocation_hold(struct allocation *allocation);
void device_memory_release(struct device_memory *memory, struct allocation *allocation);

/* Frees it now, whoever holds it. */
void device_memory_evict(struct device_memory *memory, struct allocation *allocation);
