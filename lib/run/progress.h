/* A line on a terminal that says how far a long run has come. */
#pragma once

#include "ir/ir.h"

/* Start one as { .stream = stream }; with no stream it does nothing. */
struct progress {
    FILE *stream;
    double started, shown;
};

/* `total` is 0 where a loop leaves it open. */
void progress_show(struct progress *progress, const struct op *op, int64_t done, int64_t total);

/* For work that is not one run. */
void progress_say(struct progress *progress, const char *format, ...) PRINTF_LIKE(2);

/* Before anything else is written to the stream. */
void progress_clear(struct progress *progress);
