/* Changes of dtype, which several ops make on the side. Where one runs, and in which month, decides how it rounds. */
#pragma once

#include "kernels/block_float.h"
#include "ops/execution.h"

/* The kernel of an op that gives its first operand in the result's dtype. */
bool run_conversion(struct execution *execution);

/* Who packs an op's output of this block-float type. */
enum packer execution_packer(const struct execution *execution, const struct type *type);
