/* A 64-bit constant that 32 bits do not hold is saturated when the element types change. That is right for an op that
 * only asks for its order or its truth. Any other reader gets a stand-in here with which its result is exact if that
 * fits: a mask or a sum the low bits, a cast the value as a float, a comparison or a division a zero in place of its
 * other operand. A reader for which there is none gets a warning.
 *
 * Stand-ins are made beside every op that passes such a constant on. Those that nothing reads go with the dead ops. */
#include <math.h>

#include "lower/element_types.h"
#include "lower/pass.h"
#include "ops/compose.h"

enum stand_in { AS_LOW_BITS, AS_FLOAT, AS_FITTING, STAND_IN_COUNT }; /* the last is 1 where the value fits, else 0 */

struct wide_value {
    const struct value *value;
    struct value *as[STAND_IN_COUNT];
};

struct widths {
    struct lowering *lowering;
    struct function *function;
    struct wide_value **wide; /* by value number; NULL for what fits */
};

static bool is_long(const struct value *value)
{
    return value->type->kind == TYPE_TENSOR && dtype_in(dtype_of(value), ONLY(I64) | ONLY(U64) | ONLY(F64));
}

static bool fits(enum dtype dtype, struct number number)
{
    struct number nearest = number_saturated(device_dtype(dtype), number);
    return dtype_is_float(dtype) ? !isfinite(number.real) || nearest.real == number.real
                                 : nearest.integer == number.integer;
}

/* How many numbers the op states: one for a splat, or for padding, and none if it makes no constant. */
static int64_t stated_count(const struct op *op)
{
    if (!op_is(op, OP_CONSTANT))
        return op_is_among(op, OPS(OP_FULL, OP_PAD));
    const struct attr *dense = op_attr(op, "value");
    return dense->dense.is_splat ? 1 : shape_count(&dense->dense.type->shape);
}

static struct number stated_number(const struct op *op, int64_t index)
{
    if (!op_is(op, OP_CONSTANT))
        return number_as(dtype_of(op->results), op_number(op, op_is(op, OP_PAD) ? "value" : "fill_value"));
    const struct attr *dense = op_attr(op, "value");
    enum dtype dtype = dtype_on_host(dense->dense.type->dtype);
    return number_as(dtype_of(op->results),
                     number_load(dtype, (const char *)dense->dense.data + index * dtype_size(dtype)));
}

static bool states_wide_number(const struct op *op)
{
    for (int64_t i = 0, count = stated_count(op); i < count; i++)
        if (!fits(dtype_of(op->results), stated_number(op, i)))
            return true;
    return false;
}

static enum dtype stand_in_dtype(const struct value *value, enum stand_in kind)
{
    return kind == AS_FLOAT ? DTYPE_F32 : dtype_of(value);
}

static struct number restated_number(const struct op *op, int64_t index, enum stand_in kind)
{
    struct number number = stated_number(op, index);
    return kind == AS_FITTING ? integer_number(fits(dtype_of(op->results), number))
                              : number_as(device_dtype(stand_in_dtype(op->results, kind)), number);
}

static struct value *restate_constant(const struct widths *widths, struct op *op, enum stand_in kind)
{
    struct builder builder = builder_ttir_at(widths->function, op);
    enum dtype dtype = stand_in_dtype(op->results, kind);
    int64_t count = stated_count(op);
    char *data = arena_alloc(widths->lowering->scratch, (size_t)count, (size_t)dtype_size(dtype));
    for (int64_t i = 0; i < count; i++)
        number_store(dtype, data + i * dtype_size(dtype), restated_number(op, i, kind));
    const struct type *type = type_tensor(builder.module, shape_of(op->results), dtype);
    return build_as(&builder, type, OP_CONSTANT, NO_VALUES,
                    DICT({ "value", attr_dense(builder.module, type, data, count == 1) }));
}

static const struct wide_value *wide_operand(const struct widths *widths, const struct op *op, int index)
{
    const struct wide_value *wide = operand_is_data(op, index) ? widths->wide[op_operand(op, index)->number] : NULL;
    return wide && wide->value == op_operand(op, index) ? wide : NULL; /* a new value's number says nothing */
}

static struct value *operand_as(const struct widths *widths, struct op *op, int index, enum stand_in kind)
{
    struct value *operand = op_operand(op, index);
    if (wide_operand(widths, op, index))
        return wide_operand(widths, op, index)->as[kind];
    if (!operand_is_data(op, index) || kind == AS_LOW_BITS)
        return operand;
    struct builder builder = builder_ttir_at(widths->function, op);
    return kind == AS_FLOAT ? build_cast(&builder, operand, DTYPE_F32)
                            : build_splat(&builder, shape_of(operand), dtype_of(operand), integer_number(1));
}

static struct value *restate_pick(const struct widths *widths, struct op *op, enum stand_in kind)
{
    struct builder builder = builder_at(widths->function, op);
    struct value **operands = ARENA_NEW(widths->lowering->scratch, struct value *, op->operand_count);
    for (int i = 0; i < op->operand_count; i++)
        operands[i] = operand_as(widths, op, i, kind);
    struct dict attrs = op->attrs;
    if (op_is(op, OP_PAD))
        dict_set(builder.module, &attrs, "value",
                 attr_float(builder.module, number_real(restated_number(op, 0, kind))));
    return build_as(&builder, type_with_dtype(builder.module, op->results->type, stand_in_dtype(op->results, kind)),
                    op->def->code, (struct values){ op->operand_count, operands }, attrs);
}

static void add_stand_ins(const struct widths *widths, struct op *op)
{
    struct wide_value *wide = ARENA_NEW(widths->lowering->scratch, struct wide_value, 1);
    wide->value = op->results;
    for (enum stand_in kind = 0; kind < STAND_IN_COUNT; kind++)
        wide->as[kind] =
            (op_is_among(op, OPS(OP_CONSTANT, OP_FULL)) ? restate_constant : restate_pick)(widths, op, kind);
    widths->wide[op->results->number] = wide;
}

static bool passes_on(const struct op *op)
{
    bool picks = op->result_count == 1 && (op_has_trait(op, TRAIT_MOVES) || op_is_among(op, OPS(OP_WHERE, OP_PAD)));
    for (int i = 0; picks && i < op->operand_count; i++)
        picks = !operand_is_data(op, i) || dtype_of(op_operand(op, i)) == dtype_of(op->results);
    return picks;
}

/* The low bits of these ops' results follow from the low bits of their operands. */
static bool needs_only_low_bits(const struct op *op, int index)
{
    return op_is_among(op, OPS(OP_ADD, OP_SUBTRACT, OP_MULTIPLY, OP_NEG, OP_SUM, OP_CUMSUM, OP_PROD, OP_MATMUL,
                               OP_DOT_GENERAL, OP_BITWISE_AND, OP_BITWISE_OR, OP_BITWISE_XOR, OP_BITWISE_NOT,
                               OP_TYPECAST)) ||
           (op_is(op, OP_LOGICAL_LEFT_SHIFT) && index == 0);
}

static bool needs_only_order(const struct op *op)
{
    return op_is_among(op, OPS(OP_MAXIMUM, OP_MINIMUM, OP_CLAMP_SCALAR, OP_CLAMP_TENSOR, OP_MAX, OP_MIN, OP_SIGN,
                               OP_LOGICAL_AND, OP_LOGICAL_OR, OP_LOGICAL_XOR, OP_LOGICAL_NOT)) ||
           (op_is(op, OP_TYPECAST) && dtype_of(op->results) == DTYPE_BOOL);
}

static bool compares(const struct op *op)
{
    return op_is_among(op, OPS(OP_EQ, OP_NE, OP_LT, OP_LE, OP_GT, OP_GE));
}

/* Next to a number past 32 bits, all that fit are as good as zero, which no saturated number equals. */
static bool zero_other_operand(const struct widths *widths, struct op *op, int index)
{
    struct builder builder = builder_ttir_at(widths->function, op);
    struct value *other = op_operand(op, 1 - index);
    if (wide_operand(widths, op, 1 - index))
        return false;
    op_set_operand(op, 1 - index,
                   build_binary(&builder, OP_MULTIPLY, other, operand_as(widths, op, index, AS_FITTING)));
    return true;
}

/* False if the op is left to compute on saturated numbers. */
static bool serve_reader(const struct widths *widths, struct op *op, int index)
{
    bool is_integer = !dtype_is_float(dtype_of(op_operand(op, index)));
    bool gives_integers = op->result_count && !dtype_is_float(dtype_of(op->results));
    if (needs_only_order(op) || (!is_integer && (compares(op) || (op_is(op, OP_TYPECAST) && gives_integers))))
        return true;
    if (is_integer && (compares(op) || (op_is(op, OP_DIV) && gives_integers && index == 1)))
        return zero_other_operand(widths, op, index);
    bool wraps = is_integer && gives_integers && needs_only_low_bits(op, index);
    if (!wraps && !op_is(op, OP_TYPECAST))
        return false;
    op_set_operand(op, index, operand_as(widths, op, index, wraps ? AS_LOW_BITS : AS_FLOAT));
    return true;
}

static void serve_readers(const struct widths *widths, struct op *op)
{
    bool is_exact = true;
    for (int i = 0; i < op->operand_count; i++)
        if (wide_operand(widths, op, i))
            is_exact &= serve_reader(widths, op, i);
    if (!is_exact)
        diag_warning(
            widths->lowering->diag, op->location,
            "'%s' op reads a constant that 32 bits do not hold; on the device it gets the nearest that they do",
            op->spelling);
}

bool narrow_constants(struct lowering *lowering, struct function *function)
{
    int count = numbered_value_count(function);
    struct widths widths = { lowering, function, ARENA_NEW(lowering->scratch, struct wide_value *, count) };
    EACH_OP (op, function) {
        bool reads_wide = false;
        for (int i = 0; i < op->operand_count; i++)
            reads_wide |= wide_operand(&widths, op, i) != NULL;
        if (reads_wide ? passes_on(op) : op->result_count && is_long(op->results) && states_wide_number(op))
            add_stand_ins(&widths, op);
        else if (reads_wide)
            serve_readers(&widths, op);
    }
    return true;
}
