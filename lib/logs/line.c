#include "logs/line.h"

enum { ESCAPE = 0x1B, LONGEST_PREFIX = 256 };

/* colour ::= escape "[" (digit | ";" | "?")* letter */
static struct excerpt without_colours(struct excerpt line, struct text *room)
{
    const char *at = line.start, *end = at + line.length;
    room->length = 0;
    for (const char *escape; (escape = memchr(at, ESCAPE, (size_t)(end - at)));) {
        const char *last = escape + 2 < end && escape[1] == '[' ? escape + 2 : end;
        while (last < end && (is_digit(*last) || *last == ';' || *last == '?'))
            last++;
        bool is_code = last < end && (*last == 'm' || *last == 'K');
        text_append(room, at, (size_t)(escape - at) + !is_code);
        at = is_code ? last + 1 : escape + 1;
    }
    if (at == line.start)
        return line;
    text_append(room, at, (size_t)(end - at));
    return (struct excerpt){ text_string(room), room->length };
}

/* In a pattern, 9 stands for a run of digits. The result is past the match, or NULL; so may `at` be. */
static const char *skip_pattern(const char *at, const char *end, const char *pattern)
{
    for (; at && *pattern; pattern++) {
        if (at == end || !(*pattern == '9' ? is_digit(*at) : *at == *pattern))
            return NULL;
        at++;
        while (*pattern == '9' && at < end && is_digit(*at))
            at++;
    }
    return at;
}

/* Passes the first of the patterns that matches, if any does. */
static const char *skip_any(const char *at, const char *end, const char *const *patterns)
{
    const char *after = NULL;
    while (*patterns && !after)
        after = skip_pattern(at, end, *patterns++);
    return after ? after : at;
}

#define SKIP_ANY(at, end, ...) skip_any(at, end, (const char *const[]){ __VA_ARGS__, NULL })

/* As GitHub Actions, GitLab, Jenkins and Docker write it; NULL if there is none. */
static const char *skip_time(const char *at, const char *end)
{
    if (at == end || (*at != '[' && !is_digit(*at)))
        return NULL;
    at = SKIP_ANY(at + (*at == '['), end, "9-9-9T", "9-9-9 ", "9/9/9 ");
    at = SKIP_ANY(skip_pattern(at, end, "9:9:9"), end, ".9", ",9");
    at = SKIP_ANY(at, end, "Z", "+9:9", "-9:9");
    return SKIP_ANY(SKIP_ANY(at, end, "]"), end, " 9O+", " 9E+", " 9O ", " 9E ", " ");
}

/* prefix ::= ((job tab step tab)? time)? rank? failure?
 * failure ::= "E" (three spaces | end), which pytest puts before each line of an exception */
static const char *skip_prefix(const char *start, const char *end)
{
    if (start == end || *start == ' ' || *start == '#')
        return start;
    const char *at = skip_time(start, end);
    const char *tab = at ? NULL : memchr(start, '\t', (size_t)smaller(end - start, LONGEST_PREFIX));
    if (tab && (tab = memchr(tab + 1, '\t', (size_t)smaller(end - tab - 1, LONGEST_PREFIX))))
        at = skip_time(SKIP_ANY(tab + 1, end, "\xEF\xBB\xBF"), end);
    at = at ? at : start;
    at = at < end && *at == '[' ? SKIP_ANY(at, end, "[rank9]: ", "[9,9]<stdout>:", "[9,9]<stderr>:") : at;
    return at + 1 == end && *at == 'E' ? end : SKIP_ANY(at, end, "E   ");
}

struct log_line log_line_at(const char *start, const char *end, struct text *room)
{
    const char *newline = memchr(start, '\n', (size_t)(end - start));
    struct excerpt raw = excerpt_between(start, newline ? newline + 1 : end), plain = without_colours(raw, room);
    const char *last = plain.start + plain.length;
    while (last > plain.start && blank_length(last - 1, last))
        last--;
    const char *content = skip_prefix(plain.start, last), *first = content;
    while (blank_length(first, last))
        first += blank_length(first, last);
    return (struct log_line){ .raw = raw,
                              .text = excerpt_between(first, last),
                              .column = (size_t)(first - plain.start),
                              .is_indented = first > content,
                              .is_altered = plain.length != raw.length || content > plain.start };
}
