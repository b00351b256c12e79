#include "lower/overrides.h"

#include <jansson.h>

#include "io/source.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

struct reading {
    struct weight_overrides *overrides;
    struct arena *arena;
    struct source *source;
    json_t *object;
};

static bool add_overrides(void *context)
{
    struct reading *reading = context;
    const char *key;
    json_t *value;
    if (!json_is_object(reading->object))
        return source_error(reading->source, "must be one JSON object, from weights' names to dtypes");
    json_object_foreach(reading->object, key, value)
    {
        struct weight_override override = { same_text(key, "default") ? NULL : arena_string(reading->arena, key) };
        if (!json_is_string(value) || !dtype_from_name(json_string_value(value), &override.dtype) ||
            !dtype_in(override.dtype, WEIGHT_DTYPES))
            return source_error(reading->source, "must give '%s' one of %s", key, dtype_set_phrase(WEIGHT_DTYPES).text);
        ARRAY_PUSH(reading->arena, &reading->overrides->list, override);
    }
    return true;
}

static bool read_overrides(void *context, struct source *source)
{
    struct reading *reading = context;
    json_error_t error;
    if (!source_gather(source))
        return false;
    struct span text = source->at_hand;
    size_t mark = span_starts_with(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0;
    reading->source = source;
    reading->object = json_loadb(text.size ? text.data + mark : "", text.size - mark, JSON_REJECT_DUPLICATES, &error);
    if (!reading->object)
        return source_error(source, "is not valid JSON: line %d: %s", error.line, error.text);
    bool succeeded = diag_guard(reading->arena->diag, add_overrides, reading);
    json_decref(reading->object);
    return succeeded;
}

bool overrides_read(const char *path, struct weight_overrides *overrides, struct arena *arena, struct heap *heap)
{
    return source_open(path, heap, read_overrides, &(struct reading){ overrides, arena });
}
