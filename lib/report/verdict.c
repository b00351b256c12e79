#include "report/verdict.h"

#include "report/wording.h"

/* Failed results that the text shows in full before it goes on with a line each. */
enum { DETAILED_COUNT = 10 };

struct printer {
    FILE *file;
    enum escape escape;
    const char *indent; /* of the lines of details */
    struct text raw, escaped;
};

static struct printer printer_start(FILE *file, enum escape escape, const char *indent, struct arena *arena)
{
    return (struct printer){ file, escape, indent, { .arena = arena }, { .arena = arena } };
}

/* All of the users' text goes through here. */
static void put(struct printer *printer, const char *before, const char *text, const char *after)
{
    printer->escaped.length = 0;
    text_escaped(&printer->escaped, text, printer->escape);
    fprintf(printer->file, "%s%s%s", before, text_string(&printer->escaped), after);
}

static void put_detail(void *context, const char *text)
{
    struct printer *printer = context;
    put(printer, printer->indent, text, "\n");
}

/* The place, if it has one, and the title. Valid until the next call. */
static const char *heading(struct printer *printer, const struct finding *finding)
{
    printer->raw.length = 0;
    if (finding->blame)
        wording_place(&printer->raw, finding->blame->location);
    text_separate(&printer->raw, ": ");
    wording_title(&printer->raw, finding);
    return text_string(&printer->raw);
}

static void put_finding(struct printer *printer, const struct finding *finding, bool is_detailed)
{
    put(printer, "", heading(printer, finding), finding->reason ? ": " : ": ok: ");
    put(printer, "", finding->reason ? finding->reason : wording_figures(finding).text, "\n");
    if (finding->reason && is_detailed)
        wording_details(finding, put_detail, printer);
}

static void put_ranking(struct printer *printer, const struct comparison *comparison)
{
    bool is_own = comparison->ranked[0]->blame->has_golden_sources;
    fprintf(printer->file, "\nOps by %s:\n  %-9s %-9s op\n",
            is_own ? "their own L2 error, on golden inputs" : "the L2 error that they add to their inputs'", "added",
            "total");
    for (int i = 0; i < RANKED_COUNT && comparison->ranked[i]; i++) {
        const struct finding *finding = comparison->ranked[i];
        struct phrase total = finding_has_figures(finding) ? phrase_printf("%.3g", finding->figures.l2)
                                                           : phrase_printf("%s", outcome_name(finding->outcome));
        fprintf(printer->file, "  %-9.3g %-9s ", finding->blame->added, total.text);
        put(printer, "", heading(printer, finding), "\n");
    }
}

static void put_blame(struct printer *printer, const struct comparison *comparison)
{
    const struct finding *first = comparison->first_failure;
    if (first) {
        fputs(first->blame->op ? "The first op to leave the tolerance:\n" : "The two runs had different inputs:\n",
              printer->file);
        put_finding(printer, first, true);
    }
    if (comparison->ranked[0])
        put_ranking(printer, comparison);
    struct advice advice[MAX_ADVICE];
    for (int i = 0, count = wording_advice(comparison, advice, printer->raw.arena); i < count; i++) {
        put(printer, "\n", advice[i].purpose, "\n");
        for (size_t j = 0; j < COUNT_OF(advice[i].commands) && advice[i].commands[j]; j++)
            put_detail(printer, advice[i].commands[j]);
    }
    if (first || comparison->ranked[0])
        fputc('\n', printer->file);
}

void verdict_text(const struct comparison *comparison, bool is_verbose, FILE *file, struct arena *arena)
{
    if (comparison->error || (comparison_passes(comparison) && !is_verbose))
        return;
    struct printer printer = printer_start(file, ESCAPE_TERMINAL, "  ", arena);
    for (size_t i = 0; i < comparison->findings.count && is_verbose; i++)
        if (comparison->findings.items[i]->blame)
            put_finding(&printer, comparison->findings.items[i], false);
    if (is_verbose && comparison->first_failure)
        fputc('\n', file);
    put_blame(&printer, comparison);
    int shown = 0;
    for (size_t i = 0; i < comparison->findings.count; i++) {
        const struct finding *finding = comparison->findings.items[i];
        if (!finding->blame && (finding->reason || is_verbose))
            put_finding(&printer, finding, is_verbose || shown++ < DETAILED_COUNT);
    }
    put(&printer, "", wording_summary(comparison).text, "\n");
}

/* In a description, # would start a directive such as TODO, which makes a failure count as a pass. */
void put_tap_description(FILE *file, const char *text, struct text *room)
{
    room->length = 0;
    text_escaped(room, text, ESCAPE_TERMINAL);
    for (const char *next = text_string(room); *next; next++)
        fprintf(file, "%s%c", strchr("#\\", *next) ? "\\" : "", *next);
}

void verdict_tap(const struct comparison *comparison, FILE *file, struct arena *arena)
{
    struct printer printer = printer_start(file, ESCAPE_TERMINAL, "# ", arena);
    fputs("TAP version 13\n", file);
    if (!comparison->findings.count) {
        fputs("1..1\nnot ok 1 - ", file);
        put_tap_description(file, comparison->error ? comparison->error : wording_summary(comparison).text,
                            &printer.escaped);
        fputc('\n', file);
        return;
    }
    fprintf(file, "1..%zu\n", comparison->findings.count);
    for (size_t i = 0; i < comparison->findings.count; i++) {
        const struct finding *finding = comparison->findings.items[i];
        fprintf(file, "%s %zu - ", finding->reason ? "not ok" : "ok", i + 1);
        put_tap_description(file, heading(&printer, finding), &printer.escaped);
        fputc('\n', file);
        if (finding->reason)
            put_detail(&printer, finding->reason);
        wording_details(finding, put_detail, &printer);
    }
}

static void put_junit_case(struct printer *printer, const char *suite, const struct finding *finding)
{
    put(printer, "<testcase classname=\"", suite, "\"");
    put(printer, " name=\"", heading(printer, finding), "\">");
    if (finding->reason) {
        fprintf(printer->file, "<failure type=\"%s\"", outcome_name(finding->outcome));
        put(printer, " message=\"", finding->reason, "\">");
        wording_details(finding, put_detail, printer);
        fputs("</failure>", printer->file);
    } else {
        put(printer, "<system-out>", wording_figures(finding).text, "</system-out>");
    }
    fputs("</testcase>\n", printer->file);
}

void verdict_junit(const struct comparison *comparison, FILE *file, struct arena *arena)
{
    struct printer printer = printer_start(file, ESCAPE_MARKUP, "", arena);
    const char *suite = comparison->golden_path;
    put(&printer, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n<testsuite name=\"", suite, "\"");
    if (!comparison->findings.count) {
        bool is_error = comparison->error;
        fprintf(file, " tests=\"1\" failures=\"%d\" errors=\"%d\">\n", !is_error, is_error);
        put(&printer, "<testcase classname=\"", suite, "\" name=\"comparison\">");
        put(&printer, is_error ? "<error message=\"" : "<failure message=\"",
            is_error ? comparison->error : wording_summary(comparison).text, "\"/></testcase>\n");
    } else {
        fprintf(file, " tests=\"%zu\" failures=\"%zu\" errors=\"0\">\n", comparison->findings.count,
                comparison->failure_count);
        for (size_t i = 0; i < comparison->findings.count; i++)
            put_junit_case(&printer, suite, comparison->findings.items[i]);
    }
    fputs("</testsuite>\n</testsuites>\n", file);
}
