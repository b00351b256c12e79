/* Ops on the bits of numbers, which TTIR has only the parts for. */
#include <math.h>
#include <stdlib.h>

#include "stablehlo/converter.h"

static int width_of(const struct value *value)
{
    return 8 * dtype_size(dtype_of(value));
}

static struct value *with_bits(const struct builder *builder, enum op_code code, struct value *input, uint64_t bits)
{
    return build_with_number(builder, code, input, integer_number((int64_t)bits));
}

static struct value *signed_bits(const struct builder *builder, struct value *input)
{
    return build_bitcast(builder, input, integer_dtype(dtype_size(dtype_of(input)), true));
}

struct value *build_total_order(const struct builder *builder, struct value *input)
{
    struct value *bits = signed_bits(builder, build_roomy(builder, input));
    struct value *flipped = with_bits(builder, OP_BITWISE_XOR, bits, dtype_highest(dtype_of(bits)));
    return build_where(builder, build_test_number(builder, OP_LT, bits, 0), flipped, bits);
}

/* The top bit is the sign, also of an unsigned dtype. */
static struct value *convert_arithmetic_shift(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    struct value *x = build_cast(builder, operands[0], integer_dtype(dtype_size(dtype_of(operands[0])), true));
    return build_binary(builder, OP_RIGHT_SHIFT, x, build_cast(builder, operands[1], dtype_of(x)));
}

/* Adds neighbouring fields of 1, 2, 4, ... bits. */
static struct value *build_population(const struct builder *builder, struct value *x)
{
    for (int field = 1; field < width_of(x); field *= 2) {
        uint64_t mask = UINT64_MAX / ((UINT64_C(1) << field) + 1);
        struct value *upper = with_bits(builder, OP_LOGICAL_RIGHT_SHIFT, x, (uint64_t)field);
        upper = with_bits(builder, OP_BITWISE_AND, upper, mask);
        x = build_binary(builder, OP_ADD, with_bits(builder, OP_BITWISE_AND, x, mask), upper);
    }
    return x;
}

/* A 64-bit integer is counted in halves, so that the masks survive on a device that has only 32 bits. */
static struct value *build_bit_count(const struct builder *builder, struct value *x)
{
    if (width_of(x) < 64)
        return build_population(builder, x);
    struct value *upper = build_cast(builder, with_bits(builder, OP_LOGICAL_RIGHT_SHIFT, x, 32), DTYPE_I32);
    upper = build_population(builder, upper);
    return build_binary(builder, OP_ADD, build_population(builder, build_cast(builder, x, DTYPE_I32)), upper);
}

static struct value *convert_population(struct converter *converter, struct value **operands)
{
    return build_bit_count(converter->builder, operands[0]);
}

/* Sets every bit below the highest, and counts what is left. */
static struct value *convert_leading_zeros(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    struct value *x = operands[0];
    for (int shift = 1; shift < width_of(x); shift *= 2)
        x = build_binary(builder, OP_BITWISE_OR, x, with_bits(builder, OP_LOGICAL_RIGHT_SHIFT, x, (uint64_t)shift));
    struct value *count = build_bit_count(builder, x);
    return build_binary(builder, OP_SUBTRACT, build_scalar(builder, count, integer_number(width_of(x))), count);
}

/* The shift of each narrow part within a wide number, along the last axis of a tensor of this rank. */
static struct value *part_shifts(const struct builder *builder, enum dtype wide, int narrow_size, int rank)
{
    struct value *shifts = build_range(builder, 0, dtype_size(wide) / narrow_size, 8 * (int64_t)narrow_size);
    return build_along(builder, build_cast(builder, shifts, wide), rank - 1, rank);
}

/* Between widths, the narrow side has one more dim, with the little end first. */
static struct value *convert_bitcast(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    const struct type *from = op_operand_type(converter->op, 0), *to = declared_type(converter);
    int from_size = dtype_size(from->dtype), to_size = dtype_size(to->dtype);
    if ((from->dtype == DTYPE_BOOL) != (to->dtype == DTYPE_BOOL))
        reject_as_out_of_scope(converter, "packs or unpacks single bits");
    if (from_size == to_size)
        return build_bitcast(builder, operands[0], to->dtype);
    const struct type *wide = from_size > to_size ? from : to, *narrow = from_size > to_size ? to : from;
    struct shape shape = wide->shape;
    shape_append(&shape, dtype_size(wide->dtype) / dtype_size(narrow->dtype));
    expect_shape(converter, "its narrower side", from_size > to_size ? converter->op->results : operands[0], shape);
    enum dtype wide_bits = integer_dtype(dtype_size(wide->dtype), false);
    struct value *shifts = part_shifts(builder, wide_bits, dtype_size(narrow->dtype), shape.rank);
    struct value *x = build_bitcast(builder, operands[0], integer_dtype(from_size, false));
    if (from_size > to_size) {
        shape.dims[shape.rank - 1] = 1;
        x = build_binary(builder, OP_LOGICAL_RIGHT_SHIFT, build_reshape(builder, x, shape), shifts);
        x = with_bits(builder, OP_BITWISE_AND, x, dtype_highest(integer_dtype(to_size, false)));
    } else {
        x = build_binary(builder, OP_LOGICAL_LEFT_SHIFT, build_cast(builder, x, wide_bits), shifts);
        x = build_reshape(builder, build_reduce(builder, OP_SUM, x, shape.rank - 1), to->shape);
    }
    return build_bitcast(builder, build_cast(builder, x, integer_dtype(to_size, false)), to->dtype);
}

/* format ::= "e" digits "m" digits */
static void read_format(struct converter *converter, int64_t *exponent, int64_t *mantissa)
{
    const struct attr *format = source_attr(converter, "format");
    *exponent = source_int(converter, "exponent_bits", 0);
    *mantissa = source_int(converter, "mantissa_bits", -1);
    if (format && format->kind == ATTR_OPAQUE && *format->text == 'e') {
        char *end;
        *exponent = strtoll(format->text + 1, &end, 10);
        *mantissa = *end == 'm' ? strtoll(end + 1, NULL, 10) : -1;
    }
    if (*exponent < 1 || *mantissa < 0)
        reject(converter, "needs a format with at least one bit of exponent, such as e8m7");
}

/* Rounds the mantissa to nearest even. What then lies outside the format's normal numbers becomes 0 or infinite. */
static struct value *convert_reduce_precision(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    int64_t exponent, mantissa;
    read_format(converter, &exponent, &mantissa);
    struct value *x = build_roomy(builder, operands[0]), *rounded = x;
    int64_t dropped = (width_of(x) == 64 ? 52 : 23) - mantissa;
    if (dropped > 0) {
        struct value *bits = signed_bits(builder, x);
        struct value *last = with_bits(builder, OP_LOGICAL_RIGHT_SHIFT, bits, (uint64_t)dropped);
        last =
            with_bits(builder, OP_ADD, with_bits(builder, OP_BITWISE_AND, last, 1), (UINT64_C(1) << (dropped - 1)) - 1);
        bits = with_bits(builder, OP_BITWISE_AND, build_binary(builder, OP_ADD, bits, last), UINT64_MAX << dropped);
        rounded = build_bitcast(builder, bits, dtype_of(x));
    }
    enum dtype dtype = dtype_of(operands[0]);
    if (exponent < (dtype == DTYPE_F64 ? 11 : dtype == DTYPE_F16 ? 5 : 8)) {
        int bias = (1 << (exponent - 1)) - 1;
        struct value *size = build_unary(builder, OP_ABS, rounded);
        struct value *is_huge = build_test_number(builder, OP_GE, size, ldexp(2, bias));
        struct value *is_tiny = build_test_number(builder, OP_LT, size, ldexp(2, -bias));
        rounded =
            build_where(builder, is_huge, build_with_number(builder, OP_MULTIPLY, x, real_number(INFINITY)), rounded);
        rounded = build_where(builder, is_tiny, build_with_number(builder, OP_MULTIPLY, x, real_number(0)), rounded);
    }
    struct value *nan = mantissa ? x : build_scalar(builder, x, real_number(INFINITY)); /* a NaN needs a mantissa */
    return build_where(builder, build_test(builder, OP_NE, x, x), nan, rounded);
}

/* Floats of one sign are ordered as their bits are. */
static struct value *convert_next_after(struct converter *converter, struct value **operands)
{
    const struct builder *builder = converter->builder;
    struct value *x = operands[0], *y = operands[1], *bits = signed_bits(builder, x);
    struct value *rises = build_test(builder, OP_LT, x, y);
    struct value *grows = build_test(builder, OP_EQ, rises, build_test_number(builder, OP_GT, x, 0));
    struct value *larger_bits = with_bits(builder, OP_ADD, bits, 1);
    struct value *next = build_where(builder, grows, larger_bits, with_bits(builder, OP_SUBTRACT, bits, 1));
    struct value *least = build_scalar(builder, bits, integer_number(1));
    struct value *least_negative = build_scalar(builder, bits, integer_number(dtype_lowest(dtype_of(bits)) + 1));
    least = build_where(builder, rises, least, least_negative);
    next = build_where(builder, build_test_number(builder, OP_EQ, x, 0), least, next);
    next = build_bitcast(builder, next, dtype_of(x));
    struct value *differ = build_test(builder, OP_LOGICAL_OR, rises, build_test(builder, OP_GT, x, y));
    struct value *same_or_nan = build_where(builder, build_test(builder, OP_NE, x, x), x, y);
    return build_where(builder, differ, next, same_or_nan);
}

#define FLAGS (LIFTS | SAME_SHAPES | NOT_UPSTREAM)
#define WHOLE_NUMBERS (SIGNED_INTEGERS | UNSIGNED_INTEGERS)

const struct source_def bit_sources[] = {
    { "stablehlo.shift_right_arithmetic", 2, 0, FLAGS, convert_arithmetic_shift, .dtypes = WHOLE_NUMBERS },
    { "stablehlo.popcnt", 1, 0, FLAGS, convert_population, .dtypes = WHOLE_NUMBERS },
    { "stablehlo.count_leading_zeros", 1, 0, FLAGS, convert_leading_zeros, .dtypes = WHOLE_NUMBERS },
    { "stablehlo.bitcast_convert", 1, 0, LIFTS, convert_bitcast },
    { "stablehlo.reduce_precision", 1, 0, FLAGS, convert_reduce_precision, .dtypes = FLOATS },
    { "chlo.next_after", 2, 0, FLAGS, convert_next_after, .dtypes = FLOATS },
    { 0 },
};
