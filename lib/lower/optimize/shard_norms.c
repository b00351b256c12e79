/* A norm of an interleaved tensor gives each core whole rows of tiles, so a decode step's runs on a single core. Cut by
 * width it runs on all, which can be worth dealing its input out and gathering its result. */
#include "lower/optimize/shard_norms.h"

#include "lower/optimize/cost.h"
#include "lower/optimize/l1_room.h"
#include "ops/compose.h"

static int64_t moving_time(const struct lowering *lowering, const struct type *from, const struct type *to)
{
    struct conversion room;
    return placed_op_time(lowering, trial_conversion(&room, OP_TO_MEMORY_CONFIG, from, to));
}

static int64_t time_in_shards(const struct lowering *lowering, struct op *norm, const struct type *shards)
{
    struct value *input = op_operand(norm, 0);
    const struct type *interleaved = input->type;
    input->type = norm->results->type = shards;
    int64_t time = placed_op_time(lowering, norm);
    bool is_modelled = !lowering->plan->has_unknown_scratch;
    input->type = norm->results->type = interleaved;
    time += moving_time(lowering, interleaved, shards) + moving_time(lowering, shards, interleaved);
    return is_modelled ? time : NO_TIME;
}

/* Of the products that read the value, if it had this type. NO_TIME if one would not take it, or another op reads it.
 */
static int64_t reading_time(const struct lowering *lowering, struct value *value, const struct type *type)
{
    const struct type *own = value->type;
    int64_t time = 0;
    value->type = type;
    EACH_USE (use, value)
        time = smaller(
            time + (op_is_among(use->op, OPS(OP_MATMUL, OP_LINEAR)) ? placed_op_time(lowering, use->op) : NO_TIME),
            NO_TIME);
    value->type = own;
    return time;
}

static void gather(struct builder builder, struct value *result)
{
    builder.before = result->producer->next;
    struct value *gathered = build_as(&builder, result->type, OP_TO_MEMORY_CONFIG, VALUES(result), NO_ATTRS);
    value_replace_uses(result, gathered);
    op_set_operand(gathered->producer, 0, result);
}

static void shard(const struct lowering *lowering, struct function *function, struct op *norm,
                  const struct type *shards)
{
    struct builder builder = builder_at(function, norm);
    struct value *result = norm->results;
    op_set_operand(norm, 0, build_as(&builder, shards, OP_TO_MEMORY_CONFIG, VALUES(op_operand(norm, 0)), NO_ATTRS));
    if (reading_time(lowering, result, shards) >= reading_time(lowering, result, result->type))
        gather(builder, result);
    result->type = shards;
}

void shard_line_norms(struct lowering *lowering, struct function *function)
{
    EACH_OP (op, function) {
        if (!is_line_norm(op) || op->dialect != TTNN)
            continue;
        const struct type *type = op->results->type;
        if (op_operand_type(op, 0) != type || type->placement->sharding || type->placement->layout != LAYOUT_TILE)
            continue;
        const struct type *shards = type_in_l1(lowering, type, SHARDING_WIDTH);
        if (is_clearly_faster(time_in_shards(lowering, op, shards), placed_op_time(lowering, op)))
            shard(lowering, function, op, shards);
    }
}
