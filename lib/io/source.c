#include "io/source.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/claims.h"
#include "support/bounds.h"
#include "support/text.h"

/* A process may have only so many mappings, and a folder may hold more small files than that. */
enum { WORTH_MAPPING = 64 << 10, FIRST_CAPACITY = 64 << 10 };

bool source_error(struct source *source, const char *format, ...)
{
    FORMAT_TEXT(format);
    if (!source->has_failed)
        diag_error(source->heap->diag, (struct location){ source->name }, FAULT_TROUBLE, "%s", text);
    source->has_failed = true;
    return false;
}

static size_t fill_fully(struct source *source, char *to, size_t size)
{
    size_t filled = 0, step = 1;
    while (source->fill && !source->has_failed && filled < size && step)
        filled += step = source->fill(source, to + filled, size - filled);
    return filled;
}

struct span source_peek(struct source *source)
{
    struct span *at_hand = &source->at_hand;
    if (source->fill && at_hand->size < SOURCE_PEEK_SIZE) {
        if (at_hand->size)
            memmove(source->window, at_hand->data, at_hand->size);
        at_hand->data = source->window;
        at_hand->size += fill_fully(source, source->window + at_hand->size, SOURCE_PEEK_SIZE - at_hand->size);
    }
    return span_part(*at_hand, 0, (size_t)smaller((int64_t)at_hand->size, SOURCE_PEEK_SIZE));
}

static struct span pass(struct source *source, size_t size)
{
    struct span all = source->at_hand;
    size = size < all.size ? size : all.size;
    if (size)
        source->at_hand = span_part(all, size, all.size - size);
    return (struct span){ all.data, size, all.buffer };
}

struct span source_next(struct source *source, char *room, size_t size)
{
    return source->at_hand.size ? pass(source, size) : (struct span){ room, fill_fully(source, room, size) };
}

static size_t copy_some(struct source *source, char *to, size_t size)
{
    struct span passed = pass(source, size);
    if (passed.size)
        memcpy(to, passed.data, passed.size);
    return passed.size + fill_fully(source, to + passed.size, size - passed.size);
}

bool source_copy(struct source *source, void *to, size_t size)
{
    return copy_some(source, to, size) == size || source_error(source, "is cut short");
}

struct request {
    struct heap *heap;
    size_t size;
    struct buffer *buffer;
};

static bool allocate(void *context)
{
    struct request *request = context;
    request->buffer = heap_buffer(request->heap, request->size, 1);
    return true;
}

struct buffer *source_buffer(struct source *source, size_t size)
{
    struct request request = { source->heap, size };
    struct diag *diag = source->heap->diag;
    const char *program = diag->program;
    diag->program = source->name; /* which a message with no place starts with */
    source->has_failed |= !diag_guard(diag, allocate, &request);
    diag->program = program;
    return request.buffer;
}

bool source_take(struct source *source, size_t size, struct span *taken)
{
    if (!source->fill) {
        *taken = pass(source, size);
        return taken->size == size || source_error(source, "is cut short");
    }
    struct buffer *buffer = source_buffer(source, size);
    if (!buffer)
        return false;
    *taken = (struct span){ buffer->data, size, buffer };
    return source_copy(source, buffer->data, size);
}

static bool gather_from(struct source *source, size_t capacity)
{
    struct buffer *buffer = heap_buffer(source->heap, capacity, 1);
    size_t size = copy_some(source, buffer->data, capacity);
    while (size == buffer->size) {
        if (source->is_compressed && size >= LIMIT_UNPACKED_PIECE)
            return source_error(source, "decompresses to %s or more, which is past the limit",
                                bytes_phrase(LIMIT_UNPACKED_PIECE).text);
        struct buffer *grown = source_buffer(source, 2 * size);
        if (!grown)
            return false;
        memcpy(grown->data, buffer->data, size);
        buffer_discard(buffer);
        buffer = grown;
        size += fill_fully(source, buffer->data + size, size);
    }
    source->at_hand = (struct span){ buffer->data, size, buffer };
    source->fill = NULL;
    return !source->has_failed;
}

bool source_gather(struct source *source)
{
    return !source->fill || gather_from(source, FIRST_CAPACITY);
}

struct opened {
    struct source source;
    int descriptor;
    struct buffer *held;
    source_reader *read;
    void *context;
};

static size_t fill_from_descriptor(struct source *source, char *to, size_t size)
{
    ssize_t count = read(((struct opened *)source->state)->descriptor, to, size);
    if (count < 0)
        source_error(source, "cannot be read: %s", strerror(errno));
    return (size_t)larger(count, 0);
}

/* Standard input may be a file of which someone has read a part. */
static bool load_regular_file(struct source *source, int descriptor, size_t size)
{
    if (size < WORTH_MAPPING)
        return gather_from(source, size + 1);
    char *data = mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (data == MAP_FAILED)
        return source_error(source, "cannot be mapped: %s", strerror(errno));
    /* What is not cached yet then comes in as huge pages, which all later runs map and unmap ten times as fast. */
    madvise(data, size, MADV_HUGEPAGE);
    source->at_hand = (struct span){ data, size, heap_adopt_mapping(source->heap, data, size) };
    source->fill = NULL;
    pass(source, (size_t)larger(lseek(descriptor, 0, SEEK_CUR), 0));
    return true;
}

static bool read_opened(void *context)
{
    struct opened *opened = context;
    struct source *source = &opened->source;
    struct stat status;
    if (opened->descriptor < 0 || fstat(opened->descriptor, &status) != 0)
        return source_error(source, "cannot be read: %s", strerror(errno));
    source->is_pipe = !S_ISREG(status.st_mode);
    if (!source->is_pipe && !load_regular_file(source, opened->descriptor, (size_t)status.st_size))
        return false;
    buffer_retain(opened->held = source->at_hand.buffer);
    return opened->read(opened->context, source) && !source->has_failed;
}

static bool open_unclaimed(const char *path, struct heap *heap, source_reader *read, void *context)
{
    bool is_standard = same_text(path, "-");
    if (is_standard && isatty(STDIN_FILENO))
        return diag_trouble(heap->diag, "no input: name a file, or pipe one in (see --help)");
    struct opened opened = {
        .source = { is_standard ? "<stdin>" : path, heap, .fill = fill_from_descriptor, .state = &opened },
        .descriptor = is_standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC),
        .read = read,
        .context = context,
    };
    bool succeeded = diag_guard(heap->diag, read_opened, &opened);
    buffer_release(opened.held);
    if (!is_standard && opened.descriptor >= 0)
        close(opened.descriptor);
    return succeeded;
}

bool source_open(const char *path, struct heap *heap, source_reader *read, void *context)
{
    return claim_input(heap->diag, path) && open_unclaimed(path, heap, read, context);
}

static bool keep_content(void *content, struct source *source)
{
    bool is_whole = source_gather(source);
    *(struct span *)content = source->at_hand;
    return is_whole;
}

bool source_load(const char *path, struct heap *heap, struct span *content)
{
    return open_unclaimed(path, heap, keep_content, content);
}
