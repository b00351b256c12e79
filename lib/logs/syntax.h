/* As much of MLIR's syntax as shows in one line. Each function takes a line with no blanks at its ends. */
#pragma once

#include "mlir/lexer.h"

/* In the order in which a compiler goes through them. */
enum stage { STAGE_OTHER, STAGE_VHLO, STAGE_STABLEHLO, STAGE_TTIR, STAGE_TTNN };

const char *stage_name(enum stage stage);

/* Of text that starts with an op's name. */
enum stage stage_of_op(struct excerpt name);

/* What a line outside all brackets begins. */
enum opening {
    OPENS_NOTHING,
    OPENS_ALIAS,
    OPENS_MODULE,
    OPENS_MEMBER,
    OPENS_TRAILER,
    OPENS_MISSPELT /* a function or a module, by its looks */
};

enum opening line_opening(struct excerpt line);

/* Where a module, or an alias that may come before one, starts after other text; NULL if none does. */
const char *line_late_opening(struct excerpt line);

/* Where an op starts that the line holds, also after other text; NULL if it seems to hold none. */
const char *line_op(struct excerpt line);

struct line_outline {
    int64_t depth;    /* the brackets that the line opens, less those that it closes */
    enum stage stage; /* of its ops */
    char last;        /* its last character before any comment */
};

/* Angle brackets are counted only on request, since in a function they may be comparisons. */
struct line_outline line_outline(struct excerpt line, bool counts_angles);

/* The name of the pass, if the line is a header that --mlir-print-ir-after-all or the like wrote; else empty. */
struct excerpt line_dump_header(struct excerpt line);

static inline const char *excerpt_find(struct excerpt excerpt, const char *text)
{
    return memmem(excerpt.start, excerpt.length, text, strlen(text));
}

static inline const char *excerpt_end(struct excerpt excerpt)
{
    return excerpt.start + excerpt.length;
}
