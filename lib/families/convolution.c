/* Convolutions, and the ops that prepare their weights. families/common/convolution_form.h reads and checks their
 * attributes. */
#include "families/common/compute_config.h"
#include "families/common/convolution_form.h"
#include "families/common/convolution_plan.h"
#include "kernels/block_float.h"
#include "kernels/copy.h"
#include "ops/infer.h"
#include "rules/rules.h"

static bool infer_convolution(const struct op *op, struct shape *result, struct diag *diag)
{
    struct convolution_form form;
    return convolution_form_read(op, &form, diag) &&
           image_result_shape(op, &form.output, form.output.shape, result, diag);
}

static struct tensor reverse_axis(struct tensor tensor, int axis)
{
    return tensor_slice(tensor, axis, tensor.shape.dims[axis] - 1, tensor.shape.dims[axis], -1);
}

/* The device keeps weights and bias in the config's weights_dtype, with the output channels along each row. */
static struct tensor as_stored(const struct execution *execution, struct tensor tensor)
{
    const struct config *config = attr_config(op_attr(execution->op, "conv2d_config"), CONFIG_CONV2D);
    if (!execution->as_device || !config || !config->conv2d.has_weights_dtype)
        return tensor;
    enum dtype dtype = config->conv2d.weights_dtype;
    return dtype_in(dtype, BLOCK_FLOATS) ? block_float_round(execution->heap, tensor, dtype, PACKER_HOST)
                                         : tensor_convert(execution->heap, tensor, dtype);
}

static bool view_prepared(const struct execution *execution, const struct convolution_form *form, struct tensor *weight)
{
    struct shape raw = convolution_form_raw_shape(form);
    return convolution_form_view_prepared(form, weight) ||
           op_error(execution->diag, execution->op, "a prepared weight of shape %s cannot hold one of shape %s",
                    shape_phrase(&weight->shape).text, shape_phrase(&raw).text);
}

static bool view_weight(const struct execution *execution, const struct convolution_form *form, struct tensor *weight)
{
    *weight = execution->operands[CONVOLUTION_WEIGHT];
    *weight = form->is_prepared ? tensor_contiguous(execution->heap, *weight)
                                : as_stored(execution, convolution_form_view_raw(form, *weight));
    if (form->is_prepared && !view_prepared(execution, form, weight))
        return false;
    for (int axis = 0; axis < form->rank; axis++)
        if (form->is_reversed[axis])
            *weight = reverse_axis(*weight, axis + 1);
    return true;
}

/* Groups of the batch become groups of channels. */
static struct tensor view_input(const struct execution *execution, const struct convolution_form *form)
{
    struct tensor input = image_view(execution->heap, &form->input, execution->operands[CONVOLUTION_INPUT]);
    struct shape shape = input.shape;
    shape.dims[0] /= form->batch_groups;
    shape.dims[form->rank + 1] *= form->batch_groups;
    input = tensor_split_axis(input, 0, form->batch_groups, shape.dims[0]);
    return tensor_reshape(execution->heap, tensor_move_axis(input, 0, form->rank + 1), shape);
}

static bool run_convolution(struct execution *execution)
{
    const struct op *op = execution->op;
    struct convolution_form form;
    struct convolution convolution = { .repeats_edge = same_text(dict_string(op->attrs, "padding_mode"), "replicate"),
                                       .has_relu = fused_activation_is_relu(op) };
    if (!convolution_form_read(op, &form, execution->diag) || !view_weight(execution, &form, &convolution.weight))
        return false;
    convolution.input = view_input(execution, &form);
    memcpy(convolution.axes, form.axes, sizeof form.axes);
    convolution.arithmetic = compute_config_arithmetic(execution, (struct compute_config){ FIDELITY_HIFI4 },
                                                       shape_product(&convolution.weight.shape, 1, form.rank + 2));
    struct tensor bias;
    if (op_operand(op, CONVOLUTION_BIAS)) {
        bias = tensor_reshape(execution->heap, execution->operands[CONVOLUTION_BIAS], SHAPE(form.outputs));
        bias = as_stored(execution, bias);
        convolution.bias = &bias;
    }
    struct tensor result = convolution_compute(execution->heap, &convolution, execution_dtype(execution, 0));
    execution->results[0] = image_result_view(&form.output, result);
    return fused_activation_apply(execution);
}

static bool infer_prepared_bias(const struct op *op, struct shape *result, struct diag *diag)
{
    struct convolution_form form;
    return convolution_form_read_preparation(op, &form, diag) && infer_same_shape(op, result, diag);
}

static bool run_prepared_bias(struct execution *execution)
{
    execution->results[0] = as_stored(execution, execution->operands[0]);
    return true;
}

/* The real shape depends on how the library will cut up the work, so any that the program declares is believed. */
static bool infer_prepared_weights(const struct op *op, struct shape *result, struct diag *diag)
{
    struct convolution_form form;
    if (!convolution_form_read_preparation(op, &form, diag))
        return false;
    const char *format = dict_string(op->attrs, "weights_format"), *wanted = form.is_transposed ? "IOHW" : "OIHW";
    if (!same_text(format, wanted))
        return op_error(diag, op, "weights_format must be \"%s\", but is \"%s\"", wanted, format);
    struct shape rows = SHAPE(form.axes[0].taps, form.axes[1].taps, form.inputs);
    *result = op->results[0].type ? op->results[0].type->shape
                                  : SHAPE(1, 1, shape_is_valid(&rows) ? shape_count(&rows) : -1, form.outputs);
    return true;
}

static bool infer_prepared_weights_3d(const struct op *op, struct shape *result, struct diag *diag)
{
    struct convolution_form form;
    if (!convolution_form_read_preparation(op, &form, diag) || !check_range(op, "c_in_block", 0, INT32_MAX, diag) ||
        !check_range(op, "alignment", 1, INT32_MAX, diag))
        return false;
    int64_t channels = round_up(form.inputs, op_int(op, "alignment")), block = op_int(op, "c_in_block");
    if (block && channels % block)
        return op_error(diag, op, "c_in_block, %" PRId64 ", must divide the %" PRId64 " aligned input channels", block,
                        channels);
    struct shape rows = SHAPE(shape_product(op_operand_shape(op, 0), 2, 5), channels);
    *result = SHAPE(shape_is_valid(&rows) ? shape_count(&rows) : -1, form.outputs);
    return true;
}

static bool run_prepared_weights(struct execution *execution)
{
    struct convolution_form form;
    if (!convolution_form_read_preparation(execution->op, &form, execution->diag))
        return false;
    struct tensor raw = as_stored(execution, convolution_form_view_raw(&form, execution->operands[0]));
    if (form.is_transposed && !op_bool(execution->op, "mirror_kernel"))
        raw = reverse_axis(reverse_axis(raw, 1), 2);
    struct tensor prepared = execution->results[0] = execution_create(execution, 0);
    memset(prepared.data, 0, tensor_bytes(&prepared));
    if (!view_prepared(execution, &form, &prepared))
        return false;
    tensor_assign(prepared, raw);
    return true;
}

static bool weight_is_raw(const struct op *op)
{
    struct convolution_form form;
    return convolution_form_read(op, &form, &(struct diag){ 0 }) && !form.is_prepared;
}

/* The library takes tiles on the device for a prepared weight, and fetches rows back to the host. */
static bool weight_is_mistaken(const struct op *op)
{
    const struct placement *placement = op_operand_type(op, CONVOLUTION_WEIGHT)->placement;
    return weight_is_raw(op) && (!placement || placement->layout == LAYOUT_TILE);
}

static bool bias_is_on_host(const struct op *op)
{
    const struct value *bias = op_operand(op, CONVOLUTION_BIAS);
    return bias && bias->type->placement && bias->type->placement->memory == MEMORY_HOST;
}

static bool pads_evenly(struct rule_check *check)
{
    const struct op *op = check->op;
    return op_ints(op, "padding").count <= (op->def->variant & CONVOLUTION_RANK_MASK) ||
           rule_broken(check, NULL, FAULT_LAYOUT, "pad or slice it with an op of its own",
                       "takes one padding for both ends of each axis");
}

enum { PREPARES_ON_HOST_SINCE = 202604 };

#define RAW_DTYPES (ONLY(F32) | ONLY(BF16) | ONLY(U32))
#define EVEN_PADDING .holds = pads_evenly, .text = "padding has one item for each axis"

/* The first two are conv_transpose2d's alone. */
static const struct device_rule transposed_rules[] = {
    { EVEN_PADDING },
    { "weight", NEEDS_HOST | NEEDS_ROW_MAJOR, .applies = weight_is_raw,
      .text = "unless it is prepared, which a weight on the device is taken to be" },
    { "weight", NEEDS_HOST | NEEDS_ROW_MAJOR, .until = AFTER_MAY_2025, .applies = weight_is_raw,
      .text = "unless it is prepared, which a weight on the device is taken to be" },
    { "weight", NEEDS_HOST | NEEDS_ROW_MAJOR, .since = AFTER_MAY_2025, .applies = weight_is_mistaken,
      .text = "unless it is prepared, or row-major on the device" },
    { "weight", .dtypes = RAW_DTYPES, .applies = weight_is_raw, .text = "unless it is prepared" },
    { "bias", NEEDS_ROW_MAJOR, .applies = bias_is_on_host, .text = "if it is on the host" },
    { "input weight result", .dtypes = DEVICE_FLOATS, .miscomputes = true },
    { 0 },
};

#define CONVOLUTION_RULES (transposed_rules + 2)

static bool weight_is_a_matrix(const struct op *op)
{
    return !weight_is_raw(op);
}

static const struct device_rule volume_rules[] = {
    { EVEN_PADDING },
    { "input", NEEDS_DEVICE | NEEDS_ROW_MAJOR, ONLY(F32) | ONLY(BF16) },
    { "input weight bias", NEEDS_SAME_DTYPE },
    { "bias", NEEDS_DEVICE | NEEDS_TILE },
    { "weight", NEEDS_HOST | NEEDS_ROW_MAJOR, .since = PREPARES_ON_HOST_SINCE, .applies = weight_is_raw,
      .text = "unless it is prepared" },
    { "weight", NEEDS_DEVICE, .applies = weight_is_a_matrix, .text = "if it is prepared" },
    { 0 },
};

static const struct device_rule preparation_rules[] = { { "*", NEEDS_HOST | NEEDS_ROW_MAJOR, RAW_DTYPES }, { 0 } };

/* clang-format off */
#define TTIR_OPERANDS { { "input" }, { "weight" }, { "bias", OPTIONAL } }
#define TTNN_OPERANDS \
    { { "input", ANY_SIDE }, { "weight", ANY_SIDE }, { "bias", OPTIONAL | ANY_SIDE }, { "device", DEVICE | OPTIONAL } }
#define PREPARED(name) { { name, ANY_SIDE }, { "device", DEVICE | OPTIONAL } }

#define WINDOW_ATTRS { "stride", FORM_I32_ARRAY }, { "padding", FORM_I32_ARRAY }, { "groups", FORM_I32 }
#define TTIR_2D_ATTRS \
    WINDOW_ATTRS, { "dilation", FORM_I32_ARRAY }, { "batch_dim", FORM_I64, OPTIONAL, 0 }, \
    { "height_dim", FORM_I64, OPTIONAL, 1 }, { "width_dim", FORM_I64, OPTIONAL, 2 }, \
    { "channel_dim", FORM_I64, OPTIONAL, 3 }, { "flattened_compat_info", FORM_ANY, OPTIONAL }
#define TTNN_ATTRS \
    { "in_channels", FORM_I32 }, { "out_channels", FORM_I32 }, { "batch_size", FORM_I32 }, \
    { "compute_config", FORM_COMPUTE_CONFIG, OPTIONAL }
#define CONFIG_ATTRS { "conv2d_config", FORM_CONV2D_CONFIG, OPTIONAL }, { "conv2d_slice_config", FORM_SLICE_CONFIG, OPTIONAL }
#define TTNN_2D_ATTRS \
    TTNN_ATTRS, { "input_height", FORM_I32 }, { "input_width", FORM_I32 }, { "kernel_size", FORM_I32_ARRAY }, \
    WINDOW_ATTRS, { "dilation", FORM_I32_ARRAY }, CONFIG_ATTRS
#define PREPARE_ATTRS \
    TTNN_2D_ATTRS, { "input_memory_config", FORM_ANY, OPTIONAL }, { "input_tensor_layout", FORM_ANY, OPTIONAL }, \
    { "input_dtype", FORM_ANY, OPTIONAL }, { "output_dtype", FORM_ANY, OPTIONAL }
#define PREPARE_WEIGHTS_ATTRS PREPARE_ATTRS, { "weights_format", FORM_STRING }, { "has_bias", FORM_BOOL }
/* clang-format on */

#define CALL_SIZES "in_channels, out_channels, batch_size, input_height, input_width, kernel_size, stride, padding, "
#define CALL_PREPARE_BIAS                                                                                              \
    "(bias_tensor=bias_tensor, input_memory_config, input_layout=input_tensor_layout, " CALL_SIZES                     \
    "dilation, groups, device, input_dtype, output_dtype, conv_config=conv2d_config, compute_config=K, "

const struct op_def convolution_ops[] = {
    { .code = OP_CONV1D,
      .dialects = TTIR,
      .traits = TRAIT_CONVOLVES,
      .summary = "Convolves N x L x C with an O x C/groups x K weight.",
      .operands = TTIR_OPERANDS,
      .attrs = { WINDOW_ATTRS,
                 { "dilation", FORM_I32_ARRAY },
                 { "batch_dim", FORM_I64, OPTIONAL, 0 },
                 { "length_dim", FORM_I64, OPTIONAL, 1 },
                 { "channel_dim", FORM_I64, OPTIONAL, 2 } },
      .infer = infer_convolution,
      .run = run_convolution,
      .variant = 1 },
    { .code = OP_CONV2D,
      .dialects = TTIR,
      .traits = TRAIT_CONVOLVES,
      .summary =
          "Convolves N x H x W x C with an O x C/groups x KH x KW weight; four paddings are top, left, bottom, right.",
      .operands = TTIR_OPERANDS,
      .attrs = { TTIR_2D_ATTRS },
      .infer = infer_convolution,
      .run = run_convolution,
      .variant = 2 },
    { .code = OP_CONV3D,
      .dialects = TTIR,
      .traits = TRAIT_CONVOLVES,
      .summary = "Convolves N x D x H x W x C with an O x C/groups x KD x KH x KW weight.",
      .operands = TTIR_OPERANDS,
      .attrs = { WINDOW_ATTRS,
                 { "batch_dim", FORM_I64, OPTIONAL, 0 },
                 { "depth_dim", FORM_I64, OPTIONAL, 1 },
                 { "height_dim", FORM_I64, OPTIONAL, 2 },
                 { "width_dim", FORM_I64, OPTIONAL, 3 },
                 { "channel_dim", FORM_I64, OPTIONAL, 4 },
                 { "padding_mode", FORM_STRING, OPTIONAL } },
      .infer = infer_convolution,
      .run = run_convolution,
      .variant = 3 },
    { .code = OP_CONV_TRANSPOSE2D,
      .dialects = TTIR,
      .traits = TRAIT_CONVOLVES,
      .summary = "The transpose of conv2d, with a C x O/groups x KH x KW weight; padding crops.",
      .operands = TTIR_OPERANDS,
      .attrs = { TTIR_2D_ATTRS, { "output_padding", FORM_I32_ARRAY } },
      .infer = infer_convolution,
      .run = run_convolution,
      .variant = 2 | CONVOLUTION_TRANSPOSED },
    { .code = OP_CONVOLUTION,
      .dialects = TTIR,
      .traits = TRAIT_CONVOLVES,
      .summary = "StableHLO's convolution over up to 8 spatial dims in any order; retired in 2026-01.",
      .operands = TTIR_OPERANDS,
      .attrs = { { "window_strides", FORM_I64_ARRAY },
                 { "padding", FORM_I64_ARRAY },
                 { "input_dilation", FORM_I64_ARRAY },
                 { "weight_dilation", FORM_I64_ARRAY },
                 { "window_reversal", FORM_BOOL_ARRAY },
                 { "convolution_layout", FORM_ANY },
                 { "feature_group_count", FORM_I64 },
                 { "batch_group_count", FORM_I64 } },
      .infer = infer_convolution,
      .run = run_convolution },

    { .code = OP_CONV1D,
      .dialects = TTNN,
      .traits = TRAIT_CONVOLVES,
      .summary = "Convolves N x L x C, and gives 1 x 1 x (N * L) x O.",
      .operands = TTNN_OPERANDS,
      .attrs = { TTNN_ATTRS,
                 { "input_length", FORM_I32 },
                 { "kernel_size", FORM_I32 },
                 { "stride", FORM_I32 },
                 { "padding", FORM_I32_ARRAY },
                 { "dilation", FORM_I32 },
                 { "groups", FORM_I32 },
                 CONFIG_ATTRS },
      .infer = infer_convolution,
      .run = run_convolution,
      .variant = 1,
      .rules = CONVOLUTION_RULES,
      .plan = plan_convolution,
      .call = "conv1d(input_tensor=input, weight_tensor=weight, device, in_channels, out_channels, batch_size, "
              "input_length, kernel_size, stride, padding, dilation, groups, D, bias_tensor=bias, "
              "conv_config=conv2d_config, compute_config=K, M, slice_config=conv2d_slice_config, false, false)" },
    { .code = OP_CONV2D,
      .dialects = TTNN,
      .traits = TRAIT_CONVOLVES,
      .summary = "Convolves 1 x 1 x (N * H * W) x C; four paddings are top, bottom, left, right.",
      .operands = TTNN_OPERANDS,
      .attrs = { TTNN_2D_ATTRS },
      .infer = infer_convolution,
      .run = run_convolution,
      .variant = 2,
      .rules = CONVOLUTION_RULES,
      .plan = plan_convolution,
      .call = "conv2d(input_tensor=input, weight_tensor=weight, device, " CALL_SIZES
              "dilation, groups, D, bias_tensor=bias, conv_config=conv2d_config, compute_config=K, M, "
              "slice_config=conv2d_slice_config)" },
    { .code = OP_CONV3D,
      .dialects = TTNN,
      .traits = TRAIT_CONVOLVES,
      .summary = "Convolves N x D x H x W x C with a raw or a prepared weight.",
      .operands = TTNN_OPERANDS,
      .attrs = { TTNN_ATTRS,
                 { "input_depth", FORM_I32 },
                 { "input_height", FORM_I32 },
                 { "input_width", FORM_I32 },
                 { "kernel_size", FORM_I32_ARRAY },
                 WINDOW_ATTRS,
                 { "padding_mode", FORM_STRING, OPTIONAL },
                 { "conv3d_config", FORM_CONV3D_CONFIG, OPTIONAL } },
      .infer = infer_convolution,
      .run = run_convolution,
      .variant = 3,
      .rules = volume_rules,
      .plan = plan_convolution_3d,
      .call = "experimental::conv3d(input_tensor=input, weight_tensor=weight, device, bias_tensor=bias, "
              "config=conv3d_config, D, output_channels=out_channels, kernel_size, stride, padding, -, padding_mode, "
              "groups, M, K, ~in_channels, ~batch_size, ~input_depth, ~input_height, ~input_width)" },
    { .code = OP_CONV_TRANSPOSE2D,
      .dialects = TTNN,
      .traits = TRAIT_CONVOLVES,
      .summary = "The transpose of conv2d, on 1 x 1 x (N * H * W) x C.",
      .operands = TTNN_OPERANDS,
      .attrs = { TTNN_2D_ATTRS, { "output_padding", FORM_I32_ARRAY } },
      .infer = infer_convolution,
      .run = run_convolution,
      .variant = 2 | CONVOLUTION_TRANSPOSED,
      .rules = transposed_rules,
      .plan = plan_convolution,
      .call = "conv_transpose2d(input_tensor=input, weight_tensor=weight, device, " CALL_SIZES
              "output_padding, dilation, groups, D, bias_tensor=bias, conv_config=conv2d_config, compute_config=K, M, "
              "dram_slice_config=conv2d_slice_config)" },

    { .code = OP_PREPARE_CONV2D_WEIGHTS,
      .dialects = TTNN,
      .traits = TRAIT_PREPARES,
      .summary = "Lays out a weight as a matrix for conv2d, in an order that is the simulator's own.",
      .operands = PREPARED("weight_tensor"),
      .attrs = { PREPARE_WEIGHTS_ATTRS },
      .infer = infer_prepared_weights,
      .run = run_prepared_weights,
      .variant = 2,
      .rules = preparation_rules,
      .plan = plan_preparation,
      .call = "operations::conv::conv2d::prepare_conv_weights(weight_tensor=weight_tensor, input_memory_config, "
              "input_layout=input_tensor_layout, weights_format, " CALL_SIZES
              "dilation, has_bias, groups, device, input_dtype, output_dtype, conv_config=conv2d_config, "
              "compute_config=K, slice_config=conv2d_slice_config)" },
    { .code = OP_PREPARE_CONV2D_BIAS,
      .dialects = TTNN,
      .traits = TRAIT_PREPARES,
      .summary = "Puts a bias on the device for conv2d.",
      .operands = PREPARED("bias_tensor"),
      .attrs = { PREPARE_ATTRS },
      .infer = infer_prepared_bias,
      .run = run_prepared_bias,
      .variant = 2,
      .rules = preparation_rules,
      .plan = plan_preparation,
      .call = "operations::conv::conv2d::prepare_conv_bias" CALL_PREPARE_BIAS "slice_config=conv2d_slice_config)" },
    { .code = OP_PREPARE_CONV3D_WEIGHTS,
      .dialects = TTNN,
      .traits = TRAIT_PREPARES,
      .summary = "Lays out a weight as a matrix for conv3d, in an order that is the simulator's own.",
      .operands = PREPARED("weight_tensor"),
      .attrs = { { "groups", FORM_I32 }, { "c_in_block", FORM_I32 }, { "alignment", FORM_I32 } },
      .infer = infer_prepared_weights_3d,
      .run = run_prepared_weights,
      .variant = 3,
      .rules = preparation_rules,
      .plan = plan_preparation_3d,
      .call = "operations::experimental::conv3d::prepare_conv3d_weights(weight_tensor=weight_tensor, groups, "
              "C_in_block=c_in_block, alignment, device)" },
    { .code = OP_PREPARE_CONV_TRANSPOSE2D_WEIGHTS,
      .dialects = TTNN,
      .traits = TRAIT_PREPARES,
      .summary = "Lays out a weight as a matrix for conv_transpose2d, in an order that is the simulator's own.",
      .operands = PREPARED("weight_tensor"),
      .attrs = { PREPARE_WEIGHTS_ATTRS,
                 { "output_padding", FORM_I32_ARRAY, OPTIONAL },
                 { "mirror_kernel", FORM_BOOL, OPTIONAL, true } },
      .infer = infer_prepared_weights,
      .run = run_prepared_weights,
      .variant = 2 | CONVOLUTION_TRANSPOSED,
      .rules = preparation_rules,
      .plan = plan_preparation,
      .call = "operations::conv::conv_transpose2d::prepare_conv_transpose2d_weights(weight_tensor=weight_tensor, "
              "input_memory_config, input_layout=input_tensor_layout, weights_format, " CALL_SIZES
              "output_padding, dilation, has_bias, groups, device, input_dtype, output_dtype, "
              "conv_config=conv2d_config, compute_config=K, mirror_kernel, dram_slice_config=conv2d_slice_config)" },
    { .code = OP_PREPARE_CONV_TRANSPOSE2D_BIAS,
      .dialects = TTNN,
      .traits = TRAIT_PREPARES,
      .summary = "Puts a bias on the device for conv_transpose2d.",
      .operands = PREPARED("bias_tensor"),
      .attrs = { PREPARE_ATTRS },
      .infer = infer_prepared_bias,
      .run = run_prepared_bias,
      .variant = 2,
      .rules = preparation_rules,
      .plan = plan_preparation,
      .call = "operations::conv::conv_transpose2d::prepare_conv_transpose2d_bias" CALL_PREPARE_BIAS
              "dram_slice_config=conv2d_slice_config)" },
    { 0 },
};
