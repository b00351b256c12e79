/* Walks tensors of one shape together, a two-dimensional patch at a time and in memory order, whatever their strides.
 */
#pragma once

#include "tensor/tensor.h"

/* Strides are in elements. */
struct patch {
    char *data;
    enum dtype dtype;
    int64_t rows, columns, row_stride, column_stride;
};

static inline bool patch_is_dense(const struct patch *patch)
{
    return patch->column_stride == 1 && (patch->rows == 1 || patch->row_stride == patch->columns);
}

static inline struct patch patch_transpose(struct patch patch)
{
    return (struct patch){ patch.data, patch.dtype, patch.columns, patch.rows, patch.column_stride, patch.row_stride };
}

/* `count` of its columns or rows, from `begin`. */
static inline struct patch patch_columns(struct patch patch, int64_t begin, int64_t count)
{
    patch.data += begin * patch.column_stride * dtype_size(patch.dtype);
    patch.columns = count;
    return patch;
}

static inline struct patch patch_rows(struct patch patch, int64_t begin, int64_t count)
{
    return patch_transpose(patch_columns(patch_transpose(patch), begin, count));
}

/* The tensors are the caller's own views, rearranged so that their last two axes are a patch's rows and columns. */
struct walk {
    const struct tensor *tensors;
    int64_t rows, columns; /* of a whole patch */
    int64_t count;         /* of patches */
};

/* In patches of at most `capacity` elements, in the memory order of the first tensor. No tensor is empty. */
struct walk walk_elements(struct tensor *tensors, int count, int64_t capacity);

/* The rows of a patch are whole lines along the last axis, whose length each tensor has for itself. A patch has about
 * `capacity` elements of the first tensor, or more lines if that is what it takes to read whole cache lines. */
struct walk walk_lines(struct tensor *tensors, int count, int64_t capacity);

struct walk_place {
    int64_t number; /* of the patch */
    int64_t index[MAX_RANK];
};

struct walk_place walk_start(const struct walk *walk, int64_t number);
void walk_advance(const struct walk *walk, struct walk_place *place);
struct patch walk_patch(const struct walk *walk, const struct walk_place *place, int tensor);

#define EACH_PATCH(place, walk, begin, end)                                                                            \
    for (struct walk_place place = walk_start(walk, begin); (place).number < (end); walk_advance(walk, &(place)))

/* How many patches make a task that is worth a thread. */
int64_t walk_grain(const struct walk *walk);

/* Sets strides so that the axes lie in memory in the order of the model's, which has the same rank. */
void tensor_lay_out_like(struct tensor *tensor, const struct tensor *model);
struct tensor tensor_create_like(struct heap *heap, enum dtype dtype, struct shape shape, const struct tensor *model);
