#include "ir/fields.h"

#include <stdlib.h>

static bool is_word_character(char c)
{
    return c == '_' || (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

static int word_length(const char *text)
{
    int length = 0;
    while (length < 100 && is_word_character(text[length]))
        length++;
    return length;
}

const char *field_find(const struct attr *attr, const char *key)
{
    if (!attr || attr->kind != ATTR_OPAQUE)
        return NULL;
    for (const char *at = attr->text; (at = strstr(at, key)); at++) {
        const char *after = skip_spaces(at + strlen(key));
        if (*after == '=' && (at == attr->text || !is_word_character(at[-1])))
            return skip_spaces(after + 1);
    }
    return NULL;
}

/* The last word before the first comma or closing bracket. */
static struct phrase leading_word(const char *text)
{
    const char *end = text + strcspn(text, ",>}]");
    while (end > text && (end[-1] == ' ' || end[-1] == '"'))
        end--;
    const char *begin = end;
    while (begin > text && is_word_character(begin[-1]))
        begin--;
    return phrase_printf("%.*s", word_length(begin), begin);
}

struct phrase field_word(const struct attr *attr, const char *key)
{
    const char *value = field_find(attr, key);
    return leading_word(value ? value : "");
}

int64_t field_int(const struct attr *attr, const char *key, int64_t absent)
{
    const char *value = field_find(attr, key);
    char *end;
    int64_t number = value ? strtoll(value, &end, 10) : 0;
    return value && end != value ? number : absent;
}

bool field_pair(const struct attr *attr, const char *key, int64_t *first, int64_t *second)
{
    const char *value = field_find(attr, key);
    char *end;
    int64_t number = value ? strtoll(value, &end, 10) : 0;
    if (!value || end == value || *skip_spaces(end) != 'x')
        return false;
    *first = number;
    *second = strtoll(skip_spaces(end) + 1, NULL, 10);
    return true;
}

struct phrase attr_word(const struct attr *attr)
{
    if (attr && attr->kind == ATTR_STRING)
        return phrase_printf("%s", attr->text);
    return leading_word(attr && attr->kind == ATTR_OPAQUE ? attr->text : "");
}
