/* Asks the device's rules and plans what a TTNN op needs: the types nearest to its own under which it keeps them all.
 */
#pragma once

#include "lower/pass.h"

enum fitness {
    FITS_EXACTLY,
    FITS_ROUNDED,      /* only if an operand of arithmetic loses precision */
    FITS_WITHOUT_ROOM, /* its scratch or temporaries are too much even for an empty L1 */
    FITS_NOT,          /* no conversion helps, or one would change integers or data that is only moved */
};

/* A copy of the op, in no function and among no value's uses, whose tensors all have a placement. */
struct fit {
    enum fitness fitness;
    const struct op *trial;
};

/* Valid until the next call. A tensor that has no placement yet is taken to be DRAM tiles. */
struct fit fit_op(struct lowering *lowering, const struct op *op);

/* Reports why an op does not fit, and returns false. */
bool fit_refuse(struct lowering *lowering, const struct op *op, struct fit fit);

/* Whether the op keeps every rule, and its plan neither throws nor gives another type than the declared. If not, and
 * `diag` is not NULL, says why. A lack of memory does not count: that is for a dry run to find. */
bool check_runs_as_declared(const struct lowering *lowering, const struct op *op, struct diag *diag);

/* The same, in silence. */
bool keeps_rules(const struct lowering *lowering, const struct op *op);

/* The simulator's message for the first rule that the op breaks; empty if it breaks none. */
struct phrase broken_rule_phrase(const struct lowering *lowering, const struct op *op);

/* Whether it is the op's job to give another dtype than its operand has. */
bool op_converts(const struct op *op);

#define NO_ROOM (INT64_MAX / 2)

/* The bytes of each core's L1 that the op planned last takes at most, with scratch, temporaries and results, if
 * nothing else is there. NO_ROOM if that is more than there is. */
int64_t planned_l1_need(const struct lowering *lowering);
