/* load_tensor and dump_tensor. A program is someone else's text, so it reads and writes only inside a folder that the
 * user names. */
#pragma once

#include "run/machine.h"

/* Start one as { .known.arena = arena }. */
struct tensor_files {
    const char *folder; /* NULL for none */
    bool fills_at_random;
    uint64_t seed;
    struct map known; /* the files that the program has named, by their path in it */
};

/* Takes those tensors out of the bundle that are called as a file which the module loads, with or without its folders
 * and extension. */
void files_take_inputs(struct tensor_files *files, const struct module *module, struct bundle *inputs);

/* Does either op, in a run with data. */
bool files_execute(struct machine *machine, const struct instruction *instruction);
