#include "lower/optimize/match.h"

#include <math.h>

#include "lower/fit.h"
#include "lower/names.h"
#include "ops/verify.h"

bool is_float_arithmetic(const struct op *op)
{
    if (!op || !dtype_is_float(op->results->type->dtype))
        return false;
    for (int i = 0; i < op->operand_count; i++) {
        const struct value *operand = op_operand(op, i);
        if (operand && operand->type->kind == TYPE_TENSOR && operand->type->dtype != op->results->type->dtype)
            return false;
    }
    return true;
}

struct op *match_op(const struct rewriter *rewriter, const struct value *value, enum op_code code)
{
    struct op *op = rewrite_made_by(rewriter, value, code);
    return is_float_arithmetic(op) ? op : NULL;
}

struct op *match_lone_op(const struct rewriter *rewriter, const struct value *value, enum op_code code)
{
    return value && value_only_user(value) ? match_op(rewriter, value, code) : NULL;
}

struct value *match_input(const struct rewriter *rewriter, const struct value *value, enum op_code code)
{
    const struct op *op = match_op(rewriter, value, code);
    return op ? op_operand(op, 0) : NULL;
}

bool match_splat(const struct rewriter *rewriter, const struct value *value, struct number *number)
{
    return value_is_splat(value, number) && !rewrite_is_updated(rewriter, value);
}

bool is_about(double number, double wanted, enum dtype dtype)
{
    double precision = dtype == DTYPE_BF16 ? 0x1p-8 : dtype == DTYPE_F16 ? 0x1p-11 : 0x1p-22;
    return fabs(number - wanted) <= fabs(wanted) * precision;
}

bool match_number(const struct rewriter *rewriter, const struct value *value, double wanted)
{
    struct number number;
    return match_splat(rewriter, value, &number) && number_real(number) == wanted;
}

struct value *match_with_number(const struct rewriter *rewriter, const struct op *op, double *number)
{
    if (!is_float_arithmetic(op))
        return NULL;
    int sides = op_has_trait(op, TRAIT_COMMUTES) ? 2 : 1;
    for (int side = 0; side < sides; side++) {
        struct value *input = op_operand(op, side);
        struct number splat;
        if (match_splat(rewriter, op_operand(op, 1 - side), &splat) && same_shape(input, op->results)) {
            *number = number_real(splat);
            return input;
        }
    }
    return NULL;
}

struct value *match_scaled(const struct rewriter *rewriter, const struct value *value, double *factor)
{
    double number;
    struct value *input = match_with_number(rewriter, match_op(rewriter, value, OP_MULTIPLY), &number);
    if (input)
        *factor *= number;
    else if ((input = match_with_number(rewriter, match_op(rewriter, value, OP_DIV), &number)))
        *factor /= number;
    return input;
}

struct value *skip_reshapes(const struct rewriter *rewriter, struct value *value)
{
    for (const struct op *op; (op = rewrite_made_by(rewriter, value, OP_RESHAPE));)
        value = op_operand(op, 0);
    return value;
}

struct value *skip_widening(const struct rewriter *rewriter, struct value *value)
{
    const struct op *cast = rewrite_made_by(rewriter, value, OP_TYPECAST);
    if (!cast)
        return value;
    enum dtype narrow = op_operand_type(cast, 0)->dtype;
    return dtype_is_float(narrow) && dtype_holds(value->type->dtype, narrow) ? op_operand(cast, 0) : value;
}

struct value *match_transposed(const struct rewriter *rewriter, const struct value *value)
{
    const struct op *permute = rewrite_made_by(rewriter, value, OP_PERMUTE);
    if (!permute)
        return NULL;
    struct ints order = op_ints(permute, "permutation");
    for (int axis = 0; axis < order.count - 2; axis++)
        if (order.items[axis] != axis)
            return NULL;
    return order.count >= 2 && order.items[order.count - 1] == order.count - 2 ? op_operand(permute, 0) : NULL;
}

int reduced_axis(const struct op *op)
{
    struct ints axes = op ? op_ints(op, "dim_arg") : (struct ints){ 0 };
    if (axes.count != 1 || !op_operand_shape(op, 0)->rank)
        return -1;
    return (int)(axes.items[0] < 0 ? axes.items[0] + op_operand_shape(op, 0)->rank : axes.items[0]);
}

static bool spans(const struct shape *shape, const struct shape *whole, int axis, bool only_that_axis)
{
    for (int i = 0; i < whole->rank; i++)
        if (shape_dim(shape, i - whole->rank) != ((i == axis) == only_that_axis ? whole->dims[i] : 1))
            return false;
    return axis >= 0 && shape->rank <= whole->rank;
}

bool is_per_line(const struct value *value, const struct value *input, int axis)
{
    return value && input && spans(&value->type->shape, &input->type->shape, axis, false);
}

bool is_per_position(const struct value *value, const struct value *input, int axis)
{
    return value && input && spans(&value->type->shape, &input->type->shape, axis, true);
}

bool shape_through_reshape(const struct value *small, const struct shape *whole, const struct shape *reshaped,
                           struct shape *shape)
{
    struct tensor view = tensor_broadcast(tensor_borrow(DTYPE_U8, shape_of(small), ""), *whole);
    if (!tensor_view_as(&view, *reshaped))
        return false;
    *shape = *reshaped;
    for (int axis = 0; axis < shape->rank; axis++)
        if (!view.strides[axis])
            shape->dims[axis] = 1;
    return true;
}

bool device_accepts(const struct rewriter *rewriter, const struct op *op)
{
    struct diag quiet = { 0 };
    struct op converted = *op;
    converted.dialect = TTNN;
    converted.def = op_def_of(TTNN, op->def->code);
    return op_verify(op, &quiet) && op_verify(&converted, &quiet) &&
           fit_op(rewriter->lowering, &converted).fitness == FITS_EXACTLY;
}

struct value *build_like(const struct builder *builder, const struct op *model, struct values operands,
                         struct shape shape)
{
    const struct type *type = type_with_shape(builder->module, model->results->type, shape);
    return build_as(builder, type, model->def->code, operands, model->attrs);
}

struct builder builder_as(const struct rewriter *rewriter, const struct op *model)
{
    struct builder builder = rewriter->builder;
    builder.spelling = model->spelling;
    builder.location = model->location;
    return builder;
}

bool replace_by_product(struct rewriter *rewriter, struct value *product)
{
    if (!rewrite_forward(rewriter, product))
        return false;
    name_blame(rewriter->module, product, product->producer);
    return true;
}
