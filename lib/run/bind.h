/* Picks the function to run, and gives each of its arguments a tensor from the user's files. */
#pragma once

#include "bundle/bundle.h"

/* `name` if it is not NULL, else main, else forward, else the first public function. NULL after an error. */
struct function *choose_function(const struct bundle *bundle, const char *name);

struct binding {
    struct function *function;
    const struct bundle *inputs;
    int chips;
    bool fills_at_random;
    uint64_t seed;
    bool converts_late; /* leaves it to the runner where that can: see LATE_FLOATS */
};

/* One retained tensor for each argument, as run_function takes them. */
bool bind_arguments(const struct binding *binding, struct tensor *arguments);

/* Floats round to the dtype; an integer, given or wanted, must come through whole. Returns the position of the first
 * element that does not, or -1. */
int64_t convert_input(struct heap *heap, struct tensor *tensor, enum dtype wanted);

/* The ttir.name among an argument's or result's attributes, or NULL. */
const char *label_of(struct dict attrs);
