/* tt-metal's allocator. Every bank reserves the same addresses, so one list of holes stands for all banks of a memory.
 * First fit, with no compaction: DRAM takes the bottom of the lowest hole that fits, and L1 the top of the highest. */
#pragma once

#include "device/chip.h"

struct hole {
    int64_t address, size;
};

/* Sizes are bytes per bank, and addresses count from the first byte that tensors may use. */
struct allocator {
    struct arena *arena;
    bool from_top;
    int64_t alignment, capacity, in_use;
    ARRAY(struct hole) holes; /* by address; never adjacent */
};

struct allocator allocator_create(struct arena *arena, const struct target *target, enum memory memory);

struct allocator allocator_copy(struct arena *arena, const struct allocator *allocator);

/* False if no hole is large enough. */
bool allocator_take(struct allocator *allocator, int64_t size, int64_t *address);
void allocator_give_back(struct allocator *allocator, int64_t size, int64_t address);

int64_t allocator_largest_hole(const struct allocator *allocator);

/* The free bytes below the lowest tensor, which is where a kernel's circular buffers must go. */
int64_t allocator_bottom_room(const struct allocator *allocator);
