#include "search/tune/tune.h"

#include "analysis/target.h"
#include "ir/clone.h"
#include "lower/inline.h"
#include "run/bind.h"
#include "search/tune/descent.h"
#include "search/tune/whole.h"

enum { CURVE_POINTS = 12 };

struct tuner {
    struct tuning *tuning;
    struct diag *diag;
    struct whole whole;
    struct samples samples;
    struct hush hush; /* for the replay */
    struct rig rig;
    struct descent descent;
    const enum width *fitting; /* the choice at which the program began to fit, if the search stops there */
};

/* Where activations lie changes no number, so the search leaves them out of L1. */
static struct function *lower_with_labels(struct tuner *tuner)
{
    const struct request *request = &tuner->tuning->request;
    struct function *function = tuner->whole.function;
    struct module *module = module_clone(function->module, request->bundle->arena);
    struct lower_options lower = tuner->tuning->lower;
    struct target *target = &tuner->whole.options.target;
    lower.labels_weights = true;
    lower.level = (int)smaller(lower.level, 1);
    if (!lower_module(module, &lower, tuner->diag) || !module_target(module, lower.system, target, tuner->diag))
        return NULL;
    target->date = request->date ? request->date : target->date;
    return module_find_function(module, function->name);
}

/* Whatever can be refused without data is, before the reference runs. */
static bool prepare(struct tuner *tuner)
{
    struct tuning *tuning = tuner->tuning;
    struct bundle *bundle = tuning->request.bundle;
    struct function *function = choose_function(bundle, tuning->request.function);
    if (!function)
        return false;
    if (function_dialect(function) == TTNN)
        return diag_error(tuner->diag, function->location, FAULT_TROUBLE,
                          "@%s is TTNN, whose weights have their dtypes already; give the TTIR that it was made from",
                          function->name);
    tuner->whole = (struct whole){ tuning, function, tuning->request.options, &tuner->samples };
    struct function *lowered = lower_with_labels(tuner);
    if (!lowered)
        return false;
    tuner->rig = (struct rig){ tuning,        &tuner->samples,   replay_open(tuning, lowered, &tuner->hush.heap),
                               bundle->arena, &tuner->hush.heap, function };
    if (!tuning->weights.count)
        return diag_error(tuner->diag, function->location, FAULT_TROUBLE,
                          "no matmul of @%s has a weight in bf16 or f32, so there is nothing to tune", function->name);
    if (!whole_check(&tuner->whole, uniform_choice(tuning, WIDTH_BFP4))) {
        diag_note(tuner->diag, NOWHERE, "that was with every weight as bfp_bf4");
        return false;
    }
    return samples_prepare(&tuner->samples, tuning, function, lowered, &tuner->whole.options.target) &&
           replay_start(tuner->rig.replay, &tuner->samples, &tuner->whole.options);
}

/* Bisects the path from the widest choice to one that fits and passes, for the first that does both. */
static bool widen_while_it_fits(struct tuner *tuner, const enum width *narrow)
{
    struct tuning *tuning = tuner->tuning;
    struct path path = descent_path(&tuner->descent, uniform_choice(tuning, WIDTH_F32), narrow);
    int first = 0, last = path.length;
    tuner->rig.task = phrase_printf("widening what fits");
    while (first < last) {
        int middle = first ? (first + last) / 2 : 0;
        const enum width *choice = path_choice(tuning, &path, middle);
        bool fits;
        if (!whole_fits(&tuner->whole, choice, &fits))
            return false;
        const struct trial *trial = fits ? rig_try(&tuner->rig, choice) : NULL;
        if (fits && !trial)
            return false;
        if (fits && trial->passes)
            last = middle;
        else
            first = middle + 1;
    }
    tuner->fitting = path_choice(tuning, &path, last);
    return true;
}

static bool search(struct tuner *tuner)
{
    struct tuning *tuning = tuner->tuning;
    rig_start(&tuner->rig);
    if (!descent_start(&tuner->descent, &tuner->rig))
        return false;
    for (bool goes_on = tuner->descent.start; goes_on;) {
        const enum width *smallest = smallest_trial(tuning)->choice;
        bool fits = false;
        if (tuning->stops_at_fit && !whole_fits(&tuner->whole, smallest, &fits))
            return false;
        if (fits)
            return widen_while_it_fits(tuner, smallest);
        goes_on = tuner->descent.round < tuning->rounds;
        if (goes_on && !descent_improve(&tuner->descent, &goes_on))
            return false;
    }
    return true;
}

static bool draw_curve(struct tuner *tuner)
{
    struct tuning *tuning = tuner->tuning;
    struct path path =
        descent_path(&tuner->descent, uniform_choice(tuning, WIDTH_F32), uniform_choice(tuning, WIDTH_BFP4));
    int points = (int)smaller(path.length, CURVE_POINTS);
    tuner->rig.task = phrase_printf("for the report");
    for (int i = 0; i <= points; i++) {
        struct trial trial;
        const enum width *choice = path_choice(tuning, &path, (int)((int64_t)path.length * i / larger(points, 1)));
        if (!rig_run(&tuner->rig, choice, RIG_JUDGE, &trial))
            return false;
        ARRAY_PUSH(tuner->rig.arena, &tuning->curve, trial);
    }
    return true;
}

static bool explore(void *context)
{
    struct tuner *tuner = context;
    struct tuning *tuning = tuner->tuning;
    hush_start(&tuner->hush, tuner->diag);
    if (!prepare(tuner) || !search(tuner) || (tuning->wants_curve && tuner->descent.start && !draw_curve(tuner)))
        return false;
    for (size_t i = 0; i < tuning->weights.count; i++)
        for (enum width width = 0; width <= tuning->weights.items[i].original; width++)
            tuning->weights.items[i].ns[width] = replay_estimate(tuner->rig.replay, (int)i, width);
    return true;
}

/* Should a whole run disagree with the search, the next smallest trial gets one. The last hope is the widest. */
static bool confirm(struct tuner *tuner)
{
    struct tuning *tuning = tuner->tuning;
    struct trial *widest = find_trial(tuning, uniform_choice(tuning, WIDTH_F32));
    struct trial *trial = tuner->fitting ? find_trial(tuning, tuner->fitting) : smallest_trial(tuning);
    struct confirmation confirmation = { 0 };
    for (trial = trial ? trial : widest; trial; trial = smallest_trial(tuning)) {
        if (!whole_run(&tuner->whole, trial, &confirmation)) {
            diag_note(tuner->diag, NOWHERE, "that was with %s of weights, %s", bytes_phrase(trial->bytes).text,
                      tuner->descent.start ? "the fewest that were found to hold the tolerance" : "none narrowed");
            return false;
        }
        tuning->answer = *trial;
        tuning->answer_ns = confirmation.ns;
        tuning->uncancelled = tuner->descent.start ? descent_uncancelled(&tuner->descent, trial->choice) : 0;
        if (trial->passes)
            return true;
    }
    diag_error(tuner->diag, NOWHERE, FAULT_INVALID, "no choice of dtypes holds the tolerance (%s)",
               tolerance_phrase(&tuning->tolerance).text);
    diag_note(tuner->diag, NOWHERE, "with %s of weights, %s", bytes_phrase(tuning->answer.bytes).text,
              confirmation.objection.text);
    return false;
}

bool tuning_run(struct tuning *tuning)
{
    struct tuner tuner = { tuning, tuning->request.bundle->arena->diag };
    bool has_explored = diag_guard(tuner.diag, explore, &tuner);
    progress_clear(&tuner.rig.progress);
    heap_free(&tuner.hush.heap);
    return has_explored && confirm(&tuner);
}
