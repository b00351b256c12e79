#include "device/library/convolution_in_l1.h"

#include "device/library/convolution_blocks.h"
#include "device/library/matmul.h"

enum { NEEDS_SHARD_LAYOUT_SINCE = 202601, CHECKS_WINDOW_STARTS_SINCE = 202606 };

static bool consumes(const struct plan *plan, const struct convolution_call *call, const struct device_tensor *input)
{
    return call->config.deallocate_activation &&
           (input->placement.memory != MEMORY_DRAM || plan->target->date < SPARES_DRAM_INPUT_SINCE);
}

/* The successor of an input that the op may consume. It then moves into the room that this makes. */
static struct device_tensor succeed(struct plan *plan, const struct convolution_call *call, struct device_tensor input,
                                    struct device_tensor successor)
{
    if (!consumes(plan, call, &input) || is_on_host(&input) || input.buffer == successor.buffer)
        return input.buffer == call->input.buffer ? successor : plan_replace(plan, input, successor);
    plan_free(plan, input);
    return library_move(plan, successor, "sharded input");
}

static struct core_layout given_cores(const struct conv2d_config *config, struct placement *placement)
{
    *placement = (struct placement){ .sharding = config->shard_layout,
                                     .column_major = config->transpose_shards && config->shard_layout == SHARDING_BLOCK,
                                     .range_count = config->core_grid.count,
                                     .ranges = config->core_grid.ranges };
    return cores_of(placement);
}

/* Whether the kernel can read a sharded input as it lies. */
static bool has_usable_shards(const struct convolution_call *call, int64_t alignment)
{
    const struct placement *shards = &call->input.placement;
    if (!is_sharded(&call->input) || shards->shard_width < 1 || shards->shard_width % alignment ||
        (shards->column_major && shards->sharding != SHARDING_BLOCK))
        return false;
    if (!convolution_is_matmul(call))
        return true;
    return shards->shard_height % TILE_SIZE == 0 &&
           (shards->sharding != SHARDING_BLOCK || call->inputs == cores_of(shards).across * shards->shard_width);
}

static bool same_cores(struct core_layout a, struct core_layout b)
{
    return a.sharding == b.sharding && a.column_major == b.column_major && a.down == b.down && a.across == b.across;
}

/* Where the kernel wants its input. */
static struct placement wanted_shards(struct plan *plan, const struct convolution_call *call)
{
    const struct conv2d_config *config = &call->config;
    const struct placement *shards = &call->input.placement;
    int64_t alignment = channel_alignment(plan, call, shards->sharding, shards->layout, shards->shard_width);
    bool is_usable = has_usable_shards(call, alignment), overrides = config->override_sharding_config;
    if (is_usable && !config->reshard_if_not_optimal && !overrides)
        return *shards;
    enum sharding sharding = config->has_shard_layout ? config->shard_layout : SHARDING_NONE;
    if (!is_usable && convolution_is_matmul(call) && shards->sharding == SHARDING_BLOCK &&
        call->inputs != cores_of(shards).across * shards->shard_width)
        sharding = SHARDING_BLOCK;
    if (sharding == SHARDING_NONE || sharding == SHARDING_ND) {
        if (plan->target->date >= NEEDS_SHARD_LAYOUT_SINCE)
            plan_throw(plan, FAULT_SHARD, "give conv2d_config a shard_layout, or interleave the input",
                       "must shard its input anew, and is not told how");
        sharding = SHARDING_HEIGHT;
    }
    struct placement grid;
    struct core_layout cores =
        convolution_cores(plan, call, sharding, window_outputs(&call->window), alignment, config->act_block_h_override);
    if (overrides && (!config->core_grid.count || !config->has_shard_layout))
        plan_throw(plan, FAULT_SHARD, NULL, "needs core_grid and shard_layout with override_sharding_config");
    else if (overrides && given_cores(config, &grid).down * cores_of(&grid).across > chip_cores(&plan->target->chip))
        plan_throw(plan, FAULT_SHARD, NULL, "has a core_grid with more cores than the chip");
    else if (overrides)
        cores = cores_of(&grid);
    if (is_usable && same_cores(cores, cores_of(shards)))
        return *shards;
    alignment = channel_alignment(plan, call, sharding, shards->layout, 0);
    return shards_on_layout(plan, cores, shards->layout, convolution_input_shard(call, cores, alignment));
}

/* A product that is free to choose reads an interleaved input as it is. */
static struct device_tensor place_input(struct plan *plan, const struct convolution_call *call, struct placement shards,
                                        bool stays_interleaved)
{
    struct device_tensor input = call->input;
    struct shape flat = SHAPE(1, 1, window_pixels(&call->window), call->inputs);
    input =
        is_on_host(&input) || is_sharded(&input) ? with_shape(input, flat) : library_reshape(plan, input, flat, NULL);
    if (placement_same_memory(&input.placement, &shards))
        return input;
    if (is_on_host(&input))
        return stays_interleaved ? library_to_device(plan, input, IN_DRAM) : shard_pixels(plan, input, shards);
    if (convolution_is_matmul(call) && !is_tiled(&input) && shards.sharding != SHARDING_HEIGHT)
        input = succeed(plan, call, input, library_to_layout(plan, input, LAYOUT_TILE, NULL));
    return stays_interleaved ? input : succeed(plan, call, input, shard_pixels(plan, input, shards));
}

/* Weights are laid out on the host, also those that were on the device. A bias in tiles is taken to be prepared. */
static void prepare_weights(struct plan *plan, struct convolution_call *call, struct shape shape)
{
    if (!call->is_prepared && call->has_bias && is_tiled(&call->bias) && !convolution_is_matmul(call) &&
        tile_columns(&call->bias) != tiles_in(shape.dims[3]) && plan->target->date >= WHOLE_BLOCKS_SINCE)
        plan_throw(plan, FAULT_LAYOUT, "leave the bias on the host, in row_major",
                   "pads its weight to %" PRId64 " tiles across, but its bias has %" PRId64, tiles_in(shape.dims[3]),
                   tile_columns(&call->bias));
    struct device_tensor prepared = { shape, call->config.weights_dtype, DRAM_TILES };
    if (!call->is_prepared)
        call->weight = plan_allocate(plan, "prepared weight", prepared);
    else if (is_on_host(&call->weight))
        call->weight = library_to_device(plan, call->weight, IN_DRAM);
    call->is_prepared = true;
    call->config.weights_dtype = prepared.dtype = call->weight.dtype;
    if (call->has_bias && (is_on_host(&call->bias) || !is_tiled(&call->bias)))
        call->bias = plan_allocate(plan, "prepared bias", with_shape(prepared, SHAPE(1, 1, 1, shape.dims[3])));
}

static struct matmul_config product_config(const struct convolution_call *call, const struct convolution_blocks *blocks,
                                           const struct placement *shards)
{
    struct matmul_config config = { .kind = shards->sharding == SHARDING_HEIGHT ? MATMUL_1D : MATMUL_2D,
                                    .in0_block_w = blocks->depth,
                                    .out_subblock_h = 1,
                                    .out_block_h = blocks->rows,
                                    .out_block_w = blocks->columns,
                                    .per_core_m = blocks->rows,
                                    .per_core_n = blocks->columns,
                                    .transpose_mcast = shards->column_major,
                                    .fuse_batch = true,
                                    .fused_activation = call->config.activation };
    config.out_subblock_w = largest_divisor(blocks->columns, 4);
    config.grid = (struct grid_size){ shards->grid_columns, shards->grid_rows };
    for (size_t i = 0; i < shards->range_count; i++)
        config.grid = (struct grid_size){ larger(i ? config.grid.columns : 0, shards->ranges[i].x1 + (int64_t)1),
                                          larger(i ? config.grid.rows : 0, shards->ranges[i].y1 + (int64_t)1) };
    return config;
}

static struct device_tensor multiply(struct plan *plan, const struct convolution_call *call, struct device_tensor input,
                                     const struct convolution_blocks *blocks, struct placement result_shards)
{
    bool is_consumed = consumes(plan, call, &call->input);
    if (convolution_is_depthwise_line(call) && call->groups > 1 && call->inputs != blocks->height * TILE_SIZE &&
        plan->target->date >= WHOLE_BLOCKS_SINCE)
        plan_throw(plan, FAULT_LAYOUT, "write it as a ttnn.multiply",
                   "lays out the weight of a depthwise line with one tap for a kernel that it does not run");
    if (!dtype_is_float(input.dtype))
        plan_throw(plan, FAULT_DTYPE, "cast it with ttnn.typecast", "runs as a matmul, which takes no input in %s",
                   dtype_name(input.dtype));
    if (!is_tiled(&input)) {
        struct device_tensor rows = input;
        input = is_sharded(&rows) ? allocate_shards(plan, "tilized input", with_layout(rows, LAYOUT_TILE))
                                  : library_to_layout(plan, rows, LAYOUT_TILE, NULL);
        if (is_sharded(&rows))
            plan_launch(plan, (struct launch){ "tilize", .work = with_job(work_on_shards(&input), JOB_PASS, 1) });
        if (is_consumed || rows.buffer != call->input.buffer)
            plan_free(plan, rows);
    }
    struct compute_config compute = { FIDELITY_HIFI4,
                                      call->input.dtype == DTYPE_F32 && call->config.weights_dtype == DTYPE_F32 };
    struct matmul_config config = product_config(call, blocks, &input.placement);
    struct device_tensor bias = with_shape(call->bias, SHAPE(1, 1, 1, call->outputs));
    struct matmul_call product = { .a = input,
                                   .b = with_shape(call->weight, SHAPE(1, 1, call->inputs, call->outputs)),
                                   .bias = call->has_bias ? &bias : NULL,
                                   .memory = is_sharded(&input) ? result_shards : DRAM_TILES,
                                   .dtype = call->dtype,
                                   .config = is_sharded(&input) ? &config : NULL,
                                   .compute = call->compute ? *call->compute : compute,
                                   .has_activation = !is_sharded(&input) && call->config.activation.name,
                                   .activation =
                                       same_text(call->config.activation.name, "relu") ? JOB_SIMPLE : JOB_MEDIUM };
    struct device_tensor result = library_matmul(plan, &product);
    if (is_consumed)
        plan_free(plan, input);
    return result;
}

/* A transposed convolution holds on to the halo's input until it returns. */
static struct device_tensor gather_windows(struct plan *plan, const struct convolution_call *call,
                                           struct device_tensor input, int64_t outputs_per_core)
{
    const struct window_axis *axes = call->window.axes;
    if (input.placement.sharding == SHARDING_WIDTH && !is_tiled(&input) && !call->is_transposed &&
        !(axes[0].before | axes[0].after | axes[1].before | axes[1].after))
        return input;
    struct device_tensor halo =
        library_halo(plan, input, &call->window, outputs_per_core, call->config.config_tensors_in_dram);
    if (consumes(plan, call, &input) || (input.buffer != call->input.buffer && !call->is_transposed))
        plan_free(plan, input);
    return call->config.reallocate_halo_output ? library_move(plan, halo, "halo") : halo;
}

static struct device_tensor convolve(struct plan *plan, const struct convolution_call *call, struct device_tensor halo,
                                     const struct convolution_blocks *blocks, struct placement result_shards)
{
    struct device_tensor result = { SHAPE(1, 1, window_outputs(&call->window), call->outputs), call->dtype,
                                    result_shards };
    result = allocate_shards(plan, "sharded result", with_layout(result, call->config.output_layout));
    if (blocks->rows % blocks->height) {
        plan_throw(plan, FAULT_LAYOUT, "set act_block_h_override = 32",
                   "would cut %" PRId64 " rows of tiles into blocks of %" PRId64, blocks->rows, blocks->height);
        return result;
    }
    bool has_two_readers = blocks->height > 1 && halo.placement.sharding != SHARDING_WIDTH;
    int64_t rows = blocks->rows * TILE_SIZE;
    int64_t starts = window_start_bytes(&call->window, rows, blocks->rows / blocks->height);
    if (starts > 2 * rows && plan->target->date >= CHECKS_WINDOW_STARTS_SINCE)
        plan_throw(plan, FAULT_LAYOUT, "write it as a matmul",
                   "has too narrow a result: its table of windows takes %" PRId64 " B, and may take %" PRId64 " B",
                   starts, 2 * rows);
    starts = window_start_bytes(&call->window, rows, blocks->rows / blocks->height * (1 + has_two_readers));
    uint64_t key = key_with_tensor(key_with_tensor(key_with_window(0, &call->window), &halo), &result);
    key = key_with_number(key_with_number(key_with_tensor(key, &call->weight), blocks->height), call->has_bias);
    key = key_with_number(key, call->config.activation.name != NULL);
    starts = plan_core_table(plan, "table of windows", &halo, starts, call->config.config_tensors_in_dram, key);
    return launched(plan, result, convolution_launch(plan, call, blocks, starts), convolution_work(call, blocks));
}

static enum sharding choose_sharding(struct plan *plan, struct convolution_call *call)
{
    if (!call->config.act_block_h_override && plan->target->date < WHOLE_BLOCKS_SINCE)
        call->config.act_block_h_override = TILE_SIZE;
    return convolution_choose_sharding(plan, call, window_outputs(&call->window));
}

/* Frees what the call took, but for the result and the weights, which the next slice uses too. */
static void free_temporaries(struct plan *plan, const struct convolution_call *call, size_t first,
                             struct device_tensor result)
{
    for (int buffer = (int)first; buffer < (int)plan->buffers.count; buffer++)
        if (!plan->buffers.items[buffer].key && buffer != result.buffer && buffer != call->weight.buffer &&
            !(call->has_bias && buffer == call->bias.buffer))
            plan_free(plan, (struct device_tensor){ .buffer = buffer });
}

struct device_tensor convolve_in_l1(struct plan *plan, struct convolution_call *call)
{
    size_t first_buffer = plan->buffers.count;
    bool is_product = convolution_is_matmul(call),
         chooses = !is_sharded(&call->input) && !call->config.has_shard_layout;
    if (chooses) {
        call->config.shard_layout = choose_sharding(plan, call);
        call->config.has_shard_layout = true;
    }
    struct placement shards = wanted_shards(plan, call);
    if (plan->throws)
        return call->input;
    struct device_tensor input = place_input(plan, call, shards, chooses && is_product);
    int64_t alignment = channel_alignment(plan, call, shards.sharding, shards.layout, shards.shard_width);
    struct convolution_blocks blocks =
        convolution_blocks(plan, call, cores_of(&shards), window_outputs(&call->window), alignment);
    prepare_weights(plan, call,
                    chooses && is_product ? SHAPE(1, 1, call->inputs, call->outputs)
                                          : convolution_weight_shape(call, &blocks));
    struct shard shard = { blocks.rows * TILE_SIZE, blocks.columns * TILE_SIZE };
    shards = same_cores(blocks.input_cores, blocks.output_cores)
                 ? shards_like(shards, LAYOUT_TILE, shard)
                 : shards_on_layout(plan, blocks.output_cores, LAYOUT_TILE, shard);
    struct device_tensor result =
        is_product ? multiply(plan, call, input, &blocks, shards)
                   : convolve(plan, call, gather_windows(plan, call, input, shard.height), &blocks, shards);
    if (call->memory && call->memory->memory != MEMORY_HOST)
        result = unshard_pixels(plan, result, call->memory);
    free_temporaries(plan, call, first_buffer, result);
    return result;
}
