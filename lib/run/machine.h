/* Executes one op at a time: rules, lifetimes, memory, then numbers. Both the interpreter and generated C++ drive it,
 * so the two cannot disagree. */
#pragma once

#include "ops/execution.h"
#include "run/residency.h"
#include "run/storage.h"

struct machine {
    const struct run_options *options;
    struct module *module;
    struct heap *heap;
    struct diag *diag;
    struct residency residency;
    struct plan plan;
    struct map warned; /* the rules and ops that have had their warning */
    uint64_t storage_count;
    bool has_run_elided;
    bool is_replaying; /* a trace, whose ops have their addresses already */
};

/* One op with the handles of its operands, NULL where left out, and of its results. */
struct instruction {
    const struct op *op;
    struct handle *const *operands;
    struct handle *results;
    bool may_defer; /* the result's only reader is elementwise and of the same shape */
};

void machine_start(struct machine *machine, const struct run_options *options, struct module *module,
                   struct arena *arena, struct heap *heap);

/* If not, says so. */
bool machine_can_execute(const struct op *op, struct diag *diag);

/* Gives a value its data: one chip's share, or that of each chip under a leading dim. */
void machine_fill(struct machine *machine, const struct handle *handle, const struct tensor *data);

/* Opens a handle on new storage, which has no data yet. */
void machine_open(struct machine *machine, struct handle *handle, const struct value *value);

/* For all but calls and returns. Leaves temporaries for the caller to sweep. */
bool machine_execute(struct machine *machine, const struct instruction *instruction);

/* Hands the user what the outermost function returns, retained. */
bool machine_return(struct machine *machine, const struct function *function, const struct instruction *returning,
                    struct tensor *results);

/* Whether no operand has been freed. */
bool machine_check_alive(struct machine *machine, const struct instruction *instruction);

/* The value goes out of scope, which frees its buffer unless an alias is left. */
void machine_drop(struct machine *machine, struct handle *handle);

/* Reports a device fault that --lenient overlooks, and returns whether to go on. */
bool machine_fault(const struct machine *machine, const struct op *op, enum fault fault, const char *format, ...)
    PRINTF_LIKE(4);

/* "rhs (%3)", for messages. */
struct phrase operand_phrase(const struct instruction *instruction, int index);
