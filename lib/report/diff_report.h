/* The report of tt-diff; tt-report(5) describes its JSON. */
#pragma once

#include "compare/comparison.h"
#include "report/document.h"

void report_diff(const struct comparison *comparison, enum document_form form, FILE *file, struct arena *arena);

/* Its members, for a report that has others too. */
void report_comparison(struct document *document, const struct comparison *comparison);
