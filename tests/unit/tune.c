/* The two shortcuts of tt-tune, each against the long way: the replay against lowering anew, and the forecast's plan
 * against trying every set of moves. */
#include "analysis/target.h"
#include "ir/clone.h"
#include "kernels/copy.h"
#include "run/bind.h"
#include "search/tune/forecast.h"
#include "search/tune/rig.h"
#include "search/tune/whole.h"
#include "unit.h"

enum { CHOICES = 6, MOST_RESULTS = 4, MOVES = 12, DIMS = 8, PROBLEMS = 20 };

static struct function *lowered(struct unit *unit, struct function *function, struct lower_options options)
{
    struct module *module = module_clone(function->module, &unit->arena);
    EXPECT(lower_module(module, &options, &unit->diag));
    return module_find_function(module, function->name);
}

static bool same_bits(struct heap *heap, struct tensor a, struct tensor b)
{
    return a.dtype == b.dtype && shape_equal(&a.shape, &b.shape) &&
           memcmp(tensor_contiguous(heap, a).data, tensor_contiguous(heap, b).data, tensor_bytes(&a)) == 0;
}

static void replay_example(struct unit *unit, const char *path, int level)
{
    struct bundle bundle = { &unit->arena, &unit->heap };
    struct tuning tuning = { { &bundle, .fills_at_random = true }, LOWER_DEFAULTS };
    struct function *function = bundle_read(&bundle, path) ? choose_function(&bundle, NULL) : NULL;
    assert(function && function->result_count <= MOST_RESULTS);
    struct lower_options lower = tuning.lower;
    lower.labels_weights = true;
    struct function *labelled = lowered(unit, function, lower);
    struct run_options options = { 0 };
    struct samples samples;
    struct heap heap = { &unit->diag };
    struct replay *replay = replay_open(&tuning, labelled, &heap);
    bool goes_on = tuning.weights.count && module_target(labelled->module, NULL, &options.target, &unit->diag) &&
                   samples_prepare(&samples, &tuning, function, labelled, &options.target) &&
                   replay_start(replay, &samples, &options);
    EXPECT(goes_on);
    enum width *choice = uniform_choice(&tuning, WIDTH_BFP8);
    for (int i = 0; goes_on && i < CHOICES; i++) {
        int64_t changed = unit_random(unit, 0, larger((int64_t)tuning.weights.count - 1, 0));
        choice[changed] = (enum width)((choice[changed] + 1) % (tuning.weights.items[changed].widest + 1));
        lower = tuning.lower;
        lower.level = level;
        lower.overrides = choice_overrides(&tuning, choice, &unit->arena);
        struct tensor wanted[MOST_RESULTS], results[MOST_RESULTS];
        goes_on = EXPECT(
            run_function(lowered(unit, function, lower), &options, samples.items->arguments, wanted, &unit->heap) &&
            replay_run(replay, 0, choice, i % 2 == 0, results));
        for (int r = 0; goes_on && r < function->result_count; r++)
            EXPECT(same_bits(&heap, wanted[r], results[r]));
    }
    heap_free(&heap);
}

static void test_replay_has_the_bits_of_a_whole_run(struct unit *unit)
{
    for (int level = 1; level <= 2; level++) {
        replay_example(unit, "share/examples/mlp.mlir", level);
        replay_example(unit, "share/examples/attention.mlir", level);
        replay_example(unit, "share/examples/recurrent.mlir", level);
    }
}

/* The squared norm of the sum of the effects in the set. */
static double error_of(float effects[MOVES][DIMS], unsigned set)
{
    double error = 0;
    for (int d = 0; d < DIMS; d++) {
        double sum = 0;
        for (int m = 0; m < MOVES; m++)
            sum += set >> m & 1 ? effects[m][d] : 0;
        error += sum * sum;
    }
    return error;
}

static int64_t saving_of(const struct move *moves, unsigned set)
{
    int64_t saving = 0;
    for (int m = 0; m < MOVES; m++)
        saving += set >> m & 1 ? moves[m].saving : 0;
    return saving;
}

static void test_plan_is_the_best_set(struct unit *unit)
{
    for (int problem = 0; problem < PROBLEMS; problem++) {
        float effects[MOVES][DIMS];
        struct move moves[MOVES];
        double alone[MOVES];
        for (int m = 0; m < MOVES; m++)
            for (int d = 0; d < DIMS; d++)
                effects[m][d] = (float)unit_random(unit, -5, 5);
        for (int m = 0; m < MOVES; m++) {
            moves[m] = (struct move){ m, WIDTH_BFP4, unit_random(unit, 1, 100), 1 };
            alone[m] = error_of(effects, 1u << m);
        }
        struct outlook outlook = { 0, 200.5, alone };
        forecast_pair_moves(&outlook, tensor_borrow(DTYPE_F32, SHAPE(MOVES, DIMS), effects), true, &unit->arena,
                            &unit->heap);
        bool taken[MOVES];
        int64_t saving = forecast_plan(&(struct forecast){ MOVES, 1, moves, &outlook }, taken, &unit->arena), best = 0;
        unsigned plan = 0;
        for (int m = 0; m < MOVES; m++)
            plan |= (unsigned)taken[m] << m;
        for (unsigned set = 0; set < 1u << MOVES; set++)
            best = error_of(effects, set) <= outlook.limit ? larger(best, saving_of(moves, set)) : best;
        EXPECT(error_of(effects, plan) <= outlook.limit && saving == saving_of(moves, plan));
        EXPECT(saving == best);
    }
}

int main(void)
{
    return UNIT_RUN(test_replay_has_the_bits_of_a_whole_run, test_plan_is_the_best_set);
}
