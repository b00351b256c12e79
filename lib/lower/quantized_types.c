/* The compiler holds a quantized tensor as its stored integers, and the ops take their parameters as operands. But
 * upstream's verifier wants a quantized type on either side of those ops, so here they get one again, by way of a view
 * where another op makes or reads the tensor. The type repeats the operands if they are constants; the device reads
 * only the operands. */
#include <math.h>

#include "lower/pass.h"
#include "ops/compose.h"

enum { INPUT, FIRST_SCALE };

/* A scale or a zero point at a position along the axis. */
static struct number parameter_at(const struct value *parameter, int64_t position, struct number unknown)
{
    struct number number = unknown;
    while (op_has_trait(parameter->producer, TRAIT_TRANSFERS))
        parameter = op_operand(parameter->producer, 0);
    if (value_is_splat(parameter, &number) || !op_is(parameter->producer, OP_CONSTANT))
        return number;
    const struct attr *dense = op_attr(parameter->producer, "value");
    enum dtype dtype = dtype_on_host(dense->dense.type->dtype);
    bool is_one = dense->dense.is_splat || shape_count(&dense->dense.type->shape) == 1;
    return number_load(dtype, (const char *)dense->dense.data + (is_one ? 0 : position) * dtype_size(dtype));
}

/* Both sides of a requantization are per axis, or neither. Nobody has so many scales that are not all the same. */
static int parameter_axis(const struct op *op)
{
    enum { MOST_SCALES = 1 << 20 };
    int64_t count = 1;
    for (int i = FIRST_SCALE; i < op->operand_count; i++)
        count = larger(count, shape_count(op_operand_shape(op, i)));
    if (count == 1 || count > MOST_SCALES)
        return -1;
    return op_attr(op, "axis") ? (int)op_int(op, "axis") : rank_of(op->results) - 1;
}

static const struct type *quantized(const struct lowering *lowering, const struct op *op, const struct type *stored,
                                    int scale_index)
{
    int axis = parameter_axis(op);
    int64_t count = axis < 0 ? 1 : stored->shape.dims[axis];
    double *scales = ARENA_NEW(lowering->scratch, double, count);
    int64_t *zero_points = ARENA_NEW(lowering->scratch, int64_t, count);
    for (int64_t i = 0; i < count; i++) {
        double scale = number_real(parameter_at(op_operand(op, scale_index), i, real_number(1)));
        struct number zero_point = parameter_at(op_operand(op, scale_index + 1), i, integer_number(0));
        scales[i] = scale > 0 && isfinite(scale) ? scale : 1;
        zero_points[i] = number_as(stored->dtype, zero_point).integer;
    }
    struct type type = *stored;
    type.quantization = &(struct quantization){ DTYPE_F32, axis, (size_t)count, scales, zero_points };
    return type_intern(lowering->module, &type);
}

static struct value *build_view(struct builder builder, struct value *value, const struct type *type)
{
    return build_as(&builder, type, OP_RESHAPE, VALUES(value),
                    DICT({ "shape", attr_shape(builder.module, &type->shape) }));
}

static void state_input(const struct lowering *lowering, struct function *function, struct op *op)
{
    struct value *input = op_operand(op, INPUT);
    const struct type *type = quantized(lowering, op, input->type, FIRST_SCALE);
    if (type != input->type)
        op_set_operand(op, INPUT, build_view(builder_at(function, op), input, type));
}

static void state_result(const struct lowering *lowering, struct function *function, struct op *op)
{
    struct builder after = builder_at(function, op);
    const struct type *plain = op->results->type;
    struct value *view = NULL;
    after.before = op->next;
    op->results->type = quantized(lowering, op, plain, op->operand_count - 2);
    EACH_USE (use, op->results) {
        if (op_has_trait(use->op, TRAIT_DEQUANTIZES) && use_index(use) == INPUT)
            continue;
        view = view ? view : build_view(after, op->results, plain);
        op_set_operand(use->op, use_index(use), view);
    }
}

/* ttmlir-translate reads a single scale or zero point off its ttnn.full, and finds a hoisted one only if it is alone in
 * its function, as one that nothing else reads will be. */
static void unshare_parameters(struct function *function, struct op *op)
{
    struct builder builder = builder_at(function, op);
    for (int i = FIRST_SCALE; i < op->operand_count; i++) {
        const struct value *parameter = op_operand(op, i);
        const struct op *full = parameter->producer;
        if (op_is(full, OP_FULL) && !value_only_user(parameter))
            op_set_operand(op, i,
                           build_as(&builder, parameter->type, OP_FULL, VALUES(op_operand(full, 0)), full->attrs));
    }
}

bool state_quantized_types(struct lowering *lowering, struct function *function)
{
    EACH_OP (op, function) {
        bool quantizes = op_is(op, OP_QUANTIZE) || op_is(op, OP_REQUANTIZE);
        if (quantizes || op_is(op, OP_DEQUANTIZE))
            unshare_parameters(function, op);
        if (op_has_trait(op, TRAIT_DEQUANTIZES))
            state_input(lowering, function, op);
        if (quantizes)
            state_result(lowering, function, op);
    }
    return true;
}
