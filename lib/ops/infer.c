#include "ops/infer.h"

bool infer_same_shape(const struct op *op, struct shape *results, struct diag *diag)
{
    for (int i = 0; i < op->result_count; i++)
        results[i] = *op_operand_shape(op, 0);
    return true;
}

bool infer_broadcast(const struct op *op, struct shape *results, struct diag *diag)
{
    *results = *op_operand_shape(op, 0);
    for (int i = 1; i < op->operand_count; i++)
        if (op_operand(op, i) && !shape_broadcast(results, op_operand_shape(op, i), results))
            return op_error(diag, op, "%s has shape %s, which does not broadcast with %s", op_operand_def(op, i)->name,
                            shape_phrase(op_operand_shape(op, i)).text, shape_phrase(results).text);
    return true;
}

bool infer_declared(const struct op *op, struct shape *results, struct diag *diag)
{
    for (int i = 0; i < op->result_count; i++) {
        if (!op->results[i].type)
            return op_error(diag, op, "needs a declared result type");
        results[i] = op->results[i].type->shape;
    }
    return true;
}

bool check_axis(const struct op *op, const char *name, int rank, struct diag *diag)
{
    int64_t axis = op_int(op, name), count = larger(rank, 1);
    if (axis < -count || axis >= count)
        return op_error(diag, op, "%s %" PRId64 " is outside rank %d", name, axis, rank);
    return true;
}

bool check_rank(const struct op *op, int operand, int lowest, int highest, struct diag *diag)
{
    const struct shape *shape = op_operand_shape(op, operand);
    if (shape->rank >= lowest && shape->rank <= highest)
        return true;
    struct phrase wanted = phrase_printf("%d", lowest);
    if (highest >= LIMIT_RANK)
        phrase_add(&wanted, " or more");
    else if (highest > lowest)
        phrase_add(&wanted, " to %d", highest);
    return op_error(diag, op, "%s must have rank %s, but has shape %s", op_operand_def(op, operand)->name, wanted.text,
                    shape_phrase(shape).text);
}

bool check_range(const struct op *op, const char *name, int64_t lowest, int64_t highest, struct diag *diag)
{
    const struct attr *attr = op_def_attr(op->def, op->dialect, name) ? op_attr(op, name) : NULL;
    if (!attr)
        return true;
    struct ints values = attr->kind == ATTR_INTS ? attr->ints : (struct ints){ 1, &attr->integer };
    for (int i = 0; i < values.count; i++) {
        int64_t value = values.items[i];
        if (value < lowest || value > highest)
            return op_error(diag, op, "%s must be at %s %" PRId64 ", but %s %" PRId64, name,
                            value < lowest ? "least" : "most", value < lowest ? lowest : highest,
                            attr->kind == ATTR_INTS ? "holds" : "is", value);
    }
    return true;
}

bool check_length(const struct op *op, const char *name, int length, struct diag *diag)
{
    struct ints ints = op_ints(op, name);
    if (ints.count != length)
        return op_error(diag, op, "%s must have %d items, but is %s", name, length, ints_phrase(ints).text);
    return true;
}

struct phrase ints_phrase(struct ints ints)
{
    struct phrase phrase = { "[" };
    for (int i = 0; i < ints.count && i < 2 * MAX_RANK; i++)
        phrase_add(&phrase, "%s%" PRId64, i ? ", " : "", ints.items[i]);
    phrase_add(&phrase, "]");
    return phrase;
}
