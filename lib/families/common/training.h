/* What the rows of sdpa_fw and sdpa_bw share with their decompositions. */
#pragma once

#include "ir/fields.h"
#include "ops/op.h"

/* As batch x heads x positions x size; at any other rank than 4 the leading dims are all heads. */
static inline struct shape attention_shape(const struct shape *shape)
{
    if (shape->rank == 4)
        return *shape;
    return SHAPE(1, shape_product(shape, 0, shape->rank - 2), shape_dim(shape, -2), shape_dim(shape, -1));
}

static inline bool has_mask_type(const struct op *op, const char *word)
{
    const struct attr *type = op_attr(op, "mask_type");
    return same_text(type ? attr_word(type).text : op_is(op, OP_SDPA_FW) ? "causal" : "arbitrary", word);
}
