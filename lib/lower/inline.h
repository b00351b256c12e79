/* Inlining comes before the passes, since it alone looks at several functions at once. */
#pragma once

#include "lower/pass.h"

/* TTNN if the function has no TTIR op, and has a TTNN op or a placed tensor; else TTIR. */
enum dialect function_dialect(const struct function *function);

/* Replaces each call, composite and load_cached in a TTIR function by the body that it names, if there is one, and
 * removes the private functions that nothing names any more. Then does the same for loops and branches. */
bool inline_calls(struct lowering *lowering);
