/* Host memory for tensor data.
 *
 * A new buffer has no owner and lasts until the next heap_sweep, so kernels make temporaries freely and release
 * nothing. Whoever wants one to outlive the sweep retains it. The interpreter sweeps after each op. */
#pragma once

#include "support/diag.h"

enum { BUFFER_ALIGNMENT = 64, HEAP_SIZE_CLASSES = 8 };

struct buffer {
    struct buffer *next, **link; /* in the heap's list of owned or of unowned buffers */
    struct heap *heap;
    char *data;
    size_t size;
    int owners;
    unsigned era;           /* the heap's, when it was made */
    bool is_mapping;        /* of a file, and read-only */
    struct buffer *derived; /* a ring of what has been computed from it, at the one last used; or NULL */
};

/* Start one as { .diag = diag }. */
struct heap {
    struct diag *diag;
    struct buffer *owned, *unowned;
    size_t in_use, limit;
    unsigned era;                            /* counts the steps of a run: what outlives one is likely to outlive all */
    struct buffer *spare[HEAP_SIZE_CLASSES]; /* small ones that were freed, with room for 64, 128, 256... bytes */
};

/* Not zeroed. Never NULL: see diag_guard. */
struct buffer *heap_buffer(struct heap *heap, size_t count, size_t size);

/* The data of a new buffer. */
void *heap_scratch(struct heap *heap, size_t count, size_t size);
#define HEAP_SCRATCH(heap, type, count) ((type *)heap_scratch(heap, (size_t)(count), sizeof(type)))

/* Takes over what mmap returned. */
struct buffer *heap_adopt_mapping(struct heap *heap, void *data, size_t size);

/* Both accept NULL. */
void buffer_retain(struct buffer *buffer);
void buffer_release(struct buffer *buffer);

static inline bool buffer_is_writable(const struct buffer *buffer)
{
    return buffer && buffer->owners <= 1 && !buffer->is_mapping && !buffer->derived;
}

/* Room for `size` bytes that are computed from the buffer's and last as long, which makes it read-only. `key` tells
 * them from others. Sets `is_new` if the caller has yet to fill them, and returns NULL if memory cannot be spared. */
void *buffer_derived(struct buffer *buffer, const void *key, size_t key_size, size_t size, bool *is_new);

/* Frees a buffer that has no owner now, for code that may not sweep. */
void buffer_discard(struct buffer *buffer);

/* Lets the system take back the pages of a file that hold these bytes, which stay readable. Other memory is kept. */
void buffer_evict(const struct buffer *buffer, const char *data, size_t size);

void heap_sweep(struct heap *heap);
void heap_free(struct heap *heap);

/* For a kernel that may run many times within one op: rewinding frees the buffers made since the mark. In between,
 * older buffers may be neither retained for the first time nor released for the last. */
struct buffer *heap_mark(const struct heap *heap);
void heap_rewind(struct heap *heap, const struct buffer *mark);

/* Makes malloc keep freed memory for the next tensor, which spares page faults. For a process's main to call. */
void heap_tune_process(void);
