/* Keeps activations in L1, sharded where the rules allow and otherwise interleaved.
 *
 * The pass walks the function as the device will, with the device's own allocators, so it knows every address. Where a
 * result finds no room, the tensors that are needed furthest off are copied to DRAM first. A quarter of L1 is left to
 * the kernels' scratch buffers. Every op keeps the rules after every step, and should the plan still run out of some
 * memory, the function is put back as it was. */
#include "device/allocator.h"
#include "device/footprint.h"
#include "ir/clone.h"
#include "lower/compose.h"
#include "lower/fit.h"
#include "lower/optimize/facts.h"
#include "lower/optimize/optimize.h"
#include "ops/verify.h"

enum {
    SCRATCH_SHARE = 4,
    /* These two bound the work for each op. */
    MOST_USERS = 16,
    SMALLEST_SIZE = 512, /* in each bank */
};

struct block {
    struct allocator *allocator;
    int64_t address, size;
    int owners;
};

struct planner {
    struct lowering *lowering;
    struct allocator dram, l1;
    ARRAY(struct value *) moved; /* to L1 by this pass; some are dead by now */
    bool has_overflowed;
};

/* The function that is being walked. A spilled value's copy takes over its number. */
struct frame {
    struct planner *planner;
    struct function *function;
    const struct fact *facts;
    struct block **blocks; /* by value number; NULL for what holds no device memory */
};

static enum memory memory_of(const struct value *value)
{
    return value && value->type->placement ? value->type->placement->memory : MEMORY_HOST;
}

static int64_t size_of(const struct planner *planner, const struct type *type)
{
    return footprint_of(&planner->lowering->target, &type->shape, type->dtype, type->placement).per_bank;
}

static struct block *retained(struct block *block)
{
    if (block)
        block->owners++;
    return block;
}

static void allocate(struct frame *frame, const struct value *value)
{
    struct planner *planner = frame->planner;
    if (memory_of(value) == MEMORY_HOST || !shape_count(&value->type->shape))
        return;
    struct block block = { memory_of(value) == MEMORY_DRAM ? &planner->dram : &planner->l1, .owners = 1 };
    block.size = size_of(planner, value->type);
    if (allocator_take(block.allocator, block.size, &block.address))
        frame->blocks[value->number] = arena_copy(planner->lowering->scratch, &block, sizeof block);
    else
        planner->has_overflowed = true;
}

static void release(struct frame *frame, const struct value *value)
{
    struct block *block = frame->blocks[value->number];
    frame->blocks[value->number] = NULL;
    if (block && !--block->owners)
        allocator_give_back(block->allocator, block->size, block->address);
}

/* An op that is not told where to put its result follows its operand, so neither may move. */
static bool may_touch_l1(const struct op *op)
{
    return op->dialect == TTNN && op->result_count == 1 && op->operand_count <= MAX_OPERANDS &&
           row_chooses_memory(op->def);
}

static bool may_move(const struct frame *frame, const struct value *value)
{
    const struct fact *fact = &frame->facts[value->number];
    int users = 0;
    EACH_USE (use, value)
        if (++users > MOST_USERS || !may_touch_l1(use->op))
            return false;
    return users && may_touch_l1(value->producer) && !fact->is_changing && memory_of(value) == MEMORY_DRAM &&
           shape_count(&value->type->shape);
}

static bool is_at_or_after(const struct op *user, const struct op *op)
{
    return user->results->number >= op->results->number;
}

/* Whether the rules let the value have this type from `op` on. */
static bool rules_allow(const struct lowering *lowering, struct value *value, const struct type *type,
                        const struct op *op)
{
    const struct type *old = value->type;
    value->type = type;
    bool allowed = op != value->producer || keeps_rules(lowering, op);
    EACH_USE (use, value)
        allowed = allowed && (!is_at_or_after(use->op, op) || keeps_rules(lowering, use->op));
    value->type = old;
    return allowed;
}

static const struct type *in_dram(const struct frame *frame, const struct value *value)
{
    struct placement placement = { value->type->placement->layout, MEMORY_DRAM };
    return type_with_placement(frame->function->module, value->type, &placement);
}

static const struct op *last_user(const struct frame *frame, const struct value *value)
{
    return frame->facts[value->number].last_user;
}

static bool is_operand_of(const struct op *op, const struct value *value)
{
    for (int i = 0; i < op->operand_count; i++)
        if (op_operand(op, i) == value)
            return true;
    return false;
}

/* Takes the tensor that is needed last off the list, unless the op's own result is needed later still. */
static struct value *take_victim(struct frame *frame, const struct op *op)
{
    struct planner *planner = frame->planner;
    struct value *victim = op->results;
    size_t kept = 0, place = 0;
    for (size_t i = 0; i < planner->moved.count; i++) {
        struct value *value = planner->moved.items[i];
        if (!frame->blocks[value->number])
            continue;
        if (!is_at_or_after(last_user(frame, victim), last_user(frame, value)) && !is_operand_of(op, value)) {
            victim = value;
            place = kept;
        }
        planner->moved.items[kept++] = value;
    }
    planner->moved.count = kept;
    if (victim == op->results)
        return NULL;
    planner->moved.items[place] = planner->moved.items[--planner->moved.count];
    return victim;
}

static void spill(struct frame *frame, struct op *op, struct value *victim)
{
    const struct lowering *lowering = frame->planner->lowering;
    if (!rules_allow(lowering, victim, in_dram(frame, victim), op))
        return;
    struct builder builder = builder_at(frame->function, op);
    struct value *copy = build_as(&builder, in_dram(frame, victim), OP_TO_MEMORY_CONFIG, VALUES(victim), NO_ATTRS);
    copy->number = victim->number;
    if (!keeps_rules(lowering, copy->producer)) {
        op_erase(frame->function, copy->producer);
        return;
    }
    EACH_USE (use, victim)
        if (is_at_or_after(use->op, op))
            op_set_operand(use->op, use_index(use), copy);
    release(frame, victim);
    allocate(frame, copy);
}

static bool make_room(struct frame *frame, struct op *op, int64_t size)
{
    struct allocator *l1 = &frame->planner->l1;
    while (allocator_largest_hole(l1) < size) {
        struct value *victim = size <= l1->capacity / 2 ? take_victim(frame, op) : NULL;
        if (!victim)
            return false;
        spill(frame, op, victim);
    }
    return true;
}

/* As many shards as there are cores, or as there are tiles to cut between. The cores fill the grid row by row. */
static const struct type *in_l1(const struct frame *frame, const struct type *type, enum sharding sharding)
{
    const struct chip *chip = &frame->planner->lowering->target.chip;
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
    return type_with_placement(frame->function->module, type, &placement);
}

/* Shards are of whole tiles. An op that may share its operand's buffer cannot do so once that is cut into shards. */
static bool may_be_sharded(const struct value *value)
{
    EACH_USE (use, value)
        if (use->op->def->aliases)
            return false;
    return !value->producer->def->aliases && value->type->placement->layout == LAYOUT_TILE;
}

static void choose_placement(struct frame *frame, struct op *op)
{
    static const enum sharding choices[] = { SHARDING_HEIGHT, SHARDING_WIDTH, SHARDING_NONE };
    struct planner *planner = frame->planner;
    struct value *result = op->results;
    const struct type *original = result->type;
    if (!may_move(frame, result) || op_shares_buffer(frame->planner->lowering, op))
        return;
    int64_t least = size_of(planner, in_l1(frame, original, SHARDING_NONE));
    for (size_t i = 0; i < COUNT_OF(choices) && result->type == original && least >= SMALLEST_SIZE; i++) {
        if (choices[i] && !may_be_sharded(result))
            continue;
        const struct type *type = in_l1(frame, original, choices[i]);
        int64_t size = size_of(planner, type);
        if (size > 2 * least || !rules_allow(planner->lowering, result, type, op))
            continue;
        result->type = type;
        if (op_shares_buffer(frame->planner->lowering, op) || make_room(frame, op, size))
            ARRAY_PUSH(planner->lowering->scratch, &planner->moved, result);
        else
            result->type = original;
    }
}

static struct frame enter(struct planner *planner, struct function *function)
{
    struct lowering *lowering = planner->lowering;
    return (struct frame){ planner, function, facts_gather(lowering, function),
                           ARENA_NEW(lowering->scratch, struct block *, function_number_values(function)) };
}

static void walk(struct frame *frame, bool plans);

/* The results of load_cached stay for good. */
static void walk_call(struct frame *frame, const struct op *op, struct function *callee)
{
    struct frame inner = enter(frame->planner, callee);
    for (int i = 0; i < op->operand_count; i++)
        inner.blocks[i] = retained(frame->blocks[op_operand(op, i)->number]);
    walk(&inner, false);
    for (int i = 0; i < op->result_count; i++)
        frame->blocks[op->results[i].number] = retained(inner.blocks[op_operand(callee->last, i)->number]);
}

static void walk(struct frame *frame, bool plans)
{
    for (struct op *op = frame->function->first; op != frame->function->last; op = op->next) {
        struct function *callee = op_callee(frame->function->module, op);
        if (plans && op->result_count)
            choose_placement(frame, op);
        if (callee)
            walk_call(frame, op, callee);
        else if (op_shares_buffer(frame->planner->lowering, op))
            frame->blocks[op->results->number] = retained(frame->blocks[op_operand(op, 0)->number]);
        else
            for (int i = 0; i < op->result_count; i++)
                allocate(frame, &op->results[i]);
        for (int i = 0; i < op->operand_count; i++)
            if (op_operand(op, i) && last_user(frame, op_operand(op, i)) == op)
                release(frame, op_operand(op, i));
        for (int i = 0; i < op->result_count; i++)
            if (!op->results[i].uses)
                release(frame, &op->results[i]);
    }
}

bool keep_in_l1(struct lowering *lowering, struct function *function)
{
    if (function_is_const_eval(function))
        return true;
    struct function *original = function_clone(function, lowering->scratch);
    struct target smaller_l1 = lowering->target;
    smaller_l1.chip.l1_base += memory_capacity(&smaller_l1, MEMORY_L1) / SCRATCH_SHARE;
    struct planner planner = { lowering, allocator_create(lowering->scratch, &smaller_l1, MEMORY_DRAM),
                               allocator_create(lowering->scratch, &smaller_l1, MEMORY_L1) };
    struct frame frame = enter(&planner, function);
    for (int i = 0; i < function->argument_count; i++)
        allocate(&frame, &function->arguments[i]);
    for (int i = 0; i < function->argument_count; i++)
        if (!function->arguments[i].uses)
            release(&frame, &function->arguments[i]);
    walk(&frame, true);
    if (planner.has_overflowed)
        *function = *original;
    return true;
}
