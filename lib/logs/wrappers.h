/* Files that hold MLIR text as a string. Both add the modules in it, and return false after an error. */
#pragma once

#include "logs/find.h"
#include "support/text.h"

/* A FlatBuffer that tt-mlir wrote. */
bool binary_recognize(struct span start);
bool binary_find_modules(struct findings *findings, struct source *source);

/* Adds nothing unless the source is JSON or JSON Lines. If it only starts as they do, `problem` says what is wrong with
 * it. */
bool json_find_modules(struct findings *findings, struct source *source, bool *is_json, struct phrase *problem);
