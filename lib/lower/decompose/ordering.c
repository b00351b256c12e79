/* The device sorts no wide integers, and keeps no equal values in order. But it sorts f32, which holds 24 bits: enough
 * for a position and a digit of a key. So those sorts become radix sorts. */
#include <math.h>

#include "lower/decompose/bits.h"

enum { EXACT_BITS = 24, KEY_BITS = 32, FLOAT_INFINITY = 0x7f800000, FLOAT_NAN = 0x7fc00000 };

static void build_sort(const struct builder *builder, struct value *x, int axis, bool descends, struct value **results)
{
    struct op *sort = build_op(
        builder, OP_SORT, VALUES(x),
        DICT({ "dim", attr_int(builder->module, axis) }, { "descending", attr_bool(builder->module, descends) }), 2);
    sort->results[0].type = type_with_placement(builder->module, x->type, NULL);
    sort->results[1].type = type_with_dtype(builder->module, sort->results[0].type, DTYPE_I32);
    results[0] = &sort->results[0];
    results[1] = &sort->results[1];
}

/* Integers in the order of the floats, with both zeros as one, and every NaN as one above all. */
static struct value *ordered_integers(const struct builder *builder, struct value *x)
{
    struct value *bits = build_bitcast(builder, build_cast(builder, x, DTYPE_F32), DTYPE_I32);
    struct value *magnitude = build_with_number(builder, OP_BITWISE_AND, bits, integer_number(INT32_MAX));
    struct value *is_nan = build_with_number(builder, OP_GT, magnitude, integer_number(FLOAT_INFINITY));
    struct value *number = build_where(builder, build_with_number(builder, OP_LT, bits, integer_number(0)),
                                       build_unary(builder, OP_NEG, magnitude), magnitude);
    return build_where(builder, is_nan, build_scalar(builder, bits, integer_number(FLOAT_NAN)), number);
}

/* In si32, but ordered as if it were unsigned. */
static struct value *sort_key(const struct builder *builder, struct value *x, bool descends)
{
    enum dtype dtype = dtype_of(x);
    struct value *key = dtype_is_float(dtype) ? ordered_integers(builder, x)
                        : dtype == DTYPE_U32  ? build_bitcast(builder, x, DTYPE_I32)
                                              : build_cast(builder, x, DTYPE_I32);
    int64_t flips = (dtype_in(dtype, UNSIGNED_INTEGERS) ? 0 : INT32_MIN) ^ (descends ? -1 : 0);
    return flips ? build_with_number(builder, OP_BITWISE_XOR, key, integer_number(flips)) : key;
}

static struct value *gather(const struct builder *builder, struct value *x, int axis, struct value *positions)
{
    return build_in(builder, dtype_of(x), OP_GATHER, VALUES(x, positions),
                    DICT({ "dim", attr_int(builder->module, axis) }));
}

static bool sort_by_digits(const struct builder *builder, struct value *x, int axis, bool descends,
                           struct value **results)
{
    int64_t count = dim_of(x, axis), digit_bits = EXACT_BITS - 1;
    while (digit_bits && count > INT64_C(1) << (EXACT_BITS - digit_bits))
        digit_bits--;
    if (!digit_bits)
        return false;
    int width = 8 * dtype_size(dtype_of(x)), first = dtype_is_float(dtype_of(x)) ? KEY_BITS - width : 0;
    struct value *key = sort_key(builder, x, descends), *order = NULL;
    struct value *positions = build_along(builder, build_range(builder, 0, count, 1), axis, rank_of(x));
    for (int64_t shift = first; shift < first + width; shift += digit_bits) {
        struct value *digit = order ? gather(builder, key, axis, order) : key;
        digit = build_with_number(builder, OP_LOGICAL_RIGHT_SHIFT, digit, integer_number(shift));
        digit = build_with_number(builder, OP_BITWISE_AND, digit, integer_number((INT64_C(1) << digit_bits) - 1));
        digit = build_with_number(builder, OP_MULTIPLY, digit, integer_number(count));
        build_sort(builder, build_cast(builder, build_binary(builder, OP_ADD, digit, positions), DTYPE_F32), axis,
                   false, results);
        order = order ? gather(builder, order, axis, results[1]) : results[1];
    }
    results[0] = gather(builder, x, axis, order);
    results[1] = order;
    return true;
}

static bool has_wide_integers(const struct op *op)
{
    return dtype_in(dtype_of(op_operand(op, 0)), ONLY(I32) | ONLY(U32));
}

/* Only the indices can tell equal values apart. */
static bool work_around_sort(const struct builder *builder, const struct op *op, struct value **results)
{
    struct value *x = op_operand(op, 0);
    int axis = op_axis(op, "dim", rank_of(x));
    bool is_stable = op_bool(op, "stable"), descends = op_bool(op, "descending");
    if (dim_of(x, rank_of(x) ? axis : -1) > 1 && (has_wide_integers(op) || (is_stable && op->results[1].uses)))
        return sort_by_digits(builder, x, axis, descends, results);
    if (is_stable)
        build_sort(builder, x, axis, descends, results);
    return is_stable;
}

static bool sort_and_slice(const struct builder *builder, const struct op *op, struct value **results)
{
    if (!has_wide_integers(op))
        return false;
    int axis = op_axis(op, "dim", rank_of(op_operand(op, 0)));
    build_sort(builder, op_operand(op, 0), axis, op_bool(op, "largest"), results);
    for (int i = 0; i < 2; i++)
        results[i] = build_slice(builder, results[i], axis, 0, op_int(op, "k"));
    return true;
}

/* The kernel takes rank 4, and a power of two of candidates. */
static struct value *suit_sampling_kernel(const struct builder *builder, const struct op *op)
{
    struct value *logits = op_operand(op, 0), *tokens = op_operand(op, 1);
    int64_t width = TILE_SIZE, given = dim_of(logits, -1);
    while (width < given)
        width *= 2;
    if (rank_of(logits) == 4 && width == given)
        return NULL;
    logits = build_pad(builder, build_raise(builder, logits, 4), 3, 0, width - given, -INFINITY);
    tokens = build_pad(builder, build_raise(builder, tokens, 4), 3, 0, width - given, 0);
    struct builder ttnn = builder_ttnn(builder);
    return build_in(&ttnn, dtype_of(op->results), OP_SAMPLING,
                    VALUES(logits, tokens, op_operand(op, 2), op_operand(op, 3), op_operand(op, 4)), op->attrs);
}

const struct decomposition ordering_workarounds[] = {
    { OP_SORT, .build_results = work_around_sort },
    { OP_TOPK, .build_results = sort_and_slice },
    { OP_SAMPLING, suit_sampling_kernel },
    { 0 },
};
