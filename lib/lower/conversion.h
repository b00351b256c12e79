/* Patterns that turn a TTIR op into TTNN, and what they are written with. to_ttnn.c lists them. */
#pragma once

#include "lower/rewrite.h"

/* Replaces the op being matched by the TTNN op of this name. Unless they are given, operands go by their names, as do
 * the attributes beside `attrs`. A device operand is filled in. */
bool convert_to(struct rewriter *rewriter, enum op_code code, struct values operands, struct dict attrs);

/* The same, for the op's own counterpart and operands. */
bool convert_with(struct rewriter *rewriter, struct dict attrs);

bool convert_convolution(struct rewriter *rewriter, struct op *op);
bool convert_pool(struct rewriter *rewriter, struct op *op);
bool convert_upsample(struct rewriter *rewriter, struct op *op);

bool convert_mesh_shard(struct rewriter *rewriter, struct op *op);
bool convert_all_reduce(struct rewriter *rewriter, struct op *op);
bool convert_collective_permute(struct rewriter *rewriter, struct op *op);
bool convert_collective_broadcast(struct rewriter *rewriter, struct op *op);
bool convert_all_to_all(struct rewriter *rewriter, struct op *op);

bool convert_dispatch_metadata(struct rewriter *rewriter, struct op *op);
bool convert_moe_compute(struct rewriter *rewriter, struct op *op);
bool convert_adamw(struct rewriter *rewriter, struct op *op);
