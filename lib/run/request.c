#include "run/request.h"

#include "analysis/target.h"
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

bool request_run(struct request *request, struct writer *writer)
{
    struct bundle *bundle = request->bundle;
    struct function *function = choose_function(bundle, request->function);
    if (!function || !choose_target(request, function))
        return false;
    if (request->options.is_dry)
        return run_function(function, &request->options, NULL, NULL, bundle->heap);

    struct tensor *arguments = ARENA_NEW(bundle->arena, struct tensor, function->argument_count);
    struct tensor *results = ARENA_NEW(bundle->arena, struct tensor, function->result_count);
    struct binding binding = { function, bundle, mesh_size(request->options.target.mesh), request->fills_at_random,
                               request->seed };
    if (!survey_function(function, bundle->arena, &(struct survey){ 0 }) || !bind_arguments(&binding, arguments))
        return false;
    struct tensor_list inputs = { "arg", function->argument_count, arguments, function->argument_attrs };
    if (request->saved_inputs && !tensor_list_save(&inputs, request->saved_inputs, bundle->arena, bundle->heap))
        return false;
    if (request->golden && !read_golden(request))
        return false;
    request->options.trace = request->traces ? write_traced : NULL;
    request->options.trace_context = writer;
    return run_function(function, &request->options, arguments, results, bundle->heap) &&
           add_all(writer, &(struct tensor_list){ "result", function->result_count, results, function->result_attrs });
}
