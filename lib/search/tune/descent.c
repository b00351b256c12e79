#include "search/tune/descent.h"

#include <math.h>
#include <stdlib.h>

#include "search/tune/forecast.h"

enum {
    MOST_SKETCHED = 4, /* gauges whose moves are paired; for the others they only add up */
    MOST_TRIES = 10,   /* in a round */
    MOST_BOLDNESS = 5,
    LEAST_MOVES = 12, /* each way in a later round, which has a share of the weights beyond that */
    SHARE_OF_WEIGHTS = 4,
};

/* The squared error of rounding to each width, roughly. A mantissa has 4 more bits, and then an exponent of its own. */
static const double error_of[WIDTH_COUNT] = { 1, 0x1p-8, 0x1p-13, 0 };

/* Also a move that changed nothing by itself is some risk among others. */
static const double least_share = 1e-6;

static double *added_by(const struct descent *descent, int64_t weight)
{
    return descent->added + weight * descent->rig->gauge_count;
}

/* Its size is judged from the weight's sensitivity, against the limit that this comes nearest to. */
static struct move make_move(const struct descent *descent, int index, enum width from, enum width to)
{
    const struct rig *rig = descent->rig;
    const struct weight *weight = &rig->tuning->weights.items[index];
    double share = least_share;
    for (int g = 0; g < rig->gauge_count; g++)
        share = fmax(share, added_by(descent, index)[g] / gauge_limit(&rig->gauges[g], 0));
    return (struct move){ index, to, weight->bytes[from] - weight->bytes[to],
                          sqrt(share * error_of[smaller(from, to)] / error_of[weight->probed]) };
}

static int by_program_order(const void *first, const void *second)
{
    const struct move *a = first, *b = second;
    return a->weight != b->weight ? a->weight - b->weight : (int)b->width - (int)a->width;
}

/* Least error for a byte saved first, and so most relief for a byte spent. */
static int by_promise(const void *first, const void *second)
{
    const struct move *a = first, *b = second;
    double rate_a = a->size * a->size / (double)(a->saving ? a->saving : 1);
    double rate_b = b->size * b->size / (double)(b->saving ? b->saving : 1);
    return rate_a != rate_b ? (rate_a < rate_b ? -1 : 1) : by_program_order(a, b);
}

/* Adds the most promising moves in one direction. */
static void add_moves(const struct descent *descent, const enum width *base, int step, int64_t most,
                      struct forecast *forecast)
{
    const struct tuning *tuning = descent->rig->tuning;
    struct move *moves = forecast->moves + forecast->move_count;
    int count = 0;
    for (int i = 0; i < (int)tuning->weights.count; i++)
        if (is_within((int)base[i] + step, tuning->weights.items[i].narrowest, tuning->weights.items[i].widest))
            moves[count++] = make_move(descent, i, base[i], (enum width)((int)base[i] + step));
    qsort(moves, (size_t)count, sizeof *moves, by_promise);
    forecast->move_count += (int)smaller(count, most);
}

struct round {
    struct descent *descent;
    const enum width *base;
    bool base_passes;
    struct forecast forecast;
    int sketched[MOST_SKETCHED], sketched_count;
    float *sketches; /* by sketched gauge, the base's and then each move's */
};

static double load_of(const struct rig *rig, int gauge)
{
    return rig->errors[gauge] / gauge_limit(&rig->gauges[gauge], 0);
}

/* Goes by the latest run. */
static void pick_tightest(struct round *round, struct arena *scratch)
{
    const struct rig *rig = round->descent->rig;
    bool *is_picked = ARENA_NEW(scratch, bool, rig->gauge_count);
    while (round->sketched_count < smaller(rig->gauge_count, MOST_SKETCHED)) {
        int tightest = -1;
        for (int g = 0; g < rig->gauge_count; g++)
            if (!is_picked[g] && (tightest < 0 || load_of(rig, g) > load_of(rig, tightest)))
                tightest = g;
        is_picked[round->sketched[round->sketched_count++] = tightest] = true;
    }
}

static float *sketch_at(const struct round *round, int sketched, int row)
{
    return round->sketches + ((int64_t)sketched * (round->forecast.move_count + 1) + row) * SKETCH_SIZE;
}

static bool probe(struct round *round, const enum width *choice, int row)
{
    struct rig *rig = round->descent->rig;
    for (int i = 0; i < round->sketched_count; i++)
        rig->sketches[round->sketched[i]] = sketch_at(round, i, row);
    bool succeeded = rig_run(rig, choice, RIG_PROBE, &(struct trial){ 0 });
    for (int i = 0; i < round->sketched_count; i++)
        rig->sketches[round->sketched[i]] = NULL;
    return succeeded;
}

static void pair_moves(struct round *round, struct arena *scratch)
{
    int count = round->forecast.move_count;
    for (int i = 0; i < round->sketched_count; i++) {
        const float *base = sketch_at(round, i, 0);
        float *effects = sketch_at(round, i, 1);
        for (int64_t k = 0; k < (int64_t)count * SKETCH_SIZE; k++)
            effects[k] -= base[k % SKETCH_SIZE];
        forecast_pair_moves(&round->forecast.outlooks[round->sketched[i]],
                            tensor_borrow(DTYPE_F32, SHAPE(count, SKETCH_SIZE), effects), round->descent->round == 1,
                            scratch, round->descent->rig->heap);
        round->descent->noises[round->sketched[i]] = round->forecast.outlooks[round->sketched[i]].noise;
    }
}

static bool probe_moves(struct round *round, struct arena *scratch)
{
    struct rig *rig = round->descent->rig;
    struct forecast *forecast = &round->forecast;
    enum width *choice = copy_choice(rig->tuning, round->base);
    if (!rig_run(rig, choice, RIG_BASE, &(struct trial){ 0 }))
        return false;
    pick_tightest(round, scratch);
    round->sketches =
        ARENA_NEW(scratch, float, (int64_t)round->sketched_count *(forecast->move_count + 1) * SKETCH_SIZE);
    if (!probe(round, choice, 0))
        return false;
    for (int g = 0; g < rig->gauge_count; g++) {
        double *alone = ARENA_NEW(scratch, double, forecast->move_count);
        forecast->outlooks[g] = (struct outlook){ rig->errors[g], 0, alone, alone, .noise = round->descent->noises[g] };
    }
    for (int m = 0; m < forecast->move_count; m++) {
        const struct move *move = &forecast->moves[m];
        rig->task =
            phrase_printf("round %" PRId64 ", weight %d of %d", round->descent->round, m + 1, forecast->move_count);
        choice[move->weight] = move->width;
        if (!probe(round, choice, m + 1))
            return false;
        choice[move->weight] = round->base[move->weight];
        for (int g = 0; g < rig->gauge_count; g++)
            forecast->outlooks[g].alone[m] = rig->errors[g] - forecast->outlooks[g].base;
    }
    pair_moves(round, scratch);
    return true;
}

/* The worst of an error for each gauge, in the tuning's terms. */
static double as_sensitivity(const struct rig *rig, const double *errors)
{
    double most = 0;
    for (int g = 0; g < rig->gauge_count; g++)
        most = rig->gauges[g].goes_by_pcc == rig->tuning->goes_by_pcc ? fmax(most, errors[g]) : most;
    return rig->tuning->goes_by_pcc ? most : sqrt(most);
}

static void note_sensitivities(struct round *round)
{
    struct descent *descent = round->descent;
    const struct rig *rig = descent->rig;
    for (int m = 0; m < round->forecast.move_count; m++) {
        struct move *move = &round->forecast.moves[m];
        double *added = added_by(descent, move->weight);
        for (int g = 0; g < rig->gauge_count; g++)
            added[g] = round->forecast.outlooks[g].own[m];
        rig->tuning->weights.items[move->weight].sensitivity = as_sensitivity(rig, added);
        *move = make_move(descent, move->weight, round->base[move->weight], move->width);
    }
}

/* Looks for a plan that saves more than so much, with ever bolder guesses at the limits that are not stated. */
static bool find_plan(struct round *round, int64_t saving, bool *taken, struct arena *scratch)
{
    const struct rig *rig = round->descent->rig;
    for (int boldness = 0; boldness <= MOST_BOLDNESS; boldness++) {
        bool is_new = !boldness;
        for (int g = 0; g < rig->gauge_count; g++) {
            struct outlook *outlook = &round->forecast.outlooks[g];
            double limit = fmax(gauge_limit(&rig->gauges[g], boldness), round->base_passes ? outlook->base : 0);
            is_new |= limit > outlook->limit;
            outlook->limit = limit;
        }
        if (is_new && forecast_plan(&round->forecast, taken, scratch) > saving)
            return true;
    }
    return false;
}

static bool try_plans(struct round *round, struct arena *scratch)
{
    struct rig *rig = round->descent->rig;
    struct forecast *forecast = &round->forecast;
    bool *taken = ARENA_NEW(scratch, bool, forecast->move_count);
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        int64_t least = smallest_trial(rig->tuning)->bytes;
        rig->task = phrase_printf("round %" PRId64 ", below %s", round->descent->round, bytes_phrase(least).text);
        if (!find_plan(round, choice_bytes(rig->tuning, round->base) - least, taken, scratch))
            break;
        enum width *choice = copy_choice(rig->tuning, round->base);
        for (int m = 0; m < forecast->move_count; m++)
            if (taken[m])
                choice[forecast->moves[m].weight] = forecast->moves[m].width;
        if (find_trial(rig->tuning, choice)) {
            forecast_rule_out(forecast, taken);
            continue;
        }
        if (!rig_try(rig, choice))
            return false;
        forecast_learn(forecast, taken, rig->errors, scratch);
    }
    return true;
}

/* Every weight is tried a step down in as many rounds as there are steps below the start. */
static bool run_round(struct arena *scratch, void *context)
{
    struct round *round = context;
    struct descent *descent = round->descent;
    struct forecast *forecast = &round->forecast;
    int64_t weights = (int64_t)descent->rig->tuning->weights.count;
    bool is_first = ++descent->round == 1;
    int64_t most = larger(LEAST_MOVES, weights / SHARE_OF_WEIGHTS);
    *forecast = (struct forecast){ 0, descent->rig->gauge_count, ARENA_NEW(scratch, struct move, 2 * weights),
                                   ARENA_NEW(scratch, struct outlook, descent->rig->gauge_count) };
    add_moves(descent, round->base, -1, descent->round <= descent->start_width ? weights : most, forecast);
    if (!is_first)
        add_moves(descent, round->base, 1, most, forecast);
    if (!forecast->move_count)
        return true;
    qsort(forecast->moves, (size_t)forecast->move_count, sizeof *forecast->moves, by_program_order);
    if (!probe_moves(round, scratch))
        return false;
    if (is_first)
        note_sensitivities(round);
    return try_plans(round, scratch);
}

static bool round_from(struct descent *descent, struct trial *base)
{
    base->was_base = true;
    return arena_scope(descent->rig->arena->diag, run_round, &(struct round){ descent, base->choice, base->passes });
}

/* A weight is left in f32 by having no key, and "default" would then reach it. So that one stays as it is. */
static void allow_f32(struct tuning *tuning, bool is_allowed)
{
    for (size_t i = 0; i < tuning->weights.count; i++) {
        struct weight *weight = &tuning->weights.items[i];
        if (!is_allowed)
            weight->widest = WIDTH_BF16;
        else if (!weight->name && tuning->weights.count > 1)
            weight->narrowest = weight->widest;
    }
}

bool descent_start(struct descent *descent, struct rig *rig)
{
    struct tuning *tuning = rig->tuning;
    *descent =
        (struct descent){ rig,
                          .added = ARENA_NEW(rig->arena, double, (int64_t)tuning->weights.count * rig->gauge_count),
                          .noises = ARENA_NEW(rig->arena, double, rig->gauge_count) };
    for (enum width width = WIDTH_BFP4; !descent->start && width < WIDTH_COUNT; width++) {
        rig->task = phrase_printf("all weights as %s", dtype_name(width_dtype(width)));
        if (width == WIDTH_F32)
            allow_f32(tuning, true);
        const struct trial *trial = rig_try(rig, uniform_choice(tuning, width));
        if (!trial)
            return false;
        descent->start_width = width;
        descent->start = width > WIDTH_BFP4 && smallest_trial(tuning) ? trial->choice : NULL;
        if (descent->start && width < WIDTH_F32)
            allow_f32(tuning, false);
    }
    if (!descent->start)
        return true;
    for (size_t i = 0; i < tuning->weights.count; i++) {
        tuning->weights.items[i].probed = (enum width)(descent->start[i] - 1);
        tuning->weights.items[i].sensitivity = NAN;
    }
    return round_from(descent, find_trial(tuning, descent->start));
}

/* The bytes that a trial might come to if its slack were spent, or its excess bought back. Over the step that was
 * probed the logarithm of the error is taken to fall evenly with size, by about so much. */
static double promise_of(const struct descent *descent, const struct trial *trial, bool is_smallest)
{
    static const double log_fall[WIDTH_COUNT] = { 5.5, 3, 3 }, farthest = 1.5;
    const struct rig *rig = descent->rig;
    double load = 0, price = 0;
    for (int g = 0; g < rig->gauge_count; g++)
        load = fmax(load, trial->errors[g] / gauge_limit(&rig->gauges[g], 0));
    for (size_t i = 0; i < rig->tuning->weights.count; i++) {
        const struct weight *weight = &rig->tuning->weights.items[i];
        price += (double)(weight->bytes[weight->probed + 1] - weight->bytes[weight->probed]) / log_fall[weight->probed];
    }
    load = trial->passes ? fmin(load, 1) : fmax(load, 1);
    if (trial->was_base || (!is_smallest && (descent->has_stalled || load > farthest || load < 1 / farthest)))
        return INFINITY;
    return (double)trial->bytes + price * 2 * (load - 1) / (load + 1); /* near the logarithm, and the same everywhere */
}

bool descent_improve(struct descent *descent, bool *has_run)
{
    const struct tuning *tuning = descent->rig->tuning;
    const struct trial *smallest = smallest_trial(tuning);
    struct trial *base = NULL;
    double least = (double)smallest->bytes + 1;
    for (size_t i = 0; i < tuning->trials.count; i++) {
        double promise = promise_of(descent, &tuning->trials.items[i], &tuning->trials.items[i] == smallest);
        base = promise < least ? &tuning->trials.items[i] : base;
        least = fmin(least, promise);
    }
    *has_run = base && smallest->bytes > choice_bytes(tuning, uniform_choice(tuning, WIDTH_BFP4));
    int64_t bytes = smallest->bytes;
    bool succeeded = !*has_run || round_from(descent, base);
    descent->has_stalled = smallest_trial(tuning)->bytes == bytes;
    return succeeded;
}

double descent_uncancelled(const struct descent *descent, const enum width *choice)
{
    const struct rig *rig = descent->rig;
    double *sums = ARENA_NEW(rig->arena, double, rig->gauge_count);
    for (int i = 0; i < (int)rig->tuning->weights.count; i++) {
        enum width probed = rig->tuning->weights.items[i].probed;
        for (int g = 0; choice[i] <= probed && g < rig->gauge_count; g++)
            sums[g] += added_by(descent, i)[g] * error_of[choice[i]] / error_of[probed];
    }
    return as_sensitivity(rig, sums);
}

struct path descent_path(const struct descent *descent, const enum width *from, const enum width *to)
{
    int weights = (int)descent->rig->tuning->weights.count;
    struct path path = { from, 0, ARENA_NEW(descent->rig->arena, struct move, (int64_t)weights * WIDTH_COUNT) };
    for (int i = 0; i < weights; i++)
        for (enum width width = from[i]; width > to[i]; width--)
            path.steps[path.length++] = make_move(descent, i, width, width - 1);
    qsort(path.steps, (size_t)path.length, sizeof *path.steps, by_promise);
    return path;
}

enum width *path_choice(const struct tuning *tuning, const struct path *path, int steps)
{
    enum width *choice = copy_choice(tuning, path->from);
    for (int i = 0; i < steps; i++)
        choice[path->steps[i].weight] = path->steps[i].width;
    return choice;
}
