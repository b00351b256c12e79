/* The report of tt-run; tt-report(5) describes its JSON. */
#pragma once

#include "run/journal.h"

/* Whether the path ends in .html or .json; false after an error. Ask before the run, so that none is wasted. */
bool report_check_path(const char *path, struct diag *diag);

/* The journal may be that of a run that failed, also before its first step. */
bool report_run(const struct journal *journal, const char *path, struct arena *arena);
