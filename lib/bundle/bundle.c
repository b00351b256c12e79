/* Tells formats apart by their first bytes. No buffer has an owner until the whole input has been read, so the heap is
 * swept only between the tensors of a stream. */
#include "bundle/bundle.h"

#include <sys/stat.h>

#include "bundle/model_folder.h"
#include "io/claims.h"
#include "logs/logs.h"
#include "stream/stream.h"
#include "tensor_files/names.h"
#include "tensor_files/npy.h"
#include "tensor_files/safetensors.h"
#include "tensor_files/tensorbin.h"
#include "tensor_files/torch.h"

struct reading {
    struct bundle *bundle;
    struct arena *scratch;
    const char *path;
    tensor_visitor *visit;
    void *context;
    struct quota quota;
    int wrapping;
    const struct member *member; /* that is being read; NULL outside archives and folders */
    bool is_tensor_file;
    struct tensor_set set; /* of a tensor file, where a tensor that has no name of its own is "" at first */
};

static bool read_content(void *context, struct source *source);

static const char *current_path(const struct reading *reading)
{
    return reading->member ? reading->member->path : reading->path;
}

static bool may_be_stray(const struct reading *reading)
{
    return reading->member && !reading->member->is_needed && !path_promises_tensors(reading->member->path);
}

/* By its mark, or else by the zero that goes with each of its first letters. */
static bool is_utf16(struct span start)
{
    enum { SAMPLE = 16 };
    bool alternates = start.size >= SAMPLE;
    for (size_t i = 1; alternates && i < SAMPLE; i++)
        alternates = !start.data[i] != !start.data[i - 1];
    return alternates || span_starts_with(start, "\xff\xfe") || span_starts_with(start, "\xfe\xff");
}

/* What is left when no format and no compression is recognized: a stray member, or MLIR. */
static bool read_other(void *context, struct source *source)
{
    struct reading *reading = context;
    struct span start = source_peek(source);
    const char *path = current_path(reading);
    reading->set.has_more = true;
    if (may_be_stray(reading))
        return true;
    if (!start.size)
        return source_error(source, "%s", reading->member ? "is empty, or a link that leads nowhere" : "is empty");
    if (span_starts_with(start, "version https://git-lfs"))
        return source_error(source, "is only a Git LFS pointer; git lfs pull fetches the file");
    if (is_utf16(start))
        return source_error(source, "is UTF-16 text; save it as UTF-8");
    if (!reading->member && logs_recognize_binary(start))
        return logs_read(reading->bundle, source);
    if (reading->member || path_promises_tensors(path) || memchr(start.data, 0, start.size))
        return source_error(source, "is damaged, or in no format that these tools know");
    return logs_read(reading->bundle, source);
}

static bool show(void *context, const struct named_tensor *named)
{
    struct reading *reading = context;
    bool goes_on = reading->visit(reading->context, named);
    buffer_evict(named->tensor.buffer, named->tensor.data, tensor_bytes(&named->tensor));
    heap_sweep(reading->bundle->heap);
    return goes_on;
}

static bool read_stream(struct reading *reading, struct source *source)
{
    if (!reading->member)
        return stream_read(source, reading->bundle, reading->visit ? show : NULL, reading);
    struct bundle inner = { reading->bundle->arena, reading->bundle->heap };
    if (!stream_read(source, &inner, NULL, NULL))
        return false;
    reading->set.has_more = true;
    for (size_t set = 0; set < inner.sets.count; set++)
        for (size_t i = 0; i < inner.sets.items[set].tensors.count; i++)
            ARRAY_PUSH(inner.arena, &reading->set.tensors, inner.sets.items[set].tensors.items[i]);
    return true;
}

static bool read_member(struct reading *reading, const struct source *whole, const struct member *member)
{
    if (strncmp(path_file_name(member->path), "._", 2) == 0) /* what macOS adds beside each file */
        return true;
    const struct member *outer = reading->member;
    size_t before = reading->set.tensors.count;
    struct source source = { arena_printf(reading->scratch, "%s(%s)", whole->name, member->path), whole->heap,
                             member->content };
    reading->member = member;
    bool succeeded = read_content(reading, &source);
    reading->member = outer;
    buffer_evict(member->content.buffer, member->content.data, member->content.size);
    if (succeeded && reading->set.tensors.count > LIMIT_MEMBERS)
        return source_error(&source, "brings the input to more than the limit of %d tensors", LIMIT_MEMBERS);
    return succeeded &&
           (!member->file || reading->set.tensors.count == before || claim_input(whole->heap->diag, member->file));
}

static bool read_members(struct reading *reading, struct source *whole, struct members *members)
{
    struct tensor_set *set = &reading->set;
    struct arena *arena = reading->bundle->arena;
    size_t first = set->tensors.count;
    bool is_list = false;
    ARRAY(const char *) paths = { 0 };
    if (torch_recognize_members(members))
        return torch_read_members(whole, members, may_be_stray(reading), set, arena);
    if (torch_recognize_export(members))
        return source_error(whole, "is an archive of torch.export, which cannot be read; save the program's "
                                   "state_dict with torch.save");
    size_t listed = members->list.count;
    if (!model_keep_weights(members, whole))
        return false;
    set->has_more |= members->list.count < listed;
    for (size_t i = 0; i < members->list.count; i++) {
        const struct member *member = &members->list.items[i];
        set->is_list = false;
        if (!read_member(reading, whole, member))
            return false;
        if (first + paths.count < set->tensors.count)
            is_list = set->is_list && !paths.count;
        while (first + paths.count < set->tensors.count) {
            if (member->label)
                set->tensors.items[first + paths.count].label = arena_string(arena, member->label);
            ARRAY_PUSH(reading->scratch, &paths, member->path);
        }
    }
    set->is_list = is_list;
    if (paths.count)
        name_by_paths(set->tensors.items + first, paths.items, paths.count,
                      path_has_extension(current_path(reading), ".npz"), arena, reading->scratch);
    return paths.count || !members->list.count || reading->member ||
           source_error(whole, "holds no tensors, only files such as %s", members->list.items[0].path);
}

static bool read_container(struct reading *reading, struct source *source,
                           bool (*list)(struct members *members, struct source *source))
{
    struct members members = { reading->scratch, &reading->quota };
    reading->is_tensor_file = true;
    return list(&members, source) && read_members(reading, source, &members);
}

static bool read_lone_tensor(struct reading *reading, struct source *source,
                             bool (*read)(struct source *source, struct tensor *tensor))
{
    struct named_tensor named = { "" };
    reading->is_tensor_file = true;
    if (!source_gather(source) || !read(source, &named.tensor))
        return false;
    ARRAY_PUSH(reading->bundle->arena, &reading->set.tensors, named);
    return true;
}

static bool read_set(struct reading *reading, struct source *source,
                     bool (*read)(struct source *source, struct tensor_set *set, struct arena *arena))
{
    reading->is_tensor_file = true;
    return source_gather(source) && read(source, &reading->set, reading->bundle->arena);
}

/* As an empty tar archive starts, but also a file that a crash has left unwritten. */
static bool is_blank(struct span start)
{
    return !*start.data && memcmp(start.data, start.data + 1, start.size - 1) == 0;
}

static bool read_by_format(struct reading *reading, struct source *source)
{
    struct span start = source_peek(source);
    if (!start.size || (is_blank(start) && path_promises_tensors(current_path(reading))))
        return read_other(reading, source);
    if (stream_recognize(start))
        return read_stream(reading, source);
    if (npy_recognize(start) && reading->member && npy_holds_no_numbers(start))
        return reading->set.has_more = true;
    if (npy_recognize(start))
        return read_lone_tensor(reading, source, npy_read);
    if (zip_recognize(start) || tar_recognize(start))
        return read_container(reading, source, members_of_archive);
    if (torch_recognize_legacy(start))
        return read_set(reading, source, torch_read_legacy);
    if (safetensors_recognize(start))
        return read_set(reading, source, safetensors_read);
    if (tensorbin_recognize(start)) {
        reading->set.has_more = true; /* its layout */
        return read_lone_tensor(reading, source, tensorbin_read);
    }
    if (!reading->member && path_is_shard_index(reading->path)) {
        reading->set.has_more = true;
        return read_container(reading, source, members_of_index);
    }
    return decompress(source, &reading->quota, read_content, read_other, reading);
}

static bool read_content(void *context, struct source *source)
{
    struct reading *reading = context;
    if (reading->wrapping > LIMIT_WRAPPING)
        return source_error(source, "is wrapped in more than the limit of %d archives and compressions",
                            LIMIT_WRAPPING);
    reading->wrapping++;
    bool succeeded = read_by_format(reading, source);
    reading->wrapping--;
    return succeeded;
}

/* A lone tensor is a list of one, and is named after its file unless that is a pipe. */
static bool add_set(struct reading *reading, struct source *whole)
{
    struct tensor_set *set = &reading->set;
    struct arena *arena = reading->bundle->arena;
    struct map names = { .arena = reading->scratch };
    set->path = arena_string(arena, whole->name);
    if (set->tensors.count == 1 && !*set->tensors.items[0].name) {
        bool is_nameless = whole->is_pipe || same_text(reading->path, "-");
        set->tensors.items[0].name = is_nameless ? "0" : name_from_path(arena, reading->path);
        set->is_list = true;
    }
    for (size_t i = 0; i < set->tensors.count; i++) {
        const char *name = set->tensors.items[i].name;
        void **seen = map_slot(&names, name, strlen(name));
        if (*seen)
            return source_error(whole, "holds two tensors named '%s'", name);
        *seen = set;
    }
    ARRAY_PUSH(arena, &reading->bundle->sets, *set);
    return true;
}

static bool read_file(void *context, struct source *source)
{
    struct reading *reading = context;
    if (!read_content(reading, source))
        return false;
    if (!reading->set.has_more)
        claim_read_whole(source->heap->diag);
    return !reading->is_tensor_file || add_set(reading, source);
}

static bool read_path(struct arena *scratch, void *context)
{
    struct reading *reading = context;
    struct source folder = { reading->path, reading->bundle->heap };
    struct stat status;
    reading->scratch = scratch;
    if (!same_text(reading->path, "-") && stat(reading->path, &status) == 0 && S_ISDIR(status.st_mode))
        return read_container(reading, &folder, members_of_folder) && add_set(reading, &folder);
    return source_open(reading->path, reading->bundle->heap, read_file, reading);
}

static bool show_set(struct reading *reading, struct tensor_set *set)
{
    bool goes_on = true;
    for (size_t i = 0; i < set->tensors.count; i++) {
        goes_on = goes_on && show(reading, &set->tensors.items[i]);
        buffer_release(set->tensors.items[i].tensor.buffer);
    }
    set->tensors.count = 0;
    return goes_on;
}

bool bundle_visit(struct bundle *bundle, const char *path, tensor_visitor *visit, void *context)
{
    struct reading reading = { bundle, .path = path, .visit = visit, .context = context };
    size_t first = bundle->sets.count;
    bool succeeded = arena_scope(bundle->arena->diag, read_path, &reading);
    for (size_t set = first; set < bundle->sets.count; set++)
        for (size_t i = 0; i < bundle->sets.items[set].tensors.count; i++)
            buffer_retain(bundle->sets.items[set].tensors.items[i].tensor.buffer);
    return succeeded && (!visit || !reading.is_tensor_file || show_set(&reading, &bundle->sets.items[first]));
}

bool bundle_read(struct bundle *bundle, const char *path)
{
    return bundle_visit(bundle, path, NULL, NULL);
}
