#include "device/library/lookup.h"

#include "device/library/primitives.h"

enum {
    INDEX_PAGE = 32,
    EMBEDDING_BUDGET = 1 << 20,
    MOST_DOUBLED_TILES = 64,
    WIDEST_HELD_ROW = 60, /* in tiles, of a gather */
    FOUR_DIMS = 4,
};

static void check_embedding_shards(struct plan *plan, const struct device_tensor *output, int64_t indices,
                                   bool is_fused)
{
    const struct placement *shards = &output->placement;
    if (!has_shard_shape(shards))
        return;
    if (!is_fused && shards->sharding != SHARDING_HEIGHT)
        recent_throw(plan, FAULT_SHARD, "declare the result interleaved", "writes rows only into height shards");
    if (is_fused && (indices % shards->shard_height || shape_dim(&output->shape, -1) % shards->shard_width))
        recent_throw(plan, FAULT_SHARD, "declare the result interleaved",
                     "needs shards that divide its result, but %" PRId64 "x%" PRId64 " do not divide %s",
                     shards->shard_height, shards->shard_width, shape_phrase(&output->shape).text);
}

static int64_t indices_at_once(const struct chip *chip, const struct device_tensor *indices)
{
    return is_tiled(indices) ? FACE_SIZE
                             : memory_alignment(chip, indices->placement.memory) / element_bytes(indices->dtype);
}

static struct launch embedding_launch(const struct plan *plan, const struct device_tensor *indices,
                                      const struct device_tensor *output)
{
    const struct chip *chip = &plan->target->chip;
    int64_t size = element_bytes(indices->dtype);
    if (is_tiled(output)) {
        int64_t tile = tile_bytes(output->dtype);
        int64_t tiles = is_sharded(output) ? tiles_in(output->placement.shard_width) : tile_columns(output);
        tiles = 2 * tiles * tile > EMBEDDING_BUDGET ? MOST_DOUBLED_TILES : tiles;
        tiles *= tiles > MOST_DOUBLED_TILES ? 1 : 2;
        return (struct launch){ "embedding",
                                { { "rows", tiles * tile },
                                  { "indices", TILE_SIZE * size },
                                  { "output", is_sharded(output) ? 0 : tiles * tile } } };
    }
    int64_t alignment = memory_alignment(chip, indices->placement.memory);
    int64_t row = round_up(shape_dim(&output->shape, -1) * element_bytes(output->dtype), larger(alignment, 32));
    int64_t depth = is_tiled(indices)    ? 2
                    : is_sharded(output) ? 0
                                         : 1 + (shape_count(&indices->shape) > chip_cores(chip));
    return (struct launch){ "embedding",
                            { { "rows", depth * row }, { "indices", indices_at_once(chip, indices) * INDEX_PAGE } } };
}

/* Into tiles, 32 rows come to a wait. Otherwise each is waited for, and a core takes at least a page of indices. */
static struct work embedding_work(const struct plan *plan, const struct device_tensor *indices,
                                  const struct device_tensor *weight, const struct device_tensor *output)
{
    const struct chip *chip = &plan->target->chip;
    if (is_tiled(output)) {
        struct work work = work_on_chip(plan, tile_rows(output));
        double tiles = (double)tile_columns(output);
        flow_pages(&work.reader, weight, TILE_SIZE, 2);
        flow_pages(&work.writer, output, tiles, tiles);
        return with_job(work, JOB_PASS, tiles);
    }
    int64_t rows = page_count(output);
    struct work work =
        work_on_cores(rows, smaller(divide_up(rows, larger(indices_at_once(chip, indices), 1)), chip_cores(chip)));
    flow_pages(&work.reader, weight, 1, 1);
    flow_pages(&work.writer, output, 1, 1);
    return work;
}

/* For kernels in which a processor handles each element of `walked` itself. */
static struct work walking_work(const struct plan *plan, const struct device_tensor *input,
                                const struct device_tensor *walked, const struct device_tensor *output)
{
    enum { WORDS_FOR_AN_ELEMENT = 8 };
    struct work work = work_on_chip(plan, is_tiled(output) ? tile_rows(output) : page_count(output));
    double read = (double)page_count(input) / work.units, indices = (double)page_count(walked) / work.units;
    double written = (double)page_count(output) / work.units;
    flow_pages(&work.reader, input, read, read);
    flow_pages(&work.reader, walked, indices, indices);
    flow_pages(&work.writer, output, written, written);
    work.reader.words = WORDS_FOR_AN_ELEMENT * indices * ratio(page_bytes(walked), element_bytes(walked->dtype));
    return guessed(work);
}

/* Tiled indices of rank 1 are taken for as many sentences as they are long, and the result is a view of the first. */
struct device_tensor library_embedding(struct plan *plan, struct device_tensor indices, struct device_tensor weight,
                                       struct device_tensor asked)
{
    struct scope scope = scope_begin(plan);
    weight = library_to_layout(plan, weight, LAYOUT_ROW_MAJOR, NULL);
    if (indices.shape.rank == 0)
        recent_throw(plan, FAULT_LAYOUT, "give it two dims with ttnn.reshape", "needs indices of rank 1 or more");
    bool is_vector = indices.shape.rank <= 1;
    int64_t length = shape_dim(&indices.shape, -1), width = shape_dim(&weight.shape, -1);
    int64_t batch = is_vector ? 1 : indices.shape.dims[0];
    bool is_fused = is_tiled(&asked) && (is_tiled(&indices) || length % TILE_SIZE == 0) && width % TILE_SIZE == 0;
    struct device_tensor output = with_memory(weight, &asked.placement);
    output.shape = SHAPE(is_vector && is_tiled(&indices) ? length : batch, length, width);
    output.placement.layout = is_fused && !is_tiled(&indices) ? LAYOUT_TILE : LAYOUT_ROW_MAJOR;
    output = new_output(plan, "looked-up rows", output);
    struct shape padded = padded_shape(&indices);
    check_embedding_shards(plan, &output, shape_count(&padded), is_fused);
    launched(plan, output, embedding_launch(plan, &indices, &output), embedding_work(plan, &indices, &weight, &output));
    output.shape = is_vector ? SHAPE(length, width) : SHAPE(batch, length, width);
    scope_assign(scope, &output, library_to_layout(plan, output, asked.placement.layout, NULL));
    if (is_tiled(&output) && output.dtype != asked.dtype)
        output = library_typecast(plan, output, asked.dtype, NULL);
    return scope_end(scope, output);
}

/* Each core sums some columns of tiles, and sorts a tile's worth of indices at a time. */
struct device_tensor library_embedding_backward(struct plan *plan, struct device_tensor indices,
                                                struct device_tensor gradient, struct device_tensor asked)
{
    asked.shape = SHAPE(1, 1, shape_dim(&asked.shape, -2), shape_dim(&asked.shape, -1));
    struct device_tensor output = new_output(plan, "gradient", with_layout(asked, LAYOUT_TILE));
    int64_t tiles = split_work(tile_columns(&gradient), chip_cores(&plan->target->chip)).most;
    return launched(plan, output,
                    (struct launch){ "embedding_backward",
                                     { { "gradient", tiles * tile_bytes(gradient.dtype) },
                                       { "indices", TILE_SIZE * element_bytes(indices.dtype) },
                                       { "sums so far", tiles * tile_bytes(output.dtype) },
                                       { "mask", TILE_SIZE },
                                       { "output", tiles * tile_bytes(output.dtype) } } },
                    walking_work(plan, &gradient, &gradient, &output));
}

/* Swaps an axis with the last, and merges or adds leading dims to make four. */
static struct device_tensor with_axis_last(struct plan *plan, struct device_tensor tensor, int axis)
{
    int rank = tensor.shape.rank;
    if (axis != rank - 1)
        tensor = library_transpose(plan, tensor, axis, rank - 1, &tensor.placement);
    const struct shape *shape = &tensor.shape;
    return with_shape(tensor, SHAPE(shape_product(shape, 0, rank - 3), shape_dim(shape, -3), shape_dim(shape, -2),
                                    shape_dim(shape, -1)));
}

static struct launch gather_launch(const struct plan *plan, const struct device_tensor *input,
                                   const struct device_tensor *index)
{
    int64_t size = element_bytes(input->dtype), width = shape_dim(&index->shape, -1);
    if (is_tiled(input)) {
        bool streams = larger(tile_columns(input), tile_columns(index)) > WIDEST_HELD_ROW;
        return (struct launch){ "gather",
                                { { "input", (streams ? 2 : tile_columns(input)) * tile_bytes(input->dtype) },
                                  { "index", tile_bytes(index->dtype) },
                                  { "output", tile_bytes(input->dtype) } } };
    }
    bool is_split = width > WIDEST_HELD_ROW * TILE_SIZE;
    width = is_split ? round_up(divide_up(width, chip_cores(&plan->target->chip)), TILE_SIZE / 2) : width;
    return (struct launch){ "gather",
                            { { "input", (1 + is_split) * shape_dim(&input->shape, -1) * size },
                              { "index", width * element_bytes(index->dtype) },
                              { "output", width * size } } };
}

static struct device_tensor filled(struct plan *plan, struct device_tensor tensor)
{
    return is_tiled(&tensor) ? library_fill_padding(plan, tensor) : tensor;
}

/* As many of the input's rows as the padded index has. */
static struct device_tensor gathered_rows(struct plan *plan, struct device_tensor input, int axis,
                                          const struct device_tensor *index)
{
    struct scope scope = scope_begin(plan);
    struct device_tensor rows = with_axis_last(plan, input, axis);
    struct shape ends = padded_shape(index);
    ends.dims[FOUR_DIMS - 1] = rows.shape.dims[FOUR_DIMS - 1];
    return scope_end(scope, filled(plan, library_slice(plan, rows, NULL, ends.dims, NULL, &input.placement)));
}

static bool has_ragged_shards(const struct device_tensor *tensor)
{
    return splits_rows(&tensor->placement) && shape_dim(&tensor->shape, -1) % TILE_SIZE;
}

static struct device_tensor as_l1_tiles(struct plan *plan, struct device_tensor tensor)
{
    struct scope scope = scope_begin(plan);
    return scope_end(scope, library_to_layout(plan, library_to_memory_config(plan, tensor, IN_L1), LAYOUT_TILE, NULL));
}

struct device_tensor library_gather(struct plan *plan, struct device_tensor input, int axis, struct device_tensor index,
                                    const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    int rank = input.shape.rank;
    memory = memory_or_own(memory, &input);
    if (!is_tiled(&input) && (has_ragged_shards(&input) || has_ragged_shards(&index))) {
        struct device_tensor tiles = as_l1_tiles(plan, input);
        tiles = library_gather(plan, tiles, axis, as_l1_tiles(plan, index), IN_L1);
        tiles = library_to_layout(plan, tiles, LAYOUT_ROW_MAJOR, NULL);
        return scope_end(scope, library_to_memory_config(plan, tiles, memory));
    }
    if (is_tiled(&input) != is_tiled(&index))
        plan_throw(plan, FAULT_LAYOUT, "convert one with ttnn.to_layout", "needs input and index in one layout");
    if (rank == 1 && (is_tiled(&input) || input.shape.dims[0] == 1 || index.shape.dims[0] == 1))
        plan_throw(plan, FAULT_LAYOUT, "give both two dims with ttnn.reshape",
                   "needs rank 2 or more, unless input and index are rows of several elements");
    struct device_tensor positions = with_axis_last(plan, index, axis);
    scope_assign(scope, &positions, filled(plan, positions));
    struct device_tensor rows = gathered_rows(plan, input, axis, &positions);
    struct device_tensor output =
        new_output(plan, "gathered elements", with_memory(with_shape(rows, positions.shape), memory));
    launched(plan, output, gather_launch(plan, &rows, &positions), walking_work(plan, &rows, &positions, &output));
    if (axis != rank - 1) {
        int swapped = axis + FOUR_DIMS - rank;
        output = library_transpose(plan, output, (swapped % FOUR_DIMS + FOUR_DIMS) % FOUR_DIMS, FOUR_DIMS - 1,
                                   &index.placement);
    }
    return scope_end(scope, rank > FOUR_DIMS ? library_reshape(plan, output, index.shape, NULL)
                                             : with_shape(output, index.shape));
}

static struct device_tensor scattered_rows(struct plan *plan, struct device_tensor tensor, int axis)
{
    struct scope scope = scope_begin(plan);
    if (shape_equal(&tensor.shape, &SHAPE(1)))
        return tensor;
    return scope_end(scope, with_axis_last(plan, library_to_layout(plan, tensor, LAYOUT_ROW_MAJOR, NULL), axis));
}

/* Rows go through in chunks, sized for four buffers of four bytes an element to take nine tenths of the room. */
static struct launch scatter_launch(struct plan *plan, const struct device_tensor *input,
                                    const struct device_tensor *index, bool reduces)
{
    int64_t chunk = round_up(larger(free_scratch(plan) / 16 * 9 / 10 - 32, 1), 32), size = element_bytes(input->dtype);
    int64_t held = smaller(shape_dim(&input->shape, -1), chunk), written = smaller(shape_dim(&index->shape, -1), chunk);
    return (struct launch){ "scatter",
                            { { "input", held * size },
                              { "index", written * element_bytes(index->dtype) },
                              { "source", written * size },
                              { "output", held * size },
                              { "sums", reduces && input->dtype == DTYPE_BF16 ? held * 4 : 0 } } };
}

struct device_tensor library_scatter(struct plan *plan, struct device_tensor input, int axis,
                                     struct device_tensor index, struct device_tensor source, bool reduces,
                                     const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    int last = input.shape.rank - 1;
    struct device_tensor rows = scattered_rows(plan, input, axis);
    index = scattered_rows(plan, index, axis);
    source = scattered_rows(plan, source, axis);
    require_dtype(plan, &source, 1u << rows.dtype, "scatter");
    struct device_tensor output = with_memory(with_layout(rows, LAYOUT_ROW_MAJOR), memory_or_own(memory, &input));
    output = new_output(plan, "scattered rows", output);
    launched(plan, output, scatter_launch(plan, &rows, &index, reduces), walking_work(plan, &rows, &index, &output));
    struct shape swapped = input.shape;
    swapped.dims[axis] = input.shape.dims[last];
    swapped.dims[last] = input.shape.dims[axis];
    if (swapped.rank != FOUR_DIMS)
        output = primitive_view(plan, output, swapped);
    if (axis != last)
        scope_assign(scope, &output, library_transpose(plan, output, axis, last, &output.placement));
    return scope_end(scope, library_to_layout(plan, output, input.placement.layout, NULL));
}
