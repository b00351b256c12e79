#include "support/map.h"

struct map_entry {
    const void *key;
    void *value;
    uint32_t length, hash;
};

uint64_t hash_bytes(const void *bytes, size_t length)
{
    const unsigned char *next = bytes;
    uint64_t hash = length, word = 0;
    for (size_t at = 0; at + sizeof word < length; at += sizeof word) {
        memcpy(&word, next + at, sizeof word);
        hash = (hash ^ word) * 0x9E3779B97F4A7C15;
        hash ^= hash >> 32;
    }
    if (length >= sizeof word) /* the last word may overlap the one before */
        memcpy(&word, next + length - sizeof word, sizeof word);
    else
        for (size_t at = 0; at < length; at++)
            word = word << 8 | next[at];
    return hash_mix(hash ^ word);
}

static struct map_entry *probe(const struct map *map, const void *key, size_t length, uint32_t hash)
{
    for (size_t i = hash;; i++) {
        struct map_entry *entry = &map->entries[i & (map->capacity - 1)];
        if (!entry->key)
            return entry;
        if (entry->hash == hash && entry->length == length && (!length || memcmp(entry->key, key, length) == 0))
            return entry;
    }
}

static void grow(struct map *map)
{
    struct map old = *map;
    size_t capacity = old.capacity ? 2 * old.capacity : 16;
    map->entries = ARENA_NEW(map->arena, struct map_entry, capacity);
    map->capacity = capacity;
    for (size_t i = 0; i < old.capacity; i++) {
        const struct map_entry *entry = &old.entries[i];
        if (entry->key)
            *probe(map, entry->key, entry->length, entry->hash) = *entry;
    }
}

struct map map_copy(struct arena *arena, const struct map *map)
{
    return (struct map){ arena, arena_copy(arena, map->entries, map->capacity * sizeof *map->entries), map->count,
                         map->capacity };
}

void *map_get(const struct map *map, const void *key, size_t length)
{
    return map->count ? probe(map, key, length, (uint32_t)hash_bytes(key, length))->value : NULL;
}

void **map_slot(struct map *map, const void *key, size_t length)
{
    if (length > UINT32_MAX)
        diag_out_of_memory(map->arena->diag, length);
    if (4 * map->count >= 3 * map->capacity)
        grow(map);
    uint32_t hash = (uint32_t)hash_bytes(key, length);
    struct map_entry *entry = probe(map, key, length, hash);
    if (!entry->key) {
        *entry = (struct map_entry){ arena_copy(map->arena, key, length), NULL, (uint32_t)length, hash };
        map->count++;
    }
    return &entry->value;
}
