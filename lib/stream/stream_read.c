/* No payload is decoded before its checksum has been compared, so damage is always reported as damage. */
#include <zlib.h>

#include "ops/verify.h"
#include "stream/program.h"
#include "stream/stream.h"
#include "tensor_files/elements.h"

struct record {
    struct record_head head;
    struct span payload;
    uint64_t offset;
};

struct stream_reader {
    struct source *source;
    struct bundle *bundle;
    tensor_visitor *visit;
    void *context;
    struct record record; /* the latest */
    uint64_t offset, record_count;
    bool has_set;
};

bool stream_recognize(struct span start)
{
    return start.size && memcmp(start.data, STREAM_MAGIC, (size_t)smaller((int64_t)start.size, 8)) == 0;
}

static bool malformed(struct stream_reader *reader, const char *problem)
{
    return source_error(reader->source, "the stream is damaged at byte %" PRIu64 ": %s", reader->record.offset,
                        problem);
}

static bool read_header(struct stream_reader *reader)
{
    struct stream_header header;
    reader->record.offset = reader->offset;
    if (!stream_recognize(source_peek(reader->source)))
        return malformed(reader, "something else follows its end");
    if (!source_copy(reader->source, &header, sizeof header))
        return false;
    if (header.checksum != crc32_z(0, (const void *)&header, HEAD_CHECKED_SIZE) || !header.version)
        return malformed(reader, "the header's checksum is wrong");
    if (header.version > STREAM_VERSION)
        return source_error(reader->source,
                            "is a stream of version %" PRIu32 ", from a later release; this one reads version %d",
                            header.version, STREAM_VERSION);
    reader->offset += sizeof header;
    reader->record_count = 0;
    reader->has_set = false;
    return true;
}

/* From a pipe, each piece is checked as it arrives: it is in the cache then, and the writer is not kept waiting. */
static bool read_payload(struct source *source, size_t size, struct span *payload, uint32_t *checksum)
{
    struct buffer *buffer = source->fill ? source_buffer(source, size) : NULL;
    if (buffer)
        *payload = (struct span){ buffer->data, size, buffer };
    else if (source->fill || !source_take(source, size, payload))
        return false;
    for (size_t done = 0, step; done < size; done += step) {
        step = (size_t)smaller((int64_t)(size - done), buffer ? PIECE_SIZE : RESIDENT_AT_ONCE);
        if (buffer && !source_copy(source, buffer->data + done, step))
            return false;
        *checksum = (uint32_t)crc32_z(*checksum, (const void *)(payload->data + done), step);
        buffer_evict(payload->buffer, payload->data + done, step);
    }
    return true;
}

static bool read_record(struct stream_reader *reader)
{
    struct record *record = &reader->record;
    uint32_t computed = 0, stored;
    record->offset = reader->offset;
    if (!source_copy(reader->source, &record->head, sizeof record->head))
        return false;
    if (record->head.checksum != crc32_z(0, (const void *)&record->head, HEAD_CHECKED_SIZE))
        return malformed(reader, "the checksum of a record's head is wrong");
    if (!read_payload(reader->source, record->head.size, &record->payload, &computed) ||
        !source_copy(reader->source, &stored, sizeof stored))
        return false;
    reader->offset += sizeof record->head + record->head.size + sizeof stored;
    reader->record_count++;
    return stored == computed || malformed(reader, "the checksum of a record is wrong");
}

static bool record_is(const struct stream_reader *reader, const char *type)
{
    return memcmp(reader->record.head.type, type, sizeof reader->record.head.type) == 0;
}

static void drop_payload(struct stream_reader *reader)
{
    if (reader->source->fill)
        buffer_discard(reader->record.payload.buffer);
}

static bool read_program(struct arena *scratch, void *context)
{
    struct stream_reader *reader = context;
    struct bundle *bundle = reader->bundle;
    struct decoder decoder = decoder_start(reader->record.payload, bundle->arena, scratch);
    struct module *module = program_decode(&decoder);
    drop_payload(reader);
    if (decoder.problem)
        return malformed(reader, decoder.problem);
    if (!module_verify(module, scratch->diag))
        return false;
    ARRAY_PUSH(bundle->arena, &bundle->programs, module);
    return true;
}

static bool begin_set(struct stream_reader *reader)
{
    struct span payload = reader->record.payload;
    if (!payload.size || !elements_are_bools(span_part(payload, 0, 1)))
        return malformed(reader, "a set is neither a list nor named");
    struct tensor_set set = { arena_string(reader->bundle->arena, reader->source->name), .is_list = *payload.data };
    ARRAY_PUSH(reader->bundle->arena, &reader->bundle->sets, set);
    reader->has_set = true;
    drop_payload(reader);
    return true;
}

static const struct provenance *get_provenance(struct decoder *in)
{
    struct provenance *provenance = ARENA_NEW(in->arena, struct provenance, 1);
    provenance->function = get_string(in);
    provenance->op = get_optional_string(in);
    get_location(in, &provenance->location);
    provenance->has_golden_sources = get_flag(in);
    provenance->source_count = get_count(in);
    const char **sources = ARENA_NEW(in->arena, const char *, provenance->source_count);
    for (int i = 0; i < provenance->source_count; i++)
        sources[i] = get_string(in);
    provenance->sources = sources;
    get_places(in);
    return provenance;
}

static bool read_data(struct stream_reader *reader, enum dtype dtype, struct shape shape, struct tensor *tensor)
{
    if (!read_record(reader))
        return false;
    struct span data = reader->record.payload;
    if (!record_is(reader, RECORD_DATA) || data.size != (size_t)(shape_count(&shape) * dtype_size(dtype)))
        return malformed(reader, "a tensor's data is missing, or has the wrong size");
    if (dtype == DTYPE_BOOL && !elements_are_bools(data))
        return malformed(reader, "a bool is neither 0 nor 1");
    *tensor = elements_adopt(reader->source->heap, dtype, shape, data, false);
    return true;
}

static bool read_tensor(struct arena *scratch, void *context)
{
    struct stream_reader *reader = context;
    struct bundle *bundle = reader->bundle;
    struct decoder in = decoder_start(reader->record.payload, bundle->arena, scratch);
    struct named_tensor named = { get_string(&in) };
    named.label = get_optional_string(&in);
    enum dtype dtype = get_dtype(&in);
    struct shape shape = get_shape(&in);
    named.provenance = get_flag(&in) ? get_provenance(&in) : NULL;
    drop_payload(reader);
    decoder_check(&in, dtype == dtype_on_host(dtype), "a tensor has a block-float type");
    if (!decoder_check(&in, reader->has_set, "a tensor is in no set"))
        return malformed(reader, in.problem);
    if (!read_data(reader, dtype, shape, &named.tensor))
        return false;
    if (reader->visit)
        return reader->visit(reader->context, &named);
    ARRAY_PUSH(bundle->arena, &bundle->sets.items[bundle->sets.count - 1].tensors, named);
    return true;
}

/* The tool that failed has said why. Whoever reads a saved stream has not heard that. */
static bool pass_failure_on(struct stream_reader *reader)
{
    struct diag *diag = reader->source->heap->diag;
    struct span payload = reader->record.payload;
    if (!payload.size || (*payload.data != STATUS_AT_FAULT && *payload.data != STATUS_TROUBLE))
        return malformed(reader, "a failure has no status");
    char raw[DIAG_LINE_SIZE], line[DIAG_LINE_SIZE];
    snprintf(raw, sizeof raw, "%.*s", (int)smaller((int64_t)payload.size - 1, DIAG_LINE_SIZE), payload.data + 1);
    escape_into(line, sizeof line, raw, ESCAPE_TERMINAL);
    if (diag->error_count++ == 0) {
        diag->status = (enum status) * payload.data;
        memcpy(diag->first_error, line, strlen(line) + 1);
    }
    if (!reader->source->is_pipe && diag->stream) {
        fprintf(diag->stream, "%s\n", line);
        diag_note(diag, (struct location){ reader->source->name }, "the tool that wrote this stream failed so");
    }
    return false;
}

static bool check_end(struct stream_reader *reader)
{
    struct span payload = reader->record.payload;
    bool is_whole = payload.size >= 8 && load_unsigned(payload.data, 8) == reader->record_count - 1;
    drop_payload(reader);
    return is_whole || malformed(reader, "it does not have as many records as its end says");
}

static bool read_records(struct stream_reader *reader)
{
    struct diag *diag = reader->source->heap->diag;
    bool is_sound = true;
    while (is_sound && read_record(reader)) {
        if (record_is(reader, RECORD_END))
            return check_end(reader);
        if (record_is(reader, RECORD_FAILURE))
            return pass_failure_on(reader);
        if (record_is(reader, RECORD_PROGRAM))
            is_sound = arena_scope(diag, read_program, reader);
        else if (record_is(reader, RECORD_SET))
            is_sound = begin_set(reader);
        else if (record_is(reader, RECORD_TENSOR))
            is_sound = arena_scope(diag, read_tensor, reader);
        else
            drop_payload(reader);
    }
    return false;
}

bool stream_read(struct source *source, struct bundle *bundle, tensor_visitor *visit, void *context)
{
    struct stream_reader reader = { source, bundle, visit, context };
    while (source_peek(source).size)
        if (!read_header(&reader) || !read_records(&reader))
            return false;
    return !source->has_failed;
}
