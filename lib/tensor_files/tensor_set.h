/* Named tensors, as files and streams hold them. */
#pragma once

#include "support/map.h"
#include "tensor/tensor.h"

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
    const char *long_name;               /* with the folders that `name` has left out; NULL if there are none */
};

/* The tensors of one file, in the file's order. Their buffers are retained. */
struct tensor_set {
    const char *path;
    bool is_list; /* the file gives them positions and no names: they go by "0", "1", ..., or a lone one by the file */
    ARRAY(struct named_tensor) tensors;
    bool has_more; /* the file holds something else too, which was passed over */
};

typedef bool tensor_visitor(void *context, const struct named_tensor *tensor);
