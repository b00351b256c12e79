/* A program under reduction, with the inputs that it is run on. */
#pragma once

#include "io/source.h"
#include "lower/lower.h"
#include "run/request.h"

/* What all runs of one reduction share. Its heap reports to a diag that nobody reads. */
struct bench {
    const struct request *request; /* for the machine and the seed */
    const struct lower_options *lower;
    struct heap *heap;
    struct target target;
    bool lowers; /* the program is TTIR */
};

struct specimen {
    struct function *entry;
    struct tensor *inputs; /* one for each argument, retained; NULL if the failure needs none */
};

/* A copy of a specimen, to be changed and tried. All of it lives in its module's arena. */
struct candidate {
    struct specimen specimen;
    struct arena *arena;
    /* For each argument, the number of the parent's value that it stands for. NULL if they have nothing in common. */
    int *sources;
    bool takes_last; /* an input that has shrunk keeps its last elements, not its first */
    bool has_inputs; /* they are supplied last, since that takes a run */
    bool is_on_mesh;
    bool needs_result; /* or else whoever compares its results would fail for the lack of them */
};

struct candidate candidate_of(const struct specimen *parent, const struct bench *bench, struct arena *arena);

/* Gives each argument what its source held in the parent's run. False if that run fails. */
bool candidate_supply(struct candidate *candidate, const struct specimen *parent, const struct bench *bench);

/* Its program, as a stream would carry it. */
struct span specimen_encode(const struct specimen *specimen, struct arena *arena);

/* A copy that shares nothing with the specimen but the data of its inputs. */
struct specimen specimen_copy(const struct specimen *specimen, struct arena *arena);
void specimen_release(struct specimen *specimen);

/* Its inputs, as arg0, arg1, ... */
struct tensor_set specimen_input_set(const struct specimen *specimen, struct arena *arena);

/* Of all its functions, without their returns. */
int64_t specimen_op_count(const struct specimen *specimen);

/* The entry as the device gets it: itself, or that of a lowered copy. NULL after an error. */
struct function *bench_compile(const struct bench *bench, const struct specimen *specimen, struct arena *arena);

/* Runs the entry of a specimen, compiled or not, and returns its results, retained; NULL after an error. Of `options`,
 * only is_dry, is_ideal, is_lenient and the journal count. */
struct tensor *bench_run(const struct bench *bench, const struct specimen *specimen, struct run_options options,
                         struct arena *arena);

/* `tensors` may be NULL. */
void tensors_release(const struct tensor *tensors, int count);
