/* Places what enters a function: its arguments, and the tensors that it creates. Each goes where all its users want it,
 * so that an embedding's table or a convolution's weight is never converted at all, and otherwise into DRAM tiles.
 * Results are DRAM tiles too, but for a whole that was joined from a mesh's shares. A placement that the program states
 * is kept. */
#include "lower/fit.h"

struct wishes {
    struct lowering *lowering;
    const struct type **types; /* by value number; NULL until some op wants the value */
};

static bool is_open(const struct value *value)
{
    if (!value || value->type->kind != TYPE_TENSOR || value->type->placement)
        return false;
    const struct op *producer = value->producer;
    return !producer || (producer->dialect == TTNN && op_operand_index(producer, "device") == 0);
}

static const struct type *in_dram_tiles(struct module *module, const struct type *type)
{
    return type->kind != TYPE_TENSOR || type->placement ? type : type_with_placement(module, type, &DRAM_TILES);
}

/* A tensor that must be cast first stays tiled, which is how every release can cast it. */
static void wish(struct wishes *wishes, const struct value *value, const struct type *type)
{
    const struct type **agreed = &wishes->types[value->number];
    bool is_for_host = type->placement && type->placement->memory == MEMORY_HOST;
    if ((*agreed && *agreed != type) || type->dtype != value->type->dtype || (is_for_host && value->producer))
        type = value->type;
    *agreed = in_dram_tiles(wishes->lowering->module, type);
}

static void collect_wishes(struct wishes *wishes, const struct op *op)
{
    const struct op *trial = NULL;
    for (int i = 0; i < op->operand_count; i++) {
        if (!is_open(op_operand(op, i)) || (op_operand_def(op, i)->flags & UNREAD))
            continue;
        if (!trial)
            trial = op->dialect == TTNN ? fit_op(wishes->lowering, op).trial : op;
        const struct type *type = op_operand_type(trial, i);
        if (op_is(op, "embedding") &&
            i == op_operand_index(op, "weight")) /* tiles are legal, but untilized each time */
            type = type_with_placement(wishes->lowering->module, type,
                                       &(struct placement){ LAYOUT_ROW_MAJOR, MEMORY_DRAM });
        wish(wishes, op_operand(op, i), type);
    }
}

static void grant(const struct wishes *wishes, struct value *value)
{
    const struct type *type = wishes->types[value->number];
    if (is_open(value))
        value->type = type ? type : in_dram_tiles(wishes->lowering->module, value->type);
}

static const struct type *result_type(const struct lowering *lowering, const struct function *function, int index)
{
    const struct type *type = function->result_types[index];
    if (lowering->source == TTIR && op_is(op_operand(function->last, index)->producer, "aggregate_tensor"))
        return type_with_placement(lowering->module, type, &(struct placement){ LAYOUT_TILE, MEMORY_HOST });
    return in_dram_tiles(lowering->module, type);
}

bool place_inputs(struct lowering *lowering, struct function *function)
{
    struct wishes wishes = { lowering,
                             ARENA_NEW(lowering->scratch, const struct type *, function_number_values(function)) };
    EACH_OP (op, function)
        collect_wishes(&wishes, op);
    for (int i = 0; i < function->argument_count; i++)
        grant(&wishes, &function->arguments[i]);
    EACH_OP (op, function)
        if (op->result_count)
            grant(&wishes, op->results);
    for (int i = 0; i < function->result_count; i++)
        function->result_types[i] = result_type(lowering, function, i);
    return true;
}
