#include "search/bisect/account.h"

#include "report/diff_report.h"
#include "report/verdict.h"
#include "search/bisect/trial.h"

static const char *const standing_names[] = {
    [STANDING_UNTRIED] = "untried",     [STANDING_SKIPPED] = "skipped", [STANDING_UNCOMPARED] = "uncompared",
    [STANDING_REFERENCE] = "reference", [STANDING_AGREES] = "agrees",   [STANDING_DIFFERS] = "differs",
    [STANDING_FAULTS] = "faults",
};

static const struct entry *end_of(const struct bisection *bisection)
{
    return bisection->entries + bisection->entry_count;
}

/* "module 12 (After fuse (fuse))". */
static struct phrase title_of(const struct entry *entry)
{
    const struct found *found = entry->found;
    return phrase_printf("module %zu (%s)", entry->number, *found->label ? found->label : stage_name(found->stage));
}

static struct phrase range_phrase(const struct entry *first, const struct entry *last)
{
    return first == last ? phrase_printf("module %zu", first->number)
                         : phrase_printf("modules %zu to %zu", first->number, last->number);
}

static size_t count_standing(const struct bisection *bisection, enum standing standing)
{
    size_t count = 0;
    for (const struct entry *entry = bisection->entries; entry < end_of(bisection); entry++)
        count += entry->standing == standing;
    return count;
}

static struct phrase summary_of(const struct bisection *bisection)
{
    const struct entry *culprit = bisection->culprit;
    if (culprit)
        return phrase_printf("%s %s", title_of(culprit).text,
                             culprit->standing == STANDING_DIFFERS ? "changes the results"
                             : culprit->invalidity.messages.count  ? "is invalid"
                                                                   : "faults");
    size_t compared = count_standing(bisection, STANDING_REFERENCE) + count_standing(bisection, STANDING_AGREES);
    if (bisection->request->options.is_dry)
        return phrase_printf("nothing goes wrong: %zu of %zu modules had a dry run, which compares no numbers",
                             count_standing(bisection, STANDING_UNCOMPARED), bisection->entry_count);
    return phrase_printf("nothing goes wrong: %zu of %zu modules were run and compared", compared,
                         bisection->entry_count);
}

/* A module's standing, in words. */
static const char *remark_on(const struct bisection *bisection, const struct entry *entry)
{
    switch (entry->standing) {
    case STANDING_UNTRIED:
        return "not tried";
    case STANDING_SKIPPED:
        return arena_printf(bisection->arena, "skipped: %s", entry->reason);
    case STANDING_UNCOMPARED:
        return entry->reason ? arena_printf(bisection->arena, "not compared: %s", entry->reason) : "had a dry run";
    case STANDING_REFERENCE:
        return "the reference";
    case STANDING_FAULTS:
        return entry == bisection->culprit ? bisection->fault.messages.items->text : "faults";
    default:
        return arena_printf(bisection->arena, "%s module %zu, with an L2 error of %.3g",
                            entry->standing == STANDING_AGREES ? "agrees with" : "differs from",
                            entry->reference->number, entry->error);
    }
}

struct lines {
    ARRAY(const char *) list;
    struct arena *arena;
};

#define ADD_LINE(lines, ...) ARRAY_PUSH((lines)->arena, &(lines)->list, arena_printf((lines)->arena, __VA_ARGS__))

static void explain_culprit(const struct bisection *bisection, struct lines *lines)
{
    const struct entry *culprit = bisection->culprit, *good = bisection->last_good;
    const struct program *program = culprit->program;
    ADD_LINE(lines, "it is %s, at %s:%" PRIu32, stage_name(culprit->found->stage), culprit->found->file,
             culprit->found->opener.line);
    if (culprit->standing == STANDING_DIFFERS)
        ADD_LINE(lines, "the reference is %s", title_of(program->reference).text);
    else if (culprit != program->last)
        ADD_LINE(lines, "that lasts to the end, in %s", title_of(program->last).text);
    if (good && (good != program->reference || culprit->standing != STANDING_DIFFERS))
        ADD_LINE(lines, "the last %s is %s", culprit->standing == STANDING_DIFFERS ? "that agrees" : "without it",
                 title_of(good).text);
    if (culprit->standing == STANDING_DIFFERS && bisection->why_unblamed)
        ADD_LINE(lines, "no op is blamed, since %s", bisection->why_unblamed);
    const struct entry *untried = good;
    while (untried && untried->next != culprit)
        untried = untried->next;
    if (untried != good)
        ADD_LINE(lines, "the cause may lie in %s, which could not be tried", range_phrase(good->next, untried).text);
    else if (good && entry_precedes_pass(culprit))
        ADD_LINE(lines, "it was printed before its pass, so an earlier pass is the cause");
}

/* An error that stays within the tolerance may still be what the user is after. */
static void explain_agreement(const struct entry *reference, struct lines *lines)
{
    const struct entry *latest = reference, *steepest = NULL;
    double error = 0, most_growth = 0;
    for (const struct entry *entry = reference->next; entry; entry = entry->next) {
        if (entry->standing != STANDING_AGREES)
            continue;
        if (entry->error - error > most_growth) {
            most_growth = entry->error - error;
            steepest = entry;
        }
        error = entry->error;
        latest = entry;
    }
    if (latest == reference)
        ADD_LINE(lines, "module %zu has nothing to be compared with", reference->number);
    else if (steepest)
        ADD_LINE(lines, "%s agree; the L2 error grows most in module %zu, by %.3g, and ends at %.3g",
                 range_phrase(reference, latest).text, steepest->number, most_growth, error);
    else
        ADD_LINE(lines, "%s agree, with no error", range_phrase(reference, latest).text);
}

static void explain_program(const struct bisection *bisection, const struct program *program, struct lines *lines)
{
    if (program->reference && (!bisection->culprit || bisection->culprit->program != program))
        explain_agreement(program->reference, lines);
    if (program->predecessor)
        ADD_LINE(lines, "module %zu is not compared with module %zu, whose arguments, results or constants are others",
                 program->first->number, program->predecessor->number);
    for (size_t i = 0; i < program->doubts.count; i++)
        ADD_LINE(lines, "%s", program->doubts.items[i]);
}

/* Those that were set aside for one reason share a line. */
static void explain_gaps(const struct bisection *bisection, struct lines *lines)
{
    const struct entry *end = bisection->culprit ? bisection->culprit : end_of(bisection);
    for (const struct entry *first = bisection->entries, *last; first < end; first = last + 1) {
        for (last = first; first->reason && last + 1 < end && same_text(last[1].reason, first->reason);)
            last++;
        if (first->reason)
            ADD_LINE(lines, "%s %s", range_phrase(first, last).text, remark_on(bisection, first));
    }
}

static struct lines explanation_of(const struct bisection *bisection)
{
    struct lines lines = { .arena = bisection->arena };
    if (bisection->culprit)
        explain_culprit(bisection, &lines);
    for (size_t i = 0; i < bisection->programs.count; i++)
        if (!bisection->culprit || bisection->programs.items[i]->first <= bisection->culprit)
            explain_program(bisection, bisection->programs.items[i], &lines);
    explain_gaps(bisection, &lines);
    return lines;
}

static void put(FILE *file, const char *before, const char *text, enum escape escape, const char *after,
                struct arena *arena)
{
    struct text escaped = { .arena = arena };
    text_escaped(&escaped, text, escape);
    fprintf(file, "%s%s%s", before, text_string(&escaped), after);
}

void account_text(const struct bisection *bisection, bool is_verbose, FILE *file)
{
    struct arena *arena = bisection->arena;
    struct lines lines = explanation_of(bisection);
    put(file, "", summary_of(bisection).text, ESCAPE_TERMINAL, "\n", arena);
    for (size_t i = 0; i < lines.list.count; i++)
        put(file, "  ", lines.list.items[i], ESCAPE_TERMINAL, "\n", arena);
    fputs(is_verbose ? "\n" : "", file);
    for (const struct entry *entry = bisection->entries; entry < end_of(bisection); entry++) {
        if (is_verbose && entry->standing != STANDING_UNTRIED) {
            put(file, "", title_of(entry).text, ESCAPE_TERMINAL, ": ", arena);
            put(file, "", remark_on(bisection, entry), ESCAPE_TERMINAL, "\n", arena);
        }
    }
    if (!bisection->culprit)
        return;
    fputc('\n', file);
    transcript_replay(&bisection->fault, &(struct diag){ arena->diag->program, file });
    if (bisection->culprit->standing == STANDING_DIFFERS)
        verdict_text(&bisection->comparison, false, file, arena);
}

static bool is_untested(const struct entry *entry)
{
    return entry->standing == STANDING_UNTRIED || (entry->reason && entry->standing != STANDING_FAULTS);
}

void account_tap(const struct bisection *bisection, FILE *file)
{
    struct text room = { .arena = bisection->arena };
    fprintf(file, "TAP version 13\n1..%zu\n", bisection->entry_count);
    for (const struct entry *entry = bisection->entries; entry < end_of(bisection); entry++) {
        fprintf(file, "%s %td - ", entry->standing >= STANDING_DIFFERS ? "not ok" : "ok",
                entry - bisection->entries + 1);
        put_tap_description(file, title_of(entry).text, &room);
        put(file, is_untested(entry) ? " # SKIP " : "\n# ", remark_on(bisection, entry), ESCAPE_TERMINAL, "\n",
            bisection->arena);
    }
}

void account_junit(const struct bisection *bisection, FILE *file)
{
    struct arena *arena = bisection->arena;
    size_t skipped = 0,
           failed = count_standing(bisection, STANDING_DIFFERS) + count_standing(bisection, STANDING_FAULTS);
    for (const struct entry *entry = bisection->entries; entry < end_of(bisection); entry++)
        skipped += is_untested(entry);
    put(file, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n<testsuite name=\"",
        bisection->entries->found->file, ESCAPE_MARKUP, "\"", arena);
    fprintf(file, " tests=\"%zu\" failures=\"%zu\" errors=\"0\" skipped=\"%zu\">\n", bisection->entry_count, failed,
            skipped);
    for (const struct entry *entry = bisection->entries; entry < end_of(bisection); entry++) {
        bool has_failed = entry->standing >= STANDING_DIFFERS, is_told = has_failed || is_untested(entry);
        put(file, "<testcase classname=\"", entry->found->file, ESCAPE_MARKUP, "\"", arena);
        put(file, " name=\"", title_of(entry).text, ESCAPE_MARKUP, "\">", arena);
        put(file,
            has_failed ? "<failure message=\""
            : is_told  ? "<skipped message=\""
                       : "<system-out>",
            remark_on(bisection, entry), ESCAPE_MARKUP, is_told ? "\"/></testcase>\n" : "</system-out></testcase>\n",
            arena);
    }
    fputs("</testsuite>\n</testsuites>\n", file);
}

static json_t *number_json(const struct entry *entry)
{
    return entry ? json_integer((json_int_t)entry->number) : json_null();
}

static json_t *entry_json(struct document *document, const struct bisection *bisection, const struct entry *entry)
{
    return json_pack("{sI ss so so ss so so so}", "number", (json_int_t)entry->number, "dialect",
                     stage_name(entry->found->stage), "label", document_text(document, entry->found->label), "location",
                     document_location(document, entry_location(entry)), "standing", standing_names[entry->standing],
                     "remark", document_text(document, remark_on(bisection, entry)), "reference",
                     number_json(entry->reference), "l2", entry->reference ? document_real(entry->error) : json_null());
}

static void add_fault_line(void *document, const struct message *message)
{
    document_item(document, document_text(document, message->line));
}

void account_report(const struct bisection *bisection, enum document_form form, FILE *file)
{
    struct phrase summary = summary_of(bisection);
    struct lines lines = explanation_of(bisection);
    struct document document = { file,        form,         bisection->arena,
                                 "tt-bisect", summary.text, bisection->culprit ? STATUS_AT_FAULT : STATUS_OK };
    document_begin(&document);
    document_member(&document, "culprit", number_json(bisection->culprit));
    document_member(&document, "last_good", number_json(bisection->last_good));
    document_list(&document, "remarks");
    for (size_t i = 0; i < lines.list.count; i++)
        document_item(&document, document_text(&document, lines.list.items[i]));
    document_list(&document, "fault");
    transcript_replay(&bisection->fault, &(struct diag){ .listen = add_fault_line, .listener = &document });
    document_list(&document, "modules");
    for (const struct entry *entry = bisection->entries; entry < end_of(bisection); entry++)
        document_item(&document, entry_json(&document, bisection, entry));
    report_comparison(&document, &bisection->comparison);
    document_end(&document);
}
