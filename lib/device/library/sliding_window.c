#include "device/library/sliding_window.h"

enum { MOST_PIXELS = 1 << 30, MOST_DEPTH = 1 << 24, MOST_STEP = 1 << 16 };

int64_t window_pixels(const struct window *window)
{
    return window->batch * window->axes[0].size * window->axes[1].size;
}

int64_t window_outputs(const struct window *window)
{
    return window->batch * axis_places(&window->axes[0]) * axis_places(&window->axes[1]);
}

int64_t window_taps(const struct window *window)
{
    return window->axes[0].taps * window->axes[1].taps;
}

struct shape window_input_shape(const struct window *window, int64_t channels)
{
    return SHAPE(window->batch, window->axes[0].size, window->axes[1].size, channels);
}

struct shape window_output_shape(const struct window *window, int64_t channels)
{
    return SHAPE(window->batch, axis_places(&window->axes[0]), axis_places(&window->axes[1]), channels);
}

bool window_is_moderate(const struct window *window, int64_t channels)
{
    int64_t pixels = window->batch, depth = channels;
    for (int i = 0; i < 2; i++) {
        const struct window_axis *axis = &window->axes[i];
        if (larger(larger(axis->stride, axis->dilation), larger(axis->spread, axis->scale)) > MOST_STEP ||
            larger(axis->size, axis->taps) > MOST_PIXELS || axis_padded_size(axis) < axis_reach(axis))
            return false;
        pixels = capped_product(pixels, larger(larger(axis_padded_size(axis), axis_places(axis)), axis->size));
        depth = capped_product(depth, axis->taps);
    }
    return pixels <= MOST_PIXELS && depth <= MOST_DEPTH;
}

uint64_t key_with_window(uint64_t key, const struct window *window)
{
    for (int i = 0; i < 2; i++) {
        const struct window_axis *axis = &window->axes[i];
        const int64_t traits[] = { axis->size,   axis->taps,  axis->stride, axis->dilation,
                                   axis->before, axis->after, axis->spread, axis->scale };
        for (size_t j = 0; j < COUNT_OF(traits); j++)
            key = key_with_number(key, traits[j]);
    }
    return key_with_number(key, window->batch);
}

int64_t busy_cores(int64_t units, int64_t most, int64_t block)
{
    int64_t cores = most;
    while (cores > 1 && round_up(units, cores * block) - units >= round_up(units, cores * block) / cores)
        cores--;
    return cores;
}

static int64_t common_divisor_within(int64_t a, int64_t b, int64_t most)
{
    int64_t divisor = smaller(most, smaller(a, b));
    while (divisor > 1 && (a % divisor || b % divisor))
        divisor--;
    return larger(divisor, 1);
}

struct core_layout choose_cores(const struct chip *chip, enum sharding sharding, bool column_major,
                                struct core_demand demand)
{
    struct core_layout cores = { sharding, column_major && sharding == SHARDING_BLOCK, 1, 1 };
    if (sharding == SHARDING_HEIGHT) {
        cores.down = busy_cores(demand.rows, chip_cores(chip), demand.row_block);
    } else if (sharding == SHARDING_WIDTH) {
        int64_t columns = demand.width_columns;
        cores.across = demand.output_columns ? largest_divisor(columns, chip_cores(chip))
                                             : busy_cores(columns, chip_cores(chip), 1);
    } else {
        int64_t most = column_major ? chip->grid_rows : chip->grid_columns;
        cores.down = busy_cores(demand.rows, column_major ? chip->grid_columns : chip->grid_rows, demand.row_block);
        cores.across = demand.output_columns ? common_divisor_within(demand.block_columns, demand.output_columns, most)
                                             : busy_cores(demand.block_columns, most, 1);
    }
    return cores;
}

struct core_layout cores_of(const struct placement *placement)
{
    int64_t down, across;
    shard_grid(placement, &down, &across);
    return (struct core_layout){ placement->sharding, placement->column_major, down, across };
}

struct shard shard_for(struct core_layout cores, int64_t rows, int64_t row_unit, int64_t columns, int64_t column_unit)
{
    return (struct shard){ round_up(divide_up(rows, cores.down), row_unit),
                           round_up(divide_up(columns, cores.across), column_unit) };
}

struct placement shards_on_layout(struct plan *plan, struct core_layout cores, enum layout layout, struct shard shard)
{
    if (cores.sharding != SHARDING_BLOCK)
        return shards_on_cores(plan, layout, cores.sharding, cores.down * cores.across, shard.height, shard.width);
    struct placement placement =
        shards_on_grid(plan, layout, SHARDING_BLOCK, cores.column_major ? cores.across : cores.down,
                       cores.column_major ? cores.down : cores.across, shard.height, shard.width);
    placement.column_major = cores.column_major;
    return placement;
}

struct placement shards_like(struct placement placement, enum layout layout, struct shard shard)
{
    placement.layout = layout;
    placement.memory = MEMORY_L1;
    placement.shard_height = shard.height;
    placement.shard_width = shard.width;
    return placement;
}

struct device_tensor allocate_shards(struct plan *plan, const char *purpose, struct device_tensor like)
{
    struct device_tensor padded = like;
    if (like.placement.sharding == SHARDING_WIDTH && shape_product(&like.shape, 0, like.shape.rank - 2) == 1)
        padded.shape.dims[like.shape.rank - 2] = larger(like.placement.shard_height, shape_dim(&like.shape, -2));
    return with_shape(plan_allocate(plan, purpose, padded), like.shape);
}

/* How many runs of `length` the range from `first` to `last` touches. */
static int64_t runs_touched(int64_t first, int64_t last, int64_t length)
{
    return last / length - first / length + 1;
}

int64_t window_start_bytes(const struct window *window, int64_t outputs_per_core, int64_t blocks)
{
    const struct window_axis *down = &window->axes[0], *across = &window->axes[1];
    int64_t outputs = window_outputs(window), width = axis_padded_size(across), row = axis_places(across);
    int64_t step = across->stride, last_start = (axis_places(down) - 1) * down->stride * width + (row - 1) * step;
    bool rows_join = row * step == down->stride * width || axis_places(down) == 1;
    bool images_join = last_start + step == axis_padded_size(down) * width;
    int64_t run = !rows_join ? row : !images_join ? row * axis_places(down) : outputs, most = 0;
    int64_t block = divide_up(outputs_per_core, blocks);
    for (int64_t first = 0; first < outputs; first += outputs_per_core) {
        int64_t last = smaller(first + outputs_per_core, outputs) - 1, used = (last - first) / block + 1;
        int64_t cuts = block % run == 0 && first % run == 0 ? 0 : used - 1;
        most = larger(most, used + smaller(runs_touched(first, last, run) + cuts, last - first + 1));
    }
    return 4 * most;
}

int64_t plan_core_table(struct plan *plan, const char *purpose, const struct device_tensor *sharded, int64_t bytes,
                        bool in_dram, uint64_t key)
{
    struct core_layout cores = cores_of(&sharded->placement);
    struct shard row = { 1, round_up(bytes, 4) / 2 };
    struct device_tensor table = { SHAPE(cores.down, row.width), DTYPE_U16, { LAYOUT_ROW_MAJOR, MEMORY_DRAM } };
    if (!in_dram) {
        table.shape.dims[0] *= cores.across;
        table.placement = shards_like(sharded->placement, LAYOUT_ROW_MAJOR, row);
        table.placement.sharding = SHARDING_HEIGHT;
        table.placement.memory = MEMORY_L1_SMALL;
    }
    plan_table(plan, purpose, table, key_with_number(key, in_dram));
    return in_dram ? 2 * row.width : 0;
}
