#include "analysis/domain.h"

#include "analysis/callees.h"
#include "analysis/target.h"
#include "ir/fields.h"
#include "ops/verify.h"

#define KEY_DOMAIN "ttpipe.random"

struct analysis {
    struct arena *arena;
    struct map functions; /* the domains of their values, arguments first */
    int depth;
    int64_t hoisted_values; /* looked at so far */
};

static int64_t tighter(int64_t a, int64_t b)
{
    return a && b ? smaller(a, b) : a + b;
}

static void narrow(struct domain *domain, struct domain other)
{
    domain->limit = tighter(domain->limit, other.limit);
    domain->terms = larger(domain->terms, other.terms);
    domain->experts = larger(domain->experts, other.experts);
    domain->is_mask |= other.is_mask;
    domain->is_positive |= other.is_positive;
    domain->is_filter |= other.is_filter;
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
           same_text(name, "running_variance") || same_text(name, "exp_avg_sq");
}

/* The elements of a constant, also of one that was moved or hoisted; NULL for any other value. */
static const struct attr *constant_behind(const struct module *module, const struct value *value)
{
    for (int steps = 0; value->producer && steps < LIMIT_NESTING; steps++) {
        const struct op *op = value->producer;
        const struct function *callee = op_is(op, OP_LOAD_CACHED) ? op_callee(module, op) : NULL;
        if (op_is(op, OP_CONSTANT))
            return op_attr(op, "value");
        if (callee && callee->last)
            value = op_operand(callee->last, (int)(value - op->results));
        else if (op_has_trait(op, TRAIT_TRANSFERS))
            value = op_operand(op, 0);
        else
            break;
    }
    return NULL;
}

/* A gather along several dims becomes an embedding, whose rows are the product of its indices and the dims' strides.
 * Each index must be below the least of those dims. 0 if the matmul is no such product. */
static int64_t unflattened_limit(const struct module *module, const struct op *matmul, int64_t rows)
{
    const struct attr *constant = constant_behind(module, op_operand(matmul, 1));
    if (!constant || constant->kind != ATTR_DENSE || shape_count(&constant->dense.type->shape) > LIMIT_RANK)
        return 0;
    struct tensor strides = attr_as_tensor(constant);
    int64_t limit = rows;
    for (int64_t i = 0; i < tensor_count(&strides); i++) {
        int64_t stride = number_integer(tensor_number(&strides, i));
        if (stride < 1)
            return 0;
        limit = smaller(limit, rows / stride);
        rows = stride;
    }
    return limit;
}

/* What upstream's compiler puts between an argument and its use, and TTIR does not have there. False for other ops. */
static bool asked_through(const struct function *function, const struct op *op, int operand, struct domain *asked)
{
    const struct shape *shape = op_operand_shape(op, operand);
    if (op->dialect != TTNN)
        return false;
    if (op_has_trait(op, TRAIT_PREPARES)) {
        bool is_weight = same_text(op_operand_def(op, operand)->name, "weight_tensor");
        *asked =
            (struct domain){ .terms = is_weight ? shape_product(shape, 1, shape->rank) : 0, .is_filter = is_weight };
        return true;
    }
    if (op_is(op, OP_MATMUL) && operand == 0 && asked->limit) {
        *asked = (struct domain){ .limit = unflattened_limit(function->module, op, asked->limit) };
        return true;
    }
    /* A batch norm's scale is folded into the weight of the convolution before it. */
    if (op_is(op, OP_MULTIPLY) && asked->is_filter && function_is_const_eval(function))
        return shape_equal(shape, &op->results->type->shape) && !op_is(op_operand(op, operand)->producer, OP_REPEAT);
    return op_is(op, OP_CLAMP_SCALAR) && asked->limit;
}

/* What an op asks of an operand, given what is asked of its first result. */
static struct domain asked_of(const struct op *op, int operand, struct domain result)
{
    unsigned flags = op_operand_def(op, operand)->flags;
    if (flags & (OWNERS | OWNER_MASK))
        return (struct domain){ .experts = shape_dim(op_operand_shape(op, operand), flags & OWNERS ? -1 : -2),
                                .is_mask = flags & OWNER_MASK };
    if ((flags & INDICES) && op->def->index_limit)
        return (struct domain){ .limit = larger(1, op->def->index_limit(op, operand)) };
    if (op_has_trait(op, TRAIT_MOVES) || op_is(op, OP_TYPECAST) || op_is(op, OP_TO_DTYPE) || op_is(op, OP_WHERE))
        return result;
    if (op_is(op, OP_ADD))
        return (struct domain){ .limit = divide_up(result.limit, 2), .is_positive = result.is_positive };
    bool is_square = op_operand(op, 0) == op_operand(op, 1);
    if (result.is_positive && !is_square && (op_is(op, OP_MULTIPLY) || op_is(op, OP_SUM) || op_is(op, OP_MEAN)))
        return (struct domain){ .is_positive = true };
    return (struct domain){ .terms = operand == 1 ? terms_in_sum(op) : 0,
                            .is_positive = needs_positive(op, operand),
                            .is_filter = operand == 1 && op_has_trait(op, TRAIT_CONVOLVES) };
}

static struct domain *analyse(struct analysis *analysis, struct function *function, const struct domain *results);

/* What was hoisted out of a function gets the domains that it would have had there. Any other callee is judged by
 * itself, once for all its calls. */
static const struct domain *analyse_call(struct analysis *analysis, const struct function *caller, const struct op *op,
                                         const struct domain *domains)
{
    struct function *callee = op_callee(caller->module, op);
    if (!callee)
        return NULL;
    if ((op_is(op, OP_LOAD_CACHED) || function_is_const_eval(caller)) && op->result_count && callee->last &&
        (analysis->hoisted_values += function_number_values(callee)) < LIMIT_OPS / 10)
        return analyse(analysis, callee, &domains[op->results->number]);
    const struct domain *known = map_get(&analysis->functions, callee->name, strlen(callee->name));
    return known ? known : analyse(analysis, callee, NULL);
}

/* `results` are what a caller asks of them, or NULL. */
static struct domain *analyse(struct analysis *analysis, struct function *function, const struct domain *results)
{
    struct domain *domains = ARENA_NEW(analysis->arena, struct domain, function_number_values(function));
    if (!results)
        *map_slot(&analysis->functions, function->name, strlen(function->name)) = domains;
    if (analysis->depth == LIMIT_CALL_DEPTH)
        return domains;
    for (int i = 0; results && i < function->result_count; i++)
        narrow(&domains[op_operand(function->last, i)->number], results[i]);
    analysis->depth++;
    EACH_OP_BACKWARDS (op, function) {
        const struct domain *inner = analyse_call(analysis, function, op, domains);
        struct domain result = op->result_count ? domains[op->results[0].number] : (struct domain){ 0 };
        for (int i = 0; op->def && i < op->operand_count; i++) {
            struct domain asked = inner ? inner[i] : result;
            if (op_operand(op, i) && !inner && !asked_through(function, op, i, &asked))
                asked = asked_of(op, i, result);
            if (op_operand(op, i))
                narrow(&domains[op_operand(op, i)->number], asked);
        }
    }
    analysis->depth--;
    return domains;
}

/* TTNN holds a boolean as bf16, but an argument's local_shape still has the type that it had. */
static bool was_boolean(struct dict attrs)
{
    const char *type = field_find(dict_get(attrs, "ttcore.local_shape"), "local_shape");
    type = type ? type : field_find(dict_get(attrs, "ttcore.runtime_tensor_sharding"), "local_shape");
    return type && (strstr(type, "xi1>") || strstr(type, "<i1>"));
}

static int64_t pinned_count(struct dict pinned, const char *key)
{
    const struct attr *attr = dict_get(pinned, key);
    return attr && attr->kind == ATTR_INT ? larger(attr->integer, 0) : 0;
}

/* Older programs give a presharded argument the whole tensor's type, and leave the cutting to a mesh_shard that does
 * nothing on a card. StableHLO leaves it to a manual computation, which is read as mesh_shards. */
static bool cuts_presharded_whole(const struct op *op)
{
    return op_is(op, OP_MESH_SHARD) && (strncmp(op->spelling, "tt", strlen("tt")) != 0 ||
                                        lists_word("identity manual", attr_word(op_attr(op, "shard_type")).text));
}

/* Whether it has presharded arguments whose types are one chip's share. */
static bool function_takes_shares(struct function *function, struct arena *arena)
{
    bool has_presharded = false;
    for (int i = 0; i < function->argument_count; i++)
        has_presharded |= is_presharded(function->argument_attrs[i]);
    if (!has_presharded)
        return false;
    struct reach reach = reach_of(&function, 1, arena);
    for (size_t i = 0; i < reach.functions.count; i++)
        EACH_OP (op, reach.functions.items[i])
            if (cuts_presharded_whole(op))
                return false;
    return true;
}

const struct domain *function_domains(struct function *function, struct arena *arena)
{
    struct domain *domains = analyse(&(struct analysis){ arena, { .arena = arena } }, function, NULL);
    bool takes_shares = function_takes_shares(function, arena);
    for (int i = 0; i < function->argument_count; i++) {
        const struct attr *pinned = dict_get(function->argument_attrs[i], KEY_DOMAIN);
        domains[i].dtype = was_boolean(function->argument_attrs[i]) ? DTYPE_BOOL : function->arguments[i].type->dtype;
        domains[i].has_shares =
            takes_shares && is_presharded(function->argument_attrs[i]) && function->arguments[i].type->shape.rank;
        if (!pinned || pinned->kind != ATTR_DICT)
            continue;
        dtype_from_name(dict_string(pinned->dict, "dtype"), &domains[i].dtype);
        domains[i].limit = pinned_count(pinned->dict, "below");
        domains[i].terms = pinned_count(pinned->dict, "terms");
        domains[i].experts = pinned_count(pinned->dict, "experts");
        domains[i].is_mask = dict_get(pinned->dict, "mask") != NULL;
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
        if (domains[i].experts)
            dict_set(module, &pinned.dict, "experts", attr_int(module, domains[i].experts));
        if (domains[i].is_mask)
            dict_set(module, &pinned.dict, "mask", attr_unit(module));
        if (domains[i].is_positive)
            dict_set(module, &pinned.dict, "positive", attr_unit(module));
        if (domains[i].has_shares)
            dict_set(module, &pinned.dict, "shares", attr_unit(module));
        dict_set(module, &function->argument_attrs[i], KEY_DOMAIN, arena_copy(module->arena, &pinned, sizeof pinned));
    }
}

void function_unpin_sizes(struct function *function)
{
    for (int i = 0; i < function->argument_count; i++) {
        const struct attr *pinned = dict_get(function->argument_attrs[i], KEY_DOMAIN);
        if (pinned && pinned->kind == ATTR_DICT &&
            (dict_get(pinned->dict, "below") || dict_get(pinned->dict, "terms") || dict_get(pinned->dict, "experts")))
            dict_remove(function->module, &function->argument_attrs[i], KEY_DOMAIN);
    }
}
