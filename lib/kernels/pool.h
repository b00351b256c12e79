/* Windows that slide over a tensor. Sums and maxima are separable, so these take one axis at a time. */
#pragma once

#include "kernels/reduce.h"

/* Along one axis. The input is spread out by `spacing` and then padded; gaps and padding take no part in a result. */
struct pool_window {
    int64_t taps, stride, dilation, spacing;
    int64_t before, after; /* a negative padding crops */
    int64_t places;
};

/* The sums or the maxima, given a window for each axis. Sums are f32, f64 or i64. */
struct tensor tensor_pool(struct heap *heap, struct tensor tensor, const struct pool_window *windows,
                          enum reduction reduction);

/* `counts_padding`: whether padding and gaps count among a window's elements. What overhangs the padding never does. */
struct tensor tensor_pool_mean(struct heap *heap, struct tensor tensor, const struct pool_window *windows,
                               bool counts_padding, struct precision precision);

/* For images that are batch, height, width, channels: row * width + column of each maximum's first occurrence. */
struct tensor tensor_pool_positions(struct heap *heap, struct tensor images, struct tensor maxima,
                                    const struct pool_window *windows);
