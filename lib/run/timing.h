/* How long the card would take over the run that a journal records. */
#pragma once

#include "run/journal.h"

/* Kernels and the gaps between them, as in a trace; the host's time is left out. */
struct timing {
    int64_t first_ns, later_ns; /* a later run skips what load_cached keeps, and the capture of a trace */
    bool is_traced;
};

struct timing journal_timing(const struct journal *journal);
