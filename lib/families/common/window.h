/* What convolutions and pools share: where an image's axes lie, and how a window slides over it.
 * The readers check what they read, so a shape rule and a kernel call the same ones. */
#pragma once

#include "ops/op.h"

/* A batch of images. `shape` is batch, spatial dims, channels, whatever the order in the program's tensor. */
struct image {
    struct shape shape;
    int64_t axes[MAX_RANK]; /* the tensor's axis for each dim of `shape` */
    bool is_flat;           /* the op states the sizes, and its tensors may be 1 x 1 x pixels x channels */
};

/* The first operand, by flattened_compat_info, by batch_size and input_height and the like, or by batch_dim and the
 * like; with none of these it is channels last. `rank` counts spatial dims, 1 to 3. */
bool image_read(const struct op *op, int rank, struct image *image, struct diag *diag);

/* The image's tensor as a view of `image->shape`. */
struct tensor image_view(struct heap *heap, const struct image *image, struct tensor tensor);

/* For a result that is computed as `shape`, channels last: the shape that the op gives it, and a view of it as that. */
bool image_result_shape(const struct op *op, const struct image *image, struct shape shape, struct shape *result,
                        struct diag *diag);
struct tensor image_result_view(const struct image *image, struct tensor tensor);

/* An attribute with one item for all axes or one for each, none below `lowest`. An absent one gives `lowest`. */
bool window_read(const struct op *op, const char *name, int rank, int64_t lowest, int64_t *values, struct diag *diag);

/* How a padding attribute with two items for each axis lists them. */
enum padding_order {
    PADDING_BY_SIDE, /* top, left, bottom, right */
    PADDING_BY_AXIS, /* top, bottom, left, right */
};

bool window_read_padding(const struct op *op, int rank, enum padding_order order, int64_t *before, int64_t *after,
                         struct diag *diag);

/* How many places a window has along an axis whose size, padding included, is `padded`. None is an error. */
bool window_places(const struct op *op, int64_t padded, int64_t taps, int64_t stride, int64_t dilation, int64_t *places,
                   struct diag *diag);
