/* What a whole function says about each of its values. */
#pragma once

#include "lower/pass.h"

struct fact {
    bool is_changing; /* an op updates it in place, or a tensor whose buffer it may share */
    bool is_constant; /* the same on every call: it comes from parameter and constant arguments alone */
    bool is_returned;
    const struct op *last_user;
};

/* Numbers the function's values, and gives an array by those numbers that lasts as long as the pass. */
struct fact *facts_gather(struct lowering *lowering, struct function *function);

/* Whether the op gives the same results wherever and however often it runs on operands that do not change. */
bool op_is_repeatable(const struct op *op, const struct fact *facts);

/* Whether the op's result is in the buffer of its first operand. */
bool op_shares_buffer(const struct lowering *lowering, const struct op *op);
