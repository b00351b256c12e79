#include "search/reduce/specimen.h"

#include "analysis/callees.h"
#include "analysis/cut.h"
#include "analysis/target.h"
#include "ir/clone.h"
#include "kernels/copy.h"
#include "run/bind.h"
#include "run/random_input.h"
#include "stream/program.h"
#include "support/random.h"

/* Its values have the same numbers. */
static struct function *clone_with_module(struct function *function, struct arena *arena)
{
    struct function *clone = module_find_function(module_clone(function->module, arena), function->name);
    function_number_values(clone);
    return clone;
}

struct candidate candidate_of(const struct specimen *parent, const struct bench *bench, struct arena *arena)
{
    struct function *entry = clone_with_module(parent->entry, arena);
    int *sources = ARENA_NEW(arena, int, entry->argument_count);
    for (int i = 0; i < entry->argument_count; i++)
        sources[i] = i;
    return (struct candidate){
        { entry }, arena, sources, .has_inputs = parent->inputs != NULL, .is_on_mesh = mesh_size(bench->target.mesh) > 1
    };
}

struct span specimen_encode(const struct specimen *specimen, struct arena *arena)
{
    struct encoder encoder = { .bytes.arena = arena, .strings.arena = arena };
    program_encode(&encoder, specimen->entry->module);
    return (struct span){ encoder.bytes.bytes, encoder.bytes.length };
}

struct specimen specimen_copy(const struct specimen *specimen, struct arena *arena)
{
    struct decoder decoder = decoder_start(specimen_encode(specimen, arena), arena, arena);
    struct specimen copy = { module_find_function(program_decode(&decoder), specimen->entry->name) };
    assert(!decoder.problem);
    if (specimen->inputs)
        copy.inputs = ARENA_NEW(arena, struct tensor, copy.entry->argument_count);
    for (int i = 0; copy.inputs && i < copy.entry->argument_count; i++) {
        copy.inputs[i] = specimen->inputs[i];
        buffer_retain(copy.inputs[i].buffer);
    }
    return copy;
}

void tensors_release(const struct tensor *tensors, int count)
{
    for (int i = 0; tensors && i < count; i++)
        buffer_release(tensors[i].buffer);
}

void specimen_release(struct specimen *specimen)
{
    if (specimen->inputs)
        tensors_release(specimen->inputs, specimen->entry->argument_count);
    specimen->inputs = NULL;
}

struct tensor_set specimen_input_set(const struct specimen *specimen, struct arena *arena)
{
    struct tensor_set set = { "the inputs" };
    for (int i = 0; i < specimen->entry->argument_count; i++)
        if (specimen->entry->arguments[i].type->kind == TYPE_TENSOR)
            ARRAY_PUSH(arena, &set.tensors,
                       (struct named_tensor){ arena_printf(arena, "arg%d", i),
                                              label_of(specimen->entry->argument_attrs[i]), specimen->inputs[i] });
    return set;
}

int64_t specimen_op_count(const struct specimen *specimen)
{
    int64_t count = 0;
    EACH_FUNCTION (function, specimen->entry->module)
        EACH_OP (op, function)
            count += !op_is(op, OP_RETURN);
    return count;
}

struct function *bench_compile(const struct bench *bench, const struct specimen *specimen, struct arena *arena)
{
    if (!bench->lowers)
        return specimen->entry;
    struct function *entry = clone_with_module(specimen->entry, arena);
    struct module *module = entry->module;
    module_keep_called(module, &entry, 1, arena);
    entry->visibility = VISIBILITY_PUBLIC;
    return lower_module(module, bench->lower, arena->diag) ? entry : NULL;
}

/* Lowering may have narrowed an argument. NULL, after an error, where tt-run would refuse the input for that. */
static struct tensor *convert_inputs(const struct specimen *specimen, struct arena *arena, struct heap *heap)
{
    const struct function *entry = specimen->entry;
    struct tensor *arguments = ARENA_NEW(arena, struct tensor, entry->argument_count);
    for (int i = 0; i < entry->argument_count; i++) {
        const struct type *type = entry->arguments[i].type;
        arguments[i] = specimen->inputs[i];
        int64_t lost = type->kind == TYPE_TENSOR ? convert_input(heap, &arguments[i], dtype_on_host(type->dtype)) : -1;
        if (lost >= 0) {
            diag_error(heap->diag, entry->location, FAULT_TROUBLE,
                       "arg%d of @%s is lowered to %s, which cannot hold element %" PRId64 " of its input", i,
                       entry->name, dtype_name(type->dtype), lost);
            tensors_release(arguments, i);
            return NULL;
        }
        buffer_retain(arguments[i].buffer);
    }
    return arguments;
}

struct tensor *bench_run(const struct bench *bench, const struct specimen *specimen, struct run_options options,
                         struct arena *arena)
{
    const struct request *request = bench->request;
    struct function *entry = specimen->entry;
    struct tensor *arguments = options.is_dry ? NULL : convert_inputs(specimen, arena, bench->heap);
    if (!options.is_dry && !arguments)
        return NULL;
    struct tensor *results = ARENA_NEW(arena, struct tensor, entry->result_count);
    options.target = bench->target;
    options.target.date = request->date ? request->date : entry->module->date;
    options.lacks_program_cache = request->options.lacks_program_cache;
    options.files = &(struct tensor_files){ NULL, request->fills_at_random, request->seed, { .arena = arena } };
    bool succeeded = run_function(entry, &options, arguments, results, bench->heap);
    tensors_release(arguments, entry->argument_count);
    return succeeded ? results : NULL;
}

/* The parent's program up to the last of the candidate's new arguments, which it returns in their order. */
static struct function *cut_supplier(const struct candidate *candidate, const struct specimen *parent)
{
    struct arena *arena = candidate->arena;
    struct function *function = clone_with_module(parent->entry, arena);
    struct cut cut = { function, function_number_values(function) };
    struct value **values = ARENA_NEW(arena, struct value *, cut.value_count);
    for (int i = 0; i < function->argument_count; i++)
        ARRAY_PUSH(arena, &cut.arguments, &function->arguments[i]);
    EACH_OP (op, function)
        for (int i = 0; i < op->result_count; i++)
            values[op->results[i].number] = &op->results[i];

    const struct value *last = NULL;
    for (int i = 0; i < candidate->specimen.entry->argument_count; i++) {
        struct cut_result result = { values[candidate->sources[i]] };
        if (!result.value)
            continue;
        if (is_presharded(candidate->specimen.entry->argument_attrs[i]))
            mark_presharded(function->module, &result.attrs);
        ARRAY_PUSH(arena, &cut.results, result);
        last = last && last->number > result.value->number ? last : result.value;
    }
    for (struct op *op = function->first; last && op != last->producer->next; op = op->next)
        if (!op_is(op, OP_DEALLOCATE))
            ARRAY_PUSH(arena, &cut.ops, op);
    return last ? cut_build(&cut, arena) : NULL;
}

/* Any leading dim of chips stays. */
static struct tensor trim(struct tensor tensor, const struct shape *shape, bool takes_last)
{
    for (int axis = 0; axis < shape->rank; axis++) {
        int own = axis + tensor.shape.rank - shape->rank;
        int64_t spare = tensor.shape.dims[own] - shape->dims[axis];
        tensor = tensor_slice(tensor, own, takes_last ? spare : 0, shape->dims[axis], 1);
    }
    return tensor;
}

static bool are_below(const struct tensor *indices, int64_t limit)
{
    for (int64_t i = 0; i < tensor_count(indices); i++)
        if (number_integer(tensor_number(indices, i)) >= limit)
            return false;
    return true;
}

static struct tensor make_up(const struct bench *bench, const struct function *entry, const struct domain *domains,
                             int index)
{
    const struct type *type = entry->arguments[index].type;
    if (type->kind != TYPE_TENSOR)
        return tensor_create(bench->heap, DTYPE_F32, SHAPE(0));
    return random_input(bench->heap, type, &domains[index], mesh_size(bench->target.mesh),
                        random_bits(bench->request->seed, (uint64_t)index));
}

/* What the parent's values held, by the candidate's argument; no data where there is no such value. NULL if the run
 * fails. What the run gave lasts until the next sweep. */
static struct tensor *inherit(const struct candidate *candidate, const struct specimen *parent,
                              const struct bench *bench)
{
    int count = candidate->specimen.entry->argument_count, given = parent->entry->argument_count;
    struct tensor *inputs = ARENA_NEW(candidate->arena, struct tensor, count);
    if (!candidate->sources)
        return inputs;
    for (int i = 0; i < count; i++)
        if (candidate->sources[i] < given)
            inputs[i] = parent->inputs[candidate->sources[i]];
    struct specimen supplier = { cut_supplier(candidate, parent), parent->inputs };
    if (!supplier.entry)
        return inputs;
    struct run_options as_reference = { .is_ideal = true, .is_lenient = true };
    struct tensor *computed = bench_run(bench, &supplier, as_reference, candidate->arena);
    for (int i = 0, next = 0; computed && i < count; i++)
        if (candidate->sources[i] >= given)
            inputs[i] = computed[next++];
    tensors_release(computed, supplier.entry->result_count);
    return computed ? inputs : NULL;
}

bool candidate_supply(struct candidate *candidate, const struct specimen *parent, const struct bench *bench)
{
    struct function *entry = candidate->specimen.entry;
    struct tensor *inputs = inherit(candidate, parent, bench);
    if (!inputs)
        return false;
    const struct domain *domains = function_domains(entry, candidate->arena);
    const struct domain *old_domains = function_domains(parent->entry, candidate->arena);
    for (int i = 0; i < entry->argument_count; i++) {
        int source = candidate->sources ? candidate->sources[i] : -1;
        if (source >= 0)
            inputs[i] = trim(inputs[i], &entry->arguments[i].type->shape, candidate->takes_last);
        /* Indices into what has shrunk would give a fault of our own making. */
        bool is_narrowed = is_within(source, 0, parent->entry->argument_count - 1) &&
                           is_within(domains[i].limit, 1, old_domains[source].limit - 1);
        if (source < 0 || (is_narrowed && !are_below(&inputs[i], domains[i].limit)))
            inputs[i] = make_up(bench, entry, domains, i);
        if (!inputs[i].buffer && inputs[i].data) /* it may lie in a constant of the supplier, which is about to go */
            inputs[i] = tensor_copy(bench->heap, inputs[i]);
        buffer_retain(inputs[i].buffer);
    }
    candidate->specimen.inputs = inputs;
    return true;
}
