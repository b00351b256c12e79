/* One whole use of tt-run: from a program and input files to results, a trace or a dry run's verdict. */
#pragma once

#include "bundle/writer.h"
#include "run/files.h"
#include "run/steps.h"

struct request {
    struct bundle *bundle;       /* the program and all inputs */
    const char *function;        /* or NULL */
    const struct system *system; /* or NULL */
    int date;                    /* 0 for the program's own */
    struct mesh mesh;            /* 0x0 for the program's own */
    bool fills_at_random, traces;
    uint64_t seed;
    ARRAY(const char *) renames;
    struct steps steps;
    const char *saved_inputs;   /* a path, or NULL */
    const char *golden;         /* the path of a trace to follow, or NULL */
    struct tensor_files files;  /* only its folder is the caller's to set */
    struct run_options options; /* the target, the trace and the golden set are filled in here */
};

/* A dry run has no writer. Any other releases the bundle's tensors. */
bool request_run(struct request *request, struct writer *writer);

/* A function's arguments or results, which are written as arg0, arg1, ... or result0, result1, ... */
struct tensor_list {
    const char *role;
    int count;
    const struct tensor *tensors;
    const struct dict *attrs;
};

bool tensor_list_save(const struct tensor_list *list, const char *path, struct arena *arena, struct heap *heap);
