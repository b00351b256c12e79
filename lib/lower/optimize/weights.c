/* Gives the weights of products the dtype that an override, the op, the argument or --weight-dtype asks for, in that
 * order.
 *
 * The cast is made on the host, whose packing of block floats is more exact than the device's. It has no name, so a
 * trace shows its error at the product. */
#include <fnmatch.h>

#include "ir/fields.h"
#include "lower/optimize/facts.h"
#include "lower/optimize/optimize.h"
#include "lower/transfer.h"
#include "ops/compose.h"
#include "support/nearest.h"

enum { WEIGHT = 1 };

struct lineage {
    const struct value *source; /* the largest argument or constant that it comes from; NULL if it is no weight */
    const struct attr *dtype;   /* that an argument which it comes from asks for */
};

static int64_t source_size(const struct lineage *lineage)
{
    return lineage->source ? shape_count(&lineage->source->type->shape) : -1;
}

static void inherit(struct lineage *lineages, const struct op *op)
{
    struct lineage *result = &lineages[op->results->number];
    for (int i = 0; i < op->operand_count; i++) {
        const struct lineage *input = op_operand(op, i) ? &lineages[op_operand(op, i)->number] : NULL;
        if (!input || !input->source)
            continue;
        result->source = source_size(input) > source_size(result) ? input->source : result->source;
        result->dtype = result->dtype ? result->dtype : input->dtype;
    }
}

/* A weight is computed from constant arguments. Where the program marks none as such, any unmarked one will do, and so
 * will a constant of its own, but then only as it is, since all else comes from arguments too. */
static struct lineage *trace_weights(struct lowering *lowering, struct function *function)
{
    const struct fact *facts = facts_gather(lowering, function);
    struct lineage *lineages = ARENA_NEW(lowering->scratch, struct lineage, numbered_value_count(function));
    bool marks_any = false;
    for (int i = 0; i < function->argument_count; i++)
        marks_any |= facts[i].is_constant;
    for (int i = 0; i < function->argument_count; i++) {
        lineages[i].dtype = dict_get(function->argument_attrs[i], KEY_WEIGHT_DTYPE);
        bool may_be_weight = !marks_any && !dict_get(function->argument_attrs[i], "ttcore.argument_type");
        if (facts[i].is_constant || (!facts[i].is_changing && (may_be_weight || lineages[i].dtype)))
            lineages[i].source = &function->arguments[i];
    }
    EACH_OP (op, function) {
        if (op->result_count != 1)
            continue;
        bool is_constant = facts[op->results->number].is_constant;
        if (is_constant && !marks_any && op_is(op, OP_CONSTANT) && op->results->name)
            lineages[op->results->number].source = op->results;
        else if (is_constant || op_has_trait(op, TRAIT_TRANSFERS) ||
                 (op_has_trait(op, TRAIT_MOVES) && op->operand_count == 1))
            inherit(lineages, op);
    }
    return lineages;
}

static struct value *build_placed(const struct builder *builder, enum op_code code, struct values operands,
                                  enum dtype dtype, const struct placement *placement)
{
    const struct type *type = type_with_dtype(builder->module, operands.items[0]->type, dtype);
    return build_as(builder, type_with_placement(builder->module, type, placement), code, operands, NO_ATTRS);
}

/* An argument that nothing else reads is asked for on the host, so the wide weight takes no device memory. */
static struct value *build_narrowed(struct lowering *lowering, struct function *function, struct op *product,
                                    enum dtype dtype)
{
    struct builder builder = builder_at(function, product);
    struct value *weight = op_operand(product, WEIGHT);
    struct placement on_device = *weight->type->placement, on_host = { LAYOUT_TILE, MEMORY_HOST };
    if (!weight->producer && value_only_user(weight))
        weight->type = type_with_placement(builder.module, weight->type, &on_host);
    else
        weight = build_placed(&builder, OP_FROM_DEVICE, VALUES(weight), dtype_of(weight), &on_host);
    weight = build_placed(&builder, OP_TYPECAST, VALUES(weight), dtype, &on_host);
    return build_placed(&builder, OP_TO_DEVICE, VALUES(weight, build_device(&builder, lowering->target.mesh)), dtype,
                        &on_device);
}

static const char *source_name(const struct function *function, const struct lineage *weight)
{
    return weight->source->producer ? NULL : dict_string(function->argument_attrs[weight->source->number], "ttir.name");
}

/* Every glob that matches counts as used, also if a later one wins. */
static const struct weight_override *find_override(const struct lowering *lowering, const char *name)
{
    const struct weight_overrides *overrides = &lowering->options->overrides;
    const struct weight_override *found = NULL;
    for (size_t i = 0; i < overrides->list.count; i++) {
        const struct weight_override *override = &overrides->list.items[i];
        bool matches = override->glob && name && fnmatch(override->glob, name, FNM_NOESCAPE) == 0;
        if (matches || (!override->glob && !found))
            found = override;
        lowering->option_uses->has_used_override[i] |= matches || !override->glob;
    }
    return found;
}

/* Leaves `dtype` alone if nothing asks for another. */
static bool choose_dtype(const struct lowering *lowering, const struct function *function, const struct op *op,
                         const struct lineage *weight, enum dtype *dtype)
{
    const struct weight_override *override = find_override(lowering, source_name(function, weight));
    const struct attr *asked = dict_get(op->attrs, KEY_WEIGHT_DTYPE);
    asked = asked ? asked : weight->dtype;
    if (override) {
        *dtype = override->dtype;
    } else if (asked) {
        if (!dtype_from_name(attr_word(asked).text, dtype) || !dtype_in(*dtype, WEIGHT_DTYPES))
            return op_error(lowering->diag, op, "has a weight whose " KEY_WEIGHT_DTYPE " is '%s', but it must be %s",
                            attr_word(asked).text, dtype_set_phrase(WEIGHT_DTYPES).text);
    } else if (lowering->options->weight_dtype) {
        *dtype = *lowering->options->weight_dtype;
        lowering->option_uses->has_used_weight_dtype = true;
    }
    return true;
}

static void label_weight(struct function *function, struct op *op, const struct lineage *weight)
{
    struct module *module = function->module;
    const char *name = source_name(function, weight);
    dict_set(module, &op->attrs, KEY_WEIGHT_NAME, attr_text(module, ATTR_STRING, name ? name : ""));
    if (weight->dtype && !dict_get(op->attrs, KEY_WEIGHT_DTYPE))
        dict_set(module, &op->attrs, KEY_WEIGHT_DTYPE, weight->dtype);
}

bool narrow_weights(struct lowering *lowering, struct function *function)
{
    const struct lineage *lineages = trace_weights(lowering, function);
    EACH_OP (op, function) {
        if (!op_is_among(op, OPS(OP_MATMUL, OP_LINEAR, OP_SPARSE_MATMUL)))
            continue;
        const struct lineage *weight = &lineages[op_operand(op, WEIGHT)->number];
        enum dtype was = dtype_of(op_operand(op, WEIGHT)), dtype = was;
        if (!weight->source || !dtype_in(was, ONLY(BF16) | ONLY(F32)))
            continue;
        lowering->option_uses->has_weights = true;
        if (!choose_dtype(lowering, function, op, weight, &dtype))
            return false;
        if (lowering->options->labels_weights)
            label_weight(function, op, weight);
        else if (dtype != was)
            op_set_operand(op, WEIGHT, build_narrowed(lowering, function, op, dtype));
    }
    return true;
}

static void report_unused_override(const struct lowering *lowering, const struct weight_override *override)
{
    struct nearest nearest = { .wanted = override->glob };
    EACH_FUNCTION (function, lowering->module)
        for (int i = 0; i < function->argument_count; i++)
            if (dict_string(function->argument_attrs[i], "ttir.name"))
                nearest_offer(&nearest, dict_string(function->argument_attrs[i], "ttir.name"));
    diag_warning(lowering->diag, NOWHERE, "the override '%s' matches no weight of a matmul", override->glob);
    if (!nearest.best)
        diag_note(lowering->diag, NOWHERE, "no argument has a ttir.name");
    else if (!same_text(nearest.best, override->glob))
        diag_note(lowering->diag, NOWHERE, "the nearest name of an argument is '%s'", nearest.best);
}

void report_unused_weight_options(const struct lowering *lowering)
{
    const struct lower_options *options = lowering->options;
    const struct option_uses *uses = lowering->option_uses;
    const char *no_weights = "no matmul of a TTIR function has a weight in bf16 or f32";
    if (options->weight_dtype && !uses->has_used_weight_dtype)
        diag_warning(lowering->diag, NOWHERE, "--weight-dtype has no effect: %s",
                     !uses->has_weights              ? no_weights
                     : options->overrides.list.count ? "every weight has an override or a " KEY_WEIGHT_DTYPE
                                                     : "every weight has a " KEY_WEIGHT_DTYPE
                                                       " of its own, which --weight-overrides would replace");
    for (size_t i = 0; i < options->overrides.list.count; i++) {
        if (uses->has_used_override[i])
            continue;
        if (options->overrides.list.items[i].glob)
            report_unused_override(lowering, &options->overrides.list.items[i]);
        else
            diag_warning(lowering->diag, NOWHERE, "the override 'default' has no effect: %s", no_weights);
    }
}
