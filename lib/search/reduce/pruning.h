/* A function from which ops are being taken. Their results are left loose. In the end a loose value that is still read
 * becomes an argument, and a value that has lost its last reader becomes a result. */
#pragma once

#include "analysis/cut.h"
#include "search/reduce/specimen.h"

enum pruning_flag {
    DROPS_FREES = 1 << 0,     /* all deallocations go too */
    HOLDS_ARGUMENTS = 1 << 1, /* one stays even if nothing reads it, since it takes memory */
    HOLDS_LOOSE = 1 << 2,     /* so does a loose value that is only freed later, or returned */
    BYPASSES = 1 << 3,        /* a loose value gives way to an earlier one of its type */
    FILLS = 1 << 4,           /* or to zeros that are made in its place, and so live as long as it did */
    HIDES = 1 << 5,           /* no value becomes a result */
    HOLDS = HOLDS_ARGUMENTS | HOLDS_LOOSE,
};

struct value_note {
    struct value *value;
    bool is_loose, has_lost_use, is_freed_in_run;
    bool varies; /* from chip to chip */
};

struct pruning {
    struct candidate *candidate;
    struct function *function;
    unsigned flags;
    struct cut cut;
    struct value_note *notes; /* by value number */
};

struct pruning pruning_start(struct candidate *candidate, struct function *function, unsigned flags);

/* A deallocation or the return. */
bool op_only_holds(const struct op *op);
bool value_is_read(const struct value *value);
bool value_is_used_by(const struct value *value, enum op_code code);

void pruning_drop_use(struct pruning *pruning, struct use *use);
void pruning_take_out(struct pruning *pruning, struct op *op);
void pruning_drop_frees(struct pruning *pruning, const struct value *value);

/* Takes away a value that nothing reads. */
void pruning_forget(struct pruning *pruning, struct value *value);

/* The entry gets the signature that is left of it. A callee keeps its own, so nothing may be left loose. Both return
 * false if no valid function comes of it. */
bool pruning_close_entry(struct pruning *pruning);
bool pruning_close_callee(struct pruning *pruning);
