/* An item of MLIR's top level starts a line and lasts until its brackets close. Whatever else lies between items is the
 * log's own text. */
#include "logs/find.h"

#include "logs/line.h"
#include "mlir/name_table.h"

enum { LONGEST_LABEL = 120, EVICTED_AT_ONCE = 64 << 20 };

struct finder {
    struct findings *findings;
    struct span text;
    const char *file;
    bool takes_ops;

    struct log_line line;
    struct mark here;
    bool follows_indented, follows_log;
    struct phrase label; /* for the next module */

    enum opening item; /* the latest, unless the log's own text has followed it */
    int64_t depth, cpu_module_depth;
    char last;
    bool is_astray;      /* in a module that other text has broken into */
    bool takes_location; /* the latest module ended in a loc(), and only locations have followed */

    struct name_table aliases; /* of the current program */
    struct mark pending;       /* aliases that wait for their module */
    struct mark first_alias;
    const char *alias_start; /* of the latest */
    bool is_altered;         /* since the program began */
    bool may_join;
    enum stage stage; /* of the program, before the latest module */
};

static struct found *latest(const struct finder *finder)
{
    return &finder->findings->list.items[finder->findings->list.count - 1];
}

static bool is_in_body(const struct finder *finder)
{
    return finder->item == OPENS_MODULE || finder->item == OPENS_MEMBER;
}

/* "2026-03-18 17:59:08 module_builder.cc:1190 1| MLIR Module ttir:" gives what follows the bar. */
static void note_label(struct finder *finder, struct excerpt text)
{
    const char *bar = memrchr(text.start, '|', text.length);
    const char *start = bar ? bar + 1 : text.start, *end = excerpt_end(text);
    while (start < end && strchr("/ -=", *start))
        start++;
    while (end > start && strchr(": -=", end[-1]))
        end--;
    finder->label = phrase_printf("%.*s", (int)smaller(end - start, LONGEST_LABEL), start);
}

static bool announces_module(struct excerpt text)
{
    return (excerpt_find(text, "odule") || excerpt_find(text, "MODULE")) && !excerpt_find(text, "END ") &&
           (text.start[text.length - 1] == ':' || text.length <= LONGEST_LABEL / 2);
}

static void forget_aliases(struct finder *finder)
{
    struct arena *arena = finder->aliases.named.arena;
    arena_reset(arena);
    finder->aliases = (struct name_table){ "#loc", { .arena = arena } };
    finder->first_alias.at = NULL;
}

static void cut_off(struct finder *finder)
{
    if (is_in_body(finder) && finder->depth > 0 && !latest(finder)->cut_at)
        latest(finder)->cut_at = finder->here.line;
    if (finder->item == OPENS_ALIAS && finder->depth > 0) { /* what came before it is still of use */
        if (finder->takes_location)
            latest(finder)->end = finder->alias_start;
        finder->pending.at = NULL;
    }
    finder->findings->is_log |= finder->is_astray;
    finder->depth = finder->cpu_module_depth = 0;
    finder->is_astray = false;
}

/* Aliases that no module has followed are the last one's. */
static void end_program(struct finder *finder)
{
    cut_off(finder);
    if (finder->pending.at && finder->may_join) {
        latest(finder)->end = finder->here.at;
        latest(finder)->is_altered |= finder->is_altered;
    }
    finder->item = OPENS_NOTHING;
    finder->may_join = finder->takes_location = false;
    finder->stage = STAGE_OTHER;
    finder->pending.at = NULL;
    finder->is_altered = false;
    if (finder->first_alias.at && !finder->takes_ops) /* an op is pasted with aliases from anywhere above it */
        forget_aliases(finder);
}

static void take_log_line(struct finder *finder)
{
    finder->findings->is_log = finder->follows_log = true;
    if (announces_module(finder->line.text))
        note_label(finder, finder->line.text);
    else
        finder->label.text[0] = '\0';
}

/* Counts the line to the current item. */
static void take_line(struct finder *finder, struct excerpt text)
{
    struct line_outline outline = line_outline(text, finder->item == OPENS_ALIAS);
    bool opens_cpu_module = outline.depth > 0 && !finder->cpu_module_depth && excerpt_find(text, ".cpu_module");
    finder->depth = larger(finder->depth + outline.depth, 0);
    finder->last = outline.last;
    finder->is_altered |= finder->line.is_altered;
    finder->follows_log = false;
    if (opens_cpu_module || finder->depth < finder->cpu_module_depth)
        finder->cpu_module_depth = opens_cpu_module ? finder->depth : 0;
    if (finder->pending.at)
        return;
    struct found *found = latest(finder);
    found->end = excerpt_end(finder->line.raw);
    found->is_altered |= finder->is_altered;
    if (!is_in_body(finder))
        return;
    found->closed = found->end;
    if (!finder->cpu_module_depth)
        found->stage = (enum stage)larger(found->stage, outline.stage);
    if (found->stage && finder->stage && found->stage != finder->stage && !finder->depth)
        found->joins_previous = false;
    finder->takes_location = !finder->depth && excerpt_find(text, "loc(");
}

static void open_alias(struct finder *finder)
{
    struct lexer lexer = lexer_start(finder->line.text);
    struct excerpt name = lexer.token;
    lexer_advance(&lexer);
    lexer_advance(&lexer);
    if (name_table_get(&finder->aliases, name) && (finder->may_join || finder->takes_ops)) {
        finder->may_join = finder->takes_location = false;
        finder->stage = STAGE_OTHER;
        forget_aliases(finder);
    }
    if (!finder->first_alias.at)
        finder->first_alias = finder->here;
    finder->alias_start = finder->here.at;
    *name_table_slot(&finder->aliases, name) = finder;
    finder->takes_location &= excerpt_is(lexer.token, "loc");
    if (!finder->takes_location && !finder->pending.at)
        finder->pending = finder->here;
}

static const char *label_with_name(struct finder *finder)
{
    struct lexer lexer = lexer_start(finder->line.text);
    lexer_advance(&lexer);
    if (lexer.kind == TOKEN_SYMBOL)
        phrase_add(&finder->label, "%s%.*s", *finder->label.text ? " " : "", SHOWN(lexer.token));
    return arena_string(finder->findings->arena, finder->label.text);
}

static void open_body(struct finder *finder, enum found_kind kind)
{
    bool goes_on = finder->may_join && kind != FOUND_MODULE && latest(finder)->kind == kind;
    if (finder->may_join && !goes_on && latest(finder)->stage)
        finder->stage = latest(finder)->stage;
    if (kind == FOUND_OPS && finder->first_alias.at)
        finder->pending = finder->first_alias;
    if (!goes_on)
        ARRAY_PUSH(finder->findings->arena, &finder->findings->list,
                   (struct found){ kind, STAGE_OTHER, finder->file, label_with_name(finder),
                                   finder->pending.at ? finder->pending : finder->here, finder->here,
                                   .has_previous_aliases = finder->may_join && kind != FOUND_OPS,
                                   .joins_previous = finder->may_join && kind != FOUND_OPS });
    finder->label.text[0] = '\0';
    finder->pending.at = NULL;
    finder->may_join = true;
}

/* Whether a line outside all brackets still belongs to the item before it. Outside a log, so does what can only be a
 * slip in the MLIR, for the parser to report. */
static bool continues_item(const struct finder *finder, struct excerpt text)
{
    bool is_open = finder->item == OPENS_MEMBER && finder->last != '}';
    if (!finder->item)
        return false;
    if (strchr("=:,", finder->last) || excerpt_starts_with(text, "->") || excerpt_starts_with(text, ": "))
        return true;
    if (finder->takes_ops || (finder->findings->is_log && !is_open))
        return false;
    return strchr(":@%})", *text.start) || (*text.start == '{' && finder->last != '}') ||
           excerpt_starts_with(text, "attributes") || excerpt_starts_with(text, "loc(") ||
           excerpt_starts_with(text, "return");
}

/* An op after a log's words stands alone. Others make one function with their neighbours. */
static bool open_op(struct finder *finder)
{
    struct excerpt text = finder->line.text;
    const char *op = line_op(text);
    if (!op)
        return false;
    if (op > text.start) {
        end_program(finder);
        finder->findings->is_log = true;
    }
    open_body(finder, FOUND_OPS);
    finder->item = OPENS_MEMBER;
    take_line(finder, excerpt_between(op, excerpt_end(text)));
    return true;
}

/* A logger or an exception puts its own words before the first line of what it is given. Returns what follows them. */
static enum opening take_lead(struct finder *finder)
{
    struct excerpt text = finder->line.text;
    const char *item = line_late_opening(text);
    if (!item)
        return OPENS_NOTHING;
    end_program(finder);
    finder->line.text = excerpt_between(text.start, item - (item[-1] == ' '));
    take_log_line(finder);
    finder->line.text = excerpt_between(item, excerpt_end(text));
    finder->line.is_altered = true;
    return line_opening(finder->line.text);
}

static void take_outer_line(struct finder *finder, enum opening opening)
{
    if (!opening && !continues_item(finder, finder->line.text))
        opening = take_lead(finder);
    /* An indented function in a log is the rest of a module whose start is lost. */
    if ((opening == OPENS_MEMBER && finder->follows_log && finder->line.is_indented) ||
        (opening == OPENS_TRAILER && !finder->may_join))
        opening = OPENS_NOTHING;
    if (opening == OPENS_MISSPELT)
        opening = finder->follows_log ? OPENS_NOTHING : OPENS_MEMBER;
    if (opening == OPENS_ALIAS) {
        open_alias(finder);
    } else if (opening == OPENS_TRAILER) {
        finder->pending.at = NULL;
    } else if (opening) {
        open_body(finder, opening == OPENS_MODULE ? FOUND_MODULE : FOUND_FUNCTIONS);
    } else if (!continues_item(finder, finder->line.text)) {
        if (!finder->takes_ops || !open_op(finder)) {
            end_program(finder);
            take_log_line(finder);
        }
        return;
    }
    if (opening)
        finder->item = opening;
    take_line(finder, finder->line.text);
}

static bool is_in_printed_body(const struct finder *finder)
{
    return finder->findings->is_log && finder->follows_indented && is_in_body(finder) &&
           *finder->line.text.start != '"' && !excerpt_starts_with(finder->line.text, "return");
}

/* MLIR indents all that it prints inside a module, but for labels and the closing brace. People do not, so a line that
 * stands out breaks a module only in what is known to be a log. */
static void take_inner_line(struct finder *finder)
{
    struct excerpt text = finder->line.text;
    bool stands_out = !finder->line.is_indented && !strchr("})]>^%", *text.start);
    enum opening opening = stands_out ? line_opening(text) : OPENS_NOTHING;
    bool may_nest = is_in_body(finder) && !finder->is_astray && !finder->follows_indented &&
                    (finder->last == '{' || !finder->findings->is_log);
    if (opening == OPENS_ALIAS || (opening == OPENS_MODULE && !may_nest)) {
        end_program(finder);
        take_outer_line(finder, opening);
    } else if (finder->is_astray && !finder->line.is_indented && *text.start == '}') {
        finder->is_astray = false;
        finder->depth = 1;
        take_line(finder, text);
    } else if (finder->is_astray || (stands_out && !opening && is_in_printed_body(finder))) {
        if (!latest(finder)->cut_at)
            latest(finder)->cut_at = finder->here.line;
        finder->is_astray = true;
        if (announces_module(text))
            note_label(finder, text);
    } else {
        take_line(finder, text);
    }
}

static void take_comment(struct finder *finder)
{
    struct excerpt pass = line_dump_header(finder->line.text);
    if (pass.length) {
        end_program(finder);
        finder->findings->is_log = true;
        note_label(finder, pass);
    } else if (!finder->depth && announces_module(finder->line.text)) {
        note_label(finder, finder->line.text);
    }
}

static bool scan(struct arena *scratch, void *context)
{
    struct finder *finder = context;
    struct text room = { .arena = scratch };
    const char *end = finder->text.data + finder->text.size, *resident = finder->text.data;
    finder->aliases = (struct name_table){ "#loc", { .arena = arena_nest(scratch) } };
    for (finder->here = (struct mark){ finder->text.data, 1 }; finder->here.at < end; finder->here.line++) {
        finder->line = log_line_at(finder->here.at, end, &room);
        struct excerpt text = finder->line.text;
        if (!text.length || excerpt_starts_with(text, "//")) {
            finder->is_altered |= finder->line.is_altered;
            take_comment(finder);
        } else {
            if (finder->depth)
                take_inner_line(finder);
            else
                take_outer_line(finder, line_opening(text));
            finder->follows_indented = finder->line.is_indented;
        }
        finder->here.at += finder->line.raw.length;
        if (finder->here.at - resident >= EVICTED_AT_ONCE) {
            buffer_evict(finder->text.buffer, resident, (size_t)(finder->here.at - resident));
            resident = finder->here.at;
        }
    }
    finder->here.line--;
    end_program(finder);
    return true;
}

bool find_modules(struct findings *findings, struct span text, const char *file)
{
    size_t first = findings->list.count;
    bool was_log = findings->is_log;
    if (!arena_scope(findings->arena->diag, scan, &(struct finder){ findings, text, file }))
        return false;
    if (findings->list.count > first)
        return true;
    findings->is_log = was_log;
    return arena_scope(findings->arena->diag, scan, &(struct finder){ findings, text, file, .takes_ops = true });
}
