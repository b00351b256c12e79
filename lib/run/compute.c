#include "run/compute.h"

#include "families/common/conversion.h"
#include "kernels/copy.h"

static int chips_needed(const struct machine *machine, const struct instruction *instruction)
{
    bool differs = op_has_trait(instruction->op, TRAIT_COLLECTIVE);
    for (int i = 0; i < instruction->op->operand_count; i++) {
        const struct handle *handle = instruction->operands[i];
        differs |= handle && handle->storage && handle->storage->copy_count > 1;
    }
    return differs ? mesh_size(machine->options->target.mesh) : 1;
}

static struct execution execution_of(const struct machine *machine, const struct op *op)
{
    return (struct execution){ op, .heap = machine->heap, .diag = machine->diag, .target = &machine->options->target,
                               .as_device = op->dialect == TTNN && !machine->options->is_ideal };
}

static bool is_updated(const struct op *op, int operand)
{
    return op_operand(op, operand) && (op_operand_def(op, operand)->flags & UPDATED);
}

/* An op's outputs are its results, then the operands that it updates. */
static int output_count(const struct op *op)
{
    int count = op->result_count;
    for (int i = 0; i < op->operand_count; i++)
        count += is_updated(op, i);
    return count;
}

static struct tensor read_operand(struct execution *execution, const struct handle *handle, int index, int chip)
{
    if (!handle || !handle->storage)
        return (struct tensor){ 0 };
    bool is_late = op_operand_def(execution->op, index)->flags & ROUNDS_LATE;
    struct tensor stored;
    if (is_late && handle_is_unconverted(handle, &stored))
        return stored;
    if (!is_late || !handle_unrounded(handle))
        return handle_read(handle, execution->heap, chip);
    execution->is_unrounded = true;
    return *handle_unrounded(handle);
}

struct execution *compute_prepare(struct machine *machine, const struct instruction *instruction, int *chips)
{
    const struct op *op = instruction->op;
    *chips = chips_needed(machine, instruction);
    struct execution *executions = HEAP_SCRATCH(machine->heap, struct execution, *chips);
    for (int chip = 0; chip < *chips; chip++) {
        struct tensor *tensors = HEAP_SCRATCH(machine->heap, struct tensor, op->operand_count + output_count(op));
        executions[chip] = execution_of(machine, op);
        for (int i = 0; i < op->operand_count; i++)
            tensors[i] = read_operand(&executions[chip], instruction->operands[i], i, chip);
        executions[chip].operands = tensors;
        executions[chip].results = tensors + op->operand_count;
        executions[chip].chip = chip;
        executions[chip].peers = executions;
    }
    return executions;
}

static const struct handle *output(const struct instruction *instruction, int index)
{
    const struct op *op = instruction->op;
    int operand = -1;
    for (int count = op->result_count; count <= index;)
        count += is_updated(op, ++operand);
    return operand < 0 ? &instruction->results[index] : instruction->operands[operand];
}

static bool is_packed_already(const struct execution *execution, const struct tensor *result, enum dtype dtype)
{
    const struct tensor *input = execution->operands;
    return op_has_trait(execution->op, TRAIT_MOVES) && op_updated_operand(execution->op) < 0 &&
           op_operand_type(execution->op, 0)->dtype == dtype && result->data == input->data &&
           shape_equal(&result->shape, &input->shape) &&
           memcmp(result->strides, input->strides, (size_t)input->shape.rank * sizeof *input->strides) == 0;
}

static struct tensor settle(const struct execution *execution, struct tensor result, const struct type *type)
{
    struct heap *heap = execution->heap;
    result = tensor_reshape(heap, result, type->shape);
    if (!dtype_in(type->dtype, BLOCK_FLOATS))
        return tensor_convert(heap, result, type->dtype);
    if (is_packed_already(execution, &result, type->dtype))
        return result;
    return block_float_round(heap, result, type->dtype, execution_packer(execution, type));
}

static bool run_formula(struct execution *execution)
{
    struct formula formula = { .shape = execution_shape(execution, 0) };
    int terms[MAX_OPERANDS];
    for (int i = 0; i < execution->op->operand_count; i++)
        terms[i] = execution->operands[i].data ? formula_input(&formula, execution->operands[i]) : -1;
    express_op(execution, &formula, terms);
    execution->results[0] = formula_evaluate(execution->heap, &formula);
    return true;
}

static bool has_no_elements(const struct instruction *instruction)
{
    for (int i = 0; i < output_count(instruction->op); i++)
        if (shape_count(&output(instruction, i)->value->type->shape))
            return false;
    return true;
}

static bool is_deferred(const struct execution *execution)
{
    return execution->deferred && execution->deferred->term_count;
}

static bool run_on_chip(const struct instruction *instruction, struct execution *execution)
{
    const struct op *op = instruction->op;
    bool needs_kernel = !has_no_elements(instruction) && !op_has_trait(op, TRAIT_UNWRITTEN);
    if (needs_kernel && !(op->def->run ? op->def->run : run_formula)(execution))
        return false;
    if (is_deferred(execution))
        return true;
    for (int i = 0; i < output_count(op); i++) {
        const struct type *type = output(instruction, i)->value->type;
        execution->results[i] = needs_kernel
                                    ? settle(execution, execution->results[i], type)
                                    : tensor_splat(execution->heap, type->dtype, type->shape, integer_number(0));
    }
    return true;
}

static bool run_on_chips(struct machine *machine, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    int chips, updated = op_updated_operand(op);
    struct execution *executions = compute_prepare(machine, instruction, &chips);
    struct formula deferred;
    deferred.term_count = 0;
    executions->deferred = instruction->may_defer && chips == 1 && updated < 0 ? &deferred : NULL;

    /* What other chips or pending ops have yet to read must not be written into. */
    const struct storage *old = updated >= 0 ? instruction->operands[updated]->storage : NULL;
    bool is_shared = old && (old->copy_count < chips || datum_is_shared(old->datum));
    struct buffer *shared = is_shared ? executions->operands[updated].buffer : NULL;
    buffer_retain(shared);
    bool succeeded = true;
    for (int chip = 0; succeeded && chip < chips; chip++)
        succeeded = run_on_chip(instruction, &executions[chip]);
    buffer_release(shared);
    if (is_deferred(executions)) {
        storage_set(instruction->results->storage, datum_of_formula(machine->heap, &deferred));
        return true;
    }

    struct tensor *copies = HEAP_SCRATCH(machine->heap, struct tensor, chips);
    for (int i = 0; succeeded && i < output_count(op); i++) {
        for (int chip = 0; chip < chips; chip++)
            copies[chip] = executions[chip].results[i];
        storage_keep(output(instruction, i)->storage, machine->heap, copies, chips);
    }
    return succeeded;
}

/* Leaves the op pending. It joins the slabs of its operands where it can, and those that it cannot join end here. */
static void defer(struct machine *machine, const struct instruction *instruction, struct rows rows)
{
    const struct op *op = instruction->op;
    struct datum *operands[MAX_OPERANDS];
    for (int i = 0; i < op->operand_count; i++) {
        const struct handle *handle = instruction->operands[i];
        operands[i] = handle && handle->storage ? handle_datum(handle, machine->heap) : NULL;
        datum_retain(operands[i]);
        struct rows own;
        if (!operands[i] || !operands[i]->rows.count)
            continue;
        if (slabs_take_op(op, operands[i], i, &own) && (!rows.count || rows.trailing == own.trailing))
            rows = own;
        else
            datum_compute(operands[i], machine->heap);
    }
    struct execution execution = execution_of(machine, op);
    const struct type *type = op->results->type;
    struct datum *datum =
        datum_of_op(machine->heap, &execution, type->dtype, &type->shape, operands, op->operand_count);
    datum->rows = rows;
    storage_set(instruction->results->storage, datum);
    for (int i = 0; i < op->operand_count; i++)
        datum_release(operands[i]);
    if (!instruction->may_defer)
        datum_compute(datum, machine->heap);
}

static bool is_view(const struct op *op)
{
    return (op_is_among(op, OPS(OP_RESHAPE, OP_BROADCAST)) || op->def->run == run_conversion) &&
           op_operand_type(op, 0)->dtype == op->results->type->dtype;
}

/* For an op that is not elementwise. Returns false if it has to run at once. */
static bool defer_to_slabs(struct machine *machine, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    const struct handle *first = instruction->operands[0];
    struct datum *operand = first && first->storage && first->storage->datum && first->storage->datum->rows.count
                                ? handle_datum(first, machine->heap)
                                : NULL;
    datum_retain(operand);
    struct datum *in_slabs = operand && operand->rows.count ? operand : NULL;
    struct datum *view =
        in_slabs && is_view(op) ? slabs_view(in_slabs, &op->results->type->shape, machine->heap) : NULL;
    struct rows rows;
    bool is_taken = !view && slabs_take_op(op, in_slabs, 0, &rows);
    if (view)
        storage_set(instruction->results->storage, view);
    datum_release(operand);
    if (is_taken)
        defer(machine, instruction, rows);
    return view || is_taken;
}

/* A weight that the host packs into a block float is rounded only when it is read, also after moves. The reader is
 * usually a matmul, which rounds it in cache, so that no copy of the weight is ever made. */
static bool defer_rounding(struct machine *machine, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    if (op->def->run != run_conversion || !dtype_in(op->results[0].type->dtype, BLOCK_FLOATS) ||
        chips_needed(machine, instruction) > 1)
        return false;
    const struct type *type = op->results[0].type;
    const struct handle *input = instruction->operands[0];
    struct execution execution = execution_of(machine, op);
    bool is_moved =
        op_has_trait(op, TRAIT_MOVES) && input->value->type->dtype == type->dtype && handle_unrounded(input);
    if (!is_moved && (input->value->type->dtype != DTYPE_BF16 || execution_packer(&execution, type) != PACKER_HOST))
        return false;
    struct tensor weight = is_moved ? *handle_unrounded(input) : handle_read(input, machine->heap, 0);
    storage_keep(instruction->results->storage, machine->heap, &weight, 1);
    instruction->results->storage->is_unrounded = true;
    return true;
}

/* The one operand whose elements the op only picks or rearranges, or -1. */
static int moved_operand(const struct op *op)
{
    int moved = -1;
    if (!op_has_trait(op, TRAIT_MOVES) || op_has_trait(op, TRAIT_COLLECTIVE | TRAIT_EFFECTS) || op->result_count != 1)
        return -1;
    for (int i = 0; i < op->operand_count; i++) {
        if (!op_operand(op, i) || (op_operand_def(op, i)->flags & (INDICES | DEVICE)))
            continue;
        if (moved >= 0 || op_operand_type(op, i)->dtype != op->results->type->dtype)
            return -1;
        moved = i;
    }
    return moved;
}

/* Converting commutes with moving, so a lookup converts only what it takes, and a view nothing. */
static bool move_unconverted(struct machine *machine, const struct instruction *instruction, int moved,
                             struct tensor stored)
{
    const struct op *op = instruction->op;
    struct execution execution = execution_of(machine, op);
    struct tensor *operands = HEAP_SCRATCH(machine->heap, struct tensor, op->operand_count);
    for (int i = 0; i < op->operand_count; i++)
        operands[i] = i == moved ? stored : read_operand(&execution, instruction->operands[i], i, 0);
    execution.operands = operands;
    execution.results = &stored;
    if (op->def->run != run_conversion && !op->def->run(&execution))
        return false;
    handle_convert_late(instruction->results, machine->heap,
                        tensor_reshape(machine->heap, stored, op->results->type->shape));
    return true;
}

bool compute(struct machine *machine, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    if (defer_rounding(machine, instruction))
        return true;
    struct tensor stored;
    int moved = moved_operand(op);
    if (moved >= 0 && handle_is_unconverted(instruction->operands[moved], &stored) &&
        chips_needed(machine, instruction) == 1 && !has_no_elements(instruction))
        return move_unconverted(machine, instruction, moved, stored);
    if (op->result_count != 1 || op->results->type->kind != TYPE_TENSOR || !op->operand_count ||
        dtype_in(op->results->type->dtype, BLOCK_FLOATS) || chips_needed(machine, instruction) > 1 ||
        has_no_elements(instruction))
        return run_on_chips(machine, instruction);
    if (!op->def->express)
        return (instruction->may_defer && defer_to_slabs(machine, instruction)) || run_on_chips(machine, instruction);
    defer(machine, instruction, (struct rows){ 0 });
    return true;
}
