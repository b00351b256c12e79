/* The ops of a function that lie between some values and a later one. */
#pragma once

#include "ir/ir.h"

enum span_role {
    SPAN_OUTSIDE,
    SPAN_CONSTANT, /* computed from no argument but weights */
    SPAN_START,
    SPAN_INSIDE, /* computed from a start */
};

struct span_mark {
    struct value *value;
    enum span_role role;
    int start;       /* for the caller to note which of its starts this is; -1 at first */
    bool is_updated; /* in place, by an op inside */
    bool is_needed;  /* for the end */
};

struct span_marks {
    struct function *function;
    int count;
    struct span_mark *items; /* by value number */
    ARRAY(struct op *) ops;  /* inside or constant, and needed; the last comes first */
};

/* All are outside, until the caller marks the starts and the weights. */
struct span_marks span_marks_of(struct function *function, struct arena *arena);
void span_find(struct span_marks *marks, const struct value *end, struct arena *arena);
