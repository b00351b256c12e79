/* The figures against their definitions, and the verdict on errors whose shape is known. */
#include <math.h>

#include "compare/picture.h"
#include "compare/tolerance.h"
#include "support/threads.h"
#include "unit.h"

static float noise(struct unit *unit)
{
    return (float)unit_random(unit, -1000000, 1000000) / 1e6f;
}

static float *floats(struct tensor tensor)
{
    return (float *)tensor.data;
}

/* Equal sides, uniform in [-1, 1]. */
static struct pair random_pair(struct unit *unit, struct shape shape)
{
    struct pair pair = { tensor_create(&unit->heap, DTYPE_F32, shape), tensor_create(&unit->heap, DTYPE_F32, shape) };
    for (int64_t i = 0; i < shape_count(&shape); i++)
        floats(pair.golden)[i] = floats(pair.actual)[i] = noise(unit);
    return pair;
}

static const struct objection *judge(struct unit *unit, const struct pair *pair, struct tolerance tolerance)
{
    return tolerance_judge(&tolerance, pair, &unit->arena, &unit->heap).objection;
}

static bool is_near(double value, long double expected)
{
    return fabsl(value - expected) <= 1e-9 * fabsl(expected);
}

static void check_figures(struct unit *unit, const struct pair *pair)
{
    const float *golden = floats(pair->golden), *actual = floats(pair->actual);
    int64_t count = tensor_count(&pair->golden);
    long double golden_mean = 0, actual_mean = 0, gg = 0, aa = 0, ga = 0, squares = 0, errors = 0, product = 0;
    long double absolute = 0, relative = 0;
    for (int64_t i = 0; i < count; i++)
        golden_mean += (long double)golden[i] / count, actual_mean += (long double)actual[i] / count;
    for (int64_t i = 0; i < count; i++) {
        long double g = golden[i], a = actual[i];
        gg += (g - golden_mean) * (g - golden_mean), aa += (a - actual_mean) * (a - actual_mean);
        ga += (g - golden_mean) * (a - actual_mean);
        squares += g * g, errors += (a - g) * (a - g), product += a * g;
        absolute = fmaxl(absolute, fabsl(a - g)), relative = g != 0 ? fmaxl(relative, fabsl((a - g) / g)) : relative;
    }
    struct figures figures = figures_measure(pair, &unit->heap);
    EXPECT(is_near(figures.pcc, ga / sqrtl(gg * aa)));
    EXPECT(is_near(figures.l2, sqrtl(errors / squares)));
    EXPECT(is_near(figures.golden_rms, sqrtl(squares / count)));
    EXPECT(is_near(figures.by_factor.factor, product / squares));
    EXPECT(is_near(figures.max_absolute, absolute) && is_near(figures.max_relative, relative));
}

static void figures_follow_their_definitions(struct unit *unit)
{
    static const int64_t counts[] = { 2, 3, STRIP_SIZE - 1, STRIP_SIZE, STRIP_SIZE + 1, CHUNK_SIZE + 1 };
    for (size_t i = 0; i < 2 * COUNT_OF(counts); i++) {
        struct pair pair = random_pair(unit, SHAPE(counts[i / 2]));
        float mean = i % 2 ? 1e5f : 0; /* which would cancel every digit of a naive variance */
        for (int64_t j = 0; j < counts[i / 2]; j++) {
            floats(pair.golden)[j] += mean;
            floats(pair.actual)[j] += mean + noise(unit);
        }
        check_figures(unit, &pair);
    }
}

static void threads_change_nothing(struct unit *unit)
{
    struct pair pair = random_pair(unit, SHAPE(5, CHUNK_SIZE + 7));
    for (int64_t i = 0; i < tensor_count(&pair.actual); i++)
        floats(pair.actual)[i] += noise(unit);
    threads_set_count(1);
    struct figures one = figures_measure(&pair, &unit->heap);
    struct outliers by_one = outliers_find(&pair, (struct error_bound){ 0.5 }, &unit->heap);
    threads_set_count(3);
    struct figures three = figures_measure(&pair, &unit->heap);
    struct outliers by_three = outliers_find(&pair, (struct error_bound){ 0.5 }, &unit->heap);
    threads_set_count(1);
    EXPECT(one.pcc == three.pcc && one.l2 == three.l2 && one.by_offset.offset == three.by_offset.offset);
    EXPECT(by_one.count == by_three.count);
    for (int i = 0; i < WORST_COUNT; i++)
        EXPECT(by_one.worst[i].position == by_three.worst[i].position);
}

static void the_size_of_f64_values_changes_nothing(struct unit *unit)
{
    static const double units[] = { 1, 1e300, 1e-300 };
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        double golden[] = { 3 * units[i], 0, -4 * units[i] }, actual[] = { 3 * units[i], units[i], -4 * units[i] };
        struct pair pair = { tensor_borrow(DTYPE_F64, SHAPE(3), golden), tensor_borrow(DTYPE_F64, SHAPE(3), actual) };
        EXPECT(is_near(figures_measure(&pair, &unit->heap).l2, 0.2));
        EXPECT(judge(unit, &pair, (struct tolerance){ 0 }));
    }
}

static void wide_integers_are_exact(struct unit *unit)
{
    int64_t power = INT64_C(1) << 60, odd = power + 1, minus_one = -1;
    uint64_t highest = UINT64_MAX;
    double real = 0x1p60;
    struct pair pairs[] = {
        { tensor_borrow(DTYPE_I64, SHAPE(1), &power), tensor_borrow(DTYPE_F64, SHAPE(1), &real) },
        { tensor_borrow(DTYPE_I64, SHAPE(1), &odd), tensor_borrow(DTYPE_F64, SHAPE(1), &real) },
        { tensor_borrow(DTYPE_I64, SHAPE(1), &odd), tensor_borrow(DTYPE_U64, SHAPE(1), &power) },
        { tensor_borrow(DTYPE_I64, SHAPE(1), &minus_one), tensor_borrow(DTYPE_U64, SHAPE(1), &highest) },
    };
    static const double distances[] = { 0, 1, 1, 0x1p64 };
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        EXPECT(figures_measure(&pairs[i], &unit->heap).max_absolute == distances[i]);
}

/* Of a 2x100x200 tensor. */
struct damage {
    const char *kind;
    struct extent matrices, rows, columns;
};

static struct pair damaged_pair(struct unit *unit, const struct damage *damage)
{
    struct pair pair = random_pair(unit, SHAPE(2, 100, 200));
    for (int64_t matrix = damage->matrices.first; matrix <= damage->matrices.last; matrix++)
        for (int64_t row = damage->rows.first; row <= damage->rows.last; row++)
            for (int64_t column = damage->columns.first; column <= damage->columns.last; column++)
                floats(pair.actual)[(matrix * 100 + row) * 200 + column] += 2 + noise(unit);
    return pair;
}

static void local_damage_fails_and_is_placed(struct unit *unit)
{
    static const struct damage damages[] = {
        { "element", { 1, 1 }, { 7, 7 }, { 9, 9 } },           { "row", { 1, 1 }, { 7, 7 }, { 0, 199 } },
        { "column", { 0, 1 }, { 0, 99 }, { 33, 33 } },         { "tile", { 0, 0 }, { 32, 63 }, { 64, 95 } },
        { "partial-tile", { 0, 1 }, { 0, 99 }, { 192, 199 } }, { "partial-tile", { 0, 1 }, { 96, 99 }, { 0, 199 } },
        { "matrix", { 1, 1 }, { 0, 99 }, { 0, 199 } },         { NULL, { 0, 1 }, { 16, 47 }, { 16, 47 } },
    };
    for (size_t i = 0; i < COUNT_OF(damages); i++) {
        struct pair pair = damaged_pair(unit, &damages[i]);
        const struct objection *objection = judge(unit, &pair, (struct tolerance){ 0 });
        if (!EXPECT(objection))
            continue;
        EXPECT(damages[i].kind ? same_text(objection->shape.kind, damages[i].kind) : !objection->shape.kind);
        EXPECT(memcmp(&objection->outliers.rows, &damages[i].rows, sizeof(struct extent)) == 0);
        EXPECT(memcmp(&objection->outliers.columns, &damages[i].columns, sizeof(struct extent)) == 0);
    }
}

static void drift_fails_where_noise_of_its_size_passes(struct unit *unit)
{
    static const struct {
        float factor, offset, noise;
        const char *kind; /* NULL if it passes */
    } cases[] = {
        { 1, 0, 0.03f, NULL },           { 1.03f, 0, 0.003f, "factor" }, { -1, 0, 0.003f, "factor" },
        { 1, 0.017f, 0.003f, "offset" }, { 2, 1, 0.003f, "linear" },     { 0, 0, 0, "constant" },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct pair pair = random_pair(unit, SHAPE(50, 70));
        for (int64_t j = 0; j < tensor_count(&pair.actual); j++)
            floats(pair.actual)[j] =
                floats(pair.golden)[j] * cases[i].factor + cases[i].offset + noise(unit) * cases[i].noise;
        const struct objection *objection = judge(unit, &pair, (struct tolerance){ 0 });
        EXPECT(cases[i].kind ? objection && same_text(objection->shape.kind, cases[i].kind) : !objection);
    }
}

static void a_transposed_view_is_recognized(struct unit *unit)
{
    struct pair pair = random_pair(unit, SHAPE(3, 20, 20));
    pair = pair_create(&unit->heap, pair.golden, tensor_transpose(pair.actual, 1, 2));
    const struct objection *objection = judge(unit, &pair, (struct tolerance){ 0 });
    EXPECT(objection && same_text(objection->shape.kind, "transposed"));
}

static void a_picture_shows_where_the_error_is(struct unit *unit)
{
    struct pair pair = damaged_pair(unit, &(struct damage){ NULL, { 1, 1 }, { 7, 7 }, { 9, 9 } });
    struct figures figures = figures_measure(&pair, &unit->heap);
    struct picture *picture = ARENA_NEW(&unit->arena, struct picture, 1);
    picture_draw(picture, &pair, &figures);
    EXPECT(picture->cell_height == 4 && picture->cell_width == 2);
    for (int row = 0; row < PICTURE_ROWS; row++)
        for (int column = 0; column < PICTURE_COLUMNS; column++)
            EXPECT(picture->cells[row][column] == (row == 107 / 4 && column == 9 / 2 ? figures.max_absolute : 0));
    EXPECT(picture->bins[PICTURE_BINS / 2] == 2 * 100 * 200 - 1 && picture->bins[PICTURE_BINS - 1] == 1);
}

int main(void)
{
    return UNIT_RUN(figures_follow_their_definitions, threads_change_nothing, the_size_of_f64_values_changes_nothing,
                    wide_integers_are_exact, local_damage_fails_and_is_placed,
                    drift_fails_where_noise_of_its_size_passes, a_transposed_view_is_recognized,
                    a_picture_shows_where_the_error_is);
}
