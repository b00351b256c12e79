/* Shows each value of the user's program as it is made, and puts the golden value in its place when asked to. */
#pragma once

#include "compare/pairing.h"
#include "run/machine.h"

/* The nearest traced values that a value was computed from; of a traced value, that value alone. */
struct sources {
    int count;
    const char **names;
};

struct tracer {
    struct machine *machine;
    struct arena *arena;
    const struct function *function;
    struct pairer pairer; /* with the trace to follow, if there is one */
};

void tracer_start(struct tracer *tracer, struct machine *machine, const struct function *function, struct arena *arena);

/* `prefix` is the path of calls that led here, such as "%3/". */
bool trace_argument(struct tracer *tracer, struct handle *handle);
bool trace_results(struct tracer *tracer, const struct instruction *instruction, const char *prefix);
