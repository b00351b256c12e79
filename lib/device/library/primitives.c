#include "device/library/primitives.h"

static void scope_free(struct scope scope, int buffer, int survivor)
{
    if (buffer >= scope.first_buffer && buffer != survivor && !scope.plan->buffers.items[buffer].key)
        plan_free(scope.plan, (struct device_tensor){ .buffer = buffer });
}

void scope_assign(struct scope scope, struct device_tensor *variable, struct device_tensor value)
{
    scope_free(scope, variable->buffer, value.buffer);
    *variable = value;
}

struct device_tensor scope_end(struct scope scope, struct device_tensor result)
{
    for (int buffer = (int)scope.plan->buffers.count - 1; buffer >= scope.first_buffer; buffer--)
        scope_free(scope, buffer, result.buffer);
    return result;
}

int64_t largest_divisor(int64_t number, int64_t limit)
{
    int64_t divisor = larger(1, smaller(number, limit));
    while (number % divisor)
        divisor--;
    return divisor;
}

int64_t aligned_page_bytes(const struct plan *plan, const struct device_tensor *tensor)
{
    return round_up(page_bytes(tensor), memory_alignment(&plan->target->chip, tensor->placement.memory));
}

bool is_evenly_sharded(const struct device_tensor *tensor)
{
    const struct placement *shards = &tensor->placement;
    int64_t height, width;
    padded_extent(&tensor->shape, shards->layout, &height, &width);
    return has_shard_shape(shards) && height % shards->shard_height == 0 && width % shards->shard_width == 0;
}

int64_t free_scratch(struct plan *plan)
{
    struct allocator l1 = plan_l1(plan);
    return scratch_room(&l1, &plan->target->chip);
}

static struct phrase described(const struct device_tensor *tensor)
{
    return phrase_printf("%s %s (%s)", shape_phrase(&tensor->shape).text, dtype_name(tensor->dtype),
                         placement_phrase(&tensor->placement).text);
}

void require_possible(struct plan *plan, const struct device_tensor *tensor)
{
    struct phrase problem;
    if (!is_tiled(tensor) && dtype_in(tensor->dtype, BLOCK_FLOATS))
        recent_throw(plan, FAULT_DTYPE, "make it bf16 with ttnn.typecast first",
                     "passes through rows, which cannot hold %s", dtype_name(tensor->dtype));
    if (shape_is_valid(&tensor->shape) &&
        !shards_are_valid(&plan->target->chip, &tensor->shape, &tensor->placement, &problem))
        recent_throw(plan, FAULT_SHARD, "keep its tensors interleaved", "needs a tensor of %s on the way, but %s",
                     described(tensor).text, problem.text);
}

void require_device(struct plan *plan, const struct device_tensor *tensor)
{
    if (is_on_host(tensor))
        recent_throw(plan, FAULT_HOST_TENSOR, "pass it through ttnn.to_device first",
                     "needs its input on the device, but it is %s", described(tensor).text);
}

void require_dtype(struct plan *plan, const struct device_tensor *tensor, dtype_set dtypes, const char *action)
{
    if (!dtype_in(tensor->dtype, dtypes))
        recent_throw(plan, FAULT_DTYPE, "pass it through ttnn.typecast first", "has to %s %s, which needs %s", action,
                     described(tensor).text, dtype_set_phrase(dtypes).text);
}

void require_aligned_shards(struct plan *plan, const struct device_tensor *tensor)
{
    int64_t alignment = plan->target->chip.l1_alignment;
    if (has_shard_shape(&tensor->placement) && page_bytes(tensor) % alignment)
        recent_throw(plan, FAULT_SHARD, "tilize it, or choose wider shards",
                     "needs shard rows that are a multiple of %" PRId64 " bytes, but those of %s are %" PRId64,
                     alignment, described(tensor).text, page_bytes(tensor));
}

struct device_tensor new_output(struct plan *plan, const char *purpose, struct device_tensor like)
{
    require_possible(plan, &like);
    return plan_allocate(plan, purpose, like);
}

struct device_tensor launched(struct plan *plan, struct device_tensor output, struct launch launch, struct work work)
{
    launch.work = work;
    plan_launch(plan, launch);
    return output;
}

struct device_tensor primitive_view(struct plan *plan, struct device_tensor input, struct shape shape)
{
    const struct placement *shards = &input.placement;
    int64_t width = shape_dim(&input.shape, -1);
    if (!is_tiled(&input) && splits_rows(shards) && width > shards->shard_width && width % shards->shard_width)
        recent_throw(plan, FAULT_SHARD, "choose shards whose width divides the rows, or interleave it",
                     "has to view %s as %s, but shards of %" PRId64 " columns leave its rows padded",
                     described(&input).text, shape_phrase(&shape).text, shards->shard_width);
    input.shape = shape;
    require_possible(plan, &input);
    return input;
}

struct placement shards_refitted(const struct device_tensor *output, const struct placement *memory,
                                 int64_t height_unit, int64_t width_unit)
{
    struct placement shards = *memory;
    int64_t down, across, height, width;
    shard_grid(memory, &down, &across);
    padded_extent(&output->shape, output->placement.layout, &height, &width);
    shards.shard_height = memory->sharding == SHARDING_WIDTH ? height : round_up(divide_up(height, down), height_unit);
    shards.shard_width = memory->sharding == SHARDING_HEIGHT ? width : round_up(divide_up(width, across), width_unit);
    return shards;
}

/* False unless it comes out in whole pages. */
static bool scale_side(int64_t *side, int64_t from, int64_t to, int64_t unit)
{
    int64_t product = capped_product(*side, to);
    *side = product / larger(from, 1);
    return *side && *side <= LIMIT_ELEMENTS && *side * from == product && *side % unit == 0;
}

bool scale_shards(const struct device_tensor *input, struct shape shape, struct placement *shards)
{
    int64_t unit = is_tiled(input) ? TILE_SIZE : 1, old_height, old_width, height, width;
    *shards = input->placement;
    padded_extent(&input->shape, shards->layout, &old_height, &old_width);
    padded_extent(&shape, shards->layout, &height, &width);
    return scale_side(&shards->shard_height, old_height, height, unit) &&
           scale_side(&shards->shard_width, old_width, width, unit);
}

struct placement derived_shards(struct plan *plan, const struct device_tensor *input, struct shape shape)
{
    const struct chip *chip = &plan->target->chip;
    struct placement shards;
    if (scale_shards(input, shape, &shards))
        return shards;
    int64_t height, width;
    padded_extent(&shape, shards.layout, &height, &width);
    struct device_tensor output = with_shape(*input, shape);
    shards = shards_on_grid(plan, shards.layout, shards.sharding, chip->grid_rows, chip->grid_columns, 1, 1);
    shards = shards_refitted(&output, &shards, TILE_SIZE, TILE_SIZE);
    int64_t down = divide_up(height, larger(shards.shard_height, 1)),
            across = divide_up(width, larger(shards.shard_width, 1));
    return shards.sharding == SHARDING_BLOCK ? shards_on_grid(plan, shards.layout, shards.sharding, down, across,
                                                              shards.shard_height, shards.shard_width)
                                             : shards_on_cores(plan, shards.layout, shards.sharding, down * across,
                                                               shards.shard_height, shards.shard_width);
}
