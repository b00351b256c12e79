/* Norms over a last dim that is split among the chips of one mesh axis. */
#include "families/common/arithmetic.h"
#include "families/common/chip_group.h"

#include "families/common/compute_config.h"
#include "families/common/norm.h"
#include "kernels/copy.h"
#include "ops/infer.h"

static bool infer_distributed(const struct op *op, struct shape *results, struct diag *diag)
{
    if (!(op_float(op, "epsilon") > 0))
        return op_error(diag, op, "epsilon must be positive, but is %g", op_float(op, "epsilon"));
    return check_range(op, "cluster_axis", 0, 1, diag) && check_rank(op, 0, 1, LIMIT_RANK, diag) &&
           norm_infer_lines(op, results, diag);
}

/* The inputs of this chip's group, stacked along a new axis before the last. */
static struct tensor gather_inputs(const struct execution *execution)
{
    struct chip_group group;
    chip_group_find(execution->op, execution->target->mesh, execution->chip, &group);
    struct shape shape = execution->operands[0].shape;
    shape_insert(&shape, shape.rank - 1, group.count);
    struct tensor inputs = tensor_create(execution->heap, execution_working_dtype(execution), shape);
    for (int i = 0; i < group.count; i++)
        tensor_assign(tensor_select(inputs, shape.rank - 2, i), norm_input(&execution->peers[group.chips[i]]));
    return inputs;
}

static void normalize_by(struct execution *execution, struct moments moments)
{
    struct norm norm = norm_of(execution);
    struct tensor weight, bias;
    if (norm.weight) {
        weight = along_axis(execution->heap, *norm.weight, 0, 1);
        norm.weight = &weight;
    }
    if (norm.bias) {
        bias = along_axis(execution->heap, *norm.bias, 0, 1);
        norm.bias = &bias;
    }
    norm_apply(execution, norm_input(execution), moments, norm);
}

static bool run_distributed(struct execution *execution)
{
    struct tensor inputs = gather_inputs(execution);
    int rank = inputs.shape.rank;
    bool centers = execution->op->def->variant;
    struct moments moments = tensor_moments(execution->heap, inputs, axes_between(rank - 2, rank), centers);
    moments.variance = tensor_select(moments.variance, rank - 1, 0);
    if (centers)
        moments.mean = tensor_select(moments.mean, rank - 1, 0);
    normalize_by(execution, moments);
    return true;
}

/* A chip's statistics are a tile whose first column is the sum of squares, and for a layer norm another with the sum.
 */
static int64_t statistics_width(const struct op *op)
{
    return op->def->variant ? 2 * TILE_SIZE : TILE_SIZE;
}

static bool infer_statistics(const struct op *op, struct shape *results, struct diag *diag)
{
    if (!check_rank(op, 0, 2, LIMIT_RANK, diag) || !norm_infer_lines(op, results, diag))
        return false;
    results->dims[results->rank - 1] = statistics_width(op);
    return true;
}

static bool run_statistics(struct execution *execution)
{
    struct heap *heap = execution->heap;
    struct tensor input = norm_input(execution), result = execution_create(execution, 0);
    struct precision precision = execution_precision(execution, 0);
    int last = input.shape.rank - 1;
    struct formula squares = { .shape = input.shape };
    formula_unary(&squares, STEP_SQUARE, execution_working_dtype(execution), formula_input(&squares, input));
    memset(result.data, 0, tensor_bytes(&result));
    tensor_assign(tensor_slice(result, last, 0, 1, 1),
                  tensor_reduce(heap, formula_evaluate(heap, &squares), 1u << last, REDUCE_SUM, precision));
    if (execution->op->def->variant)
        tensor_assign(tensor_slice(result, last, TILE_SIZE, 1, 1),
                      tensor_reduce(heap, input, 1u << last, REDUCE_SUM, precision));
    execution->results[0] = result;
    return true;
}

static bool infer_from_statistics(const struct op *op, struct shape *results, struct diag *diag)
{
    if (!check_rank(op, 0, 2, LIMIT_RANK, diag) || !norm_infer_lines(op, results, diag))
        return false;
    struct shape wanted = *results;
    wanted.dims[wanted.rank - 1] = round_up(larger(shape_dim(op_operand_shape(op, 1), -1), 1), statistics_width(op));
    return norm_check_shape(op, "stats", &wanted, diag);
}

/* The mean, over all chips' elements, of what was summed into this column of the statistics. */
static int add_mean(const struct execution *execution, struct formula *formula, int64_t column)
{
    struct tensor statistics = execution->operands[1];
    enum dtype wide = execution_working_dtype(execution);
    int last = statistics.shape.rank - 1;
    int64_t width = statistics_width(execution->op), chips = statistics.shape.dims[last] / width;
    struct tensor sums = tensor_slice(statistics, last, column, chips, width);
    int sum = formula_input(formula,
                            tensor_reduce(execution->heap, sums, 1u << last, REDUCE_MEAN, (struct precision){ wide }));
    int count = formula_constant(formula, wide, integer_number(execution->operands[0].shape.dims[last]));
    return formula_binary(formula, STEP_DIVIDE, wide, sum, count);
}

static bool run_from_statistics(struct execution *execution)
{
    enum dtype wide = execution_working_dtype(execution);
    struct formula formula = { .shape = execution->operands[0].shape };
    int mean = add_mean(execution, &formula, TILE_SIZE);
    struct moments moments = { .mean = formula_evaluate(execution->heap, &formula) };
    int mean_square = add_mean(execution, &formula, 0);
    formula_binary(&formula, STEP_SUBTRACT, wide, mean_square, formula_unary(&formula, STEP_SQUARE, wide, mean));
    moments.variance = formula_evaluate(execution->heap, &formula);
    normalize_by(execution, moments);
    return true;
}

static bool keeps_f32(struct rule_check *check)
{
    return op_operand_type(check->op, 0)->dtype != DTYPE_F32 ||
           compute_config_read(check->op, check->target, (struct compute_config){ 0 }).sums_in_f32 ||
           rule_broken(check, NULL, FAULT_DTYPE, "set it in compute_config", "needs fp32_dest_acc_en for an f32 input");
}

/* The scratch of these kernels is not modelled. */
static void plan_statistics(struct plan *plan, const struct op *op)
{
    const struct shape *input = op_operand_shape(op, 0);
    if (input->rank < 4 && op->def->run == run_statistics)
        plan_throw(plan, FAULT_LAYOUT, "add dims of 1 with ttnn.reshape", "needs rank 4, but input has shape %s",
                   shape_phrase(input).text);
    struct device_tensor result = with_layout(asked_result(op, 0), LAYOUT_TILE);
    plan->results[0] =
        plan_allocate(plan, "result", with_memory(result, asked_memory(op) ? asked_memory(op) : IN_DRAM));
    plan->has_unknown_scratch = true;
}

static const struct device_rule statistics_rules[] = {
    { "input", NEEDS_TILE, COMMON_FLOATS },
    { .holds = keeps_f32, .since = 202606, .text = "if input is f32, compute_config has fp32_dest_acc_en" },
    { 0 },
};

#define DISTRIBUTED(code_, dialect, centers, summary_)                                                                 \
    .code = code_, .dialects = dialect, .summary = summary_, .traits = TRAIT_SEGMENTED | TRAIT_COLLECTIVE,             \
    .infer = infer_distributed, .run = run_distributed, .variant = centers
#define CLUSTER_AXIS "cluster_axis", FORM_UI32
#define RMS_SUMMARY "rms_norm of the input plus a residual, over a last dim that the chips of a mesh axis share."
#define LAYER_SUMMARY "layer_norm of the input plus a residual, over a last dim that the chips of a mesh axis share."

const struct op_def distributed_norm_ops[] = {
    { DISTRIBUTED(OP_DISTRIBUTED_RMS_NORM, TTIR, false, RMS_SUMMARY),
      .operands = { { "input" }, { "weight", OPTIONAL }, { "residual", OPTIONAL } },
      .attrs = { { CLUSTER_AXIS }, { "epsilon", FORM_F32, OPTIONAL, 1e-5 } } },
    { DISTRIBUTED(OP_DISTRIBUTED_RMS_NORM, TTNN, false, RMS_SUMMARY),
      .operands = { { "input" },
                    { "weight", OPTIONAL },
                    { "residual", OPTIONAL },
                    { "stats", OPTIONAL | UNREAD },
                    { "semaphore", OPTIONAL | UNREAD },
                    { "device", DEVICE | OPTIONAL } },
      .attrs = { { CLUSTER_AXIS }, { "epsilon", FORM_F32, OPTIONAL, 1e-12 }, { COMPUTE_CONFIG } },
      .call = "~fused_rms_minimal(input, -, cluster_axis, device, semaphore, -, -, -, -, -, K, M, residual, epsilon, "
              "weight, stats)" },
    { DISTRIBUTED(OP_DISTRIBUTED_LAYER_NORM, TTIR, true, LAYER_SUMMARY),
      .operands = { { "input" }, { "weight", OPTIONAL }, { "bias", OPTIONAL }, { "residual", OPTIONAL } },
      .attrs = { { CLUSTER_AXIS }, { "epsilon", FORM_F32, OPTIONAL, 1e-5 } } },
    { DISTRIBUTED(OP_DISTRIBUTED_LAYER_NORM, TTNN, true, LAYER_SUMMARY),
      .operands = { { "input" },
                    { "weight", OPTIONAL },
                    { "bias", OPTIONAL },
                    { "residual", OPTIONAL },
                    { "device", DEVICE | OPTIONAL } },
      .attrs = { { CLUSTER_AXIS }, { "epsilon", FORM_F32, OPTIONAL, 1e-5 } },
      .call = "~distributed_layer_norm(input, weight, bias, residual, device, cluster_axis, epsilon, M)" },
    { .code = OP_RMS_NORM_PRE_ALL_GATHER,
      .dialects = TTNN,
      .summary = "Each row's sum of squares, in the first of 32 columns.",
      .operands = { { "input" }, { "residual", OPTIONAL } },
      .attrs = { { COMPUTE_CONFIG } },
      .infer = infer_statistics,
      .run = run_statistics,
      .rules = statistics_rules,
      .plan = plan_statistics,
      .variant = false,
      .call = "rms_norm_pre_all_gather(input, D, residual_input_tensor=residual, K, -, M, -, false)" },
    { .code = OP_LAYER_NORM_PRE_ALL_GATHER,
      .dialects = TTNN,
      .summary = "Each row's sum of squares and sum, in columns 0 and 32 of 64.",
      .operands = { { "input" }, { "residual_input", OPTIONAL }, { "recip", OPTIONAL } },
      .attrs = { { COMPUTE_CONFIG } },
      .traits = TRAIT_SEGMENTED,
      .infer = infer_statistics,
      .run = run_statistics,
      .rules = statistics_rules,
      .plan = plan_statistics,
      .variant = true,
      .call = "layer_norm_pre_all_gather(input, D, residual_input_tensor=residual_input, K, -, M, recip_tensor=recip, "
              "false)" },
    { .code = OP_LAYER_NORM_POST_ALL_GATHER,
      .dialects = TTNN,
      .summary = "layer_norm by the gathered results of layer_norm_pre_all_gather.",
      .operands = { { "input" }, { "stats" }, { "weight", OPTIONAL }, { "bias", OPTIONAL } },
      .attrs = { { "epsilon", FORM_F32, OPTIONAL, 1e-12 }, { COMPUTE_CONFIG } },
      .traits = TRAIT_SEGMENTED,
      .infer = infer_from_statistics,
      .run = run_from_statistics,
      .rules = statistics_rules,
      .plan = plan_statistics,
      .variant = true,
      .call = "layer_norm_post_all_gather(input, stats, epsilon, weight, bias, M, K, -, D)" },
    { 0 },
};
