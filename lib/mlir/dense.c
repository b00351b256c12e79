/* Constants: elements given in place, as numbers or as hexadecimal bytes, or named in the file's resource trailer. */
#include "mlir/parser.h"

/* A resource's bytes start with their alignment. */
enum { RESOURCE_HEADER_DIGITS = 8 };

struct elements {
    const struct type *type;
    char *next;
};

static void parse_element(struct parser *parser, struct elements *elements)
{
    const struct type *type = elements->type;
    struct element_type element = { type->dtype, type->is_signless || type->quantization };
    literal_store(parser, parse_literal(parser), element, elements->next);
    elements->next += dtype_size(type->dtype);
}

/* rows ::= literal | "[" (rows ","?)* "]", nested as the type's shape says */
static void parse_rows(struct parser *parser, struct elements *elements, int axis)
{
    const struct shape *shape = &elements->type->shape;
    const char *start = parser->lexer.token.start;
    if (axis == shape->rank && !at_token(parser, '[')) {
        parse_element(parser, elements);
        return;
    }
    bool fits = axis < shape->rank && accept_token(parser, '[');
    int64_t count = 0;
    while (fits && parser_next_item(parser, ']', count > 0) && (fits = count++ < shape->dims[axis]))
        parse_rows(parser, elements, axis + 1);
    if (!fits || count != shape->dims[axis])
        parser_fail(parser, start, "the elements of a constant do not have the shape of its type, %s",
                    shape_phrase(shape).text);
}

/* bytes ::= '"0x' (hex-digit hex-digit)* '"' */
static struct excerpt parse_hex_digits(struct parser *parser)
{
    struct excerpt string = expect_kind(parser, TOKEN_STRING, "a string of hexadecimal bytes");
    if (!excerpt_starts_with(string, "\"0x") || string.length % 2)
        parser_fail(parser, string.start, "the bytes of a constant must be \"0x\" and two hexadecimal digits for each");
    return (struct excerpt){ string.start + 3, string.length - 4 };
}

static void decode_hex(struct parser *parser, struct excerpt digits, uint8_t *bytes)
{
    for (size_t i = 0; i < digits.length; i += 2) {
        int high = hex_digit(digits.start[i]), low = hex_digit(digits.start[i + 1]);
        if ((high | low) < 0)
            parser_fail(parser, digits.start + i, "the bytes of a constant hold what is no hexadecimal digit");
        bytes[i / 2] = (uint8_t)(high << 4 | low);
    }
}

/* Fills in an attribute with `size` bytes, of which the digits give the first. */
static uint8_t *take_bytes(struct parser *parser, struct attr *attr, struct excerpt digits, size_t size)
{
    uint8_t *bytes = arena_alloc(parser->module->arena, size, 1);
    decode_hex(parser, digits, bytes);
    attr->dense.data = bytes;
    return bytes;
}

static void normalize_bools(uint8_t *bools, size_t count)
{
    for (size_t i = 0; i < count; i++)
        bools[i] = bools[i] != 0;
}

/* Depending on its release, MLIR gives an i1 a bit or a byte. */
static void read_bytes(struct parser *parser, struct attr *attr, struct excerpt digits)
{
    const struct type *type = attr->dense.type;
    size_t count = (size_t)shape_count(&type->shape), size = (size_t)dtype_size(type->dtype), given = digits.length / 2;
    bool is_packed = type->dtype == DTYPE_BOOL && given == (count + 7) / 8 && given != count;
    attr->dense.is_splat = !is_packed && given == size;
    if (!is_packed && !attr->dense.is_splat && given != count * size)
        parser_fail(parser, digits.start, "a constant of type %s takes %zu bytes, but has %zu", type_phrase(type).text,
                    count * size, given);
    uint8_t *bytes = take_bytes(parser, attr, digits, is_packed ? count : given);
    for (size_t i = count; is_packed && i-- > 0;)
        bytes[i] = bytes[i / 8] >> i % 8 & 1;
    if (type->dtype == DTYPE_BOOL)
        normalize_bools(bytes, given);
}

static void read_numbers(struct parser *parser, struct attr *attr, size_t text_length)
{
    const struct type *type = attr->dense.type;
    int64_t count = shape_count(&type->shape);
    if (at_token(parser, '>') && count == 0) {
        attr->dense.data = arena_alloc(parser->module->arena, 0, 1);
        return;
    }
    attr->dense.is_splat = !at_token(parser, '[');
    /* The type may promise far more than the text can hold. */
    int64_t room = attr->dense.is_splat ? 1 : smaller(count, (int64_t)text_length);
    struct elements elements = { type,
                                 arena_alloc(parser->module->arena, (size_t)room, (size_t)dtype_size(type->dtype)) };
    attr->dense.data = elements.next;
    if (attr->dense.is_splat)
        parse_element(parser, &elements);
    else
        parse_rows(parser, &elements, 0);
}

static struct attr *parse_constant_type(struct parser *parser)
{
    expect_token(parser, ':');
    const char *start = parser->lexer.token.start;
    struct attr attr = { ATTR_DENSE, .dense.type = parse_type(parser) };
    if (attr.dense.type->kind != TYPE_TENSOR)
        parser_fail(parser, start, "a constant must be a tensor, but this one is %s",
                    type_phrase(attr.dense.type).text);
    return arena_copy(parser->module->arena, &attr, sizeof attr);
}

/* dense ::= "dense" "<" (rows | bytes)? ">" ":" tensor */
const struct attr *parse_dense(struct parser *parser)
{
    take_token(parser);
    if (!at_token(parser, '<'))
        parser_expected(parser, "'<'");
    struct excerpt body = skip_group(parser);
    struct attr *attr = parse_constant_type(parser);
    struct lexer outer = parser_enter(parser, body);
    expect_token(parser, '<');
    if (at_token(parser, TOKEN_STRING))
        read_bytes(parser, attr, parse_hex_digits(parser));
    else
        read_numbers(parser, attr, body.length);
    expect_token(parser, '>');
    parser_leave(parser, outer);
    return attr;
}

/* dense-resource ::= "dense_resource" "<" name ">" ":" tensor */
const struct attr *parse_dense_resource(struct parser *parser)
{
    struct resource_use use = { .location = parser->anchor };
    take_token(parser);
    expect_token(parser, '<');
    use.key = parse_name(parser);
    expect_token(parser, '>');
    use.attr = parse_constant_type(parser);
    ARRAY_PUSH(parser->scratch, &parser->resource_uses, use);
    return use.attr;
}

/* entries ::= (name ":" ("{" entries "}" | bytes | word) ","?)* */
static void parse_entries(struct parser *parser, int close, bool is_builtin)
{
    parser_descend(parser);
    while (!accept_token(parser, close)) {
        const char *key = parse_name(parser);
        expect_token(parser, ':');
        if (accept_token(parser, '{')) {
            parse_entries(parser, '}', same_text(key, "builtin"));
        } else if (is_builtin) {
            struct excerpt digits = parse_hex_digits(parser);
            *map_slot(&parser->resources, key, strlen(key)) = arena_copy(parser->scratch, &digits, sizeof digits);
        } else {
            parse_opaque(parser);
        }
        accept_token(parser, ',');
    }
    parser_ascend(parser);
}

/* trailer ::= "{-#" entries "#-}" */
void parse_trailer(struct parser *parser)
{
    take_token(parser);
    parse_entries(parser, TOKEN_TRAILER_CLOSE, false);
}

/* Upstream does not compare a resource's length with its type, and its own tests have short ones. */
static void fill_from_resource(struct parser *parser, const struct resource_use *use, struct excerpt digits)
{
    const struct type *type = use->attr->dense.type;
    size_t size = (size_t)(shape_count(&type->shape) * dtype_size(type->dtype)), given = digits.length / 2;
    if (given != size)
        diag_warning(parser->diag, use->location, "the resource %s has %zu bytes, but %s takes %zu; %s", use->key,
                     given, type_phrase(type).text, size, given < size ? "zeros fill the rest" : "the rest is ignored");
    parser_charge(parser, size);
    digits.length = 2 * (given < size ? given : size);
    uint8_t *bytes = take_bytes(parser, use->attr, digits, size);
    if (type->dtype == DTYPE_BOOL)
        normalize_bools(bytes, size);
}

/* A program that was printed without its weights can still be checked and measured. */
static void resolve_resource(struct parser *parser, const struct resource_use *use)
{
    const struct excerpt *resource = map_get(&parser->resources, use->key, strlen(use->key));
    parser->anchor = use->location;
    if (resource && resource->length >= RESOURCE_HEADER_DIGITS) {
        fill_from_resource(
            parser, use, excerpt_between(resource->start + RESOURCE_HEADER_DIGITS, resource->start + resource->length));
    } else if (same_text(use->key, "__elided__")) {
        use->attr->dense.data = ARENA_NEW(parser->module->arena, uint64_t, 1);
        use->attr->dense.is_splat = use->attr->dense.is_elided = true;
    } else {
        parser_fail(parser, NULL, "the file does not hold the data of the constant dense_resource<%s>", use->key);
    }
}

void resolve_resources(struct parser *parser)
{
    const struct resource_use *first_elided = NULL;
    size_t elided = 0;
    for (size_t i = 0; i < parser->resource_uses.count; i++) {
        const struct resource_use *use = &parser->resource_uses.items[i];
        resolve_resource(parser, use);
        if (use->attr->dense.is_elided && elided++ == 0)
            first_elided = use;
    }
    if (first_elided)
        diag_warning(parser->diag, first_elided->location,
                     "a constant was elided when the program was printed; zeros stand in for it%s",
                     elided > 1 ? phrase_printf(", and for %zu more", elided - 1).text : "");
}
