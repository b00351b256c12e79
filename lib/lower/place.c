/* Places what enters a function: its arguments, and the tensors that it creates. Each goes where all its users want it,
 * so that an embedding's table or a convolution's weight is never converted at all, and otherwise into DRAM tiles.
 * An op that only moves one tensor about wants for it what its own users want.
 *
 * Results are DRAM tiles too, but for a whole that was joined from a mesh's shares. A placement that the program states
 * is kept. */
#include "device/footprint.h"
#include "lower/fit.h"
#include "ops/builder.h"

#define DRAM_ROWS ((struct placement){ LAYOUT_ROW_MAJOR, MEMORY_DRAM })

/* Padding is worth a change of layout once it is beyond both of these. */
enum { TOLERATED_SWELLING = 4, TOLERATED_BYTES = 1 << 20 };

struct wish {
    bool is_made;
    struct placement placement;
};

struct placer {
    struct lowering *lowering;
    struct function *function;
    struct wish *wishes; /* by value number */
};

static bool is_open(const struct value *value)
{
    return value && value->type->kind == TYPE_TENSOR && !value->type->placement;
}

static void add_wish(struct placer *placer, const struct value *value, struct placement placement)
{
    struct wish *wish = &placer->wishes[value->number];
    bool is_disputed =
        wish->is_made && (wish->placement.layout != placement.layout || wish->placement.memory != placement.memory);
    *wish = (struct wish){ true, is_disputed ? DRAM_TILES : placement };
}

static struct placement wish_for(const struct placer *placer, const struct value *value)
{
    const struct wish *wish = &placer->wishes[value->number];
    return wish->is_made ? wish->placement : DRAM_TILES;
}

static bool only_moves_one(const struct op *op)
{
    return op_has_trait(op, TRAIT_MOVES) && !op_has_trait(op, TRAIT_COLLECTIVE | TRAIT_TRANSFERS) &&
           op->operand_count == 1 && op->result_count == 1 && is_open(op->results) && !op_is(op, OP_ASSIGN);
}

/* Whether padding makes one form of a tensor much larger than another, as it does a convolution's weight, whose every
 * window would fill a tile. */
static bool is_swollen(const struct placer *placer, const struct value *value, const struct value *other)
{
    const struct target *target = &placer->lowering->target;
    int64_t bytes = footprint_of(target, &value->type->shape, value->type->dtype, &DRAM_TILES).total;
    int64_t least = footprint_of(target, &other->type->shape, other->type->dtype, &DRAM_TILES).total;
    return bytes > TOLERATED_BYTES && bytes / TOLERATED_SWELLING > least;
}

static struct placement wanted_for_move(const struct placer *placer, const struct op *op)
{
    const struct value *input = op_operand(op, 0);
    struct placement placement = wish_for(placer, op->results);
    if (!input->producer && is_swollen(placer, input, op->results))
        placement = (struct placement){ LAYOUT_ROW_MAJOR, MEMORY_HOST };
    if (!(op_operand_def(op, 0)->flags & ANY_SIDE))
        placement.memory = MEMORY_DRAM;
    return placement;
}

/* A tensor that must be cast first stays tiled, which is how every release can cast it. */
static struct placement wanted_by(const struct placer *placer, const struct op *op, const struct op *trial, int index)
{
    const struct type *fitted = op_operand_type(trial, index);
    if (!fitted->placement || fitted->dtype != op_operand_type(op, index)->dtype ||
        dtype_in(fitted->dtype, BLOCK_FLOATS))
        return DRAM_TILES;
    const struct placement *asked = op_is(op, OP_TO_TENSOR_SPEC) ? op->results->type->placement : NULL;
    if (asked && asked->memory == MEMORY_HOST && placer->lowering->source == TTIR)
        return *asked; /* by a pass; the op goes if nothing changes */
    if (op_is(op, OP_EMBEDDING) && index == op_operand_index(op, "weight"))
        return DRAM_ROWS; /* tiles are legal, but untilized at every lookup */
    return only_moves_one(op) ? wanted_for_move(placer, op) : *fitted->placement;
}

/* A result that would swell only to be untilized is made from rows. */
static void untilize_early(struct placer *placer, struct op *op, struct placement wanted)
{
    struct value *input = op_operand(op, 0);
    if (placer->lowering->source == TTNN || wanted.layout == LAYOUT_TILE || !is_swollen(placer, op->results, input))
        return;
    struct builder builder = builder_at(placer->function, op);
    const struct type *rows = type_with_placement(builder.module, input->type, &wanted);
    op_set_operand(op, 0, build_as(&builder, rows, OP_TO_TENSOR_SPEC, VALUES(input), NO_ATTRS));
}

static void collect_wishes(struct placer *placer, struct op *op)
{
    const struct op *trial = op->dialect == TTNN ? fit_op(placer->lowering, op).trial : op;
    for (int i = 0; i < op->operand_count; i++) {
        if (!is_open(op_operand(op, i)) || (op_operand_def(op, i)->flags & UNREAD))
            continue;
        struct placement wanted = wanted_by(placer, op, trial, i);
        add_wish(placer, op_operand(op, i), wanted);
        if (only_moves_one(op))
            untilize_early(placer, op, wanted);
    }
}

static void place_value(const struct placer *placer, struct value *value)
{
    struct placement placement = wish_for(placer, value);
    if (value->producer) /* it is given the device */
        placement.memory = MEMORY_DRAM;
    if (is_open(value))
        value->type = type_with_placement(placer->lowering->module, value->type, &placement);
}

static const struct type *result_type(const struct placer *placer, int index)
{
    const struct type *type = placer->function->result_types[index];
    if (type->kind != TYPE_TENSOR || type->placement)
        return type;
    struct placement placement = DRAM_TILES;
    const struct op *producer = op_operand(placer->function->last, index)->producer;
    if (placer->lowering->source == TTIR && op_is(producer, OP_AGGREGATE_TENSOR))
        placement.memory = MEMORY_HOST;
    return type_with_placement(placer->lowering->module, type, &placement);
}

bool place_inputs(struct lowering *lowering, struct function *function)
{
    struct placer placer = { lowering, function,
                             ARENA_NEW(lowering->scratch, struct wish, numbered_value_count(function)) };
    EACH_OP_BACKWARDS (op, function) {
        collect_wishes(&placer, op);
        if (op->result_count && op->operand_count && (op_operand_def(op, 0)->flags & DEVICE))
            place_value(&placer, op->results);
    }
    for (int i = 0; i < function->argument_count; i++)
        place_value(&placer, &function->arguments[i]);
    for (int i = 0; i < function->result_count; i++)
        function->result_types[i] = result_type(&placer, i);
    return true;
}
