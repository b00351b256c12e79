/* The elementwise ops that TTNN lacks, and those that it has only for some dtypes and shapes. */
#include "families/common/arithmetic.h"
#include "lower/decompose/bits.h"

/* Functions of several steps work in f32, so that they round once, as the op that they stand for does. */
static struct value *real_input(const struct builder *builder, const struct op *op)
{
    return build_cast(builder, op_operand(op, 0), DTYPE_F32);
}

static struct value *expand_square(const struct builder *builder, const struct op *op)
{
    return build_in(builder, dtype_of(op->results), OP_MULTIPLY, VALUES(op_operand(op, 0), op_operand(op, 0)),
                    NO_ATTRS);
}

static struct value *expand_exp2(const struct builder *builder, const struct op *op)
{
    struct value *x = real_input(builder, op);
    return build_binary(builder, OP_POW, build_scalar(builder, x, integer_number(2)), x);
}

static struct value *expand_trunc(const struct builder *builder, const struct op *op)
{
    struct value *x = op_operand(op, 0);
    if (!dtype_is_float(dtype_of(x)))
        return x;
    struct value *is_negative = build_with_number(builder, OP_LT, x, integer_number(0)),
                 *up = build_unary(builder, OP_CEIL, x);
    return build_where(builder, is_negative, up, build_unary(builder, OP_FLOOR, x));
}

static struct value *expand_frac(const struct builder *builder, const struct op *op)
{
    return build_binary(builder, OP_SUBTRACT, op_operand(op, 0), expand_trunc(builder, op));
}

static struct value *expand_softsign(const struct builder *builder, const struct op *op)
{
    struct value *x = real_input(builder, op);
    return build_binary(builder, OP_DIV, x,
                        build_with_number(builder, OP_ADD, build_unary(builder, OP_ABS, x), integer_number(1)));
}

static struct value *expand_selu(const struct builder *builder, const struct op *op)
{
    struct value *x = real_input(builder, op);
    struct value *below =
        build_with_number(builder, OP_MULTIPLY, build_unary(builder, OP_EXPM1, x), op_number(op, "alpha"));
    struct value *chosen = build_where(builder, build_with_number(builder, OP_GT, x, integer_number(0)), x, below);
    return build_with_number(builder, OP_MULTIPLY, chosen, op_number(op, "scale"));
}

/* TTNN's gelu has no attribute. The estimate is written with a sigmoid, which keeps its precision below zero. */
static struct value *expand_gelu(const struct builder *builder, const struct op *op)
{
    if (!op_attr(op, "approximate"))
        return NULL;
    if (!op_string_is(op, "approximate", "tanh"))
        return build_in(builder, dtype_of(op->results), OP_GELU, VALUES(op_operand(op, 0)), NO_ATTRS);
    const double slope = 1.5957691216057308, cubic = 0.044715; /* the first is sqrt(8 / pi) */
    struct value *x = real_input(builder, op), *square = build_binary(builder, OP_MULTIPLY, x, x);
    struct value *factor =
        build_with_number(builder, OP_ADD, build_with_number(builder, OP_MULTIPLY, square, real_number(slope * cubic)),
                          real_number(slope));
    return build_binary(builder, OP_MULTIPLY, x,
                        build_unary(builder, OP_SIGMOID, build_binary(builder, OP_MULTIPLY, x, factor)));
}

/* With a real bound, TTNN would pass si32 through f32. */
static struct value *round_bounds(const struct builder *builder, const struct op *op)
{
    if (!dtype_in(dtype_of(op_operand(op, 0)), SIGNED_INTEGERS) || dtype_is_float(dtype_of(op->results)) ||
        (op_attr(op, "min")->kind == ATTR_INT && op_attr(op, "max")->kind == ATTR_INT))
        return NULL;
    int64_t low = number_integer(number_as(DTYPE_I32, op_number(op, "min")));
    int64_t high = number_integer(number_as(DTYPE_I32, op_number(op, "max")));
    return build(builder, OP_CLAMP_SCALAR, VALUES(op_operand(op, 0)),
                 DICT({ "min", attr_int(builder->module, low) }, { "max", attr_int(builder->module, high) }));
}

/* A comparison would miss -0, so a float's bits are read as an integer. */
static struct value *expand_signbit(const struct builder *builder, const struct op *op)
{
    struct value *x = op_operand(op, 0);
    if (dtype_is_float(dtype_of(x)))
        x = build_bitcast(builder, real_input(builder, op), DTYPE_I32);
    return build_with_number(builder, OP_LT, x, integer_number(0));
}

/* The zeros that a logical shift brings in become ones if a negative number is inverted before and after. */
static struct value *expand_right_shift(const struct builder *builder, const struct op *op)
{
    struct value *x = op_operand(op, 0), *count = op_operand(op, 1);
    if (!dtype_in(dtype_of(x), SIGNED_INTEGERS))
        return build_binary(builder, OP_LOGICAL_RIGHT_SHIFT, x, count);
    struct value *signs = build_unary(builder, OP_NEG, build_with_number(builder, OP_LT, x, integer_number(0)));
    struct value *shifted =
        build_binary(builder, OP_LOGICAL_RIGHT_SHIFT, build_binary(builder, OP_BITWISE_XOR, x, signs), count);
    return build_binary(builder, OP_BITWISE_XOR, shifted, signs);
}

const struct decomposition elementwise_expansions[] = {
    { OP_SQUARE, expand_square },
    { OP_EXP2, expand_exp2 },
    { OP_TRUNC, expand_trunc },
    { OP_FRAC, expand_frac },
    { OP_SOFTSIGN, expand_softsign },
    { OP_SELU, expand_selu },
    { OP_GELU, expand_gelu },
    { OP_CLAMP_SCALAR, round_bounds },
    { OP_SIGNBIT, expand_signbit },
    { OP_RIGHT_SHIFT, expand_right_shift },
    { 0 },
};

/* No cast keeps every u32 in si32, but this op does not care what the bits mean. */
static struct value *invert_signed_bits(const struct builder *builder, const struct op *op)
{
    if (dtype_of(op_operand(op, 0)) != DTYPE_U32)
        return NULL;
    struct value *bits = build_bitcast(builder, op_operand(op, 0), DTYPE_I32);
    return build_bitcast(builder, build_unary(builder, OP_BITWISE_NOT, bits), DTYPE_U32);
}

static enum dtype common_dtype(const struct op *op)
{
    enum dtype lhs = dtype_of(op_operand(op, 0)), rhs = dtype_of(op_operand(op, 1));
    if (dtype_holds(lhs, rhs) || dtype_holds(rhs, lhs))
        return dtype_holds(lhs, rhs) ? lhs : rhs;
    return dtype_is_float(lhs) || dtype_is_float(rhs) ? DTYPE_F32
           : dtype_of(op->results) == DTYPE_U32       ? DTYPE_U32
                                                      : DTYPE_I32;
}

/* Gives both operands one dtype, or if they have that, one shape. */
static struct value *match_operands(const struct builder *builder, const struct op *op)
{
    struct value *lhs = op_operand(op, 0), *rhs = op_operand(op, 1);
    enum dtype dtype = common_dtype(op);
    if (dtype_of(lhs) != dtype_of(rhs)) {
        lhs = build_cast(builder, lhs, dtype);
        rhs = build_cast(builder, rhs, dtype);
    } else if (!shape_equal(&lhs->type->shape, &rhs->type->shape) && !dtype_in(dtype, ONLY(U8) | ONLY(U16))) {
        lhs = build_broadcast(builder, lhs, shape_of(op->results));
        rhs = build_broadcast(builder, rhs, shape_of(op->results));
    } else {
        return NULL;
    }
    return build_in(builder, dtype_of(op->results), op->def->code, VALUES(lhs, rhs), op->attrs);
}

static bool takes_integers(const struct op *op)
{
    return !dtype_is_float(dtype_of(op_operand(op, 0))) && !dtype_is_float(dtype_of(op_operand(op, 1)));
}

/* In si32 or u32, whichever holds both operands. */
static struct value *wide_operand(const struct builder *builder, const struct op *op, int index)
{
    return build_cast(builder, op_operand(op, index), common_dtype(op) == DTYPE_U32 ? DTYPE_U32 : DTYPE_I32);
}

static struct value *nearest_quotient(const struct builder *builder, struct value *dividend, struct value *divisor)
{
    struct value *real = build_binary(builder, OP_DIV, build_cast(builder, dividend, DTYPE_F32),
                                      build_cast(builder, divisor, DTYPE_F32));
    real = build_unary(builder, OP_FLOOR, build_with_number(builder, OP_ADD, real, real_number(0.5)));
    return build_cast(builder, real, dtype_of(dividend));
}

/* The device divides only in f32, but has an exact remainder. Less that, the dividend is a multiple of the divisor. So
 * is what a first estimate leaves of it, and that is small enough for a second one to be exact. */
static struct value *divide_integers(const struct builder *builder, const struct op *op)
{
    if (!takes_integers(op))
        return NULL;
    if (dtype_is_float(dtype_of(op->results)))
        return build_binary(builder, OP_DIV, real_input(builder, op),
                            build_cast(builder, op_operand(op, 1), DTYPE_F32));
    struct value *a = wide_operand(builder, op, 0), *b = wide_operand(builder, op, 1);
    struct value *is_zero = build_with_number(builder, OP_EQ, b, integer_number(0));
    b = build_binary(builder, OP_ADD, b, is_zero);
    struct value *rest = build_binary(builder, OP_REMAINDER, a, b);
    if (dtype_of(a) == DTYPE_I32) { /* the remainder has the divisor's sign, but is to have the dividend's */
        struct value *differs =
            build_with_number(builder, OP_LT, build_binary(builder, OP_BITWISE_XOR, a, b), integer_number(0));
        differs = build_binary(builder, OP_LOGICAL_AND, rest, differs);
        rest = build_binary(builder, OP_SUBTRACT, rest, build_binary(builder, OP_MULTIPLY, differs, b));
    }
    struct value *multiple = build_binary(builder, OP_SUBTRACT, a, rest),
                 *estimate = nearest_quotient(builder, multiple, b);
    struct value *left = build_binary(builder, OP_SUBTRACT, multiple, build_binary(builder, OP_MULTIPLY, estimate, b));
    struct value *error = nearest_quotient(builder, build_bitcast(builder, left, DTYPE_I32), b);
    struct value *quotient = build_binary(builder, OP_ADD, estimate, build_bitcast(builder, error, dtype_of(a)));
    struct value *all_ones = build_binary(builder, OP_SUBTRACT, build_scalar(builder, a, integer_number(0)), is_zero);
    return build_binary(builder, OP_BITWISE_OR, quotient, all_ones);
}

/* By squaring, for each bit that the exponent may have. A negative exponent leaves only the powers of 1 and -1. */
static struct value *raise_integers(const struct builder *builder, const struct op *op)
{
    if (!takes_integers(op) || dtype_is_float(dtype_of(op->results)))
        return NULL;
    struct number known;
    bool is_known = value_is_splat(op_operand(op, 1), &known) && number_real(known) >= 0;
    uint64_t bits = is_known ? (uint64_t)number_integer(known) : dtype_highest(dtype_of(op_operand(op, 1)));
    struct value *base = wide_operand(builder, op, 0), *exponent = wide_operand(builder, op, 1);
    struct value *one = build_scalar(builder, base, integer_number(1)), *square = base;
    struct value *power = build_splat(builder, shape_of(op->results), dtype_of(base), integer_number(1));
    for (uint64_t bit = 1; bit <= bits && bit <= UINT32_MAX; bit *= 2) {
        square = bit > 1 ? build_binary(builder, OP_MULTIPLY, square, square) : base;
        if (!(bits & bit))
            continue;
        struct value *is_set =
            is_known ? NULL : build_with_number(builder, OP_BITWISE_AND, exponent, integer_number((int64_t)bit));
        power = build_binary(builder, OP_MULTIPLY, power, is_set ? build_where(builder, is_set, square, one) : square);
    }
    if (is_known || dtype_of(base) == DTYPE_U32)
        return power;
    struct value *stays =
        build_binary(builder, OP_LOGICAL_OR, build_with_number(builder, OP_GE, exponent, integer_number(0)),
                     build_binary(builder, OP_EQ, build_unary(builder, OP_ABS, base), one));
    return build_binary(builder, OP_MULTIPLY, power, stays);
}

/* As TTIR, whose conversion gives the condition the result's dtype. */
static struct value *convert_condition(const struct builder *builder, const struct op *op)
{
    if (dtype_of(op_operand(op, 0)) == dtype_of(op->results))
        return NULL;
    return build_in(builder, dtype_of(op->results), OP_WHERE,
                    VALUES(op_operand(op, 0), op_operand(op, 1), op_operand(op, 2)), NO_ATTRS);
}

static struct value *clamp_in_two_steps(const struct builder *builder, const struct op *op)
{
    struct value *raised =
        build_in(builder, common_dtype(op), OP_MAXIMUM, VALUES(op_operand(op, 0), op_operand(op, 1)), NO_ATTRS);
    return build_in(builder, dtype_of(op->results), OP_MINIMUM, VALUES(raised, op_operand(op, 2)), NO_ATTRS);
}

const struct decomposition elementwise_workarounds[] = {
    { OP_BITWISE_NOT, invert_signed_bits },
    { OP_DIV, divide_integers },
    { OP_POW, raise_integers },
    { OP_WHERE, convert_condition },
    { OP_CLAMP_TENSOR, clamp_in_two_steps },
    { OP_GELU_BW, match_operands },
    { OP_ADD, match_operands },
    { OP_SUBTRACT, match_operands },
    { OP_MULTIPLY, match_operands },
    { OP_DIV, match_operands },
    { OP_REMAINDER, match_operands },
    { OP_POW, match_operands },
    { OP_ATAN2, match_operands },
    { OP_MAXIMUM, match_operands },
    { OP_MINIMUM, match_operands },
    { OP_EQ, match_operands },
    { OP_NE, match_operands },
    { OP_LT, match_operands },
    { OP_LE, match_operands },
    { OP_GT, match_operands },
    { OP_GE, match_operands },
    { OP_LOGICAL_AND, match_operands },
    { OP_LOGICAL_OR, match_operands },
    { OP_LOGICAL_XOR, match_operands },
    { OP_BITWISE_AND, match_operands },
    { OP_BITWISE_OR, match_operands },
    { OP_BITWISE_XOR, match_operands },
    { OP_LOGICAL_LEFT_SHIFT, match_operands },
    { OP_LOGICAL_RIGHT_SHIFT, match_operands },
    { 0 },
};
