#include "device/allocator.h"

#include "device/footprint.h"

struct allocator allocator_create(struct arena *arena, const struct target *target, enum memory memory)
{
    int64_t alignment = target->chip.dram_alignment; /* of blocks, in L1 too */
    struct allocator allocator = { .arena = arena,
                                   .from_top = memory == MEMORY_L1 || memory == MEMORY_L1_SMALL,
                                   .alignment = alignment,
                                   .capacity = memory_capacity(target, memory) / alignment * alignment };
    ARRAY_PUSH(arena, &allocator.holes, (struct hole){ 0, allocator.capacity });
    return allocator;
}

struct allocator allocator_copy(struct arena *arena, const struct allocator *allocator)
{
    struct allocator copy = *allocator;
    copy.arena = arena;
    copy.holes.items = arena_copy(arena, allocator->holes.items, allocator->holes.count * sizeof(struct hole));
    copy.holes.capacity = copy.holes.count;
    return copy;
}

static void remove_hole(struct allocator *allocator, size_t index)
{
    struct hole *hole = &allocator->holes.items[index];
    memmove(hole, hole + 1, (--allocator->holes.count - index) * sizeof *hole);
}

bool allocator_take(struct allocator *allocator, int64_t size, int64_t *address)
{
    size = round_up(size, allocator->alignment);
    for (size_t i = 0, count = allocator->holes.count; i < count; i++) {
        size_t index = allocator->from_top ? count - 1 - i : i;
        struct hole *hole = &allocator->holes.items[index];
        if (hole->size < size)
            continue;
        hole->size -= size;
        *address = hole->address + (allocator->from_top ? hole->size : 0);
        hole->address += allocator->from_top ? 0 : size;
        if (!hole->size)
            remove_hole(allocator, index);
        allocator->in_use += size;
        return true;
    }
    return false;
}

static void merge_with_next(struct allocator *allocator, size_t index)
{
    struct hole *hole = &allocator->holes.items[index];
    if (index + 1 < allocator->holes.count && hole->address + hole->size == hole[1].address) {
        hole->size += hole[1].size;
        remove_hole(allocator, index + 1);
    }
}

void allocator_give_back(struct allocator *allocator, int64_t size, int64_t address)
{
    struct hole freed = { address, round_up(size, allocator->alignment) };
    allocator->in_use -= freed.size;
    ARRAY_PUSH(allocator->arena, &allocator->holes, freed);
    struct hole *holes = allocator->holes.items;
    size_t index = allocator->holes.count - 1;
    for (; index > 0 && holes[index - 1].address > address; index--)
        holes[index] = holes[index - 1];
    holes[index] = freed;
    merge_with_next(allocator, index);
    if (index > 0)
        merge_with_next(allocator, index - 1);
}

int64_t allocator_largest_hole(const struct allocator *allocator)
{
    int64_t largest = 0;
    for (size_t i = 0; i < allocator->holes.count; i++)
        largest = larger(largest, allocator->holes.items[i].size);
    return largest;
}

int64_t allocator_bottom_room(const struct allocator *allocator)
{
    return allocator->holes.count && !allocator->holes.items->address ? allocator->holes.items->size : 0;
}
