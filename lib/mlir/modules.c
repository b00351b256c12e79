/* The top of the grammar. However modules are nested, their functions and attributes all go into one. */
#include "analysis/target.h"
#include "mlir/parser.h"

enum { LAST_DEVICE_AS_ATTRIBUTE = 202503 };

static void parse_members(struct parser *parser);

/* Two modules for different machines cannot become one. Of other attributes the first counts. */
static void add_module_attrs(struct parser *parser, struct dict attrs, const char *at)
{
    struct module *module = parser->module;
    static const char *const target_keys[] = { KEY_SYSTEM, KEY_MESHES, KEY_DATE };
    for (size_t i = 0; i < COUNT_OF(target_keys); i++) {
        const struct attr *known = dict_get(module->attrs, target_keys[i]), *added = dict_get(attrs, target_keys[i]);
        if (known && added && !attr_equal(known, added))
            parser_fail(parser, at, "this module and an earlier one differ in %s, so they cannot be one program",
                        target_keys[i]);
    }
    module->attrs = merge_dictionaries(parser, module->attrs, attrs);
}

static void parse_module_attrs(struct parser *parser)
{
    const char *start = parser->lexer.token.start;
    struct dict attrs = parse_dictionary(parser);
    if (dict_get(attrs, KEY_DEVICE))
        parser_date(parser, LAST_DEVICE_AS_ATTRIBUTE);
    add_module_attrs(parser, attrs, start);
}

static bool is_host_code(const struct lexer *lexer)
{
    static const char *const dialects[] = { "llvm.", "linalg.", "tosa.",  "arith.",  "math.",         "memref.",
                                            "scf.",  "cf.",     "emitc.", "emitpy.", "bufferization." };
    struct excerpt name = lexer->token;
    if (lexer->kind == TOKEN_STRING && lexer_touches(lexer, '('))
        name = (struct excerpt){ name.start + 1, name.length - 1 };
    for (size_t i = 0; i < COUNT_OF(dialects); i++)
        if (excerpt_starts_with(name, dialects[i]))
            return true;
    return false;
}

/* Once a cpu_module is on its way to LLVM, it is passed over, and the device's module only declares its functions. */
static bool skip_host_code(struct parser *parser)
{
    struct lexer lexer = parser->lexer;
    bool has_host_code = false;
    int64_t depth = 0;
    do {
        depth += (lexer.kind == '{') - (lexer.kind == '}');
        has_host_code = has_host_code || is_host_code(&lexer);
        lexer_advance(&lexer);
    } while (depth > 0 && lexer.kind != TOKEN_END);
    if (has_host_code && !depth)
        parser->lexer = lexer;
    return has_host_code && !depth;
}

/* scope ::= "{" member* "}" */
static void parse_scope(struct parser *parser, struct excerpt kind)
{
    int outer = parser->scope;
    bool was_in_cpu_module = parser->in_cpu_module;
    bool is_cpu_module = memmem(kind.start, kind.length, "cpu_module", strlen("cpu_module"));
    if (is_cpu_module && !was_in_cpu_module && skip_host_code(parser))
        return;
    parser->scope = ++parser->scope_count;
    parser->in_cpu_module |= is_cpu_module;
    parser_descend(parser);
    expect_token(parser, '{');
    if (accept_token(parser, TOKEN_LABEL))
        expect_token(parser, ':');
    parse_members(parser);
    expect_token(parser, '}');
    parser_ascend(parser);
    parser->scope = outer;
    parser->in_cpu_module = was_in_cpu_module;
}

static void name_module(struct parser *parser, const char *name)
{
    if (!parser->module->name)
        parser->module->name = name;
}

/* module ::= module-name symbol? ("attributes" dictionary)? scope */
static void parse_module(struct parser *parser)
{
    struct excerpt kind = take_token(parser);
    if (at_token(parser, TOKEN_SYMBOL))
        name_module(parser, parse_name(parser));
    if (accept_word(parser, "attributes"))
        parse_module_attrs(parser);
    parse_scope(parser, kind);
}

/* generic-start ::= string "(" ")" ("<" dictionary ">")? */
static struct dict parse_generic_start(struct parser *parser)
{
    take_token(parser);
    expect_tokens(parser, "()");
    if (!accept_token(parser, '<'))
        return NO_ATTRS;
    struct dict properties = parse_dictionary(parser);
    expect_token(parser, '>');
    return properties;
}

/* generic-module ::= generic-start "(" scope ")" dictionary? no-types */
static void parse_generic_module(struct parser *parser)
{
    struct excerpt kind = parser->lexer.token;
    name_module(parser, dict_string(parse_generic_start(parser), "sym_name"));
    expect_token(parser, '(');
    parse_scope(parser, kind);
    expect_token(parser, ')');
    if (at_token(parser, '{'))
        parse_module_attrs(parser);
    parse_no_types(parser);
}

/* device ::= "ttcore.device" symbol "=" attribute dictionary? | generic-start dictionary? no-types */
static void parse_device(struct parser *parser)
{
    const struct attr *device;
    const char *start = parser->lexer.token.start;
    if (accept_token(parser, TOKEN_WORD)) {
        expect_kind(parser, TOKEN_SYMBOL, "the device's @name");
        expect_token(parser, '=');
        const char *text = parse_opaque(parser);
        device = attr_text(parser->module, ATTR_OPAQUE,
                           *text == '<' ? arena_printf(parser->scratch, "#ttcore.device%s", text) : text);
        parse_optional_dictionary(parser);
    } else {
        struct dict properties = parse_generic_start(parser);
        device = dict_get(merge_dictionaries(parser, properties, parse_optional_dictionary(parser)), "device_attr");
        parse_no_types(parser);
    }
    if (!device)
        parser_fail(parser, start, "a ttcore.device needs a device_attr");
    if (!dict_get(parser->module->attrs, KEY_DEVICE))
        dict_set(parser->module, &parser->module->attrs, KEY_DEVICE, device);
}

static const struct member {
    const char *name;
    void (*parse)(struct parser *parser), (*parse_generic)(struct parser *parser);
} members[] = {
    { "func.func", parse_function, parse_generic_function },
    { "module", parse_module, parse_generic_module },
    { "builtin.module", parse_module, parse_generic_module },
    { "ttcore.device_module", parse_module, parse_generic_module },
    { "ttcore.cpu_module", parse_module, parse_generic_module },
    { "ttcore.device", parse_device, parse_device },
};

/* member ::= (function | generic-function | module | generic-module | device) location? */
static void parse_member(struct parser *parser)
{
    struct lexer start = parser->lexer;
    parser->anchor = parser_here(parser);
    bool is_generic = at_token(parser, TOKEN_STRING);
    const char *name = is_generic || at_token(parser, TOKEN_WORD) ? rename_tt_dialect(parser, parse_name(parser)) : "";
    parser->lexer = start;
    for (const struct member *member = members; member < members + COUNT_OF(members); member++) {
        if (same_text(name, member->name)) {
            (is_generic ? member->parse_generic : member->parse)(parser);
            skip_location(parser);
            return;
        }
    }
    if (!parser->extension || !parser->extension->parse_member(parser))
        parser_expected(parser, "a module or a func.func");
}

static void parse_members(struct parser *parser)
{
    while (!at_token(parser, '}') && !at_token(parser, TOKEN_END))
        parse_member(parser);
}

/* alias-definition ::= "#" name "=" attribute | "!" name "=" type
 * Reading the definition finds its end and its mistakes. */
static void parse_alias_definition(struct parser *parser)
{
    bool is_type = at_token(parser, TOKEN_TYPE);
    parser->anchor = parser_here(parser);
    struct excerpt name = take_token(parser);
    expect_token(parser, '=');
    const char *start = parser->lexer.token.start;
    if (at_word(parser, "loc")) {
        parse_location_alias(parser, name);
        return;
    }
    if (is_type)
        parse_opaque(parser);
    else
        parse_attribute(parser);
    void **slot = map_slot(&parser->aliases, name.start, name.length);
    if (*slot)
        parser_fail(parser, name.start, "the alias %.*s is defined twice", SHOWN(name));
    struct excerpt text = excerpt_between(start, parser->lexer.previous_end);
    *slot = arena_copy(parser->scratch, &text, sizeof text);
}

static bool at_loose_op(const struct parser *parser)
{
    struct excerpt token = parser->lexer.token;
    return !parser->module->first && (at_token(parser, TOKEN_VALUE) || excerpt_starts_with(token, "\"ttir.") ||
                                      excerpt_starts_with(token, "\"ttnn."));
}

/* file ::= (alias-definition | member | loose-ops | trailer)* */
void parse_file(struct parser *parser)
{
    while (!at_token(parser, TOKEN_END)) {
        if (at_token(parser, TOKEN_ATTRIBUTE) || at_token(parser, TOKEN_TYPE)) {
            parse_alias_definition(parser);
        } else if (at_token(parser, TOKEN_TRAILER_OPEN)) {
            parse_trailer(parser);
        } else {
            if (!parser->module->location.line)
                parser->module->location = parser_here(parser);
            (at_loose_op(parser) ? parse_loose_ops : parse_member)(parser);
        }
    }
}
