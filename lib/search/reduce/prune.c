/* Moves that drop ops and values. Each takes ops out of the function, which leaves their results loose. A loose value
 * that is still read then becomes an argument, and a value that has lost its last reader becomes a result. */
#include "analysis/callees.h"
#include "analysis/cut.h"
#include "analysis/target.h"
#include "families/common/spread.h"
#include "ops/builder.h"
#include "ops/verify.h"
#include "search/reduce/moves.h"

enum pruning_flag {
    DROPS_FREES = 1 << 0,     /* all deallocations go too */
    HOLDS_ARGUMENTS = 1 << 1, /* one stays even if nothing reads it, since it takes memory */
    HOLDS_LOOSE = 1 << 2,     /* so does a loose value that is only freed later, or returned */
    BYPASSES = 1 << 3,        /* a loose value gives way to an earlier one of its type */
    FILLS = 1 << 4,           /* or to zeros that are made in its place, and so live as long as it did */
    HIDES = 1 << 5,           /* no value becomes a result */
    HOLDS = HOLDS_ARGUMENTS | HOLDS_LOOSE,
};

struct note {
    struct value *value;
    bool is_loose, has_lost_use;
    bool varies; /* from chip to chip */
};

struct pruning {
    struct candidate *candidate;
    struct function *function;
    unsigned flags;
    struct cut cut;
    struct note *notes; /* by value number */
};

static bool op_varies(const struct pruning *pruning, const struct op *op)
{
    if (op_has_trait(op, TRAIT_COLLECTIVE))
        return !op_is_among(op, OPS(OP_MESH_SHARD, OP_AGGREGATE_TENSOR)) || spread_cuts(op);
    bool varies = op_has_trait(op, TRAIT_CALLS);
    for (int i = 0; i < op->operand_count; i++)
        varies |= op_operand(op, i) && pruning->notes[op_operand(op, i)->number].varies;
    return varies;
}

static struct pruning pruning_start(struct candidate *candidate, struct function *function, unsigned flags)
{
    struct pruning pruning = { candidate, function, flags, { function, function_number_values(function) } };
    pruning.notes = ARENA_NEW(candidate->arena, struct note, pruning.cut.value_count);
    for (int i = 0; i < function->argument_count; i++)
        pruning.notes[i] =
            (struct note){ &function->arguments[i], .varies = is_presharded(function->argument_attrs[i]) };
    EACH_OP (op, function) {
        bool varies = candidate->is_on_mesh && op_varies(&pruning, op);
        for (int i = 0; i < op->result_count; i++)
            pruning.notes[op->results[i].number] = (struct note){ &op->results[i], .varies = varies };
    }
    return pruning;
}

static bool only_holds(const struct op *op)
{
    return op_is(op, OP_DEALLOCATE) || op_is(op, OP_RETURN);
}

static bool is_read(const struct value *value)
{
    EACH_USE (use, value)
        if (!only_holds(use->op))
            return true;
    return false;
}

static bool is_used_by(const struct value *value, enum op_code code)
{
    EACH_USE (use, value)
        if (op_is(use->op, code))
            return true;
    return false;
}

static void drop_use(struct pruning *pruning, struct use *use)
{
    if (use->value)
        pruning->notes[use->value->number].has_lost_use = true;
    op_set_operand(use->op, use_index(use), NULL);
}

static void take_out(struct pruning *pruning, struct op *op)
{
    for (int i = 0; i < op->operand_count; i++)
        drop_use(pruning, &op->operands[i]);
    for (int i = 0; i < op->result_count; i++)
        pruning->notes[op->results[i].number].is_loose = true;
    op_detach(pruning->function, op);
}

static void drop_frees(struct pruning *pruning, const struct value *value)
{
    EACH_USE (use, value)
        if (op_is(use->op, OP_DEALLOCATE))
            take_out(pruning, use->op);
}

/* Of a value that nothing reads. */
static void forget(struct pruning *pruning, struct value *value)
{
    drop_frees(pruning, value);
    EACH_USE (use, value)
        drop_use(pruning, use);
    pruning->notes[value->number].is_loose = true;
}

static void choose_arguments(struct pruning *pruning)
{
    for (struct note *note = pruning->notes; note < pruning->notes + pruning->cut.value_count; note++) {
        if (note->value->producer && !note->is_loose)
            continue;
        bool is_held =
            note->is_loose ? (pruning->flags & HOLDS_LOOSE) && note->value->uses : pruning->flags & HOLDS_ARGUMENTS;
        if (is_held || is_read(note->value))
            ARRAY_PUSH(pruning->candidate->arena, &pruning->cut.arguments, note->value);
        else
            forget(pruning, note->value);
    }
}

static void expose(struct pruning *pruning, struct value *value)
{
    struct cut_result result = { value };
    struct note *note = &pruning->notes[value->number];
    if (note->varies)
        mark_presharded(pruning->function->module, &result.attrs);
    ARRAY_PUSH(pruning->candidate->arena, &pruning->cut.results, result);
    note->has_lost_use = false;
}

/* NULL if it updates nothing. */
static struct value *updated_value(const struct op *op)
{
    return op_operand(op, op_updated_operand(op));
}

static bool can_be_returned(const struct value *value)
{
    return value->type->kind == TYPE_TENSOR && !is_used_by(value, OP_DEALLOCATE) && !is_used_by(value, OP_RETURN);
}

static void expose_unread(struct pruning *pruning)
{
    EACH_OP (op, pruning->function) {
        struct value *updated = updated_value(op);
        if (updated && pruning->notes[updated->number].has_lost_use && can_be_returned(updated))
            expose(pruning, updated);
        for (struct value *result = op->results; result < op->results + op->result_count; result++)
            if (pruning->notes[result->number].has_lost_use && !result->uses && can_be_returned(result))
                expose(pruning, result);
    }
}

static void expose_last(struct pruning *pruning)
{
    EACH_OP_BACKWARDS (op, pruning->function) {
        struct value *value = op->result_count ? op->results : updated_value(op);
        if (!value || value->type->kind != TYPE_TENSOR)
            continue;
        if (pruning->candidate->needs_result)
            drop_frees(pruning, value);
        if (can_be_returned(value))
            expose(pruning, value);
        return;
    }
}

static void choose_results(struct pruning *pruning)
{
    const struct function *function = pruning->function;
    for (int i = 0; i < function->result_count; i++)
        if (op_operand(function->last, i))
            ARRAY_PUSH(pruning->candidate->arena, &pruning->cut.results,
                       (struct cut_result){ op_operand(function->last, i), function->result_attrs[i] });
    if (!(pruning->flags & HIDES))
        expose_unread(pruning);
    if (!pruning->cut.results.count)
        expose_last(pruning);
}

static bool is_called(const struct function *function)
{
    EACH_FUNCTION (caller, function->module)
        EACH_OP (op, caller)
            for (int i = 0; i < op->attrs.count; i++)
                if (op_named_function(function->module, op, i) == function)
                    return true;
    return false;
}

/* Gives the entry the signature that is left of it. */
static bool close_entry(struct pruning *pruning)
{
    struct candidate *candidate = pruning->candidate;
    struct function *entry = pruning->function;
    struct cut *cut = &pruning->cut;
    choose_arguments(pruning);
    choose_results(pruning);
    if ((!cut->results.count && candidate->needs_result) || is_called(entry))
        return false;
    for (struct op *op = entry->first; op != entry->last; op = op->next)
        ARRAY_PUSH(candidate->arena, &cut->ops, op);
    *entry = *cut_build(cut, candidate->arena);
    candidate->sources = ARENA_NEW(candidate->arena, int, entry->argument_count);
    for (int i = 0; i < entry->argument_count; i++) {
        const struct value *source = cut->arguments.items[i];
        candidate->sources[i] = source->number;
        if (source->producer && pruning->notes[source->number].varies)
            mark_presharded(entry->module, &entry->argument_attrs[i]);
    }
    return true;
}

/* Its signature stays, so nothing may be left loose. */
static bool close_callee(struct pruning *pruning)
{
    for (struct note *note = pruning->notes; note < pruning->notes + pruning->cut.value_count; note++) {
        if (note->is_loose)
            drop_frees(pruning, note->value);
        if (note->is_loose && note->value->uses)
            return false;
    }
    return true;
}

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
            drop_frees(pruning, other);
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

/* What a run both makes and uses up goes with it, whatever else is held. */
static void drop_own_frees(struct pruning *pruning, struct op *op, const struct op *end)
{
    for (struct op *next = op->next, *other; (other = next) != end;) {
        next = other->next;
        const struct value *freed = op_is(other, OP_DEALLOCATE) ? op_operand(other, 0) : NULL;
        if (freed && freed->producer == op && pruning->notes[freed->number].has_lost_use && !is_read(freed))
            take_out(pruning, other);
    }
}

static void drop_run(struct pruning *pruning, struct items run)
{
    struct items earlier = pruning->flags & BYPASSES ? values_before(pruning, run) : (struct items){ 0 };
    const struct op *end = ((struct op *)run.items[run.count - 1])->next;
    while (op_is(end, OP_DEALLOCATE))
        end = end->next;
    for (size_t i = run.count; i-- > 0;) {
        struct op *op = run.items[i];
        if (pruning->flags & HOLDS_LOOSE)
            drop_own_frees(pruning, op, end);
        for (int j = 0; j < op->result_count; j++)
            bypass(pruning, &op->results[j], earlier);
        if (gives_used_handle(op))
            continue;
        const struct op *source = op_operand(op, 0) ? op_operand(op, 0)->producer : NULL;
        take_out(pruning, op);
        for (int j = 0; (pruning->flags & FILLS) && j < op->result_count; j++)
            if (op->results[j].uses)
                fill(pruning, &op->results[j], source, op->next);
    }
}

static void list_ops_of(const struct function *function, struct items *ops, struct arena *arena)
{
    EACH_OP (op, function)
        if (!only_holds(op))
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
            take_out(&pruning, op);
    return close_entry(&pruning);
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
        if (!close_callee(&pruning))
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
        if (!is_read(&entry->arguments[i]))
            ARRAY_PUSH(candidate->arena, &arguments, &entry->arguments[i]);
    return arguments;
}

static bool drop_arguments(struct candidate *candidate, struct items run, const struct move *move)
{
    struct pruning pruning = pruning_start(candidate, candidate->specimen.entry, HOLDS);
    for (size_t i = 0; i < run.count; i++)
        forget(&pruning, run.items[i]);
    return close_entry(&pruning);
}

static struct items list_results(struct candidate *candidate)
{
    struct op *last = candidate->specimen.entry->last;
    struct items uses = { 0 };
    for (int i = 0; i < last->operand_count; i++)
        ARRAY_PUSH(candidate->arena, &uses, &last->operands[i]);
    return uses;
}

static bool has_become_dead(const struct pruning *pruning, const struct op *op)
{
    bool has_lost_use = false;
    for (const struct value *result = op->results; result < op->results + op->result_count; result++) {
        if (is_read(result) || is_used_by(result, OP_RETURN))
            return false;
        has_lost_use |= pruning->notes[result->number].has_lost_use;
    }
    return has_lost_use;
}

/* All that was computed for them alone goes too. */
static bool drop_results(struct candidate *candidate, struct items run, const struct move *move)
{
    struct pruning pruning = pruning_start(candidate, candidate->specimen.entry, HIDES);
    for (size_t i = 0; i < run.count; i++)
        drop_use(&pruning, run.items[i]);
    EACH_OP_BACKWARDS (op, pruning.function)
        if (has_become_dead(&pruning, op))
            take_out(&pruning, op);
    return close_entry(&pruning);
}

static struct items list_frees(struct candidate *candidate)
{
    struct items ops = { 0 };
    EACH_OP (op, candidate->specimen.entry)
        if (op_is(op, OP_DEALLOCATE))
            ARRAY_PUSH(candidate->arena, &ops, op);
    return ops;
}

static bool drop_listed_frees(struct candidate *candidate, struct items run, const struct move *move)
{
    struct pruning pruning = pruning_start(candidate, candidate->specimen.entry, HOLDS);
    for (size_t i = 0; i < run.count; i++)
        take_out(&pruning, run.items[i]);
    return close_entry(&pruning);
}

static struct items list_spare_operands(struct candidate *candidate)
{
    struct items uses = { 0 };
    EACH_OP (op, candidate->specimen.entry) {
        for (int i = 0; op->def && op->def->infer && op->result_count == 1 && i < op->operand_count; i++) {
            unsigned flags = op_operand_def(op, i)->flags;
            if (op_operand(op, i) && (flags & (OPTIONAL | VARIADIC)) && !(flags & DEVICE))
                ARRAY_PUSH(candidate->arena, &uses, &op->operands[i]);
        }
    }
    return uses;
}

/* Closes the gaps among variadic operands. The result may change its shape, unless something reads it. */
static bool mend_op(struct module *module, struct op *op)
{
    int count = 0;
    for (int i = 0; i < op->operand_count; i++) {
        struct value *operand = op_operand(op, i);
        op_set_operand(op, i, NULL);
        if (operand || !(op_operand_def(op, i)->flags & VARIADIC))
            op_set_operand(op, count++, operand);
    }
    op->operand_count = count;
    struct shape shape;
    if (!op_infer(op, &shape, &(struct diag){ 0 }))
        return false;
    if (shape_equal(&shape, &op->results->type->shape))
        return true;
    op->results->type = type_with_shape(module, op->results->type, shape);
    op->results->origin = NULL;
    return !is_read(op->results);
}

static bool drop_operands(struct candidate *candidate, struct items run, const struct move *move)
{
    struct pruning pruning = pruning_start(candidate, candidate->specimen.entry, 0);
    for (size_t i = 0; i < run.count; i++) {
        struct use *use = run.items[i], *next = i + 1 < run.count ? run.items[i + 1] : NULL;
        drop_use(&pruning, use);
        if ((!next || next->op != use->op) && !mend_op(pruning.function->module, use->op))
            return false;
    }
    return close_entry(&pruning);
}

const struct move op_moves[] = {
    { list_ops, drop_ops, DROPS_FREES },
    { list_ops, drop_ops },
    { list_ops, drop_ops, HOLDS_ARGUMENTS },
    { list_ops, drop_ops, HOLDS },
    { list_ops, drop_ops, BYPASSES },
    { list_ops, drop_ops, HOLDS | FILLS },
    { list_idle_arguments, drop_arguments, .may_take_all = true },
    { 0 },
};

const struct move detail_moves[] = {
    { list_frees, drop_listed_frees, .may_take_all = true },
    { list_results, drop_results },
    { list_spare_operands, drop_operands, .may_take_all = true },
    { 0 },
};

const struct move callee_moves[] = {
    { list_callee_ops, drop_callee_ops, BYPASSES },
    { list_callee_ops, drop_callee_ops, FILLS },
    { 0 },
};
