/* Gives an op its input in rows where tiles cost it more than the conversion does: a convolution reshapes tiles by a
 * table, argmax searches them on one core, and a narrow tensor is mostly padding. The ops before it that only move its
 * input may work on rows too. Only bf16 is converted, which loses nothing on the way. */
#include "lower/names.h"
#include "lower/optimize/cost.h"
#include "lower/optimize/facts.h"
#include "lower/optimize/optimize.h"
#include "ops/compose.h"

enum { LONGEST_CHAIN = 4 };

/* Ops that each give the next its first operand, from the last back. */
struct chain {
    struct lowering *lowering;
    const struct fact *facts;
    int count;
    struct op *ops[LONGEST_CHAIN];
};

static bool is_plain_tiles(const struct value *value)
{
    const struct placement *placement = value ? value->type->placement : NULL;
    return placement && dtype_of(value) == DTYPE_BF16 && placement->layout == LAYOUT_TILE &&
           placement->memory == MEMORY_DRAM && !placement->sharding;
}

static bool only_moves(const struct op *op)
{
    return op_is_among(op, OPS(OP_RESHAPE, OP_PERMUTE, OP_SLICE_STATIC, OP_REPEAT)) && is_plain_tiles(op->results);
}

static const struct type *laid_out(const struct lowering *lowering, const struct type *type, enum layout layout)
{
    return type_with_placement(lowering->module, type, &(struct placement){ layout, MEMORY_DRAM });
}

/* The rows that the tiles were made from, or NULL. */
static struct value *source_rows(const struct chain *chain, const struct value *tiles)
{
    struct value *rows = op_is(tiles->producer, OP_TO_LAYOUT) ? op_operand(tiles->producer, 0) : NULL;
    return rows && !chain->facts[rows->number].is_changing &&
                   rows->type == laid_out(chain->lowering, tiles->type, LAYOUT_ROW_MAJOR)
               ? rows
               : NULL;
}

static int64_t conversion_time(const struct lowering *lowering, const struct type *from, enum layout layout)
{
    struct conversion room;
    return placed_op_time(lowering, trial_conversion(&room, OP_TO_LAYOUT, from, laid_out(lowering, from, layout)));
}

static void lay_out_inputs(const struct chain *chain, int count, enum layout layout)
{
    for (int i = 0; i < count; i++)
        op_operand(chain->ops[i], 0)->type = laid_out(chain->lowering, op_operand_type(chain->ops[i], 0), layout);
}

/* Of the first `count` ops. */
static int64_t time_in_tiles(const struct chain *chain, int count)
{
    int64_t time = 0;
    for (int i = 0; i < count; i++)
        time += placed_op_time(chain->lowering, chain->ops[i]);
    const struct value *input = op_operand(chain->ops[count - 1], 0);
    return source_rows(chain, input) && value_only_user(input) ? time + placed_op_time(chain->lowering, input->producer)
                                                               : time;
}

static int64_t time_in_rows(const struct chain *chain, int count)
{
    struct lowering *lowering = chain->lowering;
    struct value *input = op_operand(chain->ops[count - 1], 0), *result = chain->ops[0]->results;
    const struct type *declared = result->type;
    int64_t time = source_rows(chain, input) ? 0 : conversion_time(lowering, input->type, LAYOUT_ROW_MAJOR);
    lay_out_inputs(chain, count, LAYOUT_ROW_MAJOR);
    if (only_moves(chain->ops[0])) {
        result->type = laid_out(lowering, declared, LAYOUT_ROW_MAJOR);
        time += conversion_time(lowering, result->type, LAYOUT_TILE);
    }
    for (int i = 0; i < count; i++)
        time += placed_op_time(lowering, chain->ops[i]);
    lay_out_inputs(chain, count, LAYOUT_TILE);
    result->type = declared;
    return time;
}

static void convert(const struct chain *chain, int count, struct function *function)
{
    struct lowering *lowering = chain->lowering;
    struct op *first = chain->ops[count - 1], *last = chain->ops[0];
    struct value *tiles = op_operand(first, 0), *rows = source_rows(chain, tiles);
    struct builder builder = builder_at(function, first);
    if (!rows)
        rows = build_as(&builder, laid_out(lowering, tiles->type, LAYOUT_ROW_MAJOR), OP_TO_LAYOUT, VALUES(tiles),
                        NO_ATTRS);
    op_set_operand(first, 0, rows);
    if (!tiles->uses) {
        name_inherit(lowering->module, rows, tiles);
        op_erase(function, tiles->producer);
    }
    lay_out_inputs(chain, count, LAYOUT_ROW_MAJOR);
    if (!only_moves(last))
        return;
    const struct type *declared = last->results->type;
    struct use *uses = last->results->uses;
    last->results->type = laid_out(lowering, declared, LAYOUT_ROW_MAJOR);
    builder = builder_at(function, last);
    builder.before = last->next;
    value_succeed(lowering->module, last->results, uses,
                  build_as(&builder, declared, OP_TO_LAYOUT, VALUES(last->results), NO_ATTRS));
}

static bool may_gain(const struct op *op)
{
    bool takes_rows =
        only_moves(op) || op_is_among(op, OPS(OP_CONV2D, OP_CONV_TRANSPOSE2D, OP_MAX_POOL2D, OP_AVG_POOL2D, OP_ARGMAX));
    return takes_rows && is_plain_tiles(op_operand(op, 0));
}

static void choose(struct lowering *lowering, const struct fact *facts, struct function *function, struct op *op)
{
    struct chain chain = { lowering, facts, 1, { op } };
    for (struct value *input = op_operand(op, 0);
         chain.count < LONGEST_CHAIN && only_moves(input->producer) && value_only_user(input) &&
         is_plain_tiles(op_operand(input->producer, 0));
         input = op_operand(input->producer, 0))
        chain.ops[chain.count++] = input->producer;
    int best = 0;
    int64_t most = 0;
    for (int count = 1; count <= chain.count; count++) {
        int64_t tiles = time_in_tiles(&chain, count), rows = tiles ? time_in_rows(&chain, count) : 0;
        if (tiles < NO_TIME && is_clearly_faster(rows, tiles) && tiles - rows > most)
            best = count, most = tiles - rows;
    }
    if (best)
        convert(&chain, best, function);
}

/* With updates in place about, a copy or a view more or less could be seen. Constants are not worth it. */
bool use_rows(struct lowering *lowering, struct function *function)
{
    const struct fact *facts = facts_gather(lowering, function);
    EACH_OP (op, function)
        if (may_gain(op) && !facts[op->results->number].is_constant && op_is_repeatable(op, facts))
            choose(lowering, facts, function, op);
    return true;
}
