/* The stream: a header, then records that each carry two checksums. tt-stream(5) is the specification. */
#pragma once

#include "io/output.h"
#include "io/source.h"
#include "stream/bundle.h"

#define STREAM_MAGIC "\x89TTS\r\n\x1a\n"

#define RECORD_PROGRAM "PROG"
#define RECORD_SET "TSET"
#define RECORD_TENSOR "TENS"
#define RECORD_DATA "DATA"
#define RECORD_FAILURE "FAIL"
#define RECORD_END "DONE"

enum { STREAM_VERSION = 1, STREAM_ALIGNMENT = 64 };

struct stream_header {
    char magic[8];
    uint32_t version;
    uint32_t checksum; /* of the two above */
};

struct record_head {
    uint64_t size; /* of the payload, which its own checksum follows */
    char type[4];
    uint32_t checksum; /* of the two above, so that a damaged size is never acted on */
};

enum { HEAD_CHECKED_SIZE = 12 };

/* Also true of a part of the magic alone, which is a stream that was cut short. */
bool stream_recognize(struct span start);

/* Reads streams until the source ends, and adds what they hold. Tensors go to `visit` instead, if there is one. */
bool stream_read(struct source *source, struct bundle *bundle, tensor_visitor *visit, void *context);

/* Start one as { .output = output }. */
struct stream_writer {
    struct output *output;
    uint64_t offset, record_count;
    uint32_t checksum; /* of the current payload so far */
};

bool stream_add_program(struct stream_writer *stream, struct module *module);
bool stream_begin_set(struct stream_writer *stream, bool is_list);

/* `room` has PIECE_SIZE bytes. */
bool stream_add_tensor(struct stream_writer *stream, const struct named_tensor *tensor, void *room);

bool stream_end(struct stream_writer *stream);

/* Ends the stream with a failure record instead. Allocates nothing, since that may be what failed. */
void stream_fail(struct stream_writer *stream, enum status status, const char *message);
