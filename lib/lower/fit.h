/* Asks the device's rules what a TTNN op needs: the types nearest to its own under which it keeps them all. */
#pragma once

#include "lower/pass.h"

enum fitness {
    FITS_EXACTLY,
    FITS_ROUNDED, /* only if an operand of arithmetic loses precision */
    FITS_NOT,     /* no conversion helps, or one would change integers or data that is only moved */
};

/* A copy of the op, in no function and among no value's uses, whose tensors all have a placement. */
struct fit {
    enum fitness fitness;
    const struct op *trial;
};

/* Valid until the pass ends. A tensor that has no placement yet is taken to be DRAM tiles. */
struct fit fit_op(struct lowering *lowering, const struct op *op);

/* Reports why an op does not fit, and returns false. */
bool fit_refuse(struct lowering *lowering, const struct op *op, struct fit fit);

/* Whether the op keeps every rule, and its plan neither throws nor gives another type than the declared. If not, and
 * `diag` is not NULL, says why. */
bool check_runs_as_declared(const struct lowering *lowering, const struct op *op, struct diag *diag);

/* The same, in silence. */
bool keeps_rules(const struct lowering *lowering, const struct op *op);

/* The simulator's message for the first rule that the op breaks; empty if it breaks none. */
struct phrase broken_rule_phrase(const struct lowering *lowering, const struct op *op);

/* Whether the op's call is told the result's dtype. If not, that is its first operand's unless a rule says otherwise.
 */
bool row_chooses_dtype(const struct op_def *def);

/* The same for the result's memory config. */
bool row_chooses_memory(const struct op_def *def);
