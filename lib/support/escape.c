#include "support/escape.h"

#include <stdio.h>

/* The length of the printable UTF-8 character at `text`; 0 for a control character or a malformed sequence. */
static int printable_length(const unsigned char *text)
{
    static const uint32_t least[] = { [2] = 0xA0, [3] = 0x800, [4] = 0x10000 };
    if (*text < 0x80)
        return *text >= ' ' && *text != 0x7F;
    int length = *text >= 0xF8 ? 0 : *text >= 0xF0 ? 4 : *text >= 0xE0 ? 3 : *text >= 0xC0 ? 2 : 0;
    uint32_t code = *text & (0x7Fu >> length);
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3F);
    }
    bool is_character = code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF) && (code | 1) != 0xFFFF;
    bool reorders_line = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return length && code >= least[length] && is_character && !reorders_line ? length : 0;
}

/* Spells the next character into `piece` and returns how many bytes of `text` that took. */
static int spell(char piece[8], const unsigned char *text, enum escape escape)
{
    int length = printable_length(text);
    if (escape == ESCAPE_C && *text == '"')
        snprintf(piece, 8, "\\\"");
    else if (escape == ESCAPE_C && (!length || strchr("\\*?", *text)))
        snprintf(piece, 8, "\\%03o", *text);
    else if (escape == ESCAPE_MLIR && (!length || strchr("\"\\", *text)))
        snprintf(piece, 8, "\\%02X", *text);
    else if (!length)
        snprintf(piece, 8, "\\x%02x", *text);
    else if (escape == ESCAPE_MARKUP && strchr("<>&\"'", *text))
        snprintf(piece, 8, "&#%d;", *text);
    else
        *(char *)mempcpy(piece, text, (size_t)length) = '\0';
    return length ? length : 1;
}

size_t escape_into(char *out, size_t size, const char *text, enum escape escape)
{
    size_t length = 0;
    if (size)
        *out = '\0';
    while (*text) {
        char piece[8];
        text += spell(piece, (const unsigned char *)text, escape);
        size_t piece_length = strlen(piece);
        if (length + piece_length < size)
            memcpy(out + length, piece, piece_length + 1);
        length += piece_length;
    }
    return length;
}
