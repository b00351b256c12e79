/* The ways in which a program can be made smaller. A move lists the things that it could take away, in the program's
 * order, and then takes away a run of them. */
#pragma once

#include "search/reduce/specimen.h"

struct items {
    void **items;
    size_t count, capacity;
};

struct move {
    struct items (*list)(struct candidate *candidate);
    /* Leaves a valid program, or returns false. */
    bool (*apply)(struct candidate *candidate, struct items run, const struct move *move);
    int variant;
    bool may_take_all; /* often enough for that to be tried first */
    bool is_single;    /* takes one thing at a time */
    bool may_grow;     /* brings the search nearer to its end, even where it adds ops */
};

/* Each is ended by { 0 }. */
extern const struct move function_moves[]; /* drop whole functions */
extern const struct move op_moves[];       /* drop the entry's ops, and idle arguments */
extern const struct move detail_moves[];   /* drop results, deallocations and optional operands */
extern const struct move call_moves[];     /* inline calls, or make a callee the entry */
extern const struct move callee_moves[];   /* drop ops within callees */
extern const struct move shape_moves[];    /* shrink dims */
