/* Repeats, which take one dim at a time from the last. */
#include "device/library/pool.h"
#include "device/library/primitives.h"

enum {
    GENERATED_DEPTH = 8,
    READ_ALIGNMENT = 64,
    COPIES_PER_CONCAT = 32,
    FREE_IDENTITY_SINCE = 202502,
    GENERATED_SINCE = 202608
};

static bool has_generated_kernel(struct plan *plan, const struct device_tensor *input, const int64_t *counts,
                                 const struct placement *memory)
{
    const struct shape *shape = &input->shape;
    int last = shape->rank - 1;
    if (plan->target->date < GENERATED_SINCE || shape->rank < 2 || shape->rank > 4 || is_sharded(input) ||
        memory->sharding || memory->memory != input->placement.memory)
        return false;
    if (is_tiled(input))
        return (counts[last] == 1 || shape->dims[last] % TILE_SIZE == 0) &&
               (counts[last - 1] == 1 || shape->dims[last - 1] % TILE_SIZE == 0);
    int64_t row = round_up(page_bytes(input) * counts[last], plan->target->chip.dram_alignment);
    return (input->dtype != DTYPE_BF16 || shape->dims[last] > 1) &&
           (counts[last] == 1 || GENERATED_DEPTH * row <= free_scratch(plan));
}

/* Whether one dim is repeated, and each core has all that it needs for its own shard. */
static bool repeats_within_shards(const struct device_tensor *input, const int64_t *counts,
                                  const struct placement *memory)
{
    const struct placement *shards = &input->placement;
    int last = input->shape.rank - 1, axis = -1;
    for (int i = 0; i <= last; i++)
        if (counts[i] != 1)
            axis = axis == -1 ? i : -2;
    if (axis < 0 || last < 1 || shards->memory != MEMORY_L1 || !is_evenly_sharded(input) ||
        (is_tiled(input) && has_padding(&input->shape)))
        return false;
    if (memory->sharding && (memory->sharding != shards->sharding || !placement_same_cores(memory, shards)))
        return false;
    return axis == last ? is_tiled(input) || !splits_rows(shards)
                        : shards->shard_height % shape_product(&input->shape, axis, last) == 0;
}

static struct launch repeat_launch(const struct device_tensor *input, const struct device_tensor *output, int axis)
{
    int64_t page = is_tiled(input) ? page_bytes(input) : shape_dim(&input->shape, -1) * element_bytes(input->dtype);
    while (axis == input->shape.rank - 1 && page % 16)
        page *= 2;
    page += 2 * READ_ALIGNMENT;
    bool aligns = !is_tiled(input) && !is_sharded(input) && !is_sharded(output);
    return (struct launch){ "repeat", { { "input", page }, { "alignment", aligns ? page : 0 } } };
}

/* Unless the kernel is generated, a page is read once and written as often as it is needed. */
static struct work repeating_work(const struct plan *plan, const struct device_tensor *input,
                                  const struct device_tensor *output, bool is_generated)
{
    if (is_generated || has_shards_in_l1(output))
        return guessed(copying_work(plan, input, output, GENERATED_DEPTH / 2));
    struct work work = work_on_chip(plan, page_count(input));
    flow_pages(&work.reader, input, 1, 1);
    flow_pieces(&work.writer, output, ratio(shape_count(&output->shape), shape_count(&input->shape)),
                (double)page_bytes(input), 1);
    if (page_bytes(output) > page_bytes(input) && page_bytes(input) % plan->target->chip.l1_alignment)
        work.writer.transfers = 1, work.writer.words = (double)page_bytes(output) / 2;
    work.overlap = OVERLAP_NONE;
    return guessed(work);
}

static void repeat_each_dim(struct scope scope, struct device_tensor *tensor, const int64_t *counts,
                            const struct placement *memory, bool is_generated)
{
    struct plan *plan = scope.plan;
    for (int axis = tensor->shape.rank - 1; axis >= 0; axis--) {
        if (counts[axis] == 1)
            continue;
        struct device_tensor output = with_memory(*tensor, memory);
        output.shape.dims[axis] *= counts[axis];
        output = new_output(plan, "repeated copy", output);
        if (!is_generated && !is_tiled(tensor))
            require_dtype(plan, tensor, MOVED_DTYPES, "repeat");
        launched(plan, output,
                 is_generated
                     ? (struct launch){ "repeat", { { "pages", GENERATED_DEPTH * aligned_page_bytes(plan, &output) } } }
                     : repeat_launch(tensor, &output, axis),
                 repeating_work(plan, tensor, &output, is_generated));
        scope_assign(scope, tensor, output);
    }
}

struct device_tensor library_repeat(struct plan *plan, struct device_tensor input, const int64_t *counts,
                                    const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    struct shape shape = input.shape;
    for (int axis = 0; axis < shape.rank; axis++)
        shape.dims[axis] = capped_product(shape.dims[axis], counts[axis]);
    if (shape_equal(&shape, &input.shape))
        return plan->target->date < FREE_IDENTITY_SINCE ? new_output(plan, "copy", input) : input;
    if (!shape_is_valid(&shape)) {
        plan_throw(plan, FAULT_OUT_OF_MEMORY, NULL, "needs a repeated copy of the impossible shape %s",
                   shape_phrase(&shape).text);
        return input;
    }
    require_device(plan, &input);
    struct placement target = memory                              ? *memory
                              : has_shard_shape(&input.placement) ? derived_shards(plan, &input, shape)
                                                                  : input.placement;
    struct device_tensor tensor = input;
    bool is_generated = has_generated_kernel(plan, &input, counts, &target);
    if (is_generated || repeats_within_shards(&input, counts, &target)) {
        repeat_each_dim(scope, &tensor, counts, &target, is_generated);
        return tensor;
    }
    if (has_shard_shape(&input.placement))
        tensor = library_to_memory_config(plan, tensor, IN_L1);
    if (has_padding(&input.shape))
        scope_assign(scope, &tensor, library_to_layout(plan, tensor, LAYOUT_ROW_MAJOR, NULL));
    repeat_each_dim(scope, &tensor, counts, interleaved_like(&target), false);
    scope_assign(scope, &tensor, library_to_layout_as(plan, tensor, input.placement.layout, input.dtype, NULL));
    return scope_end(scope, has_shard_shape(&target) ? primitive_shard(plan, tensor, &target) : tensor);
}

/* Joins copies of the rows along a new dim. */
static struct device_tensor interleave_copies(struct plan *plan, struct device_tensor input, int64_t count, int axis,
                                              const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    bool is_widened = dtype_in(input.dtype, BLOCK_FLOATS | ONLY(U8));
    struct device_tensor rows = is_widened ? library_typecast(plan, input, DTYPE_BF16, memory) : input;
    scope_assign(scope, &rows, library_to_layout(plan, rows, LAYOUT_ROW_MAJOR, NULL));
    struct shape shape = input.shape;
    shape.dims[axis] *= count;
    shape_insert(&rows.shape, axis + 1, 1);
    struct device_tensor copies[COPIES_PER_CONCAT];
    for (int i = 0; i < COPIES_PER_CONCAT; i++)
        copies[i] = rows;
    struct device_tensor joined = library_concat(plan, copies, (int)smaller(count, COPIES_PER_CONCAT), axis + 1, NULL);
    if (count > COPIES_PER_CONCAT) { /* the later batches count as one */
        copies[0] = copies[1] = joined;
        copies[1].shape.dims[axis + 1] = count - COPIES_PER_CONCAT;
        copies[1] = plan_allocate(plan, "joined copies", copies[1]);
        joined = library_concat(plan, copies, 2, axis + 1, NULL);
    }
    joined = library_to_layout(plan, with_shape(joined, shape), input.placement.layout, NULL);
    return scope_end(scope, is_widened ? library_typecast(plan, joined, input.dtype, memory)
                                       : library_to_memory_config(plan, joined, memory));
}

/* Takes the tensor for images, with the axis as their height or width. */
static struct device_tensor upsample_along(struct plan *plan, struct device_tensor input, int64_t count, int axis)
{
    struct scope scope = scope_begin(plan);
    struct shape shape = input.shape;
    const int64_t factors[2] = { axis < 2 ? count : 1, axis < 2 ? 1 : count };
    if (axis == 0)
        input = primitive_view(plan, input, SHAPE(1, shape.dims[0], shape_product(&shape, 1, 3), shape.dims[3]));
    if (axis == 3)
        input = library_transpose(plan, input, 2, 3, NULL);
    struct device_tensor output = library_upsample(plan, input, factors, false, &input.placement);
    shape.dims[axis] *= count;
    return scope_end(scope, axis == 3 ? library_transpose(plan, output, 2, 3, NULL) : with_shape(output, shape));
}

struct device_tensor library_repeat_interleave(struct plan *plan, struct device_tensor input, int64_t count, int axis,
                                               const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    const struct placement *target = memory_or_own(memory, &input);
    int last = input.shape.rank - 1;
    if (last == 0) {
        int64_t length = input.shape.dims[0];
        struct device_tensor column = library_reshape(plan, input, SHAPE(length, 1), NULL);
        column = library_repeat_interleave(plan, column, count, 0, memory);
        return scope_end(scope, library_reshape(plan, column, SHAPE(length * count), NULL));
    }
    if (count == 1)
        return library_to_memory_config(plan, input, target);
    if (has_shard_shape(&input.placement) && !is_tiled(&input) && input.shape.rank == 4) {
        input = upsample_along(plan, input, count, axis);
        return scope_end(scope, library_to_memory_config(plan, input, memory_or_own(memory, &input)));
    }
    if (has_shard_shape(&input.placement)) {
        input = library_to_memory_config(plan, input, IN_DRAM);
        input = library_repeat_interleave(plan, input, count, axis, IN_DRAM);
        return scope_end(scope, library_to_memory_config(plan, input, memory ? memory : IN_DRAM));
    }
    require_device(plan, &input);
    if (axis != last)
        return interleave_copies(plan, input, count, axis, target);
    bool is_widened = input.dtype == DTYPE_U8;
    struct device_tensor tensor = is_widened ? library_typecast(plan, input, DTYPE_BF16, target) : input;
    tensor = library_transpose(plan, tensor, last - 1, last, target);
    tensor = library_repeat_interleave(plan, tensor, count, last - 1, target);
    tensor = library_transpose(plan, tensor, last - 1, last, target);
    return scope_end(scope, is_widened ? library_typecast(plan, tensor, DTYPE_U8, target) : tensor);
}
