/* Reads any file that the tools take. */
#pragma once

#include "stream/bundle.h"

/* Adds what a file or folder holds, told by its content; "-" is standard input. Programs are verified. If the file
 * is a stream that ends in a failure record, that failure becomes the diag's. */
bool bundle_read(struct bundle *bundle, const char *path);

/* The same, but tensors are not kept: each is shown to `visit` as it arrives and lasts until that returns. The
 * heap is swept then. What was shown may be trusted only once this returns true. The sets are added, but empty. */
bool bundle_visit(struct bundle *bundle, const char *path, tensor_visitor *visit, void *context);
