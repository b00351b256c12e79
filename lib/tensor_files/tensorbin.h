/* TTNN's file of one tensor: the length of a FlatBuffer, the FlatBuffer, and the elements as a device holds them. */
#pragma once

#include "io/output.h"
#include "io/source.h"
#include "tensor/tensor.h"

bool tensorbin_recognize(struct span start);

/* The source is all at hand. Where the chips of a mesh hold different data, the tensor gains a leading dim for them. */
bool tensorbin_read(struct source *source, struct tensor *tensor);

/* Writes each chip's share in rows. The dtype is one that TTNN has, and a block float is written as bf16. */
bool tensorbin_write(struct output *output, const struct tensor *shares, int rows, int columns, struct heap *heap);
