/* Gives the weights of products the dtype that the op, the argument or --weight-dtype asks for, in that order.
 *
 * The cast is made on the host, whose packing of block floats is more exact than the device's. It has no name, so a
 * trace shows its error at the product. */
#include "ir/fields.h"
#include "lower/compose.h"
#include "lower/optimize/facts.h"
#include "lower/optimize/optimize.h"
#include "lower/transfer.h"

enum { WEIGHT = 1 };

struct lineage {
    bool is_weight;
    const struct attr *dtype; /* that an argument which it comes from asks for */
};

/* A weight is computed from constant arguments. Where the program marks none as such, any unmarked one will do, but
 * then only as it is, since all else comes from arguments too. */
static struct lineage *trace_weights(struct lowering *lowering, struct function *function)
{
    const struct fact *facts = facts_gather(lowering, function);
    struct lineage *lineages = ARENA_NEW(lowering->scratch, struct lineage, function_number_values(function));
    bool marks_any = false;
    for (int i = 0; i < function->argument_count; i++)
        marks_any |= facts[i].is_constant;
    for (int i = 0; i < function->argument_count; i++) {
        lineages[i].dtype = dict_get(function->argument_attrs[i], KEY_WEIGHT_DTYPE);
        bool may_be_weight = !marks_any && !dict_get(function->argument_attrs[i], "ttcore.argument_type");
        lineages[i].is_weight = facts[i].is_constant || (!facts[i].is_changing && (may_be_weight || lineages[i].dtype));
    }
    EACH_OP (op, function) {
        if (op->result_count != 1 || !op->operand_count)
            continue;
        struct lineage *result = &lineages[op->results->number];
        bool passes_on = facts[op->results->number].is_constant || op_is(op, OP_TYPECAST) || op_is(op, OP_TO_DEVICE) ||
                         (op_has_trait(op, TRAIT_MOVES) && op->operand_count == 1);
        for (int i = 0; passes_on && i < op->operand_count; i++) {
            const struct lineage *input = op_operand(op, i) ? &lineages[op_operand(op, i)->number] : NULL;
            if (input && input->is_weight)
                *result = (struct lineage){ true, result->dtype ? result->dtype : input->dtype };
        }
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

static bool narrow_weight(struct lowering *lowering, struct function *function, struct op *op, const struct attr *asked)
{
    enum dtype dtype;
    if (!asked)
        dtype = *lowering->options->weight_dtype;
    else if (!dtype_from_name(attr_word(asked).text, &dtype) || !dtype_in(dtype, WEIGHT_DTYPES))
        return op_error(lowering->diag, op, "has a weight whose " KEY_WEIGHT_DTYPE " is '%s', but it must be %s",
                        attr_word(asked).text, dtype_set_phrase(WEIGHT_DTYPES).text);
    const struct type *type = op_operand_type(op, WEIGHT);
    if (type->dtype != dtype && dtype_in(type->dtype, ONLY(BF16) | ONLY(F32)))
        op_set_operand(op, WEIGHT, build_narrowed(lowering, function, op, dtype));
    return true;
}

bool narrow_weights(struct lowering *lowering, struct function *function)
{
    const struct lineage *lineages = trace_weights(lowering, function);
    EACH_OP (op, function) {
        if (!op_is(op, OP_MATMUL) && !op_is(op, OP_LINEAR) && !op_is(op, OP_SPARSE_MATMUL))
            continue;
        const struct lineage *weight = &lineages[op_operand(op, WEIGHT)->number];
        const struct attr *asked = dict_get(op->attrs, KEY_WEIGHT_DTYPE);
        asked = asked ? asked : weight->dtype;
        if (weight->is_weight && (asked || lowering->options->weight_dtype) &&
            !narrow_weight(lowering, function, op, asked))
            return false;
    }
    return true;
}
