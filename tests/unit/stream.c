/* A stream that is cut at any byte, or has any bit flipped, is trouble: from memory, and from a pipe that trickles. */
#include "stream/stream.h"

#include <stdlib.h>

#include "bundle/writer.h"
#include "mlir/mlir.h"
#include "tensor_files/elements.h"
#include "unit.h"

struct attempt {
    struct source source;
    struct bundle bundle;
    struct span left;
};

static struct span write_sample(struct unit *unit)
{
    static const char text[] = "func.func @main(%x: tensor<3xf32>) -> tensor<3xf32> { return %x : tensor<3xf32> }";
    struct named_tensor named = { "x", "label", tensor_borrow(DTYPE_I16, SHAPE(3), (const int16_t[]){ 1, 2, 3 }) };
    char *bytes;
    size_t size;
    struct output output = { open_memstream(&bytes, &size), "memory", &unit->diag };
    struct writer *writer = writer_open(&output, FORMAT_STREAM, &unit->arena, &unit->heap);
    EXPECT(writer_add_program(writer, mlir_read(text, strlen(text), NOWHERE, &unit->arena)));
    EXPECT(writer_add_tensor(writer, &named));
    EXPECT(writer_finish(writer));
    struct span sample = { arena_copy(&unit->arena, bytes, size), size };
    free(bytes);
    return sample;
}

static size_t trickle(struct source *source, char *to, size_t size)
{
    struct span *left = source->state;
    size = (size_t)smaller(smaller((int64_t)size, 7), (int64_t)left->size);
    memcpy(to, left->data, size);
    *left = span_part(*left, size, left->size - size);
    return size;
}

static bool read_attempt(void *context)
{
    struct attempt *attempt = context;
    return stream_read(&attempt->source, &attempt->bundle, NULL, NULL);
}

static enum status status_of(struct unit *unit, struct span bytes, bool is_piped)
{
    struct diag diag = { 0 };
    struct arena arena = { .diag = &diag };
    struct heap heap = { .diag = &diag };
    struct attempt attempt = { { "sample", &heap, bytes }, { &arena, &heap }, bytes };
    if (is_piped)
        attempt.source = (struct source){ "sample", &heap, .fill = trickle, .state = &attempt.left };
    bool succeeded = diag_guard(&diag, read_attempt, &attempt);
    EXPECT(diag.error_count == !succeeded);
    heap_free(&heap);
    arena_free(&arena);
    return diag.status;
}

static void test_cuts(struct unit *unit)
{
    struct span sample = write_sample(unit);
    for (int is_piped = 0; is_piped < 2; is_piped++)
        for (size_t size = 1; size <= sample.size; size++)
            EXPECT(status_of(unit, span_part(sample, 0, size), is_piped) ==
                   (size < sample.size ? STATUS_TROUBLE : STATUS_OK));
}

static void test_flips(struct unit *unit)
{
    struct span sample = write_sample(unit);
    unsigned char *bytes = (unsigned char *)sample.data;
    for (size_t bit = 0; bit < 8 * sample.size; bit++) {
        bytes[bit / 8] ^= 1u << bit % 8;
        EXPECT(status_of(unit, sample, false) == STATUS_TROUBLE && status_of(unit, sample, true) == STATUS_TROUBLE);
        bytes[bit / 8] ^= 1u << bit % 8;
    }
}

static bool collect(void *text, const void *bytes, size_t size)
{
    text_append(text, bytes, size);
    return size <= PIECE_SIZE;
}

/* Shapes whose rows are smaller than a piece, and larger. */
static void test_pieces(struct unit *unit)
{
    const struct shape shapes[] = { SHAPE(301, 3, 101), SHAPE(70001, 1, 2), SHAPE(0, 90000, 2) };
    void *room = heap_scratch(&unit->heap, PIECE_SIZE, 1);
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        struct tensor stored = tensor_create(&unit->heap, DTYPE_U16, shapes[i]);
        for (int64_t at = 0; at < tensor_count(&stored); at++)
            ((uint16_t *)stored.data)[at] = (uint16_t)unit_random(unit, 0, UINT16_MAX);
        struct tensor view = tensor_transpose(stored, 0, 2);
        struct text pieces = { .arena = &unit->arena };
        EXPECT(elements_emit(view, DTYPE_I32, room, collect, &pieces));
        EXPECT(pieces.length == 2 * tensor_bytes(&view));
        for (int64_t at = 0; at < tensor_count(&view); at++)
            EXPECT(((const int32_t *)pieces.bytes)[at] == tensor_number(&view, at).integer);
    }
}

int main(void)
{
    return UNIT_RUN(test_cuts, test_flips, test_pieces);
}
