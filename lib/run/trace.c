#include "run/trace.h"

#include "kernels/block_float.h"
#include "kernels/copy.h"

enum { MAX_SOURCES = 32 };

void tracer_start(struct tracer *tracer, struct machine *machine, const struct function *function, struct arena *arena)
{
    *tracer = (struct tracer){ machine, arena, function, { .arena = arena } };
    const struct tensor_set *golden = machine->options->golden;
    for (size_t i = 0; golden && i < golden->tensors.count; i++) {
        struct named_tensor *tensor = &golden->tensors.items[i];
        *map_slot(&tracer->golden, tensor->name, strlen(tensor->name)) = tensor;
    }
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

static bool follow_golden(struct tracer *tracer, const struct handle *handle, const struct named_tensor *ours,
                          int chips)
{
    struct machine *machine = tracer->machine;
    const struct named_tensor *golden = map_get(&tracer->golden, ours->name, strlen(ours->name));
    if (!golden || !shape_equal(&golden->tensor.shape, &ours->tensor.shape))
        return diag_error(machine->diag, ours->provenance->location, FAULT_TROUBLE,
                          "%s has no %s of shape %s; it must be a --trace of the same program",
                          machine->options->golden->path, ours->name, shape_phrase(&ours->tensor.shape).text);
    /* A copy goes when its value dies, whereas the mapped pages of the whole trace would pile up. */
    struct tensor whole = tensor_copy(machine->heap, golden->tensor);
    if (tensor_is_contiguous(&golden->tensor))
        buffer_evict(golden->tensor.buffer, golden->tensor.data, tensor_bytes(&whole));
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
    provenance.has_golden_sources = machine->options->golden != NULL;
    if (value->origin) {
        provenance.op = value->origin->op;
        provenance.location = value->origin->location;
    }
    int chips = mesh_size(machine->options->target.mesh);
    struct named_tensor traced = { name, .tensor = traced_tensor(machine->heap, handle, chips),
                                   .provenance = &provenance };
    return machine->options->trace(machine->options->trace_context, &traced) &&
           (!machine->options->golden || follow_golden(tracer, handle, &traced, chips));
}

bool trace_argument(struct tracer *tracer, struct handle *handle)
{
    return trace_value(tracer, handle, "", (struct provenance){ .location = tracer->function->location });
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
