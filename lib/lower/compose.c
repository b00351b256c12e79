#include "lower/compose.h"

struct value *build_reshape(const struct builder *builder, struct value *input, struct shape shape)
{
    struct module *module = builder->module;
    if (shape_equal(&input->type->shape, &shape))
        return input;
    return build_as(builder, type_with_shape(module, input->type, shape), "reshape", VALUES(input),
                    DICT({ "shape", attr_shape(module, &shape) }));
}

struct value *build_permute(const struct builder *builder, struct value *input, const int64_t *order)
{
    struct ints permutation = { input->type->shape.rank, order };
    for (int axis = 0; axis < permutation.count; axis++)
        if (order[axis] != axis)
            return build(builder, "permute", VALUES(input),
                         DICT({ "permutation", attr_ints(builder->module, permutation) }));
    return input;
}

struct value *build_transpose(const struct builder *builder, struct value *input, int first, int second)
{
    int64_t order[MAX_RANK];
    for (int axis = 0; axis < MAX_RANK; axis++)
        order[axis] = axis == first ? second : axis == second ? first : axis;
    return build_permute(builder, input, order);
}

struct value *build_cast(const struct builder *builder, struct value *input, enum dtype dtype)
{
    if (input->type->dtype == dtype)
        return input;
    return build_as(builder, type_with_dtype(builder->module, input->type, dtype), "typecast", VALUES(input), NO_ATTRS);
}

struct value *build_slice(const struct builder *builder, struct value *input, int axis, int64_t begin, int64_t end)
{
    struct module *module = builder->module;
    struct shape ends = input->type->shape, begins = { ends.rank }, steps = { ends.rank };
    if (begin == 0 && end == ends.dims[axis])
        return input;
    for (int i = 0; i < steps.rank; i++)
        steps.dims[i] = 1;
    begins.dims[axis] = begin;
    ends.dims[axis] = end;
    return build(builder, "slice_static", VALUES(input),
                 DICT({ "begins", attr_shape(module, &begins) }, { "ends", attr_shape(module, &ends) },
                      { "step", attr_shape(module, &steps) }));
}

struct value *build_broadcast(const struct builder *builder, struct value *input, struct shape shape)
{
    struct shape padded = input->type->shape, repeats = shape;
    while (padded.rank < shape.rank)
        shape_insert(&padded, 0, 1);
    input = build_reshape(builder, input, padded);
    if (shape_equal(&padded, &shape))
        return input;
    for (int axis = 0; axis < shape.rank; axis++)
        if (padded.dims[axis] == shape.dims[axis])
            repeats.dims[axis] = 1;
    return build_as(builder, type_with_shape(builder->module, input->type, shape), "broadcast", VALUES(input),
                    DICT({ "broadcast_dimensions", attr_shape(builder->module, &repeats) }));
}

struct value *build_splat(const struct builder *builder, struct shape shape, enum dtype dtype, struct number number)
{
    const struct type *type = type_tensor(builder->module, shape, dtype);
    uint64_t element;
    number_store(dtype_on_host(dtype), &element, number);
    return build_as(builder, type, "constant", NO_VALUES,
                    DICT({ "value", attr_dense(builder->module, type, &element, true) }));
}

struct value *build_with_number(const struct builder *builder, const char *name, struct value *input,
                                struct number number)
{
    struct shape ones = { input->type->shape.rank };
    for (int axis = 0; axis < ones.rank; axis++)
        ones.dims[axis] = 1;
    return build(builder, name, VALUES(input, build_splat(builder, ones, input->type->dtype, number)), NO_ATTRS);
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
    if (op_is(op, "constant")) {
        const struct attr *attr = op_attr(op, "value");
        if (attr->kind != ATTR_DENSE || !(attr->dense.is_splat || shape_count(&attr->dense.type->shape) == 1))
            return false;
        *number = number_load(dtype_on_host(attr->dense.type->dtype), attr->dense.data);
    } else if (op_is(op, "full")) {
        *number = op_number(op, "fill_value");
    } else if (op_is(op, "zeros") || op_is(op, "ones")) {
        *number = integer_number(op_is(op, "ones"));
    } else {
        return false;
    }
    *number = number_as(value->type->dtype, *number);
    return true;
}
