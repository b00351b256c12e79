/* What a pass of the compiler is given. pipeline.c lists the passes in order. */
#pragma once

#include "device/plan.h"
#include "lower/lower.h"

#define KEY_FUNCTION_TYPE "tt.function_type"

/* What the options found to act on, in all functions, so that one which found nothing can say so. */
struct option_uses {
    bool has_weights, has_used_weight_dtype;
    bool *has_used_override; /* for each of them */
};

struct lowering {
    struct module *module;
    const struct lower_options *options;
    struct option_uses *option_uses;
    struct target target;
    struct diag *diag;
    struct arena *scratch; /* emptied after each pass over each function */
    struct plan *plan;     /* room for the plan of one op at a time */
    struct arena *trials;  /* fit_op's own */
    enum dialect source;   /* of the function at hand, as it came: TTIR to compile, or TTNN to make legal */
    int source_date;       /* the module's, as it came */
};

/* Changes one function, which has a body, numbered values and only ops that we know. It fails by reporting an error:
 * after a FAULT_UNSUPPORTED the function is put back as it was, and others may still be lowered. A function that a pass
 * adds to the module takes the passes after that one. */
typedef bool pass_function(struct lowering *lowering, struct function *function);

pass_function restore_ranks, take_snapshots, decompose, narrow_constants, change_element_types, convert_to_ttnn;
pass_function set_compute_configs, place_inputs, legalize, spare_l1_small, state_quantized_types;
pass_function insert_deallocations, check_rules;

/* Of a function that has not changed since it was numbered. A long one does not fit the processor's caches, so each
 * walk that is spared counts. */
static inline int numbered_value_count(const struct function *function)
{
    const struct op *op = function->last;
    while (op && !op->result_count)
        op = op->previous;
    return op ? op->results[op->result_count - 1].number + 1 : function->argument_count;
}

struct pass {
    const char *name;
    const char *summary;
    int level;        /* the least at which it runs */
    unsigned sources; /* it runs on functions that came in these dialects */
    pass_function *run;
};

/* In order, and ended by { 0 }. The first is inlining, which has no `run`. */
extern const struct pass lower_passes[];
