/* Picks values by what the model's source calls them. */
#pragma once

#include "ir/ir.h"

/* Whether `wanted` is the value's place, "model.py:212", or whole parts of its name: "layers.3" is in
 * "model.layers[3].mlp". An argument also goes by its ttir.name, where exporters may have written "model_layers_3". */
bool has_source_name(const struct function *function, const struct value *value, const char *wanted);

/* Whether it is the whole ttir.name of an argument. */
bool names_one_argument(const struct function *function, const char *wanted);

/* The value that a part of the model gives: the last that an op of its name makes. Many exporters name only weights.
 * Then it is the first value, from the last use of those weights on, into which all that came of them has flowed, such
 * as the sum after a residual branch. NULL if nothing has the name. */
struct value *source_part_end(struct function *function, const char *wanted, struct arena *scratch);
