#include "tensor/heap.h"

#include <malloc.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "support/host.h"
#include "support/threads.h"

enum { HUGE_PAGE = 2 << 20, WORTH_HUGE_PAGES = 256 << 10, SPARED_SHARE = 4 };

/* A small op makes and frees several buffers, so those are used again. That would blind the address sanitizer. */
#ifndef __has_feature
#define __has_feature(feature) 0
#endif
#if defined __SANITIZE_ADDRESS__ || __has_feature(address_sanitizer)
enum { CLASSES_IN_USE = 0 };
#else
enum { CLASSES_IN_USE = HEAP_SIZE_CLASSES };
#endif

static int size_class(size_t bytes)
{
    return bytes <= BUFFER_ALIGNMENT ? 0 : 64 - __builtin_clzll((bytes - 1) / BUFFER_ALIGNMENT);
}

static struct buffer *allocate(struct heap *heap, size_t bytes)
{
    int class = size_class(bytes);
    if (class >= CLASSES_IN_USE)
        return malloc(sizeof(struct buffer) + BUFFER_ALIGNMENT + bytes);
    struct buffer *buffer = heap->spare[class];
    if (!buffer)
        return malloc(sizeof *buffer + BUFFER_ALIGNMENT + ((size_t)BUFFER_ALIGNMENT << class));
    heap->spare[class] = buffer->next;
    return buffer;
}

static void unlink_buffer(struct buffer *buffer)
{
    *buffer->link = buffer->next;
    if (buffer->next)
        buffer->next->link = buffer->link;
}

static struct buffer *link_buffer(struct buffer **list, struct buffer *buffer)
{
    buffer->next = *list;
    buffer->link = list;
    if (*list)
        (*list)->link = &buffer->next;
    return *list = buffer;
}

/* Only advice, so it does not matter that the rounded range may reach past what is mapped. */
static void ask_for_huge_pages(char *data, size_t size)
{
    size_t before = (uintptr_t)data % HUGE_PAGE;
    madvise(data - before, (size_t)round_up((int64_t)(before + size), HUGE_PAGE), MADV_HUGEPAGE);
}

struct buffer *heap_buffer(struct heap *heap, size_t count, size_t size)
{
    /* The system promises more memory than it has and kills who touches it, so refuse in time. */
    if (!heap->limit)
        heap->limit = (size_t)host_memory() / 8 * 7;
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes))
        bytes = SIZE_MAX;
    struct buffer *buffer = bytes > heap->limit - heap->in_use ? NULL : allocate(heap, bytes);
    if (!buffer)
        diag_out_of_memory(heap->diag, bytes);
    char *data = (char *)(buffer + 1);
    data += -(uintptr_t)data % BUFFER_ALIGNMENT;
    if (bytes >= WORTH_HUGE_PAGES)
        ask_for_huge_pages(data, bytes);
    *buffer = (struct buffer){ .heap = heap, .data = data, .size = bytes, .era = heap->era };
    heap->in_use += bytes;
    return link_buffer(&heap->unowned, buffer);
}

void *heap_scratch(struct heap *heap, size_t count, size_t size)
{
    return heap_buffer(heap, count, size)->data;
}

struct buffer *heap_adopt_mapping(struct heap *heap, void *data, size_t size)
{
    struct buffer *buffer = heap_buffer(heap, 0, 0);
    buffer->data = data;
    buffer->size = size;
    buffer->is_mapping = true;
    return buffer;
}

void buffer_retain(struct buffer *buffer)
{
    if (buffer && buffer->owners++ == 0) {
        unlink_buffer(buffer);
        link_buffer(&buffer->heap->owned, buffer);
    }
}

void buffer_release(struct buffer *buffer)
{
    if (buffer && --buffer->owners == 0) {
        unlink_buffer(buffer);
        link_buffer(&buffer->heap->unowned, buffer);
    }
}

void *buffer_derived(struct buffer *buffer, const void *key, size_t key_size, size_t size, bool *is_new)
{
    struct buffer *last = buffer->derived, *found = last;
    size_t offset = (size_t)round_up((int64_t)key_size, BUFFER_ALIGNMENT);
    while (found && (found->size != offset + size || memcmp(found->data, key, key_size) != 0))
        found = found->next == last ? NULL : found->next;
    *is_new = !found;
    if (!found) {
        if (buffer->heap->in_use + size > buffer->heap->limit / SPARED_SHARE)
            return NULL;
        found = heap_buffer(buffer->heap, 1, offset + size);
        unlink_buffer(found);
        memcpy(found->data, key, key_size);
        found->next = last ? last->next : found;
        if (last)
            last->next = found;
    }
    buffer->derived = found;
    return found->data + offset;
}

static void drop_pages(void *data, int64_t begin, int64_t end, int worker)
{
    madvise((char *)data + begin, (size_t)(end - begin), MADV_DONTNEED);
}

/* To unmap a model's weights takes about as long as a step, so the threads share that. */
static void unmap(const struct buffer *buffer)
{
    parallel_ranges((int64_t)buffer->size, 8 * (int64_t)HUGE_PAGE, drop_pages, buffer->data);
    munmap(buffer->data, buffer->size);
}

static void free_list(struct heap *heap, struct buffer **list)
{
    for (struct buffer *buffer = *list, *next; buffer; buffer = next) {
        next = buffer->next;
        if (buffer->derived) {
            struct buffer *first = buffer->derived->next;
            buffer->derived->next = NULL;
            free_list(heap, &first);
        }
        if (buffer->is_mapping)
            unmap(buffer);
        else
            heap->in_use -= buffer->size;
        int class = size_class(buffer->size);
        if (buffer->is_mapping || class >= CLASSES_IN_USE) {
            free(buffer);
        } else {
            buffer->next = heap->spare[class];
            heap->spare[class] = buffer;
        }
    }
    *list = NULL;
}

void buffer_discard(struct buffer *buffer)
{
    assert(!buffer->owners);
    unlink_buffer(buffer);
    buffer->next = NULL;
    free_list(buffer->heap, &buffer);
}

/* A fault may map as much as a huge page around its address, so only whole ones are worth giving back. The last, which
 * these bytes share with those after them, goes with those. */
void buffer_evict(const struct buffer *buffer, const char *data, size_t size)
{
    if (!buffer || !buffer->is_mapping)
        return;
    int64_t offset = data - buffer->data, begin = offset / HUGE_PAGE * HUGE_PAGE;
    int64_t end = smaller(offset + (int64_t)size, (int64_t)buffer->size) / HUGE_PAGE * HUGE_PAGE;
    if (begin < end)
        madvise(buffer->data + begin, (size_t)(end - begin), MADV_DONTNEED);
}

void heap_sweep(struct heap *heap)
{
    free_list(heap, &heap->unowned);
}

struct buffer *heap_mark(const struct heap *heap)
{
    return heap->unowned;
}

void heap_rewind(struct heap *heap, const struct buffer *mark)
{
    while (heap->unowned != mark)
        buffer_discard(heap->unowned);
}

void heap_free(struct heap *heap)
{
    free_list(heap, &heap->unowned);
    free_list(heap, &heap->owned);
    for (struct buffer **spare = heap->spare; spare < heap->spare + HEAP_SIZE_CLASSES; spare++) {
        for (struct buffer *next; *spare; *spare = next) {
            next = (*spare)->next;
            free(*spare);
        }
    }
}

void heap_tune_process(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, -1);
    mallopt(M_TOP_PAD, 2 * HUGE_PAGE);
#endif
}
