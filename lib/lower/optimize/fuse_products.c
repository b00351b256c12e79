/* Folds what follows a matmul or a channels-last convolution into it: a bias, a scale for each channel, a batch norm.
 * The patterns run on the program's own ops, and again once all convolutions are channels-last, between reshapes and
 * permutes that are cancelled along the way. */
#include "lower/optimize/match.h"
#include "lower/optimize/optimize.h"

enum { INPUT, WEIGHT, BIAS };
enum { SMALL_WEIGHT = 1 << 18 };

/* matmul(a, b) + bias -> linear(a, b, bias) */
static bool fuse_linear(struct rewriter *rewriter, struct op *op)
{
    for (int side = 0; side < 2 && is_float_arithmetic(op); side++) {
        struct value *product = op_operand(op, side), *bias = op_operand(op, 1 - side);
        const struct op *matmul = match_lone_op(rewriter, product, OP_MATMUL);
        matmul = matmul ? matmul : match_lone_op(rewriter, product, OP_LINEAR);
        if (!matmul || op_operand(matmul, BIAS) || rank_of(op_operand(matmul, WEIGHT)) != 2 ||
            count_of(bias) != dim_of(product, -1) || dim_of(bias, -1) != count_of(bias) || !rank_of(bias))
            continue;
        struct builder builder = builder_as(rewriter, matmul);
        if (rank_of(bias) > rank_of(product))
            bias = build_reshape(&builder, bias, SHAPE(count_of(bias)));
        struct value *linear =
            build_as(&builder, product->type, OP_LINEAR,
                     VALUES(op_operand(matmul, INPUT), op_operand(matmul, WEIGHT), bias), matmul->attrs);
        return replace_by_product(rewriter, linear);
    }
    return false;
}

/* Whether each operand from `first` on that is there has one element for each channel of the convolution. */
static bool has_channels(const struct op *op, int first, const struct op *conv)
{
    for (int i = first; i < op->operand_count; i++)
        if (op_operand(op, i) && count_of(op_operand(op, i)) != dim_of(conv->results, -1))
            return false;
    return true;
}

static const struct op *match_convolution(const struct rewriter *rewriter, const struct value *value)
{
    const struct op *conv = match_lone_op(rewriter, value, OP_CONV2D);
    return conv && op_int(conv, "channel_dim") == 3 && has_channels(conv, BIAS, conv) ? conv : NULL;
}

static struct value *as_bias(const struct builder *builder, struct value *per_channel)
{
    return build_along(builder, per_channel, 3, 4);
}

/* Scaling a weight makes a second copy of it, which does not pay if that is large and the result is smaller. */
static bool is_worth_scaling(const struct op *conv)
{
    return count_of(op_operand(conv, WEIGHT)) <= larger(count_of(conv->results), SMALL_WEIGHT);
}

/* As a matrix, since tiles would pad each window of the weight to 32 x 32. */
static struct value *build_scaled_rows(const struct builder *builder, struct value *weight, struct value *scale)
{
    struct value *rows = build_reshape(builder, weight, SHAPE(dim_of(weight, 0), count_of(weight) / dim_of(weight, 0)));
    rows = build_binary(builder, OP_MULTIPLY, build_cast(builder, rows, DTYPE_F32), build_along(builder, scale, 0, 2));
    return build_reshape(builder, build_cast(builder, rows, dtype_of(weight)), shape_of(weight));
}

/* conv * scale + shift as one convolution. Both are f32 and shaped as a bias, and either may be NULL. */
static struct value *build_scaled(struct rewriter *rewriter, const struct op *conv, struct value *scale,
                                  struct value *shift)
{
    const struct builder *builder = &rewriter->builder;
    enum dtype dtype = dtype_of(conv->results);
    struct value *weight = op_operand(conv, WEIGHT), *bias = op_operand(conv, BIAS);
    if (bias)
        bias = as_bias(builder, build_cast(builder, bias, DTYPE_F32));
    if (scale) {
        weight = build_scaled_rows(builder, weight, scale);
        bias = bias ? build_binary(builder, OP_MULTIPLY, bias, scale) : NULL;
    }
    bias = bias && shift ? build_binary(builder, OP_ADD, bias, shift) : bias ? bias : shift;
    bias = bias ? build_cast(builder, bias, dtype) : NULL;
    struct builder in_place = builder_as(rewriter, conv);
    return build_like(&in_place, conv, VALUES(op_operand(conv, INPUT), weight, bias), shape_of(conv->results));
}

static struct value *widened(const struct builder *builder, struct value *per_channel)
{
    return as_bias(builder, build_cast(builder, per_channel, DTYPE_F32));
}

/* conv + bias, conv - bias or conv * scale */
static bool fuse_per_channel(struct rewriter *rewriter, struct op *op)
{
    for (int side = 0; side < (op_has_trait(op, TRAIT_COMMUTES) ? 2 : 1) && is_float_arithmetic(op); side++) {
        const struct op *conv = match_convolution(rewriter, op_operand(op, side));
        struct value *term = op_operand(op, 1 - side);
        bool scales = op_is(op, OP_MULTIPLY);
        if (!conv || !is_per_position(term, conv->results, 3) || (scales && !is_worth_scaling(conv)))
            continue;
        term = widened(&rewriter->builder, term);
        if (op_is(op, OP_SUBTRACT))
            term = build_unary(&rewriter->builder, OP_NEG, term);
        return replace_by_product(rewriter, build_scaled(rewriter, conv, scales ? term : NULL, scales ? NULL : term));
    }
    return false;
}

static struct value *build_scale_and_shift(struct rewriter *rewriter, const struct op *conv, struct value *scale,
                                           struct value *shift)
{
    const struct builder *builder = &rewriter->builder;
    if (is_worth_scaling(conv))
        return build_scaled(rewriter, conv, scale, shift);
    enum dtype dtype = dtype_of(conv->results);
    struct value *scaled = build_binary(builder, OP_MULTIPLY, conv->results, build_cast(builder, scale, dtype));
    return build_binary(builder, OP_ADD, scaled, build_cast(builder, shift, dtype));
}

/* batch_norm(conv), where the convolution's result may have been reshaped to an image, and that permuted */
static bool fuse_batch_norm(struct rewriter *rewriter, struct op *op)
{
    const struct builder *builder = &rewriter->builder;
    const struct op *permute = match_lone_op(rewriter, op_operand(op, 0), OP_PERMUTE);
    struct value *image = op_operand(permute ? permute : op, 0);
    const struct op *reshape = match_lone_op(rewriter, image, OP_RESHAPE);
    const struct op *conv = match_convolution(rewriter, reshape ? op_operand(reshape, 0) : image);
    int axis = op_axis(op, "dimension", rank_of(image));
    if (!conv || !has_channels(op, 1, conv) || dim_of(op_operand(op, 0), axis) != dim_of(conv->results, -1))
        return false;
    if (permute)
        axis = (int)op_ints(permute, "permutation").items[axis];
    if (shape_product(&image->type->shape, axis + 1, rank_of(image)) != 1)
        return false;
    struct value *gain = widened(builder, op_named_operand(op, "scale"));
    struct value *variance = build_with_number(builder, OP_ADD, widened(builder, op_named_operand(op, "variance")),
                                               op_number(op, "epsilon"));
    struct value *scale = build_binary(builder, OP_MULTIPLY, gain, build_unary(builder, OP_RSQRT, variance));
    struct value *mean = build_binary(builder, OP_MULTIPLY, widened(builder, op_named_operand(op, "mean")), scale);
    struct value *shift = build_binary(builder, OP_SUBTRACT, widened(builder, op_named_operand(op, "offset")), mean);
    struct value *result = build_reshape(builder, build_scale_and_shift(rewriter, conv, scale, shift), shape_of(image));
    if (permute)
        result = build_permute(builder, result, op_ints(permute, "permutation").items);
    return rewrite_forward(rewriter, result);
}

const struct pattern product_patterns[] = {
    { TTIR, OP_ADD, fuse_linear },
    { TTIR, OP_ADD, fuse_per_channel },
    { TTIR, OP_SUBTRACT, fuse_per_channel },
    { TTIR, OP_MULTIPLY, fuse_per_channel },
    { TTIR, OP_BATCH_NORM_INFERENCE, fuse_batch_norm },
    { 0 },
};

bool fuse_products(struct lowering *lowering, struct function *function)
{
    static const struct pattern patterns[] = { { .included = sink_patterns }, { .included = product_patterns }, { 0 } };
    return rewrite_optimize(lowering, function, patterns);
}
