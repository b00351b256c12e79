/* Attributes and dictionaries of them. */
#include "ir/config.h"
#include "mlir/parser.h"

/* Longer dictionaries hold constants, which do not repeat. */
enum { LONGEST_REMEMBERED = 2048 };

struct remembered_dict {
    struct dict dict;
    size_t expansion; /* of its aliases, which every use prints again */
};

static const struct attr *keep(struct parser *parser, struct attr attr)
{
    return arena_copy(parser->module->arena, &attr, sizeof attr);
}

static struct element_type parse_scalar_type(struct parser *parser)
{
    struct element_type type;
    if (!accept_scalar_type(parser, &type))
        parser_expected(parser, "an integer or float type");
    return type;
}

/* number ::= literal (":" scalar)? */
static const struct attr *parse_number(struct parser *parser)
{
    struct literal literal = parse_literal(parser);
    struct element_type type = { DTYPE_I64, true };
    if (accept_token(parser, ':'))
        type = parse_scalar_type(parser);
    else if (literal.kind == LITERAL_REAL || literal.kind == LITERAL_BOOL)
        type = (struct element_type){ literal.kind == LITERAL_REAL ? DTYPE_F64 : DTYPE_BOOL };
    struct number number = literal_number(parser, literal, type);
    if (number.kind == NUMBER_REAL)
        return keep(parser, (struct attr){ ATTR_FLOAT, type.dtype, .real = number.real });
    enum attr_kind kind = type.dtype == DTYPE_BOOL ? ATTR_BOOL : ATTR_INT;
    return keep(parser, (struct attr){ kind, type.dtype, type.is_signless, .integer = number.integer });
}

/* list ::= "[" (attribute ","?)* "]" */
static const struct attr *parse_list(struct parser *parser)
{
    ARRAY(const struct attr *) items = { 0 };
    expect_token(parser, '[');
    EACH_ITEM(i, parser, ']')
    {
        const struct attr *item = parse_attribute(parser);
        ARRAY_PUSH(parser->module->arena, &items, item);
    }
    return keep(parser, (struct attr){ ATTR_LIST, .list = { (int)items.count, items.items } });
}

/* array ::= "array" "<" scalar (":" (literal ","?)*)? ">" */
static const struct attr *parse_array(struct parser *parser)
{
    struct lexer start = parser->lexer;
    take_token(parser);
    expect_token(parser, '<');
    struct element_type type = parse_scalar_type(parser);
    if (dtype_is_float(type.dtype)) {
        parser->lexer = start;
        return attr_text(parser->module, ATTR_OPAQUE, parse_opaque(parser));
    }
    ARRAY(int64_t) items = { 0 };
    accept_token(parser, ':');
    EACH_ITEM(i, parser, '>')
    {
        int64_t item = literal_number(parser, parse_literal(parser), type).integer;
        ARRAY_PUSH(parser->module->arena, &items, item);
    }
    struct ints ints = { (int)items.count, items.items };
    return keep(parser, (struct attr){ ATTR_INTS, type.dtype, type.is_signless, .ints = ints });
}

/* symbol-reference ::= symbol ("::" symbol)*
 * Modules are flattened, so only the last name counts. */
static const struct attr *parse_symbol_reference(struct parser *parser)
{
    const char *name = parse_name(parser);
    while (at_token(parser, ':') && lexer_touches(&parser->lexer, ':')) {
        take_token(parser);
        take_token(parser);
        name = parse_name(parser);
    }
    return keep(parser, (struct attr){ ATTR_SYMBOL, .text = name });
}

/* function-type ::= "(" types ")" "->" (type | "(" types ")") */
static const struct attr *parse_function_type(struct parser *parser)
{
    const char *inputs = parse_opaque(parser);
    expect_kind(parser, TOKEN_ARROW, "'->'");
    const char *text = arena_printf(parser->module->arena, "%s -> %s", inputs, parse_opaque(parser));
    return keep(parser, (struct attr){ ATTR_OPAQUE, .text = text });
}

/* word-attribute ::= "true" | "false" | "unit" | array | dense | dense-resource | location | type | word "<" ... ">" */
static const struct attr *parse_word_attribute(struct parser *parser)
{
    if (at_word(parser, "true") || at_word(parser, "false"))
        return parse_number(parser);
    if (accept_word(parser, "unit"))
        return attr_unit(parser->module);
    if (at_word(parser, "array"))
        return parse_array(parser);
    if (at_word(parser, "dense"))
        return parse_dense(parser);
    if (at_word(parser, "dense_resource"))
        return parse_dense_resource(parser);
    if (at_word(parser, "loc")) {
        skip_location(parser);
        return attr_unit(parser->module);
    }
    if (at_word(parser, "tensor"))
        return keep(parser, (struct attr){ ATTR_TYPE, .type = parse_type(parser) });
    return attr_text(parser->module, ATTR_OPAQUE, parse_opaque(parser));
}

/* attribute ::= number | string | symbol-reference | list | dictionary | function-type | word-attribute | opaque */
static const struct attr *parse_unaliased_attribute(struct parser *parser)
{
    switch (parser->lexer.kind) {
    case '-':
    case TOKEN_INTEGER:
    case TOKEN_REAL:
        return parse_number(parser);
    case TOKEN_STRING:
        return keep(parser, (struct attr){ ATTR_STRING, .text = parse_name(parser) });
    case TOKEN_SYMBOL:
        return parse_symbol_reference(parser);
    case '[':
        return parse_list(parser);
    case '{':
        return keep(parser, (struct attr){ ATTR_DICT, .dict = parse_dictionary(parser) });
    case '(':
        return parse_function_type(parser);
    case TOKEN_WORD:
        return parse_word_attribute(parser);
    case TOKEN_ATTRIBUTE:
    case TOKEN_TYPE:
        return attr_text(parser->module, ATTR_OPAQUE, parse_opaque(parser));
    default:
        parser_expected(parser, "an attribute");
    }
}

const struct attr *parse_attribute(struct parser *parser)
{
    const struct attr *attr;
    if (at_alias(parser)) {
        struct lexer outer = parser_enter_alias(parser);
        attr = parse_attribute(parser);
        parser_leave(parser, outer);
    } else {
        parser_descend(parser);
        attr = parse_unaliased_attribute(parser);
        parser_ascend(parser);
        parser->doubts_config |= attr->kind == ATTR_OPAQUE && attr->config && attr->config->warning;
    }
    return attr;
}

/* key ::= word | string
 * tt.function_type and tt.composite_decomposition kept their prefix when the dialect was renamed. */
static const char *parse_key(struct parser *parser)
{
    if (at_token(parser, TOKEN_SYMBOL))
        parser_expected(parser, "a name");
    const char *key = parse_name(parser);
    if (same_text(key, KEY_REGIONS))
        parser_fail(parser, parser->lexer.previous_end, "the attribute name %s is reserved", key);
    static const char *const renamed[] = { "tt.argument_type", "tt.device",       "tt.meshes",
                                           "tt.system_desc",   "tt.shard_status", "tt.weight_dtype" };
    for (size_t i = 0; i < COUNT_OF(renamed); i++)
        if (same_text(key, renamed[i]))
            return rename_tt_dialect(parser, key);
    return key;
}

static void check_key_count(struct parser *parser, int count)
{
    if (count > LIMIT_KEYS)
        parser_fail(parser, NULL, "a dictionary may have at most %d keys", LIMIT_KEYS);
}

/* dictionary ::= "{" (key ("=" attribute)? ","?)* "}" */
struct dict parse_dictionary(struct parser *parser)
{
    ARRAY(struct named_attr) items = { 0 };
    expect_token(parser, '{');
    EACH_ITEM(i, parser, '}')
    {
        const char *start = parser->lexer.token.start, *key = parse_key(parser);
        check_key_count(parser, i + 1);
        if (dict_get((struct dict){ i, items.items }, key))
            parser_fail(parser, start, "the attribute %s is given twice", key);
        const struct attr *value = accept_token(parser, '=') ? parse_attribute(parser) : attr_unit(parser->module);
        ARRAY_PUSH(parser->module->arena, &items, (struct named_attr){ key, value });
    }
    return (struct dict){ (int)items.count, items.items };
}

struct dict parse_optional_dictionary(struct parser *parser)
{
    if (!at_token(parser, '{'))
        return NO_ATTRS;
    const char *start = parser->lexer.token.start, *end = lexer_group_end(&parser->lexer, start);
    if (!end || end - start > LONGEST_REMEMBERED)
        return parse_dictionary(parser);
    void **slot = map_slot(&parser->dicts, start, (size_t)(end - start));
    if (*slot) {
        const struct remembered_dict *remembered = *slot;
        parser_charge(parser, remembered->expansion);
        lexer_resume(&parser->lexer, end);
        return remembered->dict;
    }
    size_t allowance = parser->allowance, resources = parser->resource_uses.count;
    struct remembered_dict remembered = { parse_dictionary(parser) };
    remembered.expansion = allowance - parser->allowance;
    if (parser->resource_uses.count == resources) /* two elided constants are spelled alike, but differ */
        *slot = arena_copy(parser->scratch, &remembered, sizeof remembered);
    return remembered.dict;
}

struct dict merge_dictionaries(struct parser *parser, struct dict first, struct dict second)
{
    if (!first.count)
        return second;
    ARRAY(struct named_attr) items = { (struct named_attr *)first.items, (size_t)first.count, (size_t)first.count };
    for (int i = 0; i < second.count; i++)
        if (!dict_get(first, second.items[i].name))
            ARRAY_PUSH(parser->module->arena, &items, second.items[i]);
    check_key_count(parser, (int)items.count);
    return (struct dict){ (int)items.count, items.items };
}
