/* Runs the user's test on a candidate. */
#pragma once

#include <signal.h>

#include "search/reduce/specimen.h"

struct test_command {
    const char *text;  /* for sh -c */
    double time_limit; /* in seconds */
    bool shows_errors; /* its standard error is ours; all else that it prints is thrown away */
    const volatile sig_atomic_t *is_interrupted;
};

enum { COMMAND_NOT_RUN = -1, COMMAND_TIMED_OUT = -2, COMMAND_INTERRUPTED = -3 };

struct command_outcome {
    int status; /* as a shell gives it, with 128 + N for signal N; or one of the above, the first after an error */
    double seconds;
};

/* Its standard input is a stream of the specimen and its inputs. It gets a process group of its own, and whatever is
 * left of that when it ends is killed. */
struct command_outcome command_run(const struct test_command *command, const struct specimen *specimen,
                                   struct arena *arena, struct heap *heap);
