#include "families/common/convolution_form.h"

#include <stdlib.h>

#include "ir/fields.h"
#include "ops/infer.h"

struct shape convolution_form_raw_shape(const struct convolution_form *form)
{
    struct shape shape = { form->rank + 2 };
    for (int axis = 0; axis < form->rank; axis++)
        shape.dims[form->weight_axes[axis]] = form->axes[axis].taps;
    shape.dims[form->weight_axes[form->rank]] = form->inputs / (form->is_transposed ? 1 : form->groups);
    shape.dims[form->weight_axes[form->rank + 1]] = form->outputs / (form->is_transposed ? form->groups : 1);
    return shape;
}

struct tensor convolution_form_view_raw(const struct convolution_form *form, struct tensor weight)
{
    int grouped = form->is_transposed ? form->rank : form->rank + 1;
    weight = tensor_permute(weight, form->weight_axes);
    weight = tensor_split_axis(weight, grouped, form->groups, weight.shape.dims[grouped] / form->groups);
    return tensor_move_axis(weight, grouped, 0);
}

bool convolution_form_view_prepared(const struct convolution_form *form, struct tensor *weight)
{
    int64_t columns = shape_dim(&weight->shape, -1), channels = tensor_count(weight) / larger(columns, 1);
    int64_t inputs = form->inputs / form->groups, outputs = form->outputs / form->groups;
    struct shape shape = SHAPE(form->groups);
    for (int axis = 0; axis < form->rank; axis++) {
        shape_append(&shape, form->axes[axis].taps);
        channels /= form->axes[axis].taps;
    }
    if (channels < inputs || columns < form->outputs)
        return false;
    shape_append(&shape, channels);
    shape_append(&shape, columns);
    struct tensor view = tensor_borrow(weight->dtype, shape, weight->data);
    view.buffer = weight->buffer;
    view.strides[0] = outputs + (channels >= form->inputs ? inputs * columns : 0);
    *weight = tensor_slice(tensor_slice(view, form->rank + 1, 0, inputs, 1), form->rank + 2, 0, outputs, 1);
    return true;
}

static void start_form(const struct op *op, struct convolution_form *form)
{
    *form = (struct convolution_form){ .rank = op->def->variant & CONVOLUTION_RANK_MASK,
                                       .groups = op_int(op, "groups"),
                                       .batch_groups = 1,
                                       .is_transposed = op->def->variant & CONVOLUTION_TRANSPOSED };
    for (int axis = 0; axis < form->rank; axis++) {
        form->weight_axes[axis] = axis + 2;
        form->is_reversed[axis] = form->is_transposed;
    }
    form->weight_axes[form->rank] = !form->is_transposed;
    form->weight_axes[form->rank + 1] = form->is_transposed;
}

static void read_sizes_from_weight(const struct shape *weight, struct convolution_form *form)
{
    struct shape shape = shape_permute(weight, form->weight_axes);
    for (int axis = 0; axis < form->rank; axis++)
        form->axes[axis].taps = shape.dims[axis];
    form->outputs = shape_dim(&shape, -1);
}

static bool read_stated_sizes(const struct op *op, struct convolution_form *form, struct diag *diag)
{
    int64_t taps[CONVOLUTION_MAX_RANK];
    if (!window_read(op, "kernel_size", form->rank, 1, taps, diag) ||
        !check_range(op, "in_channels", 0, INT32_MAX, diag) || !check_range(op, "out_channels", 0, INT32_MAX, diag))
        return false;
    for (int axis = 0; axis < form->rank; axis++)
        form->axes[axis].taps = taps[axis];
    form->inputs = op_int(op, "in_channels");
    form->outputs = op_int(op, "out_channels");
    struct shape weight = convolution_form_raw_shape(form);
    return shape_is_valid(&weight) || op_error(diag, op, "states the impossible weight %s", shape_phrase(&weight).text);
}

static bool check_groups(const struct op *op, const struct convolution_form *form, struct diag *diag)
{
    if (form->inputs % form->groups == 0 && form->outputs % form->groups == 0)
        return true;
    return op_error(diag, op,
                    "%" PRId64 " groups must divide the %" PRId64 " input and the %" PRId64 " output channels",
                    form->groups, form->inputs, form->outputs);
}

static bool check_raw_weight(const struct op *op, int operand, const struct convolution_form *form, struct diag *diag)
{
    struct shape wanted = convolution_form_raw_shape(form);
    if (shape_equal(&wanted, op_operand_shape(op, operand)))
        return true;
    return op_error(diag, op, "its channels, groups and kernel need a weight of shape %s, but it has %s",
                    shape_phrase(&wanted).text, shape_phrase(op_operand_shape(op, operand)).text);
}

/* Upstream leaves a prepared weight's shape open, and knows one by its maker or by its leading dims. */
static bool looks_prepared(const struct op *op, const struct convolution_form *form)
{
    const struct value *weight = op_operand(op, CONVOLUTION_WEIGHT);
    const struct shape *shape = &weight->type->shape;
    struct shape raw = convolution_form_raw_shape(form);
    if (op->dialect != TTNN || shape_equal(shape, &raw))
        return false;
    const struct op *maker = weight->producer;
    if (op_is(maker, OP_LOAD_CACHED) || op_has_trait(maker, TRAIT_PREPARES))
        return true;
    if (form->rank < 3)
        return shape->rank == 4 && shape->dims[0] == 1 && shape->dims[1] == 1;
    int64_t channels = shape_dim(shape, -2);
    for (int axis = 0; axis < form->rank; axis++)
        channels = channels % form->axes[axis].taps ? -1 : channels / form->axes[axis].taps;
    return shape->rank == 2 && shape->dims[1] == form->outputs &&
           (channels == raw.dims[1] || (channels > raw.dims[1] && channels % TILE_SIZE == 0));
}

static bool check_bias(const struct op *op, int operand, int rank, int64_t outputs, struct diag *diag)
{
    if (!op_operand(op, operand))
        return true;
    const struct shape *shape = op_operand_shape(op, operand);
    bool is_a_line = false;
    for (int axis = 0; axis < shape->rank; axis++)
        is_a_line |= shape->dims[axis] == outputs;
    return check_rank(op, operand, rank, rank, diag) &&
           ((is_a_line && shape_count(shape) == outputs) ||
            op_error(diag, op, "bias must hold one value for each of %" PRId64 " output channels, but has shape %s",
                     outputs, shape_phrase(shape).text));
}

static bool count_places(const struct op *op, struct convolution_form *form, int index, int64_t after,
                         struct diag *diag)
{
    struct convolution_axis *axis = &form->axes[index];
    int64_t size = form->input.shape.dims[index + 1], spread_size;
    form->after[index] = after;
    if (__builtin_mul_overflow(size - 1, axis->spread, &spread_size) || spread_size > LIMIT_ELEMENTS)
        return op_error(diag, op, "spreads %" PRId64 " elements %" PRId64 " apart, which is too far", size,
                        axis->spread);
    int64_t padded = axis->before + (size ? spread_size + 1 : 0) + after;
    return window_places(op, padded, axis->taps, axis->stride, axis->dilation, &axis->places, diag);
}

/* A transposed convolution is a plain one over a spread input, with reversed taps and a padding that crops. */
static bool transpose_axis(const struct op *op, struct convolution_form *form, int index, int64_t cropped_after,
                           struct diag *diag)
{
    struct convolution_axis *axis = &form->axes[index];
    int64_t size = form->input.shape.dims[index + 1], reach;
    if (__builtin_mul_overflow(axis->taps - 1, axis->dilation, &reach) || reach > LIMIT_ELEMENTS)
        return op_error(diag, op, "has a window that reaches too far");
    if (size - 1 <= LIMIT_ELEMENTS / axis->stride && (size - 1) * axis->stride + reach < axis->before + cropped_after)
        return op_error(diag, op, "padding crops away the whole result");
    axis->spread = axis->stride;
    axis->stride = 1;
    axis->before = reach - axis->before;
    return count_places(op, form, index, reach - cropped_after, diag);
}

/* The places are counted only where the form has an input. */
static bool read_windows(const struct op *op, struct convolution_form *form, struct diag *diag)
{
    int64_t strides[3], dilations[3], extra[3], before[3], after[3];
    enum padding_order order = op->dialect == TTNN ? PADDING_BY_AXIS : PADDING_BY_SIDE;
    if (!window_read(op, "stride", form->rank, 1, strides, diag) ||
        !window_read(op, "dilation", form->rank, 1, dilations, diag) ||
        !window_read(op, "output_padding", form->rank, 0, extra, diag) ||
        !window_read_padding(op, form->rank, order, before, after, diag))
        return false;
    bool valid = true;
    for (int i = 0; valid && i < form->rank && form->input.shape.rank; i++) {
        struct convolution_axis *axis = &form->axes[i];
        *axis = (struct convolution_axis){ axis->taps, 0, strides[i], dilations[i], 1, before[i] };
        valid = form->is_transposed ? transpose_axis(op, form, i, after[i] - extra[i], diag)
                                    : count_places(op, form, i, after[i], diag);
    }
    return valid;
}

static bool check_padding_mode(const struct op *op, struct diag *diag)
{
    const char *mode = dict_string(op->attrs, "padding_mode");
    if (!mode || same_text(mode, "zeros") || same_text(mode, "replicate"))
        return true;
    return op_error(diag, op, "padding_mode must be \"zeros\" or \"replicate\", but is \"%s\"", mode);
}

static bool read_sizes(const struct op *op, struct convolution_form *form, struct diag *diag)
{
    int64_t channels = shape_dim(&form->input.shape, -1);
    if (op->dialect == TTNN)
        return read_stated_sizes(op, form, diag) &&
               (form->inputs == channels ||
                op_error(diag, op, "in_channels is %" PRId64 ", but the input has %" PRId64, form->inputs, channels));
    if (!check_rank(op, CONVOLUTION_WEIGHT, form->rank + 2, form->rank + 2, diag))
        return false;
    read_sizes_from_weight(op_operand_shape(op, CONVOLUTION_WEIGHT), form);
    form->inputs = channels;
    if (form->is_transposed && __builtin_mul_overflow(form->outputs, form->groups, &form->outputs))
        return op_error(diag, op, "has too many output channels");
    return true;
}

static bool read_named(const struct op *op, struct convolution_form *form, struct diag *diag)
{
    if (!check_range(op, "groups", 1, INT32_MAX, diag) || !image_read(op, form->rank, &form->input, diag) ||
        !read_sizes(op, form, diag) || !check_groups(op, form, diag) || !check_padding_mode(op, diag))
        return false;
    form->output = form->input;
    form->is_prepared = looks_prepared(op, form);
    int bias_rank = op->dialect == TTIR ? form->rank + 2 : form->rank == 3 ? 2 : 4;
    return (form->is_prepared || check_raw_weight(op, CONVOLUTION_WEIGHT, form, diag)) &&
           check_bias(op, CONVOLUTION_BIAS, bias_rank, form->outputs, diag) && read_windows(op, form, diag);
}

/* Reads the axes that `keys` name in convolution_layout, where `a = 0, b = 2x3` gives 0, 2, 3. */
static bool read_layout(const struct op *op, const char *const keys[3], int rank, int64_t *axes, struct diag *diag)
{
    int count = 0;
    unsigned seen = 0;
    for (int i = 0; i < 3; i++) {
        const char *text = field_find(op_attr(op, "convolution_layout"), keys[i]);
        for (char *end; text && *text >= '0' && *text <= '9' && count <= rank; text = end + strspn(end, " x")) {
            axes[count] = strtoll(text, &end, 10);
            seen |= 1u << smaller(axes[count++], rank);
        }
    }
    if (count == rank && seen == (1u << rank) - 1)
        return true;
    return op_error(diag, op, "convolution_layout's %s, %s and %s must name each of %d axes once", keys[0], keys[1],
                    keys[2], rank);
}

static bool read_layouts(const struct op *op, struct convolution_form *form, struct diag *diag)
{
    static const char *const input[] = { "input_batch", "input_spatial_dimensions", "input_feature" };
    static const char *const kernel[] = { "kernel_spatial_dimensions", "kernel_input_feature",
                                          "kernel_output_feature" };
    static const char *const output[] = { "output_batch", "output_spatial_dimensions", "output_feature" };
    int rank = op_operand_shape(op, CONVOLUTION_INPUT)->rank;
    if (!check_rank(op, CONVOLUTION_INPUT, 2, CONVOLUTION_MAX_RANK + 2, diag) ||
        !check_rank(op, CONVOLUTION_WEIGHT, rank, rank, diag) ||
        !read_layout(op, input, rank, form->input.axes, diag) ||
        !read_layout(op, kernel, rank, form->weight_axes, diag) ||
        !read_layout(op, output, rank, form->output.axes, diag))
        return false;
    form->rank = rank - 2;
    form->input.shape = shape_permute(op_operand_shape(op, CONVOLUTION_INPUT), form->input.axes);
    read_sizes_from_weight(op_operand_shape(op, CONVOLUTION_WEIGHT), form);
    return true;
}

static bool read_general_groups(const struct op *op, struct convolution_form *form, struct diag *diag)
{
    if (!check_range(op, "feature_group_count", 1, INT32_MAX, diag) ||
        !check_range(op, "batch_group_count", 1, INT32_MAX, diag))
        return false;
    form->groups = op_int(op, "feature_group_count");
    form->batch_groups = op_int(op, "batch_group_count");
    form->inputs = shape_dim(&form->input.shape, -1);
    int64_t batch = form->input.shape.dims[0];
    if (form->batch_groups > 1 && (form->groups > 1 || batch % form->batch_groups || batch == 0))
        return op_error(diag, op,
                        "batch_group_count, %" PRId64 ", must divide the batch, %" PRId64
                        ", and needs feature_group_count to be 1",
                        form->batch_groups, batch);
    form->groups *= form->batch_groups;
    form->inputs *= form->batch_groups;
    return check_groups(op, form, diag);
}

static bool read_general(const struct op *op, struct convolution_form *form, struct diag *diag)
{
    static const char *const steps[] = { "window_strides", "weight_dilation", "input_dilation" };
    bool valid = read_layouts(op, form, diag) && read_general_groups(op, form, diag) &&
                 check_raw_weight(op, CONVOLUTION_WEIGHT, form, diag) &&
                 check_bias(op, CONVOLUTION_BIAS, form->rank + 2, form->outputs, diag) &&
                 check_length(op, "padding", 2 * form->rank, diag) &&
                 check_range(op, "padding", -INT32_MAX, INT32_MAX, diag) &&
                 check_length(op, "window_reversal", form->rank, diag);
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        valid = valid && check_length(op, steps[i], form->rank, diag) && check_range(op, steps[i], 1, INT32_MAX, diag);
    for (int i = 0; valid && i < form->rank; i++) {
        const int64_t *padding = op_ints(op, "padding").items + 2 * (size_t)i;
        struct convolution_axis *axis = &form->axes[i];
        axis->stride = op_ints(op, "window_strides").items[i];
        axis->dilation = op_ints(op, "weight_dilation").items[i];
        axis->spread = op_ints(op, "input_dilation").items[i];
        axis->before = padding[0];
        form->is_reversed[i] = op_ints(op, "window_reversal").items[i];
        valid = count_places(op, form, i, padding[1], diag);
    }
    return valid;
}

bool convolution_form_read(const struct op *op, struct convolution_form *form, struct diag *diag)
{
    start_form(op, form);
    if (!(form->rank ? read_named : read_general)(op, form, diag))
        return false;
    form->output.shape = SHAPE(form->input.shape.dims[0] / form->batch_groups);
    for (int axis = 0; axis < form->rank; axis++)
        shape_append(&form->output.shape, form->axes[axis].places);
    shape_append(&form->output.shape, form->outputs);
    return true;
}

bool convolution_form_read_preparation(const struct op *op, struct convolution_form *form, struct diag *diag)
{
    start_form(op, form);
    if (!check_range(op, "groups", 1, INT32_MAX, diag) || !check_rank(op, 0, form->rank + 2, form->rank + 2, diag))
        return false;
    if (form->rank == 3) {
        const struct shape *weight = op_operand_shape(op, 0);
        form->inputs = capped_product(weight->dims[1], form->groups);
        if (shape_count(weight) == 0 || form->inputs > LIMIT_ELEMENTS)
            return op_error(diag, op, "cannot prepare a weight of shape %s", shape_phrase(weight).text);
        read_sizes_from_weight(weight, form);
        return check_groups(op, form, diag);
    }
    return read_stated_sizes(op, form, diag) && check_groups(op, form, diag) && read_windows(op, form, diag) &&
           (op_operand_index(op, "bias_tensor") == 0 ? check_bias(op, 0, 4, form->outputs, diag)
                                                     : check_raw_weight(op, 0, form, diag));
}
