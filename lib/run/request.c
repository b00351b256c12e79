#include "run/request.h"

#include "analysis/target.h"
#include "run/bind.h"
#include "run/rename.h"
#include "run/survey.h"

static bool add_all(struct writer *writer, const struct tensor_list *list)
{
    for (int i = 0; i < list->count; i++) {
        struct phrase name = phrase_printf("%s%d", list->role, i);
        if (!writer_add_tensor(writer, &(struct named_tensor){ name.text, label_of(list->attrs[i]), list->tensors[i] }))
            return false;
    }
    return true;
}

bool tensor_list_save(const struct tensor_list *list, const char *path, struct arena *arena, struct heap *heap)
{
    struct output *output = output_open(path, arena);
    struct writer *writer = output ? writer_open(output, FORMAT_BY_NAME, arena, heap) : NULL;
    if (!writer)
        return false;
    if (add_all(writer, list))
        return writer_finish(writer);
    writer_abandon(writer);
    return false;
}

static bool write_traced(void *writer, const struct named_tensor *tensor)
{
    return writer_add_tensor(writer, tensor);
}

static bool read_golden(struct request *request)
{
    struct bundle golden = { request->bundle->arena, request->bundle->heap };
    if (!bundle_read(&golden, request->golden))
        return false;
    request->options.golden = golden.sets.items;
    return golden.sets.count == 1 || diag_trouble(golden.arena->diag, "%s is not one trace", request->golden);
}

static bool choose_target(struct request *request, const struct function *function)
{
    struct target *target = &request->options.target;
    if (!module_target(function->module, request->system, target, request->bundle->arena->diag))
        return false;
    target->date = request->date ? request->date : target->date;
    target->mesh = mesh_size(request->mesh) ? request->mesh : target->mesh;
    return true;
}

static void warn_of_idle_options(const struct request *request, const struct survey *survey, struct diag *diag)
{
    const struct run_options *options = &request->options;
    const char *idle = request->date                  ? "--runtime"
                       : options->is_ideal            ? "--numerics"
                       : options->lacks_program_cache ? "--no-program-cache"
                                                      : NULL;
    int known = (int)smaller(larger(request->date, DATE_EARLIEST), DATE_LATEST);
    if (idle && !survey->has_ttnn)
        diag_warning(diag, NOWHERE, "%s has no effect on TTIR, which runs as the reference; tt-lower makes TTNN", idle);
    else if (request->date && request->date != known)
        diag_warning(diag, NOWHERE, "--runtime %d-%02d is %s month that is known, so the rules are those of %d-%02d",
                     request->date / 100, request->date % 100,
                     request->date < known ? "before the first" : "after the last", known / 100, known % 100);
}

/* The runner ends up as the only owner of each, so it can update them in place. */
static bool give_arguments(struct request *request, struct function *function, struct runner *runner)
{
    struct bundle *bundle = request->bundle;
    for (size_t i = 0; i < request->renames.count; i++)
        if (!rename_inputs(bundle, request->renames.items[i]))
            return false;
    files_take_inputs(&request->files, function->module, bundle);
    struct tensor *arguments = ARENA_NEW(bundle->arena, struct tensor, function->argument_count);
    struct binding binding = { function, bundle, mesh_size(request->options.target.mesh), request->fills_at_random,
                               request->seed };
    binding.converts_late = !request->saved_inputs && request->steps.count < 2; /* else it pays to do so once */
    struct tensor_list inputs = { "arg", function->argument_count, arguments, function->argument_attrs };
    if (!bind_arguments(&binding, arguments) ||
        (request->saved_inputs && !tensor_list_save(&inputs, request->saved_inputs, bundle->arena, bundle->heap)))
        return false;
    for (int i = 0; i < function->argument_count; i++) {
        runner_bind(runner, i, &arguments[i]);
        buffer_release(arguments[i].buffer);
    }
    for (size_t s = 0; s < bundle->sets.count; s++)
        for (size_t i = 0; i < bundle->sets.items[s].tensors.count; i++)
            buffer_release(bundle->sets.items[s].tensors.items[i].tensor.buffer);
    bundle->sets.count = 0;
    heap_sweep(bundle->heap);
    return true;
}

/* Only the last step is traced, as only its results are written. */
static bool run_steps(struct request *request, struct stepper *stepper, struct runner *runner, struct writer *writer)
{
    const struct function *function = stepper->function;
    struct tensor *results = ARENA_NEW(request->bundle->arena, struct tensor, function->result_count);
    request->options.trace_context = writer;
    for (int64_t step = 0; step < stepper->count; step++) {
        request->options.trace = request->traces && step == stepper->count - 1 ? write_traced : NULL;
        if (!runner_run(runner, results)) {
            if (stepper->count > 1)
                diag_note(stepper->heap->diag, NOWHERE, "that was in step %" PRId64 " of %" PRId64, step + 1,
                          stepper->count);
            return false;
        }
        if (!stepper_advance(stepper, runner, step, results))
            return false;
    }
    return add_all(writer, &(struct tensor_list){ "result", function->result_count, results, function->result_attrs });
}

bool request_run(struct request *request, struct writer *writer)
{
    struct bundle *bundle = request->bundle;
    struct function *function = choose_function(bundle, request->function);
    if (!function || !choose_target(request, function) || (request->golden && !read_golden(request)))
        return false;
    request->files = (struct tensor_files){
        request->files.folder, request->fills_at_random, request->seed, { .arena = bundle->arena }
    };
    request->options.files = &request->files;
    struct runner *runner = runner_open(function, &request->options, bundle->arena, bundle->heap);
    struct survey survey = { 0 };
    if (!runner || !survey_function(function, bundle->arena, &survey))
        return false;
    warn_of_idle_options(request, &survey, bundle->arena->diag);
    struct stepper stepper;
    bool succeeded =
        request->options.is_dry
            ? runner_run(runner, NULL)
            : stepper_start(&stepper, &request->steps, function, mesh_size(request->options.target.mesh), bundle) &&
                  give_arguments(request, function, runner) && run_steps(request, &stepper, runner, writer);
    runner_close(runner);
    return succeeded;
}
