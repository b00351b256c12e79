#include "kernels/copy.h"
#include "kernels/multiplier.h"
#include "support/threads.h"

enum {
    DEEP_STEPS = 768, /* a tile's rows then stay in the first-level cache */

    FEW_ROWS = 64,
    WIDE_DEPTH = 256,

    UNPACKED_DEPTH = 64 << 10,
    UNPACKED_WORDS = 64 << 10,
    UNPACKED_WIDTH = 4 << 10, /* the sums then stay in the first-level cache */

    STREAMS = 4,
    CACHED_BYTES = 128 << 10, /* a left operand up to this size needs no fetching */
    PACKING_TASK_WORDS = 16 << 10,
};

static bool has_adjacent_elements(const struct tensor *tensor, int axis)
{
    return tensor->shape.dims[axis] <= 1 || tensor->strides[axis] == 1;
}

struct tensor multiplier_operand(struct heap *heap, struct tensor tensor, enum dtype dtype, int axes)
{
    struct shape shape = tensor.shape;
    int first = (int)larger(shape.rank - axes, 0);
    for (int axis = 0; axis < first; axis++)
        if (tensor.strides[axis] == 0 && shape.dims[axis])
            tensor.shape.dims[axis] = 1;
    tensor = tensor_convert(heap, tensor, dtype);
    bool fits = first == shape.rank;
    for (int axis = first; axis < shape.rank; axis++)
        fits |= has_adjacent_elements(&tensor, axis);
    return tensor_broadcast(fits ? tensor : tensor_copy(heap, tensor), shape);
}

static enum words words_of(const struct multiplier *plan, enum dtype own, enum dtype other)
{
    return own == DTYPE_F32 ? WORDS_F32 : other == DTYPE_F32 ? WORDS_EXTENDED : plan->tiles->bf16_words;
}

static void plan_passes(struct multiplier *plan, const struct product *product)
{
    enum words left = words_of(plan, product->left.dtype, product->right.dtype);
    enum words right = words_of(plan, product->right.dtype, product->left.dtype);
    plan->pass_count = plan->arithmetic.phases == 3 && !plan->arithmetic.sums_in_bf16 ? 2 : 1;
    plan->left[0] = (struct conversion){ left, arithmetic_left_bits(plan->arithmetic) };
    plan->right[0] = (struct conversion){ right, arithmetic_right_bits(plan->arithmetic) };
    plan->left[1] = (struct conversion){ left, LEFT_ALL_BITS, LEFT_HIGH_BITS };
    plan->right[1] = (struct conversion){ right, RIGHT_HIGH_BITS };
}

static void plan_runs(struct multiplier *plan, struct heap *heap)
{
    struct nest runs = plan->axes.depth;
    plan->run = 1;
    if (runs.shape.rank && runs.strides[runs.shape.rank - 1][ROLE_LEFT] == plan->left_size)
        plan->run = runs.shape.dims[--runs.shape.rank];
    if (runs.shape.rank && plan->run)
        plan->run_offsets = nest_offsets(heap, &runs);
}

int64_t multiplier_steps(const struct multiplier *plan, int64_t depth)
{
    enum words words = plan->right->words;
    if (plan->arithmetic.sums_in_bf16)
        depth = round_up(depth, STEPPED_DEPTH);
    else if (words != WORDS_F32)
        depth = round_up(depth, 2);
    return words == WORDS_PAIRS ? depth / 2 : depth;
}

/* The most that a piece may have. */
struct piece_limits {
    int64_t depth, words;
};

/* Deep pieces keep sums in registers for long. But with few rows the time goes into reading the right operand, so if
 * its columns are adjacent, pieces are wide instead. */
static struct piece_limits piece_limits(const struct multiplier *plan, int64_t depth)
{
    int64_t words = plan->tiles->piece_words, per_step = plan->right->words == WORDS_PAIRS ? 2 : 1;
    int64_t columns = round_up(plan->axes.columns, multiplier_column_unit(plan));
    bool is_wide =
        plan->column_stride == 1 && shape_count(&plan->axes.rows.shape) <= FEW_ROWS && depth * columns > words;
    if (plan->right_form == RIGHT_PACKED_AHEAD)
        return (struct piece_limits){ larger(DEEP_STEPS, words / columns) * per_step, words };
    if (plan->right_form == RIGHT_UNPACKED)
        return (struct piece_limits){ depth, plan->column_stride == 1 ? UNPACKED_WIDTH * multiplier_steps(plan, depth)
                                                                      : UNPACKED_WORDS };
    if (is_wide)
        return (struct piece_limits){ WIDE_DEPTH, words / 3 };
    return (struct piece_limits){ DEEP_STEPS * per_step, plan->arithmetic.sums_in_bf16 ? words / 2 : words };
}

static void plan_pieces(struct multiplier *plan)
{
    int64_t width = multiplier_column_unit(plan), depth = larger(shape_count(&plan->axes.depth.shape), 1);
    struct piece_limits most = piece_limits(plan, depth);
    int64_t unit = larger(plan->arithmetic.sums_in_bf16 ? plan->arithmetic.block_depth : 0, STEPPED_DEPTH);
    plan->piece_depth = round_up(divide_up(depth, divide_up(depth, most.depth)), unit);
    int64_t widest = larger(most.words / multiplier_steps(plan, plan->piece_depth) / width, 1) * width;
    plan->piece_columns = round_up(divide_up(plan->axes.columns, divide_up(plan->axes.columns, widest)), width);
}

static bool suits_unpacked(const struct multiplier *plan)
{
    int64_t depth = shape_count(&plan->axes.depth.shape);
    return shape_count(&plan->axes.rows.shape) <= UNPACKED_ROWS && arithmetic_is_one_pass(plan->arithmetic) &&
           !plan->right_bits && !plan->run_offsets && is_within(depth, 1, UNPACKED_DEPTH) &&
           depth * element_size(plan->right->words) % (4 * larger(plan->tiles->lanes, 8)) == 0;
}

struct multiplier multiplier_plan(struct heap *heap, const struct product *product)
{
    const struct tensor *right = &product->right;
    int last = right->shape.rank - 1;
    struct multiplier plan = {
        .tiles = ISA_SELECT(tile_kernels),
        .packing = ISA_SELECT(packing_kernels),
        .arithmetic = product->arithmetic,
        .right_bits = product->right_bits,
        .output = { .dtype = product->result.dtype,
                    .rounding = arithmetic_rounding(product->arithmetic),
                    .has_relu = product->has_relu },
        .axes = product_axes(product),
        .left_size = dtype_size(product->left.dtype),
        .depth_stride = right->strides[last - 1],
        .column_stride = right->strides[last],
    };
    if (right->shape.dims[last] == 1)
        plan.column_stride = plan.depth_stride != 1;
    plan.depth_pitch = plan.depth_stride * dtype_size(right->dtype);
    plan.column_pitch = plan.column_stride * dtype_size(right->dtype);
    plan_passes(&plan, product);
    plan_runs(&plan, heap);
    if (suits_unpacked(&plan))
        plan.right_form = RIGHT_UNPACKED;
    plan_pieces(&plan);
    return plan;
}

struct packing_ahead {
    const struct multiplier *plan;
    struct packing whole;
    int64_t taps, part_depth, parts; /* a task packs one part of the depth of one panel */
    uint32_t *panels;
};

static void pack_parts(void *context, int64_t begin, int64_t end, int worker)
{
    const struct packing_ahead *job = context;
    const struct multiplier *plan = job->plan;
    int64_t width = plan->tiles->panel_width;
    for (int64_t task = begin; task < end; task++) {
        int64_t column = task / job->parts * width, k = task % job->parts * job->part_depth;
        struct packing part = job->whole;
        part.source += column * plan->column_pitch + k * plan->depth_pitch;
        part.columns = smaller(part.columns - column, width);
        part.depth = smaller(part.depth - k, job->part_depth);
        part.steps = multiplier_steps(plan, part.depth);
        uint32_t *panel = job->panels + column * job->whole.steps + multiplier_steps(plan, k) * width;
        if (job->taps > 1)
            plan->packing->pack_taps(panel, &part, job->taps);
        else
            plan->packing->pack(panel, &part);
    }
}

int64_t multiplier_packed_bytes(const struct multiplier *plan)
{
    return 4 * multiplier_steps(plan, shape_count(&plan->axes.depth.shape)) *
           round_up(plan->axes.columns, plan->tiles->panel_width);
}

void multiplier_pack_ahead(const struct multiplier *plan, char *panels, const char *right, int64_t taps)
{
    int64_t width = plan->tiles->panel_width, columns = plan->axes.columns;
    int64_t depth = shape_count(&plan->axes.depth.shape), steps = multiplier_steps(plan, depth);
    struct packing_ahead job = {
        plan,
        { right, depth, columns, plan->depth_stride, plan->column_stride, steps, plan->right[0] },
        taps,
        .part_depth = taps > 1 ? depth : DEEP_STEPS,
        .panels = (uint32_t *)panels,
    };
    job.parts = divide_up(depth, job.part_depth);
    parallel_ranges(job.parts * divide_up(columns, width), PACKING_TASK_WORDS / (job.part_depth * width), pack_parts,
                    &job);
}

void multiplier_expect_panels(struct multiplier *plan)
{
    plan->right_form = RIGHT_PACKED_AHEAD;
    plan->column_pitch = 4 * multiplier_steps(plan, shape_count(&plan->axes.depth.shape));
    plan->depth_pitch = plan->tiles->panel_width * (plan->right->words == WORDS_PAIRS ? 2 : 4);
    plan_pieces(plan);
}

/* Of `count` stretches of `bytes` that are `pitch` apart. Memory is fastest when a few are read in turns. */
static struct lines_to_fetch list_lines(struct heap *heap, int64_t count, int64_t bytes, int64_t pitch)
{
    if (count && pitch >= 0 && pitch <= bytes) {
        bytes = pitch = round_up(divide_up(bytes + (count - 1) * pitch, STREAMS), CACHE_LINE);
        count = STREAMS;
    } else {
        bytes += CACHE_LINE; /* since a file's rows seldom start on a line */
    }
    struct lines_to_fetch lines = { .offsets = HEAP_SCRATCH(heap, int64_t, count * divide_up(bytes, CACHE_LINE)) };
    for (int64_t first = 0; first < count; first += STREAMS)
        for (int64_t at = 0; at < bytes; at += CACHE_LINE)
            for (int64_t i = first; i < smaller(first + STREAMS, count); i++)
                lines.offsets[lines.count++] = i * pitch + at;
    return lines;
}

static void list_fetches(struct multiplier *plan, struct heap *heap)
{
    int64_t whole_depth = shape_count(&plan->axes.depth.shape), depth = smaller(plan->piece_depth, whole_depth);
    int64_t columns = smaller(plan->piece_columns, plan->axes.columns), width = plan->tiles->panel_width;
    if (plan->right_form == RIGHT_PACKED_AHEAD) /* a narrow one stays in the cache */
        plan->right_lines = list_lines(heap, plan->axes.columns > 2 * width ? divide_up(columns, width) : 0,
                                       depth * plan->depth_pitch, width * plan->column_pitch);
    else if (plan->column_stride == 1)
        plan->right_lines = list_lines(heap, depth, columns * plan->column_pitch, plan->depth_pitch);
    else
        plan->right_lines = list_lines(heap, columns, depth * plan->depth_pitch, plan->column_pitch);
    const struct nest *rows = &plan->axes.rows;
    if (rows->shape.rank && shape_count(&rows->shape) > CACHED_BYTES / plan->left_size / larger(whole_depth, 1))
        plan->left_lines = list_lines(heap, TILE_ROWS, smaller(depth, plan->run) * plan->left_size,
                                      rows->strides[rows->shape.rank - 1][ROLE_LEFT]);
}

/* Lays the parts of a workspace out from `memory`, which may be NULL, and returns their size. */
static int64_t lay_out(struct workspace *space, char *memory, const struct multiplier *plan, int64_t rows)
{
    int64_t steps = multiplier_steps(plan, plan->piece_depth), parts = 1 + plan->arithmetic.sums_in_bf16;
    bool is_unpacked = plan->right_form == RIGHT_UNPACKED;
    bool keeps_sums = is_unpacked || plan->pass_count > 1 || shape_count(&plan->axes.depth.shape) > plan->piece_depth;
    int64_t packed_columns = is_unpacked ? plan->tiles->panel_width : plan->piece_columns;
    *space = (struct workspace){ .row_pitch = (round_up(steps, STAGE_SLACK) + STAGE_SLACK / 2) * 4 };
    const struct {
        void *pointer;
        int64_t bytes;
    } layout[] = {
        { &space->runs, (steps + 1) * (int64_t)sizeof *space->runs },
        { &space->gathered, TILE_ROWS * space->row_pitch },
        { &space->converted, parts * TILE_ROWS * space->row_pitch },
        { &space->sums,
          4 * (keeps_sums ? round_up(rows, TILE_ROWS) * plan->piece_columns : (int64_t)TILE_ROWS * MAX_PANEL_WIDTH) },
        { &space->rounded,
          plan->right_bits ? 2 * (plan->piece_depth + 2 * STAGE_SLACK) * (plan->piece_columns + 2 * STAGE_SLACK) : 0 },
        { &space->panels, plan->right_form == RIGHT_PACKED_AHEAD ? 0 : 4 * parts * steps * packed_columns },
    };
    int64_t size = 0;
    for (size_t i = 0; i < COUNT_OF(layout); size += round_up(layout[i++].bytes, CACHE_LINE))
        if (memory)
            memcpy(layout[i].pointer, &(char *){ memory + size }, sizeof memory);
    return size;
}

void multiplier_reserve(struct multiplier *plan, struct heap *heap, int64_t rows)
{
    if (plan->right_form != RIGHT_UNPACKED)
        list_fetches(plan, heap);
    plan->workspaces = HEAP_SCRATCH(heap, struct workspace, threads_count());
    int64_t size = lay_out(plan->workspaces, NULL, plan, rows);
    char *memory = heap_scratch(heap, (size_t)threads_count(), (size_t)size);
    for (int worker = 0; worker < threads_count(); worker++)
        lay_out(&plan->workspaces[worker], memory + worker * size, plan, rows);
}
