/* What loc() says of the model. A location changes no result, and logs lose the aliases that follow a module, so one
 * that is malformed or not defined is taken as unknown. */
#include <stdlib.h>

#include "mlir/parser.h"

/* Aliases let a short text stand for a vast location. Past these, it is cut down to its name, file and line. */
enum { LONGEST_PLACE = 4096, LONGEST_CALL_STACK = 1024, DEEPEST_PLACE = 64 };

enum { MOST_DIGITS = 9 };

struct place {
    struct model_place model;
    const char *label; /* of a name location, as it is written */
    bool names_module; /* the name is a path in the model, not just that of one op */
    int depth;
};

struct place_alias {
    const char *definition; /* its "loc"; NULL once that has been read */
    const struct place *place;
};

static const struct place unknown = { .model.text = "unknown" };

static const struct place *parse_place(struct parser *parser);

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
    text->length = 0;
    if (model->name)
        add_quoted(text, model->name);
    if (model->file) {
        text_add(text, model->name ? "(" : "");
        add_quoted(text, model->file);
        text_printf(text, ":%" PRIu32 ":0%s", model->line, model->name ? ")" : "");
    }
}

/* `pieces` make up its text, and end with NULL. */
static const struct place *finish(struct parser *parser, struct place place, size_t longest, const char *const *pieces)
{
    struct text *text = &parser->place_text;
    if (!place.model.name && !place.model.file)
        return &unknown;
    for (text->length = 0; *pieces; pieces++)
        text_add(text, *pieces);
    if (text->length > longest || text->length > parser->place_allowance || place.depth > DEEPEST_PLACE) {
        spell_briefly(text, &place.model);
        place.depth = 1;
    }
    parser->place_allowance -= (size_t)smaller((int64_t)parser->place_allowance, (int64_t)text->length);
    place.model.text = arena_substring(parser->module->arena, text->bytes, text->length);
    return arena_copy(parser->module->arena, &place, sizeof place);
}

#define PIECES(...) ((const char *const[]){ __VA_ARGS__, NULL })

static uint32_t line_number(const char *digits)
{
    return is_digit(*digits) ? (uint32_t)smaller(strtoll(digits, NULL, 10), UINT32_MAX) : 0;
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
static const struct place *parse_named(struct parser *parser, const char *label, const char *spelling)
{
    const struct place *inner = &unknown;
    if (accept_token(parser, '(')) {
        inner = parse_place(parser);
        accept_token(parser, ')');
    }
    struct place place = { .label = *label ? label : NULL };
    if (*label && !(inner->label && strncmp(label, inner->label, strlen(inner->label)) == 0)) {
        place.model.name = label;
        if (strchr(label, '|'))
            read_torch_label(parser, &place);
        else if (strstr(label, "::"))
            read_forge_label(parser, &place, inner);
    }
    learn_from(&place, inner);
    return finish(parser, place, LONGEST_PLACE,
                  inner == &unknown ? PIECES(spelling) : PIECES(spelling, "(", inner->model.text, ")"));
}

/* position ::= (":" integer)?
 * Writes it to `spelled`, and returns the end of that. */
static char *parse_position(struct parser *parser, char *spelled)
{
    struct excerpt digits = excerpt_of("0");
    if (accept_token(parser, ':') && at_token(parser, TOKEN_INTEGER))
        digits = take_token(parser);
    *spelled = ':';
    spelled = mempcpy(spelled + 1, digits.start, (size_t)smaller((int64_t)digits.length, MOST_DIGITS));
    *spelled = '\0';
    return spelled;
}

/* in-file ::= string position position ("to" integer? position)?
 * The end of a range is dropped, since older releases of MLIR cannot read it. */
static const struct place *parse_in_file(struct parser *parser, const char *file, const char *spelling)
{
    char position[2 * (MOST_DIGITS + 1) + 1] = "", range_end[sizeof position] = "";
    parse_position(parser, parse_position(parser, position));
    if (accept_word(parser, "to")) {
        accept_token(parser, TOKEN_INTEGER);
        parse_position(parser, range_end);
    }
    struct place place = { .model = { .file = *file ? file : NULL, .line = line_number(position + 1) } };
    return finish(parser, place, LONGEST_PLACE, PIECES(spelling, position));
}

/* call-site ::= "callsite" "(" place "at" place ")" */
static const struct place *parse_call_site(struct parser *parser)
{
    struct place place = { 0 };
    accept_token(parser, '(');
    const struct place *callee = parse_place(parser);
    accept_word(parser, "at");
    const struct place *caller = parse_place(parser);
    accept_token(parser, ')');
    learn_from(&place, callee);
    learn_from(&place, caller);
    return finish(parser, place, LONGEST_CALL_STACK,
                  PIECES("callsite(", callee->model.text, " at ", caller->model.text, ")"));
}

/* fused ::= "fused" ("<" attribute ">")? "[" place ("," place)* "]", of which the attribute is dropped */
static const struct place *parse_fused(struct parser *parser)
{
    struct place place = { 0 };
    struct text parts = { .arena = parser->scratch };
    if (at_token(parser, '<'))
        skip_group(parser);
    for (bool more = accept_token(parser, '['); more; more = accept_token(parser, ',')) {
        const struct place *part = parse_place(parser);
        learn_from(&place, part);
        if (parts.length <= LONGEST_PLACE) {
            text_separate(&parts, ", ");
            text_add(&parts, part->model.text);
        }
    }
    accept_token(parser, ']');
    return finish(parser, place, LONGEST_PLACE, PIECES("fused[", text_string(&parts), "]"));
}

void define_location(struct parser *parser, struct excerpt name, const char *definition)
{
    struct place_alias alias = { definition, &unknown };
    if (!name_table_get(&parser->place_aliases, name))
        name_table_put(&parser->place_aliases, name, arena_copy(parser->scratch, &alias, sizeof alias));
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
            define_location(parser, name, lexer.token.start);
    }
}

static const struct place *parse_place_alias(struct parser *parser)
{
    struct excerpt name = take_token(parser);
    struct place_alias *alias = name_table_get(&parser->place_aliases, name);
    if (!alias && !parser->has_all_places) {
        look_ahead_for_aliases(parser);
        alias = name_table_get(&parser->place_aliases, name);
    }
    if (alias && alias->definition) {
        struct lexer outer = parser->lexer;
        const char *end = parser->source.start + parser->source.length;
        parser->lexer = lexer_start(excerpt_between(alias->definition + strlen("loc"), end));
        alias->definition = NULL;
        if (accept_token(parser, '('))
            alias->place = parse_place(parser);
        parser->lexer = outer;
    }
    return alias ? alias->place : &unknown;
}

/* Files repeat, but labels seldom do, so those are not interned unless they have escapes to undo. */
static const struct place *parse_string_place(struct parser *parser)
{
    struct excerpt token = parser->lexer.token;
    bool is_copied = !lexer_touches(&parser->lexer, ':') && !memchr(token.start, '\\', token.length) &&
                     !memchr(token.start, '\0', token.length);
    const char *spelling = arena_substring(parser->scratch, token.start, token.length);
    const char *string = is_copied
                             ? arena_substring(parser->module->arena, take_token(parser).start + 1, token.length - 2)
                             : parse_name(parser);
    string += larger((int64_t)strlen(string) - LONGEST_PLACE, 0);
    return (at_token(parser, ':') ? parse_in_file : parse_named)(parser, string, spelling);
}

/* place ::= "unknown" | alias | named | in-file | call-site | fused */
static const struct place *parse_place(struct parser *parser)
{
    const struct place *place = &unknown;
    if (parser->depth >= LIMIT_NESTING)
        return place;
    parser_descend(parser);
    if (at_token(parser, TOKEN_ATTRIBUTE)) {
        place = parse_place_alias(parser);
    } else if (at_token(parser, TOKEN_STRING)) {
        place = parse_string_place(parser);
    } else if (accept_word(parser, "callsite")) {
        place = parse_call_site(parser);
    } else if (accept_word(parser, "fused")) {
        place = parse_fused(parser);
    } else {
        accept_word(parser, "unknown");
    }
    parser_ascend(parser);
    return place;
}

/* location ::= ("loc" "(" place ")")? */
const struct model_place *parse_location(struct parser *parser)
{
    struct lexer inside = parser->lexer;
    if (!at_word(parser, "loc"))
        return NULL;
    skip_location(parser);
    struct lexer after = parser->lexer;
    parser->lexer = inside;
    take_token(parser);
    take_token(parser);
    const struct place *place = parse_place(parser);
    parser->lexer = after;
    return place == &unknown ? NULL : &place->model;
}
