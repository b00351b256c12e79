/* Copies of ops and functions. */
#pragma once

#include "ir/ir.h"

/* Copies an op of a numbered function. `copies`, by value number, gives its operands and receives its results. The
 * copy is in no function yet. */
struct op *op_clone(struct module *module, const struct op *op, struct value **copies);

/* A module that can be changed on its own. It shares types and attributes with the original, which must outlive it. */
struct module *module_clone(struct module *module, struct arena *arena);

/* A copy that is not in the module's list, to assign back to the function later. */
struct function *function_clone(struct function *function, struct arena *scratch);
