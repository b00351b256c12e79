/* MLIR text. Every old spelling is upgraded on reading and is seen nowhere else; what is printed is today's. */
#pragma once

#include "ir/ir.h"

/* Reads and verifies one program. `text` need not be terminated, and may go away afterwards. `start` is the place of
 * its first byte. NULL after errors. */
struct module *mlir_read(const char *text, size_t length, struct location start, struct arena *arena);

/* The same, with further dialects; see mlir/parser.h. */
struct parser_extension;
struct module *mlir_read_extended(const char *text, size_t length, struct location start,
                                  const struct parser_extension *extension, struct arena *arena);

/* The length of the first part of `text`: up to and including a line that starts with `// -----`, or all of it. */
size_t mlir_part_length(const char *text, size_t length);

/* Whoever closes `out` checks it for errors. */
void mlir_print(struct module *module, FILE *out);
