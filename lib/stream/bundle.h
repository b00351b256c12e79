/* What travels between the tools: programs and sets of named tensors. */
#pragma once

#include "ir/ir.h"
#include "tensor_files/tensor_set.h"

/* Start one as { .arena = arena, .heap = heap }. */
struct bundle {
    struct arena *arena;
    struct heap *heap;
    bool splits_text; /* MLIR text is cut into programs at `// -----` */
    ARRAY(struct module *) programs;
    ARRAY(struct tensor_set) sets;
};
