#include "run/job.h"

#include "ops/target.h"
#include "run/bind.h"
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

static bool read_golden(struct job *job)
{
    struct bundle golden = { job->bundle->arena, job->bundle->heap };
    if (!bundle_read(&golden, job->golden))
        return false;
    job->options.golden = golden.sets.items;
    return golden.sets.count == 1 || diag_trouble(golden.arena->diag, "%s is not one trace", job->golden);
}

static bool choose_target(struct job *job, const struct function *function)
{
    struct target *target = &job->options.target;
    if (!module_target(function->module, job->arch, target, job->bundle->arena->diag))
        return false;
    target->date = job->date ? job->date : target->date;
    target->mesh = mesh_size(job->mesh) ? job->mesh : target->mesh;
    return true;
}

bool job_run(struct job *job, struct writer *writer)
{
    struct bundle *bundle = job->bundle;
    struct function *function = choose_function(bundle, job->function);
    if (!function || !choose_target(job, function))
        return false;
    if (job->options.is_dry)
        return run_function(function, &job->options, NULL, NULL, bundle->heap);

    struct tensor *arguments = ARENA_NEW(bundle->arena, struct tensor, function->argument_count);
    struct tensor *results = ARENA_NEW(bundle->arena, struct tensor, function->result_count);
    struct binding binding = { function, bundle, mesh_size(job->options.target.mesh), job->fills_at_random, job->seed };
    if (!survey_function(function, bundle->arena, &(struct survey){ 0 }) || !bind_arguments(&binding, arguments))
        return false;
    struct tensor_list inputs = { "arg", function->argument_count, arguments, function->argument_attrs };
    if (job->saved_inputs && !tensor_list_save(&inputs, job->saved_inputs, bundle->arena, bundle->heap))
        return false;
    if (job->golden && !read_golden(job))
        return false;
    job->options.trace = job->traces ? write_traced : NULL;
    job->options.trace_context = writer;
    return run_function(function, &job->options, arguments, results, bundle->heap) &&
           add_all(writer, &(struct tensor_list){ "result", function->result_count, results, function->result_attrs });
}
