/* sort. A comparator that compares keys gives stable sorts by those; any other is run in a sorting network. */
#include <math.h>

#include "ir/fields.h"
#include "stablehlo/converter.h"

enum { MOST_KEYS = 16, MOST_MATCHING_STEPS = 4096 };

struct key {
    const struct value *value; /* in the comparator, for its left side */
    bool descends, is_total;
};

struct matcher {
    const struct function *body;
    int steps, key_count;
    struct key keys[MOST_KEYS];
};

/* The op that made a value, if it has this name and two operands. */
static const struct op *made_by(const struct value *value, const char *spelling)
{
    const struct op *op = value->producer;
    return op && same_text(op->spelling, spelling) && op->operand_count == 2 ? op : NULL;
}

/* Whether `right` is to the right element what `left` is to the left one. The arguments alternate between the two. */
static bool mirrors(struct matcher *matcher, const struct value *left, const struct value *right)
{
    int argument = left->number - matcher->body->arguments->number;
    if (++matcher->steps > MOST_MATCHING_STEPS)
        return false;
    if (argument < matcher->body->argument_count)
        return argument < 0 ? left == right : argument % 2 == 0 && right == left + 1;
    const struct op *one = left->producer, *other = right->producer;
    if (!other || !same_text(one->spelling, other->spelling) || one->operand_count != other->operand_count ||
        one->result_count != 1 || other->result_count != 1 || left->type != right->type ||
        !dict_equal(one->attrs, other->attrs))
        return false;
    for (int i = 0; i < one->operand_count; i++)
        if (!mirrors(matcher, op_operand(one, i), op_operand(other, i)))
            return false;
    return true;
}

static bool has_word(const struct op *op, const char *name, const char *word)
{
    return op && same_text(attr_word(dict_get(op->attrs, name)).text, word);
}

static bool compares(const struct op *op, const char *direction)
{
    return has_word(op, "comparison_direction", direction);
}

static bool match_key(struct matcher *matcher, const struct op *compare)
{
    if (matcher->key_count == MOST_KEYS || !(compares(compare, "LT") || compares(compare, "GT")))
        return false;
    for (int side = 0; side < 2; side++) {
        if (mirrors(matcher, op_operand(compare, side), op_operand(compare, !side))) {
            matcher->keys[matcher->key_count++] =
                (struct key){ op_operand(compare, side), compares(compare, "GT") != side,
                              has_word(compare, "compare_type", "TOTALORDER") };
            return true;
        }
    }
    return false;
}

/* order ::= compare(key) | or(compare(key), and(EQ(key), order)) */
static bool match_order(struct matcher *matcher, const struct value *value)
{
    const struct op *either = made_by(value, "stablehlo.or");
    if (!either)
        return match_key(matcher, made_by(value, "stablehlo.compare"));
    const struct op *first = made_by(op_operand(either, 0), "stablehlo.compare");
    const struct op *both = made_by(op_operand(either, 1), "stablehlo.and");
    const struct op *tie = both ? made_by(op_operand(both, 0), "stablehlo.compare") : NULL;
    return match_key(matcher, first) && compares(tie, "EQ") && op_operand(tie, 0) == op_operand(first, 0) &&
           op_operand(tie, 1) == op_operand(first, 1) && match_order(matcher, op_operand(both, 1));
}

/* The value that a converted `where(test(x, ...), number, otherwise)` passes through; NULL for anything else. */
static const struct value *unless_replaced(const struct value *value, enum op_code code, struct number *number)
{
    const struct op *op = value ? value->producer : NULL;
    return op_is(op, OP_WHERE) && op_is(op_operand(op, 0)->producer, code) && is_known_number(op_operand(op, 1), number)
               ? op_operand(op, 2)
               : NULL;
}

/* JAX gives a key one zero and one NaN, above all else. The total order is then the one that TTIR sorts by. */
static bool is_canonical(const struct value *key)
{
    struct number nan, zero;
    return unless_replaced(unless_replaced(key, OP_NE, &nan), OP_EQ, &zero) && isnan(number_real(nan)) &&
           !signbit(number_real(nan)) && number_real(zero) == 0;
}

static struct value *build_gathered(const struct builder *builder, struct value *x, struct value *positions, int axis)
{
    return build_in(builder, dtype_of(x), OP_GATHER, VALUES(x, positions),
                    DICT({ "dim", attr_int(builder->module, axis) }));
}

/* Whether each left element goes before its right one. */
static struct value *goes_first(struct converter *converter, struct value *const *left, struct value *const *right)
{
    int count = converter->op->operand_count;
    struct value **arguments = new_values(converter, 2 * count);
    for (int i = 0; i < 2 * count; i++)
        arguments[i] = (i % 2 ? right : left)[i / 2];
    return apply_body(converter, source_region(converter, 0)->function, (struct values){ 2 * count, arguments }, 1)
        .items[0];
}

/* Sorts by the last key first. Converting the comparator once has left each key's tensor behind. */
static struct value *order_by_keys(struct converter *converter, const struct matcher *matcher, struct shape shape,
                                   int axis)
{
    const struct builder *builder = converter->builder;
    struct module *module = converter->module;
    struct value *order = NULL;
    for (const struct key *key = matcher->keys + matcher->key_count; key-- > matcher->keys;) {
        struct value *x = converter->converted[key->value->number];
        if (key->is_total && dtype_is_float(dtype_of(x)) && !is_canonical(x))
            x = build_total_order(builder, x);
        x = build_broadcast(builder, x, shape);
        x = order ? build_gathered(builder, x, order, axis) : x;
        struct op *sort = build_op(builder, OP_SORT, VALUES(x),
                                   DICT({ "dim", attr_int(module, axis) }, { "stable", attr_bool(module, true) },
                                        { "descending", attr_bool(module, key->descends) }),
                                   2);
        sort->results[0].type = x->type;
        sort->results[1].type = type_tensor(module, shape, DTYPE_I32);
        order = order ? build_gathered(builder, order, &sort->results[1], axis) : &sort->results[1];
    }
    return order;
}

/* Each position meets the one whose number differs by `mask`, if there is one, and the lower takes what goes first.
 * `values` ends with where each element came from, which settles ties. */
static void exchange(struct converter *converter, struct value **values, int axis, int64_t mask)
{
    const struct builder *builder = converter->builder;
    int count = converter->op->operand_count;
    int64_t length = dim_of(values[0], axis);
    struct value *own = build_range(builder, 0, length, 1), **theirs = new_values(converter, count + 1);
    struct value *partner = build_with_number(builder, OP_BITWISE_XOR, own, integer_number(mask));
    partner = build_where(builder, build_test_number(builder, OP_LT, partner, (double)length), partner, own);
    for (int i = 0; i <= count; i++)
        theirs[i] = build_take(builder, values[i], axis, partner);
    struct value *is_before = goes_first(converter, theirs, values), *is_after = goes_first(converter, values, theirs);
    struct value *came_first = build_test(builder, OP_LT, theirs[count], values[count]);
    is_before = build_where(builder, build_test(builder, OP_NE, is_before, is_after), is_before, came_first);
    struct value *is_lower = build_along(builder, build_test(builder, OP_LT, own, partner), axis, rank_of(values[0]));
    struct value *swaps = build_test(builder, OP_EQ, is_before, is_lower);
    for (int i = 0; i <= count; i++)
        values[i] = build_where(builder, swaps, theirs[i], values[i]);
}

/* The bitonic network in the form whose comparisons all point one way, which works for any length. */
static void sort_by_network(struct converter *converter, struct value **operands, int axis, struct value **results)
{
    size_t count = (size_t)converter->op->operand_count;
    struct value **values = memcpy(new_values(converter, (int)count + 1), operands, count * sizeof(void *));
    values[count] = build_iota(converter->builder, shape_of(operands[0]), DTYPE_I32, axis);
    for (int64_t run = 1; run < dim_of(operands[0], axis); run *= 2) {
        exchange(converter, values, axis, 2 * run - 1);
        for (int64_t distance = run / 2; distance; distance /= 2)
            exchange(converter, values, axis, distance);
    }
    memcpy(results, values, count * sizeof(void *));
}

static void convert_sort(struct converter *converter, struct value **operands, struct value **results)
{
    int count = converter->op->operand_count;
    expect_result_count(converter, count);
    struct shape shape = shape_of(operands[0]);
    int axis = source_axis(converter, "dimension", shape.rank, -1);
    for (int i = 0; i < count; i++)
        expect_shape(converter, "each operand", operands[i], shape);
    if (shape.dims[axis] > INT32_MAX)
        reject_as_out_of_scope(converter, "sorts more than %d elements", INT32_MAX);
    goes_first(converter, operands, operands);
    struct matcher matcher = { source_region(converter, 0)->function };
    if (!match_order(&matcher, op_operand(matcher.body->last, 0))) {
        sort_by_network(converter, operands, axis, results);
        return;
    }
    struct value *order = order_by_keys(converter, &matcher, shape, axis);
    for (int i = 0; i < count; i++) {
        const struct op *maker = operands[i]->producer;
        bool is_key = op_is(order->producer, OP_SORT) && op_operand(order->producer, 0) == operands[i];
        bool is_iota = op_is(maker, OP_ARANGE) && op_int(maker, "arange_dimension") == axis;
        results[i] = is_key    ? order->producer->results
                     : is_iota ? order
                               : build_gathered(converter->builder, operands[i], order, axis);
    }
}

static void convert_top_k(struct converter *converter, struct value **operands, struct value **results)
{
    expect_result_count(converter, 2);
    results[0] = build_declared(converter, OP_TOPK, VALUES(operands[0]),
                                DICT({ "k", attr_int(converter->module, source_int(converter, "k", -1)) },
                                     { "sorted", attr_bool(converter->module, true) }));
    results[1] = results[0] + 1;
}

const struct source_def sort_sources[] = {
    { "stablehlo.sort", ANY_COUNT, 1, 0, .convert_all = convert_sort },
    { "chlo.top_k", 1, 0, NOT_UPSTREAM, .convert_all = convert_top_k, .parse = parse_top_k },
    { 0 },
};
