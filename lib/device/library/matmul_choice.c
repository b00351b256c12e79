/* The program config that the library picks by itself, after tt-metal's matmul_program_config.cpp. It goes by the room
 * that L1 has at the time, and by an estimate of the circular buffers that is not always enough. */
#include "device/library/matmul_kernel.h"

enum {
    NARROW_RATIO = 8,     /* a result with sides further apart than this goes to a row of cores */
    LARGEST_BLOCK = 1024, /* in tiles: more than any L1 holds */
};

static int64_t estimated_scratch(const struct matmul *matmul, int64_t height, int64_t width, int64_t depth)
{
    const struct matmul_call *call = &matmul->call;
    int64_t a_tile = tile_bytes(call->a.dtype), block = capped_product(height, width);
    int64_t partial_tile =
        matmul->compute.sums_in_f32 ? tile_bytes(DTYPE_F32) : larger(tile_bytes(DTYPE_BF16), tile_bytes(call->dtype));
    int64_t a_blocks = capped_product(capped_product(height, depth), 2 * a_tile);
    int64_t a_shard = capped_product(capped_product(height, shard_columns(&call->a)), a_tile);
    int64_t transposed = !call->transpose_a ? 0 : is_sharded(&call->a) ? a_shard : a_blocks;
    return a_blocks + capped_product(capped_product(width, depth), 2 * tile_bytes(call->b.dtype)) +
           capped_product(block, a_tile + partial_tile) + a_shard + transposed +
           (call->bias ? width * tile_bytes(call->bias->dtype) : 0);
}

static bool seems_to_fit(const struct matmul *matmul, int64_t height, int64_t width, int64_t depth)
{
    return estimated_scratch(matmul, height, width, depth) < matmul->room;
}

/* In the library's order, which settles ties: the number itself, 1, and then the others from the largest. */
static int list_divisors(int64_t number, int64_t *divisors)
{
    int count = 0;
    if (number <= LARGEST_BLOCK)
        divisors[count++] = number;
    divisors[count++] = 1;
    for (int64_t divisor = smaller(number / 2, LARGEST_BLOCK); divisor > 1; divisor--)
        if (number % divisor == 0)
            divisors[count++] = divisor;
    return count;
}

/* For each area, the height of the block nearest to a square that divides a core's share; 0 if there is none. */
static void list_blocks(const struct matmul_config *config, int16_t *height_by_area)
{
    int64_t heights[LARGEST_BLOCK + 2], widths[LARGEST_BLOCK + 2];
    int height_count = list_divisors(config->per_core_m, heights),
        width_count = list_divisors(config->per_core_n, widths);
    for (int i = 0; i < height_count; i++)
        for (int j = 0; j < width_count; j++) {
            int64_t area = heights[i] * widths[j], known = area <= LARGEST_BLOCK ? height_by_area[area] : 0;
            if (area <= LARGEST_BLOCK && (!known || larger(heights[i], widths[j]) <= larger(known, area / known)))
                height_by_area[area] = (int16_t)heights[i];
        }
}

/* Takes the largest block that seems to fit. If it `may_narrow`, in0_block_w gives way before the block does. */
static void choose_block(struct matmul *matmul, bool may_narrow)
{
    struct matmul_config *config = &matmul->config;
    int64_t whole_depth = config->in0_block_w;
    config->out_block_h = config->per_core_m;
    config->out_block_w = config->per_core_n;
    if (seems_to_fit(matmul, config->per_core_m, config->per_core_n, whole_depth))
        return;
    int16_t height_by_area[LARGEST_BLOCK + 1] = { 0 };
    list_blocks(config, height_by_area);
    int64_t area = LARGEST_BLOCK, least_depth = may_narrow ? 1 : whole_depth;
    while (area > 1 && !(height_by_area[area] &&
                         seems_to_fit(matmul, height_by_area[area], area / height_by_area[area], least_depth)))
        area--;
    config->out_block_h = height_by_area[area];
    config->out_block_w = area / height_by_area[area];
    int64_t depth = may_narrow ? smaller(whole_depth, LARGEST_BLOCK) : whole_depth;
    while (depth > least_depth &&
           (whole_depth % depth || !seems_to_fit(matmul, config->out_block_h, config->out_block_w, depth)))
        depth--;
    config->in0_block_w = depth;
}

struct subblock largest_subblock(int64_t height, int64_t width, struct compute_config compute)
{
    static const struct subblock choices[] = { { 4, 2 }, { 2, 4 }, { 8, 1 }, { 1, 8 }, { 7, 1 }, { 1, 7 }, { 3, 2 },
                                               { 2, 3 }, { 6, 1 }, { 1, 6 }, { 5, 1 }, { 1, 5 }, { 2, 2 }, { 4, 1 },
                                               { 1, 4 }, { 3, 1 }, { 1, 3 }, { 2, 1 }, { 1, 2 }, { 1, 1 } };
    const struct subblock *choice = choices;
    while (height % choice->height || width % choice->width ||
           (compute.sums_in_f32 && choice->height * choice->width > 4))
        choice++;
    return *choice;
}

/* With `is_one_row`, as a sharded result needs, it is a whole row of the block or else a single tile. */
static void choose_subblock(struct matmul *matmul, bool is_one_row)
{
    struct matmul_config *config = &matmul->config;
    struct subblock subblock =
        largest_subblock(is_one_row ? 1 : config->out_block_h, config->out_block_w, matmul->compute);
    config->out_subblock_h = subblock.height;
    config->out_subblock_w = is_one_row && subblock.width != config->out_block_w ? 1 : subblock.width;
}

static bool is_narrow(int64_t height, int64_t width)
{
    return larger(height, width) / smaller(height, width) > NARROW_RATIO;
}

/* Cuts the result into strips, one for each core: columns if a is multicast, and else rows. `shards` are the result's,
 * if the strips are to be those; else NULL. */
static bool choose_strips(struct matmul *matmul, bool mcast_in0, const struct placement *shards)
{
    struct matmul_config *config = &matmul->config;
    *config = (struct matmul_config){ MATMUL_1D, chip_grid(matmul_chip(matmul)), .in0_block_w = matmul->k % 2 ? 1 : 2,
                                      .mcast_in0 = mcast_in0, .fuse_batch = shards != NULL };
    config->per_core_m = divide_up(matmul->m, mcast_in0 ? 1 : grid_cores(config->grid));
    config->per_core_n = divide_up(matmul->n, mcast_in0 ? grid_cores(config->grid) : 1);
    if (shards) {
        matmul->config.grid = range_size(cores_around(shards, matmul_chip(matmul)));
        matmul->config.per_core_m = tiles_in(shards->shard_height);
        matmul->config.per_core_n = tiles_in(shards->shard_width);
    }
    choose_block(matmul, false);
    choose_subblock(matmul, false);
    return true;
}

static bool choose_whole_grid(struct matmul *matmul)
{
    struct grid_size grid = chip_grid(matmul_chip(matmul));
    matmul->config = (struct matmul_config){ MATMUL_2D, grid, matmul->k % grid.columns ? 1 : matmul->k / grid.columns,
                                             .per_core_m = divide_up(matmul->m, grid.rows),
                                             .per_core_n = divide_up(matmul->n, grid.columns) };
    choose_block(matmul, true);
    choose_subblock(matmul, false);
    return true;
}

/* How the library would cut the result into squares, one for each core. */
struct squares {
    int64_t side, depth, down, across;
};

static struct squares cut_squares(const struct matmul *matmul)
{
    struct squares squares = { 16, 2 };
    while (squares.side > 1 && !seems_to_fit(matmul, squares.side, squares.side, squares.depth))
        squares.side /= 2;
    squares.down = divide_up(matmul->m, squares.side);
    squares.across = divide_up(matmul->n, squares.side);
    if (matmul->k % 2 && (matmul->call.memory.sharding || squares.down > 1 || squares.across > 1))
        squares.depth = 1;
    return squares;
}

static bool choose_for_interleaved(struct matmul *matmul)
{
    const struct matmul_call *call = &matmul->call;
    struct grid_size grid = chip_grid(matmul_chip(matmul));
    enum sharding sharding = call->memory.sharding;
    bool are_interleaved = !is_sharded(&call->b) && !sharding;
    bool are_in_dram = are_interleaved && call->a.placement.memory == MEMORY_DRAM &&
                       call->b.placement.memory == MEMORY_DRAM && call->memory.memory == MEMORY_DRAM;
    if (are_interleaved && matmul->batch_a == 1 && matmul->batch_b > 1)
        return choose_strips(matmul, false, NULL);
    struct squares squares = cut_squares(matmul);
    int64_t count = capped_product(squares.down, squares.across);
    matmul->config = (struct matmul_config){ MATMUL_MULTI_CORE, grid };
    if (!are_in_dram && (count > grid_cores(grid) || matmul->k % squares.depth))
        return true;

    /* Blocks on one row or one column of cores count as shards of the width or the height. */
    struct grid_size asked = range_size(cores_around(&call->memory, matmul_chip(matmul)));
    bool is_line = sharding == SHARDING_BLOCK && call->memory.shard_height && (asked.rows == 1) != (asked.columns == 1);
    if (is_line && matmul->batch_b > 1)
        return matmul_refuse(matmul, FAULT_SHARD,
                             "cannot block-shard its result on one row or column of cores when b is a batch");
    if (is_line)
        sharding = asked.rows == 1 ? SHARDING_WIDTH : SHARDING_HEIGHT;
    bool has_core_each = !are_in_dram && count > 1 && squares.down <= grid.rows && squares.across <= grid.columns;
    bool is_strip =
        are_interleaved && (is_narrow(matmul->m, matmul->n) || (are_in_dram && smaller(matmul->m, matmul->n) == 1));
    if ((is_strip && matmul->n > matmul->m) || (has_core_each ? squares.down == 1 : sharding == SHARDING_WIDTH))
        return choose_strips(matmul, true, is_line && sharding == SHARDING_WIDTH ? &call->memory : NULL);
    if (is_strip || (has_core_each ? squares.across == 1 : sharding == SHARDING_HEIGHT))
        return choose_strips(matmul, false, is_line && sharding == SHARDING_HEIGHT ? &call->memory : NULL);
    if (are_in_dram)
        return choose_whole_grid(matmul);
    if (has_core_each || sharding == SHARDING_BLOCK)
        matmul->config = (struct matmul_config){ MATMUL_2D,   grid,         squares.depth, squares.side == 2 ? 4 : 1,
                                                 2,           squares.side, squares.side,  squares.side,
                                                 squares.side };
    return true;
}

/* Blocks on one row or column of cores get the whole chip's grid, and subblocks with their sides the other way round.
 */
static bool choose_for_line_of_blocks(struct matmul *matmul)
{
    const struct device_tensor *a = &matmul->call.a;
    struct matmul_config *config = &matmul->config;
    *config = (struct matmul_config){ MATMUL_2D,
                                      chip_grid(matmul_chip(matmul)),
                                      common_divisor(shard_columns(a), matmul->k),
                                      .per_core_m = shard_rows(a),
                                      .per_core_n = larger(capped_product(matmul->n, shard_columns(a)) / matmul->k, 1),
                                      .transpose_mcast = a->placement.column_major,
                                      .fuse_batch = true };
    choose_block(matmul, false);
    struct subblock turned = largest_subblock(config->out_block_w, config->out_block_h, matmul->compute);
    config->out_subblock_w = turned.height;
    config->out_subblock_h = turned.height == config->per_core_n ? turned.width : 1;
    return true;
}

static bool follow_blocks(struct matmul *matmul)
{
    const struct device_tensor *a = &matmul->call.a;
    struct matmul_config *config = &matmul->config;
    config->kind = MATMUL_2D;
    config->transpose_mcast = a->placement.column_major;
    int64_t down = config->transpose_mcast ? config->grid.columns : config->grid.rows,
            across = grid_cores(config->grid) / down;
    int64_t rows = matmul_rows(matmul);
    bool is_even = across == matmul->k / shard_columns(a);
    if ((down != rows / shard_rows(a) && down != divide_up(rows, shard_rows(a))) ||
        (!is_even && across != divide_up(matmul->k, shard_columns(a))))
        return matmul_refuse(matmul, FAULT_SHARD, "needs a shard of a on each of its %" PRId64 "x%" PRId64 " cores",
                             down, across);
    config->per_core_m = divide_up(rows, down);
    config->per_core_n = divide_up(matmul->n, across);
    config->in0_block_w = is_even ? common_divisor(shard_columns(a), matmul->k) : 1;
    return true;
}

static bool choose_for_shards(struct matmul *matmul)
{
    const struct matmul_call *call = &matmul->call;
    const struct device_tensor *a = &call->a;
    struct matmul_config *config = &matmul->config;
    *config = (struct matmul_config){ MATMUL_1D,
                                      range_size(cores_around(&a->placement, matmul_chip(matmul))),
                                      shard_columns(a),
                                      .per_core_m = shard_rows(a),
                                      .per_core_n = matmul->n,
                                      .fuse_batch = true };
    if (matmul->batch_b > 1 && a->placement.sharding == SHARDING_WIDTH)
        return matmul_refuse(matmul, FAULT_SHARD, "takes no width-sharded a when b is a batch");
    if (matmul->batch_b > 1) {
        config->kind = MATMUL_REUSE;
        config->out_block_h = config->per_core_m;
        config->out_block_w = config->per_core_n;
        choose_subblock(matmul, call->memory.sharding);
        return true;
    }
    if (is_sharded(&call->b))
        return matmul_refuse(matmul, FAULT_SHARD, "needs a program config when a and b are both sharded");
    bool is_block = a->placement.sharding == SHARDING_BLOCK;
    if (is_block && smaller(config->grid.rows, config->grid.columns) == 1)
        return choose_for_line_of_blocks(matmul);
    if (is_block && !follow_blocks(matmul))
        return false;
    if (a->placement.sharding == SHARDING_WIDTH) {
        config->mcast_in0 = true;
        config->per_core_m = matmul_rows(matmul);
        config->per_core_n = divide_up(matmul->n, shard_cores(&a->placement));
        config->in0_block_w = common_divisor(shard_columns(a), matmul->k);
    } else if (!is_block) {
        config->in0_block_w = matmul->k;
    }
    choose_block(matmul, false);
    if (call->memory.sharding && config->out_block_w < config->per_core_n) /* a shard is written in order */
        config->out_block_h = 1;
    choose_subblock(matmul, call->memory.sharding);
    return true;
}

bool matmul_choose(struct matmul *matmul)
{
    return is_sharded(&matmul->call.a) ? choose_for_shards(matmul) : choose_for_interleaved(matmul);
}
