/* Keeps track of which value of the user's program a lowered value stands for, so that traces line up. A value takes a
 * name only if it has none and is no argument. */
#pragma once

#include "ops/op.h"

/* `heir` equals `old`, which is about to go. */
void name_inherit(struct module *module, struct value *heir, struct value *old);

/* The op is about to go. If it is a reshape or a permute, its operand stands for its result from now on. */
void name_rescue(struct module *module, struct op *op);

/* Has errors in an op's result blamed on the user's op that `culprit` stands for. The name may be on a view of it. */
void name_blame(struct module *module, struct value *value, const struct op *culprit);

/* Gives the value another shape, with its elements in the same order. A trace still shows the one that it had. */
void value_reshape(struct module *module, struct value *value, struct shape shape);

/* `heir`, made from `old`, stands for it from now on: it gets its name, its number, and the uses from `uses` on. Those
 * are old->uses as it was before the heir was built, since a new use goes in front. */
void value_succeed(struct module *module, struct value *old, struct use *uses, struct value *heir);
