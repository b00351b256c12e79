/* A long program does not fit in the cache, so its ops are walked only once. */
#include "ops/op.h"
#include "stream/program.h"

struct encoding {
    struct encoder *out;
    struct map references;        /* of types and attributes, by address */
    const struct type *last_type; /* which the next value is likely to have too */
    uint64_t *last_reference;
    uint64_t type_count, attr_count;
    ARRAY(uint64_t) elided; /* the numbers of such constants */
    int value_count;        /* in the current function */
};

static void put_attr(struct encoding *encoding, const struct attr *attr);

static void put_quantization(struct encoder *out, const struct quantization *quantization)
{
    put_string(out, dtype_name(quantization->real));
    put_integer(out, quantization->axis);
    put_number(out, quantization->count);
    for (size_t i = 0; i < quantization->count; i++) {
        put_real(out, quantization->scales[i]);
        put_integer(out, quantization->zero_points[i]);
    }
    put_number(out, quantization->has_range);
    put_integer(out, quantization->lowest);
    put_integer(out, quantization->highest);
}

static void put_placement(struct encoder *out, const struct placement *placement)
{
    put_string(out, layout_name(placement->layout));
    put_string(out, memory_name(placement->memory));
    put_string(out, sharding_name(placement->sharding));
    if (!placement->sharding)
        return;
    put_number(out, placement->column_major);
    put_shape(out, &SHAPE(placement->shard_height, placement->shard_width));
    put_shape(out, &SHAPE(placement->grid_rows, placement->grid_columns));
    put_number(out, placement->range_count);
    for (const struct core_range *range = placement->ranges; range < placement->ranges + placement->range_count;
         range++) {
        put_number(out, (uint64_t)range->x0);
        put_number(out, (uint64_t)range->y0);
        put_number(out, (uint64_t)range->x1);
        put_number(out, (uint64_t)range->y1);
    }
}

static void put_tensor_type(struct encoder *out, const struct type *type)
{
    put_shape(out, &type->shape);
    put_string(out, dtype_name(type->dtype));
    put_number(out, type->is_signless);
    put_number(out, type->quantization != NULL);
    if (type->quantization)
        put_quantization(out, type->quantization);
    put_number(out, type->placement != NULL);
    if (type->placement)
        put_placement(out, type->placement);
    put_string(out, type->text);
}

static void put_type(struct encoding *encoding, const struct type *type)
{
    static const enum wire_type kinds[] = {
        [TYPE_TENSOR] = WIRE_TENSOR, [TYPE_DEVICE] = WIRE_DEVICE, [TYPE_OTHER] = WIRE_OTHER
    };
    if (type != encoding->last_type)
        encoding->last_reference =
            reference_slot(&encoding->references, &(uintptr_t){ (uintptr_t)type }, sizeof(uintptr_t));
    encoding->last_type = type;
    uint64_t *reference = encoding->last_reference;
    put_number(encoding->out, *reference ? *reference : REFERENCE_NEW);
    if (*reference)
        return;
    *reference = REFERENCE_FIRST + encoding->type_count++;
    put_number(encoding->out, kinds[type->kind]);
    if (type->kind == TYPE_TENSOR)
        put_tensor_type(encoding->out, type);
    else if (type->kind == TYPE_OTHER)
        put_string(encoding->out, type->text);
}

static void put_dict(struct encoding *encoding, struct dict dict)
{
    put_number(encoding->out, (uint64_t)dict.count);
    for (int i = 0; i < dict.count; i++)
        put_string(encoding->out, dict.items[i].name);
    for (int i = 0; i < dict.count; i++)
        put_attr(encoding, dict.items[i].value);
}

static void put_attr_value(struct encoding *encoding, const struct attr *attr)
{
    struct encoder *out = encoding->out;
    switch (attr->kind) {
    case ATTR_UNIT:
        break;
    case ATTR_BOOL:
        put_number(out, attr->integer != 0);
        break;
    case ATTR_INT:
        put_integer(out, attr->integer);
        break;
    case ATTR_FLOAT:
        put_real(out, attr->real);
        break;
    case ATTR_STRING:
    case ATTR_SYMBOL:
    case ATTR_OPAQUE:
        put_string(out, attr->text);
        break;
    case ATTR_TYPE:
        put_type(encoding, attr->type);
        break;
    case ATTR_INTS:
        put_number(out, (uint64_t)attr->ints.count);
        for (int i = 0; i < attr->ints.count; i++)
            put_integer(out, attr->ints.items[i]);
        break;
    case ATTR_LIST:
        put_number(out, (uint64_t)attr->list.count);
        for (int i = 0; i < attr->list.count; i++)
            put_attr(encoding, attr->list.items[i]);
        break;
    case ATTR_DICT:
        put_dict(encoding, attr->dict);
        break;
    case ATTR_DENSE:
        put_type(encoding, attr->dense.type);
        put_number(out, attr->dense.is_splat);
        text_append(&out->bytes, attr->dense.data,
                    (size_t)((attr->dense.is_splat ? 1 : shape_count(&attr->dense.type->shape)) *
                             dtype_size(attr->dense.type->dtype)));
        break;
    }
}

/* A small attribute is quicker to write again than to look up. */
static bool is_worth_sharing(const struct attr *attr)
{
    return attr->kind == ATTR_LIST || attr->kind == ATTR_DICT || attr->kind == ATTR_DENSE ||
           (attr->kind == ATTR_INTS && attr->ints.count > LIMIT_RANK);
}

static void put_attr(struct encoding *encoding, const struct attr *attr)
{
    static const enum wire_attr kinds[] = {
        [ATTR_UNIT] = WIRE_UNIT,   [ATTR_BOOL] = WIRE_BOOL,     [ATTR_INT] = WIRE_INT,
        [ATTR_FLOAT] = WIRE_FLOAT, [ATTR_STRING] = WIRE_STRING, [ATTR_SYMBOL] = WIRE_SYMBOL,
        [ATTR_TYPE] = WIRE_TYPE,   [ATTR_INTS] = WIRE_INTS,     [ATTR_LIST] = WIRE_LIST,
        [ATTR_DICT] = WIRE_DICT,   [ATTR_DENSE] = WIRE_DENSE,   [ATTR_OPAQUE] = WIRE_OPAQUE,
    };
    uint64_t unshared = REFERENCE_NONE, *reference = &unshared;
    if (is_worth_sharing(attr))
        reference = reference_slot(&encoding->references, &(uintptr_t){ (uintptr_t)attr }, sizeof(uintptr_t));
    put_number(encoding->out, *reference ? *reference : REFERENCE_NEW);
    if (*reference)
        return;
    put_number(encoding->out, kinds[attr->kind]);
    if (attr->kind == ATTR_INT || attr->kind == ATTR_FLOAT || attr->kind == ATTR_INTS) {
        put_string(encoding->out, dtype_name(attr->dtype));
        put_number(encoding->out, attr->is_signless);
    }
    put_attr_value(encoding, attr);
    if (attr->kind == ATTR_DENSE && attr->dense.is_elided)
        ARRAY_PUSH(encoding->references.arena, &encoding->elided, encoding->attr_count);
    *reference = REFERENCE_FIRST + encoding->attr_count++;
}

static void put_value(struct encoding *encoding, struct value *value)
{
    struct encoder *out = encoding->out;
    const struct origin *origin = value->origin;
    value->number = encoding->value_count++;
    put_type(encoding, value->type);
    put_name(out, value->name);
    put_number(out, origin != NULL);
    if (!origin)
        return;
    put_string(out, origin->op);
    put_location(out, origin->location);
    put_shape(out, &origin->shape);
    for (int axis = 0; axis < origin->shape.rank; axis++)
        put_number(out, (uint64_t)origin->order[axis]);
    put_shape(out, &origin->final_shape);
}

static void put_op(struct encoding *encoding, struct op *op)
{
    struct encoder *out = encoding->out;
    put_string(out, op->dialect ? dialect_name(op->dialect) : NULL);
    put_string(out, op->def ? op_code_name(op->def->code) : NULL);
    put_string(out, op->spelling);
    put_location(out, op->location);
    put_number(out, (uint64_t)op->operand_count);
    put_number(out, (uint64_t)op->result_count);
    for (int i = 0; i < op->operand_count; i++)
        put_number(out, op_operand(op, i) ? (uint64_t)(encoding->value_count - op_operand(op, i)->number) : 0);
    for (int i = 0; i < op->result_count; i++)
        put_value(encoding, &op->results[i]);
    put_dict(encoding, op->attrs);
}

static void put_body(struct encoding *encoding, struct function *function)
{
    size_t place = put_unknown_count(encoding->out);
    uint32_t count = 0;
    EACH_OP (op, function) {
        put_op(encoding, op);
        count++;
    }
    settle_count(encoding->out, place, count);
}

static void put_function(struct encoding *encoding, struct function *function)
{
    static const enum wire_visibility visibilities[] = {
        [VISIBILITY_PUBLIC] = WIRE_PUBLIC, [VISIBILITY_PRIVATE] = WIRE_PRIVATE, [VISIBILITY_NESTED] = WIRE_NESTED
    };
    struct encoder *out = encoding->out;
    put_string(out, function->name);
    put_number(out, (uint64_t)function->argument_count);
    put_number(out, (uint64_t)function->result_count);
    put_location(out, function->location);
    put_number(out, visibilities[function->visibility]);
    put_dict(encoding, function->attrs);
    encoding->value_count = 0;
    for (int i = 0; i < function->argument_count; i++) {
        put_value(encoding, &function->arguments[i]);
        put_place_later(out, function->arguments[i].model);
        put_dict(encoding, function->argument_attrs[i]);
    }
    for (int i = 0; i < function->result_count; i++) {
        put_type(encoding, function->result_types[i]);
        put_dict(encoding, function->result_attrs[i]);
    }
    put_body(encoding, function);
}

void program_encode(struct encoder *encoder, struct module *module)
{
    struct encoding encoding = { encoder, .references.arena = encoder->bytes.arena };
    uint64_t count = 0;
    put_string(encoder, module->name);
    put_location(encoder, module->location);
    put_name(encoder, date_phrase(module->date).text);
    put_dict(&encoding, module->attrs);
    EACH_FUNCTION (function, module)
        count++;
    put_number(encoder, count);
    EACH_FUNCTION (function, module)
        put_function(&encoding, function);
    put_places(encoder);
    put_number(encoder, encoding.elided.count);
    for (size_t i = 0; i < encoding.elided.count; i++)
        put_number(encoder, encoding.elided.items[i]);
}
