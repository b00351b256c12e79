/* Diagnostics. The library reports here and returns false; only main exits. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

#include "support/base.h"

/* What an op's loc() says of the model that the program was made from. */
struct model_place {
    const char *name; /* "layers.3.mlp.down_proj", or NULL */
    const char *file; /* "model.py", or NULL */
    uint32_t line;
    const char *text; /* what stands in loc(...), with no alias left in it; a vast one is cut down to the above */
};

/* A place in the user's source. With no file the tool's name is shown; with no line, the file alone. */
struct location {
    const char *file;
    uint32_t line, column;
    const struct model_place *model; /* or NULL */
};

#define NOWHERE ((struct location){ 0 })

enum status { STATUS_OK, STATUS_AT_FAULT, STATUS_TROUBLE };

enum fault {
    FAULT_TROUBLE,     /* usage, I/O, a damaged file: status 2 */
    FAULT_UNSUPPORTED, /* valid, but beyond these tools: status 2 */
    FAULT_INVALID,     /* this and all below: status 1 */
    FAULT_HOST_TENSOR, /* this and all below are device faults, and are shown with their name */
    FAULT_LAYOUT,
    FAULT_DTYPE,
    FAULT_USE_AFTER_FREE,
    FAULT_UNINITIALIZED,
    FAULT_OUT_OF_MEMORY,
    FAULT_SHARD,
    FAULT_INDEX_RANGE,
};

enum severity { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE };

struct message {
    enum severity severity;
    enum fault fault;
    struct location location;
    const char *text; /* as written, unescaped */
    const char *line; /* the whole line as a terminal gets it */
};

enum { DIAG_LINE_SIZE = 2048 };

struct diag {
    const char *program;
    FILE *stream;       /* NULL keeps quiet */
    enum status status; /* that of the first error */
    int error_count;
    char first_error[DIAG_LINE_SIZE];
    void (*listen)(void *listener, const struct message *message);
    void *listener;
    jmp_buf *escape;
    const struct model_place *last_model; /* of the latest error or warning, which its notes do not repeat */
    struct claims *claims;                /* the files that the command reads and writes, or NULL; see io/claims.h */
};

/* "layout", "use-after-free", ...; NULL for what is no device fault. */
const char *fault_name(enum fault fault);
const char *severity_name(enum severity severity);

void diag_report(struct diag *diag, enum severity severity, struct location location, enum fault fault,
                 const char *text);

/* These two return false, so that `return diag_error(...)` ends a failing function. */
bool diag_error(struct diag *diag, struct location location, enum fault fault, const char *format, ...) PRINTF_LIKE(4);
bool diag_trouble(struct diag *diag, const char *format, ...) PRINTF_LIKE(2);

void diag_warning(struct diag *diag, struct location location, const char *format, ...) PRINTF_LIKE(3);
void diag_note(struct diag *diag, struct location location, const char *format, ...) PRINTF_LIKE(3);

/* Running out of host memory is the one failure that no caller can handle, so allocators do not return it: they
 * report it and unwind to the nearest diag_guard, which returns false. Arenas and heaps still own what they gave out.
 * Only the thread that called diag_guard may allocate. */
bool diag_guard(struct diag *diag, bool (*work)(void *context), void *context);
_Noreturn void diag_out_of_memory(struct diag *diag, size_t bytes);

/* For printf-like reporters: declares `text` and fills it from the enclosing function's format and arguments. */
#define FORMAT_TEXT(format)                                                                                            \
    char text[DIAG_LINE_SIZE];                                                                                         \
    va_list arguments;                                                                                                 \
    va_start(arguments, format);                                                                                       \
    vsnprintf(text, sizeof text, format, arguments);                                                                   \
    va_end(arguments)
