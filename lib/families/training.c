/* The optimizer step, and attention with its gradient. Both are put together from other kernels, in f32. */
#include "families/common/training.h"

#include <math.h>

#include "families/common/fused.h"
#include "families/common/moving.h"
#include "ir/fields.h"
#include "kernels/reduce.h"

enum { PARAMETER, GRADIENT, MEAN, MEAN_SQUARE, LARGEST_MEAN_SQUARE };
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

/* old * decay + (1 - decay) * gradient, or its square. */
static struct tensor moving_mean(const struct execution *execution, int operand, const char *decay_name)
{
    double decay = op_float(execution->op, decay_name);
    struct formula formula = { .shape = execution->operands[operand].shape };
    int fresh = formula_input(&formula, execution->operands[GRADIENT]);
    int old = fused_with_number(&formula, STEP_MULTIPLY, formula_input(&formula, execution->operands[operand]), decay);
    if (operand == MEAN_SQUARE)
        fresh = fused_step(&formula, STEP_MULTIPLY, fresh, fresh);
    fused_step(&formula, STEP_ADD, old, fused_with_number(&formula, STEP_MULTIPLY, fresh, 1 - decay));
    return formula_evaluate(execution->heap, &formula);
}

static struct tensor stepped_parameter(const struct execution *execution, struct tensor mean, struct tensor square)
{
    const struct op *op = execution->op;
    double rate = op_float(op, "lr");
    struct formula formula = { .shape = mean.shape };
    int spread =
        fused_with_number(&formula, STEP_DIVIDE, formula_input(&formula, square), 1 - op_float(op, "beta2_pow"));
    spread = formula_unary(&formula, STEP_SQRT, DTYPE_F32, spread);
    spread = fused_with_number(&formula, STEP_ADD, spread, op_float(op, "epsilon"));
    int step = fused_with_number(&formula, STEP_DIVIDE, formula_input(&formula, mean), 1 - op_float(op, "beta1_pow"));
    step = fused_with_number(&formula, STEP_MULTIPLY, fused_step(&formula, STEP_DIVIDE, step, spread), rate);
    int kept = fused_with_number(&formula, STEP_MULTIPLY, formula_input(&formula, execution->operands[PARAMETER]),
                                 1 - rate * op_float(op, "weight_decay"));
    fused_step(&formula, STEP_SUBTRACT, kept, step);
    return formula_evaluate(execution->heap, &formula);
}

static bool run_adamw(struct execution *execution)
{
    struct tensor mean = execution->results[1] = moving_mean(execution, MEAN, "beta1");
    struct tensor square = execution->results[2] = moving_mean(execution, MEAN_SQUARE, "beta2");
    if (op_operand(execution->op, LARGEST_MEAN_SQUARE)) {
        struct formula formula = { .shape = square.shape };
        fused_with_tensor(&formula, STEP_MAXIMUM, formula_input(&formula, square),
                          execution->operands[LARGEST_MEAN_SQUARE]);
        square = execution->results[3] = formula_evaluate(execution->heap, &formula);
    }
    execution->results[0] = stepped_parameter(execution, mean, square);
    return true;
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
static bool check_attention(const struct op *op, struct shape *output, struct diag *diag)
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
    bool has_mask = op_named_operand(op, "attention_mask");
    if (has_mask != has_mask_type(op, "arbitrary"))
        return op_error(diag, op, "takes attention_mask exactly when mask_type is arbitrary");
    return check_fits(op, "key", key, SHAPE(batch, heads, length, query.dims[3]), diag) &&
           check_fits(op, "value", value, SHAPE(batch, heads, length, value.dims[3]), diag) &&
           (!has_mask ||
            check_fits(op, "attention_mask", named_shape(op, "attention_mask"), SHAPE(1, 1, length, length), diag));
}

static bool infer_forward(const struct op *op, struct shape *results, struct diag *diag)
{
    struct shape wanted;
    if (!check_attention(op, &wanted, diag) || !check_result_count(op, 1 + op_bool(op, "return_intermediates"), diag) ||
        !infer_declared(op, results, diag) || !check_fits(op, "its output", attention_shape(&results[0]), wanted, diag))
        return false;
    wanted.dims[3] = INTERMEDIATE_WIDTH;
    return op->result_count == 1 || check_fits(op, "its second result", attention_shape(&results[1]), wanted, diag);
}

static bool infer_backward(const struct op *op, struct shape *results, struct diag *diag)
{
    struct shape output;
    for (int i = 0; i < op->result_count; i++)
        results[i] = *op_operand_shape(op, op_operand_index(op, "query") + i);
    return check_attention(op, &output, diag) &&
           check_fits(op, "grad_output", named_shape(op, "grad_output"), output, diag) &&
           check_fits(op, "attn_output", named_shape(op, "attn_output"), output, diag) &&
           check_fits(op, "intermediates", named_shape(op, "intermediates"),
                      SHAPE(output.dims[0], output.dims[1], output.dims[2],
                            larger(named_shape(op, "intermediates").dims[3], 1)),
                      diag);
}

/* Tensors are heads x positions x size, with the batch among the heads. */
struct heads {
    struct heap *heap;
    struct tensor query, key, value, mask;
    int64_t count, per_key; /* of query heads */
    double scale;
};

static struct tensor by_heads(const struct execution *execution, const char *name)
{
    struct shape shape = named_shape(execution->op, name);
    return tensor_reshape(execution->heap, *execution_operand(execution, name),
                          SHAPE(shape.dims[0] * shape.dims[1], shape.dims[2], shape.dims[3]));
}

/* A view of one run of zeros and then infinities, which each row enters one place earlier. */
static struct tensor causal_mask(struct heap *heap, int64_t length, bool hides)
{
    struct tensor run = tensor_create(heap, DTYPE_F32, SHAPE(2 * length + 1));
    for (int64_t i = 0; i <= 2 * length; i++)
        ((float *)run.data)[i] = hides && i > length ? -INFINITY : 0;
    struct tensor mask = tensor_insert_axis(tensor_slice(run, 0, length, length, 1), 0, length);
    mask.strides[0] = -1;
    return mask;
}

static bool read_heads(const struct execution *execution, struct heads *heads)
{
    const struct op *op = execution->op;
    struct shape query = named_shape(op, "query");
    *heads = (struct heads){ execution->heap,
                             by_heads(execution, "query"),
                             by_heads(execution, "key"),
                             by_heads(execution, "value"),
                             op_named_operand(op, "attention_mask")
                                 ? tensor_select(by_heads(execution, "attention_mask"), 0, 0)
                                 : causal_mask(execution->heap, query.dims[2], has_mask_type(op, "causal")),
                             .count = query.dims[0] * query.dims[1],
                             .per_key = query.dims[1] / named_shape(op, "key").dims[1],
                             .scale = 1 / sqrt((double)query.dims[3]) };
    return op_float(op, "dropout_probability") == 0 ||
           op_fault(execution->diag, op, FAULT_UNSUPPORTED, "needs dropout_probability to be 0, as tt-mlir does");
}

static struct tensor key_head(const struct heads *heads, struct tensor tensor, int64_t head)
{
    return tensor_select(tensor, 0, head / heads->per_key);
}

static struct tensor transposed(struct tensor matrix)
{
    return tensor_transpose(matrix, 0, 1);
}

static struct tensor head_scores(const struct heads *heads, int64_t head)
{
    struct tensor products = fused_product(heads->heap, tensor_select(heads->query, 0, head),
                                           transposed(key_head(heads, heads->key, head)), NULL);
    struct formula formula = { .shape = products.shape };
    int scaled = fused_with_number(&formula, STEP_MULTIPLY, formula_input(&formula, products), heads->scale);
    fused_with_tensor(&formula, STEP_ADD, scaled, heads->mask);
    return formula_evaluate(heads->heap, &formula);
}

static struct tensor exp_of_difference(struct heap *heap, struct tensor scores, struct tensor offsets)
{
    struct formula formula = { .shape = scores.shape };
    int difference = fused_with_tensor(&formula, STEP_SUBTRACT, formula_input(&formula, scores), offsets);
    formula_unary(&formula, STEP_EXP, DTYPE_F32, difference);
    return formula_evaluate(heap, &formula);
}

static struct tensor reduce_rows(struct heap *heap, struct tensor matrix, enum reduction reduction)
{
    return tensor_reduce(heap, matrix, axes_between(1, 2), reduction, (struct precision){ DTYPE_F32 });
}

static void attend(const struct heads *heads, int64_t head, struct tensor output, struct tensor log_sums)
{
    struct tensor scores = head_scores(heads, head), largest = reduce_rows(heads->heap, scores, REDUCE_MAXIMUM);
    struct tensor weights = exp_of_difference(heads->heap, scores, largest);
    struct tensor sums = reduce_rows(heads->heap, weights, REDUCE_SUM);
    struct formula mean = { .shape = output.shape }, logarithm = { .shape = log_sums.shape };
    struct tensor total = fused_product(heads->heap, weights, key_head(heads, heads->value, head), NULL);
    fused_with_tensor(&mean, STEP_DIVIDE, formula_input(&mean, total), sums);
    tensor_assign(output, formula_evaluate(heads->heap, &mean));
    int term = formula_unary(&logarithm, STEP_LOG, DTYPE_F32, formula_input(&logarithm, sums));
    fused_with_tensor(&logarithm, STEP_ADD, term, largest);
    formula_assign(log_sums, &logarithm);
}

static bool run_forward(struct execution *execution)
{
    struct heads heads;
    if (!read_heads(execution, &heads))
        return false;
    int64_t length = heads.query.shape.dims[1];
    struct tensor output = tensor_create(heads.heap, DTYPE_F32, SHAPE(heads.count, length, heads.value.shape.dims[2]));
    struct tensor log_sums = tensor_create(heads.heap, DTYPE_F32, SHAPE(heads.count, length, 1));
    for (int64_t head = 0; head < heads.count; head++) {
        const struct buffer *mark = heap_mark(heads.heap);
        attend(&heads, head, tensor_select(output, 0, head), tensor_select(log_sums, 0, head));
        heap_rewind(heads.heap, mark);
    }
    execution->results[0] = output;
    if (execution->op->result_count > 1)
        execution->results[1] = tensor_broadcast(log_sums, SHAPE(heads.count, length, INTERMEDIATE_WIDTH));
    return true;
}

/* weights * (gradient . value - sum(gradient * output)) * scale */
static struct tensor score_gradients(const struct heads *heads, int64_t head, struct tensor weights,
                                     struct tensor gradient, struct tensor output)
{
    struct formula terms = { .shape = gradient.shape }, formula = { .shape = weights.shape };
    fused_with_tensor(&terms, STEP_MULTIPLY, formula_input(&terms, gradient), output);
    struct tensor means = reduce_rows(heads->heap, formula_evaluate(heads->heap, &terms), REDUCE_SUM);
    struct tensor slopes = fused_product(heads->heap, gradient, transposed(key_head(heads, heads->value, head)), NULL);
    int term = fused_with_tensor(&formula, STEP_SUBTRACT, formula_input(&formula, slopes), means);
    fused_with_number(&formula, STEP_MULTIPLY, fused_with_tensor(&formula, STEP_MULTIPLY, term, weights), heads->scale);
    return formula_evaluate(heads->heap, &formula);
}

static void add_product(struct heap *heap, struct tensor total, struct tensor left, struct tensor right)
{
    tensor_merge(total, tensor_convert(heap, fused_product(heap, left, right, NULL), DTYPE_F32), MERGE_SUM);
}

static bool run_backward(struct execution *execution)
{
    struct heads heads;
    if (!read_heads(execution, &heads))
        return false;
    struct tensor *results = execution->results;
    struct tensor gradients = by_heads(execution, "grad_output"), outputs = by_heads(execution, "attn_output");
    struct tensor log_sums = tensor_slice(by_heads(execution, "intermediates"), 2, 0, 1, 1);
    const struct shape shapes[] = { heads.query.shape, heads.key.shape, heads.value.shape };
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        results[i] = tensor_copy(heads.heap, tensor_splat(heads.heap, DTYPE_F32, shapes[i], integer_number(0)));
    for (int64_t head = 0; head < heads.count; head++) {
        const struct buffer *mark = heap_mark(heads.heap);
        struct tensor gradient = tensor_select(gradients, 0, head);
        struct tensor weights =
            exp_of_difference(heads.heap, head_scores(&heads, head), tensor_select(log_sums, 0, head));
        struct tensor slopes = score_gradients(&heads, head, weights, gradient, tensor_select(outputs, 0, head));
        add_product(heads.heap, tensor_select(results[0], 0, head), slopes, key_head(&heads, heads.key, head));
        add_product(heads.heap, key_head(&heads, results[1], head), transposed(slopes),
                    tensor_select(heads.query, 0, head));
        add_product(heads.heap, key_head(&heads, results[2], head), transposed(weights), gradient);
        heap_rewind(heads.heap, mark);
    }
    return true;
}

static bool rounds_only_bf16(struct rule_check *check)
{
    return !op_bool(check->op, "stochastic_rounding") || op_operand_type(check->op, PARAMETER)->dtype == DTYPE_BF16 ||
           rule_broken(check, op_operand(check->op, PARAMETER), FAULT_DTYPE, "set stochastic_rounding = false",
                       "needs param in bf16 for stochastic_rounding");
}

static bool has_whole_tiles(struct rule_check *check)
{
    const struct type *query = op_named_operand(check->op, "query")->type;
    int64_t size = named_shape(check->op, "value").dims[3];
    return (query->shape.rank == 4 && (query->shape.dims[2] | query->shape.dims[3] | size) % TILE_SIZE == 0) ||
           rule_broken(check, NULL, FAULT_LAYOUT, "use ttnn.matmul and ttnn.softmax",
                       "needs rank 4 and heads of whole tiles, but query is %s", type_phrase(query).text);
}

static bool has_no_mask(struct rule_check *check)
{
    return !op_named_operand(check->op, "attention_mask") ||
           rule_broken(check, NULL, FAULT_LAYOUT, "use ttnn.matmul and ttnn.softmax",
                       "is defined to add attention_mask to the scores, but the device keeps a score where the mask "
                       "is 1 and drops it where it is 0");
}

static const struct device_rule adamw_rules[] = {
    { "*", NEEDS_TILE | NEEDS_DRAM },
    { "param exp_avg exp_avg_sq max_exp_avg_sq", NEEDS_SAME_DTYPE, ONLY(BF16) | ONLY(F32) },
    { "grad", .dtypes = ONLY(BF16) },
    { .holds = rounds_only_bf16, .text = "only a bf16 param has stochastic_rounding" },
    { 0 },
};

/* clang-format off */
#define ATTENTION_RULES \
    { .holds = has_whole_tiles, .text = "query has rank 4, and heads are whole tiles", .miscomputes = true }, \
    { .holds = has_no_mask, .text = "there is no attention_mask", .miscomputes = true }
#define ADAMW(flags) \
    .operands = { { "param", flags }, { "grad" }, { "exp_avg", flags }, { "exp_avg_sq", flags }, \
                  { "max_exp_avg_sq", OPTIONAL | (flags) } }, \
    .attrs = { { "lr", FORM_F32 }, { "beta1", FORM_F32 }, { "beta2", FORM_F32 }, { "beta1_pow", FORM_F32 }, \
               { "beta2_pow", FORM_F32 }, { "epsilon", FORM_F32 }, { "weight_decay", FORM_F32 }, \
               { "stochastic_rounding", FORM_BOOL, OPTIONAL } }, \
    .infer = infer_adamw, .run = run_adamw
/* clang-format on */

static const struct device_rule forward_rules[] = { { "*", NEEDS_TILE, ONLY(BF16) }, ATTENTION_RULES, { 0 } };

static const struct device_rule backward_rules[] = {
    { "grad_output attn_output query key value attention_mask", NEEDS_TILE, ONLY(BF16) },
    { "intermediates", NEEDS_TILE, ONLY(F32) },
    ATTENTION_RULES,
    { 0 },
};

const struct op_def training_ops[] = {
    { .code = OP_ADAMW,
      ADAMW(0),
      .dialects = TTIR,
      .summary =
          "A step of the AdamW optimizer, giving the new parameter and moments. With max_exp_avg_sq it is AMSGrad.",
      .results = ANY_RESULTS },
    { .code = OP_ADAMW,
      ADAMW(UPDATED),
      .dialects = TTNN,
      .summary =
          "A step of the AdamW optimizer, in place. Results are rounded to nearest, also under stochastic_rounding.",
      .results = NO_RESULTS,
      .traits = TRAIT_EFFECTS,
      .rules = adamw_rules,
      .call = "~(param, grad, exp_avg, exp_avg_sq, max_exp_avg_sq, lr, beta1, beta2, beta1_pow, beta2_pow, epsilon, "
              "weight_decay, stochastic_rounding)" },
    { .code = OP_SDPA_FW,
      .dialects = TTIR | TTNN,
      .summary =
          "Attention for training, which may also give the log of each row's sum of exponentials, 32 times over.",
      .operands = { { "query" }, { "key" }, { "value" }, { "attention_mask", OPTIONAL } },
      .attrs = { { "mask_type", FORM_ANY, OPTIONAL },
                 { "dropout_probability", FORM_F32, OPTIONAL },
                 { "return_intermediates", FORM_BOOL, OPTIONAL } },
      .results = ANY_RESULTS,
      .infer = infer_forward,
      .run = run_forward,
      .rules = forward_rules,
      .call = "~(query, key, value, mask_type, attention_mask, dropout_probability, return_intermediates)" },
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
      .infer = infer_backward,
      .run = run_backward,
      .rules = backward_rules,
      .call = "~(grad_output, attn_output, query, key, value, intermediates, mask_type, attention_mask, "
              "dropout_probability)" },
    { 0 },
};
