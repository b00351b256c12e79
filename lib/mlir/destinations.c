/* What becomes of destinations once their ops no longer take them. In TTIR they were only a promise of room. In TTNN
 * the result was the destination, so whatever touches the one afterwards must now touch the other. */
#include "mlir/upgrade.h"
#include "ops/builder.h"

static bool only_moves(const struct op *op)
{
    return op_is(op, OP_TO_LAYOUT) || op_is(op, OP_TO_TENSOR_SPEC) || op_is(op, OP_TO_MEMORY_CONFIG) ||
           op_is(op, OP_TO_DEVICE) || op_is(op, OP_FROM_DEVICE) || op_is(op, OP_TYPECAST);
}

bool comes_from_empty(const struct value *value)
{
    enum { LONGEST_PREPARATION = 6 };
    for (int steps = 0; value && steps < LONGEST_PREPARATION && only_moves(value->producer); steps++)
        value = op_operand(value->producer, 0);
    return value && op_is(value->producer, OP_EMPTY);
}

/* `successors` leads from each value, by its number, to the one that overwrote it. */
static struct value *latest_version(struct value **successors, struct value *value)
{
    struct value *latest = value;
    while (successors[latest->number])
        latest = successors[latest->number];
    for (struct value *next; value != latest; value = next) {
        next = successors[value->number];
        successors[value->number] = latest;
    }
    return latest;
}

/* What is overwritten is freed on the spot, so that the two together take no more memory than the one buffer did. */
static void overwrite(struct upgrade *upgrade, struct value **successors, struct written written)
{
    struct value *old = latest_version(successors, written.destination);
    struct op *op = written.result->producer;
    successors[old->number] = written.result;
    if (old->producer && op->next) {
        struct builder builder = builder_at(upgrade->function, op);
        builder.before = op->next;
        build_op(&builder, OP_DEALLOCATE, VALUES(old), NO_ATTRS, 0);
    }
}

static void follow_aliases(struct upgrade *upgrade)
{
    int value_count = function_number_values(upgrade->function);
    struct value **successors = ARENA_NEW(upgrade->parser->scratch, struct value *, value_count);
    const struct written *written = upgrade->written.items, *end = written + upgrade->written.count;
    EACH_OP (op, upgrade->function) {
        for (int i = 0; i < op->operand_count; i++)
            if (op_operand(op, i) && successors[op_operand(op, i)->number])
                op_set_operand(op, i, latest_version(successors, op_operand(op, i)));
        for (; written < end && written->result->producer == op; written++)
            if (op->dialect == TTNN)
                overwrite(upgrade, successors, *written);
    }
}

/* One that is freed twice stays, for the device to report. */
static bool is_only_freed(const struct value *value)
{
    const struct op *user = value_only_user(value);
    return !value->uses || (op_is(user, OP_DEALLOCATE) && !user->result_count);
}

/* Erases an `empty` that nothing reads, and the ops that only prepared it. An erased op is left with no row. */
static void erase_preparation(struct function *function, struct value *value)
{
    while (comes_from_empty(value) && value->producer->result_count == 1 && is_only_freed(value)) {
        struct op *op = value->producer;
        struct value *source = op_operand(op, 0);
        if (value->uses)
            op_erase(function, value->uses->op);
        op_erase(function, op);
        op->def = NULL;
        value = source;
    }
}

void retire_destinations(struct upgrade *upgrade)
{
    bool has_aliases = false;
    for (size_t i = 0; i < upgrade->written.count; i++)
        has_aliases |= upgrade->written.items[i].result->producer->dialect == TTNN;
    if (has_aliases)
        follow_aliases(upgrade);
    for (size_t i = 0; i < upgrade->written.count; i++)
        erase_preparation(upgrade->function, upgrade->written.items[i].destination);
}
