/* Gives every TTNN op the types that the device's rules ask for, by converting its operands before it and, where the
 * program states another type, its results after it. A result with no placement takes the one that the op gives, so
 * a layout changes only where some op needs it to.
 *
 * In a user's own TTNN, an op that keeps the rules is left alone, and every change is reported in a note. */
#include "lower/fit.h"
#include "lower/names.h"
#include "lower/transfer.h"
#include "ops/compose.h"
#include "ops/verify.h"
#include "rules/rules.h"

struct legalizer {
    struct lowering *lowering;
    struct function *function;
    struct transfers transfers;
    struct value **successors; /* by value number: the converted tensor that was updated in its stead */
};

static struct value *transfer_before(struct legalizer *legalizer, const struct op *op, struct op *before,
                                     struct value *value, const struct type *type)
{
    struct builder builder = {
        legalizer->lowering->module, legalizer->function, before, TTNN, op->spelling, op->location
    };
    return build_transfer(&legalizer->transfers, &builder, value, type);
}

static void note_change(const struct legalizer *legalizer, const struct op *op, const char *tensor,
                        const struct type *from, const struct type *to)
{
    if (legalizer->lowering->source == TTNN)
        diag_note(legalizer->lowering->diag, op->location, "'%s' op: converted %s from %s to %s", op->spelling, tensor,
                  type_phrase(from).text, type_phrase(to).text);
}

/* An update in place went to a converted tensor. It is copied back, so that aliases and callers see it; where no copy
 * is possible or nobody else could look, the converted tensor takes over. */
static void redirect_update(struct legalizer *legalizer, struct op *op, struct value *original, struct value *converted)
{
    if (legalizer->lowering->source == TTIR || original->type->placement->memory == MEMORY_HOST) {
        converted->number = original->number;
        legalizer->successors[original->number] = converted;
        return;
    }
    struct builder after = builder_at(legalizer->function, op);
    after.before = op->next;
    struct value *contents = build_transfer(&legalizer->transfers, &after, converted, original->type);
    build_op(&after, OP_COPY, VALUES(contents, original), NO_ATTRS, 0);
}

static void convert_operand(struct legalizer *legalizer, struct op *op, int index, const struct type *type)
{
    struct value *value = op_operand(op, index);
    if (!value || value->type->kind != TYPE_TENSOR)
        return;
    struct value *converted = transfer_before(legalizer, op, op, value, type);
    if (converted == value)
        return;
    note_change(legalizer, op, op_operand_def(op, index)->name, value->type, type);
    op_set_operand(op, index, converted);
    if (op_operand_def(op, index)->flags & UPDATED)
        redirect_update(legalizer, op, value, converted);
}

static void retype_result(struct legalizer *legalizer, struct op *op, struct value *result, const struct type *type)
{
    const struct type *declared = result->type;
    if (type == declared)
        return;
    result->type = type;
    if (declared->placement)
        note_change(legalizer, op, "the result", type, declared);
    else
        declared = type_with_placement(legalizer->lowering->module, declared,
                                       dtype_in(declared->dtype, BLOCK_FLOATS) ? &DRAM_TILES : type->placement);
    struct use *uses = result->uses;
    struct value *converted = transfer_before(legalizer, op, op->next, result, declared);
    if (converted != result)
        value_succeed(legalizer->lowering->module, result, uses, converted);
}

/* Writes a change of side, memory, layout or dtype anew, in the primitive ops of today. */
static void rebuild_transfer(struct legalizer *legalizer, struct op *op)
{
    struct value *input = op_operand(op, 0);
    struct op *previous = op->previous;
    struct transfers unshared = { legalizer->lowering, { .arena = legalizer->lowering->scratch } };
    struct builder builder = builder_at(legalizer->function, op);
    struct value *result = build_transfer(&unshared, &builder, input, op->results->type);
    if (result == input &&
        legalizer->lowering->source == TTNN) /* the program may free either value, so they stay two */
        result = build_as(&builder, input->type, OP_RESHAPE, VALUES(input),
                          DICT({ "shape", attr_shape(builder.module, &input->type->shape) }));
    value_succeed(legalizer->lowering->module, op->results, op->results->uses, result);
    struct phrase steps = { 0 };
    for (const struct op *step = previous ? previous->next : legalizer->function->first; step != op; step = step->next)
        phrase_add(&steps, "%sttnn.%s", steps.text[0] ? ", " : "", op_code_name(step->def->code));
    if (legalizer->lowering->source == TTNN)
        diag_note(legalizer->lowering->diag, op->location, "'%s' op: replaced by %s", op->spelling, steps.text);
    op_erase(legalizer->function, op);
}

static void note_new_date(const struct legalizer *legalizer, const struct op *op)
{
    const struct lowering *lowering = legalizer->lowering;
    struct target then = lowering->target;
    then.date = lowering->source_date;
    if (lowering->source == TTNN && !op_keeps_rules((struct rule_check){ op, &then }))
        diag_note(lowering->diag, op->location,
                  "'%s' op breaks a rule of %s, and is legal now that the program is dated %s", op->spelling,
                  date_phrase(then.date).text, date_phrase(lowering->target.date).text);
}

static bool legalize_op(struct legalizer *legalizer, struct op *op)
{
    struct lowering *lowering = legalizer->lowering;
    bool is_to_be_split = op_is(op, OP_TO_DTYPE) || op_is(op, OP_TO_TENSOR_SPEC);
    if (op_has_trait(op, TRAIT_TRANSFERS) && op->results->type->placement &&
        (is_to_be_split || !keeps_rules(lowering, op))) {
        rebuild_transfer(legalizer, op);
        return true;
    }
    if (is_to_be_split) /* with no placement stated, only the dtype is left to change */
        op->def = op_def_of(TTNN, OP_TYPECAST);
    struct fit fit = fit_op(lowering, op);
    if (fit.fitness == FITS_NOT)
        return fit_refuse(lowering, op, fit);
    for (int i = 0; i < op->operand_count; i++)
        if (op_operand(op, i))
            convert_operand(legalizer, op, i, op_operand_type(fit.trial, i));
    for (int i = 0; i < op->result_count; i++)
        retype_result(legalizer, op, &op->results[i], fit.trial->results[i].type);
    note_new_date(legalizer, op);
    return true;
}

/* A call or a return takes the types that the function states. */
static void legalize_passing(struct legalizer *legalizer, struct op *op)
{
    const struct function *callee = op_callee(legalizer->lowering->module, op);
    for (int i = 0; i < op->operand_count; i++) {
        const struct type *type = callee ? callee->arguments[i].type : legalizer->function->result_types[i];
        if (type->placement)
            convert_operand(legalizer, op, i, type);
    }
    for (int i = 0; callee && i < op->result_count; i++) {
        const struct type *type = callee->result_types[i];
        if (type->kind == TYPE_TENSOR && !type->placement)
            type = type_with_placement(legalizer->lowering->module, type, &DRAM_TILES);
        retype_result(legalizer, op, &op->results[i], type);
    }
}

static void follow_successors(const struct legalizer *legalizer, struct op *op)
{
    for (int i = 0; i < op->operand_count; i++)
        if (op_operand(op, i) && legalizer->successors[op_operand(op, i)->number])
            op_set_operand(op, i, legalizer->successors[op_operand(op, i)->number]);
}

bool legalize(struct lowering *lowering, struct function *function)
{
    struct map no_steps = { .arena = lowering->scratch };
    struct legalizer legalizer = { lowering,
                                   function,
                                   { lowering, no_steps },
                                   ARENA_NEW(lowering->scratch, struct value *, numbered_value_count(function)) };
    EACH_OP (op, function) {
        bool may_update = op_updated_operand(op) >= 0 || op_is(op, OP_CALL);
        follow_successors(&legalizer, op);
        if (may_update)
            legalizer.transfers.steps = no_steps;
        if (op->dialect != TTNN)
            legalize_passing(&legalizer, op);
        else if (!legalize_op(&legalizer, op))
            return false;
        if (may_update)
            legalizer.transfers.steps = no_steps;
    }
    return true;
}

/* The promise that tt-lower makes, checked by the simulator's own rules. */
bool check_rules(struct lowering *lowering, struct function *function)
{
    EACH_OP (op, function)
        if (!check_runs_as_declared(lowering, op, lowering->diag))
            return false;
    return true;
}
