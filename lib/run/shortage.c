#include "run/shortage.h"

#include "ops/op.h"

enum { LARGEST_SHOWN = 3 };

static struct diag *diag_of(const struct shortage *shortage)
{
    return shortage->memory->arena->diag;
}

static struct phrase allocation_phrase(const struct allocation *allocation)
{
    const struct value *value = allocation->owner;
    if (value)
        return phrase_printf("%.100s, %s,", value->name ? value->name : "a tensor", type_phrase(value->type).text);
    return phrase_printf("the %s, %s,", allocation->purpose,
                         allocation->kind == ALLOCATION_TABLE ? "which a program keeps" : "a temporary");
}

/* The largest allocations that begin below `end`. Returns how many there are. */
static int note_largest(const struct shortage *shortage, enum memory memory, int64_t end, const char *label)
{
    const struct allocation *largest[LARGEST_SHOWN + 1] = { 0 };
    int count = 0;
    for (const struct allocation *live = shortage->memory->live; live; live = live->next) {
        if (live->memory != memory || live->address >= end)
            continue;
        int place = LARGEST_SHOWN;
        for (; place > 0 && (!largest[place - 1] || largest[place - 1]->footprint.per_bank <= live->footprint.per_bank);
             place--)
            largest[place] = largest[place - 1];
        largest[place] = live;
        count++;
    }
    for (int i = 0; i < LARGEST_SHOWN && largest[i]; i++)
        diag_note(diag_of(shortage), largest[i]->location, "%s: %s takes %" PRId64 " B of each bank", label,
                  allocation_phrase(largest[i]).text, largest[i]->footprint.per_bank);
    return count;
}

static void note_tables(const struct shortage *shortage, enum memory memory)
{
    int64_t count = 0, bytes = 0;
    for (const struct allocation *live = shortage->memory->live; live; live = live->next) {
        bool counts = live->memory == memory && live->kind == ALLOCATION_TABLE;
        count += counts;
        bytes += counts ? live->footprint.per_bank : 0;
    }
    if (count && shortage->memory->caches_programs)
        diag_note(diag_of(shortage), shortage->location,
                  "the program cache keeps %" PRId64 " B of each bank in %" PRId64 " table%s; see --no-program-cache",
                  bytes, count, count == 1 ? "" : "s");
}

static const char *remedy(const struct plan_buffer *buffer, const struct allocator *allocator)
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

void report_no_room(const struct shortage *shortage, const struct plan_buffer *buffer, const struct value *value)
{
    static const char *const names[] = {
        [MEMORY_DRAM] = "DRAM", [MEMORY_L1] = "L1", [MEMORY_L1_SMALL] = "L1_SMALL", [MEMORY_TRACE] = "TRACE"
    };
    struct diag *diag = diag_of(shortage);
    const struct allocator *allocator = &shortage->memory->allocators[buffer->memory];
    const struct footprint *size = &buffer->footprint;
    struct phrase text = shortage->op ? phrase_printf("'%.100s' op", shortage->op->spelling)
                                      : phrase_printf("argument %.100s", value && value->name ? value->name : "");
    phrase_add(&text,
               " has not enough space to allocate %" PRId64 " B %s buffer across %" PRId64
               " banks, where each bank needs to store %" PRId64 " B",
               size->total, names[buffer->memory], size->banks, size->per_bank);
    diag_report(diag, shortage->severity, shortage->location, FAULT_OUT_OF_MEMORY, text.text);
    struct phrase what = value ? type_phrase(value->type) : phrase_printf("its %s", buffer->purpose);
    diag_note(diag, shortage->location, "%s is %s of elements, and %s when padded", what.text,
              bytes_phrase(size->logical).text, bytes_phrase(size->total).text);
    diag_note(diag, shortage->location,
              "each bank has %" PRId64 " B: %" PRId64 " B allocated, %" PRId64 " B free, largest free block %" PRId64
              " B",
              allocator->capacity, allocator->in_use, allocator->capacity - allocator->in_use,
              allocator_largest_hole(allocator));
    note_largest(shortage, buffer->memory, INT64_MAX, "live");
    note_tables(shortage, buffer->memory);
    diag_note(diag, shortage->location, "%s", remedy(buffer, allocator));
}

void note_advice(const struct shortage *shortage, const struct plan *plan)
{
    for (size_t i = 0; i < plan->steps.count; i++) {
        const struct plan_step *step = &plan->steps.items[i];
        if (step->action == PLAN_LAUNCH && step->launch->advice) {
            diag_note(diag_of(shortage), shortage->location, "%s", step->launch->advice);
            return;
        }
    }
}

static void note_circular_buffers(const struct shortage *shortage, const struct launch *launch)
{
    struct phrase list = { "" };
    for (const struct circular_buffer *buffer = launch->buffers; buffer < launch->buffers + MAX_CIRCULAR_BUFFERS;
         buffer++)
        if (buffer->bytes > 0)
            phrase_add(&list, "%s%s %" PRId64 " B", *list.text ? ", " : "", buffer->name, buffer->bytes);
    diag_note(diag_of(shortage), shortage->location, "the kernel '%s' has these on its fullest core: %s",
              launch->kernel, list.text);
}

void report_no_scratch(const struct shortage *shortage, const struct launch *launch)
{
    struct diag *diag = diag_of(shortage);
    const struct chip *chip = &shortage->memory->target->chip;
    int64_t scratch = launch_scratch(launch, chip), end = chip->l1_base + scratch;
    int64_t lowest = chip->l1_base + allocator_bottom_room(&shortage->memory->allocators[MEMORY_L1]);
    struct phrase text =
        end > chip->l1_size
            ? phrase_printf("has circular buffers that grow to %" PRId64 " B, which is beyond max L1 size of %" PRId64
                            " B",
                            end, chip->l1_size)
            : phrase_printf("has circular buffers that clash with L1 buffers: L1 buffer allocated at %" PRId64
                            " and static circular buffer region ends at %" PRId64,
                            lowest, end);
    op_report(diag, shortage->op, shortage->severity, FAULT_OUT_OF_MEMORY, text.text);
    note_circular_buffers(shortage, launch);
    if (end <= chip->l1_size) {
        int count = note_largest(shortage, MEMORY_L1, scratch, "in the way");
        diag_note(diag, shortage->location, "these circular buffers have room once %s out of L1",
                  count == 1 ? "that tensor is" : phrase_printf("the %d lowest tensors are", count).text);
    }
    if (launch->advice)
        diag_note(diag, shortage->location, "%s", launch->advice);
}
