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

struct phrase placement_phrase(const struct placement *placement)
{
    struct phrase phrase = phrase_printf("%s, %s", layout_name(placement->layout), memory_name(placement->memory));
    if (placement->sharding)
        phrase_add(&phrase, ", %s", sharding_name(placement->sharding));
    return phrase;
}
