/* The back ends, which write TTNN as calls of Tenstorrent's library. */
#pragma once

#include "ir/ir.h"

/* Neither writes anything unless it can write all. Whoever closes `out` checks it for errors. */
bool emit_cpp(struct module *module, FILE *out, struct diag *diag);
bool emit_python(struct module *module, FILE *out, struct diag *diag);
