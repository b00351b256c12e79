#include "run/steps.h"

#include "analysis/target.h"
#include "kernels/copy.h"
#include "run/bind.h"
#include "support/nearest.h"

/* A function's arguments or its results. */
struct side {
    const char *noun, *prefix;
    int count;
    const struct dict *attrs;
};

/* -1 after an error. */
static int find_port(const struct function *function, const struct side *side, const char *name, struct diag *diag)
{
    struct nearest nearest = { name };
    int found = -1, matches = 0;
    for (int i = 0; i < side->count; i++) {
        const char *label = label_of(side->attrs[i]);
        if (same_text(name, phrase_printf("%s%d", side->prefix, i).text))
            return i;
        if (same_text(name, label))
            found = i, matches++;
        if (label)
            nearest_offer(&nearest, label);
    }
    if (matches == 1)
        return found;
    diag_error(diag, function->location, FAULT_TROUBLE, "@%s has %s %s called '%s'; it has %d, from %s0 on",
               function->name, matches ? "more than one" : "no", side->noun, name, side->count, side->prefix);
    if (!matches && nearest.best)
        diag_note(diag, NOWHERE, "the nearest name is '%s'", nearest.best);
    return -1;
}

static int find_result(const struct function *function, const char *name, struct diag *diag)
{
    return find_port(function, &(struct side){ "result", "result", function->result_count, function->result_attrs },
                     name, diag);
}

static bool add_feed(struct stepper *stepper, const char *feed, int chips, struct arena *arena)
{
    const struct function *function = stepper->function;
    const struct side arguments = { "argument", "arg", function->argument_count, function->argument_attrs };
    struct diag *diag = arena->diag;
    const char *sign = strchr(feed, '=');
    if (!sign)
        return diag_trouble(diag, "--feed takes RESULT=ARGUMENT, such as result0=arg1, not '%s'", feed);
    int result = find_result(function, arena_substring(arena, feed, (size_t)(sign - feed)), diag);
    int argument = result < 0 ? -1 : find_port(function, &arguments, sign + 1, diag);
    if (argument < 0)
        return false;
    if (stepper->feeder[argument] >= 0)
        return diag_trouble(diag, "--feed %s: result%d is fed to that argument already", feed,
                            stepper->feeder[argument]);
    const struct type *given = function->result_types[result], *wanted = function->arguments[argument].type;
    if (given->kind != TYPE_TENSOR || wanted->kind != TYPE_TENSOR || !shape_equal(&given->shape, &wanted->shape))
        return diag_error(diag, function->location, FAULT_TROUBLE, "--feed %s: the result is %s, but the argument %s",
                          feed, type_phrase(given).text, type_phrase(wanted).text);
    if (chips > 1 && is_presharded(function->result_attrs[result]) && !is_presharded(arguments.attrs[argument]))
        return diag_error(diag, function->location, FAULT_TROUBLE,
                          "--feed %s: the result is presharded, but the argument is not", feed);
    stepper->feeder[argument] = result;
    return true;
}

bool stepper_start(struct stepper *stepper, const struct steps *steps, const struct function *function, int chips,
                   struct bundle *bundle)
{
    struct arena *arena = bundle->arena;
    *stepper = (struct stepper){ function,
                                 bundle->heap,
                                 larger(steps->count, 1),
                                 ARENA_NEW(arena, int, function->argument_count),
                                 ARENA_NEW(arena, bool, function->result_count),
                                 ARENA_NEW(arena, struct tensor, function->result_count) };
    for (int i = 0; i < function->argument_count; i++)
        stepper->feeder[i] = -1;
    for (size_t i = 0; i < steps->feeds.count; i++)
        if (!add_feed(stepper, steps->feeds.items[i], chips, arena))
            return false;
    for (size_t i = 0; i < steps->kept.count; i++) {
        int result = find_result(function, steps->kept.items[i], arena->diag);
        if (result < 0)
            return false;
        stepper->is_kept[result] = true;
    }
    return true;
}

static bool keep(struct stepper *stepper, int index, int64_t step, struct tensor result)
{
    struct tensor *history = &stepper->history[index];
    if (!step) {
        struct shape shape = result.shape;
        shape_insert(&shape, 0, stepper->count);
        if (!shape_is_valid(&shape))
            return diag_trouble(stepper->heap->diag,
                                "--keep: all steps of result%d would be %s, which is past the limits", index,
                                shape_phrase(&shape).text);
        *history = tensor_create(stepper->heap, result.dtype, shape);
        buffer_retain(history->buffer);
    }
    tensor_assign(tensor_select(*history, 0, step), result);
    return true;
}

static bool feed(struct stepper *stepper, struct runner *runner, int argument, int64_t step, struct tensor result)
{
    enum dtype wanted = dtype_on_host(stepper->function->arguments[argument].type->dtype);
    struct tensor converted = result;
    int64_t lost = convert_input(stepper->heap, &converted, wanted);
    if (lost >= 0)
        return diag_error(stepper->heap->diag, stepper->function->location, FAULT_TROUBLE,
                          "arg%d is %s, which cannot hold element %" PRId64 " of result%d in step %" PRId64 ": %.17g",
                          argument, dtype_name(wanted), lost, stepper->feeder[argument], step + 1,
                          number_real(tensor_number(&result, lost)));
    runner_bind(runner, argument, &converted);
    return true;
}

bool stepper_advance(struct stepper *stepper, struct runner *runner, int64_t step, struct tensor *results)
{
    const struct function *function = stepper->function;
    bool is_last = step == stepper->count - 1;
    for (int i = 0; i < function->argument_count && !is_last; i++)
        if (stepper->feeder[i] >= 0 && !feed(stepper, runner, i, step, results[stepper->feeder[i]]))
            return false;
    for (int i = 0; i < function->result_count; i++) {
        if (stepper->is_kept[i] && !keep(stepper, i, step, results[i]))
            return false;
        if (!is_last || stepper->is_kept[i])
            buffer_release(results[i].buffer);
        if (stepper->is_kept[i])
            results[i] = stepper->history[i];
    }
    heap_sweep(stepper->heap);
    stepper->heap->era += !is_last;
    return true;
}
