#include "search/reduce/reduce.h"

#include <math.h>

#include "analysis/target.h"
#include "compare/comparison.h"
#include "kernels/copy.h"
#include "lower/inline.h"
#include "run/bind.h"
#include "run/rename.h"
#include "search/reduce/command.h"
#include "search/reduce/fault.h"
#include "search/reduce/search.h"

/* The default time limits, in seconds: of the original, and of a candidate, as a multiple of the original's time. */
enum { FIRST_TIME_LIMIT = 600, LEAST_TIME_LIMIT = 5, TIME_FACTOR = 10 };

enum { SHELL_CANNOT_EXECUTE = 126, SHELL_CANNOT_FIND = 127 };

enum symptom { DRY_FAULT, RUN_FAULT, MISMATCH, EXIT_STATUS };

struct reducer {
    struct reduction *reduction;
    struct diag *diag; /* the user's; that of the arena and the heap is quiet */
    struct arena arena;
    struct heap heap;
    struct bench bench;
    struct specimen original;
    struct search search;

    enum symptom symptom;
    struct fault_mark dry_fault, run_fault;
    struct map *known_faults; /* all that a dry run finds in the original; NULL if it cannot get to the end */
    /* Honest rounding flips a comparison now and then, so integers that a cut lays bare prove nothing by themselves. */
    bool has_integer_mismatch; /* and no other, in the original */
    double error;              /* the best's, when it last lost an op */
    bool has_met_later_fault, allows_later_faults;
    struct test_command command;
    int status;
    int64_t timeout_count;
};

struct data_outcome {
    struct fault_mark fault;
    struct comparison comparison; /* if there is no fault */
};

/* The reference of TTNN is the program itself, computed ideally. */
static struct data_outcome run_with_data(const struct reducer *reducer, const struct specimen *specimen,
                                         struct arena *arena)
{
    const struct bench *bench = &reducer->bench;
    struct data_outcome outcome = { .comparison.tolerance = reducer->reduction->tolerance };
    struct fault_watch *watch = arena_copy(arena, &(struct fault_watch){ arena }, sizeof *watch);
    struct run_options as_asked = { .is_ideal = bench->request->options.is_ideal };
    fault_watch_start(watch);
    struct tensor *golden = bench_run(bench, specimen, (struct run_options){ .is_ideal = true }, arena);
    struct specimen compiled = { golden ? bench_compile(bench, specimen, arena) : NULL, specimen->inputs };
    struct tensor *actual = compiled.entry ? bench_run(bench, &compiled, as_asked, arena) : NULL;
    fault_watch_end(watch);
    outcome.fault = watch->first;
    if (actual)
        comparison_of_results(&outcome.comparison, specimen->entry, golden, actual, arena, bench->heap);
    tensors_release(golden, specimen->entry->result_count);
    tensors_release(actual, specimen->entry->result_count);
    return outcome;
}

static const struct finding *worst_mismatch(const struct comparison *comparison, bool counts_integers)
{
    const struct finding *worst = NULL;
    for (size_t i = 0; i < comparison->findings.count; i++) {
        const struct finding *finding = comparison->findings.items[i];
        if (finding->reason && (counts_integers || dtype_is_float(finding->golden.dtype)) &&
            (!worst || finding->figures.l2 > worst->figures.l2))
            worst = finding;
    }
    return worst;
}

/* A test's exit status says little, and a fault of our own making would often give the same one. */
static bool screen(void *context, const struct specimen *specimen, struct arena *arena)
{
    struct reducer *reducer = context;
    if (reducer->symptom == EXIT_STATUS && !reducer->known_faults)
        return true;
    struct fault_mark fault = fault_of_dry_run(&reducer->bench, specimen, NULL, arena);
    if (reducer->symptom == DRY_FAULT || same_text(fault.key, reducer->dry_fault.key))
        return fault_is_like(&reducer->dry_fault, &fault);
    bool is_known = fault.key && reducer->known_faults && map_get(reducer->known_faults, fault.key, strlen(fault.key));
    reducer->has_met_later_fault |= is_known;
    return !fault.key || (is_known && reducer->allows_later_faults);
}

/* Fewer ops may well make less of an error. Fewer elements should not, or shrinking would end at the very edge of the
 * tolerance, where any rounding gets. */
static bool keeps_mismatch(struct reducer *reducer, const struct specimen *specimen,
                           const struct comparison *comparison)
{
    const struct finding *worst = worst_mismatch(comparison, reducer->has_integer_mismatch);
    if (worst && specimen_op_count(specimen) != specimen_op_count(&reducer->search.best))
        reducer->error = worst->figures.l2;
    return worst && !(worst->figures.l2 < reducer->error / 2);
}

static bool judge(void *context, const struct specimen *specimen, struct arena *arena)
{
    struct reducer *reducer = context;
    if (reducer->symptom == DRY_FAULT)
        return true;
    if (reducer->symptom == EXIT_STATUS) {
        int status = command_run(&reducer->command, specimen, arena, &reducer->heap).status;
        reducer->timeout_count += status == COMMAND_TIMED_OUT;
        return status == reducer->status;
    }
    struct data_outcome outcome = run_with_data(reducer, specimen, arena);
    if (reducer->symptom == RUN_FAULT)
        return fault_is_like(&reducer->run_fault, &outcome.fault);
    return keeps_mismatch(reducer, specimen, &outcome.comparison);
}

static bool bind_inputs(struct reducer *reducer)
{
    struct request *request = &reducer->reduction->request;
    struct function *entry = reducer->original.entry;
    for (size_t i = 0; i < request->renames.count; i++)
        if (!rename_inputs(request->bundle, request->renames.items[i]))
            return false;
    struct binding binding = { entry, request->bundle, mesh_size(reducer->bench.target.mesh), request->fills_at_random,
                               request->seed };
    struct tensor *inputs = ARENA_NEW(&reducer->arena, struct tensor, entry->argument_count);
    reducer->original.inputs = bind_arguments(&binding, inputs) ? inputs : NULL;
    return reducer->original.inputs;
}

static bool examine_by_command(struct reducer *reducer)
{
    const struct reduction *reduction = reducer->reduction;
    struct test_command *command = &reducer->command;
    if (reduction_has_inputs(reduction) && !bind_inputs(reducer))
        return false;
    *command = (struct test_command){ reduction->test, reduction->time_limit ? reduction->time_limit : FIRST_TIME_LIMIT,
                                      true, reduction->is_interrupted };
    struct bundle *bundle = reduction->request.bundle;
    struct command_outcome outcome = command_run(command, &reducer->original, bundle->arena, bundle->heap);
    switch (outcome.status) {
    case COMMAND_NOT_RUN:
        return false;
    case COMMAND_INTERRUPTED:
        return diag_trouble(reducer->diag, "interrupted before the test had judged the original");
    case COMMAND_TIMED_OUT:
        return diag_trouble(reducer->diag, "the test takes more than %g s on the original; see --timeout",
                            command->time_limit);
    case SHELL_CANNOT_EXECUTE:
    case SHELL_CANNOT_FIND:
        return diag_trouble(reducer->diag, "the test exits with %d, by which a shell says that it cannot run a command",
                            outcome.status);
    case 0:
        return diag_trouble(reducer->diag, "the program does not fail: the test exits with 0 on it");
    }
    command->shows_errors = false;
    if (!reduction->time_limit)
        command->time_limit = fmax(LEAST_TIME_LIMIT, TIME_FACTOR * outcome.seconds);
    reducer->symptom = EXIT_STATUS;
    reducer->status = outcome.status;
    struct map *keys = arena_copy(&reducer->arena, &(struct map){ &reducer->arena }, sizeof *keys);
    if (!reducer->dry_fault.key || !fault_of_dry_run(&reducer->bench, &reducer->original, keys, &reducer->arena).key)
        reducer->known_faults = keys;
    return true;
}

/* What is beyond these tools is no fault of the program's. */
static bool check_is_fault(struct reducer *reducer, const struct fault_mark *mark)
{
    if (mark->message.fault >= FAULT_INVALID)
        return true;
    diag_report(reducer->diag, SEVERITY_ERROR, mark->message.location, mark->message.fault, mark->message.text);
    diag_note(reducer->diag, NOWHERE, "that is no device fault; --test can keep whatever makes a command fail");
    return false;
}

static bool examine_with_data(struct reducer *reducer)
{
    if (!bind_inputs(reducer))
        return false;
    struct data_outcome outcome = run_with_data(reducer, &reducer->original, &reducer->arena);
    reducer->symptom = outcome.fault.key ? RUN_FAULT : MISMATCH;
    reducer->run_fault = outcome.fault;
    if (outcome.fault.key)
        return check_is_fault(reducer, &outcome.fault);
    reducer->has_integer_mismatch = !worst_mismatch(&outcome.comparison, false);
    const struct finding *worst = worst_mismatch(&outcome.comparison, reducer->has_integer_mismatch);
    if (!worst)
        return diag_trouble(reducer->diag, "the program does not fail: its results hold the tolerance (%s)",
                            tolerance_phrase(&reducer->reduction->tolerance).text);
    reducer->error = worst->figures.l2;
    return true;
}

/* Finds the symptom that candidates must show. */
static bool examine(struct reducer *reducer)
{
    reducer->dry_fault = fault_of_dry_run(&reducer->bench, &reducer->original, NULL, &reducer->arena);
    if (reducer->reduction->test)
        return examine_by_command(reducer);
    if (reducer->dry_fault.key)
        return check_is_fault(reducer, &reducer->dry_fault);
    if (reduction_has_inputs(reducer->reduction))
        return examine_with_data(reducer);
    diag_trouble(reducer->diag, "the program does not fail: a dry run of @%s finds no fault",
                 reducer->original.entry->name);
    diag_note(reducer->diag, NOWHERE, "--inputs or --random looks for wrong numbers too, and --test asks a command");
    return false;
}

static void say_what_is_kept(struct reducer *reducer)
{
    const struct search *search = &reducer->search;
    struct diag *diag = reducer->diag;
    if (*search->is_interrupted)
        diag_warning(diag, NOWHERE, "interrupted, so this is only the smallest program so far");
    if (reducer->timeout_count)
        diag_warning(diag, NOWHERE, "the test ran out of its %g s on %" PRId64 " of the candidates; see --timeout",
                     reducer->command.time_limit, reducer->timeout_count);
    diag_note(diag, NOWHERE, "kept %" PRId64 " of %" PRId64 " ops, after %" PRId64 " trials",
              specimen_op_count(&search->best), specimen_op_count(&reducer->original), search->trial_count);
    if (reducer->symptom == EXIT_STATUS) {
        diag_note(diag, NOWHERE, "the test still exits with %d", reducer->status);
        return;
    }
    struct data_outcome outcome = { fault_of_dry_run(&reducer->bench, &search->best, NULL, &reducer->arena) };
    if (reducer->symptom != DRY_FAULT)
        outcome = run_with_data(reducer, &search->best, &reducer->arena);
    const struct finding *finding = worst_mismatch(&outcome.comparison, reducer->has_integer_mismatch);
    const struct message *message = &outcome.fault.message;
    if (finding)
        diag_note(diag, NOWHERE, "%s still differs from the reference: %s", finding->name, finding->reason);
    else if (outcome.fault.key)
        diag_report(diag, SEVERITY_NOTE, message->location, message->fault, message->text);
}

/* Into the caller's arena and heap, since ours end. */
static void hand_over(struct reducer *reducer)
{
    struct bundle *bundle = reducer->reduction->request.bundle;
    const struct specimen *best = &reducer->search.best;
    struct specimen copy = specimen_copy(&(struct specimen){ best->entry }, bundle->arena);
    bundle->programs.count = bundle->sets.count = 0;
    ARRAY_PUSH(bundle->arena, &bundle->programs, copy.entry->module);
    if (!best->inputs)
        return;
    copy.inputs = ARENA_NEW(bundle->arena, struct tensor, copy.entry->argument_count);
    for (int i = 0; i < copy.entry->argument_count; i++) {
        copy.inputs[i] = tensor_copy(bundle->heap, best->inputs[i]);
        buffer_retain(copy.inputs[i].buffer);
    }
    ARRAY_PUSH(bundle->arena, &bundle->sets, specimen_input_set(&copy, bundle->arena));
}

static bool examine_and_search(void *context)
{
    struct reducer *reducer = context;
    const struct reduction *reduction = reducer->reduction;
    if (!examine(reducer))
        return false;
    bool is_fault = reducer->symptom == DRY_FAULT;
    reducer->search = (struct search){
        &reducer->bench,
        screen,
        judge,
        reducer,
        .keeps_shapes = is_fault && reducer->dry_fault.message.fault == FAULT_OUT_OF_MEMORY,
        .needs_result = !is_fault && reducer->original.entry->result_count,
        .is_interrupted = reduction->is_interrupted,
        .progress.stream = reduction->request.options.shows_progress ? reducer->diag->stream : NULL,
    };
    search_run(&reducer->search, &reducer->original, &reducer->arena);
    /* A test most likely fails for the first fault. But it may be after something that comes with a later one. */
    reducer->allows_later_faults = reducer->has_met_later_fault;
    if (reducer->allows_later_faults)
        search_run(&reducer->search, &reducer->search.best, &reducer->arena);
    say_what_is_kept(reducer);
    hand_over(reducer);
    return true;
}

static bool set_up_bench(struct reducer *reducer)
{
    const struct reduction *reduction = reducer->reduction;
    const struct function *entry = reducer->original.entry;
    struct bench *bench = &reducer->bench;
    *bench = (struct bench){ &reduction->request, &reduction->lower, &reducer->heap,
                             .lowers = function_dialect(entry) == TTIR };
    if (!module_target(entry->module, reduction->lower.system, &bench->target, reducer->diag))
        return false;
    if (mesh_size(reduction->lower.mesh) && (!bench->lowers || mesh_size(bench->target.mesh) == 1))
        bench->target.mesh = reduction->lower.mesh;
    return true;
}

/* The work takes memory on behalf of both diags, so each needs a guard. */
static bool guard_quiet_diag(void *context)
{
    struct reducer *reducer = context;
    return diag_guard(reducer->arena.diag, examine_and_search, reducer);
}

bool reduce_program(struct reduction *reduction)
{
    struct bundle *bundle = reduction->request.bundle;
    struct diag quiet = { 0 }, *diag = bundle->arena->diag;
    struct reducer reducer = {
        reduction, diag, { &quiet }, { &quiet }, .original.entry = choose_function(bundle, reduction->request.function)
    };
    bool succeeded = reducer.original.entry && set_up_bench(&reducer) && diag_guard(diag, guard_quiet_diag, &reducer);
    if (!succeeded && !diag->error_count)
        diag_trouble(diag, "this machine has no memory to run the program");
    heap_free(&reducer.heap);
    arena_free(&reducer.arena);
    return succeeded;
}
