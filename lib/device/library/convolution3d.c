#include "device/library/convolution3d.h"

#include "device/library/primitives.h"

/* The month of the library that these buffers and checks are those of. */
enum { MODELLED_SINCE = 202608 };

/* It goes to the device as it is, where its last dim makes short pages, and is permuted there twice. */
struct device_tensor library_prepare_conv3d(struct plan *plan, struct device_tensor weight, int64_t inputs,
                                            int64_t alignment)
{
    struct shape raw = weight.shape;
    raw.dims[1] = inputs;
    int64_t rows = capped_product(shape_product(&raw, 2, 5), round_up(inputs, alignment));
    struct device_tensor matrix = { SHAPE(rows, raw.dims[0]), weight.dtype, { LAYOUT_ROW_MAJOR, MEMORY_DRAM } };
    struct device_tensor moved = plan_allocate(plan, "raw weight", with_shape(matrix, raw));
    moved = plan_replace(plan, moved, plan_allocate(plan, "permuted weight", matrix));
    return plan_replace(plan, moved, plan_allocate(plan, "prepared weight", matrix));
}

/* By default the fewest channels, from 16, that make a window whole tiles. */
static int64_t channel_block(const struct convolution3d_call *call)
{
    bool has_even_taps = (call->taps[0] & call->taps[1] & call->taps[2] & 1) == 0;
    return call->config && call->config->c_in_block ? call->config->c_in_block : TILE_SIZE >> has_even_taps;
}

/* A core multiplies the windows of a block of outputs by the weight, for a block of channels on either side. */
static struct launch blocks_launch(struct plan *plan, const struct convolution3d_call *call)
{
    struct conv3d_config config = call->config ? *call->config : (struct conv3d_config){ .c_out_block = TILE_SIZE };
    const int64_t block[] = { larger(config.t_out_block, 1), larger(config.h_out_block, 1),
                              larger(config.w_out_block, 1) };
    int64_t inputs = call->input.shape.dims[4], element = dtype_size(call->input.dtype);
    int64_t channels = channel_block(call);
    int64_t windows = 1, depth = channels, prefetched = channels * element;
    for (int i = 0; i < 3; i++) {
        windows = capped_product(windows, block[i]);
        depth = capped_product(depth, call->taps[i]);
        prefetched = capped_product(prefetched, (block[i] - 1) * call->strides[i] + call->taps[i]);
    }
    int64_t rows = tiles_in(windows),
            columns = tiles_in(config.c_out_block ? config.c_out_block : call->result.shape.dims[4]);
    const struct chip *chip = &plan->target->chip;
    int64_t at_once =
        chip->arch == ARCH_BLACKHOLE ? 1 : largest_divisor(rows, destination_tiles(call->compute) / columns);
    int64_t tile = tile_bytes(call->input.dtype), strip = capped_product(tiles_in(depth), tile);
    bool is_split = inputs > channels;
    int64_t sums = capped_product(capped_product(rows, columns),
                                  is_split && call->compute.sums_in_f32 ? tile_bytes(DTYPE_F32) : tile);
    struct launch launch = { "conv3d",
                             { { "windows",
                                 capped_product(smaller(windows, windows % TILE_SIZE ? 64 : 32) * element, depth) },
                               { "tilized windows", capped_product(at_once, strip) },
                               { "weights", capped_product(columns, strip) },
                               { "partial sums", sums },
                               { "result", capped_product(capped_product(rows, columns), tile) },
                               { "other cores' sums", is_split ? sums + tile : 0 },
                               { "bias", call->has_bias ? capped_product(columns, tile) : 0 } } };
    if (launch_scratch(&launch, chip) + prefetched <= memory_capacity(plan->target, MEMORY_L1))
        launch.buffers[7] = (struct circular_buffer){ "prefetched input", prefetched };
    return launch;
}

/* A unit is a block of outputs, for a block of channels on either side. Each pixel under each window is read anew. */
static struct work blocks_work(const struct plan *plan, const struct convolution3d_call *call,
                               const struct device_tensor *result)
{
    struct conv3d_config config = call->config ? *call->config : (struct conv3d_config){ .c_out_block = TILE_SIZE };
    int64_t windows = capped_product(capped_product(larger(config.t_out_block, 1), larger(config.h_out_block, 1)),
                                     larger(config.w_out_block, 1));
    int64_t outputs = config.c_out_block > 0 ? config.c_out_block : result->shape.dims[4], inputs = channel_block(call);
    int64_t parts =
        capped_product(divide_up(result->shape.dims[4], outputs), divide_up(call->input.shape.dims[4], inputs));
    struct work work = work_on_chip(plan, capped_product(divide_up(page_count(result), windows), parts));
    double taps = (double)call->taps[0] * (double)call->taps[1] * (double)call->taps[2];
    double tiles = (double)tiles_in(windows) * taps * ratio(inputs, TILE_SIZE),
           size = (double)element_bytes(result->dtype);
    flow_pieces(&work.reader, &call->input, (double)windows * taps, (double)inputs * size, 1);
    flow_pieces(&work.writer, result, (double)windows, (double)outputs * size, 1);
    work.products = tiles * (double)tiles_in(outputs);
    work.phases = (int)call->compute.fidelity + 1;
    return guessed(with_job(with_job(work, JOB_PASS, tiles), JOB_SWITCH, 3));
}

struct device_tensor library_conv3d(struct plan *plan, const struct convolution3d_call *call)
{
    struct device_tensor weight = call->weight, result = with_layout(call->result, LAYOUT_ROW_MAJOR);
    int64_t inputs = call->input.shape.dims[4];
    if (weight.shape.rank == 5)
        weight = library_prepare_conv3d(plan, weight, inputs, TILE_SIZE);
    weight = plan_replace(plan, weight, library_to_layout(plan, weight, LAYOUT_TILE, NULL));
    result = plan_allocate(plan, "result", result);
    if (plan->target->date < MODELLED_SINCE) {
        plan->has_unknown_scratch = true;
        return result;
    }
    if (weight.shape.dims[0] !=
        capped_product(capped_product(call->taps[0], call->taps[1]), capped_product(call->taps[2], inputs)))
        plan_throw(plan, FAULT_LAYOUT, "pad the channels of input and weight to a multiple of 32",
                   "needs a row of weight for each tap and each of its %" PRId64 " channels, but has %" PRId64 " rows",
                   inputs, weight.shape.dims[0]);
    if (inputs % channel_block(call))
        plan_throw(plan, FAULT_LAYOUT, "pad the channels of input and weight, or set c_in_block",
                   "takes its channels %" PRId64 " at a time, but has %" PRId64, channel_block(call), inputs);
    return launched(plan, result, blocks_launch(plan, call), blocks_work(plan, call, &result));
}
