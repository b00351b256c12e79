/* An output file that is replaced whole or left alone. */
#pragma once

#include "support/arena.h"

struct output {
    FILE *file;
    const char *path; /* "-" for standard output */
    struct diag *diag;
};

/* NULL after an error. */
struct output *output_open(const char *path, struct arena *arena);

/* Every opened output ends in one of these two. Committing reports any write that failed. */
bool output_commit(struct output *output);
void output_discard(struct output *output);
