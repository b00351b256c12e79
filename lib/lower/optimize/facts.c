#include "lower/optimize/facts.h"

#include "analysis/target.h"
#include "lower/rewrite.h"
#include "rules/planning.h"
#include "rules/rules.h"

bool op_shares_buffer(const struct lowering *lowering, const struct op *op)
{
    if (op->dialect != TTNN || op->result_count != 1 || !op_has_trait(op, TRAIT_MOVES | TRAIT_TRANSFERS))
        return false;
    op_plan(lowering->plan, op, &lowering->target, NULL, op_keeps_rules((struct rule_check){ op, &lowering->target }));
    return lowering->plan->results->buffer == 0 && op->operand_count;
}

bool op_is_repeatable(const struct op *op, const struct fact *facts)
{
    if (!op_is_pure(op) || op_has_trait(op, TRAIT_FRESH | TRAIT_UNWRITTEN))
        return false;
    for (int i = 0; i < op->operand_count; i++)
        if (op_operand(op, i) && facts[op_operand(op, i)->number].is_changing)
            return false;
    for (int i = 0; i < op->result_count; i++)
        if (facts[op->results[i].number].is_changing)
            return false;
    return true;
}

static void spread_change(const struct lowering *lowering, const struct op *op, struct fact *facts)
{
    if (op->result_count != 1 || !op_operand(op, 0) ||
        facts[op_operand(op, 0)->number].is_changing == facts[op->results->number].is_changing ||
        !op_shares_buffer(lowering, op))
        return;
    facts[op_operand(op, 0)->number].is_changing = facts[op->results->number].is_changing = true;
}

static bool gives_constants(const struct op *op, const struct fact *facts)
{
    for (int i = 0; i < op->operand_count; i++)
        if (op_operand(op, i) && !facts[op_operand(op, i)->number].is_constant)
            return false;
    return op_is_repeatable(op, facts);
}

struct fact *facts_gather(struct lowering *lowering, struct function *function)
{
    struct fact *facts = ARENA_NEW(lowering->scratch, struct fact, function_number_values(function));
    EACH_OP_BACKWARDS (op, function) {
        for (int i = 0; i < op->operand_count; i++) {
            if (!op_operand(op, i))
                continue;
            struct fact *fact = &facts[op_operand(op, i)->number];
            fact->last_user = fact->last_user ? fact->last_user : op;
            fact->is_returned |= op == function->last;
            fact->is_changing |= (op_operand_def(op, i)->flags & UPDATED) != 0;
        }
        spread_change(lowering, op, facts);
    }
    for (int i = 0; i < function->argument_count; i++)
        facts[i].is_constant = !facts[i].is_changing && is_parameter(function->argument_attrs[i]);
    EACH_OP (op, function) {
        spread_change(lowering, op, facts);
        bool is_constant = gives_constants(op, facts);
        for (int i = 0; i < op->result_count; i++)
            facts[op->results[i].number].is_constant = is_constant;
    }
    return facts;
}
