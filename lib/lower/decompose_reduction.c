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

/* Elementwise ops keep integers exact, where the device's reductions do not. */
static struct value *reduce_integers(const struct builder *b, const struct op *op)
{
    enum dtype dtype = dtype_of(op_operand(op, 0));
    if (dtype_is_float(dtype))
        return NULL;
    if (!shape_count(op_operand_shape(op, 0)))
        return build_splat(b, shape_of(op->results), dtype,
                           real_number(op_is(op, "max")   ? -INFINITY
                                       : op_is(op, "min") ? INFINITY
                                                          : 0));
    struct value *x = build_cast(b, reduced_last(b, op), dtype_holds(DTYPE_I32, dtype) ? DTYPE_I32 : dtype);
    const char *combine = op_is(op, "max") ? "maximum" : op_is(op, "min") ? "minimum" : "add";
    struct value *total = fold_halves(b, combine, x);
    return op_is(op, "mean") ? build_with_number(b, "div", total, integer_number(dim_of(x, -1))) : total;
}

const struct decomposition reduction_workarounds[] = {
    { "sum", reduce_integers },
    { "mean", reduce_integers },
    { "max", reduce_integers },
    { "min", reduce_integers },
    { 0 },
};
