#include "search/bisect/trial.h"

#include "analysis/target.h"
#include "logs/logs.h"
#include "run/bind.h"
#include "run/survey.h"
#include "search/bisect/ports.h"
#include "support/place.h"

static struct message message_copy(struct arena *arena, const struct message *message)
{
    struct location location = message->location;
    location.file = location.file ? arena_string(arena, location.file) : NULL;
    location.model = model_place_copy(arena, location.model);
    return (struct message){ message->severity, message->fault, location, arena_string(arena, message->text) };
}

static void keep_message(void *listener, const struct message *message)
{
    struct trial *trial = listener;
    struct message copy = message_copy(trial->arena, message);
    ARRAY_PUSH(trial->arena, &trial->messages, copy);
}

/* Arenas and heaps point at the diag, so it is changed in place. */
bool trial_attempt(struct trial *trial, bool (*work)(void *context), void *context)
{
    struct diag *diag = trial->arena->diag, outer = *diag;
    *diag = (struct diag){ outer.program, .listen = keep_message, .listener = trial, .claims = outer.claims };
    bool succeeded = diag_guard(diag, work, context);
    *diag = outer;
    return succeeded;
}

const struct message *trial_error(const struct trial *trial)
{
    static const struct message unrecorded = { SEVERITY_ERROR, FAULT_TROUBLE, .text = "this machine is out of memory" };
    for (size_t i = 0; i < trial->messages.count; i++)
        if (trial->messages.items[i].severity == SEVERITY_ERROR)
            return &trial->messages.items[i];
    return &unrecorded;
}

void transcribe(struct transcript *transcript, const struct trial *trial, const struct message *message,
                struct arena *arena)
{
    size_t next = 0;
    while (next < trial->messages.count && &trial->messages.items[next++] != message)
        continue;
    ARRAY_PUSH(arena, &transcript->messages, message_copy(arena, message));
    for (; next < trial->messages.count && trial->messages.items[next].severity == SEVERITY_NOTE; next++) {
        struct message note = message_copy(arena, &trial->messages.items[next]);
        note.location.model = NULL; /* the first message has said it */
        ARRAY_PUSH(arena, &transcript->messages, note);
    }
}

void transcript_replay(const struct transcript *transcript, struct diag *diag)
{
    for (size_t i = 0; i < transcript->messages.count; i++) {
        const struct message *message = &transcript->messages.items[i];
        diag_report(diag, message->severity, message->location, message->fault, message->text);
    }
}

static void look_for_collectives(struct trial *trial)
{
    EACH_FUNCTION (function, trial->function->module) {
        EACH_OP (op, function) {
            trial->has_collectives |= op_has_trait(op, TRAIT_COLLECTIVE);
            trial->cuts_shares |= op_is(op, OP_MESH_SHARD);
        }
    }
}

/* A function that is dumped alone does not say its machine, nor did TTIR always say its mesh. All of a program's
 * modules go by the rules of one month, which the last tells best. */
static bool choose_target(struct trial *trial)
{
    const struct request *request = trial->bisection->request;
    const struct program *program = trial->entry->program;
    struct target *target = &trial->options.target;
    if (!module_target(trial->function->module, request->system, target, trial->arena->diag))
        return false;
    if (program && trial->entry->found->kind != FOUND_MODULE)
        *target = program->target;
    look_for_collectives(trial);
    if (program && trial->has_collectives && mesh_size(target->mesh) == 1)
        target->mesh = program->target.mesh;
    target->date = request->date ? request->date : program ? program->target.date : target->date;
    target->mesh = mesh_size(request->mesh) ? request->mesh : target->mesh;
    return true;
}

static bool read_module(void *context)
{
    struct trial *trial = context;
    const struct request *request = trial->bisection->request;
    struct bundle bundle = { trial->arena, trial->bisection->heap };
    struct survey survey;
    trial->options = request->options;
    trial->options.is_lenient = true;
    trial->is_read = logs_read_module(&bundle, trial->entry->found);
    trial->function = trial->is_read ? choose_function(&bundle, request->function) : NULL;
    if (!trial->function || !choose_target(trial) || !survey_function(trial->function, trial->arena, &survey))
        return false;
    if (trial->entry->program)
        configure_undecided_ops(&trial->entry->program->configs, trial->function->module, trial->entry->number);
    if (survey.bodiless_call && !trial->options.is_dry)
        trial->needs_dry_run = "it calls a function that is only declared, or was compiled for the host";
    trial->options.is_dry |= survey.bodiless_call != NULL;
    return true;
}

bool trial_read(struct trial *trial)
{
    return trial_attempt(trial, read_module, trial);
}

struct run {
    struct trial *trial;
    const struct sample_set *inputs;
    struct runner *runner;
};

/* An integer that the module's dtype cannot hold is cut down, as it would be on its way to the card. */
static bool give_arguments(const struct run *run)
{
    const struct function *function = run->trial->function;
    struct heap *heap = run->trial->bisection->heap;
    for (int i = 0; i < function->argument_count; i++) {
        const struct shape *earlier = &run->inputs->shapes[i];
        struct port port = argument_port(function, i, run->trial->options.target.mesh);
        struct tensor input = run->inputs->tensors[i];
        if (function->arguments[i].type->kind != TYPE_TENSOR)
            continue;
        if (!port_follows(earlier, port))
            return diag_error(heap->diag, function->location, FAULT_UNSUPPORTED, "its arg%d is %s, and not %s", i,
                              shape_phrase(port.shape).text, shape_phrase(earlier).text);
        bool has_shares = input.shape.rank > earlier->rank && mesh_size(port.mesh) > 1;
        input = port_carry(heap, input, earlier, port, has_shares || !is_same_but_for_units(earlier, port.shape));
        convert_input(heap, &input, dtype_on_host(function->arguments[i].type->dtype));
        runner_bind(run->runner, i, &input);
        heap_sweep(heap);
    }
    return true;
}

static bool run_steps(const struct run *run)
{
    struct trial *trial = run->trial;
    struct tensor *results = ARENA_NEW(trial->arena, struct tensor, trial->function->result_count);
    struct stepper stepper;
    if (!stepper_start(&stepper, &trial->bisection->request->steps, trial->function,
                       mesh_size(trial->options.target.mesh), &(struct bundle){ trial->arena, trial->bisection->heap }))
        return false;
    for (int64_t step = 0; step < stepper.count; step++) {
        if (!runner_run(run->runner, results) || !stepper_advance(&stepper, run->runner, step, results))
            return false;
        trial->options.trace = NULL;
    }
    trial->results = results;
    return true;
}

static bool run_module(void *context)
{
    struct run *run = context;
    struct trial *trial = run->trial;
    run->runner = runner_open(trial->function, &trial->options, trial->arena, trial->bisection->heap);
    if (!run->runner)
        return false;
    bool succeeded = trial->options.is_dry ? runner_run(run->runner, NULL) : give_arguments(run) && run_steps(run);
    runner_close(run->runner);
    return succeeded;
}

bool trial_run(struct trial *trial, const struct sample_set *inputs)
{
    return trial_attempt(trial, run_module, &(struct run){ trial, inputs });
}

void trial_release(struct trial *trial)
{
    for (int i = 0; trial->results && i < trial->function->result_count; i++)
        buffer_release(trial->results[i].buffer);
    trial->results = NULL;
    heap_sweep(trial->bisection->heap);
}
