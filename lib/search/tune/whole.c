#include "search/tune/whole.h"

#include <math.h>

#include "compare/comparison.h"
#include "ir/clone.h"
#include "run/timing.h"

static void pass_errors_on(void *listener, const struct message *message)
{
    struct hush *hush = listener;
    if (message->severity != SEVERITY_NOTE)
        hush->is_passing_on =
            message->severity == SEVERITY_ERROR && !(hush->expects_shortage && message->fault == FAULT_OUT_OF_MEMORY);
    if (hush->is_passing_on)
        diag_report(hush->loud, message->severity, message->location, message->fault, message->text);
}

void hush_start(struct hush *hush, struct diag *loud)
{
    *hush =
        (struct hush){ { .listen = pass_errors_on, .listener = hush, .escape = loud->escape }, { &hush->diag }, loud };
}

/* Overrides are matched without escapes, so a special character becomes a set of one. */
static const char *glob_of(const char *name, struct arena *arena)
{
    struct text glob = { .arena = arena };
    for (const char *letter = name; *letter; letter++) {
        bool is_special = strchr("*?[", *letter) || (letter == name && same_text(name, "default"));
        text_printf(&glob, is_special ? "[%c]" : "%c", *letter);
    }
    return text_string(&glob);
}

struct weight_overrides choice_overrides(const struct tuning *tuning, const enum width *choice, struct arena *arena)
{
    struct weight_overrides overrides = { 0 };
    for (size_t i = 0; i < tuning->weights.count; i++) {
        const struct weight *weight = &tuning->weights.items[i];
        if (choice[i] != WIDTH_F32 && weight->narrowest != weight->widest)
            ARRAY_PUSH(
                arena, &overrides.list,
                (struct weight_override){ weight->name ? glob_of(weight->name, arena) : NULL, width_dtype(choice[i]) });
    }
    return overrides;
}

struct attempt {
    const struct whole *whole;
    const enum width *choice;
    struct hush hush;
    struct trial *trial; /* NULL for a dry run */
    struct confirmation *confirmation;
};

static void judge_sample(struct attempt *attempt, const struct sample *sample, struct tensor *results,
                         struct arena *scratch)
{
    const struct tuning *tuning = attempt->whole->tuning;
    struct heap *heap = tuning->request.bundle->heap;
    struct trial *trial = attempt->trial;
    const struct function *function = attempt->whole->function;
    struct comparison comparison = { .tolerance = tuning->tolerance };
    for (int i = 0; i < function->result_count; i++)
        buffer_release(results[i].buffer);
    sample_conform(sample, function->result_count, results, heap);
    comparison_of_results(&comparison, function, sample->golden, results, scratch, heap);
    for (size_t i = 0; i < comparison.findings.count; i++) {
        const struct finding *finding = comparison.findings.items[i];
        struct phrase name =
            sample->path ? phrase_printf("%s of %s", finding->name, sample->path) : phrase_printf("%s", finding->name);
        trial->pcc = fmin(trial->pcc, finding->figures.pcc);
        trial->l2 = fmax(trial->l2, finding->figures.l2);
        if (finding->reason && trial->passes)
            attempt->confirmation->objection = phrase_printf("%s differs: %s", name.text, finding->reason);
        if (finding_shows_nothing(finding))
            diag_warning(heap->diag, NOWHERE, "%s has no finite element, so it says nothing of the weights", name.text);
        trial->passes &= !finding->reason;
    }
    heap_sweep(heap);
}

/* One runner takes all samples, so what it hoists from the arguments that they share is computed once. An
 * argument that anything else reads may have been updated in place, and is bound again. */
static bool run_samples(struct attempt *attempt, struct function *function, struct arena *scratch)
{
    const struct whole *whole = attempt->whole;
    struct run_options options = whole->options;
    options.journal = &(struct journal){ 0 };
    struct runner *runner = runner_open(function, &options, scratch, whole->tuning->request.bundle->heap);
    if (!runner)
        return false;
    bool *may_be_updated = ARENA_NEW(scratch, bool, function->argument_count), succeeded = true;
    struct tensor *results = ARENA_NEW(scratch, struct tensor, function->result_count);
    for (int i = 0; i < function->argument_count; i++)
        EACH_USE (use, &function->arguments[i])
            may_be_updated[i] |= !op_is_among(use->op, OPS(OP_LOAD_CACHED, OP_DEALLOCATE));
    for (int s = 0; succeeded && s < whole->samples->count; s++) {
        const struct sample *sample = &whole->samples->items[s];
        for (int i = 0; i < function->argument_count; i++)
            if (!s || whole->samples->varies[i] || may_be_updated[i])
                runner_bind(runner, i, &sample->arguments[i]);
        succeeded = runner_run(runner, results);
        if (succeeded)
            judge_sample(attempt, sample, results, scratch);
    }
    runner_close(runner);
    attempt->confirmation->ns = journal_timing(options.journal).later_ns;
    return succeeded;
}

static bool lower_and_run(struct arena *scratch, void *context)
{
    struct attempt *attempt = context;
    const struct whole *whole = attempt->whole;
    struct lower_options lower = whole->tuning->lower;
    struct module *module = module_clone(whole->function->module, scratch);
    lower.overrides = choice_overrides(whole->tuning, attempt->choice, scratch);
    attempt->hush.diag.escape = scratch->diag->escape;
    if (!lower_module(module, &lower, &attempt->hush.diag))
        return false;
    struct function *function = module_find_function(module, whole->function->name);
    if (attempt->trial)
        return run_samples(attempt, function, scratch);
    struct run_options options = whole->options;
    options.is_dry = true;
    return run_function(function, &options, NULL, NULL, &attempt->hush.heap);
}

static bool make_attempt(struct attempt *attempt, bool expects_shortage)
{
    struct diag *diag = attempt->whole->tuning->request.bundle->arena->diag;
    hush_start(&attempt->hush, diag);
    attempt->hush.expects_shortage = expects_shortage;
    bool succeeded = arena_scope(diag, lower_and_run, attempt);
    heap_free(&attempt->hush.heap);
    return succeeded;
}

bool whole_check(const struct whole *whole, const enum width *choice)
{
    return make_attempt(&(struct attempt){ whole, choice }, false);
}

bool whole_fits(const struct whole *whole, const enum width *choice, bool *fits)
{
    *fits = make_attempt(&(struct attempt){ whole, choice }, true);
    return whole->tuning->request.bundle->arena->diag->status == STATUS_OK;
}

bool whole_run(const struct whole *whole, struct trial *trial, struct confirmation *confirmation)
{
    *trial = (struct trial){ trial->choice, trial->bytes, .pcc = NAN, .passes = true };
    bool succeeded =
        make_attempt(&(struct attempt){ whole, trial->choice, .trial = trial, .confirmation = confirmation }, false);
    trial->passes &= succeeded;
    return succeeded;
}
