/* The optimizer step, and attention with its gradient. They are read, verified and printed, but not run. */
#include "families/common/moving.h"
#include "ir/fields.h"

enum { INTERMEDIATE_WIDTH = 32 };

static bool check_result_count(const struct op *op, int wanted, struct diag *diag)
{
    return op->result_count == wanted ||
           op_error(diag, op, "gives %d results here, but declares %d", wanted, op->result_count);
}

/* In TTIR the results are the new values of all operands but the gradient. */
static bool infer_adamw(const struct op *op, struct shape *results, struct diag *diag)
{
    int count = op_named_operand(op, "max_exp_avg_sq") ? 5 : 4;
    if (op->dialect == TTIR && !check_result_count(op, count - 1, diag))
        return false;
    for (int operand = 1; operand < count; operand++)
        if (!check_same_shape(op, 0, operand, diag))
            return false;
    for (int result = 0; result < op->result_count; result++)
        if (!check_keeps_dtype(op, result ? result + 1 : 0, result, diag))
            return false;
    return infer_same_shape(op, results, diag);
}

/* As batch x heads x positions x size; at any other rank than 4 the leading dims are all heads. */
static struct shape attention_shape(const struct shape *shape)
{
    if (shape->rank == 4)
        return *shape;
    return SHAPE(1, shape_product(shape, 0, shape->rank - 2), shape_dim(shape, -2), shape_dim(shape, -1));
}

static struct shape named_shape(const struct op *op, const char *name)
{
    return attention_shape(&op_named_operand(op, name)->type->shape);
}

static bool check_fits(const struct op *op, const char *what, struct shape found, struct shape wanted,
                       struct diag *diag)
{
    return shape_equal(&found, &wanted) ||
           op_error(diag, op, "%s must be %s, but is %s", what, shape_phrase(&wanted).text, shape_phrase(&found).text);
}

/* Gives the shape of attention's output. */
static bool check_attention(const struct op *op, const char *usual_mask, struct shape *output, struct diag *diag)
{
    int first = op_operand_index(op, "query");
    if (!check_word(op, "mask_type", "none causal arbitrary", diag))
        return false;
    for (int operand = first; operand < first + 3; operand++)
        if (!check_rank(op, operand, 2, LIMIT_RANK, diag))
            return false;
    struct shape query = named_shape(op, "query"), key = named_shape(op, "key"), value = named_shape(op, "value");
    int64_t batch = query.dims[0], heads = key.dims[1], length = query.dims[2];
    *output = SHAPE(batch, query.dims[1], length, value.dims[3]);
    if (!heads || query.dims[1] % heads)
        return op_error(diag, op, "has %" PRId64 " query heads, which is no multiple of its %" PRId64 " key heads",
                        query.dims[1], heads);
    const struct attr *mask_type = op_attr(op, "mask_type");
    bool has_mask = op_named_operand(op, "attention_mask");
    if (has_mask != same_text(mask_type ? attr_word(mask_type).text : usual_mask, "arbitrary"))
        return op_error(diag, op, "takes attention_mask exactly when mask_type is arbitrary");
    return check_fits(op, "key", key, SHAPE(batch, heads, length, query.dims[3]), diag) &&
           check_fits(op, "value", value, SHAPE(batch, heads, length, value.dims[3]), diag) &&
           (!has_mask ||
            check_fits(op, "attention_mask", named_shape(op, "attention_mask"), SHAPE(1, 1, length, length), diag));
}

static bool infer_forward(const struct op *op, struct shape *results, struct diag *diag)
{
    struct shape wanted;
    if (!check_attention(op, "causal", &wanted, diag) ||
        !check_result_count(op, 1 + op_bool(op, "return_intermediates"), diag) || !infer_declared(op, results, diag) ||
        !check_fits(op, "its output", attention_shape(&results[0]), wanted, diag))
        return false;
    wanted.dims[3] = INTERMEDIATE_WIDTH;
    return op->result_count == 1 || check_fits(op, "its second result", attention_shape(&results[1]), wanted, diag);
}

static bool infer_backward(const struct op *op, struct shape *results, struct diag *diag)
{
    struct shape output;
    for (int i = 0; i < op->result_count; i++)
        results[i] = *op_operand_shape(op, op_operand_index(op, "query") + i);
    return check_attention(op, "arbitrary", &output, diag) &&
           check_fits(op, "grad_output", named_shape(op, "grad_output"), output, diag) &&
           check_fits(op, "attn_output", named_shape(op, "attn_output"), output, diag);
}

#define ADAMW                                                                                                          \
    .operands = { { "param" }, { "grad" }, { "exp_avg" }, { "exp_avg_sq" }, { "max_exp_avg_sq", OPTIONAL } },          \
    .attrs = { { "lr", FORM_F32 },           { "beta1", FORM_F32 },                                                    \
               { "beta2", FORM_F32 },        { "beta1_pow", FORM_F32 },                                                \
               { "beta2_pow", FORM_F32 },    { "epsilon", FORM_F32 },                                                  \
               { "weight_decay", FORM_F32 }, { "stochastic_rounding", FORM_BOOL, OPTIONAL } },                         \
    .infer = infer_adamw

const struct op_def training_ops[] = {
    { .code = OP_ADAMW,
      ADAMW,
      .dialects = TTIR,
      .summary = "A step of the AdamW optimizer, giving the new parameter and moments.",
      .results = ANY_RESULTS },
    { .code = OP_ADAMW,
      ADAMW,
      .dialects = TTNN,
      .summary = "A step of the AdamW optimizer, in place.",
      .results = NO_RESULTS,
      .traits = TRAIT_EFFECTS },
    { .code = OP_SDPA_FW,
      .dialects = TTIR | TTNN,
      .summary = "Attention for training, which may also give what its gradient needs.",
      .operands = { { "query" }, { "key" }, { "value" }, { "attention_mask", OPTIONAL } },
      .attrs = { { "mask_type", FORM_ANY, OPTIONAL },
                 { "dropout_probability", FORM_F32, OPTIONAL },
                 { "return_intermediates", FORM_BOOL, OPTIONAL } },
      .results = ANY_RESULTS,
      .infer = infer_forward },
    { .code = OP_SDPA_BW,
      .dialects = TTIR | TTNN,
      .summary = "The gradients of attention's query, key and value.",
      .operands = { { "grad_output" },
                    { "attn_output" },
                    { "query" },
                    { "key" },
                    { "value" },
                    { "intermediates" },
                    { "attention_mask", OPTIONAL } },
      .attrs = { { "mask_type", FORM_ANY, OPTIONAL }, { "dropout_probability", FORM_F32, OPTIONAL } },
      .results = 3,
      .infer = infer_backward },
    { 0 },
};
