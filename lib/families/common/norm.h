/* What the rows of norms share. A row's variant says whether the norm subtracts the mean. */
#pragma once

#include "kernels/normalize.h"
#include "ops/execution.h"

/* An operand that the row lacks, or the op leaves out, passes these. */
bool norm_check_shape(const struct op *op, const char *name, const struct shape *shape, struct diag *diag);
bool norm_check_count(const struct op *op, const char *name, int64_t count, struct diag *diag);

/* For a norm over the last dim: a weight and a bias are that long, and a residual has the input's shape. */
bool norm_infer_lines(const struct op *op, struct shape *results, struct diag *diag);

/* The input, plus the residual if there is one. */
struct tensor norm_input(const struct execution *execution);

struct norm norm_of(const struct execution *execution);

/* Gives the first result, as a formula if its reader can take one. */
void norm_apply(struct execution *execution, struct tensor input, struct moments moments, struct norm norm);
