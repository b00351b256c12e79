/* Makes a function of some of another's ops. tt-parse --extract and tt-reduce differ only in which they choose. */
#pragma once

#include "ops/op.h"

struct cut_result {
    struct value *value;
    struct dict attrs;
};

/* Every operand and result is among the arguments, or is made by an earlier one of the ops. */
struct cut {
    struct function *function;
    int value_count; /* from function_number_values; ops may have been taken out since */
    ARRAY(struct value *) arguments;
    ARRAY(struct op *) ops;
    ARRAY(struct cut_result) results;
};

/* A function like the cut one but for its signature and body, which is not in the module's list. A value that becomes
 * an argument gets its name as its ttir.name, so that a trace can supply it. */
struct function *cut_build(const struct cut *cut, struct arena *scratch);

/* Puts the body of a call's callee in its place. The new values are called "PREFIX/NAME", as in a trace. */
void inline_call(struct function *function, struct op *call, const char *prefix, struct arena *scratch);
