/* A pool's attributes, checked and read into a window for each axis. */
#pragma once

#include "families/common/window.h"
#include "kernels/pool.h"

struct pool {
    struct image image;
    struct pool_window windows[4];
    struct shape result; /* channels last */
};

bool pool_read(const struct op *op, struct pool *pool, struct diag *diag);

/* For one input of the retired ttir.pooling. */
bool pool_read_general(const struct op *op, const struct shape *input, struct pool_window *windows, struct diag *diag);
