/* In TTIR every result is a tensor of its own. In TTNN a reshape, or an op that turns out to do nothing, shares its
 * operand's buffer, and an update in place shows through both. So where the tensor to be updated may share a buffer,
 * the update and all that follows it get a copy, and no later pass needs to know. */
#include "lower/pass.h"
#include "ops/builder.h"

struct state {
    bool may_be_shared;
    struct value *successor; /* the latest copy, which holds the contents from here on */
};

static bool owns_operands(const struct op *op, const struct state *states)
{
    for (int i = 0; i < op->operand_count; i++) {
        const struct value *operand = op_operand(op, i);
        if (operand && (states[operand->number].may_be_shared || !value_only_user(operand)))
            return false;
    }
    return op->operand_count > 0; /* else an equal op may be merged with it */
}

static struct value *build_copy(struct function *function, struct op *before, struct value *value)
{
    struct builder builder = builder_at(function, before);
    builder.dialect = TTNN;
    struct value *copy = build_as(&builder, value->type, OP_ASSIGN, VALUES(value), NO_ATTRS);
    copy->number = value->number;
    return copy;
}

bool take_snapshots(struct lowering *lowering, struct function *function)
{
    struct state *states = ARENA_NEW(lowering->scratch, struct state, numbered_value_count(function));
    EACH_OP (op, function) {
        bool is_own = owns_operands(op, states);
        for (int i = 0; i < op->result_count; i++)
            states[op->results[i].number].may_be_shared = !is_own;
        for (int i = 0; i < op->operand_count; i++) {
            if (!op_operand(op, i))
                continue;
            struct state *state = &states[op_operand(op, i)->number];
            struct value *current = state->successor ? state->successor : op_operand(op, i);
            bool is_updated = op_operand_def(op, i)->flags & UPDATED;
            if (is_updated && state->may_be_shared)
                current = state->successor = build_copy(function, op, current);
            state->may_be_shared = !is_updated;
            op_set_operand(op, i, current);
        }
    }
    return true;
}
