/* The chips that act together in a collective op: a line of the mesh along cluster_axis, or a row of replica_groups. */
#pragma once

#include "ops/op.h"

struct chip_group {
    int count, position; /* of the chip that asked */
    int chips[LIMIT_CHIPS];
};

/* The op's replica_groups, if it has them, must be of this mesh's size. */
void chip_group_find(const struct op *op, struct mesh mesh, int chip, struct chip_group *group);

/* Verifies cluster_axis and replica_groups, whichever the op has. */
bool check_chip_groups(const struct op *op, struct diag *diag);

/* An attribute that is a matrix of chips. It has no data if it is absent, or if cluster_axis has replaced it. */
struct tensor chip_table(const struct op *op, const char *name);
int64_t chip_table_at(const struct tensor *table, int64_t position);

/* The entries at `first`, `first + step`, ... are different chips below `limit`. */
bool check_chip_table(const struct op *op, const char *name, int first, int step, int64_t limit, struct diag *diag);

/* These ops have no plan to give their results' real types, so a rule holds them to the declared ones, from the month
 * in which the runtime began to compare the two. */
/* clang-format off */
#define KEEPS_TYPE { "input result", NEEDS_SAME_DTYPE | NEEDS_SAME_LAYOUT, .since = 202601 }
/* clang-format on */
