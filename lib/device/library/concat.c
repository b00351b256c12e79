/* Concatenation. The kernel joins whole pages, so the library untilizes tensors whose padding is in the way, and
 * transposes rows that are not aligned. */
#include "device/library/primitives.h"

enum { MOST_INTERLEAVED_INPUTS = 47, MOST_SHARDED_INPUTS = 16 };

struct parts {
    struct device_tensor *items;
    int count, axis;
};

static struct parts parts_copy(struct plan *plan, const struct device_tensor *items, int count, int axis)
{
    return (struct parts){ arena_copy(plan->arena, items, (size_t)count * sizeof *items), count, axis };
}

static bool joins_rows(struct parts parts)
{
    return parts.axis == parts.items->shape.rank - 1;
}

static bool shards_lie_across(struct parts parts)
{
    const struct device_tensor *first = parts.items;
    enum sharding along = joins_rows(parts) ? SHARDING_WIDTH : SHARDING_HEIGHT;
    return parts.axis >= first->shape.rank - 2 && first->placement.sharding != along;
}

static void check_parts(struct plan *plan, struct parts parts, const struct placement *memory)
{
    const struct placement *first = &parts.items->placement;
    for (int i = 1; i < parts.count; i++) {
        const struct placement *other = &parts.items[i].placement;
        if (other->layout != first->layout)
            plan_throw(plan, FAULT_LAYOUT, "convert them with ttnn.to_layout",
                       "needs its inputs in one layout, but inputs 0 and %d differ", i);
        if (parts.items[i].dtype != parts.items->dtype)
            plan_throw(plan, FAULT_DTYPE, "convert them with ttnn.typecast",
                       "needs its inputs in one dtype, but inputs 0 and %d differ", i);
        if (other->sharding != first->sharding || !placement_same_cores(first, other))
            plan_throw(plan, FAULT_SHARD, "interleave the inputs with ttnn.to_memory_config",
                       "needs its inputs sharded alike and on the same cores, but inputs 0 and %d differ", i);
    }
    if (!has_shard_shape(first))
        return;
    if (memory->sharding != first->sharding || !placement_same_cores(first, memory))
        recent_throw(plan, FAULT_SHARD, "declare the result interleaved",
                     "needs a sharded result to be sharded like its inputs, on the same cores");
    if (!shards_lie_across(parts))
        plan_throw(plan, FAULT_SHARD, "interleave the inputs with ttnn.to_memory_config",
                   "cannot join %s tensors along dim %d into shards", sharding_name(first->sharding), parts.axis);
    if (parts.count > MOST_SHARDED_INPUTS)
        recent_throw(plan, FAULT_SHARD, "interleave the inputs with ttnn.to_memory_config",
                     "joins at most %d sharded inputs, but has %d", MOST_SHARDED_INPUTS, parts.count);
}

static struct launch sharded_launch(struct plan *plan, struct parts parts, const struct device_tensor *output)
{
    const struct placement *first = &parts.items->placement;
    if (first->sharding == SHARDING_BLOCK) {
        for (int i = 0; i < parts.count; i++)
            require_aligned_shards(plan, &parts.items[i]);
        require_aligned_shards(plan, output);
    }
    if (first->sharding == SHARDING_BLOCK || parts.count != 2 || parts.axis != 3 || !is_tiled(output))
        return (struct launch){ "concat" };
    int64_t tile = tile_bytes(output->dtype), unpacked = tile_bytes(dtype_on_host(output->dtype));
    int64_t width = tiles_in(first->shard_width) + tiles_in(parts.items[1].placement.shard_width);
    return (struct launch){ "concat",
                            { { "transposed inputs", width * unpacked },
                              { "joined", width * unpacked },
                              { "transposed output", width * tile } } };
}

/* The reader waits for each page of the output. In shards, two parts of tiles are transposed there and back. */
static struct work joining_work(const struct plan *plan, struct parts parts, const struct device_tensor *output)
{
    struct work work = copying_work(plan, parts.items, output, 1);
    if (has_shards_in_l1(parts.items) && has_shards_in_l1(output)) {
        work.reader.copies = !is_tiled(output) && joins_rows(parts) ? parts.count : 1;
        return with_job(work, JOB_PASS, is_tiled(output) && joins_rows(parts) && parts.count == 2 ? 4 : 0);
    }
    work.reader = (struct flow){ 0 };
    for (const struct device_tensor *part = parts.items; part < parts.items + parts.count; part++)
        flow_pages(&work.reader, part, (double)page_count(part) / work.units,
                   ratio(part->shape.dims[parts.axis], output->shape.dims[parts.axis]));
    return work;
}

static struct device_tensor join_pages(struct plan *plan, struct parts parts, const struct placement *memory)
{
    const struct chip *chip = &plan->target->chip;
    struct device_tensor output = with_memory(parts.items[0], memory);
    for (int i = 1; i < parts.count; i++)
        output.shape.dims[parts.axis] += parts.items[i].shape.dims[parts.axis];
    output = new_output(plan, "joined copy", output);
    check_parts(plan, parts, memory);
    const struct placement *first = &parts.items->placement;
    if (has_shard_shape(first) && (first->sharding == SHARDING_BLOCK || parts.axis == 2 || parts.axis == 3))
        return launched(plan, output, sharded_launch(plan, parts, &output), joining_work(plan, parts, &output));
    int64_t alignment = larger(memory_alignment(chip, first->memory), memory_alignment(chip, memory->memory));
    int64_t page = round_up(page_bytes(&output), alignment);
    int64_t depth = 2 * page > chip->l1_size / 2 - chip->l1_base ? 1 : 2;
    return launched(plan, output, (struct launch){ "concat", { { "pages", depth * page } } },
                    joining_work(plan, parts, &output));
}

static struct device_tensor join_formatted(struct plan *plan, struct parts parts, const struct placement *memory);

static struct device_tensor join_shards(struct plan *plan, struct parts parts, const struct placement *memory)
{
    if (memory->sharding)
        return join_pages(plan, parts, memory);
    if (!shards_lie_across(parts)) {
        for (int i = 0; i < parts.count; i++)
            parts.items[i] = library_to_memory_config(plan, parts.items[i], memory);
        return join_formatted(plan, parts, memory);
    }
    struct placement shards = parts.items->placement;
    for (int i = 1; i < parts.count; i++) {
        shards.shard_width += joins_rows(parts) ? parts.items[i].placement.shard_width : 0;
        shards.shard_height += joins_rows(parts) ? 0 : parts.items[i].placement.shard_height;
    }
    return library_to_memory_config(plan, join_pages(plan, parts, &shards), memory);
}

/* The first input decides the layout, unless some rows could not be tilized as they are. */
static struct device_tensor join_interleaved(struct plan *plan, struct parts parts, const struct placement *memory)
{
    enum layout layout = parts.items->placement.layout;
    for (int i = 0; i < parts.count; i++)
        if (!is_tiled(&parts.items[i]) && has_padding(&parts.items[i].shape))
            layout = LAYOUT_ROW_MAJOR;
    for (int i = 0; i < parts.count; i++)
        parts.items[i] = library_to_layout(plan, parts.items[i], layout, NULL);
    if (layout == LAYOUT_TILE || !splits_rows(memory))
        return join_pages(plan, parts, memory);
    return library_to_memory_config(plan, join_pages(plan, parts, IN_DRAM), memory);
}

static struct device_tensor join_formatted(struct plan *plan, struct parts parts, const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    parts = parts_copy(plan, parts.items, parts.count, parts.axis);
    if (parts.count == 1)
        return library_to_memory_config(plan, parts.items[0], memory);
    if (has_shard_shape(&parts.items->placement))
        return scope_end(scope, join_shards(plan, parts, memory));
    if (parts.count <= MOST_INTERLEAVED_INPUTS)
        return scope_end(scope, join_interleaved(plan, parts, memory));
    int batches = 0;
    for (int first = 0; first < parts.count; first += MOST_INTERLEAVED_INPUTS) {
        struct parts batch = { parts.items + first, (int)smaller(parts.count - first, MOST_INTERLEAVED_INPUTS),
                               parts.axis };
        parts.items[batches++] = join_formatted(plan, batch, memory);
    }
    parts.count = batches;
    return scope_end(scope, join_formatted(plan, parts, memory));
}

static bool has_unaligned_rows(const struct plan *plan, struct parts parts)
{
    for (const struct device_tensor *part = parts.items; joins_rows(parts) && part < parts.items + parts.count;
         part++) {
        int64_t width = shape_dim(&part->shape, -1);
        if (splits_rows(&part->placement))
            width = round_up(width, part->placement.shard_width);
        if (!is_tiled(part) &&
            width * element_bytes(part->dtype) % memory_alignment(&plan->target->chip, part->placement.memory))
            return true;
    }
    return false;
}

/* Frees the parts that are the scope's own once they are transposed. */
static struct device_tensor join_any_rows(struct scope scope, struct parts parts, const struct placement *memory)
{
    struct plan *plan = scope.plan;
    if (!has_unaligned_rows(plan, parts))
        return join_formatted(plan, parts, memory);
    bool is_vector = parts.axis == 0;
    int last = parts.axis + is_vector;
    struct parts turned = parts_copy(plan, parts.items, parts.count, last - 1);
    for (struct device_tensor *part = turned.items; part < turned.items + turned.count; part++) {
        if (is_vector)
            *part = primitive_view(plan, *part, SHAPE(1, part->shape.dims[0]));
        *part = library_transpose(plan, *part, last - 1, last, NULL);
    }
    for (int i = 0; i < parts.count; i++)
        scope_assign(scope, &parts.items[i], turned.items[i]);
    struct device_tensor output = library_transpose(plan, join_formatted(plan, turned, memory), last - 1, last, memory);
    return is_vector ? with_shape(output, SHAPE(output.shape.dims[1])) : output;
}

static bool padding_is_in_the_way(struct parts parts)
{
    for (const struct device_tensor *part = parts.items; part < parts.items + parts.count; part++)
        if (is_tiled(part) && parts.axis >= part->shape.rank - 2 &&
            (part->shape.rank == 1 || part->shape.dims[parts.axis] % TILE_SIZE))
            return true;
    return false;
}

/* The rows of each of the bands into which tensors are cut if their columns would not fit L1 as rows; else 0. */
static int64_t band_height(const struct plan *plan, struct parts parts)
{
    const struct chip *chip = &plan->target->chip;
    const struct device_tensor *first = parts.items;
    int64_t size = element_bytes(first->dtype), room = chip->l1_size - chip->l1_base;
    int64_t unit = is_tiled(first) ? TILE_SIZE : 1;
    bool transposes = false;
    for (int i = 0; joins_rows(parts) && i < parts.count; i++)
        transposes |= parts.items[i].shape.dims[parts.axis] * size % chip->dram_alignment != 0;
    return transposes && shape_dim(&first->shape, -2) * size > room ? room / (2 * size) / unit * unit : 0;
}

/* Bands are alike, so all but the first and the last count as one. */
static struct device_tensor join_in_bands(struct plan *plan, struct parts parts, int64_t height,
                                          const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    int axis = parts.axis - 1;
    int64_t total = parts.items->shape.dims[axis], last = (total - 1) % height + 1;
    struct device_tensor bands[3];
    for (int band = 0; band < 3; band += 2) {
        struct scope band_scope = scope_begin(plan);
        struct parts cut = parts_copy(plan, parts.items, parts.count, parts.axis);
        for (int i = 0; i < cut.count; i++) {
            struct shape ends = cut.items[i].shape;
            ends.dims[axis] = band ? last : height;
            cut.items[i] = library_slice(plan, cut.items[i], NULL, ends.dims, NULL, memory);
        }
        bands[band] = scope_end(band_scope, library_concat(plan, cut.items, cut.count, cut.axis, memory));
        if (!band) {
            bands[1] = bands[0];
            bands[1].shape.dims[axis] = total - height - last;
            bands[1] = plan_allocate(plan, "joined bands", bands[1]);
        }
    }
    return scope_end(scope, library_concat(plan, bands, 3, axis, memory));
}

struct device_tensor library_concat(struct plan *plan, const struct device_tensor *inputs, int count, int axis,
                                    const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    struct parts parts = parts_copy(plan, inputs, count, axis);
    memory = memory ? memory : IN_DRAM;
    if (count == 1)
        return library_to_memory_config(plan, inputs[0], memory);
    int64_t height = band_height(plan, parts);
    if (height > 0)
        return join_in_bands(plan, parts, height, memory);
    if (!padding_is_in_the_way(parts))
        return scope_end(scope, join_any_rows(scope, parts, memory));
    for (int i = 0; i < count; i++) {
        if (!is_tiled(&inputs[i]))
            plan_throw(plan, FAULT_LAYOUT, "convert them with ttnn.to_layout",
                       "needs all inputs tiled if one has padding in dim %d, but input %d is not", axis, i);
        parts.items[i] = primitive_untilize_unpadding(plan, inputs[i], &inputs[i].placement);
    }
    struct device_tensor rows = join_any_rows(scope, parts, memory);
    return scope_end(scope, primitive_tilize_padding(plan, rows, rows.dtype, &rows.placement));
}
