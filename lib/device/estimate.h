/* How long the card takes over a plan. */
#pragma once

#include "device/plan.h"

/* What most of the time goes to. */
enum bound { BOUND_NONE, BOUND_LAUNCH, BOUND_DRAM, BOUND_NOC, BOUND_COMPUTE, BOUND_FABRIC, BOUND_COUNT };

struct estimate {
    int64_t ns; /* in kernels, without the gaps between them */
    enum bound bound;
    bool is_guess; /* no kernel like one of its own has been measured */
    int64_t launches;
};

struct estimate plan_estimate(const struct plan *plan);

/* With the gap that comes before each kernel of a trace. */
int64_t estimate_with_gaps(struct estimate estimate, const struct chip *chip);
