#include "analysis/domain.h"

#include "analysis/target.h"
#include "ir/fields.h"
#include "ops/verify.h"

#define KEY_DOMAIN "ttpipe.random"

struct analysis {
    struct arena *arena;
    struct map functions; /* the domains of their values, arguments first */
    int depth;
};

static int64_t tighter(int64_t a, int64_t b)
{
    return a && b ? smaller(a, b) : a + b;
}

static void narrow(struct domain *domain, struct domain other)
{
    domain->limit = tighter(domain->limit, other.limit);
    domain->terms = larger(domain->terms, other.terms);
    domain->is_positive |= other.is_positive;
}

/* 0 unless the op is a product, whose weight is its second operand. */
static int64_t terms_in_sum(const struct op *op)
{
    if (op_is(op, OP_MATMUL) || op_is(op, OP_LINEAR))
        return shape_dim(op_operand_shape(op, 0), op_bool(op, "transpose_a") ? -2 : -1);
    if (op_has_trait(op, TRAIT_CONVOLVES))
        return shape_product(op_operand_shape(op, 1), 1, op_operand_shape(op, 1)->rank);
    if (!op_is(op, OP_DOT_GENERAL))
        return 0;
    const struct shape *shape = op_operand_shape(op, 0);
    struct ints axes = op_ints(op, "contract_dims_lhs");
    int64_t terms = 1;
    for (int i = 0; i < axes.count; i++)
        terms *= shape_dim(shape, (int)axes.items[i]);
    return terms;
}

static bool needs_positive(const struct op *op, int operand)
{
    const char *name = op_operand_def(op, operand)->name;
    if (op_is(op, OP_DIV) || op_is(op, OP_REMAINDER))
        return operand == 1;
    return op_is(op, OP_SQRT) || op_is(op, OP_RSQRT) || op_is(op, OP_LOG) || op_is(op, OP_LOG1P) ||
           op_is(op, OP_RECIPROCAL) || same_text(name, "variance") || same_text(name, "running_var") ||
           same_text(name, "running_variance");
}

/* What an op asks of an operand, given what is asked of its first result. */
static struct domain asked_of(const struct op *op, int operand, struct domain result)
{
    if ((op_operand_def(op, operand)->flags & INDICES) && op->def->index_limit)
        return (struct domain){ .limit = larger(1, op->def->index_limit(op, operand)) };
    if (op_has_trait(op, TRAIT_MOVES) || op_is(op, OP_TYPECAST) || op_is(op, OP_TO_DTYPE) || op_is(op, OP_WHERE))
        return result;
    if (op_is(op, OP_ADD))
        return (struct domain){ .limit = divide_up(result.limit, 2), .is_positive = result.is_positive };
    bool is_square = op_operand(op, 0) == op_operand(op, 1);
    if (result.is_positive && !is_square && (op_is(op, OP_MULTIPLY) || op_is(op, OP_SUM) || op_is(op, OP_MEAN)))
        return (struct domain){ .is_positive = true };
    return (struct domain){ .terms = operand == 1 ? terms_in_sum(op) : 0, .is_positive = needs_positive(op, operand) };
}

static struct domain *analyse(struct analysis *analysis, struct function *function)
{
    void **slot = map_slot(&analysis->functions, function->name, strlen(function->name));
    if (*slot)
        return *slot;
    struct domain *domains = *slot = ARENA_NEW(analysis->arena, struct domain, function_number_values(function));
    if (analysis->depth == LIMIT_CALL_DEPTH)
        return domains;
    analysis->depth++;
    EACH_OP_BACKWARDS (op, function) {
        struct function *callee = op_callee(function->module, op);
        const struct domain *inner = callee ? analyse(analysis, callee) : NULL;
        struct domain result = op->result_count ? domains[op->results[0].number] : (struct domain){ 0 };
        for (int i = 0; op->def && i < op->operand_count; i++)
            if (op_operand(op, i))
                narrow(&domains[op_operand(op, i)->number], inner ? inner[i] : asked_of(op, i, result));
    }
    analysis->depth--;
    return domains;
}

static int64_t pinned_count(struct dict pinned, const char *key)
{
    const struct attr *attr = dict_get(pinned, key);
    return attr && attr->kind == ATTR_INT ? larger(attr->integer, 0) : 0;
}

bool function_takes_shares(const struct function *function)
{
    EACH_FUNCTION (part, function->module)
        EACH_OP (op, part)
            if (op_is(op, OP_MESH_SHARD) && lists_word("identity manual", attr_word(op_attr(op, "shard_type")).text))
                return false;
    return true;
}

const struct domain *function_domains(struct function *function, struct arena *arena)
{
    struct domain *domains = analyse(&(struct analysis){ arena, { .arena = arena } }, function);
    bool takes_shares = function_takes_shares(function);
    for (int i = 0; i < function->argument_count; i++) {
        const struct attr *pinned = dict_get(function->argument_attrs[i], KEY_DOMAIN);
        domains[i].dtype = function->arguments[i].type->dtype;
        domains[i].has_shares =
            takes_shares && is_presharded(function->argument_attrs[i]) && function->arguments[i].type->shape.rank;
        if (!pinned || pinned->kind != ATTR_DICT)
            continue;
        dtype_from_name(dict_string(pinned->dict, "dtype"), &domains[i].dtype);
        domains[i].limit = pinned_count(pinned->dict, "below");
        domains[i].terms = pinned_count(pinned->dict, "terms");
        domains[i].is_positive = dict_get(pinned->dict, "positive") != NULL;
        domains[i].has_shares = dict_get(pinned->dict, "shares") && is_presharded(function->argument_attrs[i]);
    }
    return domains;
}

void function_pin_domains(struct function *function, struct arena *scratch)
{
    struct module *module = function->module;
    const struct domain *domains = function_domains(function, scratch);
    for (int i = 0; i < function->argument_count; i++) {
        struct attr pinned = { ATTR_DICT };
        dict_set(module, &pinned.dict, "dtype", attr_text(module, ATTR_STRING, dtype_name(domains[i].dtype)));
        if (domains[i].limit)
            dict_set(module, &pinned.dict, "below", attr_int(module, domains[i].limit));
        if (domains[i].terms)
            dict_set(module, &pinned.dict, "terms", attr_int(module, domains[i].terms));
        if (domains[i].is_positive)
            dict_set(module, &pinned.dict, "positive", attr_unit(module));
        if (domains[i].has_shares)
            dict_set(module, &pinned.dict, "shares", attr_unit(module));
        dict_set(module, &function->argument_attrs[i], KEY_DOMAIN, arena_copy(module->arena, &pinned, sizeof pinned));
    }
}
