#include "run/trace.h"

#include "kernels/block_float.h"
#include "kernels/copy.h"

enum { MAX_SOURCES = 32 };

void tracer_start(struct tracer *tracer, struct machine *machine, const struct function *function, struct arena *arena)
{
    *tracer = (struct tracer){ machine, arena, function };
    const struct tensor_set *golden = machine->options->golden;
    pairer_start(&tracer->pairer, arena, machine->heap);
    for (size_t i = 0; golden && i < golden->tensors.count; i++)
        golden_graph_add(&tracer->pairer.graph, &golden->tensors.items[i]);
}

static struct sources merged_sources(struct arena *arena, const struct instruction *instruction)
{
    const char *names[MAX_SOURCES];
    int count = 0;
    for (int i = 0; i < instruction->op->operand_count; i++) {
        const struct sources *part = instruction->operands[i] ? instruction->operands[i]->sources : NULL;
        for (int j = 0; part && j < part->count && count < MAX_SOURCES; j++) {
            int seen = 0;
            while (seen < count && names[seen] != part->names[j])
                seen++;
            if (seen == count)
                names[count++] = part->names[j];
        }
    }
    return (struct sources){ count, arena_copy(arena, names, (size_t)count * sizeof *names) };
}

static struct tensor as_user_sees_it(struct heap *heap, struct tensor tensor, const struct origin *origin)
{
    if (!origin)
        return tensor;
    return tensor_reshape(heap, tensor_permute(tensor_reshape(heap, tensor, origin->shape), origin->order),
                          origin->final_shape);
}

static struct tensor as_program_holds_it(struct heap *heap, struct tensor tensor, const struct value *value)
{
    const struct origin *origin = value->origin;
    if (origin) {
        int64_t inverse[MAX_RANK];
        for (int axis = 0; axis < origin->shape.rank; axis++)
            inverse[origin->order[axis]] = axis;
        tensor = tensor_permute(tensor_reshape(heap, tensor, shape_permute(&origin->shape, origin->order)), inverse);
    }
    tensor = tensor_reshape(heap, tensor, value->type->shape);
    if (dtype_in(value->type->dtype, BLOCK_FLOATS))
        return block_float_round(heap, tensor, value->type->dtype, PACKER_HOST);
    return tensor_convert(heap, tensor, value->type->dtype);
}

/* On a mesh every value has a leading dim of chips, so that its shape does not hang on whether they happen to agree. */
static struct tensor traced_tensor(struct heap *heap, const struct handle *handle, int chips)
{
    struct tensor first = as_user_sees_it(heap, handle_read(handle, heap, 0), handle->value->origin);
    if (chips == 1)
        return first;
    struct tensor all = tensor_create(heap, first.dtype, tensor_insert_axis(first, 0, chips).shape);
    for (int chip = 0; chip < chips; chip++)
        tensor_assign(tensor_select(all, 0, chip),
                      as_user_sees_it(heap, handle_read(handle, heap, chip), handle->value->origin));
    return all;
}

/* Whether an op from the same place in the model computes with the value, which may then be a step on the way. */
static bool goes_on_at(const struct value *value, const struct model_place *place, int depth)
{
    enum { MOST_MOVES = 8 };
    EACH_USE (use, value) {
        const struct op *user = use->op;
        if (only_rearranges(user->def) && user->result_count) {
            if (depth == MOST_MOVES || goes_on_at(user->results, place, depth + 1))
                return true;
        } else if (user->result_count && (!place || place_derives_from(place, user->location.model) ||
                                          place_derives_from(user->location.model, place))) {
            return true;
        }
    }
    return false;
}

/* To put a golden value in the place of a mere step towards it would spoil all that follows. */
static bool may_follow(const struct pairing *pairing, const struct value *value)
{
    return pairing->is_same_op || (pairing->has_layout && !goes_on_at(value, pairing->place, 0));
}

static bool follow_golden(struct tracer *tracer, const struct handle *handle, const struct named_tensor *ours,
                          struct pairing *pairing, int chips)
{
    struct machine *machine = tracer->machine;
    if (pairing ? !may_follow(pairing, handle->value) : !pairer_knows_op(&tracer->pairer, ours->provenance))
        return true;
    struct tensor golden = pairing ? pairing_golden(pairing, machine->heap) : (struct tensor){ 0 };
    if (!pairing || !shape_equal(&golden.shape, &ours->tensor.shape))
        return diag_error(machine->diag, ours->provenance->location, FAULT_TROUBLE,
                          "%s has no %s of shape %s; it must be a --trace of the same program, or of its source",
                          machine->options->golden->path, ours->name, shape_phrase(&ours->tensor.shape).text);
    pairing->is_followed = true;
    /* A copy goes when its value dies, whereas the mapped pages of the whole trace would pile up. */
    struct tensor whole = tensor_copy(machine->heap, golden);
    const struct tensor *stored = &pairing->golden->tensor->tensor;
    if (tensor_is_contiguous(stored))
        buffer_evict(stored->buffer, stored->data, tensor_bytes(stored));
    struct tensor *copies = HEAP_SCRATCH(machine->heap, struct tensor, chips);
    for (int chip = 0; chip < chips; chip++)
        copies[chip] =
            as_program_holds_it(machine->heap, chips > 1 ? tensor_select(whole, 0, chip) : whole, handle->value);
    storage_keep(handle->storage, machine->heap, copies, chips);
    return true;
}

static bool trace_value(struct tracer *tracer, struct handle *handle, const char *prefix, struct provenance provenance)
{
    struct machine *machine = tracer->machine;
    const struct value *value = handle->value;
    if (!value->name || !handle->storage || handle->storage->unwritten_by) {
        handle->sources =
            arena_copy(tracer->arena, &(struct sources){ provenance.source_count, (const char **)provenance.sources },
                       sizeof(struct sources));
        return true;
    }
    const char *name = arena_printf(tracer->arena, "%s%s", prefix, value->name);
    handle->sources = arena_copy(tracer->arena, &(struct sources){ 1, arena_copy(tracer->arena, &name, sizeof name) },
                                 sizeof(struct sources));
    provenance.function = tracer->function->name;
    if (value->origin) {
        provenance.op = value->origin->op;
        provenance.location = value->origin->location;
    }
    int chips = mesh_size(machine->options->target.mesh);
    struct named_tensor traced = { name, .tensor = traced_tensor(machine->heap, handle, chips),
                                   .provenance = &provenance };
    struct pairing *pairing = machine->options->golden ? pairer_next(&tracer->pairer, &traced) : NULL;
    provenance.has_golden_sources = machine->options->golden && tracer->pairer.had_sound_inputs;
    return machine->options->trace(machine->options->trace_context, &traced) &&
           (!machine->options->golden || follow_golden(tracer, handle, &traced, pairing, chips));
}

bool trace_argument(struct tracer *tracer, struct handle *handle)
{
    struct provenance provenance = { .location = tracer->function->location };
    provenance.location.model = handle->value->model;
    return trace_value(tracer, handle, "", provenance);
}

bool trace_results(struct tracer *tracer, const struct instruction *instruction, const char *prefix)
{
    const struct op *op = instruction->op;
    struct sources merged = merged_sources(tracer->arena, instruction);
    int updated = op_updated_operand(op);
    if (updated >= 0 && instruction->operands[updated])
        instruction->operands[updated]->sources = arena_copy(tracer->arena, &merged, sizeof merged);
    for (int i = 0; i < op->result_count; i++) {
        struct handle *result = &instruction->results[i];
        struct sources sources = result->sources ? *result->sources : merged; /* a call's results bring their own */
        struct provenance provenance = {
            .op = op->spelling, .location = op->location, .source_count = sources.count, .sources = sources.names
        };
        if (!trace_value(tracer, result, prefix, provenance))
            return false;
    }
    return true;
}
