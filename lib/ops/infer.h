/* Shape rules and checks that several families share. */
#pragma once

#include "ops/op.h"

/* Every result has the first operand's shape. */
bool infer_same_shape(const struct op *op, struct shape *results, struct diag *diag);

/* The operands broadcast together. */
bool infer_broadcast(const struct op *op, struct shape *results, struct diag *diag);

/* The results are whatever the program declares. */
bool infer_declared(const struct op *op, struct shape *results, struct diag *diag);

/* The attribute names an axis of a tensor of this rank, from either end. Rank 0 counts as 1. */
bool check_axis(const struct op *op, const char *name, int rank, struct diag *diag);

bool check_rank(const struct op *op, int operand, int lowest, int highest, struct diag *diag);

/* The attribute, or each of its items, is in [lowest, highest]. */
bool check_range(const struct op *op, const char *name, int64_t lowest, int64_t highest, struct diag *diag);

bool check_length(const struct op *op, const char *name, int length, struct diag *diag);

/* "[1, 2]". */
struct phrase ints_phrase(struct ints ints);
