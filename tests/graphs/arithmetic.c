/* Recipes of elementwise ops and reductions, single or in the chains that the compiler fuses. */
#include <math.h>

#include "graph.h"

#define NUMBERS (ANY_DTYPE & ~ONLY(BOOL))

/* The largest float that a step takes if its error grows with its operand. */
enum { TAME = 8 };

static struct value *with_real(struct graph *graph, const char *name, struct value *input, double number)
{
    struct value *splat = one_in(graph, 2)
                              ? build_scalar(&graph->builder, input, real_number(number))
                              : build_splat(&graph->builder, shape_of(input), dtype_of(input), real_number(number));
    return build_binary(&graph->builder, name, input, splat);
}

static struct value *times(struct graph *graph, struct value *a, struct value *b)
{
    return one_in(graph, 2) ? build_binary(&graph->builder, "multiply", a, b)
                            : build_binary(&graph->builder, "multiply", b, a);
}

static struct node unary(struct graph *graph)
{
    if (one_in(graph, 3)) {
        struct node x = pick(graph, PLAIN_FLOATS | SIGNED_INTEGERS, INFINITY, false);
        return moved(x, build_unary(&graph->builder, DRAW_NAME(graph, "neg", "abs", "relu"), x.value));
    }
    struct node x = pick(graph, PLAIN_FLOATS, TAME, false);
    bool squashes = one_in(graph, 2);
    const char *name = squashes ? DRAW_NAME(graph, "sigmoid", "tanh", "sin", "cos") : DRAW_NAME(graph, "gelu", "silu");
    return rounded(build_unary(&graph->builder, name, x.value), squashes ? 1 : x.bound, 1.2 * x.error, 1);
}

static struct node step_function(struct graph *graph)
{
    struct node x = pick(graph, PLAIN_FLOATS, TAME, true);
    return (struct node){ build_unary(&graph->builder, DRAW_NAME(graph, "floor", "ceil", "sign"), x.value),
                          x.bound + 1 };
}

static struct node sum_or_extreme(struct graph *graph)
{
    struct node x = pick(graph, NUMBERS, 1 << 29, false), y = pick_partner(graph, x, 1 << 29, false);
    const char *name = DRAW_NAME(graph, "add", "subtract", "maximum", "minimum");
    struct value *result = one_in(graph, 2) ? build_binary(&graph->builder, name, x.value, y.value)
                                            : build_binary(&graph->builder, name, y.value, x.value);
    bool may_wrap = same_text(name, "subtract") && dtype_in(dtype_of(result), UNSIGNED_INTEGERS);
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
    const char *name = DRAW_NAME(graph, "eq", "ne", "lt", "le", "gt", "ge", "logical_and", "logical_or");
    return (struct node){ build_in(&graph->builder, DTYPE_BOOL, name, VALUES(x.value, y.value), NO_ATTRS), 1 };
}

static struct node bitwise(struct graph *graph)
{
    struct node x = pick(graph, INTEGERS & NUMBERS, INFINITY, true), y = pick_partner(graph, x, INFINITY, true);
    const char *name = DRAW_NAME(graph, "bitwise_and", "bitwise_or", "bitwise_xor");
    return (struct node){ build_binary(&graph->builder, name, x.value, y.value), 2 * fmax(x.bound, y.bound) };
}

/* Division, remainder and shifts of integers, by small positive numbers. */
static struct node integer_step(struct graph *graph)
{
    const char *name = DRAW_NAME(graph, "div", "remainder", "logical_left_shift", "logical_right_shift");
    bool shifts = strstr(name, "shift");
    struct node x =
        pick(graph, shifts ? ONLY(I32) | ONLY(U32) | ONLY(U8) | ONLY(I16) : INTEGERS & NUMBERS, INFINITY, true);
    struct value *amount = add_argument(graph, shape_of(x.value), dtype_of(x.value), 1, 7).value;
    return (struct node){ build_binary(&graph->builder, name, x.value, amount), shifts ? INFINITY : x.bound + 7 };
}

/* Operands and a result whose dtypes all differ. */
static struct node mixed(struct graph *graph)
{
    struct node x = pick(graph, PLAIN_FLOATS, TAME, false);
    struct node y = add_argument(graph, shape_of(x.value), draw_dtype(graph, ANY_DTYPE), 0, 1);
    enum dtype dtype = draw_dtype(graph, PLAIN_FLOATS);
    struct value *result = build_in(&graph->builder, dtype, DRAW_NAME(graph, "add", "multiply", "maximum"),
                                    VALUES(x.value, y.value), NO_ATTRS);
    return rounded(result, x.bound + 1, rounded(x.value, x.bound + 1, x.error, 1).error, 1);
}

/* Infinities and NaN, through ops that the compiler drops or fuses. No later recipe picks the result. */
static struct node not_finite(struct graph *graph)
{
    const struct builder *builder = &graph->builder;
    struct value *x = pick(graph, ONLY(F32), TAME, true).value;
    x = build_binary(builder, "div", build_unary(builder, "sign", x),
                     add_argument(graph, shape_of(x), DTYPE_F32, 0, 0).value);
    for (int64_t count = draw(graph, 1, 3); count > 0; count--) {
        const char *name = DRAW_NAME(graph, "maximum", "minimum", "multiply", "subtract");
        x = with_real(graph, name, x, one_in(graph, 3) ? 1 : same_text(name, "minimum") ? 6 : 0);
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

static struct value *build_reduction(struct graph *graph, const char *name, struct value *input, int axis, bool keeps)
{
    struct module *module = graph->builder.module;
    enum dtype dtype = same_text(name, "argmax") ? DTYPE_I32 : dtype_of(input);
    return build_in(&graph->builder, dtype, name, VALUES(input),
                    DICT({ "dim_arg", attr_ints(module, INTS(axis)) }, { "keep_dim", attr_bool(module, keeps) }));
}

/* -1 if the value has no axis, or no elements. */
static int draw_axis(struct graph *graph, struct node x)
{
    return rank_of(x.value) && shape_count(&x.value->type->shape) ? (int)draw(graph, 0, rank_of(x.value) - 1) : -1;
}

static struct node reduction(struct graph *graph)
{
    const char *name = DRAW_NAME(graph, "sum", "mean", "max", "min", "argmax");
    bool sums = same_text(name, "sum"), finds = same_text(name, "argmax");
    struct node x = pick(graph, same_text(name, "mean") ? PLAIN_FLOATS : NUMBERS, sums ? 1 << 24 : INFINITY, finds);
    int axis = draw_axis(graph, x);
    if (axis < 0)
        return NO_NODE;
    struct value *result = build_reduction(graph, name, x.value, axis, one_in(graph, 2));
    double length = (double)dim_of(x.value, axis), gain = sums ? length : 1;
    return rounded(result, finds ? length : gain * x.bound, gain * x.error, 1);
}

static struct node several_axes(struct graph *graph)
{
    struct module *module = graph->builder.module;
    const char *name = DRAW_NAME(graph, "max", "min", "mean", "reduce_or", "reduce_and");
    struct node x = pick(graph,
                         *name == 'r'              ? ONLY(BOOL)
                         : same_text(name, "mean") ? PLAIN_FLOATS
                                                   : NUMBERS,
                         INFINITY, false);
    int first = draw_axis(graph, x), second = draw_axis(graph, x);
    if (first < 0)
        return NO_NODE;
    struct dict attrs =
        DICT({ "dim_arg", first == second ? NULL : attr_ints(module, INTS(first, second - rank_of(x.value))) },
             { "keep_dim", attr_bool(module, one_in(graph, 2)) });
    return rounded(build(&graph->builder, name, VALUES(x.value), attrs), x.bound, x.error, 1);
}

static struct node running_sum(struct graph *graph)
{
    struct node x = pick(graph, NUMBERS, 1 << 20, false);
    int axis = draw_axis(graph, x);
    if (axis < 0)
        return NO_NODE;
    double length = (double)dim_of(x.value, axis);
    struct value *sums =
        build(&graph->builder, "cumsum", VALUES(x.value), DICT({ "dim", attr_int(graph->builder.module, axis) }));
    return rounded(sums, length * x.bound, length * x.error, 1);
}

/* A reduction that is ready to meet its input again, in any of the ways that frameworks spell one. */
static struct value *statistic(struct graph *graph, const char *name, struct value *input, int axis)
{
    bool divides = same_text(name, "mean") && one_in(graph, 2);
    struct value *result = build_reduction(graph, divides ? "sum" : name, input, axis, one_in(graph, 2));
    struct shape kept = shape_of(input);
    if (divides)
        result = with_real(graph, "multiply", result, 1 / (double)kept.dims[axis]);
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
        scores = build_binary(builder, "subtract", scores, statistic(graph, "max", scores, axis));
    struct value *powers = build_unary(builder, "exp", scores);
    return rounded(build_binary(builder, "div", powers, statistic(graph, "sum", powers, axis)), 1, x.error, 4);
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
        y = build_binary(builder, "subtract", y, statistic(graph, "mean", y, axis));
    struct value *squares = one_in(graph, 2) ? times(graph, y, y) : with_real(graph, "pow", y, 2);
    struct value *spread = with_real(graph, "add", statistic(graph, "mean", squares, axis), 1);
    y = one_in(graph, 2) ? times(graph, y, build_unary(builder, "rsqrt", spread))
                         : build_binary(builder, "div", y, build_unary(builder, "sqrt", spread));
    y = build_cast(builder, y, dtype);
    for (int i = 0; i < 2; i++)
        if (one_in(graph, 2))
            y = build_binary(builder, DRAW_NAME(graph, "multiply", "add"), y,
                             add_argument(graph, SHAPE(dim_of(y, -1)), dtype, -1, 1).value);
    return rounded(y, 2 * x.bound + 2, 3 * x.error, 2);
}

static struct value *gelu_gate(struct graph *graph, struct value *x)
{
    const struct builder *builder = &graph->builder;
    if (one_in(graph, 2))
        return with_real(graph, "add", build_unary(builder, "erf", with_real(graph, "multiply", x, M_SQRT1_2)), 1);
    struct value *cube = one_in(graph, 2) ? with_real(graph, "pow", x, 3) : times(graph, times(graph, x, x), x);
    struct value *sum = build_binary(builder, "add", x, with_real(graph, "multiply", cube, 0.044715));
    return with_real(graph, "add", build_unary(builder, "tanh", with_real(graph, "multiply", sum, sqrt(2 / M_PI))), 1);
}

static struct value *spell_activation(struct graph *graph, struct value *x)
{
    const struct builder *builder = &graph->builder;
    switch (draw(graph, 0, 4)) {
    case 0:
        return times(graph, x, build_unary(builder, "sigmoid", x));
    case 1: {
        struct value *gate = gelu_gate(graph, x);
        return times(graph, with_real(graph, "multiply", x, 0.5), gate);
    }
    case 2:
        return times(graph, x,
                     build_unary(builder, "tanh", build_unary(builder, "log1p", build_unary(builder, "exp", x))));
    case 3:
        return with_real(graph, "div",
                         build_clamp(builder, with_real(graph, "add", x, 3), real_number(0), real_number(6)), 6);
    default:
        return with_real(graph, "minimum", with_real(graph, "maximum", x, 0), 6);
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
