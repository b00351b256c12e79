/* Block floats: 16 neighbours along the last dim share one exponent. Where they are packed decides how they round. */
#pragma once

#include "tensor/tensor.h"

enum packer {
    PACKER_HOST,
    PACKER_DEVICE,
    PACKER_DEVICE_PRECISE, /* what a typecast to bfp_bf8 uses */
};

/* The values that a tensor of any dtype has after a round trip through `format`, as bf16 with any strides. */
struct tensor block_float_round(struct heap *heap, struct tensor tensor, enum dtype format, enum packer packer);
