/* What the families that move elements about have in common. */
#pragma once

#include "device/library/movement.h"
#include "kernels/lookup.h"
#include "ops/execution.h"
#include "ops/infer.h"
#include "rules/planning.h"
#include "rules/rules.h"

/* For a plan: the memory config that the runtime passes, which is none for a result on the host. */
const struct placement *asked_memory(const struct op *op);

/* A declared result has the dtype of the operand. Block floats count as bf16. */
bool check_keeps_dtype(const struct op *op, int operand, int result, struct diag *diag);

/* Two operands agree: in dtype as above, in shape, or in one dim each. */
bool check_same_dtype(const struct op *op, int first, int second, struct diag *diag);
bool check_same_shape(const struct op *op, int first, int second, struct diag *diag);
bool check_same_dim(const struct op *op, int first, int first_axis, int second, int second_axis, struct diag *diag);

/* An operand has the rank of the first. */
bool check_same_rank(const struct op *op, int operand, struct diag *diag);

/* The attribute is absent, or its attr_word is one of `words`, which stand between spaces. */
bool check_word(const struct op *op, const char *name, const char *words, struct diag *diag);

/* The attribute lists axes of a tensor of this rank, from the front, and none twice. */
bool check_distinct_axes(const struct op *op, const char *name, int rank, struct diag *diag);

/* What a reduce_type attribute asks for; MERGE_REPLACE if it is absent or "invalid". */
enum merge op_merge(const struct op *op, const char *name);
#define SCATTER_MERGES "invalid sum prod max min"

/* The items of the attribute as a shape, whose dims are yet to be checked. */
bool attr_as_shape(const struct op *op, const char *name, struct shape *shape, struct diag *diag);

/* For a kernel and for a rule: reports why the op does not suit the mesh, unless `misfit` is empty. */
bool check_suits_mesh(const struct execution *execution, struct phrase misfit);
bool rule_suits_mesh(struct rule_check *check, struct phrase misfit);

/* NULL if the result has no type yet. */
static inline const struct shape *declared_shape(const struct op *op, int result)
{
    return op->results[result].type ? &op->results[result].type->shape : NULL;
}

/* False for a tensor with no placement. */
static inline bool type_is_tiled(const struct type *type)
{
    return type->placement && type->placement->layout == LAYOUT_TILE;
}

static inline bool is_row_major(const struct type *type)
{
    return type->placement && type->placement->layout == LAYOUT_ROW_MAJOR;
}

static inline bool type_is_sharded(const struct type *type)
{
    return type->placement && type->placement->sharding != SHARDING_NONE;
}

/* A family asks these of types in its rules, and of device tensors in its plans. */
#define is_tiled(tensor) _Generic(tensor, const struct type * : type_is_tiled, default : is_tiled)(tensor)
#define is_sharded(tensor) _Generic(tensor, const struct type * : type_is_sharded, default : is_sharded)(tensor)
