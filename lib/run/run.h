/* Runs a function: TTIR as the reference, and TTNN on the simulated device. */
#pragma once

#include "bundle/bundle.h"
#include "run/journal.h"

struct run_options {
    struct target target; /* see module_target */
    bool is_ideal;        /* compute TTNN as the reference does; rules and memory still apply */
    bool is_lenient;      /* broken rules are warnings */
    bool is_dry;          /* no data: only rules and memory */
    bool lacks_program_cache;
    bool shows_progress;

    struct journal *journal; /* if not NULL, filled in by the first run, also when it fails */

    struct tensor_files *files; /* for load_tensor and dump_tensor; or NULL */

    tensor_visitor *trace; /* if not NULL, shown each value of the user's program */
    void *trace_context;
    const struct tensor_set *golden; /* if not NULL, a trace whose values replace ours once they are shown */
};

/* A function with its arguments and its device, to be run any number of times. What it updates in place, the results of
 * load_cached and the program cache stay from one run to the next; nothing else does. */
struct runner;

/* NULL after an error. The runner lives in the arena, and keeps the pointer to its options. */
struct runner *runner_open(struct function *function, const struct run_options *options, struct arena *arena,
                           struct heap *heap);

/* Gives an argument a tensor of its type, for all later runs. Unless the run is dry, each needs one. The runner retains
 * it, and updates it in place if nothing else does. One of LATE_FLOATS may stand for another. */
void runner_bind(struct runner *runner, int argument, const struct tensor *data);

/* `results` get the function's, retained; a dry run has none. After a failure the runner can only be closed. */
bool runner_run(struct runner *runner, struct tensor *results);

/* Releases its tensors. */
void runner_close(struct runner *runner);

/* All of that, for one run. */
bool run_function(struct function *function, const struct run_options *options, const struct tensor *arguments,
                  struct tensor *results, struct heap *heap);
