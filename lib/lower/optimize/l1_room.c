#include "lower/optimize/l1_room.h"

#include "lower/fit.h"
#include "lower/optimize/cost.h"
#include "ops/verify.h"
#include "rules/planning.h"
#include "rules/rules.h"

/* These bound the work for each tensor. What they leave unseen costs at most a spill. */
enum { MOST_USERS = 16, MOST_FOLLOWERS = 3, MOST_OPS_AHEAD = 64 };

const struct type *type_in_dram(struct module *module, const struct type *type)
{
    return type_with_placement(module, type, &(struct placement){ type->placement->layout, MEMORY_DRAM });
}

const struct type *type_in_l1(const struct lowering *lowering, const struct type *type, enum sharding sharding)
{
    const struct chip *chip = &lowering->target.chip;
    struct placement placement = { type->placement->layout, MEMORY_L1, sharding };
    struct core_range ranges[2];
    if (sharding) {
        padded_extent(&type->shape, LAYOUT_TILE, &placement.shard_height, &placement.shard_width);
        bool by_height = sharding == SHARDING_HEIGHT;
        int64_t *cut = by_height ? &placement.shard_height : &placement.shard_width, whole = *cut;
        *cut = round_up(divide_up(whole, chip->grid_rows * chip->grid_columns), TILE_SIZE);
        int32_t cores = (int32_t)divide_up(whole, *cut), columns = (int32_t)chip->grid_columns, rows = cores / columns;
        placement.grid_rows = by_height ? cores : 1;
        placement.grid_columns = by_height ? 1 : cores;
        if (rows)
            ranges[placement.range_count++] = (struct core_range){ 0, 0, columns - 1, rows - 1 };
        if (cores % columns)
            ranges[placement.range_count++] = (struct core_range){ 0, rows, cores % columns - 1, rows };
        placement.ranges = ranges;
    }
    return type_with_placement(lowering->module, type, &placement);
}

int64_t unknown_scratch(const struct lowering *lowering, const struct op *op)
{
    bool is_unknown = lowering->plan->has_unknown_scratch && !op_is(op, OP_GET_DEVICE);
    return is_unknown ? memory_capacity(&lowering->target, MEMORY_L1) / 2 : 0;
}

static int64_t planned_need(const struct lowering *lowering, const struct op *op)
{
    return larger(planned_l1_need(lowering), unknown_scratch(lowering, op));
}

struct outlook outlook_gather(struct lowering *lowering, struct function *function)
{
    unsigned count = 0;
    EACH_OP (op, function)
        op->epoch = count++;
    struct outlook outlook = { lowering, facts_gather(lowering, function),
                               ARENA_NEW(lowering->scratch, int64_t, count) };
    EACH_OP (op, function) {
        if (op->dialect != TTNN || op->result_count > MAX_PLAN_RESULTS)
            continue;
        op_plan(lowering->plan, op, &lowering->target, NULL, true);
        outlook.needs[op->epoch] = planned_need(lowering, op);
        outlook.time = smaller(outlook.time + planned_time(lowering), NO_TIME);
    }
    return outlook;
}

static bool plan_runs(const struct lowering *lowering, const struct op *op, const struct allocator *l1)
{
    if (!op_verify(op, &(struct diag){ 0 }) || !op_keeps_rules((struct rule_check){ op, &lowering->target }))
        return false;
    op_plan(lowering->plan, op, &lowering->target, l1, true);
    return !lowering->plan->throws;
}

static bool gives_own_types(const struct lowering *lowering, const struct op *op)
{
    for (int i = 0; i < op->result_count; i++)
        if (planned_type(lowering->module, lowering->plan, op, i) != op->results[i].type)
            return false;
    return true;
}

bool is_line_norm(const struct op *op)
{
    return op_is_among(op, OPS(OP_RMS_NORM, OP_LAYER_NORM));
}

/* A norm of shards must be asked for a result in the same shards. */
static void follow_shards(const struct outlook *outlook, struct op *op)
{
    const struct placement *shards = op_operand_type(op, 0)->placement;
    const struct fact *fact = &outlook->facts[op->results->number];
    if (shards->sharding && !op->results->type->placement->sharding && !fact->is_changing && !fact->is_returned)
        op->results->type = type_with_placement(outlook->lowering->module, op->results->type, shards);
}

bool plan_moved_op(const struct outlook *outlook, struct op *op, const struct allocator *l1)
{
    const struct lowering *lowering = outlook->lowering;
    if (op_has_plan(op) && is_line_norm(op))
        follow_shards(outlook, op);
    if (!op_has_plan(op) || !plan_runs(lowering, op, l1))
        return false;
    if (gives_own_types(lowering, op))
        return true;
    const struct type *real = planned_type(lowering->module, lowering->plan, op, 0);
    if (op->result_count > 1 || outlook->facts[op->results->number].is_changing ||
        real->placement->memory != MEMORY_L1 ||
        type_in_dram(lowering->module, real) != type_in_dram(lowering->module, op->results->type))
        return false;
    op->results->type = real;
    return plan_runs(lowering, op, l1) && gives_own_types(lowering, op);
}

static bool reads(const struct op *op, const struct value *value)
{
    for (int i = 0; i < op->operand_count; i++)
        if (op_operand(op, i) == value)
            return true;
    return false;
}

/* Of the ops that only run while the tensor waits. */
static int64_t bystanders_need(const struct outlook *outlook, const struct value *value)
{
    const struct op *op = value->producer, *last = outlook->facts[value->number].last_user;
    int64_t need = 0;
    for (int i = 0; last && i < MOST_OPS_AHEAD && (op = op->next) != last; i++)
        if (outlook->needs[op->epoch] > need && !reads(op, value))
            need = outlook->needs[op->epoch];
    return need;
}

static int64_t spill_need(const struct outlook *outlook, struct value *value)
{
    const struct lowering *lowering = outlook->lowering;
    struct conversion room;
    const struct op *spill =
        trial_conversion(&room, OP_TO_MEMORY_CONFIG, value->type, type_in_dram(lowering->module, value->type));
    return plan_runs(lowering, spill, NULL) && gives_own_types(lowering, spill) ? planned_need(lowering, spill)
                                                                                : NO_ROOM;
}

static int64_t value_need(const struct outlook *outlook, struct value *value, int followers);

/* Where a model of the library says that it does not know, that is mostly about shards. */
static int64_t user_need(const struct outlook *outlook, struct op *user, const struct value *value, int followers)
{
    const struct lowering *lowering = outlook->lowering;
    const struct type *declared = user->result_count ? user->results->type : NULL;
    bool runs = plan_moved_op(outlook, user, NULL);
    int64_t need = runs && !(value->type->placement->sharding && lowering->plan->has_unknown_scratch)
                       ? planned_need(lowering, user)
                       : NO_ROOM;
    if (!declared || user->results->type == declared)
        return need;
    if (need != NO_ROOM)
        need = followers ? larger(need, value_need(outlook, user->results, followers - 1)) : NO_ROOM;
    user->results->type = declared;
    return need;
}

static int64_t value_need(const struct outlook *outlook, struct value *value, int followers)
{
    int64_t need = bystanders_need(outlook, value);
    int users = 0;
    EACH_USE (use, value) {
        if (need == NO_ROOM || ++users > MOST_USERS)
            return NO_ROOM;
        need = larger(need, user_need(outlook, use->op, value, followers));
    }
    return larger(need, spill_need(outlook, value));
}

int64_t outlook_lowest_address(const struct outlook *outlook, struct value *value)
{
    return smaller(value_need(outlook, value, MOST_FOLLOWERS) + SCRATCH_MARGIN, NO_ROOM);
}

/* A view or a norm passes its operand's place on to its own readers. A reader that has no plan takes as long in any
 * case. */
static int64_t readers_time(const struct outlook *outlook, const struct value *value, int followers)
{
    int64_t time = 0;
    int users = 0;
    EACH_USE (use, value) {
        struct op *user = use->op;
        if (++users > MOST_USERS || !op_has_plan(user))
            continue;
        const struct type *declared = user->result_count ? user->results->type : NULL;
        bool runs = plan_moved_op(outlook, user, NULL);
        time += runs ? planned_time(outlook->lowering) : NO_TIME;
        const struct plan *plan = outlook->lowering->plan;
        if (runs && declared && followers && (plan_is_operand(plan, plan->results->buffer) || is_line_norm(user)))
            time += readers_time(outlook, user->results, followers - 1);
        if (declared)
            user->results->type = declared;
    }
    return smaller(time, NO_TIME);
}

int64_t outlook_time(const struct outlook *outlook, struct op *op, const struct type *type, const struct allocator *l1)
{
    const struct type *declared = op->results->type;
    op->results->type = type;
    int64_t time = plan_moved_op(outlook, op, l1) ? planned_time(outlook->lowering) : NO_TIME;
    if (time < NO_TIME)
        time += readers_time(outlook, op->results, MOST_FOLLOWERS);
    op->results->type = declared;
    return time;
}
