/* What torch.save writes: a pickle whose tensors are views of storages that lie outside it. */
#pragma once

#include "io/unpack.h"
#include "tensor_files/tensor_set.h"

/* Both readers add to the set. A tensor's name is the keys and positions that lead to it, joined by dots. */

/* Since PyTorch 1.6, a zip archive. One with objects and no tensors is an error, unless it `may_be_stray`. */
bool torch_recognize_members(const struct members *members);
bool torch_read_members(struct source *source, const struct members *members, bool may_be_stray, struct tensor_set *set,
                        struct arena *arena);

/* A .pt2 file, whose weights lie in no format that we read, though its sample inputs do. */
bool torch_recognize_export(const struct members *members);

/* Before, five pickles and then the storages. The source is all at hand. */
bool torch_recognize_legacy(struct span start);
bool torch_read_legacy(struct source *source, struct tensor_set *set, struct arena *arena);
