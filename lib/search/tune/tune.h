/* Finds the fewest bytes of weights with which a lowered program stays within a tolerance of its reference. */
#pragma once

#include "compare/tolerance.h"
#include "lower/lower.h"
#include "run/request.h"

/* From narrow to wide. No override names the last: a weight is left so by having none. */
enum width { WIDTH_BFP4, WIDTH_BFP8, WIDTH_BF16, WIDTH_F32, WIDTH_COUNT };

static inline enum dtype width_dtype(enum width width)
{
    return (enum dtype[]){ DTYPE_BFP_BF4, DTYPE_BFP_BF8, DTYPE_BF16, DTYPE_F32 }[width];
}

/* All that one key of the overrides reaches. */
struct weight {
    const char *name;             /* NULL for those without one, which share "default" */
    enum width original;          /* without overrides or attributes */
    enum width narrowest, widest; /* that the search may choose */
    int64_t bytes[WIDTH_COUNT];   /* on each chip */
    int64_t ns[WIDTH_COUNT];      /* the estimate for its products and what follows each, up to the next */

    enum width probed;  /* the step below the one that the search began at */
    double sensitivity; /* the error that this step alone makes in the worst result; see `goes_by_pcc` */
};

/* A width for each weight, and what came of it in the worst result of the worst sample. */
struct trial {
    const enum width *choice;
    int64_t bytes;
    double pcc, l2;
    bool passes;

    const double *errors; /* for the search: by gauge */
    bool was_base;
};

enum { DEFAULT_ROUNDS = 3 };

struct tuning {
    struct request request; /* the program with the inputs that all samples share, and the simulator's options */
    struct lower_options lower;
    struct tolerance tolerance;
    ARRAY(const char *) samples; /* paths; with none, the shared inputs are the one sample */
    int64_t rounds;
    bool stops_at_fit, wants_curve;

    ARRAY(struct weight) weights;
    bool goes_by_pcc;           /* a sensitivity is a loss of PCC, and not an L2 error */
    ARRAY(struct trial) trials; /* the candidates, in order */
    ARRAY(struct trial) curve;  /* with ever more weights narrowed, the least sensitive first */
    int64_t run_count;
    struct trial answer; /* by a whole run; it fails, or has no choice, if the tuning does */
    double uncancelled;  /* its sensitivities added up, as if no two errors cancelled */
    int64_t answer_ns;   /* the estimate for each run after the first */
};

/* Fills in the second half. An error of status 1 says that no choice holds the tolerance, or fits. */
bool tuning_run(struct tuning *tuning);

static inline int64_t choice_bytes(const struct tuning *tuning, const enum width *choice)
{
    int64_t bytes = 0;
    for (size_t i = 0; i < tuning->weights.count; i++)
        bytes += tuning->weights.items[i].bytes[choice[i]];
    return bytes;
}
