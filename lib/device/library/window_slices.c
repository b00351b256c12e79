#include "device/library/window_slices.h"

#include "device/library/movement.h"

/* More than any image needs; it keeps a plan small, whatever the shapes. */
enum { MOST_SLICES = 2048 };

/* A tiled result is cut across only between tiles. */
static int64_t slice_unit(const struct sliced_op *op, int axis)
{
    return op->result_layout == LAYOUT_TILE && axis == AXIS_ACROSS ? TILE_SIZE : 1;
}

static int64_t most_slices(const struct sliced_op *op, int axis)
{
    return divide_up(axis_places(&op->window.axes[axis]), slice_unit(op, axis));
}

/* The part of an axis that gives the places from `first` to `end`. The last part takes all that is left. */
static struct window_axis axis_part(struct window_axis axis, int64_t first, int64_t end)
{
    int64_t low = first * axis.stride - axis.before, high = (end - 1) * axis.stride + axis_reach(&axis) - axis.before;
    int64_t first_pixel = divide_up(larger(low, 0), axis.spread), end_pixel = axis.size;
    if (end < axis_places(&axis)) {
        end_pixel = smaller(divide_up(larger(high, 0), axis.spread), axis.size);
        axis.after = high - ((end_pixel - 1) * axis.spread + 1);
    }
    axis.before = first_pixel * axis.spread - low;
    axis.size = end_pixel - first_pixel;
    return axis;
}

/* False if it would read nothing but padding. The first slices are a unit longer where they do not come out even. */
static bool slice_at(const struct sliced_op *op, struct slice_config config, int64_t index, struct window_slice *slice)
{
    int axis = sliced_axis(config);
    int64_t units = most_slices(op, axis), share = units / config.num_slices, longer = units % config.num_slices;
    int64_t first = (index * share + smaller(index, longer)) * slice_unit(op, axis);
    int64_t end =
        smaller(first + (share + (index < longer)) * slice_unit(op, axis), axis_places(&op->window.axes[axis]));
    *slice = (struct window_slice){ op->window };
    slice->window.axes[axis] = axis_part(op->window.axes[axis], first, end);
    slice->places[axis] = end - first;
    slice->places[!axis] = axis_places(&op->window.axes[!axis]);
    slice->is_whole = slice->window.axes[axis].size == op->window.axes[axis].size;
    struct window_axis *across = &slice->window.axes[AXIS_ACROSS];
    if (!slice->is_whole)
        across->after += (round_up(slice->places[1], slice_unit(op, AXIS_ACROSS)) - slice->places[1]) * across->stride;
    return slice->window.axes[axis].size > 0;
}

static bool slices_fit(struct plan *plan, struct sliced_op *op, struct slice_config config, int64_t room)
{
    struct window_slice slice;
    struct window previous = { 0 };
    for (int64_t i = 0; i < config.num_slices && slice_at(op, config, i, &slice); i++) {
        if (memcmp(&slice.window, &previous, sizeof previous) != 0 && op->l1_needed(plan, op, &slice) > room)
            return false;
        previous = slice.window;
    }
    return true;
}

/* Across makes smaller halos, but tiles make its slices coarse. */
static enum slice_type likely_slice_type(const struct sliced_op *op)
{
    int64_t height = op->window.axes[0].size, width = op->window.axes[1].size;
    bool is_tall = op->result_layout == LAYOUT_TILE ? width < 200 || height > width : height > 3 * width;
    return is_tall ? SLICE_DRAM_HEIGHT : SLICE_DRAM_WIDTH;
}

static bool find_count(struct plan *plan, struct sliced_op *op, struct slice_config *config, int64_t room)
{
    int64_t most = smaller(most_slices(op, sliced_axis(*config)), MOST_SLICES);
    for (config->num_slices = 1; config->num_slices <= most; config->num_slices++)
        if (slices_fit(plan, op, *config, room))
            return true;
    return false;
}

struct slice_config choose_slices(struct plan *plan, struct sliced_op *op, const struct slice_config *given)
{
    if (given && given->num_slices)
        return *given;
    struct allocator l1 = plan_l1(plan);
    int64_t room = l1.capacity - l1.in_use;
    struct slice_config config = { given ? given->slice_type : likely_slice_type(op) };
    if (find_count(plan, op, &config, room))
        return config;
    if (!given) {
        config.slice_type = config.slice_type == SLICE_DRAM_WIDTH ? SLICE_DRAM_HEIGHT : SLICE_DRAM_WIDTH;
        if (find_count(plan, op, &config, room))
            return config;
    }
    int axis = sliced_axis(config);
    plan_throw(plan, FAULT_OUT_OF_MEMORY, NULL,
               "finds no slicing that fits: tried up to %" PRId64 " slices of its output's %s, %" PRId64
               ", with %" PRId64 " B of L1 free",
               config.num_slices - 1, axis == AXIS_DOWN ? "height" : "width", axis_places(&op->window.axes[axis]),
               room);
    return (struct slice_config){ config.slice_type };
}

/* ttnn::experimental::padded_slice, which gives rows. */
static struct device_tensor read_slice(struct plan *plan, struct device_tensor input, const struct window *window,
                                       struct placement shards)
{
    struct device_tensor slice = { SHAPE(1, 1, window_pixels(window), shape_dim(&input.shape, -1)),
                                   dtype_in(input.dtype, BLOCK_FLOATS) ? DTYPE_BF16 : input.dtype, shards };
    slice.placement.layout = LAYOUT_ROW_MAJOR;
    slice = allocate_shards(plan, "slice of the input", slice);
    int64_t alignment = plan->target->chip.dram_alignment;
    int64_t tiles = is_tiled(&input) ? 4 * tiles_in(shards.shard_width) : 0;
    struct device_tensor pages = with_layout(slice, input.placement.layout);
    struct work work = with_job(work_on_shards(&pages), JOB_PASS, is_tiled(&input));
    flow_pieces(&work.reader, &input, 1, (double)page_bytes(&pages),
                ratio(1, is_tiled(&input) ? tiles / 4 : TILE_SIZE));
    plan_launch(plan, (struct launch){ "padded_slice",
                                       { { "tiles", tiles * tile_bytes(input.dtype) },
                                         { "untilized", tiles * tile_bytes(slice.dtype) },
                                         { "padding", tiles ? page_bytes(&slice) : 0 },
                                         { "aligned rows", !tiles && page_bytes(&slice) % alignment
                                                               ? 4 * round_up(page_bytes(&slice), alignment)
                                                               : 0 } },
                                       work });
    return slice;
}

/* ttnn::experimental::slice_write, which reads the shards where they are. */
static void write_slice(struct plan *plan, struct device_tensor slice, const struct device_tensor *output)
{
    enum layout layout = output->placement.layout;
    if (layout == LAYOUT_ROW_MAJOR && slice.placement.sharding == SHARDING_WIDTH)
        slice = plan_replace(plan, slice, plan_allocate(plan, "interleaved slice", with_memory(slice, IN_L1)));
    double untilized = slice.placement.layout != layout ? (double)tile_count(&slice) : 0;
    if (slice.placement.layout != layout)
        slice = plan_replace(plan, slice, allocate_shards(plan, "untilized slice", with_layout(slice, layout)));
    struct work work =
        is_sharded(&slice) ? interleaving_work(&slice, output) : copying_work(plan, &slice, output, TILE_SIZE);
    work.overlap = OVERLAP_NONE;
    plan_launch(plan, (struct launch){ "slice_write", .work = with_job(work, JOB_PASS, untilized / work.units) });
    plan_free(plan, slice);
}

void run_slices(struct plan *plan, struct sliced_op *op, struct slice_config config, struct device_tensor input,
                struct device_tensor output)
{
    int64_t most = most_slices(op, sliced_axis(config));
    if (config.num_slices > most) {
        plan_throw(plan, FAULT_LAYOUT, phrase_printf("ask for at most %" PRId64 " slices", most).text,
                   "cannot cut its result into %" PRId64 " slices", config.num_slices);
        return;
    }
    plan->has_unknown_scratch |= config.num_slices > MOST_SLICES;
    struct window_slice slice;
    for (int64_t i = 0; i < smaller(config.num_slices, MOST_SLICES) && slice_at(op, config, i, &slice); i++) {
        struct device_tensor part = read_slice(plan, input, &slice.window, op->input_shards(plan, op, &slice));
        write_slice(plan, op->run(plan, op, &slice, part), &output);
        plan_free(plan, part);
        if (plan->throws)
            return;
    }
}
