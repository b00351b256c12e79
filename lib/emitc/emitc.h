/* TTNN as C++, in the form that tt-mlir writes. What only the simulator needs goes into macros that TTNN ignores. */
#pragma once

#include "ir/ir.h"

/* Writes nothing if it fails. */
bool emitc_print(struct module *module, FILE *out, struct diag *diag);
