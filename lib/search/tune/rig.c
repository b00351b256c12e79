#include "search/tune/rig.h"

#include <math.h>

#include "compare/comparison.h"

void rig_start(struct rig *rig)
{
    int results = rig->function->result_count;
    rig->gauge_count = rig->samples->count * results;
    rig->gauges = ARENA_NEW(rig->arena, struct gauge, rig->gauge_count);
    rig->errors = ARENA_NEW(rig->arena, double, rig->gauge_count);
    rig->sketches = ARENA_NEW(rig->arena, float *, rig->gauge_count);
    rig->results = ARENA_NEW(rig->arena, struct tensor, results);
    rig->verdicts = arena_nest(rig->arena);
    rig->progress.stream = rig->tuning->request.options.shows_progress ? rig->arena->diag->stream : NULL;
    for (int g = 0; g < rig->gauge_count; g++) {
        struct tensor golden = rig->samples->items[g / results].golden[g % results];
        struct pair pair = pair_create(rig->heap, golden, golden);
        rig->gauges[g] = gauge_start(&rig->tuning->tolerance, &pair, rig->heap);
        rig->tuning->goes_by_pcc |= rig->gauges[g].goes_by_pcc;
        heap_sweep(rig->heap);
    }
}

static void measure(struct rig *rig, int sample, struct trial *trial)
{
    for (int i = 0, g = sample * rig->function->result_count; i < rig->function->result_count; i++, g++) {
        struct pair pair = pair_create(rig->heap, rig->samples->items[sample].golden[i], rig->results[i]);
        struct reading reading = gauge_read(&rig->gauges[g], pair, rig->sketches[g], rig->heap);
        rig->errors[g] = reading.error;
        trial->pcc = fmin(trial->pcc, reading.pcc);
        trial->l2 = fmax(trial->l2, reading.l2);
    }
}

static bool judge(struct rig *rig, int sample)
{
    struct comparison comparison = { .tolerance = rig->tuning->tolerance };
    bool passes = comparison_of_results(&comparison, rig->function, rig->samples->items[sample].golden, rig->results,
                                        rig->verdicts, rig->heap);
    for (int i = 0, g = sample * rig->function->result_count; i < (int)comparison.findings.count; i++, g++)
        gauge_learn(&rig->gauges[g], rig->errors[g], !comparison.findings.items[i]->reason);
    arena_reset(rig->verdicts);
    return passes;
}

bool rig_run(struct rig *rig, const enum width *choice, enum rig_run kind, struct trial *trial)
{
    *trial = (struct trial){ choice, choice_bytes(rig->tuning, choice), .pcc = NAN, .passes = kind == RIG_JUDGE };
    rig->tuning->run_count++;
    for (int s = 0; s < rig->samples->count; s++) {
        progress_say(&rig->progress, "run %" PRId64 ": %s", rig->tuning->run_count, rig->task.text);
        if (!replay_run(rig->replay, s, choice, kind == RIG_BASE, rig->results))
            return false;
        sample_conform(&rig->samples->items[s], rig->function->result_count, rig->results, rig->heap);
        measure(rig, s, trial);
        if (kind == RIG_JUDGE)
            trial->passes &= judge(rig, s);
        heap_sweep(rig->heap);
    }
    return true;
}

struct trial *find_trial(const struct tuning *tuning, const enum width *choice)
{
    for (size_t i = 0; i < tuning->trials.count; i++)
        if (memcmp(tuning->trials.items[i].choice, choice, tuning->weights.count * sizeof *choice) == 0)
            return &tuning->trials.items[i];
    return NULL;
}

const struct trial *rig_try(struct rig *rig, const enum width *choice)
{
    struct tuning *tuning = rig->tuning;
    const struct trial *known = find_trial(tuning, choice);
    struct trial trial;
    if (known || !rig_run(rig, copy_choice(tuning, choice), RIG_JUDGE, &trial))
        return known;
    trial.errors = arena_copy(rig->arena, rig->errors, (size_t)rig->gauge_count * sizeof *rig->errors);
    ARRAY_PUSH(rig->arena, &tuning->trials, trial);
    return &tuning->trials.items[tuning->trials.count - 1];
}

struct trial *smallest_trial(const struct tuning *tuning)
{
    struct trial *smallest = NULL;
    for (size_t i = 0; i < tuning->trials.count; i++) {
        struct trial *trial = &tuning->trials.items[i];
        smallest = trial->passes && (!smallest || trial->bytes < smallest->bytes) ? trial : smallest;
    }
    return smallest;
}

enum width *copy_choice(const struct tuning *tuning, const enum width *choice)
{
    return arena_copy(tuning->request.bundle->arena, choice, tuning->weights.count * sizeof *choice);
}

enum width *uniform_choice(const struct tuning *tuning, enum width width)
{
    enum width *choice = ARENA_NEW(tuning->request.bundle->arena, enum width, tuning->weights.count);
    for (size_t i = 0; i < tuning->weights.count; i++)
        choice[i] =
            (enum width)smaller(larger(width, tuning->weights.items[i].narrowest), tuning->weights.items[i].widest);
    return choice;
}
