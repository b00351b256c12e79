#include "search/reduce/pruning.h"

#include "analysis/callees.h"
#include "analysis/target.h"
#include "families/common/spread.h"

static bool op_varies(const struct pruning *pruning, const struct op *op)
{
    if (op_has_trait(op, TRAIT_COLLECTIVE))
        return !op_is_among(op, OPS(OP_MESH_SHARD, OP_AGGREGATE_TENSOR)) || spread_cuts(op);
    bool varies = op_has_trait(op, TRAIT_CALLS);
    for (int i = 0; i < op->operand_count; i++)
        varies |= op_operand(op, i) && pruning->notes[op_operand(op, i)->number].varies;
    return varies;
}

struct pruning pruning_start(struct candidate *candidate, struct function *function, unsigned flags)
{
    struct pruning pruning = { candidate, function, flags, { function, function_number_values(function) } };
    pruning.notes = ARENA_NEW(candidate->arena, struct value_note, pruning.cut.value_count);
    for (int i = 0; i < function->argument_count; i++)
        pruning.notes[i] =
            (struct value_note){ &function->arguments[i], .varies = is_presharded(function->argument_attrs[i]) };
    EACH_OP (op, function) {
        bool varies = candidate->is_on_mesh && op_varies(&pruning, op);
        for (int i = 0; i < op->result_count; i++)
            pruning.notes[op->results[i].number] = (struct value_note){ &op->results[i], .varies = varies };
    }
    return pruning;
}

bool op_only_holds(const struct op *op)
{
    return op_is(op, OP_DEALLOCATE) || op_is(op, OP_RETURN);
}

bool value_is_read(const struct value *value)
{
    EACH_USE (use, value)
        if (!op_only_holds(use->op))
            return true;
    return false;
}

bool value_is_used_by(const struct value *value, enum op_code code)
{
    EACH_USE (use, value)
        if (op_is(use->op, code))
            return true;
    return false;
}

void pruning_drop_use(struct pruning *pruning, struct use *use)
{
    if (use->value)
        pruning->notes[use->value->number].has_lost_use = true;
    op_set_operand(use->op, use_index(use), NULL);
}

void pruning_take_out(struct pruning *pruning, struct op *op)
{
    for (int i = 0; i < op->operand_count; i++)
        pruning_drop_use(pruning, &op->operands[i]);
    for (int i = 0; i < op->result_count; i++)
        pruning->notes[op->results[i].number].is_loose = true;
    op_detach(pruning->function, op);
}

void pruning_drop_frees(struct pruning *pruning, const struct value *value)
{
    EACH_USE (use, value)
        if (op_is(use->op, OP_DEALLOCATE))
            pruning_take_out(pruning, use->op);
}

void pruning_forget(struct pruning *pruning, struct value *value)
{
    pruning_drop_frees(pruning, value);
    EACH_USE (use, value)
        pruning_drop_use(pruning, use);
    pruning->notes[value->number].is_loose = true;
}

static void choose_arguments(struct pruning *pruning)
{
    for (struct value_note *note = pruning->notes; note < pruning->notes + pruning->cut.value_count; note++) {
        if (note->value->producer && !note->is_loose)
            continue;
        bool is_held =
            note->is_loose ? (pruning->flags & HOLDS_LOOSE) && note->value->uses : pruning->flags & HOLDS_ARGUMENTS;
        if (is_held || value_is_read(note->value))
            ARRAY_PUSH(pruning->candidate->arena, &pruning->cut.arguments, note->value);
        else
            pruning_forget(pruning, note->value);
    }
}

static void expose(struct pruning *pruning, struct value *value)
{
    struct cut_result result = { value };
    struct value_note *note = &pruning->notes[value->number];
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
    return value->type->kind == TYPE_TENSOR && !value_is_used_by(value, OP_DEALLOCATE) &&
           !value_is_used_by(value, OP_RETURN);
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
            pruning_drop_frees(pruning, value);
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

bool pruning_close_entry(struct pruning *pruning)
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

bool pruning_close_callee(struct pruning *pruning)
{
    for (struct value_note *note = pruning->notes; note < pruning->notes + pruning->cut.value_count; note++) {
        if (note->is_loose)
            pruning_drop_frees(pruning, note->value);
        if (note->is_loose && note->value->uses)
            return false;
    }
    return true;
}
