/* Between tensors and the row-major bytes that files hold. */
#pragma once

#include "io/source.h"
#include "tensor/tensor.h"

/* Checks a shape that a file claims, and that its elements take exactly `size` bytes. */
bool elements_fit(struct source *source, enum dtype dtype, const struct shape *shape, size_t size);

/* A tensor over stored elements. They are left in place, unless they are misaligned, big-endian, or bools other than 0
 * and 1. Only bools are looked at to find out. */
struct tensor elements_adopt(struct heap *heap, enum dtype dtype, struct shape shape, struct span stored,
                             bool is_big_endian);

bool elements_are_bools(struct span stored);

/* A piece stays in the processor's cache from its conversion to its use. */
enum { PIECE_SIZE = 256 << 10 };

typedef bool piece_sink(void *context, const void *bytes, size_t size);

/* Gives `sink` the elements in row-major order and in `dtype`, in pieces. `room` has PIECE_SIZE bytes. */
bool elements_emit(struct tensor tensor, enum dtype dtype, void *room, piece_sink *sink, void *context);
