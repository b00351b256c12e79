/* Checks on the types of the op being converted, and the small pieces of TTIR that several conversions build. */
#include <math.h>

#include "ops/verify.h"
#include "stablehlo/converter.h"

void expect_shape(struct converter *converter, const char *what, const struct value *value, struct shape shape)
{
    if (!shape_equal(&value->type->shape, &shape))
        reject(converter, "%s must have shape %s, but has %s", what, shape_phrase(&shape).text,
               shape_phrase(&value->type->shape).text);
}

void expect_result_count(struct converter *converter, int count)
{
    if (converter->op->result_count != count)
        reject(converter, "gives %d result%s, but declares %d", count, count == 1 ? "" : "s",
               converter->op->result_count);
}

void expect_declared_shape(struct converter *converter, int result, struct shape shape)
{
    const struct shape *declared = &converter->op->results[result].type->shape;
    if (!shape_equal(declared, &shape))
        reject(converter, "gives shape %s, but its result is declared %s", shape_phrase(&shape).text,
               shape_phrase(declared).text);
}

static struct value *verified(struct converter *converter, struct op *op)
{
    if (!op_verify(op, converter->parser->diag))
        longjmp(*converter->parser->diag->escape, 1);
    return op->results;
}

struct value *build_declared(struct converter *converter, enum op_code code, struct values operands, struct dict attrs)
{
    struct op *op = build_op(converter->builder, code, operands, attrs, converter->op->result_count);
    for (int i = 0; i < op->result_count; i++)
        op->results[i].type = converter->op->results[i].type;
    return verified(converter, op);
}

struct value *build_verified(struct converter *converter, const struct type *type, enum op_code code,
                             struct values operands, struct dict attrs)
{
    return verified(converter, build_as(converter->builder, type, code, operands, attrs)->producer);
}

static bool is_known_within(const struct value *value, struct number *number, int steps)
{
    if (!steps || !op_is_among(value->producer, OPS(OP_RESHAPE, OP_BROADCAST, OP_TYPECAST)))
        return value_is_splat(value, number);
    if (!is_known_within(op_operand(value->producer, 0), number, steps - 1))
        return false;
    *number = number_as(dtype_of(value), *number);
    return true;
}

bool is_known_number(const struct value *value, struct number *number)
{
    enum { MOST_STEPS = 8 };
    return is_known_within(value, number, MOST_STEPS);
}

struct value *build_test(const struct builder *builder, enum op_code code, struct value *input, struct value *other)
{
    return build_in(builder, DTYPE_BOOL, code, VALUES(input, other), NO_ATTRS);
}

struct value *build_test_number(const struct builder *builder, enum op_code code, struct value *input, double number)
{
    return build_test(builder, code, input, build_scalar(builder, input, real_number(number)));
}

struct value *build_iota(const struct builder *builder, struct shape shape, enum dtype dtype, int axis)
{
    struct module *module = builder->module;
    return build_as(builder, type_tensor(module, shape, dtype), OP_ARANGE, NO_VALUES,
                    DICT({ "start", attr_int(module, 0) }, { "end", attr_int(module, shape.dims[axis]) },
                         { "step", attr_int(module, 1) }, { "arange_dimension", attr_int(module, axis) }));
}

struct value *build_concat(const struct builder *builder, struct values parts, int axis)
{
    if (parts.count == 1)
        return parts.items[0];
    return build_in(builder, dtype_of(parts.items[0]), OP_CONCAT, parts,
                    DICT({ "dim", attr_int(builder->module, axis) }));
}

struct value *build_strided(const struct builder *builder, struct value *input, int axis, int64_t begin, int64_t count,
                            int64_t step)
{
    if (step == 1 || count == 1)
        return build_slice(builder, input, axis, begin, begin + count);
    struct module *module = builder->module;
    struct shape ends = shape_of(input), begins = { ends.rank }, steps = unit_shape(ends.rank);
    begins.dims[axis] = begin;
    ends.dims[axis] = begin + (count - 1) * step + 1;
    steps.dims[axis] = step;
    return build_in(builder, dtype_of(input), OP_SLICE_STATIC, VALUES(input),
                    DICT({ "begins", attr_shape(module, &begins) }, { "ends", attr_shape(module, &ends) },
                         { "step", attr_shape(module, &steps) }));
}

struct value *build_bitcast(const struct builder *builder, struct value *input, enum dtype dtype)
{
    if (dtype_of(input) == dtype)
        return input;
    return build_as(builder, type_tensor(builder->module, shape_of(input), dtype), OP_BITCAST_CONVERT, VALUES(input),
                    NO_ATTRS);
}

enum dtype integer_dtype(int size, bool is_signed)
{
    static const enum dtype dtypes[][2] = {
        [1] = { DTYPE_U8, DTYPE_I8 },
        [2] = { DTYPE_U16, DTYPE_I16 },
        [4] = { DTYPE_U32, DTYPE_I32 },
        [8] = { DTYPE_U64, DTYPE_I64 },
    };
    return dtypes[size][is_signed];
}

struct number extreme_of(enum dtype dtype, bool is_highest)
{
    if (dtype_is_float(dtype))
        return real_number(is_highest ? INFINITY : -INFINITY);
    return number_as(dtype, integer_number(is_highest ? (int64_t)dtype_highest(dtype) : dtype_lowest(dtype)));
}
