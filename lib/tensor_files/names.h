/* Between the names of tensors and the names of the files that hold them. */
#pragma once

#include "tensor_files/tensor_set.h"

/* In any letter case. */
bool path_has_extension(const char *path, const char *extension);

const char *path_file_name(const char *path);

/* Whether the path ends in .npy, .pt or another extension that only tensor files have. */
bool path_promises_tensors(const char *path);

/* The name of a tensor that has only its file's: no folder and no extension. */
const char *name_from_path(struct arena *arena, const char *path);

/* A file name that is harmless wherever it is unpacked, and from which name_from_path gives `name` back. */
const char *name_to_file_name(struct arena *arena, const char *name, const char *extension);

/* Names tensors that came from several files, each from paths[i]. One with the name "" takes its file's. Where names
 * would clash, they keep their folders, and if need be their extensions. The keys of an .npz file are kept whole. */
void name_by_paths(struct named_tensor *tensors, const char *const *paths, size_t count, bool are_keys,
                   struct arena *arena, struct arena *scratch);
