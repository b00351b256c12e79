/* The one verifier, for text, streams and the output of each pass. */
#pragma once

#include "ops/op.h"

/* Checks the op's form against its row, and gives the result shapes that the row infers. */
bool op_infer(const struct op *op, struct shape *results, struct diag *diag);

/* An op that we do not know passes. */
bool op_verify(const struct op *op, struct diag *diag);

/* Reports every op that is at fault. Leaves the values numbered. */
bool function_verify(struct function *function, struct diag *diag);
bool module_verify(struct module *module, struct diag *diag);

/* Warns of configs' unknown and missing fields, once for each text. */
void module_warn_of_configs(const struct module *module, struct diag *diag);

/* The function that an op calls; NULL if it is no call, or names none. */
struct function *op_callee(const struct module *module, const struct op *op);
