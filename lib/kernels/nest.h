/* Nests of loops that step through all the tensors of a product at once. */
#pragma once

#include "kernels/product.h"

enum role { ROLE_LEFT, ROLE_RIGHT, ROLE_RESULT, ROLE_BIAS, ROLE_COUNT };

/* Axes of size 1 are left out, and neighbours that step evenly are one. Strides are in bytes. */
struct nest {
    struct shape shape;
    int64_t strides[MAX_RANK][ROLE_COUNT];
};

struct cursor {
    int64_t index[MAX_RANK];
    int64_t offsets[ROLE_COUNT];
};

/* A batch axis along which the right operand repeats counts among the rows, so that one packing serves it all. */
struct product_axes {
    struct nest batch, rows, depth; /* the depth of the left operand alone */
    int64_t columns;
};

struct product_axes product_axes(const struct product *product);

/* The nest is not empty. */
void cursor_seek(struct cursor *cursor, const struct nest *nest, int64_t position);

/* Wraps around at the end. */
static inline void cursor_step(struct cursor *cursor, const struct nest *nest)
{
    for (int axis = nest->shape.rank - 1; axis >= 0; axis--) {
        for (int role = 0; role < ROLE_COUNT; role++)
            cursor->offsets[role] += nest->strides[axis][role];
        if (++cursor->index[axis] < nest->shape.dims[axis])
            return;
        for (int role = 0; role < ROLE_COUNT; role++)
            cursor->offsets[role] -= nest->strides[axis][role] * nest->shape.dims[axis];
        cursor->index[axis] = 0;
    }
}

/* The left operand's offset at each position of the nest. */
int64_t *nest_offsets(struct heap *heap, const struct nest *nest);
