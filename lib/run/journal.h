/* The record of a run, from which reports are made. Memory is counted per chip, and every chip uses the same. */
#pragma once

#include "device/estimate.h"
#include "device/memory.h"
#include "ops/op.h"

/* One buffer on the device, live during steps [made, freed]. */
struct journal_buffer {
    const struct value *value; /* that it was allocated for; NULL for a temporary or a table */
    enum allocation_kind kind;
    const char *purpose;
    struct location location;
    enum memory memory;
    struct footprint footprint;
    int64_t address;
    size_t made, freed; /* freed is SIZE_MAX if it never was */
};

struct journal_step {
    const struct op *op; /* NULL for step 0, which places the arguments */
    const struct function *function;
    int64_t in_use[MEMORY_COUNT]; /* the most during the op, in bytes per bank */
    int64_t scratch;              /* of the hungriest kernel, in bytes per core */
    int64_t scratch_room;         /* that this kernel had */
    bool has_unknown_scratch;
    bool is_unchecked; /* the op's rules have not been checked against the library */
    struct estimate estimate;
    struct saving saving;
    bool is_first_only; /* later runs skip it */
};

struct journal_message {
    enum severity severity;
    enum fault fault;
    struct location location;
    const char *text;
    size_t step;
};

struct journal_memory {
    int64_t banks, capacity; /* capacity and peak are bytes per bank */
    int64_t peak;
    size_t peak_step;
};

struct journal {
    const struct function *function;
    struct target target;
    bool is_dry_run;
    enum status status;
    struct journal_memory memories[MEMORY_COUNT];
    ARRAY(struct journal_step) steps;
    ARRAY(struct journal_buffer) buffers;
    ARRAY(struct journal_message) messages;
};

/* The step whose scratch leaves the least room; NULL if none has any. */
const struct journal_step *journal_tightest_step(const struct journal *journal);

/* What a verdict cannot vouch for: an op's rules, or of an op whose rules it can, the scratch. */
enum doubt { DOUBT_RULES, DOUBT_SCRATCH };

/* Lists the rows of such ops once each, in the order of their first use, and returns how many there are. */
int journal_doubtful_ops(const struct journal *journal, enum doubt doubt, const struct op_def *defs[OP_CODE_COUNT]);
