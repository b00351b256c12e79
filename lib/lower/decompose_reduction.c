#include <math.h>

#include "lower/decompose.h"
#include "ops/arithmetic.h"

/* The input as (kept axes..., all reduced axes as one). */
static struct value *reduced_last(const struct builder *b, const struct op *op)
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
    return build_reshape(b, build_permute(b, x, order.dims), shape);
}

/* TTNN's prod and argmax take one axis or all. */
static struct value *merge_reduced_axes(const struct builder *b, const struct op *op)
{
    if (!op_attr(op, "dim_arg") || op_ints(op, "dim_arg").count == 1)
        return NULL;
    struct value *x = reduced_last(b, op), *result = build_reduce(b, op->def->name, x, rank_of(x) - 1);
    result->type = type_with_dtype(b->module, result->type, dtype_of(op->results));
    return result;
}

static struct value *expand_logical(const struct builder *b, const struct op *op)
{
    bool is_and = op_is(op, "reduce_and");
    if (!shape_count(op_operand_shape(op, 0)))
        return build_splat(b, shape_of(op->results), DTYPE_BOOL, integer_number(is_and));
    struct value *truths = build_cast(b, op_operand(op, 0), DTYPE_BOOL);
    return build_in(b, DTYPE_BOOL, is_and ? "min" : "max", VALUES(truths), op->attrs);
}

const struct decomposition reduction_expansions[] = {
    { "prod", merge_reduced_axes },
    { "argmax", merge_reduced_axes },
    { "reduce_and", expand_logical },
    { "reduce_or", expand_logical },
    { 0 },
};

/* Combines the two halves of the last axis until one element is left. An odd one out is put aside for the end. */
static struct value *fold_halves(const struct builder *b, const char *combine, struct value *x)
{
    int axis = rank_of(x) - 1;
    struct value *aside = NULL;
    for (int64_t count = dim_of(x, axis); count > 1; count /= 2) {
        if (count % 2) {
            struct value *last = build_slice(b, x, axis, count - 1, count);
            aside = aside ? build_binary(b, combine, aside, last) : last;
        }
        struct value *low = build_slice(b, x, axis, 0, count / 2);
        x = build_binary(b, combine, low, build_slice(b, x, axis, count / 2, count / 2 * 2));
    }
    return aside ? build_binary(b, combine, x, aside) : x;
}

/* The sum may not fit, so quotients and remainders are summed apart. Where the remainders pull the other way, the
 * mean is nearer to zero than its floor or ceiling. */
static struct value *integer_mean(const struct builder *b, struct value *x)
{
    struct value *count = build_scalar(b, x, integer_number(dim_of(x, -1))), *whole = NULL;
    for (int round = 0; round < 2; round++) {
        struct value *quotients = build_binary(b, "div", x, count);
        x = fold_halves(b, "add", build_binary(b, "subtract", x, build_binary(b, "multiply", quotients, count)));
        whole = whole ? build_binary(b, "add", whole, quotients) : fold_halves(b, "add", quotients);
    }
    struct value *pull = build_unary(b, "sign", x), *side = build_unary(b, "sign", whole);
    struct value *is_opposed = build_with_number(b, "lt", build_binary(b, "multiply", pull, side), integer_number(0));
    return build_binary(b, "add", whole, build_binary(b, "multiply", is_opposed, pull));
}

/* Elementwise ops keep integers exact, where the device's reductions do not. */
static struct value *reduce_integers(const struct builder *b, const struct op *op)
{
    enum dtype dtype = dtype_of(op_operand(op, 0));
    if (dtype_is_float(dtype))
        return NULL;
    bool is_max = op_is(op, "max"), is_min = op_is(op, "min");
    if (!shape_count(op_operand_shape(op, 0)))
        return build_splat(b, shape_of(op->results), dtype, real_number(is_max ? -INFINITY : is_min ? INFINITY : 0));
    struct value *x = build_roomy(b, reduced_last(b, op));
    return op_is(op, "mean") ? integer_mean(b, x) : fold_halves(b, is_max ? "maximum" : is_min ? "minimum" : "add", x);
}

const struct decomposition reduction_workarounds[] = {
    { "sum", reduce_integers },
    { "mean", reduce_integers },
    { "max", reduce_integers },
    { "min", reduce_integers },
    { 0 },
};
