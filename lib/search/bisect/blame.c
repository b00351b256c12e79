#include "search/bisect/blame.h"

/* With all chips' copies. Larger values are weights on their way to an op, and would crowd out all the rest. */
enum { MOST_TRACED_BYTES = 256 << 20 };

struct inquiry {
    struct bisection *bisection;
    const struct sample_set *inputs;
    struct trial good, bad;
    struct tensor_set golden;
    struct comparison comparison;
    bool can_trace;
    size_t argument_count; /* that the culprit has shown */
    tensor_visitor *visit;
    void *visitor;
};

/* An empty value keeps its place in the graph, and pairs with nothing. */
static struct tensor within_limit(struct tensor tensor)
{
    static const int64_t nothing;
    return tensor_bytes(&tensor) > MOST_TRACED_BYTES ? tensor_borrow(tensor.dtype, SHAPE(0), &nothing) : tensor;
}

static bool keep_golden(void *context, const struct named_tensor *traced)
{
    struct inquiry *inquiry = context;
    struct arena *arena = inquiry->bisection->arena;
    struct provenance provenance = *traced->provenance;
    const char **sources = ARENA_NEW(arena, const char *, provenance.source_count);
    for (int i = 0; i < provenance.source_count; i++)
        sources[i] = arena_string(arena, provenance.sources[i]);
    provenance.sources = sources;
    struct tensor tensor = within_limit(traced->tensor);
    ARRAY_PUSH(arena, &inquiry->golden.tensors,
               (struct named_tensor){ arena_string(arena, traced->name), .tensor = tensor,
                                      .provenance = arena_copy(arena, &provenance, sizeof provenance) });
    buffer_retain(tensor.buffer);
    return true;
}

/* The two modules have the same inputs, even where one declares another shape for them. */
static bool show_actual(void *context, const struct named_tensor *traced)
{
    struct inquiry *inquiry = context;
    struct named_tensor actual = *traced;
    actual.tensor = within_limit(actual.tensor);
    if (!traced->provenance->op && inquiry->argument_count < inquiry->golden.tensors.count) {
        struct named_tensor *golden = &inquiry->golden.tensors.items[inquiry->argument_count++];
        if (golden->provenance && !golden->provenance->op &&
            !shape_equal(&golden->tensor.shape, &actual.tensor.shape)) {
            buffer_retain(actual.tensor.buffer);
            buffer_release(golden->tensor.buffer);
            golden->tensor = actual.tensor;
        }
    }
    return inquiry->visit(inquiry->visitor, &actual);
}

static bool run_culprit(void *context, tensor_visitor *visit, void *visitor)
{
    struct inquiry *inquiry = context;
    struct trial *bad = &inquiry->bad;
    struct tensor_set results = { 0 };
    inquiry->visit = visit;
    inquiry->visitor = visitor;
    bad->options.trace = inquiry->can_trace ? show_actual : NULL;
    bad->options.trace_context = inquiry;
    if (!trial_run(bad, inquiry->inputs))
        return false;
    add_results(&results, bad->function, bad->results, bad->arena);
    return produce_set(&results, visit, visitor);
}

static bool compare_runs(void *context)
{
    struct inquiry *inquiry = context;
    return comparison_run_on(&inquiry->comparison, &inquiry->golden, run_culprit, inquiry, inquiry->bisection->arena,
                             inquiry->bisection->heap);
}

/* Both modules stay in memory, since the findings point into them. A value on a mesh has no counterpart off it. */
void blame_op(struct bisection *bisection, const struct sample_set *inputs, const struct tensor_set *results)
{
    struct comparison *comparison = &bisection->comparison;
    struct inquiry inquiry = { bisection,
                               inputs,
                               { bisection, bisection->last_good, bisection->arena },
                               { bisection, bisection->culprit, bisection->arena },
                               .comparison = { comparison->golden_path, comparison->actual_path, comparison->tolerance,
                                               bisection->wants_pictures } };
    if (!trial_read(&inquiry.good) || !trial_read(&inquiry.bad))
        return;
    inquiry.can_trace = mesh_size(inquiry.good.options.target.mesh) == mesh_size(inquiry.bad.options.target.mesh);
    inquiry.good.options.trace = keep_golden;
    inquiry.good.options.trace_context = &inquiry;
    bool has_golden = !inquiry.can_trace || trial_run(&inquiry.good, inputs);
    size_t traced_count = inquiry.golden.tensors.count;
    for (size_t i = 0; i < results->tensors.count; i++)
        ARRAY_PUSH(bisection->arena, &inquiry.golden.tensors, results->tensors.items[i]);
    bool is_compared = has_golden && trial_attempt(&inquiry.bad, compare_runs, &inquiry);
    if (is_compared)
        *comparison = inquiry.comparison;
    bisection->why_unblamed = !inquiry.can_trace ? "the last good module is for another number of chips"
                              : !is_compared     ? "the traces do not fit in this machine's memory"
                                                 : NULL;
    for (size_t i = 0; i < traced_count; i++)
        buffer_release(inquiry.golden.tensors.items[i].tensor.buffer);
    trial_release(&inquiry.good);
    trial_release(&inquiry.bad);
}
