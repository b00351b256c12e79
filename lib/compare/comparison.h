/* Compares a file of golden tensors with another, which is streamed, and finds the op to blame if both are traces. */
#pragma once

#include "bundle/bundle.h"
#include "compare/picture.h"
#include "compare/surroundings.h"
#include "compare/tolerance.h"

enum { RANKED_COUNT = 10, PICTURED_COUNT = 6 };

enum outcome { OUTCOME_PASS, OUTCOME_DIFFERENT, OUTCOME_SHAPE, OUTCOME_MISSING, OUTCOME_EXTRA };

/* What is left to say of a tensor once it is gone. */
struct outline {
    enum dtype dtype;
    struct shape shape;
};

/* For a traced value, as the actual side tells it. */
struct blame {
    const char *function, *op; /* op is NULL for an argument */
    struct location location;
    const struct named_tensor *counterpart; /* in golden's trace if that is of another text; else NULL */
    bool is_rearranged;                     /* the counterpart has another shape, or its elements in another order */
    const char *op_result;   /* the value that this op makes, which after a fusion is not the traced one */
    bool has_golden_sources; /* so it inherits nothing */
    double added;            /* its L2 error less the largest of its sources' */
};

struct finding {
    size_t number; /* its index among the findings */
    const char *name, *label;
    enum outcome outcome;
    const char *reason;                /* NULL if it passes */
    struct outline golden, actual;     /* each unless that side has no such tensor */
    struct figures figures;            /* if it passes or is different */
    int64_t masked;                    /* elements that the figures leave out */
    const struct objection *objection; /* if it is different */
    const char *tied_in;               /* for indices that pass though unequal, the scores that excuse them */
    const struct blame *blame;         /* NULL for a result */
    const struct pairing *pairing;     /* NULL for a result */
    struct flow_value *in_flow;        /* for a traced value, if pictures are wanted */
    struct picture *picture;           /* for the worst few, if pictures are wanted */
};

/* The caller sets the first group. */
struct comparison {
    const char *golden_path, *actual_path;
    struct tolerance tolerance;
    bool wants_pictures;

    ARRAY(struct finding *) findings; /* in the actual side's order, then what is missing */
    size_t failure_count, traced_count;
    const struct finding *first_failure;        /* the first traced value that fails, or NULL */
    const struct finding *ranked[RANKED_COUNT]; /* ops that add error, the most first, then NULLs */
    struct finding *pictured[PICTURED_COUNT];   /* the worst first, then NULLs */
    struct surroundings surroundings;           /* of the first failure, if pictures are wanted */
    bool is_in_memory;                          /* so no command could repeat it */
    const char *error;                          /* why there are no findings, or NULL */
};

/* False after an error, which is not the same as a difference. */
bool comparison_run(struct comparison *comparison, struct arena *arena, struct heap *heap);

/* The same for tensors in memory, where the two paths are only names. `produce` shows it the actual ones, and the
 * findings point into golden's. */
typedef bool tensor_producer(void *context, tensor_visitor *visit, void *visitor);
bool comparison_run_on(struct comparison *comparison, const struct tensor_set *golden, tensor_producer *produce,
                       void *context, struct arena *arena, struct heap *heap);

/* Its context is a struct tensor_set. */
tensor_producer produce_set;

/* Under the names that tt-run gives them. They are not retained. */
void add_results(struct tensor_set *set, const struct function *function, const struct tensor *results,
                 struct arena *arena);

/* Compares two runs of a function, and returns whether they match. */
bool comparison_of_results(struct comparison *comparison, const struct function *function, const struct tensor *golden,
                           const struct tensor *actual, struct arena *arena, struct heap *heap);

static inline bool comparison_passes(const struct comparison *comparison)
{
    return comparison->findings.count && !comparison->failure_count;
}

static inline bool finding_has_figures(const struct finding *finding)
{
    return finding->outcome <= OUTCOME_DIFFERENT;
}

/* Two runs that both end in NaN agree, but show nothing by it. */
static inline bool finding_shows_nothing(const struct finding *finding)
{
    const struct figures *figures = &finding->figures;
    return !finding->blame && !finding->reason && figures->count && figures->nonfinite == figures->count;
}

/* "pass", "different", "shape", "missing" or "extra". */
const char *outcome_name(enum outcome outcome);
