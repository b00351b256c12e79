/* What a dry run prints. */
#pragma once

#include "run/journal.h"

void peaks_print(const struct journal *journal, FILE *out);

/* "at 'ttir.matmul', m.mlir:3:8 (layers.0.fc1)", escaped for a terminal. */
void text_op_place(struct text *text, const struct op *op);
