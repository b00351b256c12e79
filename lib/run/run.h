/* Runs a function: TTIR as the reference, and TTNN on the simulated device. */
#pragma once

#include "formats/bundle.h"
#include "run/journal.h"

struct run_options {
    struct target target; /* see module_target */
    bool is_ideal;        /* compute TTNN as the reference does; rules and memory still apply */
    bool is_lenient;      /* broken rules are warnings */
    bool is_dry;          /* no data: only rules and memory */
    bool shows_progress;

    struct journal *journal; /* if not NULL, filled in, also when the run fails */

    tensor_visitor *trace; /* if not NULL, shown each value of the user's program */
    void *trace_context;
    const struct tensor_set *golden; /* if not NULL, a trace whose values replace ours once they are shown */
};

/* `arguments` have the function's types and `results` get them, retained; a dry run has neither. */
bool run_function(struct function *function, const struct run_options *options, const struct tensor *arguments,
                  struct tensor *results, struct heap *heap);
