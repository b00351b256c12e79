/* How long the card takes over a plan, and how much of that could be saved. */
#pragma once

#include "device/plan.h"

/* What most of the time goes to. */
enum bound { BOUND_NONE, BOUND_LAUNCH, BOUND_DRAM, BOUND_NOC, BOUND_COMPUTE, BOUND_FABRIC, BOUND_COUNT };

/* "launch", "dram", ...; NULL for none. */
const char *bound_name(enum bound bound);

struct estimate {
    int64_t ns; /* in kernels, without the gaps between them */
    enum bound bound;
    bool is_guess; /* no kernel like one of its own has been measured */
    int64_t launches;
    int64_t cores;       /* of the longest kernel */
    int64_t roofline_ns; /* for the same bytes and products, at the peak rates of the whole chip */
};

struct estimate plan_estimate(const struct plan *plan);
struct estimate work_estimate(const struct work *work, const struct chip *chip);

/* With the gap that comes before each kernel of a trace. */
int64_t estimate_with_gaps(struct estimate estimate, const struct chip *chip);

enum waste {
    WASTE_NONE,
    WASTE_BATCH,     /* a matmul goes through b for each matrix of a */
    WASTE_RESHAPE,   /* it is no view */
    WASTE_PADDING,   /* most of what is moved only fills tiles */
    WASTE_FEW_CORES, /* a quarter of the chip or less takes part */
    WASTE_FIDELITY,  /* phases multiply bits that the operands do not have */
    WASTE_COUNT
};

/* "batch", "reshape", ...; NULL for none. */
const char *waste_name(enum waste waste);

/* What is wrong and what to do about it, in a sentence. */
const char *waste_advice(enum waste waste);

struct saving {
    enum waste waste;
    int64_t ns;
};

/* The waste without which the plan would gain most. */
struct saving plan_saving(const struct plan *plan);
