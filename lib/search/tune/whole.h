/* Lowers and runs the program with overrides, as the user will. */
#pragma once

#include "search/tune/samples.h"

/* A heap whose diag passes on errors, with their notes, and drops the warnings that the user has had already. */
struct hush {
    struct diag diag;
    struct heap heap;
    struct diag *loud;
    bool expects_shortage; /* so a lack of device memory is dropped too */
    bool is_passing_on;
};

/* Free its heap before the diag_guard in which it was started ends. */
void hush_start(struct hush *hush, struct diag *loud);

/* The keys in the order of the weights, with their names made into globs. */
struct weight_overrides choice_overrides(const struct tuning *tuning, const enum width *choice, struct arena *arena);

struct whole {
    const struct tuning *tuning;
    struct function *function; /* as it came */
    struct run_options options;
    const struct samples *samples;
};

/* A dry run, which reports a lack of memory. */
bool whole_check(const struct whole *whole, const enum width *choice);

/* One that does not. False after any other error. */
bool whole_fits(const struct whole *whole, const enum width *choice, bool *fits);

struct confirmation {
    struct phrase objection; /* the first, if the trial fails */
    int64_t ns;              /* the estimate for each run after the first */
};

/* Runs the trial's choice on every sample, and replaces its figures. False after an error. */
bool whole_run(const struct whole *whole, struct trial *trial, struct confirmation *confirmation);
