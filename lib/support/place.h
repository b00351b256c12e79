/* How people know an op: by its place in the model, not by its number. */
#pragma once

#include "support/text.h"

/* "layers.3.mlp.down_proj, model.py:212", or as much of that as is known: "" for NULL. Not escaped. */
struct phrase model_place_phrase(const struct model_place *place);

/* A copy that shares nothing with the original. NULL for NULL. */
const struct model_place *model_place_copy(struct arena *arena, const struct model_place *place);
