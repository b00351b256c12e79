#include "device/library/pool.h"

#include "device/library/movement.h"
#include "device/library/reduce.h"
#include "device/library/window_slices.h"

/* From the first month the library slices an input in DRAM. */
enum { SLICES_SINCE = 202602, CHECKS_PADDING_SINCE = 202512 };

static int64_t channels_of(const struct pool_call *call)
{
    return shape_dim(&call->input.shape, -1);
}

static enum dtype index_dtype(const struct window *window)
{
    return window->axes[0].size * window->axes[1].size <= UINT16_MAX ? DTYPE_U16 : DTYPE_U32;
}

/* Whether windows at the edge have divisors of their own, which a table then holds. */
static bool has_divisor_table(const struct pool_call *call)
{
    const struct window_axis *axes = call->window.axes;
    bool is_padded = axes[0].before | axes[0].after | axes[1].before | axes[1].after;
    return call->is_average && (call->overhangs[0] || call->overhangs[1] || (is_padded && !call->counts_padding));
}

/* Two readers each fill two pages with the rows of a window, for as many tiles of channels as one reduction takes. */
static struct launch pool_launch(const struct pool_call *call, struct core_layout cores, int64_t starts,
                                 int64_t divisors)
{
    int64_t taps = window_taps(&call->window), tiles = tiles_in(divide_up(channels_of(call), cores.across));
    int64_t rest = channels_of(call) / cores.across % TILE_SIZE, tile = tile_bytes(DTYPE_BF16);
    bool is_large = taps > (rest && rest <= FACE_SIZE ? FACE_SIZE : TILE_SIZE);
    int64_t rows = taps <= FACE_SIZE && !call->gives_indices ? taps : TILE_SIZE;
    int64_t at_once = call->gives_indices ? 1 : smaller(tiles, call->is_average && is_large ? 4 : 8);
    int64_t index_tiles = is_large ? 8 : 6;
    return (struct launch){ "pool2d",
                            { { "divisors", (has_divisor_table(call) ? 4 : 2) * tile },
                              { "initial value", tile },
                              { "window starts", starts },
                              { "windows", 4 * tiles_in(at_once * rows) * tile },
                              { "indices",
                                call->gives_indices ? tile + index_tiles * tile_bytes(index_dtype(&call->window)) : 0 },
                              { "rows to tilize", call->layout == LAYOUT_TILE ? tiles * tile : 0 },
                              { "divisor table", divisors } } };
}

/* A unit is a pixel of the result: its window is gathered, by the two readers in turn, and reduced in tiles. */
static struct work pool_work(const struct pool_call *call, const struct device_tensor *halo, struct shard shard)
{
    int64_t cores = shard_cores(&halo->placement), taps = window_taps(&call->window);
    struct work work = work_on_cores(capped_product(shard.height, cores), cores);
    work.reader = (struct flow){ .copies = (double)taps / 2, .bytes = (double)taps * (double)page_bytes(halo) / 2 };
    return with_job(work, JOB_PASS, (1 + (double)tiles_in(shard.width)) * (double)tiles_in(taps));
}

/* The library's estimate of the circular buffers and the results, for this many rows of output on each core. */
static int64_t kernel_needs(const struct plan *plan, const struct pool_call *call, struct core_layout cores,
                            int64_t rows)
{
    int64_t table = call->tables_in_dram ? 6 * rows : 0, alignment = plan->target->chip.dram_alignment;
    struct launch launch = pool_launch(call, cores, table, has_divisor_table(call) ? table : 0);
    int64_t elements = rows * round_up(divide_up(channels_of(call), cores.across),
                                       call->layout == LAYOUT_TILE ? TILE_SIZE : FACE_SIZE);
    int64_t bytes = round_up(elements * tile_bytes(call->dtype) / TILE_ELEMENTS, alignment);
    if (call->gives_indices)
        bytes += round_up(elements * dtype_size(index_dtype(&call->window)), alignment);
    for (int i = 0; i < MAX_CIRCULAR_BUFFERS; i++)
        bytes += launch.buffers[i].bytes;
    return bytes;
}

static int64_t row_unit(enum layout layout)
{
    return layout == LAYOUT_TILE ? TILE_SIZE : 1;
}

static struct core_layout pool_cores(const struct plan *plan, const struct pool_call *call, enum sharding sharding,
                                     int64_t alignment)
{
    int64_t channels = channels_of(call);
    int64_t columns =
        divide_up(channels, is_tiled(&call->input) || call->layout == LAYOUT_TILE ? TILE_SIZE : FACE_SIZE);
    struct core_demand demand = { divide_up(window_outputs(&call->window), row_unit(call->layout)), 1,
                                  divide_up(channels, alignment), columns, columns };
    return choose_cores(&plan->target->chip, sharding, false, demand);
}

static struct core_layout best_cores(const struct plan *plan, const struct pool_call *call)
{
    struct core_layout best = { 0 };
    int64_t least = INT64_MAX;
    for (enum sharding sharding = SHARDING_HEIGHT; sharding <= SHARDING_BLOCK; sharding++) {
        struct core_layout cores = pool_cores(plan, call, sharding, TILE_SIZE);
        int64_t rows =
            round_up(divide_up(window_outputs(&call->window), cores.down), sharding == SHARDING_WIDTH ? 1 : TILE_SIZE);
        int64_t needs = kernel_needs(plan, call, cores, rows);
        best = needs < least ? cores : best;
        least = smaller(least, needs);
    }
    return best;
}

static struct core_layout input_cores(const struct plan *plan, const struct pool_call *call, struct shard *shard)
{
    int64_t alignment = is_tiled(&call->input) ? TILE_SIZE : 8;
    struct core_layout cores =
        call->sharding ? pool_cores(plan, call, call->sharding, alignment) : best_cores(plan, call);
    *shard = shard_for(cores, window_pixels(&call->window), row_unit(call->input.placement.layout), channels_of(call),
                       alignment);
    return cores;
}

/* A last tile of less than a face is written whole, unless it is the only one. */
static struct shard result_shard(const struct pool_call *call, struct core_layout cores)
{
    int64_t channels = divide_up(channels_of(call), cores.across), rest = channels % TILE_SIZE;
    bool is_whole = call->layout == LAYOUT_TILE || (rest && rest < FACE_SIZE && channels > FACE_SIZE);
    return shard_for(cores, window_outputs(&call->window), row_unit(call->layout), channels_of(call),
                     is_whole ? TILE_SIZE : FACE_SIZE);
}

static bool check_call(struct plan *plan, const struct pool_call *call)
{
    const struct window_axis *axes = call->window.axes;
    if (plan->target->date >= CHECKS_PADDING_SINCE &&
        (larger(axes[0].before, axes[0].after - call->overhangs[0]) > axes[0].taps / 2 ||
         axes[1].before > axes[1].taps / 2))
        return plan_throw(plan, FAULT_LAYOUT, "pad the input with ttnn.pad",
                          "takes padding of at most half its window");
    if (dtype_in(call->dtype, BLOCK_FLOATS) ? call->layout != LAYOUT_TILE : call->dtype != DTYPE_BF16)
        return plan_throw(plan, FAULT_DTYPE, NULL, "gives bf16, or a block float in tiles, but is asked for %s in %s",
                          dtype_name(call->dtype), layout_name(call->layout));
    if (halo_dtype(call->input.dtype) != DTYPE_BF16)
        return plan_throw(plan, FAULT_DTYPE, "cast it with ttnn.typecast", "needs input in bf16, but it is %s",
                          dtype_name(call->input.dtype));
    if (is_sharded(&call->input) && call->sharding)
        return plan_throw(plan, FAULT_SHARD, NULL, "takes no applied_shard_scheme with an input that is sharded");
    if (call->input.placement.column_major)
        return plan_throw(plan, FAULT_SHARD, NULL, "takes only shards that are in row-major order");
    return true;
}

static void reduce_windows(struct plan *plan, const struct pool_call *call, struct device_tensor halo,
                           struct shard shard, struct device_tensor *results)
{
    struct device_tensor result = { SHAPE(1, 1, window_outputs(&call->window), channels_of(call)), call->dtype,
                                    shards_like(halo.placement, call->layout, shard) };
    results[0] = allocate_shards(plan, "sharded result", result);
    if (call->gives_indices)
        results[1] = allocate_shards(plan, "sharded indices", with_dtype(result, index_dtype(&call->window)));
    uint64_t key = key_with_tensor(key_with_window((uint64_t)call->is_average, &call->window), &result);
    int64_t starts = window_start_bytes(&call->window, shard.height, 1), divisors = 0;
    if (has_divisor_table(call)) { /* three numbers for each run of equal divisors: the ends and the middle of a row */
        plan_core_table(plan, "table of divisors", &halo, 6 * smaller(shard.height, starts / 4 * 3),
                        call->tables_in_dram, key);
        divisors = call->tables_in_dram ? 6 * shard.height : 0;
    }
    starts = plan_core_table(plan, "table of windows", &halo, starts, call->tables_in_dram, key);
    launched(plan, result, pool_launch(call, cores_of(&halo.placement), starts, divisors),
             pool_work(call, &halo, shard));
}

static void pool_in_l1(struct plan *plan, const struct pool_call *call, bool consumes, struct device_tensor *results)
{
    struct device_tensor input = results[0] = call->input;
    if (!check_call(plan, call))
        return;
    if (!is_sharded(&input)) {
        struct shard shard;
        struct core_layout cores = input_cores(plan, call, &shard);
        input = library_reshape(plan, input, SHAPE(1, 1, window_pixels(&call->window), channels_of(call)), NULL);
        input = plan_replace(plan, input,
                             shard_pixels(plan, input, shards_on_layout(plan, cores, input.placement.layout, shard)));
    }
    struct shard shard = result_shard(call, cores_of(&input.placement));
    struct device_tensor halo = library_halo(plan, input, &call->window, shard.height, call->tables_in_dram);
    if (consumes || call->input.placement.memory == MEMORY_DRAM)
        plan_replace(plan, input, halo);
    if (call->reallocates_halo)
        halo = library_move(plan, halo, "halo");
    reduce_windows(plan, call, halo, shard, results);
    for (int i = 0; call->memory && i <= call->gives_indices; i++)
        results[i] = unshard_pixels(plan, results[i], call->memory);
    plan_free(plan, halo);
}

struct sliced_pool {
    struct sliced_op op;
    struct pool_call call;
};

/* Only a slice at the far end overhangs. */
static struct pool_call call_for(const struct sliced_op *op, const struct window_slice *slice)
{
    struct pool_call call = ((const struct sliced_pool *)op)->call;
    call.window = slice->window;
    for (int i = 0; i < 2; i++)
        call.overhangs[i] = smaller(call.overhangs[i], call.window.axes[i].after);
    return call;
}

/* The estimate forgets the batch where it counts the outputs, and then counts them twice. */
static int64_t slice_l1_needed(struct plan *plan, struct sliced_op *op, const struct window_slice *slice)
{
    struct pool_call call = call_for(op, slice);
    struct shard input;
    struct core_layout cores = input_cores(plan, &call, &input);
    int64_t element = call.input.dtype == DTYPE_F32 ? 4 : 2;
    int64_t halo = halo_height(&call.window, result_shard(&call, cores).height) * input.width * element;
    int64_t rows = round_up(slice->places[0] * slice->places[1] / cores.down, row_unit(call.layout));
    int64_t gathering = input.height * input.width * element;
    return halo + larger(gathering + halo_scratch(input, call.input.dtype, call.input.placement.layout),
                         kernel_needs(plan, &call, cores, rows) + rows * input.width * element);
}

static struct placement slice_shards(struct plan *plan, struct sliced_op *op, const struct window_slice *slice)
{
    struct pool_call call = call_for(op, slice);
    struct shard shard;
    struct core_layout cores = input_cores(plan, &call, &shard);
    return shards_on_layout(plan, cores, LAYOUT_ROW_MAJOR, shard);
}

static struct device_tensor run_slice(struct plan *plan, struct sliced_op *op, const struct window_slice *slice,
                                      struct device_tensor input)
{
    struct pool_call call = call_for(op, slice);
    struct device_tensor result;
    call.input = input;
    call.memory = NULL;
    call.sharding = SHARDING_NONE;
    call.reallocates_halo = true;
    pool_in_l1(plan, &call, true, &result);
    return result;
}

/* The library checks this on slices that are cut as evenly as can be, which are not those that it runs. */
static bool slices_hold_window(const struct window_axis *axis, int64_t count)
{
    for (int64_t i = 0, places = axis_places(axis); i < count; i++) {
        int64_t first = i * places / count * axis->stride - axis->before;
        int64_t end = ((i + 1) * places / count - 1) * axis->stride - axis->before + axis_reach(axis);
        if (smaller(end, axis->size) - larger(first, 0) < axis_reach(axis))
            return false;
    }
    return true;
}

static void pool_through_dram(struct plan *plan, const struct pool_call *call, struct device_tensor *results)
{
    struct sliced_pool slicing = { { call->window, call->layout, slice_l1_needed, slice_shards, run_slice }, *call };
    if (!call->sharding)
        slicing.call.sharding = best_cores(plan, call).sharding;
    struct slice_config slices = choose_slices(plan, &slicing.op, NULL);
    if (slices.num_slices <= 1) {
        pool_in_l1(plan, call, false, results);
        return;
    }
    if (!slices_hold_window(&call->window.axes[sliced_axis(slices)], slices.num_slices))
        plan_throw(plan, FAULT_OUT_OF_MEMORY, NULL,
                   "fits L1 only in %" PRId64 " slices, and then one is narrower than its window", slices.num_slices);
    struct device_tensor images =
        library_reshape(plan, call->input, window_input_shape(&call->window, channels_of(call)), NULL);
    results[0] = plan_allocate(plan, "result",
                               (struct device_tensor){ window_output_shape(&call->window, channels_of(call)),
                                                       call->dtype,
                                                       { call->layout, MEMORY_DRAM } });
    run_slices(plan, &slicing.op, slices, images, results[0]);
}

static bool is_sum_of_images(const struct plan *plan, const struct pool_call *call)
{
    const struct window *window = &call->window;
    for (int i = 0; i < 2; i++)
        if (window->axes[i].taps != window->axes[i].size || axis_padded_size(&window->axes[i]) != window->axes[i].size)
            return false;
    struct shape padded = padded_shape(&call->input);
    return call->is_average && !call->sharding && plan->target->date >= POOL_SUMS_WHOLE_IMAGES_SINCE &&
           shape_product(&padded, 0, padded.rank - 1) % window->batch == 0 &&
           (!dtype_in(call->input.dtype, BLOCK_FLOATS) || window_taps(window) % TILE_SIZE == 0);
}

/* The result keeps the input's dtype, and is never sharded. Rows are tilized eight tiles at a time at most. */
static struct device_tensor sum_images(struct plan *plan, const struct pool_call *call)
{
    struct placement memory = { .memory = call->memory->memory };
    int64_t pixels = window_taps(&call->window), batch = call->window.batch, channels = channels_of(call);
    struct device_tensor x = library_to_memory_config(plan, call->input, &memory);
    if (pixels % TILE_SIZE)
        x = plan_replace(plan, x, library_to_layout(plan, x, LAYOUT_ROW_MAJOR, NULL));
    struct device_tensor columns = library_reshape(plan, x, SHAPE(batch, 1, pixels, channels), NULL);
    if (!dtype_is_float(x.dtype))
        columns = library_to_layout(plan, columns, LAYOUT_TILE, NULL);
    struct device_tensor sums = plan_allocate(plan, "result", with_shape(columns, SHAPE(batch, 1, 1, channels)));
    int64_t tile = tile_bytes(x.dtype), rows = is_tiled(&columns) ? 0 : larger(smaller(tiles_in(pixels), 8), 2) + 3;
    plan_launch(plan, (struct launch){ "reduce",
                                       { { "input", 2 * tile },
                                         { "scaler", tile_bytes(halo_dtype(x.dtype)) },
                                         { "rows to tilize", rows * tile },
                                         { "output", 2 * tile } },
                                       reducing_work(plan, &columns, &sums, JOB_PASS, 1) });
    sums = plan_replace(plan, sums, library_reshape(plan, sums, SHAPE(1, 1, batch, channels), NULL));
    return plan_replace(plan, sums, library_to_layout(plan, sums, call->layout, NULL));
}

void library_pool(struct plan *plan, const struct pool_call *call, struct device_tensor *results)
{
    plan->has_unknown_scratch |= plan->target->date < SLICES_SINCE;
    if (is_sum_of_images(plan, call))
        results[0] = sum_images(plan, call);
    else if (call->gives_indices || call->input.placement.memory != MEMORY_DRAM || is_sharded(&call->input) ||
             plan->target->date < SLICES_SINCE)
        pool_in_l1(plan, call, false, results);
    else
        pool_through_dram(plan, call, results);
}
