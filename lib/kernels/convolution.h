/* Convolutions of any rank, channels last. Sums run over taps, and within a tap over channels. */
#pragma once

#include "kernels/product.h"

enum { CONVOLUTION_MAX_RANK = 8 };

/* Tap t of place p reads position p * stride + t * dilation - before of an input whose elements are `spread` apart. */
struct convolution_axis {
    int64_t taps, places;
    int64_t stride, dilation, spread, before;
};

struct convolution {
    struct tensor input;       /* batch, spatial axes, channels */
    struct tensor weight;      /* groups, taps along each axis, a group's input channels, a group's output channels */
    const struct tensor *bias; /* output channels; or NULL */
    struct convolution_axis axes[CONVOLUTION_MAX_RANK];
    bool repeats_edge; /* pads with the nearest element, and not with zeros */
    bool has_relu;
    struct arithmetic arithmetic;
};

/* Batch, places along each axis, output channels; in the dtype that product_dtype gives. */
struct tensor convolution_compute(struct heap *heap, const struct convolution *convolution, enum dtype wanted);
