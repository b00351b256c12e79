#include "run/residency.h"

#include "rules/planning.h"
#include "run/shortage.h"

static struct journal_step *current_step(const struct residency *residency)
{
    return &residency->journal->steps.items[residency->journal->steps.count - 1];
}

static void record_use(struct residency *residency, enum memory memory)
{
    struct journal *journal = residency->journal;
    int64_t in_use = residency->memory.allocators[memory].in_use;
    current_step(residency)->in_use[memory] = larger(in_use, current_step(residency)->in_use[memory]);
    if (in_use > journal->memories[memory].peak) {
        journal->memories[memory].peak = in_use;
        journal->memories[memory].peak_step = journal->steps.count - 1;
    }
}

static void record_taken(void *context, struct allocation *allocation, int result)
{
    struct residency *residency = context;
    struct journal *journal = residency->journal;
    allocation->owner = result >= 0 ? &residency->results[result] : NULL;
    allocation->location = residency->location;
    if (!journal)
        return;
    struct journal_buffer buffer = { allocation->owner,    allocation->kind,         allocation->purpose,
                                     allocation->location, allocation->memory,       allocation->footprint,
                                     allocation->address,  journal->steps.count - 1, SIZE_MAX };
    allocation->record = journal->buffers.count;
    ARRAY_PUSH(journal->function->module->arena, &journal->buffers, buffer);
    record_use(residency, allocation->memory);
}

static void record_given_back(void *context, const struct allocation *allocation)
{
    struct journal *journal = ((struct residency *)context)->journal;
    if (journal)
        journal->buffers.items[allocation->record].freed = journal->steps.count - 1;
}

static void record_launch(void *context, const struct launch *launch)
{
    struct residency *residency = context;
    const struct chip *chip = &residency->options->target.chip;
    int64_t scratch = launch_scratch(launch, chip);
    if (!residency->journal || scratch <= current_step(residency)->scratch)
        return;
    current_step(residency)->scratch = scratch;
    current_step(residency)->scratch_room = scratch_room(&residency->memory.allocators[MEMORY_L1], chip);
}

static bool report_lack(void *context, const struct plan *plan, const struct plan_step *step, int result)
{
    struct residency *residency = context;
    struct shortage shortage = { &residency->memory, residency->op, residency->location,
                                 residency->options->is_lenient ? SEVERITY_WARNING : SEVERITY_ERROR };
    if (step->action == PLAN_LAUNCH) {
        record_launch(residency, step->launch);
        report_no_scratch(&shortage, step->launch);
    } else {
        report_no_room(&shortage, &plan->buffers.items[step->buffer], result >= 0 ? &residency->results[result] : NULL);
        if (plan->buffers.items[step->buffer].memory == MEMORY_L1)
            note_advice(&shortage, plan);
    }
    return residency->options->is_lenient;
}

void residency_start(struct residency *residency, const struct run_options *options, struct arena *arena)
{
    *residency = (struct residency){ .options = options, .journal = options->journal };
    device_memory_start(&residency->memory, arena, &options->target, !options->lacks_program_cache);
    residency->memory.watcher =
        (struct memory_watcher){ residency, record_taken, record_given_back, record_launch, report_lack };
    for (enum memory memory = MEMORY_DRAM; residency->journal && memory < MEMORY_COUNT; memory++)
        residency->journal->memories[memory] = (struct journal_memory){ memory_banks(&options->target.chip, memory),
                                                                        residency->memory.allocators[memory].capacity };
}

/* What a trace records counts as run, since it is what each run replays. */
static bool is_first_only(struct residency *residency, const struct function *function, const struct op *op)
{
    if (function == residency->caching)
        residency->caching = NULL;
    if (op_is_among(op, OPS(OP_BEGIN_TRACE_CAPTURE, OP_END_TRACE_CAPTURE)))
        residency->is_capturing = op_is(op, OP_BEGIN_TRACE_CAPTURE);
    if (residency->caching)
        return !residency->is_capturing;
    if (op_is_among(op, OPS(OP_LOAD_CACHED, OP_CAPTURE_OR_EXECUTE_TRACE)))
        residency->caching = function;
    return false;
}

void residency_begin_step(struct residency *residency, const struct function *function, const struct op *op)
{
    if (!residency->journal)
        return;
    struct journal_step step = { op, function, .is_first_only = is_first_only(residency, function, op) };
    for (enum memory memory = MEMORY_DRAM; memory < MEMORY_COUNT; memory++)
        step.in_use[memory] = residency->memory.allocators[memory].in_use;
    ARRAY_PUSH(function->module->arena, &residency->journal->steps, step);
}

bool residency_follow(struct residency *residency, struct plan *plan, const struct op *op, struct allocation **operands,
                      struct allocation **results)
{
    residency->op = op;
    residency->results = op->results;
    residency->location = op->location;
    if (residency->journal) {
        current_step(residency)->has_unknown_scratch = plan->has_unknown_scratch;
        current_step(residency)->is_unchecked = !op_has_plan(op);
        current_step(residency)->estimate = plan_estimate(plan);
        current_step(residency)->saving = plan_saving(plan);
    }
    return device_memory_follow(&residency->memory, plan, operands, results, op->result_count);
}

bool residency_place(struct residency *residency, struct plan *plan, const struct value *argument,
                     struct location location, struct allocation **allocation)
{
    residency->op = NULL;
    residency->results = argument;
    residency->location = location;
    plan_argument(plan, argument->type, &residency->options->target);
    return device_memory_follow(&residency->memory, plan, NULL, allocation, 1);
}
