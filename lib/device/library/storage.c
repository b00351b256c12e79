/* Changes of memory and of dtype. */
#include "device/library/primitives.h"

enum {
    SHARDING_READS_IN_FLIGHT = 4,
    LARGEST_COPIED_PAGE = 256 << 10,
    SHARDS_WITHOUT_WAITING_SINCE = 202604, /* in profiles of 2025, Blackhole waits for each row */
};

struct device_tensor library_to_device(struct plan *plan, struct device_tensor input, const struct placement *memory)
{
    return is_on_host(&input) ? new_output(plan, "copy", with_memory(input, memory ? memory : IN_DRAM)) : input;
}

static bool has_aligned_shards(const struct plan *plan, const struct device_tensor *tensor)
{
    return page_bytes(tensor) % plan->target->chip.l1_alignment == 0;
}

static bool fits_empty_l1(const struct plan *plan, struct launch launch)
{
    const struct chip *chip = &plan->target->chip;
    return launch_scratch(&launch, chip) < chip->l1_size - chip->l1_base;
}

static int64_t shard_bytes(const struct plan *plan, const struct device_tensor *tensor)
{
    int64_t pages = is_tiled(tensor) ? shard_tiles(tensor) : tensor->placement.shard_height;
    return capped_product(pages, aligned_page_bytes(plan, tensor));
}

static struct launch sharding_launch(const struct plan *plan, const struct device_tensor *output)
{
    int64_t alignment = plan->target->chip.dram_alignment;
    return (struct launch){
        "interleaved_to_sharded",
        { { "output shard", output->placement.memory == MEMORY_DRAM ? shard_bytes(plan, output) : 0 },
          { "alignment", SHARDING_READS_IN_FLIGHT * round_up(page_bytes(output) + alignment, alignment) } },
    };
}

/* Each core asks for all the pages of its shard at once, unless they are rows that it must align. */
static struct work sharding_work(const struct plan *plan, const struct device_tensor *input,
                                 const struct device_tensor *output)
{
    const struct target *target = plan->target;
    struct work work = work_on_shards(output);
    double waits = 1 / work.rounds;
    if (!is_tiled(input) && target->date < SHARDS_WITHOUT_WAITING_SINCE && target->chip.arch == ARCH_BLACKHOLE)
        waits = 1;
    else if (page_bytes(output) % memory_alignment(&target->chip, input->placement.memory))
        waits = 2.0 / SHARDING_READS_IN_FLIGHT;
    flow_pieces(&work.reader, input, 1, (double)page_bytes(output), waits);
    if (output->placement.memory == MEMORY_DRAM)
        flow_pages(&work.writer, output, 1, 0);
    return work;
}

struct work interleaving_work(const struct device_tensor *input, const struct device_tensor *output)
{
    struct work work = work_on_shards(input);
    flow_pieces(&work.writer, output, 1, (double)page_bytes(input), 1 / work.rounds);
    return work;
}

struct device_tensor primitive_shard(struct plan *plan, struct device_tensor input, const struct placement *memory)
{
    struct device_tensor output = new_output(plan, "sharded copy", with_memory(input, memory));
    require_aligned_shards(plan, &output);
    return launched(plan, output, sharding_launch(plan, &output), sharding_work(plan, &input, &output));
}

struct device_tensor primitive_interleave(struct plan *plan, struct device_tensor input, const struct placement *memory)
{
    if (!has_shard_shape(&input.placement))
        return input;
    struct device_tensor output = new_output(plan, "interleaved copy", with_memory(input, memory));
    require_aligned_shards(plan, &input);
    if (input.placement.memory == MEMORY_DRAM)
        recent_throw(plan, FAULT_SHARD, INTERLEAVE_FIRST, "can interleave only shards that are in L1");
    return launched(plan, output, (struct launch){ "sharded_to_interleaved" }, interleaving_work(&input, &output));
}

static struct launch copy_launch(const struct plan *plan, const struct device_tensor *input,
                                 const struct device_tensor *output)
{
    int64_t converted = input->dtype == output->dtype ? 0 : 2 * aligned_page_bytes(plan, output);
    struct launch launch = { "copy", { { "input", 2 * aligned_page_bytes(plan, input) }, { "output", converted } } };
    if (is_tiled(input) ||
        (placement_same_memory(&input->placement, &output->placement) && fits_empty_l1(plan, launch)))
        return launch;
    return (struct launch){ "copy",
                            { { "input", smaller(page_bytes(input), LARGEST_COPIED_PAGE) },
                              { "output", 2 * smaller(aligned_page_bytes(plan, output), LARGEST_COPIED_PAGE) } } };
}

void library_copy(struct plan *plan, struct device_tensor input, struct device_tensor output)
{
    require_device(plan, &input);
    if (input.dtype != output.dtype && !is_tiled(&input))
        plan_throw(plan, FAULT_LAYOUT, "tilize it with ttnn.to_layout first", "changes the dtype only of tiles");
    launched(plan, output, copy_launch(plan, &input, &output), copying_work(plan, &input, &output, 1));
}

static bool changes_pages_and_kind(const struct device_tensor *input, const struct device_tensor *output)
{
    return page_bytes(input) != page_bytes(output) && input->placement.sharding != output->placement.sharding;
}

/* Only height shards may have rows that are not aligned, which go through a buffer as large as a shard. */
static bool can_reshard(const struct plan *plan, const struct device_tensor *input, const struct device_tensor *output,
                        struct launch *launch)
{
    const struct placement *from = &input->placement, *to = &output->placement;
    bool is_aligned = has_aligned_shards(plan, input) && has_aligned_shards(plan, output);
    *launch = (struct launch){ "reshard" };
    if (from->sharding == SHARDING_HEIGHT && to->sharding == SHARDING_HEIGHT) {
        if (!is_aligned)
            launch->buffers[0] = (struct circular_buffer){ "alignment", shard_bytes(plan, input) };
        return fits_empty_l1(plan, *launch);
    }
    return is_aligned && !changes_pages_and_kind(input, output);
}

static bool can_interleave(const struct plan *plan, const struct device_tensor *input)
{
    return input->placement.memory != MEMORY_DRAM && has_aligned_shards(plan, input);
}

static bool can_shard(const struct plan *plan, const struct device_tensor *output)
{
    return has_aligned_shards(plan, output) && fits_empty_l1(plan, sharding_launch(plan, output));
}

/* The library tries its special kernels first, and then a general copy. */
struct device_tensor library_to_memory_config(struct plan *plan, struct device_tensor input,
                                              const struct placement *memory)
{
    if (placement_same_memory(&input.placement, memory))
        return input;
    struct device_tensor output = with_memory(input, memory);
    bool from_shards = has_shard_shape(&input.placement), to_shards = has_shard_shape(memory);
    struct launch launch;
    if (from_shards && to_shards && can_reshard(plan, &input, &output, &launch))
        return launched(plan, new_output(plan, "resharded copy", output), launch,
                        copying_work(plan, &input, &output, 1));
    if (from_shards && to_shards && changes_pages_and_kind(&input, &output) && can_interleave(plan, &input)) {
        struct device_tensor between = primitive_interleave(plan, input, IN_DRAM);
        if (can_shard(plan, &output))
            return plan_replace(plan, between, primitive_shard(plan, between, memory));
        plan_free(plan, between);
    }
    if (!from_shards && to_shards && !is_on_host(&input) && can_shard(plan, &output))
        return primitive_shard(plan, input, memory);
    if (from_shards && !to_shards && can_interleave(plan, &input))
        return primitive_interleave(plan, input, memory);
    output = new_output(plan, "copy", output);
    library_copy(plan, input, output);
    return output;
}

static bool casts_within_shards(const struct device_tensor *input, const struct device_tensor *output)
{
    const struct placement *shards = &input->placement;
    return has_shard_shape(shards) && shards->memory == MEMORY_L1 && output->placement.memory == MEMORY_L1 &&
           tile_bytes(input->dtype) == tile_bytes(output->dtype) &&
           capped_product(shards->shard_height, shards->shard_width) % (TILE_SIZE * TILE_SIZE) == 0;
}

struct device_tensor library_typecast(struct plan *plan, struct device_tensor input, enum dtype dtype,
                                      const struct placement *memory)
{
    if (is_on_host(&input))
        return with_dtype(dtype_in(dtype, BLOCK_FLOATS) ? with_layout(input, LAYOUT_TILE) : input, dtype);
    struct device_tensor output = with_memory(with_dtype(input, dtype), memory_or_own(memory, &input));
    output = new_output(plan, "cast copy", output);
    if (input.placement.sharding != output.placement.sharding)
        recent_throw(plan, FAULT_SHARD, "keep its tensors interleaved", "has to cast from %s to %s, which must agree",
                     sharding_name(input.placement.sharding), sharding_name(output.placement.sharding));
    require_aligned_shards(plan, &input);
    int64_t depth = casts_within_shards(&input, &output) ? 0 : 2;
    struct work work = depth ? copying_work(plan, &input, &output, 1) : work_on_shards(&output);
    bool is_real = dtype_is_float(dtype_on_host(input.dtype)) && dtype_is_float(dtype_on_host(dtype));
    work.jobs[is_real ? JOB_SIMPLE : JOB_SHORT] =
        is_tiled(&input) ? 1 : (double)divide_up(page_bytes(&input), tile_bytes(input.dtype));
    return launched(
        plan, output,
        (struct launch){ "typecast",
                         { { "input", depth * tile_bytes(input.dtype) }, { "output", depth * tile_bytes(dtype) } } },
        work);
}
