/* The many spellings of a convolution, checked and read into one form. */
#pragma once

#include "families/common/window.h"
#include "kernels/convolution.h"

/* A row's variant: the number of spatial dims, 0 for the general convolution, and these flags. */
enum { CONVOLUTION_RANK_MASK = 3, CONVOLUTION_TRANSPOSED = 4 };

enum { CONVOLUTION_INPUT, CONVOLUTION_WEIGHT, CONVOLUTION_BIAS };

struct convolution_form {
    int rank;
    int64_t inputs, outputs, groups; /* channels */
    int64_t batch_groups;            /* if above 1, the groups divide the batch and not the input's channels */
    struct image input, output;
    int64_t weight_axes[MAX_RANK]; /* of a raw weight: taps along each axis, input channels, output channels */
    bool is_transposed, is_prepared;
    bool is_reversed[CONVOLUTION_MAX_RANK];
    struct convolution_axis axes[CONVOLUTION_MAX_RANK];
    int64_t after[CONVOLUTION_MAX_RANK]; /* the padding at the far end of each axis */
};

bool convolution_form_read(const struct op *op, struct convolution_form *form, struct diag *diag);

/* For an op that prepares its first operand for a convolution: all but the images and the places. */
bool convolution_form_read_preparation(const struct op *op, struct convolution_form *form, struct diag *diag);

/* The shape of the weight as PyTorch has it. */
struct shape convolution_form_raw_shape(const struct convolution_form *form);

/* Views a raw weight as kernels/convolution.h takes it, but with no axis reversed. */
struct tensor convolution_form_view_raw(const struct convolution_form *form, struct tensor weight);

/* The same view of a prepared weight, which is a row-major matrix with a row for each tap and input channel and a
 * column for each output channel. Both may be padded, and groups lie along the diagonal if there are rows enough.
 * False if the matrix is too small. */
bool convolution_form_view_prepared(const struct convolution_form *form, struct tensor *weight);
