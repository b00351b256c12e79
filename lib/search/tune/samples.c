#include "search/tune/samples.h"

#include "kernels/copy.h"
#include "run/bind.h"
#include "run/rename.h"

/* The shared inputs come first, and each sample's follow. One bundle holds all, so that a rename is tried on all. */
static bool read_samples(const struct tuning *tuning, size_t *ends)
{
    struct bundle *bundle = tuning->request.bundle;
    ends[0] = ends[1] = bundle->sets.count;
    for (size_t i = 0; i < tuning->samples.count; i++) {
        size_t programs = bundle->programs.count;
        if (!bundle_read(bundle, tuning->samples.items[i]))
            return false;
        if (bundle->programs.count > programs)
            return diag_trouble(bundle->arena->diag, "%s holds a program, and --sample takes tensors",
                                tuning->samples.items[i]);
        ends[i + 1] = bundle->sets.count;
    }
    for (size_t i = 0; i < tuning->request.renames.count; i++)
        if (!rename_inputs(bundle, tuning->request.renames.items[i]))
            return false;
    return true;
}

static struct bundle inputs_of(const struct bundle *all, const size_t *ends, int sample)
{
    struct bundle inputs = { all->arena, all->heap };
    for (size_t i = 0; i < ends[sample + 1]; i++)
        if (i < ends[0] || i >= ends[sample])
            ARRAY_PUSH(all->arena, &inputs.sets, all->sets.items[i]);
    return inputs;
}

static bool are_equal(struct heap *heap, struct tensor a, struct tensor b)
{
    return shape_equal(&a.shape, &b.shape) &&
           (a.data == b.data ||
            memcmp(tensor_contiguous(heap, a).data, tensor_contiguous(heap, b).data, tensor_bytes(&a)) == 0);
}

/* Converts an argument for the lowered function, and keeps no second copy of what the first sample has too. */
static bool adapt_argument(struct samples *samples, int sample, const struct function *lowered, int index,
                           struct heap *heap)
{
    struct tensor *argument = &samples->items[sample].arguments[index], given = *argument;
    const struct type *type = lowered->arguments[index].type;
    if (type->kind == TYPE_TENSOR && convert_input(heap, argument, dtype_on_host(type->dtype)) >= 0)
        return diag_error(heap->diag, lowered->location, FAULT_TROUBLE,
                          "arg%d of @%s is %s on the device, which cannot hold all of its elements", index,
                          lowered->name, dtype_name(type->dtype));
    if (are_equal(heap, *argument, samples->items[0].arguments[index]))
        *argument = samples->items[0].arguments[index];
    else
        samples->varies[index] = true;
    buffer_retain(argument->buffer);
    buffer_release(given.buffer);
    heap_sweep(heap);
    return true;
}

bool samples_prepare(struct samples *samples, const struct tuning *tuning, struct function *original,
                     const struct function *lowered, const struct target *target)
{
    const struct request *request = &tuning->request;
    struct arena *arena = request->bundle->arena;
    struct heap *heap = request->bundle->heap;
    int count = (int)larger((int64_t)tuning->samples.count, 1);
    size_t *ends = ARENA_NEW(arena, size_t, count + 1);
    *samples = (struct samples){ count, ARENA_NEW(arena, struct sample, count),
                                 ARENA_NEW(arena, bool, original->argument_count) };
    if (!read_samples(tuning, ends))
        return false;
    struct run_options options = { *target, .shows_progress = request->options.shows_progress };
    for (int s = 0; s < count; s++) {
        struct sample *sample = &samples->items[s];
        *sample = (struct sample){ tuning->samples.count ? tuning->samples.items[s] : NULL,
                                   ARENA_NEW(arena, struct tensor, original->argument_count),
                                   ARENA_NEW(arena, struct tensor, original->result_count) };
        struct bundle inputs = inputs_of(request->bundle, ends, s);
        struct binding binding = { original, &inputs, mesh_size(target->mesh), request->fills_at_random,
                                   request->seed };
        bool succeeded = bind_arguments(&binding, sample->arguments);
        if (!succeeded && !sample->path && inputs.sets.count > 1)
            diag_note(arena->diag, NOWHERE,
                      "all --inputs go into one run; for several, give each sample with --sample");
        succeeded = succeeded && run_function(original, &options, sample->arguments, sample->golden, heap);
        for (int i = 0; succeeded && i < original->argument_count; i++)
            succeeded = adapt_argument(samples, s, lowered, i, heap);
        if (!succeeded) {
            if (sample->path)
                diag_note(arena->diag, NOWHERE, "that was for the sample %s", sample->path);
            return false;
        }
    }
    return true;
}

void sample_conform(const struct sample *sample, int count, struct tensor *results, struct heap *heap)
{
    for (int i = 0; i < count; i++) {
        const struct tensor *golden = &sample->golden[i];
        if (tensor_count(&results[i]) > tensor_count(golden))
            results[i] = tensor_select(results[i], 0, 0);
        else if (tensor_count(&results[i]) < tensor_count(golden))
            results[i] = tensor_broadcast(results[i], golden->shape);
        results[i] = tensor_reshape(heap, results[i], golden->shape);
    }
}
