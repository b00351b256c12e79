/* Finds the op in the culprit, by comparing its trace with that of the last good module. */
#pragma once

#include "search/bisect/trial.h"

/* Replaces the bisection's comparison, unless the traces do not fit in memory. `results` are those that the culprit
 * should have given. */
void blame_op(struct bisection *bisection, const struct sample_set *inputs, const struct tensor_set *results);
