/* What a bisection found, for people, test harnesses and programs. */
#pragma once

#include "report/document.h"
#include "search/bisect/bisect.h"

/* The first line is the verdict. `is_verbose` lists every module. */
void account_text(const struct bisection *bisection, bool is_verbose, FILE *file);

/* A test for each module. */
void account_tap(const struct bisection *bisection, FILE *file);
void account_junit(const struct bisection *bisection, FILE *file);

/* The report of tt-diff, with the modules; see tt-report(5). */
void account_report(const struct bisection *bisection, enum document_form form, FILE *file);
