#include "bundle/model_folder.h"

#include <fnmatch.h>
#include <jansson.h>

#include "tensor_files/names.h"

/* The first that is there counts. */
static const char *const weight_files[] = {
    "model.safetensors",
    "model.safetensors.index.json",
    "diffusion_pytorch_model.safetensors",
    "diffusion_pytorch_model.safetensors.index.json",
    "pytorch_model.bin",
    "pytorch_model.bin.index.json",
};

/* Files with a tensor file's extension that come with a model. */
static const char *const companions[] = {
    "model[-.]*safetensors", "diffusion_pytorch_model*", "consolidated*", "optimizer.pt", "scheduler.pt", "scaler.pt",
    "rng_state*.pth",
};

struct shards {
    struct arena *arena;
    struct source *index;
    json_t *root;
    struct map by_name;
    ARRAY(const char *) names;
};

static void add_shard(struct shards *shards, const char *name)
{
    void **slot = map_slot(&shards->by_name, name, strlen(name));
    if (!*slot)
        ARRAY_PUSH(shards->arena, &shards->names, *slot = arena_string(shards->arena, name));
}

static bool list_shards(void *context)
{
    struct shards *shards = context;
    json_t *map = json_object_get(shards->root, "weight_map");
    if (!json_object_size(map))
        return source_error(shards->index, "has no weight_map, and so is no index of shards");
    for (void *at = json_object_iter(map); at; at = json_object_iter_next(map, at)) {
        const char *name = json_string_value(json_object_iter_value(at));
        if (!name || name != path_file_name(name))
            return source_error(shards->index, "names no file beside it for '%s'", json_object_iter_key(at));
        add_shard(shards, name);
    }
    return true;
}

static bool read_index(struct shards *shards, struct source *index)
{
    json_error_t error;
    if (!source_gather(index))
        return false;
    size_t mark = span_starts_with(index->at_hand, "\xef\xbb\xbf") ? 3 : 0;
    shards->index = index;
    shards->root = json_loadb(index->at_hand.data + mark, index->at_hand.size - mark, 0, &error);
    if (!shards->root)
        return source_error(index, "is a damaged index of shards: %s", error.text);
    bool succeeded = diag_guard(shards->arena->diag, list_shards, shards);
    json_decref(shards->root);
    return succeeded;
}

bool path_is_shard_index(const char *path)
{
    return path_has_extension(path, ".index.json");
}

/* With its last slash. */
static const char *folder_of(const char *path, struct arena *arena)
{
    return arena_substring(arena, path, (size_t)(path_file_name(path) - path));
}

bool members_of_index(struct members *members, struct source *index)
{
    struct shards shards = { members->arena, .by_name.arena = members->arena };
    const char *folder = folder_of(index->name, members->arena);
    bool succeeded = read_index(&shards, index);
    for (size_t i = 0; succeeded && i < shards.names.count; i++) {
        const char *file = arena_printf(members->arena, "%s%s", *folder ? folder : "./", shards.names.items[i]);
        struct member shard = { shards.names.items[i], .file = file, .is_needed = true };
        succeeded = quota_add_member(members->quota, index) && source_load(file, index->heap, &shard.content);
        ARRAY_PUSH(members->arena, &members->list, shard);
    }
    return succeeded;
}

/* NULL if the member is not under the folder. */
static const char *path_under(const struct member *member, const char *folder)
{
    return strncmp(member->path, folder, strlen(folder)) == 0 ? member->path + strlen(folder) : NULL;
}

static struct member *find_member(const struct members *members, const char *folder, const char *name)
{
    for (size_t i = 0; i < members->list.count; i++)
        if (same_text(path_under(&members->list.items[i], folder), name))
            return &members->list.items[i];
    return NULL;
}

/* An archive may have the model's folder at its top. */
static const char *top_folder(const struct members *members)
{
    const char *top = NULL;
    for (size_t i = 0; i < members->list.count; i++) {
        const char *path = members->list.items[i].path, *name = path_file_name(path);
        if ((same_text(name, "config.json") || path_is_shard_index(name)) &&
            (!top || (size_t)(name - path) < (size_t)(path_file_name(top) - top)))
            top = path;
    }
    return top ? folder_of(top, members->arena) : NULL;
}

static bool is_users_own(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(companions); i++)
        if (fnmatch(companions[i], name, 0) == 0)
            return false;
    return name == path_file_name(name) && path_promises_tensors(name);
}

bool model_keep_weights(struct members *members, struct source *whole)
{
    const char *folder = top_folder(members);
    struct member *weights = NULL;
    for (size_t i = 0; folder && !weights && i < COUNT_OF(weight_files); i++)
        weights = find_member(members, folder, weight_files[i]);
    if (!weights)
        return true;
    struct shards shards = { members->arena, .by_name.arena = members->arena };
    struct source index = { arena_printf(members->arena, "%s(%s)", whole->name, weights->path), whole->heap,
                            weights->content };
    if (!path_is_shard_index(weights->path))
        add_shard(&shards, path_file_name(weights->path));
    else if (!read_index(&shards, &index))
        return false;

    size_t kept = 0;
    for (size_t i = 0; i < members->list.count; i++) {
        struct member member = members->list.items[i];
        const char *name = path_under(&member, folder);
        member.is_needed = name && map_get(&shards.by_name, name, strlen(name));
        if (member.is_needed)
            *map_slot(&shards.by_name, name, strlen(name)) = NULL;
        if (!name || member.is_needed || is_users_own(name))
            members->list.items[kept++] = member;
    }
    members->list.count = kept;
    for (size_t i = 0; i < shards.names.count; i++)
        if (map_get(&shards.by_name, shards.names.items[i], strlen(shards.names.items[i])))
            return source_error(&index, "names the shard %s, which is not there", shards.names.items[i]);
    return true;
}
