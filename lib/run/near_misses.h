/* Guesses which spare tensors were meant for the arguments that got none, and which renaming would bind them. */
#pragma once

#include "tensor/shape.h"

/* An argument or a tensor. */
struct party {
    const char *name;
    const struct shape *shape;
    bool is_bound;
};

struct parties {
    ARRAY(struct party) arguments, tensors;
};

/* Notes some near misses and the options that would bind them, if there are any. Changes the parties. */
void note_near_misses(struct parties *parties, struct arena *arena);
