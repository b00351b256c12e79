/* Between ops and plans: what a row's plan function is given, and how the rest of the program asks for a plan. */
#pragma once

#include "device/plan.h"
#include "ops/op.h"

/* For a row's plan function. All of the op's tensors have a placement, and it keeps the row's rules. */

struct device_tensor planned_operand(const struct op *op, int index);

/* The declared type, from which the runtime takes the dtype, layout and memory config that it passes. */
struct device_tensor asked_result(const struct op *op, int index);

/* Allocates each result as it is declared. */
void plan_declared_results(struct plan *plan, const struct op *op);

/* For the rest. */

/* Whether the op is TTNN, its row has a plan function, and its types say enough to call it. */
bool op_has_plan(const struct op *op);

/* Plans a TTNN op that has at most MAX_PLAN_RESULTS results. The row's function is used only if the op `keeps_rules`.
 */
void op_plan(struct plan *plan, const struct op *op, const struct target *target, const struct allocator *l1,
             bool keeps_rules);

/* If no kernel of the plan writes the op's result, adds one whose work follows from the tensors alone. */
void plan_guess_kernel(struct plan *plan, const struct op *op);

/* Plans the placing of a function's argument, as the one result. */
void plan_argument(struct plan *plan, const struct type *type, const struct target *target);

/* Whether a result has the declared shape, dtype, layout and kind of memory. Shards may be cut otherwise. */
bool plan_gives_declared(const struct plan *plan, const struct op *op, int index);

/* The declared type, changed as far as the library's differs. */
const struct type *planned_type(struct module *module, const struct plan *plan, const struct op *op, int index);
