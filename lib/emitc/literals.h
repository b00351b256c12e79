/* Types and attributes as C++ expressions. */
#pragma once

#include "ops/op.h"

#define CPP_NOTHING "::std::nullopt"

void cpp_string(struct text *out, const char *string);
void cpp_shape(struct text *out, const struct shape *shape);
void cpp_dtype(struct text *out, enum dtype dtype);

/* Both accept NULL. */
void cpp_layout(struct text *out, const struct placement *placement);
void cpp_memory_config(struct text *out, const struct placement *placement, const struct chip *chip);

/* Any attribute of an op, also an absent one, but for dense elements. */
void cpp_attr(struct text *out, const struct op *op, const char *name);

/* The definition of an array that holds a dense attribute's elements. */
void cpp_elements(struct text *out, const char *name, const struct attr *dense);

/* A free identifier near `name`, which is then entered in `taken`. */
const char *cpp_identifier(struct map *taken, const char *name);
