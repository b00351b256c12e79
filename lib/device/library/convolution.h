/* ttnn::conv2d and ttnn::conv_transpose2d. */
#pragma once

#include "device/configs.h"
#include "device/library/sliding_window.h"

struct convolution_call {
    struct device_tensor input, weight, bias;
    bool has_bias, is_transposed;
    bool is_prepared; /* the weight is laid out for the kernel already */
    struct window window;
    int64_t inputs, outputs, groups; /* channels */
    enum dtype dtype;
    const struct placement *memory; /* of the result, or NULL */
    struct conv2d_config config;
    const struct compute_config *compute; /* NULL leaves it to the library */
    const struct slice_config *slices;    /* likewise */
};

/* The result is 1 x 1 x pixels x channels. */
struct device_tensor library_convolution(struct plan *plan, const struct convolution_call *call);

/* If the plan, which is that of the call, lacks room, advises a change with which it has room. */
void convolution_advise(struct plan *plan, const struct convolution_call *call);
