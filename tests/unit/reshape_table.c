/* The size of a tiled reshape's table, against a count that follows its definition element by element. */
#include "device/library/reshape_table.h"

#include "unit.h"

struct address {
    int64_t tile, offset;
};

static struct address address_of(const struct shape *shape, int64_t element)
{
    int64_t height = shape->dims[1], width = shape->dims[2];
    int64_t matrix = element / (height * width), row = element / width % height, column = element % width;
    return (struct address){ (matrix * divide_up(height, 32) + row / 32) * divide_up(width, 32) + column / 32,
                             (row % 32 / 16 * 2 + column % 32 / 16) * 256 + row % 16 * 16 + column % 16 };
}

static int64_t page_entries(const struct shape *from, const struct shape *to, int64_t first_row, int64_t rows,
                            int64_t first_column)
{
    int64_t tiles[1024], segments[1024], count = 0, most = 0;
    struct address input = { -1 }, output = { -1 };
    for (int64_t row = first_row; row < first_row + rows; row++) {
        for (int64_t column = first_column; column < smaller(first_column + 32, to->dims[2]); column++) {
            int64_t element = row * to->dims[2] + column, at = 0;
            struct address read = address_of(from, element), written = address_of(to, element);
            bool continues =
                read.tile == input.tile && read.offset == input.offset + 1 && written.offset == output.offset + 1;
            input = read, output = written;
            if (continues)
                continue;
            while (at < count && tiles[at] != read.tile)
                at++;
            if (at == count)
                tiles[count] = read.tile, segments[count++] = 0;
            most = larger(most, ++segments[at]);
        }
    }
    return count * most;
}

static int64_t counted_entries(const struct shape *from, const struct shape *to)
{
    int64_t most = 0, height = to->dims[1];
    for (int64_t matrix = 0; matrix < to->dims[0]; matrix++)
        for (int64_t row = 0; row < height; row += 32)
            for (int64_t column = 0; column < to->dims[2]; column += 32)
                most = larger(most, page_entries(from, to, matrix * height + row, smaller(32, height - row), column));
    return most;
}

/* Deals the same factors out to the dims of each. */
static void draw_shapes(struct unit *unit, int factor_count, struct shape *from, struct shape *to)
{
    static const int64_t factors[] = { 2, 2, 3, 4, 5, 7, 8, 16 };
    *from = *to = SHAPE(1, 1, 1);
    for (int i = 0; i < factor_count; i++) {
        int64_t factor = factors[unit_random(unit, 0, COUNT_OF(factors) - 1)];
        from->dims[divide_up(unit_random(unit, 0, 4), 2)] *= factor;
        to->dims[divide_up(unit_random(unit, 0, 4), 2)] *= factor;
    }
}

static void few_tiles_are_counted_exactly(struct unit *unit)
{
    for (int i = 0; i < 300; i++) {
        struct device_tensor from, to;
        draw_shapes(unit, 5, &from.shape, &to.shape);
        if (tile_count(&to) <= 32)
            EXPECT(reshape_table_page(&from.shape, &to.shape).entries == counted_entries(&from.shape, &to.shape));
    }
}

static void the_sample_of_many_nearly_always_has_the_fullest(struct unit *unit)
{
    enum { TRIALS = 100 };
    int exact = 0;
    for (int i = 0; i < TRIALS; i++) {
        struct shape from, to;
        draw_shapes(unit, 7, &from, &to);
        int64_t sampled = reshape_table_page(&from, &to).entries, counted = counted_entries(&from, &to);
        EXPECT(sampled <= counted && 2 * sampled >= counted);
        exact += sampled == counted;
    }
    EXPECT(exact >= TRIALS * 90 / 100);
}

int main(void)
{
    return UNIT_RUN(few_tiles_are_counted_exactly, the_sample_of_many_nearly_always_has_the_fullest);
}
