/* A dtype for each weight, in tt-xla's format: one JSON object from globs, or "default", to dtypes. */
#pragma once

#include "lower/lower.h"

/* Appends the file's overrides, which last as long as the arena. */
bool overrides_read(const char *path, struct weight_overrides *overrides, struct arena *arena, struct heap *heap);
