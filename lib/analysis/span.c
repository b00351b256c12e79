#include "analysis/span.h"

#include "ops/op.h"

struct span_marks span_marks_of(struct function *function, struct arena *arena)
{
    int count = function_number_values(function);
    struct span_marks marks = { function, count, ARENA_NEW(arena, struct span_mark, count) };
    for (int i = 0; i < function->argument_count; i++)
        marks.items[i] = (struct span_mark){ &function->arguments[i], .start = -1 };
    EACH_OP (op, function)
        for (int i = 0; i < op->result_count; i++)
            marks.items[op->results[i].number] = (struct span_mark){ &op->results[i], .start = -1 };
    return marks;
}

/* NULL if the op updates nothing in place. */
static struct span_mark *updated_mark(const struct span_marks *marks, const struct op *op)
{
    const struct value *updated = op->def ? op_operand(op, op_updated_operand(op)) : NULL;
    return updated ? &marks->items[updated->number] : NULL;
}

static enum span_role role_by_operands(const struct span_marks *marks, const struct op *op)
{
    enum span_role role = op_has_trait(op, TRAIT_FRESH) ? SPAN_OUTSIDE : SPAN_CONSTANT;
    for (int i = 0; i < op->operand_count; i++) {
        const struct span_mark *operand = op_operand(op, i) ? &marks->items[op_operand(op, i)->number] : NULL;
        if (operand && (operand->role >= SPAN_START || operand->is_updated))
            return SPAN_INSIDE;
        if (operand && operand->role == SPAN_OUTSIDE)
            role = SPAN_OUTSIDE;
    }
    return role;
}

static void spread_roles(struct span_marks *marks)
{
    EACH_OP (op, marks->function) {
        enum span_role role = role_by_operands(marks, op);
        for (int i = 0; i < op->result_count; i++)
            if (marks->items[op->results[i].number].role == SPAN_OUTSIDE)
                marks->items[op->results[i].number].role = role;
        if (role == SPAN_INSIDE && updated_mark(marks, op))
            updated_mark(marks, op)->is_updated = true;
    }
}

static bool is_in_span(const struct span_marks *marks, const struct op *op)
{
    for (int i = 0; i < op->result_count; i++) {
        const struct span_mark *result = &marks->items[op->results[i].number];
        if (result->is_needed && (result->role == SPAN_INSIDE || result->role == SPAN_CONSTANT))
            return true;
    }
    const struct span_mark *updated = updated_mark(marks, op);
    return updated && updated->is_needed && updated->is_updated;
}

void span_find(struct span_marks *marks, const struct value *end, struct arena *arena)
{
    spread_roles(marks);
    marks->items[end->number].is_needed = true;
    EACH_OP_BACKWARDS (op, marks->function) {
        if (!is_in_span(marks, op))
            continue;
        ARRAY_PUSH(arena, &marks->ops, op);
        for (int i = 0; i < op->operand_count; i++)
            if (op_operand(op, i))
                marks->items[op_operand(op, i)->number].is_needed = true;
    }
}
