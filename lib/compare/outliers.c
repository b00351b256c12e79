#include "compare/outliers.h"

#include <math.h>

#include "device/placement.h"
#include "support/threads.h"

struct search {
    const struct pair *pair;
    struct error_bound bound;
    int64_t height, width;
    struct outliers *chunks;
};

#define NO_EXTENT ((struct extent){ INT64_MAX, -1 })
#define NO_OUTLIERS ((struct outliers){ .matrices = NO_EXTENT, .rows = NO_EXTENT, .columns = NO_EXTENT })

static void extend(struct extent *extent, int64_t first, int64_t last)
{
    *extent = (struct extent){ smaller(extent->first, first), larger(extent->last, last) };
}

static void offer(struct outliers *outliers, int64_t position, double error)
{
    if (outliers->worst_count == WORST_COUNT && error <= outliers->worst[WORST_COUNT - 1].error)
        return;
    outliers->worst_count += outliers->worst_count < WORST_COUNT;
    int place = outliers->worst_count - 1;
    for (; place > 0 && error > outliers->worst[place - 1].error; place--)
        outliers->worst[place] = outliers->worst[place - 1];
    outliers->worst[place] = (struct outlier){ position, error };
}

int64_t partial_tile_start(int64_t size)
{
    return size < TILE_SIZE ? size : size / TILE_SIZE * TILE_SIZE;
}

static bool is_outside(struct error_bound bound, double golden, double error)
{
    return isinf(error) || error > bound.absolute + bound.relative * fabs(golden);
}

/* For elements [begin, end) of a strip that starts at `start`, which all lie in one row. */
static void search_row(const struct search *search, const struct strip *strip, int64_t start, int begin, int end,
                       struct outliers *found)
{
    int64_t line = (start + begin) / search->width, row = line % search->height, before = found->count;
    int64_t whole_columns = row < partial_tile_start(search->height) ? partial_tile_start(search->width) : 0;
    for (int i = begin; i < end; i++) {
        double error = fabs(strip->difference[i]);
        if (!is_outside(search->bound, strip->golden[i], error))
            continue;
        int64_t column = start + i - line * search->width;
        found->count++;
        found->in_whole_tiles += column < whole_columns;
        extend(&found->columns, column, column);
        offer(found, start + i, error);
    }
    if (found->count > before) {
        extend(&found->matrices, line / search->height, line / search->height);
        extend(&found->rows, row, row);
    }
}

static void search_chunk(void *context, int64_t begin, int64_t end, int worker)
{
    const struct search *search = context;
    struct outliers found = NO_OUTLIERS;
    struct strip strip;
    for (int64_t start = begin; start < end; start += STRIP_SIZE) {
        pair_read(search->pair, start, end, &strip);
        for (int i = 0, next; i < strip.count; i = next) {
            next = (int)smaller(strip.count, i + search->width - (start + i) % search->width);
            search_row(search, &strip, start, i, next, &found);
        }
    }
    search->chunks[begin / CHUNK_SIZE] = found;
}

static void merge(struct outliers *whole, const struct outliers *part)
{
    whole->count += part->count;
    whole->in_whole_tiles += part->in_whole_tiles;
    extend(&whole->matrices, part->matrices.first, part->matrices.last);
    extend(&whole->rows, part->rows.first, part->rows.last);
    extend(&whole->columns, part->columns.first, part->columns.last);
    for (int i = 0; i < part->worst_count; i++)
        offer(whole, part->worst[i].position, part->worst[i].error);
}

struct outliers outliers_find(const struct pair *pair, struct error_bound bound, struct heap *heap)
{
    const struct shape *shape = &pair->golden.shape;
    int64_t count = shape_count(shape), chunk_count = divide_up(count, CHUNK_SIZE);
    struct search search = { pair, bound, shape_dim(shape, -2), shape_dim(shape, -1),
                             HEAP_SCRATCH(heap, struct outliers, chunk_count) };
    parallel_ranges(count, CHUNK_SIZE, search_chunk, &search);
    struct outliers outliers = NO_OUTLIERS;
    for (int64_t i = 0; i < chunk_count; i++)
        merge(&outliers, &search.chunks[i]);
    for (int i = 0; i < outliers.worst_count; i++) {
        outliers.worst[i].golden = tensor_number(&pair->golden, outliers.worst[i].position);
        outliers.worst[i].actual = tensor_number(&pair->actual, outliers.worst[i].position);
    }
    return outliers;
}
