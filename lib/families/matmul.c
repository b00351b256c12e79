/* Matrix products. Each op only arranges views of its operands for kernels/product.h. */
#include "device/library/matmul.h"
#include "families/common/compute_config.h"
#include "kernels/block_float.h"
#include "kernels/copy.h"
#include "ops/infer.h"
#include "rules/planning.h"
#include "rules/rules.h"

enum { LEFT, RIGHT, BIAS, SPARSITY = BIAS };
enum { FLOAT_B_CHECKED_SINCE = 202607, BATCHED_BIAS_SINCE = 202605, ROW_MAJOR_SPARSITY_CHECKED_SINCE = 202607 };

static struct shape leading_dims(struct shape shape, int dropped)
{
    shape.rank = (int)larger(shape.rank - dropped, 0);
    return shape;
}

/* An operand of matmul or linear as a batch of matrices. A vector is a row on the left and a column on the right. */
static struct tensor as_matrices(const struct op *op, int side, struct tensor tensor)
{
    int rank = tensor.shape.rank;
    if (rank == 1)
        return tensor_insert_axis(tensor, side, 1);
    return op_bool(op, side == LEFT ? "transpose_a" : "transpose_b") ? tensor_transpose(tensor, rank - 2, rank - 1)
                                                                     : tensor;
}

static struct shape matrices_shape(const struct op *op, int side)
{
    static const float unread = 0;
    struct tensor scalar = tensor_borrow(DTYPE_F32, (struct shape){ 0 }, &unread);
    return as_matrices(op, side, tensor_broadcast(scalar, *op_operand_shape(op, side))).shape;
}

static bool check_inner_dims(const struct op *op, int64_t left, int64_t right, struct diag *diag)
{
    if (left == right)
        return true;
    return op_error(diag, op, "inner dims must be equal, but %s gives %" PRId64 " and %s gives %" PRId64,
                    shape_phrase(op_operand_shape(op, LEFT)).text, left, shape_phrase(op_operand_shape(op, RIGHT)).text,
                    right);
}

static bool infer_matmul(const struct op *op, struct shape *result, struct diag *diag)
{
    const struct value *bias = op_operand(op, BIAS);
    if (!check_rank(op, LEFT, 1, LIMIT_RANK, diag) || !check_rank(op, RIGHT, 1, LIMIT_RANK, diag) ||
        (bias && !check_rank(op, BIAS, 1, LIMIT_RANK, diag)))
        return false;
    struct shape left = matrices_shape(op, LEFT), right = matrices_shape(op, RIGHT);
    struct shape left_batch = leading_dims(left, 2), right_batch = leading_dims(right, 2);
    if (!check_inner_dims(op, shape_dim(&left, -1), shape_dim(&right, -2), diag))
        return false;
    if (!shape_broadcast(&left_batch, &right_batch, result))
        return op_error(diag, op, "batch dims %s and %s do not broadcast", shape_phrase(&left_batch).text,
                        shape_phrase(&right_batch).text);
    if (op_operand_shape(op, LEFT)->rank > 1)
        shape_append(result, shape_dim(&left, -2));
    if (op_operand_shape(op, RIGHT)->rank > 1)
        shape_append(result, shape_dim(&right, -1));
    struct shape product = *result;
    if (bias && !shape_broadcast(&product, &bias->type->shape, result))
        return op_error(diag, op, "bias has shape %s, which does not broadcast with the product's, %s",
                        shape_phrase(&bias->type->shape).text, shape_phrase(&product).text);
    if (result->rank == 0)
        shape_append(result, 1);
    const struct type *declared = op->results[0].type;
    if (declared && declared->shape.rank == 0)
        return op_error(diag, op, "gives shape %s, but its result is declared scalar", shape_phrase(result).text);
    return true;
}

static struct compute_config default_config(const struct op *op, int date)
{
    enum dtype left = op_operand_type(op, LEFT)->dtype, right = op_operand_type(op, RIGHT)->dtype;
    bool goes_by_dtype = date >= AFTER_NOVEMBER_2024;
    bool is_wide = op->results[0].type->dtype == DTYPE_F32;
    struct compute_config config = { FIDELITY_HIFI2, .sums_in_f32 = is_wide, .adds_in_l1 = !is_wide };
    if (goes_by_dtype && left == DTYPE_F32 && right == DTYPE_F32)
        config.fidelity = FIDELITY_HIFI4;
    else if (op_attr(op, "matmul_program_config") || op_attr(op, "program_config") ||
             (goes_by_dtype && dtype_in(left, BLOCK_FLOATS) && dtype_in(right, BLOCK_FLOATS)))
        config.fidelity = FIDELITY_LOFI;
    return config;
}

static struct tensor over_batch(struct tensor matrices, struct shape batch)
{
    shape_append(&batch, shape_dim(&matrices.shape, -2));
    shape_append(&batch, shape_dim(&matrices.shape, -1));
    return tensor_broadcast(matrices, batch);
}

/* Makes the op's result, and completes a product that has its operands. */
static void start_product(struct execution *execution, struct product *product, struct shape shape)
{
    enum dtype declared = op_operand_type(execution->op, RIGHT)->dtype;
    if (dtype_in(declared, LATE_FLOATS))
        product->right_dtype = declared;
    enum dtype dtype = product_dtype(product->left.dtype, product->right.dtype, execution_dtype(execution, 0));
    product->result = execution->results[0] = tensor_create(execution->heap, dtype, shape);
    product->arithmetic = compute_config_arithmetic(execution, default_config(execution->op, execution->target->date),
                                                    shape_dim(&product->right.shape, -2));
}

/* Leaves it to the product where it can, unless `bits` is NULL: see right_bits. */
static struct tensor round_right(const struct execution *execution, int *bits)
{
    struct tensor right = execution->operands[RIGHT];
    enum dtype format = op_operand_type(execution->op, RIGHT)->dtype;
    if (!execution->is_unrounded)
        return right;
    bool has_rows = shape_dim(&right.shape, -1) > 1 && shape_dim(&right.shape, -2) > 1 &&
                    right.strides[right.shape.rank - 1] == 1 && right.strides[right.shape.rank - 2] != 1;
    if (bits && has_rows && execution->operands[LEFT].dtype == DTYPE_BF16 && execution_dtype(execution, 0) != DTYPE_F64)
        *bits = format == DTYPE_BFP_BF8 ? 7 : format == DTYPE_BFP_BF4 ? 3 : 0;
    return bits && *bits ? right : block_float_round(execution->heap, right, format, PACKER_HOST);
}

/* The axis that a vector operand lacks is put back into the result and the bias. A bias that enlarges the result then
 * repeats the operands. */
static bool run_matmul(struct execution *execution)
{
    const struct op *op = execution->op;
    struct tensor left = as_matrices(op, LEFT, execution->operands[LEFT]);
    int right_bits = 0;
    struct tensor right = as_matrices(op, RIGHT, round_right(execution, &right_bits));
    struct shape shape = execution_shape(execution, 0);
    struct tensor bias =
        tensor_broadcast(op_operand(op, BIAS) ? execution->operands[BIAS] : (struct tensor){ 0 }, shape);
    if (op_operand_shape(op, RIGHT)->rank == 1)
        bias = tensor_insert_axis(bias, bias.shape.rank, 1);
    if (op_operand_shape(op, LEFT)->rank == 1)
        bias = tensor_insert_axis(bias, bias.shape.rank - 1, 1);
    struct shape left_shape = bias.shape, right_shape = bias.shape;
    left_shape.dims[left_shape.rank - 1] = right_shape.dims[right_shape.rank - 2] = shape_dim(&left.shape, -1);
    struct product product = { tensor_broadcast(left, left_shape), tensor_broadcast(right, right_shape),
                               .bias = op_operand(op, BIAS) ? &bias : NULL, .has_relu = fused_activation_is_relu(op),
                               .right_bits = right_bits };
    start_product(execution, &product, bias.shape);
    product_compute(execution->heap, &product);
    return fused_activation_apply(execution);
}

static bool right_is_batched(const struct op *op)
{
    struct shape batch = leading_dims(*op_operand_shape(op, RIGHT), 2);
    return shape_count(&batch) != 1;
}

static bool batches_match(struct rule_check *check)
{
    const struct op *op = check->op;
    struct shape left = leading_dims(*op_operand_shape(op, LEFT), 2);
    struct shape right = leading_dims(*op_operand_shape(op, RIGHT), 2);
    return !right_is_batched(op) || shape_equal(&left, &right) ||
           rule_broken(check, NULL, FAULT_LAYOUT, "repeat the operands until their batch dims are equal",
                       "needs b to be one matrix or to have the batch dims of a, but a is %s and b is %s",
                       shape_phrase(op_operand_shape(op, LEFT)).text, shape_phrase(op_operand_shape(op, RIGHT)).text);
}

static bool has_no_batched_bias(struct rule_check *check)
{
    const struct op *op = check->op;
    return !op_operand(op, BIAS) || !right_is_batched(op) ||
           rule_broken(check, NULL, FAULT_LAYOUT, "use ttnn.matmul and then ttnn.add",
                       "takes no bias when b is a batch, but b is %s", shape_phrase(op_operand_shape(op, RIGHT)).text);
}

static const struct config *program_config(const struct op *op)
{
    return attr_config(op_attr(op, op_is(op, OP_SPARSE_MATMUL) ? "program_config" : "matmul_program_config"),
                       CONFIG_MATMUL);
}

/* The runtime drops the op's own activation if the program config has one. */
static struct matmul_call call_of(const struct op *op, const struct target *target, struct device_tensor *bias)
{
    const struct config *config = program_config(op);
    const char *activation = dict_string(op->attrs, "activation");
    bool has_bias = op_is(op, OP_LINEAR) && op_operand(op, BIAS);
    if (has_bias)
        *bias = planned_operand(op, BIAS);
    return (struct matmul_call){ planned_operand(op, LEFT),
                                 planned_operand(op, RIGHT),
                                 has_bias ? bias : NULL,
                                 op_bool(op, "transpose_a"),
                                 op_bool(op, "transpose_b"),
                                 asked_result(op, 0).placement,
                                 asked_result(op, 0).dtype,
                                 config ? &config->matmul : NULL,
                                 compute_config_read(op, target, default_config(op, target->date)),
                                 activation && *activation && !(config && config->matmul.fused_activation.name),
                                 function_job(activation ? op_def_find(TTNN, activation) : NULL) };
}

static bool fused_bias_is_one_row(struct rule_check *check)
{
    const struct op *op = check->op;
    struct device_tensor bias;
    if (!op_operand(op, BIAS) || !op->results->type || shape_dim(op_operand_shape(op, BIAS), -2) == 1)
        return true;
    struct matmul_call call = call_of(op, check->target, &bias);
    return !matmul_fuses_bias(&call, check->target->date) || (call.config && call.config->kind == MATMUL_REUSE) ||
           rule_broken(check, op_operand(op, BIAS), FAULT_LAYOUT, "use ttnn.matmul and then ttnn.add",
                       "adds only the first row of a fused bias, but it is %s", shape_phrase(&bias.shape).text);
}

static bool fuses_no_batch_of_b(struct rule_check *check)
{
    const struct config *config = program_config(check->op);
    return !config || !config->matmul.fuse_batch || !right_is_batched(check->op) ||
           rule_broken(check, op_operand(check->op, RIGHT), FAULT_LAYOUT, "set fuse_batch = false",
                       "needs b to be one matrix with fuse_batch, but it is %s",
                       shape_phrase(op_operand_shape(check->op, RIGHT)).text);
}

static const struct device_rule matmul_rules[] = {
    { "a b", NEEDS_TILE },
    { "a", .dtypes = DEVICE_FLOATS },
    { "b", .dtypes = DEVICE_FLOATS, .since = FLOAT_B_CHECKED_SINCE },
    { "bias", NEEDS_TILE, .until = AFTER_MAY_2025 },
    { .holds = batches_match, .until = MATMUL_REUSES_A_SINCE, .text = "b is one matrix, or has the batch dims of a" },
    { .holds = has_no_batched_bias, .until = BATCHED_BIAS_SINCE, .text = "there is no bias when b is a batch" },
    { .holds = fuses_no_batch_of_b, .text = "b is one matrix when the program config has fuse_batch" },
    { .holds = fused_bias_is_one_row, .text = "a bias that the kernel adds itself is one row", .miscomputes = true },
    { "b bias result", .dtypes = DEVICE_FLOATS, .miscomputes = true },
    { 0 },
};

static void plan_matmul(struct plan *plan, const struct op *op)
{
    struct device_tensor bias;
    struct matmul_call call = call_of(op, plan->target, &bias);
    if (program_config(op) && !program_config(op)->is_complete) {
        plan->has_unknown_scratch = true;
        plan_declared_results(plan, op);
        return;
    }
    struct matmul_config tiled; /* ttnn::linear ignores untilize_out */
    if (op_is(op, OP_LINEAR) && call.config) {
        tiled = *call.config;
        tiled.untilize_out = false;
        call.config = &tiled;
    }
    plan->results[0] = library_matmul(plan, &call);
    /* Two vectors give rank 0, which programs declare as one element. */
    if (!plan->results[0].shape.rank)
        plan->results[0].shape = op->results->type->shape;
}

/* The axes of one side of a dot_general in the order that a product takes them: batch, free, contracted on the left,
 * and batch, contracted, free on the right. */
struct dot_side {
    struct ints batch, contracted;
    int free_count;
    int64_t order[MAX_RANK];
    struct shape shape; /* in that order */
};

static bool read_dot_side(const struct op *op, int operand, struct dot_side *side, struct diag *diag)
{
    const char *batch = operand == LEFT ? "batch_dims_lhs" : "batch_dims_rhs";
    const char *contracted = operand == LEFT ? "contract_dims_lhs" : "contract_dims_rhs";
    int rank = op_operand_shape(op, operand)->rank;
    if (!check_range(op, batch, 0, rank - 1, diag) || !check_range(op, contracted, 0, rank - 1, diag))
        return false;
    *side = (struct dot_side){ op_ints(op, batch), op_ints(op, contracted) };
    int batch_count = side->batch.count, named = batch_count + side->contracted.count;
    unsigned seen = 0;
    for (int i = 0; i < named; i++)
        seen |= 1u << (i < batch_count ? side->batch.items[i] : side->contracted.items[i - batch_count]);
    if (__builtin_popcount(seen) != named)
        return op_error(diag, op, "%s %s and %s %s name an axis twice", batch, ints_phrase(side->batch).text,
                        contracted, ints_phrase(side->contracted).text);
    side->free_count = rank - named;
    for (int i = 0; i < batch_count; i++)
        side->order[i] = side->batch.items[i];
    for (int i = batch_count; i < named; i++)
        side->order[operand == LEFT ? side->free_count + i : i] = side->contracted.items[i - batch_count];
    for (int axis = 0, next = operand == LEFT ? batch_count : named; axis < rank; axis++)
        if (!(seen >> axis & 1))
            side->order[next++] = axis;
    side->shape = shape_permute(op_operand_shape(op, operand), side->order);
    return true;
}

static bool check_paired(const struct op *op, const char *role, struct ints left, struct ints right, struct diag *diag)
{
    bool are_equal = left.count == right.count;
    for (int i = 0; are_equal && i < left.count; i++)
        are_equal =
            op_operand_shape(op, LEFT)->dims[left.items[i]] == op_operand_shape(op, RIGHT)->dims[right.items[i]];
    return are_equal || op_error(diag, op, "%s dims %s of %s and %s of %s must have equal sizes", role,
                                 ints_phrase(left).text, shape_phrase(op_operand_shape(op, LEFT)).text,
                                 ints_phrase(right).text, shape_phrase(op_operand_shape(op, RIGHT)).text);
}

static bool infer_dot_general(const struct op *op, struct shape *result, struct diag *diag)
{
    struct dot_side left, right;
    if (!read_dot_side(op, LEFT, &left, diag) || !read_dot_side(op, RIGHT, &right, diag) ||
        !check_paired(op, "batch", left.batch, right.batch, diag) ||
        !check_paired(op, "contracted", left.contracted, right.contracted, diag))
        return false;
    *result = leading_dims(left.shape, left.contracted.count);
    if (result->rank + right.free_count > LIMIT_RANK)
        return op_error(diag, op, "would give rank %d, and the limit is %d", result->rank + right.free_count,
                        LIMIT_RANK);
    for (int axis = right.shape.rank - right.free_count; axis < right.shape.rank; axis++)
        shape_append(result, right.shape.dims[axis]);
    return true;
}

static bool run_dot_general(struct execution *execution)
{
    struct dot_side left, right;
    if (!read_dot_side(execution->op, LEFT, &left, execution->diag) ||
        !read_dot_side(execution->op, RIGHT, &right, execution->diag))
        return false;
    int first_free = right.shape.rank - right.free_count;
    struct shape matrices = leading_dims(right.shape, right.shape.rank - right.batch.count);
    shape_append(&matrices, shape_product(&right.shape, right.batch.count, first_free));
    shape_append(&matrices, shape_product(&right.shape, first_free, right.shape.rank));
    struct shape shape = leading_dims(left.shape, left.contracted.count);
    shape_append(&shape, shape_dim(&matrices, -1));
    struct product product = {
        .left = tensor_permute(execution->operands[LEFT], left.order),
        .right = tensor_reshape(execution->heap, tensor_permute(round_right(execution, NULL), right.order), matrices),
    };
    start_product(execution, &product, shape);
    product_compute(execution->heap, &product);
    return true;
}

static bool infer_sparse_matmul(const struct op *op, struct shape *result, struct diag *diag)
{
    if (!check_rank(op, LEFT, 4, 4, diag) || !check_rank(op, RIGHT, 4, 4, diag) ||
        !check_rank(op, SPARSITY, 4, 4, diag) || !check_range(op, "nnz", 1, INT64_MAX, diag))
        return false;
    const struct shape *left = op_operand_shape(op, LEFT), *right = op_operand_shape(op, RIGHT);
    const struct shape *sparsity = op_operand_shape(op, SPARSITY);
    bool is_left_sparse = op_bool(op, "is_input_a_sparse"), is_right_sparse = op_bool(op, "is_input_b_sparse");
    int64_t blocks = right->dims[1];
    if (!is_left_sparse && !is_right_sparse)
        return op_error(diag, op, "needs is_input_a_sparse or is_input_b_sparse to be true");
    if (right->dims[0] != 1)
        return op_error(diag, op, "b must be 1 x blocks x K x N, but has shape %s", shape_phrase(right).text);
    *result = is_left_sparse ? SHAPE(is_right_sparse ? 1 : left->dims[0], blocks)
                             : SHAPE(left->dims[0], left->dims[1], 1, blocks);
    if (is_left_sparse && (left->dims[0] != result->dims[0] || left->dims[1] != blocks))
        return op_error(diag, op, "a sparse a must start with dims %s, but has shape %s", shape_phrase(result).text,
                        shape_phrase(left).text);
    if (!shape_is_valid(result) || sparsity->dims[3] != blocks || shape_count(sparsity) != shape_count(result))
        return op_error(diag, op, "sparsity must have an element for each of %s blocks, but has shape %s",
                        shape_phrase(result).text, shape_phrase(sparsity).text);
    shape_append(result, left->dims[2]);
    shape_append(result, right->dims[3]);
    return check_inner_dims(op, left->dims[3], right->dims[2], diag);
}

static struct tensor matrix_at(struct tensor matrices, const int64_t *index)
{
    for (int axis = matrices.shape.rank - 3; axis >= 0; axis--)
        matrices = tensor_select(matrices, axis, index[axis]);
    return matrices;
}

static bool run_sparse_matmul(struct execution *execution)
{
    struct shape batch = leading_dims(execution_shape(execution, 0), 2);
    struct tensor left = execution->operands[LEFT];
    while (left.shape.rank < batch.rank + 2)
        left = tensor_insert_axis(left, 2, 1);
    struct product all = { over_batch(left, batch), over_batch(execution->operands[RIGHT], batch) };
    start_product(execution, &all, execution_shape(execution, 0));
    memset(all.result.data, 0, tensor_bytes(&all.result));
    const char *is_active = tensor_contiguous_as(execution->heap, execution->operands[SPARSITY], DTYPE_BOOL).data;
    int64_t index[MAX_RANK] = { 0 };
    do {
        struct product block = { matrix_at(all.left, index), matrix_at(all.right, index), matrix_at(all.result, index),
                                 .arithmetic = all.arithmetic };
        if (*is_active++)
            product_compute(execution->heap, &block);
    } while (shape_next(&batch, index));
    return true;
}

/* The kernel takes each 16 bits of the sparsity for one flag. */
static const struct device_rule sparse_rules[] = {
    { "a b", NEEDS_TILE, DEVICE_FLOATS },
    { "sparsity", NEEDS_ROW_MAJOR, .since = ROW_MAJOR_SPARSITY_CHECKED_SINCE },
    { "sparsity", NEEDS_ROW_MAJOR, ONLY(BF16) | ONLY(U16), .miscomputes = true },
    { 0 },
};

static void plan_sparse_matmul(struct plan *plan, const struct op *op)
{
    struct matmul_call call = call_of(op, plan->target, NULL);
    int64_t blocks = shape_count(op_operand_shape(op, SPARSITY));
    if (op_int(op, "nnz") > blocks)
        plan_throw(plan, FAULT_INDEX_RANGE, NULL, "has nnz = %" PRId64 ", but only %" PRId64 " blocks",
                   op_int(op, "nnz"), blocks);
    if (program_config(op) && program_config(op)->is_complete)
        plan->results[0] = library_sparse_matmul(plan, &call, op->results->type->shape);
    else
        plan_throw(plan, FAULT_LAYOUT, NULL, "needs a whole program_config");
}

/* clang-format off */
#define MATMUL_ATTRS \
    { "transpose_a", FORM_BOOL, OPTIONAL }, { "transpose_b", FORM_BOOL, OPTIONAL }, \
    { "matmul_program_config", FORM_MATMUL_CONFIG, OPTIONAL, .dialects = TTNN }, \
    { "activation", FORM_STRING, OPTIONAL, .dialects = TTNN }, { "compute_config", FORM_COMPUTE_CONFIG, OPTIONAL, .dialects = TTNN }
/* clang-format on */

const struct op_def matmul_ops[] = {
    { .code = OP_MATMUL,
      .dialects = TTIR | TTNN,
      .summary = "The matrix product by NumPy's rules, except that two vectors give shape 1.",
      .operands = { { "a" }, { "b", ROUNDS_LATE } },
      .attrs = { MATMUL_ATTRS },
      .infer = infer_matmul,
      .run = run_matmul,
      .rules = matmul_rules,
      .plan = plan_matmul,
      .call = "matmul(a, b, transpose_a, transpose_b, M, D, program_config=matmul_program_config, activation, K)" },
    { .code = OP_LINEAR,
      .dialects = TTIR | TTNN,
      .summary = "A matmul plus a bias, which broadcasts both ways.",
      .operands = { { "a" }, { "b", ROUNDS_LATE }, { "bias", OPTIONAL } },
      .attrs = { MATMUL_ATTRS },
      .infer = infer_matmul,
      .run = run_matmul,
      .rules = matmul_rules,
      .plan = plan_matmul,
      .call =
          "linear(a, b, bias, transpose_a, transpose_b, M, D, program_config=matmul_program_config, activation, K)" },
    { .code = OP_DOT_GENERAL,
      .dialects = TTIR,
      .summary =
          "Sums products over the contracted dims; gives the batch dims, the other dims of lhs, then those of rhs.",
      .operands = { { "lhs" }, { "rhs", ROUNDS_LATE } },
      .attrs = { { "batch_dims_lhs", FORM_I64_ARRAY },
                 { "contract_dims_lhs", FORM_I64_ARRAY },
                 { "batch_dims_rhs", FORM_I64_ARRAY },
                 { "contract_dims_rhs", FORM_I64_ARRAY } },
      .infer = infer_dot_general,
      .run = run_dot_general },
    { .code = OP_SPARSE_MATMUL,
      .dialects = TTIR | TTNN,
      .summary = "The product with each block of b, or zeros where the block's sparsity is 0.",
      .operands = { { "a" }, { "b" }, { "sparsity" } },
      .attrs = { { "is_input_a_sparse", FORM_BOOL, OPTIONAL },
                 { "is_input_b_sparse", FORM_BOOL, OPTIONAL, true },
                 { "nnz", FORM_I64, OPTIONAL },
                 { "program_config", FORM_MATMUL_CONFIG, OPTIONAL, .dialects = TTNN },
                 { "compute_config", FORM_COMPUTE_CONFIG, OPTIONAL, .dialects = TTNN } },
      .infer = infer_sparse_matmul,
      .run = run_sparse_matmul,
      .rules = sparse_rules,
      .plan = plan_sparse_matmul,
      .call = "sparse_matmul(a, b, sparsity=sparsity, program_config, nnz, is_input_a_sparse, is_input_b_sparse, M, D, "
              "K)" },
    { 0 },
};
