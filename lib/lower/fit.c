#include "lower/fit.h"

#include "rules/planning.h"
#include "rules/rules.h"

/* Where the search for an op's types starts. Rules that are code cannot say what they want, but DRAM nearly always has
 * it, in one layout or the other. */
enum start { AS_GIVEN, IN_DRAM, IN_DRAM_TILES, IN_DRAM_ROWS, START_COUNT };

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
        return rule_thrown(&check, plan);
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

static bool call_passes(const struct op_def *def, char letter)
{
    for (const char *at = def->cpp ? strchr(def->cpp, '(') : NULL; at && (at = strchr(at + 1, letter));)
        if (strchr("( ", at[-1]) && strchr(",)", at[1]))
            return true;
    return !def->cpp;
}

bool row_chooses_dtype(const struct op_def *def)
{
    return call_passes(def, 'D');
}

bool row_chooses_memory(const struct op_def *def)
{
    return def->cpp && call_passes(def, 'M');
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

static const struct type *operand_start(struct module *module, const struct type *type, enum start start)
{
    if (type->placement && start == AS_GIVEN)
        return type;
    struct placement placement = DRAM_TILES;
    if (start == IN_DRAM_ROWS || (start == IN_DRAM && type->placement))
        placement.layout = start == IN_DRAM ? type->placement->layout : LAYOUT_ROW_MAJOR;
    return type_with_placement(module, type, &placement);
}

/* Of the first operand. Only a share of a tensor that is spread over a mesh need fit a chip, so the whole stays on the
 * host. */
static bool belongs_on_host(const struct lowering *lowering, const struct op *op)
{
    return op_is(op, OP_WRITE_TENSOR) ||
           (lowering->source == TTIR && (op_is(op, OP_DISTRIBUTE_TENSOR) || op_is(op, OP_AGGREGATE_TENSOR)));
}

/* The declared type if the rules allow it, and else what TTNN gives when it is asked for nothing special. */
static const struct type *result_start(const struct lowering *lowering, const struct op *trial, int index,
                                       enum start start)
{
    struct module *module = lowering->module;
    const struct type *type = trial->results[index].type;
    if (type->placement && start == AS_GIVEN &&
        op_demanded_type(module, trial, index, true, lowering->target.date) == type)
        return type;
    struct placement placement = DRAM_TILES;
    const struct value *first = op_operand(trial, 0);
    if (is_tensor(first)) {
        if (!call_passes(trial->def, 'L'))
            placement.layout = first->type->placement->layout;
        if (first->type->placement->memory == MEMORY_HOST && op_has_trait(trial, TRAIT_MOVES))
            placement.memory = MEMORY_HOST;
        if (index == 0 && !row_chooses_dtype(trial->def) && type->dtype != first->type->dtype)
            type = type_with_dtype(module, type, first->type->dtype);
    }
    return type_with_placement(module, type, &placement);
}

/* Another shape than the declared one is not for a conversion to mend. */
static void take_real_types(struct lowering *lowering, struct op *trial)
{
    if (!op_has_plan(trial) || !op_keeps_rules((struct rule_check){ trial, &lowering->target }))
        return;
    struct plan *plan = lowering->plan;
    op_plan(plan, trial, &lowering->target, NULL, true);
    for (int i = 0; !plan->throws && i < trial->result_count; i++)
        if (shape_equal(&plan->results[i].shape, &trial->results[i].type->shape))
            trial->results[i].type = planned_type(lowering->module, plan, trial, i);
}

static struct op *settle(struct lowering *lowering, const struct op *op, enum start start)
{
    struct module *module = lowering->module;
    struct op *trial = copy_op(lowering->scratch, op);
    for (int i = 0; i < op->operand_count; i++)
        if (is_tensor(op_operand(op, i)))
            op_operand(trial, i)->type = operand_start(module, op_operand_type(op, i), start);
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
    take_real_types(lowering, trial);
    return trial;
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
        return dtype_holds(to, from) || dtype_in(to, ONLY(I32) | ONLY(U32)) ? FITS_EXACTLY : FITS_NOT;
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

struct fit fit_op(struct lowering *lowering, const struct op *op)
{
    struct fit fit = { FITS_NOT, settle(lowering, op, AS_GIVEN) };
    for (enum start start = IN_DRAM; !keeps_rules(lowering, fit.trial); start++) {
        if (start == START_COUNT)
            return (struct fit){ FITS_NOT, settle(lowering, op, IN_DRAM) };
        fit.trial = settle(lowering, op, start);
    }
    fit.fitness = FITS_EXACTLY;
    for (int i = 0; i < op->operand_count; i++)
        fit.fitness = (enum fitness)larger(fit.fitness, operand_fitness(op, fit.trial, i));
    return fit;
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
