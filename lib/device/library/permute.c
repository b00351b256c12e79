/* Permutes and transposes, which call each other: there are kernels for three swaps of a tensor of rank 4, and general
 * ones for the rest. */
#include "device/library/primitives.h"

enum { BATCH, CHANNEL, HEIGHT, WIDTH, FOUR_DIMS };

static struct shape swapping(int rank, int first, int second)
{
    struct shape order = { rank };
    for (int axis = 0; axis < rank; axis++)
        order.dims[axis] = axis == first ? second : axis == second ? first : axis;
    return order;
}

static struct device_tensor permuted(struct plan *plan, const struct device_tensor *input, const int64_t *order,
                                     const struct placement *memory)
{
    struct device_tensor output = with_shape(*input, shape_permute(&input->shape, order));
    if (memory || !has_shard_shape(&input->placement))
        return with_memory(output, memory_or_own(memory, input));
    struct placement shards = derived_shards(plan, input, output.shape);
    return with_memory(output, &shards);
}

/* Rows are turned in blocks of 32 by 32 elements, which are tilized, transposed and untilized. */
static struct work turning_work(const struct plan *plan, const struct device_tensor *input,
                                const struct device_tensor *output)
{
    int64_t from = shape_dim(&input->shape, -1), to = shape_dim(&output->shape, -1);
    int64_t planes = shape_count(&input->shape) / larger(capped_product(from, to), 1);
    struct work work = work_on_chip(plan, capped_product(planes, capped_product(tiles_in(from), tiles_in(to))));
    double height = ratio(to, tiles_in(to)), width = ratio(from, tiles_in(from)),
           size = (double)element_bytes(input->dtype);
    flow_pieces(&work.reader, input, height, width * size, 1);
    flow_pieces(&work.writer, output, width, height * size, 1);
    return with_job(with_job(work, JOB_PASS, 3), JOB_SWITCH, 3);
}

/* Where tiles do not stay whole, each row of each face of the output is written by itself, and so is the padding. */
static struct work scattering_work(const struct plan *plan, const struct device_tensor *input,
                                   const struct device_tensor *output, bool turns)
{
    struct work work = work_on_chip(plan, larger(tile_count(input), tile_count(output)));
    double read = (double)tile_count(input) / work.units, written = (double)tile_count(output) / work.units;
    flow_pages(&work.reader, input, read, read);
    flow_pages(&work.writer, output, written, read);
    *(turns ? &work.writer.transfers : &work.writer.copies) += written * TILE_ELEMENTS / FACE_SIZE;
    return with_job(work, JOB_PASS, turns ? 2 : 0);
}

static struct work permuting_work(const struct plan *plan, const struct device_tensor *input,
                                  const struct device_tensor *output, const int64_t *order)
{
    int last = input->shape.rank - 1;
    bool turns = order[last] != last;
    if (is_tiled(input) ? smaller(order[last], order[last - 1]) < last - 1 : turns)
        return is_tiled(input) ? scattering_work(plan, input, output, turns) : turning_work(plan, input, output);
    return with_job(copying_work(plan, input, output, 1), JOB_PASS, turns);
}

static struct device_tensor permute_generally(struct plan *plan, struct device_tensor input, const int64_t *order,
                                              const struct placement *memory)
{
    struct device_tensor output = new_output(plan, "permuted copy", permuted(plan, &input, order, memory));
    int last = input.shape.rank - 1;
    int64_t tiles = 2 * tile_bytes(input.dtype), line = FACE_SIZE * element_bytes(input.dtype);
    struct launch launch = { "permute", { { "input", tiles }, { "tilized", tiles }, { "output", tiles } } };
    if (order[last] == last) {
        launch = (struct launch){ "permute",
                                  { { "input", is_tiled(&input) ? tiles : 2 * aligned_page_bytes(plan, &input) } } };
    } else if (is_tiled(&input) && order[last] == last - 1) {
        launch.buffers[1].bytes = 0;
    } else if (is_tiled(&input)) {
        int64_t misalignment = larger(0, memory_alignment(&plan->target->chip, input.placement.memory) - line);
        for (int i = 0; i < 3; i++)
            launch.buffers[i].bytes += 2 * misalignment;
    }
    if (is_tiled(&input) && order[last - 1] < last - 1 && shape_dim(&output.shape, -2) % TILE_SIZE)
        launch.buffers[3] = (struct circular_buffer){ "padding", line };
    return launched(plan, output, launch, permuting_work(plan, &input, &output, order));
}

static bool is_native_shard(const struct device_tensor *tensor)
{
    const struct placement *shards = &tensor->placement;
    return has_shard_shape(shards) && shards->memory == MEMORY_L1 && shards->sharding != SHARDING_BLOCK &&
           capped_product(shards->shard_height, shards->shard_width) % (TILE_SIZE * TILE_SIZE) == 0;
}

static bool holds_whole_rows(const struct device_tensor *tensor)
{
    struct shape padded = padded_shape(tensor);
    return tensor->placement.shard_width == shape_dim(&padded, -1);
}

static bool holds_whole_matrices(const struct device_tensor *tensor)
{
    struct shape padded = padded_shape(tensor);
    return holds_whole_rows(tensor) && tensor->placement.shard_height % shape_dim(&padded, -2) == 0;
}

static bool is_one_matrix(const struct device_tensor *tensor)
{
    return shape_product(&tensor->shape, 0, HEIGHT) == 1;
}

static struct launch swap_launch(const struct plan *plan, const struct device_tensor *input,
                                 const struct device_tensor *output, int axis)
{
    bool is_native = is_native_shard(input) && is_evenly_sharded(input) && is_native_shard(output) &&
                     shard_cores(&input->placement) == shard_cores(&output->placement) && holds_whole_rows(input);
    int64_t tile = tile_bytes(input->dtype), high = tiles_in(input->shape.dims[HEIGHT]), wide = tile_columns(input);
    int64_t row = input->shape.dims[WIDTH] * element_bytes(input->dtype);
    if (axis == BATCH)
        return (struct launch){ "transpose", { { "input", 2 * (is_tiled(input) ? tile : row) } } };
    if (axis == CHANNEL && is_tiled(input)) {
        int64_t face = input->shape.dims[CHANNEL] % TILE_SIZE ? FACE_SIZE * FACE_SIZE * element_bytes(input->dtype) : 0;
        return (struct launch){ "transpose", { { "input", 2 * tile }, { "padding", face } } };
    }
    if (axis == CHANNEL) {
        int64_t rows = split_work(shape_product(&input->shape, 0, WIDTH), chip_cores(&plan->target->chip)).most;
        row = larger(row, larger(aligned_page_bytes(plan, input), aligned_page_bytes(plan, output)));
        return (struct launch){ "transpose",
                                { { "rows", is_native && holds_whole_rows(output) ? 0 : capped_product(rows, row) } } };
    }
    bool is_in_place = is_native && ((holds_whole_matrices(input) && holds_whole_matrices(output)) ||
                                     (is_one_matrix(input) && output->placement.sharding == SHARDING_WIDTH));
    if (is_tiled(input))
        return (struct launch){ "transpose",
                                { { "input", 2 * tile * !is_in_place }, { "output", 2 * tile * !is_in_place } } };
    int64_t column = is_in_place && high <= 8 ? 0 : high * tile;
    return (struct launch){ "transpose",
                            { { "input", 2 * wide * tile },
                              { "output", 2 * column },
                              { "tilized matrix", high * wide * tile },
                              { "transposed column", column } } };
}

static bool matrix_fits_l1(struct plan *plan, const struct device_tensor *input)
{
    int64_t height = round_up(input->shape.dims[HEIGHT], TILE_SIZE), width = tile_columns(input) * TILE_SIZE;
    return (2 * width + 2 * height + height * width) * element_bytes(input->dtype) <= free_scratch(plan);
}

/* Where a swap of even shards goes if it is not told. One matrix in height shards turns into width shards. */
static struct placement swapped_shards(const struct device_tensor *input, int axis, struct shape shape)
{
    struct placement shards = input->placement;
    if (axis == HEIGHT && is_one_matrix(input) && holds_whole_rows(input)) {
        shards.sharding = SHARDING_WIDTH;
        shards.shard_height = input->placement.shard_width;
        shards.shard_width = input->placement.shard_height;
        shards.grid_rows = 1;
        shards.grid_columns = shard_cores(&input->placement);
    } else if ((axis == HEIGHT || (axis == CHANNEL && is_tiled(input))) && !scale_shards(input, shape, &shards)) {
        return *IN_L1;
    }
    return shards;
}

/* Swaps `axis` with the next. */
static struct device_tensor swap_neighbours(struct plan *plan, struct device_tensor input, int axis,
                                            const struct placement *memory)
{
    struct shape order = swapping(FOUR_DIMS, axis, axis + 1);
    struct placement shards;
    if (!memory && is_native_shard(&input) && is_evenly_sharded(&input)) {
        shards = swapped_shards(&input, axis, shape_permute(&input.shape, order.dims));
        memory = &shards;
    }
    if (!is_tiled(&input) && (!has_shard_shape(&input.placement) || (axis == HEIGHT && !matrix_fits_l1(plan, &input))))
        return permute_generally(plan, input, order.dims, memory);
    struct device_tensor output = new_output(plan, "transposed copy", permuted(plan, &input, order.dims, memory));
    return launched(plan, output, swap_launch(plan, &input, &output, axis),
                    permuting_work(plan, &input, &output, order.dims));
}

static struct device_tensor in_four_dims(struct device_tensor tensor)
{
    while (tensor.shape.rank < FOUR_DIMS)
        shape_insert(&tensor.shape, 0, 1);
    return tensor;
}

static bool has_ragged_row_shards(const struct device_tensor *tensor)
{
    return !is_tiled(tensor) && splits_rows(&tensor->placement) && has_padding(&tensor->shape);
}

static struct device_tensor clone(struct plan *plan, struct device_tensor input, const struct placement *memory)
{
    if (!memory || placement_same_memory(&input.placement, memory))
        return input;
    if (input.placement.sharding || memory->sharding)
        recent_throw(plan, FAULT_SHARD, "declare the result where the input is",
                     "has only to clone its input, which cannot change the shards");
    struct device_tensor output = new_output(plan, "copy", with_memory(input, memory));
    return launched(plan, output, (struct launch){ "clone", { { "input", 2 * aligned_page_bytes(plan, &input) } } },
                    copying_work(plan, &input, &output, 1));
}

struct device_tensor library_transpose(struct plan *plan, struct device_tensor input, int first, int second,
                                       const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    int rank = input.shape.rank;
    struct shape order = swapping(rank, first, second), shape = shape_permute(&input.shape, order.dims);
    if (has_ragged_row_shards(&input))
        input = library_to_memory_config(plan, input, IN_L1);
    if (rank > FOUR_DIMS)
        return scope_end(scope, library_permute(plan, input, order.dims, memory));
    int low = (int)smaller(first, second) + FOUR_DIMS - rank, high = (int)larger(first, second) + FOUR_DIMS - rank;
    bool is_widened = input.dtype == DTYPE_BFP_BF8 && low + high != BATCH + CHANNEL && low + high != HEIGHT + WIDTH;
    input = in_four_dims(is_widened ? library_typecast(plan, input, DTYPE_BF16, NULL) : input);
    struct shape padded = padded_shape(&input);
    struct device_tensor output;
    if (low == high || (padded.dims[low] == 1 && padded.dims[high] == 1)) {
        output = clone(plan, input, memory);
    } else {
        require_device(plan, &input);
        output = high == low + 1 ? swap_neighbours(plan, input, low, memory)
                                 : library_permute(plan, input, swapping(FOUR_DIMS, low, high).dims, memory);
    }
    output.shape = shape;
    return scope_end(scope, is_widened ? library_typecast(plan, output, DTYPE_BFP_BF8, NULL) : output);
}

static bool moves_nothing(const struct device_tensor *input, const int64_t *order)
{
    int rank = input->shape.rank;
    for (int axis = 0; axis < rank; axis++)
        if (order[axis] != axis && (input->shape.dims[axis] > 1 || axis >= rank - 1 - is_tiled(input)))
            return false;
    return true;
}

/* An order of four dims as swaps of neighbours. Interleaved tensors take only those of one swap. */
static const struct route {
    int64_t order[FOUR_DIMS];
    int count, axes[3];
} routes[] = {
    { { 0, 1, 3, 2 }, 1, { HEIGHT } },          { { 0, 2, 1, 3 }, 1, { CHANNEL } },
    { { 1, 0, 2, 3 }, 1, { BATCH } },           { { 0, 2, 3, 1 }, 2, { CHANNEL, HEIGHT } },
    { { 0, 3, 1, 2 }, 2, { HEIGHT, CHANNEL } }, { { 0, 3, 2, 1 }, 3, { HEIGHT, CHANNEL, HEIGHT } },
};

static struct device_tensor permute_four_dims(struct plan *plan, struct device_tensor input, const int64_t *order,
                                              const struct placement *memory)
{
    bool in_shards = has_shard_shape(&input.placement);
    for (const struct route *route = routes; route < routes + COUNT_OF(routes); route++) {
        if (memcmp(route->order, order, sizeof route->order) != 0 || (route->count > 1 && !in_shards))
            continue;
        for (int i = 0; i < route->count; i++)
            input = library_transpose(plan, input, route->axes[i], route->axes[i] + 1,
                                      i == route->count - 1 ? memory : NULL);
        return input;
    }
    return permute_generally(plan, input, order, memory);
}

struct device_tensor library_permute(struct plan *plan, struct device_tensor input, const int64_t *order,
                                     const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    struct shape shape = shape_permute(&input.shape, order);
    require_device(plan, &input);
    if (moves_nothing(&input, order))
        return library_to_memory_config(plan, input, memory_or_own(memory, &input));
    if (memory) {
        struct device_tensor asked = with_memory(with_shape(input, shape), memory);
        require_aligned_shards(plan, &asked);
    }
    if (has_ragged_row_shards(&input))
        input = library_to_memory_config(plan, input, IN_L1);
    if (shape.rank > FOUR_DIMS)
        return scope_end(scope, permute_generally(plan, input, order, memory));

    int added = FOUR_DIMS - shape.rank;
    int64_t full[FOUR_DIMS];
    for (int axis = 0; axis < FOUR_DIMS; axis++)
        full[axis] = axis < added ? axis : order[axis - added] + added;
    bool is_widened = input.dtype == DTYPE_BFP_BF8 && !is_sharded(&input) && full[BATCH] + full[CHANNEL] != 1;
    input = in_four_dims(is_widened ? library_typecast(plan, input, DTYPE_BF16, NULL) : input);
    struct device_tensor output = with_shape(permute_four_dims(plan, input, full, memory), shape);
    return scope_end(scope, is_widened ? library_typecast(plan, output, DTYPE_BFP_BF8, NULL) : output);
}
