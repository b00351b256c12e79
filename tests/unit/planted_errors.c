/* Plants errors of each kind and size in typical tensors. All above the default tolerance must fail, and honest
 * rounding must pass. Sizes are worked out from tt-diff(1), over the elements that are no mask. */
#include <math.h>

#include "compare/ties.h"
#include "compare/tolerance.h"
#include "unit.h"

enum { ROUNDS = 3, MOST_SIDE = 80 };

enum content { LOGITS, SHIFTED_LOGITS, SCORES, IMAGE, PIXELS, ACTIVATIONS, FAINT_SCORES };
enum masking { UNMASKED, CAUSAL, ADDED_CAUSAL, PADDED, ONE_MASKED, TWO_MASKS };
enum damage { NOISE, FACTOR, OFFSET, ELEMENT, ROW, COLUMN, TILE, NOT_A_NUMBER, UNMASKING, DAMAGE_COUNT };

static const struct recipe {
    enum content content;
    enum masking masking;
    float mask;
} recipes[] = {
    { LOGITS },
    { SHIFTED_LOGITS },
    { IMAGE },
    { PIXELS },
    { ACTIVATIONS },
    { FAINT_SCORES, CAUSAL, -1 },
    { SCORES, CAUSAL, -20 },
    { SCORES, CAUSAL, -1000 },
    { SCORES, CAUSAL, -1e9f },
    { SCORES, CAUSAL, -3.38e38f },
    { SCORES, CAUSAL, -INFINITY },
    { SCORES, ADDED_CAUSAL, -100 },
    { SCORES, ADDED_CAUSAL, -1e4f },
    { SCORES, PADDED, -65504 },
    { SCORES, PADDED, 1e6f },
    { SCORES, TWO_MASKS, -1e4f },
    { LOGITS, ONE_MASKED, -1e9f },
    { LOGITS, ONE_MASKED, -1000 },
    { SHIFTED_LOGITS, PADDED, -1e9f },
};

struct matrix {
    int height, width;
    float golden[MOST_SIDE * MOST_SIDE], actual[MOST_SIDE * MOST_SIDE];
    bool is_mask[MOST_SIDE * MOST_SIDE];
    float rms;
};

static struct {
    int planted, missed, honest, refused;
} tally;

static float uniform(struct unit *unit)
{
    return (float)unit_random(unit, 0, 1 << 20) * 0x1p-20f;
}

/* Near enough, with variance 1. */
static float normal(struct unit *unit)
{
    float sum = -3;
    for (int i = 0; i < 6; i++)
        sum += uniform(unit);
    return sum * sqrtf(2);
}

static float rounded(float value)
{
    return bf16_to_float(bf16_from_float(value, ROUND_NEAREST_EVEN));
}

static float draw(struct unit *unit, enum content content)
{
    float value = content == IMAGE || content == PIXELS ? uniform(unit) : normal(unit);
    const float by_content[] = { 3 * value,   8 * value - 100,      value,      value,
                                 255 * value, fmaxf(40 * value, 0), value / 100 };
    return by_content[content];
}

static void fill(struct unit *unit, struct matrix *matrix, const struct recipe *recipe)
{
    matrix->height = (int)unit_random(unit, 8, MOST_SIDE);
    matrix->width = (int)unit_random(unit, 33, MOST_SIDE);
    double squares = 0, count = 0;
    for (int i = 0; i < matrix->height * matrix->width; i++) {
        int row = i / matrix->width, column = i % matrix->width;
        bool is_later = column > row, is_padding = column >= 5;
        const bool by_masking[] = { false, is_later, is_later, is_padding, i == 1, is_later || column > 20 };
        float value = draw(unit, recipe->content);
        matrix->is_mask[i] = by_masking[recipe->masking];
        if (!matrix->is_mask[i])
            squares += value * value, count++;
        else if (recipe->masking == TWO_MASKS && column > 20)
            value = -1e30f;
        else
            value = recipe->mask + (recipe->masking == ADDED_CAUSAL ? value : 0);
        matrix->golden[i] = value;
    }
    matrix->rms = (float)sqrt(squares / count);
}

static struct pair pair_of(struct matrix *matrix)
{
    struct shape shape = SHAPE(matrix->height, matrix->width);
    return (struct pair){ tensor_borrow(DTYPE_F32, shape, matrix->golden),
                          tensor_borrow(DTYPE_F32, shape, matrix->actual) };
}

/* `size` is in tolerances. The first column is never masked. */
static void plant(struct unit *unit, struct matrix *matrix, enum damage damage, float size, bool rounds)
{
    int chosen = (int)unit_random(unit, 0, matrix->height - 1);
    for (int i = 0; i < matrix->height * matrix->width; i++) {
        int row = i / matrix->width, column = i % matrix->width;
        float value = matrix->golden[i], sign = unit_random(unit, 0, 1) ? 1 : -1;
        float far = sign * size * 0.25f * (fabsf(value) + matrix->rms);
        const float errors[DAMAGE_COUNT] = {
            [NOISE] = sign * size * 0.05f * matrix->rms,
            [FACTOR] = size * 0.02f * value,
            [OFFSET] = size * 0.02f * matrix->rms,
            [ELEMENT] = row == chosen && !column ? far : 0,
            [ROW] = row == chosen ? far : 0,
            [COLUMN] = !column ? far : 0,
            [TILE] = row / 32 == chosen / 32 && column < 32 ? far : 0,
            [NOT_A_NUMBER] = row == chosen && !column ? NAN : 0,
        };
        if (!matrix->is_mask[i])
            value += errors[damage];
        else if (damage == UNMASKING && i == 1)
            value = 0;
        matrix->actual[i] = rounds ? rounded(value) : value;
    }
}

static void count_verdict(struct unit *unit, bool is_planted, bool passes)
{
    tally.planted += is_planted;
    tally.honest += !is_planted;
    tally.missed += is_planted && passes;
    tally.refused += !is_planted && !passes;
    heap_sweep(&unit->heap);
}

static void try_matrix(struct unit *unit, struct matrix *matrix, bool is_planted)
{
    struct pair pair = pair_of(matrix);
    count_verdict(unit, is_planted, tolerance_passes(&(struct tolerance){ 0 }, &pair, &unit->heap));
}

/* As after a few ops in bf16: noise by each element's own size and by the tensor's, and a last rounding. */
static void compute_honestly(struct unit *unit, struct matrix *matrix, float noise, enum rounding rounding)
{
    for (int i = 0; i < matrix->height * matrix->width; i++) {
        float value = matrix->golden[i];
        if (!matrix->is_mask[i])
            value += noise * (value * normal(unit) + matrix->rms * normal(unit));
        matrix->actual[i] = bf16_to_float(bf16_from_float(value, rounding));
    }
}

static void floats_fail_above_the_tolerance(struct unit *unit)
{
    static const float sizes[] = { 1.5f, 4, 30, 1000 };
    struct matrix *matrix = ARENA_NEW(&unit->arena, struct matrix, 1);
    for (size_t i = 0; i < ROUNDS * COUNT_OF(recipes); i++) {
        const struct recipe *recipe = &recipes[i % COUNT_OF(recipes)];
        fill(unit, matrix, recipe);
        for (int level = 0; level < 6; level++) {
            compute_honestly(unit, matrix, (float)(level >> 1) * 0x1p-9f,
                             level % 2 ? ROUND_TRUNCATE : ROUND_NEAREST_EVEN);
            try_matrix(unit, matrix, false);
        }
        for (enum damage damage = NOISE; damage < DAMAGE_COUNT; damage++) {
            size_t size_count = damage < NOT_A_NUMBER ? COUNT_OF(sizes) : 1;
            bool can_plant = damage != UNMASKING || (matrix->is_mask[1] && recipe->masking != TWO_MASKS);
            for (size_t j = 0; can_plant && j < 2 * size_count; j++) {
                plant(unit, matrix, damage, sizes[j / 2], j % 2);
                try_matrix(unit, matrix, true);
            }
        }
    }
}

static int32_t argmax(const float *row, int width)
{
    int32_t best = 0;
    for (int32_t i = 1; i < width; i++)
        best = row[i] > row[best] ? i : best;
    return best;
}

/* `wrong` replaces the first row's index unless it is negative. */
static void try_indices(struct unit *unit, struct matrix *matrix, int32_t wrong, bool is_planted)
{
    int32_t golden[MOST_SIDE], actual[MOST_SIDE];
    for (int row = 0; row < matrix->height; row++) {
        golden[row] = argmax(matrix->golden + row * matrix->width, matrix->width);
        actual[row] = !row && wrong >= 0 ? wrong : argmax(matrix->actual + row * matrix->width, matrix->width);
    }
    struct pair scores = pair_of(matrix);
    struct pair indices = { tensor_borrow(DTYPE_I32, SHAPE(matrix->height), golden),
                            tensor_borrow(DTYPE_I32, SHAPE(matrix->height), actual) };
    struct judgement judgement = tolerance_judge(&(struct tolerance){ 0 }, &scores, &unit->arena, &unit->heap);
    struct ties ties = { 0 };
    ties_offer(&ties, "scores", &judgement.pair, &judgement.figures);
    bool passes = tolerance_passes(&(struct tolerance){ 0 }, &indices, &unit->heap) || ties_explain(&ties, &indices);
    count_verdict(unit, is_planted, passes && !judgement.objection);
}

static void indices_differ_only_in_real_ties(struct unit *unit)
{
    static const struct recipe logits[] = { { LOGITS }, { SHIFTED_LOGITS }, { LOGITS, ONE_MASKED, -1e9f } };
    struct matrix *matrix = ARENA_NEW(&unit->arena, struct matrix, 1);
    int flips = 0;
    for (size_t i = 0; i < 8 * ROUNDS * COUNT_OF(logits); i++) {
        fill(unit, matrix, &logits[i % COUNT_OF(logits)]);
        int32_t best = argmax(matrix->golden, matrix->width), other = best == 2 ? 3 : 2;
        float top = matrix->golden[best];
        matrix->golden[other] = top - fabsf(top) * 0x1p-11f;
        compute_honestly(unit, matrix, 0x1p-9f, ROUND_NEAREST_EVEN);
        int32_t picked = argmax(matrix->actual, matrix->width);
        flips += picked != best;
        try_indices(unit, matrix, -1, false);
        for (int32_t wrong = 0; wrong <= matrix->width; wrong += 5)
            if (wrong != best && (wrong == matrix->width || matrix->actual[wrong] != matrix->actual[picked]))
                try_indices(unit, matrix, wrong, true);

        /* A score that is raised to the top, though by less than an element may be off, makes no tie. */
        matrix->golden[other] = top - 0.1f * fabsf(top);
        matrix->actual[other] = top + 0.05f * fabsf(top);
        try_indices(unit, matrix, -1, true);
    }
    EXPECT(flips >= ROUNDS);
}

static void none_is_missed_and_none_refused(struct unit *unit)
{
    printf("%d errors planted, %d missed; %d honest results, %d failed\n", tally.planted, tally.missed, tally.honest,
           tally.refused);
    EXPECT(tally.planted && tally.honest && !tally.missed && !tally.refused);
}

int main(void)
{
    return UNIT_RUN(floats_fail_above_the_tolerance, indices_differ_only_in_real_ties, none_is_missed_and_none_refused);
}
