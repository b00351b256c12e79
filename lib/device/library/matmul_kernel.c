/* The circular buffers of each kind of matmul kernel, after tt-metal's program factories for them. */
#include "device/library/matmul_kernel.h"

enum { A_BLOCKS, B_BLOCKS, SENDER_FLAGS, RESULT_BLOCK, PARTIAL_SUMS, BIAS_ROW, TRANSPOSED_BLOCKS };
enum { SENDER_FLAG_BYTES = 64, DEEPEST_ADVISED = 256 };

static int64_t block_bytes(int64_t height, int64_t width, int64_t copies, enum dtype dtype)
{
    return capped_product(capped_product(height, width), copies * tile_bytes(dtype));
}

static int64_t inner_steps(const struct matmul *matmul)
{
    return matmul->k / matmul->config.in0_block_w;
}

/* The packer adds in L1 only where that saves a trip through the registers. */
static enum dtype partial_dtype(const struct matmul *matmul)
{
    const struct matmul_config *config = &matmul->config;
    bool adds_early =
        config->mcast_in0 || config->kind == MATMUL_DRAM_SHARDED || (matmul->call.bias && config->kind != MATMUL_REUSE);
    if (matmul->compute.sums_in_f32)
        return DTYPE_F32;
    return matmul->compute.adds_in_l1 && inner_steps(matmul) > (adds_early ? 1 : 2) ? DTYPE_BF16 : matmul->call.dtype;
}

/* Partial sums share the result's buffer where they have its dtype and size. */
static void add_result(struct launch *launch, const struct matmul *matmul, int64_t height, int64_t width,
                       bool is_in_shard)
{
    const struct matmul_config *config = &matmul->config;
    const struct device_tensor *bias = matmul->call.bias;
    bool is_part_of_shard = is_in_shard && height != config->per_core_m;
    bool untilizes_parts = config->untilize_out && width > config->out_subblock_w;
    if (!is_in_shard)
        launch->buffers[RESULT_BLOCK] =
            (struct circular_buffer){ "result block", block_bytes(height, width, 1, matmul->call.dtype) };
    if (partial_dtype(matmul) != matmul->call.dtype || is_part_of_shard || untilizes_parts)
        launch->buffers[PARTIAL_SUMS] =
            (struct circular_buffer){ "partial sums", block_bytes(height, width, 1, partial_dtype(matmul)) };
    if (bias && !(config->mcast_in0 && is_sharded(bias)))
        launch->buffers[BIAS_ROW] =
            (struct circular_buffer){ "bias", block_bytes(tile_rows(bias), width, 1, bias->dtype) };
}

/* A size of 0 is that of an operand which is read from its shard. */
static void add_operands(struct launch *launch, int64_t a_bytes, int64_t b_bytes)
{
    launch->buffers[A_BLOCKS] = (struct circular_buffer){ "blocks of a", a_bytes };
    launch->buffers[B_BLOCKS] = (struct circular_buffer){ "blocks of b", b_bytes };
}

static void add_transposed(struct launch *launch, const struct matmul *matmul, int64_t bytes)
{
    if (matmul->call.transpose_a)
        launch->buffers[TRANSPOSED_BLOCKS] = (struct circular_buffer){ "transposed blocks of a", bytes };
}

static bool is_sharded_in_l1(const struct device_tensor *tensor)
{
    return is_sharded(tensor) && tensor->placement.memory != MEMORY_DRAM;
}

static struct launch multicast_launch(const struct matmul *matmul)
{
    const struct matmul_call *call = &matmul->call;
    const struct matmul_config *config = &matmul->config;
    struct launch launch = { config->kind == MATMUL_2D ? "2D multicast matmul" : "1D multicast matmul" };
    int64_t products = config->fuse_batch ? 1 : larger(matmul->batch_a, matmul->batch_b);
    int64_t copies = products > 1 || inner_steps(matmul) > 1 ? 2 : 1;
    int64_t b_copies = config->kind == MATMUL_1D && matmul->batch_b == 1 && inner_steps(matmul) == 1 ? 1 : copies;
    int64_t a_bytes = block_bytes(config->out_block_h, config->in0_block_w, copies, call->a.dtype);
    bool is_high = call->a.placement.sharding == SHARDING_HEIGHT;
    bool is_one_block =
        config->kind == MATMUL_2D || (inner_steps(matmul) == 1 && config->out_block_h == config->per_core_m);
    if (config->kind == MATMUL_1D && (is_high || matmul->batch_a < matmul->batch_b))
        a_bytes = block_bytes(config->per_core_m, matmul->k, 1, call->a.dtype);
    add_operands(&launch, is_high && is_one_block ? 0 : a_bytes,
                 is_sharded_in_l1(&call->b)
                     ? 0
                     : block_bytes(config->in0_block_w, config->out_block_w, b_copies, call->b.dtype));
    if (is_sharded(&call->a) && !is_high)
        launch.buffers[SENDER_FLAGS] = (struct circular_buffer){ "senders' flags", SENDER_FLAG_BYTES };
    add_result(&launch, matmul, config->out_block_h, config->out_block_w, call->memory.sharding);
    add_transposed(&launch, matmul, a_bytes);
    return launch;
}

static struct launch reuse_launch(const struct matmul *matmul)
{
    const struct matmul_call *call = &matmul->call;
    const struct matmul_config *config = &matmul->config;
    struct launch launch = { "batched matmul" };
    bool has_shard = is_sharded(&call->a);
    int64_t a_bytes = block_bytes(has_shard ? config->per_core_m : smaller(config->per_core_m, matmul->m),
                                  config->in0_block_w, has_shard ? 1 : 2, call->a.dtype);
    add_operands(&launch, has_shard ? 0 : a_bytes,
                 is_sharded(&call->b) ? 0 : block_bytes(config->in0_block_w, matmul->n, 2, call->b.dtype));
    add_result(&launch, matmul, config->per_core_m, matmul->n, call->memory.sharding);
    add_transposed(&launch, matmul, a_bytes);
    return launch;
}

/* Where its width has no large divisor, a core works on padding for the sake of fewer, wider subblocks. */
static int64_t width_in_subblocks(int64_t width, struct compute_config compute)
{
    int64_t best = largest_subblock(1, width, compute).width;
    for (int64_t wider = best + 1; wider <= (compute.sums_in_f32 ? 4 : 8); wider++)
        if (divide_up(width, wider) < divide_up(width, best))
            best = wider;
    return round_up(width, best);
}

/* One core beside each bank of DRAM works on the columns of b that lie there. */
static struct launch dram_sharded_launch(const struct matmul *matmul)
{
    const struct matmul_call *call = &matmul->call;
    struct launch launch = { "DRAM-sharded matmul" };
    int64_t banks = larger(shard_cores(&call->b.placement), 1), width = divide_up(matmul->n, banks),
            depth = matmul->config.in0_block_w;
    bool has_steps = inner_steps(matmul) > 1;
    add_operands(&launch, block_bytes(1, depth, has_steps ? 2 : 1, call->a.dtype),
                 block_bytes(depth, width, has_steps ? 3 : 1, call->b.dtype));
    add_result(&launch, matmul, 1, width_in_subblocks(width, matmul->compute), false);
    return launch;
}

static struct launch tile_by_tile_launch(const struct matmul *matmul)
{
    const struct matmul_call *call = &matmul->call;
    struct launch launch = { "tile-by-tile matmul" };
    add_operands(&launch, 2 * tile_bytes(call->a.dtype), 2 * tile_bytes(call->b.dtype));
    launch.buffers[RESULT_BLOCK] = (struct circular_buffer){ "result tiles", 2 * tile_bytes(call->dtype) };
    return launch;
}

struct launch matmul_launch(const struct matmul *matmul)
{
    switch (matmul->config.kind) {
    case MATMUL_MULTI_CORE:
        return tile_by_tile_launch(matmul);
    case MATMUL_REUSE:
        return reuse_launch(matmul);
    case MATMUL_DRAM_SHARDED:
        return dram_sharded_launch(matmul);
    default:
        return multicast_launch(matmul);
    }
}

/* Lowers a number to the next multiple of `unit` that divides `whole`. False if it is the least. */
static bool shrink(int64_t *number, int64_t unit, int64_t whole)
{
    if (*number <= unit)
        return false;
    *number = larger(smaller(*number - unit, DEEPEST_ADVISED / unit * unit), unit);
    while (*number > unit && whole % *number)
        *number -= unit;
    return true;
}

static bool shrink_block(struct matmul *matmul)
{
    struct matmul_config *config = &matmul->config;
    if (config->kind == MATMUL_DRAM_SHARDED)
        return false;
    if (config->kind == MATMUL_REUSE)
        return shrink(&config->per_core_m, config->out_subblock_h, matmul->m);
    return shrink(&config->out_block_h, config->out_subblock_h, config->per_core_m) ||
           shrink(&config->out_block_w, config->out_subblock_w, config->per_core_n);
}

static struct phrase changes_phrase(const struct matmul_config *old, const struct matmul_config *new)
{
    const struct {
        const char *name;
        int64_t old, new;
    } fields[] = { { "in0_block_w", old->in0_block_w, new->in0_block_w },
                   { "per_core_m", old->per_core_m, new->per_core_m },
                   { "out_block_h", old->out_block_h, new->out_block_h },
                   { "out_block_w", old->out_block_w, new->out_block_w } };
    struct phrase phrase = { "" };
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (fields[i].old != fields[i].new)
            phrase_add(&phrase, "%s%s = %" PRId64, *phrase.text ? ", " : "", fields[i].name, fields[i].new);
    return phrase;
}

/* A narrower in0_block_w is tried first, since a smaller block reads the operands more often. */
const char *matmul_advice(const struct matmul *matmul, int64_t room)
{
    struct matmul trial = *matmul;
    trial.is_quiet = true;
    if (!matmul->call.config || (matmul->config.kind == MATMUL_REUSE && matmul->call.memory.sharding))
        return NULL;
    do {
        trial.config.in0_block_w = matmul->config.in0_block_w;
        do {
            struct launch launch = matmul_launch(&trial);
            if (launch_scratch(&launch, matmul_chip(matmul)) <= room && matmul_check(&trial))
                return arena_printf(matmul->plan->arena, "it fits with %s in its program config",
                                    changes_phrase(&matmul->config, &trial.config).text);
        } while (shrink(&trial.config.in0_block_w, 1, matmul->k));
    } while (shrink_block(&trial));
    return NULL;
}
