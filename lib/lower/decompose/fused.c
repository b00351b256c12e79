/* The routing of tokens to experts and the attention of training, for the sizes, dtypes and masks that their kernels
 * lack. */
#include <math.h>

#include "families/common/training.h"
#include "lower/decompose/decompose.h"

enum { ROWS = 2, COLUMNS = 3 };

static struct value *in_f32(const struct builder *builder, const struct op *op, const char *name)
{
    return build_cast(builder, op_named_operand(op, name), DTYPE_F32);
}

static struct value *product(const struct builder *builder, struct value *left, struct value *right)
{
    return build_in(builder, DTYPE_F32, OP_MATMUL, VALUES(left, right), NO_ATTRS);
}

static bool route_in_steps(const struct builder *builder, const struct op *op, struct value **results)
{
    struct module *module = builder->module;
    struct value *input = op_named_operand(op, "input"), *wide = in_f32(builder, op, "input");
    struct value *logits = product(builder, wide, in_f32(builder, op, "weight"));
    logits = build_binary(builder, OP_ADD, logits, in_f32(builder, op, "bias"));
    logits = dtype_is_float(dtype_of(input)) ? build_cast(builder, logits, dtype_of(input)) : logits;
    int64_t k = op_int(op, "k");
    struct op *best =
        build_op(builder, OP_TOPK, VALUES(logits), DICT({ "k", op_attr(op, "k") }, { "dim", attr_int(module, 1) }), 2);
    best->results[0].type = type_tensor(module, SHAPE(dim_of(input, 0), k), dtype_of(logits));
    best->results[1].type = type_with_dtype(module, best->results[0].type, DTYPE_I32);
    results[0] = &best->results[1];
    results[1] = build(builder, OP_SOFTMAX, VALUES(best->results),
                       DICT({ "dimension", attr_int(module, 1) }, { "numericStable", attr_bool(module, true) }));
    for (int i = 0; i < op->result_count; i++)
        results[i] = build_pad(builder, results[i], 1, 0, dim_of(&op->results[i], 1) - k, 0);
    return true;
}

/* The shape with the tokens all along `axis`. Dims before `first`, and the last, stay. */
static struct shape lined_up(const struct value *value, int first, int axis)
{
    struct shape shape = SHAPE(first ? dim_of(value, 0) : 1, 1, 1, dim_of(value, -1));
    shape.dims[axis] = shape_product(&value->type->shape, first, 3);
    return shape;
}

/* In this form the library's shapes are the declared ones, whatever the mesh. */
static bool line_tokens_up(const struct builder *builder, const struct op *op, struct value **results)
{
    bool combines = op_is(op, OP_ALL_TO_ALL_COMBINE);
    struct shape input = lined_up(op_operand(op, 0), combines, combines), result = lined_up(op->results, combines, 1);
    if (shape_equal(&input, op_operand_shape(op, 0)) && shape_equal(&result, &op->results->type->shape) &&
        (!combines || op_int(op, "output_shard_dim") == 1))
        return false;
    struct value *tokens = build_reshape(builder, op_operand(op, 0), input);
    struct value *choices = build_reshape(builder, op_operand(op, 1), lined_up(op_operand(op, 1), 0, combines));
    struct op *lined =
        build_op(builder, op->def->code, VALUES(tokens, choices, op_operand(op, 2)), op->attrs, op->result_count);
    if (combines)
        dict_set(builder->module, &lined->attrs, "output_shard_dim", attr_int(builder->module, 1));
    for (int i = 0; i < op->result_count; i++) {
        results[i] = &lined->results[i];
        results[i]->type =
            type_tensor(builder->module, lined_up(&op->results[i], combines, 1), dtype_of(&op->results[i]));
    }
    return true;
}

static struct value *with_four_dims(const struct builder *builder, struct value *value)
{
    return value ? build_reshape(builder, value, attention_shape(&value->type->shape)) : NULL;
}

static bool attend_with_four_dims(const struct builder *builder, const struct op *op, struct value **results)
{
    struct value *operands[MAX_OPERANDS];
    if (rank_of(op_named_operand(op, "query")) == 4)
        return false;
    for (int i = 0; i < op->operand_count; i++)
        operands[i] = with_four_dims(builder, op_operand(op, i));
    struct op *raised =
        build_op(builder, op->def->code, (struct values){ op->operand_count, operands }, op->attrs, op->result_count);
    for (int i = 0; i < op->result_count; i++) {
        results[i] = &raised->results[i];
        results[i]->type =
            type_tensor(builder->module, attention_shape(&op->results[i].type->shape), dtype_of(&op->results[i]));
    }
    return true;
}

/* The query heads that share a key head stand one below the other, as one head with more positions. */
static struct value *stacked(const struct builder *builder, const struct op *op, struct value *value)
{
    struct shape key = attention_shape(&op_named_operand(op, "key")->type->shape);
    struct shape own = attention_shape(&value->type->shape);
    return build_reshape(builder, value,
                         SHAPE(key.dims[0], key.dims[1], own.dims[1] / key.dims[1] * own.dims[2], own.dims[3]));
}

static struct value *heads(const struct builder *builder, const struct op *op, const char *name)
{
    return stacked(builder, op, in_f32(builder, op, name));
}

static struct value *transposed(const struct builder *builder, struct value *value)
{
    return build_transpose(builder, value, ROWS, COLUMNS);
}

static struct value *scaled(const struct builder *builder, const struct op *op, struct value *value)
{
    double size = (double)dim_of(op_named_operand(op, "query"), -1);
    return build_with_number(builder, OP_MULTIPLY, value, real_number(1 / sqrt(size)));
}

static struct value *causal_mask(const struct builder *builder, int64_t length)
{
    struct value *positions = build_cast(builder, build_range(builder, 0, length, 1), DTYPE_F32);
    struct value *keys = build_along(builder, positions, COLUMNS, 4);
    struct value *is_later = build_binary(builder, OP_GT, keys, build_along(builder, positions, ROWS, 4));
    struct value *hidden = build_scalar(builder, is_later, real_number(-INFINITY));
    return build_where(builder, is_later, hidden, build_scalar(builder, is_later, real_number(0)));
}

static struct value *masked_scores(const struct builder *builder, const struct op *op)
{
    struct value *query = heads(builder, op, "query");
    struct value *scores = scaled(builder, op, product(builder, query, transposed(builder, heads(builder, op, "key"))));
    if (has_mask_type(op, "none"))
        return scores;
    struct shape shape = shape_of(op_named_operand(op, "query"));
    shape.dims[COLUMNS] = shape.dims[ROWS];
    struct value *mask = has_mask_type(op, "causal") ? causal_mask(builder, shape.dims[ROWS])
                                                     : with_four_dims(builder, in_f32(builder, op, "attention_mask"));
    return stacked(builder, op, build_binary(builder, OP_ADD, build_reshape(builder, scores, shape), mask));
}

static bool can_be_spelled_out(const struct op *op)
{
    struct shape query = shape_of(op_named_operand(op, "query"));
    struct shape scores = SHAPE(query.dims[0], query.dims[1], query.dims[ROWS], query.dims[ROWS]);
    return op_float(op, "dropout_probability") == 0 && shape_count(&query) && shape_is_valid(&scores);
}

static bool attend_in_steps(const struct builder *builder, const struct op *op, struct value **results)
{
    if (!can_be_spelled_out(op))
        return false;
    struct value *scores = masked_scores(builder, op), *largest = build_reduce(builder, OP_MAX, scores, COLUMNS);
    struct value *weights = build_unary(builder, OP_EXP, build_binary(builder, OP_SUBTRACT, scores, largest));
    struct value *sums = build_reduce(builder, OP_SUM, weights, COLUMNS);
    results[0] = build_binary(builder, OP_DIV, product(builder, weights, heads(builder, op, "value")), sums);
    if (op->result_count > 1) {
        struct value *log_sums = build_binary(builder, OP_ADD, build_unary(builder, OP_LOG, sums), largest);
        struct shape shape = shape_of(log_sums);
        shape.dims[COLUMNS] = dim_of(&op->results[1], -1);
        results[1] = build_broadcast(builder, log_sums, shape);
    }
    return true;
}

static bool differentiate_in_steps(const struct builder *builder, const struct op *op, struct value **results)
{
    if (!can_be_spelled_out(op))
        return false;
    struct value *gradient = heads(builder, op, "grad_output");
    struct value *log_sums = build_slice(builder, heads(builder, op, "intermediates"), COLUMNS, 0, 1);
    struct value *weights =
        build_unary(builder, OP_EXP, build_binary(builder, OP_SUBTRACT, masked_scores(builder, op), log_sums));
    struct value *means = build_reduce(
        builder, OP_SUM, build_binary(builder, OP_MULTIPLY, gradient, heads(builder, op, "attn_output")), COLUMNS);
    struct value *slopes = product(builder, gradient, transposed(builder, heads(builder, op, "value")));
    slopes = build_binary(builder, OP_MULTIPLY, weights, build_binary(builder, OP_SUBTRACT, slopes, means));
    slopes = scaled(builder, op, slopes);
    results[0] = product(builder, slopes, heads(builder, op, "key"));
    slopes = transposed(builder, slopes);
    results[1] = product(builder, slopes, heads(builder, op, "query"));
    results[2] = product(builder, transposed(builder, weights), gradient);
    return true;
}

const struct decomposition fused_workarounds[] = {
    { OP_ALL_TO_ALL_DISPATCH, .build_results = line_tokens_up },
    { OP_ALL_TO_ALL_COMBINE, .build_results = line_tokens_up },
    { OP_TOPK_ROUTER_GPT, .build_results = route_in_steps },
    { OP_SDPA_FW, .build_results = attend_with_four_dims },
    { OP_SDPA_FW, .build_results = attend_in_steps },
    { OP_SDPA_BW, .build_results = attend_with_four_dims },
    { OP_SDPA_BW, .build_results = differentiate_in_steps },
    { 0 },
};
