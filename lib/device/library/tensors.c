#include "device/library/tensors.h"

const struct placement IN_DRAM[1] = { { .memory = MEMORY_DRAM } }, IN_L1[1] = { { .memory = MEMORY_L1 } };

struct shape padded_shape(const struct device_tensor *tensor)
{
    struct shape shape = tensor->shape;
    if (!is_tiled(tensor))
        return shape;
    while (shape.rank < 2)
        shape_insert(&shape, 0, 1);
    for (int axis = shape.rank - 2; axis < shape.rank; axis++)
        shape.dims[axis] = round_up(shape.dims[axis], TILE_SIZE);
    return shape;
}

int64_t tile_rows(const struct device_tensor *tensor)
{
    const struct shape *shape = &tensor->shape;
    return capped_product(shape_product(shape, 0, shape->rank - 2), tiles_in(shape_dim(shape, -2)));
}

int64_t tile_columns(const struct device_tensor *tensor)
{
    return tiles_in(shape_dim(&tensor->shape, -1));
}

int64_t tile_count(const struct device_tensor *tensor)
{
    return capped_product(tile_rows(tensor), tile_columns(tensor));
}

int64_t shard_tiles(const struct device_tensor *tensor)
{
    return capped_product(tiles_in(tensor->placement.shard_height), tiles_in(tensor->placement.shard_width));
}

int64_t page_bytes(const struct device_tensor *tensor)
{
    if (is_tiled(tensor))
        return tile_bytes(tensor->dtype);
    int64_t width = tensor->placement.shard_width ? tensor->placement.shard_width : shape_dim(&tensor->shape, -1);
    return capped_product(width, element_bytes(tensor->dtype));
}

int64_t memory_alignment(const struct chip *chip, enum memory memory)
{
    return memory == MEMORY_L1 || memory == MEMORY_L1_SMALL ? chip->l1_alignment : chip->dram_alignment;
}

struct device_tensor with_shape(struct device_tensor tensor, struct shape shape)
{
    tensor.shape = shape;
    return tensor;
}

struct device_tensor with_dtype(struct device_tensor tensor, enum dtype dtype)
{
    tensor.dtype = dtype;
    return tensor;
}

struct device_tensor with_layout(struct device_tensor tensor, enum layout layout)
{
    tensor.placement.layout = layout;
    return tensor;
}

struct device_tensor with_memory(struct device_tensor tensor, const struct placement *memory)
{
    enum layout layout = tensor.placement.layout;
    tensor.placement = *memory;
    return with_layout(tensor, layout);
}

struct work_split split_work(int64_t units, int64_t cores)
{
    cores = larger(1, smaller(units, cores));
    return (struct work_split){ cores, divide_up(units, cores) };
}

struct placement shards_on_grid(struct plan *plan, enum layout layout, enum sharding sharding, int64_t rows,
                                int64_t columns, int64_t height, int64_t width)
{
    struct core_range *range = ARENA_NEW(plan->arena, struct core_range, 1);
    *range = (struct core_range){ 0, 0, (int32_t)columns - 1, (int32_t)rows - 1 };
    bool is_block = sharding == SHARDING_BLOCK;
    return (struct placement){
        .layout = layout,
        .memory = MEMORY_L1,
        .sharding = sharding,
        .shard_height = height,
        .shard_width = width,
        .grid_rows = is_block                      ? rows
                     : sharding == SHARDING_HEIGHT ? rows * columns
                                                   : 1,
        .grid_columns = is_block                      ? columns
                        : sharding == SHARDING_HEIGHT ? 1
                                                      : rows * columns,
        .range_count = 1,
        .ranges = range,
    };
}

struct placement shards_on_cores(struct plan *plan, enum layout layout, enum sharding sharding, int64_t cores,
                                 int64_t height, int64_t width)
{
    int64_t columns = plan->target->chip.grid_columns;
    int32_t rows = (int32_t)(cores / columns), rest = (int32_t)(cores % columns);
    if (!rows || !rest)
        return shards_on_grid(plan, layout, sharding, larger(rows, 1), smaller(cores, columns), height, width);
    struct placement placement = shards_on_grid(plan, layout, sharding, rows, columns, height, width);
    struct core_range ranges[] = { placement.ranges[0], { 0, rows, rest - 1, rows } };
    placement.ranges = arena_copy(plan->arena, ranges, sizeof ranges);
    placement.range_count = COUNT_OF(ranges);
    *(sharding == SHARDING_HEIGHT ? &placement.grid_rows : &placement.grid_columns) += rest;
    return placement;
}
