/* What the fuzzers of the binary formats share. */
#pragma once

#include "stream/bundle.h"
#include "tensor_files/elements.h"
#include "tensor_files/summary.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { FUZZ_HEAP_LIMIT = 64 << 20, FUZZ_MOST_ELEMENTS = 1 << 13 };

struct trial {
    struct source source;
    struct bundle bundle;
    struct tensor_set set;
    bool (*read)(struct trial *trial);
};

/* Reads every element, so that a view which leaves its memory is caught. */
static inline bool touch_tensor(void *context, const struct named_tensor *named)
{
    struct trial *trial = context;
    assert(shape_is_valid(&named->tensor.shape));
    if (tensor_count(&named->tensor) <= FUZZ_MOST_ELEMENTS) {
        struct buffer *room = heap_buffer(trial->bundle.heap, PIECE_SIZE, 1);
        summary_add(&(struct text){ .arena = trial->bundle.arena }, named, room->data);
        buffer_discard(room);
    }
    return true;
}

static inline bool run_trial(void *context)
{
    struct trial *trial = context;
    if (!trial->read(trial))
        return false;
    for (size_t i = 0; i < trial->set.tensors.count; i++)
        touch_tensor(trial, &trial->set.tensors.items[i]);
    return true;
}

static inline int fuzz_reader(const uint8_t *data, size_t size, bool (*read)(struct trial *trial))
{
    struct diag diag = { 0 };
    struct arena arena = { .diag = &diag };
    struct heap heap = { .diag = &diag, .limit = FUZZ_HEAP_LIMIT };
    struct trial trial = { { "fuzz", &heap, { (const char *)data, size } }, { &arena, &heap }, .read = read };
    bool succeeded = diag_guard(&diag, run_trial, &trial);
    assert(succeeded || diag.status != STATUS_OK);
    heap_free(&heap);
    arena_free(&arena);
    return 0;
}
