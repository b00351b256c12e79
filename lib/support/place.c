#include "support/place.h"

/* The end of a path, be it of modules or of folders, says the most. */
static void add_end_of(struct phrase *phrase, const char *path)
{
    enum { LONGEST = 180 };
    size_t length = strlen(path);
    phrase_add(phrase, "%s%s", length > LONGEST ? "..." : "", length > LONGEST ? path + length - LONGEST : path);
}

struct phrase model_place_phrase(const struct model_place *place)
{
    struct phrase phrase = { "" };
    if (place && place->name)
        add_end_of(&phrase, place->name);
    if (place && place->file) {
        phrase_add(&phrase, "%s", place->name ? ", " : "");
        add_end_of(&phrase, place->file);
        if (place->line)
            phrase_add(&phrase, ":%" PRIu32, place->line);
    }
    return phrase;
}

const struct model_place *model_place_copy(struct arena *arena, const struct model_place *place)
{
    if (!place)
        return NULL;
    struct model_place copy = { place->name ? arena_string(arena, place->name) : NULL,
                                place->file ? arena_string(arena, place->file) : NULL, place->line,
                                arena_string(arena, place->text) };
    return arena_copy(arena, &copy, sizeof copy);
}
