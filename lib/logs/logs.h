/* Programs from whatever holds their text: an MLIR file, a log, a dump of passes, JSON or a .ttnn binary. */
#pragma once

#include "logs/find.h"
#include "stream/bundle.h"

/* The modules of one or more files, not yet parsed. Their text is retained. */
struct log {
    ARRAY(struct found) modules;
};

/* Whether bytes that are no text are ours all the same. */
bool logs_recognize_binary(struct span start);

/* Adds the program that the bundle's settings choose, or lists or collects them all. Only what is chosen is parsed. */
bool logs_read(struct bundle *bundle, struct source *source);

/* Adds one of a log's modules, which is neither cut off nor VHLO. */
bool logs_read_module(struct bundle *bundle, const struct found *found);
