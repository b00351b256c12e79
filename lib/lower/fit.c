#include "lower/fit.h"

#include "device/memory.h"
#include "rules/planning.h"
#include "rules/rules.h"

/* Where the search for an op's types starts. Rules that are code cannot say what they want, but DRAM nearly always has
 * it, in one layout or the other. */
enum place { AS_GIVEN, IN_DRAM, IN_DRAM_TILES, IN_DRAM_ROWS, PLACE_COUNT };

struct start {
    enum place place;
    bool asks_for_first_dtype; /* for the result, and not for the declared one */
};

bool check_runs_as_declared(const struct lowering *lowering, const struct op *op, struct diag *diag)
{
    struct rule_check check = { op, &lowering->target, diag };
    struct plan *plan = lowering->plan;
    if (!op_check_rules(&check))
        return false;
    if (!op_has_plan(op))
        return true;
    op_plan(plan, op, &lowering->target, NULL, true);
    if (plan->throws)
        return plan->fault == FAULT_OUT_OF_MEMORY || rule_thrown(&check, plan);
    check.rule = NULL;
    for (int i = 0; i < op->result_count; i++)
        if (!plan_gives_declared(plan, op, i))
            return diag && rule_broken(&check, NULL, FAULT_LAYOUT, NULL,
                                       "gives %s in the library, but its result is declared %s",
                                       type_phrase(planned_type(lowering->module, plan, op, i)).text,
                                       type_phrase(op->results[i].type).text);
    return true;
}

bool keeps_rules(const struct lowering *lowering, const struct op *op)
{
    return check_runs_as_declared(lowering, op, NULL);
}

bool op_converts(const struct op *op)
{
    return op_has_trait(op, TRAIT_TRANSFERS) ||
           op_is_among(op, OPS(OP_BITCAST_CONVERT, OP_QUANTIZE, OP_DEQUANTIZE, OP_REQUANTIZE));
}

struct gauge {
    struct device_memory memory;
    int64_t need;
};

static void measure(struct gauge *gauge, int64_t scratch)
{
    const struct allocator *l1 = &gauge->memory.allocators[MEMORY_L1];
    gauge->need = larger(gauge->need, l1->capacity - allocator_bottom_room(l1) + scratch);
}

static void measure_buffer(void *gauge, struct allocation *allocation, int result)
{
    measure(gauge, 0);
}

static void measure_launch(void *context, const struct launch *launch)
{
    struct gauge *gauge = context;
    measure(gauge, launch_scratch(launch, &gauge->memory.target->chip));
}

static bool is_for_dram(void *gauge, const struct plan *plan, const struct plan_step *step, int result)
{
    return step->action == PLAN_TAKE && plan->buffers.items[step->buffer].memory == MEMORY_DRAM;
}

int64_t planned_l1_need(const struct lowering *lowering)
{
    struct plan *plan = lowering->plan;
    struct gauge gauge = { .need = 0 };
    device_memory_start(&gauge.memory, plan->arena, &lowering->target, false);
    gauge.memory.watcher = (struct memory_watcher){ &gauge, measure_buffer, NULL, measure_launch, is_for_dram };
    struct allocation **operands = ARENA_NEW(plan->arena, struct allocation *, plan->operand_count);
    return !plan->throws && device_memory_follow(&gauge.memory, plan, operands, NULL, 0) ? gauge.need : NO_ROOM;
}

static bool is_tensor(const struct value *value)
{
    return value && value->type->kind == TYPE_TENSOR;
}

static struct op *copy_op(struct arena *arena, const struct op *op)
{
    struct op *copy = arena_copy(arena, op, sizeof *op);
    copy->operands = ARENA_NEW(arena, struct use, op->operand_count);
    for (int i = 0; i < op->operand_count; i++)
        if (op_operand(op, i))
            copy->operands[i].value = arena_copy(arena, op_operand(op, i), sizeof(struct value));
    copy->results = ARENA_NEW(arena, struct value, op->result_count);
    for (int i = 0; i < op->result_count; i++)
        copy->results[i] = (struct value){ op->results[i].type, copy };
    return copy;
}

static const struct type *operand_start(struct module *module, const struct type *type, enum place place)
{
    if (type->placement && place == AS_GIVEN)
        return type;
    struct placement placement = DRAM_TILES;
    if (place == IN_DRAM_ROWS || (place == IN_DRAM && type->placement))
        placement.layout = place == IN_DRAM ? type->placement->layout : LAYOUT_ROW_MAJOR;
    return type_with_placement(module, type, &placement);
}

/* Of the first operand. Only a share of a tensor that is spread over a mesh need fit a chip, so the whole stays on the
 * host. */
static bool belongs_on_host(const struct lowering *lowering, const struct op *op)
{
    return op_is(op, OP_WRITE_TENSOR) ||
           (lowering->source == TTIR && (op_is(op, OP_DISTRIBUTE_TENSOR) || op_is(op, OP_AGGREGATE_TENSOR)));
}

/* Most ops give their first operand's dtype, whatever they are asked for. Of an op that has no plan to say so, that is
 * assumed, unless it turns floats into integers or the reverse. */
static bool follows_first_dtype(const struct op *trial, struct start start)
{
    enum dtype first = op_operand_type(trial, 0)->dtype, declared = trial->results->type->dtype;
    if (op_converts(trial) || (op_operand_def(trial, 0)->flags & INDICES))
        return false;
    return start.asks_for_first_dtype || (!trial->def->plan && (op_has_trait(trial, TRAIT_MOVES) ||
                                                                dtype_is_float(first) == dtype_is_float(declared)));
}

/* The declared type if the rules allow it, and else what TTNN gives when it is asked for nothing special. */
static const struct type *result_start(const struct lowering *lowering, const struct op *trial, int index,
                                       struct start start)
{
    struct module *module = lowering->module;
    const struct type *type = trial->results[index].type;
    if (type->placement && start.place == AS_GIVEN && !start.asks_for_first_dtype &&
        op_demanded_type(module, trial, index, true, lowering->target.date) == type)
        return type;
    struct placement placement = DRAM_TILES;
    const struct value *first = op_operand(trial, 0);
    if (is_tensor(first)) {
        if (!(op_operand_def(trial, 0)->flags & INDICES))
            placement.layout = first->type->placement->layout;
        if (first->type->placement->memory == MEMORY_HOST && op_has_trait(trial, TRAIT_MOVES))
            placement.memory = MEMORY_HOST;
        if (index == 0 && type->dtype != first->type->dtype && follows_first_dtype(trial, start))
            type = type_with_dtype(module, type, first->type->dtype);
    }
    return type_with_placement(module, type, &placement);
}

/* The op with the types that the rules' fields ask for. */
static struct op *settle(struct lowering *lowering, const struct op *op, struct start start)
{
    struct module *module = lowering->module;
    struct op *trial = copy_op(lowering->trials, op);
    for (int i = 0; i < op->operand_count; i++)
        if (is_tensor(op_operand(op, i)))
            op_operand(trial, i)->type = operand_start(module, op_operand_type(op, i), start.place);
    if (belongs_on_host(lowering, op)) {
        struct placement host = { op_operand_type(trial, 0)->placement->layout, MEMORY_HOST };
        op_operand(trial, 0)->type = type_with_placement(module, op_operand_type(trial, 0), &host);
    }
    for (int i = 0; i < op->operand_count; i++)
        if (is_tensor(op_operand(op, i)))
            op_operand(trial, i)->type = op_demanded_type(module, trial, i, false, lowering->target.date);
    for (int i = 0; i < op->result_count; i++)
        if (is_tensor(&op->results[i])) {
            trial->results[i].type = result_start(lowering, trial, i, start);
            trial->results[i].type = op_demanded_type(module, trial, i, true, lowering->target.date);
        }
    return trial;
}

/* Gives the results the types that the library gives them, and returns whether that changed any. Another shape than the
 * declared one is not for a conversion to mend. */
static bool take_real_types(const struct lowering *lowering, struct op *trial)
{
    const struct plan *plan = lowering->plan;
    bool has_changed = false;
    for (int i = 0; !plan->throws && i < trial->result_count; i++) {
        const struct type *real = planned_type(lowering->module, plan, trial, i);
        has_changed |= real != trial->results[i].type;
        if (shape_equal(&real->shape, &trial->results[i].type->shape))
            trial->results[i].type = real;
    }
    return has_changed;
}

static enum fitness plan_fitness(const struct lowering *lowering, struct op *trial)
{
    const struct plan *plan = lowering->plan;
    if (!op_keeps_rules((struct rule_check){ trial, &lowering->target }))
        return FITS_NOT;
    if (!op_has_plan(trial))
        return FITS_EXACTLY;
    op_plan(lowering->plan, trial, &lowering->target, NULL, true);
    if ((take_real_types(lowering, trial) && !keeps_rules(lowering, trial)) ||
        (plan->throws && plan->fault != FAULT_OUT_OF_MEMORY))
        return FITS_NOT;
    return planned_l1_need(lowering) == NO_ROOM ? FITS_WITHOUT_ROOM : FITS_EXACTLY;
}

static bool holds_indices(const struct op *op, int operand, enum dtype dtype)
{
    return dtype_in(dtype, ONLY(I32) | ONLY(U32)) ||
           (dtype == DTYPE_U16 && op->def->index_limit && op->def->index_limit(op, operand) <= UINT16_MAX + 1);
}

static enum fitness operand_fitness(const struct op *op, const struct op *trial, int index)
{
    if (!is_tensor(op_operand(op, index)))
        return FITS_EXACTLY;
    enum dtype from = op_operand_type(op, index)->dtype, to = op_operand_type(trial, index)->dtype;
    unsigned flags = op_operand_def(op, index)->flags;
    if (from == to || (flags & UNREAD))
        return FITS_EXACTLY;
    if (flags & INDICES)
        return dtype_holds(to, from) || holds_indices(op, index, to) ? FITS_EXACTLY : FITS_NOT;
    if (flags & UPDATED)
        return FITS_NOT;
    const struct value *target = op->result_count ? op->results : op_operand(op, op_updated_operand(op));
    if (op_has_trait(op, TRAIT_MOVES))
        return dtype_holds(to, from) || (target && to == target->type->dtype) ? FITS_EXACTLY : FITS_NOT;
    if (dtype_holds(to, from))
        return dtype_is_float(to) == dtype_is_float(from) ? FITS_EXACTLY : FITS_ROUNDED;
    bool is_real = dtype_is_float(from) || (target && dtype_is_float(target->type->dtype));
    return is_real && dtype_is_float(to) ? FITS_ROUNDED : FITS_NOT;
}

static struct fit fit_from(struct lowering *lowering, const struct op *op, struct start start)
{
    struct op *trial = settle(lowering, op, start);
    struct fit fit = { plan_fitness(lowering, trial), trial };
    for (int i = 0; i < op->operand_count; i++)
        fit.fitness = (enum fitness)larger(fit.fitness, operand_fitness(op, trial, i));
    return fit;
}

static bool asks_for_another_dtype(const struct op *trial)
{
    return trial->result_count && is_tensor(op_operand(trial, 0)) && is_tensor(trial->results) &&
           trial->results->type->dtype != op_operand_type(trial, 0)->dtype;
}

struct fit fit_op(struct lowering *lowering, const struct op *op)
{
    struct fit best = { FITS_NOT };
    arena_reset(lowering->trials);
    for (enum place place = AS_GIVEN; place < PLACE_COUNT && best.fitness > FITS_ROUNDED; place++) {
        struct fit fit = fit_from(lowering, op, (struct start){ place });
        if (fit.fitness == FITS_NOT && asks_for_another_dtype(fit.trial))
            fit = fit_from(lowering, op, (struct start){ place, .asks_for_first_dtype = true });
        if (fit.fitness < best.fitness || (best.fitness == FITS_NOT && place == IN_DRAM))
            best = fit;
    }
    return best;
}

static void keep_first_text(void *listener, const struct message *message)
{
    struct phrase *phrase = listener;
    if (!phrase->text[0])
        phrase_add(phrase, "%s", message->text);
}

struct phrase broken_rule_phrase(const struct lowering *lowering, const struct op *op)
{
    struct phrase phrase = { 0 };
    struct diag diag = { .listen = keep_first_text, .listener = &phrase };
    check_runs_as_declared(lowering, op, &diag);
    return phrase;
}

bool fit_refuse(struct lowering *lowering, const struct op *op, struct fit fit)
{
    for (int i = 0; i < op->operand_count; i++)
        if (operand_fitness(op, fit.trial, i) == FITS_NOT)
            return op_fault(lowering->diag, op, FAULT_UNSUPPORTED,
                            "cannot be lowered: the device needs %s in %s, which would change its %s values",
                            op_operand_def(op, i)->name, dtype_name(op_operand_type(fit.trial, i)->dtype),
                            dtype_name(op_operand_type(op, i)->dtype));
    op_fault(lowering->diag, op, FAULT_UNSUPPORTED, "cannot be lowered: no conversion or decomposition makes it legal");
    diag_note(lowering->diag, op->location, "%s", broken_rule_phrase(lowering, fit.trial).text);
    return false;
}
