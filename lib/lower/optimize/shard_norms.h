#pragma once

#include "lower/pass.h"

/* The first step of the L1 pass. The function's tensors are placed. */
void shard_line_norms(struct lowering *lowering, struct function *function);
