/* Padding: new elements around a tensor, and values for those that only round it up to tiles. */
#include "device/library/primitives.h"

enum { BYTES_PER_BARRIER = 2048, BARRIERS_IN_FLIGHT = 16, HIGHEST_PADDED_RANK = 4, FILLS_IN_SHARDS_SINCE = 202606 };

/* Only the tiles at the edges are touched. */
static struct work filling_work(const struct plan *plan, const struct device_tensor *tensor)
{
    int64_t right = shape_dim(&tensor->shape, -1) % TILE_SIZE ? tile_rows(tensor) : 0;
    int64_t bottom =
        shape_dim(&tensor->shape, -2) % TILE_SIZE ? tile_count(tensor) / tiles_in(shape_dim(&tensor->shape, -2)) : 0;
    struct work work = work_on_chip(plan, smaller(right + bottom, tile_count(tensor)));
    flow_pages(&work.reader, tensor, 1, 1);
    flow_pages(&work.writer, tensor, 1, 1);
    return guessed(with_job(work, JOB_SHORT, 1));
}

struct device_tensor library_fill_padding(struct plan *plan, struct device_tensor input)
{
    if (!has_padding(&input.shape))
        return input;
    struct scope scope = scope_begin(plan);
    bool is_packed = dtype_in(input.dtype, BLOCK_FLOATS);
    struct device_tensor filled = is_packed ? library_typecast(plan, input, DTYPE_BF16, NULL) : input;
    require_dtype(plan, &filled, MOVED_DTYPES, "fill the padding of");
    if (plan->target->date >= FILLS_IN_SHARDS_SINCE && has_shard_shape(&input.placement) &&
        input.placement.memory == MEMORY_L1 && shape_product(&input.shape, 0, input.shape.rank - 2) > 1)
        recent_throw(plan, FAULT_SHARD, INTERLEAVE_FIRST,
                     "has to fill the padding of shards, which needs one matrix and not %s",
                     shape_phrase(&input.shape).text);
    int64_t tile = tile_bytes(filled.dtype);
    launched(plan, filled,
             (struct launch){ "fill_pad",
                              { { "input", 2 * tile },
                                { "right mask", shape_dim(&input.shape, -1) % TILE_SIZE ? tile : 0 },
                                { "bottom mask", shape_dim(&input.shape, -2) % TILE_SIZE ? tile : 0 },
                                { "output", 2 * tile } } },
             filling_work(plan, &filled));
    return scope_end(scope, is_packed ? library_typecast(plan, filled, input.dtype, NULL) : filled);
}

static int64_t row_count(const struct shape *shape)
{
    return shape_product(shape, 0, shape->rank - 1);
}

static struct launch pad_launch(const struct plan *plan, const struct device_tensor *input,
                                const struct device_tensor *output, bool shifts_rows)
{
    const struct chip *chip = &plan->target->chip;
    const struct placement *from = &input->placement, *to = &output->placement;
    int64_t tile = tile_bytes(input->dtype), row = shape_dim(&output->shape, -1) * element_bytes(input->dtype);
    if (is_tiled(input))
        return (struct launch){ "pad", { { "input", 2 * tile }, { "output", 2 * tile }, { "padding", tile } } };
    if (from->sharding == SHARDING_HEIGHT && to->sharding == SHARDING_HEIGHT && to->shard_height >= from->shard_height)
        return (struct launch){ "pad", { { "padding", row } } };
    int64_t in_l1 = round_up(row, chip->l1_alignment), in_dram = round_up(row, chip->dram_alignment);
    return (struct launch){ "pad",
                            { { "padding", in_dram },
                              { "alignment", shifts_rows || in_l1 != in_dram ? in_dram : 0 },
                              { "rows", BARRIERS_IN_FLIGHT * divide_up(BYTES_PER_BARRIER, in_l1) * in_l1 } } };
}

static struct device_tensor pad_at_once(struct plan *plan, struct device_tensor input, struct device_tensor output,
                                        bool shifts_rows)
{
    output = new_output(plan, "padded copy", output);
    require_dtype(plan, &input, MOVED_DTYPES, "pad");
    require_aligned_shards(plan, &input);
    require_aligned_shards(plan, &output);
    return launched(plan, output, pad_launch(plan, &input, &output, shifts_rows),
                    guessed(copying_work(plan, &input, &output,
                                         is_tiled(&input) ? 1 : divide_up(BYTES_PER_BARRIER, page_bytes(&output)))));
}

/* Height shards that stay sharded are first widened on their own cores, whatever was asked for. */
static struct device_tensor pad_to(struct plan *plan, struct device_tensor input, struct shape shape, bool shifts_rows,
                                   const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    struct device_tensor output = with_memory(with_shape(input, shape), memory_or_own(memory, &input));
    if (!has_shard_shape(&input.placement) || splits_rows(&input.placement) || !is_sharded(&output) ||
        shape_dim(&input.shape, -1) == shape_dim(&shape, -1))
        return pad_at_once(plan, input, output, shifts_rows);
    struct device_tensor wide = with_layout(input, LAYOUT_ROW_MAJOR);
    wide.shape.dims[shape.rank - 1] = shape_dim(&shape, -1);
    struct placement shards = shards_refitted(&wide, &input.placement, 1, 1);
    wide = pad_at_once(plan, input, with_memory(with_shape(input, wide.shape), &shards), shifts_rows);
    if (row_count(&input.shape) == row_count(&shape))
        return wide;
    shards = shards_refitted(&output, &input.placement, 1, 1);
    return scope_end(scope, pad_at_once(plan, wide, with_memory(output, memory ? memory : &shards), false));
}

static struct device_tensor pad_tiles(struct plan *plan, struct device_tensor input, struct shape shape,
                                      const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    struct device_tensor output = library_fill_padding(plan, input), asked = with_shape(input, shape);
    struct shape from = padded_shape(&input), to = padded_shape(&asked);
    if (shape.rank > 1 && !shape_equal(&from, &to)) {
        bool is_widened = input.dtype == DTYPE_BFP_BF8;
        struct device_tensor padded = is_widened ? library_typecast(plan, output, DTYPE_BF16, NULL) : output;
        padded = pad_to(plan, padded, to, false, memory);
        output = scope_end(scope, is_widened ? library_typecast(plan, padded, input.dtype, NULL) : padded);
    } else if (!shape_equal(&from, &to)) {
        recent_throw(plan, FAULT_LAYOUT, "give it two dims with ttnn.reshape",
                     "cannot add tiles to a tensor of rank 1");
    }
    output = primitive_view(plan, output, shape);
    if (memory && !memory->sharding != !is_sharded(&output))
        output = library_to_memory_config(plan, output, memory);
    return scope_end(scope, output);
}

/* Above rank 4 the library merges the leading dims, and gives a result in rows those of the input again. */
static struct device_tensor pad_merged_rows(struct plan *plan, struct device_tensor input, struct shape shape,
                                            bool shifts_rows, const struct placement *memory)
{
    struct device_tensor output = pad_to(plan, primitive_view(plan, input, input.shape), shape, shifts_rows, memory);
    memcpy(output.shape.dims, input.shape.dims, (size_t)(shape.rank - 2) * sizeof *shape.dims);
    return output;
}

struct device_tensor library_pad(struct plan *plan, struct device_tensor input, const int64_t *before,
                                 const int64_t *after, const struct placement *memory)
{
    struct shape shape = input.shape;
    for (int axis = 0; axis < shape.rank; axis++)
        shape.dims[axis] += (before ? before[axis] : 0) + after[axis];
    if (shape_equal(&shape, &input.shape))
        return input;
    for (int axis = 0; shape.rank > HIGHEST_PADDED_RANK && axis < shape.rank - 3; axis++)
        if (after[axis])
            plan_throw(plan, FAULT_LAYOUT, "reshape it to rank 4 first",
                       "pads only the last three dims of a tensor of rank %d, and not dim %d", shape.rank, axis);
    if (is_on_host(&input))
        return is_tiled(&input) ? input : with_shape(input, shape);
    if (is_tiled(&input))
        return pad_tiles(plan, input, shape, memory);
    return (shape.rank > HIGHEST_PADDED_RANK ? pad_merged_rows : pad_to)(plan, input, shape,
                                                                         before && before[shape.rank - 1], memory);
}
