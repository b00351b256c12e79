/* A payload is complete before its record begins, so that a failure record can follow whatever has been written. */
#include <zlib.h>

#include "stream/program.h"
#include "stream/stream.h"
#include "tensor_files/elements.h"

static bool write_bytes(struct stream_writer *stream, const void *bytes, size_t size)
{
    stream->offset += size;
    return output_write(stream->output, bytes, size);
}

static bool write_payload(void *context, const void *bytes, size_t size)
{
    struct stream_writer *stream = context;
    stream->checksum = (uint32_t)crc32_z(stream->checksum, bytes, size);
    return write_bytes(stream, bytes, size);
}

static bool begin_record(struct stream_writer *stream, const char *type, size_t size)
{
    struct stream_header header = { STREAM_MAGIC, STREAM_VERSION };
    struct record_head head = { size };
    memcpy(head.type, type, sizeof head.type);
    header.checksum = (uint32_t)crc32_z(0, (const void *)&header, HEAD_CHECKED_SIZE);
    head.checksum = (uint32_t)crc32_z(0, (const void *)&head, HEAD_CHECKED_SIZE);
    stream->checksum = 0;
    return (stream->record_count++ || write_bytes(stream, &header, sizeof header)) &&
           write_bytes(stream, &head, sizeof head);
}

static bool end_record(struct stream_writer *stream)
{
    return write_bytes(stream, &stream->checksum, sizeof stream->checksum);
}

/* Pads the payload with zeros, so that the stream is aligned `gap` bytes after the record. */
static bool write_record(struct stream_writer *stream, const char *type, const void *payload, size_t size, size_t gap)
{
    static const char zeros[STREAM_ALIGNMENT];
    uint64_t start = stream->record_count ? stream->offset : sizeof(struct stream_header);
    size_t padding = -(start + sizeof(struct record_head) + size + sizeof stream->checksum + gap) % STREAM_ALIGNMENT;
    return begin_record(stream, type, size + padding) && write_payload(stream, payload, size) &&
           write_payload(stream, zeros, padding) && end_record(stream);
}

static void encode_tensor(struct encoder *out, const struct named_tensor *tensor)
{
    const struct provenance *provenance = tensor->provenance;
    put_string(out, tensor->name);
    put_string(out, tensor->label);
    put_string(out, dtype_name(tensor->tensor.dtype));
    put_shape(out, &tensor->tensor.shape);
    put_number(out, provenance != NULL);
    if (!provenance)
        return;
    put_string(out, provenance->function);
    put_string(out, provenance->op);
    put_location(out, provenance->location);
    put_number(out, provenance->has_golden_sources);
    put_number(out, (uint64_t)provenance->source_count);
    for (int i = 0; i < provenance->source_count; i++)
        put_string(out, provenance->sources[i]);
    put_places(out);
}

struct subject {
    struct stream_writer *stream;
    struct module *module;
    const struct named_tensor *tensor;
};

static bool write_encoded(struct arena *scratch, void *context)
{
    const struct subject *subject = context;
    struct encoder encoder = { .bytes.arena = scratch, .strings.arena = scratch };
    const struct text *payload = &encoder.bytes;
    if (subject->module) {
        program_encode(&encoder, subject->module);
        return write_record(subject->stream, RECORD_PROGRAM, payload->bytes, payload->length, 0);
    }
    encode_tensor(&encoder, subject->tensor);
    return write_record(subject->stream, RECORD_TENSOR, payload->bytes, payload->length, sizeof(struct record_head));
}

bool stream_add_program(struct stream_writer *stream, struct module *module)
{
    return arena_scope(stream->output->diag, write_encoded, &(struct subject){ stream, .module = module });
}

bool stream_begin_set(struct stream_writer *stream, bool is_list)
{
    return write_record(stream, RECORD_SET, &(char){ is_list }, 1, 0);
}

bool stream_add_tensor(struct stream_writer *stream, const struct named_tensor *tensor, void *room)
{
    return arena_scope(stream->output->diag, write_encoded, &(struct subject){ stream, .tensor = tensor }) &&
           begin_record(stream, RECORD_DATA, tensor_bytes(&tensor->tensor)) &&
           elements_emit(tensor->tensor, tensor->tensor.dtype, room, write_payload, stream) && end_record(stream);
}

bool stream_end(struct stream_writer *stream)
{
    return write_record(stream, RECORD_END, &(uint64_t){ stream->record_count }, sizeof(uint64_t), 0);
}

void stream_fail(struct stream_writer *stream, enum status status, const char *message)
{
    char payload[1 + DIAG_LINE_SIZE] = { (char)status };
    snprintf(payload + 1, DIAG_LINE_SIZE, "%s", message);
    write_record(stream, RECORD_FAILURE, payload, 1 + strlen(payload + 1), 0);
}
