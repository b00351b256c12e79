/* Finds the first module of a log that faults, or whose results leave those of its program's first module.
 *
 * Every module is run, in order. Halving would be quicker, but a later pass may hide what an earlier one broke. */
#pragma once

#include "compare/comparison.h"
#include "logs/logs.h"
#include "run/progress.h"
#include "run/request.h"
#include "search/bisect/configs.h"

enum standing {
    STANDING_UNTRIED,
    STANDING_SKIPPED,
    STANDING_UNCOMPARED, /* it was only searched for faults */
    STANDING_REFERENCE,
    STANDING_AGREES,
    STANDING_DIFFERS,
    STANDING_FAULTS,
};

/* Messages that outlive the module which they are about. */
struct transcript {
    ARRAY(struct message) messages;
};

/* One module of the log. */
struct entry {
    size_t number; /* from 1 */
    const struct found *found;
    struct program *program; /* NULL if it is part of none */
    struct entry *next;      /* in that program */
    enum standing standing;
    const char *reason;            /* why it is skipped or not compared */
    const struct entry *reference; /* that it was compared with, or NULL */
    double error;                  /* the largest L2 error among its results */
    bool repeats;                  /* it has the text of the module before it */
    struct transcript invalidity;  /* what the verifier says, if it refuses the module */
};

/* The modules of one compilation, which all take the same inputs. */
struct program {
    struct entry *first, *last;
    const struct entry *reference;   /* the first that has run, as a rule */
    const struct entry *predecessor; /* the module that `first` seems to be compiled from, but cannot be held against */
    ARRAY(const char *) doubts;      /* what its verdict cannot vouch for */

    /* What a further module must agree with; see programs.c. */
    const char *name, *function;
    int argument_count, result_count;
    struct shape *arguments, *results;
    bool has_elided_constants;
    enum stage stage;
    struct config_history configs;
    struct target target; /* of the latest whole module */
    bool is_closed;       /* another compilation has begun */
    bool goes_on;         /* as another program, so its last module is not the compiler's last */
};

/* The caller sets the first group. */
struct bisection {
    const struct log *log;
    size_t from, to;         /* the numbers of the modules to look at; `to` is 0 for the last */
    struct request *request; /* its bundle has the inputs; it neither traces nor follows */
    struct tolerance tolerance;
    bool wants_pictures;

    struct arena *arena;
    struct heap *heap;
    struct progress progress;
    struct entry *entries; /* from `from` to `to` */
    size_t entry_count;
    ARRAY(struct program *) programs;
    const struct entry *culprit;   /* NULL if no module goes wrong */
    const struct entry *last_good; /* the last of its program that ran before it, or NULL */
    struct transcript fault;       /* if it faults */
    struct comparison comparison;  /* if it differs: its results against the first, its ops against the last good */
    const char *why_unblamed;      /* if those ops could not be compared */
    struct transcript warnings;    /* about the runs that the verdict rests on */
};

/* False after an error, which a culprit is not. */
bool bisection_run(struct bisection *bisection);

static inline struct location entry_location(const struct entry *entry)
{
    return (struct location){ entry->found->file, entry->found->opener.line, 1 };
}

/* Whether a pass manager printed it before, or after, the pass that its label names. */
static inline bool entry_precedes_pass(const struct entry *entry)
{
    return excerpt_starts_with(excerpt_of(entry->found->label), "Before ");
}

static inline bool entry_follows_pass(const struct entry *entry)
{
    return excerpt_starts_with(excerpt_of(entry->found->label), "After ");
}
