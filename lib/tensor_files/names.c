/* A byte that may not stand in a file name is written as {2F}. Percent signs will not do: traced values have them. */
#include "tensor_files/names.h"

#include <ctype.h>
#include <stdlib.h>
#include <strings.h>

static const char *const compression_extensions[] = { ".gz", ".xz", ".zst", ".bz2", NULL };
static const char *const tensor_extensions[] = { ".npy",         ".npz",       ".pt",  ".pth",
                                                 ".safetensors", ".tensorbin", ".tts", NULL };

enum detail { FILE_NAME_ALONE, WITH_FOLDER, WITH_EXTENSION };

static bool ends_with(const char *path, size_t length, const char *extension)
{
    size_t size = strlen(extension);
    return length >= size && strncasecmp(path + length - size, extension, size) == 0;
}

bool path_has_extension(const char *path, const char *extension)
{
    return ends_with(path, strlen(path), extension);
}

const char *path_file_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\')
        name--;
    return name;
}

static size_t length_without(const char *path, size_t length, const char *const *extensions)
{
    for (; *extensions; extensions++)
        if (ends_with(path, length, *extensions))
            return length - strlen(*extensions);
    return length;
}

bool path_promises_tensors(const char *path)
{
    size_t length = length_without(path, strlen(path), compression_extensions);
    return length_without(path, length, tensor_extensions) < length;
}

static bool is_escape(const char *text)
{
    return text[0] == '{' && isxdigit((unsigned char)text[1]) && isxdigit((unsigned char)text[2]) && text[3] == '}' &&
           strtol(text + 1, NULL, 16);
}

static const char *stem_of(struct arena *arena, const char *path)
{
    size_t length = length_without(path, strlen(path), compression_extensions);
    char *stem = arena_substring(arena, path, length_without(path, length, tensor_extensions)), *to = stem;
    for (const char *from = stem; *from; to++) {
        bool is_escaped = is_escape(from);
        *to = (char)(is_escaped ? strtol(from + 1, NULL, 16) : *from);
        from += is_escaped ? strlen("{2F}") : 1;
    }
    *to = '\0';
    return stem;
}

const char *name_from_path(struct arena *arena, const char *path)
{
    return stem_of(arena, path_file_name(path));
}

const char *name_to_file_name(struct arena *arena, const char *name, const char *extension)
{
    struct text file = { .arena = arena };
    bool is_printable = escape_into(NULL, 0, name, ESCAPE_TERMINAL) == strlen(name);
    for (const char *at = name; *at; at++) {
        unsigned char byte = (unsigned char)*at;
        if (strchr("/\\:", byte) || is_escape(at) || (at == name && strchr(".-", byte)) ||
            (!is_printable && (byte < ' ' || byte > '~')))
            text_printf(&file, "{%02X}", byte);
        else
            text_append(&file, at, 1);
    }
    text_add(&file, extension);
    return text_string(&file);
}

static const char *name_in_detail(struct arena *arena, const char *path, const char *own, enum detail detail)
{
    while (strncmp(path, "./", 2) == 0)
        path += 2;
    if (detail == FILE_NAME_ALONE)
        return *own ? own : name_from_path(arena, path);
    return arena_printf(arena, "%s%s%s", detail == WITH_FOLDER ? stem_of(arena, path) : path, *own ? "/" : "", own);
}

void name_by_paths(struct named_tensor *tensors, const char *const *paths, size_t count, bool are_keys,
                   struct arena *arena, struct arena *scratch)
{
    const char **own = ARENA_NEW(scratch, const char *, count);
    for (size_t i = 0; i < count; i++) {
        own[i] = tensors[i].name;
        tensors[i].name = name_in_detail(arena, paths[i], own[i], are_keys && !*own[i] ? WITH_FOLDER : FILE_NAME_ALONE);
        if (!*own[i] && !are_keys && strchr(paths[i], '/'))
            tensors[i].long_name = name_in_detail(arena, paths[i], own[i], WITH_FOLDER);
    }
    for (enum detail detail = WITH_FOLDER; detail <= WITH_EXTENSION; detail++) {
        struct map first_with_name = { .arena = scratch };
        bool *clashes = ARENA_NEW(scratch, bool, count);
        for (size_t i = 0; i < count; i++) {
            void **first = map_slot(&first_with_name, tensors[i].name, strlen(tensors[i].name));
            if (*first)
                clashes[i] = *(bool *)*first = true;
            else
                *first = &clashes[i];
        }
        for (size_t i = 0; i < count; i++)
            if (clashes[i])
                tensors[i].name = name_in_detail(arena, paths[i], own[i], detail);
    }
}
