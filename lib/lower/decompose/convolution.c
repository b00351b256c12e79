/* Convolutions of any form become channels-last ones, or a matmul where TTNN has no such op or it would round integers.
 */
#include "families/common/convolution_form.h"
#include "lower/decompose/again.h"
#include "lower/decompose/decompose.h"
#include "lower/decompose/windows.h"

static struct convolution_form form_of(const struct op *op)
{
    struct convolution_form form;
    convolution_form_read(op, &form, &(struct diag){ 0 });
    return form;
}

static struct value *bias_of(const struct builder *builder, const struct op *op, int rank)
{
    struct value *bias = op_operand(op, CONVOLUTION_BIAS);
    return bias ? build_along(builder, bias, rank - 1, rank) : NULL;
}

/* Channels last and spread out, with groups of the batch turned into groups of channels. */
static struct value *plain_input(const struct builder *builder, const struct op *op,
                                 const struct convolution_form *form)
{
    struct value *x = build_channels_last(builder, op, &form->input);
    if (form->batch_groups > 1) {
        struct shape shape = shape_of(x);
        int64_t pixels = shape_product(&shape, 0, shape.rank - 1) / form->batch_groups;
        x = build_transpose(builder,
                            build_reshape(builder, x, SHAPE(form->batch_groups, pixels, shape_dim(&shape, -1))), 0, 1);
        shape.dims[0] /= form->batch_groups;
        shape.dims[shape.rank - 1] *= form->batch_groups;
        x = build_reshape(builder, x, shape);
    }
    for (int i = 0; i < form->rank; i++)
        x = build_dilated(builder, x, i + 1, form->axes[i].spread, 0);
    return x;
}

/* Output channels, a group's input channels, then taps in the order in which they meet the input. */
static struct value *plain_weight(const struct builder *builder, const struct op *op,
                                  const struct convolution_form *form)
{
    struct shape order = SHAPE(form->weight_axes[form->rank + 1], form->weight_axes[form->rank]), reversed = { 0 };
    for (int i = 0; i < form->rank; i++) {
        shape_append(&order, form->weight_axes[i]);
        if (form->is_reversed[i])
            shape_append(&reversed, i + 2);
    }
    struct value *weight = build_permute(builder, op_operand(op, CONVOLUTION_WEIGHT), order.dims);
    if (form->is_transposed) { /* its groups divide the input channels */
        struct shape shape = shape_of(weight);
        int64_t taps = shape_product(&shape, 2, shape.rank), inputs = form->inputs / form->groups;
        weight = build_transpose(
            builder, build_reshape(builder, weight, SHAPE(shape.dims[0], form->groups, inputs * taps)), 0, 1);
        shape.dims[0] = form->outputs;
        shape.dims[1] = inputs;
        weight = build_reshape(builder, weight, shape);
    }
    return reversed.rank ? build(builder, OP_REVERSE, VALUES(weight),
                                 DICT({ "dimensions", attr_shape(builder->module, &reversed) }))
                         : weight;
}

/* The padding at the far end that the last window reaches into; negative if it stops short. */
static int64_t padding_after(const struct convolution_axis *axis, int64_t size)
{
    return (axis->places - 1) * axis->stride + (axis->taps - 1) * axis->dilation + 1 - axis->before - size;
}

static struct value *padded(const struct builder *builder, const struct op *op, struct value *x, int axis,
                            int64_t before, int64_t after)
{
    if (!same_text(dict_string(op->attrs, "padding_mode"), "replicate"))
        return build_pad(builder, x, axis, before, after, 0);
    int64_t size = dim_of(x, axis);
    struct value *positions = build_range(builder, -before, before + size + after, 1);
    return build_take(builder, x, axis, build_clamp(builder, positions, integer_number(0), integer_number(size - 1)));
}

/* The way that always works: a matrix for each group, with a row for each place, times the weight. */
static struct value *multiply_windows(const struct builder *builder, const struct op *op,
                                      const struct convolution_form *form)
{
    struct value *x = plain_input(builder, op, form);
    int64_t places = dim_of(x, 0), taps = 1, groups = form->groups;
    for (int i = 0; i < form->rank; i++) { /* x is places so far, spatial dims to come, channels, taps so far */
        const struct convolution_axis *axis = &form->axes[i];
        int64_t size = dim_of(x, 1), rest = shape_product(&x->type->shape, 2, rank_of(x));
        struct shape shape = shape_of(x);
        x = padded(builder, op, build_reshape(builder, x, SHAPE(places, size, rest)), 1, axis->before,
                   padding_after(axis, size));
        x = build_windows(builder, x, 1, axis->places, axis->stride, axis->taps, axis->dilation);
        shape_remove(&shape, 0);
        shape.dims[0] = places *= axis->places;
        shape.dims[shape.rank - 1] *= axis->taps;
        x = build_reshape(
            builder, build_transpose(builder, build_reshape(builder, x, SHAPE(places, axis->taps, rest)), 1, 2), shape);
        taps *= axis->taps;
    }
    int64_t depth = form->inputs / groups * taps;
    x = build_transpose(builder, build_reshape(builder, x, SHAPE(places, groups, depth)), 0, 1);
    struct value *weight =
        build_reshape(builder, plain_weight(builder, op, form), SHAPE(groups, form->outputs / groups, depth));
    x = build_in(builder, dtype_of(op->results), OP_MATMUL, VALUES(x, weight),
                 DICT({ "transpose_b", attr_bool(builder->module, true) }));
    x = build_reshape(builder, build_transpose(builder, x, 0, 1), SHAPE(places, form->outputs));
    struct value *bias = bias_of(builder, op, 2);
    return build_channels_back(builder, bias ? build_binary(builder, OP_ADD, x, bias) : x, &form->output,
                               form->output.shape);
}

static bool is_real(const struct op *op)
{
    return dtype_is_float(dtype_of(op_operand(op, CONVOLUTION_INPUT))) &&
           dtype_is_float(dtype_of(op_operand(op, CONVOLUTION_WEIGHT)));
}

static bool pads_evenly(const struct op *op, const struct convolution_form *form)
{
    int64_t before[3], after[3];
    window_read_padding(op, form->rank, PADDING_BY_SIDE, before, after, &(struct diag){ 0 });
    return memcmp(before, after, (size_t)form->rank * sizeof *before) == 0;
}

/* TTNN crops both ends of an axis alike, so this crops afterwards. */
static struct value *crop_transposed(const struct builder *builder, const struct op *op,
                                     const struct convolution_form *form)
{
    struct value *x =
        build_in(builder, dtype_of(op->results), OP_CONV_TRANSPOSE2D,
                 VALUES(build_channels_last(builder, op, &form->input), op_operand(op, CONVOLUTION_WEIGHT),
                        bias_of(builder, op, 4)),
                 DICT({ "stride", op_attr(op, "stride") }, { "padding", attr_ints(builder->module, INTS(0, 0)) },
                      { "dilation", op_attr(op, "dilation") }, { "output_padding", op_attr(op, "output_padding") },
                      { "groups", op_attr(op, "groups") }));
    for (int i = 0; i < 2; i++) {
        const struct convolution_axis *axis = &form->axes[i];
        int64_t cropped = (axis->taps - 1) * axis->dilation - axis->before;
        x = build_pad(builder, x, i + 1, -cropped, cropped + axis->places - dim_of(x, i + 1), 0);
    }
    return build_channels_back(builder, x, &form->output, form->output.shape);
}

/* TTNN's conv3d takes only whole tiles of channels. */
static struct value *pad_channels(const struct builder *builder, const struct op *op,
                                  const struct convolution_form *form)
{
    int64_t missing = round_up(form->inputs, TILE_SIZE) - form->inputs;
    struct value *x = build_pad(builder, op_operand(op, CONVOLUTION_INPUT), (int)form->input.axes[4], 0, missing, 0);
    struct value *weight = build_pad(builder, op_operand(op, CONVOLUTION_WEIGHT), 1, 0, missing, 0);
    return build_as(builder, op->results->type, OP_CONV3D, VALUES(x, weight, op_operand(op, CONVOLUTION_BIAS)),
                    op->attrs);
}

static struct value *expand_named(const struct builder *builder, const struct op *op)
{
    struct convolution_form form = form_of(op);
    bool lacks_channels = form.rank == 3 && form.inputs % TILE_SIZE;
    if (!is_real(op) || (form.rank == 3 && !pads_evenly(op, &form)) || (lacks_channels && form.groups > 1))
        return multiply_windows(builder, op, &form);
    if (lacks_channels)
        return pad_channels(builder, op, &form);
    if (form.is_transposed && !pads_evenly(op, &form))
        return crop_transposed(builder, op, &form);
    const struct value *bias = op_operand(op, CONVOLUTION_BIAS);
    if (image_is_as_ttnn(op, &form.input) && (!bias || dim_of(bias, -1) == form.outputs))
        return NULL;
    struct op *built = build_with_ttnn_images(builder, op, &form.input, form.output.shape,
                                              op_operand(op, CONVOLUTION_WEIGHT), bias_of(builder, op, form.rank + 2));
    return build_channels_back(builder, built->results, &form.output, form.output.shape);
}

static bool has_named_form(const struct convolution_form *form)
{
    for (int i = 0; form->rank == 3 && i < form->rank; i++)
        if (form->axes[i].dilation > 1)
            return false;
    return form->rank >= 1 && form->rank <= 3;
}

static struct value *expand_general(const struct builder *builder, const struct op *op)
{
    struct module *module = builder->module;
    struct convolution_form form = form_of(op);
    if (!is_real(op) || !has_named_form(&form))
        return multiply_windows(builder, op, &form);
    struct value *x = plain_input(builder, op, &form);
    struct shape strides = { form.rank }, dilations = { form.rank }, padding = { 2 * form.rank };
    for (int i = 0; i < form.rank; i++) {
        int64_t before = form.axes[i].before, after = op_ints(op, "padding").items[i + i + 1];
        bool is_apart = before < 0 || after < 0 || (form.rank == 3 && before != after);
        x = is_apart ? build_pad(builder, x, i + 1, before, after, 0) : x;
        padding.dims[i] = is_apart ? 0 : before;
        padding.dims[form.rank + i] = is_apart ? 0 : after;
        strides.dims[i] = form.axes[i].stride;
        dilations.dims[i] = form.axes[i].dilation;
    }
    struct value *weight = plain_weight(builder, op, &form), *bias = bias_of(builder, op, form.rank + 2);
    x = build_in(builder, dtype_of(op->results), OPS(OP_CONV1D, OP_CONV2D, OP_CONV3D)[form.rank - 1],
                 VALUES(x, weight, bias),
                 DICT({ "stride", attr_shape(module, &strides) }, { "padding", attr_shape(module, &padding) },
                      { "dilation", form.rank < 3 ? attr_shape(module, &dilations) : NULL },
                      { "groups", attr_int(module, form.groups) }));
    return build_channels_back(builder, x, &form.output, form.output.shape);
}

const struct decomposition convolution_expansions[] = {
    { OP_CONV1D, expand_named },           { OP_CONV2D, expand_named },        { OP_CONV3D, expand_named },
    { OP_CONV_TRANSPOSE2D, expand_named }, { OP_CONVOLUTION, expand_general }, { 0 },
};

/* Programs of 2025 declared the result as images. */
static struct value *declare_flat(const struct builder *builder, const struct op *op)
{
    struct convolution_form form = form_of(op);
    struct shape flat = SHAPE(1, 1, shape_product(&form.output.shape, 0, 3), form.outputs);
    if (shape_equal(&op->results->type->shape, &flat))
        return NULL;
    struct value *result =
        build_again(builder, op, CONVOLUTION_INPUT, op_operand(op, CONVOLUTION_INPUT), op->attrs)->results;
    result->type = type_with_shape(builder->module, result->type, flat);
    return result;
}

#define SMALLEST_BLOCKS "#ttnn.conv2d_config<act_block_h_override = 32>"

/* The library's own blocks are as high as a core's share, which may leave no room however it is sliced. */
static struct value *use_smallest_blocks(const struct builder *builder, const struct op *op)
{
    if (op_attr(op, "conv2d_config"))
        return NULL;
    struct dict attrs = op->attrs;
    dict_set(builder->module, &attrs, "conv2d_config", attr_text(builder->module, ATTR_OPAQUE, SMALLEST_BLOCKS));
    return build_again(builder, op, CONVOLUTION_INPUT, op_operand(op, CONVOLUTION_INPUT), attrs)->results;
}

/* A config of the user's own may hold an activation. */
static struct value *convolve_by_steps(const struct builder *builder, const struct op *op)
{
    struct convolution_form form = form_of(op);
    const struct attr *config = op_attr(op, "conv2d_config");
    return form.is_prepared || (config && !same_text(config->text, SMALLEST_BLOCKS))
               ? NULL
               : multiply_windows(builder, op, &form);
}

const struct decomposition convolution_workarounds[] = {
    { OP_CONV1D, use_smallest_blocks },
    { OP_CONV1D, convolve_by_steps },
    { OP_CONV2D, declare_flat },
    { OP_CONV2D, use_smallest_blocks },
    { OP_CONV2D, convolve_by_steps },
    { OP_CONV3D, convolve_by_steps },
    { OP_CONV_TRANSPOSE2D, declare_flat },
    { OP_CONV_TRANSPOSE2D, use_smallest_blocks },
    { OP_CONV_TRANSPOSE2D, convolve_by_steps },
    { 0 },
};
