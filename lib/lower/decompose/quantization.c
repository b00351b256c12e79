/* TTIR states a quantized tensor's parameters in its type, and TTNN takes them as operands. The types go when the
 * element types change, so these ops become TTNN at once. */
#include "lower/decompose/decompose.h"

struct parameters {
    struct value *scales, *zero_points;
    int axis;
};

static struct value *build_vector(const struct builder *builder, enum dtype dtype, const void *data, size_t count)
{
    const struct type *type = type_tensor(builder->module, SHAPE((int64_t)count), dtype);
    return build_as(builder, type, OP_CONSTANT, NO_VALUES,
                    DICT({ "value", attr_dense(builder->module, type, data, count == 1) }));
}

static struct parameters parameters_of(const struct builder *builder, const struct value *stored)
{
    const struct quantization *stated = stored->type->quantization;
    struct value *scales = build_vector(builder, DTYPE_F64, stated->scales, stated->count);
    enum dtype integers = dtype_in(dtype_of(stored), ONLY(U32) | ONLY(U64)) ? DTYPE_U64 : DTYPE_I64;
    return (struct parameters){ scales, build_vector(builder, integers, stated->zero_points, stated->count),
                                stated->axis };
}

static struct value *build_ttnn(const struct builder *builder, const struct type *type, enum op_code code,
                                struct values operands, const struct attr *axis)
{
    struct builder ttnn = builder_ttnn(builder);
    return build_as(&ttnn, type, code, operands, DICT({ "axis", axis }));
}

static struct value *build_one_way(const struct builder *builder, const struct type *type, enum op_code code,
                                   struct value *input, struct parameters given)
{
    return build_ttnn(builder, type, code, VALUES(input, given.scales, given.zero_points),
                      given.axis < 0 ? NULL : attr_int(builder->module, given.axis));
}

static struct value *expand_one_way(const struct builder *builder, const struct op *op)
{
    struct value *input = op_operand(op, 0);
    return build_one_way(builder, op->results->type, op->def->code, input,
                         parameters_of(builder, op_is(op, OP_QUANTIZE) ? op->results : input));
}

static struct value *expand_requantize(const struct builder *builder, const struct op *op)
{
    struct value *input = op_operand(op, 0);
    struct parameters from = parameters_of(builder, input), to = parameters_of(builder, op->results);
    if (from.axis >= 0 && to.axis >= 0 && from.axis != to.axis) {
        struct value *real = build_one_way(builder, type_with_dtype(builder->module, input->type, DTYPE_F32),
                                           OP_DEQUANTIZE, input, from);
        return build_one_way(builder, op->results->type, OP_QUANTIZE, real, to);
    }
    int64_t axis = larger(from.axis, to.axis);
    return build_ttnn(builder, op->results->type, OP_REQUANTIZE,
                      VALUES(input, from.scales, from.zero_points, to.scales, to.zero_points),
                      axis < 0 ? NULL : attr_int(builder->module, axis));
}

static struct value *expand_unrolled(const struct builder *builder, const struct op *op)
{
    struct value *operands[MAX_OPERANDS];
    for (int i = 0; i < op->operand_count; i++)
        operands[i] = op_operand(op, i);
    enum op_code code = op_is(op, OP_QUANTIZE_UNROLLED)     ? OP_QUANTIZE
                        : op_is(op, OP_DEQUANTIZE_UNROLLED) ? OP_DEQUANTIZE
                                                            : OP_REQUANTIZE;
    return build_ttnn(builder, op->results->type, code, (struct values){ op->operand_count, operands },
                      op_attr(op, "axis"));
}

const struct decomposition quantization_expansions[] = {
    { OP_QUANTIZE, expand_one_way },
    { OP_DEQUANTIZE, expand_one_way },
    { OP_REQUANTIZE, expand_requantize },
    { OP_QUANTIZE_UNROLLED, expand_unrolled },
    { OP_DEQUANTIZE_UNROLLED, expand_unrolled },
    { OP_REQUANTIZE_UNROLLED, expand_unrolled },
    { 0 },
};
