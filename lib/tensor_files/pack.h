/* Writes tensors as the .npy members of a tar or zip archive. The same tensors give the same bytes. */
#pragma once

#include "io/output.h"
#include "tensor_files/tensor_set.h"

struct pack;

/* Whether the path's extension names such an archive. */
bool pack_is_named_by(const char *path);

/* NULL after an error. `room` has PIECE_SIZE bytes. */
struct pack *pack_open(struct output *output, struct arena *arena, void *room);

bool pack_add(struct pack *pack, const struct named_tensor *named);

/* Every opened pack ends in this. An archive that is not whole is left without its end. */
bool pack_close(struct pack *pack, bool is_whole);
