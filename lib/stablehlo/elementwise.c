/* Elementwise ops. Within a body their operands are whole tensors that broadcast, so none looks at a declared shape. */
#include <math.h>

#include "ir/fields.h"
#include "stablehlo/converter.h"

static struct value *convert_alike(struct converter *converter, struct value **operands)
{
    const struct source_def *def = converter->def;
    enum op_code code = dtype_of(operands[0]) == DTYPE_BOOL && def->bool_code ? def->bool_code : def->code;
    return build_in(converter->builder, declared_type(converter)->dtype, code,
                    (struct values){ def->operands, operands }, NO_ATTRS);
}

/* The result is cast to its declared dtype as every result is. */
static struct value *convert_to_operand(struct converter *converter, struct value **operands)
{
    return operands[0];
}

static struct value *convert_imaginary_part(struct converter *converter, struct value **operands)
{
    return build_splat(converter->builder, shape_of(operands[0]), dtype_of(operands[0]), integer_number(0));
}

/* Unlike TTIR's, it keeps -0 and NaN. */
static struct value *convert_sign(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    struct value *x = operands[0], *sign = build_unary(builder, OP_SIGN, x);
    return dtype_is_float(dtype_of(x)) ? build_where(builder, build_test_number(builder, OP_NE, sign, 0), sign, x)
                                       : sign;
}

/* TTIR's has the sign of the divisor, and this one that of the dividend. */
static struct value *convert_remainder(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    struct value *x = operands[0], *y = operands[1];
    if (dtype_in(dtype_of(x), UNSIGNED_INTEGERS))
        return build_binary(builder, OP_REMAINDER, x, y);
    if (dtype_is_float(dtype_of(x))) {
        struct value *size = build_unary(builder, OP_ABS, x);
        size = build_binary(builder, OP_REMAINDER, size, build_unary(builder, OP_ABS, y));
        return build_binary(builder, OP_MULTIPLY, size, convert_sign(converter, operands));
    }
    struct value *floored = build_binary(builder, OP_REMAINDER, x, y);
    struct value *is_negative = build_test_number(builder, OP_LT, x, 0);
    struct value *differs = build_test(builder, OP_NE, is_negative, build_test_number(builder, OP_LT, y, 0));
    differs = build_test(builder, OP_LOGICAL_AND, differs, build_test_number(builder, OP_NE, floored, 0));
    return build_where(builder, differs, build_binary(builder, OP_SUBTRACT, floored, y), floored);
}

/* Adding a half would round what lies just below it upwards, whereas the fraction is exact. */
static struct value *build_rounded(struct converter *converter, struct value **operands, bool ties_to_even)
{
    const struct builder *builder = converter->builder;
    struct value *size = build_unary(builder, OP_ABS, operands[0]), *whole = build_unary(builder, OP_FLOOR, size);
    struct value *fraction = build_binary(builder, OP_SUBTRACT, size, whole);
    struct value *goes_up = build_test_number(builder, OP_GE, fraction, 0.5);
    if (ties_to_even) {
        struct value *half = build_with_number(builder, OP_MULTIPLY, whole, real_number(0.5));
        struct value *is_odd = build_test(builder, OP_NE, half, build_unary(builder, OP_FLOOR, half));
        goes_up = build_where(builder, is_odd, goes_up, build_test_number(builder, OP_GT, fraction, 0.5));
    }
    whole = build_where(builder, goes_up, build_with_number(builder, OP_ADD, whole, integer_number(1)), whole);
    return build_binary(builder, OP_MULTIPLY, whole, convert_sign(converter, operands));
}

static struct value *convert_round_away(struct converter *converter, struct value **operands)
{
    return build_rounded(converter, operands, false);
}

static struct value *convert_round_even(struct converter *converter, struct value **operands)
{
    return build_rounded(converter, operands, true);
}

/* In a dtype that holds the product exactly, if there is one. */
static struct value *convert_fma(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    enum dtype wide = dtype_size(dtype_of(operands[0])) < 4 ? DTYPE_F32 : DTYPE_F64;
    struct value *product = build_in(builder, wide, OP_MULTIPLY, VALUES(operands[0], operands[1]), NO_ATTRS);
    return build_in(builder, dtype_of(operands[0]), OP_ADD, VALUES(product, operands[2]), NO_ATTRS);
}

static struct value *convert_compare(struct converter *converter, struct value **operands)
{
    static const struct {
        const char *word;
        enum op_code code;
    } directions[] = { { "EQ", OP_EQ }, { "NE", OP_NE }, { "LT", OP_LT },
                       { "LE", OP_LE }, { "GT", OP_GT }, { "GE", OP_GE } };
    const struct builder *builder = converter->builder;
    struct phrase direction = attr_word(source_attr(converter, "comparison_direction"));
    bool is_total = same_text(attr_word(source_attr(converter, "compare_type")).text, "TOTALORDER");
    for (int i = 0; i < 2 && is_total && dtype_is_float(dtype_of(operands[i])); i++)
        operands[i] = build_total_order(builder, operands[i]);
    for (size_t i = 0; i < COUNT_OF(directions); i++)
        if (same_text(direction.text, directions[i].word))
            return build_test(builder, directions[i].code, operands[0], operands[1]);
    reject(converter, "needs a direction: EQ, NE, LT, LE, GT or GE");
}

/* The source's operands have the result's shape, but those in `scalars`, a bit for each, may be single numbers. */
static void expect_whole_or_single(struct converter *converter, unsigned scalars)
{
    for (int i = 0; i < converter->op->operand_count; i++)
        if (rank_of(op_operand(converter->op, i)) || !(scalars >> i & 1))
            expect_shape(converter, "each operand", op_operand(converter->op, i), declared_type(converter)->shape);
}

static struct value *convert_select(struct converter *converter, struct value **operands)
{
    expect_whole_or_single(converter, 1);
    struct value *condition = build_raise(converter->builder, operands[0], rank_of(operands[1]));
    return build_where(converter->builder, condition, operands[1], operands[2]);
}

static bool is_known_bound(const struct value *value, struct number *number)
{
    return is_known_number(value, number) && (double)(float)number_real(*number) == number_real(*number) &&
           fabs(number_real(*number)) < INT32_MAX;
}

static struct value *convert_clamp(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    expect_whole_or_single(converter, 1 | 4);
    struct number lowest, highest;
    if (is_known_bound(operands[0], &lowest) && is_known_bound(operands[2], &highest))
        return build_clamp(builder, operands[1], lowest, highest);
    return build_binary(builder, OP_MINIMUM, build_binary(builder, OP_MAXIMUM, operands[1], operands[0]), operands[2]);
}

/* The body's result at each position. */
static struct value *convert_map(struct converter *converter, struct value **operands)
{
    expect_whole_or_single(converter, 0);
    struct values arguments = { converter->op->operand_count, operands };
    return apply_body(converter, source_region(converter, 0)->function, arguments, 1).items[0];
}

#define ELEMENTWISE (LIFTS | SAME_SHAPES)
#define ALIKE(name_, count, ...)                                                                                       \
    {                                                                                                                  \
        "stablehlo." name_, count, 0, ELEMENTWISE, convert_alike, .code = __VA_ARGS__                                  \
    }
#define CHLO(name_, code_)                                                                                             \
    {                                                                                                                  \
        "chlo." name_, 1, 0, ELEMENTWISE | NOT_UPSTREAM, convert_alike, .code = code_                                  \
    }
#define NUMBERS (ALL_DTYPES & ~ONLY(BOOL))

const struct source_def elementwise_sources[] = {
    ALIKE("abs", 1, OP_ABS),
    ALIKE("cbrt", 1, OP_CBRT),
    ALIKE("ceil", 1, OP_CEIL),
    ALIKE("cosine", 1, OP_COS),
    ALIKE("exponential", 1, OP_EXP),
    ALIKE("exponential_minus_one", 1, OP_EXPM1),
    ALIKE("floor", 1, OP_FLOOR),
    ALIKE("is_finite", 1, OP_ISFINITE),
    ALIKE("log", 1, OP_LOG),
    ALIKE("log_plus_one", 1, OP_LOG1P),
    ALIKE("logistic", 1, OP_SIGMOID),
    ALIKE("negate", 1, OP_NEG),
    ALIKE("not", 1, OP_BITWISE_NOT, OP_LOGICAL_NOT, INTEGERS),
    ALIKE("rsqrt", 1, OP_RSQRT),
    ALIKE("sine", 1, OP_SIN),
    ALIKE("sqrt", 1, OP_SQRT),
    ALIKE("tan", 1, OP_TAN),
    ALIKE("tanh", 1, OP_TANH),
    ALIKE("add", 2, OP_ADD, OP_LOGICAL_OR),
    ALIKE("and", 2, OP_BITWISE_AND, OP_LOGICAL_AND, INTEGERS),
    ALIKE("atan2", 2, OP_ATAN2),
    ALIKE("divide", 2, OP_DIV),
    ALIKE("maximum", 2, OP_MAXIMUM, OP_LOGICAL_OR),
    ALIKE("minimum", 2, OP_MINIMUM, OP_LOGICAL_AND),
    ALIKE("multiply", 2, OP_MULTIPLY, OP_LOGICAL_AND),
    ALIKE("or", 2, OP_BITWISE_OR, OP_LOGICAL_OR, INTEGERS),
    ALIKE("power", 2, OP_POW),
    ALIKE("shift_left", 2, OP_LOGICAL_LEFT_SHIFT, .dtypes = INTEGERS),
    ALIKE("shift_right_logical", 2, OP_LOGICAL_RIGHT_SHIFT, .dtypes = INTEGERS),
    ALIKE("subtract", 2, OP_SUBTRACT),
    ALIKE("xor", 2, OP_BITWISE_XOR, OP_LOGICAL_XOR, INTEGERS),
    CHLO("acos", OP_ACOS),
    CHLO("asin", OP_ASIN),
    CHLO("asinh", OP_ASINH),
    CHLO("atan", OP_ATAN),
    CHLO("erf", OP_ERF),
    CHLO("erfc", OP_ERFC),
    CHLO("square", OP_SQUARE),
    CHLO("tan", OP_TAN),
    { "stablehlo.exp2", 1, 0, ELEMENTWISE | NOT_UPSTREAM, convert_alike, .code = OP_EXP2 },
    { "stablehlo.convert", 1, 0, ELEMENTWISE, convert_to_operand },
    { "stablehlo.real", 1, 0, ELEMENTWISE, convert_to_operand },
    { "stablehlo.imag", 1, 0, ELEMENTWISE, convert_imaginary_part },
    { "stablehlo.sign", 1, 0, ELEMENTWISE, convert_sign },
    { "stablehlo.remainder", 2, 0, ELEMENTWISE, convert_remainder, .dtypes = NUMBERS },
    { "stablehlo.round_nearest_afz", 1, 0, ELEMENTWISE, convert_round_away, .dtypes = FLOATS },
    { "stablehlo.round_nearest_even", 1, 0, ELEMENTWISE | NOT_UPSTREAM, convert_round_even, .dtypes = FLOATS },
    { "stablehlo.fma", 3, 0, ELEMENTWISE | NOT_UPSTREAM, convert_fma, .dtypes = FLOATS },
    { "stablehlo.compare", 2, 0, ELEMENTWISE, convert_compare },
    { "stablehlo.select", 3, 0, LIFTS, convert_select },
    { "stablehlo.clamp", 3, 0, LIFTS, convert_clamp },
    { "stablehlo.map", ANY_COUNT, 1, NOT_UPSTREAM, convert_map },
    { 0 },
};
