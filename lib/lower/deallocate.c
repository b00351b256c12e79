/* Frees each device tensor after its last use. No free is forced, so a buffer lasts while any alias of it does.
 * In a user's own TTNN only the tensors that lowering added are freed; those are the ones with no name. */
#include "lower/pass.h"
#include "ops/builder.h"
#include "rules/planning.h"

struct freeing {
    struct lowering *lowering;
    struct function *function;
    bool *is_settled; /* by value number: used further on, or not ours to free */
};

static bool is_ours_to_free(const struct freeing *freeing, const struct value *value)
{
    const struct placement *placement = value->type->placement;
    if (!placement || placement->memory == MEMORY_HOST || op_is(value->producer, OP_LOAD_CACHED))
        return false;
    if (freeing->lowering->source == TTNN)
        return value->producer && !value->name;
    return value->producer || !function_is_const_eval(freeing->function);
}

static void settle_taken_operands(struct freeing *freeing, const struct op *op)
{
    const struct lowering *lowering = freeing->lowering;
    bool takes_all = op_is_among(op, OPS(OP_RETURN, OP_DEALLOCATE, OP_CALL));
    bool is_planned = !takes_all && op->dialect == TTNN && op->result_count <= MAX_PLAN_RESULTS;
    if (is_planned)
        op_plan(lowering->plan, op, &lowering->target, NULL, true);
    for (int i = 0; i < op->operand_count; i++)
        if (op_operand(op, i) && (takes_all || (is_planned && lowering->plan->buffers.items[i].is_freed)))
            freeing->is_settled[op_operand(op, i)->number] = true;
}

static void free_if_last(struct freeing *freeing, const struct builder *builder, struct value *value)
{
    if (!freeing->is_settled[value->number] && is_ours_to_free(freeing, value))
        build_op(builder, OP_DEALLOCATE, VALUES(value), DICT({ "force", attr_bool(builder->module, false) }), 0);
    freeing->is_settled[value->number] = true;
}

bool insert_deallocations(struct lowering *lowering, struct function *function)
{
    struct freeing freeing = { lowering, function, ARENA_NEW(lowering->scratch, bool, numbered_value_count(function)) };
    EACH_OP_BACKWARDS (op, function) {
        struct builder after = { lowering->module, function, op->next, TTNN, op->spelling, op->location };
        settle_taken_operands(&freeing, op);
        for (int i = 0; i < op->operand_count; i++)
            if (op_operand(op, i))
                free_if_last(&freeing, &after, op_operand(op, i));
        for (int i = 0; i < op->result_count; i++)
            free_if_last(&freeing, &after, &op->results[i]);
    }
    struct builder first = { lowering->module, function, function->first, TTNN, "func.func", function->location };
    for (int i = 0; i < function->argument_count; i++)
        free_if_last(&freeing, &first, &function->arguments[i]);
    return true;
}
