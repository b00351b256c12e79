/* A hash map from byte strings to pointers. Its order is never observable, so outputs do not depend on it. */
#pragma once

#include "support/arena.h"

/* Start one as { .arena = arena }. */
struct map {
    struct arena *arena;
    struct map_entry *entries;
    size_t count, capacity;
};

/* NULL if the key is absent. */
void *map_get(const struct map *map, const void *key, size_t length);

/* Where the key's value is kept, until the next insertion. A new key is copied, and its value is NULL. */
void **map_slot(struct map *map, const void *key, size_t length);

/* The copy shares the keys, so the original's arena must outlive it. */
struct map map_copy(struct arena *arena, const struct map *map);

uint64_t hash_bytes(const void *bytes, size_t length);

/* The finalizer of SplitMix64: a bijection in which every input bit reaches every output bit. */
static inline uint64_t hash_mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}
