/* Follows each fault from module to module, to tell those that last from those that a later pass repairs. */
#pragma once

#include "search/bisect/trial.h"

struct lasting_fault {
    const struct entry *origin; /* every module from this one on has had it */
    const struct entry *latest;
    struct transcript transcript; /* as the origin tells it */
};

/* Start one as { .known.arena = arena }. */
struct fault_history {
    struct map known;
    const struct entry *latest;
    const struct lasting_fault *oldest; /* among those of the latest module; NULL if it has none */
};

/* After the run of each module, in order. Under --lenient only what stops a run is a fault. */
void fault_history_add(struct fault_history *history, const struct trial *trial);
