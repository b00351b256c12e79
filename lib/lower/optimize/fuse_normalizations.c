/* Means, softmax and norms that a program spells out become the single op. Each pattern takes one step, and counts on
 * the earlier ones: a layer norm is an RMS norm of what is left after the mean, and a weight joins a norm that is
 * there. */
#include "lower/optimize/match.h"

/* sum(x) / n -> mean(x) */
static bool fuse_mean(struct rewriter *rewriter, struct op *op)
{
    double factor = 1;
    struct value *total = skip_reshapes(rewriter, match_scaled(rewriter, op->results, &factor));
    const struct op *sum = match_op(rewriter, total, OP_SUM);
    if (!sum || !value_only_user(total))
        return false;
    int64_t terms = count_of(op_operand(sum, 0)) / count_of(total);
    return is_about(factor, 1 / (double)terms, total->type->dtype) &&
           rewrite_forward(rewriter,
                           build_as(&rewriter->builder, total->type, OP_MEAN, VALUES(op_operand(sum, 0)), sum->attrs));
}

/* A reshape that puts the reduced axes back -> keep_dim */
static bool fuse_keep_dim(struct rewriter *rewriter, struct op *op)
{
    const struct op *reduction = rewrite_producer(rewriter, op_operand(op, 0));
    if (!reduction || !op_def_attr(reduction->def, TTIR, "keep_dim") || op_bool(reduction, "keep_dim") ||
        !value_only_user(reduction->results))
        return false;
    struct dict attrs = reduction->attrs;
    dict_set(rewriter->module, &attrs, "keep_dim", attr_bool(rewriter->module, true));
    struct builder builder = builder_as(rewriter, reduction);
    struct value *kept = build(&builder, reduction->def->code, VALUES(op_operand(reduction, 0)), attrs);
    if (!same_shape(kept, op->results))
        return false;
    kept->type = op->results->type;
    return rewrite_replace(rewriter, kept);
}

/* The axis along which the value is this reduction of `input`, ready to broadcast against it; else -1. */
static int statistic_axis(const struct rewriter *rewriter, struct value *value, enum op_code code,
                          const struct value *input)
{
    const struct op *reduction = match_op(rewriter, skip_reshapes(rewriter, value), code);
    int axis = reduced_axis(reduction);
    return reduction && op_operand(reduction, 0) == input && is_per_line(value, input, axis) ? axis : -1;
}

/* x, where the value is x less this statistic of x along the axis. */
static struct value *shifted_input(const struct rewriter *rewriter, const struct value *value, enum op_code code,
                                   int axis)
{
    const struct op *difference = match_op(rewriter, value, OP_SUBTRACT);
    struct value *x = difference ? op_operand(difference, 0) : NULL;
    return x && statistic_axis(rewriter, op_operand(difference, 1), code, x) == axis ? x : NULL;
}

/* exp(x) / sum(exp(x)), with or without x - max(x) */
static bool fuse_softmax(struct rewriter *rewriter, struct op *op)
{
    struct value *x = match_input(rewriter, op_operand(op, 0), OP_EXP);
    int axis = statistic_axis(rewriter, op_operand(op, 1), OP_SUM, op_operand(op, 0));
    if (!x || axis < 0 || !is_float_arithmetic(op))
        return false;
    struct value *unshifted = shifted_input(rewriter, x, OP_MAX, axis);
    struct dict attrs = DICT({ "dimension", attr_int(rewriter->module, axis) },
                             { "numericStable", attr_bool(rewriter->module, unshifted != NULL) });
    return rewrite_forward(rewriter, build(&rewriter->builder, OP_SOFTMAX, VALUES(unshifted ? unshifted : x), attrs));
}

/* 1 / sqrt(x) -> rsqrt(x) */
static bool fuse_rsqrt(struct rewriter *rewriter, struct op *op)
{
    struct value *x = match_input(rewriter, op_operand(op, 0), OP_SQRT);
    return x && is_float_arithmetic(op) &&
           rewrite_forward(rewriter, build(&rewriter->builder, OP_RSQRT, VALUES(x), NO_ATTRS));
}

/* x, where the value is x^2. */
static struct value *squared(const struct rewriter *rewriter, const struct value *value)
{
    const struct op *product = match_op(rewriter, value, OP_MULTIPLY);
    if (product)
        return op_operand(product, 0) == op_operand(product, 1) ? op_operand(product, 0) : NULL;
    double exponent;
    struct value *base = match_with_number(rewriter, match_op(rewriter, value, OP_POW), &exponent);
    return base && exponent == 2 ? base : match_input(rewriter, value, OP_SQUARE);
}

/* Flax's relu(mean(x^2) - mean(x)^2) -> mean((x - mean(x))^2), over the last axis */
static bool center_variance(struct rewriter *rewriter, struct op *op)
{
    const struct builder *builder = &rewriter->builder;
    const struct op *difference = match_op(rewriter, op_operand(op, 0), OP_SUBTRACT);
    const struct op *of_squares = difference ? match_op(rewriter, op_operand(difference, 0), OP_MEAN) : NULL;
    struct value *x = of_squares ? squared(rewriter, op_operand(of_squares, 0)) : NULL;
    const struct op *mean = x ? match_op(rewriter, squared(rewriter, op_operand(difference, 1)), OP_MEAN) : NULL;
    if (!mean || op_operand(mean, 0) != x || reduced_axis(mean) < 0 || reduced_axis(mean) != rank_of(x) - 1 ||
        !dict_equal(mean->attrs, of_squares->attrs) || !same_shape(mean->results, op->results))
        return false;
    struct shape per_line = shape_of(x);
    per_line.dims[per_line.rank - 1] = 1;
    x = build_binary(builder, OP_SUBTRACT, x, build_reshape(builder, mean->results, per_line));
    return rewrite_forward(rewriter,
                           build(builder, OP_MEAN, VALUES(build_binary(builder, OP_MULTIPLY, x, x)), mean->attrs));
}

/* Flax's x * (rsqrt(...) * weight) -> x * rsqrt(...) * weight, where the one is for each line and the other for each
 * position in it */
static bool scale_lines_first(struct rewriter *rewriter, struct op *op)
{
    const struct builder *builder = &rewriter->builder;
    const struct op *factor = match_lone_op(rewriter, op_operand(op, 1), OP_MULTIPLY);
    struct value *x = op_operand(op, 0);
    if (!factor || !is_float_arithmetic(op) ||
        !match_op(rewriter, skip_reshapes(rewriter, op_operand(factor, 0)), OP_RSQRT) ||
        !is_per_line(op_operand(factor, 0), x, rank_of(x) - 1) ||
        !is_per_position(op_operand(factor, 1), x, rank_of(x) - 1))
        return false;
    x = build_binary(builder, OP_MULTIPLY, x, op_operand(factor, 0));
    return rewrite_forward(rewriter, build_binary(builder, OP_MULTIPLY, x, op_operand(factor, 1)));
}

/* torch-mlir takes a variance in f64, and so subtracts the mean a second time. */
static bool is_same_or_wider(const struct rewriter *rewriter, const struct value *value, const struct value *x)
{
    struct value *wide = shifted_input(rewriter, value, OP_MEAN, rank_of(x) - 1);
    return value == x || (wide && skip_widening(rewriter, wide) == shifted_input(rewriter, x, OP_MEAN, rank_of(x) - 1));
}

/* x * rsqrt(mean(x^2) + epsilon) or x / sqrt(...), over the last axis */
static bool fuse_rms_norm(struct rewriter *rewriter, struct op *op)
{
    bool divides = op_is(op, OP_DIV);
    for (int side = 0; side < (divides ? 1 : 2) && is_float_arithmetic(op); side++) {
        struct value *x = op_operand(op, side), *scale = op_operand(op, 1 - side);
        struct value *sum = match_input(rewriter, skip_reshapes(rewriter, scale), divides ? OP_SQRT : OP_RSQRT);
        double epsilon;
        struct value *square =
            match_with_number(rewriter, match_op(rewriter, skip_reshapes(rewriter, sum), OP_ADD), &epsilon);
        const struct op *cast = rewrite_made_by(rewriter, skip_reshapes(rewriter, square), OP_TYPECAST);
        square = cast && op_operand_type(cast, 0)->dtype == DTYPE_F64 ? op_operand(cast, 0) : square;
        const struct op *mean = match_op(rewriter, skip_reshapes(rewriter, square), OP_MEAN);
        int last = rank_of(x) - 1;
        if (!mean || reduced_axis(mean) != last || !is_per_line(scale, x, last) || (float)epsilon != epsilon ||
            !is_same_or_wider(rewriter, squared(rewriter, op_operand(mean, 0)), x))
            continue;
        struct dict attrs = DICT({ "normalized_shape", attr_ints(rewriter->module, INTS(dim_of(x, last))) },
                                 { "epsilon", attr_float(rewriter->module, epsilon) });
        return rewrite_forward(rewriter, build(&rewriter->builder, OP_RMS_NORM, VALUES(x), attrs));
    }
    return false;
}

/* rms_norm(x - mean(x)) -> layer_norm(x) */
static bool fuse_layer_norm(struct rewriter *rewriter, struct op *op)
{
    struct value *x = shifted_input(rewriter, op_operand(op, 0), OP_MEAN, op_operand_shape(op, 0)->rank - 1);
    return x && op_ints(op, "normalized_shape").count == 1 && is_float_arithmetic(op) &&
           rewrite_forward(rewriter, build(&rewriter->builder, OP_LAYER_NORM,
                                           VALUES(x, op_operand(op, 1), op_operand(op, 2)), op->attrs));
}

/* norm(x) * weight, and then + bias */
static bool fuse_affine(struct rewriter *rewriter, struct op *op)
{
    int slot = op_is(op, OP_MULTIPLY) ? 1 : 2;
    for (int side = 0; side < 2 && is_float_arithmetic(op); side++) {
        struct value *normed = op_operand(op, side), *term = op_operand(op, 1 - side);
        const struct op *norm = match_op(rewriter, normed, OP_RMS_NORM);
        norm = norm ? norm : match_op(rewriter, normed, OP_LAYER_NORM);
        if (!norm || !value_only_user(normed) || op_operand(norm, slot) || op_operand(norm, 2) ||
            op_ints(norm, "normalized_shape").count != 1 || !is_per_position(term, normed, rank_of(normed) - 1))
            continue;
        struct value *operands[] = { op_operand(norm, 0), op_operand(norm, 1), NULL };
        operands[slot] = build_reshape(&rewriter->builder, term, SHAPE(count_of(term)));
        return rewrite_forward(rewriter,
                               build_like(&rewriter->builder, norm, (struct values){ 3, operands }, shape_of(normed)));
    }
    return false;
}

/* narrow(f(widen(x))) -> f(x), for ops that compute in f32 anyway and round once. */
static bool fuse_casts(struct rewriter *rewriter, struct op *cast)
{
    static const enum op_code codes[] = { OP_SILU, OP_GELU,    OP_MISH,     OP_HARDSIGMOID, OP_ERF,
                                          OP_ERFC, OP_SOFTMAX, OP_RMS_NORM, OP_LAYER_NORM };
    const struct op *op = NULL;
    for (size_t i = 0; !op && i < COUNT_OF(codes); i++)
        op = match_op(rewriter, op_operand(cast, 0), codes[i]);
    if (!op || !value_only_user(op->results) || op->results->type->dtype != DTYPE_F32)
        return false;
    struct value *operands[MAX_OPERANDS];
    for (int i = 0; i < op->operand_count; i++) {
        operands[i] = skip_widening(rewriter, op_operand(op, i));
        if (operands[i] && operands[i]->type->dtype != cast->results->type->dtype)
            return false;
    }
    return rewrite_forward(
        rewriter, build(&rewriter->builder, op->def->code, (struct values){ op->operand_count, operands }, op->attrs));
}

const struct pattern normalization_patterns[] = {
    { TTIR, OP_MULTIPLY, fuse_mean },         { TTIR, OP_DIV, fuse_mean },
    { TTIR, OP_RESHAPE, fuse_keep_dim },      { TTIR, OP_DIV, fuse_softmax },
    { TTIR, OP_RECIPROCAL, fuse_rsqrt },      { TTIR, OP_MULTIPLY, fuse_rms_norm },
    { TTIR, OP_DIV, fuse_rms_norm },          { TTIR, OP_RMS_NORM, fuse_layer_norm },
    { TTIR, OP_MULTIPLY, fuse_affine },       { TTIR, OP_ADD, fuse_affine },
    { TTIR, OP_TYPECAST, fuse_casts },        { TTIR, OP_RELU, center_variance },
    { TTIR, OP_MULTIPLY, scale_lines_first }, { 0 },
};
