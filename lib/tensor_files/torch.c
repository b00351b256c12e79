#include "tensor_files/torch.h"

#include "tensor_files/elements.h"
#include "tensor_files/names.h"
#include "tensor_files/pickle.h"

#define PICKLE_MEMBER "data.pkl"
#define LEGACY_MAGIC "\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19" /* the pickle of one large number */

/* A view that repeats elements, as expand() makes, costs whoever reads it time that the file's size does not show. */
#define MOST_REPEATED_ELEMENTS (INT64_C(1) << 32)

/* Objects that share their parts can stand for a tree far larger than the file. */
enum { MOST_STEPS_PER_BYTE = 4 };

enum { LEGACY_PREAMBLE_PICKLES = 3, LEGACY_MAGIC_WITHIN = 32 };

static const struct {
    const char *name, *storage;
} types[DTYPE_COUNT] = {
    [DTYPE_BOOL] = { "torch.bool", "torch.BoolStorage" },
    [DTYPE_I8] = { "torch.int8", "torch.CharStorage" },
    [DTYPE_U8] = { "torch.uint8", "torch.ByteStorage" },
    [DTYPE_I16] = { "torch.int16", "torch.ShortStorage" },
    [DTYPE_U16] = { "torch.uint16" },
    [DTYPE_I32] = { "torch.int32", "torch.IntStorage" },
    [DTYPE_U32] = { "torch.uint32" },
    [DTYPE_I64] = { "torch.int64", "torch.LongStorage" },
    [DTYPE_U64] = { "torch.uint64" },
    [DTYPE_F16] = { "torch.float16", "torch.HalfStorage" },
    [DTYPE_BF16] = { "torch.bfloat16", "torch.BFloat16Storage" },
    [DTYPE_F32] = { "torch.float32", "torch.FloatStorage" },
    [DTYPE_F64] = { "torch.float64", "torch.DoubleStorage" },
};

enum role { ROLE_UNKNOWN, ROLE_TENSOR, ROLE_TYPED_TENSOR, ROLE_PARAMETER, ROLE_SUBCLASS, ROLE_BYTES, ROLE_PLAIN };

static const struct {
    const char *name;
    enum role role;
} globals[] = {
    { "torch._utils._rebuild_tensor", ROLE_TENSOR },
    { "torch._utils._rebuild_tensor_v2", ROLE_TENSOR },
    { "torch._utils._rebuild_tensor_v3", ROLE_TYPED_TENSOR },
    { "torch._utils._rebuild_parameter", ROLE_PARAMETER },
    { "torch._utils._rebuild_parameter_with_state", ROLE_PARAMETER },
    { "torch._tensor._rebuild_from_type_v2", ROLE_SUBCLASS },
    { "torch.storage.UntypedStorage", ROLE_BYTES },
    { "collections.OrderedDict", ROLE_PLAIN },
    { "collections.defaultdict", ROLE_PLAIN },
};

/* The arguments of a tensor, and those of the persistent object that stands for its storage. */
enum { TENSOR_STORAGE, TENSOR_OFFSET, TENSOR_SIZES, TENSOR_STRIDES, TENSOR_EXTRAS = 6 };
enum { SUBCLASS_FUNCTION, SUBCLASS_ARGUMENTS = 2 };
enum { STORAGE_TYPE = 1, STORAGE_KEY, STORAGE_COUNT = 4, STORAGE_VIEW };

struct storage {
    struct span bytes;
    struct tensor *elements[DTYPE_COUNT]; /* made once, since making them may copy */
};

struct found {
    const char *name;
    const struct object *call;
};

struct checkpoint {
    struct source *source;
    const struct members *members; /* NULL in the legacy format */
    struct tensor_set *set;
    struct arena *arena;
    bool may_be_stray;
    struct arena *scratch;
    struct map storages;
    bool is_big_endian;
    ARRAY(struct found) found;
    struct text name;
    int64_t steps_left;
    const char *stranger; /* the class of the first object that was passed over */
    bool has_keys;        /* some tensor lies in a dict */
};

static enum dtype dtype_called(const char *global)
{
    enum dtype dtype = 0;
    while (dtype < DTYPE_COUNT && !same_text(types[dtype].name, global) && !same_text(types[dtype].storage, global))
        dtype++;
    return dtype;
}

static enum role role_of(const char *global)
{
    for (size_t i = 0; i < COUNT_OF(globals); i++)
        if (same_text(globals[i].name, global))
            return globals[i].role;
    return ROLE_UNKNOWN;
}

static bool find_tensors(struct checkpoint *checkpoint, const struct object *object, int depth);

static bool find_under(struct checkpoint *checkpoint, const struct object *key, const struct object *value, int depth)
{
    struct text *name = &checkpoint->name;
    size_t length = name->length;
    text_separate(name, ".");
    if (key->kind == OBJECT_INTEGER)
        text_printf(name, "%" PRId64, key->integer);
    else
        text_printf(name, "%.*s", LIMIT_NAME + 1, key->kind == OBJECT_STRING ? key->text : "?");
    if (name->length > LIMIT_NAME)
        return source_error(checkpoint->source, "has a name longer than the limit of %d bytes", LIMIT_NAME);
    bool succeeded = find_tensors(checkpoint, value, depth + 1);
    name->length = length;
    return succeeded;
}

static bool take_step(struct checkpoint *checkpoint, int depth)
{
    return (depth <= LIMIT_NESTING && checkpoint->steps_left-- >= 0 && checkpoint->found.count <= LIMIT_MEMBERS) ||
           source_error(checkpoint->source,
                        "holds itself, repeats itself too often, or is past the limit of %d levels or %d tensors",
                        LIMIT_NESTING, LIMIT_MEMBERS);
}

static bool refuse_stranger(struct checkpoint *checkpoint, const char *name)
{
    return source_error(checkpoint->source,
                        "holds a %s, which is not known here; save only tensors, in lists or dicts such as a "
                        "state_dict()",
                        name);
}

/* An object of a class that we do not know is passed over only if no tensor is lost with it. */
static bool pass_over(struct checkpoint *checkpoint, const struct object *object, const char *stranger, int depth)
{
    if (!object)
        return true;
    if (object->kind == OBJECT_PERSISTENT)
        return refuse_stranger(checkpoint, stranger);
    bool succeeded = take_step(checkpoint, depth) && pass_over(checkpoint, object->arguments, stranger, depth + 1) &&
                     pass_over(checkpoint, object->state, stranger, depth + 1);
    for (size_t i = 0; succeeded && i < object->items.count; i++)
        succeeded = pass_over(checkpoint, object->items.items[i], stranger, depth + 1);
    return succeeded;
}

/* A tensor with attributes, such as an nn.Buffer, is saved as the call that makes a plain one. */
static bool find_in_subclass(struct checkpoint *checkpoint, const struct object *call, int depth)
{
    const struct object *function = object_item(call->arguments, SUBCLASS_FUNCTION);
    struct object plain = { OBJECT_CALL, .text = function->text,
                            .arguments = object_item(call->arguments, SUBCLASS_ARGUMENTS) };
    if (role_of(function->text) != ROLE_TENSOR && role_of(function->text) != ROLE_TYPED_TENSOR)
        return refuse_stranger(checkpoint, function->text ? function->text : call->text);
    return find_tensors(checkpoint, arena_copy(checkpoint->scratch, &plain, sizeof plain), depth + 1);
}

/* Whatever else a checkpoint holds, such as an epoch or its options, is passed over. */
static bool find_tensors(struct checkpoint *checkpoint, const struct object *object, int depth)
{
    if (!take_step(checkpoint, depth))
        return false;
    enum role role = object->kind == OBJECT_CALL ? role_of(object->text) : ROLE_PLAIN;
    if (role == ROLE_UNKNOWN) {
        checkpoint->stranger = checkpoint->stranger ? checkpoint->stranger : object->text;
        return pass_over(checkpoint, object, object->text, depth);
    }
    if (role == ROLE_PARAMETER)
        return find_tensors(checkpoint, object_item(object->arguments, 0), depth + 1);
    if (role == ROLE_SUBCLASS)
        return find_in_subclass(checkpoint, object, depth);
    if (role == ROLE_TENSOR || role == ROLE_TYPED_TENSOR) {
        const char *name = arena_substring(checkpoint->arena, checkpoint->name.bytes, checkpoint->name.length);
        ARRAY_PUSH(checkpoint->scratch, &checkpoint->found, (struct found){ name, object });
        return true;
    }
    bool has_keys = object->kind != OBJECT_SEQUENCE, succeeded = true;
    size_t before = checkpoint->found.count;
    for (size_t i = has_keys; succeeded && i < object->items.count; i += 1u + has_keys) {
        struct object position = { OBJECT_INTEGER, (int64_t)i };
        succeeded =
            find_under(checkpoint, has_keys ? object->items.items[i - 1] : &position, object->items.items[i], depth);
    }
    checkpoint->has_keys |= has_keys && checkpoint->found.count > before;
    return succeeded;
}

/* Tuples within tuples are one list, without their flags and numbers, as exporters flatten them. */
static bool read_pickle(struct checkpoint *checkpoint, struct source *pickle)
{
    checkpoint->steps_left = MOST_STEPS_PER_BYTE * (int64_t)pickle->at_hand.size;
    const struct object *root = pickle_read(pickle, checkpoint->scratch);
    if (!root || !find_tensors(checkpoint, root, 0))
        return false;
    checkpoint->set->is_list = root->kind == OBJECT_SEQUENCE && !checkpoint->has_keys;
    checkpoint->set->has_more = true;
    return checkpoint->found.count || !checkpoint->stranger || checkpoint->may_be_stray ||
           refuse_stranger(checkpoint, checkpoint->stranger);
}

static struct storage *add_storage(struct checkpoint *checkpoint, const char *key, struct span bytes)
{
    return *map_slot(&checkpoint->storages, key, strlen(key)) =
               arena_copy(checkpoint->scratch, &(struct storage){ bytes }, sizeof(struct storage));
}

/* The arguments that name the tensor's storage, or NULL if it has none. */
static const struct object *storage_name(const struct object *call)
{
    const struct object *storage = object_item(call->arguments, TENSOR_STORAGE);
    bool is_sound = storage->kind == OBJECT_PERSISTENT &&
                    object_item(storage->arguments, STORAGE_KEY)->kind == OBJECT_STRING &&
                    strnlen(object_item(storage->arguments, STORAGE_KEY)->text, LIMIT_NAME) < LIMIT_NAME &&
                    object_item(storage->arguments, STORAGE_VIEW)->kind == OBJECT_NONE;
    return is_sound ? storage->arguments : NULL;
}

static const struct tensor *find_elements(struct checkpoint *checkpoint, const struct object *call,
                                          struct source *about)
{
    const struct object *name = storage_name(call);
    const char *key = name ? object_item(name, STORAGE_KEY)->text : "";
    struct storage *storage = name ? map_get(&checkpoint->storages, key, strlen(key)) : NULL;
    if (!storage) {
        source_error(about, "lacks its storage '%s'", key);
        return NULL;
    }
    bool is_typed = role_of(call->text) == ROLE_TYPED_TENSOR;
    const char *type = (is_typed ? object_item(call->arguments, TENSOR_EXTRAS) : object_item(name, STORAGE_TYPE))->text;
    enum dtype dtype = dtype_called(type);
    if (dtype == DTYPE_COUNT) {
        source_error(about, "has the element type %s, which is not supported", type ? type : "None");
        return NULL;
    }
    if (!storage->elements[dtype]) {
        size_t width = (size_t)dtype_size(dtype), count = storage->bytes.size / width;
        struct tensor elements = elements_adopt(about->heap, dtype, SHAPE((int64_t)count),
                                                span_part(storage->bytes, 0, count * width), checkpoint->is_big_endian);
        storage->elements[dtype] = arena_copy(checkpoint->scratch, &elements, sizeof elements);
    }
    return storage->elements[dtype];
}

static bool read_dims(const struct object *sequence, struct shape *shape)
{
    *shape = (struct shape){ 0 };
    for (size_t i = 0; i < sequence->items.count && i < MAX_RANK; i++) {
        const struct object *dim = object_item(sequence, i);
        if (dim->kind != OBJECT_INTEGER || dim->integer < 0)
            return false;
        shape_append(shape, dim->integer);
    }
    return sequence->kind == OBJECT_SEQUENCE;
}

/* `tensor` is the whole storage at first. A stride that is never taken may be anything, so it becomes 0. */
static bool cut_view(struct tensor *tensor, const struct object *arguments, struct source *about)
{
    const struct object *offset = object_item(arguments, TENSOR_OFFSET);
    int64_t stored = tensor_count(tensor), last = offset->integer;
    struct shape strides;
    if (offset->kind != OBJECT_INTEGER || last < 0 ||
        !read_dims(object_item(arguments, TENSOR_SIZES), &tensor->shape) ||
        !read_dims(object_item(arguments, TENSOR_STRIDES), &strides) || strides.rank != tensor->shape.rank)
        return source_error(about, "has no proper offset, sizes and strides");
    if (!shape_is_valid(&tensor->shape) || tensor_count(tensor) > stored + MOST_REPEATED_ELEMENTS)
        return source_error(about, "has the shape %s, which is past the limits", shape_phrase(&tensor->shape).text);
    bool is_empty = !tensor_count(tensor), overflows = false;
    for (int axis = 0; axis < strides.rank; axis++) {
        int64_t steps = is_empty ? 0 : tensor->shape.dims[axis] - 1, reach;
        tensor->strides[axis] = steps ? strides.dims[axis] : 0;
        overflows |=
            __builtin_mul_overflow(steps, strides.dims[axis], &reach) || __builtin_add_overflow(last, reach, &last);
    }
    if (!is_empty && (overflows || last >= stored))
        return source_error(about, "of shape %s reaches past the %" PRId64 " elements of its storage",
                            shape_phrase(&tensor->shape).text, stored);
    tensor->data += is_empty ? 0 : offset->integer * dtype_size(tensor->dtype);
    return true;
}

static bool add_tensor(struct checkpoint *checkpoint, const struct found *found)
{
    const struct object *call = found->call;
    struct source about = { checkpoint->source->name, checkpoint->source->heap };
    if (*found->name)
        about.name = arena_printf(checkpoint->scratch, "%s(%s)", about.name, found->name);
    const struct tensor *elements = find_elements(checkpoint, call, &about);
    if (!elements)
        return false;
    if (object_item(call->arguments, TENSOR_EXTRAS + (role_of(call->text) == ROLE_TYPED_TENSOR))->items.count)
        return source_error(&about, "is a view that PyTorch has yet to negate; save its resolve_neg()");
    struct named_tensor named = { found->name, .tensor = *elements };
    if (!cut_view(&named.tensor, call->arguments, &about))
        return false;
    ARRAY_PUSH(checkpoint->arena, &checkpoint->set->tensors, named);
    return true;
}

/* All members lie in one folder, of any name. */
static const char *path_in_folder(const struct member *member)
{
    const char *slash = strchr(member->path, '/');
    return slash ? slash + 1 : "";
}

static const struct member *find_member(const struct members *members, const char *path)
{
    for (size_t i = 0; i < members->list.count; i++)
        if (same_text(path_in_folder(&members->list.items[i]), path))
            return &members->list.items[i];
    return NULL;
}

bool torch_recognize_members(const struct members *members)
{
    return find_member(members, PICKLE_MEMBER) &&
           (find_member(members, "version") || find_member(members, ".data/version"));
}

bool torch_recognize_export(const struct members *members)
{
    for (size_t i = 0; i < members->list.count; i++) {
        const struct member *member = &members->list.items[i];
        if ((same_text(path_file_name(member->path), "archive_format") && span_starts_with(member->content, "pt2")) ||
            same_text(path_file_name(member->path), "serialized_exported_program.json"))
            return true;
    }
    return false;
}

static bool load_members(struct checkpoint *checkpoint)
{
    const struct members *members = checkpoint->members;
    const struct member *order = find_member(members, "byteorder");
    struct source pickle = { checkpoint->source->name, checkpoint->source->heap,
                             find_member(members, PICKLE_MEMBER)->content };
    checkpoint->is_big_endian = order && span_starts_with(order->content, "big");
    for (size_t i = 0; i < members->list.count; i++) {
        const char *path = path_in_folder(&members->list.items[i]);
        if (strncmp(path, "data/", strlen("data/")) == 0)
            add_storage(checkpoint, path + strlen("data/"), members->list.items[i].content);
    }
    return read_pickle(checkpoint, &pickle);
}

bool torch_recognize_legacy(struct span start)
{
    return span_starts_with(start, "\x80") &&
           memmem(start.data, (size_t)smaller((int64_t)start.size, LEGACY_MAGIC_WITHIN), LEGACY_MAGIC,
                  strlen(LEGACY_MAGIC));
}

/* A storage is a count and that many elements. Only the tensors that use it tell how wide those are. */
static bool load_legacy_storages(struct checkpoint *checkpoint, const struct object *keys)
{
    struct source *source = checkpoint->source;
    struct map types_by_key = { .arena = checkpoint->scratch };
    for (size_t i = 0; i < checkpoint->found.count; i++) {
        const struct object *name = storage_name(checkpoint->found.items[i].call);
        const char *key = name ? object_item(name, STORAGE_KEY)->text : NULL;
        if (key)
            *map_slot(&types_by_key, key, strlen(key)) = (void *)object_item(name, STORAGE_TYPE)->text;
    }
    for (size_t i = 0; i < keys->items.count; i++) {
        const char *key = object_item(keys, i)->text;
        const char *type = key ? map_get(&types_by_key, key, strnlen(key, LIMIT_NAME)) : NULL;
        enum dtype dtype = role_of(type) == ROLE_BYTES ? DTYPE_U8 : dtype_called(type);
        uint64_t count;
        struct span bytes;
        if (!type)
            return source_error(source, "holds a storage that belongs to no tensor");
        if (dtype == DTYPE_COUNT)
            return refuse_stranger(checkpoint, type);
        if (!source_copy(source, &count, sizeof count) ||
            !source_take(source, count > LIMIT_ELEMENTS ? SIZE_MAX : count * (size_t)dtype_size(dtype), &bytes))
            return false;
        add_storage(checkpoint, key, bytes);
    }
    return true;
}

static bool load_legacy(struct checkpoint *checkpoint)
{
    for (int i = 0; i < LEGACY_PREAMBLE_PICKLES; i++)
        if (!pickle_read(checkpoint->source, checkpoint->scratch))
            return false;
    if (!read_pickle(checkpoint, checkpoint->source))
        return false;
    const struct object *keys = pickle_read(checkpoint->source, checkpoint->scratch);
    return keys && load_legacy_storages(checkpoint, keys);
}

static bool read_checkpoint(struct arena *scratch, void *context)
{
    struct checkpoint *checkpoint = context;
    checkpoint->scratch = checkpoint->storages.arena = checkpoint->name.arena = scratch;
    bool succeeded = checkpoint->members ? load_members(checkpoint) : load_legacy(checkpoint);
    for (size_t i = 0; succeeded && i < checkpoint->found.count; i++)
        succeeded = add_tensor(checkpoint, &checkpoint->found.items[i]);
    return succeeded;
}

bool torch_read_members(struct source *source, const struct members *members, bool may_be_stray, struct tensor_set *set,
                        struct arena *arena)
{
    return arena_scope(arena->diag, read_checkpoint, &(struct checkpoint){ source, members, set, arena, may_be_stray });
}

bool torch_read_legacy(struct source *source, struct tensor_set *set, struct arena *arena)
{
    return torch_read_members(source, NULL, false, set, arena);
}
