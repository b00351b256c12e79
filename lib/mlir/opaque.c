/* Text that we keep without understanding it: most dialect attributes and types, and the regions of unknown ops.
 * It is made regular, so that equal things have equal text and reading it again changes nothing. */
#include "mlir/parser.h"

const char *rename_tt_dialect(struct parser *parser, const char *text)
{
    if (strncmp(text, "tt.", strlen("tt.")) != 0)
        return text;
    parser_date(parser, LAST_TT_DIALECT);
    const char *renamed = arena_printf(parser->scratch, "ttcore%s", text + strlen("tt"));
    return module_string(parser->module, renamed, strlen(renamed));
}

static int closer_of(int kind)
{
    return kind == '(' ? ')' : kind == '[' ? ']' : kind == '{' ? '}' : kind == '<' ? '>' : 0;
}

static bool is_closer(int kind)
{
    return kind == ')' || kind == ']' || kind == '}' || kind == '>';
}

static void copy_token(struct parser *parser, struct text *text)
{
    bool has_dialect = at_token(parser, TOKEN_ATTRIBUTE) || at_token(parser, TOKEN_TYPE);
    struct excerpt token = take_token(parser), name = { token.start + 1, token.length - 1 };
    if (memchr(token.start, '\0', token.length))
        parser_fail(parser, token.start, "a string may not hold a zero byte");
    if (has_dialect && (excerpt_is(name, "tt") || excerpt_starts_with(name, "tt."))) {
        parser_date(parser, LAST_TT_DIALECT);
        text_printf(text, "%cttcore", *token.start);
        token = excerpt_between(name.start + strlen("tt"), name.start + name.length);
    }
    text_append(text, token.start, token.length);
}

static void copy_item(struct parser *parser, struct text *text);

/* items ::= item*, up to a closing bracket or the end */
static void copy_items(struct parser *parser, struct text *text)
{
    for (int previous = 0; !is_closer(parser->lexer.kind) && !at_token(parser, TOKEN_END);) {
        if (at_word(parser, "loc") && lexer_touches(&parser->lexer, '(')) {
            skip_location(parser);
            continue;
        }
        bool is_apart = parser->lexer.token.start != parser->lexer.previous_end;
        if (previous && (previous == ',' || (is_apart && (previous == '=' || !at_token(parser, ',')))))
            text_add(text, " ");
        previous = parser->lexer.kind;
        copy_item(parser, text);
    }
}

/* item ::= alias | "(" items ")" | "[" items "]" | "{" items "}" | "<" items ">" | token */
static void copy_item(struct parser *parser, struct text *text)
{
    int closer = closer_of(parser->lexer.kind);
    if (parser->lexer.kind >= TOKEN_TRAILER_OPEN)
        parser_expected(parser, "more of the attribute");
    if (at_alias(parser)) {
        struct lexer outer = parser_enter_alias(parser);
        copy_items(parser, text);
        parser_leave(parser, outer);
        return;
    }
    copy_token(parser, text);
    if (closer) {
        parser_descend(parser);
        copy_items(parser, text);
        /* Without the space, a minus and the bracket would become an arrow. */
        text_printf(text, "%s%c", text->bytes[text->length - 1] == '-' ? " " : "", closer);
        expect_token(parser, (char)closer);
        parser_ascend(parser);
    }
}

/* opaque ::= item | name "<" items ">" */
const char *parse_opaque(struct parser *parser)
{
    struct text text = { .arena = parser->scratch };
    bool is_name = !closer_of(parser->lexer.kind) && !at_alias(parser);
    if (at_token(parser, TOKEN_END) || is_closer(parser->lexer.kind))
        parser_expected(parser, "an attribute");
    copy_item(parser, &text);
    if (is_name && at_token(parser, '<'))
        copy_item(parser, &text);
    return text_string(&text);
}
