/* Composites and custom calls. Those that name an op of TTIR's become that op, filled in by its row. */
#include <stdlib.h>
#include <strings.h>

#include "ops/verify.h"
#include "stablehlo/converter.h"

/* Names that are not "tenstorrent." or "tt." and then the op's own. */
static const struct known_call {
    const char *name;
    enum op_code code;
    int first_result; /* of the op's, for a call that gives only one */
} known_calls[] = {
    { "tenstorrent.gelu_tanh", OP_GELU },
    { "tenstorrent.gather_dim", OP_GATHER },
    { "tenstorrent.topk_values", OP_TOPK },
    { "tenstorrent.topk_indices", OP_TOPK, 1 },
    { "tt.paged_flash_mla_decode", OP_PAGED_FLASH_MULTI_LATENT_ATTENTION_DECODE },
    { "mhlo.topk", OP_TOPK },
    { "chlo.top_k", OP_TOPK },
};

static struct known_call find_call(const char *name)
{
    static const char *const prefixes[] = { "tenstorrent.", "tt.", "mhlo.", "chlo." };
    for (size_t i = 0; i < COUNT_OF(known_calls); i++)
        if (same_text(name, known_calls[i].name))
            return known_calls[i];
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        size_t length = strlen(prefixes[i]);
        const struct op_def *def = strncmp(name, prefixes[i], length) ? NULL : op_def_find(TTIR, name + length);
        bool is_upstreams = *name == 't';
        if (def && def->infer && (is_upstreams || ((def->traits & TRAIT_ELEMENTWISE) && !def->attrs->name)))
            return (struct known_call){ name, def->code };
    }
    return (struct known_call){ name, ANY_OP };
}

/* A custom call's attributes are strings: "True", "4", "0.125". */
static const struct attr *from_string(struct module *module, const struct attr *attr)
{
    if (!attr || attr->kind != ATTR_STRING || !*attr->text)
        return attr;
    if (!strcasecmp(attr->text, "true") || !strcasecmp(attr->text, "false"))
        return attr_bool(module, !strcasecmp(attr->text, "true"));
    char *end;
    int64_t integer = strtoll(attr->text, &end, 10);
    if (!*end)
        return attr_int(module, integer);
    double real = strtod(attr->text, &end);
    return *end ? attr : attr_float(module, real);
}

static const struct attr *in_form(struct converter *converter, const struct attr *attr, enum attr_form form)
{
    attr = form == FORM_STRING ? attr : from_string(converter->module, attr);
    if (!attr)
        return NULL;
    if (form == FORM_F32 && (attr->kind == ATTR_INT || attr->kind == ATTR_FLOAT))
        return attr_float(converter->module, (float)number_real(attr_as_number(attr)));
    if (attr_has_form(attr, form) || !attr_has_form(&(struct attr){ ATTR_INTS }, form))
        return attr;
    return attr_ints(converter->module, integers_in(converter, "an attribute of the call", attr));
}

/* A composite numbers the kinds of mask. */
static const struct attr *as_mask_type(struct module *module, const struct attr *attr)
{
    static const char *const kinds[] = { "none", "causal", "arbitrary" };
    if (attr->kind != ATTR_INT || (uint64_t)attr->integer >= COUNT_OF(kinds))
        return attr;
    return attr_text(module, ATTR_OPAQUE, phrase_printf("#ttcore.attention_mask_type<%s>", kinds[attr->integer]).text);
}

/* Where a call's attributes are not the op's, upstream's conversion is followed. */
static struct dict row_attrs(struct converter *converter, const struct op_def *def, const char *name, struct dict given)
{
    struct module *module = converter->module;
    if (def->code == OP_ARGMAX) {
        dict_set(module, &given, "keep_dim",
                 dict_get(given, "keepdim") ? dict_get(given, "keepdim") : attr_bool(module, false));
        if (dict_get(given, "dim"))
            dict_set(module, &given, "dim_arg", dict_get(given, "dim"));
    }
    if (def->code == OP_MOE_EXPERT_TOKEN_REMAP && !dict_get(given, "reduction_size"))
        dict_set(module, &given, "reduction_size", attr_int(module, 16));
    if (same_text(dict_string(given, "nnz"), "0"))
        dict_remove(module, &given, "nnz");
    if (dict_get(given, "mask_type"))
        dict_set(module, &given, "mask_type", as_mask_type(module, dict_get(given, "mask_type")));
    if (def->code == OP_SDPA_FW)
        dict_set(module, &given, "return_intermediates", attr_bool(module, converter->op->result_count == 2));
    struct dict attrs = NO_ATTRS;
    for (const struct attr_def *attr = def->attrs; attr < def->attrs + MAX_ATTRS && attr->name; attr++)
        if ((!attr->dialects || (attr->dialects & TTIR)) && dict_get(given, attr->name))
            dict_set(module, &attrs, attr->name, in_form(converter, dict_get(given, attr->name), attr->form));
    if (same_text(name, "tenstorrent.gelu_tanh"))
        dict_set(module, &attrs, "approximate", attr_text(module, ATTR_STRING, "tanh"));
    return attrs;
}

/* has_NAME says whether an optional operand is there. Without it, what is left over fills the slots in order. */
static struct values row_operands(struct converter *converter, const struct op_def *def, struct value **operands,
                                  struct dict given)
{
    int count = op_def_operand_count(def), spare = converter->op->operand_count, next = 0;
    enum { UNSAID = -1 };
    int presence[MAX_OPERANDS] = { 0 };
    for (int slot = 0; slot < count; slot++) {
        const struct operand_def *operand = &def->operands[slot];
        const struct attr *said =
            from_string(converter->module, dict_get(given, phrase_printf("has_%s", operand->name).text));
        bool is_needed = !(operand->flags & OPTIONAL) ||
                         (def->code == OP_SCALED_DOT_PRODUCT_ATTENTION_DECODE && (operand->flags & INDICES));
        presence[slot] = is_needed                                ? true
                         : said && said->kind == ATTR_BOOL        ? said->integer != 0
                         : same_text(operand->name, "input_mask") ? false
                                                                  : UNSAID;
        spare -= presence[slot] == true;
    }
    if (def->code == OP_SCALED_DOT_PRODUCT_ATTENTION_DECODE && converter->op->operand_count > 4 &&
        presence[3] != false) {
        struct value *position = operands[3]; /* the call has it before the mask */
        operands[3] = operands[4];
        operands[4] = position;
    }
    struct value **slots = new_values(converter, count + converter->op->operand_count);
    for (int slot = 0; slot < count && next < converter->op->operand_count; slot++)
        if (presence[slot] == true || (presence[slot] == UNSAID && spare-- > 0))
            slots[slot] = operands[next++];
    while (next < converter->op->operand_count)
        slots[count++] = operands[next++];
    return (struct values){ count, slots };
}

/* The op writes into its operand, whereas the call gives a new tensor. So it gets a copy, unless that is an argument of
 * the program which nothing else reads, straight or through a few marks and updates. */
static struct value *writable(struct converter *converter, struct value *cache)
{
    const struct value *source = op_operand(converter->op, 0);
    for (int step = 0; step < 8 && value_only_user(source) && !converter->depth; step++) {
        if (!source->producer && converter->builder->function->visibility == VISIBILITY_PUBLIC)
            return cache;
        if (!source->producer || !source->producer->operand_count ||
            !dict_get(source->producer->attrs, "call_target_name"))
            break;
        source = op_operand(source->producer, 0);
    }
    return build_as(converter->builder, cache->type, OP_RESHAPE, VALUES(cache),
                    DICT({ "shape", attr_shape(converter->module, &cache->type->shape) }));
}

/* PyTorch's attention may have fewer dims than batch, heads, positions and size. */
static void raise_attention(const struct builder *builder, struct op *op)
{
    struct builder before = *builder;
    before.before = op;
    for (int i = 0; i < op_operand_index(op, "attention_sink"); i++)
        if (op_operand(op, i))
            op_set_operand(op, i, build_raise(&before, op_operand(op, i), 4));
    op->results->type = op_operand(op, 0) ? op_operand_type(op, 0) : op->results->type;
}

/* Gives the op's results their types. A half of topk makes up the other's. */
static void declare_results(struct converter *converter, struct op *op, int first)
{
    const struct op *call = converter->op;
    for (int i = 0; i < op->result_count; i++)
        op->results[i].type = op->result_count == call->result_count || i == first
                                  ? call->results[op->result_count == call->result_count ? i : 0].type
                                  : type_with_dtype(converter->module, declared_type(converter),
                                                    i ? DTYPE_I32 : dtype_of(op_operand(op, 0)));
}

/* False, with no op left behind, if the call does not fit the op. `diag` is told why. */
static bool build_known(struct converter *converter, struct known_call call, struct dict given, struct value **operands,
                        struct value **results, struct diag *diag)
{
    const struct op_def *def = op_def_of(TTIR, call.code);
    int count = converter->op->result_count;
    bool updates = (def->operands->flags & UPDATED) && count == 1, is_half = call.code == OP_TOPK && count == 1;
    if (!converter->op->operand_count)
        return op_error(diag, converter->op, "has no operand");
    if (updates)
        operands[0] = writable(converter, operands[0]);
    struct op *op = build_op(converter->builder, call.code, row_operands(converter, def, operands, given),
                             row_attrs(converter, def, call.name, given),
                             updates   ? 0
                             : is_half ? 2
                                       : count);
    declare_results(converter, op, call.first_result);
    if (call.code == OP_SCALED_DOT_PRODUCT_ATTENTION && count == 1)
        raise_attention(converter->builder, op);
    if (!op_verify(op, diag)) {
        op_erase(converter->builder->function, op);
        return false;
    }
    for (int i = 0; i < count; i++) {
        results[i] = updates ? operands[0] : &op->results[is_half ? call.first_result : i];
        if (shape_count(&results[i]->type->shape) == shape_count(&converter->op->results[i].type->shape))
            results[i] = build_reshape(converter->builder, results[i], shape_of(&converter->op->results[i]));
    }
    return true;
}

static void convert_composite(struct converter *converter, struct value **operands, struct value **results)
{
    const struct op *op = converter->op;
    const char *name = dict_string(op->attrs, "name");
    struct known_call call = find_call(name ? name : "");
    struct dict given = inner_dict(op->attrs, "composite_attributes");
    struct value **spare = arena_copy(converter->scratch, operands, (size_t)op->operand_count * sizeof(void *));
    if (call.code && op->result_count && op_def_runs(op_def_of(TTIR, call.code)) &&
        build_known(converter, call, given, spare, results, &(struct diag){ 0 }))
        return;
    struct builder builder = *converter->builder;
    builder.dialect = TTCORE;
    struct op *composite = build_op(&builder, OP_COMPOSITE, (struct values){ op->operand_count, operands },
                                    DICT({ "decomposition", source_attr(converter, "decomposition") },
                                         { "composite_name", source_attr(converter, "name") }),
                                    op->result_count);
    keep_callees(converter, composite->attrs);
    for (int i = 0; i < op->result_count; i++)
        (results[i] = &composite->results[i])->type = op->results[i].type;
}

static struct dict call_attrs(struct converter *converter)
{
    static const char *const holders[] = { "tt.composite_attributes", "mhlo.attributes", "mhlo.frontend_attributes" };
    struct dict attrs = NO_ATTRS;
    for (size_t i = 0; i < COUNT_OF(holders); i++)
        attrs = merge_dictionaries(converter->parser, attrs, inner_dict(converter->op->attrs, holders[i]));
    return attrs;
}

/* On a CPU, JAX leaves these two functions to its runtime. NULL for any other call. */
static const struct source_def *function_called(struct converter *converter, const char *name)
{
    const struct op *op = converter->op;
    if (op->operand_count != 1 || op->result_count != 1 || !lists_word("cpu_lgamma_ffi cpu_digamma_ffi", name))
        return NULL;
    return source_def_of(converter->parser, same_text(name, "cpu_lgamma_ffi") ? "chlo.lgamma" : "chlo.digamma");
}

/* A call that we do not know is kept, as an unknown op of TTIR's is. */
static void convert_custom_call(struct converter *converter, struct value **operands, struct value **results)
{
    const char *name = dict_string(converter->op->attrs, "call_target_name");
    if (!name)
        reject(converter, "lacks its call_target_name");
    struct known_call call = find_call(name);
    if (lists_word("tt.mark_argument tt.weight_dtype_override tt.sharding_constraint Sharding "
                   "xla.sdy.FuncResultSharding annotate_device_placement LayoutConstraint",
                   name)) {
        convert_to_operands(converter, operands, results);
        if (converter->op->operand_count)
            mark_argument(converter, operands[0], call_attrs(converter));
    } else if (lists_word("SPMDFullToShardShape SPMDShardToFullShape", name) && converter->op->operand_count == 1) {
        expect_result_count(converter, 1);
        results[0] = convert_spmd_boundary(converter, operands[0], same_text(name, "SPMDFullToShardShape"));
    } else if (function_called(converter, name)) {
        results[0] = function_called(converter, name)->convert(converter, operands);
    } else if (!call.code || !converter->op->result_count) {
        const char *spelling = arena_printf(converter->scratch, "custom_call @%s", name);
        keep_op(converter, results)->spelling = module_string(converter->module, spelling, strlen(spelling));
    } else if (!build_known(converter, call, call_attrs(converter), operands, results, converter->parser->diag)) {
        longjmp(*converter->parser->diag->escape, 1);
    }
}

const struct source_def call_sources[] = {
    { "stablehlo.composite", ANY_COUNT, 0, ACTS_WHEN_EMPTY, .convert_all = convert_composite,
      .parse = parse_composite },
    { "stablehlo.custom_call", ANY_COUNT, 0, ACTS_WHEN_EMPTY, .convert_all = convert_custom_call,
      .parse = parse_custom_call },
    { 0 },
};
