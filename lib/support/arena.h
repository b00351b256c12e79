/* Memory that is freed all at once, and arrays that grow in it. Allocation never returns NULL: see diag_guard. */
#pragma once

#include "support/diag.h"

/* Start one as { .diag = diag }. */
struct arena {
    struct diag *diag;
    struct arena_block *blocks;
    char *next, *end;
    size_t total;
    struct arena *nested, *sibling;
};

/* Zeroed, and aligned for any integer, float or pointer. */
void *arena_alloc(struct arena *arena, size_t count, size_t size);
void *arena_copy(struct arena *arena, const void *data, size_t size);
char *arena_substring(struct arena *arena, const char *text, size_t length);
char *arena_string(struct arena *arena, const char *text);
char *arena_printf(struct arena *arena, const char *format, ...) PRINTF_LIKE(2);

/* An arena that can be emptied on its own, and ends with its parent at the latest. */
struct arena *arena_nest(struct arena *parent);

/* Leaves the arena empty and usable. */
void arena_free(struct arena *arena);

/* The same, but keeps a small arena's memory for what comes next. */
void arena_reset(struct arena *arena);

/* Runs `work` with an arena that ends with it, also when memory runs out. */
bool arena_scope(struct diag *diag, bool (*work)(struct arena *scratch, void *context), void *context);

#define ARENA_NEW(arena, type, count) ((type *)arena_alloc(arena, (size_t)(count), sizeof(type)))

#define ARRAY(type)                                                                                                    \
    struct {                                                                                                           \
        type *items;                                                                                                   \
        size_t count, capacity;                                                                                        \
    }

/* Appends an item, which may move the others: ARRAY_PUSH(arena, &names, name). */
#define ARRAY_PUSH(arena, array, ...)                                                                                  \
    ((array)->items =                                                                                                  \
         arena_grow(arena, (array)->items, &(array)->capacity, (array)->count + 1, sizeof *(array)->items),            \
     (array)->items[(array)->count] = (__VA_ARGS__), (void)(array)->count++)

/* Returns `items`, or a copy of them, with room for at least `needed`. */
void *arena_grow(struct arena *arena, void *items, size_t *capacity, size_t needed, size_t size);
