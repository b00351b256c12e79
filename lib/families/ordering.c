/* Ops that go by the order of values. Equal values keep the order in which they came, whatever the op allows. */
#include <math.h>
#include <sleef.h>

#include "device/library/ranking.h"
#include "families/common/arithmetic.h"
#include "families/common/moving.h"
#include "kernels/copy.h"
#include "kernels/sort.h"
#include "support/random.h"

static bool infer_sort(const struct op *op, struct shape *results, struct diag *diag)
{
    const struct type *indices = op->results[1].type;
    results[0] = results[1] = *op_operand_shape(op, 0);
    if (op->dialect == TTNN && indices && !dtype_in(indices->dtype, SIGNED_INTEGERS | UNSIGNED_INTEGERS))
        return op_error(diag, op, "gives integer indices, but declares %s", type_phrase(indices).text);
    return check_axis(op, "dim", results->rank, diag) && check_keeps_dtype(op, 0, 0, diag);
}

static bool infer_topk(const struct op *op, struct shape *results, struct diag *diag)
{
    *results = *op_operand_shape(op, 0);
    if (!check_rank(op, 0, 1, LIMIT_RANK, diag) || !check_axis(op, "dim", results->rank, diag))
        return false;
    int axis = op_axis(op, "dim", results->rank);
    if (!check_range(op, "k", 1, results->dims[axis], diag))
        return false;
    results->dims[axis] = op_int(op, "k");
    results[1] = results[0];
    return true;
}

static bool run_ranking(struct execution *execution)
{
    const struct op *op = execution->op;
    struct tensor input = execution->operands[0];
    if (!input.shape.rank)
        input = tensor_insert_axis(input, 0, 1);
    int axis = op_axis(op, "dim", input.shape.rank), last = input.shape.rank - 1;
    int64_t size = input.shape.dims[axis];
    if (!execution_holds_positions(execution, 1, size))
        return false;

    input = tensor_move_axis(input, axis, last);
    struct tensor positions = op_is(op, OP_SORT)
                                  ? tensor_rank(execution->heap, input, size, op_bool(op, "descending"))
                                  : tensor_rank(execution->heap, input, op_int(op, "k"), op_bool(op, "largest"));
    struct tensor values =
        tensor_gather(execution->heap, input, last, (const int64_t *)positions.data, positions.shape);
    execution->results[0] = tensor_move_axis(values, last, axis);
    execution->results[1] = tensor_move_axis(positions, last, axis);
    return true;
}

enum { SORTS_F32_SINCE = 202604, TOPK_TAKES_F32_SINCE = 202605, STABLE_SORT_REFUSED_SINCE = 202606 };

static bool has_work(const struct op *op)
{
    const struct shape *input = op_operand_shape(op, 0);
    return input->rank && input->dims[op_axis(op, "dim", input->rank)] > 1;
}

static bool is_unstable(struct rule_check *check)
{
    return !op_bool(check->op, "stable") ||
           rule_broken(check, NULL, FAULT_LAYOUT, "let tt-lower sort by keys that hold the positions",
                       "needs stable = false, since the device does not keep equal values in order");
}

static const struct device_rule sort_rules[] = {
    { "input", .dtypes = ONLY(BF16) | ONLY(F32) | ONLY(U16), .applies = has_work, .text = "unless the dim has size 1" },
    CHECKED_SINCE(STABLE_SORT_REFUSED_SINCE, .holds = is_unstable, .text = "stable is false"),
    { 0 },
};

static const struct device_rule topk_rules[] = {
    { "input_tensor", NEEDS_TILE, COMMON_FLOATS },
    { "input_tensor", .dtypes = ONLY(BF16) | ONLY(BFP_BF8), .until = TOPK_TAKES_F32_SINCE },
    { "result", NEEDS_INTERLEAVED },
    { 0 },
};

static void plan_ranking(struct plan *plan, const struct op *op)
{
    struct device_tensor input = planned_operand(op, 0);
    int axis = op_axis(op, "dim", input.shape.rank);
    if (op_is(op, OP_SORT) && input.dtype == DTYPE_F32 && plan->target->date < SORTS_F32_SINCE && has_work(op))
        plan_throw(plan, FAULT_DTYPE, "pass it through ttnn.typecast first, if bf16 keeps its values apart",
                   "does not sort f32 before %s", date_phrase(SORTS_F32_SINCE).text);
    struct ranked ranked = op_is(op, OP_SORT) ? library_sort(plan, input, axis, asked_memory(op))
                                              : library_topk(plan, input, axis, op_int(op, "k"), asked_memory(op));
    plan->results[0] = ranked.values;
    plan->results[1] = ranked.indices;
}

enum { LOGITS, TOKENS, TOP_K, TOP_P, SCALE, DEVICE_USERS = 32 };

static bool infer_sampling(const struct op *op, struct shape *result, struct diag *diag)
{
    const struct shape *logits = op_operand_shape(op, LOGITS);
    bool is_widened = op->dialect == TTNN && logits->rank == 4 && shape_product(logits, 0, 2) == 1;
    if ((!is_widened && !check_rank(op, LOGITS, 2, 2, diag)) || !check_same_shape(op, LOGITS, TOKENS, diag))
        return false;
    for (int operand = TOP_K; operand <= SCALE; operand++)
        if (!check_rank(op, operand, 1, 1, diag) || !check_same_dim(op, LOGITS, -2, operand, 0, diag))
            return false;
    int64_t users = shape_dim(logits, -2);
    if (op->dialect == TTNN && (users < 1 || users > DEVICE_USERS))
        return op_error(diag, op, "takes a batch of 1 to %d, but has %" PRId64, DEVICE_USERS, users);
    *result = is_widened ? SHAPE(1, 1, 1, users) : SHAPE(users);
    return shape_dim(logits, -1) > 0 || op_error(diag, op, "has no candidates to pick from");
}

static double user_setting(const struct execution *execution, int operand, int64_t user)
{
    return number_real(tensor_number(&execution->operands[operand], user));
}

/* Draws one of `count` logits, which are sorted best first and become running sums of their weights. */
static int64_t draw_candidate(double *logits, int64_t count, double p, double scale, double draw)
{
    double best = logits[0], total = 0;
    for (int64_t i = 0; i < count; i++) {
        double gap = logits[i] == best ? 0 : logits[i] - best;
        total += isinf(gap) ? 0 : Sleef_cinz_expd1_u10purec(gap * scale);
        logits[i] = total;
    }
    while (p > 0 && count > 1 && logits[count - 2] >= p * total)
        count--;
    int64_t chosen = 0;
    while (chosen < count - 1 && logits[chosen] <= draw * logits[count - 1])
        chosen++;
    return chosen;
}

/* TTNN documents temp as the reciprocal of the temperature, and tt-mlir passes it on unchanged, although its own model
 * of the op divides by it. */
static bool run_sampling(struct execution *execution)
{
    struct heap *heap = execution->heap;
    struct tensor logits = tensor_convert(heap, execution->operands[LOGITS], DTYPE_F64);
    int64_t users = shape_dim(&logits.shape, -2), width = shape_dim(&logits.shape, -1);
    const int64_t *order = (const int64_t *)tensor_rank(heap, logits, width, true).data;
    double *sorted = (double *)tensor_gather(heap, logits, logits.shape.rank - 1, order, logits.shape).data;
    int64_t *chosen = HEAP_SCRATCH(heap, int64_t, users);
    for (int64_t user = 0; user < users; user++) {
        int64_t k = number_integer(tensor_number(&execution->operands[TOP_K], user));
        double draw = random_unit((uint64_t)op_int(execution->op, "seed"), (uint64_t)user);
        int64_t place =
            draw_candidate(sorted + user * width, k > 0 ? smaller(k, width) : width,
                           user_setting(execution, TOP_P, user), user_setting(execution, SCALE, user), draw);
        chosen[user] = order[user * width + place];
    }
    struct tensor tokens = tensor_reshape(heap, execution->operands[TOKENS], SHAPE(users, width));
    execution->results[0] = tensor_gather(heap, tokens, 1, chosen, SHAPE(users, 1));
    return true;
}

static bool has_four_dims(struct rule_check *check)
{
    const struct shape *logits = op_operand_shape(check->op, LOGITS);
    return logits->rank == 4 ||
           rule_broken(check, op_operand(check->op, LOGITS), FAULT_LAYOUT, "add two dims of 1 with ttnn.reshape",
                       "needs input_values of rank 4, but they have shape %s", shape_phrase(logits).text);
}

static bool has_whole_network(struct rule_check *check)
{
    int64_t width = shape_dim(op_operand_shape(check->op, LOGITS), -1);
    return (width >= TILE_SIZE && !(width & (width - 1))) ||
           rule_broken(check, op_operand(check->op, LOGITS), FAULT_LAYOUT, "pad them with minus infinity",
                       "needs 32 candidates or a larger power of two, but has %" PRId64, width);
}

/* Until then the runtime added the two dims. */
enum { SAMPLING_RANK_CHECKED_SINCE = 202607 };

static const struct device_rule sampling_rules[] = {
    { .holds = has_four_dims, .since = SAMPLING_RANK_CHECKED_SINCE, .text = "input_values has rank 4" },
    { "input_values", NEEDS_TILE, ONLY(BF16) },
    { "input_values", .holds = has_whole_network,
      .text = "the candidates fill a number of tiles that is a power of two" },
    { "input_indices k", NEEDS_ROW_MAJOR, ONLY(I32) | ONLY(U32) },
    { "p temp", NEEDS_ROW_MAJOR, ONLY(BF16) },
    { 0 },
};

static void plan_sampling(struct plan *plan, const struct op *op)
{
    struct device_tensor tokens = with_shape(planned_operand(op, TOKENS), op->results[0].type->shape);
    plan->results[0] = plan_allocate(plan, "result", with_dtype(tokens, DTYPE_U32));
    plan->has_unknown_scratch = true;
}

const struct op_def ordering_ops[] = {
    { .code = OP_SORT,
      .dialects = TTIR | TTNN,
      .summary = "Sorts along a dim, with NaN above all else, and gives the values and where each came from.",
      .operands = { { "input" } },
      .attrs = { { "dim", FORM_SI32, OPTIONAL, -1 },
                 { "descending", FORM_BOOL, OPTIONAL },
                 { "stable", FORM_BOOL, OPTIONAL } },
      .results = 2,
      .infer = infer_sort,
      .run = run_ranking,
      .rules = sort_rules,
      .plan = plan_ranking,
      .call = "sort(input, dim, descending, stable, M)" },
    { .code = OP_TOPK,
      .dialects = TTIR | TTNN,
      .summary = "The k largest or smallest values along a dim, always sorted, and where each came from.",
      .operands = { { "input_tensor" } },
      .attrs = { { "k", FORM_I32 },
                 { "dim", FORM_I32, OPTIONAL, -1, TTIR },
                 { "dim", FORM_SI32, OPTIONAL, -1, TTNN },
                 { "largest", FORM_BOOL, OPTIONAL, 1 },
                 { "sorted", FORM_BOOL, OPTIONAL } },
      .results = 2,
      .infer = infer_topk,
      .run = run_ranking,
      .rules = topk_rules,
      .plan = plan_ranking,
      .call = "topk(input_tensor, k, dim, largest, sorted, M)" },
    { .code = OP_SAMPLING,
      .dialects = TTIR | TTNN,
      .summary = "Draws one of input_indices for each user, by the softmax of input_values * temp over the k best, cut "
                 "to the fewest that add up to p; a k or p of 0 sets no limit, and temp is 1 over the temperature.",
      .operands = { { "input_values" }, { "input_indices" }, { "k" }, { "p" }, { "temp" } },
      .attrs = { { "seed", FORM_UI32, OPTIONAL } },
      .traits = TRAIT_FRESH,
      .infer = infer_sampling,
      .run = run_sampling,
      .rules = sampling_rules,
      .plan = plan_sampling,
      .call = "sampling(input_values, input_indices, k, p, temp, seed, ~D, ~M)" },
    { 0 },
};
