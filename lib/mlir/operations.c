/* Ops, in the generic form and in the few custom forms that programs use. */
#include "mlir/parser.h"

void parse_operand(struct parser *parser)
{
    struct value *value = parse_use(parser);
    ARRAY_PUSH(parser->scratch, &parser->operands, value);
}

/* operand-list ::= open (value ","?)* close */
void parse_operand_list(struct parser *parser, char open, char close)
{
    expect_token(parser, open);
    EACH_ITEM(i, parser, close)
    parse_operand(parser);
}

/* operands ::= (value ("," value)*)? */
static void parse_operands(struct parser *parser)
{
    for (bool more = at_token(parser, TOKEN_VALUE); more; more = accept_token(parser, ','))
        parse_operand(parser);
}

void parse_operand_type(struct parser *parser, size_t index)
{
    const char *start = parser->lexer.token.start;
    if (index >= parser->operands.count)
        parser_fail(parser, start, "there are more types than the %zu operands", parser->operands.count);
    struct value *value = parser->operands.items[index];
    const struct type *type = parse_likely_type(parser, value->type);
    if (type != value->type && lacks_type(value))
        value->type = type;
    if (type == value->type)
        return;
    struct phrase used = type_phrase(type), defined = type_phrase(value->type);
    parser_fail(parser, start, "%s is used as %s, but was defined as %s%s", value->name, used.text, defined.text,
                same_text(used.text, defined.text) ? " with another encoding or spelling" : "");
}

void parse_result_type(struct parser *parser)
{
    const struct type *type =
        parser->operands.count ? parse_likely_type(parser, parser->operands.items[0]->type) : parse_type(parser);
    ARRAY_PUSH(parser->scratch, &parser->result_types, type);
}

/* signature ::= ":" "(" (type ","?)* ")" "->" (type | "(" (type ","?)* ")") */
void parse_signature(struct parser *parser)
{
    size_t count = 0;
    expect_token(parser, ':');
    const char *start = parser->lexer.token.start;
    expect_token(parser, '(');
    EACH_ITEM(i, parser, ')')
    parse_operand_type(parser, count++);
    if (count < parser->operands.count)
        parser_fail(parser, start, "there are %zu types for %zu operands", count, parser->operands.count);
    expect_kind(parser, TOKEN_ARROW, "'->'");
    if (!accept_token(parser, '(')) {
        parse_result_type(parser);
        return;
    }
    EACH_ITEM(i, parser, ')')
    parse_result_type(parser);
}

/* generic-op ::= string operand-list ("<" dictionary ">")? ("(" regions ")")? dictionary? signature */
static struct dict parse_generic(struct parser *parser)
{
    struct dict attrs = NO_ATTRS;
    parse_operand_list(parser, '(', ')');
    if (accept_token(parser, '<')) {
        attrs = parse_optional_dictionary(parser);
        expect_token(parser, '>');
    }
    const char *regions = at_token(parser, '(') ? parse_opaque(parser) : NULL;
    attrs = merge_dictionaries(parser, attrs, parse_optional_dictionary(parser));
    if (regions)
        dict_set(parser->module, &attrs, KEY_REGIONS, attr_text(parser->module, ATTR_OPAQUE, regions));
    parse_signature(parser);
    return attrs;
}

/* empty ::= ("tensor.empty" | "ttir.empty") "(" ")" dictionary? ":" type */
static struct dict parse_empty(struct parser *parser)
{
    expect_token(parser, '(');
    expect_token(parser, ')');
    struct dict attrs = parse_optional_dictionary(parser);
    expect_token(parser, ':');
    parse_result_type(parser);
    return attrs;
}

/* return ::= "func.return" dictionary? (operands ":" type ("," type)*)? */
static struct dict parse_return(struct parser *parser)
{
    struct dict attrs = parse_optional_dictionary(parser);
    parse_operands(parser);
    for (size_t i = 0; i < parser->operands.count; i++) {
        expect_token(parser, i ? ',' : ':');
        parse_operand_type(parser, i);
    }
    return attrs;
}

static const struct attr *parse_callee(struct parser *parser)
{
    if (!at_token(parser, TOKEN_SYMBOL))
        parser_expected(parser, "the @name of a function");
    return parse_attribute(parser);
}

/* ending ::= dictionary? signature; the op's own attribute goes in with the others. */
static struct dict parse_ending(struct parser *parser, const char *key, const struct attr *value)
{
    struct dict attrs = parse_optional_dictionary(parser);
    dict_set(parser->module, &attrs, key, value);
    parse_signature(parser);
    return attrs;
}

/* call ::= "func.call" symbol operand-list ending */
static struct dict parse_call(struct parser *parser)
{
    const struct attr *callee = parse_callee(parser);
    parse_operand_list(parser, '(', ')');
    return parse_ending(parser, "callee", callee);
}

/* load-cached ::= "ttcore.load_cached" "(" symbol "," "[" operands "]" ")" ending */
static struct dict parse_load_cached(struct parser *parser)
{
    expect_token(parser, '(');
    const struct attr *callee = parse_callee(parser);
    expect_token(parser, ',');
    parse_operand_list(parser, '[', ']');
    expect_token(parser, ')');
    return parse_ending(parser, "callee", callee);
}

/* to-layout ::= "ttir.to_layout" value "," value ":" type "into" type ("hostInfo" "=" attribute)? dictionary? "->" type
 */
static struct dict parse_to_layout(struct parser *parser)
{
    parse_operands(parser);
    expect_token(parser, ':');
    parse_operand_type(parser, 0);
    if (!accept_word(parser, "into"))
        parser_expected(parser, "'into'");
    parse_operand_type(parser, 1);
    if (accept_word(parser, "hostInfo")) {
        expect_token(parser, '=');
        parse_opaque(parser);
    }
    struct dict attrs = parse_optional_dictionary(parser);
    expect_kind(parser, TOKEN_ARROW, "'->'");
    parse_result_type(parser);
    return attrs;
}

/* tuple ::= "ttcore.tuple" operands dictionary? ":" type */
static struct dict parse_tuple(struct parser *parser)
{
    parse_operands(parser);
    struct dict attrs = parse_optional_dictionary(parser);
    expect_token(parser, ':');
    parse_result_type(parser);
    return attrs;
}

/* get-tuple-element ::= "ttcore.get_tuple_element" value "[" integer "]" ending */
static struct dict parse_get_tuple_element(struct parser *parser)
{
    parse_operand(parser);
    expect_token(parser, '[');
    const struct attr *index = attr_int(parser->module, parse_integer(parser));
    expect_token(parser, ']');
    return parse_ending(parser, "index", index);
}

static const struct custom_form {
    const char *word, *spelling;
    struct dict (*parse)(struct parser *parser);
} custom_forms[] = {
    { "ttir.empty", "ttir.empty", parse_empty },
    { "tensor.empty", "tensor.empty", parse_empty },
    { "return", "func.return", parse_return },
    { "func.return", "func.return", parse_return },
    { "call", "func.call", parse_call },
    { "func.call", "func.call", parse_call },
    { "ttir.to_layout", "ttir.to_layout", parse_to_layout },
    { "ttcore.load_cached", "ttcore.load_cached", parse_load_cached },
    { "tt.load_cached", "tt.load_cached", parse_load_cached },
    { "ttcore.tuple", "ttcore.tuple", parse_tuple },
    { "tt.tuple", "tt.tuple", parse_tuple },
    { "ttcore.get_tuple_element", "ttcore.get_tuple_element", parse_get_tuple_element },
    { "tt.get_tuple_element", "tt.get_tuple_element", parse_get_tuple_element },
};

/* op ::= generic-op | empty | return | call | to-layout | load-cached | tuple | get-tuple-element */
static struct dict parse_op(struct parser *parser)
{
    struct dict attrs = NO_ATTRS;
    if (parser->extension && parser->extension->parse_op(parser, &attrs))
        return attrs;
    if (at_token(parser, TOKEN_STRING)) {
        parser->spelling = parse_name(parser);
        return parse_generic(parser);
    }
    for (const struct custom_form *form = custom_forms; form < custom_forms + COUNT_OF(custom_forms); form++) {
        if (accept_word(parser, form->word)) {
            parser->spelling = form->spelling;
            return form->parse(parser);
        }
    }
    struct excerpt word = parser->lexer.token;
    if (at_token(parser, TOKEN_WORD) && memchr(word.start, '.', word.length))
        parser_fail(parser, NULL, "'%.*s' can only be read in MLIR's generic form, \"%.*s\"(...) : (...) -> ...",
                    SHOWN(word), SHOWN(word));
    parser_expected(parser, "an op");
}

/* result-names ::= (value (":" integer)? ("," value (":" integer)?)* "=")?
 * Returns how many results they name. */
static int64_t parse_result_names(struct parser *parser)
{
    int64_t total = 0;
    for (bool more = at_token(parser, TOKEN_VALUE); more; more = accept_token(parser, ',')) {
        struct result_name result = { expect_kind(parser, TOKEN_VALUE, "a value"), 1 };
        if (accept_token(parser, ':'))
            result.count = parse_integer(parser);
        if (result.count < 1 || result.count > LIMIT_OPS)
            parser_fail(parser, result.name.start, "a name cannot stand for %" PRId64 " results", result.count);
        ARRAY_PUSH(parser->scratch, &parser->result_names, result);
        total += result.count;
    }
    if (total)
        expect_token(parser, '=');
    return total;
}

static void name_results(struct parser *parser, struct value *next)
{
    for (size_t i = 0; i < parser->result_names.count; i++) {
        struct result_name result = parser->result_names.items[i];
        if (result.count == 1) {
            define_value(parser, result.name, next++);
            continue;
        }
        bind_value(parser, result.name, next);
        for (int64_t position = 0; position < result.count; position++, next++) {
            parser_charge(parser, result.name.length);
            next->name = arena_printf(parser->module->arena, "%.*s#%" PRId64, (int)result.name.length,
                                      result.name.start, position);
            bind_value(parser, excerpt_of(next->name), next);
        }
    }
}

/* operation ::= result-names op location? */
void parse_operation(struct parser *parser, struct function *function)
{
    if (++parser->op_count > LIMIT_OPS)
        parser_fail(parser, NULL, "a program may have at most %d ops", LIMIT_OPS);
    parser->result_names.count = parser->operands.count = parser->result_types.count = 0;
    const char *start = parser->lexer.token.start;
    int64_t named = parse_result_names(parser);
    struct location location = parser->anchor = parser_here(parser);
    struct dict attrs = parse_op(parser);
    location.model = parse_location(parser);
    if (named && (size_t)named != parser->result_types.count)
        parser_fail(parser, start, "%" PRId64 " results are named, but %zu have types", named,
                    parser->result_types.count);

    struct op *op = op_create(parser->module, (int)parser->operands.count, (int)parser->result_types.count);
    op->spelling = parser->spelling;
    op->location = location;
    op->attrs = attrs;
    for (int i = 0; i < op->operand_count; i++)
        op_set_operand(op, i, parser->operands.items[i]);
    for (int i = 0; i < op->result_count; i++)
        op->results[i].type = parser->result_types.items[i];
    name_results(parser, op->results);
    op_insert(function, op, NULL);
    parser->spelling = NULL;
}
