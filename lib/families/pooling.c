/* Pools and upsampling. Images are batch, height, width, channels. */
#include "families/common/arithmetic.h"

#include "device/library/movement.h"
#include "device/library/pool.h"
#include "families/common/pooling.h"
#include "ir/fields.h"
#include "kernels/upsample.h"
#include "ops/infer.h"
#include "rules/planning.h"

static const struct pool_window idle_window = { .taps = 1, .stride = 1, .dilation = 1, .spacing = 1 };

/* ceil_mode adds a last window that overhangs the padding, unless it would start beyond the input. */
static bool place_window(const struct op *op, int64_t length, struct pool_window *window, struct diag *diag)
{
    int64_t spread;
    if (__builtin_mul_overflow(larger(length - 1, 0), window->spacing, &spread) || spread > LIMIT_ELEMENTS)
        return op_error(diag, op, "dilates a dim of %" PRId64 " to an impossible size", length);
    int64_t padded = spread + (length > 0) + window->before + window->after;
    if (!window_places(op, padded, window->taps, window->stride, window->dilation, &window->places, diag))
        return false;
    int64_t covered = (window->places - 1) * window->stride + (window->taps - 1) * window->dilation + 1;
    if (op_bool(op, "ceil_mode") && covered < padded && window->places * window->stride < length + window->before)
        window->places++;
    return true;
}

bool pool_read(const struct op *op, struct pool *pool, struct diag *diag)
{
    int64_t taps[2], stride[2], dilation[2], before[2], after[2];
    if (!image_read(op, 2, &pool->image, diag) ||
        !window_read(op, op->dialect == TTNN ? "kernel_size" : "kernel", 2, 1, taps, diag) ||
        !window_read(op, "stride", 2, 1, stride, diag) || !window_read(op, "dilation", 2, 1, dilation, diag) ||
        !window_read_padding(op, 2, PADDING_BY_SIDE, before, after, diag))
        return false;
    pool->result = pool->image.shape;
    if (op->dialect == TTNN && op_int(op, "channels") != pool->result.dims[3])
        return op_error(diag, op, "states %" PRId64 " channels, but its input has %" PRId64, op_int(op, "channels"),
                        pool->result.dims[3]);
    for (int axis = 0; axis < 4; axis++) {
        pool->windows[axis] = idle_window;
        pool->windows[axis].places = pool->result.dims[axis];
    }
    for (int i = 0; i < 2; i++) {
        struct pool_window *window = &pool->windows[1 + i];
        *window = (struct pool_window){ taps[i], stride[i], dilation[i], 1, before[i], after[i] };
        if (!place_window(op, pool->result.dims[1 + i], window, diag))
            return false;
        pool->result.dims[1 + i] = window->places;
    }
    return true;
}

static bool infer_pool(const struct op *op, struct shape *results, struct diag *diag)
{
    struct pool pool;
    if (!pool_read(op, &pool, diag) || !image_result_shape(op, &pool.image, pool.result, results, diag))
        return false;
    if (op->result_count == 1)
        return true;
    results[1] = results[0];
    const struct type *indices = op->results[1].type;
    return !indices || dtype_in(indices->dtype, SIGNED_INTEGERS | UNSIGNED_INTEGERS) ||
           op_error(diag, op, "gives integer indices, but declares %s", type_phrase(indices).text);
}

static bool run_pool(struct execution *execution)
{
    const struct op *op = execution->op;
    struct heap *heap = execution->heap;
    struct pool pool;
    if (!pool_read(op, &pool, execution->diag))
        return false;
    struct tensor images = image_view(heap, &pool.image, execution->operands[0]), *results = execution->results;
    if (op->def->variant == REDUCE_MEAN)
        results[0] = tensor_pool_mean(heap, images, pool.windows, op_bool(op, "count_include_pad"),
                                      execution_precision(execution, 0));
    else
        results[0] = tensor_pool(heap, images, pool.windows, REDUCE_MAXIMUM);
    if (op->result_count == 1)
        return true;
    if (!execution_holds_positions(execution, 1, shape_product(&images.shape, 1, 3)))
        return false;
    results[1] = tensor_pool_positions(heap, images, results[0], pool.windows);
    return true;
}

static bool infer_global_pool(const struct op *op, struct shape *results, struct diag *diag)
{
    if (!check_rank(op, 0, 4, op->dialect == TTNN ? 4 : LIMIT_RANK, diag))
        return false;
    *results = *op_operand_shape(op, 0);
    results->dims[results->rank - 3] = results->dims[results->rank - 2] = 1;
    return true;
}

static bool run_global_pool(struct execution *execution)
{
    int rank = execution->operands[0].shape.rank;
    execution->results[0] = tensor_reduce(execution->heap, execution->operands[0], axes_between(rank - 3, rank - 1),
                                          REDUCE_MEAN, execution_precision(execution, 0));
    return true;
}

static bool read_method(const struct op *op, enum reduction *method, struct diag *diag)
{
    struct phrase word = attr_word(op_attr(op, "pooling_method"));
    *method = same_text(word.text, "Max") ? REDUCE_MAXIMUM : same_text(word.text, "Sum") ? REDUCE_SUM : REDUCE_MEAN;
    return *method != REDUCE_MEAN || same_text(word.text, "Average") ||
           op_error(diag, op, "pooling_method must be Max, Average or Sum, but is \"%s\"", word.text);
}

bool pool_read_general(const struct op *op, const struct shape *input, struct pool_window *windows, struct diag *diag)
{
    int rank = input->rank;
    int64_t taps[MAX_RANK], stride[MAX_RANK], dilation[MAX_RANK], spacing[MAX_RANK];
    if (!window_read(op, "window_dimensions", rank, 1, taps, diag) ||
        !window_read(op, "window_strides", rank, 1, stride, diag) ||
        !window_read(op, "window_dilations", rank, 1, dilation, diag) ||
        !window_read(op, "base_dilations", rank, 1, spacing, diag) || !check_length(op, "padding", 2 * rank, diag) ||
        !check_range(op, "padding", INT32_MIN, INT32_MAX, diag))
        return false;
    const int64_t *padding = op_ints(op, "padding").items;
    for (int axis = 0; axis < rank; axis++, padding += 2) {
        windows[axis] =
            (struct pool_window){ taps[axis], stride[axis], dilation[axis], spacing[axis], padding[0], padding[1] };
        if (!place_window(op, input->dims[axis], &windows[axis], diag))
            return false;
    }
    return true;
}

static bool infer_pooling(const struct op *op, struct shape *results, struct diag *diag)
{
    enum reduction method;
    if (op->result_count != op->operand_count)
        return op_error(diag, op, "gives a result for each of its %d inputs, but declares %d", op->operand_count,
                        op->result_count);
    for (int i = 0; i < op->operand_count; i++) {
        struct pool_window windows[MAX_RANK];
        if (op_operand_type(op, i)->kind != TYPE_TENSOR)
            return op_error(diag, op, "takes tensors, but input %d is %s", i, type_phrase(op_operand_type(op, i)).text);
        results[i] = *op_operand_shape(op, i);
        if (!pool_read_general(op, &results[i], windows, diag))
            return false;
        for (int axis = 0; axis < results[i].rank; axis++)
            results[i].dims[axis] = windows[axis].places;
    }
    return read_method(op, &method, diag);
}

static bool run_pooling(struct execution *execution)
{
    for (int i = 0; i < execution->op->operand_count; i++) {
        struct tensor input = execution->operands[i];
        struct pool_window windows[MAX_RANK];
        enum reduction method;
        if (!read_method(execution->op, &method, execution->diag) ||
            !pool_read_general(execution->op, &input.shape, windows, execution->diag))
            return false;
        execution->results[i] = method == REDUCE_MEAN ? tensor_pool_mean(execution->heap, input, windows, true,
                                                                         execution_precision(execution, i))
                                                      : tensor_pool(execution->heap, input, windows, method);
    }
    return true;
}

static bool infer_upsample(const struct op *op, struct shape *results, struct diag *diag)
{
    int64_t factors[2];
    if (!check_rank(op, 0, 4, 4, diag) || !window_read(op, "scale_factor", 2, 1, factors, diag) ||
        !check_choice(op, "mode", "nearest", "bilinear", diag))
        return false;
    *results = *op_operand_shape(op, 0);
    for (int i = 0; i < 2; i++)
        if (__builtin_mul_overflow(results->dims[1 + i], factors[i], &results->dims[1 + i]))
            return op_error(diag, op, "scale_factor %" PRId64 " gives an impossible size", factors[i]);
    return true;
}

static bool is_bilinear(const struct op *op)
{
    return op_string_is(op, "mode", "bilinear");
}

static bool run_upsample(struct execution *execution)
{
    int64_t factors[2];
    if (!window_read(execution->op, "scale_factor", 2, 1, factors, execution->diag))
        return false;
    struct heap *heap = execution->heap;
    struct tensor images = execution->operands[0];
    if (is_bilinear(execution->op)) {
        images = tensor_upsample_linear(heap, images, 2, factors[1],
                                        (struct precision){ execution_working_dtype(execution) });
        execution->results[0] = tensor_upsample_linear(heap, images, 1, factors[0], execution_precision(execution, 0));
    } else {
        execution->results[0] =
            tensor_upsample_nearest(heap, tensor_upsample_nearest(heap, images, 2, factors[1]), 1, factors[0]);
    }
    return true;
}

static bool has_usable_channels(struct rule_check *check)
{
    const struct type *input = op_operand_type(check->op, 0);
    int64_t channels = shape_dim(&input->shape, -1);
    return !input->placement || input->placement->layout == LAYOUT_TILE || channels == 16 ||
           channels % TILE_SIZE == 0 ||
           rule_broken(check, op_operand(check->op, 0), FAULT_LAYOUT, "pad the channels with ttnn.pad",
                       "needs 16 channels or a multiple of 32, but input has %" PRId64, channels);
}

static bool rounds_down(struct rule_check *check)
{
    return !op_bool(check->op, "ceil_mode") ||
           rule_broken(check, NULL, FAULT_LAYOUT, "pad the bottom and the right instead", "does not take ceil_mode");
}

/* Such a mean is taken as a sum, which may be in f32. */
static bool slides(const struct op *op)
{
    struct pool pool;
    pool_read(op, &pool, &(struct diag){ 0 });
    return op->def->variant != REDUCE_MEAN || shape_product(&pool.result, 1, 3) > 1 ||
           pool.windows[1].taps != pool.image.shape.dims[1] || pool.windows[2].taps != pool.image.shape.dims[2];
}

static bool is_undilated(struct rule_check *check)
{
    struct pool pool;
    pool_read(check->op, &pool, &(struct diag){ 0 });
    return (pool.windows[1].dilation == 1 && pool.windows[2].dilation == 1) ||
           rule_broken(check, NULL, FAULT_LAYOUT, NULL, "takes no dilation");
}

static bool has_rows_of_a_power_of_two(struct rule_check *check)
{
    int64_t channels = shape_dim(op_operand_shape(check->op, 0), -1);
    return (channels & (channels - 1)) == 0 ||
           rule_broken(check, op_operand(check->op, 0), FAULT_LAYOUT, "pad the channels with ttnn.pad",
                       "needs a power of two of channels, but input has %" PRId64, channels);
}

static const struct device_rule average_rules[] = {
    { .holds = is_undilated, .text = "dilation is 1", .miscomputes = true },
    { "input", .since = AFTER_JANUARY_2025, .until = AFTER_MAY_2025, .holds = rounds_down,
      .text = "ceil_mode is false" },
    { "input", .dtypes = ONLY(BF16) | ONLY(BFP_BF8), .until = AFTER_MAY_2025 },
    { "input", .until = AFTER_MAY_2025, .holds = has_usable_channels,
      .text = "if row-major, it has 16 channels or a multiple of 32" },
    { "input", .until = AFTER_NOVEMBER_2024, .holds = has_rows_of_a_power_of_two,
      .text = "its channels are a power of two" },
    { "input", .dtypes = DEVICE_DTYPES & ~(ONLY(F32) | ONLY(U16)), .since = AFTER_MAY_2025, .applies = slides,
      .text = "unless it is the mean of whole images" },
    { "input", .dtypes = DEVICE_FLOATS, .since = AFTER_MAY_2025, .miscomputes = true },
    { 0 },
};

/* The other pools have all of those but the first two. */
#define MAXIMUM_RULES (average_rules + 2)

static const struct device_rule global_rules[] = { { "input", .dtypes = DEVICE_FLOATS, .miscomputes = true }, { 0 } };

static void plan_unmodelled(struct plan *plan, const struct op *op)
{
    plan->has_unknown_scratch = true;
    plan_declared_results(plan, op);
}

static enum sharding applied_sharding(const struct op *op)
{
    struct phrase word = attr_word(op_attr(op, "applied_shard_scheme"));
    for (enum sharding sharding = SHARDING_HEIGHT; sharding <= SHARDING_BLOCK; sharding++)
        if (same_text(word.text, sharding_name(sharding)))
            return sharding;
    return SHARDING_NONE;
}

/* The runtime asks for no dtype or layout. */
static void plan_pool(struct plan *plan, const struct op *op)
{
    struct pool pool;
    pool_read(op, &pool, &(struct diag){ 0 });
    struct device_tensor result = asked_result(op, 0);
    struct pool_call call = { .input = planned_operand(op, 0),
                              .window.batch = pool.result.dims[0],
                              .is_average = op->def->variant == REDUCE_MEAN,
                              .counts_padding = op_bool(op, "count_include_pad"),
                              .gives_indices = op->result_count == 2,
                              .memory = result.placement.memory == MEMORY_HOST ? IN_DRAM : &result.placement,
                              .sharding = applied_sharding(op),
                              .dtype = DTYPE_BF16,
                              .reallocates_halo = op_bool(op, "reallocate_halo_output"),
                              .tables_in_dram = op_bool(op, "config_tensors_in_dram") };
    for (int i = 0; i < 2; i++) {
        const struct pool_window *window = &pool.windows[1 + i];
        struct window_axis *axis = &call.window.axes[i];
        *axis = (struct window_axis){ pool.image.shape.dims[1 + i],
                                      window->taps,
                                      window->stride,
                                      window->dilation,
                                      window->before,
                                      window->after,
                                      1 };
        call.overhangs[i] =
            larger((window->places - 1) * window->stride + axis_reach(axis) - axis_padded_size(axis), 0);
        axis->after += call.overhangs[i];
    }
    if (window_is_moderate(&call.window, pool.result.dims[3]))
        library_pool(plan, &call, plan->results);
    else
        plan_unmodelled(plan, op);
}

/* The runtime calls avg_pool2d. */
static void plan_global_pool(struct plan *plan, const struct op *op)
{
    struct device_tensor input = planned_operand(op, 0), result = asked_result(op, 0), mean;
    const int64_t *dims = input.shape.dims;
    struct pool_call call = { input,
                              { dims[0],
                                { { dims[1], dims[1], 1, 1, .spread = 1 }, { dims[2], dims[2], 1, 1, .spread = 1 } } },
                              .is_average = true,
                              .memory = result.placement.memory == MEMORY_HOST ? IN_DRAM : &result.placement,
                              .dtype = result.dtype,
                              .layout = result.placement.layout,
                              .reallocates_halo = true };
    if (plan->target->date < POOL_SUMS_WHOLE_IMAGES_SINCE || !window_is_moderate(&call.window, dims[3])) {
        plan_unmodelled(plan, op);
        return;
    }
    library_pool(plan, &call, &mean);
    if (!plan->throws)
        plan->results[0] = library_reshape(plan, mean, result.shape, call.memory);
}

static bool is_height_sharded(struct rule_check *check)
{
    const struct placement *placement = op_operand_type(check->op, 0)->placement;
    return !placement || placement->sharding == SHARDING_HEIGHT ||
           rule_broken(check, op_operand(check->op, 0), FAULT_SHARD, "shard it with ttnn.to_memory_config",
                       "needs a height-sharded input in bilinear mode, but it is %s",
                       sharding_name(placement->sharding));
}

static bool fills_tiles(struct rule_check *check)
{
    int64_t channels = shape_dim(op_operand_shape(check->op, 0), -1);
    return channels % TILE_SIZE == 0 ||
           rule_broken(check, op_operand(check->op, 0), FAULT_LAYOUT, "pad the channels with ttnn.pad",
                       "needs a multiple of 32 channels in bilinear mode, but input has %" PRId64, channels);
}

static bool takes_no_tiles(const struct op *op)
{
    const struct type *input = op_operand_type(op, 0);
    return !is_bilinear(op) && (shape_dim(&input->shape, -1) % TILE_SIZE || shape_dim(&input->shape, -2) % TILE_SIZE ||
                                (input->placement && input->placement->sharding));
}

static const struct device_rule upsample_rules[] = {
    { "input", NEEDS_ROW_MAJOR, ONLY(BF16), .until = AFTER_MAY_2025 },
    { "input", .until = AFTER_MAY_2025, .applies = is_bilinear, .holds = is_height_sharded,
      .text = "in bilinear mode it is height-sharded" },
    { "input", NEEDS_ROW_MAJOR, .since = AFTER_MAY_2025, .applies = takes_no_tiles,
      .text = "in nearest mode, if it is sharded or its last two dims are not whole tiles" },
    { "input", .dtypes = DEVICE_DTYPES & ~(ONLY(F32) | ONLY(U16)), .since = AFTER_MAY_2025, .applies = is_bilinear,
      .holds = fills_tiles, .text = "in bilinear mode, where the channels are also a multiple of 32" },
    { "input", .dtypes = DEVICE_FLOATS, .since = AFTER_MAY_2025, .applies = is_bilinear, .text = "in bilinear mode",
      .miscomputes = true },
    { 0 },
};

static void plan_upsample(struct plan *plan, const struct op *op)
{
    int64_t factors[2];
    window_read(op, "scale_factor", 2, 1, factors, &(struct diag){ 0 });
    struct device_tensor input = planned_operand(op, 0), result = asked_result(op, 0);
    plan->results[0] = library_upsample(plan, input, factors, is_bilinear(op),
                                        result.placement.memory == MEMORY_HOST ? &input.placement : &result.placement);
}

#define POOL(code_, reduction, summary_)                                                                               \
    .code = code_, .dialects = TTIR | TTNN, .summary = summary_, .operands = { { "input" } }, .infer = infer_pool,     \
    .run = run_pool, .variant = reduction, .plan = plan_pool
/* clang-format off */
#define POOL_ATTRS \
    { "batch_size", FORM_SI32, .dialects = TTNN }, { "channels", FORM_SI32, .dialects = TTNN }, \
    { "input_height", FORM_SI32, .dialects = TTNN }, { "input_width", FORM_SI32, .dialects = TTNN }, \
    { "kernel", FORM_I32_ARRAY, .dialects = TTIR }, { "kernel_size", FORM_I32_ARRAY, .dialects = TTNN }, \
    { "stride", FORM_I32_ARRAY }, { "padding", FORM_I32_ARRAY }, { "dilation", FORM_I32_ARRAY, OPTIONAL }, \
    { "ceil_mode", FORM_BOOL }, { "flattened_compat_info", FORM_ANY, OPTIONAL, 0, TTIR }, \
    { "applied_shard_scheme", FORM_ANY, OPTIONAL, 0, TTNN }, \
    { "reallocate_halo_output", FORM_BOOL, OPTIONAL, true, TTNN }, \
    { "config_tensors_in_dram", FORM_BOOL, OPTIONAL, false, TTNN }
/* clang-format on */
#define POOL_ARGUMENTS "(input, batch_size, input_height, input_width, channels, kernel_size, stride, padding, "

const struct op_def pooling_ops[] = {
    { POOL(OP_MAX_POOL2D, REDUCE_MAXIMUM, "The largest element of each window."), .attrs = { POOL_ATTRS },
      .rules = MAXIMUM_RULES,
      .call = "max_pool2d" POOL_ARGUMENTS "dilation, ceil_mode, M, -, applied_shard_scheme, false, "
              "reallocate_halo_output, false, -, -, config_tensor_in_dram=config_tensors_in_dram)" },
    { POOL(OP_MAX_POOL2D_WITH_INDICES, REDUCE_MAXIMUM,
           "The largest element of each window, and row * width + column of its first occurrence."),
      .attrs = { POOL_ATTRS }, .results = 2, .rules = MAXIMUM_RULES,
      .call = "max_pool2d" POOL_ARGUMENTS
              "dilation, ceil_mode, M, -, applied_shard_scheme, false, reallocate_halo_output, return_indices=true, D, "
              "output_layout=L, config_tensor_in_dram=config_tensors_in_dram)" },
    { POOL(OP_AVG_POOL2D, REDUCE_MEAN, "The mean of each window."),
      .attrs = { POOL_ATTRS, { "count_include_pad", FORM_BOOL, OPTIONAL, true } }, .rules = average_rules,
      .call = "avg_pool2d" POOL_ARGUMENTS
              "ceil_mode, count_include_pad, -, M, -, applied_shard_scheme, -, false, reallocate_halo_output, "
              "~dilation, -, config_tensor_in_dram=config_tensors_in_dram)" },
    { .code = OP_GLOBAL_AVG_POOL2D,
      .dialects = TTIR | TTNN,
      .summary = "The mean over height and width.",
      .operands = { { "input" } },
      .infer = infer_global_pool,
      .run = run_global_pool,
      .rules = global_rules,
      .plan = plan_global_pool,
      .call = "global_avg_pool2d(input, M, D, L)" },
    { .code = OP_POOLING,
      .dialects = TTIR,
      .summary = "Retired: the maximum, mean or sum of a window over every dim, for each input.",
      .operands = { { "inputs", VARIADIC } },
      .attrs = { { "pooling_method", FORM_ANY },
                 { "window_dimensions", FORM_I64_ARRAY },
                 { "window_strides", FORM_I64_ARRAY },
                 { "base_dilations", FORM_I64_ARRAY },
                 { "window_dilations", FORM_I64_ARRAY },
                 { "padding", FORM_I64_ARRAY } },
      .results = ANY_RESULTS,
      .infer = infer_pooling,
      .run = run_pooling },
    { .code = OP_UPSAMPLE2D,
      .ttnn_name = "upsample",
      .dialects = TTIR | TTNN,
      .summary = "Scales height and width by whole factors, repeating pixels or interpolating between their centres.",
      .operands = { { "input" } },
      .attrs = { { "scale_factor", FORM_I32_ARRAY }, { "mode", FORM_STRING, OPTIONAL } },
      .infer = infer_upsample,
      .run = run_upsample,
      .rules = upsample_rules,
      .plan = plan_upsample,
      .call = "upsample(input, scale_factor, mode=mode, M)" },
    { 0 },
};
