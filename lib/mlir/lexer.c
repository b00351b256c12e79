#include "mlir/lexer.h"

enum { STARTS_WORD = 1, CONTINUES_WORD = 2, CONTINUES_NAME = 4, STANDS_ALONE = 8 };

#define IS_LETTER(c) ((((c) | 0x20) >= 'a' && ((c) | 0x20) <= 'z') || (c) == '_')
#define IS_IN_WORD(c) (IS_LETTER(c) || ((c) >= '0' && (c) <= '9') || (c) == '.' || (c) == '$')
#define IS_ALONE(c)                                                                                                    \
    (((c) | 1) == ')' || ((c) >= '<' && (c) <= '>') || (c) == ',' || (c) == ':' || (c) == '[' || (c) == ']')
#define CLASS(c)                                                                                                       \
    (IS_LETTER(c) * STARTS_WORD | IS_IN_WORD(c) * CONTINUES_WORD | (IS_IN_WORD(c) || (c) == '-') * CONTINUES_NAME |    \
     IS_ALONE(c) * STANDS_ALONE)
#define CLASSES_4(c) CLASS(c), CLASS((c) + 1), CLASS((c) + 2), CLASS((c) + 3)
#define CLASSES_16(c) CLASSES_4(c), CLASSES_4((c) + 4), CLASSES_4((c) + 8), CLASSES_4((c) + 12)

static const uint8_t classes[256] = { [' '] = CLASSES_16(' '), CLASSES_16('0'), CLASSES_16('@'),
                                      CLASSES_16('P'),         CLASSES_16('`'), CLASSES_16('p') };

static bool starts_word(char character)
{
    return classes[(uint8_t)character] & STARTS_WORD;
}

static bool continues_word(char character)
{
    return classes[(uint8_t)character] & CONTINUES_WORD;
}

static bool continues_name(char character)
{
    return classes[(uint8_t)character] & CONTINUES_NAME;
}

static bool is_hex_digit(char character)
{
    return hex_digit(character) >= 0;
}

static bool continues_line(char character)
{
    return character != '\n' && character != '\r';
}

static inline const char *skip_while(const char *at, const char *end, bool (*wanted)(char))
{
    while (at < end && wanted(*at))
        at++;
    return at;
}

static inline bool looking_at(const char *at, const char *end, const char *text)
{
    return excerpt_starts_with(excerpt_between(at, end), text);
}

static const char *skip_blanks(const char *at, const char *end)
{
    while (at < end && (*at <= ' ' || *at == '/' || *at == '\xC2')) {
        if (blank_length(at, end))
            at += blank_length(at, end);
        else if (looking_at(at, end, "//"))
            at = skip_while(at, end, continues_line);
        else
            break;
    }
    return at;
}

const char *lexer_string_end(const char *open, const char *end)
{
    for (const char *at = open + 1; (at = skip_to_any(at, end, "\"\\\n")) < end && *at != '\n'; at++) {
        if (*at == '"')
            return at + 1;
        at += *at == '\\' && at + 1 < end && at[1] != '\n';
    }
    return NULL;
}

static const char *scan_string(const char *open, const char *end, int *kind)
{
    const char *after = lexer_string_end(open, end);
    if (!after)
        *kind = TOKEN_OPEN_STRING;
    return after ? after : open + 1;
}

/* number ::= "0x" hex-digit+ | digit+ ("." digit*)? (("e" | "E") ("+" | "-")? digit+)? */
static const char *scan_number(const char *at, const char *end, int *kind)
{
    *kind = TOKEN_INTEGER;
    if (looking_at(at, end, "0x") && end - at > 2 && is_hex_digit(at[2]))
        return skip_while(at + 2, end, is_hex_digit);
    const char *whole = at = skip_while(at, end, is_digit);
    if (looking_at(at, end, "."))
        at = skip_while(at + 1, end, is_digit);
    if (end - at > 1 && (*at | 0x20) == 'e') {
        const char *digits = at + 1 + (at[1] == '+' || at[1] == '-');
        if (digits < end && is_digit(*digits))
            at = skip_while(digits, end, is_digit);
    }
    if (at != whole)
        *kind = TOKEN_REAL;
    return at;
}

/* name ::= sigil (letter | digit | "_" | "$" | "." | "-")+, and a value may add "#" digit+ */
static inline const char *scan_name(const char *sigil, const char *end, int name_kind, int *kind)
{
    const char *at = skip_while(sigil + 1, end, continues_name);
    if (looking_at(at - 1, end, "->"))
        at--;
    if (at > sigil + 1)
        *kind = name_kind;
    if (*kind == TOKEN_VALUE && end - at > 1 && at[0] == '#' && is_digit(at[1]))
        at = skip_while(at + 1, end, is_digit);
    return at;
}

static const char *scan_mark(const char *at, const char *end, const char *mark, int mark_kind, int *kind)
{
    if (!looking_at(at, end, mark))
        return at + 1;
    *kind = mark_kind;
    return at + strlen(mark);
}

static const char *scan_token(const char *at, const char *end, int *kind)
{
    *kind = (uint8_t)*at;
    switch (*at) {
    case '"':
        *kind = TOKEN_STRING;
        return scan_string(at, end, kind);
    case '%':
        return scan_name(at, end, TOKEN_VALUE, kind);
    case '!':
        return scan_name(at, end, TOKEN_TYPE, kind);
    case '^':
        return scan_name(at, end, TOKEN_LABEL, kind);
    case '#':
        return looking_at(at, end, "#-") ? scan_mark(at, end, "#-}", TOKEN_TRAILER_CLOSE, kind)
                                         : scan_name(at, end, TOKEN_ATTRIBUTE, kind);
    case '@':
        if (!looking_at(at, end, "@\""))
            return scan_name(at, end, TOKEN_SYMBOL, kind);
        *kind = TOKEN_SYMBOL;
        return scan_string(at + 1, end, kind);
    case '-':
        return scan_mark(at, end, "->", TOKEN_ARROW, kind);
    case '{':
        return scan_mark(at, end, "{-#", TOKEN_TRAILER_OPEN, kind);
    default:
        break;
    }
    if (is_digit(*at))
        return scan_number(at, end, kind);
    if (starts_word(*at)) {
        *kind = TOKEN_WORD;
        return skip_while(at, end, continues_word);
    }
    if (*at < '!' || *at > '~')
        *kind = TOKEN_STRAY_BYTE;
    return at + 1;
}

__attribute__((noinline)) static void find_token(struct lexer *lexer, const char *at)
{
    const char *end = lexer->end;
    int kind = TOKEN_END;
    at = skip_blanks(at, end);
    lexer->token = excerpt_between(at, at < end ? scan_token(at, end, &kind) : at);
    lexer->kind = kind;
}

/* Most tokens are one character after some spaces or none, so those take a short way. */
void lexer_resume(struct lexer *lexer, const char *at)
{
    lexer->previous_end = at;
    while (at < lexer->end && *at == ' ')
        at++;
    if (at < lexer->end && (classes[(uint8_t)*at] & STANDS_ALONE)) {
        lexer->kind = (uint8_t)*at;
        lexer->token = (struct excerpt){ at, 1 };
    } else {
        find_token(lexer, at);
    }
}

void lexer_advance(struct lexer *lexer)
{
    lexer_resume(lexer, lexer->token.start + lexer->token.length);
}

const char *lexer_group_end(const struct lexer *lexer, const char *open)
{
    enum { PLAIN, OPENS, CLOSES, QUOTE, SLASH };
    static const uint8_t roles[256] = { ['('] = OPENS,  ['['] = OPENS,  ['{'] = OPENS,  ['<'] = OPENS, [')'] = CLOSES,
                                        [']'] = CLOSES, ['}'] = CLOSES, ['>'] = CLOSES, ['"'] = QUOTE, ['/'] = SLASH };
    size_t depth = 1;
    for (const char *at = open + 1; at && (at = skip_to_any(at, lexer->end, "()[]{}<>\"/")) < lexer->end;) {
        int role = roles[(uint8_t)*at++];
        if (role == OPENS)
            depth++;
        else if (role == CLOSES && !(at[-1] == '>' && at[-2] == '-') && --depth == 0)
            return at;
        else if (role == QUOTE)
            at = lexer_string_end(at - 1, lexer->end);
        else if (role == SLASH && looking_at(at, lexer->end, "/"))
            at = skip_while(at, lexer->end, continues_line);
    }
    return NULL;
}

bool is_one_token(const char *text, int kind)
{
    struct lexer lexer = lexer_start(excerpt_of(text));
    return lexer.kind == kind && lexer.token.length == strlen(text);
}
