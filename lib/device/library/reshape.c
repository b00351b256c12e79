/* A reshape is a view where the pages can stay as they are, and otherwise a copy. */
#include "device/library/primitives.h"
#include "device/library/reshape_table.h"

enum {
    TABLES_SINCE = 202505,
    TWO_PROCESSORS_SINCE = 202510,
    MOST_WRITE_SLOTS = 8,
    ROW_ALIGNMENT = 64,
};

bool reshape_is_view(const struct device_tensor *input, const struct device_tensor *output)
{
    const struct placement *from = &input->placement, *to = &output->placement;
    int64_t before = shape_dim(&input->shape, -2), after = shape_dim(&output->shape, -2);
    if (is_on_host(input) ||
        (shape_equal(&input->shape, &output->shape) && !(is_tiled(input) && has_padding(&input->shape))))
        return true;
    return shape_dim(&input->shape, -1) == shape_dim(&output->shape, -1) && !from->sharding == !to->sharding &&
           (from->memory == MEMORY_DRAM) == (to->memory == MEMORY_DRAM) &&
           (!is_tiled(input) || before == after || (before % TILE_SIZE == 0 && after % TILE_SIZE == 0));
}

/* The most parts, up to a limit, of a length that are whole units; 0 if there is no such cut. */
static int64_t even_parts(int64_t length, int64_t unit, int64_t limit)
{
    return length % unit ? 0 : largest_divisor(length / unit, limit);
}

/* The library takes only the cores of a sharded config, and gives up on shards unless they are a rectangle. */
static struct placement reshaped_shards(struct plan *plan, const struct device_tensor *output, bool may_keep_blocks)
{
    const struct placement *asked = &output->placement;
    int64_t unit = is_tiled(output) ? TILE_SIZE : 1, height, width, down, across;
    if (!has_shard_shape(asked))
        return *asked;
    if (!shards_fill_rectangle(asked))
        return *interleaved_like(asked);
    padded_extent(&output->shape, asked->layout, &height, &width);
    shard_grid(asked, &down, &across);
    if (asked->sharding != SHARDING_BLOCK) {
        struct placement shards = shards_refitted(output, asked, unit, unit);
        if (shards.shard_height == height)
            shards.sharding = SHARDING_WIDTH;
        return shards;
    }
    if (may_keep_blocks && divide_up(height, asked->shard_height) <= down &&
        divide_up(width, asked->shard_width) <= across)
        return *asked;
    down = even_parts(height, unit, down);
    across = even_parts(width, is_tiled(output) ? unit : ROW_ALIGNMENT / element_bytes(output->dtype), across);
    return down && across
               ? shards_on_grid(plan, asked->layout, SHARDING_BLOCK, down, across, height / down, width / across)
               : *interleaved_like(asked);
}

/* Both processors of a core take part if one row length divides the other. */
static struct launch row_launch(struct plan *plan, const struct device_tensor *input,
                                const struct device_tensor *output)
{
    int64_t from = page_bytes(input), to = page_bytes(output), alignment = plan->target->chip.l1_alignment;
    int64_t read = 2 * (round_up(from, ROW_ALIGNMENT) + ROW_ALIGNMENT), slot = round_up(to, ROW_ALIGNMENT) + alignment;
    bool is_dual =
        (from % to == 0 || to % from == 0) && (to % alignment == 0 || output->placement.memory != MEMORY_DRAM);
    int64_t slots = 1;
    if (from % alignment || to % alignment)
        slots = larger(1, smaller(MOST_WRITE_SLOTS, (free_scratch(plan) / (1 + is_dual) - read) / slot));
    return (struct launch){ "reshape",
                            { { "input rows", read },
                              { "output rows", slots * slot },
                              { "second input rows", is_dual * read },
                              { "second output rows", is_dual * slots * slot } },
                            .only_reshapes = true };
}

/* A processor waits for each row of the input, and moves what is not aligned itself. */
static struct work row_work(const struct plan *plan, const struct device_tensor *input,
                            const struct device_tensor *output)
{
    int64_t from = page_bytes(input), to = page_bytes(output), alignment = plan->target->chip.l1_alignment;
    struct work work = work_on_cores(page_count(input), smaller(chip_cores(&plan->target->chip), page_count(output)));
    flow_pages(&work.reader, input, 1, 1);
    flow_pages(&work.writer, output, ratio(from, to), ratio(from, to) / MOST_WRITE_SLOTS);
    work.writer.words = from % alignment || to % alignment ? (double)from : 0;
    work.overlap = OVERLAP_NONE;
    if ((from % to == 0 || to % from == 0) && plan->target->date >= TWO_PROCESSORS_SINCE)
        work.rounds = (work.rounds + 1) / 2;
    return work;
}

static struct device_tensor reshape_rows(struct plan *plan, struct device_tensor input, struct device_tensor asked)
{
    struct scope scope = scope_begin(plan);
    input = primitive_interleave(plan, input, interleaved_like(&input.placement));
    struct device_tensor output =
        new_output(plan, "reshaped copy", with_memory(asked, interleaved_like(&asked.placement)));
    launched(plan, output, row_launch(plan, &input, &output), row_work(plan, &input, &output));
    struct placement memory = reshaped_shards(plan, &asked, false);
    return scope_end(scope, has_shard_shape(&memory) ? primitive_shard(plan, output, &memory) : output);
}

static struct device_tensor as_stack(struct device_tensor tensor)
{
    const struct shape *shape = &tensor.shape;
    return with_shape(tensor,
                      SHAPE(shape_product(shape, 0, shape->rank - 2), shape_dim(shape, -2), shape_dim(shape, -1)));
}

/* For each tile of the output the reader waits for a page of the table, and then for each input tile that it names. The
 * writer puts the tile together from the rows of its faces. */
static struct work table_work(const struct plan *plan, const struct device_tensor *input,
                              const struct device_tensor *output, int64_t tiles)
{
    struct work work = work_on_chip(plan, tile_count(output));
    int64_t rows = shape_product(&output->shape, 0, output->shape.rank - 1), width = shape_dim(&output->shape, -1);
    int64_t run = smaller(shape_dim(&input->shape, -1), FACE_SIZE);
    flow_pages(&work.reader, input, (double)tiles, (double)tiles);
    work.reader.dram_waits++;
    flow_pages(&work.writer, output, 1, 1 + (double)tiles);
    work.writer.transfers += (double)rows * (double)divide_up(width, run) / work.units;
    work.overlap = OVERLAP_NONE;
    return work;
}

static struct device_tensor reshape_by_table(struct plan *plan, struct device_tensor input, struct device_tensor output)
{
    output = new_output(plan, "reshaped copy", output);
    plan->has_unknown_scratch |= plan->target->date < TABLES_SINCE || plan->throws;
    if (plan->throws)
        return output;
    struct table_page page = reshape_table_page(&input.shape, &output.shape);
    struct work work = table_work(plan, &input, &output, page.tiles);
    if (plan->target->date < TABLES_SINCE)
        return launched(plan, output, (struct launch){ "reshape", .only_reshapes = true }, guessed(work));
    int64_t entries = page.entries + page.entries % plan->target->chip.l1_alignment;
    struct device_tensor from = as_stack(input), to = as_stack(output);
    struct device_tensor table = { SHAPE(tile_count(&output), entries * SEGMENT_BYTES / 4), DTYPE_U32, *IN_DRAM };
    plan_table(plan, "reshape table", table, key_with_tensor(key_with_tensor(0, &from), &to));
    return launched(plan, output,
                    (struct launch){ "reshape",
                                     { { "table page", page_bytes(&table) },
                                       { "input", tile_bytes(input.dtype) },
                                       { "output", tile_bytes(input.dtype) } },
                                     .only_reshapes = true },
                    work);
}

/* Block floats are reshaped as bf16. */
static struct device_tensor reshape_packed(struct plan *plan, struct device_tensor input, struct device_tensor asked,
                                           const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    const struct placement *interleaved = interleaved_like(&asked.placement);
    if (has_shard_shape(&asked.placement))
        input = primitive_interleave(plan, input, interleaved_like(&input.placement));
    scope_assign(scope, &input, library_typecast(plan, input, DTYPE_BF16, NULL));
    struct device_tensor output =
        reshape_by_table(plan, input, with_memory(with_dtype(asked, DTYPE_BF16), interleaved));
    library_fill_padding(plan, output);
    scope_assign(scope, &output, library_typecast(plan, output, asked.dtype, NULL));
    return scope_end(scope, has_shard_shape(memory) ? primitive_shard(plan, output, memory) : output);
}

struct device_tensor library_reshape(struct plan *plan, struct device_tensor input, struct shape shape,
                                     const struct placement *memory)
{
    struct device_tensor asked = with_memory(with_shape(input, shape), memory_or_own(memory, &input));
    if (reshape_is_view(&input, &asked) || !shape_count(&shape) || !shape_count(&input.shape))
        return primitive_view(plan, input, shape);
    require_dtype(plan, &input, RESHAPED_DTYPES, "reshape");
    if (!is_tiled(&input))
        return reshape_rows(plan, input, asked);
    struct placement target = reshaped_shards(plan, &asked, memory != NULL);
    if (dtype_in(input.dtype, BLOCK_FLOATS))
        return reshape_packed(plan, input, asked, &target);
    struct scope scope = scope_begin(plan);
    if (has_shard_shape(&asked.placement) && !has_shard_shape(&target))
        input = primitive_interleave(plan, input, interleaved_like(&input.placement));
    return scope_end(scope, reshape_by_table(plan, input, with_memory(asked, &target)));
}
