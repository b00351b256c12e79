#include "run/progress.h"

#include <time.h>

static const double QUIET_SECONDS = 1, REFRESH_SECONDS = 0.1;

static bool is_due(struct progress *progress)
{
    if (!progress->stream)
        return false;
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    double now = (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
    if (!progress->started)
        progress->started = now;
    if (now - progress->started < QUIET_SECONDS || now - progress->shown < REFRESH_SECONDS)
        return false;
    progress->shown = now;
    return true;
}

/* The cursor is left at the start of the line, so that a message overwrites it. */
static void show(const struct progress *progress, const char *text)
{
    char line[72];
    escape_into(line, sizeof line, text, ESCAPE_TERMINAL);
    fprintf(progress->stream, "\033[K%3.0f s, %s\r", progress->shown - progress->started, line);
}

void progress_show(struct progress *progress, const struct op *op, int64_t done, int64_t total)
{
    if (!is_due(progress))
        return;
    struct phrase of_total = total ? phrase_printf(" of %" PRId64, total) : (struct phrase){ "" };
    show(progress, phrase_printf("op %" PRId64 "%s: %s", done + 1, of_total.text, op->spelling).text);
}

void progress_say(struct progress *progress, const char *format, ...)
{
    if (!is_due(progress))
        return;
    FORMAT_TEXT(format);
    show(progress, text);
}

void progress_clear(struct progress *progress)
{
    if (progress->shown)
        fputs("\033[K", progress->stream);
    progress->shown = 0;
}
