/* Tensor expressions in TTIR, for passes that write one op in terms of others.
 * Each function builds nothing where there is nothing to do. Results have no placement, and axes count from the front.
 */
#pragma once

#include "ops/builder.h"

/* Builds TTIR in place of an op of any dialect. */
struct builder compose_at(struct function *function, struct op *op);

static inline struct shape shape_of(const struct value *value)
{
    return value->type->shape;
}

static inline int rank_of(const struct value *value)
{
    return value->type->shape.rank;
}

/* As shape_dim: a negative axis counts from the end, and one before the first has size 1. */
static inline int64_t dim_of(const struct value *value, int axis)
{
    return shape_dim(&value->type->shape, axis);
}

static inline enum dtype dtype_of(const struct value *value)
{
    return value->type->dtype;
}

/* Any op with one result, of the inferred shape. */
struct value *compose(const struct builder *b, enum dtype dtype, const char *name, struct values operands,
                      struct dict attrs);

struct value *compose_reshape(const struct builder *b, struct value *x, struct shape shape);

/* Adds leading dims of 1 up to the rank. */
struct value *compose_raise(const struct builder *b, struct value *x, int rank);

/* Axis i of the result is axis order[i] of x; compose_unpermute undoes that. */
struct value *compose_permute(const struct builder *b, struct value *x, const int64_t *order);
struct value *compose_unpermute(const struct builder *b, struct value *x, const int64_t *order);
struct value *compose_move_axis(const struct builder *b, struct value *x, int from, int to);

/* `count` elements along `axis`, from `begin` and `step` apart; the step is positive. */
struct value *compose_slice(const struct builder *b, struct value *x, int axis, int64_t begin, int64_t count,
                            int64_t step);

/* A negative amount crops. */
struct value *compose_pad(const struct builder *b, struct value *x, int axis, int64_t low, int64_t high, double fill);

struct value *compose_concat(const struct builder *b, struct values parts, int axis);

/* By NumPy's rule. */
struct value *compose_broadcast(const struct builder *b, struct value *x, struct shape shape);

/* The positions that a vector of indices names along `axis`. */
struct value *compose_take(const struct builder *b, struct value *x, int axis, struct value *indices);

struct value *compose_cast(const struct builder *b, struct value *x, enum dtype dtype);

struct value *compose_full(const struct builder *b, struct shape shape, enum dtype dtype, struct number value);

/* One element of the dtype and rank of `like`. */
struct value *compose_scalar(const struct builder *b, const struct value *like, double value);

/* The si32 vector first, first + step, ... */
struct value *compose_range(const struct builder *b, int64_t first, int64_t count, int64_t step);

/* A vector, reshaped to lie along one axis of a tensor of this rank. */
struct value *compose_along(const struct builder *b, struct value *vector, int axis, int rank);

/* Elementwise ops. Each gives the dtype of x, so a comparison gives 0 or 1 in that dtype. */
struct value *compose_unary(const struct builder *b, const char *name, struct value *x);
struct value *compose_binary(const struct builder *b, const char *name, struct value *x, struct value *y);
struct value *compose_with_scalar(const struct builder *b, const char *name, struct value *x, double y);
struct value *compose_where(const struct builder *b, struct value *condition, struct value *x, struct value *y);
struct value *compose_clamp(const struct builder *b, struct value *x, struct number lowest, struct number highest);

/* The axis stays, with size 1. */
struct value *compose_reduce(const struct builder *b, const char *name, struct value *x, int axis);

struct value *compose_matmul(const struct builder *b, struct value *x, struct value *y, bool transposes_y);
