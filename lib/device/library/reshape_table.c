#include "device/library/reshape_table.h"

#include "support/map.h"

enum {
    FEW_TILES = 32,
    SCATTERED_SAMPLES = 4,
    PHASES = 2 * TILE_SIZE,
    LOOK_BITS = 1 << 12,
    TALLY_SLOTS = 2 * TILE_SIZE * TILE_SIZE,
};

/* A stack of matrices, and a place in one. */
struct stack {
    int64_t height, width;
};

struct place {
    int64_t matrix, row, column;
};

static struct place place_of(struct stack stack, int64_t index)
{
    int64_t rows = index / stack.width;
    return (struct place){ rows / stack.height, rows % stack.height, index % stack.width };
}

static struct place advanced(struct stack stack, struct place place, struct place step)
{
    place = (struct place){ place.matrix + step.matrix, place.row + step.row, place.column + step.column };
    if (place.column >= stack.width)
        place.column -= stack.width, place.row++;
    if (place.row >= stack.height)
        place.row -= stack.height, place.matrix++;
    return place;
}

static int64_t tile_at(struct stack stack, struct place place)
{
    return (place.matrix * tiles_in(stack.height) + place.row / TILE_SIZE) * tiles_in(stack.width) +
           place.column / TILE_SIZE;
}

/* A tile is stored as four faces, each row by row. */
static int64_t offset_in_tile(uint64_t row, uint64_t column)
{
    uint64_t face = row / FACE_SIZE % 2 * 2 + column / FACE_SIZE % 2;
    return (int64_t)((face * FACE_SIZE + row % FACE_SIZE) * FACE_SIZE + column % FACE_SIZE);
}

/* Segments by input tile. A slot counts only for the page that it names, so nothing is cleared between pages. */
struct tally {
    struct stack from, to;
    struct table_page fullest;
    bool skips_alike;
    uint64_t looks[LOOK_BITS / 64];
    uint16_t page;
    struct slot {
        uint32_t tile;
        uint16_t page, segments;
    } slots[TALLY_SLOTS];
};

static int count_segment(struct tally *tally, int64_t tile)
{
    uint32_t name = (uint32_t)tile, at = name * UINT32_C(0x9e3779b9) >> 16;
    for (;; at++) {
        struct slot *slot = &tally->slots[at % TALLY_SLOTS];
        if (slot->page != tally->page)
            *slot = (struct slot){ name, tally->page };
        if (slot->tile == name)
            return ++slot->segments;
    }
}

/* Pages are alike if they start at the same place in an input tile, and meet the input's edges at the same places. */
static bool is_new_look(struct tally *tally, struct place start, int64_t height, int64_t width)
{
    struct stack from = tally->from;
    int64_t reach = start.column + (height - 1) * tally->to.width + width;
    bool meets_edges_alike =
        tally->to.width % from.width == 0 ? start.column + width <= from.width : reach <= from.width;
    int64_t column = meets_edges_alike ? start.column % TILE_SIZE : start.column + TILE_SIZE;
    int64_t row = reach <= from.width                            ? 0
                  : start.row + reach / from.width < from.height ? start.row % TILE_SIZE
                                                                 : start.row + TILE_SIZE;
    uint64_t look = key_with_number(key_with_number((uint64_t)(height * PHASES + width), row), column) % LOOK_BITS;
    uint64_t bit = UINT64_C(1) << look % 64;
    bool is_new = !(tally->looks[look / 64] & bit);
    tally->looks[look / 64] |= bit;
    return is_new;
}

/* Of the output tile that holds this element. */
static void tally_page(struct tally *tally, int64_t element)
{
    struct stack from = tally->from, to = tally->to;
    struct place corner = place_of(to, element);
    corner.row -= corner.row % TILE_SIZE;
    corner.column -= corner.column % TILE_SIZE;
    int64_t height = smaller(to.height - corner.row, TILE_SIZE), width = smaller(to.width - corner.column, TILE_SIZE);
    struct place start = place_of(from, (corner.matrix * to.height + corner.row) * to.width + corner.column);
    if (tally->skips_alike && !is_new_look(tally, start, height, width))
        return;
    struct place down = place_of(from, to.width);
    int64_t tiles = 0, most = 0, last_tile = -1, input_end = -1, output_end = -1;
    tally->page++;
    for (int64_t row = 0; row < height; row++, start = advanced(from, start, down)) {
        struct place place = start;
        for (int64_t column = 0, run; column < width; column += run) {
            run = smaller(smaller(FACE_SIZE - column % FACE_SIZE, width - column),
                          smaller(FACE_SIZE - place.column % FACE_SIZE, from.width - place.column));
            int64_t tile = tile_at(from, place), input = offset_in_tile((uint64_t)place.row, (uint64_t)place.column),
                    output = offset_in_tile((uint64_t)row, (uint64_t)column);
            if (tile != last_tile || input != input_end || output != output_end) {
                int segments = count_segment(tally, tile);
                tiles += segments == 1;
                most = larger(most, segments);
            }
            last_tile = tile, input_end = input + run, output_end = output + run;
            place = advanced(from, place, (struct place){ .column = run });
        }
    }
    tally->fullest =
        (struct table_page){ larger(tally->fullest.entries, tiles * most), larger(tally->fullest.tiles, tiles) };
}

/* Of tiles that hold a multiple of the period: the first ones, which take each place in a tile, and a few others. */
static void tally_multiples(struct tally *tally, int64_t count, int64_t period)
{
    int64_t multiples = divide_up(count, period) - 1;
    for (int64_t i = 1; i <= smaller(multiples, TILE_SIZE); i++)
        tally_page(tally, i * period);
    for (uint64_t i = 1; multiples > TILE_SIZE && i <= SCATTERED_SAMPLES; i++)
        tally_page(tally, (1 + (int64_t)(hash_mix(i) % (uint64_t)multiples)) * period);
}

struct table_page reshape_table_page(const struct shape *from, const struct shape *to)
{
    struct tally tally = { { shape_dim(from, -2), shape_dim(from, -1) }, { shape_dim(to, -2), shape_dim(to, -1) } };
    int64_t count = shape_count(to), matrices = shape_product(to, 0, to->rank - 2);
    if (!count || !shape_count(from))
        return tally.fullest;
    if (matrices * tiles_in(tally.to.height) * tiles_in(tally.to.width) <= FEW_TILES) {
        for (int64_t matrix = 0; matrix < matrices; matrix++)
            for (int64_t row = 0; row < tally.to.height; row += TILE_SIZE)
                for (int64_t column = 0; column < tally.to.width; column += TILE_SIZE)
                    tally_page(&tally, (matrix * tally.to.height + row) * tally.to.width + column);
        return tally.fullest;
    }
    tally.skips_alike = true;
    int64_t bands = tiles_in(tally.to.height);
    for (int64_t i = 0; i < smaller(matrices * bands, PHASES); i++)
        tally_page(&tally, (i / bands * tally.to.height + i % bands * TILE_SIZE) * tally.to.width);
    tally_multiples(&tally, count, TILE_SIZE);
    tally_multiples(&tally, count, tally.from.width);
    if (tally.from.height > TILE_SIZE)
        tally_multiples(&tally, count, TILE_SIZE * tally.from.width);
    if (tally.from.height > 1)
        tally_multiples(&tally, count, tally.from.height * tally.from.width);
    return tally.fullest;
}
