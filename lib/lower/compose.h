/* Shorthand for the ops that passes build all the time. One that would change nothing returns its operand. */
#pragma once

#include "ops/builder.h"

struct value *build_reshape(const struct builder *builder, struct value *input, struct shape shape);

/* Axis i of the result is axis order[i] of the input. */
struct value *build_permute(const struct builder *builder, struct value *input, const int64_t *order);
struct value *build_transpose(const struct builder *builder, struct value *input, int first, int second);

struct value *build_cast(const struct builder *builder, struct value *input, enum dtype dtype);

/* Positions [begin, end) along one axis. */
struct value *build_slice(const struct builder *builder, struct value *input, int axis, int64_t begin, int64_t end);

/* By NumPy's rule. TTIR only, as are the next two. */
struct value *build_broadcast(const struct builder *builder, struct value *input, struct shape shape);

/* A constant that is `number`, converted to the dtype, everywhere. */
struct value *build_splat(const struct builder *builder, struct shape shape, enum dtype dtype, struct number number);

/* An elementwise op of two operands, the second being one number in the dtype of the first. */
struct value *build_with_number(const struct builder *builder, const char *name, struct value *input,
                                struct number number);

/* Whether the value was made with one number everywhere, and which. Updates in place are the caller's to mind. */
bool value_is_splat(const struct value *value, struct number *number);

/* The number as an element of this dtype holds it. */
struct number number_as(enum dtype dtype, struct number number);
