#include "device/library/movement.h"
#include "device/library/pool.h"

/* Before this month, bilinear upsampling took only shards, and nearest only rows. */
enum { GENERAL_SINCE = 202508 };

static bool needs_sharded_result(struct plan *plan, const struct placement *memory)
{
    return memory->sharding || plan_throw(plan, FAULT_SHARD, "interleave the input, or shard the result",
                                          "gives a sharded result for a sharded input, but is asked for %s",
                                          sharding_name(memory->sharding));
}

static struct device_tensor interpolate(struct plan *plan, struct device_tensor input, struct window window,
                                        struct device_tensor result, const struct placement *memory)
{
    int64_t pixels = window_pixels(&window), channels = input.shape.dims[3];
    struct placement cores = *memory;
    if (!is_sharded(&input)) {
        int64_t count = smaller(chip_cores(&plan->target->chip), pixels);
        cores =
            shards_on_cores(plan, input.placement.layout, SHARDING_HEIGHT, count, divide_up(pixels, count), channels);
        if (is_tiled(&input) && cores.shard_height % TILE_SIZE)
            plan_throw(plan, FAULT_LAYOUT, "make it row_major with ttnn.to_layout",
                       "would cut its input into shards of %" PRId64 " rows, which are not whole tiles",
                       cores.shard_height);
        input = shard_pixels(plan, input, cores);
    } else if (input.placement.sharding != SHARDING_HEIGHT) {
        plan_throw(plan, FAULT_SHARD, "shard it by height, or interleave it", "takes no %s input in bilinear mode",
                   sharding_name(input.placement.sharding));
    } else if (is_tiled(&input) && input.shape.dims[2] % TILE_SIZE) {
        plan_throw(plan, FAULT_LAYOUT, "make it row_major with ttnn.to_layout", "takes no shards of padded tiles");
    }
    if (plan->throws || !needs_sharded_result(plan, &cores))
        return result;
    int64_t outputs = window_outputs(&window);
    struct device_tensor halo =
        library_halo(plan, input, &window, divide_up(outputs, cores_of(&input.placement).down), false);
    struct shard shard = { divide_up(outputs, larger(shard_cores(&cores), 1)), input.placement.shard_width };
    result.dtype = halo.dtype;
    result.placement = shards_like(cores, LAYOUT_ROW_MAJOR, shard);
    result = allocate_shards(plan, "result", result);
    int64_t row = 2 * channels, tile = tile_bytes(DTYPE_BF16);
    struct work work = with_job(work_on_shards(&result), JOB_PASS, 1 + (double)tiles_in(channels));
    work.reader = (struct flow){ .copies = 2, .bytes = 2 * (double)row, .words = TILE_SIZE };
    plan_launch(plan, (struct launch){ "upsample",
                                       { { "neighbours", 8 * smaller(row, 512) },
                                         { "second reader's neighbours", 8 * row },
                                         { "weights", 4 * tile } },
                                       guessed(work) });
    return memory->sharding && memory->ranges == cores.ranges ? result : unshard_pixels(plan, result, memory);
}

/* Shards by height or in blocks are repeated in place of their own, by a table of the runs that each core copies. */
static struct device_tensor repeat_shards(struct plan *plan, struct device_tensor input, struct window window,
                                          struct device_tensor result, const struct placement *memory)
{
    const struct placement *shards = &input.placement;
    struct shard shard = { window_outputs(&window), shards->shard_width };
    if (shards->sharding == SHARDING_WIDTH) {
        if (!memory->sharding && shard.width != input.shape.dims[3])
            needs_sharded_result(plan, memory);
        result.placement = memory->sharding ? shards_like(*shards, LAYOUT_ROW_MAJOR, shard) : result.placement;
        result = plan_allocate(plan, "result", result);
        plan_launch(plan, (struct launch){ "upsample",
                                           { { "rows", 2 * page_bytes(&result) } },
                                           guessed(copying_work(plan, &input, &result, 1)) });
        return result;
    }
    if (!needs_sharded_result(plan, memory))
        return result;
    shard.height = capped_product(shards->shard_height, window.axes[0].scale * window.axes[1].scale);
    result.placement = shards_like(*memory, LAYOUT_ROW_MAJOR, shard);
    result = allocate_shards(plan, "result", result);
    int64_t runs = smaller(divide_up(shards->shard_height, window.axes[1].size), window_pixels(&window));
    plan_core_table(plan, "table of runs", &input, 8 * (runs * window.axes[0].scale + 2), false,
                    key_with_tensor(key_with_window(0, &window), &input));
    plan_launch(plan, (struct launch){ "upsample", .work = guessed(copying_work(plan, &input, &result, 1)) });
    return result;
}

struct device_tensor library_upsample(struct plan *plan, struct device_tensor input, const int64_t factors[2],
                                      bool is_bilinear, const struct placement *memory)
{
    const int64_t *dims = input.shape.dims;
    struct window window = { dims[0] };
    for (int i = 0; i < 2; i++)
        window.axes[i] = (struct window_axis){ dims[i + 1], 2, 1, 1, 1, 1, 1, factors[i] };
    struct device_tensor result = { window_output_shape(&window, dims[3]),
                                    dtype_in(input.dtype, BLOCK_FLOATS) ? DTYPE_BF16 : input.dtype, *memory };
    result.placement.layout = LAYOUT_ROW_MAJOR;
    plan->has_unknown_scratch |= plan->target->date < GENERAL_SINCE;
    if (!window_is_moderate(&window, dims[3])) {
        plan->has_unknown_scratch = true;
        return plan_allocate(plan, "result", result);
    }
    if (is_bilinear)
        return interpolate(plan, input, window, result, memory);
    if (is_sharded(&input))
        return repeat_shards(plan, input, window, result, memory);
    if (memory->sharding)
        plan_throw(plan, FAULT_SHARD, "shard the input too", "gives a sharded result only for a sharded input");
    result = plan_allocate(plan, "result", result);
    const struct chip *chip = &plan->target->chip;
    struct work_split split =
        split_work(is_tiled(&input) ? tile_rows(&input) : window_pixels(&window), chip_cores(chip));
    int64_t pages = (split.most > 1 ? 2 : 1) * (is_tiled(&input) ? tile_columns(&input) : 1);
    plan_launch(plan, (struct launch){ "upsample",
                                       { { "input", pages * round_up(page_bytes(&input), chip->dram_alignment) },
                                         { "untilized", is_tiled(&input) ? pages * tile_bytes(result.dtype) : 0 } },
                                       guessed(copying_work(plan, &input, &result, factors[0] * factors[1])) });
    return result;
}
