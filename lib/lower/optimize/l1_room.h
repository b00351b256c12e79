/* Looks ahead for the L1 pass: how much of L1 the ops to come need below a tensor that is kept there. Circular buffers
 * grow from the bottom of L1 and must end below every tensor, so that is the lowest address that the tensor may have.
 */
#pragma once

#include "lower/optimize/facts.h"

/* Left between scratch and tensors, since a plan's figures are near the library's, not always equal to them. */
enum { SCRATCH_MARGIN = 32 << 10 };

struct outlook {
    struct lowering *lowering;
    const struct fact *facts;
    int64_t *needs; /* of each op as it is with its tensors in DRAM, by its epoch */
    int64_t time;   /* of them all so */
};

/* Sets each op's epoch to its position. */
struct outlook outlook_gather(struct lowering *lowering, struct function *function);

/* For an op's result whose type has just been changed to one in L1. NO_ROOM if some reader would not take it. */
int64_t outlook_lowest_address(const struct outlook *outlook, struct value *value);

/* The estimated time of the op, with its result of this type, and of those that read the result. */
int64_t outlook_time(const struct outlook *outlook, struct op *op, const struct type *type, const struct allocator *l1);

/* Plans an op some of whose tensors have been moved to L1, and returns whether it runs as it is then declared. Where a
 * result follows its operand there, as a view does, it gets that type. `l1` is as for plan_start. */
bool plan_moved_op(const struct outlook *outlook, struct op *op, const struct allocator *l1);

/* What the op planned last may take beyond what its plan says. */
int64_t unknown_scratch(const struct lowering *lowering, const struct op *op);

/* The same tensor, interleaved in DRAM. */
const struct type *type_in_dram(struct module *module, const struct type *type);

/* As many shards as there are cores, or as there are tiles to cut between. The cores fill the grid row by row. */
const struct type *type_in_l1(const struct lowering *lowering, const struct type *type, enum sharding sharding);

bool is_line_norm(const struct op *op);
