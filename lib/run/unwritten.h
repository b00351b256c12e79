/* Finds reads of memory that nothing wrote.
 *
 * Moving such memory is harmless, and computing with it is the fault. So a storage that has some carries a shadow,
 * and an op that only moves elements is run on the shadows too. A dry run has no data, and follows only tensors of
 * which nothing at all is written. */
#pragma once

#include "run/machine.h"

/* Before an op, a return included. */
bool unwritten_check_reads(struct machine *machine, const struct instruction *instruction);

/* Says that nothing has written the value yet, and that `maker` is why. */
void unwritten_mark(struct machine *machine, const struct handle *handle, const struct op *maker);

/* After it: marks what is unwritten in its outputs. */
bool unwritten_follow(struct machine *machine, const struct instruction *instruction);
