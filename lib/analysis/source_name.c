#include "analysis/source_name.h"

#define SEPARATORS "./[]"

static const char *skip_separators(const char *path)
{
    return path + strspn(path, SEPARATORS);
}

static bool starts_with_parts(const char *path, const char *wanted)
{
    while (*wanted) {
        size_t length = strcspn(wanted, SEPARATORS);
        if (strcspn(path, SEPARATORS) != length || memcmp(path, wanted, length) != 0)
            return false;
        path = skip_separators(path + length);
        wanted = skip_separators(wanted + length);
    }
    return true;
}

static bool has_parts(const char *path, const char *wanted)
{
    wanted = skip_separators(wanted);
    for (; path && *wanted && *(path = skip_separators(path)); path += strcspn(path, SEPARATORS))
        if (starts_with_parts(path, wanted))
            return true;
    return false;
}

/* Any folders before the file may be left out. */
static bool is_at(const struct model_place *place, const char *wanted)
{
    const char *colon = strrchr(wanted, ':');
    if (!colon || !place->file || !same_text(colon + 1, phrase_printf("%" PRIu32, place->line).text))
        return false;
    size_t length = (size_t)(colon - wanted), whole = strlen(place->file);
    return length <= whole && memcmp(place->file + whole - length, wanted, length) == 0 &&
           (length == whole || place->file[whole - length - 1] == '/');
}

bool has_source_name(const struct function *function, const struct value *value, const char *wanted)
{
    const struct model_place *place = value->producer ? value->producer->location.model : value->model;
    if (place && (has_parts(place->name, wanted) || is_at(place, wanted)))
        return true;
    return !value->producer &&
           same_text(dict_string(function->argument_attrs[value - function->arguments], "ttir.name"), wanted);
}
