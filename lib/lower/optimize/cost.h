/* What ops would take on the card, for the passes that choose by it. Times are in ns, with the gaps between kernels. */
#pragma once

#include "lower/pass.h"

/* Of what cannot run. Thousands of these can be added. */
#define NO_TIME (INT64_C(1) << 50)

/* Of the op planned last. */
int64_t planned_time(const struct lowering *lowering);

/* Of an op whose tensors are placed, in an empty L1. */
int64_t placed_op_time(const struct lowering *lowering, const struct op *op);

/* Of an op whose tensors are not, and of those before it, back to the one that reads `input` first. */
int64_t chain_time(struct lowering *lowering, const struct value *output, const struct value *input);

/* Room for an op that is only asked about, and is in no function. */
struct conversion {
    struct op op;
    struct use operand;
    struct value input, result;
};

const struct op *trial_conversion(struct conversion *room, enum op_code code, const struct type *from,
                                  const struct type *to);

/* Whether the gain is well beyond the estimates' error. */
static inline bool is_clearly_faster(int64_t time, int64_t than)
{
    return time < than - than / 5;
}
