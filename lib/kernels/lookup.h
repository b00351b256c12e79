/* Reading and writing at positions that data gives. Callers have checked the positions. */
#pragma once

#include "tensor/tensor.h"

/* Stacks `count` copies of the view `window`, the nth moved on by offsets[n] elements. Reads nothing else. */
struct tensor tensor_take(struct heap *heap, struct tensor window, const int64_t *offsets, int64_t count);

/* torch.gather; `indices` is row-major in `shape`, which is the result's. */
struct tensor tensor_gather(struct heap *heap, struct tensor input, int axis, const int64_t *indices,
                            struct shape shape);

enum merge { MERGE_REPLACE, MERGE_SUM, MERGE_PRODUCT, MERGE_MAX, MERGE_MIN };

/* What elements of a dtype are merged in: themselves to be replaced, and else f32, f64 or a 64-bit integer. */
enum dtype merge_dtype(enum merge merge, enum dtype dtype);

/* A copy of the tensor in its merge_dtype. */
struct tensor merge_begin(struct heap *heap, enum merge merge, struct tensor tensor);

/* Merges each element of `source` into that of `target`. They have one shape and one merge_dtype. NaN spreads. */
void tensor_merge(struct tensor target, struct tensor source, enum merge merge);

/* torch.scatter_reduce, in place and in the row-major order of `source`, whose shape `indices` has. */
void tensor_scatter(struct tensor target, int axis, const int64_t *indices, struct tensor source, enum merge merge);
