/* The real functions that TTIR lacks, in terms of those that it has. Each works in at least f32 and rounds once. */
#include <math.h>

#include "stablehlo/converter.h"

static const double PI = 3.14159265358979323846, LOG_2 = 0.69314718055994530942;

static struct value *plus(const struct builder *builder, struct value *x, double number)
{
    return build_with_number(builder, OP_ADD, x, real_number(number));
}

static struct value *times(const struct builder *builder, struct value *x, double number)
{
    return build_with_number(builder, OP_MULTIPLY, x, real_number(number));
}

static struct value *number_like(const struct builder *builder, const struct value *x, double number)
{
    return build_scalar(builder, x, real_number(number));
}

static struct value *signed_as(const struct builder *builder, struct value *size, struct value *x)
{
    return build_binary(builder, OP_MULTIPLY, size, build_unary(builder, OP_SIGN, x));
}

static struct value *convert_log2(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    struct value *logarithm = build_in(builder, DTYPE_F64, OP_LOG, VALUES(operands[0]), NO_ATTRS);
    return build_with_number(builder, OP_DIV, logarithm, real_number(LOG_2));
}

/* exp(x) / 2, which is finite a little longer than exp(x). */
static struct value *half_exp(const struct builder *builder, struct value *x)
{
    struct value *root = build_unary(builder, OP_EXP, times(builder, x, 0.5));
    return build_binary(builder, OP_MULTIPLY, times(builder, root, 0.5), root);
}

static struct value *build_cosh(const struct builder *builder, struct value *x)
{
    struct value *falling = half_exp(builder, build_unary(builder, OP_NEG, x));
    return build_binary(builder, OP_ADD, half_exp(builder, x), falling);
}

static struct value *convert_cosh(struct converter *converter, struct value **operands)
{
    return build_cosh(converter->builder, build_roomy(converter->builder, operands[0]));
}

/* The difference of exponentials would cancel near 0. */
static struct value *convert_sinh(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    struct value *x = build_roomy(builder, operands[0]), *cosh = build_cosh(builder, x);
    return build_binary(builder, OP_MULTIPLY, build_unary(builder, OP_TANH, x), cosh);
}

/* 2 asinh(sqrt((x - 1) / 2)) neither cancels nor overflows. */
static struct value *convert_acosh(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    struct value *half = times(builder, plus(builder, build_roomy(builder, operands[0]), -1), 0.5);
    return times(builder, build_unary(builder, OP_ASINH, build_unary(builder, OP_SQRT, half)), 2);
}

static struct value *convert_atanh(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    struct value *x = build_roomy(builder, operands[0]);
    struct value *below = build_unary(builder, OP_LOG1P, build_unary(builder, OP_NEG, x));
    return times(builder, build_binary(builder, OP_SUBTRACT, build_unary(builder, OP_LOG1P, x), below), 0.5);
}

/* Starts from y^2 = -log(1 - x^2) * pi / 4, and takes Newton's steps on log(erfc(y)), which is nearly a parabola. */
static struct value *convert_erf_inv(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    struct value *x = build_roomy(builder, operands[0]), *size = build_unary(builder, OP_ABS, x);
    struct value *goal = build_unary(builder, OP_LOG1P, build_unary(builder, OP_NEG, size));
    struct value *y = build_binary(builder, OP_ADD, goal, build_unary(builder, OP_LOG1P, size));
    y = build_unary(builder, OP_SQRT, times(builder, build_unary(builder, OP_ABS, y), PI / 4));
    struct value *is_small = build_test_number(builder, OP_LT, size, 0.5);
    for (int step = 0; step < (dtype_of(x) == DTYPE_F64 ? 5 : 3); step++) {
        struct value *tail = build_unary(builder, OP_ERFC, y);
        struct value *near =
            build_unary(builder, OP_LOG1P, build_unary(builder, OP_NEG, build_unary(builder, OP_ERF, y)));
        struct value *reached = build_where(builder, is_small, near, build_unary(builder, OP_LOG, tail));
        struct value *run = build_unary(builder, OP_EXP, build_unary(builder, OP_SQUARE, y));
        run = times(builder, build_binary(builder, OP_MULTIPLY, run, tail), sqrt(PI) / 2);
        struct value *miss = build_binary(builder, OP_SUBTRACT, reached, goal);
        y = build_binary(builder, OP_ADD, y, build_binary(builder, OP_MULTIPLY, miss, run));
    }
    y = build_where(builder, build_test_number(builder, OP_EQ, size, 1), number_like(builder, y, INFINITY), y);
    return signed_as(builder, y, x);
}

/* Both gamma functions move their argument this far up, to where the asymptotic series is exact in f64. */
enum { GAMMA_SHIFT = 10 };

/* B(2k) / 2k, with B the Bernoulli numbers. */
static const double BERNOULLI_TERMS[] = { 1. / 12, -1. / 120, 1. / 252, -1. / 240, 1. / 132, -691. / 32760, 1. / 12 };

/* The sum over k of B(2k) / 2k / z^(2k - 2), each term divided by 2k - 1 if `is_integrated`. */
static struct value *bernoulli_series(const struct builder *builder, struct value *z, bool is_integrated)
{
    struct value *step = build_unary(builder, OP_SQUARE, build_unary(builder, OP_RECIPROCAL, z));
    struct value *sum = number_like(builder, z, 0);
    for (int k = COUNT_OF(BERNOULLI_TERMS); k > 0; k--)
        sum = plus(builder, build_binary(builder, OP_MULTIPLY, sum, step),
                   BERNOULLI_TERMS[k - 1] / (is_integrated ? 2 * k - 1 : 1));
    return sum;
}

/* x in f64, since the terms cancel; its reflection 1 - x where it is not positive; and pi times its fraction. */
struct gamma_argument {
    struct value *x, *is_reflected, *positive, *angle;
};

static struct gamma_argument gamma_argument(const struct builder *builder, struct value *operand)
{
    struct value *x = build_cast(builder, operand, DTYPE_F64), *is_reflected = build_test_number(builder, OP_LE, x, 0);
    struct value *nearest = build_unary(builder, OP_FLOOR, plus(builder, x, 0.5));
    struct value *positive = build_where(builder, is_reflected, plus(builder, build_unary(builder, OP_NEG, x), 1), x);
    return (struct gamma_argument){ x, is_reflected, positive,
                                    times(builder, build_binary(builder, OP_SUBTRACT, x, nearest), PI) };
}

/* Stirling's series, and gamma(x) gamma(1 - x) = pi / sin(pi x). */
static struct value *convert_lgamma(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    struct gamma_argument at = gamma_argument(builder, operands[0]);
    struct value *z = plus(builder, at.positive, GAMMA_SHIFT), *logarithm = build_unary(builder, OP_LOG, z);
    struct value *sum = build_binary(builder, OP_MULTIPLY, plus(builder, z, -0.5), plus(builder, logarithm, -1));
    sum = plus(builder, sum, 0.91893853320467274178 - 0.5); /* log(2 pi) / 2 */
    sum = build_binary(builder, OP_ADD, sum, build_binary(builder, OP_DIV, bernoulli_series(builder, z, true), z));
    for (int i = 0; i < GAMMA_SHIFT; i++)
        sum = build_binary(builder, OP_SUBTRACT, sum, build_unary(builder, OP_LOG, plus(builder, at.positive, i)));
    struct value *sine = times(builder, build_unary(builder, OP_ABS, build_unary(builder, OP_SIN, at.angle)), 1 / PI);
    struct value *reflected = build_binary(builder, OP_ADD, build_unary(builder, OP_LOG, sine), sum);
    sum = build_where(builder, at.is_reflected, build_unary(builder, OP_NEG, reflected), sum);
    struct value *size = build_unary(builder, OP_ABS, at.x);
    return build_where(builder, build_test_number(builder, OP_EQ, size, INFINITY), size, sum);
}

/* The derivative of the above. */
static struct value *convert_digamma(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    struct gamma_argument at = gamma_argument(builder, operands[0]);
    struct value *z = plus(builder, at.positive, GAMMA_SHIFT);
    struct value *rest = plus(builder, build_binary(builder, OP_DIV, bernoulli_series(builder, z, false), z), 0.5);
    rest = build_binary(builder, OP_DIV, rest, z);
    struct value *sum = build_binary(builder, OP_SUBTRACT, build_unary(builder, OP_LOG, z), rest);
    for (int i = 0; i < GAMMA_SHIFT; i++)
        sum =
            build_binary(builder, OP_SUBTRACT, sum, build_unary(builder, OP_RECIPROCAL, plus(builder, at.positive, i)));
    struct value *pole =
        times(builder, build_unary(builder, OP_RECIPROCAL, build_unary(builder, OP_TAN, at.angle)), PI);
    pole = build_where(builder, build_test_number(builder, OP_EQ, at.angle, 0), number_like(builder, z, NAN), pole);
    return build_where(builder, at.is_reflected, build_binary(builder, OP_SUBTRACT, sum, pole), sum);
}

static struct value *convert_is_inf(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    struct value *x = converter->def->code ? build_unary(builder, converter->def->code, operands[0]) : operands[0];
    return build_test_number(builder, OP_EQ, x, INFINITY);
}

#define REAL(name, ...)                                                                                                \
    {                                                                                                                  \
        name, 1, 0, LIFTS | SAME_SHAPES | NOT_UPSTREAM, __VA_ARGS__, .dtypes = FLOATS                                  \
    }

const struct source_def special_sources[] = {
    REAL("stablehlo.log2", convert_log2),
    REAL("chlo.cosh", convert_cosh),
    REAL("chlo.sinh", convert_sinh),
    REAL("chlo.acosh", convert_acosh),
    REAL("chlo.atanh", convert_atanh),
    REAL("chlo.erf_inv", convert_erf_inv),
    REAL("chlo.lgamma", convert_lgamma),
    REAL("chlo.digamma", convert_digamma),
    REAL("chlo.is_inf", convert_is_inf, .code = OP_ABS),
    REAL("chlo.is_neg_inf", convert_is_inf, .code = OP_NEG),
    REAL("chlo.is_pos_inf", convert_is_inf),
    { 0 },
};
