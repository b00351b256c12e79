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

/* NULL if the pair is within the tolerance. */
struct objection *tolerance_judge(const struct tolerance *tolerance, const struct pair *pair,
                                  const struct figures *figures, struct arena *arena, struct heap *heap);

bool tolerance_is_default(const struct tolerance *tolerance);
struct phrase tolerance_phrase(const struct tolerance *tolerance);
