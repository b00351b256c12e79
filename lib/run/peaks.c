#include "run/peaks.h"

static void add_peak(struct text *text, const struct journal *journal, enum memory memory)
{
    const struct journal_memory *use = &journal->memories[memory];
    text_printf(text, "%s: ", memory_name(memory));
    if (!use->peak) {
        text_printf(text, "unused, of %s\n", bytes_phrase(use->capacity * use->banks).text);
        return;
    }
    text_printf(text, "peak %s of %s (%.1f%%), %" PRId64 " B in each of %" PRId64 " banks, ",
                bytes_phrase(use->peak * use->banks).text, bytes_phrase(use->capacity * use->banks).text,
                100.0 * (double)use->peak / (double)use->capacity, use->peak, use->banks);
    const struct op *op = journal->steps.items[use->peak_step].op;
    const char *place =
        !op ? "with the arguments"
            : arena_printf(text->arena, "at '%s', %s:%" PRIu32 ":%" PRIu32, op->spelling,
                           op->location.file ? op->location.file : "", op->location.line, op->location.column);
    text_escaped(text, place, ESCAPE_TERMINAL);
    text_add(text, "\n");
}

void peaks_print(const struct journal *journal, FILE *out)
{
    const struct target *target = &journal->target;
    struct text text = { .arena = journal->function->module->arena };
    bool has_ttnn = false, has_faults = false;
    for (size_t i = 1; i < journal->steps.count; i++)
        has_ttnn |= journal->steps.items[i].op->dialect == TTNN;
    for (size_t i = 0; i < journal->messages.count; i++)
        has_faults |= fault_name(journal->messages.items[i].fault) != NULL;

    text_add(&text, "@");
    text_escaped(&text, journal->function->name, ESCAPE_TERMINAL);
    if (!has_ttnn) {
        fprintf(out, "%s has no TTNN op, so it meets no device rule or memory; pass it through tt-lower first\n",
                text_string(&text));
        return;
    }
    text_printf(&text, " %s on %dx%d %s, by the rules of %s\n", has_faults ? "has faults" : "fits and breaks no rule",
                target->mesh.rows, target->mesh.columns, arch_name(target->chip.arch), date_phrase(target->date).text);
    for (enum memory memory = MEMORY_DRAM; memory < MEMORY_COUNT; memory++)
        if (memory <= MEMORY_L1 || journal->memories[memory].peak)
            add_peak(&text, journal, memory);
    fprintf(out, "%sEach peak is a lower bound, per chip: kernels' scratch memory is not counted.\n",
            text_string(&text));
}
