/* Cuts one op out of a program, as a reproducer. */
#pragma once

#include "ir/ir.h"

/* Leaves in the function's module only a @main that holds the op which makes the value, and whatever that op calls.
 * `name` is the value's name in a trace; the percent signs may be left out. Each argument of @main has as its
 * ttir.name the name that a trace gives it. */
bool extract_op(struct function *function, const char *name, struct diag *diag);
