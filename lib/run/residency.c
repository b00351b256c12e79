#include "run/residency.h"

#include "ops/op.h"

enum { LARGEST_SHOWN = 3 };

void residency_start(struct residency *residency, const struct run_options *options, struct arena *arena)
{
    *residency = (struct residency){ arena, options };
    for (enum memory memory = MEMORY_DRAM; memory < MEMORY_COUNT; memory++) {
        residency->allocators[memory] = allocator_create(arena, &options->target, memory);
        if (options->journal)
            options->journal->memories[memory] = (struct journal_memory){ memory_banks(&options->target.chip, memory),
                                                                          residency->allocators[memory].capacity };
    }
}

void residency_begin_step(struct residency *residency, const struct function *function, const struct op *op)
{
    struct journal *journal = residency->options->journal;
    if (!journal)
        return;
    struct journal_step step = { op, function };
    for (enum memory memory = MEMORY_DRAM; memory < MEMORY_COUNT; memory++)
        step.in_use[memory] = residency->allocators[memory].in_use;
    ARRAY_PUSH(function->module->arena, &journal->steps, step);
}

static void record_use(struct journal *journal, const struct residency *residency, enum memory memory)
{
    size_t step = journal->steps.count - 1;
    int64_t in_use = residency->allocators[memory].in_use;
    journal->steps.items[step].in_use[memory] = larger(in_use, journal->steps.items[step].in_use[memory]);
    if (in_use > journal->memories[memory].peak) {
        journal->memories[memory].peak = in_use;
        journal->memories[memory].peak_step = step;
    }
}

static void note_largest(const struct residency *residency, enum memory memory)
{
    const struct journal_buffer *largest[LARGEST_SHOWN + 1] = { 0 };
    for (const struct residence *live = residency->live; live; live = live->next) {
        int place = LARGEST_SHOWN;
        if (live->buffer.memory != memory)
            continue;
        for (; place > 0 &&
               (!largest[place - 1] || largest[place - 1]->footprint.per_bank <= live->buffer.footprint.per_bank);
             place--)
            largest[place] = largest[place - 1];
        largest[place] = &live->buffer;
    }
    for (int i = 0; i < LARGEST_SHOWN && largest[i]; i++) {
        const struct value *value = largest[i]->value;
        diag_note(residency->arena->diag, largest[i]->location, "live: %s, %s, takes %" PRId64 " B of each bank",
                  value->name ? value->name : "a tensor", type_phrase(value->type).text,
                  largest[i]->footprint.per_bank);
    }
}

static const char *remedy(const struct journal_buffer *buffer, const struct allocator *allocator)
{
    const struct footprint *size = &buffer->footprint;
    if (size->total / 2 > size->logical)
        return "most of it is padding: put larger dims last, or change its layout";
    if (size->per_bank <= allocator->capacity - allocator->in_use)
        return "there is room, but in pieces: allocate it earlier, or free its neighbours first";
    if (buffer->memory == MEMORY_L1)
        return "spread it over more cores, or keep it or another tensor in DRAM";
    return "deallocate tensors sooner, use a narrower dtype, or split the work";
}

/* The first line has tt-metal's figures in tt-metal's order, so that it can be held against a report from a card. */
static void report_no_room(const struct residency *residency, const struct journal_buffer *buffer)
{
    static const char *const names[] = {
        [MEMORY_DRAM] = "DRAM", [MEMORY_L1] = "L1", [MEMORY_L1_SMALL] = "L1_SMALL", [MEMORY_TRACE] = "TRACE"
    };
    struct diag *diag = residency->arena->diag;
    const struct allocator *allocator = &residency->allocators[buffer->memory];
    const struct footprint *size = &buffer->footprint;
    const struct value *value = buffer->value;
    struct phrase text = value->producer ? phrase_printf("'%.100s' op", value->producer->spelling)
                                         : phrase_printf("argument %.100s", value->name ? value->name : "");
    phrase_add(&text,
               " has not enough space to allocate %" PRId64 " B %s buffer across %" PRId64
               " banks, where each bank needs to store %" PRId64 " B",
               size->total, names[buffer->memory], size->banks, size->per_bank);
    diag_report(diag, residency->options->is_lenient ? SEVERITY_WARNING : SEVERITY_ERROR, buffer->location,
                FAULT_OUT_OF_MEMORY, text.text);
    diag_note(diag, buffer->location, "%s is %s of elements, and %s when padded", type_phrase(value->type).text,
              bytes_phrase(size->logical).text, bytes_phrase(size->total).text);
    diag_note(diag, buffer->location,
              "each bank has %" PRId64 " B: %" PRId64 " B allocated, %" PRId64 " B free, largest free block %" PRId64
              " B",
              allocator->capacity, allocator->in_use, allocator->capacity - allocator->in_use,
              allocator_largest_hole(allocator));
    note_largest(residency, buffer->memory);
    diag_note(diag, buffer->location, "%s", remedy(buffer, allocator));
}

static struct residence *settle_in(struct residency *residency, struct journal_buffer buffer)
{
    struct residence *residence =
        residency->spare ? residency->spare : ARENA_NEW(residency->arena, struct residence, 1);
    residency->spare = residence->next;
    *residence = (struct residence){ residency->live, &residency->live, buffer };
    if (residency->live)
        residency->live->link = &residence->next;
    residency->live = residence;

    struct journal *journal = residency->options->journal;
    if (journal) {
        buffer.made = journal->steps.count - 1;
        residence->journal_index = journal->buffers.count;
        ARRAY_PUSH(journal->function->module->arena, &journal->buffers, buffer);
        record_use(journal, residency, buffer.memory);
    }
    return residence;
}

bool residency_admit(struct residency *residency, const struct value *value, struct location location,
                     struct residence **residence)
{
    const struct type *type = value->type;
    struct placement placement = type->placement ? *type->placement : DRAM_TILES;
    if (placement.memory == MEMORY_HOST || !shape_count(&type->shape))
        return true;
    struct journal_buffer buffer = { value, location, placement.memory, .freed = SIZE_MAX,
                                     .footprint = footprint_of(&residency->options->target, &type->shape, type->dtype,
                                                               &placement) };
    if (!allocator_take(&residency->allocators[buffer.memory], buffer.footprint.per_bank, &buffer.address)) {
        report_no_room(residency, &buffer);
        return residency->options->is_lenient;
    }
    *residence = settle_in(residency, buffer);
    return true;
}

void residency_evict(struct residency *residency, struct residence *residence)
{
    const struct journal_buffer *buffer = &residence->buffer;
    allocator_give_back(&residency->allocators[buffer->memory], buffer->footprint.per_bank, buffer->address);
    struct journal *journal = residency->options->journal;
    if (journal)
        journal->buffers.items[residence->journal_index].freed = journal->steps.count - 1;
    *residence->link = residence->next;
    if (residence->next)
        residence->next->link = residence->link;
    residence->next = residency->spare;
    residency->spare = residence;
}
