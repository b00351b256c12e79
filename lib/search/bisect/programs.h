/* Sorts a log's modules into the programs that they are stages of, and sets aside those that cannot be run. */
#pragma once

#include "search/bisect/bisect.h"

void find_programs(struct bisection *bisection);
