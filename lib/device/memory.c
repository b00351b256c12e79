#include "device/memory.h"

void device_memory_start(struct device_memory *memory, struct arena *arena, const struct target *target,
                         bool caches_programs)
{
    *memory = (struct device_memory){ arena, target, .caches_programs = caches_programs, .tables.arena = arena };
    for (enum memory kind = MEMORY_DRAM; kind < MEMORY_COUNT; kind++)
        memory->allocators[kind] = allocator_create(arena, target, kind);
}

struct allocation *allocation_hold(struct allocation *allocation)
{
    if (allocation)
        allocation->holders++;
    return allocation;
}

void device_memory_evict(struct device_memory *memory, struct allocation *allocation)
{
    if (allocation->is_evicted)
        return;
    allocation->is_evicted = true;
    allocator_give_back(&memory->allocators[allocation->memory], allocation->footprint.per_bank, allocation->address);
    *allocation->link = allocation->next;
    if (allocation->next)
        allocation->next->link = allocation->link;
    if (memory->watcher.given_back)
        memory->watcher.given_back(memory->watcher.context, allocation);
}

void device_memory_release(struct device_memory *memory, struct allocation *allocation)
{
    if (!allocation || --allocation->holders)
        return;
    device_memory_evict(memory, allocation);
    allocation->next = memory->spare;
    memory->spare = allocation;
}

/* One plan on its way through the memory. */
struct following {
    struct device_memory *memory;
    struct plan *plan;
    int result_count;
    struct allocation **held; /* by the plan's buffer */
    size_t first_table;       /* no earlier buffer is a table that waits for its launch */
};

static int result_in(const struct following *following, int buffer)
{
    for (int i = 0; i < following->result_count; i++)
        if (following->plan->results[i].buffer == buffer)
            return i;
    return -1;
}

static bool goes_on_without(const struct following *following, const struct plan_step *step, int result)
{
    const struct memory_watcher *watcher = &following->memory->watcher;
    return watcher->lacks && watcher->lacks(watcher->context, following->plan, step, result);
}

static struct allocation *settle_in(struct device_memory *memory, const struct plan_buffer *buffer, int64_t address,
                                    int result)
{
    struct allocation *allocation = memory->spare ? memory->spare : ARENA_NEW(memory->arena, struct allocation, 1);
    enum allocation_kind kind = buffer->key ? ALLOCATION_TABLE : result < 0 ? ALLOCATION_TEMPORARY : ALLOCATION_TENSOR;
    memory->spare = allocation->next;
    *allocation = (struct allocation){ memory->live,   &memory->live,     kind,    buffer->purpose,
                                       buffer->memory, buffer->footprint, address, ++memory->allocation_count,
                                       .holders = 1 };
    if (memory->live)
        memory->live->link = &allocation->next;
    memory->live = allocation;
    if (memory->watcher.taken)
        memory->watcher.taken(memory->watcher.context, allocation, result);
    return allocation;
}

static bool needs_room(const struct device_memory *memory, const struct plan_buffer *buffer)
{
    return buffer->footprint.per_bank && !(buffer->key && map_get(&memory->tables, &buffer->key, sizeof buffer->key));
}

static bool take(struct following *following, const struct plan_step *step)
{
    struct device_memory *memory = following->memory;
    const struct plan_buffer *buffer = &following->plan->buffers.items[step->buffer];
    int result = result_in(following, step->buffer);
    int64_t address;
    if (!needs_room(memory, buffer))
        return true;
    if (!allocator_take(&memory->allocators[buffer->memory], buffer->footprint.per_bank, &address))
        return goes_on_without(following, step, result);
    struct allocation *allocation = following->held[step->buffer] = settle_in(memory, buffer, address, result);
    if (buffer->key && memory->caches_programs)
        *map_slot(&memory->tables, &buffer->key, sizeof buffer->key) = allocation_hold(allocation);
    return true;
}

static void give_back(struct following *following, size_t buffer)
{
    device_memory_release(following->memory, following->held[buffer]);
    following->held[buffer] = NULL;
}

static bool launch(struct following *following, const struct plan_step *step)
{
    struct device_memory *memory = following->memory;
    const struct chip *chip = &memory->target->chip;
    memory->launch_count++;
    if (launch_scratch(step->launch, chip) > scratch_room(&memory->allocators[MEMORY_L1], chip)) {
        if (!goes_on_without(following, step, -1))
            return false;
    } else if (memory->watcher.launched) {
        memory->watcher.launched(memory->watcher.context, step->launch);
    }
    for (size_t i = following->first_table; i < following->plan->buffers.count; i++) {
        if (following->plan->buffers.items[i].key && following->held[i]) {
            give_back(following, i);
            following->first_table = i;
        }
    }
    return true;
}

static bool take_steps(struct following *following)
{
    const struct plan *plan = following->plan;
    for (const struct plan_step *step = plan->steps.items; step < plan->steps.items + plan->steps.count; step++) {
        if (step->action == PLAN_GIVE_BACK)
            give_back(following, (size_t)step->buffer);
        else if (!(step->action == PLAN_TAKE ? take : launch)(following, step))
            return false;
    }
    return true;
}

bool device_memory_follow(struct device_memory *memory, struct plan *plan, struct allocation **operands,
                          struct allocation **results, int result_count)
{
    size_t operand_count = (size_t)plan->operand_count;
    struct following following = { memory, plan, result_count,
                                   ARENA_NEW(plan->arena, struct allocation *, plan->buffers.count), operand_count };
    for (size_t i = 0; i < operand_count; i++)
        following.held[i] = operands[i];
    bool fits = !plan->steps.count || take_steps(&following);
    for (int i = 0; i < result_count; i++) {
        int buffer = plan->results[i].buffer;
        results[i] = fits && buffer != NO_BUFFER ? allocation_hold(following.held[buffer]) : NULL;
    }
    for (size_t i = plan->buffers.count; i > operand_count; i--)
        give_back(&following, i - 1);
    for (size_t i = 0; i < operand_count; i++)
        operands[i] = following.held[i];
    return fits;
}

bool device_memory_would_fit(const struct device_memory *memory, struct plan *plan, struct allocation *const *operands)
{
    struct device_memory copy = { plan->arena, memory->target, .tables = memory->tables };
    for (enum memory kind = MEMORY_DRAM; kind < MEMORY_COUNT; kind++)
        copy.allocators[kind] = allocator_copy(plan->arena, &memory->allocators[kind]);
    struct allocation **copies = ARENA_NEW(plan->arena, struct allocation *, plan->operand_count);
    for (int i = 0; i < plan->operand_count; i++) {
        if (!operands[i] || !plan->buffers.items[i].is_freed)
            continue;
        copies[i] = arena_copy(plan->arena, operands[i], sizeof **operands);
        copies[i]->next = NULL;
        copies[i]->link = &copies[i]->next;
    }
    return device_memory_follow(&copy, plan, copies, NULL, 0);
}
