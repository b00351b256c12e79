/* The passes of -O1 and -O2, and the one that narrows weights. pipeline.c says what each is for. */
#pragma once

#include "lower/pass.h"

pass_function fold, merge_equal_ops, fuse, fuse_products, fuse_device_ops, repack_groups, reroute, use_rows;
pass_function narrow_weights, trim_fidelities, hoist_constants, keep_in_l1;

/* Warns of a weight dtype or an override that narrow_weights found no use for in any function. */
void report_unused_weight_options(const struct lowering *lowering);
