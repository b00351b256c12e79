/* Decides whether two tensors are close enough, and explains why if they are not. */
#pragma once

#include "compare/error_shape.h"

/* What the user asked for. If that is nothing, the defaults of tt-diff(1) apply. */
struct tolerance {
    bool is_exact, has_pcc, has_l2, has_atol, has_rtol;
    double pcc, l2, atol, rtol;
};

struct objection {
    const char *reason; /* every check that failed */
    struct outliers outliers;
    struct error_shape shape;
};

struct judgement {
    struct pair pair;                  /* with its mask, if it has one and passes as a whole */
    struct figures figures;            /* of that pair, but the counts are of the whole */
    int64_t masked;                    /* how many elements the mask has */
    const struct objection *objection; /* NULL if the pair is within the tolerance */
};

/* A pair must pass as a whole, and again without any mask. */
struct judgement tolerance_judge(const struct tolerance *tolerance, const struct pair *pair, struct arena *arena,
                                 struct heap *heap);

/* The same, for when the reason is of no use. */
bool tolerance_passes(const struct tolerance *tolerance, const struct pair *pair, struct heap *heap);

bool tolerance_is_default(const struct tolerance *tolerance);
struct phrase tolerance_phrase(const struct tolerance *tolerance);
