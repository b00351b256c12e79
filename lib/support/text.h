/* A string that grows in an arena. */
#pragma once

#include "support/arena.h"
#include "support/escape.h"

/* Start one as { .arena = arena }. */
struct text {
    struct arena *arena;
    char *bytes;
    size_t length, capacity;
};

void text_append(struct text *text, const void *bytes, size_t length);
void text_add(struct text *text, const char *string);
void text_printf(struct text *text, const char *format, ...) PRINTF_LIKE(2);
void text_escaped(struct text *text, const char *string, enum escape escape);

/* Adds `separator` unless the text is still empty. */
void text_separate(struct text *text, const char *separator);

/* Terminated; valid until the text changes. */
const char *text_string(const struct text *text);

/* Whether `word` is one of those that stand between spaces in `list`. */
bool lists_word(const char *list, const char *word);

/* A few words returned by value, to be used within one expression: printf("%s", shape_phrase(shape).text). */
struct phrase {
    char text[400];
};

struct phrase phrase_printf(const char *format, ...) PRINTF_LIKE(1);
void phrase_add(struct phrase *phrase, const char *format, ...) PRINTF_LIKE(2);

/* "512 B", "1.50 MiB". */
struct phrase bytes_phrase(int64_t bytes);
