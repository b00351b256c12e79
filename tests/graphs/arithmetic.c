/* Recipes of elementwise ops and reductions, single or in the chains that the compiler fuses. */
#include <math.h>

#include "graph.h"

#define NUMBERS (ANY_DTYPE & ~ONLY(BOOL))

/* The largest float that a step takes if its error grows with its operand. */
enum { TAME = 8 };

static struct value *with_real(struct graph *graph, enum op_code code, struct value *input, double number)
{
    struct value *splat = one_in(graph, 2)
                              ? build_scalar(&graph->builder, input, real_number(number))
                              : build_splat(&graph->builder, shape_of(input), dtype_of(input), real_number(number));
    return build_binary(&graph->builder, code, input, splat);
}

static struct value *times(struct graph *graph, struct value *a, struct value *b)
{
    return one_in(graph, 2) ? build_binary(&graph->builder, OP_MULTIPLY, a, b)
                            : build_binary(&graph->builder, OP_MULTIPLY, b, a);
}

static struct node unary(struct graph *graph)
{
    if (one_in(graph, 3)) {
        struct node x = pick(graph, PLAIN_FLOATS | SIGNED_INTEGERS, INFINITY, false);
        return moved(x, build_unary(&graph->builder, DRAW_OP(graph, OP_NEG, OP_ABS, OP_RELU), x.value));
    }
    struct node x = pick(graph, PLAIN_FLOATS, TAME, false);
    bool squashes = one_in(graph, 2);
    enum op_code code =
        squashes ? DRAW_OP(graph, OP_SIGMOID, OP_TANH, OP_SIN, OP_COS) : DRAW_OP(graph, OP_GELU, OP_SILU);
    return rounded(build_unary(&graph->builder, code, x.value), squashes ? 1 : x.bound, 1.2 * x.error, 1);
}

static struct node step_function(struct graph *graph)
{
    struct node x = pick(graph, PLAIN_FLOATS, TAME, true);
    return (struct node){ build_unary(&graph->builder, DRAW_OP(graph, OP_FLOOR, OP_CEIL, OP_SIGN), x.value),
                          x.bound + 1 };
}

static struct node sum_or_extreme(struct graph *graph)
{
    struct node x = pick(graph, NUMBERS, 1 << 29, false), y = pick_partner(graph, x, 1 << 29, false);
    enum op_code code = DRAW_OP(graph, OP_ADD, OP_SUBTRACT, OP_MAXIMUM, OP_MINIMUM);
    struct value *result = one_in(graph, 2) ? build_binary(&graph->builder, code, x.value, y.value)
                                            : build_binary(&graph->builder, code, y.value, x.value);
    bool may_wrap = code == OP_SUBTRACT && dtype_in(dtype_of(result), UNSIGNED_INTEGERS);
    return rounded(result, may_wrap ? INFINITY : x.bound + y.bound, x.error + y.error, 1);
}

static struct node product(struct graph *graph)
{
    struct node x = pick(graph, NUMBERS, 10, false), y = pick_partner(graph, x, 10, false);
    return rounded(times(graph, x.value, y.value), x.bound * y.bound, x.error * (y.bound + y.error) + y.error * x.bound,
                   1);
}

static struct node compare(struct graph *graph)
{
    struct node x = pick(graph, ANY_DTYPE, INFINITY, true), y = pick_partner(graph, x, INFINITY, true);
    enum op_code code = DRAW_OP(graph, OP_EQ, OP_NE, OP_LT, OP_LE, OP_GT, OP_GE, OP_LOGICAL_AND, OP_LOGICAL_OR);
    return (struct node){ build_in(&graph->builder, DTYPE_BOOL, code, VALUES(x.value, y.value), NO_ATTRS), 1 };
}

static struct node bitwise(struct graph *graph)
{
    struct node x = pick(graph, INTEGERS & NUMBERS, INFINITY, true), y = pick_partner(graph, x, INFINITY, true);
    enum op_code code = DRAW_OP(graph, OP_BITWISE_AND, OP_BITWISE_OR, OP_BITWISE_XOR);
    return (struct node){ build_binary(&graph->builder, code, x.value, y.value), 2 * fmax(x.bound, y.bound) };
}

/* Division, remainder and shifts of integers, by small positive numbers. */
static struct node integer_step(struct graph *graph)
{
    enum op_code code = DRAW_OP(graph, OP_DIV, OP_REMAINDER, OP_LOGICAL_LEFT_SHIFT, OP_LOGICAL_RIGHT_SHIFT);
    bool shifts = code == OP_LOGICAL_LEFT_SHIFT || code == OP_LOGICAL_RIGHT_SHIFT;
    struct node x =
        pick(graph, shifts ? ONLY(I32) | ONLY(U32) | ONLY(U8) | ONLY(I16) : INTEGERS & NUMBERS, INFINITY, true);
    struct value *amount = add_argument(graph, shape_of(x.value), dtype_of(x.value), 1, 7).value;
    return (struct node){ build_binary(&graph->builder, code, x.value, amount), shifts ? INFINITY : x.bound + 7 };
}

/* Operands and a result whose dtypes all differ. */
static struct node mixed(struct graph *graph)
{
    struct node x = pick(graph, PLAIN_FLOATS, TAME, false);
    struct node y = add_argument(graph, shape_of(x.value), draw_dtype(graph, ANY_DTYPE), 0, 1);
    enum dtype dtype = draw_dtype(graph, PLAIN_FLOATS);
    struct value *result = build_in(&graph->builder, dtype, DRAW_OP(graph, OP_ADD, OP_MULTIPLY, OP_MAXIMUM),
                                    VALUES(x.value, y.value), NO_ATTRS);
    return rounded(result, x.bound + 1, rounded(x.value, x.bound + 1, x.error, 1).error, 1);
}

/* Infinities and NaN, through ops that the compiler drops or fuses. No later recipe picks the result. */
static struct node not_finite(struct graph *graph)
{
    const struct builder *builder = &graph->builder;
    struct value *x = pick(graph, ONLY(F32), TAME, true).value;
    x = build_binary(builder, OP_DIV, build_unary(builder, OP_SIGN, x),
                     add_argument(graph, shape_of(x), DTYPE_F32, 0, 0).value);
    for (int64_t count = draw(graph, 1, 3); count > 0; count--) {
        enum op_code code = DRAW_OP(graph, OP_MAXIMUM, OP_MINIMUM, OP_MULTIPLY, OP_SUBTRACT);
        x = with_real(graph, code, x, one_in(graph, 3) ? 1 : code == OP_MINIMUM ? 6 : 0);
    }
    return (struct node){ x, NAN };
}

static struct node choice(struct graph *graph)
{
    struct node x = pick(graph, ANY_DTYPE, INFINITY, false), y = pick_partner(graph, x, INFINITY, false);
    struct node like = { &(struct value){ type_with_dtype(graph->builder.module, x.value->type, DTYPE_BOOL) } };
    struct value *condition = pick_partner(graph, like, INFINITY, true).value;
    return (struct node){ build_where(&graph->builder, condition, x.value, y.value), fmax(x.bound, y.bound),
                          fmax(x.error, y.error) };
}

static struct value *build_reduction(struct graph *graph, enum op_code code, struct value *input, int axis, bool keeps)
{
    struct module *module = graph->builder.module;
    enum dtype dtype = code == OP_ARGMAX ? DTYPE_I32 : dtype_of(input);
    return build_in(&graph->builder, dtype, code, VALUES(input),
                    DICT({ "dim_arg", attr_ints(module, INTS(axis)) }, { "keep_dim", attr_bool(module, keeps) }));
}

/* -1 if the value has no axis, or no elements. */
static int draw_axis(struct graph *graph, struct node x)
{
    return rank_of(x.value) && shape_count(&x.value->type->shape) ? (int)draw(graph, 0, rank_of(x.value) - 1) : -1;
}

static struct node reduction(struct graph *graph)
{
    enum op_code code = DRAW_OP(graph, OP_SUM, OP_MEAN, OP_MAX, OP_MIN, OP_ARGMAX);
    bool sums = code == OP_SUM, finds = code == OP_ARGMAX;
    struct node x = pick(graph, code == OP_MEAN ? PLAIN_FLOATS : NUMBERS, sums ? 1 << 24 : INFINITY, finds);
    int axis = draw_axis(graph, x);
    if (axis < 0)
        return NO_NODE;
    struct value *result = build_reduction(graph, code, x.value, axis, one_in(graph, 2));
    double length = (double)dim_of(x.value, axis), gain = sums ? length : 1;
    return rounded(result, finds ? length : gain * x.bound, gain * x.error, 1);
}

static struct node several_axes(struct graph *graph)
{
    struct module *module = graph->builder.module;
    enum op_code code = DRAW_OP(graph, OP_MAX, OP_MIN, OP_MEAN, OP_REDUCE_OR, OP_REDUCE_AND);
    struct node x = pick(graph,
                         code == OP_REDUCE_OR || code == OP_REDUCE_AND ? ONLY(BOOL)
                         : code == OP_MEAN                             ? PLAIN_FLOATS
                                                                       : NUMBERS,
                         INFINITY, false);
    int first = draw_axis(graph, x), second = draw_axis(graph, x);
    if (first < 0)
        return NO_NODE;
    struct dict attrs =
        DICT({ "dim_arg", first == second ? NULL : attr_ints(module, INTS(first, second - rank_of(x.value))) },
             { "keep_dim", attr_bool(module, one_in(graph, 2)) });
    return rounded(build(&graph->builder, code, VALUES(x.value), attrs), x.bound, x.error, 1);
}

static struct node running_sum(struct graph *graph)
{
    struct node x = pick(graph, NUMBERS, 1 << 20, false);
    int axis = draw_axis(graph, x);
    if (axis < 0)
        return NO_NODE;
    double length = (double)dim_of(x.value, axis);
    struct value *sums =
        build(&graph->builder, OP_CUMSUM, VALUES(x.value), DICT({ "dim", attr_int(graph->builder.module, axis) }));
    return rounded(sums, length * x.bound, length * x.error, 1);
}

/* A reduction that is ready to meet its input again, in any of the ways that frameworks spell one. */
static struct value *statistic(struct graph *graph, enum op_code code, struct value *input, int axis)
{
    bool divides = code == OP_MEAN && one_in(graph, 2);
    struct value *result = build_reduction(graph, divides ? OP_SUM : code, input, axis, one_in(graph, 2));
    struct shape kept = shape_of(input);
    if (divides)
        result = with_real(graph, OP_MULTIPLY, result, 1 / (double)kept.dims[axis]);
    kept.dims[axis] = 1;
    result = build_reshape(&graph->builder, result, kept);
    return one_in(graph, 2) ? build_broadcast(&graph->builder, result, shape_of(input)) : result;
}

static struct node softmax(struct graph *graph)
{
    const struct builder *builder = &graph->builder;
    struct node x = pick(graph, PLAIN_FLOATS, 4, false);
    int axis = draw_axis(graph, x);
    if (axis < 0)
        return NO_NODE;
    struct value *scores = x.value;
    if (one_in(graph, 2))
        scores = build_binary(builder, OP_SUBTRACT, scores, statistic(graph, OP_MAX, scores, axis));
    struct value *powers = build_unary(builder, OP_EXP, scores);
    return rounded(build_binary(builder, OP_DIV, powers, statistic(graph, OP_SUM, powers, axis)), 1, x.error, 4);
}

/* Epsilon is large, so that a row of nearly equal elements does not magnify their rounding. */
static struct node norm(struct graph *graph)
{
    const struct builder *builder = &graph->builder;
    struct node x = pick(graph, PLAIN_FLOATS, 4, false);
    int axis = one_in(graph, 4) ? draw_axis(graph, x) : rank_of(x.value) - 1;
    if (draw_axis(graph, x) < 0)
        return NO_NODE;
    enum dtype dtype = dtype_of(x.value);
    struct value *y = one_in(graph, 2) && dtype != DTYPE_F64 ? build_cast(builder, x.value, DTYPE_F32) : x.value;
    if (one_in(graph, 2))
        y = build_binary(builder, OP_SUBTRACT, y, statistic(graph, OP_MEAN, y, axis));
    struct value *squares = one_in(graph, 2) ? times(graph, y, y) : with_real(graph, OP_POW, y, 2);
    struct value *spread = with_real(graph, OP_ADD, statistic(graph, OP_MEAN, squares, axis), 1);
    y = one_in(graph, 2) ? times(graph, y, build_unary(builder, OP_RSQRT, spread))
                         : build_binary(builder, OP_DIV, y, build_unary(builder, OP_SQRT, spread));
    y = build_cast(builder, y, dtype);
    for (int i = 0; i < 2; i++)
        if (one_in(graph, 2))
            y = build_binary(builder, DRAW_OP(graph, OP_MULTIPLY, OP_ADD), y,
                             add_argument(graph, SHAPE(dim_of(y, -1)), dtype, -1, 1).value);
    return rounded(y, 2 * x.bound + 2, 3 * x.error, 2);
}

static struct value *gelu_gate(struct graph *graph, struct value *x)
{
    const struct builder *builder = &graph->builder;
    if (one_in(graph, 2))
        return with_real(graph, OP_ADD, build_unary(builder, OP_ERF, with_real(graph, OP_MULTIPLY, x, M_SQRT1_2)), 1);
    struct value *cube = one_in(graph, 2) ? with_real(graph, OP_POW, x, 3) : times(graph, times(graph, x, x), x);
    struct value *sum = build_binary(builder, OP_ADD, x, with_real(graph, OP_MULTIPLY, cube, 0.044715));
    return with_real(graph, OP_ADD, build_unary(builder, OP_TANH, with_real(graph, OP_MULTIPLY, sum, sqrt(2 / M_PI))),
                     1);
}

static struct value *spell_activation(struct graph *graph, struct value *x)
{
    const struct builder *builder = &graph->builder;
    switch (draw(graph, 0, 4)) {
    case 0:
        return times(graph, x, build_unary(builder, OP_SIGMOID, x));
    case 1: {
        struct value *gate = gelu_gate(graph, x);
        return times(graph, with_real(graph, OP_MULTIPLY, x, 0.5), gate);
    }
    case 2:
        return times(graph, x,
                     build_unary(builder, OP_TANH, build_unary(builder, OP_LOG1P, build_unary(builder, OP_EXP, x))));
    case 3:
        return with_real(graph, OP_DIV,
                         build_clamp(builder, with_real(graph, OP_ADD, x, 3), real_number(0), real_number(6)), 6);
    default:
        return with_real(graph, OP_MINIMUM, with_real(graph, OP_MAXIMUM, x, 0), 6);
    }
}

static struct node activation(struct graph *graph)
{
    struct node x = pick(graph, PLAIN_FLOATS, TAME, false);
    bool widens = dtype_of(x.value) == DTYPE_BF16 && one_in(graph, 2);
    struct value *result = spell_activation(graph, widens ? build_cast(&graph->builder, x.value, DTYPE_F32) : x.value);
    return rounded(build_cast(&graph->builder, result, dtype_of(x.value)), fmax(x.bound, 1), 1.2 * x.error, 2);
}

recipe *const arithmetic_recipes[] = {
    unary,        unary,  step_function, sum_or_extreme, sum_or_extreme, product, compare,
    bitwise,      choice, reduction,     reduction,      softmax,        norm,    activation,
    integer_step, mixed,  not_finite,    several_axes,   running_sum,    NULL,
};
