#include "support/arena.h"

#include <stdlib.h>
#include <sys/mman.h>

enum {
    ALIGNMENT = 8,
    SMALLEST_BLOCK = 16 << 10,
    HUGE_PAGE = 2 << 20,
    WORTH_MAPPING = 512 << 10,
    MOST_QUADRUPLED = 64 << 20
};

struct arena_block {
    struct arena_block *next;
    size_t mapped; /* its whole size, or 0 if it is from malloc */
    _Alignas(ALIGNMENT) char bytes[];
};

/* Large blocks are huge pages of their own. Those come zeroed, and one fault does for hundreds. */
static struct arena_block *create_block(size_t size)
{
    if (size < WORTH_MAPPING)
        return calloc(1, size);
    struct arena_block *block = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
        return NULL;
    madvise(block, size, MADV_HUGEPAGE);
    block->mapped = size;
    return block;
}

static char *add_block(struct arena *arena, size_t size)
{
    struct arena_block *block = create_block(sizeof *block + size);
    if (!block)
        diag_out_of_memory(arena->diag, size);
    block->next = arena->blocks;
    arena->blocks = block;
    arena->total += size;
    return block->bytes;
}

static void *take(struct arena *arena, size_t bytes)
{
    void *memory = arena->next;
    arena->next += (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    return memory;
}

/* Kept apart, so that the usual way needs no stack frame. */
__attribute__((noinline)) static void *take_from_new_block(struct arena *arena, size_t bytes)
{
    if (bytes > PTRDIFF_MAX / 2)
        diag_out_of_memory(arena->diag, SIZE_MAX);
    size_t block_size = arena->total < WORTH_MAPPING / 2 ? (size_t)larger(SMALLEST_BLOCK, (int64_t)arena->total)
                                                         : HUGE_PAGE - sizeof(struct arena_block);
    if (bytes > block_size / 4)
        return add_block(arena, (size_t)round_up((int64_t)bytes, ALIGNMENT));
    arena->next = add_block(arena, block_size);
    arena->end = arena->next + block_size;
    return take(arena, bytes);
}

void *arena_alloc(struct arena *arena, size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes))
        bytes = SIZE_MAX;
    bool fits = arena->next && bytes <= (size_t)(arena->end - arena->next);
    return fits ? take(arena, bytes) : take_from_new_block(arena, bytes);
}

void *arena_copy(struct arena *arena, const void *data, size_t size)
{
    void *copy = arena_alloc(arena, 1, size);
    return size ? memcpy(copy, data, size) : copy;
}

char *arena_substring(struct arena *arena, const char *text, size_t length)
{
    char *copy = arena_alloc(arena, 1, length + 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *arena_string(struct arena *arena, const char *text)
{
    return arena_substring(arena, text, strlen(text));
}

char *arena_printf(struct arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_alloc(arena, 1, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

__attribute__((noinline)) static void *move_to_larger(struct arena *arena, void *items, size_t *capacity, size_t needed,
                                                      size_t size)
{
    /* Room in a mapped block costs nothing until it is used, and fewer copies do. */
    size_t factor = is_within((int64_t)(*capacity * size), WORTH_MAPPING / 2, MOST_QUADRUPLED) ? 4 : 2;
    size_t grown = needed > factor * *capacity ? needed + 3 : factor * *capacity;
    void *copy = arena_alloc(arena, grown, size);
    if (*capacity)
        memcpy(copy, items, *capacity * size);
    *capacity = grown;
    return copy;
}

void *arena_grow(struct arena *arena, void *items, size_t *capacity, size_t needed, size_t size)
{
    return needed <= *capacity ? items : move_to_larger(arena, items, capacity, needed, size);
}

struct arena *arena_nest(struct arena *parent)
{
    struct arena nested = { .diag = parent->diag, .sibling = parent->nested };
    return parent->nested = arena_copy(parent, &nested, sizeof nested);
}

void arena_free(struct arena *arena)
{
    for (struct arena *nested = arena->nested; nested; nested = nested->sibling)
        arena_free(nested);
    while (arena->blocks) {
        struct arena_block *block = arena->blocks;
        arena->blocks = block->next;
        if (block->mapped)
            munmap(block, block->mapped);
        else
            free(block);
    }
    *arena = (struct arena){ .diag = arena->diag, .sibling = arena->sibling };
}

void arena_reset(struct arena *arena)
{
    if (!arena->next || arena->blocks->next || arena->nested) {
        arena_free(arena);
        return;
    }
    char *start = arena->blocks->bytes;
    arena->next = memset(start, 0, (size_t)(arena->next - start));
}

struct scope {
    struct arena arena;
    bool (*work)(struct arena *scratch, void *context);
    void *context;
};

static bool enter_scope(void *context)
{
    struct scope *scope = context;
    return scope->work(&scope->arena, scope->context);
}

bool arena_scope(struct diag *diag, bool (*work)(struct arena *scratch, void *context), void *context)
{
    struct scope scope = { { .diag = diag }, work, context };
    bool succeeded = diag_guard(diag, enter_scope, &scope);
    arena_free(&scope.arena);
    return succeeded;
}
