/* A label or a position that two golden tensors share matches neither. */
#include "compare/catalog.h"

#include <stdlib.h>
#include <strings.h>

#include "tensor_files/names.h"

/* The number in "result3", "output_3", "arr_3" or "3"; -1 for a name that is more than a position. */
static int64_t position_in_name(const char *name)
{
    static const char *const prefixes[] = { "", "arr_", "out", "out_", "output", "output_", "result", "result_" };
    name = path_file_name(name);
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (strncasecmp(name, prefixes[i], strlen(prefixes[i])) != 0)
            continue;
        const char *digits = name + strlen(prefixes[i]);
        size_t length = strspn(digits, "0123456789");
        if (length && length < 18 && !digits[length])
            return strtoll(digits, NULL, 10);
    }
    return -1;
}

/* A key that is filed twice leads to the map itself, which no lookup returns. */
static bool file_under(struct map *map, const void *key, size_t length, struct catalog_entry *entry)
{
    void **slot = map_slot(map, key, length);
    *slot = *slot ? (void *)map : entry;
    return *slot == entry;
}

static struct catalog_entry *look_up(const struct map *map, const void *key, size_t length)
{
    void *entry = map_get(map, key, length);
    return entry == map ? NULL : entry;
}

static struct catalog_entry *look_up_text(const struct map *map, const char *key)
{
    return key ? look_up(map, key, strlen(key)) : NULL;
}

/* Its ttir.name, else its name with the folders that it lacks, or without those that it has. */
static const char *other_name(const struct named_tensor *tensor)
{
    if (tensor->label || tensor->long_name)
        return tensor->label ? tensor->label : tensor->long_name;
    return strchr(tensor->name, '/') ? path_file_name(tensor->name) : NULL;
}

static bool file_entry(struct catalog *catalog, struct catalog_entry *entry)
{
    const struct named_tensor *tensor = entry->tensor;
    const char *other = other_name(tensor);
    if (other)
        file_under(&catalog->labels, other, strlen(other), entry);
    if (entry->position >= 0)
        file_under(&catalog->positions, &entry->position, sizeof entry->position, entry);
    return file_under(&catalog->results, tensor->name, strlen(tensor->name), entry);
}

bool catalog_build(struct catalog *catalog, const struct bundle *golden, const char *path)
{
    struct map empty = { .arena = golden->arena };
    *catalog = (struct catalog){ .results = empty, .labels = empty, .positions = empty };
    for (size_t i = 0; i < golden->sets.count; i++) {
        const struct tensor_set *set = &golden->sets.items[i];
        for (size_t j = 0; j < set->tensors.count; j++) {
            const struct named_tensor *tensor = &set->tensors.items[j];
            int64_t position = set->is_list ? (int64_t)j : position_in_name(tensor->name);
            if (!tensor->provenance)
                ARRAY_PUSH(golden->arena, &catalog->entries, (struct catalog_entry){ tensor, position });
        }
    }
    for (size_t i = 0; i < catalog->entries.count; i++)
        if (!file_entry(catalog, &catalog->entries.items[i]))
            return diag_error(golden->arena->diag, (struct location){ path }, FAULT_TROUBLE,
                              "two tensors are named '%s', so there is no telling which is golden",
                              catalog->entries.items[i].tensor->name);
    return true;
}

struct catalog_entry *catalog_match_result(struct catalog *catalog, const struct named_tensor *actual, int64_t position)
{
    if (position < 0)
        position = position_in_name(actual->name);
    struct catalog_entry *candidates[] = {
        look_up_text(&catalog->labels, actual->label),
        look_up_text(&catalog->results, actual->name),
        look_up_text(&catalog->results, other_name(actual)),
        look_up_text(&catalog->labels, actual->name),
        look_up(&catalog->positions, &position, sizeof position),
    };
    for (size_t i = 0; i < COUNT_OF(candidates); i++)
        if (candidates[i] && !candidates[i]->is_matched) {
            candidates[i]->is_matched = true;
            return candidates[i];
        }
    return NULL;
}
