/* How an op divides a whole tensor among the chips of a mesh. */
#pragma once

#include "ops/op.h"

enum { REPLICATED = INT32_MIN };

/* A grid of chips, and the tensor's axis that is divided along its rows and along its columns. */
struct spread {
    int64_t counts[2], axes[2];
};

/* Whether the op cuts the whole into shares, and does not join them. */
bool spread_cuts(const struct op *op);

/* Says why if the op does not suit the mesh. Else each axis is left REPLICATED or counted from the front. */
struct phrase spread_find(const struct op *op, struct mesh mesh, struct spread *spread);
