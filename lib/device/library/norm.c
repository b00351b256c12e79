/* layer_norm, rms_norm, group_norm and batch_norm. */
#include "device/library/norm.h"

#include "device/library/elementwise.h"
#include "device/library/primitives.h"
#include "device/library/reduce.h"

/* What the kernel for long lines holds at a time, in tiles of bf16. */
enum { STREAMED_TILES = 112, STREAMED_TILES_WITH_PARAMETERS = 56 };

/* A tiled parameter is one row as wide as the input. A row-major one has a row for each tile of the input. */
static void check_parameter(struct plan *plan, const char *name, const struct device_tensor *parameter,
                            const struct device_tensor *input)
{
    if (!parameter)
        return;
    int64_t width = shape_dim(&parameter->shape, -1),
            wanted = is_tiled(parameter) ? shape_dim(&input->shape, -1) : TILE_SIZE;
    if (width != wanted)
        plan_throw(plan, FAULT_LAYOUT, "give it as one row, tiled",
                   "needs a %s %s in rows of %" PRId64 ", but it has shape %s",
                   is_tiled(parameter) ? "tiled" : "row-major", name, wanted, shape_phrase(&parameter->shape).text);
    if (!is_tiled(parameter) && !dtype_is_float(parameter->dtype))
        plan_throw(plan, FAULT_DTYPE, "pass it through ttnn.typecast first",
                   "needs a row-major %s in bf16 or f32, but it is %s", name, dtype_name(parameter->dtype));
}

static struct circular_buffer optional_tiles(const char *name, int64_t count, const struct device_tensor *tensor)
{
    return buffer_of_tiles(name, tensor ? count : 0, tensor ? tensor->dtype : DTYPE_BF16);
}

/* The library's estimate counts buffers that the kernel may not have, and leaves the tensors in L1 out of account. */
static bool whole_lines_fit(const struct chip *chip, const struct device_tensor *input,
                            const struct line_norm_call *call, int64_t line, int64_t block)
{
    int64_t narrow = call->residual ? 4 * block : line, wide = 2 * line + 2 * block + 12;
    narrow += is_tiled(input) ? 2 * block : line + 4 * block;
    wide += call->residual ? line : 2 * block;
    int64_t estimate = narrow * tile_bytes(input->dtype) + wide * tile_bytes(intermediate_dtype(call->config)) +
                       line * tile_bytes(call->weight ? call->weight->dtype : DTYPE_BF16) +
                       line * tile_bytes(call->bias ? call->bias->dtype : DTYPE_BF16) + 4 * tile_bytes(DTYPE_BF16);
    return 20 * estimate < 19 * chip->l1_size;
}

static struct launch interleaved_kernel(const struct chip *chip, const struct device_tensor *input,
                                        const struct line_norm_call *call)
{
    enum dtype dtype = input->dtype, wide = intermediate_dtype(call->config);
    const struct device_tensor *parameter = call->weight ? call->weight : call->bias;
    int64_t block = call->config.sums_in_f32 ? 4 : 8, line = round_up(tile_columns(input), block);
    bool has_rows = !is_tiled(input);
    bool streams = (has_rows || !parameter || is_tiled(parameter)) && !whole_lines_fit(chip, input, call, line, block);
    if (streams)
        line = (parameter || dtype == DTYPE_F32 ? STREAMED_TILES_WITH_PARAMETERS : STREAMED_TILES) * block / 8;
    int64_t rows = streams ? block : line;
    return (struct launch){
        "layer_norm",
        { buffer_of_tiles("input",
                          call->residual ? 2 * block
                          : has_rows     ? rows
                                         : line,
                          dtype),
          optional_tiles("residual", 2 * block, call->residual),
          buffer_of_tiles("sum with the residual", call->residual && call->centers ? line : 0, wide),
          buffer_of_tiles("output", has_rows ? rows : 2 * block, dtype),
          buffer_of_tiles("rows in and out", has_rows ? 4 * block : 0, dtype),
          buffer_of_tiles("scaler and epsilon", 4, DTYPE_BF16),
          buffer_of_tiles("moments", 10 + 2 * call->centers + streams, wide),
          buffer_of_tiles("centered input", call->centers || call->residual || streams ? line : 0, wide),
          buffer_of_tiles("squares", streams ? 0 : line, wide),
          buffer_of_tiles("normalized input", parameter ? 2 * block : 0, wide),
          optional_tiles("weight", line, call->weight), optional_tiles("bias", line, call->bias) }
    };
}

/* How many partial sums one core gathers. A rectangle of width shards adds them along its rows first. */
static int64_t gathered_sums(const struct placement *shards)
{
    if (shards->sharding == SHARDING_BLOCK)
        return shards->grid_columns;
    if (shards->range_count != 1)
        return shard_cores(shards);
    return (int64_t)shards->ranges->x1 - shards->ranges->x0 + shards->ranges->y1 - shards->ranges->y0 + 1;
}

static struct launch sharded_kernel(const struct device_tensor *input, const struct line_norm_call *call)
{
    enum dtype wide = intermediate_dtype(call->config);
    const struct placement *shards = &input->placement;
    int64_t height = tiles_in(shards->shard_height), width = tiles_in(shards->shard_width), tiles = shard_tiles(input);
    int64_t gathered = larger(gathered_sums(shards), 1), share = divide_up(height, gathered);
    bool is_padded = shape_dim(&input->shape, -1) % TILE_SIZE;
    return (struct launch){ "layer_norm",
                            { optional_tiles("weight", width, call->weight), optional_tiles("bias", width, call->bias),
                              buffer_of_tiles("squares", tiles, wide), buffer_of_tiles("centered input", tiles, wide),
                              buffer_of_tiles("mask", is_padded ? width : 0, DTYPE_BF16),
                              buffer_of_tiles("masked input", is_padded && call->centers ? tiles : 0, wide),
                              buffer_of_tiles("scaler and epsilon", 2, DTYPE_BF16),
                              buffer_of_tiles("partial sums", (1 + call->centers) * (2 * height + gathered), wide),
                              buffer_of_tiles("moments", 1 + share + height, wide) } };
}

struct work line_work(const struct plan *plan, const struct device_tensor *input, const struct device_tensor *output,
                      int64_t length)
{
    enum { TILES_TO_A_WAIT = 4 };
    int64_t lines = tile_count(input) / larger(length, 1);
    if (has_shards_in_l1(input) && has_shards_in_l1(output))
        return work_on_cores(lines, shard_cores(&input->placement));
    struct work work = work_on_chip(plan, lines);
    double waits = (double)divide_up(length, TILES_TO_A_WAIT);
    flow_pages(&work.reader, input, ratio(page_count(input), lines), waits);
    flow_pages(&work.writer, output, ratio(page_count(output), lines), waits);
    return work;
}

/* Each moment, each parameter and the residual cost passes over the line. Cores that share a line gather its moments
 * on one of them, which sends them back. */
static struct work norm_work(const struct plan *plan, const struct device_tensor *input,
                             const struct device_tensor *output, const struct line_norm_call *call)
{
    const struct placement *shards = &input->placement;
    int64_t length = has_shard_shape(shards) ? tiles_in(shards->shard_width) : tile_columns(input);
    int moments = 1 + call->centers;
    struct work work = line_work(plan, input, output, length);
    work.jobs[JOB_PASS] = (double)length * (1 + 2 * moments + !!call->weight + !!call->bias + !!call->residual);
    work.jobs[JOB_LINE] = has_shard_shape(shards) ? 1 / work.rounds : 1;
    const struct device_tensor *parameters[] = { call->weight, call->bias };
    for (size_t i = 0; i < COUNT_OF(parameters); i++)
        if (parameters[i])
            flow_pieces(&work.second_reader, parameters[i], 2 * (double)length / work.rounds, TILE_SIZE,
                        1 / work.rounds);
    if (call->residual && !is_sharded(input))
        flow_pages(&work.reader, call->residual, (double)length, 0);
    if (length < tile_columns(input)) {
        work.reader.copies = moments * (double)gathered_sums(shards) / work.rounds;
        work.reader.l1_waits = work.reader.multicasts = 2 * moments / work.rounds;
        work.reader.receivers = (double)gathered_sums(shards);
        work.overlap = OVERLAP_NONE;
    }
    work.is_guess = is_sharded(input);
    return work;
}

static void check_shards(struct plan *plan, const struct device_tensor *input, const struct device_tensor *result)
{
    const char *fix = "give the result the input's memory config";
    if (result->placement.sharding != input->placement.sharding || result->placement.memory != input->placement.memory)
        plan_throw(plan, FAULT_SHARD, fix, "keeps its input's kind of sharding, but is asked to turn %s into %s",
                   placement_phrase(&input->placement).text, placement_phrase(&result->placement).text);
    if (shard_tiles(result) < shard_tiles(input))
        plan_throw(plan, FAULT_SHARD, fix,
                   "writes shards of %" PRId64 " tiles, as its input has, but the result's hold %" PRId64,
                   shard_tiles(input), shard_tiles(result));
}

struct device_tensor library_line_norm(struct plan *plan, struct device_tensor input, struct line_norm_call call)
{
    struct device_tensor like = call.memory ? with_memory(input, call.memory) : input;
    struct device_tensor result =
        plan_allocate(plan, "result", is_sharded(&like) ? with_layout(like, LAYOUT_TILE) : like);
    check_parameter(plan, "weight", call.weight, &input);
    check_parameter(plan, "bias", call.bias, &input);
    if (is_sharded(&input))
        check_shards(plan, &input, &result);
    return launched(plan, result,
                    is_sharded(&input) ? sharded_kernel(&input, &call)
                                       : interleaved_kernel(&plan->target->chip, &input, &call),
                    norm_work(plan, &input, &result, &call));
}

enum { GROUP_BLOCK_ELEMENTS = 256 * 256, MOST_GROUP_BLOCKS = 256 };

/* The largest grid whose columns take whole groups in whole tiles, and whose rows take equal parts of whole samples.
 * Cores that a row has left over count as further rows. No columns if there is none. */
static struct grid_size group_grid(const struct chip *chip, const struct device_tensor *input, int64_t groups)
{
    int64_t samples = input->shape.dims[0], channels = input->shape.dims[3], height = tile_rows(input);
    for (int64_t across = chip->grid_columns; across > 0; across--) {
        int64_t columns = smaller(across, groups);
        while (columns && (round_up(channels, TILE_SIZE) / columns % TILE_SIZE || groups % columns))
            columns--;
        for (int64_t down = chip->grid_rows; columns && down > 0; down--) {
            int64_t rows = across / columns * down;
            if (height % rows == 0 && (rows < samples || rows % samples == 0))
                return (struct grid_size){ .columns = columns, .rows = rows };
        }
    }
    return (struct grid_size){ 0 };
}

/* The most tiles that one of a core's groups touches. Their offsets within a tile repeat after 32. */
static int64_t group_span(int64_t width, int64_t groups)
{
    int64_t span = 1;
    for (int64_t group = 0; group < smaller(groups, TILE_SIZE); group++)
        span = larger(span, tiles_in(group * width % TILE_SIZE + width));
    return span;
}

/* A unit is a tile, which is masked, summed and scaled once for each group that it holds a part of. */
static struct work group_work(const struct device_tensor *input, int64_t groups, int64_t cores)
{
    enum { PASSES_FOR_A_GROUP = 40 };
    struct work work = work_on_cores(tile_count(input), cores);
    double shares =
        ratio(capped_product(groups, group_span(input->shape.dims[3] / groups, groups)), tile_columns(input));
    if (!is_sharded(input)) {
        flow_pages(&work.reader, input, 4 * shares, shares);
        flow_pages(&work.writer, input, shares, shares);
    }
    return guessed(with_job(work, JOB_PASS, PASSES_FOR_A_GROUP * shares));
}

static void launch_group_norm(struct plan *plan, const struct device_tensor *input, int64_t groups,
                              const struct device_tensor *weight, const struct device_tensor *bias)
{
    struct grid_size grid = group_grid(&plan->target->chip, input, groups);
    if (!grid.columns) {
        plan_throw(plan, FAULT_LAYOUT, "let tt-lower spell the norm out",
                   "finds no grid of cores for %" PRId64 " groups of %s", groups, shape_phrase(&input->shape).text);
        return;
    }
    int64_t samples = input->shape.dims[0], cores = grid.columns * grid.rows, blocks = 1;
    while (blocks < smaller(shape_count(&input->shape) / samples / (GROUP_BLOCK_ELEMENTS * cores), MOST_GROUP_BLOCKS))
        blocks *= 2;
    int64_t span = group_span(input->shape.dims[3] / groups, groups / grid.columns);
    int64_t block = capped_product(larger(tile_rows(input) / larger(grid.rows, samples) / blocks, 1), span);
    int64_t width = tile_columns(input) / grid.columns;
    plan_launch(plan, (struct launch){ "group_norm",
                                       { buffer_of_tiles("input and output", 3 * block, input->dtype),
                                         buffer_of_tiles("steps", 4 * block, input->dtype),
                                         buffer_of_tiles("mask", 2 * span, DTYPE_BF16),
                                         buffer_of_tiles("moments", 9, input->dtype),
                                         optional_tiles("weight", width, weight), optional_tiles("bias", width, bias) },
                                       group_work(input, groups, cores) });
}

struct device_tensor library_group_norm(struct plan *plan, struct device_tensor input, int64_t groups,
                                        const struct device_tensor *weight, const struct device_tensor *bias,
                                        const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    struct device_tensor tiled = is_sharded(&input) ? input : library_to_layout(plan, input, LAYOUT_TILE, NULL);
    struct device_tensor result = plan_allocate(plan, "result", memory ? with_memory(input, memory) : input);
    const struct device_tensor *parameters[] = { weight, bias };
    for (size_t i = 0; i < COUNT_OF(parameters); i++)
        if (parameters[i] && shape_dim(&parameters[i]->shape, -1) != TILE_SIZE)
            plan_throw(plan, FAULT_LAYOUT, "reshape it to 1 x 1 x channels / 32 x 32",
                       "needs its %s in rows of 32, but that has shape %s", i ? "bias" : "weight",
                       shape_phrase(&parameters[i]->shape).text);
    plan->has_unknown_scratch |= is_sharded(&input);
    if (is_sharded(&input))
        plan_launch(plan,
                    (struct launch){ "group_norm", .work = group_work(&input, groups, shard_cores(&input.placement)) });
    else
        launch_group_norm(plan, &tiled, groups, weight, bias);
    return scope_end(scope, result);
}

static struct device_tensor channel_means(struct plan *plan, struct device_tensor input)
{
    struct reduce_call call = { REDUCE_MEAN, axes_between(2, 4), true, { .sums_in_f32 = true } };
    struct device_tensor of_images = library_reduce(plan, input, call);
    call.axes = axes_between(0, 1);
    return plan_replace(plan, of_images, library_reduce(plan, of_images, call));
}

struct device_tensor library_batch_norm(struct plan *plan, struct device_tensor input, enum dtype parameters,
                                        bool is_training)
{
    if (is_training) {
        struct device_tensor means = channel_means(plan, input);
        struct device_tensor centered = library_binary(plan, BINARY_ADD, input, means, input.dtype, NULL);
        channel_means(plan, library_unary(plan, JOB_SIMPLE, centered, NULL));
    }
    struct device_tensor result = plan_allocate(plan, "result", input);
    enum dtype wide = parameters == DTYPE_F32 ? DTYPE_F32 : input.dtype;
    plan_launch(plan,
                (struct launch){ "batch_norm",
                                 { buffer_of_tiles("input", 2, input.dtype), buffer_of_tiles("output", 2, input.dtype),
                                   buffer_of_tiles("parameters", 8, parameters),
                                   buffer_of_tiles("epsilon and steps", 6, wide) },
                                 guessed(with_job(copying_work(plan, &input, &result, 1), JOB_MEDIUM, 1)) });
    return result;
}
