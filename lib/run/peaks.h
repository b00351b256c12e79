/* What a dry run prints. */
#pragma once

#include "run/journal.h"

void peaks_print(const struct journal *journal, FILE *out);
