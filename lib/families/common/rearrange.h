/* The einops patterns of ttir.rearrange, such as "b (h d) -> h b d". */
#pragma once

#include "ops/op.h"

/* The op is a reshape to `split`, a permutation by `order`, and a reshape to `result`. */
struct rearrangement {
    struct shape split, result;
    int64_t order[MAX_RANK];
};

/* Cannot fail for a verified op. */
bool rearrangement_of(const struct op *op, struct rearrangement *plan, struct diag *diag);
