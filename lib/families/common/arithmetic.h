/* What the rows of arithmetic ops share. */
#pragma once

#include "families/common/moving.h"
#include "kernels/formula.h"
#include "kernels/reduce.h"
#include "ops/execution.h"
#include "rules/planning.h"
#include "rules/rules.h"

/* How a result of arithmetic is stored: on the device it passes through the packer. */
struct precision execution_precision(const struct execution *execution, int result);

/* Adds the step that gives an elementwise op's result. `arguments` has as many terms as the step takes. */
int express_result(const struct execution *execution, struct formula *formula, enum step step, const int *arguments);

/* For a row whose variant is a step that takes its operands. */
int express_step(const struct execution *execution, struct formula *formula, const int *terms);

/* The float dtype for an op's intermediate values: f64 if its first operand or result is, else f32. */
enum dtype execution_working_dtype(const struct execution *execution);

/* Adds min(max(x, low), high) as the result. */
int express_clamped(const struct execution *execution, struct formula *formula, int x, int low, int high);

/* Of a reduction. An empty list names no axis, and an absent one all. */
axis_set op_reduced_axes(const struct op *op);

/* Refuses a TTIR op that would take a quantized tensor's stored integers for its values. */
bool check_no_quantized_arithmetic(const struct op *op, struct diag *diag);

/* A string attribute that is there says one of two things. */
bool check_choice(const struct op *op, const char *name, const char *first, const char *second, struct diag *diag);

static inline bool op_string_is(const struct op *op, const char *name, const char *text)
{
    return same_text(dict_string(op->attrs, name), text);
}

static inline struct tensor with_an_axis(struct tensor tensor)
{
    return tensor.shape.rank ? tensor : tensor_insert_axis(tensor, 0, 1);
}

#define COMMON_FLOATS (ONLY(F32) | ONLY(BF16) | ONLY(BFP_BF8))
#define COMPUTE_CONFIG "compute_config", FORM_COMPUTE_CONFIG, OPTIONAL, 0, TTNN

/* Two rules: the library has thrown since that month, and before it gave wrong numbers. */
/* clang-format off */
#define CHECKED_SINCE(month, ...) { __VA_ARGS__, .since = (month) }, { __VA_ARGS__, .until = (month), .miscomputes = true }
/* clang-format on */

/* The tensor's elements in a shape that broadcasts along one axis of a tensor of this rank. */
struct tensor along_axis(struct heap *heap, struct tensor tensor, int axis, int rank);
