/* ttnn::experimental::conv3d, which reads an interleaved input and has nothing in common with conv2d. */
#pragma once

#include "device/configs.h"
#include "device/library/tensors.h"

struct convolution3d_call {
    struct device_tensor input, weight; /* a weight of rank 5 is raw */
    struct device_tensor result;        /* as it is asked for */
    bool has_bias;
    int64_t taps[3], strides[3];
    const struct conv3d_config *config; /* or NULL */
    struct compute_config compute;
};

struct device_tensor library_conv3d(struct plan *plan, const struct convolution3d_call *call);

/* A raw weight on the host becomes a row-major matrix on the device, with its channels padded to the alignment. */
struct device_tensor library_prepare_conv3d(struct plan *plan, struct device_tensor weight, int64_t inputs,
                                            int64_t alignment);
