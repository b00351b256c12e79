/* A comparison's verdict, for people and for test harnesses. */
#pragma once

#include "compare/comparison.h"

/* Says nothing of what passes unless `is_verbose`, nor of an error, which the diag has shown. */
void verdict_text(const struct comparison *comparison, bool is_verbose, FILE *file, struct arena *arena);

void verdict_tap(const struct comparison *comparison, FILE *file, struct arena *arena);
void verdict_junit(const struct comparison *comparison, FILE *file, struct arena *arena);

/* `room` is for the escaped text. */
void put_tap_description(FILE *file, const char *text, struct text *room);
