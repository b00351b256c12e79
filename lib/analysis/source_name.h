/* Picks values by what the model's source calls them. */
#pragma once

#include "ir/ir.h"

/* Whether `wanted` is the value's place, "model.py:212", or whole parts of its name: "layers.3" is in
 * "model.layers[3].mlp". An argument also goes by its ttir.name. */
bool has_source_name(const struct function *function, const struct value *value, const char *wanted);
