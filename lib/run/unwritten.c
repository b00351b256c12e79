#include "run/unwritten.h"

#include "kernels/copy.h"
#include "run/compute.h"

static struct storage *unwritten_operand(const struct instruction *instruction, int index)
{
    const struct handle *handle = instruction->operands[index];
    bool is_read = handle && handle->storage && !(op_operand_def(instruction->op, index)->flags & UNREAD);
    return is_read && handle->storage->unwritten_by ? handle->storage : NULL;
}

static int first_unwritten(const struct instruction *instruction)
{
    for (int i = 0; i < instruction->op->operand_count; i++)
        if (unwritten_operand(instruction, i))
            return i;
    return -1;
}

static struct tensor shadow_of(struct heap *heap, const struct handle *handle)
{
    const struct shape *shape = &handle->value->type->shape;
    const struct tensor *shadow = &handle->storage->shadow;
    return shadow->data ? tensor_reshape(heap, *shadow, *shape)
                        : tensor_splat(heap, DTYPE_BOOL, *shape, integer_number(0));
}

static bool has_any(struct heap *heap, struct tensor shadow)
{
    if (tensor_count(&shadow) && tensor_is_splat(&shadow))
        return *shadow.data;
    return memchr(tensor_contiguous(heap, shadow).data, 1, (size_t)tensor_count(&shadow)) != NULL;
}

static void mark(struct machine *machine, struct storage *storage, const struct op *maker, struct tensor shadow)
{
    buffer_release(storage->shadow.buffer);
    bool any = has_any(machine->heap, shadow);
    storage->unwritten_by = any ? maker : NULL;
    storage->shadow = any ? shadow : (struct tensor){ 0 };
    buffer_retain(any ? shadow.buffer : NULL);
}

static void mark_all(struct machine *machine, const struct handle *handle, const struct op *maker, bool is_unwritten)
{
    struct shape shape = handle->value->type->shape;
    mark(machine, handle->storage, maker, tensor_splat(machine->heap, DTYPE_BOOL, shape, integer_number(is_unwritten)));
}

static bool run_with_filler(struct execution *execution, const struct instruction *instruction, double filler)
{
    struct tensor *operands = (struct tensor *)execution->operands;
    for (int i = 0; i < instruction->op->operand_count; i++) {
        if (!unwritten_operand(instruction, i))
            continue;
        struct formula formula = { .shape = operands[i].shape };
        int is_unwritten = formula_input(&formula, shadow_of(execution->heap, instruction->operands[i]));
        int other = formula_constant(&formula, operands[i].dtype, real_number(filler));
        formula_ternary(&formula, STEP_WHERE, operands[i].dtype, is_unwritten, other,
                        formula_input(&formula, operands[i]));
        operands[i] = formula_evaluate(execution->heap, &formula);
    }
    return instruction->op->def->run(execution);
}

/* An op that reads only part of an operand has read the unwritten part if what lies there changes its result. */
static bool depends_on_unwritten(struct machine *machine, const struct instruction *instruction)
{
    int chips;
    struct execution *execution = compute_prepare(machine, instruction, &chips);
    execution->diag = &(struct diag){ 0 }; /* the real run reports what else is wrong */
    if (!run_with_filler(execution, instruction, -1))
        return false;
    struct tensor first = tensor_contiguous(machine->heap, execution->results[0]);
    run_with_filler(execution, instruction, 1024);
    return memcmp(first.data, tensor_contiguous(machine->heap, execution->results[0]).data, tensor_bytes(&first)) != 0;
}

static bool only_converts(const struct op *op)
{
    return op_is(op, OP_TYPECAST) || op_is(op, OP_TO_DTYPE);
}

static bool reads_unwritten(struct machine *machine, const struct instruction *instruction, int index)
{
    const struct op *op = instruction->op;
    if (!unwritten_operand(instruction, index))
        return false;
    if (op_operand_def(op, index)->flags & INDICES)
        return true;
    if (op_has_trait(op, TRAIT_READS_PART) && !machine->options->is_dry && shape_count(&op->results[0].type->shape))
        return depends_on_unwritten(machine, instruction);
    return !op_has_trait(op, TRAIT_MOVES) && !only_converts(op);
}

bool unwritten_check_reads(struct machine *machine, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    for (int i = 0; i < op->operand_count; i++) {
        if (!reads_unwritten(machine, instruction, i))
            continue;
        const struct storage *storage = instruction->operands[i]->storage;
        bool goes_on = machine_fault(machine, op, FAULT_UNINITIALIZED, "%s %s, but nothing has written %s",
                                     op_is(op, OP_RETURN) ? "returns" : "reads", operand_phrase(instruction, i).text,
                                     tensor_is_splat(&storage->shadow) ? "it" : "part of it");
        diag_note(machine->diag, storage->unwritten_by->location,
                  "'%s' made that memory here; write all that is read, or start from zeros",
                  storage->unwritten_by->spelling);
        return goes_on;
    }
    return true;
}

static const struct handle *updated_or_first_result(const struct instruction *instruction)
{
    int updated = op_updated_operand(instruction->op);
    return updated >= 0 ? instruction->operands[updated] : instruction->results;
}

static bool move_shadows(struct machine *machine, const struct instruction *instruction, const struct op *maker)
{
    const struct op *op = instruction->op;
    int chips;
    struct execution *executions = compute_prepare(machine, instruction, &chips);
    for (int chip = 0; chip < chips; chip++)
        for (int i = 0; i < op->operand_count; i++)
            if (executions[chip].operands[i].data && !(op_operand_def(op, i)->flags & INDICES))
                ((struct tensor *)executions[chip].operands)[i] = shadow_of(machine->heap, instruction->operands[i]);
    if (!op->def->run(executions))
        return false;
    for (int i = 0; i < larger(op->result_count, 1); i++)
        mark(machine, updated_or_first_result(instruction)[i].storage, maker, executions->results[i]);
    return true;
}

/* With no data to go by, the outputs are unwritten only if all that they can come from is. */
static void guess_shadows(struct machine *machine, const struct instruction *instruction, const struct op *maker)
{
    const struct op *op = instruction->op;
    bool is_unwritten = true;
    for (int i = 0; i < op->operand_count; i++)
        if (op_operand(op, i) && !(op_operand_def(op, i)->flags & (INDICES | DEVICE | UNREAD)))
            is_unwritten &= unwritten_operand(instruction, i) != NULL;
    for (int i = 0; i < larger(op->result_count, 1); i++)
        mark_all(machine, &updated_or_first_result(instruction)[i], maker, is_unwritten);
}

void unwritten_mark(struct machine *machine, const struct handle *handle, const struct op *maker)
{
    mark_all(machine, handle, maker, true);
}

bool unwritten_follow(struct machine *machine, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    if (op_has_trait(op, TRAIT_UNWRITTEN))
        mark_all(machine, instruction->results, op, true);
    int first = first_unwritten(instruction);
    if (first < 0)
        return true;
    const struct handle *source = instruction->operands[first];
    const struct op *maker = source->storage->unwritten_by;
    if (only_converts(op))
        mark(machine, instruction->results->storage, maker, shadow_of(machine->heap, source));
    else if (!op_has_trait(op, TRAIT_MOVES) || !shape_count(&updated_or_first_result(instruction)->value->type->shape))
        return true;
    else if (machine->options->is_dry)
        guess_shadows(machine, instruction, maker);
    else
        return move_shadows(machine, instruction, maker);
    return true;
}
