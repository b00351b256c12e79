/* An op's attributes as the arguments that the library takes for them. */
#pragma once

#include "emit/literals.h"

/* Any attribute but dense elements, also an absent one. False, with nothing written, for one that TTNN has a type for
 * which we cannot write. */
bool spell_attr(const struct speller *speller, const struct op *op, const char *name);
