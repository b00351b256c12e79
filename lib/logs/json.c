/* JSON, in which any string may hold modules, and JSON Lines, whose records may also hold a module line by line. */
#include <jansson.h>

#include "logs/wrappers.h"
#include "support/map.h"

/* The strings of one line each that the records have under one key. */
struct column {
    const char *key;
    struct text text;
    bool has_line_breaks; /* so a string without one is only the start of a line, as Docker cuts long ones */
};

struct search {
    struct findings *findings;
    const char *file;
    json_t *root;
    size_t record; /* its line in JSON Lines; else 0 */
    struct map by_key;
    ARRAY(struct column *) columns;
};

static bool may_hold_modules(struct excerpt text)
{
    return text.length && memchr(text.start, '{', text.length) &&
           (excerpt_find(text, "module") || excerpt_find(text, "func.func"));
}

static void add_to_column(struct search *search, const char *key, struct excerpt line, bool has_line_break)
{
    struct arena *arena = search->findings->arena;
    void **slot = map_slot(&search->by_key, key, strlen(key));
    if (!*slot) {
        *slot = arena_copy(arena, &(struct column){ arena_string(arena, key), { arena } }, sizeof(struct column));
        ARRAY_PUSH(arena, &search->columns, *slot);
    }
    struct column *column = *slot;
    column->has_line_breaks |= has_line_break;
    text_append(&column->text, line.start, line.length);
    text_add(&column->text, column->has_line_breaks ? "" : "\n");
}

static bool search_string(struct search *search, const char *key, const json_t *string)
{
    struct arena *arena = search->findings->arena;
    struct excerpt text = { json_string_value(string), json_string_length(string) };
    const char *line_break = memchr(text.start, '\n', text.length);
    if (search->record && (!line_break || line_break + 1 == excerpt_end(text))) {
        add_to_column(search, key, text, line_break);
        return true;
    }
    if (!may_hold_modules(text))
        return true;
    struct span copy = { arena_copy(arena, text.start, text.length), text.length };
    return find_modules(search->findings, copy,
                        search->record ? arena_printf(arena, "%s(%.60s on line %zu)", search->file, key, search->record)
                                       : arena_printf(arena, "%s(%.60s)", search->file, key));
}

/* Jansson limits the depth. */
static bool search_value(struct search *search, const char *key, json_t *value)
{
    bool goes_on = !json_is_string(value) || search_string(search, key, value);
    for (size_t i = 0; goes_on && i < json_array_size(value); i++)
        goes_on = search_value(search, key, json_array_get(value, i));
    for (void *item = json_object_iter(value); goes_on && item; item = json_object_iter_next(value, item))
        goes_on = search_value(search, json_object_iter_key(item), json_object_iter_value(item));
    return goes_on;
}

static bool search_root(void *context)
{
    struct search *search = context;
    return search_value(search, "", search->root);
}

static bool search_document(struct search *search, struct excerpt text, bool *is_json, json_error_t *error)
{
    search->root = json_loadb(text.start, text.length, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, error);
    *is_json = search->root;
    bool succeeded = diag_guard(search->findings->arena->diag, search_root, search);
    json_decref(search->root);
    return succeeded;
}

static struct excerpt take_line(struct excerpt *rest)
{
    const char *line_break = memchr(rest->start, '\n', rest->length);
    struct excerpt line = excerpt_between(rest->start, line_break ? line_break + 1 : excerpt_end(*rest));
    *rest = excerpt_between(excerpt_end(line), excerpt_end(*rest));
    return line;
}

static bool has_only_records(struct excerpt rest)
{
    size_t count = 0;
    while (rest.length) {
        struct excerpt line = take_line(&rest);
        if (!strchr("{\r\n", *line.start))
            return false;
        count += *line.start == '{';
    }
    return count > 1;
}

/* The last record may be cut short, as when a job is stopped. A gap among the others could drop an op unseen. */
static bool search_records(struct search *search, struct excerpt rest)
{
    struct arena *arena = search->findings->arena;
    bool goes_on = true;
    for (search->record = 1; goes_on && rest.length; search->record++) {
        struct excerpt line = take_line(&rest);
        bool is_sound = true;
        goes_on = *line.start != '{' || search_document(search, line, &is_sound, NULL);
        if (!is_sound && rest.length)
            return diag_error(arena->diag, (struct location){ search->file, (uint32_t)search->record, 1 },
                              FAULT_INVALID, "this seems to be JSON Lines, but this record is damaged");
    }
    for (size_t i = 0; goes_on && i < search->columns.count; i++) {
        const struct column *column = search->columns.items[i];
        struct span text = { text_string(&column->text), column->text.length };
        goes_on = !may_hold_modules((struct excerpt){ text.data, text.size }) ||
                  find_modules(search->findings, text, arena_printf(arena, "%s(%.60s)", search->file, column->key));
    }
    return goes_on;
}

bool json_find_modules(struct findings *findings, struct source *source, bool *is_json, struct phrase *problem)
{
    struct excerpt text = { source->at_hand.data, source->at_hand.size };
    struct search search = { findings, source->name, .by_key.arena = findings->arena };
    json_error_t error;
    bool succeeded = search_document(&search, text, is_json, &error);
    if (*is_json || !excerpt_starts_with(text, "{"))
        return succeeded;
    *is_json = has_only_records(text);
    if (*is_json)
        return search_records(&search, text);
    *problem = phrase_printf("line %d: %s", error.line, error.text);
    return true;
}
