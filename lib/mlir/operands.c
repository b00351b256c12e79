/* The text lists the operands that are there; the IR has a slot for each operand of the row. Old text also lists a
 * destination for each result, and devices that came and went. */
#include "mlir/upgrade.h"

enum {
    LAST_DESTINATION_BEFORE_WEIGHT = 202412,
    LAST_TTNN_DESTINATION = 202502,
    LAST_TTIR_DESTINATION_SEGMENT = 202504,
    LAST_DEVICE_OF_TO_LAYOUT = 202507,
    LAST_TTIR_DESTINATION = 202511,
    LAST_DEVICE_OF_COLLECTIVES = 202511,
};

/* The last month in which a TTNN op had a destination; 0 if it never did. */
static int last_ttnn_destination(const struct op *op)
{
    static const struct {
        enum op_code code;
        int last_month;
    } ops[] = {
        { OP_CLAMP_SCALAR, 0 },      { OP_CLAMP_TENSOR, 0 },        { OP_TYPECAST, 202411 },
        { OP_SUM, 202411 },          { OP_MEAN, 202411 },           { OP_MAX, 202411 },
        { OP_SOFTMAX, 202411 },      { OP_TRANSPOSE, 202411 },      { OP_RESHAPE, 202411 },
        { OP_MATMUL, 202502 },       { OP_LINEAR, 202502 },         { OP_CONCAT, 202502 },
        { OP_SLICE_STATIC, 202502 }, { OP_EMBEDDING, 202502 },      { OP_EMBEDDING_BACKWARD, 202502 },
        { OP_CUMSUM, 202502 },       { OP_SCATTER_CORNER, 202502 }, { OP_CONV2D, 202502 },
        { OP_MAX_POOL2D, 202502 },   { OP_ARGMAX, 202503 },         { OP_CONV_TRANSPOSE2D, 202502 },
    };
    for (size_t i = 0; i < COUNT_OF(ops); i++)
        if (op_is(op, ops[i].code))
            return ops[i].last_month;
    return op_has_trait(op, TRAIT_ELEMENTWISE) ? LAST_TTNN_DESTINATION : 0;
}

int kept_destination_slot(const struct op *op)
{
    static const struct {
        enum op_code code;
        int slot;
    } ops[] = {
        { OP_TO_LAYOUT, 1 },
        { OP_MAX_POOL2D_WITH_INDICES, 1 },
        { OP_PAGED_SCALED_DOT_PRODUCT_ATTENTION_DECODE, 4 },
        { OP_CHUNKED_SCALED_DOT_PRODUCT_ATTENTION, 5 },
    };
    for (size_t i = 0; op->dialect == TTIR && i < COUNT_OF(ops); i++)
        if (op_is(op, ops[i].code))
            return ops[i].slot;
    return -1;
}

/* What the row has room for. */
struct slots {
    int count, device; /* the device's is -1 if there is none */
    size_t required, tensors;
    bool is_variadic;
};

static struct slots slots_of(const struct op_def *def)
{
    struct slots slots = { op_def_operand_count(def), -1 };
    for (int i = 0; i < slots.count; i++) {
        unsigned flags = def->operands[i].flags;
        slots.device = flags & DEVICE ? i : slots.device;
        slots.tensors += !(flags & DEVICE);
        slots.required += !(flags & OPTIONAL);
        slots.is_variadic = flags & VARIADIC;
    }
    return slots;
}

static void remove_operands(struct upgrade *upgrade, size_t first, size_t count)
{
    struct value **items = upgrade->operands.items;
    upgrade->operands.count -= count;
    memmove(items + first, items + first + count, (upgrade->operands.count - first) * sizeof *items);
}

/* Lists the operands, with NULL for each empty segment. */
static bool list_operands(struct upgrade *upgrade, struct ints segments)
{
    const struct op *op = upgrade->op;
    int next = 0;
    upgrade->operands.count = 0;
    for (int i = 0; i < segments.count; i++) {
        if (segments.items[i] < 0 || segments.items[i] > op->operand_count - next)
            return false;
        if (!segments.items[i])
            ARRAY_PUSH(upgrade->parser->scratch, &upgrade->operands, NULL);
        for (int64_t left = segments.items[i]; left; left--)
            ARRAY_PUSH(upgrade->parser->scratch, &upgrade->operands, op_operand(op, next++));
    }
    return next == op->operand_count;
}

static struct value *take_device(struct upgrade *upgrade, struct slots slots, int segment_count)
{
    for (size_t i = 0; i < upgrade->operands.count; i++) {
        struct value *value = upgrade->operands.items[i];
        if (value ? value->type->kind == TYPE_DEVICE : (int)i == slots.device && segment_count == slots.count) {
            remove_operands(upgrade, i, 1);
            return value;
        }
    }
    return NULL;
}

static void date_dropped_device(struct upgrade *upgrade)
{
    if (op_is(upgrade->op, OP_TO_LAYOUT))
        parser_date(upgrade->parser, LAST_DEVICE_OF_TO_LAYOUT);
    else if (op_has_trait(upgrade->op, TRAIT_COLLECTIVE) && !op_is(upgrade->op, OP_MESH_SHARD)) /* kept its own */
        parser_date(upgrade->parser, LAST_DEVICE_OF_COLLECTIVES);
}

static bool is_like(const struct value *value, const struct value *result)
{
    return value && value->type->kind == TYPE_TENSOR && result->type->kind == TYPE_TENSOR &&
           value->type->dtype == result->type->dtype && shape_equal(&value->type->shape, &result->type->shape);
}

/* Whether the operands from `first` on are like the results. */
static bool could_be_destinations(const struct upgrade *upgrade, size_t first)
{
    const struct op *op = upgrade->op;
    bool could = first <= upgrade->operands.count && (size_t)op->result_count <= upgrade->operands.count - first;
    for (int i = 0; could && i < op->result_count; i++)
        could = is_like(upgrade->operands.items[first + (size_t)i], &op->results[i]);
    return could;
}

/* An optional operand may have the result's type too, and tests use `empty` to make real inputs; both at once is
 * taken for a destination, except in text that we printed. */
static bool ends_in_empty(const struct upgrade *upgrade)
{
    return !upgrade->parser->states_date && comes_from_empty(upgrade->operands.items[upgrade->operands.count - 1]);
}

/* The last operand, which is as large as the result, can be an input only if the others add nothing. */
static bool concat_needs_last_operand(struct upgrade *upgrade)
{
    const struct attr *dim = dict_get(upgrade->op->attrs, "dim");
    const struct shape *shape = &upgrade->op->results->type->shape;
    if (!dim || dim->kind != ATTR_INT || dim->integer < -shape->rank || dim->integer >= shape->rank)
        return false;
    int axis = (int)(dim->integer < 0 ? dim->integer + shape->rank : dim->integer);
    for (size_t i = 0; i + 1 < upgrade->operands.count; i++) {
        const struct value *input = upgrade->operands.items[i];
        if (input && axis < input->type->shape.rank && input->type->shape.dims[axis])
            return false;
    }
    return shape->dims[axis] != 0 || !ends_in_empty(upgrade);
}

static bool ends_in_destinations(struct upgrade *upgrade, struct slots slots)
{
    size_t count = upgrade->operands.count, results = (size_t)upgrade->op->result_count;
    if (count < slots.required + results || !could_be_destinations(upgrade, count - results))
        return false;
    if (op_is(upgrade->op, OP_CONCAT))
        return !concat_needs_last_operand(upgrade);
    if (slots.is_variadic)
        return op_is(upgrade->op, OP_POOLING) && count == 2 * results;
    return count > slots.tensors || ends_in_empty(upgrade);
}

/* For a month, ttnn.embedding had its destination before its weight. */
static bool has_destination_before_weight(const struct upgrade *upgrade)
{
    if (upgrade->op->dialect != TTNN || !op_is(upgrade->op, OP_EMBEDDING) || upgrade->operands.count != 3 ||
        !could_be_destinations(upgrade, 1))
        return false;
    return !could_be_destinations(upgrade, 2) || comes_from_empty(upgrade->operands.items[1]);
}

static void take_destinations(struct upgrade *upgrade, size_t first, int last_month)
{
    struct op *op = upgrade->op;
    for (int i = 0; i < op->result_count; i++) {
        struct written written = { upgrade->operands.items[first + (size_t)i], &op->results[i] };
        ARRAY_PUSH(upgrade->parser->scratch, &upgrade->written, written);
    }
    remove_operands(upgrade, first, (size_t)op->result_count);
    parser_date(upgrade->parser, last_month);
}

/* `are_counted` if operandSegmentSizes tells the destinations from the inputs. */
static void find_destinations(struct upgrade *upgrade, struct slots slots, bool are_counted)
{
    const struct op *op = upgrade->op;
    size_t count = upgrade->operands.count, results = (size_t)op->result_count;
    if (!results || count <= slots.required)
        return;
    int kept = kept_destination_slot(op);
    if (kept >= 0) {
        if (could_be_destinations(upgrade, (size_t)kept))
            take_destinations(upgrade, (size_t)kept, DATE_LATEST);
        return;
    }
    int last_month = op->dialect == TTNN ? last_ttnn_destination(op)
                     : are_counted       ? LAST_TTIR_DESTINATION_SEGMENT
                                         : LAST_TTIR_DESTINATION;
    if (!last_month)
        return;
    if (has_destination_before_weight(upgrade))
        take_destinations(upgrade, 1, LAST_DESTINATION_BEFORE_WEIGHT);
    else if (ends_in_destinations(upgrade, slots))
        take_destinations(upgrade, count - results, last_month);
}

static void fill_slots(struct upgrade *upgrade, struct slots slots, struct value *device)
{
    struct op *op = upgrade->op;
    size_t count = upgrade->operands.count, next = 0;
    int wanted = slots.is_variadic ? (int)count + (slots.device >= 0) : slots.count;
    if (wanted != op->operand_count)
        op_resize_operands(upgrade->module, op, wanted);
    for (int i = 0; i < op->operand_count; i++) {
        struct value *value = i == slots.device ? device : next < count ? upgrade->operands.items[next++] : NULL;
        if (value != op_operand(op, i))
            op_set_operand(op, i, value);
    }
}

static bool wrong_count(struct upgrade *upgrade, struct slots slots, size_t count)
{
    struct phrase wanted = phrase_printf("%zu", slots.required);
    if (slots.tensors > slots.required)
        phrase_add(&wanted, " to %zu", slots.tensors);
    return op_error(upgrade->diag, upgrade->op, "takes %s tensor operand%s, but has %zu", wanted.text,
                    slots.tensors == 1 ? "" : "s", count);
}

bool upgrade_operands(struct upgrade *upgrade)
{
    struct op *op = upgrade->op;
    if (op->dialect != TTIR && op->dialect != TTNN)
        return true;
    struct slots slots = slots_of(op->def);
    struct ints segments = { 0 };
    const struct attr *sizes = take_attr(upgrade, "operandSegmentSizes");
    if (!integers_of(upgrade, sizes, &segments) || !list_operands(upgrade, segments)) {
        /* On other ops it lingered, with no meaning, after the destinations that it counted were gone. */
        if (sizes && op_has_trait(op, TRAIT_SEGMENTED))
            return op_error(upgrade->diag, op, "has %d operands, which operandSegmentSizes must add up to",
                            op->operand_count);
        segments.count = 0;
        list_operands(upgrade, INTS(op->operand_count));
    }
    bool counts_destinations = segments.count == 2 && !op_has_trait(op, TRAIT_SEGMENTED);
    if (counts_destinations && !slots.is_variadic && (size_t)segments.items[0] < slots.required)
        return wrong_count(upgrade, slots, (size_t)segments.items[0]);

    bool passes_device = slots.is_variadic && op->def->results == ANY_RESULTS && slots.device < 0;
    struct value *device = passes_device ? NULL : take_device(upgrade, slots, segments.count);
    if (device && slots.device < 0)
        date_dropped_device(upgrade);
    while (upgrade->operands.count && !upgrade->operands.items[upgrade->operands.count - 1])
        upgrade->operands.count--;
    size_t listed = upgrade->operands.count;
    find_destinations(upgrade, slots, counts_destinations);
    if (!slots.is_variadic && upgrade->operands.count > slots.tensors)
        return wrong_count(upgrade, slots, listed);
    fill_slots(upgrade, slots, device);
    return true;
}
