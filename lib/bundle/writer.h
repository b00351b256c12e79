/* Writes programs and tensors one at a time, in any format that can hold them. */
#pragma once

#include "bundle/bundle.h"
#include "io/output.h"

enum format {
    FORMAT_STREAM,
    FORMAT_TEXT,    /* programs as MLIR, tensors as a readable summary */
    FORMAT_BY_NAME, /* tensors in the format that the file's extension names; a stream if it names none */
};

struct writer;

/* NULL after an error, and the output is discarded then. */
struct writer *writer_open(struct output *output, enum format format, struct arena *arena, struct heap *heap);

bool writer_add_program(struct writer *writer, struct module *module);

/* The tensor may have any strides, and is not needed afterwards. The heap is not swept. */
bool writer_add_tensor(struct writer *writer, const struct named_tensor *tensor);

/* All of a set, as a set of its own. */
bool writer_add_set(struct writer *writer, const struct tensor_set *set);

/* Every opened writer ends in one of these two, which also commit or discard its output. An abandoned stream
 * ends in a record of the diag's first error, for whoever has been reading it. */
bool writer_finish(struct writer *writer);
void writer_abandon(struct writer *writer);
