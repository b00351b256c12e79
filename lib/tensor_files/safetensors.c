/* The format has no room for labels but in its metadata, where they are kept as "ttir.name:NAME": "LABEL". */
#include "tensor_files/safetensors.h"

#include <jansson.h>
#include <stdlib.h>

#include "tensor_files/elements.h"

#define METADATA "__metadata__"

enum { LENGTH_SIZE = 8, WIDEST_ELEMENT = 8, LARGEST_HEADER = 100 * 1000 * 1000 /* the format's own limit */ };

static const char *const codes[DTYPE_COUNT] = {
    [DTYPE_BOOL] = "BOOL", [DTYPE_I8] = "I8",   [DTYPE_U8] = "U8",     [DTYPE_I16] = "I16", [DTYPE_U16] = "U16",
    [DTYPE_I32] = "I32",   [DTYPE_U32] = "U32", [DTYPE_I64] = "I64",   [DTYPE_U64] = "U64", [DTYPE_F16] = "F16",
    [DTYPE_F32] = "F32",   [DTYPE_F64] = "F64", [DTYPE_BF16] = "BF16",
};

struct extent {
    json_int_t begin, end;
};

struct contents {
    struct source *source; /* at the elements */
    struct tensor_set *set;
    struct arena *arena;
    json_t *header;
    ARRAY(struct extent) extents;
};

/* No text has zero bytes, and no other format that we know has a brace just there. */
bool safetensors_recognize(struct span start)
{
    return start.size > LENGTH_SIZE + 1 && start.data[LENGTH_SIZE - 1] == 0 && start.data[LENGTH_SIZE] == '{' &&
           start.data[LENGTH_SIZE + 1] && strchr("\"} \t\r\n", start.data[LENGTH_SIZE + 1]);
}

static bool read_shape(const json_t *dims, struct shape *shape)
{
    for (size_t axis = 0; axis < json_array_size(dims) && axis < MAX_RANK; axis++) {
        if (!json_is_integer(json_array_get(dims, axis)))
            return false;
        shape_append(shape, json_integer_value(json_array_get(dims, axis)));
    }
    return json_is_array(dims);
}

static const char *read_label(struct contents *contents, const char *name)
{
    const json_t *metadata = json_object_get(contents->header, METADATA);
    const char *label =
        json_string_value(json_object_get(metadata, arena_printf(contents->arena, "ttir.name:%s", name)));
    return label ? arena_string(contents->arena, label) : NULL;
}

static bool read_entry(struct contents *contents, const char *name, json_t *entry)
{
    struct arena *arena = contents->arena;
    struct span data = contents->source->at_hand;
    struct source source = { arena_printf(arena, "%s(%s)", contents->source->name, name), contents->source->heap };
    const char *code;
    json_t *dims;
    struct extent extent;
    struct shape shape = { 0 };
    if (json_unpack(entry, "{s:s, s:o, s:[II!]}", "dtype", &code, "shape", &dims, "data_offsets", &extent.begin,
                    &extent.end) != 0 ||
        !read_shape(dims, &shape))
        return source_error(&source, "lacks a dtype, a shape or two data_offsets");
    enum dtype dtype = 0;
    while (dtype < DTYPE_COUNT && !same_text(codes[dtype], code))
        dtype++;
    if (dtype == DTYPE_COUNT)
        return source_error(&source, "has the type %s, which is not supported", code);
    if (extent.begin < 0 || extent.begin > extent.end || (uint64_t)extent.end > data.size)
        return source_error(&source, "is cut short: it claims bytes %lld to %lld of %zu", extent.begin, extent.end,
                            data.size);
    data = span_part(data, (size_t)extent.begin, (size_t)(extent.end - extent.begin));
    if (!elements_fit(&source, dtype, &shape, data.size))
        return false;
    struct named_tensor tensor = { arena_string(arena, name), read_label(contents, name),
                                   elements_adopt(source.heap, dtype, shape, data, false) };
    ARRAY_PUSH(arena, &contents->set->tensors, tensor);
    if (data.size)
        ARRAY_PUSH(arena, &contents->extents, extent);
    return true;
}

static int compare_extents(const void *a, const void *b)
{
    json_int_t first = ((const struct extent *)a)->begin, second = ((const struct extent *)b)->begin;
    return (first > second) - (first < second);
}

/* The format demands that each byte belongs to exactly one tensor, which shows up an offset that is wrong. */
static bool check_coverage(struct contents *contents)
{
    json_int_t covered = 0;
    size_t next = 0;
    if (contents->extents.count)
        qsort(contents->extents.items, contents->extents.count, sizeof(struct extent), compare_extents);
    while (next < contents->extents.count && contents->extents.items[next].begin == covered)
        covered = contents->extents.items[next++].end;
    return (next == contents->extents.count && (size_t)covered == contents->source->at_hand.size) ||
           source_error(contents->source, "has tensors that overlap or leave a gap, at byte %lld of its data", covered);
}

static bool read_entries(void *context)
{
    struct contents *contents = context;
    json_t *metadata = json_object_get(contents->header, METADATA);
    if (contents->set->tensors.count + json_object_size(contents->header) - (metadata != NULL) > LIMIT_MEMBERS)
        return source_error(contents->source, "has more than the limit of %d tensors", LIMIT_MEMBERS);
    for (void *at = json_object_iter(metadata); at; at = json_object_iter_next(metadata, at))
        contents->set->has_more |= !same_text(json_object_iter_key(at), "format") &&
                                   strncmp(json_object_iter_key(at), "ttir.name:", strlen("ttir.name:")) != 0;
    for (void *at = json_object_iter(contents->header); at; at = json_object_iter_next(contents->header, at)) {
        const char *name = json_object_iter_key(at);
        if (!same_text(name, METADATA) && !read_entry(contents, name, json_object_iter_value(at)))
            return false;
    }
    return check_coverage(contents);
}

bool safetensors_read(struct source *source, struct tensor_set *set, struct arena *arena)
{
    uint64_t length;
    struct span text;
    json_error_t error;
    if (!source_copy(source, &length, sizeof length))
        return false;
    if (length > LARGEST_HEADER)
        return source_error(source, "claims a header of %" PRIu64 " bytes; the limit is %d", length, LARGEST_HEADER);
    if (!source_take(source, length, &text))
        return false;
    struct contents contents = { source, set, arena, json_loadb(text.data, text.size, JSON_REJECT_DUPLICATES, &error) };
    if (!contents.header)
        return source_error(source, "has a damaged safetensors header: %s", error.text);
    bool succeeded = diag_guard(arena->diag, read_entries, &contents);
    json_decref(contents.header);
    return succeeded;
}

static bool describe_tensor(json_t *header, const struct named_tensor *named, json_int_t begin)
{
    const struct tensor *tensor = &named->tensor;
    json_t *dims = json_array();
    int failures = 0;
    for (int axis = 0; axis < tensor->shape.rank; axis++)
        failures += json_array_append_new(dims, json_integer(tensor->shape.dims[axis]));
    json_t *entry = json_pack("{s:s, s:o, s:[II]}", "dtype", codes[tensor->dtype], "shape", dims, "data_offsets", begin,
                              begin + (json_int_t)tensor_bytes(tensor));
    failures += json_object_set_new(header, named->name, entry);
    json_t *label = named->label ? json_pack("{s+:s}", "ttir.name:", named->name, named->label) : NULL;
    if (label)
        failures += json_object_update_new(json_object_get(header, METADATA), label);
    return !failures && !same_text(named->name, METADATA);
}

/* Elements are stored widest first, so that all are aligned. The header keeps the order of the set. */
static bool describe_set(json_t *header, const struct tensor_set *set, struct output *output)
{
    json_int_t begins[WIDEST_ELEMENT + 1] = { 0 };
    for (size_t i = 0; i < set->tensors.count; i++)
        for (int width = 1; width < dtype_size(set->tensors.items[i].tensor.dtype); width++)
            begins[width] += (json_int_t)tensor_bytes(&set->tensors.items[i].tensor);
    for (size_t i = 0; i < set->tensors.count; i++) {
        const struct named_tensor *named = &set->tensors.items[i];
        json_int_t *begin = &begins[dtype_size(named->tensor.dtype)];
        if (!describe_tensor(header, named, *begin))
            return diag_trouble(output->diag, "%s cannot hold a tensor named '%s'", output->path, named->name);
        *begin += (json_int_t)tensor_bytes(&named->tensor);
    }
    return true;
}

static int write_text(const char *text, size_t size, void *output)
{
    return output_write(output, text, size) ? 0 : -1;
}

static bool write_header(struct output *output, const json_t *header)
{
    size_t length = json_dumpb(header, NULL, 0, JSON_COMPACT), padding = -length % WIDEST_ELEMENT;
    bool is_written = output_write(output, &(uint64_t){ length + padding }, LENGTH_SIZE) && length &&
                      json_dump_callback(header, write_text, output, JSON_COMPACT) == 0 &&
                      output_write(output, "       ", padding);
    return is_written ||
           (!output->has_failed && diag_trouble(output->diag, "no memory for the header of %s", output->path));
}

bool safetensors_write(struct output *output, const struct tensor_set *set, void *room)
{
    json_t *header = json_pack("{s:{s:s}}", METADATA, "format", "pt");
    bool is_written = describe_set(header, set, output) && write_header(output, header);
    json_decref(header);
    for (int width = WIDEST_ELEMENT; width; width /= 2) {
        for (size_t i = 0; is_written && i < set->tensors.count; i++) {
            const struct tensor *tensor = &set->tensors.items[i].tensor;
            if (dtype_size(tensor->dtype) == width)
                is_written = elements_emit(*tensor, tensor->dtype, room, output_sink, output);
        }
    }
    return is_written;
}
