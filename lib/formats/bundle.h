/* What travels between the tools: programs and sets of named tensors. */
#pragma once

#include "ir/ir.h"

/* Where a traced tensor comes from in the user's program. */
struct provenance {
    const char *function;
    const char *op; /* as the file spelled it; NULL for an argument */
    struct location location;
    int source_count;
    const char *const *sources; /* the traced tensors that it was computed from */
    bool has_golden_sources;    /* those were replaced by golden values, so its error is its own */
};

struct named_tensor {
    const char *name;  /* "arg0", "result1", "h.0.weight"; in a trace, the value's name: "%12" */
    const char *label; /* its ttir.name, where the format has room for one; else NULL */
    struct tensor tensor;
    const struct provenance *provenance; /* NULL unless it is an intermediate value of a trace */
};

/* The tensors of one file, in the file's order. Their buffers are retained. */
struct tensor_set {
    const char *path;
    bool is_list; /* the file gives them positions and no names: they go by "0", "1", ..., or a lone one by the file */
    ARRAY(struct named_tensor) tensors;
};

/* Start one as { .arena = arena, .heap = heap }. */
struct bundle {
    struct arena *arena;
    struct heap *heap;
    bool splits_text; /* MLIR text is cut into programs at `// -----` */
    ARRAY(struct module *) programs;
    ARRAY(struct tensor_set) sets;
};

/* Adds what a file or folder holds, told by its content; "-" is standard input. Programs are verified. If the file
 * is a stream that ends in a failure record, that failure becomes the diag's. */
bool bundle_read(struct bundle *bundle, const char *path);

/* The same, but tensors are not kept: each is shown to `visit` as it arrives and lasts until that returns. The
 * heap is swept then. What was shown may be trusted only once this returns true. The sets are added, but empty. */
typedef bool tensor_visitor(void *context, const struct named_tensor *tensor);
bool bundle_visit(struct bundle *bundle, const char *path, tensor_visitor *visit, void *context);
