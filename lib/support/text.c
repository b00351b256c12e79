#include "support/text.h"

/* Lengthens the text by `length` bytes and returns where they go. */
static char *extend(struct text *text, size_t length)
{
    if (text->length + length >= text->capacity)
        text->bytes = arena_grow(text->arena, text->bytes, &text->capacity, text->length + length + 1, 1);
    char *room = text->bytes + text->length;
    text->length += length;
    room[length] = '\0';
    return room;
}

void text_append(struct text *text, const void *bytes, size_t length)
{
    if (length)
        memcpy(extend(text, length), bytes, length);
}

void text_add(struct text *text, const char *string)
{
    text_append(text, string, strlen(string));
}

void text_printf(struct text *text, const char *format, ...)
{
    char brief[256];
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(brief, sizeof brief, format, arguments);
    va_end(arguments);
    if (length < sizeof brief) {
        text_append(text, brief, length);
        return;
    }
    char *room = extend(text, length);
    va_start(arguments, format);
    vsnprintf(room, length + 1, format, arguments);
    va_end(arguments);
}

void text_escaped(struct text *text, const char *string, enum escape escape)
{
    size_t length = escape_into(NULL, 0, string, escape);
    escape_into(extend(text, length), length + 1, string, escape);
}

void text_separate(struct text *text, const char *separator)
{
    if (text->length)
        text_add(text, separator);
}

const char *text_string(const struct text *text)
{
    return text->length ? text->bytes : "";
}

struct phrase phrase_printf(const char *format, ...)
{
    struct phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

void phrase_add(struct phrase *phrase, const char *format, ...)
{
    size_t length = strlen(phrase->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase->text + length, sizeof phrase->text - length, format, arguments);
    va_end(arguments);
}

struct phrase bytes_phrase(int64_t bytes)
{
    static const char *const units[] = { "KiB", "MiB", "GiB", "TiB", "PiB", "EiB" };
    if (bytes < 1024)
        return phrase_printf("%" PRId64 " B", bytes);
    int unit = (63 - __builtin_clzll((uint64_t)bytes)) / 10;
    return phrase_printf("%.2f %s", (double)bytes / (double)(INT64_C(1) << 10 * unit), units[unit - 1]);
}

bool lists_word(const char *list, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = list; length && (at = strstr(at, word)); at++)
        if ((at == list || at[-1] == ' ') && (at[length] == ' ' || !at[length]))
            return true;
    return false;
}
