#include "compare/comparison.h"

#include <math.h>

#include "compare/catalog.h"
#include "compare/ties.h"
#include "support/nearest.h"

/* Looking for a near name takes a pass over all of them, so only the first few failures get one. */
enum { HINTED_COUNT = 10 };

struct comparer {
    struct comparison *comparison;
    struct arena *arena;
    struct heap *heap;
    struct bundle actual;
    struct catalog catalog;
    struct ties ties;
    int64_t result_count;
};

const char *outcome_name(enum outcome outcome)
{
    static const char *const names[] = { "pass", "different", "shape", "missing", "extra" };
    return names[outcome];
}

static const char *keep(struct comparer *comparer, const char *text)
{
    return text ? arena_string(comparer->arena, text) : NULL;
}

static struct outline outline_of(const struct named_tensor *tensor)
{
    return (struct outline){ tensor->tensor.dtype, tensor->tensor.shape };
}

static struct finding *add_finding(struct comparer *comparer, const char *name, const char *label)
{
    struct finding *finding = ARENA_NEW(comparer->arena, struct finding, 1);
    finding->number = comparer->comparison->findings.count;
    finding->name = keep(comparer, name);
    finding->label = keep(comparer, label);
    ARRAY_PUSH(comparer->arena, &comparer->comparison->findings, finding);
    return finding;
}

static void fail(struct comparer *comparer, struct finding *finding, enum outcome outcome, const char *reason)
{
    finding->outcome = outcome;
    finding->reason = reason;
    comparer->comparison->failure_count++;
}

static double error_of(const struct finding *finding)
{
    return finding_has_figures(finding) ? finding->figures.l2 : INFINITY;
}

static void rank(struct comparison *comparison, const struct finding *finding)
{
    for (int i = 0; i < RANKED_COUNT; i++) {
        const struct finding *holder = comparison->ranked[i];
        if (!holder || finding->blame->added > holder->blame->added) {
            memmove(&comparison->ranked[i + 1], &comparison->ranked[i],
                    (size_t)(RANKED_COUNT - 1 - i) * sizeof(struct finding *));
            comparison->ranked[i] = finding;
            return;
        }
    }
}

static double added_error(const struct comparer *comparer, const struct finding *finding,
                          const struct provenance *provenance)
{
    double inherited = 0, error = error_of(finding);
    for (int i = 0; i < provenance->source_count && !provenance->has_golden_sources; i++) {
        const struct catalog_entry *source = catalog_value(&comparer->catalog, provenance->sources[i]);
        if (source && source->finding)
            inherited = fmax(inherited, error_of(source->finding));
    }
    /* The least error in its input can move an index or a condition any distance. */
    if (inherited > 0 && !dtype_is_float(finding->golden.dtype))
        return 0;
    return error > inherited ? error - inherited : 0;
}

static void assign_blame(struct comparer *comparer, struct finding *finding, const struct provenance *provenance)
{
    const struct catalog_entry *made = catalog_value_made_by(&comparer->catalog, provenance);
    struct blame blame = {
        .function = keep(comparer, provenance->function),
        .op = keep(comparer, provenance->op),
        .location = { keep(comparer, provenance->location.file), provenance->location.line,
                      provenance->location.column },
        .op_result = made ? made->tensor->name : finding->name,
        .has_golden_sources = provenance->has_golden_sources,
        .added = added_error(comparer, finding, provenance),
    };
    finding->blame = arena_copy(comparer->arena, &blame, sizeof blame);
    struct comparison *comparison = comparer->comparison;
    comparison->traced_count++;
    if (finding->reason && !comparison->first_failure)
        comparison->first_failure = finding;
    if (blame.op && blame.added > 0)
        rank(comparison, finding);
}

/* Failures come before passes, and a traced value counts for the error that it adds. */
static bool is_worse(const struct finding *a, const struct finding *b)
{
    if (!a->reason != !b->reason)
        return a->reason;
    return (a->blame ? a->blame->added : a->figures.l2) > (b->blame ? b->blame->added : b->figures.l2);
}

/* Whether a tensor is among the worst is known only at the end, when it is gone. So each that is for now gets a
 * picture, in the room of the one that it displaces. */
static void offer_picture(struct comparer *comparer, struct finding *finding, const struct pair *pair)
{
    struct finding **pictured = comparer->comparison->pictured, *last = pictured[PICTURED_COUNT - 1];
    if (last && !is_worse(finding, last))
        return;
    finding->picture = last ? last->picture : ARENA_NEW(comparer->arena, struct picture, 1);
    if (last)
        last->picture = NULL;
    picture_draw(finding->picture, pair, &finding->figures);
    int place = PICTURED_COUNT - 1;
    for (; place > 0 && (!pictured[place - 1] || is_worse(finding, pictured[place - 1])); place--)
        pictured[place] = pictured[place - 1];
    pictured[place] = finding;
}

static void judge(struct comparer *comparer, struct finding *finding, const struct pair *pair,
                  const struct tensor *lasting_golden)
{
    const struct tolerance *tolerance = &comparer->comparison->tolerance;
    finding->figures = figures_measure(pair, comparer->heap);
    if (!finding->figures.unequal)
        return;
    if (pair_is_integral(pair) && tolerance_is_default(tolerance) &&
        (finding->tied_in = ties_explain(&comparer->ties, pair, comparer->heap)))
        return;
    finding->objection = tolerance_judge(tolerance, pair, &finding->figures, comparer->arena, comparer->heap);
    if (finding->objection)
        fail(comparer, finding, OUTCOME_DIFFERENT, finding->objection->reason);
    else
        ties_offer(&comparer->ties, (struct scores){ finding->name, lasting_golden, finding->figures.max_absolute });
}

static struct finding *compare(struct comparer *comparer, const struct named_tensor *golden,
                               const struct named_tensor *actual)
{
    const char *label = actual->label ? actual->label : golden->label;
    struct finding *finding = add_finding(comparer, actual->name, label);
    finding->golden = outline_of(golden);
    finding->actual = outline_of(actual);
    struct pair pair = { 0 };
    if (shape_equal(&golden->tensor.shape, &actual->tensor.shape)) {
        pair = pair_create(comparer->heap, golden->tensor, actual->tensor);
        judge(comparer, finding, &pair, &golden->tensor);
    } else {
        fail(comparer, finding, OUTCOME_SHAPE,
             arena_printf(comparer->arena, "its shape is %s, but golden's is %s",
                          shape_phrase(&actual->tensor.shape).text, shape_phrase(&golden->tensor.shape).text));
    }
    if (actual->provenance)
        assign_blame(comparer, finding, actual->provenance);
    if (comparer->comparison->wants_pictures && finding->figures.unequal && !finding->tied_in)
        offer_picture(comparer, finding, &pair);
    return finding;
}

static void add_extra(struct comparer *comparer, const struct named_tensor *actual)
{
    struct nearest nearest = { .wanted = actual->label ? actual->label : actual->name };
    for (size_t i = 0; i < comparer->catalog.entries.count && comparer->comparison->failure_count < HINTED_COUNT; i++) {
        const struct catalog_entry *entry = &comparer->catalog.entries.items[i];
        if (!entry->tensor->provenance && !entry->is_matched)
            nearest_offer(&nearest, entry->tensor->name);
    }
    struct finding *finding = add_finding(comparer, actual->name, actual->label);
    finding->actual = outline_of(actual);
    fail(comparer, finding, OUTCOME_EXTRA,
         nearest.best
             ? arena_printf(comparer->arena, "golden has no such tensor; its nearest name is '%s'", nearest.best)
             : "golden has no such tensor");
}

static bool visit(void *context, const struct named_tensor *actual)
{
    struct comparer *comparer = context;
    struct catalog_entry *golden;
    if (actual->provenance) {
        /* A compiler drops and merges values, so one that only one trace has is no failure. */
        golden = catalog_value(&comparer->catalog, actual->name);
    } else {
        const struct bundle *bundle = &comparer->actual;
        bool is_in_list = bundle->sets.items[bundle->sets.count - 1].is_list;
        golden = catalog_match_result(&comparer->catalog, actual, is_in_list ? comparer->result_count : -1);
        comparer->result_count++;
        if (!golden)
            add_extra(comparer, actual);
    }
    if (golden) {
        golden->finding = compare(comparer, golden->tensor, actual);
        const struct tensor *used = &golden->tensor->tensor;
        buffer_evict(used->buffer, used->data, tensor_bytes(used));
    }
    return true;
}

static void add_missing(struct comparer *comparer)
{
    for (size_t i = 0; i < comparer->catalog.entries.count; i++) {
        const struct catalog_entry *entry = &comparer->catalog.entries.items[i];
        if (entry->tensor->provenance || entry->is_matched)
            continue;
        struct finding *finding = add_finding(comparer, entry->tensor->name, entry->tensor->label);
        finding->golden = outline_of(entry->tensor);
        fail(comparer, finding, OUTCOME_MISSING, "only golden has this tensor");
    }
}

/* Two runs that both end in NaN agree, but show nothing by it. */
static void warn_of_empty_matches(const struct comparison *comparison, struct diag *diag)
{
    for (size_t i = 0; i < comparison->findings.count; i++) {
        const struct finding *finding = comparison->findings.items[i];
        const struct figures *figures = &finding->figures;
        if (!finding->blame && !finding->reason && figures->count && figures->nonfinite == figures->count)
            diag_warning(diag, NOWHERE, "%s matches, but has no finite element on either side", finding->name);
    }
}

static bool holds_no_program(const struct bundle *bundle, const char *path)
{
    return !bundle->programs.count ||
           diag_trouble(bundle->arena->diag, "%s holds a program, not tensors; tt-run gives its results",
                        same_text(path, "-") ? "standard input" : path);
}

bool comparison_run(struct comparison *comparison, struct arena *arena, struct heap *heap)
{
    struct bundle golden = { .arena = arena, .heap = heap };
    struct comparer comparer = { comparison, arena, heap, .actual = golden };
    if (!bundle_read(&golden, comparison->golden_path) || !holds_no_program(&golden, comparison->golden_path) ||
        !catalog_build(&comparer.catalog, &golden, comparison->golden_path) ||
        !bundle_visit(&comparer.actual, comparison->actual_path, visit, &comparer) ||
        !holds_no_program(&comparer.actual, comparison->actual_path)) {
        /* What came before the error may be damaged, so it is no result. */
        *comparison = (struct comparison){ comparison->golden_path, comparison->actual_path, comparison->tolerance,
                                           .error = arena->diag->first_error };
        return false;
    }
    add_missing(&comparer);
    warn_of_empty_matches(comparison, arena->diag);
    return true;
}
