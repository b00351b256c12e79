/* Functions, in the usual form and in the generic one that MLIR dumps when it finds a program at fault. */
#include "mlir/parser.h"

struct parameter {
    struct excerpt name; /* of an argument of a function with a body */
    const struct type *type;
    struct dict attrs;
    const struct model_place *model;
};

struct header {
    const char *name;
    struct location location;
    enum visibility visibility;
    ARRAY(struct parameter) arguments, results;
    struct dict attrs;
};

/* parameter ::= (value ":")? type dictionary? location? */
static struct parameter parse_parameter(struct parser *parser)
{
    struct parameter parameter = { 0 };
    if (at_token(parser, TOKEN_VALUE)) {
        parameter.name = take_token(parser);
        expect_token(parser, ':');
    }
    parameter.type = parse_type(parser);
    parameter.attrs = parse_optional_dictionary(parser);
    parameter.model = parse_location(parser);
    return parameter;
}

/* arguments ::= "(" (parameter ","?)* ")" */
static void parse_arguments(struct parser *parser, struct header *header)
{
    expect_token(parser, '(');
    EACH_ITEM(i, parser, ')')
    {
        struct parameter argument = parse_parameter(parser);
        ARRAY_PUSH(parser->scratch, &header->arguments, argument);
    }
}

/* results ::= ("->" (type | "(" (parameter ","?)* ")"))? */
static void parse_results(struct parser *parser, struct header *header)
{
    if (!accept_token(parser, TOKEN_ARROW))
        return;
    if (!accept_token(parser, '(')) {
        struct parameter result = { .type = parse_type(parser) };
        ARRAY_PUSH(parser->scratch, &header->results, result);
        return;
    }
    EACH_ITEM(i, parser, ')')
    {
        struct parameter result = parse_parameter(parser);
        ARRAY_PUSH(parser->scratch, &header->results, result);
    }
}

static enum visibility visibility_named(struct excerpt word)
{
    return excerpt_is(word, "private")  ? VISIBILITY_PRIVATE
           : excerpt_is(word, "nested") ? VISIBILITY_NESTED
                                        : VISIBILITY_PUBLIC;
}

static struct function *add_function(struct parser *parser, const struct header *header)
{
    struct function *function = declare_function(parser, header->name, header->location, (int)header->arguments.count,
                                                 (int)header->results.count);
    /* What the host runs for the device is never the program's entry. */
    function->visibility = parser->in_cpu_module ? VISIBILITY_PRIVATE : header->visibility;
    function->attrs = header->attrs;
    for (size_t i = 0; i < header->arguments.count; i++) {
        function->arguments[i].type = header->arguments.items[i].type;
        function->argument_attrs[i] = header->arguments.items[i].attrs;
    }
    for (size_t i = 0; i < header->results.count; i++) {
        function->result_types[i] = header->results.items[i].type;
        function->result_attrs[i] = header->results.items[i].attrs;
    }
    return function;
}

/* body ::= operation+ "}" */
static void parse_body(struct parser *parser, const struct header *header, struct function *function)
{
    forget_values(parser);
    for (size_t i = 0; i < header->arguments.count; i++) {
        if (!header->arguments.items[i].name.start)
            parser_fail(parser, NULL, "@%s has a body, so its arguments need names", header->name);
        define_value(parser, header->arguments.items[i].name, &function->arguments[i]);
        function->arguments[i].model = header->arguments.items[i].model;
    }
    do {
        if (at_token(parser, TOKEN_LABEL))
            parser_fail(parser, NULL, "a function must be one block, and @%s has another here", header->name);
        parse_operation(parser, function);
    } while (!accept_token(parser, '}'));
}

/* function ::= "func.func" visibility? symbol arguments results ("attributes" dictionary)? ("{" body)? */
void parse_function(struct parser *parser)
{
    struct header header = { .location = parser_here(parser) };
    take_token(parser);
    if (at_word(parser, "public") || at_word(parser, "private") || at_word(parser, "nested"))
        header.visibility = visibility_named(take_token(parser));
    if (!at_token(parser, TOKEN_SYMBOL))
        parser_expected(parser, "the function's @name");
    header.name = parse_name(parser);
    parse_arguments(parser, &header);
    parse_results(parser, &header);
    if (accept_word(parser, "attributes"))
        header.attrs = parse_dictionary(parser);
    struct function *function = add_function(parser, &header);
    if (accept_token(parser, '{'))
        parse_body(parser, &header, function);
}

static void take_parameter_attrs(const struct attr *list, struct parameter *parameters, size_t count)
{
    for (size_t i = 0; list && list->kind == ATTR_LIST && i < count && i < (size_t)list->list.count; i++)
        if (list->list.items[i]->kind == ATTR_DICT)
            parameters[i].attrs = list->list.items[i]->dict;
}

/* properties ::= "<" dictionary ">", which holds all that the usual form has before the body */
static void parse_properties(struct parser *parser, struct header *header)
{
    expect_token(parser, '<');
    struct dict properties = parse_dictionary(parser);
    const struct attr *type = dict_get(properties, "function_type");
    const char *visibility = dict_string(properties, "sym_visibility");
    header->name = dict_string(properties, "sym_name");
    if (!header->name || !type || type->kind != ATTR_OPAQUE)
        parser_fail(parser, NULL, "a generic func.func needs a sym_name and a function_type");
    expect_token(parser, '>');
    header->visibility = visibility ? visibility_named(excerpt_of(visibility)) : VISIBILITY_PUBLIC;
    struct lexer outer = parser_enter(parser, excerpt_of(type->text));
    parse_arguments(parser, header);
    parse_results(parser, header);
    parser_leave(parser, outer);
    take_parameter_attrs(dict_get(properties, "arg_attrs"), header->arguments.items, header->arguments.count);
    take_parameter_attrs(dict_get(properties, "res_attrs"), header->results.items, header->results.count);
}

/* block-label ::= (label arguments? ":")? */
static void parse_block_label(struct parser *parser, struct header *header)
{
    struct header block = { 0 };
    if (!accept_token(parser, TOKEN_LABEL))
        return;
    if (at_token(parser, '('))
        parse_arguments(parser, &block);
    bool agrees = block.arguments.count == header->arguments.count;
    for (size_t i = 0; agrees && i < block.arguments.count; i++) {
        agrees = header->arguments.items[i].type == block.arguments.items[i].type;
        header->arguments.items[i].name = block.arguments.items[i].name;
        header->arguments.items[i].model = block.arguments.items[i].model;
    }
    if (!agrees)
        parser_fail(parser, NULL, "the block of @%s does not have the arguments of its function_type", header->name);
    expect_token(parser, ':');
}

/* generic-function ::= '"func.func"' "(" ")" properties "(" "{" ("}" | block-label body) ")" dictionary? no-types */
void parse_generic_function(struct parser *parser)
{
    struct header header = { .location = parser_here(parser) };
    take_token(parser);
    expect_tokens(parser, "()");
    parse_properties(parser, &header);
    struct function *function = add_function(parser, &header);
    expect_tokens(parser, "({");
    if (!accept_token(parser, '}')) {
        parse_block_label(parser, &header);
        parse_body(parser, &header, function);
    }
    expect_token(parser, ')');
    function->attrs = parse_optional_dictionary(parser);
    parse_no_types(parser);
}
