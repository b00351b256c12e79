/* A finite mask, such as -1e9, dwarfs the values beside it, so that no error in them shows in the whole's figures. */
#pragma once

#include "compare/figures.h"

/* The least magnitude of the golden elements that dwarf all the rest; 0 if there are none such. */
double mask_find(const struct pair *pair, const struct figures *figures, struct heap *heap);
