/* Changes a tensor's side, memory, layout and dtype by TTNN's primitive ops, in an order that is itself legal. */
#pragma once

#include "lower/pass.h"
#include "ops/builder.h"

/* Start one as { lowering, .steps = { .arena = scratch } }. */
struct transfers {
    struct lowering *lowering;
    struct map steps; /* what has been built, to be shared; clear it when a tensor is updated in place */
};

/* Both the value and the type have a placement. */
struct value *build_transfer(struct transfers *transfers, const struct builder *builder, struct value *value,
                             const struct type *type);

/* The function's one handle of the device, made on first demand. */
struct value *build_device(const struct builder *builder, struct mesh mesh);
