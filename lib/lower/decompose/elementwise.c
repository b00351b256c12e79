/* The elementwise ops that TTNN lacks, and bitwise ops on u32. */
#include "lower/decompose/decompose.h"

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

/* A comparison would miss -0, so a float's bits are read as an integer. */
static struct value *expand_signbit(const struct builder *builder, const struct op *op)
{
    struct value *x = op_operand(op, 0);
    if (dtype_is_float(dtype_of(x)))
        x = build_in(builder, DTYPE_I32, OP_BITCAST_CONVERT, VALUES(real_input(builder, op)), NO_ATTRS);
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
    { OP_SIGNBIT, expand_signbit },
    { OP_RIGHT_SHIFT, expand_right_shift },
    { 0 },
};

/* No cast keeps every u32 in si32, but these ops do not care what the bits mean. */
static struct value *work_on_signed_bits(const struct builder *builder, const struct op *op)
{
    struct value *operands[2] = { 0 };
    if (dtype_of(op_operand(op, 0)) != DTYPE_U32)
        return NULL;
    for (int i = 0; i < op->operand_count; i++)
        operands[i] = build_in(builder, DTYPE_I32, OP_BITCAST_CONVERT,
                               VALUES(build_cast(builder, op_operand(op, i), DTYPE_U32)), NO_ATTRS);
    struct value *bits =
        build_in(builder, DTYPE_I32, op->def->code, (struct values){ op->operand_count, operands }, NO_ATTRS);
    return build_in(builder, DTYPE_U32, OP_BITCAST_CONVERT, VALUES(bits), NO_ATTRS);
}

const struct decomposition elementwise_workarounds[] = {
    { OP_BITWISE_NOT, work_on_signed_bits },
    { OP_BITWISE_AND, work_on_signed_bits },
    { OP_BITWISE_OR, work_on_signed_bits },
    { OP_BITWISE_XOR, work_on_signed_bits },
    { OP_LOGICAL_LEFT_SHIFT, work_on_signed_bits },
    { OP_LOGICAL_RIGHT_SHIFT, work_on_signed_bits },
    { 0 },
};
