#include "ops/compose.h"

#include "ops/verify.h"

struct builder builder_ttir_at(struct function *function, struct op *op)
{
    struct builder builder = builder_at(function, op);
    builder.dialect = TTIR;
    return builder;
}

/* Should inference fail, the verifier that follows every pass will fail too, and tell the user. */
struct value *build_in(const struct builder *builder, enum dtype dtype, enum op_code code, struct values operands,
                       struct dict attrs)
{
    struct value *result = build_as(builder, NULL, code, operands, attrs);
    struct shape shape;
    if (!op_infer(result->producer, &shape, &(struct diag){ 0 }))
        shape = shape_of(operands.items[0]);
    result->type = type_tensor(builder->module, shape, dtype);
    return result;
}

static const struct type *type_like(const struct builder *builder, const struct value *input, struct shape shape)
{
    struct type type = *input->type;
    type.shape = shape;
    if (builder->dialect == TTIR)
        type.placement = NULL;
    return type_intern(builder->module, &type);
}

static const struct attr *per_axis(const struct builder *builder, const struct value *input, const int64_t *items)
{
    return attr_ints(builder->module, (struct ints){ rank_of(input), items });
}

struct shape unit_shape(int rank)
{
    struct shape shape = { 0 };
    while (shape.rank < rank)
        shape_append(&shape, 1);
    return shape;
}

struct value *build_reshape(const struct builder *builder, struct value *input, struct shape shape)
{
    if (shape_equal(&input->type->shape, &shape))
        return input;
    return build_as(builder, type_like(builder, input, shape), OP_RESHAPE, VALUES(input),
                    DICT({ "shape", attr_shape(builder->module, &shape) }));
}

struct value *build_raise(const struct builder *builder, struct value *input, int rank)
{
    struct shape shape = shape_of(input);
    while (shape.rank < rank)
        shape_insert(&shape, 0, 1);
    return build_reshape(builder, input, shape);
}

struct value *build_along(const struct builder *builder, struct value *input, int axis, int rank)
{
    struct shape shape = unit_shape(rank);
    shape.dims[axis] = shape_count(&input->type->shape);
    return build_reshape(builder, input, shape);
}

struct value *build_permute(const struct builder *builder, struct value *input, const int64_t *order)
{
    for (int axis = 0; axis < rank_of(input); axis++)
        if (order[axis] != axis)
            return build_as(builder, type_like(builder, input, shape_permute(&input->type->shape, order)), OP_PERMUTE,
                            VALUES(input), DICT({ "permutation", per_axis(builder, input, order) }));
    return input;
}

struct value *build_unpermute(const struct builder *builder, struct value *input, const int64_t *order)
{
    int64_t inverse[MAX_RANK] = { 0 };
    for (int axis = 0; axis < rank_of(input); axis++)
        inverse[order[axis]] = axis;
    return build_permute(builder, input, inverse);
}

struct value *build_transpose(const struct builder *builder, struct value *input, int first, int second)
{
    int64_t order[MAX_RANK];
    for (int axis = 0; axis < MAX_RANK; axis++)
        order[axis] = axis == first ? second : axis == second ? first : axis;
    return build_permute(builder, input, order);
}

struct value *build_move_axis(const struct builder *builder, struct value *input, int from, int to)
{
    struct shape order = { 0 };
    for (int axis = 0; axis < rank_of(input); axis++)
        if (axis != from)
            shape_append(&order, axis);
    shape_insert(&order, to, from);
    return build_permute(builder, input, order.dims);
}

struct value *build_cast(const struct builder *builder, struct value *input, enum dtype dtype)
{
    if (dtype_of(input) == dtype)
        return input;
    const struct type *type = type_with_dtype(builder->module, type_like(builder, input, shape_of(input)), dtype);
    return build_as(builder, type, OP_TYPECAST, VALUES(input), NO_ATTRS);
}

struct value *build_roomy(const struct builder *builder, struct value *input)
{
    enum dtype dtype = dtype_of(input);
    return dtype_size(dtype) >= 4 ? input : build_cast(builder, input, dtype_is_float(dtype) ? DTYPE_F32 : DTYPE_I32);
}

struct value *build_slice(const struct builder *builder, struct value *input, int axis, int64_t begin, int64_t end)
{
    return build_strided_slice(builder, input, axis, begin, end - begin, 1);
}

struct value *build_strided_slice(const struct builder *builder, struct value *input, int axis, int64_t begin,
                                  int64_t count, int64_t step)
{
    if (begin == 0 && count == dim_of(input, axis))
        return input;
    struct shape shape = shape_of(input), begins = { 0 }, ends = shape, steps = unit_shape(shape.rank);
    shape.dims[axis] = count;
    begins.dims[axis] = begin;
    steps.dims[axis] = count > 1 ? step : 1;
    ends.dims[axis] = begin + (count - 1) * steps.dims[axis] + 1;
    return build_as(builder, type_like(builder, input, shape), OP_SLICE_STATIC, VALUES(input),
                    DICT({ "begins", per_axis(builder, input, begins.dims) },
                         { "ends", per_axis(builder, input, ends.dims) },
                         { "step", per_axis(builder, input, steps.dims) }));
}

struct value *build_pad(const struct builder *builder, struct value *input, int axis, int64_t low, int64_t high,
                        double fill)
{
    struct module *module = builder->module;
    struct shape shape = shape_of(input);
    int64_t size = low + shape.dims[axis] + high, padding[2 * MAX_RANK] = { 0 }, *pair = &padding[axis + axis];
    pair[0] = larger(low, 0);
    pair[1] = larger(high, 0);
    shape.dims[axis] += pair[0] + pair[1];
    if (pair[0] || pair[1])
        input = build_as(builder, type_like(builder, input, shape), OP_PAD, VALUES(input),
                         DICT({ "padding", attr_ints(module, (struct ints){ 2 * shape.rank, padding }) },
                              { "value", attr_float(module, fill) }));
    return build_slice(builder, input, axis, pair[0] - low, pair[0] - low + size);
}

struct value *build_dilated(const struct builder *builder, struct value *input, int axis, int64_t spacing, double fill)
{
    struct shape shape = shape_of(input);
    if (spacing == 1 || !shape.dims[axis])
        return input;
    input = build_reshape(builder, input,
                          SHAPE(shape_product(&shape, 0, axis + 1), 1, shape_product(&shape, axis + 1, shape.rank)));
    shape.dims[axis] *= spacing;
    input = build_reshape(builder, build_pad(builder, input, 1, 0, spacing - 1, fill), shape);
    return build_pad(builder, input, axis, 0, 1 - spacing, 0);
}

struct value *build_broadcast(const struct builder *builder, struct value *input, struct shape shape)
{
    input = build_raise(builder, input, shape.rank);
    if (shape_equal(&input->type->shape, &shape))
        return input;
    int64_t repeats[MAX_RANK];
    for (int axis = 0; axis < shape.rank; axis++)
        repeats[axis] = dim_of(input, axis) == 1 ? shape.dims[axis] : 1;
    return build_as(builder, type_like(builder, input, shape), OP_BROADCAST, VALUES(input),
                    DICT({ "broadcast_dimensions", per_axis(builder, input, repeats) }));
}

struct value *build_take(const struct builder *builder, struct value *input, int axis, struct value *indices)
{
    struct shape shape = shape_of(input);
    shape.dims[axis] = shape_count(&indices->type->shape);
    indices = build_broadcast(builder, build_along(builder, indices, axis, shape.rank), shape);
    return build_as(builder, type_like(builder, input, shape), OP_GATHER, VALUES(input, indices),
                    DICT({ "dim", attr_int(builder->module, axis) }));
}

struct value *build_splat(const struct builder *builder, struct shape shape, enum dtype dtype, struct number number)
{
    const struct type *type = type_tensor(builder->module, shape, dtype);
    uint64_t element;
    number_store(dtype_on_host(dtype), &element, number);
    return build_as(builder, type, OP_CONSTANT, NO_VALUES,
                    DICT({ "value", attr_dense(builder->module, type, &element, true) }));
}

struct value *build_scalar(const struct builder *builder, const struct value *like, struct number number)
{
    return build_splat(builder, unit_shape(rank_of(like)), dtype_of(like), number);
}

struct value *build_range(const struct builder *builder, int64_t first, int64_t count, int64_t step)
{
    struct module *module = builder->module;
    return build_as(builder, type_tensor(module, SHAPE(count), DTYPE_I32), OP_ARANGE, NO_VALUES,
                    DICT({ "start", attr_int(module, first) }, { "end", attr_int(module, first + count * step) },
                         { "step", attr_int(module, step) }, { "arange_dimension", attr_int(module, 0) }));
}

struct value *build_unary(const struct builder *builder, enum op_code code, struct value *input)
{
    return build_in(builder, dtype_of(input), code, VALUES(input), NO_ATTRS);
}

struct value *build_binary(const struct builder *builder, enum op_code code, struct value *input, struct value *other)
{
    return build_in(builder, dtype_of(input), code, VALUES(input, other), NO_ATTRS);
}

struct value *build_with_number(const struct builder *builder, enum op_code code, struct value *input,
                                struct number number)
{
    return build_binary(builder, code, input, build_scalar(builder, input, number));
}

struct value *build_where(const struct builder *builder, struct value *condition, struct value *input,
                          struct value *otherwise)
{
    return build_in(builder, dtype_of(input), OP_WHERE, VALUES(condition, input, otherwise), NO_ATTRS);
}

struct value *build_clamp(const struct builder *builder, struct value *input, struct number lowest,
                          struct number highest)
{
    struct module *module = builder->module;
    return build_in(builder, dtype_of(input), OP_CLAMP_SCALAR, VALUES(input),
                    DICT({ "min", attr_number(module, lowest) }, { "max", attr_number(module, highest) }));
}

struct value *build_reduce(const struct builder *builder, enum op_code code, struct value *input, int axis)
{
    struct module *module = builder->module;
    return build_in(builder, dtype_of(input), code, VALUES(input),
                    DICT({ "dim_arg", attr_ints(module, INTS(axis)) }, { "keep_dim", attr_bool(module, true) }));
}

struct number number_as(enum dtype dtype, struct number number)
{
    uint64_t element;
    number_store(dtype_on_host(dtype), &element, number);
    return number_load(dtype_on_host(dtype), &element);
}

bool value_is_splat(const struct value *value, struct number *number)
{
    const struct op *op = value ? value->producer : NULL;
    if (!op || op->operand_count > 1 || value->type->quantization)
        return false;
    if (op_is(op, OP_CONSTANT)) {
        const struct attr *attr = op_attr(op, "value");
        if (attr->kind != ATTR_DENSE || attr->dense.is_elided ||
            !(attr->dense.is_splat || shape_count(&attr->dense.type->shape) == 1))
            return false;
        *number = number_load(dtype_on_host(attr->dense.type->dtype), attr->dense.data);
    } else if (op_is(op, OP_FULL)) {
        *number = op_number(op, "fill_value");
    } else if (op_is(op, OP_ZEROS) || op_is(op, OP_ONES)) {
        *number = integer_number(op_is(op, OP_ONES));
    } else {
        return false;
    }
    *number = number_as(value->type->dtype, *number);
    return true;
}
