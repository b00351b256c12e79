/* Applies the lists of decompositions. */
#include "lower/decompose/decompose.h"

static const struct decomposition *const expansions[] = {
    convolution_expansions, elementwise_expansions,  indexing_expansions,  norm_expansions,  pool_expansions,
    product_expansions,     quantization_expansions, reduction_expansions, shape_expansions, NULL,
};

static const struct decomposition *const workarounds[] = {
    attention_workarounds,   cache_workarounds,       collective_workarounds,
    convolution_workarounds, elementwise_workarounds, fused_workarounds,
    heads_workarounds,       indexing_workarounds,    norm_workarounds,
    ordering_workarounds,    pool_workarounds,        product_workarounds,
    reduction_workarounds,   shape_workarounds,       NULL,
};

static struct value *as_declared(const struct builder *builder, struct value *value, const struct type *declared)
{
    value = build_cast(builder, build_reshape(builder, value, declared->shape), declared->dtype);
    if (!declared->quantization || declared->quantization == value->type->quantization)
        return value;
    return build_as(builder, declared, OP_RESHAPE, VALUES(value),
                    DICT({ "shape", attr_shape(builder->module, &declared->shape) }));
}

bool decompose_finish(struct rewriter *rewriter, struct value *const *results)
{
    struct op *op = rewriter->op;
    struct builder builder = builder_ttir_at(rewriter->builder.function, op);
    for (int i = 0; i < op->result_count; i++)
        if (op->results[i].uses)
            rewrite_replace_value(rewriter, &op->results[i], as_declared(&builder, results[i], op->results[i].type));
    return rewrite_erase(rewriter);
}

/* The products among the ops that were built after `previous` take over the weight dtype that the op asks for. */
static void pass_on_weight_dtype(const struct builder *builder, const struct op *op, const struct op *previous)
{
    const struct attr *weight_dtype = dict_get(op->attrs, "ttcore.weight_dtype");
    for (struct op *built = op->previous; weight_dtype && built != previous; built = built->previous)
        if (op_is(built, OP_MATMUL) || op_lists(built, "weight"))
            dict_set(builder->module, &built->attrs, "ttcore.weight_dtype", weight_dtype);
}

static bool apply_first(struct rewriter *rewriter, struct op *op, const struct decomposition *const *lists)
{
    struct builder builder = builder_ttir_at(rewriter->builder.function, op);
    const struct op *previous = op->previous;
    struct value *results[MAX_DECOMPOSED_RESULTS] = { 0 };
    for (; *lists; lists++)
        for (const struct decomposition *way = *lists; way->code; way++)
            if (op_is(op, way->code) && (way->build ? (results[0] = way->build(&builder, op)) != NULL
                                                    : way->build_results(&builder, op, results))) {
                pass_on_weight_dtype(&builder, op, previous);
                return decompose_finish(rewriter, results);
            }
    return false;
}

/* An op that gives no elements need not be computed, whatever it is. */
static bool skip_empty(struct rewriter *rewriter, struct op *op)
{
    if (op->result_count != 1 || !op->operand_count || !op_is_pure(op) || shape_count(&op->results->type->shape))
        return false;
    struct value *nothing =
        build_splat(&rewriter->builder, shape_of(op->results), dtype_of(op->results), integer_number(0));
    nothing->type = op->results->type;
    return rewrite_replace(rewriter, nothing);
}

/* The library divides by the size of a part. */
static bool skip_empty_parts(struct rewriter *rewriter, struct op *op)
{
    struct value **parts = ARENA_NEW(rewriter->lowering->scratch, struct value *, op->operand_count);
    int count = 0;
    for (int i = 0; i < op->operand_count; i++)
        if (shape_count(op_operand_shape(op, i)))
            parts[count++] = op_operand(op, i);
    if (count == op->operand_count || !count)
        return false;
    struct value *whole = count == 1 ? parts[0]
                                     : build_as(&rewriter->builder, op->results->type, OP_CONCAT,
                                                (struct values){ count, parts }, op->attrs);
    return decompose_finish(rewriter, &whole);
}

/* Nor does it take a tensor with no elements where the result has some. Those are all one number. */
static bool fill_for_empty(struct rewriter *rewriter, struct op *op)
{
    if (!op_is_among(op, OPS(OP_PAD, OP_SUM, OP_PROD, OP_MATMUL)) || shape_count(op_operand_shape(op, 0)))
        return false;
    struct number number = op_is(op, OP_PAD) ? op_number(op, "value") : integer_number(op_is(op, OP_PROD));
    struct value *filled = build_splat(&rewriter->builder, shape_of(op->results), dtype_of(op->results), number);
    return decompose_finish(rewriter, &filled);
}

bool decompose_expand(struct rewriter *rewriter, struct op *op)
{
    return skip_empty(rewriter, op) || (op_is(op, OP_CONCAT) && skip_empty_parts(rewriter, op)) ||
           fill_for_empty(rewriter, op) || apply_first(rewriter, op, expansions);
}

/* No workaround knows what a fused activation or a program config would have done. */
bool decompose_work_around(struct rewriter *rewriter, struct op *op)
{
    return !dict_get(op->attrs, "activation") && !dict_get(op->attrs, "matmul_program_config") &&
           apply_first(rewriter, op, workarounds);
}

bool decompose(struct lowering *lowering, struct function *function)
{
    static const struct pattern patterns[] = { { TTIR, ANY_OP, decompose_expand }, { 0 } };
    return rewrite_function(lowering, function, patterns, NULL);
}
