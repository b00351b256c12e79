/* What the library asks of a matmul's operands and program config, and the shards that it gives the result, after
 * tt-metal's matmul_device_operation.cpp. */
#include "device/library/matmul_kernel.h"

enum { FUSED_TRANSPOSE_CHECKED_SINCE = 202604, CORES_CHECKED_SINCE = 202606, ONE_COLUMN_CHECKED_SINCE = 202607 };

bool matmul_refuse(const struct matmul *matmul, enum fault fault, const char *format, ...)
{
    if (matmul->is_quiet)
        return false;
    FORMAT_TEXT(format);
    const char *fix =
        matmul->call.config ? NULL : "keep the operands and the result interleaved in DRAM, or give a program config";
    return plan_throw(matmul->plan, fault, fault == FAULT_SHARD ? fix : NULL, "%s", text);
}

static const char *whose_config(const struct matmul *matmul)
{
    return matmul->call.config ? "its program config" : "the program config that the library picks";
}

static bool is_checked(const struct matmul *matmul, int since)
{
    return matmul->plan->target->date >= since;
}

static bool divides(const struct matmul *matmul, const char *part_name, int64_t part, const char *whole_name,
                    int64_t whole)
{
    return (part > 0 && whole > 0 && whole % part == 0) ||
           matmul_refuse(matmul, FAULT_LAYOUT, "needs %s, %" PRId64 ", to divide %s, %" PRId64 " tiles, in %s",
                         part_name, part, whole_name, whole, whose_config(matmul));
}

static bool equals(const struct matmul *matmul, const char *name, int64_t value, const char *other_name, int64_t other)
{
    return value == other ||
           matmul_refuse(matmul, FAULT_SHARD, "needs %s, %" PRId64 ", to equal %s, %" PRId64 " tiles, in %s", name,
                         value, other_name, other, whose_config(matmul));
}

/* `condition` continues "needs ...". */
static bool holds(const struct matmul *matmul, bool is_true, const char *condition)
{
    return is_true || matmul_refuse(matmul, FAULT_SHARD, "needs %s with %s", condition, whose_config(matmul));
}

static bool is_sharded_as(const struct matmul *matmul, const char *name, const struct placement *placement,
                          enum sharding wanted, enum sharding other)
{
    return placement->sharding == wanted || placement->sharding == other ||
           matmul_refuse(matmul, FAULT_SHARD, "needs %s to be %s%s%s for %s, but it is %s", name, sharding_name(wanted),
                         other == wanted ? "" : " or ", other == wanted ? "" : sharding_name(other),
                         whose_config(matmul), sharding_name(placement->sharding));
}

static bool result_is_like_a(const struct matmul *matmul)
{
    const struct placement *a = &matmul->call.a.placement, *result = &matmul->call.memory;
    return is_sharded_as(matmul, "the result", result, a->sharding, SHARDING_NONE) &&
           holds(matmul, !result->sharding || result->memory == a->memory, "a and a sharded result in the same memory");
}

static bool check_batches(const struct matmul *matmul)
{
    const struct matmul_call *call = &matmul->call;
    const struct matmul_config *config = &matmul->config;
    const struct shape *a = &call->a.shape, *b = &call->b.shape;
    bool is_multicast = config->kind == MATMUL_1D || config->kind == MATMUL_2D;
    if (is_multicast && config->fuse_batch && call->transpose_a && matmul->batch_a > 1 && matmul->m > 1 &&
        is_checked(matmul, FUSED_TRANSPOSE_CHECKED_SINCE))
        return matmul_refuse(matmul, FAULT_LAYOUT,
                             "cannot transpose a batch of a that is more than a tile high with fuse_batch");
    if (matmul->batch_b == 1)
        return config->kind != MATMUL_REUSE || matmul->batch_a == 1 ||
               matmul_refuse(matmul, FAULT_LAYOUT, "cannot repeat b for a batch of a with %s", whose_config(matmul));
    bool reuses_a = matmul->batch_a == 1 && config->kind == MATMUL_1D && !config->mcast_in0 &&
                    !config->fused_activation.name && !is_sharded(&call->a);
    bool do_match = a->rank == b->rank;
    for (int axis = 0; do_match && axis < a->rank - 2; axis++)
        do_match = a->dims[axis] == b->dims[axis] || reuses_a;
    return do_match || (!matmul->is_quiet &&
                        plan_throw(matmul->plan, FAULT_LAYOUT, "repeat the operands until their batch dims are equal",
                                   "needs b to be one matrix or to have the batch dims of a, but a is %s and b is %s",
                                   shape_phrase(a).text, shape_phrase(b).text));
}

static bool check_bias(const struct matmul *matmul)
{
    const struct device_tensor *bias = matmul->call.bias;
    if (!bias)
        return true;
    int64_t width = shape_dim(&matmul->call.b.shape, matmul->call.transpose_b ? -2 : -1);
    int64_t rows = matmul->config.kind == MATMUL_REUSE ? matmul->m : 1;
    return (is_tiled(bias) && tile_rows(bias) == rows && tile_columns(bias) == matmul->n &&
            shape_dim(&bias->shape, -1) >= width) ||
           (!matmul->is_quiet &&
            plan_throw(matmul->plan, FAULT_LAYOUT, "use ttnn.matmul and then ttnn.add",
                       "needs a fused bias to be tiled, %" PRId64 " tile high and %" PRId64 " wide, but it is %s, %s",
                       rows, width, shape_phrase(&bias->shape).text, layout_name(bias->placement.layout)));
}

bool matmul_check_blocks(const struct matmul *matmul)
{
    const struct matmul_config *config = &matmul->config;
    const struct chip *chip = matmul_chip(matmul);
    bool has_blocks = config->kind != MATMUL_REUSE;
    struct compute_config compute = matmul->compute;
    compute.syncs_in_full &= has_blocks || !compute.sums_in_f32;
    if (!divides(matmul, "in0_block_w", config->in0_block_w, "the inner dim", matmul->k) ||
        (has_blocks && (!divides(matmul, "out_block_h", config->out_block_h, "per_core_m", config->per_core_m) ||
                        !divides(matmul, "out_block_w", config->out_block_w, "per_core_n", config->per_core_n))) ||
        !divides(matmul, "out_subblock_h", config->out_subblock_h, has_blocks ? "out_block_h" : "per_core_m",
                 has_blocks ? config->out_block_h : config->per_core_m) ||
        !divides(matmul, "out_subblock_w", config->out_subblock_w, has_blocks ? "out_block_w" : "per_core_n",
                 has_blocks ? config->out_block_w : config->per_core_n))
        return false;
    if (config->out_subblock_h * config->out_subblock_w > destination_tiles(compute))
        return matmul_refuse(matmul, FAULT_LAYOUT,
                             "needs a subblock of at most %" PRId64 " tiles with sums in %s, but %s has %" PRId64
                             "x%" PRId64,
                             destination_tiles(compute), matmul->compute.sums_in_f32 ? "f32" : "bf16",
                             whose_config(matmul), config->out_subblock_h, config->out_subblock_w);
    bool is_on_chip = (config->grid.columns <= chip->grid_columns && config->grid.rows <= chip->grid_rows) ||
                      !is_checked(matmul, CORES_CHECKED_SINCE);
    return config->gather_in0 || (grid_cores(config->grid) && is_on_chip) ||
           matmul_refuse(matmul, FAULT_SHARD,
                         "has a grid of %" PRId64 " columns and %" PRId64 " rows, and the chip has %" PRId64
                         " and %" PRId64,
                         config->grid.columns, config->grid.rows, chip->grid_columns, chip->grid_rows);
}

/* For the two multicast kinds, which give each core one share. */
static bool check_shares(const struct matmul *matmul)
{
    const struct matmul_config *config = &matmul->config;
    const struct placement *result = &matmul->call.memory;
    int64_t down = divide_up(matmul_rows(matmul), config->per_core_m),
            across = divide_up(matmul->n, config->per_core_n);
    bool has_cores = config->kind == MATMUL_1D ? capped_product(down, across) <= grid_cores(config->grid)
                     : config->transpose_mcast ? down <= config->grid.columns && across <= config->grid.rows
                                               : down <= config->grid.rows && across <= config->grid.columns;
    if (!has_cores)
        return matmul_refuse(matmul, FAULT_SHARD,
                             "cuts the result into %" PRId64 "x%" PRId64 " shares, but %s has %" PRId64 "x%" PRId64
                             " cores",
                             down, across, whose_config(matmul), config->grid.rows, config->grid.columns);
    if (config->mcast_in0 && down > 1 && is_checked(matmul, CORES_CHECKED_SINCE))
        return equals(matmul, "per_core_m", config->per_core_m, "the height of a", matmul_rows(matmul));
    if (!result->sharding)
        return true;
    struct core_range asked = cores_around(result, matmul_chip(matmul));
    if (result->memory != MEMORY_DRAM && result->range_count && is_checked(matmul, CORES_CHECKED_SINCE) &&
        (asked.x1 >= config->grid.columns || asked.y1 >= config->grid.rows))
        return matmul_refuse(matmul, FAULT_SHARD,
                             "needs the result's cores to lie within the %" PRId64 "x%" PRId64 " of %s",
                             config->grid.rows, config->grid.columns, whose_config(matmul));
    return holds(matmul, config->out_subblock_w == config->per_core_n || config->out_subblock_h == 1,
                 "subblocks that are one tile high or as wide as the result's shards") &&
           holds(matmul, config->out_block_w == config->per_core_n || config->out_block_h == 1,
                 "blocks that are one tile high or as wide as the result's shards");
}

static bool check_shards_of_a(const struct matmul *matmul, bool column_major)
{
    const struct device_tensor *a = &matmul->call.a;
    const struct matmul_config *config = &matmul->config;
    return holds(matmul, a->placement.column_major == column_major,
                 column_major ? "the shards of a in column-major order" : "the shards of a in row-major order") &&
           equals(matmul, "per_core_m", config->per_core_m, "the height of a's shards", shard_rows(a)) &&
           (config->gather_in0 ||
            divides(matmul, "in0_block_w", config->in0_block_w, "the width of a's shards", shard_columns(a)));
}

static bool check_2d_shards_of_b(const struct matmul *matmul)
{
    const struct device_tensor *b = &matmul->call.b;
    const struct matmul_config *config = &matmul->config;
    bool is_in_dram = b->placement.memory == MEMORY_DRAM;
    if (!holds(matmul, !config->transpose_mcast, "an interleaved b for transpose_mcast"))
        return false;
    if (is_in_dram && b->placement.sharding == SHARDING_ND)
        return true;
    if (is_in_dram && b->placement.sharding == SHARDING_HEIGHT)
        return holds(matmul, !config->fuse_batch, "no fuse_batch for a height-sharded b") &&
               divides(matmul, "the inner dim", matmul->k, "the height of b's shards", shard_rows(b));
    return is_sharded_as(matmul, "b", &b->placement, SHARDING_NONE, SHARDING_WIDTH) &&
           holds(matmul,
                 range_size(cores_around(&b->placement, matmul_chip(matmul))).rows == 1 || !b->placement.range_count,
                 "the shards of b on one row of cores") &&
           (is_in_dram ||
            (is_sharded_as(matmul, "a", &matmul->call.a.placement, SHARDING_NONE, SHARDING_HEIGHT) &&
             equals(matmul, "per_core_n", config->per_core_n, "the width of b's shards", shard_columns(b))));
}

static bool check_2d(const struct matmul *matmul)
{
    const struct device_tensor *a = &matmul->call.a;
    const struct matmul_config *config = &matmul->config;
    if (is_sharded(a) && !(is_sharded_as(matmul, "a", &a->placement, SHARDING_BLOCK, SHARDING_HEIGHT) &&
                           holds(matmul, config->fuse_batch, "fuse_batch for a sharded a") &&
                           check_shards_of_a(matmul, config->transpose_mcast)))
        return false;
    if (a->placement.sharding == SHARDING_HEIGHT &&
        !(equals(matmul, "in0_block_w", config->in0_block_w, "the inner dim", matmul->k) &&
          holds(matmul,
                range_size(cores_around(&a->placement, matmul_chip(matmul))).columns == 1 ||
                    !is_checked(matmul, ONE_COLUMN_CHECKED_SINCE),
                "a height-sharded a on one column of cores")))
        return false;
    return (!is_sharded(&matmul->call.b) || check_2d_shards_of_b(matmul)) &&
           is_sharded_as(matmul, "the result", &matmul->call.memory, SHARDING_BLOCK, SHARDING_NONE) &&
           check_shares(matmul);
}

/* Blocks on one row of cores pass for shards of the width, and on one column for shards of the height. */
static bool result_is_in_strips(const struct matmul *matmul, enum sharding wanted)
{
    const struct placement *result = &matmul->call.memory;
    struct grid_size grid = range_size(cores_around(result, matmul_chip(matmul)));
    return (result->sharding == SHARDING_BLOCK && (wanted == SHARDING_WIDTH ? grid.rows : grid.columns) == 1) ||
           is_sharded_as(matmul, "the result", result, wanted, SHARDING_NONE);
}

static bool check_ring(const struct matmul *matmul)
{
    const struct matmul_call *call = &matmul->call;
    return holds(matmul, !matmul->config.mcast_in0, "no mcast_in0 beside gather_in0") &&
           holds(matmul, is_sharded(&call->a) && call->memory.sharding, "a and the result sharded for gather_in0") &&
           holds(matmul, !call->bias && !call->transpose_a && !call->transpose_b,
                 "no bias and no transposes for gather_in0") &&
           holds(matmul, matmul->config.num_global_cb_receivers == 1, "num_global_cb_receivers = 1 for gather_in0");
}

static bool check_1d(const struct matmul *matmul)
{
    const struct matmul_call *call = &matmul->call;
    const struct matmul_config *config = &matmul->config;
    bool is_wide = config->mcast_in0 || config->gather_in0;
    enum sharding strips = is_wide ? SHARDING_WIDTH : SHARDING_HEIGHT;
    if (config->gather_in0 ? !check_ring(matmul) : !holds(matmul, !config->hop_cores.count, "gather_in0 for hop_cores"))
        return false;
    if (is_sharded(&call->a) &&
        !(is_sharded_as(matmul, "a", &call->a.placement, strips, SHARDING_NONE) && result_is_like_a(matmul) &&
          holds(matmul, config->fuse_batch, "fuse_batch for a sharded a") && check_shards_of_a(matmul, false) &&
          (is_wide ? equals(matmul, "per_core_m", config->per_core_m, "the height of a", matmul_rows(matmul))
                   : equals(matmul, "the width of a's shards", shard_columns(&call->a), "the inner dim", matmul->k))))
        return false;
    if (call->memory.sharding &&
        !(result_is_in_strips(matmul, strips) &&
          (is_wide ? equals(matmul, "per_core_m", config->per_core_m, "the height of a", matmul_rows(matmul))
                   : equals(matmul, "per_core_n", config->per_core_n, "the width of b", matmul->n))))
        return false;
    if (is_sharded(&call->b) && !config->gather_in0 &&
        !(holds(matmul, call->b.placement.memory != MEMORY_DRAM, "b interleaved or in L1") &&
          is_sharded_as(matmul, "b", &call->b.placement, SHARDING_NONE, is_wide ? SHARDING_WIDTH : SHARDING_NONE) &&
          equals(matmul, "per_core_n", config->per_core_n, "the width of b's shards", shard_columns(&call->b)) &&
          holds(matmul, !call->bias || shard_columns(call->bias) == config->per_core_n, "the bias sharded as b is")))
        return false;
    return config->gather_in0 ||
           (check_shares(matmul) &&
            holds(matmul,
                  !is_wide || !is_sharded(&call->a) || shard_cores(&call->a.placement) <= grid_cores(config->grid),
                  "a core of the grid for each shard of a"));
}

static bool check_reuse_shards(const struct matmul *matmul)
{
    const struct device_tensor *a = &matmul->call.a, *b = &matmul->call.b;
    const struct matmul_config *config = &matmul->config;
    if (is_sharded(a) &&
        !(is_sharded_as(matmul, "a", &a->placement, SHARDING_HEIGHT, SHARDING_BLOCK) && result_is_like_a(matmul) &&
          equals(matmul, "in0_block_w", config->in0_block_w, "the inner dim", matmul->k) &&
          equals(matmul, "the width of a's shards", shard_columns(a), "the inner dim", matmul->k) &&
          equals(matmul, "per_core_m", config->per_core_m, "the height of a's shards", shard_rows(a))))
        return false;
    if (is_sharded(b) && !(is_sharded_as(matmul, "b", &b->placement, SHARDING_HEIGHT, SHARDING_BLOCK) &&
                           holds(matmul,
                                 !is_sharded(a) || (a->placement.sharding == b->placement.sharding &&
                                                    a->placement.memory == b->placement.memory &&
                                                    placement_same_cores(&a->placement, &b->placement)),
                                 "a and b sharded alike, on the same cores,") &&
                           divides(matmul, "the height of a", matmul->m, "per_core_m", config->per_core_m) &&
                           equals(matmul, "the width of b's shards", shard_columns(b), "the width of b", matmul->n) &&
                           divides(matmul, "the inner dim", matmul->k, "the height of b's shards", shard_rows(b))))
        return false;
    const struct placement *shards = is_sharded(a)   ? &a->placement
                                     : is_sharded(b) ? &b->placement
                                                     : &matmul->call.memory;
    int64_t blocks = matmul->batch_a * matmul->m / config->per_core_m,
            cores = shards->sharding ? shard_cores(shards) : 0;
    return !cores || (blocks >= cores && (blocks % cores == 0 || shards == &matmul->call.memory)) ||
           matmul_refuse(matmul, FAULT_SHARD,
                         "cannot divide its %" PRId64 " blocks evenly among the %" PRId64 " cores of the shards",
                         blocks, cores);
}

static bool check_reuse(const struct matmul *matmul)
{
    const struct matmul_config *config = &matmul->config;
    const struct placement *result = &matmul->call.memory;
    bool has_whole_products = config->per_core_m > matmul->m;
    return (has_whole_products ? divides(matmul, "the height of a", matmul->m, "per_core_m", config->per_core_m) &&
                                     divides(matmul, "per_core_m", config->per_core_m, "the height of the whole batch",
                                             matmul->batch_a * matmul->m)
                               : divides(matmul, "per_core_m", config->per_core_m, "the height of a", matmul->m)) &&
           equals(matmul, "per_core_n", config->per_core_n, "the width of b", matmul->n) &&
           (matmul->batch_b == 1 ||
            divides(matmul, "out_subblock_h", config->out_subblock_h, "the height of a", matmul->m)) &&
           check_reuse_shards(matmul) &&
           (!result->sharding ||
            (is_sharded_as(matmul, "the result", result, SHARDING_HEIGHT, SHARDING_BLOCK) &&
             holds(matmul, config->out_subblock_w == config->per_core_n || config->out_subblock_h == 1,
                   "subblocks that are one tile high or as wide as the result's shards")));
}

static bool check_dram_sharded(const struct matmul *matmul)
{
    const struct matmul_call *call = &matmul->call;
    return is_sharded_as(matmul, "a", &call->a.placement, SHARDING_WIDTH, SHARDING_WIDTH) &&
           is_sharded_as(matmul, "b", &call->b.placement, SHARDING_WIDTH, SHARDING_WIDTH) &&
           is_sharded_as(matmul, "the result", &call->memory, SHARDING_WIDTH, SHARDING_WIDTH) &&
           result_is_like_a(matmul) && holds(matmul, matmul->m == 1, "an a that is one tile high") &&
           equals(matmul, "per_core_m", matmul->config.per_core_m, "the height of a", 1) &&
           check_shards_of_a(matmul, false) &&
           divides(matmul, "the width of a's shards", shard_columns(&call->a), "the inner dim", matmul->k) &&
           holds(matmul,
                 matmul->config.per_core_n &&
                     divide_up(matmul->n, matmul->config.per_core_n) <= chip_cores(matmul_chip(matmul)),
                 "a core for each per_core_n tiles of the result");
}

bool matmul_check(const struct matmul *matmul)
{
    const struct matmul_call *call = &matmul->call;
    if (!check_batches(matmul) || !check_bias(matmul))
        return false;
    if (matmul->config.untilize_out && !dtype_in(call->dtype, ONLY(BF16) | ONLY(F32)))
        return matmul_refuse(matmul, FAULT_DTYPE, "needs a result in bf16 or f32 for untilize_out, not %s",
                             dtype_name(call->dtype));
    switch (matmul->config.kind) {
    case MATMUL_MULTI_CORE:
        return is_sharded_as(matmul, "b", &call->b.placement, SHARDING_NONE, SHARDING_NONE) &&
               is_sharded_as(matmul, "the result", &call->memory, SHARDING_NONE, SHARDING_NONE);
    case MATMUL_DRAM_SHARDED:
        return check_dram_sharded(matmul);
    case MATMUL_REUSE:
        return matmul_check_blocks(matmul) && check_reuse(matmul);
    case MATMUL_2D:
        return matmul_check_blocks(matmul) && check_2d(matmul);
    default:
        return matmul_check_blocks(matmul) && check_1d(matmul);
    }
}

static void cut_shards(const struct matmul *matmul, struct placement *shards)
{
    const struct matmul_config *config = &matmul->config;
    const struct matmul_call *call = &matmul->call;
    int64_t rows = config->kind == MATMUL_1D ? matmul_rows(matmul) : matmul->batch_a * matmul->m;
    int64_t down = shards->grid_rows = smaller(divide_up(rows, config->per_core_m), INT16_MAX);
    int64_t across = shards->grid_columns = smaller(divide_up(matmul->n, config->per_core_n), INT16_MAX);
    shards->shard_height = config->per_core_m * TILE_SIZE;
    shards->shard_width = config->per_core_n * TILE_SIZE;
    shards->column_major = config->transpose_mcast;
    if (config->kind == MATMUL_REUSE)
        shards->column_major = is_sharded(&call->a) ? call->a.placement.column_major
                                                    : !is_sharded(&call->b) || call->b.placement.column_major;
    int64_t columns = config->kind == MATMUL_2D             ? (config->transpose_mcast ? down : across)
                      : config->kind == MATMUL_DRAM_SHARDED ? matmul_chip(matmul)->grid_columns
                                                            : config->grid.columns;
    if (config->kind != MATMUL_REUSE || !shards->range_count)
        place_in_rows(matmul->plan->arena, shards, down * across, columns);
}

bool matmul_place_result(const struct matmul *matmul, struct device_tensor *result)
{
    struct placement *shards = &result->placement;
    const struct matmul_config *config = &matmul->config;
    if (!shards->sharding)
        return true;
    if (config->untilize_out)
        shards->layout = LAYOUT_ROW_MAJOR;
    if (config->kind == MATMUL_1D && shards->sharding == SHARDING_BLOCK && !config->gather_in0)
        shards->sharding =
            range_size(cores_around(shards, matmul_chip(matmul))).columns == 1 ? SHARDING_HEIGHT : SHARDING_WIDTH;
    else if (!config->gather_in0)
        cut_shards(matmul, shards);
    struct phrase problem = { "its shards are too large" };
    return (shard_is_within_limit(shards) && shards_are_valid(matmul_chip(matmul), &result->shape, shards, &problem)) ||
           matmul_refuse(matmul, FAULT_SHARD, "cannot shard its result as %s does: %s", whose_config(matmul),
                         problem.text);
}
