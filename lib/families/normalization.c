/* Norms of lines, groups and channels on one chip. */
#include "families/common/arithmetic.h"

#include "device/library/norm.h"
#include "families/common/compute_config.h"
#include "families/common/norm.h"
#include "kernels/copy.h"
#include "ops/infer.h"

/* A vector, or as the library also takes it, row-major in rows of 32. C++, which declares no result, is left to
 * the library's own checks. */
static bool check_flat(const struct op *op, const char *name, struct diag *diag)
{
    const struct value *parameter = op_named_operand(op, name);
    const struct shape *input = op_operand_shape(op, 0);
    if (parameter && is_row_major(parameter->type) && shape_dim(&parameter->type->shape, -1) == TILE_SIZE)
        return true;
    return !op->results[0].type || norm_check_shape(op, name, input->rank ? &SHAPE(shape_dim(input, -1)) : input, diag);
}

static bool infer_line_norm(const struct op *op, struct shape *results, struct diag *diag)
{
    const struct shape *input = op_operand_shape(op, 0);
    if (op->dialect == TTNN)
        return check_flat(op, "weight", diag) && check_flat(op, "bias", diag) && norm_infer_lines(op, results, diag);
    struct ints dims = op_ints(op, "normalized_shape");
    struct shape tail = *input;
    while (tail.rank > dims.count)
        shape_remove(&tail, 0);
    if (!dims.count || tail.rank != dims.count ||
        memcmp(tail.dims, dims.items, (size_t)dims.count * sizeof *dims.items) != 0)
        return op_error(diag, op, "normalized_shape %s must be the last dims of the input, %s", ints_phrase(dims).text,
                        shape_phrase(input).text);
    return norm_check_shape(op, "weight", &tail, diag) && norm_check_shape(op, "bias", &tail, diag) &&
           infer_same_shape(op, results, diag);
}

static bool run_line_norm(struct execution *execution)
{
    struct tensor input = with_an_axis(norm_input(execution));
    struct shape lines = input.shape;
    lines.rank -= (int)larger(op_ints(execution->op, "normalized_shape").count, 1);
    shape_append(&lines, shape_product(&input.shape, lines.rank, input.shape.rank));
    execution->results[0] = tensor_normalize_lines(execution->heap, tensor_reshape(execution->heap, input, lines),
                                                   norm_of(execution), execution_precision(execution, 0));
    return true;
}

static bool read_activation(const struct op *op, enum step *step, struct diag *diag)
{
    const char *name = dict_string(op->attrs, "activation");
    *step = STEP_CONVERT;
    return !name || !*name || step_from_name(name, step) ||
           op_error(diag, op, "has the unknown activation \"%s\"", name);
}

static bool infer_activated_norm(const struct op *op, struct shape *results, struct diag *diag)
{
    enum step step;
    return read_activation(op, &step, diag) && norm_infer_lines(op, results, diag);
}

static bool run_activated_norm(struct execution *execution)
{
    enum step step;
    if (!read_activation(execution->op, &step, execution->diag))
        return false;
    struct tensor normalized =
        tensor_normalize_lines(execution->heap, with_an_axis(norm_input(execution)), norm_of(execution),
                               (struct precision){ execution_working_dtype(execution) });
    struct formula formula = { .shape = normalized.shape };
    express_result(execution, &formula, step, (int[]){ formula_input(&formula, normalized) });
    execution->results[0] = formula_evaluate(execution->heap, &formula);
    return true;
}

/* An attribute in TTIR, and fixed in TTNN. */
static int channel_axis(const struct op *op)
{
    if (op_is(op, OP_GROUP_NORM))
        return op->dialect == TTIR ? (int)op_int(op, "channel_dim") : 3;
    return op->dialect == TTIR ? (int)op_int(op, "dimension") : 1;
}

static bool infer_group_norm(const struct op *op, struct shape *results, struct diag *diag)
{
    const struct shape *input = op_operand_shape(op, 0);
    if (!check_rank(op, 0, 4, op->dialect == TTNN ? 4 : LIMIT_RANK, diag) ||
        !check_range(op, "channel_dim", 0, input->rank - 1, diag) ||
        !check_range(op, "num_groups", 1, LIMIT_ELEMENTS, diag))
        return false;
    int64_t channels = input->dims[channel_axis(op)];
    if (op->dialect == TTNN && input->dims[1] != 1)
        return op_error(diag, op, "input must be batch x 1 x pixels x channels, but has shape %s",
                        shape_phrase(input).text);
    if (channels % op_int(op, "num_groups"))
        return op_error(diag, op, "cannot divide %" PRId64 " channels into %" PRId64 " groups", channels,
                        op_int(op, "num_groups"));
    return norm_check_count(op, "weight", channels, diag) && norm_check_count(op, "bias", channels, diag) &&
           infer_same_shape(op, results, diag);
}

/* A tensor with an element for each channel, as one with an element for each channel of each group. */
static const struct tensor *by_group(struct heap *heap, const struct tensor *tensor, int axis,
                                     const struct shape *grouped, struct tensor *view)
{
    if (!tensor)
        return NULL;
    struct shape shape = SHAPE(grouped->dims[axis], grouped->dims[axis + 1]);
    while (shape.rank < grouped->rank - axis)
        shape_append(&shape, 1);
    *view = tensor_reshape(heap, *tensor, shape);
    return view;
}

/* The mask only tells the device's kernel which lanes of a tile belong to a group. */
static bool run_group_norm(struct execution *execution)
{
    struct heap *heap = execution->heap;
    int axis = channel_axis(execution->op);
    int64_t groups = op_int(execution->op, "num_groups");
    struct tensor input = execution->operands[0], weight, bias;
    input = tensor_split_axis(input, axis, groups, input.shape.dims[axis] / groups);
    axis_set kept = 1u << axis | 1u << (axis ? 0 : 2);
    struct norm norm = norm_of(execution);
    norm.weight = by_group(heap, norm.weight, axis, &input.shape, &weight);
    norm.bias = by_group(heap, norm.bias, axis, &input.shape, &bias);
    struct moments moments = tensor_moments(heap, input, axes_between(0, input.shape.rank) & ~kept, true);
    norm_apply(execution, input, moments, norm);
    return true;
}

/* A batch norm's operands after the first, in TTIR's order. TTNN has the last two first. */
enum statistic { SCALE, OFFSET, MEAN, VARIANCE, STATISTIC_COUNT };

static int statistic_index(const struct op *op, int statistic)
{
    return 1 + (op->dialect == TTNN ? (statistic + 2) % STATISTIC_COUNT : statistic);
}

static bool infer_batch_norm(const struct op *op, struct shape *results, struct diag *diag)
{
    const struct shape *input = op_operand_shape(op, 0);
    bool is_ttnn = op->dialect == TTNN;
    if (!check_rank(op, 0, is_ttnn ? 4 : 2, is_ttnn ? 4 : 5, diag) ||
        !check_range(op, "dimension", 0, input->rank - 1, diag))
        return false;
    for (int statistic = 0; statistic < STATISTIC_COUNT; statistic++) {
        int index = statistic_index(op, statistic);
        const char *name = op_operand_def(op, index)->name;
        if (op_operand(op, index) && ((is_ttnn && !check_rank(op, index, 4, 4, diag)) ||
                                      !norm_check_count(op, name, input->dims[channel_axis(op)], diag)))
            return false;
    }
    results[0] = *input;
    for (int i = 1; i < op->result_count; i++)
        results[i] = *op_operand_shape(op, statistic_index(op, MEAN + i - 1));
    return true;
}

/* running + momentum * (batch - running). */
static struct tensor moved_toward(const struct execution *execution, struct tensor running, struct tensor batch)
{
    enum dtype wide = execution_working_dtype(execution);
    struct formula formula = { .shape = batch.shape };
    int old = formula_input(&formula, running);
    int change = formula_binary(&formula, STEP_SUBTRACT, wide, formula_input(&formula, batch), old);
    change = formula_binary(&formula, STEP_MULTIPLY, wide, change,
                            formula_constant(&formula, wide, op_number(execution->op, "momentum")));
    formula_binary(&formula, STEP_ADD, wide, old, change);
    return formula_evaluate(execution->heap, &formula);
}

static bool run_batch_norm(struct execution *execution)
{
    const struct op *op = execution->op;
    struct tensor input = execution->operands[0], views[STATISTIC_COUNT] = { 0 };
    const struct tensor *given[STATISTIC_COUNT] = { 0 };
    for (int statistic = 0; statistic < STATISTIC_COUNT; statistic++) {
        int index = statistic_index(op, statistic);
        if (op_operand(op, index)) {
            views[statistic] =
                along_axis(execution->heap, execution->operands[index], channel_axis(op), input.shape.rank);
            given[statistic] = &views[statistic];
        }
    }
    struct moments moments = { views[MEAN], views[VARIANCE] };
    if (op_is(op, OP_BATCH_NORM_TRAINING)) {
        moments =
            tensor_moments(execution->heap, input, axes_between(0, input.shape.rank) & ~(1u << channel_axis(op)), true);
        execution->results[1] = moved_toward(execution, views[MEAN], moments.mean);
        execution->results[2] = moved_toward(execution, views[VARIANCE], moments.variance);
    }
    struct norm norm = { true, op_float(op, "epsilon"), given[SCALE], given[OFFSET] };
    norm_apply(execution, input, moments, norm);
    return true;
}

static bool is_not_height_sharded(struct rule_check *check)
{
    const struct placement *placement = op_operand_type(check->op, 0)->placement;
    return !placement || placement->sharding != SHARDING_HEIGHT ||
           rule_broken(check, op_operand(check->op, 0), FAULT_SHARD, "make it interleaved with ttnn.to_memory_config",
                       "cannot take a height-sharded input");
}

enum {
    ROW_MAJOR_LAYER_NORM_SINCE = 202602,
    GROUP_NORM_TAKES_F32_SINCE = 202608,
    BATCH_NORM_PARAMETERS_CHECKED_SINCE = 202604
};

static bool cannot_take_rows(const struct op *op)
{
    const struct type *input = op_operand_type(op, 0);
    return shape_dim(&input->shape, -1) % TILE_SIZE || (input->placement && input->placement->sharding);
}

static bool has_long_parameters(const struct op *op)
{
    const struct value *parameter = op_operand(op, 1) ? op_operand(op, 1) : op_operand(op, 2);
    return parameter && shape_dim(&parameter->type->shape, -1) != TILE_SIZE;
}

static const struct device_rule layer_norm_rules[] = {
    { "input", NEEDS_TILE, .until = ROW_MAJOR_LAYER_NORM_SINCE },
    { "input", NEEDS_TILE, .applies = cannot_take_rows, .text = "if it is sharded, or its rows are not whole tiles" },
    { "input", .dtypes = COMMON_FLOATS },
    { "input", .holds = is_not_height_sharded, .text = "is not height-sharded" },
    { "weight bias", NEEDS_TILE, .applies = has_long_parameters, .text = "unless they are 32 wide" },
    { "weight bias", NEEDS_SAME_LAYOUT },
    { 0 },
};

static const struct device_rule rms_norm_rules[] = {
    { "input residual_input", NEEDS_TILE, COMMON_FLOATS },
    { "input", .holds = is_not_height_sharded, .text = "is not height-sharded" },
    { "weight bias", NEEDS_TILE, .applies = has_long_parameters, .text = "unless they are 32 wide" },
    { "weight bias", NEEDS_SAME_LAYOUT },
    { 0 },
};

/* NULL if the op leaves it out. */
static const struct device_tensor *optional_operand(const struct op *op, int index, struct device_tensor *tensor)
{
    if (!op_operand(op, index))
        return NULL;
    *tensor = planned_operand(op, index);
    return tensor;
}

static void plan_line_norm(struct plan *plan, const struct op *op)
{
    struct device_tensor weight, bias, residual;
    bool centers = op->def->variant;
    struct line_norm_call call = {
        .centers = centers,
        .weight = optional_operand(op, 1, &weight),
        .bias = optional_operand(op, 2, &bias),
        .residual = optional_operand(op, 3, &residual),
        .config = compute_config_read(op, plan->target, (struct compute_config){ .sums_in_f32 = centers }),
        .memory = asked_memory(op),
    };
    plan->results[0] = library_line_norm(plan, planned_operand(op, 0), call);
}

static bool has_whole_tiles_of_pixels(struct rule_check *check)
{
    int64_t pixels = op_operand_shape(check->op, 0)->dims[2];
    return pixels % TILE_SIZE == 0 ||
           rule_broken(check, NULL, FAULT_LAYOUT, "let tt-lower spell the norm out",
                       "needs a multiple of 32 pixels, since it counts the padding, but has %" PRId64, pixels);
}

static const struct device_rule group_norm_rules[] = {
    { "input", .dtypes = ONLY(BF16), .until = GROUP_NORM_TAKES_F32_SINCE },
    { "input", .dtypes = ONLY(BF16) | ONLY(F32) },
    { "weight bias", NEEDS_ROW_MAJOR | NEEDS_SAME_DTYPE, ONLY(BF16) | ONLY(F32) },
    { "input", .holds = has_whole_tiles_of_pixels, .text = "has a multiple of 32 pixels", .miscomputes = true },
    { 0 },
};

static void plan_group_norm(struct plan *plan, const struct op *op)
{
    struct device_tensor weight, bias;
    plan->results[0] =
        library_group_norm(plan, planned_operand(op, 0), op_int(op, "num_groups"), optional_operand(op, 2, &weight),
                           optional_operand(op, 3, &bias), asked_memory(op));
}

static bool has_channels_in_dim_1(struct rule_check *check)
{
    const struct op *op = check->op;
    for (int index = 1; index < op->operand_count; index++)
        if (op_operand(op, index) && op_operand_shape(op, index)->dims[1] != op_operand_shape(op, 0)->dims[1])
            return rule_broken(check, op_operand(op, index), FAULT_LAYOUT, "reshape it to 1 x channels x 1 x 1",
                               "needs the %" PRId64 " channels in dim 1 of %s, but it has shape %s",
                               op_operand_shape(op, 0)->dims[1], op_operand_def(op, index)->name,
                               shape_phrase(op_operand_shape(op, index)).text);
    return true;
}

static const struct device_rule batch_norm_rules[] = {
    { "*", NEEDS_TILE | NEEDS_INTERLEAVED },
    { "*", .dtypes = ONLY(BF16), .until = AFTER_MAY_2025 },
    { "*", .dtypes = ONLY(BF16) | ONLY(F32), .since = AFTER_MAY_2025 },
    { "running_mean running_var weight bias", NEEDS_SAME_DTYPE, .since = BATCH_NORM_PARAMETERS_CHECKED_SINCE },
    { "*", .holds = has_channels_in_dim_1, .text = "has the channels in dim 1" },
    { 0 },
};

/* The runtime passes no memory config, so the result lies where the input does. */
static void plan_batch_norm(struct plan *plan, const struct op *op)
{
    plan->results[0] = library_batch_norm(plan, planned_operand(op, 0), op_operand_type(op, 1)->dtype,
                                          op_is(op, OP_BATCH_NORM_TRAINING));
}

#define LINE_NORM(code_, centers, summary_)                                                                            \
    .code = code_, .dialects = TTIR | TTNN, .summary = summary_,                                                       \
    .operands = { { "input" }, { "weight", OPTIONAL }, { "bias", OPTIONAL } }, .traits = TRAIT_SEGMENTED,              \
    .infer = infer_line_norm, .run = run_line_norm, .variant = centers, .plan = plan_line_norm
#define LINE_NORM_ATTRS                                                                                                \
    { "normalized_shape", FORM_I64_ARRAY, .dialects = TTIR }, { "epsilon", FORM_F32, OPTIONAL, 1e-5, TTIR },           \
        { "epsilon", FORM_F32, OPTIONAL, 1e-12, TTNN },

const struct op_def normalization_ops[] = {
    { LINE_NORM(OP_RMS_NORM, false,
                "Divides by the root mean square over the last dims, then applies a weight and a bias."),
      .attrs = { { COMPUTE_CONFIG }, LINE_NORM_ATTRS }, .rules = rms_norm_rules,
      .call = "rms_norm(input, epsilon=epsilon, weight, bias, -, M, -, K)" },
    { LINE_NORM(OP_LAYER_NORM, true, "Gives the last dims mean 0 and variance 1, then applies a weight and a bias."),
      .attrs = { LINE_NORM_ATTRS }, .rules = layer_norm_rules,
      .call = "layer_norm(input, epsilon=epsilon, weight, bias, -, M, -)" },
    { .code = OP_DIT_RMS_NORM_UNARY_FUSED,
      .dialects = TTNN,
      .summary = "rms_norm of the input plus a residual, then an activation.",
      .operands = { { "input" }, { "weight", OPTIONAL }, { "bias", OPTIONAL }, { "residual_input", OPTIONAL } },
      .attrs = { { "epsilon", FORM_F32, OPTIONAL, 1e-5 }, { "activation", FORM_STRING, OPTIONAL }, { COMPUTE_CONFIG } },
      .traits = TRAIT_SEGMENTED,
      .infer = infer_activated_norm,
      .run = run_activated_norm,
      .rules = rms_norm_rules,
      .plan = plan_line_norm,
      .call = "experimental::dit_rms_norm_unary_fused(input, epsilon, weight, bias, "
              "residual_input_tensor=residual_input, M, -, K, ~activation)" },
    { .code = OP_GROUP_NORM,
      .dialects = TTIR | TTNN,
      .summary = "Gives each sample's groups of channels mean 0 and variance 1, then applies a weight and a bias.",
      .operands = { { "input" }, { "input_mask", OPTIONAL }, { "weight", OPTIONAL }, { "bias", OPTIONAL } },
      .attrs = { { "num_groups", FORM_I64 },
                 { "epsilon", FORM_F32, OPTIONAL, 1e-12 },
                 { "channel_dim", FORM_I64, OPTIONAL, 3, TTIR } },
      .traits = TRAIT_SEGMENTED,
      .infer = infer_group_norm,
      .run = run_group_norm,
      .variant = true,
      .rules = group_norm_rules,
      .plan = plan_group_norm,
      .call =
          "group_norm(input, num_groups=num_groups, epsilon, input_mask, weight, bias, -, M, -, -, inplace=-, -, -)" },
    { .code = OP_BATCH_NORM_INFERENCE,
      .dialects = TTIR,
      .summary = "Normalizes each channel by a given mean and variance, then scales and offsets it.",
      .operands = { { "operand" }, { "scale" }, { "offset" }, { "mean" }, { "variance" } },
      .attrs = { { "epsilon", FORM_F32 }, { "dimension", FORM_I32 } },
      .infer = infer_batch_norm,
      .run = run_batch_norm },
    { .code = OP_BATCH_NORM_INFERENCE,
      .dialects = TTNN,
      .summary = "Normalizes each channel, dim 1, by a given mean and variance, then applies a weight and a bias.",
      .operands = { { "input" }, { "running_mean" }, { "running_var" }, { "weight", OPTIONAL }, { "bias", OPTIONAL } },
      .attrs = { { "epsilon", FORM_F32, OPTIONAL, 1e-5 }, { COMPUTE_CONFIG } },
      .traits = TRAIT_SEGMENTED,
      .infer = infer_batch_norm,
      .run = run_batch_norm,
      .rules = batch_norm_rules,
      .plan = plan_batch_norm,
      .call = "batch_norm(input, running_mean=running_mean, running_var, training=false, eps=epsilon, 0.1f, weight, "
              "bias, -, M, K)" },
    { .code = OP_BATCH_NORM_TRAINING,
      .dialects = TTIR,
      .summary = "Normalizes each channel by its own mean and biased variance, and also gives the running ones moved "
                 "toward those by momentum.",
      .operands = { { "operand" }, { "scale" }, { "offset" }, { "running_mean" }, { "running_variance" } },
      .attrs = { { "epsilon", FORM_F32 }, { "dimension", FORM_I32 }, { "momentum", FORM_F32 } },
      .results = 3,
      .infer = infer_batch_norm,
      .run = run_batch_norm },
    { .code = OP_BATCH_NORM_TRAINING,
      .dialects = TTNN,
      .summary = "Normalizes each channel by its own mean and biased variance, and moves the running ones toward those "
                 "in place.",
      .operands = { { "input" },
                    { "running_mean", UPDATED },
                    { "running_var", UPDATED },
                    { "weight", OPTIONAL },
                    { "bias", OPTIONAL } },
      .attrs = { { "epsilon", FORM_F32, OPTIONAL, 1e-5 }, { "momentum", FORM_F32, OPTIONAL, 0.1 }, { COMPUTE_CONFIG } },
      .traits = TRAIT_SEGMENTED | TRAIT_EFFECTS,
      .infer = infer_batch_norm,
      .run = run_batch_norm,
      .rules = batch_norm_rules,
      .plan = plan_batch_norm,
      .call = "batch_norm(input, running_mean=running_mean, running_var, training=true, eps=epsilon, momentum, weight, "
              "bias, -, M, K)" },
    { 0 },
};
