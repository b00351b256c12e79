/* An output file that is replaced whole or left alone. */
#pragma once

#include "support/arena.h"

struct output {
    FILE *file;
    const char *path; /* "-" for standard output */
    struct diag *diag;
    const char *target; /* the regular file to replace; NULL if `file` is the destination itself */
    bool has_failed;    /* and that has been reported */
};

/* The regular file that the path leads to, or would create. NULL for anything else, also for /dev/stdout and the like,
 * which stand for a file that is open already. */
const char *output_target(const char *path, struct arena *arena);

/* NULL after an error. Claims the file. */
struct output *output_open(const char *path, struct arena *arena);

/* As fwrite, but a failure is reported at once, and only once. */
bool output_write(struct output *output, const void *bytes, size_t size);

/* The same, for where a callback is wanted. */
static inline bool output_sink(void *output, const void *bytes, size_t size)
{
    return output_write(output, bytes, size);
}

/* Every opened output ends in one of these two. Committing reports any write that failed. */
bool output_commit(struct output *output);
void output_discard(struct output *output);
