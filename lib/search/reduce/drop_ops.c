/* Moves that drop runs of ops. They differ in what becomes of the values that those made. */
#include "ops/builder.h"
#include "search/reduce/moves.h"
#include "search/reduce/pruning.h"

/* What a run of ops takes from before it, and the devices that are open there. */
static struct items values_before(const struct pruning *pruning, struct items run)
{
    struct arena *arena = pruning->candidate->arena;
    struct items values = { 0 };
    int known = pruning->function->argument_count;
    for (struct op *op = pruning->function->first; op != run.items[0]; op = op->next) {
        known += op->result_count;
        if (op_is(op, OP_GET_DEVICE))
            ARRAY_PUSH(arena, &values, op->results);
    }
    for (size_t i = 0; i < run.count; i++) {
        const struct op *op = run.items[i];
        for (int j = 0; j < op->operand_count; j++)
            if (op_operand(op, j) && op_operand(op, j)->number < known)
                ARRAY_PUSH(arena, &values, op_operand(op, j));
    }
    return values;
}

static void bypass(struct pruning *pruning, struct value *value, struct items earlier)
{
    for (size_t i = 0; i < earlier.count && value->uses; i++) {
        struct value *other = earlier.items[i];
        if (other->type == value->type) {
            pruning_drop_frees(pruning, other);
            value_replace_uses(value, other);
        }
    }
}

/* With zeros; or with more of the same, if it came of memory that nothing had written. */
static void fill(struct pruning *pruning, struct value *value, const struct op *source, struct op *before)
{
    const struct type *type = value->type;
    struct module *module = pruning->function->module;
    struct op *opener = pruning->function->first;
    while (opener != before && !op_is(opener, OP_GET_DEVICE))
        opener = opener->next;
    bool needs_device = type->placement && type->placement->memory != MEMORY_HOST;
    if (type->kind != TYPE_TENSOR || type->quantization || (needs_device && opener == before))
        return;
    bool is_unwritten = op_is(source, OP_EMPTY);
    enum op_code code = is_unwritten ? OP_EMPTY : OP_ZEROS;
    enum dialect dialect = type->placement || value->producer->dialect == TTNN ? TTNN : TTIR;
    struct builder builder = { module,
                               pruning->function,
                               before,
                               dialect,
                               arena_printf(module->arena, "%s.%s", dialect_name(dialect), op_code_name(code)),
                               (is_unwritten ? source : value->producer)->location };
    const struct attr *shape = is_unwritten && dialect == TTIR ? NULL : attr_shape(module, &type->shape);
    struct value *filler =
        build_as(&builder, type, code, needs_device ? VALUES(opener->results) : NO_VALUES, DICT({ "shape", shape }));
    filler->name = value->name;
    filler->number = value->number;
    value_replace_uses(value, filler);
    pruning->notes[filler->number].value = filler;
    pruning->notes[filler->number].is_loose = false;
}

/* A device, a semaphore or a trace's id cannot be an argument. */
static bool gives_used_handle(const struct op *op)
{
    for (int i = 0; i < op->result_count; i++)
        if (op->results[i].uses && (op->results[i].type->kind != TYPE_TENSOR || op_is(op, OP_BEGIN_TRACE_CAPTURE)))
            return true;
    return false;
}

/* The deallocations right after a run count as part of it. */
static void note_frees(struct pruning *pruning, struct items run)
{
    const struct op *end = ((struct op *)run.items[run.count - 1])->next;
    while (op_is(end, OP_DEALLOCATE))
        end = end->next;
    for (const struct op *op = run.items[0]; op != end; op = op->next)
        if (op_is(op, OP_DEALLOCATE))
            pruning->notes[op_operand(op, 0)->number].is_freed_in_run = true;
}

static void drop_run(struct pruning *pruning, struct items run)
{
    struct items earlier = pruning->flags & BYPASSES ? values_before(pruning, run) : (struct items){ 0 };
    note_frees(pruning, run);
    for (size_t i = run.count; i-- > 0;) {
        struct op *op = run.items[i];
        for (struct value *result = op->results; result < op->results + op->result_count; result++) {
            const struct value_note *note = &pruning->notes[result->number];
            if (note->is_freed_in_run && note->has_lost_use && !value_is_read(result))
                pruning_drop_frees(pruning, result); /* the run has used it up, so it is not worth holding */
            bypass(pruning, result, earlier);
        }
        if (gives_used_handle(op))
            continue;
        const struct op *source = op_operand(op, 0) ? op_operand(op, 0)->producer : NULL;
        pruning_take_out(pruning, op);
        for (int j = 0; (pruning->flags & FILLS) && j < op->result_count; j++)
            if (op->results[j].uses)
                fill(pruning, &op->results[j], source, op->next);
    }
}

static void list_ops_of(const struct function *function, struct items *ops, struct arena *arena)
{
    EACH_OP (op, function)
        if (!op_only_holds(op))
            ARRAY_PUSH(arena, ops, op);
}

static struct items list_ops(struct candidate *candidate)
{
    struct items ops = { 0 };
    list_ops_of(candidate->specimen.entry, &ops, candidate->arena);
    return ops;
}

static bool drop_ops(struct candidate *candidate, struct items run, const struct move *move)
{
    struct pruning pruning = pruning_start(candidate, candidate->specimen.entry, (unsigned)move->variant);
    drop_run(&pruning, run);
    EACH_OP (op, pruning.function)
        if ((pruning.flags & DROPS_FREES) && op_is(op, OP_DEALLOCATE))
            pruning_take_out(&pruning, op);
    return pruning_close_entry(&pruning);
}

static struct items list_callee_ops(struct candidate *candidate)
{
    struct items ops = { 0 };
    EACH_FUNCTION (function, candidate->specimen.entry->module)
        if (function != candidate->specimen.entry)
            list_ops_of(function, &ops, candidate->arena);
    return ops;
}

/* The run may go on from one function into the next. */
static bool drop_callee_ops(struct candidate *candidate, struct items run, const struct move *move)
{
    EACH_FUNCTION (function, candidate->specimen.entry->module) {
        struct items own = { run.items };
        EACH_OP (op, function)
            own.count += own.count < run.count && op == run.items[own.count];
        if (!own.count)
            continue;
        struct pruning pruning = pruning_start(candidate, function, (unsigned)move->variant);
        drop_run(&pruning, own);
        if (!pruning_close_callee(&pruning))
            return false;
        run = (struct items){ run.items + own.count, run.count - own.count };
    }
    return true;
}

static struct items list_idle_arguments(struct candidate *candidate)
{
    struct function *entry = candidate->specimen.entry;
    struct items arguments = { 0 };
    for (int i = 0; i < entry->argument_count; i++)
        if (!value_is_read(&entry->arguments[i]))
            ARRAY_PUSH(candidate->arena, &arguments, &entry->arguments[i]);
    return arguments;
}

static bool drop_arguments(struct candidate *candidate, struct items run, const struct move *move)
{
    struct pruning pruning = pruning_start(candidate, candidate->specimen.entry, HOLDS);
    for (size_t i = 0; i < run.count; i++)
        pruning_forget(&pruning, run.items[i]);
    return pruning_close_entry(&pruning);
}

const struct move op_moves[] = {
    { list_ops, drop_ops, DROPS_FREES },
    { list_ops, drop_ops },
    { list_ops, drop_ops, HOLDS_ARGUMENTS },
    { list_ops, drop_ops, HOLDS },
    { list_ops, drop_ops, BYPASSES },
    { list_ops, drop_ops, HOLDS | FILLS | HIDES },
    { list_idle_arguments, drop_arguments, .may_take_all = true },
    { 0 },
};

const struct move callee_moves[] = {
    { list_callee_ops, drop_callee_ops, BYPASSES },
    { list_callee_ops, drop_callee_ops, FILLS },
    { 0 },
};
