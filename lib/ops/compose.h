/* Shorthand for the ops that passes and converters build all the time. One that would change nothing returns its
 * operand. Axes count from the front. In TTIR a result has no placement, whatever its operands have. */
#pragma once

#include "ops/builder.h"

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

/* A shape of this rank with one element. */
struct shape unit_shape(int rank);

/* Builds TTIR in place of an op of any dialect. */
struct builder builder_ttir_at(struct function *function, struct op *op);

/* The same builder for the other dialect. */
static inline struct builder builder_ttnn(const struct builder *builder)
{
    struct builder copy = *builder;
    copy.dialect = TTNN;
    return copy;
}

/* One result of this dtype and the inferred shape, with no placement. */
struct value *build_in(const struct builder *builder, enum dtype dtype, enum op_code code, struct values operands,
                       struct dict attrs);

struct value *build_reshape(const struct builder *builder, struct value *input, struct shape shape);

/* Adds leading dims of 1 up to the rank. */
struct value *build_raise(const struct builder *builder, struct value *input, int rank);

/* All the input's elements along one axis of a tensor of this rank. */
struct value *build_along(const struct builder *builder, struct value *input, int axis, int rank);

/* Axis i of the result is axis order[i] of the input; build_unpermute undoes that. */
struct value *build_permute(const struct builder *builder, struct value *input, const int64_t *order);
struct value *build_unpermute(const struct builder *builder, struct value *input, const int64_t *order);
struct value *build_transpose(const struct builder *builder, struct value *input, int first, int second);
struct value *build_move_axis(const struct builder *builder, struct value *input, int from, int to);

struct value *build_cast(const struct builder *builder, struct value *input, enum dtype dtype);

/* At least 32 bits wide, to be summed. */
struct value *build_roomy(const struct builder *builder, struct value *input);

/* Positions [begin, end) along one axis; or `count` of them, `step` apart. */
struct value *build_slice(const struct builder *builder, struct value *input, int axis, int64_t begin, int64_t end);
struct value *build_strided_slice(const struct builder *builder, struct value *input, int axis, int64_t begin,
                                  int64_t count, int64_t step);

/* The rest build TTIR only. */

/* A negative amount crops. */
struct value *build_pad(const struct builder *builder, struct value *input, int axis, int64_t low, int64_t high,
                        double fill);

/* Puts the positions along an axis `spacing` apart. */
struct value *build_dilated(const struct builder *builder, struct value *input, int axis, int64_t spacing, double fill);

/* By NumPy's rule. */
struct value *build_broadcast(const struct builder *builder, struct value *input, struct shape shape);

/* The positions along `axis` that the elements of `indices` name. */
struct value *build_take(const struct builder *builder, struct value *input, int axis, struct value *indices);

/* A constant that is `number`, converted to the dtype, everywhere. */
struct value *build_splat(const struct builder *builder, struct shape shape, enum dtype dtype, struct number number);

/* One element, of the dtype and the rank of `like`. */
struct value *build_scalar(const struct builder *builder, const struct value *like, struct number number);

/* The si32 vector first, first + step, ... */
struct value *build_range(const struct builder *builder, int64_t first, int64_t count, int64_t step);

/* Elementwise ops. Each gives the dtype of `input`, so a comparison gives 0 or 1 in that dtype. */
struct value *build_unary(const struct builder *builder, enum op_code code, struct value *input);
struct value *build_binary(const struct builder *builder, enum op_code code, struct value *input, struct value *other);
struct value *build_with_number(const struct builder *builder, enum op_code code, struct value *input,
                                struct number number);
struct value *build_where(const struct builder *builder, struct value *condition, struct value *input,
                          struct value *otherwise);
struct value *build_clamp(const struct builder *builder, struct value *input, struct number lowest,
                          struct number highest);

/* The axis stays, with size 1. */
struct value *build_reduce(const struct builder *builder, enum op_code code, struct value *input, int axis);

/* Whether the value was made with one number everywhere, and which. Updates in place are the caller's to mind. */
bool value_is_splat(const struct value *value, struct number *number);

/* The number as an element of this dtype holds it. */
struct number number_as(enum dtype dtype, struct number number);
