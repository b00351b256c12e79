#include "device/library/convolution_blocks.h"

enum { L1_ARRAY_BYTES = 64, MOST_BLOCK_ROWS = 4096 /* of tiles; more than any L1 holds */ };

bool convolution_is_matmul(const struct convolution_call *call)
{
    for (int i = 0; i < 2; i++) {
        const struct window_axis *axis = &call->window.axes[i];
        if (axis->taps > 1 || axis->stride > 1 || axis->spread > 1 || axis->dilation > 1 || axis->before || axis->after)
            return false;
    }
    return !call->config.has_shard_layout || call->config.shard_layout != SHARDING_WIDTH;
}

bool convolution_is_depthwise_line(const struct convolution_call *call)
{
    const struct window_axis *down = &call->window.axes[AXIS_DOWN];
    return call->groups == call->inputs && call->groups == call->outputs && down->taps == 1 && down->size == 1 &&
           !call->has_bias && (!call->is_transposed || call->groups == 1);
}

/* A row of a shard must be a multiple of 16 bytes, and the narrowest element has two. */
int64_t channel_alignment(const struct plan *plan, const struct convolution_call *call, enum sharding sharding,
                          enum layout layout, int64_t shard_width)
{
    if (convolution_is_matmul(call) || sharding == SHARDING_WIDTH || layout == LAYOUT_TILE ||
        (plan->target->date < NARROW_CHANNELS_SINCE && !shard_width))
        return TILE_SIZE;
    if (!shard_width)
        return 8;
    return shard_width % 8 ? TILE_SIZE : tile_divisor(shard_width);
}

struct core_layout convolution_cores(const struct plan *plan, const struct convolution_call *call,
                                     enum sharding sharding, int64_t outputs, int64_t alignment, int64_t block_rows)
{
    struct core_demand demand = { tiles_in(outputs), larger(block_rows / TILE_SIZE, 1),
                                  divide_up(call->inputs, alignment), tiles_in(call->inputs),
                                  convolution_is_matmul(call) ? tiles_in(call->outputs) : 0 };
    return choose_cores(&plan->target->chip, sharding, call->config.transpose_shards, demand);
}

struct shard convolution_input_shard(const struct convolution_call *call, struct core_layout cores, int64_t alignment)
{
    int64_t unit = cores.sharding == SHARDING_WIDTH && !is_tiled(&call->input) ? 1 : TILE_SIZE;
    return shard_for(cores, window_pixels(&call->window), unit, call->inputs, alignment);
}

/* Whether that kernel reads a whole window at once, which one burst of the network must hold. */
static bool reads_whole_line(const struct plan *plan, const struct convolution_call *call,
                             const struct convolution_blocks *blocks)
{
    const struct window_axis *across = &call->window.axes[AXIS_ACROSS];
    int64_t burst = plan->target->chip.arch == ARCH_BLACKHOLE ? 16384 : 8192;
    return across->taps > 1 && across->dilation == 1 && blocks->padded_channels % TILE_SIZE == 0 &&
           across->taps * blocks->padded_channels * dtype_size(halo_dtype(call->input.dtype)) <= burst;
}

static int64_t block_depth(const struct plan *plan, const struct convolution_call *call,
                           const struct convolution_blocks *blocks)
{
    int64_t channels = blocks->padded_channels / blocks->input_cores.across, taps = call->window.axes[AXIS_ACROSS].taps;
    if (blocks->input_cores.sharding == SHARDING_WIDTH)
        return larger(channels * window_taps(&call->window) / larger(call->config.act_block_w_div, 1) / TILE_SIZE, 1);
    if (blocks->input_cores.sharding == SHARDING_HEIGHT && convolution_is_depthwise_line(call) &&
        !reads_whole_line(plan, call, blocks))
        return tiles_in(channels);
    return tiles_in(channels * taps);
}

struct convolution_blocks convolution_blocks(struct plan *plan, const struct convolution_call *call,
                                             struct core_layout cores, int64_t outputs, int64_t alignment)
{
    const struct chip *chip = &plan->target->chip;
    struct convolution_blocks blocks = { cores, cores,
                                         .padded_channels = round_up(call->inputs, cores.across * alignment),
                                         .alignment = alignment };
    if (!convolution_is_matmul(call) && cores.sharding != SHARDING_HEIGHT) {
        int64_t most = cores.column_major ? chip->grid_rows : chip->grid_columns;
        blocks.output_cores.across =
            busy_cores(tiles_in(call->outputs), cores.sharding == SHARDING_WIDTH ? chip_cores(chip) : most, 1);
    }
    blocks.rows = divide_up(tiles_in(outputs), cores.down);
    blocks.columns = divide_up(tiles_in(call->outputs), blocks.output_cores.across);
    int64_t asked = call->config.act_block_h_override / TILE_SIZE;
    int64_t whole = cores.sharding == SHARDING_WIDTH ? outputs / TILE_SIZE : blocks.rows; /* rounded down by mistake */
    blocks.height = !asked   ? blocks.rows
                    : !whole ? smaller(asked, MOST_BLOCK_ROWS)
                             : largest_divisor(whole, smaller(asked, MOST_BLOCK_ROWS));
    blocks.depth = block_depth(plan, call, &blocks);
    blocks.steps = convolution_weight_shape(call, &blocks).dims[2] / TILE_SIZE / blocks.depth;
    return blocks;
}

struct shape convolution_weight_shape(const struct convolution_call *call, const struct convolution_blocks *blocks)
{
    const struct window_axis *axes = call->window.axes;
    int64_t rows = axes[AXIS_DOWN].taps * blocks->depth * blocks->input_cores.across;
    if (blocks->input_cores.sharding == SHARDING_WIDTH)
        rows = tiles_in(blocks->padded_channels * window_taps(&call->window));
    else if (convolution_is_depthwise_line(call))
        rows = blocks->height * axes[AXIS_ACROSS].taps;
    return SHAPE(1, 1, rows * TILE_SIZE, blocks->columns * blocks->output_cores.across * TILE_SIZE);
}

static int64_t weight_tiles(const struct plan *plan, const struct convolution_call *call,
                            const struct convolution_blocks *blocks)
{
    int64_t tiles = blocks->columns * blocks->depth;
    if (convolution_is_depthwise_line(call))
        tiles = blocks->columns * blocks->height *
                (reads_whole_line(plan, call, blocks) ? call->window.axes[AXIS_ACROSS].taps : 1);
    if (blocks->input_cores.sharding == SHARDING_HEIGHT && blocks->rows > blocks->height)
        return tiles * call->window.axes[AXIS_DOWN].taps; /* every block reads them all, so they stay */
    return call->config.enable_weights_double_buffer ? 2 * tiles : tiles;
}

/* Partial sums lie in the result's own shard, if they have its format. */
static int64_t partial_sum_bytes(const struct convolution_call *call, const struct convolution_blocks *blocks)
{
    if (convolution_is_depthwise_line(call))
        return 0;
    int64_t steps = blocks->steps;
    if (blocks->input_cores.sharding == SHARDING_BLOCK)
        steps *= blocks->output_cores.across;
    enum dtype dtype = call->dtype;
    if (call->compute && call->compute->adds_in_l1 && steps > (call->has_bias ? 1 : 2))
        dtype = call->compute->sums_in_f32 ? DTYPE_F32 : DTYPE_BF16;
    bool is_in_result = dtype == call->dtype && call->config.output_layout == LAYOUT_TILE;
    return is_in_result ? 0 : blocks->height * blocks->columns * tile_bytes(dtype);
}

/* Two readers may share a block of windows, which changes how its buffers are divided but not their sum. */
struct launch convolution_launch(struct plan *plan, const struct convolution_call *call,
                                 const struct convolution_blocks *blocks, int64_t table)
{
    enum sharding sharding = blocks->input_cores.sharding;
    enum dtype gathered = call->input.dtype == DTYPE_F32 ? DTYPE_F32 : DTYPE_BF16;
    int64_t block = blocks->height * blocks->depth,
            buffered = call->config.enable_act_double_buffer ? 2 * block : block;
    if (sharding == SHARDING_HEIGHT && blocks->height > 1 && !convolution_is_depthwise_line(call) &&
        !dtype_in(call->dtype, ONLY(F32) | ONLY(BF16) | ONLY(BFP_BF8)))
        plan_throw(plan, FAULT_DTYPE, "make it bf16, bfp_bf8 or f32", "cannot give a result in %s",
                   dtype_name(call->dtype));
    bool is_multicast = sharding != SHARDING_HEIGHT && blocks->input_cores.across * blocks->output_cores.across > 1;
    int64_t rows = sharding == SHARDING_WIDTH ? 2 * blocks->depth : buffered;
    if (sharding == SHARDING_BLOCK && is_multicast && gathered == call->dtype)
        rows = 0;
    int64_t weight_tile = tile_bytes(call->config.weights_dtype);
    return (struct launch){ "conv2d",
                            { { "weights", weight_tiles(plan, call, blocks) * weight_tile },
                              { "partial sums", partial_sum_bytes(call, blocks) },
                              { "windows", rows * tile_bytes(gathered) },
                              { "multicast windows", is_multicast ? buffered * tile_bytes(call->dtype) : 0 },
                              { "tilized windows", block * tile_bytes(call->dtype) },
                              { "bias", call->has_bias ? blocks->columns * weight_tile : 0 },
                              { "window starts", table },
                              { "local array", L1_ARRAY_BYTES } } };
}

/* A unit is one step of a block's sum. A core gathers the rows of its windows and tilizes them. Cores that divide the
 * channels take turns at that and multicast the tiles, and those that divide the pixels share the weights. */
struct work convolution_work(const struct convolution_call *call, const struct convolution_blocks *blocks)
{
    struct core_layout cores = blocks->input_cores;
    bool is_line = convolution_is_depthwise_line(call);
    double passes = ratio(blocks->rows, blocks->height), height = (double)blocks->height,
           columns = (double)blocks->columns;
    double steps = (double)(is_line ? call->window.axes[AXIS_ACROSS].taps : larger(blocks->steps, 1));
    double depth = (double)blocks->depth, own = ratio(1, cores.across);
    struct work work = { cores.down * larger(cores.across, blocks->output_cores.across), .rounds = passes * steps };
    work.units = (double)work.cores * work.rounds;
    work.overlap = call->config.enable_act_double_buffer ? OVERLAP_ALL : OVERLAP_NONE;
    work.products = height * columns * (is_line ? 1 : depth);
    work.phases = (int)(call->compute ? call->compute->fidelity : FIDELITY_HIFI4) + 1;
    work.jobs[JOB_PASS] = height * depth * own + height * columns / steps;
    work.jobs[JOB_SWITCH] = 2;
    if (call->config.activation.name && !same_text(call->config.activation.name, "relu"))
        work.jobs[JOB_MEDIUM] = height * columns / steps;

    struct device_tensor windows = { SHAPE(TILE_SIZE, TILE_SIZE),
                                     call->dtype,
                                     { LAYOUT_TILE, MEMORY_L1, cores.sharding, .shard_height = 1, .shard_width = 1 } };
    int64_t runs = cores.sharding == SHARDING_WIDTH ? window_taps(&call->window) : 1;
    flow_shared(&work.reader, &windows, height * depth, 1, cores.across);
    work.reader.copies = height * TILE_SIZE * (double)runs * own;
    work.reader.bytes = height * depth * own * (double)tile_bytes(halo_dtype(call->input.dtype)) / 2;
    double fetched = cores.sharding == SHARDING_HEIGHT ? 1 / passes : 1;
    flow_shared(&work.second_reader, &call->weight, fetched * columns * (is_line ? height : depth), fetched,
                cores.down);
    return work;
}

struct convolution_needs convolution_needs(struct plan *plan, const struct convolution_call *call,
                                           const struct convolution_blocks *blocks, struct shard input)
{
    struct core_layout cores = blocks->input_cores;
    int64_t element = call->input.dtype == DTYPE_F32 ? 4 : 2;
    int64_t outputs_per_core = shard_for(cores, window_outputs(&call->window), TILE_SIZE, 1, 1).height;
    struct convolution_blocks assumed = *blocks; /* the estimate pads the weight less, and always multicasts */
    assumed.steps = round_up(call->inputs, blocks->alignment) * window_taps(&call->window) / TILE_SIZE / blocks->depth;
    if (cores.sharding != SHARDING_HEIGHT && cores.across * blocks->output_cores.across == 1)
        assumed.output_cores.across = 2;
    struct launch launch = convolution_launch(plan, call, &assumed,
                                              call->config.config_tensors_in_dram ? blocks->rows * TILE_SIZE * 2 : 0);
    struct convolution_needs needs = {
        cores.down * larger(cores.across, blocks->output_cores.across),
        input.height * input.width * element / (call->input.dtype == DTYPE_BFP_BF8 ? 2 : 1),
        halo_height(&call->window, outputs_per_core) * input.width * element,
        blocks->rows * blocks->columns * tile_bytes(call->dtype),
    };
    for (int i = 0; i < MAX_CIRCULAR_BUFFERS; i++)
        needs.kernel += launch.buffers[i].bytes;
    return needs;
}

static struct convolution_needs needs_of_sharding(struct plan *plan, const struct convolution_call *call,
                                                  enum sharding sharding, int64_t outputs)
{
    int64_t alignment = channel_alignment(plan, call, sharding, call->input.placement.layout, 0);
    struct core_layout cores =
        convolution_cores(plan, call, sharding, outputs, alignment, call->config.act_block_h_override);
    struct convolution_blocks blocks = convolution_blocks(plan, call, cores, outputs, alignment);
    return convolution_needs(plan, call, &blocks, convolution_input_shard(call, cores, alignment));
}

enum sharding convolution_choose_sharding(struct plan *plan, const struct convolution_call *asked, int64_t outputs)
{
    struct convolution_call plain = *asked; /* of a transposed one, it sees the input as spread and padded */
    const struct convolution_call *call = &plain;
    for (struct window_axis *axis = plain.window.axes; plain.is_transposed && axis < plain.window.axes + 2; axis++)
        *axis = (struct window_axis){ axis_padded_size(axis), axis->taps, 1, axis->dilation, .spread = 1 };
    if (convolution_is_matmul(call) != convolution_is_matmul(asked))
        plain.window = asked->window;
    enum sharding best = SHARDING_HEIGHT;
    struct convolution_needs least = needs_of_sharding(plan, call, best, outputs);
    if (convolution_is_depthwise_line(call))
        return best;
    struct convolution_needs needs = needs_of_sharding(plan, call, SHARDING_BLOCK, outputs);
    if (needs.halo + needs.kernel < least.halo + least.kernel && needs.cores >= plan->target->chip.grid_columns) {
        best = SHARDING_BLOCK;
        least = needs;
    }
    needs = needs_of_sharding(plan, call, SHARDING_WIDTH, outputs);
    return needs.halo + needs.kernel < least.halo + least.kernel && !convolution_is_matmul(call) ? SHARDING_WIDTH
                                                                                                 : best;
}
