/* Runs a function several times, with some results as the arguments of the next step, as text is generated. */
#pragma once

#include "run/run.h"

/* As the user wrote them: a feed is "RESULT=ARGUMENT", and each of those a position such as result0, or a name. */
struct steps {
    int64_t count; /* 0 stands for 1 */
    ARRAY(const char *) feeds, kept;
};

struct stepper {
    const struct function *function;
    struct heap *heap;
    int64_t count;
    int *feeder;            /* by argument, the result that it gets, or -1 */
    bool *is_kept;          /* by result */
    struct tensor *history; /* by result, all steps of one that is kept */
};

/* Fails if a name is unknown, or a result does not fit its argument. */
bool stepper_start(struct stepper *stepper, const struct steps *steps, const struct function *function, int chips,
                   struct bundle *bundle);

/* Takes the results of a step. After the last they are the ones to write; after any other they have been released. */
bool stepper_advance(struct stepper *stepper, struct runner *runner, int64_t step, struct tensor *results);
