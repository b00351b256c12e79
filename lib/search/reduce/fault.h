/* What it means for two programs to have the same fault. */
#pragma once

#include "search/reduce/crowd.h"
#include "search/reduce/specimen.h"

struct fault_mark {
    struct message message; /* with no text if there was no error */
    /* The kind, the place, and the words of the message without its numbers and names, which reduction changes. */
    const char *key;
    const struct crowd *crowd; /* if memory ran out; else NULL */
};

/* Listens to the arena's diag from when it is opened. */
struct fault_watch {
    struct arena *arena;
    struct fault_mark first; /* error */
    struct map *keys;        /* if not NULL, gets those of all device faults, also of mere warnings */
};

void fault_watch_start(struct fault_watch *watch);
void fault_watch_end(struct fault_watch *watch);

/* The first error of a dry run. TTIR is run as it is, then lowered and run again. With `keys`, the runs are lenient. */
struct fault_mark fault_of_dry_run(const struct bench *bench, const struct specimen *specimen, struct map *keys,
                                   struct arena *arena);

bool fault_is_like(const struct fault_mark *original, const struct fault_mark *other);
