/* The interpreter: frames, calls, and how long each value is needed. */
#include "run/run.h"

#include "ops/verify.h"
#include "run/progress.h"
#include "run/survey.h"
#include "run/trace.h"

struct interpreter {
    struct function *function;
    const struct run_options *options;
    const struct tensor *arguments;
    struct tensor *results;
    struct heap *heap;

    struct machine machine;
    struct tracer tracer;
    struct survey survey;
    struct progress progress;
    int64_t executed;
    struct map cached; /* the results of load_cached, by callee and arguments */
};

/* Both arrays are by value number. */
struct frame {
    struct function *function;
    const char *prefix;
    int value_count;
    struct buffer *memory;
    struct handle *handles;
    int *reads_left;
};

static bool is_read(const struct use *use)
{
    return use->value && !op_is(use->op, "deallocate");
}

static struct frame frame_open(struct heap *heap, struct function *function, const char *prefix)
{
    struct frame frame = { function, prefix, function_number_values(function) };
    frame.memory = heap_buffer(heap, (size_t)frame.value_count, sizeof *frame.handles + sizeof *frame.reads_left);
    buffer_retain(frame.memory);
    frame.handles = memset(frame.memory->data, 0, frame.memory->size);
    frame.reads_left = (int *)(frame.handles + frame.value_count);
    EACH_OP (op, function)
        for (int i = 0; i < op->operand_count; i++)
            if (is_read(&op->operands[i]))
                frame.reads_left[op_operand(op, i)->number]++;
    return frame;
}

static void frame_close(struct machine *machine, struct frame *frame)
{
    for (int i = 0; i < frame->value_count; i++)
        machine_drop(machine, &frame->handles[i]);
    buffer_release(frame->memory);
}

static void retire_if_unread(struct frame *frame, const struct value *value)
{
    if (!frame->reads_left[value->number])
        handle_stop_reading(&frame->handles[value->number]);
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

static bool has_one_elementwise_reader(const struct value *value)
{
    const struct op *reader = NULL;
    EACH_USE (use, value) {
        if (is_read(use) && reader && reader != use->op)
            return false;
        reader = is_read(use) ? use->op : reader;
    }
    return reader && reader->def->express && shape_equal(&reader->results[0].type->shape, &value->type->shape);
}

/* Valid until the next sweep. */
static struct instruction decode(struct heap *heap, struct frame *frame, const struct op *op)
{
    struct handle **operands = HEAP_SCRATCH(heap, struct handle *, op->operand_count);
    for (int i = 0; i < op->operand_count; i++)
        operands[i] = op_operand(op, i) ? &frame->handles[op_operand(op, i)->number] : NULL;
    return (struct instruction){ op, operands, op->result_count ? &frame->handles[op->results[0].number] : NULL,
                                 op->result_count == 1 && has_one_elementwise_reader(op->results) };
}

static void pass(struct handle *to, const struct value *value, const struct handle *from)
{
    handle_open(to, value, from->storage);
    to->sources = from->sources;
}

static bool run_body(struct interpreter *interpreter, struct frame *frame);

static bool call(struct interpreter *interpreter, const struct frame *caller, const struct instruction *instruction,
                 struct handle *results)
{
    const struct op *op = instruction->op;
    struct machine *machine = &interpreter->machine;
    const char *name = op->result_count ? op->results[0].name : NULL;
    const char *prefix = name && interpreter->options->trace
                             ? arena_printf(machine->arena, "%s%s/", caller->prefix, name)
                             : caller->prefix;
    struct function *callee = op_callee(caller->function->module, op);
    struct frame frame = frame_open(machine->heap, callee, prefix);
    for (int i = 0; i < op->operand_count; i++)
        pass(&frame.handles[i], &callee->arguments[i], instruction->operands[i]);
    bool succeeded = run_body(interpreter, &frame);
    for (int i = 0; succeeded && i < op->result_count; i++)
        pass(&results[i], &op->results[i], &frame.handles[op_operand(callee->last, i)->number]);
    frame_close(machine, &frame);
    return succeeded;
}

/* The cache holds its results to the end, so deallocating one frees nothing. */
static bool load_cached(struct interpreter *interpreter, const struct frame *frame,
                        const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    struct arena *arena = interpreter->machine.arena;
    const void **key = ARENA_NEW(arena, const void *, op->operand_count + 1);
    size_t key_size = (size_t)(op->operand_count + 1) * sizeof *key;
    key[0] = op_callee(frame->function->module, op);
    for (int i = 0; i < op->operand_count; i++)
        key[i + 1] = instruction->operands[i]->storage;
    struct handle *kept = map_get(&interpreter->cached, key, key_size);
    if (!kept) {
        kept = ARENA_NEW(arena, struct handle, op->result_count);
        if (!call(interpreter, frame, instruction, kept))
            return false;
        *map_slot(&interpreter->cached, key, key_size) = kept;
    }
    for (int i = 0; i < op->result_count; i++)
        pass(&instruction->results[i], &op->results[i], &kept[i]);
    return true;
}

static bool execute(struct interpreter *interpreter, const struct frame *frame, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    if (op->dialect == TTIR || op->dialect == TTNN)
        return machine_execute(&interpreter->machine, instruction);
    if (!machine_check_alive(&interpreter->machine, instruction))
        return false;
    if (op_is(op, "return"))
        return true;
    return op_is(op, "load_cached") ? load_cached(interpreter, frame, instruction)
                                    : call(interpreter, frame, instruction, instruction->results);
}

/* Leaves what the function returns in its frame. */
static bool run_body(struct interpreter *interpreter, struct frame *frame)
{
    struct heap *heap = interpreter->heap;
    for (int i = 0; i < frame->function->argument_count; i++)
        retire_if_unread(frame, &frame->function->arguments[i]);
    EACH_OP (op, frame->function) {
        progress_show(&interpreter->progress, op, interpreter->executed++, interpreter->survey.op_count);
        residency_begin_step(&interpreter->machine.residency, frame->function, op);
        struct instruction instruction = decode(heap, frame, op);
        if (!execute(interpreter, frame, &instruction))
            return false;
        if (interpreter->options->trace) {
            instruction = decode(heap, frame, op); /* a call has swept the first */
            if (!trace_results(&interpreter->tracer, &instruction, frame->prefix))
                return false;
        }
        if (op->next)
            retire(frame, op);
        heap_sweep(heap);
    }
    return true;
}

static bool place_arguments(struct interpreter *interpreter, struct frame *frame)
{
    const struct function *function = frame->function;
    residency_begin_step(&interpreter->machine.residency, function, NULL);
    for (int i = 0; i < function->argument_count; i++) {
        const struct value *argument = &function->arguments[i];
        bool takes_device_memory = interpreter->survey.has_ttnn;
        const struct tensor *data = interpreter->options->is_dry ? NULL : &interpreter->arguments[i];
        if (!machine_place(&interpreter->machine, &frame->handles[i], argument, function->location, takes_device_memory,
                           data))
            return false;
        if (interpreter->options->trace && !trace_argument(&interpreter->tracer, &frame->handles[i]))
            return false;
    }
    return true;
}

static bool interpret(struct arena *scratch, void *context)
{
    struct interpreter *interpreter = context;
    machine_start(&interpreter->machine, interpreter->options, scratch, interpreter->heap);
    tracer_start(&interpreter->tracer, &interpreter->machine, interpreter->function);
    interpreter->cached.arena = scratch;
    if (!survey_function(interpreter->function, scratch, &interpreter->survey))
        return false;
    struct frame frame = frame_open(interpreter->heap, interpreter->function, "");
    bool succeeded = place_arguments(interpreter, &frame) && run_body(interpreter, &frame);
    if (succeeded) {
        struct instruction returning = decode(interpreter->heap, &frame, frame.function->last);
        succeeded = machine_return(&interpreter->machine, frame.function, &returning, interpreter->results);
    }
    for (int i = 0; i < frame.value_count; i++)
        handle_stop_reading(&frame.handles[i]);
    buffer_release(frame.memory);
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

bool run_function(struct function *function, const struct run_options *options, const struct tensor *arguments,
                  struct tensor *results, struct heap *heap)
{
    struct diag *diag = heap->diag;
    if (!function->first)
        return diag_error(diag, function->location, FAULT_UNSUPPORTED, "@%s is only declared", function->name);
    struct interpreter interpreter = { function,  options,
                                       arguments, results,
                                       heap,      .progress.stream = options->shows_progress ? diag->stream : NULL };
    if (options->journal) {
        *options->journal = (struct journal){ function, options->target, options->is_dry };
        diag->listen = record_message;
        diag->listener = options->journal;
    }
    bool succeeded = arena_scope(diag, interpret, &interpreter);
    progress_clear(&interpreter.progress);
    if (options->journal) {
        options->journal->status = diag->status;
        diag->listen = NULL;
    }
    return succeeded;
}
