/* Recognises the bodies that TTIR has an op for. Any other is applied to whole tensors, which is slower but as exact.
 */
#include "ir/fields.h"
#include "stablehlo/converter.h"

enum { DEEPEST_DESCRIBED = 5 };

static bool is_truth(const struct value *value, bool truth)
{
    const struct attr *attr = value->producer ? dict_get(value->producer->attrs, "value") : NULL;
    return attr && attr->kind == ATTR_DENSE && attr->dense.type->dtype == DTYPE_BOOL && !attr->dense.type->shape.rank &&
           strstr(value->producer->spelling, ".constant") && *(const char *)attr->dense.data == truth;
}

static void describe(struct phrase *phrase, const struct function *body, const struct value *value, int depth)
{
    const struct op *op = value->producer;
    int argument = body->argument_count ? value->number - body->arguments->number : -1;
    if (argument >= 0 && argument < body->argument_count) {
        phrase_add(phrase, "%d", argument);
    } else if (!op || depth == DEEPEST_DESCRIBED || op->operand_count > 3 ||
               !excerpt_starts_with(excerpt_of(op->spelling), "stablehlo.")) {
        phrase_add(phrase, "?");
    } else if (same_text(op->spelling, "stablehlo.select") && op->operand_count == 3 &&
               is_truth(op_operand(op, 1), true) && is_truth(op_operand(op, 2), false)) {
        describe(phrase, body, op_operand(op, 0), depth + 1);
    } else {
        struct phrase direction = attr_word(dict_get(op->attrs, "comparison_direction"));
        bool is_total = same_text(attr_word(dict_get(op->attrs, "compare_type")).text, "TOTALORDER");
        phrase_add(phrase, "%s%s(", is_total ? "total " : "",
                   *direction.text ? direction.text : op->spelling + strlen("stablehlo."));
        for (int i = 0; i < op->operand_count; i++) {
            describe(phrase, body, op_operand(op, i), depth + 1);
            phrase_add(phrase, "%s", i + 1 < op->operand_count ? "," : ")");
        }
    }
}

struct phrase describe_result(const struct function *body, int index)
{
    struct phrase phrase = { "" };
    if (body->last && index < body->last->operand_count)
        describe(&phrase, body, op_operand(body->last, index), 0);
    return phrase;
}

static bool is_op_on_both(const char *description, const char *name)
{
    return same_text(description, phrase_printf("%s(0,1)", name).text) ||
           same_text(description, phrase_printf("%s(1,0)", name).text);
}

bool match_monoid(struct converter *converter, struct monoid *monoid)
{
    const struct function *body = source_region(converter, region_count(converter->op) - 1)->function;
    if (body->argument_count != 2 || !body->last || body->last->operand_count != 1)
        return false;
    struct phrase description = describe_result(body, 0);
    enum dtype dtype = dtype_of(body->arguments);
    bool is_bool = dtype == DTYPE_BOOL;
    const char *text = description.text;
    if (is_bool && (is_op_on_both(text, "or") || is_op_on_both(text, "add") || is_op_on_both(text, "maximum")))
        *monoid = (struct monoid){ OP_LOGICAL_OR, OP_REDUCE_OR, "max", integer_number(0) };
    else if (is_bool &&
             (is_op_on_both(text, "and") || is_op_on_both(text, "multiply") || is_op_on_both(text, "minimum")))
        *monoid = (struct monoid){ OP_LOGICAL_AND, OP_REDUCE_AND, "min", integer_number(1) };
    else if (is_op_on_both(text, "add"))
        *monoid = (struct monoid){ OP_ADD, OP_SUM, "sum", integer_number(0) };
    else if (is_op_on_both(text, "multiply"))
        *monoid = (struct monoid){ OP_MULTIPLY, OP_PROD, "prod", integer_number(1) };
    else if (is_op_on_both(text, "maximum"))
        *monoid = (struct monoid){ OP_MAXIMUM, OP_MAX, "max", extreme_of(dtype, false) };
    else if (is_op_on_both(text, "minimum"))
        *monoid = (struct monoid){ OP_MINIMUM, OP_MIN, "min", extreme_of(dtype, true) };
    else
        return false;
    return true;
}

bool is_neutral(const struct monoid *monoid, const struct value *value)
{
    struct number number, neutral = number_as(dtype_of(value), monoid->neutral);
    return is_known_number(value, &number) &&
           (number.kind == NUMBER_REAL ? number.real == neutral.real : number.integer == neutral.integer);
}

const struct attr *merge_attr(struct converter *converter, const char *merge)
{
    return attr_text(converter->module, ATTR_OPAQUE, phrase_printf("#ttcore.reduce_type<%s>", merge).text);
}
