/* The way that a convolution takes: folded, whole in L1, or sliced through DRAM. */
#include "device/library/convolution.h"

#include "device/library/convolution_blocks.h"
#include "device/library/convolution_in_l1.h"
#include "device/library/movement.h"
#include "device/library/window_slices.h"

/* From these months the library slices an input in DRAM, or folds one, without being asked. */
enum { SLICES_SINCE = 202509, SLICES_TRANSPOSED_SINCE = 202512, FOLDS_SINCE = 202512 };

enum { COUNTS_SLICES_EARLY_SINCE = 202608 };

struct sliced_convolution {
    struct sliced_op op;
    struct convolution_call call;
};

static struct convolution_call call_for(const struct sliced_op *op, const struct window_slice *slice)
{
    struct convolution_call call = ((const struct sliced_convolution *)op)->call;
    call.window = slice->window;
    return call;
}

/* A slice comes in rows, whatever the input's layout. */
static struct core_layout slice_cores(struct plan *plan, const struct sliced_op *op, const struct window_slice *slice,
                                      struct shard *shard)
{
    struct convolution_call call = call_for(op, slice);
    int64_t outputs = window_outputs(&slice->window);
    enum sharding sharding = call.config.shard_layout;
    if (!call.config.has_shard_layout)
        sharding = convolution_choose_sharding(plan, &call, outputs);
    enum layout layout = slice->is_whole && !call.is_transposed ? call.input.placement.layout : LAYOUT_ROW_MAJOR;
    int64_t alignment = channel_alignment(plan, &call, sharding, layout, 0);
    struct core_layout cores = convolution_cores(plan, &call, sharding, outputs, alignment, 0);
    *shard = convolution_input_shard(&call, cores, alignment);
    return cores;
}

static int64_t slice_l1_needed(struct plan *plan, struct sliced_op *op, const struct window_slice *slice)
{
    struct convolution_call call = call_for(op, slice);
    struct shard shard;
    struct core_layout cores = slice_cores(plan, op, slice, &shard);
    int64_t outputs = window_outputs(&slice->window);
    int64_t alignment = channel_alignment(plan, &call, cores.sharding, call.input.placement.layout, 0);
    if (call.is_transposed) {
        outputs = call.window.batch * slice->places[0] * slice->places[1];
        alignment = TILE_SIZE;
    }
    struct convolution_blocks blocks = convolution_blocks(plan, &call, cores, outputs, alignment);
    struct convolution_needs needs = convolution_needs(plan, &call, &blocks, shard);
    return needs.halo + larger(needs.input, needs.kernel);
}

static struct placement slice_shards(struct plan *plan, struct sliced_op *op, const struct window_slice *slice)
{
    struct shard shard;
    struct core_layout cores = slice_cores(plan, op, slice, &shard);
    return shards_on_layout(plan, cores, LAYOUT_ROW_MAJOR, shard);
}

/* The first slice settles the sharding and the weights for all. */
static struct device_tensor run_slice(struct plan *plan, struct sliced_op *op, const struct window_slice *slice,
                                      struct device_tensor input)
{
    struct convolution_call *whole = &((struct sliced_convolution *)op)->call;
    if (!whole->config.has_shard_layout && is_sharded(&input)) {
        whole->config.shard_layout = input.placement.sharding;
        whole->config.has_shard_layout = true;
    }
    struct convolution_call call = call_for(op, slice);
    call.input = input;
    call.memory = NULL;
    call.config.deallocate_activation = is_sharded(&input) || call.is_transposed;
    call.config.reallocate_halo_output = true;
    call.config.output_layout = LAYOUT_TILE;
    struct device_tensor result = convolve_in_l1(plan, &call);
    whole->weight = call.weight;
    whole->bias = call.bias;
    whole->is_prepared = true;
    return result;
}

static struct sliced_convolution sliced(const struct convolution_call *call)
{
    return (struct sliced_convolution){
        { call->window, call->config.output_layout, slice_l1_needed, slice_shards, run_slice }, *call
    };
}

static struct device_tensor convolve_through_dram(struct plan *plan, struct convolution_call *call)
{
    struct sliced_convolution slicing = sliced(call);
    struct device_tensor input = call->input;
    if (input.placement.memory != MEMORY_HOST && (input.placement.memory != MEMORY_DRAM || is_sharded(&input))) {
        plan_throw(plan, FAULT_LAYOUT, "move it to DRAM, or make conv2d_slice_config l1_full",
                   "slices only an input that is interleaved in DRAM, but it is %s",
                   placement_phrase(&input.placement).text);
        return input;
    }
    if (is_on_host(&input))
        input = library_to_device(plan, input, IN_DRAM);
    struct device_tensor images =
        plan_replace(plan, input, library_reshape(plan, input, window_input_shape(&call->window, call->inputs), NULL));
    struct device_tensor output = { window_output_shape(&call->window, call->outputs),
                                    call->dtype,
                                    { call->config.output_layout, MEMORY_DRAM } };
    output = plan_allocate(plan, "result", output);
    struct slice_config slices = choose_slices(plan, &slicing.op, call->slices);
    if (slices.num_slices == 1) {
        plan_free(plan, output);
        struct window_slice whole = { call->window };
        return unshard_pixels(plan, run_slice(plan, &slicing.op, &whole, images), IN_DRAM);
    }
    run_slices(plan, &slicing.op, slices, images, output);
    struct shape flat = SHAPE(1, 1, window_outputs(&call->window), call->outputs);
    return plan_replace(plan, output, library_reshape(plan, output, flat, NULL));
}

static bool goes_through_dram(struct plan *plan, const struct convolution_call *call)
{
    const struct slice_config *slices = call->slices;
    if (convolution_is_matmul(call) || (slices && slices->slice_type == SLICE_L1_FULL))
        return false;
    if (!slices)
        return call->input.placement.memory != MEMORY_L1 &&
               plan->target->date >= (call->is_transposed ? SLICES_TRANSPOSED_SINCE : SLICES_SINCE);
    if (!call->is_transposed)
        return true;
    if (!slices->num_slices && !call->config.has_weights_dtype && plan->target->date >= COUNTS_SLICES_EARLY_SINCE)
        return plan_throw(plan, FAULT_DTYPE, "give conv2d_config a weights_dtype, or leave conv2d_slice_config out",
                          "cannot count its slices without a weights_dtype");
    struct sliced_convolution slicing = sliced(call);
    return choose_slices(plan, &slicing.op, slices).num_slices != 1;
}

/* Unless told, it folds where windows only touch and the fold is cheap. */
static bool folds(const struct plan *plan, const struct convolution_call *call)
{
    const struct window_axis *axes = call->window.axes;
    if (call->is_transposed || axes[0].stride * axes[1].stride == 1)
        return false;
    if (call->config.has_kernel_stride_folding || plan->target->date < FOLDS_SINCE)
        return call->config.enable_kernel_stride_folding;
    for (int i = 0; i < 2; i++)
        if (axes[i].stride != axes[i].taps || axes[i].dilation > 1 || axis_padded_size(&axes[i]) % axes[i].stride)
            return false;
    bool is_padded = axes[0].before | axes[0].after | axes[1].before | axes[1].after;
    return call->input.placement.sharding == SHARDING_HEIGHT ||
           (call->input.placement.memory <= MEMORY_DRAM && (!is_tiled(&call->input) || !is_padded));
}

/* ttnn::fold, which makes one pixel of each stride's. */
static struct device_tensor fold_input(struct plan *plan, const struct convolution_call *call, struct shape folded)
{
    struct device_tensor input = is_on_host(&call->input) ? library_to_device(plan, call->input, IN_DRAM) : call->input;
    struct device_tensor result = { folded, halo_dtype(input.dtype), { LAYOUT_ROW_MAJOR, input.placement.memory } };
    plan->has_unknown_scratch = true;
    if (is_sharded(&input)) {
        int64_t merged = folded.dims[3] / call->inputs;
        struct shard shard = { divide_up(input.placement.shard_height, merged), round_up(folded.dims[3], 8) };
        result.placement = shards_like(input.placement, LAYOUT_ROW_MAJOR, shard);
        result = allocate_shards(plan, "folded input", result);
        return plan_replace(
            plan, input,
            launched(plan, result, (struct launch){ "fold" }, guessed(copying_work(plan, &input, &input, 1))));
    }
    struct device_tensor images =
        plan_replace(plan, input, library_reshape(plan, input, window_input_shape(&call->window, call->inputs), NULL));
    struct device_tensor rows = library_to_layout(plan, images, LAYOUT_ROW_MAJOR, NULL);
    result = plan_allocate(plan, "folded input", result);
    plan_launch(plan, (struct launch){ "fold", .work = guessed(copying_work(plan, &rows, &rows, 1)) });
    return plan_replace(plan, images, plan_replace(plan, rows, result));
}

static void fold(struct plan *plan, struct convolution_call *call)
{
    struct convolution_call folded = *call;
    for (int i = 0; i < 2; i++) {
        const struct window_axis *axis = &call->window.axes[i];
        if (axis->stride > axis->taps || axis_padded_size(axis) % axis->stride || axis->dilation > 1) {
            plan_throw(
                plan, FAULT_LAYOUT, "turn enable_kernel_stride_folding off",
                "folds only with no dilation, and a stride that is within the window and divides the padded input");
            return;
        }
        folded.window.axes[i] = (struct window_axis){ axis_padded_size(axis) / axis->stride,
                                                      divide_up(axis->taps, axis->stride), 1, 1, .spread = 1 };
        folded.inputs *= axis->stride;
    }
    folded.groups = 1;
    folded.input = fold_input(plan, call, SHAPE(1, 1, window_pixels(&folded.window), folded.inputs));
    if (call->config.deallocate_activation && call->input.placement.memory == MEMORY_L1)
        plan_free(plan, call->input);
    if (is_sharded(&folded.input) && !folded.config.has_shard_layout) {
        folded.config.shard_layout = folded.input.placement.sharding;
        folded.config.has_shard_layout = true;
    }
    *call = folded;
}

static struct convolution_call settled(struct plan *plan, struct convolution_call call)
{
    if (!call.config.has_weights_dtype)
        call.config.weights_dtype = call.weight.dtype;
    if (call.config.output_layout == LAYOUT_ROW_MAJOR && dtype_in(call.dtype, BLOCK_FLOATS) &&
        !convolution_is_matmul(&call))
        plan_throw(plan, FAULT_LAYOUT, NULL, "cannot give %s in row_major", dtype_name(call.dtype));
    if (folds(plan, &call))
        fold(plan, &call);
    return call;
}

struct device_tensor library_convolution(struct plan *plan, const struct convolution_call *asked)
{
    plan->has_unknown_scratch |= plan->target->date < WHOLE_BLOCKS_SINCE; /* the buffers are then a lower bound */
    struct convolution_call call = settled(plan, *asked);
    if (plan->throws)
        return call.input;
    if (!goes_through_dram(plan, &call))
        return convolve_in_l1(plan, &call);
    struct device_tensor result = convolve_through_dram(plan, &call);
    if (call.config.deallocate_activation && plan->target->date < SPARES_DRAM_INPUT_SINCE)
        plan_free(plan, asked->input);
    return result;
}
