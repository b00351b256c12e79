/* The attributes of the op being converted, in any of the ways that StableHLO has spelled them. */
#include <stdlib.h>

#include "ir/fields.h"
#include "stablehlo/converter.h"

enum { MOST_INTEGERS = 2 * LIMIT_CHIPS };

typedef ARRAY(int64_t) integer_list;

static void add_integer(struct converter *converter, const char *name, integer_list *list, int64_t integer)
{
    if (list->count == MOST_INTEGERS)
        reject(converter, "%s has more than %d items", name, MOST_INTEGERS);
    ARRAY_PUSH(converter->scratch, list, integer);
}

static void add_integers(struct converter *converter, const char *name, integer_list *list, const struct attr *attr)
{
    if (attr->kind == ATTR_INT || attr->kind == ATTR_BOOL) {
        add_integer(converter, name, list, attr->integer);
    } else if (attr->kind == ATTR_INTS) {
        for (int i = 0; i < attr->ints.count; i++)
            add_integer(converter, name, list, attr->ints.items[i]);
    } else if (attr->kind == ATTR_LIST) {
        for (int i = 0; i < attr->list.count; i++)
            add_integers(converter, name, list, attr->list.items[i]);
    } else if (attr->kind == ATTR_DENSE && !dtype_is_float(attr->dense.type->dtype)) {
        struct tensor tensor = attr_as_tensor(attr);
        for (int64_t i = 0; i < tensor_count(&tensor); i++)
            add_integer(converter, name, list, tensor_number(&tensor, i).integer);
    } else {
        reject(converter, "%s must hold integers", name);
    }
}

/* field ::= integer | "[" (integer ","?)* "]" */
static void add_field(struct converter *converter, const char *name, integer_list *list, const char *text)
{
    bool is_list = *text == '[';
    char *end;
    for (text += is_list;; text = end + strspn(end, ", ")) {
        int64_t integer = strtoll(text, &end, 10);
        if (end == text)
            return;
        add_integer(converter, name, list, integer);
        if (!is_list)
            return;
    }
}

struct ints integers_in(struct converter *converter, const char *name, const struct attr *attr)
{
    integer_list list = { 0 };
    add_integers(converter, name, &list, attr);
    return (struct ints){ (int)list.count, list.items };
}

struct ints source_ints(struct converter *converter, const char *name)
{
    static const char *const holders[] = { "dimension_numbers", "dot_dimension_numbers", "scatter_dimension_numbers" };
    integer_list list = { 0 };
    if (source_attr(converter, name))
        return integers_in(converter, name, source_attr(converter, name));
    for (size_t i = 0; i < COUNT_OF(holders); i++) {
        const char *field = field_find(source_attr(converter, holders[i]), name);
        if (field)
            add_field(converter, name, &list, field);
    }
    return (struct ints){ (int)list.count, list.items };
}

const struct attr *ints_attr(struct converter *converter, const char *name)
{
    return attr_ints(converter->module, source_ints(converter, name));
}

const int64_t *source_sizes(struct converter *converter, const char *name, int count, int64_t lowest, int64_t absent)
{
    struct ints given = source_ints(converter, name);
    if (given.count ? given.count != count : count && absent < lowest)
        reject(converter, "%s must have %d items, but has %d", name, count, given.count);
    int64_t *sizes = ARENA_NEW(converter->scratch, int64_t, count);
    for (int i = 0; i < count; i++) {
        sizes[i] = given.count ? given.items[i] : absent;
        if (sizes[i] < lowest || sizes[i] > INT32_MAX)
            reject(converter, "%s holds %" PRId64 ", outside [%" PRId64 ", %d]", name, sizes[i], lowest, INT32_MAX);
    }
    return sizes;
}

struct ints source_axes(struct converter *converter, const char *name, int rank)
{
    struct ints axes = source_ints(converter, name);
    unsigned seen = 0;
    for (int i = 0; i < axes.count; i++) {
        int64_t axis = axes.items[i];
        if (axis < 0 || axis >= rank || (seen >> axis & 1))
            reject(converter, "%s holds %" PRId64 ", which is repeated or outside rank %d", name, axis, rank);
        seen |= 1u << axis;
    }
    return axes;
}

int64_t source_int(struct converter *converter, const char *name, int64_t absent)
{
    struct ints given = source_ints(converter, name);
    if (given.count > 1)
        reject(converter, "%s must be one integer", name);
    return given.count ? given.items[0] : absent;
}

int source_axis(struct converter *converter, const char *name, int rank, int64_t absent)
{
    int64_t axis = source_int(converter, name, absent);
    if (axis < -rank || axis >= rank)
        reject(converter, "%s is %" PRId64 ", outside rank %d", name, axis, rank);
    return (int)(axis < 0 ? axis + rank : axis);
}

struct dict inner_dict(struct dict attrs, const char *name)
{
    const struct attr *attr = dict_get(attrs, name);
    return attr && attr->kind == ATTR_DICT ? attr->dict : NO_ATTRS;
}
