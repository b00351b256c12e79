/* Questions that the optimizer's patterns ask. Those named match_ and skip_ accept NULL and then find nothing, so
 * that a chain of them needs one test at its end. */
#pragma once

#include "lower/rewrite.h"
#include "ops/compose.h"

extern const struct pattern fold_patterns[], view_patterns[], sink_patterns[];
extern const struct pattern activation_patterns[], normalization_patterns[], attention_patterns[], product_patterns[];
extern const struct pattern erf_patterns[];

static inline bool same_shape(const struct value *a, const struct value *b)
{
    return shape_equal(&a->type->shape, &b->type->shape);
}

static inline int64_t count_of(const struct value *value)
{
    return shape_count(&value->type->shape);
}

/* Whether the result is a float, and every operand has its dtype. */
bool is_float_arithmetic(const struct op *op);

/* The op of this name that made the value, if it is float arithmetic. */
struct op *match_op(const struct rewriter *rewriter, const struct value *value, enum op_code code);

/* The same, if nothing else reads the value. */
struct op *match_lone_op(const struct rewriter *rewriter, const struct value *value, enum op_code code);

/* As match_op, giving its first operand. */
struct value *match_input(const struct rewriter *rewriter, const struct value *value, enum op_code code);

/* Whether the value is one number everywhere, and for good. */
bool match_splat(const struct rewriter *rewriter, const struct value *value, struct number *number);

/* What an op gives for one number of each operand. False if it is not elementwise. */
bool evaluate_elementwise(const struct lowering *lowering, const struct op *op, const struct number *operands,
                          struct number *result);

/* Whether it is exactly `wanted` everywhere. */
bool match_number(const struct rewriter *rewriter, const struct value *value, double wanted);

/* For x + n or x * n, either way round, and for x - n or x / n: gives x and n. x has the result's shape. */
struct value *match_with_number(const struct rewriter *rewriter, const struct op *op, double *number);

/* x, where the value is x * n or x / n, having multiplied `factor` by what x is scaled by. */
struct value *match_scaled(const struct rewriter *rewriter, const struct value *value, double *factor);

/* Whether a number that was held in this dtype may have been meant as `wanted`. */
bool is_about(double number, double wanted, enum dtype dtype);

/* These give the value itself if no such op made it. */
struct value *skip_reshapes(const struct rewriter *rewriter, struct value *value);
struct value *skip_widening(const struct rewriter *rewriter, struct value *value);

/* The operand of a permute that swaps the last two axes. */
struct value *match_transposed(const struct rewriter *rewriter, const struct value *value);

/* The one axis that a reduction runs over, or -1. */
int reduced_axis(const struct op *op);

/* Whether the value has one element for each line of `input` along the axis, and broadcasts along those lines. */
bool is_per_line(const struct value *value, const struct value *input, int axis);

/* Whether the value has one element for each position along an axis of `input`, and broadcasts across the others. */
bool is_per_position(const struct value *value, const struct value *input, int axis);

/* The shape to give `small`, which broadcasts to `whole`, so that it broadcasts likewise to the whole reshaped. False
 * if the reshape joins an axis that it spans with one that it does not. */
bool shape_through_reshape(const struct value *small, const struct shape *whole, const struct shape *reshaped,
                           struct shape *shape);

/* Whether a new op is valid, and the device's rules would take it as it is, once it is placed. */
bool device_accepts(const struct rewriter *rewriter, const struct op *op);

/* An op like `model`, but for its operands and the result's shape. */
struct value *build_like(const struct builder *builder, const struct op *model, struct values operands,
                         struct shape shape);

/* Builds before the op being matched, but under the name of another, which is to take the work over. */
struct builder builder_as(const struct rewriter *rewriter, const struct op *model);

/* Replaces the op being matched by a product that has absorbed it, and on which its errors are to be blamed. */
bool replace_by_product(struct rewriter *rewriter, struct value *product);
