/* What every grammar rule needs: places, errors, tokens, lists and aliases. */
#include "mlir/parser.h"

struct location parser_locate(struct parser *parser, const char *at)
{
    if ((uintptr_t)at - (uintptr_t)parser->source.start > parser->source.length)
        return parser->anchor;
    if (!parser->counted_to || at < parser->line_start) {
        parser->line_start = parser->counted_to = parser->source.start;
        parser->line = (uint32_t)larger(parser->start.line, 1);
    }
    while (parser->counted_to < at) {
        const char *newline = memchr(parser->counted_to, '\n', (size_t)(at - parser->counted_to));
        parser->counted_to = newline ? (parser->line_start = newline + 1) : at;
        parser->line += newline != NULL;
    }
    return (struct location){ parser->start.file, parser->line, (uint32_t)(at - parser->line_start + 1) };
}

struct location parser_here(struct parser *parser)
{
    return parser_locate(parser, parser->lexer.token.start);
}

void parser_fail(struct parser *parser, const char *at, const char *format, ...)
{
    FORMAT_TEXT(format);
    struct location location = parser_locate(parser, at ? at : parser->lexer.token.start);
    if (parser->spelling)
        diag_error(parser->diag, location, FAULT_INVALID, "'%s' op: %s", parser->spelling, text);
    else
        diag_error(parser->diag, location, FAULT_INVALID, "%s", text);
    longjmp(*parser->diag->escape, 1);
}

void parser_expected(struct parser *parser, const char *what)
{
    struct excerpt token = parser->lexer.token;
    if (at_token(parser, TOKEN_END))
        parser_fail(parser, parser->lexer.previous_end, "expected %s, but the text ends", what);
    if (at_token(parser, TOKEN_OPEN_STRING))
        parser_fail(parser, NULL, "this string has no closing quote on its line");
    if (at_token(parser, TOKEN_STRAY_BYTE))
        parser_fail(parser, NULL, "expected %s, but found the byte 0x%02X, which MLIR has only in strings and comments",
                    what, (uint8_t)*token.start);
    parser_fail(parser, NULL, "expected %s, but found '%.*s'", what, SHOWN(token));
}

void expect_token(struct parser *parser, char punctuation)
{
    if (!accept_token(parser, punctuation))
        parser_expected(parser, phrase_printf("'%c'", punctuation).text);
}

void expect_tokens(struct parser *parser, const char *punctuation)
{
    while (*punctuation)
        expect_token(parser, *punctuation++);
}

struct excerpt expect_kind(struct parser *parser, int kind, const char *what)
{
    if (!at_token(parser, kind))
        parser_expected(parser, what);
    return take_token(parser);
}

bool parser_next_item(struct parser *parser, char close, int index)
{
    if (index > LIMIT_OPS)
        parser_fail(parser, NULL, "a list may have at most %d items", LIMIT_OPS);
    if (index && !accept_token(parser, ',') && !at_token(parser, close))
        parser_expected(parser, phrase_printf("',' or '%c'", close).text);
    return !accept_token(parser, close);
}

struct excerpt skip_group(struct parser *parser)
{
    const char *open = parser->lexer.token.start, *end = lexer_group_end(&parser->lexer, open);
    if (!end)
        parser_fail(parser, open, "this '%c' is never closed", *open);
    lexer_resume(&parser->lexer, end);
    return excerpt_between(open, end);
}

void skip_location(struct parser *parser)
{
    if (!accept_word(parser, "loc"))
        return;
    if (!at_token(parser, '('))
        parser_expected(parser, "'('");
    skip_group(parser);
}

void parser_descend(struct parser *parser)
{
    if (++parser->depth > LIMIT_NESTING)
        parser_fail(parser, NULL, "the text is nested more than %d deep", LIMIT_NESTING);
}

void parser_ascend(struct parser *parser)
{
    parser->depth--;
}

void parser_charge(struct parser *parser, size_t bytes)
{
    if (bytes > parser->allowance)
        parser_fail(parser, NULL, "aliases and constants expand to more than %d times the size of the text",
                    LIMIT_EXPANSION);
    parser->allowance -= bytes;
}

struct lexer parser_enter(struct parser *parser, struct excerpt text)
{
    struct lexer outer = parser->lexer;
    parser_descend(parser);
    parser->lexer = lexer_start(text);
    return outer;
}

void parser_leave(struct parser *parser, struct lexer outer)
{
    parser->lexer = outer;
    parser_ascend(parser);
}

/* alias ::= ("#" | "!") name, where a dialect's own attributes and types have a dot or a "<" */
bool at_alias(const struct parser *parser)
{
    struct excerpt token = parser->lexer.token;
    return (at_token(parser, TOKEN_ATTRIBUTE) || at_token(parser, TOKEN_TYPE)) &&
           !memchr(token.start, '.', token.length) && !lexer_touches(&parser->lexer, '<');
}

struct lexer parser_enter_alias(struct parser *parser)
{
    struct excerpt name = parser->lexer.token;
    const struct excerpt *text = map_get(&parser->aliases, name.start, name.length);
    if (!text)
        parser_fail(parser, NULL, "the alias %.*s is not defined before this use", SHOWN(name));
    parser_charge(parser, text->length);
    take_token(parser);
    return parser_enter(parser, *text);
}

/* escape ::= "\" ("\" | '"' | "n" | "t" | hex-digit hex-digit) */
static char unescape(struct parser *parser, const char **at)
{
    const char *escape = *at;
    char letter = escape[1];
    *at += 2;
    if (letter == '\\' || letter == '"')
        return letter;
    if (letter == 'n' || letter == 't')
        return letter == 'n' ? '\n' : '\t';
    if (hex_digit(letter) < 0 || hex_digit(escape[2]) < 0)
        parser_fail(parser, escape, "a string has an unknown escape");
    return (char)(16 * hex_digit(letter) + hex_digit(*(*at)++));
}

static const char *unquote(struct parser *parser, struct excerpt string)
{
    struct excerpt inside = { string.start + 1, string.length - 2 };
    if (memchr(inside.start, '\\', inside.length)) {
        char *bytes = arena_alloc(parser->scratch, inside.length, 1), *next = bytes;
        for (const char *at = inside.start; at < inside.start + inside.length;)
            *next++ = *at == '\\' ? unescape(parser, &at) : *at++;
        inside = excerpt_between(bytes, next);
    }
    if (memchr(inside.start, '\0', inside.length))
        parser_fail(parser, string.start, "a string may not hold a zero byte");
    return module_string(parser->module, inside.start, inside.length);
}

/* name ::= word | string | "@" (word | string) */
const char *parse_name(struct parser *parser)
{
    bool is_symbol = at_token(parser, TOKEN_SYMBOL);
    if (!is_symbol && !at_token(parser, TOKEN_WORD) && !at_token(parser, TOKEN_STRING))
        parser_expected(parser, "a name");
    struct excerpt name = take_token(parser);
    name.start += is_symbol;
    name.length -= is_symbol;
    return *name.start == '"' ? unquote(parser, name) : module_string(parser->module, name.start, name.length);
}

/* no-types ::= ":" "(" ")" "->" "(" ")" */
void parse_no_types(struct parser *parser)
{
    expect_tokens(parser, ":()");
    expect_kind(parser, TOKEN_ARROW, "'->'");
    expect_tokens(parser, "()");
}
