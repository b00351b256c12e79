/* Programs from whatever holds their text: an MLIR file, a log, a dump of passes, JSON or a .ttnn binary. */
#pragma once

#include "io/source.h"
#include "stream/bundle.h"

/* Whether bytes that are no text are ours all the same. */
bool logs_recognize_binary(struct span start);

/* Adds the program that the bundle's settings choose, or lists them all. Only what is chosen is parsed. */
bool logs_read(struct bundle *bundle, struct source *source);
