/* Reductions over several axes, of truths, and of integers. */
#include <math.h>

#include "families/common/arithmetic.h"
#include "lower/decompose/decompose.h"

/* The input as (kept axes..., all reduced axes as one). */
static struct value *reduced_last(const struct builder *builder, const struct op *op)
{
    struct value *x = op_operand(op, 0);
    axis_set axes = op_reduced_axes(op);
    struct shape order = { 0 }, shape = { 0 };
    int64_t count = 1;
    for (int axis = 0; axis < rank_of(x); axis++)
        if (!(axes >> axis & 1)) {
            shape_append(&order, axis);
            shape_append(&shape, dim_of(x, axis));
        }
    for (int axis = 0; axis < rank_of(x); axis++)
        if (axes >> axis & 1) {
            shape_append(&order, axis);
            count *= dim_of(x, axis);
        }
    shape_append(&shape, count);
    return build_reshape(builder, build_permute(builder, x, order.dims), shape);
}

static struct value *reduce_last_axis(const struct builder *builder, const struct op *op)
{
    struct value *x = reduced_last(builder, op), *result = build_reduce(builder, op->def->code, x, rank_of(x) - 1);
    result->type = type_with_dtype(builder->module, result->type, dtype_of(op->results));
    return result;
}

/* TTNN's prod and argmax take one axis or all. */
static struct value *merge_reduced_axes(const struct builder *builder, const struct op *op)
{
    return op_attr(op, "dim_arg") && op_ints(op, "dim_arg").count != 1 ? reduce_last_axis(builder, op) : NULL;
}

/* TTNN's dialect has no prod above rank 4. */
static struct value *merge_kept_axes(const struct builder *builder, const struct op *op)
{
    const struct shape *shape = op_operand_shape(op, 0);
    if (shape->rank <= 4)
        return NULL;
    axis_set axes = op_reduced_axes(op);
    int begin = __builtin_ctz(axes), end = begin + __builtin_popcount(axes);
    struct value *x = build_reshape(builder, op_operand(op, 0),
                                    SHAPE(shape_product(shape, 0, begin), shape_product(shape, begin, end),
                                          shape_product(shape, end, shape->rank)));
    x = build_reduce(builder, OP_PROD, x, 1);
    x->type = type_with_dtype(builder->module, x->type, dtype_of(op->results));
    return x;
}

static struct value *expand_logical(const struct builder *builder, const struct op *op)
{
    bool is_and = op_is(op, OP_REDUCE_AND);
    if (!shape_count(op_operand_shape(op, 0)))
        return build_splat(builder, shape_of(op->results), DTYPE_BOOL, integer_number(is_and));
    struct value *truths = build_cast(builder, op_operand(op, 0), DTYPE_BOOL);
    return build_in(builder, DTYPE_BOOL, is_and ? OP_MIN : OP_MAX, VALUES(truths), op->attrs);
}

const struct decomposition reduction_expansions[] = {
    { OP_PROD, merge_reduced_axes },   { OP_PROD, merge_kept_axes },     { OP_ARGMAX, merge_reduced_axes },
    { OP_REDUCE_AND, expand_logical }, { OP_REDUCE_OR, expand_logical }, { 0 },
};

/* Combines the two halves of the last axis until one element is left. An odd one out is put aside for the end. */
static struct value *fold_halves(const struct builder *builder, enum op_code combine, struct value *x)
{
    int axis = rank_of(x) - 1;
    struct value *aside = NULL;
    for (int64_t count = dim_of(x, axis); count > 1; count /= 2) {
        if (count % 2) {
            struct value *last = build_slice(builder, x, axis, count - 1, count);
            aside = aside ? build_binary(builder, combine, aside, last) : last;
        }
        struct value *low = build_slice(builder, x, axis, 0, count / 2);
        x = build_binary(builder, combine, low, build_slice(builder, x, axis, count / 2, count / 2 * 2));
    }
    return aside ? build_binary(builder, combine, x, aside) : x;
}

/* The sum may not fit, so quotients and remainders are summed apart. Where the remainders pull the other way, the
 * mean is nearer to zero than its floor or ceiling. */
static struct value *integer_mean(const struct builder *builder, struct value *x)
{
    struct value *count = build_scalar(builder, x, integer_number(dim_of(x, -1))), *whole = NULL;
    for (int round = 0; round < 2; round++) {
        struct value *quotients = build_binary(builder, OP_DIV, x, count);
        x = fold_halves(builder, OP_ADD,
                        build_binary(builder, OP_SUBTRACT, x, build_binary(builder, OP_MULTIPLY, quotients, count)));
        whole = whole ? build_binary(builder, OP_ADD, whole, quotients) : fold_halves(builder, OP_ADD, quotients);
    }
    struct value *pull = build_unary(builder, OP_SIGN, x), *side = build_unary(builder, OP_SIGN, whole);
    struct value *is_opposed =
        build_with_number(builder, OP_LT, build_binary(builder, OP_MULTIPLY, pull, side), integer_number(0));
    return build_binary(builder, OP_ADD, whole, build_binary(builder, OP_MULTIPLY, is_opposed, pull));
}

/* Elementwise ops keep integers exact, where the device's reductions do not. */
static struct value *reduce_integers(const struct builder *builder, const struct op *op)
{
    enum dtype dtype = dtype_of(op_operand(op, 0));
    if (dtype_is_float(dtype))
        return NULL;
    enum op_code combine = op_is(op, OP_MAX)    ? OP_MAXIMUM
                           : op_is(op, OP_MIN)  ? OP_MINIMUM
                           : op_is(op, OP_PROD) ? OP_MULTIPLY
                                                : OP_ADD;
    if (!shape_count(op_operand_shape(op, 0)))
        return build_splat(builder, shape_of(op->results), dtype,
                           real_number(combine == OP_MAXIMUM   ? -INFINITY
                                       : combine == OP_MINIMUM ? INFINITY
                                                               : combine == OP_MULTIPLY));
    struct value *x = build_roomy(builder, reduced_last(builder, op));
    return op_is(op, OP_MEAN) ? integer_mean(builder, x) : fold_halves(builder, combine, x);
}

/* Integers are searched only along the last dim, and the kernel needs least scratch if that dim is kept. */
static struct value *search_last_axis(const struct builder *builder, const struct op *op)
{
    bool is_last = !(op_reduced_axes(op) & axes_between(0, rank_of(op_operand(op, 0))) >> 1);
    return !op_attr(op, "dim") || (is_last && op_bool(op, "keep_dim")) ? NULL : reduce_last_axis(builder, op);
}

const struct decomposition reduction_workarounds[] = {
    { OP_SUM, reduce_integers },
    { OP_MEAN, reduce_integers },
    { OP_MAX, reduce_integers },
    { OP_MIN, reduce_integers },
    { OP_PROD, reduce_integers },
    { OP_ARGMAX, search_last_axis },
    { 0 },
};
