#include "logs/syntax.h"

#include "support/text.h"

const char *stage_name(enum stage stage)
{
    static const char *const names[] = { "other", "vhlo", "stablehlo", "ttir", "ttnn" };
    return names[stage];
}

enum stage stage_of_op(struct excerpt name)
{
    return excerpt_starts_with(name, "ttnn.")        ? STAGE_TTNN
           : excerpt_starts_with(name, "ttir.")      ? STAGE_TTIR
           : excerpt_starts_with(name, "stablehlo.") ? STAGE_STABLEHLO
           : excerpt_starts_with(name, "vhlo.")      ? STAGE_VHLO
                                                     : STAGE_OTHER;
}

static bool is_among(struct excerpt word, const char *const *words)
{
    while (*words && !excerpt_is(word, *words))
        words++;
    return *words;
}

enum opening line_opening(struct excerpt line)
{
    static const char *const modules[] = {
        "module", "builtin.module", "ttcore.device_module", "tt.device_module", "tt.cpu_module", "ttcore.cpu_module",
        NULL
    };
    static const char *const members[] = { "func.func", "ttcore.device", "tt.device", "sdy.mesh", NULL };
    struct lexer lexer = lexer_start(line);
    struct excerpt name = lexer.token;
    int kind = lexer.kind;
    lexer_advance(&lexer);
    if (kind == TOKEN_TRAILER_OPEN)
        return OPENS_TRAILER;
    if (kind == TOKEN_ATTRIBUTE || kind == TOKEN_TYPE)
        return lexer.kind == '=' ? OPENS_ALIAS : OPENS_NOTHING;
    if (kind == TOKEN_STRING && lexer.kind == '(') {
        name = (struct excerpt){ name.start + 1, name.length - 2 };
        return is_among(name, modules) ? OPENS_MODULE : is_among(name, members) ? OPENS_MEMBER : OPENS_NOTHING;
    }
    if (is_among(name, modules) &&
        (lexer.kind == '{' || lexer.kind == TOKEN_SYMBOL || excerpt_is(lexer.token, "attributes")))
        return OPENS_MODULE;
    if (is_among(name, members))
        return OPENS_MEMBER;
    bool is_named = kind == TOKEN_WORD && (lexer.kind == TOKEN_SYMBOL || lexer.kind == '{');
    return is_named && (excerpt_end(line)[-1] == '{' || excerpt_end(line)[-1] == '(') ? OPENS_MISSPELT : OPENS_NOTHING;
}

/* Only as MLIR prints them, since a log's own words may look much the same. */
static bool opens_printed_text(struct excerpt text)
{
    enum opening opening = line_opening(text);
    if (opening == OPENS_MODULE)
        return excerpt_end(text)[-1] == '{';
    struct lexer lexer = lexer_start(text);
    lexer_advance(&lexer);
    lexer_advance(&lexer);
    return opening == OPENS_ALIAS && (lexer.kind == TOKEN_ATTRIBUTE || excerpt_is(lexer.token, "affine_map") ||
                                      (excerpt_is(lexer.token, "loc") && lexer_touches(&lexer, '(')));
}

const char *line_late_opening(struct excerpt line)
{
    enum { LONGEST_LEAD = 400 };
    for (size_t at = 1; at < line.length && at < LONGEST_LEAD; at++) {
        struct excerpt rest = { line.start + at, line.length - at };
        bool may_open = *rest.start == '#' || excerpt_starts_with(rest, "module ") ||
                        excerpt_starts_with(rest, "\"builtin.module\"");
        if (may_open && strchr(" \t:|]", rest.start[-1]) && opens_printed_text(rest))
            return rest.start;
    }
    return NULL;
}

/* op-start ::= (value (":" integer)? ","?)* "=" name | '"' dialect-name '"' "(" */
static bool starts_op(struct excerpt text)
{
    struct lexer lexer = lexer_start(text);
    if (lexer.kind == TOKEN_STRING)
        return lexer_touches(&lexer, '(') && stage_of_op(excerpt_between(text.start + 1, excerpt_end(text)));
    while (lexer.kind == TOKEN_VALUE || lexer.kind == TOKEN_INTEGER || lexer.kind == ':' || lexer.kind == ',')
        lexer_advance(&lexer);
    if (*text.start != '%' || lexer.kind != '=')
        return false;
    lexer_advance(&lexer);
    return (lexer.kind == TOKEN_STRING || lexer.kind == TOKEN_WORD) &&
           (memchr(lexer.token.start, '.', lexer.token.length) || excerpt_is(lexer.token, "call"));
}

const char *line_op(struct excerpt line)
{
    if (starts_op(line))
        return line.start;
    /* tt-mlir's runtime writes "Executing operation:", and MLIR's errors "see current operation:". */
    const char *mark = excerpt_find(line, "operation: ");
    const char *after = mark ? mark + strlen("operation: ") : excerpt_end(line);
    return after < excerpt_end(line) && starts_op(excerpt_between(after, excerpt_end(line))) ? after : NULL;
}

static enum stage stage_of_custom_op(struct excerpt line)
{
    const char *equals = *line.start == '%' ? memchr(line.start, '=', line.length) : NULL;
    const char *name = equals && equals + 2 < excerpt_end(line) ? equals + 2 : line.start;
    return stage_of_op(excerpt_between(name, excerpt_end(line)));
}

/* Adds up the brackets from `at` on. It stops at the first quote or slash, and at an angle if those count. */
static const char *count_brackets(const char *at, const char *end, bool counts_angles, int64_t *depth)
{
    enum { STOP = 2 };
    static const int8_t steps[2][256] = {
        { ['('] = 1, ['{'] = 1, [')'] = -1, ['}'] = -1, ['"'] = STOP, ['/'] = STOP },
        { ['('] = 1,
          ['{'] = 1,
          ['['] = 1,
          [')'] = -1,
          ['}'] = -1,
          [']'] = -1,
          ['"'] = STOP,
          ['/'] = STOP,
          ['<'] = STOP,
          ['>'] = STOP },
    };
    int64_t sum = *depth;
    for (; !counts_angles && end - at >= (ptrdiff_t)sizeof(text_block); at += sizeof(text_block)) {
        text_block block = *(const text_block *)at;
        block_halves stops = (block_halves)((block == '"') | (block == '/'));
        if (stops[0] | stops[1])
            break;
        block_halves raised = (block_halves)(1 + (block == ')') + (block == '}') - (block == '(') - (block == '{'));
        sum += (int64_t)((raised[0] + raised[1]) * 0x0101010101010101 >> 56) - (int64_t)sizeof block;
    }
    for (; at < end && steps[counts_angles][(uint8_t)*at] != STOP; at++)
        sum += steps[counts_angles][(uint8_t)*at];
    *depth = sum;
    return at;
}

struct line_outline line_outline(struct excerpt line, bool counts_angles)
{
    const char *at = line.start, *end = excerpt_end(line);
    struct line_outline outline = { .stage = stage_of_custom_op(line) };
    for (; (at = count_brackets(at, end, counts_angles, &outline.depth)) < end; at++) {
        bool has_next = at + 1 < end;
        if (*at == '"') {
            const char *after = lexer_string_end(at, end);
            if (after && after < end && *after == '(')
                outline.stage = (enum stage)larger(outline.stage, stage_of_op(excerpt_between(at + 1, end)));
            at = (after ? after : end) - 1;
        } else if (*at == '/') {
            if (has_next && at[1] == '/')
                break;
        } else if (!(has_next && at[1] == '=') && !(*at == '>' && at > line.start && at[-1] == '-')) {
            outline.depth += *at == '<' ? 1 : -1;
        }
    }
    while (at > line.start && blank_length(at - 1, at))
        at--;
    outline.last = at > line.start ? at[-1] : '\0';
    return outline;
}

struct excerpt line_dump_header(struct excerpt line)
{
    static const char *const starts[] = { "// -----// IR Dump ", "// *** IR Dump " };
    static const char *const ends[] = { " ('", " //-----", " ***" };
    struct excerpt pass = { line.start, 0 };
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (excerpt_starts_with(line, starts[i]))
            pass = excerpt_between(line.start + strlen(starts[i]), excerpt_end(line));
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (excerpt_find(pass, ends[i]))
            pass = excerpt_between(pass.start, excerpt_find(pass, ends[i]));
    return pass;
}
