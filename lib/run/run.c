/* The interpreter: frames, calls, loops, and how long each value is needed. */
#include "run/run.h"

#include "families/common/control.h"
#include "ops/verify.h"
#include "run/interpreter.h"

/* What a load_cached gave, and the serial numbers of the storage that it was given. */
struct cache_entry {
    struct cache_entry *next;
    const struct op *op;
    bool is_filled;
    uint64_t *serials;
    struct handle *results;
};

static bool is_read(const struct use *use)
{
    return use->value && !op_is(use->op, OP_DEALLOCATE);
}

struct frame frame_open(struct heap *heap, struct function *function, const char *prefix)
{
    struct frame frame = { function, prefix, function_number_values(function) };
    frame.memory = heap_buffer(heap, (size_t)frame.value_count, sizeof *frame.handles + sizeof *frame.reads_left);
    buffer_retain(frame.memory);
    frame.handles = memset(frame.memory->data, 0, frame.memory->size);
    frame.reads_left = (int *)(frame.handles + frame.value_count);
    EACH_OP (op, function) {
        frame.has_ttnn |= op->dialect == TTNN;
        for (int i = 0; i < op->operand_count; i++)
            if (is_read(&op->operands[i]))
                frame.reads_left[op_operand(op, i)->number]++;
    }
    return frame;
}

void frame_close(struct machine *machine, struct frame *frame)
{
    for (int i = 0; i < frame->value_count; i++)
        machine_drop(machine, &frame->handles[i]);
    buffer_release(frame->memory);
}

/* Only TTNN's ops look at a handle after its last read. Otherwise its storage is best used again while in cache. */
static void retire_if_unread(struct frame *frame, const struct value *value)
{
    struct handle *handle = &frame->handles[value->number];
    if (frame->reads_left[value->number])
        return;
    handle_stop_reading(handle);
    if (!frame->has_ttnn)
        handle_close(handle);
}

static void retire(struct frame *frame, const struct op *op)
{
    for (int i = 0; i < op->operand_count; i++) {
        if (is_read(&op->operands[i])) {
            frame->reads_left[op_operand(op, i)->number]--;
            retire_if_unread(frame, op_operand(op, i));
        }
    }
    for (int i = 0; i < op->result_count; i++)
        retire_if_unread(frame, &op->results[i]);
}

static bool can_join(const struct runner *runner, const struct frame *frame, const struct use *use)
{
    const struct op *reader = use->op;
    if (reader->def->express)
        return shape_equal(&reader->results[0].type->shape, &use->value->type->shape);
    return op_is(reader, OP_CALL) || (op_is(reader, OP_RETURN) && frame->function != runner->function);
}

/* A pending result waits only for readers that may take it into their formula. It is computed after its operands have
 * retired, which tells those that nothing else needs. */
static void compute_if_due(struct runner *runner, const struct frame *frame, const struct value *value)
{
    const struct storage *storage = frame->handles[value->number].storage;
    struct datum *datum = storage ? storage->datum : NULL;
    if (!datum || !datum_is_pending(datum) || datum_is_conversion(datum))
        return;
    bool is_due = datum_is_overdue(datum, runner->heap);
    for (const struct use *use = value->uses; use && !is_due && !datum->rows.count; use = use->next)
        is_due = is_read(use) && !can_join(runner, frame, use);
    if (is_due)
        datum_compute(datum, runner->heap);
}

/* Valid until the next sweep. */
static struct instruction decode(struct heap *heap, struct frame *frame, const struct op *op)
{
    struct handle **operands = HEAP_SCRATCH(heap, struct handle *, op->operand_count);
    for (int i = 0; i < op->operand_count; i++)
        operands[i] = op_operand(op, i) ? &frame->handles[op_operand(op, i)->number] : NULL;
    return (struct instruction){ op, operands, op->result_count ? &frame->handles[op->results[0].number] : NULL,
                                 op->result_count == 1 };
}

/* Only in a dry run, where the results' types are all that is needed. */
static bool call_declaration(struct runner *runner, const struct op *op, struct handle *results)
{
    struct machine *machine = &runner->machine;
    for (int i = 0; i < op->result_count; i++) {
        machine_open(machine, &results[i], &op->results[i]);
        if (runner->survey.has_ttnn && !residency_place(&machine->residency, &machine->plan, &op->results[i],
                                                        op->location, &results[i].allocation))
            return false;
    }
    return true;
}

/* What the names of values within the op's function start with in a trace: "%3/", or "%3.0/" in its first round. */
static const char *prefix_within(struct runner *runner, const struct frame *caller, const struct op *op,
                                 const char *part)
{
    const char *name = op->result_count ? op->results[0].name : NULL;
    return name && runner->options->trace ? arena_printf(runner->tracer.arena, "%s%s%s/", caller->prefix, name, part)
                                          : caller->prefix;
}

/* Runs a frame that has its arguments, hands what it returns to the op's results, and closes it. */
static bool finish_call(struct runner *runner, struct frame *frame, const struct op *op, struct handle *results)
{
    bool succeeded = run_body(runner, frame);
    for (int i = 0; succeeded && i < op->result_count; i++)
        handle_pass(&results[i], &op->results[i], &frame->handles[op_operand(frame->function->last, i)->number]);
    frame_close(&runner->machine, frame);
    return succeeded;
}

static bool call(struct runner *runner, const struct frame *caller, const struct instruction *instruction,
                 struct handle *results)
{
    const struct op *op = instruction->op;
    struct function *callee = op_callee(caller->function->module, op);
    if (!callee->first)
        return call_declaration(runner, op, results);
    struct frame frame = frame_open(runner->heap, callee, prefix_within(runner, caller, op, ""));
    for (int i = 0; i < op->operand_count; i++)
        handle_pass(&frame.handles[i], &callee->arguments[i], instruction->operands[i]);
    return finish_call(runner, &frame, op, results);
}

/* A frame for a function of a loop or a branch. A loop's results hold what it carries from round to round. */
static struct frame open_part(struct runner *runner, const struct frame *caller, const struct op *op, int index,
                              const char *part)
{
    struct function *function = control_function(caller->function->module, op, index);
    struct frame frame = frame_open(runner->heap, function, prefix_within(runner, caller, op, part));
    for (int i = 0; i < function->argument_count; i++) {
        bool is_carried = op_is(op, OP_WHILE) && i < op->result_count;
        const struct value *input = is_carried ? &op->results[i] : op_operand(op, control_first_input(op) + i);
        handle_pass(&frame.handles[i], &function->arguments[i], &caller->handles[input->number]);
    }
    return frame;
}

/* A dry run has no data, and leaves `holds` as it is. */
static bool read_truth(struct runner *runner, const struct op *op, const struct handle *handle, bool *holds)
{
    for (int chip = 0; !runner->options->is_dry && chip < mesh_size(runner->options->target.mesh); chip++) {
        bool holds_here = *handle_read(handle, runner->heap, chip).data;
        if (chip && holds_here != *holds)
            return op_fault(runner->heap->diag, op, FAULT_UNSUPPORTED, "goes different ways on different chips");
        *holds = holds_here;
    }
    return true;
}

/* A dry run goes round once. */
static bool run_loop(struct runner *runner, const struct frame *caller, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    for (int i = 0; i < op->result_count; i++)
        handle_pass(&instruction->results[i], &op->results[i], instruction->operands[i]);
    for (int64_t round = 0;; round++) {
        struct frame frame =
            open_part(runner, caller, op, LOOP_CONDITION, phrase_printf(".%" PRId64 ".test", round).text);
        bool goes_on = round == 0;
        bool succeeded = run_body(runner, &frame) &&
                         read_truth(runner, op, &frame.handles[op_operand(frame.function->last, 0)->number], &goes_on);
        frame_close(&runner->machine, &frame);
        if (!succeeded || !goes_on)
            return succeeded;
        frame = open_part(runner, caller, op, LOOP_BODY, phrase_printf(".%" PRId64, round).text);
        for (int i = 0; i < op->result_count; i++)
            machine_drop(&runner->machine, &instruction->results[i]);
        if (!finish_call(runner, &frame, op, instruction->results))
            return false;
    }
}

static bool run_branch(struct runner *runner, const struct frame *caller, const struct instruction *instruction)
{
    bool holds = true;
    if (!read_truth(runner, instruction->op, instruction->operands[0], &holds))
        return false;
    struct frame frame =
        open_part(runner, caller, instruction->op, holds ? THEN_BRANCH : ELSE_BRANCH, holds ? ".0" : ".1");
    return finish_call(runner, &frame, instruction->op, instruction->results);
}

static struct cache_entry *find_entry(struct runner *runner, const struct op *op)
{
    const void **key = HEAP_SCRATCH(runner->heap, const void *, op->operand_count + 1);
    key[0] = op_callee(runner->function->module, op);
    for (int i = 0; i < op->operand_count; i++)
        key[i + 1] = op_operand(op, i);
    void **slot = map_slot(&runner->cache, key, (size_t)(op->operand_count + 1) * sizeof *key);
    if (!*slot) {
        struct cache_entry entry = { runner->entries, op, false, ARENA_NEW(runner->arena, uint64_t, op->operand_count),
                                     ARENA_NEW(runner->arena, struct handle, op->result_count) };
        *slot = runner->entries = arena_copy(runner->arena, &entry, sizeof entry);
    }
    return *slot;
}

static void empty_entry(struct runner *runner, struct cache_entry *entry)
{
    for (int i = 0; i < entry->op->result_count; i++)
        machine_drop(&runner->machine, &entry->results[i]);
    entry->is_filled = false;
}

/* The cache holds its results until an operand is another tensor, so deallocating one frees nothing. */
static bool load_cached(struct runner *runner, const struct frame *frame, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    struct cache_entry *entry = find_entry(runner, op);
    for (int i = 0; i < op->operand_count; i++) {
        const struct storage *storage = instruction->operands[i]->storage;
        if (storage && storage->serial != entry->serials[i]) {
            entry->serials[i] = storage->serial;
            empty_entry(runner, entry);
        }
    }
    if (!entry->is_filled && !call(runner, frame, instruction, entry->results))
        return false;
    entry->is_filled = true;
    for (int i = 0; i < op->result_count; i++)
        handle_pass(&instruction->results[i], &op->results[i], &entry->results[i]);
    return true;
}

static bool execute(struct runner *runner, struct frame *frame, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    if (op_is_of_traces(op))
        return machine_check_alive(&runner->machine, instruction) && capture_execute(runner, frame, instruction);
    if (op->dialect == TTIR || op->dialect == TTNN)
        return machine_execute(&runner->machine, instruction);
    if (!machine_check_alive(&runner->machine, instruction))
        return false;
    if (op_is(op, OP_RETURN))
        return true;
    if (op_is_control(op))
        return (op_is(op, OP_WHILE) ? run_loop : run_branch)(runner, frame, instruction);
    return op_is(op, OP_LOAD_CACHED) ? load_cached(runner, frame, instruction)
                                     : call(runner, frame, instruction, instruction->results);
}

bool frame_step(struct runner *runner, struct frame *frame, const struct op *op)
{
    struct heap *heap = runner->heap;
    progress_show(&runner->progress, op, runner->executed++, runner->survey.has_loops ? 0 : runner->survey.op_count);
    residency_begin_step(&runner->machine.residency, frame->function, op);
    struct instruction instruction = decode(heap, frame, op);
    if (!execute(runner, frame, &instruction))
        return false;
    if (runner->options->trace) {
        instruction = decode(heap, frame, op); /* a call has swept the first */
        if (!trace_results(&runner->tracer, &instruction, frame->prefix))
            return false;
    }
    if (op->next)
        retire(frame, op);
    for (int i = 0; i < op->result_count; i++)
        compute_if_due(runner, frame, &op->results[i]);
    heap_sweep(heap);
    return true;
}

bool run_body(struct runner *runner, struct frame *frame)
{
    for (int i = 0; i < frame->function->argument_count; i++)
        retire_if_unread(frame, &frame->function->arguments[i]);
    EACH_OP (op, frame->function)
        if (!frame_step(runner, frame, op))
            return false;
    return true;
}

/* An argument that the last run left on the device stays where it is. */
static bool place_arguments(struct runner *runner, struct frame *frame)
{
    const struct function *function = frame->function;
    struct machine *machine = &runner->machine;
    residency_begin_step(&machine->residency, function, NULL);
    for (int i = 0; i < function->argument_count; i++) {
        struct handle *handle = &frame->handles[i];
        handle_open(handle, &function->arguments[i], runner->arguments[i].storage);
        handle->allocation = runner->arguments[i].allocation;
        runner->arguments[i].allocation = NULL;
        if (runner->survey.has_ttnn && !handle->allocation &&
            !residency_place(&machine->residency, &machine->plan, handle->value, function->location,
                             &handle->allocation))
            return false;
        if (runner->options->trace && !trace_argument(&runner->tracer, handle))
            return false;
    }
    return true;
}

/* The journal ends first, so that it shows what was still live. */
static void end_run(struct runner *runner, struct frame *frame)
{
    runner->machine.residency.journal = NULL;
    for (int i = 0; i < frame->function->argument_count; i++) {
        struct allocation *allocation = frame->handles[i].allocation;
        runner->arguments[i].allocation = allocation && !allocation->is_evicted ? allocation_hold(allocation) : NULL;
    }
    for (struct cache_entry *entry = runner->entries; entry; entry = entry->next)
        for (int i = 0; i < entry->op->result_count; i++)
            entry->results[i].sources = NULL;
    captures_end_run(runner);
    frame_close(&runner->machine, frame);
}

static bool interpret(struct arena *scratch, void *context)
{
    struct runner *runner = context;
    tracer_start(&runner->tracer, &runner->machine, runner->function, scratch);
    struct frame frame = frame_open(runner->heap, runner->function, "");
    bool succeeded = place_arguments(runner, &frame) && run_body(runner, &frame);
    if (succeeded) {
        struct instruction returning = decode(runner->heap, &frame, frame.function->last);
        succeeded = machine_return(&runner->machine, frame.function, &returning, runner->results);
    }
    end_run(runner, &frame);
    return succeeded;
}

static void record_message(void *listener, const struct message *message)
{
    struct journal *journal = listener;
    struct arena *arena = journal->function->module->arena;
    struct journal_message entry = { message->severity, message->fault, message->location,
                                     arena_string(arena, message->text),
                                     journal->steps.count ? journal->steps.count - 1 : 0 };
    ARRAY_PUSH(arena, &journal->messages, entry);
}

/* Between the two calls, what the diag is told goes into the journal too. */
static void start_listening(struct diag *diag, struct journal *journal)
{
    if (journal) {
        diag->listen = record_message;
        diag->listener = journal;
    }
}

static void stop_listening(struct diag *diag, struct journal *journal)
{
    if (journal) {
        journal->status = diag->status;
        diag->listen = NULL;
    }
}

static bool check_bodies(const struct runner *runner)
{
    const struct op *op = runner->survey.bodiless_call;
    return !op || op_fault(runner->heap->diag, op, FAULT_UNSUPPORTED,
                           "calls @%s, which is only declared or was compiled for the host, so only --dry-run can pass "
                           "it; in a log, an earlier module may still have its body (see tt-parse --list)",
                           op_callee(runner->function->module, op)->name);
}

struct runner *runner_open(struct function *function, const struct run_options *options, struct arena *arena,
                           struct heap *heap)
{
    struct diag *diag = heap->diag;
    if (!function->first) {
        diag_error(diag, function->location, FAULT_UNSUPPORTED, "@%s is only declared", function->name);
        return NULL;
    }
    struct runner *runner = ARENA_NEW(arena, struct runner, 1);
    *runner = (struct runner){ function,
                               options,
                               arena,
                               heap,
                               .cache.arena = arena,
                               .arguments = ARENA_NEW(arena, struct handle, function->argument_count) };
    if (options->journal)
        *options->journal = (struct journal){ function, options->target, options->is_dry };
    machine_start(&runner->machine, options, function->module, arena, heap);
    start_listening(diag, options->journal);
    bool can_run = survey_function(function, arena, &runner->survey) && (options->is_dry || check_bodies(runner));
    stop_listening(diag, options->journal);
    for (int i = 0; can_run && i < function->argument_count; i++)
        machine_open(&runner->machine, &runner->arguments[i], &function->arguments[i]);
    return can_run ? runner : NULL;
}

void runner_bind(struct runner *runner, int argument, const struct tensor *data)
{
    struct handle *handle = &runner->arguments[argument];
    machine_drop(&runner->machine, handle);
    machine_open(&runner->machine, handle, &runner->function->arguments[argument]);
    if (handle->storage && data->dtype != dtype_on_host(handle->value->type->dtype))
        handle_convert_late(handle, runner->heap, *data);
    else if (handle->storage)
        machine_fill(&runner->machine, handle, data);
}

bool runner_run(struct runner *runner, struct tensor *results)
{
    struct diag *diag = runner->heap->diag;
    struct journal *journal = runner->machine.residency.journal;
    runner->results = results;
    runner->executed = 0;
    runner->progress = (struct progress){ .stream = runner->options->shows_progress ? diag->stream : NULL };
    start_listening(diag, journal);
    bool succeeded = arena_scope(diag, interpret, runner);
    progress_clear(&runner->progress);
    stop_listening(diag, journal);
    return succeeded;
}

void runner_close(struct runner *runner)
{
    runner->machine.residency.journal = NULL;
    for (int i = 0; i < runner->function->argument_count; i++)
        machine_drop(&runner->machine, &runner->arguments[i]);
    for (struct cache_entry *entry = runner->entries; entry; entry = entry->next)
        empty_entry(runner, entry);
    captures_close(runner);
}

struct single_run {
    struct function *function;
    const struct run_options *options;
    const struct tensor *arguments;
    struct tensor *results;
    struct heap *heap;
};

static bool run_once(struct arena *scratch, void *context)
{
    const struct single_run *run = context;
    struct runner *runner = runner_open(run->function, run->options, scratch, run->heap);
    if (!runner)
        return false;
    for (int i = 0; !run->options->is_dry && i < run->function->argument_count; i++)
        runner_bind(runner, i, &run->arguments[i]);
    bool succeeded = runner_run(runner, run->results);
    runner_close(runner);
    return succeeded;
}

bool run_function(struct function *function, const struct run_options *options, const struct tensor *arguments,
                  struct tensor *results, struct heap *heap)
{
    return arena_scope(heap->diag, run_once, &(struct single_run){ function, options, arguments, results, heap });
}
