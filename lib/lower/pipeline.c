/* The compiler, as one list. driver.c runs it. */
#include "lower/pass.h"

const struct pass lower_passes[] = {
    { "inline", "replace calls and composites by their bodies", 0, TTIR, NULL },
    { 0 },
};
