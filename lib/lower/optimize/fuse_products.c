/* Folds what follows a matmul or a convolution into it: a bias, a scale for each channel, a batch norm. Convolutions
 * and pools are channels-last by now, and also take over a pad that comes before them. */
#include <math.h>

#include "lower/optimize/match.h"
#include "lower/optimize/optimize.h"

enum { INPUT, WEIGHT, BIAS };

static const struct op *lone_op(const struct rewriter *rewriter, const struct value *value, const char *name)
{
    return value_only_user(value) ? match_op(rewriter, value, name) : NULL;
}

static const struct op *lone_convolution(const struct rewriter *rewriter, const struct value *value)
{
    const struct op *op = lone_op(rewriter, value, "conv2d");
    bool is_channels_last = op && op_int(op, "channel_dim") == 3 && !op_attr(op, "flattened_compat_info");
    return is_channels_last && op_operand_shape(op, WEIGHT)->dims[0] == dim_of(value, -1) ? op : NULL;
}

/* matmul(a, b) + bias -> linear(a, b, bias) */
static bool fuse_linear(struct rewriter *rewriter, struct op *op)
{
    for (int side = 0; side < 2 && is_float_arithmetic(op); side++) {
        struct value *product = op_operand(op, side), *bias = op_operand(op, 1 - side);
        const struct op *matmul = lone_op(rewriter, product, "matmul");
        matmul = matmul ? matmul : lone_op(rewriter, product, "linear");
        if (!matmul || op_operand(matmul, BIAS) || rank_of(op_operand(matmul, WEIGHT)) != 2 ||
            count_of(bias) != dim_of(product, -1) || dim_of(bias, -1) != count_of(bias) || !rank_of(bias))
            continue;
        struct builder builder = builder_as(rewriter, matmul);
        if (rank_of(bias) > rank_of(product))
            bias = build_reshape(&builder, bias, SHAPE(count_of(bias)));
        struct value *linear =
            build_as(&builder, product->type, "linear",
                     VALUES(op_operand(matmul, INPUT), op_operand(matmul, WEIGHT), bias), matmul->attrs);
        return replace_by_product(rewriter, linear);
    }
    return false;
}

static struct value *as_bias(const struct builder *builder, struct value *per_channel)
{
    return build_along(builder, per_channel, 3, 4);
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
        weight = build_binary(builder, "multiply", build_cast(builder, weight, DTYPE_F32),
                              build_along(builder, scale, 0, 4));
        bias = bias ? build_binary(builder, "multiply", bias, scale) : NULL;
    }
    bias = bias && shift ? build_binary(builder, "add", bias, shift) : bias ? bias : shift;
    weight = build_cast(builder, weight, dtype);
    bias = bias ? build_cast(builder, bias, dtype) : NULL;
    struct builder in_place = builder_as(rewriter, conv);
    return build_like(&in_place, conv, VALUES(op_operand(conv, INPUT), weight, bias), shape_of(conv->results));
}

static struct value *widened(const struct builder *builder, struct value *per_channel)
{
    return as_bias(builder, build_cast(builder, per_channel, DTYPE_F32));
}

/* conv + bias, or conv * scale */
static bool fuse_per_channel(struct rewriter *rewriter, struct op *op)
{
    for (int side = 0; side < 2 && is_float_arithmetic(op); side++) {
        const struct op *conv = lone_convolution(rewriter, op_operand(op, side));
        struct value *term = op_operand(op, 1 - side);
        if (!conv || !is_per_position(term, conv->results, 3))
            continue;
        term = widened(&rewriter->builder, term);
        bool scales = op_is(op, "multiply");
        return replace_by_product(rewriter, build_scaled(rewriter, conv, scales ? term : NULL, scales ? NULL : term));
    }
    return false;
}

/* batch_norm(conv), where a permute may have moved the channels */
static bool fuse_batch_norm(struct rewriter *rewriter, struct op *op)
{
    const struct builder *builder = &rewriter->builder;
    const struct op *permute = lone_op(rewriter, op_operand(op, 0), "permute");
    const struct op *conv = lone_convolution(rewriter, op_operand(permute ? permute : op, 0));
    int axis = op_axis(op, "dimension", 4);
    if (!conv || (permute ? op_ints(permute, "permutation").items[axis] : axis) != 3)
        return false;
    struct value *gain = widened(builder, op_named_operand(op, "scale"));
    struct value *variance =
        build_with_number(builder, "add", widened(builder, op_named_operand(op, "variance")), op_number(op, "epsilon"));
    struct value *scale = build_binary(builder, "multiply", gain, build_unary(builder, "rsqrt", variance));
    struct value *mean = build_binary(builder, "multiply", widened(builder, op_named_operand(op, "mean")), scale);
    struct value *shift = build_binary(builder, "subtract", widened(builder, op_named_operand(op, "offset")), mean);
    struct value *result = build_scaled(rewriter, conv, scale, shift);
    if (permute)
        result = build_permute(builder, result, op_ints(permute, "permutation").items);
    return rewrite_forward(rewriter, result);
}

/* A convolution pads with 0, and a max pool with -inf. */
static bool absorb_pad(struct rewriter *rewriter, struct op *op)
{
    const struct op *pad = lone_op(rewriter, op_operand(op, INPUT), "pad");
    bool is_pool = op_is(op, "max_pool2d");
    if (!pad || op_float(pad, "value") != (is_pool ? -INFINITY : 0) || op_attr(op, "flattened_compat_info") ||
        (is_pool ? op_bool(op, "ceil_mode") : op_int(op, "height_dim") != 1 || op_int(op, "width_dim") != 2))
        return false;
    struct ints amounts = op_ints(pad, "padding"), own = op_ints(op, "padding"), kernel = op_ints(op, "kernel");
    for (int i = 0; i < own.count; i++)
        if (own.items[i])
            return false;
    for (int i = 0; i < amounts.count; i++) {
        bool is_spatial = i / 2 == 1 || i / 2 == 2;
        int64_t most = !is_spatial ? 0 : is_pool ? kernel.items[(i / 2 - 1) % kernel.count] / 2 : INT32_MAX;
        if (amounts.items[i] < 0 || amounts.items[i] > most)
            return false;
    }
    struct ints sides = INTS(amounts.items[2], amounts.items[4], amounts.items[3], amounts.items[5]);
    dict_set(rewriter->module, &op->attrs, "padding", attr_ints(rewriter->module, sides));
    return rewrite_set_operand(rewriter, op, INPUT, op_operand(pad, 0));
}

static const struct pattern product_patterns[] = {
    { .included = sink_patterns },
    { "ttir.add", fuse_linear },
    { "ttir.add", fuse_per_channel },
    { "ttir.multiply", fuse_per_channel },
    { "ttir.batch_norm_inference", fuse_batch_norm },
    { "ttir.conv2d", absorb_pad },
    { "ttir.max_pool2d", absorb_pad },
    { 0 },
};

bool fuse_products(struct lowering *lowering, struct function *function)
{
    return rewrite_optimize(lowering, function, product_patterns);
}
