#include "device/placement.h"

#include "tensor/shape.h"

const char *layout_name(enum layout layout)
{
    return layout == LAYOUT_TILE ? "tile" : "row_major";
}

const char *memory_name(enum memory memory)
{
    static const char *const names[] = { "system_memory", "dram", "l1", "l1_small", "trace" };
    return names[memory];
}

const char *sharding_name(enum sharding sharding)
{
    static const char *const names[] = { "interleaved", "height_sharded", "width_sharded", "block_sharded",
                                         "nd_sharded" };
    return names[sharding];
}

bool shard_is_within_limit(const struct placement *placement)
{
    struct shape padded =
        SHAPE(round_up(placement->shard_height, TILE_SIZE), round_up(placement->shard_width, TILE_SIZE));
    return shape_is_valid(&padded);
}

bool placement_same_memory(const struct placement *a, const struct placement *b)
{
    return a->memory == b->memory && a->sharding == b->sharding && a->column_major == b->column_major &&
           a->shard_height == b->shard_height && a->shard_width == b->shard_width && a->grid_rows == b->grid_rows &&
           a->grid_columns == b->grid_columns && a->range_count == b->range_count &&
           (!a->range_count || memcmp(a->ranges, b->ranges, a->range_count * sizeof *a->ranges) == 0);
}

int64_t shard_cores(const struct placement *placement)
{
    int64_t cores = placement->range_count ? 0 : placement->grid_rows * placement->grid_columns;
    for (size_t i = 0; i < placement->range_count; i++) {
        const struct core_range *range = &placement->ranges[i];
        cores += ((int64_t)range->x1 - range->x0 + 1) * ((int64_t)range->y1 - range->y0 + 1);
    }
    return cores;
}

static void bounding_box(const struct placement *placement, int64_t *rows, int64_t *columns)
{
    *rows = placement->grid_rows;
    *columns = placement->grid_columns;
    if (!placement->range_count)
        return;
    struct core_range box = placement->ranges[0];
    for (size_t i = 1; i < placement->range_count; i++) {
        const struct core_range *range = &placement->ranges[i];
        box = (struct core_range){ (int32_t)smaller(box.x0, range->x0), (int32_t)smaller(box.y0, range->y0),
                                   (int32_t)larger(box.x1, range->x1), (int32_t)larger(box.y1, range->y1) };
    }
    *rows = (int64_t)box.y1 - box.y0 + 1;
    *columns = (int64_t)box.x1 - box.x0 + 1;
}

void shard_grid(const struct placement *placement, int64_t *down, int64_t *across)
{
    *down = *across = 1;
    if (placement->sharding == SHARDING_BLOCK)
        bounding_box(placement, placement->column_major ? across : down, placement->column_major ? down : across);
    else
        *(placement->sharding == SHARDING_HEIGHT ? down : across) = shard_cores(placement);
    *down = larger(*down, 1);
    *across = larger(*across, 1);
}

bool shards_fill_rectangle(const struct placement *placement)
{
    int64_t rows, columns;
    bounding_box(placement, &rows, &columns);
    return capped_product(rows, columns) == shard_cores(placement);
}

bool placement_same_cores(const struct placement *a, const struct placement *b)
{
    int64_t rows[2], columns[2];
    bounding_box(a, &rows[0], &columns[0]);
    bounding_box(b, &rows[1], &columns[1]);
    return shard_cores(a) == shard_cores(b) &&
           (!a->range_count || !b->range_count || (rows[0] == rows[1] && columns[0] == columns[1]));
}

struct phrase placement_phrase(const struct placement *placement)
{
    struct phrase phrase = phrase_printf("%s, %s", layout_name(placement->layout), memory_name(placement->memory));
    if (placement->sharding)
        phrase_add(&phrase, ", %s", sharding_name(placement->sharding));
    return phrase;
}
