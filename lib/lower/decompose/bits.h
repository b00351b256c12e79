/* For decompositions that work on the bits of their values. */
#pragma once

#include "lower/decompose/decompose.h"

/* The dtypes have one width. */
static inline struct value *build_bitcast(const struct builder *builder, struct value *input, enum dtype dtype)
{
    return dtype_of(input) == dtype ? input : build_in(builder, dtype, OP_BITCAST_CONVERT, VALUES(input), NO_ATTRS);
}
