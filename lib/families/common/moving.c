#include "families/common/moving.h"

#include "ir/fields.h"

const struct placement *asked_memory(const struct op *op)
{
    const struct placement *placement = op->results[0].type->placement;
    return placement->memory == MEMORY_HOST ? NULL : placement;
}

static const char *operand_name(const struct op *op, int operand)
{
    return op_operand_def(op, operand)->name;
}

bool check_keeps_dtype(const struct op *op, int operand, int result, struct diag *diag)
{
    const struct type *given = op_operand_type(op, operand), *declared = op->results[result].type;
    return !declared || dtype_on_host(given->dtype) == dtype_on_host(declared->dtype) ||
           op_error(diag, op, "keeps the element type of %s, which is %s, but its result is declared %s",
                    operand_name(op, operand), type_phrase(given).text, type_phrase(declared).text);
}

static bool disagree(const struct op *op, int first, int second, const char *what, struct diag *diag)
{
    return op_error(diag, op, "%s and %s must have the same %s, but are %s and %s", operand_name(op, first),
                    operand_name(op, second), what, type_phrase(op_operand_type(op, first)).text,
                    type_phrase(op_operand_type(op, second)).text);
}

bool check_same_dtype(const struct op *op, int first, int second, struct diag *diag)
{
    return dtype_on_host(op_operand_type(op, first)->dtype) == dtype_on_host(op_operand_type(op, second)->dtype) ||
           disagree(op, first, second, "element type", diag);
}

bool check_same_shape(const struct op *op, int first, int second, struct diag *diag)
{
    return shape_equal(op_operand_shape(op, first), op_operand_shape(op, second)) ||
           disagree(op, first, second, "shape", diag);
}

bool check_same_rank(const struct op *op, int operand, struct diag *diag)
{
    return op_operand_shape(op, 0)->rank == op_operand_shape(op, operand)->rank ||
           disagree(op, 0, operand, "rank", diag);
}

bool check_same_dim(const struct op *op, int first, int first_axis, int second, int second_axis, struct diag *diag)
{
    const struct shape *a = op_operand_shape(op, first), *b = op_operand_shape(op, second);
    return shape_dim(a, first_axis) == shape_dim(b, second_axis) ||
           op_error(diag, op, "dim %d of %s must equal dim %d of %s, but their shapes are %s and %s", first_axis,
                    operand_name(op, first), second_axis, operand_name(op, second), shape_phrase(a).text,
                    shape_phrase(b).text);
}

bool check_word(const struct op *op, const char *name, const char *words, struct diag *diag)
{
    const struct attr *attr = op_attr(op, name);
    struct phrase word = attr_word(attr);
    bool is_listed = !strchr(word.text, ' ') &&
                     strstr(phrase_printf(" %s ", words).text, phrase_printf(" %s ", word.text).text) != NULL;
    return !attr || is_listed || op_error(diag, op, "%s is '%s', but must be one of: %s", name, word.text, words);
}

bool attr_as_shape(const struct op *op, const char *name, struct shape *shape, struct diag *diag)
{
    struct ints dims = op_ints(op, name);
    if (dims.count > LIMIT_RANK)
        return op_error(diag, op, "%s has %d items, and the highest rank is %d", name, dims.count, LIMIT_RANK);
    shape->rank = 0;
    for (int axis = 0; axis < dims.count; axis++)
        shape_append(shape, dims.items[axis]);
    return true;
}

bool check_distinct_axes(const struct op *op, const char *name, int rank, struct diag *diag)
{
    struct ints axes = op_ints(op, name);
    unsigned seen = 0;
    for (int i = 0; i < axes.count; i++) {
        int64_t axis = axes.items[i];
        if (axis < 0 || axis >= rank)
            return op_error(diag, op, "%s holds %" PRId64 ", which is outside [0, %d)", name, axis, rank);
        if (seen >> axis & 1)
            return op_error(diag, op, "%s holds %" PRId64 " twice", name, axis);
        seen |= 1u << axis;
    }
    return true;
}

enum merge op_merge(const struct op *op, const char *name)
{
    static const char *const words[] = {
        [MERGE_SUM] = "sum", [MERGE_PRODUCT] = "prod", [MERGE_MAX] = "max", [MERGE_MIN] = "min"
    };
    for (size_t merge = 0; merge < COUNT_OF(words); merge++)
        if (same_text(words[merge], attr_word(op_attr(op, name)).text))
            return (enum merge)merge;
    return MERGE_REPLACE;
}

static struct phrase mesh_complaint(struct mesh mesh, struct phrase misfit)
{
    return phrase_printf("does not suit the %dx%d mesh: %s", mesh.rows, mesh.columns, misfit.text);
}

bool check_suits_mesh(const struct execution *execution, struct phrase misfit)
{
    return !*misfit.text || op_fault(execution->diag, execution->op, FAULT_SHARD, "%s",
                                     mesh_complaint(execution->target->mesh, misfit).text);
}

bool rule_suits_mesh(struct rule_check *check, struct phrase misfit)
{
    return !*misfit.text ||
           rule_broken(check, NULL, FAULT_SHARD, NULL, "%s", mesh_complaint(check->target->mesh, misfit).text);
}
