/* What a TTNN op's tuning attributes do to its numbers: the compute config, and the activation that is fused in. */
#pragma once

#include "device/configs.h"
#include "device/work.h"
#include "kernels/product.h"
#include "ops/execution.h"

/* NULL if the op has none. */
const struct compute_config *given_compute_config(const struct op *op);

/* The op's own compute config, or `absent` if it has none. A partial one takes nothing from `absent`. */
struct compute_config compute_config_read(const struct op *op, const struct target *target,
                                          struct compute_config absent);

/* How the op multiplies when its sums have `depth` terms. It is the reference unless execution->as_device. */
struct arithmetic compute_config_arithmetic(const struct execution *execution, struct compute_config absent,
                                            int64_t depth);

/* Whether the fused activation is relu, which a product applies as it writes its result. */
bool fused_activation_is_relu(const struct op *op);

/* Applies any other fused activation to the op's result, which the kernel has set. */
bool fused_activation_apply(const struct execution *execution);

/* How long the vector unit takes over a unary op's function, on its own or fused. NULL is one that is not known. */
enum job function_job(const struct op_def *def);
