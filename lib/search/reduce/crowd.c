#include "search/reduce/crowd.h"

#include <stdlib.h>

/* The steps during which a tensor was live. */
struct life {
    const char *key; /* its name and size, which tell it from most namesakes in other functions */
    size_t made, freed;
};

struct crowd {
    ARRAY(struct journal_buffer) live; /* by memory and kind, and then the largest first */
    ARRAY(struct life *) lives;
    struct map lives_by_key;
    size_t last_step;
};

static int compare_groups(const struct journal_buffer *a, const struct journal_buffer *b)
{
    return a->memory != b->memory ? (int)a->memory - (int)b->memory : (int)a->kind - (int)b->kind;
}

static int compare_buffers(const void *first, const void *second)
{
    const struct journal_buffer *a = first, *b = second;
    int64_t left = a->footprint.per_bank, right = b->footprint.per_bank;
    return compare_groups(a, b) ? compare_groups(a, b) : (left < right) - (left > right);
}

static void add_life(struct crowd *crowd, const struct journal_buffer *buffer, struct arena *arena)
{
    const char *key = arena_printf(arena, "%s %" PRId64, buffer->value->name, buffer->footprint.per_bank);
    struct life **slot = (struct life **)map_slot(&crowd->lives_by_key, key, strlen(key));
    if (!*slot) {
        *slot = arena_copy(arena, &(struct life){ key, buffer->made }, sizeof **slot);
        ARRAY_PUSH(arena, &crowd->lives, *slot);
    }
    if (buffer->freed > (*slot)->freed)
        (*slot)->freed = buffer->freed;
}

const struct crowd *crowd_of(const struct journal *journal, struct arena *arena)
{
    struct crowd crowd = { .lives_by_key.arena = arena, .last_step = journal->steps.count - 1 };
    for (size_t i = 0; i < journal->buffers.count; i++) {
        const struct journal_buffer *buffer = &journal->buffers.items[i];
        if (buffer->freed >= crowd.last_step)
            ARRAY_PUSH(arena, &crowd.live, *buffer);
        if (buffer->value && buffer->value->name)
            add_life(&crowd, buffer, arena);
    }
    if (crowd.live.count)
        qsort(crowd.live.items, crowd.live.count, sizeof *crowd.live.items, compare_buffers);
    return arena_copy(arena, &crowd, sizeof crowd);
}

static bool sizes_are_within(const struct crowd *crowd, const struct crowd *original)
{
    size_t next = 0;
    for (size_t i = 0; i < crowd->live.count; i++, next++) {
        const struct journal_buffer *buffer = &crowd->live.items[i], *matches = original->live.items;
        while (next < original->live.count && compare_groups(&matches[next], buffer) < 0)
            next++;
        if (next == original->live.count || compare_groups(&matches[next], buffer) ||
            matches[next].footprint.per_bank < buffer->footprint.per_bank)
            return false;
    }
    return true;
}

/* A view has no buffer of its own in the original, and so is judged only by its size. */
static bool met_before(const struct crowd *crowd, const struct crowd *original)
{
    size_t last_made = 0, first_freed = SIZE_MAX;
    for (size_t i = 0; i < crowd->lives.count; i++) {
        const struct life *life = crowd->lives.items[i];
        const struct life *old = map_get(&original->lives_by_key, life->key, strlen(life->key));
        if (old && life->freed >= crowd->last_step && old->freed < original->last_step)
            return false;
        if (old && !life->made) {
            last_made = old->made > last_made ? old->made : last_made;
            first_freed = old->freed < first_freed ? old->freed : first_freed;
        }
    }
    return last_made <= first_freed;
}

bool crowd_is_within(const struct crowd *crowd, const struct crowd *original)
{
    return sizes_are_within(crowd, original) && met_before(crowd, original);
}
