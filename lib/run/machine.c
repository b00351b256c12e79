#include "run/machine.h"

#include "kernels/block_float.h"
#include "kernels/copy.h"
#include "ops/arithmetic.h"
#include "ops/rules.h"
#include "ops/target.h"
#include "run/compute.h"
#include "run/unwritten.h"

void machine_start(struct machine *machine, const struct run_options *options, struct arena *arena, struct heap *heap)
{
    *machine = (struct machine){ options, arena, heap, arena->diag };
    residency_start(&machine->residency, options, arena);
}

bool machine_fault(const struct machine *machine, const struct op *op, enum fault fault, const char *format, ...)
{
    FORMAT_TEXT(format);
    op_report(machine->diag, op, machine->options->is_lenient ? SEVERITY_WARNING : SEVERITY_ERROR, fault, text);
    return machine->options->is_lenient;
}

struct phrase operand_phrase(const struct instruction *instruction, int index)
{
    const struct op *op = instruction->op;
    const struct operand_def *def = op_operand_def(op, index);
    const char *name = op_operand(op, index)->name;
    struct phrase phrase = def->flags & VARIADIC ? phrase_printf("operand %d", index) : phrase_printf("%s", def->name);
    if (name)
        phrase_add(&phrase, " (%s)", name);
    return phrase;
}

bool machine_can_execute(const struct op *op, struct diag *diag)
{
    const struct op_def *def = op->def;
    if (!def)
        return op_fault(diag, op, FAULT_UNSUPPORTED, "is not known, so it cannot be run");
    if (op_def_runs(def))
        return check_no_quantized_arithmetic(op, diag);
    return op_fault(diag, op, FAULT_UNSUPPORTED, "is read and verified, but running it is not supported");
}

void machine_fill(struct machine *machine, const struct handle *handle, const struct tensor *data)
{
    const struct type *type = handle->value->type;
    bool is_per_chip = data->shape.rank > type->shape.rank;
    int count = is_per_chip ? (int)data->shape.dims[0] : 1;
    struct tensor *copies = HEAP_SCRATCH(machine->heap, struct tensor, count);
    for (int chip = 0; chip < count; chip++) {
        copies[chip] = is_per_chip ? tensor_select(*data, 0, chip) : *data;
        if (dtype_in(type->dtype, BLOCK_FLOATS))
            copies[chip] = block_float_round(machine->heap, copies[chip], type->dtype, PACKER_HOST);
    }
    storage_keep(handle->storage, machine->heap, copies, count);
}

static bool open_new(struct machine *machine, struct handle *handle, const struct value *value,
                     struct location location, bool takes_device_memory)
{
    bool is_tensor = value->type->kind == TYPE_TENSOR;
    handle_open(handle, value, is_tensor ? ARENA_NEW(machine->arena, struct storage, 1) : NULL);
    return !is_tensor || !takes_device_memory ||
           residency_admit(&machine->residency, value, location, &handle->storage->residence);
}

bool machine_place(struct machine *machine, struct handle *handle, const struct value *value, struct location location,
                   bool takes_device_memory, const struct tensor *data)
{
    if (!open_new(machine, handle, value, location, takes_device_memory))
        return false;
    if (data && handle->storage)
        machine_fill(machine, handle, data);
    return true;
}

static void free_buffer(struct machine *machine, struct storage *storage)
{
    if (storage->residence)
        residency_evict(&machine->residency, storage->residence);
    storage->residence = NULL;
}

static void let_go(struct machine *machine, struct handle *handle)
{
    if (handle->is_holder && --handle->storage->holders == 0)
        free_buffer(machine, handle->storage);
    handle->is_holder = false;
}

void machine_drop(struct machine *machine, struct handle *handle)
{
    handle_stop_reading(handle);
    let_go(machine, handle);
}

/* The runtime forgets a deallocated value, so that it is gone even while an alias keeps its buffer. */
static void deallocate(struct machine *machine, const struct op *op, struct handle *handle, bool is_forced)
{
    struct storage *storage = handle->storage;
    if (is_forced && storage->residence) {
        storage->forced_by = op;
        free_buffer(machine, storage);
    }
    handle->freed_by = op;
    let_go(machine, handle);
}

static bool report_freed(struct machine *machine, const struct instruction *instruction, int index,
                         const struct op *freer)
{
    const struct op *op = instruction->op;
    const struct handle *handle = instruction->operands[index];
    bool is_own = handle->freed_by != NULL;
    const char *what = op_is(op, "deallocate") ? "frees %s a second time" : "uses %s after it was freed";
    bool goes_on = machine_fault(machine, op, FAULT_USE_AFTER_FREE, what, operand_phrase(instruction, index).text);
    diag_note(machine->diag, freer->location,
              is_own ? "'%s' freed it here" : "'%s' freed its buffer here, by force, through an alias",
              freer->spelling);
    if (handle->value->producer)
        diag_note(machine->diag, handle->value->producer->location, "'%s' made it here",
                  handle->value->producer->spelling);
    diag_note(machine->diag, freer->location, "%s",
              is_own ? "free it once, after its last use" : "set force = false, so that the last alias frees it");
    return goes_on;
}

bool machine_check_alive(struct machine *machine, const struct instruction *instruction)
{
    bool is_freeing = op_is(instruction->op, "deallocate");
    for (int i = 0; i < instruction->op->operand_count; i++) {
        const struct handle *handle = instruction->operands[i];
        if (!handle || !handle->storage)
            continue;
        const struct op *freer = handle->freed_by ? handle->freed_by : handle->storage->forced_by;
        /* Freeing what an alias or a convolution has already freed does no harm. */
        bool is_harmless = is_freeing && !op_is(handle->freed_by, "deallocate");
        if (freer && !is_harmless && !report_freed(machine, instruction, i, freer))
            return false;
    }
    return true;
}

static bool is_alias(const struct op *op, int date)
{
    return op->dialect == TTNN && op->def->aliases && op->result_count == 1 &&
           op_operand_type(op, 0)->dtype == op->results[0].type->dtype && op->def->aliases(op, date);
}

static bool make_results(struct machine *machine, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    if (is_alias(op, machine->options->target.date)) {
        handle_open(instruction->results, op->results, instruction->operands[0]->storage);
        return true;
    }
    if (!unwritten_check_reads(machine, instruction))
        return false;
    for (int i = 0; i < op->result_count; i++)
        if (!open_new(machine, &instruction->results[i], &op->results[i], op->location, op->dialect == TTNN))
            return false;
    if (op_is(op, "get_device"))
        return true;
    return (machine->options->is_dry || compute(machine, instruction)) && unwritten_follow(machine, instruction);
}

bool machine_execute(struct machine *machine, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    const struct run_options *options = machine->options;
    if (!machine_check_alive(machine, instruction))
        return false;
    if (!op_keeps_rules((struct rule_check){ op, &options->target, machine->diag, options->is_lenient }) &&
        !options->is_lenient)
        return false;
    if (op_is(op, "deallocate")) {
        deallocate(machine, op, instruction->operands[0], op_bool(op, "force"));
        return true;
    }
    if (!make_results(machine, instruction))
        return false;
    if (op_frees_input(op))
        deallocate(machine, op, instruction->operands[0], false);
    return true;
}

static bool chips_agree(struct heap *heap, const struct handle *handle)
{
    bool agree = true;
    for (int chip = 1; agree && chip < handle->storage->copy_count; chip++) {
        struct tensor first = tensor_contiguous(heap, handle_read(handle, heap, 0));
        agree = memcmp(first.data, tensor_contiguous(heap, handle_read(handle, heap, chip)).data,
                       tensor_bytes(&first)) == 0;
    }
    return agree;
}

static struct tensor fetch_result(struct machine *machine, const struct function *function, const struct handle *handle,
                                  int index)
{
    int chips = mesh_size(machine->options->target.mesh);
    if (!handle->storage)
        return tensor_create(machine->heap, DTYPE_F32, SHAPE(0));
    if (chips > 1 && is_presharded(function->result_attrs[index]))
        return handle_read_all(handle, machine->heap, chips);
    if (!chips_agree(machine->heap, handle))
        diag_warning(machine->diag, function->last->location,
                     "result %d differs from chip to chip but is not marked presharded; that of chip 0 is written",
                     index);
    return handle_read(handle, machine->heap, 0);
}

bool machine_return(struct machine *machine, const struct function *function, const struct instruction *returning,
                    struct tensor *results)
{
    if (!unwritten_check_reads(machine, returning))
        return false;
    for (int i = 0; !machine->options->is_dry && i < function->result_count; i++) {
        results[i] = fetch_result(machine, function, returning->operands[i], i);
        buffer_retain(results[i].buffer);
    }
    return true;
}
