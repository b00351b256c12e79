#include "search/bisect/bisect.h"

#include <math.h>

#include "kernels/copy.h"
#include "run/bind.h"
#include "run/rename.h"
#include "search/bisect/blame.h"
#include "search/bisect/faults.h"
#include "search/bisect/ports.h"
#include "search/bisect/programs.h"

/* The walk over one program. */
struct scan {
    struct bisection *bisection;
    struct program *program;
    struct tensor_files files;
    struct sample_set inputs;
    struct tensor_set golden; /* the results of the reference, retained */
    const struct shape *golden_shapes;
    bool is_provisional; /* the reference is unpartitioned */
    bool has_compared;
    struct fault_history faults;
    struct transcript warnings;
    struct entry *differing;    /* the first that does */
    struct tensor_set expected; /* the golden results as that module gives them, retained */
    struct comparison comparison;
    struct entry *invalid; /* the first of those that no valid module has followed */
};

#define ADD_DOUBT(scan, ...)                                                                                           \
    ARRAY_PUSH((scan)->bisection->arena, &(scan)->program->doubts, arena_printf((scan)->bisection->arena, __VA_ARGS__))

static void release_all(const struct tensor_set *set)
{
    for (size_t i = 0; i < set->tensors.count; i++)
        buffer_release(set->tensors.items[i].tensor.buffer);
}

static bool bind_inputs(struct scan *scan, const struct trial *trial)
{
    struct bisection *bisection = scan->bisection;
    const struct request *request = bisection->request;
    struct function *function = trial->function;
    int count = function->argument_count;
    struct tensor *tensors = ARENA_NEW(bisection->arena, struct tensor, count);
    struct shape *shapes = ARENA_NEW(bisection->arena, struct shape, count);
    for (int i = 0; i < count; i++)
        shapes[i] = function->arguments[i].type->shape;
    files_take_inputs(&scan->files, function->module, request->bundle);
    struct binding binding = { function, request->bundle, mesh_size(trial->options.target.mesh),
                               request->fills_at_random, request->seed };
    if (bind_arguments(&binding, tensors)) {
        /* StableHLO takes whole tensors, also those that it says are presharded. */
        for (int i = 0; i < count && trial->entry->found->stage == STAGE_STABLEHLO; i++)
            tensors[i] = tensors[i].shape.rank > shapes[i].rank ? tensor_select(tensors[i], 0, 0) : tensors[i];
        scan->inputs = (struct sample_set){ count, tensors, shapes };
        return true;
    }
    if (!request->bundle->sets.count)
        diag_note(bisection->arena->diag, NOWHERE, "--dry-run needs no inputs, and finds only faults");
    else if (bisection->programs.count > 1)
        diag_note(bisection->arena->diag, entry_location(trial->entry),
                  "that is for modules %zu to %zu, which are one of %zu programs; --first and --last pick one",
                  scan->program->first->number, scan->program->last->number, bisection->programs.count);
    return false;
}

/* It has collectives, but does not say yet which share each chip has, so what it means is open. */
static bool is_unpartitioned(const struct trial *trial)
{
    return trial->entry->found->stage == STAGE_STABLEHLO && trial->has_collectives && !trial->cuts_shares;
}

static void keep_warnings(struct scan *scan, const struct trial *trial)
{
    for (size_t i = 0; i < trial->messages.count; i++) {
        const struct message *message = &trial->messages.items[i];
        if (message->severity == SEVERITY_WARNING && !fault_name(message->fault))
            transcribe(&scan->warnings, trial, message, scan->bisection->arena);
    }
}

/* A result may lie in a constant of the module, which is about to go. */
static void take_reference(struct scan *scan, const struct trial *trial, struct entry *entry)
{
    struct arena *arena = scan->bisection->arena;
    struct shape *shapes = ARENA_NEW(arena, struct shape, trial->function->result_count);
    release_all(&scan->golden);
    scan->golden.tensors.count = 0;
    add_results(&scan->golden, trial->function, trial->results, arena);
    for (int i = 0; i < trial->function->result_count; i++) {
        struct named_tensor *result = &scan->golden.tensors.items[i];
        shapes[i] = trial->function->result_types[i]->shape;
        result->label = result->label ? arena_string(arena, result->label) : NULL;
        result->tensor = result->tensor.buffer ? result->tensor : tensor_copy(scan->bisection->heap, result->tensor);
        buffer_retain(result->tensor.buffer);
    }
    scan->golden_shapes = shapes;
    scan->is_provisional = is_unpartitioned(trial);
    scan->program->reference = entry;
    entry->standing = STANDING_REFERENCE;
    keep_warnings(scan, trial);
}

/* One that cannot be carried to the module's result stays as it is, and fails by its shape. */
static struct tensor_set expected_results(const struct scan *scan, const struct trial *trial)
{
    struct tensor_set expected = { 0 };
    for (int i = 0; i < (int)scan->golden.tensors.count; i++) {
        struct named_tensor golden = scan->golden.tensors.items[i];
        if (i < trial->function->result_count && !scan->bisection->request->steps.kept.count) {
            struct port port = result_port(trial->function, i, trial->options.target.mesh);
            port.is_share = trial->results[i].shape.rank > port.shape->rank;
            if (port_follows(&scan->golden_shapes[i], port))
                golden.tensor =
                    port_carry(scan->bisection->heap, golden.tensor, &scan->golden_shapes[i], port, port.is_share);
        }
        buffer_retain(golden.tensor.buffer);
        ARRAY_PUSH(scan->bisection->arena, &expected.tensors, golden);
    }
    return expected;
}

static void compare_with_reference(struct scan *scan, const struct trial *trial, struct entry *entry)
{
    struct bisection *bisection = scan->bisection;
    struct arena *arena = bisection->arena;
    const struct entry *reference = scan->program->reference;
    struct tensor_set expected = expected_results(scan, trial), results = { 0 };
    struct comparison comparison = { arena_printf(arena, "module %zu", reference->number),
                                     arena_printf(arena, "module %zu", entry->number), bisection->tolerance };
    add_results(&results, trial->function, trial->results, trial->arena);
    comparison_run_on(&comparison, &expected, produce_set, &results, arena, bisection->heap);
    for (size_t i = 0; i < comparison.findings.count; i++) {
        const struct finding *finding = comparison.findings.items[i];
        if (!finding->tied_in)
            entry->error = fmax(entry->error, finding_has_figures(finding) ? finding->figures.l2 : INFINITY);
        if (!scan->has_compared && finding_shows_nothing(finding))
            ADD_DOUBT(scan, "%s of module %zu has no finite element, so it shows nothing", finding->name,
                      reference->number);
    }
    scan->has_compared = true;
    if (!comparison.failure_count) {
        entry->standing = STANDING_AGREES;
        entry->reference = reference;
        scan->is_provisional &= !trial->cuts_shares;
    } else if (scan->is_provisional && trial->cuts_shares) {
        ADD_DOUBT(scan,
                  "module %zu differs from module %zu, but is the first to say what shares the collectives act on, "
                  "so it becomes the reference",
                  entry->number, reference->number);
        take_reference(scan, trial, entry);
    } else {
        entry->standing = STANDING_DIFFERS;
        entry->reference = reference;
        scan->differing = entry;
        scan->expected = expected;
        scan->comparison = comparison;
        keep_warnings(scan, trial);
        return;
    }
    release_all(&expected);
}

static void judge(struct scan *scan, const struct trial *trial, struct entry *entry)
{
    if (!trial->results) {
        entry->standing = STANDING_UNCOMPARED;
        entry->reason = trial->needs_dry_run;
    } else if (scan->program->reference) {
        compare_with_reference(scan, trial, entry);
    } else {
        take_reference(scan, trial, entry);
    }
}

/* Returns whether the search can go on. */
static bool excuse_failure(struct scan *scan, const struct trial *trial, struct entry *entry)
{
    const struct message *error = trial_error(trial);
    struct arena *arena = scan->bisection->arena;
    if (error->fault == FAULT_TROUBLE) {
        struct transcript trouble = { 0 };
        transcribe(&trouble, trial, error, arena);
        transcript_replay(&trouble, arena->diag);
        diag_note(arena->diag, entry_location(entry), "that was in module %zu", entry->number);
        return false;
    }
    bool is_fault = error->fault != FAULT_UNSUPPORTED && !is_unpartitioned(trial);
    entry->standing = is_fault ? STANDING_UNCOMPARED : STANDING_SKIPPED;
    entry->reason = arena_string(arena, error->text);
    return true;
}

static bool try_entry(struct scan *scan, struct entry *entry, struct arena *scratch)
{
    struct trial trial = { scan->bisection, entry, scratch };
    if (!trial_read(&trial))
        return excuse_failure(scan, &trial, entry);
    if (!trial.options.is_dry && !scan->inputs.tensors && !bind_inputs(scan, &trial))
        return false;
    bool has_run = trial_run(&trial, &scan->inputs);
    if (!has_run && !excuse_failure(scan, &trial, entry))
        return false;
    if (entry->standing != STANDING_SKIPPED)
        fault_history_add(&scan->faults, &trial);
    if (has_run && !scan->differing)
        judge(scan, &trial, entry);
    trial_release(&trial);
    return true;
}

static void repeat_verdict(struct scan *scan, struct entry *entry)
{
    const struct entry *twin = entry - 1;
    if (scan->differing && twin->standing != STANDING_SKIPPED)
        return;
    entry->standing = twin->standing == STANDING_REFERENCE ? STANDING_AGREES : twin->standing;
    entry->reason = twin->reason;
    entry->reference = twin->standing == STANDING_REFERENCE ? twin : twin->reference;
    entry->error = twin->standing == STANDING_REFERENCE ? 0 : twin->error;
}

/* Past a module that differs, all that is left to learn is whether an earlier fault lasts. */
static bool is_settled(const struct scan *scan)
{
    return scan->differing && (!scan->faults.oldest || scan->faults.oldest->origin->number > scan->differing->number);
}

static bool walk(struct arena *scratch, void *context)
{
    struct scan *scan = context;
    struct bisection *bisection = scan->bisection;
    bool goes_on = true;
    for (struct entry *entry = scan->program->first; goes_on && entry && !is_settled(scan); entry = entry->next) {
        if (entry->standing == STANDING_SKIPPED) {
            scan->invalid = scan->invalid || !entry->invalidity.messages.count ? scan->invalid : entry;
            continue;
        }
        scan->invalid = NULL;
        progress_say(&bisection->progress, "module %zu of %zu", entry->number, bisection->log->modules.count);
        if (entry->repeats)
            repeat_verdict(scan, entry);
        else
            goes_on = try_entry(scan, entry, scratch);
        arena_reset(scratch);
    }
    progress_clear(&bisection->progress);
    return goes_on;
}

/* NULL if there is none, or no telling. */
static const struct lasting_fault *fault_that_lasts(struct scan *scan)
{
    struct program *program = scan->program;
    const struct lasting_fault *fault = is_settled(scan) ? NULL : scan->faults.oldest;
    if (!fault || (program->last->standing != STANDING_SKIPPED && !program->goes_on))
        return fault;
    ADD_DOUBT(scan, "module %zu has a fault that a later pass may repair: %s", scan->faults.latest->number,
              fault->transcript.messages.items->text);
    return NULL;
}

static bool accuse(struct scan *scan, const struct entry *culprit, enum standing standing)
{
    struct bisection *bisection = scan->bisection;
    if (bisection->culprit && bisection->culprit->number < culprit->number)
        return false;
    bisection->entries[culprit - bisection->entries].standing = standing;
    bisection->culprit = culprit;
    bisection->last_good = NULL;
    for (const struct entry *entry = scan->program->first; entry != culprit; entry = entry->next)
        if (entry->standing == STANDING_REFERENCE || entry->standing == STANDING_AGREES ||
            (standing == STANDING_FAULTS && entry->standing == STANDING_UNCOMPARED))
            bisection->last_good = entry;
    bisection->comparison = (struct comparison){ .tolerance = bisection->tolerance };
    bisection->fault = (struct transcript){ 0 };
    return true;
}

static void conclude(struct scan *scan)
{
    struct bisection *bisection = scan->bisection;
    const struct lasting_fault *fault = fault_that_lasts(scan);
    if (fault) {
        if (accuse(scan, fault->origin, STANDING_FAULTS))
            bisection->fault = fault->transcript;
    } else if (scan->differing) {
        if (accuse(scan, scan->differing, STANDING_DIFFERS)) {
            bisection->comparison = scan->comparison;
            blame_op(bisection, &scan->inputs, &scan->expected);
        }
    } else if (scan->invalid && scan->program->last->invalidity.messages.count) {
        if (accuse(scan, scan->invalid, STANDING_FAULTS))
            bisection->fault = scan->invalid->invalidity;
    }
    for (size_t i = 0; i < scan->warnings.messages.count; i++)
        ARRAY_PUSH(bisection->arena, &bisection->warnings.messages, scan->warnings.messages.items[i]);
}

/* Those of the program that goes wrong, or else of the last. */
static bool save_inputs(const struct scan *scan)
{
    const struct bisection *bisection = scan->bisection;
    const struct program *last = bisection->programs.items[bisection->programs.count - 1];
    const struct sample_set *inputs = &scan->inputs;
    if (!bisection->request->saved_inputs || !inputs->tensors ||
        scan->program != (bisection->culprit ? bisection->culprit->program : last))
        return true;
    struct tensor_list list = { "arg", inputs->count, inputs->tensors,
                                ARENA_NEW(bisection->arena, struct dict, inputs->count) };
    return tensor_list_save(&list, bisection->request->saved_inputs, bisection->arena, bisection->heap);
}

static bool search_program(struct bisection *bisection, struct program *program)
{
    struct request *request = bisection->request;
    struct scan scan = { bisection,
                         program,
                         { request->files.folder, request->fills_at_random, request->seed, { bisection->arena } },
                         .faults.known.arena = bisection->arena };
    request->options.files = &scan.files;
    bool succeeded = arena_scope(bisection->arena->diag, walk, &scan);
    if (succeeded)
        conclude(&scan);
    succeeded = succeeded && save_inputs(&scan);
    request->options.files = NULL;
    for (int i = 0; i < scan.inputs.count; i++)
        buffer_release(scan.inputs.tensors[i].buffer);
    release_all(&scan.golden);
    release_all(&scan.expected);
    heap_sweep(bisection->heap);
    return succeeded;
}

static bool list_entries(struct bisection *bisection)
{
    size_t count = bisection->log->modules.count;
    size_t from = bisection->from ? bisection->from : 1, to = bisection->to ? bisection->to : count;
    if (from > count || to > count)
        return diag_trouble(bisection->arena->diag, "there is no module %zu, only %zu; tt-parse --list shows them",
                            from > count ? from : to, count);
    bisection->entry_count = to - from + 1;
    bisection->entries = ARENA_NEW(bisection->arena, struct entry, bisection->entry_count);
    for (size_t number = from; number <= to; number++)
        bisection->entries[number - from] = (struct entry){ number, &bisection->log->modules.items[number - 1] };
    return true;
}

/* Silence about modules that were never held against anything would pass for a clean bill. */
static bool check_verdict(const struct bisection *bisection)
{
    enum { LISTED = 8 };
    struct diag *diag = bisection->arena->diag;
    bool is_dry = bisection->request->options.is_dry;
    const struct entry *end = bisection->entries + bisection->entry_count;
    for (const struct entry *entry = bisection->entries; entry < end; entry++)
        if (bisection->culprit || entry->standing == (is_dry ? STANDING_UNCOMPARED : STANDING_AGREES))
            return true;
    if (is_dry)
        diag_trouble(diag, "no module can be run");
    else if (bisection->entry_count == 1)
        diag_trouble(diag, "there is only one module, and so nothing to compare it with; tt-lower --print-after all "
                           "and ttmlir-opt --mlir-print-ir-after-all print one for each pass");
    else
        diag_trouble(diag, "of %zu modules, no two are stages of one program that can be run", bisection->entry_count);
    int listed = 0;
    for (const struct entry *entry = bisection->entries; entry < end && listed < LISTED; entry++) {
        if (entry->reason && (entry == bisection->entries || !same_text(entry->reason, entry[-1].reason))) {
            diag_note(diag, entry_location(entry), "module %zu: %s", entry->number, entry->reason);
            listed++;
        }
    }
    return false;
}

bool bisection_run(struct bisection *bisection)
{
    struct request *request = bisection->request;
    bisection->arena = request->bundle->arena;
    bisection->heap = request->bundle->heap;
    bisection->comparison.tolerance = bisection->tolerance;
    bisection->progress.stream = request->options.shows_progress ? bisection->arena->diag->stream : NULL;
    for (size_t i = 0; i < request->renames.count; i++)
        if (!rename_inputs(request->bundle, request->renames.items[i]))
            return false;
    if (!list_entries(bisection))
        return false;
    find_programs(bisection);
    for (size_t i = 0; i < bisection->programs.count; i++) {
        struct program *program = bisection->programs.items[i];
        if ((!bisection->culprit || program->first->number < bisection->culprit->number) &&
            !search_program(bisection, program))
            return false;
    }
    return check_verdict(bisection);
}
