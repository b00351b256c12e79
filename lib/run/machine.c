#include "run/machine.h"

#include "analysis/target.h"
#include "families/common/arithmetic.h"
#include "families/common/spread.h"
#include "kernels/block_float.h"
#include "kernels/copy.h"
#include "rules/planning.h"
#include "rules/rules.h"
#include "run/compute.h"
#include "run/files.h"
#include "run/real_types.h"
#include "run/unwritten.h"

void machine_start(struct machine *machine, const struct run_options *options, struct module *module,
                   struct arena *arena, struct heap *heap)
{
    *machine =
        (struct machine){ options, module, heap, arena->diag, .plan.arena = arena_nest(arena), .warned.arena = arena };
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

void machine_open(struct machine *machine, struct handle *handle, const struct value *value)
{
    bool is_tensor = value->type->kind == TYPE_TENSOR;
    handle_open(handle, value, is_tensor ? storage_create(machine->heap, ++machine->storage_count) : NULL);
}

static void let_go(struct machine *machine, struct handle *handle)
{
    device_memory_release(&machine->residency.memory, handle->allocation);
    handle->allocation = NULL;
}

void machine_drop(struct machine *machine, struct handle *handle)
{
    handle_close(handle);
    let_go(machine, handle);
}

/* The runtime forgets a deallocated value, so that it is gone even while an alias keeps its buffer. */
static void deallocate(struct machine *machine, const struct op *op, struct handle *handle)
{
    if (handle->allocation && !handle->allocation->is_evicted && op_bool(op, "force")) {
        handle->allocation->evictor = op;
        device_memory_evict(&machine->residency.memory, handle->allocation);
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
    const char *what = op_is(op, OP_DEALLOCATE) ? "frees %s a second time" : "uses %s after it was freed";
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
    bool is_freeing = op_is(instruction->op, OP_DEALLOCATE);
    for (int i = 0; i < instruction->op->operand_count; i++) {
        const struct handle *handle = instruction->operands[i];
        if (!handle || !handle->storage)
            continue;
        const struct op *freer =
            handle->freed_by || !handle->allocation ? handle->freed_by : handle->allocation->evictor;
        /* Freeing what an alias or a convolution has already freed does no harm. */
        bool is_harmless = is_freeing && !op_is(handle->freed_by, OP_DEALLOCATE);
        if (freer && !is_harmless && !report_freed(machine, instruction, i, freer))
            return false;
    }
    return true;
}

/* The operand whose data the result can share as it shares its buffer, or NULL. */
static const struct handle *aliased_operand(const struct machine *machine, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    if (op->dialect != TTNN || op->result_count != 1 || !op_has_trait(op, TRAIT_MOVES | TRAIT_TRANSFERS) ||
        !plan_is_operand(&machine->plan, machine->plan.results->buffer))
        return NULL;
    const struct handle *operand = instruction->operands[machine->plan.results->buffer];
    const struct type *from = operand->value->type, *to = op->results->type;
    return from->dtype == to->dtype && shape_count(&from->shape) == shape_count(&to->shape) ? operand : NULL;
}

static bool take_memory(struct machine *machine, const struct instruction *instruction)
{
    const struct op *op = instruction->op;
    struct plan *plan = &machine->plan;
    struct allocation **operands = ARENA_NEW(plan->arena, struct allocation *, op->operand_count);
    struct allocation *results[MAX_PLAN_RESULTS];
    for (int i = 0; i < op->operand_count; i++) {
        struct handle *handle = instruction->operands[i];
        if (!handle || !plan->buffers.items[i].is_freed) {
            operands[i] = handle ? handle->allocation : NULL;
            continue;
        }
        operands[i] = handle->allocation;
        handle->allocation = NULL;
        handle->freed_by = op;
    }
    bool fits = residency_follow(&machine->residency, plan, op, operands, results);
    for (int i = 0; i < op->result_count; i++)
        instruction->results[i].allocation = results[i];
    return fits;
}

static void warn_if_elided(struct machine *machine, const struct op *op)
{
    const struct attr *value = op_is(op, OP_CONSTANT) ? op_attr(op, "value") : NULL;
    if (!value || !value->dense.is_elided || machine->options->is_dry || machine->has_run_elided)
        return;
    machine->has_run_elided = true;
    diag_warning(machine->diag, op->location,
                 "this constant was elided when the program was printed, and zeros stand in for it: the numbers of "
                 "this run mean nothing");
}

static bool make_results(struct machine *machine, const struct instruction *instruction, const struct op *real)
{
    const struct op *op = instruction->op;
    const struct handle *aliased = aliased_operand(machine, instruction);
    if (!aliased && !unwritten_check_reads(machine, instruction))
        return false;
    for (int i = 0; i < op->result_count; i++) {
        if (aliased)
            handle_open(instruction->results, op->results, aliased->storage);
        else
            machine_open(machine, &instruction->results[i], &op->results[i]);
    }
    if (op->dialect == TTNN && !machine->is_replaying) {
        real_types_record(machine, instruction, real);
        if (!take_memory(machine, instruction))
            return false;
    }
    warn_if_elided(machine, op);
    if (aliased || op_is_among(op, OPS(OP_GET_DEVICE, OP_ALLOCATE_MOE_COMPUTE_SEMAPHORE)))
        return true;
    if (op_is_among(op, OPS(OP_LOAD_TENSOR, OP_DUMP_TENSOR)))
        return machine->options->is_dry || files_execute(machine, instruction);
    return (machine->options->is_dry || compute(machine, instruction)) && unwritten_follow(machine, instruction);
}

/* Leaves the op's plan in the machine. Under --lenient an op that throws is taken at its declared types. */
static bool check_and_plan(struct machine *machine, const struct instruction *instruction, const struct op **real)
{
    const struct run_options *options = machine->options;
    const struct allocator *l1 = &machine->residency.memory.allocators[MEMORY_L1];
    *real = real_types_apply(machine, instruction);
    struct rule_check check = { *real, &options->target, machine->diag, options->is_lenient, &machine->warned };
    if (*real && op_check_rules(&check)) {
        op_plan(&machine->plan, *real, &options->target, l1, true);
        if (!machine->plan.throws)
            return true;
        rule_thrown(&check, &machine->plan);
    }
    real_types_explain(machine, instruction);
    *real = instruction->op;
    op_plan(&machine->plan, *real, &options->target, l1, false);
    return options->is_lenient;
}

bool machine_execute(struct machine *machine, const struct instruction *instruction)
{
    const struct op *op = instruction->op, *real = op;
    if (!machine_check_alive(machine, instruction) ||
        (op->dialect == TTNN && !check_and_plan(machine, instruction, &real)))
        return false;
    if (!op_is(op, OP_DEALLOCATE))
        return make_results(machine, instruction, real);
    deallocate(machine, op, instruction->operands[0]);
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

/* Whether the value is what the chips' shares were joined into, at most moved or cast since. Upstream's compiler
 * drops a join that changes no shape, so that must count for nothing if both programs are to give the same. */
static bool is_joined(const struct value *value)
{
    while (op_has_trait(value->producer, TRAIT_TRANSFERS))
        value = op_operand(value->producer, 0);
    const struct op *op = value->producer;
    return op_is_among(op, OPS(OP_MESH_SHARD, OP_AGGREGATE_TENSOR)) && !spread_cuts(op) &&
           !shape_equal(op_operand_shape(op, 0), &value->type->shape);
}

static struct tensor fetch_result(struct machine *machine, const struct function *function, const struct handle *handle,
                                  int index)
{
    int chips = mesh_size(machine->options->target.mesh);
    if (!handle->storage)
        return tensor_create(machine->heap, DTYPE_F32, SHAPE(0));
    if (chips > 1 && is_presharded(function->result_attrs[index]) && !is_joined(op_operand(function->last, index)))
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
