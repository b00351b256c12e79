#include "device/plan.h"

#include "support/map.h"

enum { USUAL_STEPS = 4 };

void plan_start(struct plan *plan, const struct target *target, const struct allocator *l1, int operand_count)
{
    arena_reset(plan->arena);
    plan->target = target;
    plan->l1 = l1;
    plan->operand_count = operand_count;
    plan->buffers.items = ARENA_NEW(plan->arena, struct plan_buffer, operand_count + 1);
    plan->buffers.count = (size_t)operand_count;
    plan->buffers.capacity = plan->buffers.count + 1;
    plan->steps.items = ARENA_NEW(plan->arena, struct plan_step, USUAL_STEPS);
    plan->steps.count = 0;
    plan->steps.capacity = USUAL_STEPS;
    plan->has_unknown_scratch = plan->throws = false;
}

static int take(struct plan *plan, const char *purpose, const struct device_tensor *tensor, uint64_t key)
{
    if (tensor->placement.memory == MEMORY_HOST)
        return NO_BUFFER;
    int index = (int)plan->buffers.count;
    struct plan_buffer buffer = { purpose, tensor->placement.memory, .key = key };
    if (shape_is_valid(&tensor->shape))
        buffer.footprint = footprint_of(plan->target, &tensor->shape, tensor->dtype, &tensor->placement);
    else
        plan_throw(plan, FAULT_OUT_OF_MEMORY, NULL, "needs a %s of the impossible shape %s", purpose,
                   shape_phrase(&tensor->shape).text);
    ARRAY_PUSH(plan->arena, &plan->buffers, buffer);
    ARRAY_PUSH(plan->arena, &plan->steps, (struct plan_step){ PLAN_TAKE, index });
    return index;
}

struct device_tensor plan_allocate(struct plan *plan, const char *purpose, struct device_tensor like)
{
    struct phrase problem;
    if (shape_is_valid(&like.shape) && !shards_are_valid(&plan->target->chip, &like.shape, &like.placement, &problem))
        plan_throw(plan, FAULT_SHARD, "keep its tensors interleaved", "cannot shard its %s: %s", purpose, problem.text);
    like.buffer = take(plan, purpose, &like, 0);
    return like;
}

void plan_free(struct plan *plan, struct device_tensor tensor)
{
    if (tensor.buffer == NO_BUFFER || plan->buffers.items[tensor.buffer].is_freed)
        return;
    plan->buffers.items[tensor.buffer].is_freed = true;
    ARRAY_PUSH(plan->arena, &plan->steps, (struct plan_step){ PLAN_GIVE_BACK, tensor.buffer });
}

struct device_tensor plan_replace(struct plan *plan, struct device_tensor tensor, struct device_tensor successor)
{
    if (tensor.buffer != successor.buffer && !plan_is_operand(plan, tensor.buffer))
        plan_free(plan, tensor);
    return successor;
}

void plan_table(struct plan *plan, const char *purpose, struct device_tensor table, uint64_t key)
{
    take(plan, purpose, &table, key_with_number(key, (int64_t)hash_bytes(purpose, strlen(purpose))) | 1);
}

uint64_t key_with_number(uint64_t key, int64_t number)
{
    return hash_mix(hash_mix(key + 1) ^ (uint64_t)number);
}

uint64_t key_with_tensor(uint64_t key, const struct device_tensor *tensor)
{
    const struct placement *placement = &tensor->placement;
    const int64_t traits[] = { tensor->shape.rank,     tensor->dtype,        placement->layout,
                               placement->memory,      placement->sharding,  placement->shard_height,
                               placement->shard_width, placement->grid_rows, placement->grid_columns };
    for (size_t i = 0; i < COUNT_OF(traits); i++)
        key = key_with_number(key, traits[i]);
    for (int axis = 0; axis < tensor->shape.rank; axis++)
        key = key_with_number(key, tensor->shape.dims[axis]);
    return key;
}

void plan_launch(struct plan *plan, struct launch launch)
{
    struct plan_step step = { PLAN_LAUNCH, NO_BUFFER, arena_copy(plan->arena, &launch, sizeof launch) };
    ARRAY_PUSH(plan->arena, &plan->steps, step);
}

bool plan_throw(struct plan *plan, enum fault fault, const char *fix, const char *format, ...)
{
    if (plan->throws)
        return false;
    FORMAT_TEXT(format);
    plan->throws = true;
    plan->fault = fault;
    plan->problem = arena_string(plan->arena, text);
    plan->fix = fix ? arena_string(plan->arena, fix) : NULL;
    return false;
}

struct allocator plan_l1(struct plan *plan)
{
    struct allocator l1 =
        plan->l1 ? allocator_copy(plan->arena, plan->l1) : allocator_create(plan->arena, plan->target, MEMORY_L1);
    struct hole *blocks = ARENA_NEW(plan->arena, struct hole, plan->buffers.count);
    for (size_t i = 0; i < plan->steps.count; i++) {
        struct plan_step step = plan->steps.items[i];
        if (step.action == PLAN_LAUNCH || plan->buffers.items[step.buffer].memory != MEMORY_L1)
            continue;
        struct hole *block = &blocks[step.buffer];
        int64_t size = plan->buffers.items[step.buffer].footprint.per_bank;
        if (step.action == PLAN_TAKE)
            block->size = allocator_take(&l1, size, &block->address) ? size : 0;
        else if (block->size)
            allocator_give_back(&l1, block->size, block->address);
    }
    return l1;
}

int64_t scratch_room(const struct allocator *l1, const struct chip *chip)
{
    return l1->in_use ? allocator_bottom_room(l1) : chip->l1_size - chip->l1_base;
}

int64_t launch_scratch(const struct launch *launch, const struct chip *chip)
{
    int64_t end = 0;
    for (int i = 0; i < MAX_CIRCULAR_BUFFERS; i++)
        if (launch->buffers[i].bytes > 0)
            end = round_up(end, chip->dram_alignment) + smaller(launch->buffers[i].bytes, LIMIT_ELEMENTS);
    return end;
}

int64_t plan_scratch(const struct plan *plan)
{
    int64_t most = 0;
    for (size_t i = 0; i < plan->steps.count; i++)
        if (plan->steps.items[i].action == PLAN_LAUNCH)
            most = larger(most, launch_scratch(plan->steps.items[i].launch, &plan->target->chip));
    return most;
}
