/* softmax(q k^T * scale + mask) v becomes one op, if q, k, v and the mask are bf16 and the result is rounded to bf16.
 * What lies between may be wider.
 *
 * That op gives zeros for a row whose keys are all masked. So do programs that guard their softmax, as PyTorch's do;
 * in one that does not, such a row is NaN, and stays so. */
#include <math.h>

#include "lower/optimize/match.h"

enum { MOST_STEPS = 6 };

struct attention {
    struct value *query, *key, *value, *mask;
    double scale;
    bool is_guarded;
};

static struct value *input_of(const struct rewriter *rewriter, struct value *value, enum op_code code)
{
    const struct op *op = rewrite_made_by(rewriter, skip_reshapes(rewriter, value), code);
    return op ? op_operand(op, 0) : NULL;
}

/* The operand of this reduction over the last axis. */
static struct value *rows_of(const struct rewriter *rewriter, struct value *value, enum op_code code)
{
    const struct op *op = rewrite_made_by(rewriter, skip_reshapes(rewriter, value), code);
    return op && reduced_axis(op) == op_operand_shape(op, 0)->rank - 1 ? op_operand(op, 0) : NULL;
}

/* Whether the condition says, for each row of the scores, that all of it is -inf. */
static bool finds_masked_rows(const struct rewriter *rewriter, struct value *condition, struct value *scores)
{
    struct value *is_masked = rows_of(rewriter, condition, OP_REDUCE_AND);
    if (!is_masked) {
        struct value *is_open = rows_of(rewriter, input_of(rewriter, condition, OP_LOGICAL_NOT), OP_REDUCE_OR);
        const struct op *negation = rewrite_made_by(rewriter, is_open, OP_LOGICAL_NOT);
        is_masked = negation ? op_operand(negation, 0) : NULL;
    }
    const struct op *test = rewrite_made_by(rewriter, is_masked, OP_EQ);
    return test && match_number(rewriter, op_operand(test, 1), -INFINITY) &&
           skip_widening(rewriter, op_operand(test, 0)) == skip_widening(rewriter, scores) &&
           is_per_line(condition, scores, rank_of(scores) - 1);
}

/* The scores that these weights are the softmax of. */
static struct value *match_softmax(const struct rewriter *rewriter, struct value *weights, bool *is_guarded)
{
    const struct op *cast = rewrite_made_by(rewriter, weights, OP_TYPECAST);
    if (cast && value_only_user(weights))
        weights = op_operand(cast, 0);
    const struct op *guard = value_only_user(weights) ? rewrite_made_by(rewriter, weights, OP_WHERE) : NULL;
    if (guard && guard->results->type->dtype == op_operand_type(guard, 2)->dtype)
        weights = op_operand(guard, 2);
    const struct op *softmax = match_op(rewriter, weights, OP_SOFTMAX);
    if (!softmax || !value_only_user(weights) || rank_of(weights) != 4 || op_axis(softmax, "dimension", 4) != 3)
        return NULL;
    *is_guarded = guard != NULL;
    if (guard && !(match_number(rewriter, op_operand(guard, 1), 0) &&
                   finds_masked_rows(rewriter, op_operand(guard, 0), op_operand(softmax, 0))))
        return NULL;
    return op_operand(softmax, 0);
}

/* Looks back through widening casts and scalings, and through transposes if `is_transposed` is given. */
static struct value *peel(const struct rewriter *rewriter, struct value *value, double *scale, bool *is_transposed)
{
    for (int step = 0; step < MOST_STEPS; step++) {
        struct value *inner = is_transposed ? match_transposed(rewriter, value) : NULL;
        if (inner)
            *is_transposed = !*is_transposed;
        else
            inner = match_scaled(rewriter, value, scale);
        value = inner ? inner : skip_widening(rewriter, value);
    }
    return value;
}

/* q k^T * scale */
static bool match_product(struct rewriter *rewriter, struct value *scores, struct attention *attention)
{
    attention->scale = 1;
    const struct op *product = match_op(rewriter, peel(rewriter, scores, &attention->scale, NULL), OP_MATMUL);
    if (!product || op_bool(product, "transpose_a") || rank_of(product->results) != 4 ||
        op_operand_shape(product, 1)->rank != 4)
        return false;
    bool is_transposed = op_bool(product, "transpose_b");
    attention->query = peel(rewriter, op_operand(product, 0), &attention->scale, NULL);
    attention->key = peel(rewriter, op_operand(product, 1), &attention->scale, &is_transposed);
    if (!is_transposed)
        attention->key = build_transpose(&rewriter->builder, attention->key, 2, 3);
    return isnormal((float)attention->scale);
}

/* The same, perhaps plus a mask, which is given as batch x heads or 1 x queries x keys. */
static bool match_scores(struct rewriter *rewriter, struct value *scores, struct attention *attention)
{
    const struct op *sum = match_op(rewriter, skip_widening(rewriter, scores), OP_ADD);
    if (!sum)
        return match_product(rewriter, scores, attention);
    for (int side = 0; side < 2; side++) {
        struct value *mask = op_operand(sum, 1 - side);
        struct shape shape = shape_of(scores);
        if (!shape_equal(op_operand_shape(sum, side), &shape) ||
            !match_product(rewriter, op_operand(sum, side), attention))
            continue;
        shape.dims[1] = dim_of(mask, -3);
        struct value *narrow = skip_widening(rewriter, skip_reshapes(rewriter, mask));
        narrow = build_reshape(&rewriter->builder, narrow, shape_of(mask));
        attention->mask = build_broadcast(&rewriter->builder, narrow, shape);
        return true;
    }
    return false;
}

/* The op shares key and value heads among the query's heads by itself. */
static void skip_repeated_heads(const struct rewriter *rewriter, struct attention *attention)
{
    const struct op *key = rewrite_made_by(rewriter, attention->key, OP_REPEAT_INTERLEAVE);
    const struct op *value = rewrite_made_by(rewriter, attention->value, OP_REPEAT_INTERLEAVE);
    if (key && value && op_axis(key, "dim", 4) == 1 && op_axis(value, "dim", 4) == 1) {
        attention->key = op_operand(key, 0);
        attention->value = op_operand(value, 0);
    }
}

/* Adds 0 times each row's largest mask value: NaN if that is -inf, and otherwise nothing. */
static struct value *spoil_masked_rows(const struct builder *builder, struct value *result, struct value *mask)
{
    struct dict attrs =
        DICT({ "dim_arg", attr_ints(builder->module, INTS(3)) }, { "keep_dim", attr_bool(builder->module, true) });
    struct value *largest = build(builder, OP_MAX, VALUES(mask), attrs);
    return build(builder, OP_ADD, VALUES(result, build_with_number(builder, OP_MULTIPLY, largest, real_number(0))),
                 NO_ATTRS);
}

/* Matches the product with v, or the cast that rounds it. */
static bool fuse_attention(struct rewriter *rewriter, struct op *op)
{
    const struct op *product = match_op(rewriter, op_is(op, OP_TYPECAST) ? op_operand(op, 0) : op->results, OP_MATMUL);
    if (!product || op->results->type->dtype != DTYPE_BF16 || op_bool(product, "transpose_a") ||
        op_operand_shape(product, 1)->rank != 4 || (product != op && !value_only_user(product->results)))
        return false;
    struct attention attention = { .value = skip_widening(rewriter, op_operand(product, 1)) };
    struct value *scores = match_softmax(rewriter, op_operand(product, 0), &attention.is_guarded);
    if (!scores || !match_scores(rewriter, scores, &attention))
        return false;
    const struct builder as_product = builder_as(rewriter, product), *builder = &as_product;
    if (op_bool(product, "transpose_b"))
        attention.value = build_transpose(builder, attention.value, 2, 3);
    skip_repeated_heads(rewriter, &attention);
    struct value *result = build_as(builder, op->results->type, OP_SCALED_DOT_PRODUCT_ATTENTION,
                                    VALUES(attention.query, attention.key, attention.value, attention.mask),
                                    DICT({ "is_causal", attr_bool(rewriter->module, false) },
                                         { "scale", attr_float(rewriter->module, (float)attention.scale) }));
    if (!is_float_arithmetic(result->producer) || !device_accepts(rewriter, result->producer))
        return false;
    if (attention.mask && !attention.is_guarded)
        result = spoil_masked_rows(builder, result, attention.mask);
    return replace_by_product(rewriter, result);
}

const struct pattern attention_patterns[] = {
    { TTIR, OP_MATMUL, fuse_attention },
    { TTIR, OP_TYPECAST, fuse_attention },
    { 0 },
};
