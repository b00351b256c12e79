/* StableHLO, CHLO and Shardy text. It becomes TTIR as it is read, so that nothing later knows of it; the new ops keep
 * the spelling, place and value names of the user's. */
#pragma once

#include "ir/ir.h"

/* As mlir_read, with these dialects too. */
struct module *stablehlo_read(const char *text, size_t length, struct location start, struct arena *arena);
