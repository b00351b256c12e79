/* What the cores of each kind of matmul kernel do. A unit is one step along the inner dim, for one block of the result.
 */
#include "device/library/matmul_kernel.h"
#include "device/library/work.h"

#include <math.h>

/* The first phase takes the top 7 bits of a and 5 of b, the second the rest of b, and the third the rest of a. */
enum fidelity matmul_useful_fidelity(enum dtype a, enum dtype b)
{
    bool b_is_short = dtype_in(b, BLOCK_FLOATS) && tile_bytes(b) < tile_bytes(DTYPE_BFP_BF8);
    if (dtype_in(a, BLOCK_FLOATS))
        return b_is_short ? FIDELITY_LOFI : FIDELITY_HIFI2;
    return b_is_short ? FIDELITY_HIFI3 : FIDELITY_HIFI4;
}

/* The cores, each with this many blocks of the result, and all that does not depend on how the operands come. */
static struct work block_work(const struct matmul *matmul, int64_t cores, int64_t blocks, int64_t height, int64_t width)
{
    const struct matmul_call *call = &matmul->call;
    const struct matmul_config *config = &matmul->config;
    int64_t depth = larger(config->in0_block_w, 1);
    double steps = (double)divide_up(matmul->k, depth), tiles = (double)height * (double)width;
    struct work work = { cores, (double)cores * (double)blocks * steps, (double)blocks * steps, OVERLAP_READING };
    work.products = tiles * (double)depth;
    work.phases = (int)matmul->compute.fidelity + 1;
    work.useful_phases = (int)matmul_useful_fidelity(call->a.dtype, call->b.dtype) + 1;
    work.unpacked_bytes = work.products * (ratio(tile_bytes(call->a.dtype), config->out_subblock_w) +
                                           ratio(tile_bytes(call->b.dtype), config->out_subblock_h));
    work.unpacked_bytes = fmax(work.unpacked_bytes, tiles * (double)tile_bytes(DTYPE_BF16) / steps); /* or packed */
    work.jobs[JOB_PASS] = call->bias ? tiles / steps / 2 : 0;
    work.jobs[JOB_SWITCH] = (call->bias ? 2 : 1) / steps;
    if (config->fused_activation.name && !same_text(config->fused_activation.name, "relu"))
        work.jobs[JOB_MEDIUM] = tiles / steps;
    if (call->bias)
        flow_pages(&work.writer, call->bias, (double)width / steps / (double)cores, 1 / steps);
    if (!call->memory.sharding) {
        struct device_tensor result = { SHAPE(TILE_SIZE, TILE_SIZE), call->dtype, call->memory };
        double subblocks = tiles / (double)larger(capped_product(config->out_subblock_h, config->out_subblock_w), 1);
        result.placement.layout = LAYOUT_TILE;
        flow_pages(&work.writer, &result, tiles / steps, subblocks / steps);
    }
    return work;
}

/* The cores of a row share their blocks of a, and those of a column their blocks of b. */
static struct work multicast_work(const struct matmul *matmul)
{
    const struct matmul_config *config = &matmul->config;
    int64_t down = divide_up(matmul_rows(matmul), config->per_core_m),
            across = divide_up(matmul->n, config->per_core_n);
    int64_t height = smaller(config->out_block_h, matmul_rows(matmul)), width = smaller(config->out_block_w, matmul->n);
    int64_t blocks = capped_product(divide_up(config->per_core_m, config->out_block_h),
                                    divide_up(config->per_core_n, config->out_block_w));
    blocks = capped_product(blocks, config->fuse_batch ? 1 : larger(matmul->batch_a, matmul->batch_b));
    struct work work = block_work(matmul, capped_product(down, across), blocks, height, width);
    double depth = (double)config->in0_block_w;
    flow_shared(&work.reader, &matmul->call.a, (double)height * depth, 1, across);
    flow_shared(&work.second_reader, &matmul->call.b, depth * (double)width, 1, down);
    return work;
}

static struct work batched_work(const struct matmul *matmul)
{
    const struct matmul_config *config = &matmul->config;
    const struct device_tensor *a = &matmul->call.a;
    int64_t height = smaller(config->per_core_m, matmul->m);
    struct work_split split = split_work(capped_product(matmul->batch_a, matmul->m) / config->per_core_m,
                                         is_sharded(a) ? shard_cores(&a->placement) : grid_cores(config->grid));
    struct work work =
        block_work(matmul, split.cores, capped_product(split.most, config->per_core_m / height), height, matmul->n);
    double depth = (double)config->in0_block_w;
    flow_shared(&work.reader, a, (double)height * depth, 1, 1);
    flow_shared(&work.second_reader, &matmul->call.b, depth * (double)matmul->n, 1, 1);
    return work;
}

/* A core streams its bank in long runs, with the next block always on its way. */
static struct work dram_sharded_work(const struct matmul *matmul)
{
    const struct device_tensor *b = &matmul->call.b;
    int64_t width = divide_up(matmul->n, larger(shard_cores(&b->placement), 1));
    struct matmul wide = *matmul;
    wide.config.out_subblock_h = 1;
    wide.config.out_subblock_w = smaller(width, destination_tiles(matmul->compute));
    struct work work = block_work(&wide, divide_up(matmul->n, width), 1, 1, width);
    double depth = (double)matmul->config.in0_block_w;
    flow_shared(&work.reader, &matmul->call.a, depth, 1, work.cores);
    flow_pieces(&work.second_reader, b, depth, (double)width * (double)page_bytes(b), 0);
    work.reads_own_bank = true;
    return work;
}

static struct work tile_by_tile_work(const struct matmul *matmul)
{
    struct work_split split = split_work(capped_product(capped_product(matmul->batch_a, matmul->m), matmul->n),
                                         chip_cores(matmul_chip(matmul)));
    struct work work = block_work(matmul, split.cores, split.most, 1, 1);
    flow_pages(&work.reader, &matmul->call.a, 1, 1);
    flow_pages(&work.reader, &matmul->call.b, 1, 1);
    work.overlap = OVERLAP_ALL;
    work.phases = FIDELITY_HIFI4 + 1; /* whatever it is asked for */
    work.useful_phases = 0;
    return guessed(work);
}

struct work matmul_work(const struct matmul *matmul)
{
    switch (matmul->config.kind) {
    case MATMUL_MULTI_CORE:
        return tile_by_tile_work(matmul);
    case MATMUL_REUSE:
        return batched_work(matmul);
    case MATMUL_DRAM_SHARDED:
        return dram_sharded_work(matmul);
    default:
        return multicast_work(matmul);
    }
}

const struct work *matmul_folded_work(const struct matmul *matmul)
{
    const struct matmul_call *call = &matmul->call;
    if (matmul->batch_a == 1 || matmul->batch_b > 1 || matmul->config.fuse_batch || call->transpose_a ||
        is_sharded(&call->a) || call->memory.sharding)
        return NULL;
    struct matmul folded = *matmul;
    const struct shape *shape = &call->a.shape;
    folded.call.a.shape = SHAPE(shape_product(shape, 0, shape->rank - 1), shape_dim(shape, -1));
    folded.m = tile_rows(&folded.call.a);
    folded.batch_a = 1;
    folded.is_quiet = true;
    if (!matmul_choose(&folded) || !matmul_check(&folded))
        return NULL;
    struct work work = matmul_work(&folded);
    return arena_copy(matmul->plan->arena, &work, sizeof work);
}
