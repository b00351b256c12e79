/* Gives every tensor a dtype that the device has, and keeps each op's meaning:
 *  - a bool is a bf16 that is 0 or 1;
 *  - an 8- or 16-bit signed integer is an si32 within the narrow range;
 *  - 64-bit integers and f64 lose their upper half, and f16 becomes f32. Constants that do not fit saturate, for the
 *    readers that wide_constants.c has left them.
 * Where an op could leave the range of its result, ops that bring it back follow it. */
#include "lower/element_types.h"

#include <float.h>
#include <math.h>

#include "families/common/arithmetic.h"
#include "lower/names.h"
#include "lower/pass.h"
#include "ops/compose.h"
#include "ops/verify.h"

#define NARROW_SIGNED (ONLY(I8) | ONLY(I16))

struct retyping {
    struct lowering *lowering;
    struct function *function;
    enum dtype *was; /* by value number; a value that stands for another has that one's number */
};

enum dtype device_dtype(enum dtype dtype)
{
    if (dtype_in(dtype, DEVICE_DTYPES))
        return dtype;
    if (dtype_in(dtype, ONLY(BOOL) | BLOCK_FLOATS))
        return DTYPE_BF16;
    return dtype_is_float(dtype) ? DTYPE_F32 : dtype == DTYPE_U64 ? DTYPE_U32 : DTYPE_I32;
}

/* Placing tensors is the compiler's job, so TTIR loses any encodings too. A quantized tensor is its stored integers. */
static const struct type *device_type(const struct lowering *lowering, const struct type *type)
{
    struct type changed = *type;
    if (type->kind != TYPE_TENSOR)
        return type;
    changed.dtype = device_dtype(type->dtype);
    changed.is_signless = false;
    changed.text = NULL;
    if (lowering->source == TTIR || changed.dtype != type->dtype)
        changed.quantization = NULL;
    if (lowering->source == TTIR)
        changed.placement = NULL;
    return type_intern(lowering->module, &changed);
}

struct number number_saturated(enum dtype dtype, struct number number)
{
    if (dtype_is_float(dtype)) {
        double real = number_real(number);
        return isfinite(real) && fabs(real) > FLT_MAX ? real_number(real > 0 ? FLT_MAX : -FLT_MAX) : number;
    }
    int64_t lowest = dtype_lowest(dtype), highest = (int64_t)dtype_highest(dtype), integer = number_integer(number);
    bool is_huge = number.kind == NUMBER_UNSIGNED && integer < 0;
    return integer_number(is_huge ? highest : smaller(larger(integer, lowest), highest));
}

static const struct attr *device_dense(struct lowering *lowering, const struct attr *attr)
{
    const struct type *type = attr->dense.type;
    enum dtype from = dtype_on_host(type->dtype), to = device_dtype(type->dtype);
    if (to == type->dtype)
        return attr;
    int64_t count = attr->dense.is_splat ? 1 : shape_count(&type->shape);
    char *data = arena_alloc(lowering->scratch, (size_t)count, (size_t)dtype_size(to));
    for (int64_t i = 0; i < count; i++) {
        struct number number = number_load(from, (const char *)attr->dense.data + i * dtype_size(from));
        number_store(to, data + i * dtype_size(to), number_saturated(to, number));
    }
    struct attr changed =
        *attr_dense(lowering->module, type_tensor(lowering->module, type->shape, to), data, attr->dense.is_splat);
    changed.dense.is_elided = attr->dense.is_elided;
    return arena_copy(lowering->module->arena, &changed, sizeof changed);
}

/* The attributes that are elements of the result, or bounds on them. */
static void retype_attrs(struct lowering *lowering, struct op *op, enum dtype was)
{
    struct module *module = lowering->module;
    enum dtype dtype = device_dtype(was);
    if (op_is(op, OP_CONSTANT))
        dict_set(module, &op->attrs, "value", device_dense(lowering, op_attr(op, "value")));
    if (was != dtype && (op_is(op, OP_FULL) || op_is(op, OP_PAD))) {
        const char *name = op_is(op, OP_FULL) ? "fill_value" : "value";
        struct number number = number_saturated(dtype, number_as(was, op_number(op, name)));
        dict_set(module, &op->attrs, name,
                 op_is(op, OP_FULL) ? attr_number(module, number) : attr_float(module, number_real(number)));
    }
    for (int i = 0; op_is(op, OP_CLAMP_SCALAR) && was != dtype && !dtype_is_float(dtype) && i < 2; i++) {
        const char *name = i ? "max" : "min";
        if (op_attr(op, name) && op_attr(op, name)->kind == ATTR_INT)
            dict_set(module, &op->attrs, name, attr_number(module, number_saturated(dtype, op_number(op, name))));
    }
}

static enum dtype operand_was(const struct retyping *retyping, const struct op *op, int index)
{
    return retyping->was[op_operand(op, index)->number];
}

bool operand_is_data(const struct op *op, int index)
{
    return op_operand(op, index) && !(op_operand_def(op, index)->flags & (INDICES | DEVICE | UNREAD)) &&
           !(index == 0 && op_is(op, OP_WHERE));
}

/* Whether the op's results are within the range of `dtype` by themselves. */
static bool stays_in_range(const struct retyping *retyping, const struct op *op, enum dtype dtype)
{
    if (op_is_among(op, OPS(OP_EQ, OP_NE, OP_LT, OP_LE, OP_GT, OP_GE, OP_LOGICAL_AND, OP_LOGICAL_OR, OP_LOGICAL_XOR,
                            OP_LOGICAL_NOT, OP_ISFINITE, OP_FULL, OP_ZEROS, OP_ONES, OP_RAND, OP_ARGMAX)) ||
        op_has_trait(op, TRAIT_UNWRITTEN) || op->def->results == ANY_RESULTS)
        return true;
    if (op_is(op, OP_CONSTANT))
        return dtype_holds(dtype, op_attr(op, "value")->dense.type->dtype);
    bool only_picks = op_has_trait(op, TRAIT_MOVES) ||
                      op_is_among(op, OPS(OP_TYPECAST, OP_PAD, OP_WHERE, OP_MAXIMUM, OP_MINIMUM, OP_MAX, OP_MIN,
                                          OP_CLAMP_TENSOR, OP_SORT, OP_TOPK, OP_MAX_POOL2D, OP_MAX_POOL2D_WITH_INDICES,
                                          OP_RELU, OP_BITWISE_AND, OP_BITWISE_OR, OP_BITWISE_XOR));
    for (int i = 0; i < op->operand_count; i++)
        only_picks &= !operand_is_data(op, i) || dtype_holds(dtype, operand_was(retyping, op, i));
    return only_picks;
}

static struct builder builder_after(const struct retyping *retyping, struct op *op)
{
    struct builder builder = builder_ttir_at(retyping->function, op);
    builder.before = op->next;
    return builder;
}

static struct value *build_low_bits(const struct builder *builder, struct value *value, enum dtype narrow)
{
    return build_with_number(builder, OP_BITWISE_AND, value,
                             integer_number((INT64_C(1) << 8 * dtype_size(narrow)) - 1));
}

static struct value *build_sign_extension(const struct builder *builder, struct value *value, enum dtype narrow)
{
    struct number half = integer_number(-dtype_lowest(narrow));
    value = build_low_bits(builder, build_with_number(builder, OP_ADD, value, half), narrow);
    return build_with_number(builder, OP_SUBTRACT, value, half);
}

/* A float goes toward zero and saturates; the device would round it on its way to u16, but not to si32. */
static struct value *build_in_range(const struct builder *builder, struct value *value, enum dtype dtype)
{
    if (dtype == DTYPE_BOOL)
        return build_in(builder, DTYPE_BF16, OP_NE, VALUES(value, build_scalar(builder, value, integer_number(0))),
                        NO_ATTRS);
    if (!dtype_is_float(dtype_of(value)))
        return dtype_in(dtype, NARROW_SIGNED)
                   ? build_sign_extension(builder, build_cast(builder, value, DTYPE_I32), dtype)
                   : build_cast(builder, value, dtype);
    value = build_clamp(builder, build_cast(builder, value, DTYPE_F32), real_number((double)dtype_lowest(dtype)),
                        real_number((double)dtype_highest(dtype)));
    return build_cast(builder, build_cast(builder, value, DTYPE_I32), device_dtype(dtype));
}

/* Lets the op compute in a dtype with room, and brings its result into range afterwards. */
static void confine_result(struct retyping *retyping, struct op *op, enum dtype dtype)
{
    struct builder after = builder_after(retyping, op);
    enum dtype roomy = DTYPE_I32;
    for (int i = op->operand_count - 1; i >= 0; i--)
        if (operand_is_data(op, i) && dtype_is_float(dtype_of(op_operand(op, i))))
            roomy = dtype_of(op_operand(op, i));
    if (roomy == DTYPE_I32 && dtype_in(dtype, UNSIGNED_INTEGERS))
        return;
    op->results->type = type_with_dtype(after.module, op->results->type, roomy);
    struct use *uses = op->results->uses;
    value_succeed(retyping->lowering->module, op->results, uses, build_in_range(&after, op->results, dtype));
}

/* The device turns a float that is too large for si32 into the lowest integer, which is one more than the highest. */
static void saturate_cast(struct retyping *retyping, struct op *op)
{
    struct builder after = builder_after(retyping, op);
    struct value *real = op_operand(op, 0), *limit = build_scalar(&after, real, real_number(-(double)INT32_MIN));
    struct value *is_too_large = build_in(&after, DTYPE_I32, OP_GE, VALUES(real, limit), NO_ATTRS);
    struct use *uses = op->results->uses;
    value_succeed(after.module, op->results, uses, build_binary(&after, OP_SUBTRACT, op->results, is_too_large));
}

/* These ops saturate, but now at the ends of a wider range. */
static void confine_quantized(struct retyping *retyping, struct op *op, const struct type *was)
{
    const struct quantization *stated = was->quantization;
    bool has_range = stated && stated->has_range;
    if (op->results->type->quantization || (!has_range && !dtype_in(was->dtype, NARROW_SIGNED)))
        return;
    struct builder after = builder_after(retyping, op);
    struct number lowest = integer_number(has_range ? stated->lowest : dtype_lowest(was->dtype));
    struct number highest = integer_number(has_range ? stated->highest : (int64_t)dtype_highest(was->dtype));
    struct use *uses = op->results->uses;
    value_succeed(after.module, op->results, uses, build_clamp(&after, op->results, lowest, highest));
}

static void use_logic(struct op *op)
{
    if (op_is_among(op, OPS(OP_BITWISE_NOT, OP_BITWISE_AND, OP_BITWISE_OR, OP_BITWISE_XOR)))
        op->def = op_def_of(op->dialect, op_is(op, OP_BITWISE_NOT)   ? OP_LOGICAL_NOT
                                         : op_is(op, OP_BITWISE_AND) ? OP_LOGICAL_AND
                                         : op_is(op, OP_BITWISE_OR)  ? OP_LOGICAL_OR
                                                                     : OP_LOGICAL_XOR);
}

/* From 32 bits on, a shift takes its bits from the upper half, which is all sign. */
static void shift_upper_half(const struct builder *builder, struct op *op)
{
    struct value *value = op_operand(op, 0), *count = build_cast(builder, op_operand(op, 1), DTYPE_I32);
    struct value *is_far = build_with_number(builder, OP_GE, count, integer_number(32));
    struct value *signs = build_unary(builder, OP_NEG, build_with_number(builder, OP_LT, value, integer_number(0)));
    op_set_operand(op, 0, build_where(builder, is_far, signs, value));
    struct value *rest = build_with_number(builder, OP_SUBTRACT, count, integer_number(32));
    op_set_operand(op, 1, build_where(builder, is_far, rest, count));
}

static bool is_real_function(const struct op *op)
{
    return op->def->express == express_step && step_kind((enum step)op->def->variant) == KIND_REAL;
}

/* Bools that are counted or shifted must be integers, a real function's result must saturate and not wrap, and a
 * logical shift must not see the sign's extension. */
static void prepare_operands(struct retyping *retyping, struct op *op, enum dtype result)
{
    struct builder builder = builder_ttir_at(retyping->function, op);
    bool shifts_long = op_is(op, OP_LOGICAL_RIGHT_SHIFT) && operand_was(retyping, op, 0) == DTYPE_I64;
    for (int i = 0; i < op->operand_count; i++) {
        struct value *operand = op_operand(op, i);
        if (!operand || op->def->results == ANY_RESULTS)
            continue;
        enum dtype was = operand_was(retyping, op, i);
        dtype_set taken = op_operand_def(op, i)->dtypes;
        bool is_counted =
            operand_is_data(op, i) && !op_has_trait(op, TRAIT_MOVES) && dtype_in(result, INTEGERS & ~ONLY(BOOL));
        if (was == DTYPE_BOOL && (is_counted || (taken && !dtype_in(DTYPE_BF16, taken))))
            op_set_operand(op, i, build_cast(&builder, operand, DTYPE_I32));
        else if (!dtype_is_float(was) && dtype_size(result) < 4 && !dtype_is_float(result) && is_real_function(op))
            op_set_operand(op, i, build_cast(&builder, operand, DTYPE_F32));
        else if (i == 0 && op_is(op, OP_LOGICAL_RIGHT_SHIFT) && dtype_in(was, NARROW_SIGNED))
            op_set_operand(op, i, build_low_bits(&builder, operand, was));
    }
    if (shifts_long)
        shift_upper_half(&builder, op);
}

/* A narrow signed integer has its bits in the unsigned dtype of its width. No other retyped tensor keeps its bits. */
static bool retype_bitcast(struct retyping *retyping, struct op *op, enum dtype from, enum dtype to)
{
    if (!dtype_in(from, DEVICE_DTYPES | NARROW_SIGNED) || !dtype_in(to, DEVICE_DTYPES | NARROW_SIGNED))
        return op_fault(retyping->lowering->diag, op, FAULT_UNSUPPORTED, "cannot be lowered: the device has no %s",
                        dtype_name(dtype_in(from, DEVICE_DTYPES | NARROW_SIGNED) ? to : from));
    struct builder builder = builder_ttir_at(retyping->function, op);
    enum dtype bits = dtype_size(to) == 1 ? DTYPE_U8 : DTYPE_U16;
    if (dtype_in(from, NARROW_SIGNED))
        op_set_operand(op, 0, build_cast(&builder, build_low_bits(&builder, op_operand(op, 0), from), bits));
    if (dtype_in(to, NARROW_SIGNED)) {
        op->results->type = type_with_dtype(builder.module, op->results->type, bits);
        builder.before = op->next;
        struct use *uses = op->results->uses;
        value_succeed(retyping->lowering->module, op->results, uses, build_in_range(&builder, op->results, to));
    }
    return true;
}

static void retype_value(struct retyping *retyping, struct value *value, const char *owner, struct location location)
{
    struct lowering *lowering = retyping->lowering;
    enum dtype was = retyping->was[value->number] = dtype_of(value);
    value->type = device_type(lowering, value->type);
    if (lowering->source == TTNN && dtype_of(value) != was)
        diag_note(lowering->diag, location, "'%s' op: %s is now %s, since the device has no %s", owner,
                  value->name ? value->name : "a tensor", dtype_name(dtype_of(value)), dtype_name(was));
}

static bool retype_op(struct retyping *retyping, struct op *op)
{
    const struct type *declared = op->result_count ? op->results->type : NULL;
    for (int i = 0; i < op->result_count; i++)
        retype_value(retyping, &op->results[i], op->spelling, op->location);
    if (!declared)
        prepare_operands(retyping, op, DTYPE_F32);
    if (!declared || declared->kind != TYPE_TENSOR)
        return true;
    enum dtype was = declared->dtype;
    if (op_is_among(op, OPS(OP_QUANTIZE, OP_REQUANTIZE))) {
        confine_quantized(retyping, op, declared);
        return true;
    }
    if (op_is(op, OP_BITCAST_CONVERT))
        return retype_bitcast(retyping, op, operand_was(retyping, op, 0), was);
    bool is_narrow = dtype_in(was, ONLY(BOOL) | NARROW_SIGNED | (op->dialect == TTIR ? ONLY(U16) : 0));
    if (was == DTYPE_BOOL && op->operand_count && operand_is_data(op, 0) && operand_was(retyping, op, 0) == DTYPE_BOOL)
        use_logic(op);
    bool may_leave_range = is_narrow && !stays_in_range(retyping, op, was);
    retype_attrs(retyping->lowering, op, was);
    if (!op_is(op, OP_TYPECAST))
        prepare_operands(retyping, op, was);
    else if (op->dialect == TTIR && dtype_in(was, ONLY(I32) | ONLY(I64)) &&
             dtype_is_float(operand_was(retyping, op, 0)))
        saturate_cast(retyping, op);
    if (may_leave_range)
        confine_result(retyping, op, was);
    return true;
}

static bool check_retyped(struct lowering *lowering, const struct op *op)
{
    return op_verify(op, &(struct diag){ 0 }) ||
           op_fault(lowering->diag, op, FAULT_UNSUPPORTED,
                    "cannot be lowered: the device lacks one of its dtypes, and the op takes no other in its place");
}

bool change_element_types(struct lowering *lowering, struct function *function)
{
    struct retyping retyping = { lowering, function,
                                 ARENA_NEW(lowering->scratch, enum dtype, numbered_value_count(function)) };
    for (int i = 0; i < function->argument_count; i++)
        retype_value(&retyping, &function->arguments[i], "func.func", function->location);
    for (int i = 0; i < function->result_count; i++)
        function->result_types[i] = device_type(lowering, function->result_types[i]);
    EACH_OP (op, function)
        if (!retype_op(&retyping, op) || !check_retyped(lowering, op))
            return false;
    return true;
}
