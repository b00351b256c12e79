/* Keeps activations in L1, interleaved or sharded, whichever is estimated to save the ops on both sides most time.
 *
 * The pass takes each op's plan through the device's memory, as the simulator does, so it knows every address. A result
 * goes to L1 if it lands above all that the ops need while it lives. To make that room, tensors that are needed further
 * off are spilled: copied to DRAM. Should an op still not run when its turn comes, more are, until it is as it was
 * before the pass. And should even that run out of some memory, break a rule or be slower, the function is put back. */
#include "device/memory.h"
#include "ir/clone.h"
#include "lower/fit.h"
#include "lower/optimize/cost.h"
#include "lower/optimize/l1_room.h"
#include "lower/optimize/optimize.h"
#include "lower/optimize/shard_norms.h"
#include "ops/compose.h"
#include "ops/verify.h"
#include "rules/planning.h"

enum { SMALLEST_SIZE = 512 }; /* in each bank; it bounds how many tensors L1 holds */

/* A function on its way through the memory. A spilled value's copy takes over its number. */
struct frame {
    struct function *function;
    const struct fact *facts;
    struct allocation **allocations; /* by value number */
};

struct planner {
    struct lowering *lowering;
    struct outlook outlook;
    struct frame main;
    struct device_memory memory;
    ARRAY(struct value *) residents; /* in L1 through this pass, and still to be read */
    int64_t slack;                   /* the least room that a rehearsed launch has left */
    int64_t time;                    /* of the ops of `main` so far */
    bool has_overflowed;
};

static struct allocator *l1_of(struct planner *planner)
{
    return &planner->memory.allocators[MEMORY_L1];
}

static struct allocation **allocation_of(const struct frame *frame, const struct value *value)
{
    return &frame->allocations[value->number];
}

static unsigned last_use(const struct planner *planner, const struct value *value)
{
    return planner->main.facts[value->number].last_user->epoch;
}

static void release(struct planner *planner, struct frame *frame, const struct value *value)
{
    device_memory_release(&planner->memory, *allocation_of(frame, value));
    *allocation_of(frame, value) = NULL;
}

/* Takes the op that was planned last through the memory. It gets a hold of its own on any operand that it frees. */
static bool follow(struct planner *planner, const struct frame *frame, const struct op *op, struct allocation **results)
{
    struct plan *plan = planner->lowering->plan;
    struct allocation **operands = ARENA_NEW(plan->arena, struct allocation *, op->operand_count);
    for (int i = 0; i < op->operand_count; i++) {
        operands[i] = op_operand(op, i) ? *allocation_of(frame, op_operand(op, i)) : NULL;
        if (plan->buffers.items[i].is_freed)
            allocation_hold(operands[i]);
    }
    return device_memory_follow(&planner->memory, plan, operands, results, op->result_count);
}

static void run_op(struct planner *planner, struct frame *frame, const struct op *op)
{
    struct lowering *lowering = planner->lowering;
    struct allocation *results[MAX_PLAN_RESULTS] = { 0 };
    op_plan(lowering->plan, op, &lowering->target, l1_of(planner), true);
    planner->has_overflowed |= lowering->plan->throws || !follow(planner, frame, op, results);
    if (frame == &planner->main)
        planner->time = smaller(planner->time + planned_time(lowering), NO_TIME);
    for (int i = 0; i < op->result_count; i++)
        *allocation_of(frame, &op->results[i]) = results[i];
}

static void note_slack(void *context, const struct launch *launch)
{
    struct planner *planner = context;
    const struct chip *chip = &planner->lowering->target.chip;
    if (l1_of(planner)->in_use)
        planner->slack = smaller(planner->slack, scratch_room(l1_of(planner), chip) - launch_scratch(launch, chip));
}

/* Follows the op that was planned last, and gives its results back. Returns the address that the first had, or -1 if
 * the op had no room to spare. */
static int64_t rehearse(struct planner *planner, const struct op *op)
{
    struct allocation *results[MAX_PLAN_RESULTS] = { 0 };
    planner->slack = NO_ROOM;
    planner->memory.caches_programs = false;
    bool fits = follow(planner, &planner->main, op, results) && planner->slack >= SCRATCH_MARGIN &&
                allocator_bottom_room(l1_of(planner)) >= unknown_scratch(planner->lowering, op);
    planner->memory.caches_programs = true;
    int64_t address = !fits ? -1 : results[0] ? results[0]->address : 0;
    for (int i = 0; i < op->result_count; i++)
        device_memory_release(&planner->memory, results[i]);
    return address;
}

static bool is_operand_of(const struct op *op, const struct value *value)
{
    EACH_USE (use, value)
        if (use->op == op)
            return true;
    return false;
}

static void spill(struct planner *planner, struct op *before, size_t resident)
{
    struct frame *frame = &planner->main;
    struct value *victim = planner->residents.items[resident];
    struct builder builder = builder_at(frame->function, before);
    builder.dialect = TTNN;
    struct use *uses = victim->uses;
    struct value *copy =
        build_as(&builder, type_in_dram(builder.module, victim->type), OP_TO_MEMORY_CONFIG, VALUES(victim), NO_ATTRS);
    copy->number = victim->number;
    for (struct use *next; uses; uses = next) {
        next = uses->next;
        if (uses->op->epoch >= before->epoch)
            op_set_operand(uses->op, use_index(uses), copy);
    }
    struct allocation *old = *allocation_of(frame, victim);
    if (keeps_rules(planner->lowering, copy->producer))
        run_op(planner, frame, copy->producer);
    else
        planner->has_overflowed = true;
    device_memory_release(&planner->memory, old);
    planner->residents.items[resident] = planner->residents.items[--planner->residents.count];
}

/* Spills the tensor that is needed last, if that is after the op's result and if the result can have its room in the
 * end. */
static bool spill_for_result(struct planner *planner, struct op *op, int64_t room)
{
    size_t victim = SIZE_MAX;
    unsigned furthest = last_use(planner, op->results);
    for (size_t i = 0; i < planner->residents.count; i++) {
        const struct value *value = planner->residents.items[i];
        if (last_use(planner, value) <= last_use(planner, op->results) || is_operand_of(op, value)) {
            room += (*allocation_of(&planner->main, value))->footprint.per_bank;
        } else if (last_use(planner, value) > furthest) {
            furthest = last_use(planner, value);
            victim = i;
        }
    }
    if (victim == SIZE_MAX || room > l1_of(planner)->capacity)
        return false;
    spill(planner, op, victim);
    return !planner->has_overflowed;
}

static int64_t size_of(const struct lowering *lowering, const struct type *type)
{
    return footprint_of(&lowering->target, &type->shape, type->dtype, type->placement).per_bank;
}

/* Other ops gather a sharded tensor before they start, or deal their result out afterwards. */
static bool works_on_shards(const struct op *op)
{
    return (op_has_trait(op, TRAIT_ELEMENTWISE) && !op_converts(op)) || is_line_norm(op) ||
           op_is_among(op, OPS(OP_MATMUL, OP_LINEAR));
}

static bool suits_shards(const struct value *value)
{
    EACH_USE (use, value)
        if (!works_on_shards(use->op))
            return false;
    return works_on_shards(value->producer) && value->type->placement->layout == LAYOUT_TILE;
}

static bool try_result_type(struct planner *planner, struct op *op, const struct type *type)
{
    op->results->type = type;
    if (!plan_moved_op(&planner->outlook, op, l1_of(planner)) ||
        (op->results->type->placement->sharding && planner->lowering->plan->has_unknown_scratch))
        return false;
    type = op->results->type;
    int64_t address = rehearse(planner, op), lowest = outlook_lowest_address(&planner->outlook, op->results);
    int64_t room = larger(lowest, planner->outlook.needs[op->epoch]) + size_of(planner->lowering, type);
    while (address < lowest) {
        if (!spill_for_result(planner, op, room) || !plan_moved_op(&planner->outlook, op, l1_of(planner)) ||
            op->results->type != type)
            return false;
        address = rehearse(planner, op);
    }
    return true;
}

static bool may_move_result(const struct planner *planner, const struct op *op)
{
    const struct value *result = op->results;
    return op->result_count == 1 && op_has_plan(op) && result->uses && result->type->placement &&
           result->type->placement->memory == MEMORY_DRAM && !planner->main.facts[result->number].is_changing &&
           !planner->main.facts[result->number].is_returned;
}

struct choice {
    const struct type *type;
    int64_t time;
};

/* Lists the places in L1 that beat DRAM, the fastest first, and returns how many there are. */
static int list_choices(struct planner *planner, struct op *op, struct choice *choices)
{
    const struct lowering *lowering = planner->lowering;
    const struct type *original = op->results->type;
    int64_t least = size_of(lowering, type_in_l1(lowering, original, SHARDING_NONE));
    if (least < SMALLEST_SIZE || least >= l1_of(planner)->capacity)
        return 0;
    int64_t in_dram = outlook_time(&planner->outlook, op, original, l1_of(planner));
    enum sharding last = suits_shards(op->results) ? SHARDING_WIDTH : SHARDING_NONE;
    int count = 0;
    for (enum sharding sharding = SHARDING_NONE; sharding <= last; sharding++) {
        const struct type *type = type_in_l1(lowering, original, sharding);
        int64_t time =
            size_of(lowering, type) <= 2 * least ? outlook_time(&planner->outlook, op, type, l1_of(planner)) : NO_TIME;
        if (time >= smaller(in_dram, NO_TIME))
            continue;
        int at = count++;
        for (; at && choices[at - 1].time > time; at--)
            choices[at] = choices[at - 1];
        choices[at] = (struct choice){ type, time };
    }
    return count;
}

static bool move_result(struct planner *planner, struct op *op)
{
    const struct type *original = op->results->type;
    if (op_shares_buffer(planner->lowering, op)) /* a view goes where its operand is */
        return false;
    struct choice choices[SHARDING_COUNT];
    for (int i = 0, count = list_choices(planner, op, choices); i < count; i++)
        if (try_result_type(planner, op, choices[i].type))
            return true;
    op->results->type = original;
    return false;
}

/* The first of the op's operands that this pass has moved, or SIZE_MAX. */
static size_t moved_operand(const struct planner *planner, const struct op *op)
{
    for (size_t i = 0; i < planner->residents.count; i++)
        if (is_operand_of(op, planner->residents.items[i]))
            return i;
    return SIZE_MAX;
}

static size_t lowest_resident(const struct planner *planner)
{
    size_t lowest = 0;
    for (size_t i = 1; i < planner->residents.count; i++)
        if ((*allocation_of(&planner->main, planner->residents.items[i]))->address <
            (*allocation_of(&planner->main, planner->residents.items[lowest]))->address)
            lowest = i;
    return lowest;
}

/* For an op whose result is to stay where it is: spills the operands that it refuses, and what is in its way. */
static void clear_the_way(struct planner *planner, struct op *op)
{
    struct lowering *lowering = planner->lowering;
    const struct type *original = op->result_count ? op->results->type : NULL;
    while (planner->residents.count && !planner->has_overflowed) {
        size_t operand = moved_operand(planner, op);
        if (operand == SIZE_MAX)
            op_plan(lowering->plan, op, &lowering->target, l1_of(planner), true);
        bool runs =
            operand == SIZE_MAX ? !lowering->plan->throws : plan_moved_op(&planner->outlook, op, l1_of(planner));
        if (runs && rehearse(planner, op) >= 0)
            return;
        if (original)
            op->results->type = original;
        spill(planner, op, runs || operand == SIZE_MAX ? lowest_resident(planner) : operand);
    }
}

static void release_dead(struct planner *planner, struct frame *frame, const struct op *op)
{
    for (int i = 0; i < op->operand_count; i++)
        if (op_operand(op, i) && frame->facts[op_operand(op, i)->number].last_user == op)
            release(planner, frame, op_operand(op, i));
    for (int i = 0; i < op->result_count; i++)
        if (!op->results[i].uses)
            release(planner, frame, &op->results[i]);
}

static struct frame enter(struct planner *planner, struct function *function, const struct fact *facts)
{
    int count = numbered_value_count(function);
    return (struct frame){ function, facts, ARENA_NEW(planner->lowering->scratch, struct allocation *, count) };
}

/* The results stay for good. */
static void run_load_cached(struct planner *planner, const struct op *load)
{
    struct function *callee = op_callee(planner->lowering->module, load);
    struct frame frame = enter(planner, callee, facts_gather(planner->lowering, callee));
    for (int i = 0; i < load->operand_count; i++)
        frame.allocations[i] = allocation_hold(*allocation_of(&planner->main, op_operand(load, i)));
    for (const struct op *op = callee->first; op != callee->last; op = op->next) {
        run_op(planner, &frame, op);
        release_dead(planner, &frame, op);
    }
    for (int i = 0; i < load->result_count; i++)
        *allocation_of(&planner->main, &load->results[i]) =
            allocation_hold(*allocation_of(&frame, op_operand(callee->last, i)));
}

static void place_and_run(struct planner *planner, struct op *op)
{
    const struct type *original = op->result_count ? op->results->type : NULL;
    if (!may_move_result(planner, op) || !move_result(planner, op))
        clear_the_way(planner, op);
    run_op(planner, &planner->main, op);
    if (original && op->results->type != original)
        ARRAY_PUSH(planner->lowering->scratch, &planner->residents, op->results);
}

static void forget_dead_residents(struct planner *planner)
{
    size_t kept = 0;
    for (size_t i = 0; i < planner->residents.count; i++)
        if (*allocation_of(&planner->main, planner->residents.items[i]))
            planner->residents.items[kept++] = planner->residents.items[i];
    planner->residents.count = kept;
}

static void place_arguments(struct planner *planner)
{
    struct lowering *lowering = planner->lowering;
    const struct function *function = planner->main.function;
    for (int i = 0; i < function->argument_count; i++) {
        plan_argument(lowering->plan, function->arguments[i].type, &lowering->target);
        planner->has_overflowed |=
            !device_memory_follow(&planner->memory, lowering->plan, NULL, &planner->main.allocations[i], 1);
    }
    for (int i = 0; i < function->argument_count; i++)
        if (!function->arguments[i].uses)
            release(planner, &planner->main, &function->arguments[i]);
}

/* Constants are computed before anything is in L1. */
static void load_cached_first(struct function *function)
{
    struct op *rest = function->first;
    EACH_OP (op, function) {
        if (!op_is_among(op, OPS(OP_LOAD_CACHED, OP_GET_DEVICE)))
            continue;
        if (op == rest) {
            rest = op->next;
        } else {
            op_detach(function, op);
            op_insert(function, op, rest);
        }
    }
}

bool keep_in_l1(struct lowering *lowering, struct function *function)
{
    if (function_is_const_eval(function))
        return true;
    struct function *original = function_clone(function, lowering->scratch);
    load_cached_first(function);
    shard_line_norms(lowering, function);
    struct planner planner = { lowering, outlook_gather(lowering, function) };
    planner.main = enter(&planner, function, planner.outlook.facts);
    device_memory_start(&planner.memory, lowering->scratch, &lowering->target, true);
    planner.memory.watcher = (struct memory_watcher){ &planner, .launched = note_slack };
    place_arguments(&planner);
    for (struct op *op = function->first; op != function->last && !planner.has_overflowed; op = op->next) {
        if (op_is(op, OP_LOAD_CACHED))
            run_load_cached(&planner, op);
        else if (op->result_count > MAX_PLAN_RESULTS)
            planner.has_overflowed = true;
        else
            place_and_run(&planner, op);
        release_dead(&planner, &planner.main, op);
        forget_dead_residents(&planner);
    }
    while (planner.residents.count && !planner.has_overflowed) /* views that are returned */
        spill(&planner, function->last, lowest_resident(&planner));
    struct lowering quiet = *lowering;
    quiet.diag = NULL;
    if (planner.has_overflowed || planner.time > planner.outlook.time || !check_rules(&quiet, function))
        *function = *original;
    return true;
}
