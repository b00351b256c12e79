/* A tensor as a person wants to see it: its name, type, range and first values. */
#pragma once

#include "tensor_files/tensor_set.h"

/* `room` has PIECE_SIZE bytes. */
void summary_add(struct text *text, const struct named_tensor *named, void *room);
