/* Types. What is neither a tensor nor the device is kept as text. */
#include "mlir/parser.h"

enum { LAST_DEVICE_IN_TYPES = 202503 };

/* scalar ::= "f16" | "bf16" | "f32" | "f64" | "index" | ("i" | "si" | "ui") ("1" | "8" | "16" | "32" | "64") */
bool accept_scalar_type(struct parser *parser, struct element_type *type)
{
    static const struct {
        const char *word;
        struct element_type type;
    } scalars[] = {
        { "i32", { DTYPE_I32, true } }, { "i64", { DTYPE_I64, true } }, { "index", { DTYPE_I64, true } },
        { "i16", { DTYPE_I16, true } }, { "i8", { DTYPE_I8, true } },   { "i1", { DTYPE_BOOL } },
        { "bf16", { DTYPE_BF16 } },     { "f32", { DTYPE_F32 } },       { "f16", { DTYPE_F16 } },
        { "f64", { DTYPE_F64 } },       { "si8", { DTYPE_I8 } },        { "si16", { DTYPE_I16 } },
        { "si32", { DTYPE_I32 } },      { "si64", { DTYPE_I64 } },      { "si1", { DTYPE_BOOL } },
        { "ui1", { DTYPE_BOOL } },      { "ui8", { DTYPE_U8 } },        { "ui16", { DTYPE_U16 } },
        { "ui32", { DTYPE_U32 } },      { "ui64", { DTYPE_U64 } },
    };
    for (size_t i = 0; i < COUNT_OF(scalars); i++) {
        if (accept_word(parser, scalars[i].word)) {
            *type = scalars[i].type;
            return true;
        }
    }
    return false;
}

/* dtype-word ::= scalar | "u8" | "u16" | "u32" | "bfp_bf8" | ... */
static struct element_type parse_dtype_word(struct parser *parser)
{
    struct element_type type = { 0 };
    if (accept_scalar_type(parser, &type))
        return type;
    if (!dtype_from_name(phrase_printf("%.*s", SHOWN(parser->lexer.token)).text, &type.dtype))
        parser_expected(parser, "an element type");
    take_token(parser);
    return type;
}

/* tile ::= "!ttcore.tile" "<" dimensions "," dtype-word ">" */
enum dtype parse_tile_type(struct parser *parser)
{
    if (excerpt_is(take_token(parser), "!tt.tile"))
        parser_date(parser, LAST_TT_DIALECT);
    expect_token(parser, '<');
    const char *start = parser->lexer.token.start;
    struct shape tile = parse_dimensions(parser);
    if (!shape_equal(&tile, &SHAPE(TILE_SIZE, TILE_SIZE)))
        parser_fail(parser, start, "tiles must be 32x32, but this one is %s", shape_phrase(&tile).text);
    expect_token(parser, ',');
    enum dtype dtype = parse_dtype_word(parser).dtype;
    expect_token(parser, '>');
    return dtype;
}

/* scales ::= scale | "{" scale ("," scale)* "}"
 * scale ::= real (":" integer)? */
static void parse_scales(struct parser *parser, struct quantization *quantization)
{
    ARRAY(double) scales = { 0 };
    ARRAY(int64_t) zero_points = { 0 };
    bool per_axis = quantization->axis >= 0;
    if (per_axis)
        expect_token(parser, '{');
    do {
        struct literal literal = parse_literal(parser);
        double scale = literal_number(parser, literal, (struct element_type){ DTYPE_F64 }).real;
        if (!(scale > 0))
            parser_fail(parser, literal.at, "the scale of a quantized type must be positive");
        int64_t zero_point = accept_token(parser, ':') ? parse_integer(parser) : 0;
        ARRAY_PUSH(parser->scratch, &scales, scale);
        ARRAY_PUSH(parser->scratch, &zero_points, zero_point);
    } while (per_axis && accept_token(parser, ','));
    if (per_axis)
        expect_token(parser, '}');
    quantization->count = scales.count;
    quantization->scales = scales.items;
    quantization->zero_points = zero_points.items;
}

/* quantized ::= "!quant.uniform" "<" dtype-word ("<" integer ":" integer ">")? ":" scalar (":" axis)? "," scales ">" */
static void parse_quantized_type(struct parser *parser, struct type *type)
{
    struct quantization *quantization = ARENA_NEW(parser->scratch, struct quantization, 1);
    const char *start = take_token(parser).start;
    expect_token(parser, '<');
    type->dtype = parse_dtype_word(parser).dtype;
    type->quantization = quantization;
    if ((quantization->has_range = accept_token(parser, '<'))) {
        quantization->lowest = parse_integer(parser);
        expect_token(parser, ':');
        quantization->highest = parse_integer(parser);
        expect_token(parser, '>');
    }
    expect_token(parser, ':');
    quantization->real = parse_dtype_word(parser).dtype;
    if (!dtype_in(type->dtype, SIGNED_INTEGERS | UNSIGNED_INTEGERS) ||
        !dtype_in(quantization->real, FLOATS & ~BLOCK_FLOATS))
        parser_fail(parser, start, "a quantized type must store integers that stand for floats");
    if (quantization->lowest > quantization->highest)
        parser_fail(parser, start, "a quantized type has an empty range");
    bool per_axis = accept_token(parser, ':');
    int64_t axis = per_axis ? parse_integer(parser) : -1;
    if (per_axis && (axis < 0 || axis >= LIMIT_RANK))
        parser_fail(parser, start, "a quantized type cannot have axis %" PRId64, axis);
    quantization->axis = (int)axis;
    expect_token(parser, ',');
    parse_scales(parser, quantization);
    expect_token(parser, '>');
}

/* MLIR has these, but the card does not. */
static bool at_exotic_type(const struct parser *parser)
{
    struct excerpt word = parser->lexer.token;
    return lists_word("complex tf32 i2 si2 ui2 i4 si4 ui4", phrase_printf("%.*s", SHOWN(word)).text) ||
           excerpt_starts_with(word, "f8E") || excerpt_starts_with(word, "f6E") || excerpt_starts_with(word, "f4E");
}

/* element ::= alias | scalar | tile | quantized */
static void parse_element_type(struct parser *parser, struct type *type)
{
    struct element_type scalar;
    if (at_alias(parser)) {
        struct lexer outer = parser_enter_alias(parser);
        parse_element_type(parser, type);
        parser_leave(parser, outer);
    } else if (accept_scalar_type(parser, &scalar)) {
        type->dtype = scalar.dtype;
        type->is_signless = scalar.is_signless;
    } else if (at_word(parser, "!ttcore.tile") || at_word(parser, "!tt.tile")) {
        type->dtype = parse_tile_type(parser);
    } else if (at_word(parser, "!quant.uniform")) {
        parse_quantized_type(parser, type);
    } else if (at_exotic_type(parser)) {
        parser_fail(parser, NULL, "the element type %.*s is out of scope", SHOWN(parser->lexer.token));
    } else {
        parser_expected(parser, "a float, integer, tile or quantized element type");
    }
}

/* tensor ::= "tensor" "<" dimensions element ("," encoding)? ">" */
static const struct type *parse_tensor_type(struct parser *parser)
{
    const char *start = take_token(parser).start;
    expect_token(parser, '<');
    struct type type = { .shape = parse_dimensions(parser) };
    if (!shape_is_valid(&type.shape))
        parser_fail(parser, start, "a tensor may have at most %" PRId64 " elements, and this one is %s", LIMIT_ELEMENTS,
                    shape_phrase(&type.shape).text);
    parse_element_type(parser, &type);
    enum dtype stored = accept_token(parser, ',') ? parse_encoding(parser, &type) : type.dtype;
    expect_token(parser, '>');
    const struct type *interned = type_intern(parser->module, &type);
    uintptr_t key[] = { (uintptr_t)interned, stored };
    if (stored != type.dtype)
        *map_slot(&parser->stored_as, key, sizeof key) = parser;
    return interned;
}

bool is_stored_as(const struct parser *parser, const struct type *type, enum dtype dtype)
{
    uintptr_t key[] = { (uintptr_t)type, dtype };
    return map_get(&parser->stored_as, key, sizeof key);
}

/* type ::= alias | tensor | "!ttnn.device" | "!tt.device" "<" attribute ">" | opaque */
static const struct type *parse_new_type(struct parser *parser)
{
    if (at_alias(parser)) {
        struct lexer outer = parser_enter_alias(parser);
        const struct type *type = parse_type(parser);
        parser_leave(parser, outer);
        return type;
    }
    if (at_word(parser, "tensor"))
        return parse_tensor_type(parser);
    if (at_word(parser, "!tt.device"))
        parser_date(parser, LAST_DEVICE_IN_TYPES);
    parser->has_tuples |= at_word(parser, "tuple");
    bool is_device = at_word(parser, "!ttnn.device") || at_word(parser, "!tt.device");
    const char *text = parse_opaque(parser);
    return is_device ? type_device(parser->module)
                     : type_intern(parser->module, &(struct type){ .kind = TYPE_OTHER, .text = text });
}

/* The length of the type ahead, where that shows without parsing it; else 0. */
static size_t type_length(const struct parser *parser)
{
    struct excerpt name = parser->lexer.token;
    if (!lexer_touches(&parser->lexer, '<'))
        return at_alias(parser) ? name.length : 0;
    const char *end = lexer_group_end(&parser->lexer, name.start + name.length);
    return end ? (size_t)(end - name.start) : 0;
}

static struct spelled_type *recent_type(struct parser *parser, const struct type *type)
{
    return &parser->recent_types[hash_mix((uintptr_t)type) % COUNT_OF(parser->recent_types)];
}

const struct type *parse_type(struct parser *parser)
{
    if (!at_token(parser, TOKEN_WORD) && !at_token(parser, TOKEN_TYPE))
        parser_expected(parser, "a type");
    struct excerpt text = { parser->lexer.token.start, type_length(parser) };
    const struct type *type = map_get(&parser->types, text.start, text.length);
    if (type) {
        lexer_resume(&parser->lexer, text.start + text.length);
        if (text.start[text.length - 1] == '>') /* an alias could be the start of a longer one */
            *recent_type(parser, type) = (struct spelled_type){ type, text };
        return type;
    }
    type = parse_new_type(parser);
    if (text.start + text.length == parser->lexer.previous_end)
        *map_slot(&parser->types, text.start, text.length) = (void *)type;
    return type;
}

const struct type *parse_likely_type(struct parser *parser, const struct type *likely)
{
    const struct spelled_type *recent = recent_type(parser, likely);
    const char *start = parser->lexer.token.start;
    if (recent->type != likely || recent->text.length > (size_t)(parser->lexer.end - start) ||
        memcmp(start, recent->text.start, recent->text.length) != 0)
        return parse_type(parser);
    lexer_resume(&parser->lexer, start + recent->text.length);
    return likely;
}
