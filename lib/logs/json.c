/* JSON, in which any string may hold modules. */
#include <jansson.h>

#include "logs/wrappers.h"

struct search {
    struct findings *findings;
    const char *file;
    json_t *root;
};

static bool search_string(const struct search *search, const char *key, const json_t *string)
{
    struct arena *arena = search->findings->arena;
    struct excerpt text = { json_string_value(string), json_string_length(string) };
    if (!memchr(text.start, '{', text.length) || (!excerpt_find(text, "module") && !excerpt_find(text, "func.func")))
        return true;
    struct span copy = { arena_copy(arena, text.start, text.length), text.length };
    return find_modules(search->findings, copy, arena_printf(arena, "%s(%.60s)", search->file, key));
}

/* Jansson limits the depth. */
static bool search_value(const struct search *search, const char *key, json_t *value)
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
    const struct search *search = context;
    return search_value(search, "", search->root);
}

bool json_find_modules(struct findings *findings, struct source *source, bool *is_json, struct phrase *problem)
{
    struct span text = source->at_hand;
    json_error_t error;
    struct search search = { findings, source->name,
                             json_loadb(text.data, text.size, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, &error) };
    *is_json = search.root;
    if (!search.root && span_starts_with(text, "{"))
        *problem = phrase_printf("line %d: %s", error.line, error.text);
    bool succeeded = diag_guard(findings->arena->diag, search_root, &search);
    json_decref(search.root);
    return succeeded;
}
