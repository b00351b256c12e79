/* Bytes that are read once, in order: from memory, a mapped file, a pipe or a decompressor. */
#pragma once

#include "support/arena.h"
#include "tensor/heap.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "files are little-endian, and are used in place");

/* Bytes in memory, and the buffer that they lie in. */
struct span {
    const char *data;
    size_t size;
    struct buffer *buffer;
};

enum {
    SOURCE_PEEK_SIZE = 512,
    RESIDENT_AT_ONCE = 4 << 20, /* of a mapped file, while it is checked or copied */
};

struct source {
    const char *name; /* for messages: "in.tar", or "in.tar(arg0.npy)" */
    struct heap *heap;
    struct span at_hand; /* the next bytes; all that are left if there is no `fill` */
    /* Reads some more bytes and returns how many: 0 at the end, or after source_error. */
    size_t (*fill)(struct source *source, char *to, size_t size);
    void *state;
    bool is_pipe, is_compressed, has_failed;
    char window[SOURCE_PEEK_SIZE];
};

typedef bool source_reader(void *context, struct source *source);

/* Claims and opens a file, or standard input for "-", for as long as `read` takes. A large regular file is mapped. */
bool source_open(const char *path, struct heap *heap, source_reader *read, void *context);

/* All of a file that may turn out to be of no use, and so is not claimed. Its buffer has no owner. */
bool source_load(const char *path, struct heap *heap, struct span *content);

/* Reports trouble with the source, unless some has been reported already, and returns false. */
bool source_error(struct source *source, const char *format, ...) PRINTF_LIKE(2);

/* The next SOURCE_PEEK_SIZE bytes, or all that are left, without passing them. */
struct span source_peek(struct source *source);

/* Passes some bytes and returns them, in `room` unless they were at hand. None at the end, or after an error. */
struct span source_next(struct source *source, char *room, size_t size);

/* A new buffer for bytes of the source, whose size it may have lied about. NULL after an error, which names it. */
struct buffer *source_buffer(struct source *source, size_t size);

/* Both report a source that ends too soon. What is taken stays in place if it can, and is else in a new buffer. */
bool source_copy(struct source *source, void *to, size_t size);
bool source_take(struct source *source, size_t size, struct span *taken);

/* Brings all that is left to hand. */
bool source_gather(struct source *source);

static inline struct span span_part(struct span span, size_t offset, size_t size)
{
    return (struct span){ span.data + offset, size, span.buffer };
}

static inline bool span_starts_with(struct span span, const char *prefix)
{
    return span.size >= strlen(prefix) && memcmp(span.data, prefix, strlen(prefix)) == 0;
}

/* A little-endian number of at most 8 bytes. */
static inline uint64_t load_unsigned(const char *bytes, size_t size)
{
    uint64_t value = 0;
    memcpy(&value, bytes, size);
    return value;
}
