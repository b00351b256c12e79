#include "kernels/multiplier.h"

#include "kernels/copy.h"
#include "support/threads.h"

enum {
    CACHE_LINE = 64,
    STAGE_SLACK = 32, /* what the packing kernels may write past the end */

    /* A deep piece, with the one that is being fetched, takes half of a 1 MiB cache. */
    DEEP_STEPS = 1024,
    DEEP_WORDS = 64 << 10,

    FEW_ROWS = 64,
    WIDE_DEPTH = 64,
    WIDE_WORDS = 16 << 10,
};

/* A part of a block's right operand. */
struct piece {
    struct packing packing;
    int pass;
    int64_t first_column, first_depth;
    bool is_first, is_last; /* of those that add to the same sums */
};

struct workspace {
    uint32_t *panels;
    uint16_t *rounded;          /* a piece as a block float, on its way into the panels */
    char *gathered, *converted; /* a tile's rows, where they cannot be read in place */
    int64_t row_pitch;          /* of both */
    struct run *runs;
    float *sums;
    struct piece packed; /* what the panels hold */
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

static void plan_passes(struct multiplier *plan, enum dtype dtype)
{
    enum words words = dtype == DTYPE_F32              ? WORDS_F32
                       : plan->arithmetic.sums_in_bf16 ? WORDS_WIDENED
                                                       : plan->tiles->bf16_words;
    plan->pass_count = plan->arithmetic.phases == 3 && !plan->arithmetic.sums_in_bf16 ? 2 : 1;
    plan->left[0] = (struct conversion){ words, arithmetic_left_bits(plan->arithmetic) };
    plan->right[0] = (struct conversion){ words, arithmetic_right_bits(plan->arithmetic) };
    plan->left[1] = (struct conversion){ words, LEFT_ALL_BITS, LEFT_HIGH_BITS };
    plan->right[1] = (struct conversion){ words, RIGHT_HIGH_BITS };
}

static void plan_runs(struct multiplier *plan, struct heap *heap)
{
    struct nest runs = plan->axes.depth;
    plan->run = 1;
    if (runs.shape.rank && runs.strides[runs.shape.rank - 1][ROLE_LEFT] == plan->size)
        plan->run = runs.shape.dims[--runs.shape.rank];
    if (runs.shape.rank && plan->run)
        plan->run_offsets = nest_offsets(heap, &runs);
}

static int64_t step_count(const struct multiplier *plan, int64_t depth)
{
    if (plan->arithmetic.sums_in_bf16)
        return round_up(depth, STEPPED_DEPTH);
    return plan->size == 4 ? depth : divide_up(depth, 2) * (plan->left->words == WORDS_PAIRS ? 1 : 2);
}

/* Deep pieces keep sums in registers for long. But with few rows the time goes into reading the right operand, so if
 * its columns are adjacent, pieces are wide instead. */
static void plan_pieces(struct multiplier *plan)
{
    int64_t width = multiplier_column_unit(plan), depth = larger(shape_count(&plan->axes.depth.shape), 1);
    int64_t deepest = DEEP_STEPS * (plan->left->words == WORDS_PAIRS ? 2 : 1);
    int64_t words = DEEP_WORDS;
    if (plan->column_stride == 1 && shape_count(&plan->axes.rows.shape) <= FEW_ROWS &&
        depth * plan->axes.columns > words) {
        deepest = WIDE_DEPTH;
        words = WIDE_WORDS;
    }
    int64_t unit = larger(plan->arithmetic.sums_in_bf16 ? plan->arithmetic.block_depth : 0, STEPPED_DEPTH);
    plan->piece_depth = round_up(divide_up(depth, divide_up(depth, deepest)), unit);
    int64_t widest = larger(words / step_count(plan, plan->piece_depth) / width, 1) * width;
    plan->piece_columns = round_up(divide_up(plan->axes.columns, divide_up(plan->axes.columns, widest)), width);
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
        .size = dtype_size(right->dtype),
        .depth_stride = right->strides[last - 1],
        .column_stride = right->strides[last],
    };
    if (right->shape.dims[last] == 1)
        plan.column_stride = plan.depth_stride != 1;
    plan_passes(&plan, right->dtype);
    plan_runs(&plan, heap);
    plan_pieces(&plan);
    return plan;
}

static void list_lines(struct multiplier *plan, struct heap *heap)
{
    int64_t depth = smaller(plan->piece_depth, shape_count(&plan->axes.depth.shape));
    int64_t columns = smaller(plan->piece_columns, plan->axes.columns);
    bool is_wide = plan->column_stride == 1;
    int64_t runs = is_wide ? depth : columns, lines = divide_up((is_wide ? columns : depth) * plan->size, CACHE_LINE);
    int64_t pitch = (is_wide ? plan->depth_stride : plan->column_stride) * plan->size;
    plan->line_offsets = HEAP_SCRATCH(heap, int64_t, runs * lines);
    for (int64_t run = 0; run < runs; run++)
        for (int64_t line = 0; line < lines; line++)
            plan->line_offsets[plan->line_count++] = run * pitch + line * CACHE_LINE;
}

void multiplier_reserve(struct multiplier *plan, struct heap *heap, int64_t rows)
{
    int64_t steps = step_count(plan, plan->piece_depth), pitch = (round_up(steps, STAGE_SLACK) + STAGE_SLACK / 2) * 4;
    bool keeps_sums = plan->pass_count > 1 || shape_count(&plan->axes.depth.shape) > plan->piece_depth;
    int64_t sums = keeps_sums ? round_up(rows, TILE_ROWS) * plan->piece_columns : (int64_t)TILE_ROWS * MAX_PANEL_WIDTH;
    list_lines(plan, heap);
    plan->workspaces = HEAP_SCRATCH(heap, struct workspace, threads_count());
    for (int worker = 0; worker < threads_count(); worker++)
        plan->workspaces[worker] =
            (struct workspace){ .panels = HEAP_SCRATCH(heap, uint32_t, steps * plan->piece_columns),
                                .rounded = HEAP_SCRATCH(heap, uint16_t,
                                                        plan->right_bits ? (plan->piece_depth + 2 * STAGE_SLACK) *
                                                                               (plan->piece_columns + 2 * STAGE_SLACK)
                                                                         : 0),
                                .gathered = HEAP_SCRATCH(heap, char, TILE_ROWS *pitch),
                                .converted = HEAP_SCRATCH(heap, char, TILE_ROWS *pitch),
                                .row_pitch = pitch,
                                .runs = HEAP_SCRATCH(heap, struct run, steps + 1),
                                .sums = HEAP_SCRATCH(heap, float, sums) };
}

static void gather(const struct multiplier *plan, char *gathered, const char *row, int64_t begin, int64_t count)
{
    int64_t run = plan->run * plan->size, skipped = begin % plan->run * plan->size;
    const int64_t *offset = plan->run_offsets + begin / plan->run;
    for (char *end = gathered + count * plan->size; gathered < end; offset++, skipped = 0) {
        int64_t bytes = smaller(run - skipped, end - gathered);
        memcpy(gathered, row + *offset + skipped, (size_t)bytes);
        gathered += bytes;
    }
}

static bool changes_elements(const struct multiplier *plan, const struct piece *piece)
{
    struct conversion conversion = plan->left[piece->pass];
    uint32_t present = plan->size == 4 ? UINT32_MAX : BF16_BITS;
    return (conversion.kept & present) != present || conversion.dropped ||
           piece->packing.steps * 4 != piece->packing.depth * plan->size;
}

/* Tells the kernels where a row's words lie, and returns whether that is in the operand itself. */
static bool list_runs(const struct multiplier *plan, const struct piece *piece, struct run *runs)
{
    int64_t begin = piece->first_depth, steps = piece->packing.steps;
    bool has_whole_words = plan->run * plan->size % 4 == 0 && !plan->arithmetic.sums_in_bf16;
    bool is_in_place = !changes_elements(plan, piece) && (!plan->run_offsets || has_whole_words);
    *runs = (struct run){ is_in_place ? begin * plan->size : 0, steps };
    for (int64_t i = begin / larger(plan->run, 1), end = 0; is_in_place && plan->run_offsets && end < steps; i++) {
        end = smaller(((i + 1) * plan->run - begin) * plan->size / 4, steps);
        *runs++ = (struct run){ plan->run_offsets[i] + (begin - i * plan->run) * plan->size, end };
    }
    return is_in_place;
}

/* Makes the words of one row of the left operand, for the depth of a piece. */
static const char *stage_row(const struct multiplier *plan, const struct workspace *space, const struct piece *piece,
                             const char *row, int64_t slot)
{
    char *gathered = space->gathered + slot * space->row_pitch, *converted = space->converted + slot * space->row_pitch;
    if (plan->run_offsets)
        gather(plan, gathered, row, piece->first_depth, piece->packing.depth);
    const char *elements = plan->run_offsets ? gathered : row + piece->first_depth * plan->size;
    if (!changes_elements(plan, piece))
        return elements;
    plan->packing->convert((uint32_t *)converted, piece->packing.steps, elements, piece->packing.depth,
                           plan->left[piece->pass]);
    return converted;
}

/* Spreads the next piece's lines evenly over this piece's steps. */
static struct lookahead plan_lookahead(const struct multiplier *plan, const struct block *block,
                                       const struct piece *piece, const char *next)
{
    int64_t tiles = divide_up(block->rows, TILE_ROWS) * divide_up(piece->packing.columns, plan->tiles->panel_width);
    int64_t lines = next && next != piece->packing.source ? plan->line_count : 0;
    const struct nest *rows = &plan->axes.rows;
    return (struct lookahead){ .left_pitch = rows->shape.rank ? rows->strides[rows->shape.rank - 1][ROLE_LEFT] : 0,
                               .left_shift = plan->size == 2 && plan->left->words == WORDS_WIDENED,
                               .right = next,
                               .next = plan->line_offsets,
                               .end = plan->line_offsets + lines,
                               .burst = divide_up(lines, tiles * larger(piece->packing.steps / LINE_STEPS, 1)) };
}

static void ask_for_results(const struct tile *tile, const struct tile_output *output, int64_t column)
{
    int64_t size = output->dtype == DTYPE_F32 ? 4 : 2;
    for (int64_t at = column * size; at < (column + tile->columns) * size; at += CACHE_LINE)
        for (int64_t row = 0; row < tile->row_count; row++)
            __builtin_prefetch(output->results[row] + at, 1);
}

static void multiply_panels(const struct multiplier *plan, const struct workspace *space, const struct piece *piece,
                            struct tile *tile, const struct tile_output *output)
{
    int64_t width = plan->tiles->panel_width;
    for (int64_t column = 0; column < piece->packing.columns; column += width) {
        tile->columns = smaller(piece->packing.columns - column, width);
        tile->panel = space->panels + column * tile->steps;
        if (piece->is_last)
            ask_for_results(tile, output, piece->first_column + column);
        if (plan->arithmetic.sums_in_bf16)
            plan->tiles->multiply_stepped(tile, &plan->arithmetic);
        else
            plan->tiles->multiply(tile, plan->left->words);
        if (piece->is_last)
            plan->tiles->finish(tile, output, piece->first_column + column);
        if (!piece->is_first || !piece->is_last)
            tile->sums += TILE_ROWS * width;
    }
}

static bool is_packed(const struct workspace *space, const struct piece *piece)
{
    const struct packing *held = &space->packed.packing, *wanted = &piece->packing;
    return held->source == wanted->source && held->depth == wanted->depth && held->columns == wanted->columns &&
           space->packed.pass == piece->pass;
}

static void pack_piece(const struct multiplier *plan, const struct workspace *space, struct packing packing)
{
    if (plan->right_bits) {
        bool is_wide = packing.column_stride == 1;
        int64_t *stride = is_wide ? &packing.depth_stride : &packing.column_stride;
        int64_t length = is_wide ? packing.columns : packing.depth, pitch = round_up(length, STAGE_SLACK) + STAGE_SLACK;
        for (int64_t line = 0; line < (is_wide ? packing.depth : packing.columns); line++)
            plan->packing->round_line(space->rounded + line * pitch, packing.source + line * *stride * plan->size,
                                      length, plan->right_bits);
        packing.source = (const char *)space->rounded;
        *stride = pitch;
    }
    plan->packing->pack(space->panels, &packing, plan->tiles->panel_width);
}

/* A tile of one or two rows has too few sums to hide their latency, so the last two tiles share. */
static int64_t tile_height(int64_t rest)
{
    return rest > TILE_ROWS && rest <= TILE_ROWS + 2 ? TILE_ROWS - 2 : smaller(rest, TILE_ROWS);
}

static void multiply_piece(const struct multiplier *plan, struct workspace *space, const struct block *block,
                           const struct piece *piece, const char *next)
{
    if (!is_packed(space, piece))
        pack_piece(plan, space, piece->packing);
    space->packed = *piece;
    struct tile tile = { .steps = piece->packing.steps,
                         .runs = space->runs,
                         .sums = space->sums,
                         .continues = !piece->is_first,
                         .ahead = plan_lookahead(plan, block, piece, next) };
    bool is_in_place = list_runs(plan, piece, space->runs);
    int64_t skipped = is_in_place || plan->run_offsets ? 0 : piece->first_depth * plan->size; /* that no run tells of */
    struct tile_output output = plan->output;
    struct cursor row;
    cursor_seek(&row, &plan->axes.rows, block->first_row);
    for (int64_t done = 0; done < block->rows; done += tile.row_count) {
        tile.row_count = tile_height(block->rows - done);
        for (int64_t i = 0; i < tile.row_count; i++, cursor_step(&row, &plan->axes.rows)) {
            const char *left = block->left + row.offsets[ROLE_LEFT];
            tile.rows[i] = is_in_place ? left : stage_row(plan, space, piece, left, i);
            output.results[i] = block->result + row.offsets[ROLE_RESULT];
            output.biases[i] = block->bias ? (const float *)(block->bias + row.offsets[ROLE_BIAS]) : NULL;
        }
        for (int64_t i = tile.row_count; i < TILE_ROWS; i++)
            tile.rows[i] = tile.rows[0];
        tile.ahead.left = block->left + row.offsets[ROLE_LEFT] + skipped;
        multiply_panels(plan, space, piece, &tile, &output);
    }
}

/* Pieces are numbered by columns, then by pass, then by depth. */
static struct piece block_piece(const struct multiplier *plan, const struct block *block, int64_t layers,
                                int64_t number)
{
    int64_t stack = layers * plan->pass_count;
    struct piece piece = { .pass = (int)(number % stack / layers),
                           .first_column = number / stack * plan->piece_columns,
                           .first_depth = number % layers * plan->piece_depth,
                           .is_first = number % stack == 0,
                           .is_last = number % stack == stack - 1 };
    int64_t depth = smaller(block->depth - piece.first_depth, plan->piece_depth);
    piece.packing = (struct packing){
        .source = block->right +
                  (piece.first_column * plan->column_stride + piece.first_depth * plan->depth_stride) * plan->size,
        .depth = depth,
        .columns = smaller(block->columns - piece.first_column, plan->piece_columns),
        .depth_stride = plan->depth_stride,
        .column_stride = plan->column_stride,
        .steps = step_count(plan, depth),
        .conversion = plan->right[piece.pass],
    };
    return piece;
}

void multiplier_run(const struct multiplier *plan, const struct block *block, int worker)
{
    uint64_t control = denormals_flush(plan->size == 2 || plan->arithmetic.phases);
    int64_t layers = larger(divide_up(block->depth, plan->piece_depth), 1);
    int64_t count = divide_up(block->columns, plan->piece_columns) * plan->pass_count * layers;
    for (int64_t number = 0; number < count; number++) {
        struct piece piece = block_piece(plan, block, layers, number);
        const char *next =
            number + 1 < count ? block_piece(plan, block, layers, number + 1).packing.source : block->next_right;
        multiply_piece(plan, &plan->workspaces[worker], block, &piece, next);
    }
    denormals_restore(control);
}
