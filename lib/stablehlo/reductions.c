/* reduce: one op of TTIR's where the body is known, and else a tree of the body over halves. */
#include "stablehlo/converter.h"

int prepare_reduction(struct converter *converter, struct value **operands)
{
    const struct op *op = converter->op;
    int count = op->result_count;
    if (op->operand_count != 2 * count)
        reject(converter, "needs an input and an initial value for each of its %d results", count);
    for (int i = 0; i < count; i++) {
        expect_shape(converter, "each input", operands[i], shape_of(operands[0]));
        expect_shape(converter, "each initial value", operands[count + i], (struct shape){ 0 });
    }
    for (int i = 0; i < 2 * count; i++)
        operands[i] = build_cast(converter->builder, operands[i], dtype_of(&op->results[i % count]));
    return count;
}

static struct value *reduce_over(struct converter *converter, enum dtype dtype, enum op_code code, struct value *input,
                                 struct ints axes)
{
    struct module *module = converter->module;
    return build_in(converter->builder, dtype, code, VALUES(input),
                    DICT({ "dim_arg", attr_ints(module, axes) }, { "keep_dim", attr_bool(module, false) }));
}

/* An iota, or a vector that is one, laid along the axis and broadcast. */
static bool counts_along(const struct value *value, int axis)
{
    int64_t length = dim_of(value, axis);
    if (op_is(value->producer, OP_ARANGE))
        return op_int(value->producer, "arange_dimension") == axis;
    if (op_is(value->producer, OP_BROADCAST))
        value = op_operand(value->producer, 0);
    if (!op_is(value->producer, OP_RESHAPE) || dim_of(value, axis) != length)
        return false;
    value = op_operand(value->producer, 0);
    return op_is(value->producer, OP_ARANGE) && shape_equal(&value->type->shape, &SHAPE(length));
}

/* The bodies of JAX's argmax and of PyTorch's; argmin turns the comparisons around. */
static bool picks_first_extreme(const struct function *body, const char *strict, const char *loose)
{
    struct phrase value = describe_result(body, 0), position = describe_result(body, 1);
    struct phrase wins = phrase_printf("or(%s(0,2),NE(0,0))", strict);
    if (same_text(value.text, phrase_printf("select(%s,0,2)", wins.text).text))
        return same_text(position.text, phrase_printf("select(or(%s,and(EQ(0,2),LT(1,3))),1,3)", wins.text).text);
    return same_text(value.text, phrase_printf("select(%s(0,2),0,2)", loose).text) &&
           same_text(position.text, phrase_printf("select(EQ(0,2),minimum(1,3),select(%s(0,2),1,3))", loose).text);
}

static bool reduce_to_position(struct converter *converter, struct value **operands, struct ints axes,
                               struct value **results)
{
    const struct function *body = source_region(converter, 0)->function;
    if (converter->op->result_count != 2 || body->argument_count != 4 || axes.count != 1 ||
        !counts_along(operands[1], (int)axes.items[0]))
        return false;
    struct value *x = operands[0];
    bool is_least = picks_first_extreme(body, "LT", "LE");
    struct monoid extreme = { .neutral = extreme_of(dtype_of(x), is_least) }, first = { .neutral = integer_number(0) };
    if (!(is_least || picks_first_extreme(body, "GT", "GE")) || !is_neutral(&extreme, operands[2]) ||
        !is_neutral(&first, operands[3]) || (uint64_t)dim_of(x, (int)axes.items[0]) - 1 > INT32_MAX ||
        dtype_size(dtype_of(operands[1])) < 4)
        return false;
    results[0] = reduce_over(converter, dtype_of(x), is_least ? OP_MIN : OP_MAX, x, axes);
    if (is_least)
        x = build_unary(converter->builder, dtype_is_float(dtype_of(x)) ? OP_NEG : OP_BITWISE_NOT, x);
    results[1] = reduce_over(converter, DTYPE_I32, OP_ARGMAX, x, axes);
    return true;
}

/* Each row of the matrices becomes one number. Neighbours are combined, so the body need not commute. */
static void reduce_rows(struct converter *converter, struct value **rows, int count)
{
    const struct builder *builder = converter->builder;
    struct value **left = new_values(converter, count), **right = new_values(converter, count);
    for (int64_t length = dim_of(rows[0], 1); length > 1; length = divide_up(length, 2)) {
        for (int i = 0; i < count; i++) {
            left[i] = build_strided(builder, rows[i], 1, 0, length / 2, 2);
            right[i] = build_strided(builder, rows[i], 1, 1, length / 2, 2);
        }
        struct value **pairs = combine(converter, left, right, count);
        for (int i = 0; i < count; i++)
            rows[i] =
                length % 2
                    ? build_concat(builder, VALUES(pairs[i], build_slice(builder, rows[i], 1, length - 1, length)), 1)
                    : pairs[i];
    }
}

static void convert_reduce(struct converter *converter, struct value **operands, struct value **results)
{
    const struct builder *builder = converter->builder;
    int count = prepare_reduction(converter, operands);
    struct shape input = shape_of(operands[0]), kept = { 0 }, order = { 0 };
    struct ints axes = source_axes(converter, "dimensions", input.rank);
    for (int axis = 0; axis < input.rank; axis++) {
        bool is_reduced = false;
        for (int i = 0; i < axes.count; i++)
            is_reduced |= axes.items[i] == axis;
        shape_insert(&order, is_reduced ? order.rank : kept.rank, axis);
        if (!is_reduced)
            shape_append(&kept, input.dims[axis]);
    }
    expect_declared_shape(converter, 0, kept);
    if (!shape_count(&input)) {
        for (int i = 0; i < count; i++)
            results[i] = build_broadcast(builder, operands[count + i], kept);
        return;
    }
    if (reduce_to_position(converter, operands, axes, results))
        return;
    struct monoid monoid;
    if (count == 1 && axes.count && match_monoid(converter, &monoid)) {
        results[0] = reduce_over(converter, dtype_of(operands[0]), monoid.reduction, operands[0], axes);
        results[0] = build_reshape(builder, results[0], kept);
        if (is_neutral(&monoid, operands[1]))
            return;
    } else {
        struct shape matrix = SHAPE(shape_count(&kept), shape_count(&input) / shape_count(&kept));
        for (int i = 0; i < count; i++)
            results[i] = build_reshape(builder, build_permute(builder, operands[i], order.dims), matrix);
        reduce_rows(converter, results, count);
        for (int i = 0; i < count; i++)
            results[i] = build_reshape(builder, results[i], kept);
    }
    memcpy(results, combine(converter, operands + count, results, count), (size_t)count * sizeof(void *));
}

const struct source_def reduction_sources[] = {
    { "stablehlo.reduce", ANY_COUNT, 1, 0, .convert_all = convert_reduce, .parse = parse_reduce },
    { 0 },
};
