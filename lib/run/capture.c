/* TTNN's traces, which have nothing to do with tt-run --trace.
 *
 * Between begin_trace_capture and end_trace_capture, ops take their memory and compute nothing. execute_trace then
 * computes them and takes no memory, since the recorded commands hold the addresses that the tensors had. So a tensor
 * that the ops read must still be where it was. capture_or_execute_trace keeps slots that never move, and copies its
 * inputs into those. */
#include "kernels/copy.h"
#include "run/interpreter.h"
#include "run/unwritten.h"

/* A guess at the commands of one kernel. The library's mock chip cannot capture, so it has not been measured. */
enum { BYTES_PER_LAUNCH = 16 << 10 };

/* A value that the recorded ops read, or leave behind. The recording keeps its storage, but not its place. */
struct operand_record {
    struct handle handle;
    bool is_result;
    const struct allocation *allocation;
    uint64_t allocation_serial;
};

struct recording {
    struct recording *next;
    struct function *function;
    const struct op *begin, *end; /* the second is NULL while it is open */
    uint64_t id;                  /* the serial number of the id's storage */
    uint64_t first_launch;
    struct allocation *commands;
    ARRAY(struct operand_record) values;
};

/* What the runtime keeps for one capture_or_execute_trace. */
struct slots {
    struct slots *next;
    const struct op *op;
    int input_count, count;
    struct handle id, *handles; /* those of the inputs, then of the results */
};

struct captures {
    struct recording *recordings, *open;
    struct slots *slots;
    const struct run_options *options; /* the runner's own */
    struct run_options dry;            /* which stand in for them during a capture */
};

bool op_is_of_traces(const struct op *op)
{
    return op_has_trait(op, TRAIT_BY_RUNNER) && !op_is_among(op, OPS(OP_LOAD_TENSOR, OP_DUMP_TENSOR));
}

static void use_options(struct runner *runner, const struct run_options *options)
{
    runner->options = runner->machine.options = options;
}

static void record_value(struct runner *runner, struct recording *recording, const struct handle *handle,
                         bool is_result)
{
    struct operand_record record = { .is_result = is_result,
                                     handle->allocation,
                                     handle->allocation ? handle->allocation->serial : 0 };
    handle_open(&record.handle, handle->value, handle->storage);
    ARRAY_PUSH(runner->arena, &recording->values, record);
}

/* The end is a later op of the same function. What lies between can be told by the numbers of its values. */
static const struct op *find_end(const struct op *begin)
{
    const struct op *end = begin->next;
    while (end && !op_is_of_traces(end))
        end = end->next;
    return op_is(end, OP_END_TRACE_CAPTURE) && op_named_operand(end, "trace_id") == begin->results ? end : NULL;
}

static bool begin_capture(struct runner *runner, struct frame *frame, const struct instruction *instruction)
{
    struct captures *captures = runner->captures;
    const struct op *op = instruction->op, *end = find_end(op);
    if (captures->open || runner->machine.is_replaying)
        return op_error(runner->heap->diag, op, "begins a capture inside another");
    if (!end)
        return op_fault(runner->heap->diag, op, FAULT_UNSUPPORTED,
                        "must be followed by its end_trace_capture in the same function, with no other trace between");
    if (runner->options->lacks_program_cache)
        return op_fault(runner->heap->diag, op, FAULT_TROUBLE,
                        "needs the program cache, which --no-program-cache turns off");
    machine_open(&runner->machine, instruction->results, op->results);
    struct tensor id = tensor_splat(runner->heap, DTYPE_U32, op->results->type->shape, integer_number(0));
    machine_fill(&runner->machine, instruction->results, &id);
    struct recording *recording = ARENA_NEW(runner->arena, struct recording, 1);
    *recording = (struct recording){ captures->recordings,
                                     frame->function,
                                     op,
                                     NULL,
                                     instruction->results->storage->serial,
                                     runner->machine.residency.memory.launch_count };
    captures->recordings = captures->open = recording;
    bool *is_recorded = HEAP_SCRATCH(runner->heap, bool, frame->value_count);
    memset(is_recorded, 0, (size_t)frame->value_count);
    for (const struct op *inner = op->next; inner != end; inner = inner->next) {
        for (int i = 0; i < inner->operand_count; i++) {
            const struct value *value = op_operand(inner, i);
            if (value && value->number < op->results->number && !is_recorded[value->number]) {
                is_recorded[value->number] = true;
                record_value(runner, recording, &frame->handles[value->number], false);
            }
        }
    }
    captures->dry = *runner->options;
    captures->dry.is_dry = true;
    captures->dry.trace = NULL;
    use_options(runner, &captures->dry);
    return true;
}

/* What the ops made holds nothing until the trace is executed. */
static void record_result(struct runner *runner, struct recording *recording, const struct handle *handle)
{
    if (!handle->is_reader || handle->freed_by)
        return;
    record_value(runner, recording, handle, true);
    if (handle->storage->serial < recording->id)
        return;
    const struct type *type = handle->value->type;
    struct tensor zeros = tensor_splat(runner->heap, type->dtype, type->shape, integer_number(0));
    if (!runner->options->is_dry)
        storage_keep(handle->storage, runner->heap, &zeros, 1);
    unwritten_mark(&runner->machine, handle, recording->begin);
}

static bool end_capture(struct runner *runner, struct frame *frame, const struct op *op)
{
    struct machine *machine = &runner->machine;
    struct recording *recording = runner->captures->open;
    if (!recording || find_end(recording->begin) != op)
        return op_error(runner->heap->diag, op, "ends a capture that has not begun");
    recording->end = op;
    runner->captures->open = NULL;
    use_options(runner, runner->captures->options);
    for (const struct op *inner = recording->begin->next; inner != op; inner = inner->next)
        for (int i = 0; i < inner->result_count; i++)
            record_result(runner, recording, &frame->handles[inner->results[i].number]);
    int64_t launches = (int64_t)(machine->residency.memory.launch_count - recording->first_launch);
    struct type commands = { .shape = SHAPE(launches, BYTES_PER_LAUNCH),
                             .dtype = DTYPE_U8,
                             .placement = &(struct placement){ LAYOUT_ROW_MAJOR, MEMORY_TRACE } };
    struct value value = { type_intern(machine->module, &commands), .name = "the trace's commands" };
    return residency_place(&machine->residency, &machine->plan, arena_copy(runner->arena, &value, sizeof value),
                           op->location, &recording->commands);
}

static bool check_unmoved(struct runner *runner, const struct recording *recording, const struct op *op)
{
    for (size_t i = 0; i < recording->values.count; i++) {
        const struct operand_record *record = &recording->values.items[i];
        const struct allocation *allocation = record->allocation;
        if (record->is_result || !allocation ||
            (allocation->serial == record->allocation_serial && !allocation->is_evicted))
            continue;
        const char *name = record->handle.value->name;
        bool goes_on = machine_fault(&runner->machine, op, FAULT_USE_AFTER_FREE,
                                     "replays a trace that uses %s, which has been freed since the capture",
                                     name ? name : "a tensor");
        diag_note(
            runner->heap->diag, recording->begin->location,
            "the trace that begins here holds that tensor's address; keep the tensor, and write new values into it");
        return goes_on;
    }
    return true;
}

static bool replay(struct runner *runner, const struct recording *recording, const char *prefix)
{
    struct machine *machine = &runner->machine;
    struct frame frame = frame_open(runner->heap, recording->function, prefix);
    const struct operand_record *records = recording->values.items;
    for (size_t i = 0; i < recording->values.count; i++) {
        const struct value *value = records[i].handle.value;
        frame.reads_left[value->number]++;
        if (!records[i].is_result)
            handle_pass(&frame.handles[value->number], value, &records[i].handle);
    }
    struct journal *journal = machine->residency.journal;
    bool succeeded = true;
    machine->is_replaying = true;
    machine->residency.journal = NULL;
    for (const struct op *op = recording->begin->next; succeeded && op != recording->end; op = op->next)
        succeeded = frame_step(runner, &frame, op);
    machine->is_replaying = false;
    machine->residency.journal = journal;
    for (size_t i = 0; succeeded && i < recording->values.count; i++)
        if (records[i].is_result)
            handle_copy(&records[i].handle, &frame.handles[records[i].handle.value->number], runner->heap);
    frame_close(machine, &frame);
    return succeeded;
}

static bool execute_trace(struct runner *runner, const struct frame *frame, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    const struct storage *id = instruction->operands[op_operand_index(op, "trace_id")]->storage;
    const struct recording *recording = runner->captures->recordings;
    while (recording && recording->id != id->serial)
        recording = recording->next;
    if (!recording || runner->captures->open || runner->machine.is_replaying)
        return op_error(runner->heap->diag, op,
                        recording ? "executes a trace inside another" : "is given an id that no capture has made");
    return check_unmoved(runner, recording, op) && replay(runner, recording, frame->prefix);
}

static struct function *callee_of(const struct runner *runner, const struct op *op, const char *name)
{
    return op_attr(op, name) ? module_find_function(runner->function->module, op_attr(op, name)->text) : NULL;
}

static bool is_alike(const struct type *a, const struct type *b)
{
    return a->kind == b->kind && a->dtype == b->dtype && shape_equal(&a->shape, &b->shape);
}

/* Runs one of the op's functions. The caller closes the frame, also after a failure. */
static bool call_part(struct runner *runner, const struct op *op, struct frame *frame, const struct handle **arguments,
                      int count)
{
    const struct function *function = frame->function;
    bool suits = function->first && count == function->argument_count;
    for (int i = 0; suits && i < count; i++)
        if ((suits = is_alike(arguments[i]->value->type, function->arguments[i].type)))
            handle_pass(&frame->handles[i], &function->arguments[i], arguments[i]);
    return (suits || op_error(runner->heap->diag, op, "cannot give @%s the arguments that it takes", function->name)) &&
           run_body(runner, frame);
}

static const struct handle *returned(const struct frame *frame, int index)
{
    return &frame->handles[op_operand(frame->function->last, index)->number];
}

static const struct handle *input_of(const struct frame *frame, const struct op *op, int index)
{
    return &frame->handles[op_operand(op, 1 + index)->number];
}

/* The slots are the last that the function returns. */
static bool take_slots(struct runner *runner, struct slots *slots, const struct frame *frame)
{
    const struct op *op = slots->op;
    int first = frame->function->result_count - slots->count;
    for (int i = 0; i < slots->count; i++) {
        const struct value *stands_for =
            i < slots->input_count ? op_operand(op, 1 + i) : &op->results[i - slots->input_count];
        if (first < 0 || stands_for->type->kind != TYPE_TENSOR ||
            !is_alike(stands_for->type, returned(frame, first + i)->value->type))
            return op_error(runner->heap->diag, op,
                            "needs a slot for each input and result, and @%s does not give those",
                            frame->function->name);
        handle_pass(&slots->handles[i], returned(frame, first + i)->value, returned(frame, first + i));
    }
    return true;
}

static bool is_on_device(const struct handle *handle)
{
    const struct placement *placement = handle->value->type->placement;
    return !placement || placement->memory != MEMORY_HOST;
}

/* Lists the inputs that are on this side, and returns how many. */
static int list_inputs(const struct frame *caller, const struct slots *slots, bool on_device,
                       const struct handle **list)
{
    int count = 0;
    for (int i = 0; i < slots->input_count; i++)
        if (is_on_device(input_of(caller, slots->op, i)) == on_device)
            list[count++] = input_of(caller, slots->op, i);
    return count;
}

static bool allocate_slots(struct runner *runner, const struct frame *caller, struct slots *slots,
                           const struct handle **arguments)
{
    struct frame frame =
        frame_open(runner->heap, callee_of(runner, slots->op, "allocate_slots_callee"), caller->prefix);
    bool succeeded = call_part(runner, slots->op, &frame, arguments, list_inputs(caller, slots, true, arguments)) &&
                     take_slots(runner, slots, &frame);
    frame_close(&runner->machine, &frame);
    return succeeded;
}

/* With a function for the slots, the capturing one takes the host's inputs and the slots. In earlier releases it took
 * all inputs, and returned the slots after the id. Semaphores come last in both. */
static bool capture(struct runner *runner, const struct frame *caller, struct slots *slots)
{
    const struct op *op = slots->op;
    const struct handle **arguments = ARENA_NEW(runner->arena, const struct handle *, op->operand_count + slots->count);
    bool has_own_slots = callee_of(runner, op, "allocate_slots_callee");
    if (has_own_slots && !allocate_slots(runner, caller, slots, arguments))
        return false;
    int count = has_own_slots ? list_inputs(caller, slots, false, arguments) : 0;
    for (int i = 0; has_own_slots && i < slots->count; i++)
        arguments[count++] = &slots->handles[i];
    for (int i = has_own_slots ? slots->input_count : 0; i < op->operand_count - 1; i++)
        arguments[count++] = input_of(caller, op, i);
    struct frame frame = frame_open(runner->heap, callee_of(runner, op, "capture_callee"), caller->prefix);
    bool succeeded =
        call_part(runner, op, &frame, arguments, count) && (has_own_slots || take_slots(runner, slots, &frame));
    if (succeeded && !frame.function->result_count)
        succeeded = op_error(runner->heap->diag, op, "needs a trace id from @%s", frame.function->name);
    if (succeeded)
        handle_pass(&slots->id, returned(&frame, 0)->value, returned(&frame, 0));
    frame_close(&runner->machine, &frame);
    return succeeded;
}

static bool execute_again(struct runner *runner, const struct frame *caller, struct slots *slots)
{
    for (int i = 0; i < slots->input_count; i++)
        handle_copy(&slots->handles[i], input_of(caller, slots->op, i), runner->heap);
    struct frame frame = frame_open(runner->heap, callee_of(runner, slots->op, "execute_callee"), caller->prefix);
    bool succeeded = call_part(runner, slots->op, &frame, (const struct handle *[]){ &slots->id }, 1);
    frame_close(&runner->machine, &frame);
    return succeeded;
}

static struct slots *add_slots(struct runner *runner, const struct op *op)
{
    struct slots slots = { runner->captures->slots, op };
    while (1 + slots.input_count < op->operand_count && op_operand_type(op, 1 + slots.input_count)->kind == TYPE_TENSOR)
        slots.input_count++;
    slots.count = slots.input_count + op->result_count;
    slots.handles = ARENA_NEW(runner->arena, struct handle, slots.count);
    return runner->captures->slots = arena_copy(runner->arena, &slots, sizeof slots);
}

static bool capture_or_execute(struct runner *runner, struct frame *frame, const struct op *op)
{
    struct slots *slots = runner->captures->slots;
    while (slots && slots->op != op)
        slots = slots->next;
    if (slots ? !execute_again(runner, frame, slots) : !capture(runner, frame, slots = add_slots(runner, op)))
        return false;
    for (int i = 0; i < op->result_count; i++)
        handle_pass(&frame->handles[op->results[i].number], &op->results[i], &slots->handles[slots->input_count + i]);
    return true;
}

bool capture_execute(struct runner *runner, struct frame *frame, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    if (!runner->captures)
        runner->captures =
            arena_copy(runner->arena, &(struct captures){ .options = runner->options }, sizeof(struct captures));
    if (op_is(op, OP_BEGIN_TRACE_CAPTURE))
        return begin_capture(runner, frame, instruction);
    if (op_is(op, OP_END_TRACE_CAPTURE))
        return end_capture(runner, frame, op);
    return op_is(op, OP_EXECUTE_TRACE) ? execute_trace(runner, frame, instruction)
                                       : capture_or_execute(runner, frame, op);
}

/* The names that handles were traced from end with the run. */
void captures_end_run(struct runner *runner)
{
    if (!runner->captures)
        return;
    use_options(runner, runner->captures->options);
    for (struct slots *slots = runner->captures->slots; slots; slots = slots->next) {
        slots->id.sources = NULL;
        for (int i = 0; i < slots->count; i++)
            slots->handles[i].sources = NULL;
    }
}

void captures_close(struct runner *runner)
{
    for (struct slots *slots = runner->captures ? runner->captures->slots : NULL; slots; slots = slots->next) {
        machine_drop(&runner->machine, &slots->id);
        for (int i = 0; i < slots->count; i++)
            machine_drop(&runner->machine, &slots->handles[i]);
    }
    for (struct recording *recording = runner->captures ? runner->captures->recordings : NULL; recording;
         recording = recording->next)
        for (size_t i = 0; i < recording->values.count; i++)
            handle_close(&recording->values.items[i].handle);
}
