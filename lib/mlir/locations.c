/* What loc() says of the model. A location changes no result, and logs lose the aliases that follow a module, so one
 * that is malformed or not defined is taken as unknown.
 *
 * Each rule adds its text to the parser's place_text, where that of its parts thus falls into place. Only what an op or
 * an alias stands for is then copied into the module. */
#include "mlir/parser.h"

/* Aliases let a short text stand for a vast location. Past these, it is cut down to its name, file and line. */
enum { LONGEST_PLACE = 4096, LONGEST_CALL_STACK = 1024, DEEPEST_PLACE = 64 };

enum { MOST_DIGITS = 9 };

struct place {
    struct model_place model; /* with no text; with neither name nor file, it is unknown */
    const char *label;        /* of a name location, as it is written */
    bool names_module;        /* the name is a path in the model, not just that of one op */
    int depth;
};

/* The same, once it is in the module. */
struct kept_place {
    const struct model_place *model; /* NULL if it is unknown */
    const char *label;
    bool names_module;
    int depth;
};

struct place_alias {
    const char *definition; /* its "loc" */
    uint32_t length;        /* of that, once it has been read, if it is well formed */
    bool is_read;
    struct kept_place kept;
};

static void parse_place(struct parser *parser, struct place *place);

static bool is_known(const struct place *place)
{
    return place->model.name || place->model.file;
}

static bool is_users_file(const char *file)
{
    return file && !strstr(file, "/site-packages/") && !strstr(file, "/dist-packages/");
}

/* Of parts that say equally much, the first counts. */
static void learn_from(struct place *place, const struct place *part)
{
    if (!place->model.name || (part->names_module && !place->names_module)) {
        place->model.name = part->model.name;
        place->names_module = part->names_module;
    }
    if (!place->model.file || (is_users_file(part->model.file) && !is_users_file(place->model.file))) {
        place->model.file = part->model.file;
        place->model.line = part->model.line;
    }
    place->depth = (int)larger(place->depth, part->depth + 1);
}

static void add_quoted(struct text *text, const char *string)
{
    enum { LONGEST = 200 };
    text_add(text, "\"");
    text_escaped(text, string + larger((int64_t)strlen(string) - LONGEST, 0), ESCAPE_MLIR);
    text_add(text, "\"");
}

static void spell_briefly(struct text *text, const struct model_place *model)
{
    if (model->name)
        add_quoted(text, model->name);
    if (model->file) {
        text_add(text, model->name ? "(" : "");
        add_quoted(text, model->file);
        text_printf(text, ":%" PRIu32 ":0%s", model->line, model->name ? ")" : "");
    }
}

static void add_token(struct parser *parser, struct excerpt token)
{
    text_append(&parser->place_text, token.start, token.length);
}

static void take_bracket(struct parser *parser, char bracket)
{
    parser->lacks_bracket |= !accept_token(parser, bracket);
}

/* The place's text runs from `begin` to the end. */
static void finish(struct parser *parser, struct place *place, size_t begin, size_t longest)
{
    struct text *text = &parser->place_text;
    if (!is_known(place)) {
        *place = (struct place){ 0 };
        text->length = begin;
        text_add(text, "unknown");
    } else if (text->length - begin > longest || place->depth > DEEPEST_PLACE) {
        text->length = begin;
        spell_briefly(text, &place->model);
        place->depth = 1;
    }
}

static uint32_t line_number(const char *digits)
{
    int64_t number = 0;
    for (; is_digit(*digits); digits++)
        number = smaller(10 * number + (*digits - '0'), UINT32_MAX);
    return (uint32_t)number;
}

/* torch-xla's label is "Class[path]|...|Class[path]|file:line|function|line|op", from the outermost module inwards.
 * The first line is where the function starts. */
static void read_torch_label(struct parser *parser, struct place *place)
{
    const char *field = place->label;
    for (const char *end; (end = strchr(field, '|')); field = end + 1) {
        const char *open = memchr(field, '[', (size_t)(end - field));
        const char *colon = memrchr(field, ':', (size_t)(end - field));
        if (open && end[-1] == ']' && end - open > 2) {
            place->model.name = module_string(parser->module, open + 1, (size_t)(end - open - 2));
            place->names_module = true;
        } else if (colon && colon > field && line_number(colon + 1)) {
            place->model.file = module_string(parser->module, field, (size_t)(colon - field));
            place->model.line = line_number(colon + 1);
        } else if (place->model.file && line_number(field)) {
            place->model.line = line_number(field);
        }
    }
    if (!place->names_module)
        place->model.name = *field ? field : NULL;
}

/* tt-forge nests a label "Class::member" for each module, with the outermost module innermost. */
static void read_forge_label(struct parser *parser, struct place *place, const struct place *owner)
{
    const char *member = strstr(place->label, "::") + strlen("::");
    if (!*member)
        return;
    place->names_module = true;
    place->model.name = member;
    if (owner->names_module && strlen(owner->model.name) < LONGEST_CALL_STACK)
        place->model.name = arena_printf(parser->module->arena, "%s.%s", owner->model.name, member);
}

/* named ::= string ("(" place ")")?
 * For an op that a pass makes from another, tt-mlir wraps the other's location in its name with a suffix. */
static void parse_named(struct parser *parser, struct place *place, const char *label)
{
    struct place inner = { 0 };
    size_t bare = parser->place_text.length;
    if (at_token(parser, '(')) {
        add_token(parser, take_token(parser));
        parse_place(parser, &inner);
        take_bracket(parser, ')');
        add_token(parser, excerpt_of(")"));
    }
    if (!is_known(&inner))
        parser->place_text.length = bare;
    place->label = *label ? label : NULL;
    if (*label && !(inner.label && strncmp(label, inner.label, strlen(inner.label)) == 0)) {
        place->model.name = label;
        if (strchr(label, '|'))
            read_torch_label(parser, place);
        else if (strstr(label, "::"))
            read_forge_label(parser, place, &inner);
    }
    learn_from(place, &inner);
}

/* position ::= (":" integer)?
 * Writes it to `spelled`, and returns the end of that. */
static char *parse_position(struct parser *parser, char *spelled)
{
    struct excerpt digits = excerpt_of("0");
    if (accept_token(parser, ':') && at_token(parser, TOKEN_INTEGER))
        digits = take_token(parser);
    *spelled = ':';
    return mempcpy(spelled + 1, digits.start, (size_t)smaller((int64_t)digits.length, MOST_DIGITS));
}

/* in-file ::= string position position ("to" integer? position)?
 * The end of a range is dropped, since older releases of MLIR cannot read it. */
static void parse_in_file(struct parser *parser, struct place *place, const char *file)
{
    char position[2 * (MOST_DIGITS + 1)];
    add_token(parser, excerpt_between(position, parse_position(parser, parse_position(parser, position))));
    place->model = (struct model_place){ .file = *file ? file : NULL, .line = line_number(position + 1) };
    if (accept_word(parser, "to")) {
        accept_token(parser, TOKEN_INTEGER);
        parse_position(parser, position);
    }
}

static void parse_part(struct parser *parser, struct place *place, const char *before)
{
    struct place part = { 0 };
    text_add(&parser->place_text, before);
    parse_place(parser, &part);
    learn_from(place, &part);
}

/* call-site ::= "callsite" "(" place "at" place ")" */
static void parse_call_site(struct parser *parser, struct place *place)
{
    take_bracket(parser, '(');
    parse_part(parser, place, "callsite(");
    accept_word(parser, "at");
    parse_part(parser, place, " at ");
    take_bracket(parser, ')');
    text_add(&parser->place_text, ")");
}

/* fused ::= "fused" ("<" attribute ">")? "[" place ("," place)* "]", of which the attribute is dropped */
static void parse_fused(struct parser *parser, struct place *place)
{
    struct text *text = &parser->place_text;
    size_t begin = text->length;
    if (at_token(parser, '<'))
        skip_group(parser);
    parser->lacks_bracket |= !at_token(parser, '[');
    for (bool more = accept_token(parser, '['); more; more = accept_token(parser, ',')) {
        parse_part(parser, place, text->length == begin ? "fused[" : ", ");
        text->length = (size_t)smaller((int64_t)text->length, (int64_t)begin + LONGEST_PLACE); /* then it is cut down */
    }
    take_bracket(parser, ']');
    text_add(text, "]");
}

/* The first definition counts. It is read when it is first used. */
static const struct place_alias *define_alias(struct parser *parser, struct excerpt name, const char *definition)
{
    struct place_alias **slot = (struct place_alias **)name_table_slot(&parser->place_aliases, name);
    if (!*slot) {
        *slot = ARENA_NEW(parser->scratch, struct place_alias, 1);
        (*slot)->definition = definition;
    }
    return *slot;
}

void parse_location_alias(struct parser *parser, struct excerpt name)
{
    const char *start = parser->lexer.token.start;
    const struct place_alias *alias = define_alias(parser, name, start);
    if (alias->definition == start && alias->length)
        lexer_resume(&parser->lexer, start + alias->length);
    else
        skip_location(parser);
}

/* Most aliases are defined after the module that uses them, each on a line of its own. */
static void look_ahead_for_aliases(struct parser *parser)
{
    const char *end = parser->source.start + parser->source.length;
    parser->has_all_places = true;
    for (const char *line = parser->source.start, *next; line < end; line = next) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        next = newline ? newline + 1 : end;
        while (line + 1 < next && (*line == ' ' || *line == '\t'))
            line++;
        if (*line != '#')
            continue;
        struct lexer lexer = lexer_start(excerpt_between(line, next));
        struct excerpt name = lexer.token;
        lexer_advance(&lexer);
        bool is_definition = lexer.kind == '=';
        lexer_advance(&lexer);
        if (is_definition && excerpt_is(lexer.token, "loc"))
            define_alias(parser, name, lexer.token.start);
    }
}

static void parse_whole_place(struct parser *parser, struct kept_place *kept);

/* Returns whether each bracket was where it belongs. */
static bool parse_in_parentheses(struct parser *parser, struct kept_place *kept)
{
    bool lacked_bracket = parser->lacks_bracket;
    parser->lacks_bracket = !accept_token(parser, '(');
    if (!parser->lacks_bracket)
        parse_whole_place(parser, kept);
    bool is_well_formed = !parser->lacks_bracket && at_token(parser, ')');
    parser->lacks_bracket = lacked_bracket;
    return is_well_formed;
}

static void read_definition(struct parser *parser, struct place_alias *alias)
{
    struct lexer outer = parser->lexer;
    alias->is_read = true;
    parser->lexer.end = parser->source.start + parser->source.length;
    lexer_resume(&parser->lexer, alias->definition + strlen("loc"));
    if (parse_in_parentheses(parser, &alias->kept) && parser->lexer.token.start - alias->definition < LONGEST_PLACE)
        alias->length = (uint32_t)(parser->lexer.token.start + 1 - alias->definition);
    parser->lexer = outer;
}

static const struct place_alias *parse_place_alias(struct parser *parser)
{
    static const struct place_alias unknown;
    struct excerpt name = take_token(parser);
    struct place_alias *alias = name_table_get(&parser->place_aliases, name);
    if (!alias && !parser->has_all_places) {
        look_ahead_for_aliases(parser);
        alias = name_table_get(&parser->place_aliases, name);
    }
    if (alias && !alias->is_read)
        read_definition(parser, alias);
    return alias ? alias : &unknown;
}

static void expand_alias(struct parser *parser, struct place *place)
{
    const struct kept_place *kept = &parse_place_alias(parser)->kept;
    if (!kept->model)
        return;
    *place = (struct place){ *kept->model, kept->label, kept->names_module, kept->depth };
    text_add(&parser->place_text, kept->model->text);
}

/* Files repeat, but labels seldom do, so those are not interned unless they have escapes to undo. */
static void parse_string_place(struct parser *parser, struct place *place)
{
    struct excerpt token = parser->lexer.token;
    bool is_copied = !lexer_touches(&parser->lexer, ':') && !memchr(token.start, '\\', token.length) &&
                     !memchr(token.start, '\0', token.length);
    add_token(parser, token);
    const char *string = is_copied
                             ? arena_substring(parser->module->arena, take_token(parser).start + 1, token.length - 2)
                             : parse_name(parser);
    if (token.length > LONGEST_PLACE)
        string += larger((int64_t)strlen(string) - LONGEST_PLACE, 0);
    (at_token(parser, ':') ? parse_in_file : parse_named)(parser, place, string);
}

/* place ::= "unknown" | alias | named | in-file | call-site | fused
 * `place` starts as unknown. */
static void parse_place(struct parser *parser, struct place *place)
{
    size_t begin = parser->place_text.length, longest = LONGEST_PLACE;
    if (parser->depth < LIMIT_NESTING) {
        parser_descend(parser);
        if (at_token(parser, TOKEN_ATTRIBUTE)) {
            expand_alias(parser, place);
        } else if (at_token(parser, TOKEN_STRING)) {
            parse_string_place(parser, place);
        } else if (accept_word(parser, "callsite")) {
            parse_call_site(parser, place);
            longest = LONGEST_CALL_STACK;
        } else if (accept_word(parser, "fused")) {
            parse_fused(parser, place);
        } else {
            accept_word(parser, "unknown");
        }
        parser_ascend(parser);
    }
    finish(parser, place, begin, longest);
}

/* One that is all of a loc(), and is kept unless it is unknown. Those of one alias share what is kept. */
static void parse_whole_place(struct parser *parser, struct kept_place *kept)
{
    if (at_token(parser, TOKEN_ATTRIBUTE) && parser->depth < LIMIT_NESTING) {
        parser_descend(parser);
        *kept = parse_place_alias(parser)->kept;
        parser_ascend(parser);
        return;
    }
    struct text *text = &parser->place_text;
    size_t begin = text->length;
    struct place place = { 0 };
    parse_place(parser, &place);
    if (is_known(&place)) {
        finish(parser, &place, begin, parser->place_allowance);
        parser->place_allowance -= (size_t)smaller((int64_t)parser->place_allowance, (int64_t)(text->length - begin));
        struct model_place *model = ARENA_NEW(parser->module->arena, struct model_place, 1);
        *model = place.model;
        model->text = arena_substring(parser->module->arena, text->bytes + begin, text->length - begin);
        *kept = (struct kept_place){ model, place.label, place.names_module, place.depth };
    }
    text->length = begin;
}

/* location ::= ("loc" "(" place ")")? */
const struct model_place *parse_location(struct parser *parser)
{
    struct kept_place kept = { 0 };
    if (!at_word(parser, "loc"))
        return NULL;
    const char *start = take_token(parser).start;
    if (parse_in_parentheses(parser, &kept)) {
        take_token(parser);
    } else {
        lexer_resume(&parser->lexer, start);
        skip_location(parser);
    }
    return kept.model;
}
