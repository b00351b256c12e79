/* What travels between the tools: programs and sets of named tensors. */
#pragma once

#include "ir/ir.h"
#include "tensor_files/tensor_set.h"

/* Start one as { .arena = arena, .heap = heap }. */
struct bundle {
    struct arena *arena;
    struct heap *heap;
    bool splits_text;     /* MLIR text is cut into programs at `// -----` */
    size_t module_number; /* which of a text's modules is read, from 1; 0 for the last that can be run */
    struct text *listing; /* if there is one, a text's modules are not read, but get a line here */
    struct log *log;      /* if there is one, a text's modules are not read, but added to it; see logs/logs.h */
    bool has_text;        /* some input was such a text */
    ARRAY(struct module *) programs;
    ARRAY(struct tensor_set) sets;
};
