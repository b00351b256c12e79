/* Cuts an op or a layer out of a program, as a reproducer. */
#pragma once

#include "ir/ir.h"

/* Leaves in the function's module only a @main that holds the op which makes the value, and whatever that op calls.
 * `name` is the value's name in a trace; the percent signs may be left out. Each argument of @main has as its
 * ttir.name the name that a trace gives it.
 *
 * With `starts`, @main holds all that lies between those values and that one. Any of these names may instead be that
 * of a part of the model; see analysis/source_name.h. */
bool extract_ops(struct function *function, const char *name, const char *const *starts, size_t start_count,
                 struct diag *diag);
