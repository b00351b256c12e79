/* The halo. Positions count the pixels of the padded images, row by row through the whole batch. */
#include "device/library/sliding_window.h"

struct span {
    int64_t first, end;
};

static int64_t axis_start(const struct window_axis *axis, int64_t place)
{
    return axis->scale ? (2 * place + 1 + axis->scale) / (2 * axis->scale) : place * axis->stride;
}

/* The position of the top left corner of an output's window. */
static int64_t window_start(const struct window *window, int64_t output)
{
    const struct window_axis *down = &window->axes[0], *across = &window->axes[1];
    int64_t row = output / axis_places(across), image = row / axis_places(down);
    return (image * axis_padded_size(down) + axis_start(down, row % axis_places(down))) * axis_padded_size(across) +
           axis_start(across, output % axis_places(across));
}

/* The positions under some outputs' windows. In upsampling, a row of outputs may start where the one before it did. */
static struct span positions_needed(const struct window *window, struct span outputs)
{
    const struct window_axis *down = &window->axes[0], *across = &window->axes[1];
    int64_t last = outputs.end - 1, row = axis_places(across);
    int64_t lowest = window_start(window, outputs.first), highest = window_start(window, last);
    if (across->scale && last / row > outputs.first / row) {
        lowest = smaller(lowest, window_start(window, round_up(outputs.first + 1, row)));
        highest = larger(highest, window_start(window, last / row * row - 1));
    }
    return (struct span){ lowest, highest + (axis_reach(down) - 1) * axis_padded_size(across) + axis_reach(across) };
}

int64_t halo_height(const struct window *window, int64_t outputs_per_core)
{
    int64_t outputs = window_outputs(window), most = 0;
    for (int64_t first = 0; first < outputs; first += outputs_per_core) {
        struct span span = positions_needed(window, (struct span){ first, smaller(first + outputs_per_core, outputs) });
        most = larger(most, span.end - span.first);
    }
    return most;
}

static int64_t axis_pixels_before(const struct window_axis *axis, int64_t position)
{
    return smaller(divide_up(larger(position - axis->before, 0), axis->spread), axis->size);
}

/* How many of the input's own pixels lie before a position. */
static int64_t pixels_before(const struct window *window, int64_t position)
{
    const struct window_axis *down = &window->axes[0], *across = &window->axes[1];
    int64_t row = position / axis_padded_size(across), y = row % axis_padded_size(down);
    int64_t rows = axis_pixels_before(down, y);
    bool is_real = axis_pixels_before(down, y + 1) > rows;
    return (row / axis_padded_size(down) * down->size + rows) * across->size +
           (is_real ? axis_pixels_before(across, position % axis_padded_size(across)) : 0);
}

static bool is_padding(const struct window *window, int64_t position)
{
    return pixels_before(window, position) == pixels_before(window, position + 1);
}

/* How many pixels follow each other with no padding between them. */
static int64_t run_length(const struct window *window)
{
    const struct window_axis *down = &window->axes[0], *across = &window->axes[1];
    if (across->spread > 1 && across->size > 1)
        return 1;
    if (axis_padded_size(across) != across->size || down->spread > 1)
        return across->size;
    return axis_padded_size(down) != down->size ? down->size * across->size : window_pixels(window);
}

/* Tiles are untilized 32 rows at a time, which cuts a run again. */
static int64_t count_copies(struct span pixels, int64_t run, bool is_tiled)
{
    int64_t last = pixels.end - 1, copies = last / run - pixels.first / run + 1;
    int64_t both = run / tile_divisor(run) * TILE_SIZE;
    return is_tiled ? copies + last / TILE_SIZE - pixels.first / TILE_SIZE - (last / both - pixels.first / both)
                    : copies;
}

/* What a core sends: to how many cores, and in how many copies. */
struct sends {
    int64_t routes, copies;
};

/* The most items of any core's lists: runs of padding to write, and routes and copies to send. */
struct halo_lists {
    int64_t paddings, sends;
};

/* Copies from tiles go in the order of their source, so those that two cores need each start a route. */
static int64_t count_items(struct sends sends, struct span own, int64_t run, bool is_tiled)
{
    int64_t repeated = is_tiled ? larger(sends.copies - count_copies(own, run, true), 0) : 0;
    return divide_up(sends.copies, 2) + smaller(larger(sends.routes, repeated + 1), divide_up(sends.copies, 2));
}

static struct halo_lists count_lists(struct plan *plan, const struct device_tensor *input, const struct window *window,
                                     int64_t outputs_per_core)
{
    int64_t outputs = window_outputs(window), run = run_length(window), pixels = window_pixels(window);
    int64_t cores = smaller(cores_of(&input->placement).down, chip_cores(&plan->target->chip));
    int64_t height = larger(input->placement.shard_height, divide_up(pixels, cores));
    struct sends *sends = ARENA_NEW(plan->arena, struct sends, cores);
    struct halo_lists lists = { 0 };
    for (int64_t first = 0; first < outputs; first += outputs_per_core) {
        struct span span = positions_needed(window, (struct span){ first, smaller(first + outputs_per_core, outputs) });
        struct span needed = { pixels_before(window, span.first), smaller(pixels_before(window, span.end), pixels) };
        if (needed.first >= needed.end)
            continue;
        lists.paddings = larger(lists.paddings, count_copies(needed, run, false) - 1 + is_padding(window, span.first) +
                                                    is_padding(window, span.end - 1));
        for (int64_t core = needed.first / height; core * height < needed.end; core++) {
            struct span part = { larger(needed.first, core * height), smaller(needed.end, (core + 1) * height) };
            sends[core].routes++;
            sends[core].copies += count_copies(part, run, is_tiled(input));
        }
    }
    for (int64_t core = 0; core < cores && core * height < pixels; core++) {
        struct span own = { core * height, smaller((core + 1) * height, pixels) };
        lists.sends = larger(lists.sends, count_items(sends[core], own, run, is_tiled(input)));
    }
    return lists;
}

static int64_t padding_row_bytes(struct shard input, enum dtype dtype)
{
    return round_up(input.width * dtype_size(halo_dtype(dtype)), 16);
}

static int64_t untilized_bytes(struct shard input, enum dtype dtype, enum layout layout)
{
    return layout == LAYOUT_TILE ? 2 * tiles_in(input.width) * tile_bytes(halo_dtype(dtype)) : 0;
}

int64_t halo_scratch(struct shard input, enum dtype dtype, enum layout layout)
{
    return 2 * (padding_row_bytes(input, dtype) + untilized_bytes(input, dtype, layout));
}

/* A unit is a core's whole shard, half of which each of its two processors sends. */
static struct work halo_work(const struct device_tensor *input, const struct device_tensor *output,
                             struct halo_lists lists)
{
    const struct placement *shards = &input->placement;
    struct work work = work_on_cores(shard_cores(shards), shard_cores(shards));
    work.reader = (struct flow){ .transfers = (double)(lists.sends + lists.paddings),
                                 .l1_waits = 1,
                                 .bytes = (double)output->placement.shard_height * (double)page_bytes(output) / 2 };
    if (is_tiled(input)) {
        work.jobs[JOB_PASS] = (double)shard_tiles(input);
        work.jobs[JOB_SWITCH] = (double)tiles_in(shards->shard_height);
    }
    return work;
}

/* Two processors of each core share the work, and each has its own lists and buffers. */
struct device_tensor library_halo(struct plan *plan, struct device_tensor input, const struct window *window,
                                  int64_t outputs_per_core, bool tables_in_dram)
{
    struct core_layout cores = cores_of(&input.placement);
    struct shard shard = { halo_height(window, outputs_per_core), input.placement.shard_width };
    struct device_tensor output = allocate_shards(
        plan, "halo",
        (struct device_tensor){ SHAPE(1, 1, shard.height * cores.down, shape_dim(&input.shape, -1)),
                                halo_dtype(input.dtype), shards_like(input.placement, LAYOUT_ROW_MAJOR, shard) });
    struct halo_lists lists = count_lists(plan, &input, window, outputs_per_core);
    struct launch launch = { "halo", { { "halo buffers", halo_scratch(shard, input.dtype, input.placement.layout) } } };
    uint64_t key = key_with_number(key_with_window(key_with_tensor(0, &input), window), outputs_per_core);
    const int64_t bytes[] = { 4 + lists.paddings / 2 * 4, 4 + divide_up(lists.paddings, 2) * 4, 2 + 6 * lists.sends,
                              2 + 6 * lists.sends };
    for (int i = 0; i < 4; i++)
        launch.buffers[i + 1] =
            (struct circular_buffer){ "halo table", plan_core_table(plan, "halo table", &input, bytes[i],
                                                                    tables_in_dram, key_with_number(key, i)) };
    return launched(plan, output, launch, halo_work(&input, &output, lists));
}

struct device_tensor library_move(struct plan *plan, struct device_tensor input, const char *purpose)
{
    plan_free(plan, input);
    struct work work = work_on_shards(&input);
    work.reader.bytes = (double)page_bytes(&input);
    return launched(plan, allocate_shards(plan, purpose, input), (struct launch){ "move" }, work);
}

struct device_tensor shard_pixels(struct plan *plan, struct device_tensor input, struct placement shards)
{
    struct device_tensor padded = input;
    if (is_on_host(&input) || is_sharded(&input)) {
        padded = allocate_shards(plan, "sharded input", with_memory(input, &shards));
        if (!is_on_host(&input))
            plan_launch(plan, (struct launch){ "reshard", .work = copying_work(plan, &input, &padded, 1) });
        return padded;
    }
    padded.shape.dims[padded.shape.rank - 1] = shards.shard_width * cores_of(&shards).across;
    return with_shape(library_to_memory_config(plan, padded, &shards), input.shape);
}

struct device_tensor unshard_pixels(struct plan *plan, struct device_tensor result, const struct placement *memory)
{
    if (placement_same_memory(&result.placement, memory))
        return result;
    if (!is_sharded(&result) || memory->sharding)
        return plan_replace(plan, result, library_to_memory_config(plan, result, memory));
    struct device_tensor interleaved = with_memory(result, memory);
    if (!is_tiled(&result)) /* rows keep their padding */
        interleaved.shape.dims[result.shape.rank - 1] =
            round_up(shape_dim(&result.shape, -1), result.placement.shard_width);
    interleaved = with_shape(plan_allocate(plan, "result", interleaved), result.shape);
    plan_launch(plan, (struct launch){ "sharded_to_interleaved", .work = interleaving_work(&result, &interleaved) });
    return plan_replace(plan, result, interleaved);
}
