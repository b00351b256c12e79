/* What the parts of the interpreter share. */
#pragma once

#include "run/progress.h"
#include "run/survey.h"
#include "run/trace.h"

struct runner {
    struct function *function;
    const struct run_options *options;
    struct arena *arena;
    struct heap *heap;
    struct machine machine;
    struct survey survey;

    struct handle *arguments;
    struct map cache; /* of the entries, by callee and operands */
    struct cache_entry *entries;
    struct captures *captures; /* NULL until a trace is met */

    /* Of the run at hand. */
    struct tensor *results;
    struct tracer tracer;
    struct progress progress;
    int64_t executed;
};

/* Both arrays are by value number. */
struct frame {
    struct function *function;
    const char *prefix;
    int value_count;
    struct buffer *memory;
    struct handle *handles;
    int *reads_left;
    bool has_ttnn;
};

struct frame frame_open(struct heap *heap, struct function *function, const char *prefix);
void frame_close(struct machine *machine, struct frame *frame);

/* Runs one op of the frame, and sweeps. */
bool frame_step(struct runner *runner, struct frame *frame, const struct op *op);

/* Runs them all, and leaves what the function returns in its frame. */
bool run_body(struct runner *runner, struct frame *frame);

/* capture.c: the four ops of TTNN's traces. */
bool op_is_of_traces(const struct op *op);
bool capture_execute(struct runner *runner, struct frame *frame, const struct instruction *instruction);

/* Once a run has ended, and once the runner has. */
void captures_end_run(struct runner *runner);
void captures_close(struct runner *runner);
