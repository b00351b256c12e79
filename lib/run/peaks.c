#include "run/peaks.h"

#include "ops/op.h"
#include "run/timing.h"

void text_op_place(struct text *text, const struct op *op)
{
    const struct model_place *model = op->location.model;
    const char *place =
        arena_printf(text->arena, "at '%s', %s:%" PRIu32 ":%" PRIu32, op->spelling,
                     op->location.file ? op->location.file : "", op->location.line, op->location.column);
    text_escaped(text, model && model->name ? arena_printf(text->arena, "%s (%s)", place, model->name) : place,
                 ESCAPE_TERMINAL);
}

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
    if (op)
        text_op_place(text, op);
    else
        text_add(text, "with the arguments");
    text_add(text, "\n");
}

static void add_tightest(struct text *text, const struct journal *journal)
{
    const struct journal_step *tightest = journal_tightest_step(journal);
    if (!tightest)
        return;
    text_printf(text, "scratch: at its tightest %" PRId64 " B of the %" PRId64 " B that a core has left (%.1f%%), ",
                tightest->scratch, tightest->scratch_room,
                100.0 * (double)tightest->scratch / (double)larger(tightest->scratch_room, 1));
    text_op_place(text, tightest->op);
    text_add(text, "\n");
}

static void add_doubt(struct text *text, const struct journal *journal, enum doubt doubt, const char *heading)
{
    const struct op_def *defs[OP_CODE_COUNT];
    int count = journal_doubtful_ops(journal, doubt, defs);
    for (int i = 0; i < count; i++)
        text_printf(text, "%s ttnn.%s%s", i ? "," : heading, op_def_name(defs[i], TTNN), i + 1 == count ? "\n" : "");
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
    add_tightest(&text, journal);
    add_doubt(&text, journal, DOUBT_RULES, "not checked against the library, so they may throw or take more memory:");
    add_doubt(&text, journal, DOUBT_SCRATCH, "scratch not modelled:");
    text_add(&text, "Figures are per chip, with ops' temporaries and the program cache's tables.\n");
    text_timing(&text, journal);
    fputs(text_string(&text), out);
}
