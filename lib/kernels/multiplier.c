#include "kernels/multiplier.h"

enum { SHALLOW_STEPS = 256 }; /* up to here, waiting for the results' lines would be much of a tile's time */

/* A part of a block's right operand. */
struct piece {
    struct packing packing;
    int pass;
    int64_t first_column, first_depth;
    bool is_first, is_last; /* of those that add to the same sums */

    /* Where to look ahead: to the next piece, and from the last tile to the rows that follow it. */
    const char *next_right, *next_left;
};

static void gather(const struct multiplier *plan, char *gathered, const char *row, int64_t begin, int64_t count)
{
    int64_t run = plan->run * plan->left_size, skipped = begin % plan->run * plan->left_size;
    const int64_t *offset = plan->run_offsets + begin / plan->run;
    for (char *end = gathered + count * plan->left_size; gathered < end; offset++, skipped = 0) {
        int64_t bytes = smaller(run - skipped, end - gathered);
        memcpy(gathered, row + *offset + skipped, (size_t)bytes);
        gathered += bytes;
    }
}

/* Of an element from its row's start, in bytes. */
static int64_t left_offset(const struct multiplier *plan, int64_t depth)
{
    return plan->run_offsets && depth ? plan->run_offsets[depth / plan->run] + depth % plan->run * plan->left_size
                                      : depth * plan->left_size;
}

static bool changes_elements(const struct multiplier *plan, const struct piece *piece)
{
    struct conversion conversion = plan->left[piece->pass];
    uint32_t present = plan->left_size == 4 ? UINT32_MAX : BF16_BITS;
    return (conversion.kept & present) != present || conversion.dropped || plan->arithmetic.sums_in_bf16 ||
           piece->packing.steps * 4 != piece->packing.depth * plan->left_size;
}

/* Tells the kernels where a row's words lie, and returns whether that is in the operand itself. */
static bool list_runs(const struct multiplier *plan, const struct piece *piece, struct run *runs)
{
    int64_t begin = piece->first_depth, steps = piece->packing.steps, size = plan->left_size;
    bool is_in_place =
        !changes_elements(plan, piece) && !plan->left_bits && (!plan->run_offsets || plan->run * size % 4 == 0);
    *runs = (struct run){ is_in_place ? begin * size : 0, steps };
    for (int64_t i = begin / larger(plan->run, 1), end = 0; is_in_place && plan->run_offsets && end < steps; i++) {
        end = smaller(((i + 1) * plan->run - begin) * size / 4, steps);
        *runs++ = (struct run){ plan->run_offsets[i] + (begin - i * plan->run) * size, end };
    }
    return is_in_place;
}

/* `high` may be the source. */
static void split(const struct multiplier *plan, uint32_t *high, uint32_t *low, int64_t steps, const char *source,
                  int64_t count, enum words words, uint32_t high_bits)
{
    if (low)
        plan->packing->convert(low, steps, source, count, (struct conversion){ words, BF16_BITS, high_bits });
    plan->packing->convert(high, steps, source, count, (struct conversion){ words, high_bits });
}

/* Makes the words of one row of the left operand, for the depth of a piece. */
static const char *stage_row(const struct multiplier *plan, const struct workspace *space, const struct piece *piece,
                             const char *row, int64_t slot)
{
    char *gathered = space->gathered + slot * space->row_pitch, *converted = space->converted + slot * space->row_pitch;
    int64_t depth = piece->packing.depth, steps = piece->packing.steps;
    bool is_scattered = plan->run_offsets && piece->first_depth % plan->run + depth > plan->run;
    if (is_scattered)
        gather(plan, gathered, row, piece->first_depth, depth);
    const char *elements = is_scattered ? gathered : row + left_offset(plan, piece->first_depth);
    if (plan->left_bits) {
        plan->packing->round_line((uint16_t *)gathered, elements, depth, plan->left_bits);
        elements = gathered;
    }
    if (!changes_elements(plan, piece))
        return elements;
    uint32_t *words = (uint32_t *)converted, *low = (uint32_t *)(converted + TILE_ROWS * space->row_pitch);
    if (plan->arithmetic.sums_in_bf16)
        split(plan, words, plan->arithmetic.phases > 2 ? low : NULL, steps, elements, depth, plan->left->words,
              LEFT_HIGH_BITS);
    else
        plan->packing->convert(words, steps, elements, depth, plan->left[piece->pass]);
    return converted;
}

static int64_t panel_words(const struct multiplier *plan, const struct packing *packing)
{
    return packing->steps * round_up(packing->columns, plan->tiles->panel_width);
}

static void pack_piece(const struct multiplier *plan, const struct workspace *space, struct packing packing)
{
    if (plan->right_bits) {
        bool is_wide = packing.column_stride == 1;
        int64_t *stride = is_wide ? &packing.depth_stride : &packing.column_stride;
        int64_t length = is_wide ? packing.columns : packing.depth, pitch = round_up(length, STAGE_SLACK) + STAGE_SLACK;
        for (int64_t line = 0; line < (is_wide ? packing.depth : packing.columns); line++)
            plan->packing->round_line(space->rounded + line * pitch, packing.source + line * *stride * 2, length,
                                      plan->right_bits);
        packing.source = (const char *)space->rounded;
        *stride = pitch;
    }
    plan->packing->pack(space->panels, &packing);
    if (plan->arithmetic.sums_in_bf16) {
        int64_t count = panel_words(plan, &packing);
        enum words words = packing.conversion.words == WORDS_PAIRS ? WORDS_PAIRS : WORDS_F32;
        split(plan, space->panels, plan->arithmetic.phases > 1 ? space->panels + count : NULL, count,
              (const char *)space->panels, count * 4 / element_size(words), words, RIGHT_HIGH_BITS);
    }
}

/* NULL if it needs none. */
static const uint32_t *panels_of(const struct multiplier *plan, struct workspace *space, const struct piece *piece)
{
    const struct packing *held = &space->packed, *wanted = &piece->packing;
    if (plan->right_form == RIGHT_PACKED_AHEAD)
        return (const uint32_t *)wanted->source;
    if (plan->right_form == RIGHT_UNPACKED && wanted->columns >= plan->tiles->panel_width)
        return NULL;
    if (held->source != wanted->source || held->depth != wanted->depth || held->columns != wanted->columns ||
        space->packed_pass != piece->pass)
        pack_piece(plan, space, *wanted);
    space->packed = *wanted;
    space->packed_pass = piece->pass;
    return space->panels;
}

static struct lookahead spread(struct lines_to_fetch lines, const char *base, int64_t bursts)
{
    if (!lines.count || !bursts)
        return (struct lookahead){ 0 };
    return (struct lookahead){ base, lines.offsets, lines.offsets + lines.count, divide_up(lines.count, bursts) };
}

/* In each row of tiles, the first `left_panels` fetch the next rows, and the others a share of the next piece. */
struct fetching {
    struct lookahead left, right;
    int64_t left_panels;
};

static struct fetching plan_fetching(const struct multiplier *plan, const struct block *block,
                                     const struct piece *piece)
{
    int64_t count = divide_up(piece->packing.columns, plan->tiles->panel_width);
    int64_t bursts = larger(piece->packing.steps / LINE_STEPS, 1), tiles = divide_up(block->rows, TILE_ROWS);
    int64_t left = plan->left_lines.count * tiles;
    int64_t right = piece->next_right && piece->next_right != piece->packing.source ? plan->right_lines.count : 0;
    int64_t left_panels = count;
    if (right)
        left_panels = left ? smaller(larger(count * left / (left + right), 1), count - 1) : 0;
    return (struct fetching){ spread(plan->left_lines, NULL, left_panels * bursts),
                              spread(plan->right_lines, piece->next_right, (count - left_panels) * bursts * tiles),
                              left_panels };
}

static void ask_for_results(const struct tile *tile, const struct tile_output *output, int64_t column)
{
    int64_t size = output->dtype == DTYPE_F32 ? 4 : 2;
    for (int64_t at = column * size; at < (column + tile->columns) * size; at += CACHE_LINE)
        for (int64_t row = 0; row < tile->row_count; row++)
            __builtin_prefetch(output->results[row] + at, 1);
}

static void multiply_tile(const struct multiplier *plan, const struct workspace *space, const struct piece *piece,
                          struct tile *tile)
{
    if (plan->arithmetic.sums_in_bf16) {
        struct stepping stepping = { plan->arithmetic.phases, multiplier_steps(plan, plan->arithmetic.block_depth),
                                     TILE_ROWS * space->row_pitch / 4, panel_words(plan, &piece->packing) };
        plan->tiles->multiply_stepped(tile, &stepping, plan->left->words);
    } else {
        plan->tiles->multiply(tile, plan->left->words);
    }
}

static void multiply_panels(const struct multiplier *plan, const struct workspace *space, const struct piece *piece,
                            const uint32_t *panels, struct tile *tile, const struct tile_output *output,
                            struct fetching *fetching)
{
    int64_t width = plan->tiles->panel_width;
    int64_t column_words = plan->right_form == RIGHT_PACKED_AHEAD ? plan->column_pitch / 4 : tile->steps;
    for (int64_t column = 0; column < piece->packing.columns; column += width) {
        tile->columns = smaller(piece->packing.columns - column, width);
        tile->panel = panels + column * column_words;
        tile->ahead = column < fetching->left_panels * width ? &fetching->left : &fetching->right;
        if (piece->is_last && tile->steps <= SHALLOW_STEPS)
            ask_for_results(tile, output, piece->first_column + column);
        multiply_tile(plan, space, piece, tile);
        if (piece->is_last)
            plan->tiles->finish(tile, output, piece->first_column + column);
        if (!piece->is_first || !piece->is_last)
            tile->sums += TILE_ROWS * width;
    }
}

static void multiply_in_place(const struct multiplier *plan, const struct piece *piece, struct tile *tile,
                              const struct tile_output *output)
{
    tile->columns = piece->packing.columns;
    plan->tiles->multiply_unpacked(tile, &piece->packing);
    tile->columns = plan->tiles->panel_width;
    for (int64_t column = 0; column < piece->packing.columns; column += tile->columns) {
        plan->tiles->finish(tile, output, piece->first_column + column);
        tile->sums += TILE_ROWS * tile->columns;
    }
}

/* A tile of one or two rows has too few sums to hide their latency, so the last two tiles share. */
static int64_t tile_height(int64_t rest)
{
    return rest > TILE_ROWS && rest <= TILE_ROWS + 2 ? TILE_ROWS - 2 : smaller(rest, TILE_ROWS);
}

static void multiply_piece(const struct multiplier *plan, struct workspace *space, const struct block *block,
                           const struct piece *piece, const struct cursor *first_row)
{
    const uint32_t *panels = panels_of(plan, space, piece);
    int64_t depth_offset = left_offset(plan, piece->first_depth);
    struct tile tile = {
        .steps = piece->packing.steps, .runs = space->runs, .sums = space->sums, .continues = !piece->is_first
    };
    struct fetching fetching = plan_fetching(plan, block, piece);
    const int64_t *left_lines = fetching.left.next;
    bool is_in_place = list_runs(plan, piece, space->runs);
    struct tile_output output = plan->output;
    struct cursor row = *first_row;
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
        fetching.left.next = left_lines;
        fetching.left.base = done + tile.row_count < block->rows ? block->left + row.offsets[ROLE_LEFT] + depth_offset
                             : piece->next_left                  ? piece->next_left
                                                                 : block->left + row.offsets[ROLE_LEFT];
        if (panels)
            multiply_panels(plan, space, piece, panels, &tile, &output, &fetching);
        else
            multiply_in_place(plan, piece, &tile, &output);
    }
}

/* Pieces go by columns, then by pass, then by depth. Returns false after the last. */
static bool advance(const struct multiplier *plan, const struct block *block, struct piece *piece)
{
    if ((piece->first_depth += plan->piece_depth) < block->depth)
        return true;
    piece->first_depth = 0;
    if (++piece->pass < plan->pass_count)
        return true;
    piece->pass = 0;
    return (piece->first_column += piece->packing.columns) < block->columns;
}

/* Fills in what follows from the piece's place. */
static void describe(const struct multiplier *plan, const struct block *block, struct piece *piece)
{
    int64_t depth = smaller(block->depth - piece->first_depth, plan->piece_depth);
    int64_t columns = smaller(block->columns - piece->first_column, plan->piece_columns);
    if (plan->right_form == RIGHT_UNPACKED && columns > plan->tiles->panel_width)
        columns -= columns % plan->tiles->panel_width; /* the rest is a piece of its own, and is packed */
    piece->is_first = !piece->pass && !piece->first_depth;
    piece->is_last = piece->pass == plan->pass_count - 1 && piece->first_depth + depth == block->depth;
    piece->packing = (struct packing){
        .source = block->right + piece->first_column * plan->column_pitch + piece->first_depth * plan->depth_pitch,
        .depth = depth,
        .columns = columns,
        .depth_stride = plan->depth_stride,
        .column_stride = plan->column_stride,
        .steps = multiplier_steps(plan, depth),
        .conversion = plan->right[piece->pass],
    };
}

void multiplier_run(const struct multiplier *plan, const struct block *block, int worker)
{
    bool has_pairs = plan->left->words == plan->tiles->bf16_words;
    uint64_t control = denormals_flush(has_pairs || plan->arithmetic.phases);
    struct cursor first_row;
    cursor_seek(&first_row, &plan->axes.rows, block->first_row);
    struct piece next = { 0 };
    describe(plan, block, &next);
    for (bool goes_on = block->columns > 0; goes_on;) {
        struct piece piece = next;
        piece.next_right = block->next_right;
        if ((goes_on = advance(plan, block, &next))) {
            describe(plan, block, &next);
            piece.next_right = next.packing.source;
            piece.next_left = block->left + first_row.offsets[ROLE_LEFT] + left_offset(plan, next.first_depth);
        }
        multiply_piece(plan, &plan->workspaces[worker], block, &piece, &first_row);
    }
    denormals_restore(control);
}
