/* The custom forms. Each gives the attributes that the generic form would have. */
#include "stablehlo/source.h"

static void set(struct parser *parser, struct dict *attrs, const char *name, const struct attr *value)
{
    if (attrs->count >= LIMIT_KEYS)
        parser_fail(parser, NULL, "an op may have at most %d attributes", LIMIT_KEYS);
    dict_set(parser->module, attrs, name, value);
}

static void expect_word(struct parser *parser, const char *word)
{
    if (!accept_word(parser, word))
        parser_expected(parser, phrase_printf("'%s'", word).text);
}

static const struct attr *parse_text(struct parser *parser)
{
    return attr_text(parser->module, ATTR_OPAQUE, parse_opaque(parser));
}

static struct dict with_dictionary(struct parser *parser, struct dict attrs)
{
    return merge_dictionaries(parser, attrs, parse_optional_dictionary(parser));
}

/* Reads the types from `first` on as the operands'. The last stands for all that are left. */
static void check_operand_types(struct parser *parser, struct lexer first)
{
    struct lexer end = parser->lexer;
    for (size_t i = 0; i < parser->operands.count; i++) {
        parser->lexer = first;
        parse_operand_type(parser, i);
        first = accept_token(parser, ',') ? parser->lexer : first;
    }
    parser->lexer = end;
}

/* types ::= signature | ":" type ("," type)* ("->" (type | "(" (type ","?)* ")"))?
 * With no arrow, the last type is also the result's. */
static void parse_types(struct parser *parser, unsigned flags)
{
    if ((flags & (PAIRS_TYPES | ENDS_BLOCK)) && !parser->operands.count && !at_token(parser, ':'))
        return;
    struct lexer start = parser->lexer;
    expect_token(parser, ':');
    if (at_token(parser, '(')) {
        parser->lexer = start;
        parse_signature(parser);
        return;
    }
    start = parser->lexer;
    do {
        parser->result_types.count = flags & PAIRS_TYPES ? parser->result_types.count : 0;
        parse_result_type(parser);
    } while (accept_token(parser, ','));
    if (!same_text(parser->spelling, "stablehlo.tuple"))
        check_operand_types(parser, start);
    if (flags & ENDS_BLOCK)
        parser->result_types.count = 0;
    if (!accept_token(parser, TOKEN_ARROW))
        return;
    parser->result_types.count = 0;
    bool is_list = accept_token(parser, '(');
    do
        parse_result_type(parser);
    while (is_list && parser_next_item(parser, ')', 1));
}

/* ending ::= dictionary? types */
static struct dict parse_ending(struct parser *parser, struct dict attrs, unsigned flags)
{
    attrs = with_dictionary(parser, attrs);
    parse_types(parser, flags);
    return attrs;
}

/* The word that follows `key` in a row's keys; the key itself if it is not there. */
static const char *generic_name(struct parser *parser, const char *keys, const char *key)
{
    while (keys && *keys) {
        struct excerpt custom = { keys, strcspn(keys, " ") };
        const char *generic = keys + custom.length + 1;
        size_t length = strcspn(generic, " ");
        if (excerpt_is(custom, key))
            return module_string(parser->module, generic, length);
        keys = generic + length + (generic[length] == ' ');
    }
    if (same_text(key, KEY_REGIONS))
        parser_fail(parser, NULL, "the attribute name %s is reserved", key);
    return key;
}

/* setting ::= word "=" (integer | attribute ("x" attribute)? | "<" ... ">") | word
 * A pair is for lhs and rhs. A word by itself is a comparison's direction, or after that its type. */
static void parse_setting(struct parser *parser, const char *keys, struct dict *attrs)
{
    const char *word = parse_name(parser);
    if (!accept_token(parser, '=')) {
        set(parser, attrs, dict_get(*attrs, "comparison_direction") ? "compare_type" : "comparison_direction",
            attr_text(parser->module, ATTR_STRING, word));
        return;
    }
    const char *name = generic_name(parser, keys, word);
    const struct attr *value = at_token(parser, '<') ? parse_text(parser)
                               : at_token(parser, TOKEN_INTEGER) || at_token(parser, '-')
                                   ? attr_int(parser->module, parse_integer(parser))
                                   : parse_attribute(parser);
    if (accept_word(parser, "x")) {
        set(parser, attrs, arena_printf(parser->module->arena, "lhs_%s", name), value);
        set(parser, attrs, arena_printf(parser->module->arena, "rhs_%s", name), parse_attribute(parser));
    } else {
        set(parser, attrs, name, value);
    }
}

/* items ::= ((value | setting) ("," (value | setting))*)? */
static struct dict parse_items(struct parser *parser, const char *keys)
{
    struct dict attrs = NO_ATTRS;
    do {
        if (at_token(parser, TOKEN_VALUE))
            parse_operand(parser);
        else if (at_token(parser, TOKEN_WORD) && !at_word(parser, "loc"))
            parse_setting(parser, keys, &attrs);
    } while (accept_token(parser, ','));
    return attrs;
}

/* generic ::= operand-list ("<" dictionary ">")? ("(" (region ","?)* ")")? dictionary? signature */
static struct dict parse_generic(struct parser *parser)
{
    struct dict attrs = NO_ATTRS;
    parse_operand_list(parser, '(', ')');
    if (accept_token(parser, '<')) {
        attrs = parse_optional_dictionary(parser);
        expect_token(parser, '>');
    }
    for (bool more = accept_token(parser, '('); more; more = parser_next_item(parser, ')', 1))
        parse_region(parser, (block_arguments){ 0 }, same_text(parser->spelling, "sdy.manual_computation"), &attrs);
    attrs = with_dictionary(parser, attrs);
    parse_signature(parser);
    return attrs;
}

/* source-op ::= generic | dictionary? items ending | a form of its own
 * Tuples are spelled as upstream's, which the MLIR reader unpacks. */
struct dict parse_source_op(struct parser *parser, const struct source_def *def, bool is_generic)
{
    struct dict attrs;
    if (is_generic) {
        attrs = parse_generic(parser);
    } else if (def->parse) {
        attrs = def->parse(parser);
    } else {
        attrs = parse_optional_dictionary(parser);
        attrs = parse_ending(parser, merge_dictionaries(parser, attrs, parse_items(parser, def->keys)), def->flags);
    }
    if (same_text(def->name, "stablehlo.tuple"))
        parser->spelling = "ttcore.tuple";
    else if (same_text(def->name, "stablehlo.get_tuple_element"))
        parser->spelling = "ttcore.get_tuple_element";
    return attrs;
}

/* constant ::= dictionary? dense dictionary? | generic */
struct dict parse_constant(struct parser *parser)
{
    if (at_token(parser, '('))
        return parse_generic(parser);
    struct dict attrs = parse_optional_dictionary(parser);
    const char *start = parser->lexer.token.start;
    const struct attr *value = parse_attribute(parser);
    if (value->kind != ATTR_DENSE && value->kind != ATTR_INT && value->kind != ATTR_FLOAT && value->kind != ATTR_BOOL)
        parser_fail(parser, start, "expected the elements of a constant");
    set(parser, &attrs, "value", value);
    ARRAY_PUSH(parser->scratch, &parser->result_types,
               value->kind == ATTR_DENSE ? value->dense.type
                                         : type_tensor(parser->module, (struct shape){ 0 }, value->dtype));
    return with_dictionary(parser, attrs);
}

/* slice ::= value "[" (integer ":" integer (":" integer)? ","?)* "]" ending */
struct dict parse_slice(struct parser *parser)
{
    struct shape starts = { 0 }, limits = { 0 }, strides = { 0 };
    parse_operand(parser);
    expect_token(parser, '[');
    EACH_ITEM(axis, parser, ']')
    {
        if (axis == LIMIT_RANK)
            parser_fail(parser, NULL, "a shape may have at most %d dimensions", LIMIT_RANK);
        shape_append(&starts, parse_integer(parser));
        expect_token(parser, ':');
        shape_append(&limits, parse_integer(parser));
        shape_append(&strides, accept_token(parser, ':') ? parse_integer(parser) : 1);
    }
    struct dict attrs = NO_ATTRS;
    set(parser, &attrs, "start_indices", attr_shape(parser->module, &starts));
    set(parser, &attrs, "limit_indices", attr_shape(parser->module, &limits));
    set(parser, &attrs, "strides", attr_shape(parser->module, &strides));
    return parse_ending(parser, attrs, 0);
}

/* convolution ::= operand-list "dim_numbers" "=" list "x" list "->" list "," "window" "=" "{" items "}" ending */
struct dict parse_convolution(struct parser *parser)
{
    parse_operand_list(parser, '(', ')');
    expect_word(parser, "dim_numbers");
    expect_token(parser, '=');
    const char *input = parse_opaque(parser);
    expect_word(parser, "x");
    const char *kernel = parse_opaque(parser);
    expect_kind(parser, TOKEN_ARROW, "'->'");
    const char *numbers =
        arena_printf(parser->scratch, "#stablehlo.conv<%sx%s->%s>", input, kernel, parse_opaque(parser));
    expect_token(parser, ',');
    expect_word(parser, "window");
    expect_tokens(parser, "={");
    struct dict attrs = parse_items(parser, "stride window_strides pad padding lhs_dilate lhs_dilation "
                                            "rhs_dilate rhs_dilation reverse window_reversal");
    expect_token(parser, '}');
    set(parser, &attrs, "dimension_numbers", attr_text(parser->module, ATTR_OPAQUE, numbers));
    return parse_ending(parser, attrs, 0);
}

/* reduced ::= "(" value "init" ":" value ")" ("," reduced)? */
static void parse_reduced(struct parser *parser)
{
    ARRAY(struct value *) initial = { 0 };
    do {
        expect_token(parser, '(');
        parse_operand(parser);
        expect_word(parser, "init");
        expect_token(parser, ':');
        struct value *value = parse_use(parser);
        ARRAY_PUSH(parser->scratch, &initial, value);
        expect_token(parser, ')');
    } while (accept_token(parser, ','));
    for (size_t i = 0; i < initial.count; i++)
        ARRAY_PUSH(parser->scratch, &parser->operands, initial.items[i]);
}

/* reducer ::= "reducer" block-arguments+ region
 * The text pairs the arguments of each input, and the block has the first of each pair first. */
static void parse_reducer(struct parser *parser, struct dict *attrs)
{
    block_arguments pairs = { 0 }, arguments = { 0 };
    expect_word(parser, "reducer");
    while (at_token(parser, '('))
        parse_block_arguments(parser, &pairs);
    for (size_t side = 0; side < 2; side++)
        for (size_t i = side; i < pairs.count; i += 2)
            ARRAY_PUSH(parser->scratch, &arguments, pairs.items[i]);
    parse_region(parser, arguments, false, attrs);
}

/* reduce ::= reduced ("applies" word)? "across" "dimensions" "=" list ending reducer? */
struct dict parse_reduce(struct parser *parser)
{
    struct dict attrs = NO_ATTRS;
    parse_reduced(parser);
    const char *applied = accept_word(parser, "applies") ? parse_name(parser) : NULL;
    expect_word(parser, "across");
    expect_word(parser, "dimensions");
    expect_token(parser, '=');
    set(parser, &attrs, "dimensions", parse_attribute(parser));
    attrs = parse_ending(parser, attrs, 0);
    if (applied)
        add_applying_region(parser, applied, parser->operands.items[1]->type->dtype, &attrs);
    else
        parse_reducer(parser, &attrs);
    return attrs;
}

/* while ::= "(" (value "=" value ","?)* ")" types? ("attributes" dictionary)? "cond" region "do" region */
struct dict parse_while(struct parser *parser)
{
    block_arguments arguments = { 0 };
    expect_token(parser, '(');
    EACH_ITEM(i, parser, ')')
    {
        struct excerpt name = expect_kind(parser, TOKEN_VALUE, "a value");
        expect_token(parser, '=');
        parse_operand(parser);
        ARRAY_PUSH(parser->scratch, &arguments, (struct block_argument){ name, parser->operands.items[i]->type });
    }
    parse_types(parser, PAIRS_TYPES);
    struct dict attrs = accept_word(parser, "attributes") ? parse_dictionary(parser) : NO_ATTRS;
    expect_word(parser, "cond");
    parse_region(parser, arguments, false, &attrs);
    expect_word(parser, "do");
    parse_region(parser, arguments, false, &attrs);
    return attrs;
}

/* composite ::= string items ending */
struct dict parse_composite(struct parser *parser)
{
    const struct attr *name = attr_text(parser->module, ATTR_STRING, parse_name(parser));
    struct dict attrs = parse_items(parser, NULL);
    set(parser, &attrs, "name", name);
    return parse_ending(parser, attrs, 0);
}

/* custom-call ::= symbol operand-list ending */
struct dict parse_custom_call(struct parser *parser)
{
    struct dict attrs = NO_ATTRS;
    set(parser, &attrs, "call_target_name", attr_text(parser->module, ATTR_STRING, parse_name(parser)));
    parse_operand_list(parser, '(', ')');
    return parse_ending(parser, attrs, 0);
}

/* top-k ::= "(" items ")" ending */
struct dict parse_top_k(struct parser *parser)
{
    expect_token(parser, '(');
    struct dict attrs = parse_items(parser, NULL);
    expect_token(parser, ')');
    return parse_ending(parser, attrs, 0);
}

/* tuple-element ::= value "[" integer "]" ending */
struct dict parse_tuple_element(struct parser *parser)
{
    struct dict attrs = NO_ATTRS;
    parse_operand(parser);
    expect_token(parser, '[');
    set(parser, &attrs, "index", attr_int(parser->module, parse_integer(parser)));
    expect_token(parser, ']');
    return parse_ending(parser, attrs, 0);
}

/* hint ::= (value | opaque)* types, where only the value matters */
struct dict parse_hint(struct parser *parser)
{
    while (!at_token(parser, ':')) {
        if (at_token(parser, TOKEN_VALUE))
            parse_operand(parser);
        else
            parse_opaque(parser);
    }
    return parse_ending(parser, NO_ATTRS, 0);
}

/* manual-computation ::= operand-list "in_shardings" "=" list "out_shardings" "=" list "manual_axes" "=" "{" ... "}"
 *                        block-arguments region ending */
struct dict parse_manual_computation(struct parser *parser)
{
    static const char *const keys[] = { "in_shardings", "out_shardings", "manual_axes" };
    struct dict attrs = NO_ATTRS;
    parse_operand_list(parser, '(', ')');
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        expect_word(parser, keys[i]);
        expect_token(parser, '=');
        set(parser, &attrs, keys[i], parse_text(parser));
    }
    block_arguments arguments = { 0 };
    parse_block_arguments(parser, &arguments);
    parse_region(parser, arguments, true, &attrs);
    return parse_ending(parser, attrs, 0);
}

/* mesh ::= ("sdy.mesh" symbol "=" "<" ... ">" dictionary? | '"sdy.mesh"' "(" ")" "<" dictionary ">" dictionary?
 * no-types) location? */
void parse_mesh(struct parser *parser)
{
    const char *name;
    const struct attr *axes;
    if (accept_token(parser, TOKEN_WORD)) {
        name = parse_name(parser);
        expect_token(parser, '=');
        axes = parse_text(parser);
        parse_optional_dictionary(parser);
    } else {
        take_token(parser);
        expect_tokens(parser, "()<");
        struct dict properties = parse_dictionary(parser);
        name = dict_string(properties, "sym_name");
        axes = dict_get(properties, "mesh");
        if (!name || !axes || axes->kind != ATTR_OPAQUE)
            parser_fail(parser, NULL, "a generic sdy.mesh needs a sym_name and a mesh");
        expect_token(parser, '>');
        parse_optional_dictionary(parser);
        parse_no_types(parser);
    }
    *map_slot(&source_of(parser)->meshes, name, strlen(name)) = (void *)axes->text;
    skip_location(parser);
}
