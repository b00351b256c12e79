/* The dimension numbers of StableHLO's gather and scatter, which TTIR had until 2026-04 and 2025-11.
 *
 * Each position in the batch names a window of the input. The windows, side by side, are gather's result and scatter's
 * update. */
#pragma once

#include "ops/op.h"

struct windows {
    struct shape sizes;     /* of a window, along each axis of the input */
    struct shape batch;     /* the indices' shape, less the axis of their vectors */
    int vector_axis;        /* of the indices; their rank if each is a single number */
    struct ints targets;    /* the input axis on which each component of an index vector moves the window */
    int followed[MAX_RANK]; /* by input axis: the batch axis whose position the window takes there, or -1 */

    /* The batch's dims and then the window's, less the collapsed ones. Permuted by `order`, it is the shape of
     * gather's result or scatter's update. */
    struct shape stacked;
    int64_t order[MAX_RANK];
};

/* Of gather_slices or scatter_slices. Cannot fail for a verified op. */
bool windows_of(const struct op *op, struct windows *windows, struct diag *diag);
