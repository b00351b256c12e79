#include "run/timing.h"

#include <stdlib.h>

#include "run/peaks.h"

enum {
    DEAREST_SHOWN = 5,
    LEAST_GAIN_PERCENT = 2,

    /* How far the truth may lie from the estimate, either way, as a factor. See docs/time.md. */
    ERROR_PERCENT = 135,
    GUESS_ERROR_PERCENT = 250,
};

/* Sums stop far short of overflow. */
static void add_ns(int64_t *sum, int64_t ns)
{
    *sum = smaller(*sum + ns, INT64_MAX / (2 * GUESS_ERROR_PERCENT));
}

static void add_saving(struct timing *timing, const struct journal *journal, size_t index)
{
    struct saving saving = journal->steps.items[index].saving;
    struct remedy *remedy = &timing->remedies[saving.waste];
    if (saving.ns > journal->steps.items[remedy->worst_step].saving.ns)
        remedy->worst_step = index;
    remedy->waste = saving.waste;
    remedy->step_count++;
    add_ns(&remedy->ns, saving.ns);
}

static int by_gain(const void *first, const void *second)
{
    const struct remedy *a = first, *b = second;
    return a->ns != b->ns ? (a->ns < b->ns) - (a->ns > b->ns) : (int)a->waste - (int)b->waste;
}

struct timing journal_timing(const struct journal *journal)
{
    struct timing timing = { 0 };
    for (size_t i = 0; i < journal->steps.count; i++) {
        const struct journal_step *step = &journal->steps.items[i];
        int64_t ns = estimate_with_gaps(step->estimate, &journal->target.chip);
        add_ns(&timing.first_ns, ns);
        timing.is_traced |= op_is(step->op, OP_EXECUTE_TRACE);
        if (step->is_first_only)
            continue;
        add_ns(&timing.later_ns, ns);
        add_ns(&timing.guessed_ns, step->estimate.is_guess ? ns : 0);
        timing.launches += step->estimate.launches;
        add_saving(&timing, journal, i);
    }
    int64_t known_ns = timing.later_ns - timing.guessed_ns;
    timing.low_ns = known_ns * 100 / ERROR_PERCENT + timing.guessed_ns * 100 / GUESS_ERROR_PERCENT;
    timing.high_ns = (known_ns * ERROR_PERCENT + timing.guessed_ns * GUESS_ERROR_PERCENT) / 100;
    qsort(timing.remedies, WASTE_COUNT, sizeof *timing.remedies, by_gain);
    while (100 * timing.remedies[timing.remedy_count].ns > LEAST_GAIN_PERCENT * timing.later_ns)
        timing.remedy_count++;
    return timing;
}

/* To three digits. */
struct phrase time_phrase(int64_t ns)
{
    static const char *const units[] = { "ns", "us", "ms", "s" };
    double amount = (double)ns;
    size_t unit = 0;
    for (; amount >= 999.5 && unit + 1 < COUNT_OF(units); unit++)
        amount /= 1000;
    return phrase_printf("%.*f %s", !unit || amount >= 99.95 ? 0 : amount >= 9.995 ? 1 : 2, amount, units[unit]);
}

static double percent_of(int64_t ns, const struct timing *timing)
{
    return 100 * (double)ns / (double)larger(timing->later_ns, 1);
}

/* Of two that take as long, the earlier comes first. */
static bool is_dearer(const struct journal_step *a, const struct journal_step *b)
{
    return a->estimate.ns != b->estimate.ns ? a->estimate.ns > b->estimate.ns : a < b;
}

static const struct journal_step *next_dearest(const struct journal *journal, const struct journal_step *previous)
{
    const struct journal_step *best = NULL, *steps = journal->steps.items;
    for (const struct journal_step *step = steps; step < steps + journal->steps.count; step++)
        if (step->estimate.launches && !step->is_first_only && (!previous || is_dearer(previous, step)) &&
            (!best || is_dearer(step, best)))
            best = step;
    return best;
}

static void add_step(struct text *text, const struct journal_step *step)
{
    const char *name = op_def_name(step->op->def, TTNN);
    if (!same_text(step->op->spelling, phrase_printf("ttnn.%s", name).text))
        text_printf(text, "ttnn.%s ", name);
    text_op_place(text, step->op);
    text_add(text, "\n");
}

static void add_totals(struct text *text, const struct timing *timing)
{
    text_printf(text, "time: about %s (%s to %s) in %" PRId64 " kernel%s", time_phrase(timing->later_ns).text,
                time_phrase(timing->low_ns).text, time_phrase(timing->high_ns).text, timing->launches,
                timing->launches == 1 ? "" : "s");
    if (timing->first_ns != timing->later_ns)
        text_printf(text, " for each later run, and %s for the first", time_phrase(timing->first_ns).text);
    else
        text_add(text, " for each run");
    if (percent_of(timing->guessed_ns, timing) >= 0.5)
        text_printf(text, "; %.0f%% of it is a guess", percent_of(timing->guessed_ns, timing));
    text_add(text, "\n");
}

void text_timing(struct text *text, const struct journal *journal)
{
    struct timing timing = journal_timing(journal);
    if (!timing.first_ns)
        return;
    add_totals(text, &timing);
    const struct journal_step *step = NULL;
    for (int i = 0; i < DEAREST_SHOWN && (step = next_dearest(journal, step)); i++) {
        text_printf(text, "  %7s%c %3.0f%%  %-7s  ", time_phrase(step->estimate.ns).text,
                    step->estimate.is_guess ? '?' : ' ', percent_of(step->estimate.ns, &timing),
                    bound_name(step->estimate.bound));
        add_step(text, step);
    }
    for (const struct remedy *remedy = timing.remedies; remedy < timing.remedies + timing.remedy_count; remedy++) {
        text_printf(text, "advice: %s\n  would save up to %s (%.0f%%) in %zu op%s", waste_advice(remedy->waste),
                    time_phrase(remedy->ns).text, percent_of(remedy->ns, &timing), remedy->step_count,
                    remedy->step_count == 1 ? ": " : "s, most in ");
        add_step(text, &journal->steps.items[remedy->worst_step]);
    }
    text_add(text, timing.is_traced ? "Times are estimates for the card. Copies to and from the host are left out.\n"
                                    : "Times are estimates for the card. The program is not traced, so the host, which "
                                      "is left out, may take longer.\n");
}
