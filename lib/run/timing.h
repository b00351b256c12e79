/* How long the card would take over the run that a journal records. */
#pragma once

#include "run/journal.h"

/* What a later run would gain without one kind of waste. */
struct remedy {
    enum waste waste;
    int64_t ns;
    size_t step_count, worst_step;
};

/* Kernels and the gaps between them, as in a trace; the host's time is left out. */
struct timing {
    int64_t first_ns, later_ns; /* a later run skips what load_cached keeps, and the capture of a trace */
    bool is_traced;

    /* Of a later run. */
    int64_t low_ns, high_ns; /* by the errors that were measured */
    int64_t guessed_ns, launches;
    int remedy_count;
    struct remedy remedies[WASTE_COUNT]; /* those that are worth a mention, the best first */
};

struct timing journal_timing(const struct journal *journal);

/* The lines of a verdict; none if no kernel runs. */
void text_timing(struct text *text, const struct journal *journal);

/* "870 ns", "1.20 ms". */
struct phrase time_phrase(int64_t ns);
