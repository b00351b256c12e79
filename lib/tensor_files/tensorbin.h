/* TTNN's file of one tensor: the length of a FlatBuffer, the FlatBuffer, and the elements as a device holds them. */
#pragma once

#include "io/source.h"
#include "tensor/tensor.h"

bool tensorbin_recognize(struct span start);

/* The source is all at hand. Where the chips of a mesh hold different data, the tensor gains a leading dim for them. */
bool tensorbin_read(struct source *source, struct tensor *tensor);
