/* Runs an op's kernel on every chip that needs it. */
#pragma once

#include "run/machine.h"

/* Fills the storage of the results, or of the operand that the op updates. */
bool compute(struct machine *machine, const struct instruction *instruction);

/* For each chip that has data of its own, an execution with its operands read and room for its results. */
struct execution *compute_prepare(struct machine *machine, const struct instruction *instruction, int *chips);
