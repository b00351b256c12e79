#include "run/progress.h"

#include <time.h>

static const double QUIET_SECONDS = 1, REFRESH_SECONDS = 0.1;

void progress_show(struct progress *progress, const struct op *op, int64_t done, int64_t total)
{
    if (!progress->stream)
        return;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    double now = (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
    if (!progress->started)
        progress->started = now;
    if (now - progress->started < QUIET_SECONDS || now - progress->shown < REFRESH_SECONDS)
        return;
    char spelling[48];
    escape_into(spelling, sizeof spelling, op->spelling, ESCAPE_TERMINAL);
    /* The cursor is left at the start of the line, so that a message overwrites it. */
    fprintf(progress->stream, "\033[K%3.0f s, op %" PRId64 "%s: %s\r", now - progress->started, done + 1,
            total ? phrase_printf(" of %" PRId64, total).text : "", spelling);
    progress->shown = now;
}

void progress_clear(struct progress *progress)
{
    if (progress->shown)
        fputs("\033[K", progress->stream);
    progress->shown = 0;
}
