/* The checksum only says that a record is what someone wrote. So all that the MLIR reader guarantees by construction,
 * and that the verifier therefore assumes, is checked here. */
#include "ops/op.h"
#include "stream/program.h"
#include "tensor_files/elements.h"

/* By how many parts an attribute that repeats others may exceed its whole record, once it is written out. */
enum { MOST_REPEATED_PARTS = 1 << 20 };

static const enum dialect dialects[] = { TTIR, TTNN, TTCORE, FUNC };

/* What has been made of a string. */
struct meaning {
    const struct op_def *rows[COUNT_OF(dialects)];
    const struct named_attr *key_of; /* the last dictionary that had it as a key */
};

struct extent {
    int depth;
    int64_t parts;
};

struct known_attr {
    struct attr *attr;
    struct extent extent;
};

struct decoding {
    struct decoder *in;
    struct module *module;
    struct arena *scratch;
    ARRAY(const struct type *) types;
    ARRAY(struct known_attr) attrs;
    ARRAY(struct value *) values; /* of the current function */
    int64_t most_parts, op_count;
    int depth;
};

static const struct attr *get_attr(struct decoding *decoding, struct extent *holder);

static struct meaning *meaning_of(struct decoding *decoding, struct wire_string *entry)
{
    if (!entry->meaning)
        entry->meaning = ARENA_NEW(decoding->scratch, struct meaning, 1);
    return entry->meaning;
}

static const struct quantization *get_quantization(struct decoding *decoding, const struct type *type)
{
    struct decoder *in = decoding->in;
    struct quantization *quantization = ARENA_NEW(decoding->scratch, struct quantization, 1);
    quantization->real = get_dtype(in);
    int64_t axis = get_integer(in);
    int count = get_count(in);
    decoder_check(in,
                  dtype_in(quantization->real, FLOATS & ~BLOCK_FLOATS) && dtype_in(type->dtype, INTEGERS & ~ONLY(BOOL)),
                  "a quantized type does not store floats as integers");
    decoder_check(in, axis == -1 ? count == 1 : axis >= 0 && axis < LIMIT_RANK && count > 0,
                  "a quantized type's scales do not match its axis");
    double *scales = ARENA_NEW(decoding->scratch, double, count);
    int64_t *zero_points = ARENA_NEW(decoding->scratch, int64_t, count);
    for (int i = 0; i < count; i++) {
        scales[i] = get_real(in);
        zero_points[i] = get_integer(in);
        decoder_check(in, scales[i] > 0, "a quantized type's scale is not positive");
    }
    quantization->axis = (int)axis;
    quantization->count = (size_t)count;
    quantization->scales = scales;
    quantization->zero_points = zero_points;
    quantization->has_range = get_flag(in);
    quantization->lowest = get_integer(in);
    quantization->highest = get_integer(in);
    decoder_check(in, quantization->lowest <= quantization->highest, "a quantized type's range is empty");
    return quantization;
}

static void get_pair(struct decoder *in, int64_t *first, int64_t *second)
{
    struct shape pair = get_shape(in);
    decoder_check(in, pair.rank == 2, "a shard or a grid does not have two dims");
    *first = pair.dims[0];
    *second = pair.dims[1];
}

static void get_shards(struct decoding *decoding, struct placement *placement)
{
    struct decoder *in = decoding->in;
    placement->column_major = get_flag(in);
    get_pair(in, &placement->shard_height, &placement->shard_width);
    decoder_check(in, shard_is_within_limit(placement), "a shard is too large");
    get_pair(in, &placement->grid_rows, &placement->grid_columns);
    placement->range_count = (size_t)get_count(in);
    struct core_range *ranges = ARENA_NEW(decoding->scratch, struct core_range, placement->range_count);
    for (struct core_range *range = ranges; range < ranges + placement->range_count; range++) {
        range->x0 = (int32_t)get_number(in, UINT16_MAX);
        range->y0 = (int32_t)get_number(in, UINT16_MAX);
        range->x1 = (int32_t)get_number(in, UINT16_MAX);
        range->y1 = (int32_t)get_number(in, UINT16_MAX);
        decoder_check(in, range->x0 <= range->x1 && range->y0 <= range->y1, "a range of cores is empty");
    }
    placement->ranges = ranges;
}

static const struct placement *get_placement(struct decoding *decoding)
{
    struct decoder *in = decoding->in;
    struct placement *placement = ARENA_NEW(decoding->scratch, struct placement, 1);
    const char *layout = get_string(in), *memory = get_string(in), *sharding = get_string(in);
    placement->layout = same_text(layout, layout_name(LAYOUT_TILE)) ? LAYOUT_TILE : LAYOUT_ROW_MAJOR;
    while (placement->memory + 1 < MEMORY_COUNT && !same_text(memory, memory_name(placement->memory)))
        placement->memory++;
    while (placement->sharding + 1 < SHARDING_COUNT && !same_text(sharding, sharding_name(placement->sharding)))
        placement->sharding++;
    decoder_check(in,
                  same_text(layout, layout_name(placement->layout)) &&
                      same_text(memory, memory_name(placement->memory)) &&
                      same_text(sharding, sharding_name(placement->sharding)),
                  "a placement is unknown");
    decoder_check(in, placement->memory != MEMORY_HOST || !placement->sharding, "a tensor on the host is sharded");
    if (placement->sharding)
        get_shards(decoding, placement);
    return placement;
}

static struct type get_tensor_type(struct decoding *decoding)
{
    struct decoder *in = decoding->in;
    struct type type = { TYPE_TENSOR, get_shape(in) };
    type.dtype = get_dtype(in);
    type.is_signless = get_flag(in);
    type.quantization = get_flag(in) ? get_quantization(decoding, &type) : NULL;
    type.placement = get_flag(in) ? get_placement(decoding) : NULL;
    type.text = get_optional_string(in);
    return type;
}

static const struct type *get_type(struct decoding *decoding)
{
    struct decoder *in = decoding->in;
    uint64_t reference = get_number(in, REFERENCE_FIRST + decoding->types.count - 1);
    if (reference >= REFERENCE_FIRST)
        return decoding->types.items[reference - REFERENCE_FIRST];
    if (!decoder_check(in, reference, "a type is missing"))
        return type_device(decoding->module);
    enum wire_type kind = (enum wire_type)get_number(in, WIRE_OTHER);
    struct type type = kind == WIRE_TENSOR   ? get_tensor_type(decoding)
                       : kind == WIRE_DEVICE ? (struct type){ TYPE_DEVICE }
                                             : (struct type){ TYPE_OTHER, .text = get_string(in) };
    ARRAY_PUSH(decoding->scratch, &decoding->types, type_intern(decoding->module, &type));
    return decoding->types.items[decoding->types.count - 1];
}

static struct dict get_items(struct decoding *decoding, struct extent *holder)
{
    struct decoder *in = decoding->in;
    int count = get_count(in);
    struct named_attr *items = ARENA_NEW(in->arena, struct named_attr, count);
    for (int i = 0; i < count; i++) {
        struct wire_string *key = get_string_entry(in);
        if (!key || meaning_of(decoding, key)->key_of == items) {
            decoder_check(in, false, "a dictionary lacks a key, or has one twice");
            return NO_ATTRS;
        }
        meaning_of(decoding, key)->key_of = items;
        items[i].name = key->text;
    }
    for (int i = 0; i < count && !in->problem; i++)
        items[i].value = get_attr(decoding, holder);
    return (struct dict){ count, items };
}

static struct dict get_dict(struct decoding *decoding)
{
    return get_items(decoding, &(struct extent){ 0 });
}

static void get_element_type(struct decoder *in, struct attr *attr, enum attr_kind kind)
{
    attr->kind = kind;
    attr->dtype = get_dtype(in);
    attr->is_signless = get_flag(in);
    decoder_check(in, dtype_in(attr->dtype, kind == ATTR_FLOAT ? FLOATS : INTEGERS), "a number has the wrong type");
}

static struct ints get_ints(struct decoder *in)
{
    int count = get_count(in);
    int64_t *items = ARENA_NEW(in->arena, int64_t, count);
    for (int i = 0; i < count; i++)
        items[i] = get_integer(in);
    return (struct ints){ count, items };
}

static struct attr get_list(struct decoding *decoding, struct extent *extent)
{
    int count = get_count(decoding->in);
    const struct attr **items = ARENA_NEW(decoding->in->arena, const struct attr *, count);
    for (int i = 0; i < count && !decoding->in->problem; i++)
        items[i] = get_attr(decoding, extent);
    return (struct attr){ ATTR_LIST, .list = { count, items } };
}

static struct attr get_dense(struct decoding *decoding)
{
    struct decoder *in = decoding->in;
    const struct type *type = get_type(decoding);
    bool is_splat = get_flag(in);
    size_t size = (size_t)((is_splat ? 1 : shape_count(&type->shape)) * dtype_size(type->dtype));
    const char *data = get_bytes(in, size);
    if (!decoder_check(in, type->kind == TYPE_TENSOR, "dense elements are no tensor"))
        return (struct attr){ ATTR_UNIT };
    decoder_check(in, type->dtype != DTYPE_BOOL || elements_are_bools((struct span){ data, size }),
                  "a bool is neither 0 nor 1");
    return (struct attr){ ATTR_DENSE, .dense = { type, arena_copy(in->arena, data, size), is_splat } };
}

static struct attr get_new_attr(struct decoding *decoding, struct extent *extent)
{
    struct decoder *in = decoding->in;
    struct attr attr = { ATTR_UNIT };
    switch ((enum wire_attr)get_number(in, WIRE_OPAQUE)) {
    case WIRE_UNIT:
        break;
    case WIRE_BOOL:
        return (struct attr){ ATTR_BOOL, .integer = get_flag(in) };
    case WIRE_INT:
        get_element_type(in, &attr, ATTR_INT);
        attr.integer = get_integer(in);
        break;
    case WIRE_FLOAT:
        get_element_type(in, &attr, ATTR_FLOAT);
        attr.real = get_real(in);
        break;
    case WIRE_INTS:
        get_element_type(in, &attr, ATTR_INTS);
        attr.ints = get_ints(in);
        break;
    case WIRE_STRING:
        return (struct attr){ ATTR_STRING, .text = get_string(in) };
    case WIRE_SYMBOL:
        return (struct attr){ ATTR_SYMBOL, .text = get_string(in) };
    case WIRE_OPAQUE:
        return *attr_text(decoding->module, ATTR_OPAQUE, get_string(in));
    case WIRE_TYPE:
        return (struct attr){ ATTR_TYPE, .type = get_type(decoding) };
    case WIRE_LIST:
        return get_list(decoding, extent);
    case WIRE_DICT:
        return (struct attr){ ATTR_DICT, .dict = get_items(decoding, extent) };
    case WIRE_DENSE:
        return get_dense(decoding);
    }
    return attr;
}

/* References can make an attribute deep or vast in a few bytes, so each adds its extent to that of its holder. */
static const struct attr *get_attr(struct decoding *decoding, struct extent *holder)
{
    struct decoder *in = decoding->in;
    uint64_t reference = get_number(in, REFERENCE_FIRST + decoding->attrs.count - 1);
    if (!decoder_check(in, reference, "an attribute is missing") ||
        !decoder_check(in, decoding->depth <= LIMIT_NESTING, "attributes are nested too deeply"))
        return NULL;
    if (reference == REFERENCE_NEW) {
        struct extent extent = { .parts = 1 };
        decoding->depth++;
        struct attr attr = get_new_attr(decoding, &extent);
        decoding->depth--;
        decoder_check(in, extent.depth <= LIMIT_NESTING, "attributes are nested too deeply");
        decoder_check(in, extent.parts <= decoding->most_parts, "an attribute repeats too many others");
        reference = REFERENCE_FIRST + decoding->attrs.count;
        ARRAY_PUSH(decoding->scratch, &decoding->attrs,
                   (struct known_attr){ arena_copy(in->arena, &attr, sizeof attr), extent });
    }
    const struct known_attr *known = &decoding->attrs.items[reference - REFERENCE_FIRST];
    holder->depth = (int)larger(holder->depth, known->extent.depth + 1);
    holder->parts += known->extent.parts;
    return known->attr;
}

static const struct origin *get_origin(struct decoder *in, const struct type *type)
{
    struct origin *origin = ARENA_NEW(in->arena, struct origin, 1);
    origin->op = get_optional_string(in);
    get_location(in, &origin->location);
    origin->shape = get_shape(in);
    for (int axis = 0; axis < origin->shape.rank; axis++)
        origin->order[axis] = (int64_t)get_number(in, LIMIT_RANK);
    origin->final_shape = get_shape(in);
    decoder_check(in, origin_fits(origin, type), "a value's origin does not match its shape");
    return origin;
}

static void get_value(struct decoding *decoding, struct value *value)
{
    value->type = get_type(decoding);
    value->name = get_name(decoding->in);
    value->origin = get_flag(decoding->in) ? get_origin(decoding->in, value->type) : NULL;
    ARRAY_PUSH(decoding->scratch, &decoding->values, value);
}

static const struct op_def *get_row(struct decoding *decoding, enum dialect *dialect)
{
    struct decoder *in = decoding->in;
    const char *name = get_optional_string(in);
    struct wire_string *row = get_string_entry(in);
    for (size_t i = 0; i < COUNT_OF(dialects); i++) {
        if (!same_text(name, dialect_name(dialects[i])))
            continue;
        *dialect = dialects[i];
        if (!row)
            return NULL;
        const struct op_def **def = &meaning_of(decoding, row)->rows[i];
        if (*def || (*def = op_def_find(*dialect, row->text)))
            return *def;
    }
    if (name || row)
        decoder_check(
            in, false,
            arena_printf(decoding->scratch, "this release has no op %s.%s", name ? name : "", row ? row->text : ""));
    return NULL;
}

static struct op *get_op(struct decoding *decoding)
{
    struct decoder *in = decoding->in;
    enum dialect dialect = DIALECT_NONE;
    const struct op_def *def = get_row(decoding, &dialect);
    const char *spelling = get_string(in);
    struct location location = get_position(in);
    int operand_count = get_count(in), result_count = get_count(in);
    struct op *op = op_create(decoding->module, operand_count, result_count);
    op->def = def;
    op->dialect = dialect;
    op->spelling = spelling;
    op->location = location;
    get_place_later(in, &op->location.model);
    for (int i = 0; i < operand_count; i++) {
        size_t distance = get_number(in, decoding->values.count);
        if (distance)
            op_set_operand(op, i, decoding->values.items[decoding->values.count - distance]);
        else
            decoder_check(in, def, "an unknown op leaves an operand out");
    }
    for (int i = 0; i < result_count && !in->problem; i++)
        get_value(decoding, &op->results[i]);
    op->attrs = get_dict(decoding);
    return op;
}

static void get_function(struct decoding *decoding)
{
    static const enum visibility visibilities[] = {
        [WIRE_PUBLIC] = VISIBILITY_PUBLIC, [WIRE_PRIVATE] = VISIBILITY_PRIVATE, [WIRE_NESTED] = VISIBILITY_NESTED
    };
    struct decoder *in = decoding->in;
    const char *name = get_string(in);
    int argument_count = get_count(in), result_count = get_count(in);
    struct function *function = module_add_function(decoding->module, name, argument_count, result_count);
    if (!decoder_check(in, function, "two functions have the same name") || !function)
        return;
    get_location(in, &function->location);
    function->visibility = visibilities[get_number(in, WIRE_NESTED)];
    function->attrs = get_dict(decoding);
    decoding->values.count = 0;
    for (int i = 0; i < argument_count && !in->problem; i++) {
        get_value(decoding, &function->arguments[i]);
        get_place_later(in, &function->arguments[i].model);
        function->argument_attrs[i] = get_dict(decoding);
    }
    for (int i = 0; i < result_count && !in->problem; i++) {
        function->result_types[i] = get_type(decoding);
        function->result_attrs[i] = get_dict(decoding);
    }
    int count = get_count(in);
    decoding->op_count += count;
    decoder_check(in, decoding->op_count <= LIMIT_OPS, "the program is past the limit on ops");
    for (int i = 0; i < count && !in->problem; i++)
        op_insert(function, get_op(decoding), NULL);
}

static void get_elided(struct decoding *decoding)
{
    for (int count = get_added_count(decoding->in); count > 0; count--) {
        size_t number = get_number(decoding->in, SIZE_MAX);
        struct attr *attr = number < decoding->attrs.count ? decoding->attrs.items[number].attr : NULL;
        if (!decoder_check(decoding->in, attr && attr->kind == ATTR_DENSE && attr->dense.is_splat,
                           "what is marked as elided is no splat") ||
            !attr)
            return;
        attr->dense.is_elided = true;
    }
}

struct module *program_decode(struct decoder *decoder)
{
    struct module *module = module_create(decoder->arena);
    struct decoding decoding = { decoder, module, decoder->known.arena,
                                 .most_parts = decoder->end - decoder->next + MOST_REPEATED_PARTS };
    module->name = get_optional_string(decoder);
    get_location(decoder, &module->location);
    const char *date = get_name(decoder);
    decoder_check(decoder, date && date_from_text(date, &module->date), "the date is no month");
    module->attrs = get_dict(&decoding);
    for (int count = get_count(decoder); count > 0 && !decoder->problem; count--)
        get_function(&decoding);
    get_places(decoder);
    get_elided(&decoding);
    return module;
}
