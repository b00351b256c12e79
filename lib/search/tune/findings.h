/* What tt-tune writes: the overrides, a table and a report. tt-report(5) describes the report's JSON. */
#pragma once

#include "report/document.h"
#include "search/tune/tune.h"

/* These two need an answer that passes. */
bool tuning_write_overrides(const struct tuning *tuning, FILE *out, struct arena *arena);
void tuning_print_table(const struct tuning *tuning, FILE *out, struct arena *arena);

/* The tuning has an answer, which may fail. */
void tuning_report(const struct tuning *tuning, enum document_form form, FILE *out, struct arena *arena);
