/* The files that one command reads and writes, so that no output replaces an input or another output. Files are told
 * apart as the system does, so the spelling of a path does not matter. Without diag->claims, all is allowed. */
#pragma once

#include "support/arena.h"

/* Start one as { .arena = arena }. */
struct claims {
    struct arena *arena;
    bool converts; /* the output holds all that was read, and so may replace an input that was read whole */
    ARRAY(struct claim) inputs, outputs;
};

/* "-" is standard input or output. Both fail if the file has a claim that does not go with this one. An output may be
 * claimed early, with the very string that later opens it. */
bool claim_input(struct diag *diag, const char *path);
bool claim_output(struct diag *diag, const char *path);

/* Says that nothing in the input that was claimed last has been passed over. */
void claim_read_whole(struct diag *diag);
