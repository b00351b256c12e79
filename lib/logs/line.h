/* One line of a log, without what a terminal, a CI service or a launcher has added to it. */
#pragma once

#include "mlir/lexer.h"
#include "support/text.h"

struct log_line {
    struct excerpt raw;  /* with its line break */
    struct excerpt text; /* no colour codes, prefix or blanks at either end */
    size_t column;       /* of the text, from 0, not counting colour codes */
    bool is_indented;    /* after any prefix */
    bool is_altered;     /* it had colour codes or a prefix */
};

/* The line that starts at `start`. Its text may lie in `room`, until that is used again. */
struct log_line log_line_at(const char *start, const char *end, struct text *room);
