#include "families/common/convolution_plan.h"

#include "device/library/convolution.h"
#include "device/library/convolution3d.h"
#include "families/common/compute_config.h"
#include "families/common/convolution_form.h"
#include "rules/planning.h"

enum { FLAT_RESULTS_SINCE = 202505, BIAS_NEEDS_DTYPE_SINCE = 202608 };

static struct conv2d_config config_of(const struct op *op)
{
    const struct config *config = attr_config(op_attr(op, "conv2d_config"), CONFIG_CONV2D);
    return config ? config->conv2d : (struct conv2d_config){ CONV2D_DEFAULTS };
}

/* A line is an image of one row. */
static struct window window_of(const struct convolution_form *form)
{
    struct window window = { form->input.shape.dims[0], { { 1, 1, 1, 1, .spread = 1 } } };
    for (int i = 0; i < form->rank; i++) {
        const struct convolution_axis *axis = &form->axes[i];
        window.axes[2 - form->rank + i] = (struct window_axis){ form->input.shape.dims[i + 1],
                                                                axis->taps,
                                                                axis->stride,
                                                                axis->dilation,
                                                                axis->before,
                                                                form->after[i],
                                                                axis->spread };
    }
    return window;
}

/* False if the sizes are beyond the model. */
static bool read_call(struct plan *plan, const struct op *op, struct convolution_call *call)
{
    struct convolution_form form;
    convolution_form_read(op, &form, &(struct diag){ 0 });
    const struct config *compute = attr_config(op_attr(op, "compute_config"), CONFIG_COMPUTE);
    const struct config *slices = attr_config(op_attr(op, "conv2d_slice_config"), CONFIG_SLICE);
    struct device_tensor result = asked_result(op, 0);
    *call = (struct convolution_call){ .input = planned_operand(op, CONVOLUTION_INPUT),
                                       .weight = planned_operand(op, CONVOLUTION_WEIGHT),
                                       .has_bias = op_operand(op, CONVOLUTION_BIAS) != NULL,
                                       .is_transposed = form.is_transposed,
                                       .is_prepared = form.is_prepared,
                                       .window = window_of(&form),
                                       .inputs = form.inputs,
                                       .outputs = form.outputs,
                                       .groups = form.groups,
                                       .dtype = result.dtype,
                                       .memory = arena_copy(plan->arena, &result.placement, sizeof result.placement),
                                       .config = config_of(op),
                                       .compute = compute ? &compute->compute : NULL,
                                       .slices = slices ? &slices->slice : NULL };
    if (call->has_bias)
        call->bias = planned_operand(op, CONVOLUTION_BIAS);
    if (form.rank == 1)
        shape_insert(&call->input.shape, 1, 1);
    return window_is_moderate(&call->window, larger(form.inputs, form.outputs));
}

void plan_convolution(struct plan *plan, const struct op *op)
{
    struct convolution_call call;
    if (!read_call(plan, op, &call)) {
        plan->has_unknown_scratch = true;
        plan_declared_results(plan, op);
        return;
    }
    plan->results[0] = library_convolution(plan, &call);
    convolution_advise(plan, &call);
    if (plan->target->date < FLAT_RESULTS_SINCE) /* the dialect then did not say how the result is flattened */
        plan->results[0].shape = op->results[0].type->shape;
}

/* It is all done on the host. The shape is believed: upstream's compiler asks the library for it. */
void plan_preparation(struct plan *plan, const struct op *op)
{
    struct conv2d_config config = config_of(op);
    if (op_operand_index(op, "bias_tensor") == 0 && !config.has_weights_dtype &&
        plan->target->date >= BIAS_NEEDS_DTYPE_SINCE)
        plan_throw(plan, FAULT_DTYPE, NULL, "needs a conv2d_config with a weights_dtype");
    enum dtype dtype = config.has_weights_dtype ? config.weights_dtype : op_operand_type(op, 0)->dtype;
    plan->results[0] =
        plan_allocate(plan, "result", (struct device_tensor){ asked_result(op, 0).shape, dtype, DRAM_TILES });
}

/* The runtime's own default is to sum in f32. */
void plan_convolution_3d(struct plan *plan, const struct op *op)
{
    struct convolution_form form;
    convolution_form_read(op, &form, &(struct diag){ 0 });
    const struct config *config = attr_config(op_attr(op, "conv3d_config"), CONFIG_CONV3D);
    struct convolution3d_call call = {
        planned_operand(op, CONVOLUTION_INPUT),
        planned_operand(op, CONVOLUTION_WEIGHT),
        asked_result(op, 0),
        op_operand(op, CONVOLUTION_BIAS) != NULL,
        .config = config ? &config->conv3d : NULL,
        .compute = compute_config_read(op, plan->target, (struct compute_config){ FIDELITY_HIFI4, true }),
    };
    for (int i = 0; i < 3; i++) {
        call.taps[i] = form.axes[i].taps;
        call.strides[i] = form.axes[i].stride;
    }
    plan->results[0] = library_conv3d(plan, &call);
}

void plan_preparation_3d(struct plan *plan, const struct op *op)
{
    struct device_tensor weight = planned_operand(op, 0);
    plan->results[0] = library_prepare_conv3d(plan, weight, capped_product(weight.shape.dims[1], op_int(op, "groups")),
                                              op_int(op, "alignment"));
}
