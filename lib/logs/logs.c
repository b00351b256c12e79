#include "logs/logs.h"

#include "logs/line.h"
#include "logs/wrappers.h"
#include "mlir/mlir.h"
#include "stablehlo/stablehlo.h"

#define STABLEHLO_ADVICE                                                                                               \
    "give StableHLO text instead: tt-xla's shlo stage, or in JAX lower(...).as_text(debug_info=True) or "              \
    "Exported.mlir_module()"

struct reading {
    struct bundle *bundle;
    struct source *source;
    struct diag *diag;
    struct findings findings;
    bool is_json, is_binary;
    struct phrase json_problem;
};

/* Neighbours that are read as one program. */
struct choice {
    const struct found *first, *last;
};

static struct location location_of(const struct found *found, uint32_t line)
{
    return (struct location){ found->file, line, 1 };
}

static size_t number_of(const struct reading *reading, const struct found *found)
{
    return (size_t)(found - reading->findings.list.items) + 1;
}

static bool add_program(struct bundle *bundle, struct excerpt text, struct location start)
{
    struct module *module = stablehlo_read(text.start, text.length, start, bundle->arena);
    if (module)
        ARRAY_PUSH(bundle->arena, &bundle->programs, module);
    return module;
}

static bool read_parts(struct bundle *bundle, struct source *source)
{
    struct location start = { source->name, 1, 1 };
    bool is_valid = true;
    for (struct span rest = source->at_hand; rest.size;) {
        struct excerpt part = { rest.data, mlir_part_length(rest.data, rest.size) };
        is_valid &= add_program(bundle, part, start);
        for (size_t i = 0; i < part.length; i++)
            start.line += part.start[i] == '\n';
        rest = span_part(rest, part.length, rest.size - part.length);
    }
    return is_valid;
}

static void drop_lead(struct log_line *line)
{
    const char *item = line_late_opening(line->text);
    if (!item)
        return;
    line->column += (size_t)(item - line->text.start);
    line->text = excerpt_between(item, excerpt_end(line->text));
}

/* What is not wanted becomes blank, so that messages give the log's own lines and columns. */
static void add_lines(struct text *out, const struct found *found, const char *end, bool has_body)
{
    struct text room = { .arena = out->arena };
    int64_t alias_depth = 0;
    for (const char *at = found->start.at; at < end;) {
        struct log_line line = log_line_at(at, end, &room);
        if ((at == found->start.at || at == found->opener.at) && !line_opening(line.text))
            drop_lead(&line);
        bool is_body = at >= found->opener.at && at < found->closed;
        bool is_alias = !is_body && line.text.length && (alias_depth > 0 || line_opening(line.text) == OPENS_ALIAS);
        const char *from = found->kind == FOUND_OPS && at == found->opener.at ? line_op(line.text) : line.text.start;
        alias_depth = is_alias ? alias_depth + line_outline(line.text, true).depth : 0;
        if (is_body ? has_body : is_alias || found->kind != FOUND_OPS) {
            text_printf(out, "%*s", (int)smaller((int64_t)line.column + (from - line.text.start), INT16_MAX), "");
            text_append(out, from, (size_t)(excerpt_end(line.text) - from));
        }
        text_add(out, "\n");
        at += line.raw.length;
    }
}

/* A module may use the aliases of those that it would be one program with. */
static bool read_choice(struct bundle *bundle, struct choice choice, struct arena *scratch)
{
    const struct found *start = choice.first;
    while (start->has_previous_aliases)
        start--;
    struct excerpt text = excerpt_between(start->start.at, choice.last->end);
    if (start != choice.first || choice.last->is_altered || choice.last->kind == FOUND_OPS) {
        struct text copy = { .arena = scratch };
        for (const struct found *found = start; found <= choice.last; found++)
            add_lines(&copy, found, found < choice.last ? found[1].start.at : found->end, found >= choice.first);
        text = (struct excerpt){ text_string(&copy), copy.length };
    }
    return add_program(bundle, text, location_of(start, start->start.line));
}

bool logs_read_module(struct bundle *bundle, const struct found *found)
{
    return read_choice(bundle, (struct choice){ found, found }, bundle->arena);
}

static bool check_readable(struct reading *reading, const struct found *found)
{
    size_t number = number_of(reading, found);
    if (found->cut_at)
        return diag_error(reading->diag, location_of(found, found->cut_at), FAULT_INVALID,
                          "module %zu, which starts on line %" PRIu32 ", is cut off here; save the whole log, or have "
                          "the compiler write its modules to files",
                          number, found->opener.line);
    if (found->stage == STAGE_VHLO)
        return diag_error(reading->diag, location_of(found, found->opener.line), FAULT_UNSUPPORTED,
                          "module %zu is VHLO, which is out of scope; " STABLEHLO_ADVICE, number);
    return true;
}

static bool read_numbered(struct reading *reading, size_t number)
{
    size_t count = reading->findings.list.count;
    if (number > count)
        return source_error(reading->source, "has no module %zu, only %zu; tt-parse --list shows %s", number, count,
                            count == 1 ? "it" : "them");
    const struct found *found = &reading->findings.list.items[number - 1];
    return check_readable(reading, found) &&
           read_choice(reading->bundle, (struct choice){ found, found }, reading->findings.arena);
}

/* A function that a pass dumped alone lacks what it calls and the description of the chip. */
static int merit(const struct found *found)
{
    if (found->cut_at || found->stage < STAGE_STABLEHLO)
        return found->cut_at ? 0 : found->stage == STAGE_VHLO ? 2 : 1;
    return found->kind == FOUND_MODULE ? 4 : 3;
}

static struct choice choose(const struct findings *findings)
{
    const struct found *best = findings->list.items, *end = best + findings->list.count;
    for (const struct found *found = best; found < end; found++)
        best = merit(found) >= merit(best) ? found : best;
    struct choice choice = { best, best };
    while (choice.first->joins_previous && !choice.first[-1].cut_at && !best->cut_at)
        choice.first--;
    while (choice.last + 1 < end && choice.last[1].joins_previous && !choice.last[1].cut_at)
        choice.last++;
    return choice;
}

static void announce(struct reading *reading, struct choice choice)
{
    const struct found *first = choice.first, *end = reading->findings.list.items + reading->findings.list.count;
    size_t count = reading->findings.list.count;
    struct phrase which = first == choice.last ? phrase_printf("module %zu", number_of(reading, first))
                                               : phrase_printf("modules %zu to %zu", number_of(reading, first),
                                                               number_of(reading, choice.last));
    phrase_add(&which, " of %zu (%s%s%s)", count, stage_name(first->stage), *first->label ? ", " : "", first->label);
    if (count > 1)
        diag_note(reading->diag, location_of(first, first->opener.line),
                  "reading %s; tt-parse --list shows them all, and tt-parse --module N picks another", which.text);
    else if (first->kind == FOUND_OPS)
        diag_note(reading->diag, location_of(first, first->opener.line), "reading this as a function of its own");
    else if (reading->findings.is_log)
        diag_note(reading->diag, location_of(first, first->opener.line), "reading %s, and not the text around it",
                  which.text);
    while (--end > choice.last && !end->cut_at)
        continue;
    if (end > choice.last)
        diag_warning(reading->diag, location_of(end, end->cut_at),
                     "module %zu (%s), which comes later, is cut off here", number_of(reading, end),
                     stage_name(end->stage));
}

/* One program and nothing else, if perhaps with a slip in it, which the parser can place better than we can. */
static bool is_plain(const struct reading *reading)
{
    const struct findings *findings = &reading->findings;
    bool is_one = true, is_broken = false;
    if (reading->is_json || reading->is_binary || findings->is_log)
        return false;
    for (size_t i = 0; i < findings->list.count; i++) {
        const struct found *found = &findings->list.items[i];
        if (found->is_altered || found->kind == FOUND_OPS || found->stage == STAGE_VHLO)
            return false;
        is_one &= !i || found->joins_previous;
        is_broken |= found->cut_at != 0;
    }
    return is_one || is_broken;
}

static bool read_plain(struct reading *reading)
{
    struct span text = reading->source->at_hand;
    const struct findings *findings = &reading->findings;
    if (add_program(reading->bundle, (struct excerpt){ text.data, text.size },
                    (struct location){ reading->source->name, 1, 1 }))
        return true;
    const struct found *last = findings->list.count ? &findings->list.items[findings->list.count - 1] : NULL;
    if (last && last->cut_at)
        diag_note(reading->diag, location_of(last, last->opener.line),
                  "what starts here is cut off, or lacks a closing bracket");
    return false;
}

static bool report_no_module(struct reading *reading)
{
    struct span text = reading->source->at_hand;
    struct location start = { reading->source->name, 1, 1 };
    if (span_starts_with(text, "HloModule"))
        return diag_error(reading->diag, start, FAULT_INVALID, "this is XLA's HLO, not MLIR; " STABLEHLO_ADVICE);
    if (*reading->json_problem.text)
        return diag_error(reading->diag, start, FAULT_INVALID, "this seems to be JSON, but is damaged at %s",
                          reading->json_problem.text);
    return diag_error(reading->diag, start, FAULT_INVALID,
                      "this is %s with no MLIR module, function or op in it; to get them into a log, run tt-xla with "
                      "TTXLA_LOGGER_LEVEL=DEBUG, or ttmlir-opt with --mlir-print-ir-after-all",
                      reading->is_json ? "JSON" : "text");
}

static void list(const struct reading *reading, struct text *out)
{
    for (size_t i = 0; i < reading->findings.list.count; i++) {
        const struct found *found = &reading->findings.list.items[i];
        struct phrase label = phrase_printf("%s", found->label);
        if (reading->is_json || reading->is_binary)
            phrase_add(&label, "%sin %s", *label.text ? " " : "", found->file + strlen(reading->source->name));
        if (found->cut_at)
            phrase_add(&label, "%s(cut off at line %" PRIu32 ")", *label.text ? " " : "", found->cut_at);
        text_printf(out, "%zu\t%s\t%" PRIu32 "\t", i + 1, stage_name(found->stage), found->opener.line);
        text_escaped(out, label.text, ESCAPE_TERMINAL);
        text_add(out, "\n");
    }
}

static bool find_all(struct reading *reading)
{
    struct source *source = reading->source;
    if (reading->is_binary)
        return binary_find_modules(&reading->findings, source);
    return json_find_modules(&reading->findings, source, &reading->is_json, &reading->json_problem) &&
           (reading->is_json || find_modules(&reading->findings, source->at_hand, source->name));
}

static bool read_source(struct arena *scratch, void *context)
{
    struct reading *reading = context;
    struct bundle *bundle = reading->bundle;
    reading->findings.arena = scratch;
    if (!find_all(reading))
        return false;
    if (!bundle->listing && !bundle->module_number && is_plain(reading))
        return read_plain(reading);
    if (!reading->findings.list.count)
        return report_no_module(reading);
    if (bundle->listing) {
        list(reading, bundle->listing);
        return true;
    }
    if (bundle->module_number)
        return read_numbered(reading, bundle->module_number);
    struct choice choice = choose(&reading->findings);
    if (!check_readable(reading, choice.last))
        return false;
    announce(reading, choice);
    return read_choice(bundle, choice, scratch);
}

/* What is found points at the source's text and name, so those must outlive it. */
static bool collect(struct reading *reading)
{
    struct arena *arena = reading->findings.arena = reading->bundle->arena;
    struct source *source = reading->source;
    source->name = arena_string(arena, source->name);
    if (!source->at_hand.buffer)
        source->at_hand.data = arena_copy(arena, source->at_hand.data, source->at_hand.size);
    buffer_retain(source->at_hand.buffer);
    if (!find_all(reading))
        return false;
    for (size_t i = 0; i < reading->findings.list.count; i++)
        ARRAY_PUSH(arena, &reading->bundle->log->modules, reading->findings.list.items[i]);
    return reading->findings.list.count || report_no_module(reading);
}

bool logs_recognize_binary(struct span start)
{
    return binary_recognize(start) || span_starts_with(start, "ML\xefR");
}

bool logs_read(struct bundle *bundle, struct source *source)
{
    if (span_starts_with(source_peek(source), "ML\xefR"))
        return source_error(
            source, "is MLIR bytecode; only MLIR text can be read, so print it with mlir-opt, or " STABLEHLO_ADVICE);
    if (!source_gather(source))
        return false;
    struct reading reading = { bundle, source, bundle->arena->diag, .is_binary = binary_recognize(source->at_hand) };
    struct span mark;
    if (!reading.is_binary && span_starts_with(source->at_hand, "\xEF\xBB\xBF"))
        source_take(source, strlen("\xEF\xBB\xBF"), &mark);
    bundle->has_text = true;
    if (bundle->log)
        return collect(&reading);
    bool succeeded = bundle->splits_text && !reading.is_binary ? read_parts(bundle, source)
                                                               : arena_scope(reading.diag, read_source, &reading);
    buffer_evict(source->at_hand.buffer, source->at_hand.data, source->at_hand.size);
    return succeeded;
}
