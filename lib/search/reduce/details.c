/* Moves that drop results, deallocations and optional operands. */
#include "ops/verify.h"
#include "search/reduce/moves.h"
#include "search/reduce/pruning.h"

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
        if (value_is_read(result) || value_is_used_by(result, OP_RETURN))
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
        pruning_drop_use(&pruning, run.items[i]);
    EACH_OP_BACKWARDS (op, pruning.function)
        if (has_become_dead(&pruning, op))
            pruning_take_out(&pruning, op);
    return pruning_close_entry(&pruning);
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
        pruning_take_out(&pruning, run.items[i]);
    return pruning_close_entry(&pruning);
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
    return !value_is_read(op->results);
}

static bool drop_operands(struct candidate *candidate, struct items run, const struct move *move)
{
    struct pruning pruning = pruning_start(candidate, candidate->specimen.entry, 0);
    for (size_t i = 0; i < run.count; i++) {
        struct use *use = run.items[i];
        bool is_last_of_op = i + 1 == run.count || ((struct use *)run.items[i + 1])->op != use->op;
        pruning_drop_use(&pruning, use);
        if (is_last_of_op && !mend_op(pruning.function->module, use->op))
            return false;
    }
    return pruning_close_entry(&pruning);
}

const struct move detail_moves[] = {
    { list_frees, drop_listed_frees, .may_take_all = true },
    { list_results, drop_results },
    { list_spare_operands, drop_operands, .may_take_all = true },
    { 0 },
};
