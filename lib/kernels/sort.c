/* Elements of any dtype become unsigned keys of the same order, so that there is one merge sort. */
#include "kernels/sort.h"

#include <math.h>

#include "kernels/copy.h"
#include "support/threads.h"

enum { ELEMENTS_PER_TASK = 1 << 12, SPARE_CANDIDATES = 64 };

struct entry {
    uint64_t key;
    int64_t position;
};

static uint64_t key_of(struct number number)
{
    const uint64_t sign = UINT64_C(1) << 63;
    uint64_t bits = (uint64_t)number.integer;
    if (number.kind != NUMBER_REAL)
        return number.kind == NUMBER_SIGNED ? bits ^ sign : bits;
    return isnan(number.real) ? UINT64_MAX : number.real < 0 ? ~bits : bits | sign;
}

static void merge_runs(const struct entry *from, int64_t middle, int64_t end, struct entry *to)
{
    int64_t left = 0, right = middle;
    while (left < middle && right < end) {
        bool takes_right = from[right].key < from[left].key;
        *to++ = from[takes_right ? right : left];
        right += takes_right;
        left += !takes_right;
    }
    while (left < middle)
        *to++ = from[left++];
    while (right < end)
        *to++ = from[right++];
}

static void sort_entries(struct entry *entries, struct entry *spare, int64_t count)
{
    struct entry *from = entries, *to = spare;
    for (int64_t run = 1; run < count; run *= 2) {
        for (int64_t begin = 0; begin < count; begin += 2 * run)
            merge_runs(from + begin, smaller(run, count - begin), smaller(2 * run, count - begin), to + begin);
        struct entry *merged = to;
        to = from;
        from = merged;
    }
    if (from != entries)
        memcpy(entries, from, (size_t)count * sizeof *entries);
}

struct ranking {
    struct tensor input;
    int64_t width, count, capacity;
    uint64_t flip;
    struct entry *scratch; /* twice the capacity for each worker */
    int64_t *positions;
};

/* Whenever the candidates fill their room, all but the best are dropped, and the worst of those bars later ones. */
static void rank_rows(void *context, int64_t begin, int64_t end, int worker)
{
    const struct ranking *ranking = context;
    struct entry *entries = ranking->scratch + 2 * ranking->capacity * worker, *spare = entries + ranking->capacity;
    int64_t size = dtype_size(ranking->input.dtype);
    for (int64_t row = begin; row < end; row++) {
        const char *elements = ranking->input.data + row * ranking->width * size;
        uint64_t bar = UINT64_MAX;
        int64_t held = 0;
        for (int64_t i = 0; i < ranking->width; i++) {
            uint64_t key = key_of(number_load(ranking->input.dtype, elements + i * size)) ^ ranking->flip;
            if (key > bar)
                continue;
            if (held == ranking->capacity) {
                sort_entries(entries, spare, held);
                held = ranking->count;
                bar = entries[held - 1].key;
            }
            entries[held++] = (struct entry){ key, i };
        }
        sort_entries(entries, spare, held);
        for (int64_t i = 0; i < ranking->count; i++)
            ranking->positions[row * ranking->count + i] = entries[i].position;
    }
}

struct tensor tensor_rank(struct heap *heap, struct tensor tensor, int64_t count, bool is_descending)
{
    struct shape shape = tensor.shape;
    int64_t width = shape.dims[shape.rank - 1], capacity = smaller(width, 2 * count + SPARE_CANDIDATES);
    shape.dims[shape.rank - 1] = count;
    struct tensor positions = tensor_create(heap, DTYPE_I64, shape);
    if (!tensor_count(&positions))
        return positions;
    struct ranking ranking = { .input = tensor_contiguous(heap, tensor),
                               .width = width,
                               .count = count,
                               .capacity = capacity,
                               .flip = is_descending ? UINT64_MAX : 0,
                               .scratch = HEAP_SCRATCH(heap, struct entry, 2 * capacity * threads_count()),
                               .positions = (int64_t *)positions.data };
    parallel_ranges(tensor_count(&positions) / count, divide_up(ELEMENTS_PER_TASK, width), rank_rows, &ranking);
    return positions;
}
