/* What the lowering of convolutions and of pools shares. */
#pragma once

#include "families/common/window.h"
#include "ops/compose.h"

/* The op's first operand as batch, spatial dims, channels; and a result of that form as the op gives it. */
struct value *build_channels_last(const struct builder *builder, const struct op *op, const struct image *image);
struct value *build_channels_back(const struct builder *builder, struct value *result, const struct image *image,
                                  struct shape shape);

/* Whether the op takes and gives its images as TTNN does: channels last, and in two dims 1 x 1 x pixels x channels. */
bool image_is_as_ttnn(const struct op *op, const struct image *image);

/* The op once more with its images so, and with these operands after the first. */
struct op *build_with_ttnn_images(const struct builder *builder, const struct op *op, const struct image *image,
                                  struct shape result, struct value *second, struct value *third);

/* Lays the windows along an axis end to end, so that it has places * taps elements. The input is padded already. */
struct value *build_windows(const struct builder *builder, struct value *input, int axis, int64_t places,
                            int64_t stride, int64_t taps, int64_t dilation);
