/* Runs a choice on every sample, and measures every result. */
#pragma once

#include "run/progress.h"
#include "search/tune/gauge.h"
#include "search/tune/replay.h"

struct rig {
    struct tuning *tuning;
    const struct samples *samples;
    struct replay *replay;
    struct arena *arena;
    struct heap *heap; /* the replay's */
    const struct function *function;

    /* A gauge for each result of each sample. */
    int gauge_count;
    struct gauge *gauges;
    double *errors;   /* of the latest run */
    float **sketches; /* where a run draws each; NULL for nowhere */
    struct tensor *results;
    struct arena *verdicts; /* emptied after each */

    struct progress progress;
    struct phrase task; /* for the progress line */
};

/* The caller has set the fields before the gauges. */
void rig_start(struct rig *rig);

enum rig_run { RIG_PROBE, RIG_BASE, RIG_JUDGE };

/* Only RIG_JUDGE finds whether the trial passes. The trial points to the choice. */
bool rig_run(struct rig *rig, const enum width *choice, enum rig_run kind, struct trial *trial);

/* Judges a choice, unless it is among the tuning's trials already, and adds it to them. NULL after an error. The
 * result lasts until the next is added. */
const struct trial *rig_try(struct rig *rig, const enum width *choice);

/* The tuning's trial of that choice, or NULL. */
struct trial *find_trial(const struct tuning *tuning, const enum width *choice);

/* The one of fewest bytes among those that pass, or NULL. */
struct trial *smallest_trial(const struct tuning *tuning);

enum width *copy_choice(const struct tuning *tuning, const enum width *choice);

/* Each weight as near to that width as it may be. */
enum width *uniform_choice(const struct tuning *tuning, enum width width);
