/* Fusions into what only TTNN has: activations inside products, rotary embedding, and the joining of heads. */
#include "lower/optimize/match.h"
#include "lower/optimize/optimize.h"

/* The attribute that has the product apply this activation, or a NULL one. */
static struct named_attr activation_attr(struct module *module, const struct op *product, const struct op *activation)
{
    static const enum op_code in_matmul[] = { OP_RELU, OP_SIGMOID, OP_SILU, OP_GELU, ANY_OP };
    static const enum op_code in_convolution[] = { OP_RELU, OP_RELU6, OP_SIGMOID, OP_SILU, ANY_OP };
    const char *name = op_code_name(activation->def->code);
    if ((op_is(product, OP_MATMUL) || op_is(product, OP_LINEAR)) && op_is_among(activation, in_matmul))
        return (struct named_attr){ "activation", attr_text(module, ATTR_STRING, name) };
    if (op_is(product, OP_CONV2D) && op_is_among(activation, in_convolution)) {
        struct phrase config = phrase_printf("#ttnn.conv2d_config<activation = <op_type = %s>>", name);
        return (struct named_attr){ "conv2d_config", attr_text(module, ATTR_OPAQUE, config.text) };
    }
    return (struct named_attr){ 0 };
}

/* A convolution's bias may have been placed already, which is nothing to its activation. */
static const struct op *product_behind(const struct rewriter *rewriter, const struct value *value)
{
    struct rewriter any = *rewriter;
    any.is_optional = !op_is(value->producer, OP_CONV2D);
    return rewrite_producer(&any, value);
}

static bool fuse_activation(struct rewriter *rewriter, struct op *op)
{
    if (!op_has_trait(op, TRAIT_ELEMENTWISE) || op->operand_count != 1 ||
        (op_is(op, OP_GELU) && op_attr(op, "approximate")) || !is_float_arithmetic(op) ||
        !value_only_user(op_operand(op, 0)))
        return false;
    const struct op *product = product_behind(rewriter, op_operand(op, 0));
    struct named_attr attr = activation_attr(rewriter->module, product, op);
    if (!attr.name || op_attr(product, attr.name))
        return false;
    struct value *operands[MAX_OPERANDS];
    for (int i = 0; i < product->operand_count; i++)
        operands[i] = op_operand(product, i);
    struct builder builder = builder_as(rewriter, product);
    struct value *fused =
        build_like(&builder, product, (struct values){ product->operand_count, operands }, shape_of(product->results));
    dict_set(rewriter->module, &fused->producer->attrs, attr.name, attr.value);
    return replace_by_product(rewriter, fused);
}

/* Whether the value is the first or the second half of x along the last axis. */
static bool is_half(const struct rewriter *rewriter, const struct value *value, const struct value *x, int half)
{
    const struct op *slice = match_op(rewriter, value, OP_SLICE_STATIC);
    if (!slice || op_operand(slice, 0) != x || 2 * dim_of(value, -1) != dim_of(x, -1) ||
        2 * count_of(value) != count_of(x))
        return false;
    struct ints begins = op_ints(slice, "begins"), steps = op_ints(slice, "step");
    for (int axis = 0; axis < steps.count; axis++)
        if (steps.items[axis] != 1)
            return false;
    return begins.items[begins.count - 1] == half * dim_of(value, -1);
}

static bool is_rotated(const struct rewriter *rewriter, const struct value *value, const struct value *x)
{
    const struct op *concat = match_op(rewriter, value, OP_CONCAT);
    return concat && concat->operand_count == 2 && rank_of(x) == 4 && op_axis(concat, "dim", 4) == 3 &&
           is_half(rewriter, match_input(rewriter, op_operand(concat, 0), OP_NEG), x, 1) &&
           is_half(rewriter, op_operand(concat, 1), x, 0);
}

/* Whether the value has an angle for each position and column of x, and the same for every batch and head. */
static bool is_table_for(const struct value *table, const struct value *x)
{
    return dim_of(table, -1) == dim_of(x, -1) && dim_of(table, -2) == dim_of(x, -2) &&
           count_of(table) == dim_of(x, -1) * dim_of(x, -2);
}

/* The device gives whole tiles of positions. At a single position the heads take their place, and token_index gives
 * them all that position's angles. NULL if the device would refuse. */
static struct value *build_rotary(struct rewriter *rewriter, struct value *x, struct value *cosines,
                                  struct value *sines)
{
    const struct builder *builder = &rewriter->builder;
    struct shape shape = shape_of(x);
    bool is_decode = shape.dims[2] == 1 && shape.dims[1] > 1;
    if (is_decode)
        x = build_reshape(builder, x, SHAPE(1, shape.dims[0], shape.dims[1], shape.dims[3]));
    struct shape padded = shape_of(x);
    padded.dims[2] = round_up(dim_of(x, 2), TILE_SIZE);
    struct value *fused =
        build_as(builder, type_with_shape(rewriter->module, rewriter->op->results->type, padded), OP_ROTARY_EMBEDDING,
                 VALUES(x, build_raise(builder, cosines, 4), build_raise(builder, sines, 4)),
                 DICT({ "token_index", is_decode ? attr_int(rewriter->module, 0) : NULL }));
    return device_accepts(rewriter, fused->producer)
               ? build_reshape(builder, build_slice(builder, fused, 2, 0, dim_of(x, 2)), shape)
               : NULL;
}

/* x * cos + concat(-second half of x, first half of x) * sin, with each pair either way round */
static bool fuse_rotary_embedding(struct rewriter *rewriter, struct op *op)
{
    for (int way = 0; way < 8 && is_float_arithmetic(op); way++) {
        int sum_side = way & 1, x_side = way >> 1 & 1, rotated_side = way >> 2;
        const struct op *straight = match_op(rewriter, op_operand(op, sum_side), OP_MULTIPLY);
        const struct op *turned = match_op(rewriter, op_operand(op, 1 - sum_side), OP_MULTIPLY);
        if (!straight || !turned)
            return false;
        struct value *x = op_operand(straight, x_side), *cosines = op_operand(straight, 1 - x_side);
        struct value *sines = op_operand(turned, 1 - rotated_side);
        if (!is_rotated(rewriter, op_operand(turned, rotated_side), x) || !is_table_for(cosines, x) ||
            !is_table_for(sines, x) || !same_shape(x, op->results))
            continue;
        struct value *fused = build_rotary(rewriter, x, cosines, sines);
        return fused && rewrite_replace(rewriter, fused);
    }
    return false;
}

/* batch x heads x positions x size, permuted and reshaped to batch x positions x (heads * size) */
static bool fuse_concatenate_heads(struct rewriter *rewriter, struct op *op)
{
    const struct op *permute = match_op(rewriter, op_operand(op, 0), OP_PERMUTE);
    if (!permute || !value_only_user(permute->results) ||
        !attr_equal(op_attr(permute, "permutation"), &(struct attr){ ATTR_INTS, .ints = INTS(0, 2, 1, 3) }))
        return false;
    struct value *fused =
        build_as(&rewriter->builder, op->results->type, OP_CONCATENATE_HEADS, VALUES(op_operand(permute, 0)), NO_ATTRS);
    return device_accepts(rewriter, fused->producer) && rewrite_replace(rewriter, fused);
}

static const struct pattern device_patterns[] = {
    { .included = sink_patterns },
    { TTNN, ANY_OP, fuse_activation },
    { TTNN, OP_ADD, fuse_rotary_embedding },
    { TTNN, OP_RESHAPE, fuse_concatenate_heads },
    { 0 },
};

bool fuse_device_ops(struct lowering *lowering, struct function *function)
{
    return rewrite_optimize(lowering, function, device_patterns);
}
