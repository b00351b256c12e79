#include "bundle/writer.h"

#include "mlir/mlir.h"
#include "stream/stream.h"
#include "tensor_files/elements.h"
#include "tensor_files/names.h"
#include "tensor_files/npy.h"
#include "tensor_files/pack.h"
#include "tensor_files/safetensors.h"
#include "tensor_files/summary.h"

enum medium { MEDIUM_STREAM, MEDIUM_TEXT, MEDIUM_ARCHIVE, MEDIUM_NPY, MEDIUM_SAFETENSORS };

struct writer {
    struct output *output;
    struct arena *arena;
    enum medium medium;
    void *room;
    struct map names;
    bool has_program, has_open_set;
    struct stream_writer stream;
    struct text summary;
    struct pack *pack;
    struct tensor_set held; /* retained until the end, since a safetensors file starts with a list of all */
};

static enum medium medium_named_by(const char *path)
{
    return pack_is_named_by(path)                     ? MEDIUM_ARCHIVE
           : path_has_extension(path, ".npy")         ? MEDIUM_NPY
           : path_has_extension(path, ".safetensors") ? MEDIUM_SAFETENSORS
                                                      : MEDIUM_STREAM;
}

struct writer *writer_open(struct output *output, enum format format, struct arena *arena, struct heap *heap)
{
    struct writer *writer = ARENA_NEW(arena, struct writer, 1);
    *writer = (struct writer){ output, arena, .names.arena = arena, .stream.output = output, .summary.arena = arena };
    writer->medium = format == FORMAT_BY_NAME ? medium_named_by(output->path)
                     : format == FORMAT_TEXT  ? MEDIUM_TEXT
                                              : MEDIUM_STREAM;
    struct buffer *room = heap_buffer(heap, PIECE_SIZE, 1);
    buffer_retain(room);
    writer->room = room->data;
    if (writer->medium == MEDIUM_ARCHIVE && !(writer->pack = pack_open(output, arena, writer->room))) {
        output_discard(output);
        return NULL;
    }
    return writer;
}

bool writer_add_program(struct writer *writer, struct module *module)
{
    if (writer->medium == MEDIUM_STREAM)
        return stream_add_program(&writer->stream, module);
    if (writer->medium != MEDIUM_TEXT)
        return diag_trouble(writer->arena->diag, "%s is named as a tensor file, and cannot hold a program",
                            writer->output->path);
    if (writer->has_program)
        fputs("\n// -----\n\n", writer->output->file);
    writer->has_program = true;
    mlir_print(module, writer->output->file);
    return true;
}

static bool claim_name(struct writer *writer, const char *name)
{
    void **slot = map_slot(&writer->names, name, strlen(name));
    if (*slot)
        return diag_trouble(writer->arena->diag, "%s cannot hold two tensors named '%s'", writer->output->path, name);
    *slot = writer;
    return true;
}

static bool add_npy(struct writer *writer, const struct named_tensor *named)
{
    if (writer->names.count > 1)
        return diag_trouble(writer->arena->diag, "%s can hold only one tensor, and '%s' is a second; try .npz or .tar",
                            writer->output->path, named->name);
    struct npy_header header = npy_header(&named->tensor);
    return output_write(writer->output, header.bytes, header.size) &&
           elements_emit(named->tensor, npy_dtype(named->tensor.dtype), writer->room, output_sink, writer->output);
}

static bool hold(struct writer *writer, const struct named_tensor *named)
{
    struct arena *arena = writer->arena;
    struct named_tensor kept = { arena_string(arena, named->name),
                                 named->label ? arena_string(arena, named->label) : NULL, named->tensor };
    ARRAY_PUSH(arena, &writer->held.tensors, kept);
    buffer_retain(kept.tensor.buffer);
    return true;
}

static bool begin_set(struct writer *writer, bool is_list)
{
    writer->has_open_set = true;
    return writer->medium != MEDIUM_STREAM || stream_begin_set(&writer->stream, is_list);
}

bool writer_add_tensor(struct writer *writer, const struct named_tensor *tensor)
{
    if (!writer->has_open_set && !begin_set(writer, false))
        return false;
    switch (writer->medium) {
    case MEDIUM_STREAM:
        return stream_add_tensor(&writer->stream, tensor, writer->room);
    case MEDIUM_TEXT:
        writer->summary.length = 0;
        summary_add(&writer->summary, tensor, writer->room);
        return output_write(writer->output, writer->summary.bytes, writer->summary.length);
    case MEDIUM_ARCHIVE:
        return claim_name(writer, tensor->name) && pack_add(writer->pack, tensor);
    case MEDIUM_NPY:
        return claim_name(writer, tensor->name) && add_npy(writer, tensor);
    default:
        return claim_name(writer, tensor->name) && hold(writer, tensor);
    }
}

/* Only a stream can say that a set is a list. Elsewhere NumPy's names for positions say so. */
bool writer_add_set(struct writer *writer, const struct tensor_set *set)
{
    bool succeeded = begin_set(writer, set->is_list);
    for (size_t i = 0; succeeded && i < set->tensors.count; i++) {
        struct named_tensor named = set->tensors.items[i];
        if (set->is_list && writer->medium != MEDIUM_STREAM && writer->medium != MEDIUM_TEXT &&
            (set->tensors.count > 1 || same_text(named.name, "0")))
            named.name = arena_printf(writer->arena, "arr_%zu", i);
        succeeded = writer_add_tensor(writer, &named);
        buffer_evict(named.tensor.buffer, named.tensor.data, tensor_bytes(&named.tensor));
    }
    writer->has_open_set = false;
    return succeeded;
}

static bool write_end(struct writer *writer)
{
    switch (writer->medium) {
    case MEDIUM_STREAM:
        return stream_end(&writer->stream);
    case MEDIUM_TEXT:
        return true;
    case MEDIUM_ARCHIVE:
        return pack_close(writer->pack, true);
    case MEDIUM_NPY:
        return writer->names.count ||
               diag_trouble(writer->arena->diag, "%s must hold one tensor, and there is none", writer->output->path);
    default:
        return safetensors_write(writer->output, &writer->held, writer->room);
    }
}

static void release_held(struct writer *writer)
{
    for (size_t i = 0; i < writer->held.tensors.count; i++)
        buffer_release(writer->held.tensors.items[i].tensor.buffer);
}

bool writer_finish(struct writer *writer)
{
    bool is_whole = write_end(writer) && output_commit(writer->output);
    release_held(writer);
    output_discard(writer->output);
    return is_whole;
}

void writer_abandon(struct writer *writer)
{
    const struct diag *diag = writer->arena->diag;
    if (writer->medium == MEDIUM_STREAM && !writer->output->target)
        stream_fail(&writer->stream, diag->status ? diag->status : STATUS_AT_FAULT, diag->first_error);
    if (writer->pack)
        pack_close(writer->pack, false);
    release_held(writer);
    output_discard(writer->output);
}
