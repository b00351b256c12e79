#include "compare/comparison.h"

#include <math.h>

#include "compare/catalog.h"
#include "compare/pairing.h"
#include "compare/ties.h"
#include "support/nearest.h"
#include "support/place.h"

/* Looking for a near name takes a pass over all of them, so only the first few failures get one. */
enum { HINTED_COUNT = 10 };

struct comparer {
    struct comparison *comparison;
    struct arena *arena;
    struct heap *heap;
    struct bundle actual;
    struct catalog catalog;
    struct pairer pairer;
    struct ties ties;
    struct dataflow flow;
    int64_t result_count;
    bool is_golden_followed, is_actual_followed, is_actual_traced;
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

static double error_in(const struct golden_value *value)
{
    return value->pairing && value->pairing->finding ? error_of(value->pairing->finding) : 0;
}

static double added_error(const struct finding *finding, const struct provenance *provenance)
{
    const struct pairing *pairing = finding->pairing;
    const struct golden_value *golden = pairing->golden->root;
    double inherited = 0, error = error_of(finding);
    for (int i = 0; i < smaller(pairing->inputs.count, MAX_ANCHORS); i++)
        inherited = fmax(inherited, error_in(pairing->inputs.values[i]));
    for (size_t i = 0; i < golden->sources.count; i++)
        inherited = fmax(inherited, golden->sources.items[i]->is_constant ? error_in(golden->sources.items[i]) : 0);
    inherited = provenance->has_golden_sources ? 0 : inherited;
    /* The least error in its input can move an index or a condition any distance. */
    if (inherited > 0 && !dtype_is_float(finding->golden.dtype))
        return 0;
    return error > inherited ? error - inherited : 0;
}

static void assign_blame(struct comparer *comparer, struct finding *finding, const struct provenance *provenance)
{
    const struct pairing *pairing = finding->pairing;
    const struct golden_value *made = golden_made_by(&comparer->pairer.graph, provenance);
    const struct named_tensor *counterpart = pairing->basis == BY_NAME ? NULL : pairing->golden->root->tensor;
    struct blame blame = {
        .function = keep(comparer, provenance->function),
        .op = keep(comparer, provenance->op),
        .location = { keep(comparer, provenance->location.file), provenance->location.line, provenance->location.column,
                      model_place_copy(comparer->arena, provenance->location.model) },
        .counterpart = counterpart,
        .is_rearranged = counterpart && (pairing->arrangement || counterpart != pairing->golden->tensor ||
                                         !shape_equal(&counterpart->tensor.shape, pairing->shape)),
        .op_result = !counterpart && made ? made->tensor->name : finding->name,
        .has_golden_sources = provenance->has_golden_sources,
        .added = added_error(finding, provenance),
    };
    finding->blame = arena_copy(comparer->arena, &blame, sizeof blame);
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

/* Leaves the pair with its mask. */
static void judge(struct comparer *comparer, struct finding *finding, struct pair *pair)
{
    const struct tolerance *tolerance = &comparer->comparison->tolerance;
    struct judgement judgement = tolerance_judge(tolerance, pair, comparer->arena, comparer->heap);
    *pair = judgement.pair;
    finding->figures = judgement.figures;
    finding->masked = judgement.masked;
    if (!finding->figures.unequal)
        return;
    if (pair_is_integral(pair) && tolerance_is_default(tolerance) &&
        (finding->tied_in = ties_explain(&comparer->ties, pair)))
        return;
    finding->objection = judgement.objection;
    if (finding->objection)
        fail(comparer, finding, OUTCOME_DIFFERENT, finding->objection->reason);
    else
        ties_offer(&comparer->ties, finding->name, pair, &finding->figures);
}

/* Only a traced value has a pairing. */
static void compare(struct comparer *comparer, const struct named_tensor *golden, const struct named_tensor *actual,
                    struct pairing *pairing)
{
    struct finding *finding = add_finding(comparer, actual->name, actual->label ? actual->label : golden->label);
    struct tensor wanted = pairing ? pairing_golden(pairing, comparer->heap) : golden->tensor;
    finding->golden = (struct outline){ wanted.dtype, wanted.shape };
    finding->actual = outline_of(actual);
    finding->pairing = pairing;
    struct pair pair = { 0 };
    if (shape_equal(&wanted.shape, &actual->tensor.shape)) {
        pair = pair_create(comparer->heap, wanted, actual->tensor);
        judge(comparer, finding, &pair);
    } else {
        fail(comparer, finding, OUTCOME_SHAPE,
             arena_printf(comparer->arena, "its shape is %s, but golden's is %s",
                          shape_phrase(&actual->tensor.shape).text, shape_phrase(&wanted.shape).text));
    }
    if (pairing) {
        assign_blame(comparer, finding, actual->provenance);
        pairing->finding = finding;
    }
    if (comparer->comparison->wants_pictures && finding->figures.unequal && !finding->tied_in)
        offer_picture(comparer, finding, &pair);
    buffer_evict(golden->tensor.buffer, golden->tensor.data, tensor_bytes(&golden->tensor));
}

static void add_extra(struct comparer *comparer, const struct named_tensor *actual)
{
    struct nearest nearest = { .wanted = actual->label ? actual->label : actual->name };
    for (size_t i = 0; i < comparer->catalog.entries.count && comparer->comparison->failure_count < HINTED_COUNT; i++) {
        const struct catalog_entry *entry = &comparer->catalog.entries.items[i];
        if (!entry->is_matched)
            nearest_offer(&nearest, entry->tensor->name);
    }
    struct finding *finding = add_finding(comparer, actual->name, actual->label);
    finding->actual = outline_of(actual);
    fail(comparer, finding, OUTCOME_EXTRA,
         nearest.best
             ? arena_printf(comparer->arena, "golden has no such tensor; its nearest name is '%s'", nearest.best)
             : "golden has no such tensor");
}

/* A compiler drops and merges values, so one that only one trace has is no failure. */
static void visit_traced(struct comparer *comparer, const struct named_tensor *actual)
{
    comparer->is_actual_traced = true;
    comparer->is_actual_followed |= actual->provenance->has_golden_sources;
    struct pairing *pairing = comparer->pairer.graph.count ? pairer_next(&comparer->pairer, actual) : NULL;
    if (pairing)
        compare(comparer, pairing->golden->tensor, actual, pairing);
    if (!comparer->comparison->wants_pictures)
        return;
    struct flow_value *in_flow = dataflow_add(&comparer->flow, actual, pairing ? pairing->finding : NULL);
    if (pairing)
        pairing->finding->in_flow = in_flow;
}

static void visit_result(struct comparer *comparer, const struct named_tensor *actual)
{
    const struct bundle *bundle = &comparer->actual;
    bool is_listed = bundle->sets.count && bundle->sets.items[bundle->sets.count - 1].is_list;
    int64_t position = is_listed ? comparer->result_count : -1;
    const struct catalog_entry *golden = catalog_match_result(&comparer->catalog, actual, position);
    comparer->result_count++;
    if (golden)
        compare(comparer, golden->tensor, actual, NULL);
    else
        add_extra(comparer, actual);
}

static bool visit(void *comparer, const struct named_tensor *actual)
{
    (actual->provenance ? visit_traced : visit_result)(comparer, actual);
    return true;
}

static bool is_guess(const struct finding *finding)
{
    return finding->pairing && finding->pairing->basis == BY_GUESS;
}

static bool is_withdrawn(const struct finding *finding)
{
    return finding->pairing && finding->pairing->is_withdrawn;
}

/* Guesses may say where an error began, but never that there is one. Under --follow they are all that can. */
static bool guesses_count(const struct comparer *comparer)
{
    for (size_t i = 0; i < comparer->comparison->findings.count; i++) {
        const struct finding *finding = comparer->comparison->findings.items[i];
        if (finding->reason && !is_guess(finding) && !is_withdrawn(finding))
            return true;
    }
    return comparer->is_actual_followed;
}

/* Only now is it known which pairs hold. */
static void sum_up(struct comparer *comparer)
{
    struct comparison *comparison = comparer->comparison;
    bool keeps_guesses = guesses_count(comparer);
    size_t count = comparison->findings.count;
    comparison->findings.count = comparison->failure_count = 0;
    for (size_t i = 0; i < count; i++) {
        struct finding *finding = comparison->findings.items[i];
        if (is_withdrawn(finding) || (is_guess(finding) && !keeps_guesses)) {
            finding->picture = NULL;
            if (finding->in_flow)
                finding->in_flow->finding = NULL;
            continue;
        }
        finding->number = comparison->findings.count++;
        comparison->findings.items[finding->number] = finding;
        comparison->failure_count += finding->reason != NULL;
        comparison->traced_count += finding->blame != NULL;
        if (finding->blame && finding->reason && !comparison->first_failure)
            comparison->first_failure = finding;
        if (finding->blame && finding->blame->op && finding->blame->added > 0)
            rank(comparison, finding);
    }
    for (int i = 0, kept = 0; i < PICTURED_COUNT; i++) {
        struct finding *finding = comparison->pictured[i];
        comparison->pictured[i] = NULL;
        if (finding && finding->picture)
            comparison->pictured[kept++] = finding;
    }
}

static void add_missing(struct comparer *comparer)
{
    for (size_t i = 0; i < comparer->catalog.entries.count; i++) {
        const struct catalog_entry *entry = &comparer->catalog.entries.items[i];
        if (entry->is_matched)
            continue;
        struct finding *finding = add_finding(comparer, entry->tensor->name, entry->tensor->label);
        finding->golden = outline_of(entry->tensor);
        fail(comparer, finding, OUTCOME_MISSING, "only golden has this tensor");
    }
}

static void warn_of_empty_matches(const struct comparison *comparison, struct diag *diag)
{
    for (size_t i = 0; i < comparison->findings.count; i++) {
        const struct finding *finding = comparison->findings.items[i];
        if (finding_shows_nothing(finding))
            diag_warning(diag, NOWHERE, "%s matches, but has no finite element on either side", finding->name);
    }
}

static bool holds_no_program(const struct bundle *bundle, const char *path)
{
    return !bundle->programs.count ||
           diag_trouble(bundle->arena->diag, "%s holds a program, not tensors; tt-run gives its results",
                        same_text(path, "-") ? "standard input" : path);
}

static bool take_golden(struct comparer *comparer, const struct bundle *golden)
{
    pairer_start(&comparer->pairer, comparer->arena, comparer->heap);
    comparer->flow.by_name.arena = comparer->arena;
    for (size_t s = 0; s < golden->sets.count; s++) {
        for (size_t i = 0; i < golden->sets.items[s].tensors.count; i++) {
            const struct named_tensor *tensor = &golden->sets.items[s].tensors.items[i];
            if (tensor->provenance) {
                golden_graph_add(&comparer->pairer.graph, tensor);
                comparer->is_golden_followed |= tensor->provenance->has_golden_sources;
            }
        }
    }
    return catalog_build(&comparer->catalog, golden, comparer->comparison->golden_path);
}

/* Under --follow every value is replaced by the golden one, the results too. */
static bool has_own_results(const struct comparer *comparer)
{
    bool is_actual = comparer->is_actual_followed && !comparer->pairer.graph.count;
    if (!is_actual && (!comparer->is_golden_followed || comparer->is_actual_traced))
        return true;
    const char *path = is_actual ? comparer->comparison->actual_path : comparer->comparison->golden_path;
    return diag_trouble(comparer->arena->diag,
                        "%s comes from tt-run --follow, so its results are not its own; compare it with the trace that "
                        "it followed, or run it without --follow",
                        same_text(path, "-") ? "standard input" : path);
}

static bool conclude(struct comparer *comparer, bool succeeded)
{
    struct comparison *comparison = comparer->comparison;
    struct diag *diag = comparer->arena->diag;
    ties_release(&comparer->ties);
    if (!succeeded) {
        /* What came before the error may be damaged, so it is no result. */
        *comparison = (struct comparison){ comparison->golden_path, comparison->actual_path, comparison->tolerance,
                                           .error = diag->first_error };
        return false;
    }
    add_missing(comparer);
    sum_up(comparer);
    if (comparison->first_failure && comparison->first_failure->in_flow)
        comparison->surroundings = surroundings_of(comparison->first_failure->in_flow, comparer->arena);
    return true;
}

bool comparison_run(struct comparison *comparison, struct arena *arena, struct heap *heap)
{
    const char *golden_path = comparison->golden_path, *actual_path = comparison->actual_path;
    struct bundle golden = { .arena = arena, .heap = heap };
    struct comparer comparer = { comparison, arena, heap, .actual = golden };
    bool succeeded = bundle_read(&golden, golden_path) && holds_no_program(&golden, golden_path) &&
                     take_golden(&comparer, &golden) && bundle_visit(&comparer.actual, actual_path, visit, &comparer) &&
                     holds_no_program(&comparer.actual, actual_path) && has_own_results(&comparer);
    if (conclude(&comparer, succeeded))
        warn_of_empty_matches(comparison, arena->diag);
    return succeeded;
}

bool comparison_run_on(struct comparison *comparison, const struct tensor_set *golden, tensor_producer *produce,
                       void *context, struct arena *arena, struct heap *heap)
{
    struct bundle bundle = { .arena = arena, .heap = heap };
    struct comparer comparer = { comparison, arena, heap };
    ARRAY_PUSH(arena, &bundle.sets, *golden);
    comparison->is_in_memory = true;
    return conclude(&comparer, take_golden(&comparer, &bundle) && produce(context, visit, &comparer));
}

void add_results(struct tensor_set *set, const struct function *function, const struct tensor *results,
                 struct arena *arena)
{
    for (int i = 0; i < function->result_count; i++)
        ARRAY_PUSH(arena, &set->tensors,
                   (struct named_tensor){ arena_printf(arena, "result%d", i),
                                          dict_string(function->result_attrs[i], "ttir.name"), results[i] });
}

bool produce_set(void *set, tensor_visitor *show, void *visitor)
{
    const struct tensor_set *tensors = set;
    for (size_t i = 0; i < tensors->tensors.count; i++)
        if (!show(visitor, &tensors->tensors.items[i]))
            return false;
    return true;
}

bool comparison_of_results(struct comparison *comparison, const struct function *function, const struct tensor *golden,
                           const struct tensor *actual, struct arena *arena, struct heap *heap)
{
    struct tensor_set wanted = { 0 }, given = { 0 };
    add_results(&wanted, function, golden, arena);
    add_results(&given, function, actual, arena);
    return comparison_run_on(comparison, &wanted, produce_set, &given, arena, heap) && comparison_passes(comparison);
}
