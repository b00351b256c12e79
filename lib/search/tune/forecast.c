/* The choice is a knapsack problem with quadratic weights. A greedy fill is shaken many times: a few moves are flipped
 * at random, others make room for them, and what room is left is filled again. */
#include "search/tune/forecast.h"

#include <math.h>
#include <stdlib.h>

#include "kernels/product.h"
#include "support/random.h"

enum { MOST_SHAKES = 4000, LEAST_SHAKES = 50, WORK_OF_SHAKES = 2000000, MOST_FLIPS = 3, NO_MOVE = -1 };

static int by_value(const void *first, const void *second)
{
    double a = *(const double *)first, b = *(const double *)second;
    return (a > b) - (a < b);
}

/* Rounded activations put fresh noise into every run, and so the base's own noise, negated, into every effect. Each two
 * effects then seem to have it in common, though no run would have it twice. It is by how much an effect's square
 * exceeds the error that it adds, halved. A low quartile of that keeps chance from passing for noise. */
static double find_noise(const struct outlook *outlook, const float *products, int64_t count, struct arena *arena)
{
    double *excesses = ARENA_NEW(arena, double, count);
    for (int64_t move = 0; move < count; move++)
        excesses[move] = products[move * count + move] - outlook->alone[move];
    qsort(excesses, (size_t)count, sizeof *excesses, by_value);
    return fmax(0, excesses[count / 4] / 2);
}

void forecast_pair_moves(struct outlook *outlook, struct tensor effects, bool finds_noise, struct arena *arena,
                         struct heap *heap)
{
    int64_t count = effects.shape.dims[0];
    struct tensor gram = tensor_create(heap, DTYPE_F32, SHAPE(count, count));
    product_compute(heap, &(struct product){ effects, tensor_transpose(effects, 0, 1), gram });
    const float *products = (const float *)gram.data;
    if (finds_noise)
        outlook->noise = find_noise(outlook, products, count, arena);
    outlook->own = ARENA_NEW(arena, double, count);
    for (int64_t move = 0; move < count; move++)
        outlook->own[move] = products[move * count + move] - 2 * outlook->noise;
    outlook->paired = ARENA_NEW(arena, float, count *count);
    for (int64_t i = 0; i < count * count; i++)
        outlook->paired[i] = i % (count + 1) ? (float)(2 * (products[i] - outlook->noise)) : 0;
}

/* A set of moves. Loads are errors over their limits. */
struct packing {
    bool *taken;
    int64_t saving;
    double size;       /* the sum of those of the moves */
    double *loads;     /* by outlook */
    double *marginals; /* by move and outlook: the load that it adds to the others that are taken */
};

static struct packing empty_packing(const struct forecast *forecast, struct arena *arena)
{
    int outlooks = forecast->outlook_count;
    struct packing packing = { ARENA_NEW(arena, bool, forecast->move_count), 0, 0, ARENA_NEW(arena, double, outlooks),
                               ARENA_NEW(arena, double, (int64_t)forecast->move_count *outlooks) };
    for (int o = 0; o < outlooks; o++) {
        const struct outlook *outlook = &forecast->outlooks[o];
        packing.loads[o] = outlook->base / outlook->limit;
        for (int64_t m = 0; m < forecast->move_count; m++)
            packing.marginals[m * outlooks + o] = outlook->alone[m] / outlook->limit;
    }
    return packing;
}

static void copy_packing(const struct forecast *forecast, struct packing *to, const struct packing *from)
{
    size_t moves = (size_t)forecast->move_count, outlooks = (size_t)forecast->outlook_count;
    to->saving = from->saving;
    to->size = from->size;
    memcpy(to->taken, from->taken, moves * sizeof *to->taken);
    memcpy(to->loads, from->loads, outlooks * sizeof *to->loads);
    memcpy(to->marginals, from->marginals, moves * outlooks * sizeof *to->marginals);
}

static bool can_flip(const struct forecast *forecast, const struct packing *packing, int move)
{
    for (int other = (int)larger(move - 1, 0); other <= move + 1 && other < forecast->move_count; other++)
        if (other != move && packing->taken[other] && forecast->moves[other].weight == forecast->moves[move].weight)
            return false;
    return true;
}

static double load_after(const struct forecast *forecast, const struct packing *packing, int64_t move, int index)
{
    const struct outlook *outlook = &forecast->outlooks[index];
    double size = forecast->moves[move].size, others = packing->size - (packing->taken[move] ? size : 0);
    double marginal = packing->marginals[move * forecast->outlook_count + index] + outlook->caution * size * others;
    return packing->loads[index] + (packing->taken[move] ? -marginal : marginal);
}

static void flip(const struct forecast *forecast, struct packing *packing, int move)
{
    int64_t moves = forecast->move_count, outlooks = forecast->outlook_count;
    int sign = packing->taken[move] ? -1 : 1;
    for (int o = 0; o < outlooks; o++) {
        const struct outlook *outlook = &forecast->outlooks[o];
        double scale = sign / outlook->limit;
        packing->loads[o] = load_after(forecast, packing, move, o);
        for (int64_t other = 0; outlook->paired && other < moves; other++)
            packing->marginals[other * outlooks + o] += scale * outlook->paired[move * moves + other];
    }
    packing->taken[move] = !packing->taken[move];
    packing->saving += sign * forecast->moves[move].saving;
    packing->size += sign * forecast->moves[move].size;
}

/* The pressure is a smooth stand-in for the greatest load, so that a move is also charged for the next greatest. */
struct burden {
    double pressure;
    bool fits;
};

static struct burden burden_after(const struct forecast *forecast, const struct packing *packing, int move)
{
    struct burden burden = { 0, true };
    for (int o = 0; o < forecast->outlook_count; o++) {
        double load = move == NO_MOVE ? packing->loads[o] : load_after(forecast, packing, move, o);
        burden.fits &= load <= 1;
        burden.pressure += load * fabs(load);
    }
    return burden;
}

/* Among the flips that save bytes and fit, the one that adds least pressure for each byte. To make room, among those
 * that cost bytes, the one that takes off most. */
static int best_flip(const struct forecast *forecast, const struct packing *packing, const bool *is_fixed,
                     bool makes_room)
{
    double pressure = burden_after(forecast, packing, NO_MOVE).pressure, least = makes_room ? 0 : INFINITY;
    int best = NO_MOVE;
    for (int move = 0; move < forecast->move_count; move++) {
        int64_t saving = (packing->taken[move] ? -1 : 1) * forecast->moves[move].saving;
        if (is_fixed[move] || !saving || (saving < 0) != makes_room || !can_flip(forecast, packing, move))
            continue;
        struct burden burden = burden_after(forecast, packing, move);
        double rate = (burden.pressure - pressure) / fabs((double)saving);
        if ((makes_room || burden.fits) && rate < least) {
            least = rate;
            best = move;
        }
    }
    return best;
}

/* False if there is no room for the fixed moves. */
static bool settle(const struct forecast *forecast, struct packing *packing, const bool *is_fixed)
{
    while (!burden_after(forecast, packing, NO_MOVE).fits) {
        int move = best_flip(forecast, packing, is_fixed, true);
        if (move == NO_MOVE)
            return false;
        flip(forecast, packing, move);
    }
    for (int move; (move = best_flip(forecast, packing, is_fixed, false)) != NO_MOVE;)
        flip(forecast, packing, move);
    return true;
}

static bool shake(const struct forecast *forecast, struct packing *packing, bool *is_fixed, uint64_t seed)
{
    memset(is_fixed, 0, (size_t)forecast->move_count * sizeof *is_fixed);
    for (uint64_t i = 0; i <= seed % MOST_FLIPS; i++) {
        int move = (int)(random_bits(seed, i) % (uint64_t)forecast->move_count);
        if (!is_fixed[move] && can_flip(forecast, packing, move))
            flip(forecast, packing, move);
        is_fixed[move] = true;
    }
    return settle(forecast, packing, is_fixed);
}

static bool is_better(const struct forecast *forecast, const struct packing *a, const struct packing *b)
{
    if (a->saving != b->saving)
        return a->saving > b->saving;
    return burden_after(forecast, a, NO_MOVE).pressure < burden_after(forecast, b, NO_MOVE).pressure;
}

int64_t forecast_plan(const struct forecast *forecast, bool *taken, struct arena *arena)
{
    struct packing best = empty_packing(forecast, arena), next = empty_packing(forecast, arena);
    bool *is_fixed = ARENA_NEW(arena, bool, forecast->move_count);
    int64_t work = larger((int64_t)forecast->move_count * forecast->outlook_count, 1);
    int64_t shakes = smaller(larger(WORK_OF_SHAKES / work, LEAST_SHAKES), MOST_SHAKES);
    bool has_best = settle(forecast, &best, is_fixed);
    for (int64_t i = 0; i < shakes; i++) {
        copy_packing(forecast, &next, &best);
        if (!shake(forecast, &next, is_fixed, (uint64_t)i) || (has_best && !is_better(forecast, &next, &best)))
            continue;
        copy_packing(forecast, &best, &next);
        has_best = true;
    }
    memcpy(taken, best.taken, (size_t)forecast->move_count * sizeof *taken);
    return has_best ? best.saving : INT64_MIN;
}

/* A miss counts for no more than the limit, so that one wild run does not end all steps. */
void forecast_learn(struct forecast *forecast, const bool *taken, const double *errors, struct arena *arena)
{
    struct packing packing = empty_packing(forecast, arena);
    double pairs = 0;
    for (int move = 0; move < forecast->move_count; move++) {
        pairs += taken[move] ? forecast->moves[move].size * packing.size : 0;
        if (taken[move])
            flip(forecast, &packing, move);
    }
    for (int o = 0; pairs > 0 && o < forecast->outlook_count; o++)
        forecast->outlooks[o].caution += fmin(errors[o] / forecast->outlooks[o].limit - packing.loads[o], 1) / pairs;
}

/* The narrowing with the largest effect is the likeliest cause, so it is made to overload every outlook. */
void forecast_rule_out(struct forecast *forecast, const bool *taken)
{
    const struct move *moves = forecast->moves;
    int suspect = NO_MOVE;
    for (int move = 0; move < forecast->move_count; move++)
        if (taken[move] && moves[move].saving > 0 && (suspect == NO_MOVE || moves[move].size > moves[suspect].size))
            suspect = move;
    for (int o = 0; suspect != NO_MOVE && o < forecast->outlook_count; o++)
        forecast->outlooks[o].alone[suspect] += forecast->outlooks[o].limit;
}
