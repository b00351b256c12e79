/* The library often returns another type than the program declares, and the runtime goes on with what it got. So do
 * rules and memory here; numbers are still computed in the declared types. */
#pragma once

#include "run/machine.h"

/* The op as the library meets it: with its operands' real types, and the result shapes that follow from them. Valid
 * until the next sweep. NULL, after a fault, if those types do not suit the op. */
const struct op *real_types_apply(struct machine *machine, const struct instruction *instruction);

/* Gives the results the types of the machine's plan for `real`, with a warning where they part from the declared. */
void real_types_record(struct machine *machine, const struct instruction *instruction, const struct op *real);

/* After a fault, notes each operand that is not as the program declares. */
void real_types_explain(struct machine *machine, const struct instruction *instruction);
