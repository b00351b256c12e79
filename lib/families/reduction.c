/* Reductions, scans and softmax. A tensor of rank 0 counts as having one axis. */
#include "families/common/arithmetic.h"

#include "device/library/norm.h"
#include "device/library/reduce.h"
#include "families/common/compute_config.h"
#include "kernels/normalize.h"
#include "ops/infer.h"

/* The attribute that names the axes to reduce. */
static const char *axes_name(const struct op *op)
{
    return op_def_attr(op->def, op->dialect, "dim") ? "dim" : "dim_arg";
}

static struct ints named_axes(const struct op *op)
{
    const struct attr *attr = op_attr(op, axes_name(op));
    return attr->kind == ATTR_INTS ? attr->ints : (struct ints){ 1, &attr->integer };
}

axis_set op_reduced_axes(const struct op *op)
{
    int rank = op_operand_shape(op, 0)->rank;
    if (!op_attr(op, axes_name(op)) || !rank)
        return axes_between(0, rank);
    struct ints named = named_axes(op);
    axis_set axes = 0;
    for (int i = 0; i < named.count; i++)
        axes |= 1u << (named.items[i] + rank) % rank;
    return axes;
}

static bool infer_reduction(const struct op *op, struct shape *results, struct diag *diag)
{
    const struct shape *input = op_operand_shape(op, 0);
    const char *name = axes_name(op);
    struct ints named = op_attr(op, name) ? named_axes(op) : (struct ints){ 0 };
    int64_t count = larger(input->rank, 1);
    for (int i = 0; i < named.count; i++)
        if (named.items[i] < -count || named.items[i] >= count)
            return op_error(diag, op, "%s %" PRId64 " is outside rank %d", name, named.items[i], input->rank);
    axis_set axes = op_reduced_axes(op);
    if (named.count > larger(__builtin_popcount(axes), 1))
        return op_error(diag, op, "%s %s names a dim twice", name, ints_phrase(named).text);
    for (int axis = 0; axis < input->rank; axis++)
        if (!(axes >> axis & 1) || op_bool(op, "keep_dim"))
            shape_append(results, axes >> axis & 1 ? 1 : input->dims[axis]);
    return true;
}

static bool run_reduction(struct execution *execution)
{
    enum reduction reduction = (enum reduction)execution->op->def->variant;
    struct precision precision = execution_precision(execution, 0);
    if (reduction == REDUCE_MAXIMUM || reduction == REDUCE_MINIMUM)
        precision.rounding = ROUND_NEAREST_EVEN;
    int64_t terms = tensor_count(execution->operands) / shape_count(&execution->op->results[0].type->shape);
    if (op_is(execution->op, OP_ARGMAX) && !execution_holds_positions(execution, 0, terms))
        return false;
    execution->results[0] =
        tensor_reduce(execution->heap, execution->operands[0], op_reduced_axes(execution->op), reduction, precision);
    return true;
}

/* For an op whose first attribute names an axis. */
static bool infer_along_axis(const struct op *op, struct shape *results, struct diag *diag)
{
    return check_axis(op, op->def->attrs[0].name, op_operand_shape(op, 0)->rank, diag) &&
           infer_same_shape(op, results, diag);
}

static int working_axis(const struct op *op)
{
    return op_axis(op, op->def->attrs[0].name, op_operand_shape(op, 0)->rank);
}

static bool run_scan(struct execution *execution)
{
    execution->results[0] =
        tensor_scan(execution->heap, with_an_axis(execution->operands[0]), working_axis(execution->op),
                    (enum reduction)execution->op->def->variant, execution_precision(execution, 0));
    return true;
}

static bool run_softmax(struct execution *execution)
{
    bool is_stable = !execution->as_device || op_bool(execution->op, "numericStable");
    execution->results[0] = tensor_softmax(execution->heap, with_an_axis(execution->operands[0]),
                                           working_axis(execution->op), is_stable, execution_precision(execution, 0));
    return true;
}

static bool may_not_be_sharded(const struct op *op)
{
    const struct type *input = op_operand_type(op, 0);
    int rank = input->shape.rank;
    return !(input->placement && input->placement->sharding == SHARDING_WIDTH && rank >= 2 &&
             op_reduced_axes(op) == 1u << (rank - 2));
}

enum { ROW_MAJOR_SOFTMAX_CHECKED_SINCE = 202512, INTEGER_MEAN_CHECKED_SINCE = 202607 };

#define WAS_INTERLEAVED                                                                                                \
    "input", NEEDS_INTERLEAVED, .until = AFTER_MAY_2025, .applies = may_not_be_sharded,                                \
                                .text = "unless it is width-sharded and reduced over dim -2"

static const struct device_rule reduction_rules[] = {
    { WAS_INTERLEAVED },
    { "input", .dtypes = COMMON_FLOATS | ONLY(I32) | ONLY(U32), .since = AFTER_MAY_2025 },
    { "input", .dtypes = DEVICE_FLOATS, .miscomputes = true },
    { 0 },
};

static const struct device_rule mean_rules[] = {
    { WAS_INTERLEAVED },
    { "input", .dtypes = COMMON_FLOATS | ONLY(I32) | ONLY(U32), .since = AFTER_MAY_2025 },
    CHECKED_SINCE(INTEGER_MEAN_CHECKED_SINCE, "input", .dtypes = DEVICE_FLOATS),
    { 0 },
};

/* An empty list of dims means all of them to the library, so then its result has another shape. */
static void plan_reduction(struct plan *plan, const struct op *op)
{
    struct device_tensor input = planned_operand(op, 0);
    axis_set axes = op_reduced_axes(op);
    struct reduce_call call = { (enum reduction)op->def->variant, axes ? axes : axes_between(0, input.shape.rank),
                                op_bool(op, "keep_dim"),
                                compute_config_read(op, plan->target, (struct compute_config){ .sums_in_f32 = true }),
                                asked_memory(op) };
    plan->results[0] = library_reduce(plan, input, call);
}

/* Of prod and argmax. */
static void plan_one_axis(struct plan *plan, const struct op *op)
{
    struct device_tensor input = planned_operand(op, 0);
    int axis = op_attr(op, axes_name(op)) && input.shape.rank ? op_axis(op, axes_name(op), input.shape.rank) : ALL_AXES;
    plan->results[0] = (op_is(op, OP_PROD) ? library_prod : library_argmax)(
        plan, input, axis, op->results[0].type->shape, asked_memory(op));
}

static const struct device_rule product_rules[] = { { "input", .dtypes = COMMON_FLOATS }, { 0 } };

static bool reduces_last_axis(struct rule_check *check)
{
    int rank = op_operand_shape(check->op, 0)->rank;
    return !op_attr(check->op, "dim") || op_axis(check->op, "dim", rank) >= rank - 1 ||
           rule_broken(check, NULL, FAULT_LAYOUT, "move that dim to the end with ttnn.permute",
                       "reduces only the last dim or all, but dim is %" PRId64 " at rank %d", op_int(check->op, "dim"),
                       rank);
}

static bool has_no_batch(struct rule_check *check)
{
    const struct shape *input = op_operand_shape(check->op, 0);
    return shape_product(input, 0, input->rank - 2) == 1 ||
           rule_broken(check, op_operand(check->op, 0), FAULT_LAYOUT,
                       "merge the leading dims into the rows with ttnn.reshape",
                       "needs all dims but the last two to be 1, but input has shape %s", shape_phrase(input).text);
}

static bool holds_integers(const struct op *op)
{
    return !dtype_is_float(op_operand_type(op, 0)->dtype);
}

static bool cannot_take_tiles(const struct op *op)
{
    return !op_attr(op, "dim") || holds_integers(op);
}

static const struct device_rule argmax_rules[] = {
    { "input", NEEDS_ROW_MAJOR, ONLY(BF16), .until = AFTER_MAY_2025 },
    { "input", .dtypes = ONLY(BF16) | ONLY(F32) | ONLY(I32) | ONLY(U32) | ONLY(U16), .since = AFTER_MAY_2025 },
    { "input", NEEDS_ROW_MAJOR, .since = AFTER_MAY_2025, .applies = cannot_take_tiles,
      .text = "if it holds integers, or there is no dim" },
    { "input result", NEEDS_INTERLEAVED },
    { "input", .until = AFTER_MAY_2025, .holds = reduces_last_axis, .text = "dim is the last or absent" },
    { "input", .since = AFTER_MAY_2025, .applies = holds_integers, .holds = reduces_last_axis,
      .text = "if it holds integers, dim is the last or absent" },
    { "input", .until = AFTER_JANUARY_2025, .holds = has_no_batch, .text = "all dims but the last two are 1" },
    { 0 },
};

static bool scans_leading_axis(struct rule_check *check)
{
    return working_axis(check->op) <= 1 ||
           rule_broken(check, NULL, FAULT_LAYOUT, "move that dim to the front with ttnn.permute",
                       "works only along dim 0 or 1, but dim is %" PRId64, op_int(check->op, "dim"));
}

static const struct device_rule scan_rules[] = {
    { "input", .until = AFTER_MAY_2025, .holds = scans_leading_axis, .text = "dim is 0 or 1" },
    { "input", NEEDS_TILE | NEEDS_INTERLEAVED, .since = AFTER_MAY_2025 },
    { 0 },
};

static void plan_scan(struct plan *plan, const struct op *op)
{
    plan->results[0] =
        library_scan(plan, planned_operand(op, 0), working_axis(op), op->results[0].type->dtype, asked_memory(op));
}

static bool is_unusual_softmax(const struct op *op)
{
    int rank = op_operand_shape(op, 0)->rank;
    return rank != 4 || working_axis(op) < rank - 1;
}

static const struct device_rule softmax_rules[] = {
    { "input", .dtypes = COMMON_FLOATS },
    { "input", NEEDS_TILE, .since = ROW_MAJOR_SOFTMAX_CHECKED_SINCE, .applies = is_unusual_softmax,
      .text = "unless it is along the last dim at rank 4" },
    { 0 },
};

static void plan_softmax(struct plan *plan, const struct op *op)
{
    struct device_tensor input = planned_operand(op, 0);
    struct compute_config absent = { .sums_in_f32 = input.dtype == DTYPE_F32 };
    plan->results[0] = library_softmax(plan, input, working_axis(op), op_bool(op, "numericStable"),
                                       compute_config_read(op, plan->target, absent), asked_memory(op));
}

#define REDUCTION(code_, reduction, summary_)                                                                          \
    .code = code_, .summary = summary_, .operands = { { "input" } }, .infer = infer_reduction, .run = run_reduction,   \
    .variant = reduction
#define DIM_ATTRS { "keep_dim", FORM_BOOL }, { "dim_arg", FORM_I32_LIST, OPTIONAL },
#define GENERIC(code_, reduction, rules_, summary_)                                                                    \
    REDUCTION(code_, reduction, summary_), .dialects = TTIR | TTNN, .attrs = { { COMPUTE_CONFIG }, DIM_ATTRS },        \
                                           .rules = rules_, .plan = plan_reduction,                                    \
                                           .call = "(input, dim=dim_arg, keepdim=keep_dim, M, K)"
#define SCAN(code_, reduction, summary_)                                                                               \
    .code = code_, .dialects = TTIR | TTNN, .summary = summary_, .operands = { { "input" } },                          \
    .attrs = { { "dim", FORM_I64, .dialects = TTIR }, { "dim", FORM_SI32, .dialects = TTNN } },                        \
    .infer = infer_along_axis, .run = run_scan, .variant = reduction, .rules = scan_rules, .plan = plan_scan,          \
    .call = "(input, dim, D, false, -, M)"

const struct op_def reduction_ops[] = {
    { GENERIC(OP_SUM, REDUCE_SUM, reduction_rules, "The sum over the dims in dim_arg, or without it over all.") },
    { GENERIC(OP_MEAN, REDUCE_MEAN, mean_rules, "The mean over some dims. An integer one is rounded toward zero.") },
    { GENERIC(OP_MAX, REDUCE_MAXIMUM, reduction_rules, "The largest element over some dims, or NaN if there is one.") },
    { GENERIC(OP_MIN, REDUCE_MINIMUM, reduction_rules,
              "The smallest element over some dims, or NaN if there is one.") },
    { REDUCTION(OP_PROD, REDUCE_PRODUCT, "The product over some dims."), .dialects = TTIR, .attrs = { DIM_ATTRS } },
    { REDUCTION(OP_PROD, REDUCE_PRODUCT, "The product over one dim, or over all."), .dialects = TTNN,
      .attrs = { { "dim_arg", FORM_SI64, OPTIONAL }, { "keep_dim", FORM_BOOL } }, .rules = product_rules,
      .plan = plan_one_axis, .call = "prod(input, dim=dim_arg, keepdim=keep_dim, M)" },
    { REDUCTION(OP_ARGMAX, REDUCE_ARGMAX,
                "The row-major position, within some dims, of the first largest element or NaN."),
      .dialects = TTIR, .attrs = { DIM_ATTRS } },
    { REDUCTION(OP_ARGMAX, REDUCE_ARGMAX,
                "The position of the first largest element or NaN, along one dim or among all."),
      .dialects = TTNN, .attrs = { { "dim", FORM_SI32, OPTIONAL }, { "keep_dim", FORM_BOOL, OPTIONAL } },
      .rules = argmax_rules, .plan = plan_one_axis, .call = "argmax(input, dim, keepdim=keep_dim, -, M)" },
    { REDUCTION(OP_REDUCE_AND, REDUCE_ALL, "1 if no element over some dims is zero, else 0."), .dialects = TTIR,
      .attrs = { DIM_ATTRS } },
    { REDUCTION(OP_REDUCE_OR, REDUCE_ANY, "0 if every element over some dims is zero, else 1."), .dialects = TTIR,
      .attrs = { DIM_ATTRS } },
    { SCAN(OP_CUMSUM, REDUCE_SUM, "The running sum along a dim.") },
    { SCAN(OP_CUMPROD, REDUCE_PRODUCT, "The running product along a dim.") },
    { .code = OP_SOFTMAX,
      .dialects = TTIR | TTNN,
      .summary = "exp(x) over its sum along a dim. Without numericStable the device does not subtract the maximum "
                 "first, and may overflow.",
      .operands = { { "input" } },
      .attrs = { { "dimension", FORM_SI32 }, { "numericStable", FORM_BOOL, OPTIONAL }, { COMPUTE_CONFIG } },
      .infer = infer_along_axis,
      .run = run_softmax,
      .rules = softmax_rules,
      .plan = plan_softmax,
      .call = "softmax(input, dimension, M, K, numeric_stable=numericStable)" },
    { 0 },
};
