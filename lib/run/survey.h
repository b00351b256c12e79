/* Looks over all that a function would execute before any of it is, so that a run that cannot finish fails at once. */
#pragma once

#include "ir/ir.h"

struct survey {
    int64_t op_count; /* with each call counted in full */
    int depth;        /* of the deepest call */
    bool has_ttnn, has_loops;
    const struct op *bodiless_call; /* the first to a function that is only declared, or NULL */
};

bool survey_function(struct function *function, struct arena *scratch, struct survey *survey);
