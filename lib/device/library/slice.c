/* Slices. Tiles that are cut at their edges are copied whole, and all others go by way of rows. */
#include "device/library/primitives.h"

enum { BYTES_PER_BARRIER = 4096, LARGEST_CHUNK = 8192, FREE_TRIMMING_UNTIL = 202502, CHUNKS_SINCE = 202607 };

struct cut {
    struct shape shape;
    int64_t first_row, first_column;
    bool is_strided, is_from_start;
};

/* A row that would not fit twice is read in chunks, if it begins at an aligned address. */
static struct launch row_launch(struct plan *plan, const struct device_tensor *input,
                                const struct device_tensor *output, const struct cut *cut)
{
    const struct chip *chip = &plan->target->chip;
    int64_t size = element_bytes(input->dtype), offset = cut->first_column * size;
    int64_t input_alignment = memory_alignment(chip, input->placement.memory);
    int64_t alignment = larger(input_alignment, memory_alignment(chip, output->placement.memory));
    if (cut->is_strided)
        return (struct launch){ "slice",
                                { { "input rows", 2 * round_up(shape_dim(&input->shape, -1) * size, alignment) } } };
    if (input->placement.sharding == SHARDING_HEIGHT && output->placement.sharding == SHARDING_HEIGHT &&
        offset % chip->l1_alignment == 0)
        return (struct launch){ "slice" };
    int64_t row = round_up(shape_dim(&cut->shape, -1) * size, alignment), room = free_scratch(plan);
    if (offset % input_alignment == 0 && 2 * row > room && plan->target->date >= CHUNKS_SINCE) {
        int64_t chunk = larger(1, smaller(LARGEST_CHUNK, room / 8) / alignment) * alignment;
        return (struct launch){ "slice", { { "chunks of rows", 4 * chunk } } };
    }
    int64_t rows = split_work(shape_product(&cut->shape, 0, cut->shape.rank - 1), chip_cores(chip)).most;
    rows = largest_divisor(round_up(rows, TILE_SIZE), BYTES_PER_BARRIER / row);
    row = round_up(row, offset % input_alignment ? 2 * alignment : alignment);
    return (struct launch){ "slice", { { "output rows", 2 * rows * row } } };
}

/* Rows come several to a wait. A processor shifts those that are not aligned, and picks elements that lie apart. */
static struct work slicing_work(const struct plan *plan, const struct device_tensor *input,
                                const struct device_tensor *output, const struct cut *cut)
{
    if (is_tiled(input))
        return copying_work(plan, input, output, 1);
    int64_t row = page_bytes(output), offset = cut->first_column * element_bytes(input->dtype);
    struct work work =
        copying_work(plan, input, output, cut->is_strided ? 1 : smaller(BYTES_PER_BARRIER / row, TILE_SIZE));
    if (cut->is_strided || offset % memory_alignment(&plan->target->chip, input->placement.memory))
        work.reader.words = (double)row;
    return work;
}

static bool goes_by_interleaved(const struct device_tensor *input, const struct placement *memory,
                                const struct cut *cut)
{
    if (is_tiled(input) || !has_shard_shape(&input->placement))
        return false;
    if (splits_rows(&input->placement))
        return shape_dim(&input->shape, -1) % TILE_SIZE || cut->first_column;
    return input->shape.rank >= 2 && has_padding(&input->shape) &&
           (memory->sharding != SHARDING_HEIGHT || cut->is_strided);
}

/* The view of rows in shards that are wider than they are cuts the buffer into pages of one row, which must come out
 * even. The shards that were asked for then take another copy. */
static struct device_tensor restore_wide_shards(struct plan *plan, struct device_tensor rows)
{
    int64_t height, width;
    padded_extent(&rows.shape, LAYOUT_ROW_MAJOR, &height, &width);
    if (capped_product(height, rows.placement.shard_width) % width)
        recent_throw(plan, FAULT_SHARD, "keep its tensors interleaved",
                     "cannot cut %" PRId64 " rows of shards that are %" PRId64 " wide into rows of %" PRId64, height,
                     rows.placement.shard_width, width);
    return launched(plan, new_output(plan, "resharded copy", rows), (struct launch){ "reshard" },
                    copying_work(plan, &rows, &rows, 1));
}

static struct device_tensor slice_directly(struct plan *plan, struct device_tensor input, const struct cut *cut,
                                           const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    struct device_tensor source = input, output = with_shape(input, cut->shape);
    bool by_rows = !is_tiled(&input) || cut->is_strided || input.shape.rank == 1 || cut->first_row % TILE_SIZE ||
                   cut->first_column % TILE_SIZE;
    if (by_rows) {
        source = library_to_layout(plan, input, LAYOUT_ROW_MAJOR, memory);
        output = with_shape(source, cut->shape);
    }
    struct placement target = *memory_or_own(memory, &input);
    if (!memory && has_shard_shape(&target) && input.shape.rank >= 2)
        target = shards_refitted(&output, &target, by_rows ? 1 : TILE_SIZE, by_rows ? 1 : TILE_SIZE);
    output = new_output(plan, "slice", with_memory(output, &target));
    launched(plan, output,
             by_rows ? row_launch(plan, &source, &output, cut)
                     : (struct launch){ "slice", { { "input", 2 * tile_bytes(input.dtype) } } },
             slicing_work(plan, &source, &output, cut));
    output = primitive_view(plan, output, cut->shape);
    if (by_rows && has_shard_shape(&target) && target.shard_width > shape_dim(&cut->shape, -1))
        output = restore_wide_shards(plan, output);
    return scope_end(scope, library_to_layout(plan, output, input.placement.layout, NULL));
}

static bool trims_only_padding(const struct device_tensor *input, const struct cut *cut)
{
    struct device_tensor output = with_shape(*input, cut->shape);
    struct shape from = padded_shape(input), to = padded_shape(&output);
    return !cut->is_strided && cut->is_from_start && shape_equal(&from, &to);
}

struct device_tensor library_slice(struct plan *plan, struct device_tensor input, const int64_t *begins,
                                   const int64_t *ends, const int64_t *steps, const struct placement *memory)
{
    struct cut cut = { input.shape, .is_from_start = true };
    for (int axis = 0; axis < input.shape.rank; axis++) {
        int64_t begin = begins ? begins[axis] : 0, step = steps ? steps[axis] : 1;
        cut.shape.dims[axis] = (ends[axis] - begin - 1) / step + 1;
        cut.is_strided |= step != 1;
        cut.is_from_start &= begin == 0;
        cut.first_row = cut.first_column;
        cut.first_column = begin;
    }
    const struct placement *target = memory_or_own(memory, &input);
    if (trims_only_padding(&input, &cut) &&
        (shape_equal(&cut.shape, &input.shape) || plan->target->date < FREE_TRIMMING_UNTIL))
        return is_on_host(&input) ? with_shape(input, cut.shape)
                                  : library_to_memory_config(plan, with_shape(input, cut.shape), target);
    require_device(plan, &input);
    if (is_on_host(&input) || !shape_count(&cut.shape))
        return with_shape(input, cut.shape);

    struct scope scope = scope_begin(plan);
    bool leaves_shards = goes_by_interleaved(&input, target, &cut);
    if (!leaves_shards && (is_tiled(&input) || !splits_rows(target) || shape_dim(&input.shape, -1) % TILE_SIZE == 0))
        return slice_directly(plan, input, &cut, memory);
    struct device_tensor source = leaves_shards ? library_to_memory_config(plan, input, IN_L1) : input;
    return scope_end(scope, library_to_memory_config(plan, slice_directly(plan, source, &cut, IN_L1), target));
}
