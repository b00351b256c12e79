/* Reads and runs one module. What goes wrong in it is a finding and no error of ours, so its messages are kept from the
 * diag. */
#pragma once

#include "search/bisect/bisect.h"

/* The tensors that a function takes or gives, retained, with the shapes that it declares for them. */
struct sample_set {
    int count;
    struct tensor *tensors;
    const struct shape *shapes;
};

/* Start one as { bisection, entry, arena }. All of it lives in that arena. */
struct trial {
    const struct bisection *bisection;
    const struct entry *entry;
    struct arena *arena;

    bool is_read;
    struct function *function; /* NULL if the module is not read, or lacks it */
    struct run_options options;
    bool has_collectives, cuts_shares;
    const char *needs_dry_run; /* why it cannot have data, or NULL */
    struct tensor *results;    /* retained, after a run with data */
    ARRAY(struct message) messages;
};

/* Whether the module can be run. */
bool trial_read(struct trial *trial);

/* Leniently. Only the first step is traced, since the later ones take what it gave. */
bool trial_run(struct trial *trial, const struct sample_set *inputs);
void trial_release(struct trial *trial);

/* Runs any other work in the same way. */
bool trial_attempt(struct trial *trial, bool (*work)(void *context), void *context);

/* The first, after a failure. */
const struct message *trial_error(const struct trial *trial);

/* Adds one of the trial's messages and the notes that follow it. */
void transcribe(struct transcript *transcript, const struct trial *trial, const struct message *message,
                struct arena *arena);
void transcript_replay(const struct transcript *transcript, struct diag *diag);
