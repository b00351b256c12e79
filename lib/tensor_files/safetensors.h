/* safetensors: the length of a JSON header, the header, and the elements of each tensor. */
#pragma once

#include "io/output.h"
#include "io/source.h"
#include "tensor_files/tensor_set.h"

bool safetensors_recognize(struct span start);

/* Adds to the set. The source is all at hand. */
bool safetensors_read(struct source *source, struct tensor_set *set, struct arena *arena);

/* Names are distinct. `room` has PIECE_SIZE bytes. */
bool safetensors_write(struct output *output, const struct tensor_set *set, void *room);
