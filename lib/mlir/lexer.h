/* Cuts MLIR text into tokens. A lexer is a small value, so looking ahead or going back is a copy. */
#pragma once

#include "support/base.h"

/* Any other printable character is a token whose kind is that character. */
enum token_kind {
    TOKEN_END = 0,
    TOKEN_WORD = 256, /* tensor, func.func */
    TOKEN_INTEGER,    /* 12, 0xFF80 */
    TOKEN_REAL,       /* 1.5e-05 */
    TOKEN_STRING,     /* with its quotes */
    TOKEN_VALUE,      /* %12, %0#1 */
    TOKEN_ATTRIBUTE,  /* #dram, #ttnn.layout */
    TOKEN_TYPE,       /* !ttcore.tile */
    TOKEN_SYMBOL,     /* @main, @"a-b" */
    TOKEN_LABEL,      /* ^bb0 */
    TOKEN_ARROW,
    /* No attribute or type holds this or any below. */
    TOKEN_TRAILER_OPEN,  /* {-# */
    TOKEN_TRAILER_CLOSE, /* #-} */
    TOKEN_OPEN_STRING,   /* a string that its line does not close */
    TOKEN_STRAY_BYTE,
};

struct excerpt {
    const char *start;
    size_t length;
};

/* For printf's "%.*s", cut to what a message can show. */
#define SHOWN(excerpt) (int)smaller((int64_t)(excerpt).length, 60), (excerpt).start

struct lexer {
    int kind; /* of the current token */
    struct excerpt token;
    const char *previous_end, *end;
};

void lexer_advance(struct lexer *lexer);

/* Goes on from any byte, also one inside the current token. */
void lexer_resume(struct lexer *lexer, const char *at);

static inline struct lexer lexer_start(struct excerpt text)
{
    struct lexer lexer = { .end = text.start + text.length };
    lexer_resume(&lexer, text.start);
    return lexer;
}

/* Just past the bracket that closes the one at `open`; NULL if none does. Much faster than taking tokens. */
const char *lexer_group_end(const struct lexer *lexer, const char *open);

/* Just past the quote that closes the one at `open`; NULL if the line ends first. */
const char *lexer_string_end(const char *open, const char *end);

/* The bytes of the white space character at `at`, or 0. Text that is copied from a web page has no-break spaces. */
static inline int blank_length(const char *at, const char *end)
{
    if (at < end && (*at == ' ' || (*at >= '\t' && *at <= '\r')))
        return 1;
    return end - at > 1 && at[0] == '\xC2' && at[1] == '\xA0' ? 2 : 0;
}

/* For looking at many characters at once. */
typedef char text_block __attribute__((vector_size(16), aligned(1)));
typedef uint64_t block_halves __attribute__((vector_size(16)));

/* Like strpbrk, for a constant set, but gives `end` if there is none. */
__attribute__((always_inline)) static inline const char *skip_to_any(const char *at, const char *end, const char *set)
{
    for (; end - at >= (ptrdiff_t)sizeof(text_block); at += sizeof(text_block)) {
        block_halves found = { 0 };
#pragma GCC unroll 16
        for (size_t i = 0; i < strlen(set); i++)
            found |= (block_halves)(*(const text_block *)at == set[i]);
        if (found[0] | found[1])
            return at + (found[0] ? __builtin_ctzll(found[0]) : 64 + __builtin_ctzll(found[1])) / 8;
    }
    for (; at < end; at++)
#pragma GCC unroll 16
        for (size_t i = 0; i < strlen(set); i++)
            if (*at == set[i])
                return at;
    return at;
}

/* Whether this character follows the current token with no space between. */
static inline bool lexer_touches(const struct lexer *lexer, char character)
{
    const char *after = lexer->token.start + lexer->token.length;
    return after < lexer->end && *after == character;
}

static inline struct excerpt excerpt_between(const char *start, const char *end)
{
    return (struct excerpt){ start, (size_t)(end - start) };
}

static inline struct excerpt excerpt_of(const char *text)
{
    return (struct excerpt){ text, strlen(text) };
}

static inline bool excerpt_is(struct excerpt excerpt, const char *text)
{
    return excerpt.length == strlen(text) && memcmp(excerpt.start, text, excerpt.length) == 0;
}

static inline bool excerpt_starts_with(struct excerpt excerpt, const char *prefix)
{
    return excerpt.length >= strlen(prefix) && memcmp(excerpt.start, prefix, strlen(prefix)) == 0;
}

static inline bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* -1 for what is no hexadecimal digit. */
static inline int hex_digit(char character)
{
    int letter = (character | 0x20) - 'a';
    return is_digit(character) ? character - '0' : letter >= 0 && letter < 6 ? letter + 10 : -1;
}

/* Whether the whole text is one token of this kind, and so can be printed as it is. */
bool is_one_token(const char *text, int kind);
