/* Finds the modules in any text, in one pass and without parsing them. */
#pragma once

#include "io/source.h"
#include "logs/syntax.h"

enum found_kind {
    FOUND_MODULE,
    FOUND_FUNCTIONS, /* with no module around them */
    FOUND_OPS,       /* with no function around them */
};

/* The start of a line. */
struct mark {
    const char *at;
    uint32_t line;
};

struct found {
    enum found_kind kind;
    enum stage stage;
    const char *file;  /* for messages */
    const char *label; /* its stage or pass, as the text calls it */
    struct mark start; /* of the aliases before it */
    struct mark opener;
    const char *closed; /* past its last line */
    const char *end;    /* past the locations and resources that follow it */
    uint32_t cut_at;    /* the line at which it breaks off, or 0 */
    bool has_previous_aliases;
    bool joins_previous; /* in one program */
    bool is_altered;     /* so that the parser cannot read it in place */
};

/* Start one as { .arena = arena }. */
struct findings {
    struct arena *arena;
    ARRAY(struct found) list;
    bool is_log; /* the text has more than MLIR in it, or a pass's header */
};

/* Adds what the text holds. Loose ops count only if it has nothing else. `file` and the text must last.
 * False if memory ran out. */
bool find_modules(struct findings *findings, struct span text, const char *file);
