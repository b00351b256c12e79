#include "device/library/cores.h"

struct core_range cores_around(const struct placement *placement, const struct chip *chip)
{
    if (!placement->range_count) {
        int64_t count = larger(shard_cores(placement), 1);
        int64_t columns = placement->sharding == SHARDING_BLOCK ? larger(placement->grid_columns, 1)
                                                                : smaller(count, chip->grid_columns);
        return (struct core_range){ 0, 0, (int32_t)smaller(columns - 1, INT32_MAX),
                                    (int32_t)smaller((count - 1) / columns, INT32_MAX) };
    }
    struct core_range around = placement->ranges[0];
    for (const struct core_range *range = placement->ranges; range < placement->ranges + placement->range_count;
         range++)
        around = (struct core_range){ (int32_t)smaller(around.x0, range->x0), (int32_t)smaller(around.y0, range->y0),
                                      (int32_t)larger(around.x1, range->x1), (int32_t)larger(around.y1, range->y1) };
    return around;
}

void place_in_rows(struct arena *arena, struct placement *placement, int64_t count, int64_t columns)
{
    int32_t rows = (int32_t)(count / columns), rest = (int32_t)(count % columns);
    struct core_range ranges[] = { { 0, 0, (int32_t)columns - 1, rows - 1 }, { 0, rows, rest - 1, rows } };
    placement->range_count = (size_t)(rows > 0) + (rest > 0);
    placement->ranges = arena_copy(arena, ranges + !rows, placement->range_count * sizeof *ranges);
}

bool check_shards_are_whole_rows(struct plan *plan, const struct device_tensor *input)
{
    const struct placement *shards = &input->placement;
    int64_t height, width;
    padded_extent(&input->shape, shards->layout, &height, &width);
    return !shards->shard_height ||
           (shards->sharding != SHARDING_WIDTH && shards->shard_width == width && height % shards->shard_height == 0) ||
           plan_throw(plan, FAULT_SHARD, "make it interleaved with ttnn.to_memory_config",
                      "needs the input's %" PRId64 "x%" PRId64
                      " cut evenly into whole rows, but it is %s in shards of %" PRId64 "x%" PRId64,
                      height, width, sharding_name(shards->sharding), shards->shard_height, shards->shard_width);
}
