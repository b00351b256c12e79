/* What the ops of a mixture of experts share. Each token chooses some experts, and a mapping says which chips hold
 * them. A chip keeps its experts in slots, in rising order. The rows' flags tell the choices and the mapping apart. */
#pragma once

#include "families/common/chip_group.h"
#include "families/common/moving.h"

/* A token at one of its experts. */
struct visit {
    int64_t token, choice, expert, slot;
};

struct visits {
    struct visit *items; /* by token, then by choice */
    int64_t count;
};

/* The visits to a chip, by the operands of `execution`, which may be another chip's. As in the library's kernels, a
 * token that chooses an expert twice goes there once. False, after a fault, if the chip has over `slots` experts. */
bool visits_find(const struct execution *execution, int chip, int64_t slots, struct visits *visits);

const struct shape *choices_shape(const struct op *op);
int64_t expert_count(const struct op *op);
int64_t routing_limit(const struct op *op, int operand);

/* How many chips lie along the op's cluster_axis. */
int group_count(const struct op *op, struct mesh mesh);

/* A row is the last dim, and all others are counted as one. */
static inline int64_t row_count(const struct shape *shape)
{
    return shape_product(shape, 0, shape->rank - 1);
}

struct tensor tensor_row(struct tensor tensor, int64_t row);
struct tensor zeroed_tensor(struct heap *heap, enum dtype dtype, struct shape shape);

/* Unless `misfit` has a text already, gives it one if the operand or the declared result is not so many rows. */
void expect_operand_rows(struct phrase *misfit, const struct op *op, int operand, int64_t rows, int64_t width);
void expect_result_rows(struct phrase *misfit, const struct op *op, int result, int64_t rows, int64_t width);

/* The same, if the tokens cannot be shared evenly, or the result is not a chip's share of choices x tokens x width. */
void expect_combined(struct phrase *misfit, const struct op *op, struct mesh mesh, struct shape combined);

/* For an op that brings experts' outputs back. `deliver` writes those of one chip into zeros of the shape `combined`,
 * and each chip of the group gets its share of the tokens. The group's first chip does it for all. */
bool combine_in_group(struct execution *execution, struct shape combined,
                      bool (*deliver)(const struct execution *member, struct tensor combined));

/* Verifies whichever counts the row has, and cluster_axis. */
bool check_routing_counts(const struct op *op, struct diag *diag);

/* Of `count` neighbouring operands, from the one called `first`. */
bool check_all_or_none(const struct op *op, const char *first, int count, struct diag *diag);
