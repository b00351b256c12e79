/* Makes users' text harmless where we embed it. Bytes that are not UTF-8 are escaped as control characters are. */
#pragma once

#include "support/base.h"

enum escape {
    ESCAPE_TERMINAL, /* one line, no control characters */
    ESCAPE_MARKUP,   /* HTML and XML, in content and in quoted attributes */
    ESCAPE_C,        /* inside a C++ string literal or a comment of either kind */
    ESCAPE_MLIR,     /* inside an MLIR string literal */
};

/* As snprintf: writes at most `size` bytes, terminated, and returns the length of the whole result. */
size_t escape_into(char *out, size_t size, const char *text, enum escape escape);
