/* Elementwise ops that wait for each other become one formula, and so one pass over memory. */
#include "run/datum.h"

int express_op(const struct execution *execution, struct formula *formula, const int *terms)
{
    int term = execution->op->def->express(execution, formula, terms);
    enum dtype dtype = execution_dtype(execution, 0);
    bool is_done = term == formula->term_count - 1 && formula->terms[term].dtype == dtype;
    return is_done ? term : formula_unary(formula, STEP_CONVERT, dtype, term);
}

static bool is_elementwise(const struct datum *reader, const struct datum *operand)
{
    return operand->op && operand->op->def->express && !operand->rows.count &&
           shape_equal(&operand->copies->shape, &reader->copies->shape);
}

static bool has_room(const struct formula *formula, int inputs, int terms)
{
    return formula->input_count + inputs <= FORMULA_MAX_INPUTS && formula->term_count + terms <= FORMULA_MAX_TERMS;
}

/* Numbers an operand that is not a member with its term, unless it has to be computed first. */
static bool take_operand(struct formula *formula, struct datum *operand)
{
    bool is_last_use = operand->reads == operand->home->owners;
    const struct formula *part = operand->formula;
    if (part && (is_last_use || datum_is_conversion(operand)) && shape_equal(&part->shape, &formula->shape) &&
        has_room(formula, part->input_count, part->term_count))
        operand->number = formula_splice(formula, part);
    if (datum_is_pending(operand))
        return operand->number >= 0;
    operand->number = formula_operand(formula, operand->copies);
    if (is_last_use && formula->terms[operand->number].step == STEP_INPUT &&
        buffer_is_writable(operand->copies->buffer))
        formula->spare_inputs |= 1u << (formula->input_count - 1);
    return true;
}

/* A formula that is full is cut after the member before this one, or else filled by this one's own operands. */
static struct datum *place_to_cut(const struct region *region, int index)
{
    if (index + 1 < region->count)
        return region->members[index + 1];
    struct datum *const *operand = region->members[index]->operands;
    while (!*operand || !datum_is_pending(*operand))
        operand++;
    return *operand;
}

/* Adds the member at this index, or returns what to compute first. */
static struct datum *add_member(struct formula *formula, const struct region *region, int index, struct heap *heap)
{
    struct datum *member = region->members[index];
    int terms[MAX_OPERANDS];
    for (int i = 0; i < member->operand_count; i++) {
        struct datum *operand = member->operands[i];
        if (operand && operand->number < 0 && !has_room(formula, 1, 1))
            return place_to_cut(region, index);
        if (operand && operand->number < 0 && !take_operand(formula, operand))
            return operand;
        terms[i] = operand ? operand->number : -1;
    }
    if (!has_room(formula, 0, MAX_OP_TERMS + 1))
        return place_to_cut(region, index);
    struct execution execution = { member->op, .heap = heap, .diag = heap->diag, .target = member->target,
                                   .as_device = member->as_device };
    member->number = express_op(&execution, formula, terms);
    return NULL;
}

struct datum *compute_fused(struct datum *root, struct heap *heap, struct tensor *result)
{
    struct region region;
    struct formula formula;
    formula_start(&formula, &root->copies->shape);
    struct datum *obstacle = NULL;
    region_open(&region, root, is_elementwise);
    for (int i = region.count - 1; i >= 0 && !obstacle; i--)
        obstacle = add_member(&formula, &region, i, heap);
    region_close(&region);
    if (!obstacle)
        *result = formula_evaluate(heap, &formula);
    return obstacle;
}
