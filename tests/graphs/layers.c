/* Recipes for the layers of models: products, convolutions, pools and attention. */
#include <math.h>

#include "graph.h"

#define LAYER_DTYPES (ONLY(BF16) | ONLY(F32))

/* Small enough that a sum of so many terms stays within three times the size of one. */
static struct value *add_weight(struct graph *graph, struct shape shape, enum dtype dtype, int64_t terms)
{
    double limit = 1;
    while (limit * limit * (double)terms > 1)
        limit /= 2;
    return add_argument(graph, shape, dtype, -limit, limit).value;
}

static struct value *perhaps_activated(struct graph *graph, struct value *value)
{
    return one_in(graph, 2) ? build_unary(&graph->builder, DRAW_OP(graph, OP_RELU, OP_SILU, OP_GELU, OP_SIGMOID), value)
                            : value;
}

static struct value *build_dot(struct graph *graph, struct value *a, struct value *b, int batch_rank)
{
    struct module *module = graph->builder.module;
    if (one_in(graph, 2))
        return build(&graph->builder, OP_MATMUL, VALUES(a, b), NO_ATTRS);
    const struct attr *batch = attr_ints(module, (struct ints){ batch_rank, (int64_t[]){ 0, 1 } });
    return build(&graph->builder, OP_DOT_GENERAL, VALUES(a, b),
                 DICT({ "batch_dims_lhs", batch }, { "batch_dims_rhs", batch },
                      { "contract_dims_lhs", attr_ints(module, INTS(rank_of(a) - 1)) },
                      { "contract_dims_rhs", attr_ints(module, INTS(batch_rank)) }));
}

static struct node linear(struct graph *graph)
{
    const struct builder *builder = &graph->builder;
    struct node x = pick(graph, PLAIN_FLOATS, 4, false);
    if (!rank_of(x.value))
        return NO_NODE;
    int64_t depth = dim_of(x.value, -1), width = draw_dim(graph);
    enum dtype dtype = dtype_of(x.value);
    struct value *weight = one_in(graph, 2)
                               ? add_weight(graph, SHAPE(depth, width), dtype, depth)
                               : build_transpose(builder, add_weight(graph, SHAPE(width, depth), dtype, depth), 0, 1);
    struct node y = { build_dot(graph, x.value, weight, 0) };
    if (one_in(graph, 2))
        y.value = build_raise(builder, y.value, rank_of(y.value) + 1);
    struct node bias =
        one_in(graph, 3) ? pick_partner(graph, y, 2, true) : add_argument(graph, SHAPE(width), dtype, -1, 1);
    if (!one_in(graph, 3))
        y.value = build_binary(builder, OP_ADD, y.value, bias.value);
    return rounded(perhaps_activated(graph, y.value), 3 * x.bound + 2, 2 * x.error, 1);
}

/* Batches that broadcast, and transposes; in integers too, which stay exact. */
static struct node batched_product(struct graph *graph)
{
    struct module *module = graph->builder.module;
    struct node x = pick(graph, PLAIN_FLOATS | ONLY(I32), 9, false);
    struct shape shape = shape_of(x.value);
    if (shape.rank < 2)
        return NO_NODE;
    bool turns_a = one_in(graph, 3), turns_b = one_in(graph, 2), is_float = dtype_is_float(dtype_of(x.value));
    int64_t depth = dim_of(x.value, turns_a ? -2 : -1);
    for (int axis = 0; axis < shape.rank - 2; axis++)
        shape.dims[axis] = shape.dims[axis] == 1 ? draw(graph, 1, 2) : one_in(graph, 3) ? 1 : shape.dims[axis];
    shape.dims[shape.rank - 2 + turns_b] = depth;
    shape.dims[shape.rank - 1 - turns_b] = draw(graph, 1, 3);
    struct value *other = is_float ? add_weight(graph, shape, dtype_of(x.value), depth)
                                   : add_argument(graph, shape, DTYPE_I32, -(1 << 14), 1 << 14).value;
    struct dict attrs =
        DICT({ "transpose_a", attr_bool(module, turns_a) }, { "transpose_b", attr_bool(module, turns_b) });
    return rounded(build(&graph->builder, OP_MATMUL, VALUES(x.value, other), attrs), is_float ? 3 * x.bound : INFINITY,
                   2 * x.error, 1);
}

static struct value *per_channel(struct graph *graph, const struct value *image, int axis, double lowest)
{
    return add_argument(graph, SHAPE(dim_of(image, axis)), dtype_of(image), lowest, lowest + 1).value;
}

static struct value *follow_convolution(struct graph *graph, struct value *image, int axis)
{
    const struct builder *builder = &graph->builder;
    if (!one_in(graph, 3)) {
        struct value *term = build_along(builder, per_channel(graph, image, axis, 0), axis, 4);
        return build_binary(builder, DRAW_OP(graph, OP_ADD, OP_SUBTRACT, OP_MULTIPLY), image, term);
    }
    struct value *operands[5] = { image };
    for (int i = 1; i < 5; i++)
        operands[i] = per_channel(graph, image, axis, i == 4);
    return build(
        builder, OP_BATCH_NORM_INFERENCE, (struct values){ 5, operands },
        DICT({ "epsilon", attr_float(builder->module, 0.25) }, { "dimension", attr_int(builder->module, axis) }));
}

static struct node pick_image(struct graph *graph)
{
    struct node x = pick(graph, LAYER_DTYPES, 4, false);
    if (rank_of(x.value) == 4 && shape_count(&x.value->type->shape))
        return x;
    struct shape shape = { 4 };
    for (int axis = 0; axis < 4; axis++)
        shape.dims[axis] = draw(graph, 1, 5);
    return pick_shaped(graph, shape, dtype_of(x.value));
}

static struct value *padded_image(struct graph *graph, struct value *image, int height_axis, double fill)
{
    int64_t padding[8] = { 0 };
    for (int i = 2 * height_axis; i < 2 * height_axis + 4; i++)
        padding[i] = draw(graph, 0, 1);
    return build(&graph->builder, OP_PAD, VALUES(image),
                 DICT({ "padding", attr_ints(graph->builder.module, (struct ints){ 8, padding }) },
                      { "value", attr_float(graph->builder.module, fill) }));
}

static struct node convolution(struct graph *graph)
{
    struct module *module = graph->builder.module;
    struct node x = pick_image(graph);
    int channel_axis = one_in(graph, 2) ? 1 : 3, height_axis = channel_axis == 1 ? 2 : 1;
    int64_t channels = dim_of(x.value, channel_axis), padding = draw(graph, 0, 1), stride = draw(graph, 1, 2);
    int64_t size = padding ? 3 : 1;
    struct value *image = one_in(graph, 3) ? padded_image(graph, x.value, height_axis, 0) : x.value;
    struct value *weight =
        add_weight(graph, SHAPE(draw(graph, 1, 4), channels, size, size), dtype_of(image), channels * size * size);
    image = build(
        &graph->builder, OP_CONV2D, VALUES(image, weight),
        DICT({ "stride", attr_ints(module, INTS(stride, 1)) }, { "padding", attr_ints(module, INTS(padding, padding)) },
             { "dilation", attr_ints(module, INTS(1, 1)) }, { "groups", attr_int(module, 1) },
             { "channel_dim", attr_int(module, channel_axis) }, { "height_dim", attr_int(module, height_axis) },
             { "width_dim", attr_int(module, height_axis + 1) }));
    for (int64_t count = draw(graph, 0, 2); count > 0; count--)
        image = follow_convolution(graph, image, channel_axis);
    return rounded(perhaps_activated(graph, image), 3 * x.bound + 2, 2 * x.error, 1);
}

static struct node pool(struct graph *graph)
{
    struct module *module = graph->builder.module;
    struct node x = pick_image(graph);
    if (dim_of(x.value, 1) < 2 || dim_of(x.value, 2) < 2)
        return NO_NODE;
    struct value *image = padded_image(graph, x.value, 1, one_in(graph, 2) ? -INFINITY : 0);
    return moved(x,
                 build(&graph->builder, OP_MAX_POOL2D, VALUES(image),
                       DICT({ "kernel", attr_ints(module, INTS(2, 2)) }, { "stride", attr_ints(module, INTS(1, 2)) },
                            { "dilation", attr_ints(module, INTS(1, 1)) }, { "padding", attr_ints(module, INTS(0, 0)) },
                            { "ceil_mode", attr_bool(module, false) })));
}

static struct node rotary(struct graph *graph)
{
    const struct builder *builder = &graph->builder;
    int64_t size = one_in(graph, 4) ? 6 : 64, length = draw_dim(graph);
    struct value *x = pick_shaped(graph, SHAPE(1, 2, length, size), draw_dtype(graph, LAYER_DTYPES)).value, *terms[2];
    struct value *negated = build_unary(builder, OP_NEG, build_slice(builder, x, 3, size / 2, size));
    struct value *turned = build(builder, OP_CONCAT, VALUES(negated, build_slice(builder, x, 3, 0, size / 2)),
                                 DICT({ "dim", attr_int(builder->module, 3) }));
    for (int i = 0; i < 2; i++) {
        struct shape table = one_in(graph, 6) ? SHAPE(2, length, size) : SHAPE(length, size);
        terms[i] =
            build_binary(builder, OP_MULTIPLY, i ? turned : x, add_argument(graph, table, dtype_of(x), -1, 1).value);
    }
    return rounded(build_binary(builder, OP_ADD, terms[0], terms[1]), 4, 0, 1);
}

/* Keys or values, with each head repeated for two of the query's. */
static struct value *add_heads(struct graph *graph, struct shape shape, enum dtype wide)
{
    const struct builder *builder = &graph->builder;
    const int64_t *dims = shape.dims;
    struct value *heads =
        add_argument(graph, SHAPE(dims[0], dims[1] / 2, 1, dims[2], dims[3]), DTYPE_BF16, -1, 1).value;
    heads = build_broadcast(builder, heads, SHAPE(dims[0], dims[1] / 2, 2, dims[2], dims[3]));
    return build_cast(builder, build_reshape(builder, heads, shape), wide);
}

/* With few keys, some rows are masked whole. */
static struct value *add_mask(struct graph *graph, const struct value *scores)
{
    const struct builder *builder = &graph->builder;
    struct shape shape = shape_of(scores);
    shape.dims[draw(graph, 0, 2)] = 1;
    struct value *is_open = add_argument(graph, shape, DTYPE_BOOL, 0, 1).value;
    struct value *open = build_splat(builder, shape, DTYPE_BF16, real_number(0));
    struct value *mask =
        build_where(builder, is_open, open, build_splat(builder, shape, DTYPE_BF16, real_number(-INFINITY)));
    return build_cast(builder, mask, dtype_of(scores));
}

static struct value *guard(struct graph *graph, struct value *scores, struct value *weights)
{
    const struct builder *builder = &graph->builder;
    struct value *lowest = build_scalar(builder, scores, real_number(-INFINITY));
    struct value *is_open =
        build_unary(builder, OP_LOGICAL_NOT, build_in(builder, DTYPE_BOOL, OP_EQ, VALUES(scores, lowest), NO_ATTRS));
    struct value *is_masked = build_unary(builder, OP_LOGICAL_NOT, build_reduce(builder, OP_REDUCE_OR, is_open, 3));
    return build_where(builder, is_masked, build_scalar(builder, weights, real_number(0)), weights);
}

static struct node attention(struct graph *graph)
{
    const struct builder *builder = &graph->builder;
    enum dtype wide = draw_dtype(graph, LAYER_DTYPES);
    struct shape shape = SHAPE(draw(graph, 1, 2), 4, 0, 0);
    shape.dims[2] = draw(graph, 1, 3);
    shape.dims[3] = one_in(graph, 5) ? 8 : 32;
    struct value *query = build_cast(builder, pick_shaped(graph, shape, DTYPE_BF16).value, wide);
    shape.dims[2] = draw_dim(graph);
    struct value *scores = build_dot(graph, query, build_transpose(builder, add_heads(graph, shape, wide), 2, 3), 2);
    scores = build_with_number(builder, OP_MULTIPLY, scores, real_number(0.125));
    bool is_masked = !one_in(graph, 4), is_guarded = !one_in(graph, 4);
    if (is_masked)
        scores = build_binary(builder, OP_ADD, scores, add_mask(graph, scores));
    struct value *weights = build(
        builder, OP_SOFTMAX, VALUES(scores),
        DICT({ "dimension", attr_int(builder->module, -1) }, { "numericStable", attr_bool(builder->module, true) }));
    weights = is_guarded ? guard(graph, scores, weights) : weights;
    struct node result =
        rounded(build_cast(builder, build_dot(graph, weights, add_heads(graph, shape, wide), 2), DTYPE_BF16), 1, 0, 4);
    result.bound = is_masked && !is_guarded ? NAN : 1; /* which no later recipe picks */
    return result;
}

recipe *const layer_recipes[] = { linear, linear, batched_product, convolution, convolution,
                                  pool,   rotary, attention,       NULL };
