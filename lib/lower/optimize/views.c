/* Brings chains of reshapes, permutes and broadcasts to one order, reshape before permute before broadcast, in which
 * neighbours merge. What a chain does is worked out on the strides of a tensor that has no data. */
#include "lower/optimize/match.h"
#include "lower/optimize/optimize.h"

static struct tensor strides_of(const struct value *value)
{
    return tensor_borrow(DTYPE_U8, shape_of(value), "");
}

/* Also where it changes nothing: the names of the ops that it replaces then reach the input in program order. */
static struct value *build_reshape_always(const struct builder *builder, struct value *input, struct shape shape)
{
    return build_as(builder, type_with_shape(builder->module, input->type, shape), OP_RESHAPE, VALUES(input),
                    DICT({ "shape", attr_shape(builder->module, &shape) }));
}

static bool spell_as_reshape(struct rewriter *rewriter, struct op *op)
{
    return rewrite_replace(rewriter,
                           build_reshape_always(&rewriter->builder, op_operand(op, 0), shape_of(op->results)));
}

static bool spell_as_permute(struct rewriter *rewriter, struct op *op)
{
    int rank = op_operand_shape(op, 0)->rank;
    return rank && rewrite_forward(rewriter, build_transpose(&rewriter->builder, op_operand(op, 0),
                                                             op_axis(op, "dim0", rank), op_axis(op, "dim1", rank)));
}

static bool drop_idle_reshape(struct rewriter *rewriter, struct op *op)
{
    return shape_equal(op_operand_shape(op, 0), &op->results->type->shape) &&
           rewrite_forward(rewriter, op_operand(op, 0));
}

/* reshape(reshape(x)) -> reshape(x): element order is kept, so only the last shape matters. */
static bool skip_inner_reshape(struct rewriter *rewriter, struct op *outer)
{
    const struct op *inner = rewrite_made_by(rewriter, op_operand(outer, 0), OP_RESHAPE);
    return inner && rewrite_set_operand(rewriter, outer, 0, op_operand(inner, 0));
}

/* A permute that moves only axes of size 1 keeps the element order. */
static bool reshape_for_permute(struct rewriter *rewriter, struct op *op)
{
    struct tensor view = tensor_permute(strides_of(op_operand(op, 0)), op_ints(op, "permutation").items);
    return tensor_is_contiguous(&view) && spell_as_reshape(rewriter, op);
}

/* Builds a view that has every element of `input` once, as a reshape and a permute. */
static struct value *build_view(const struct builder *builder, struct value *input, const struct tensor *view)
{
    struct shape stored = { view->shape.rank };
    int64_t order[MAX_RANK] = { 0 }, spans[MAX_RANK];
    for (int axis = stored.rank - 1; axis >= 0; axis--)
        spans[axis] = view->shape.dims[axis] == 1 ? (axis ? 0 : INT64_MAX) : view->strides[axis];
    for (int axis = 0; axis < stored.rank; axis++) {
        for (int other = 0; other < stored.rank; other++)
            order[axis] += spans[other] > spans[axis] || (spans[other] == spans[axis] && other < axis);
        stored.dims[order[axis]] = view->shape.dims[axis];
    }
    return build_permute(builder, build_reshape_always(builder, input, stored), order);
}

/* permute(permute(x)), also with a reshape in between that only splits and joins what lies together. */
static bool merge_permutes(struct rewriter *rewriter, struct op *outer)
{
    const struct op *inner = rewrite_made_by(rewriter, skip_reshapes(rewriter, op_operand(outer, 0)), OP_PERMUTE);
    if (!inner)
        return false;
    struct tensor view = tensor_permute(strides_of(op_operand(inner, 0)), op_ints(inner, "permutation").items);
    if (!tensor_view_as(&view, *op_operand_shape(outer, 0)))
        return false;
    view = tensor_permute(view, op_ints(outer, "permutation").items);
    return rewrite_replace(rewriter, build_view(&rewriter->builder, op_operand(inner, 0), &view));
}

static bool reshape_before_broadcast(struct rewriter *rewriter, struct op *op)
{
    const struct op *broadcast = rewrite_made_by(rewriter, op_operand(op, 0), OP_BROADCAST);
    const struct shape *result = &op->results->type->shape;
    struct shape shape;
    if (!broadcast || !shape_through_reshape(op_operand(broadcast, 0), op_operand_shape(op, 0), result, &shape))
        return false;
    struct value *small = build_reshape(&rewriter->builder, op_operand(broadcast, 0), shape);
    return rewrite_forward(rewriter, build_broadcast(&rewriter->builder, small, *result));
}

static bool permute_before_broadcast(struct rewriter *rewriter, struct op *op)
{
    const struct op *broadcast = rewrite_made_by(rewriter, op_operand(op, 0), OP_BROADCAST);
    if (!broadcast)
        return false;
    struct value *small = build_raise(&rewriter->builder, op_operand(broadcast, 0), rank_of(op->results));
    small = build_permute(&rewriter->builder, small, op_ints(op, "permutation").items);
    return rewrite_forward(rewriter, build_broadcast(&rewriter->builder, small, shape_of(op->results)));
}

/* An operand that has one axis to contract and one to keep, with its batch axes first and those two in their order.
 * False if it has more. */
static bool order_as_matrices(const struct op *op, int operand, const char *batch_name, const char *contracted_name,
                              struct shape *order, bool *contracts_last)
{
    struct ints batch = op_ints(op, batch_name), contracted = op_ints(op, contracted_name);
    int rank = op_operand_shape(op, operand)->rank;
    unsigned taken = 0;
    if (rank != batch.count + 2 || contracted.count != 1 || contracted.items[0] < 0)
        return false;
    order->rank = 0;
    for (int i = 0; i < batch.count; i++) {
        if (batch.items[i] < 0)
            return false;
        shape_append(order, batch.items[i]);
        taken |= 1u << batch.items[i];
    }
    for (int axis = 0; axis < rank; axis++)
        if (!(taken >> axis & 1))
            shape_append(order, axis);
    *contracts_last = order->dims[rank - 1] == contracted.items[0];
    return true;
}

static bool spell_as_matmul(struct rewriter *rewriter, struct op *op)
{
    const struct builder *builder = &rewriter->builder;
    struct shape left, right;
    bool left_contracts_last, right_contracts_last;
    if (!order_as_matrices(op, 0, "batch_dims_lhs", "contract_dims_lhs", &left, &left_contracts_last) ||
        !order_as_matrices(op, 1, "batch_dims_rhs", "contract_dims_rhs", &right, &right_contracts_last))
        return false;
    struct value *a = build_permute(builder, op_operand(op, 0), left.dims);
    struct value *b = build_permute(builder, op_operand(op, 1), right.dims);
    if (left.rank == 4 && !left_contracts_last && right_contracts_last &&
        !dict_get(op->attrs, KEY_WEIGHT_DTYPE)) { /* einsum's way with attention's values */
        struct value *turned = build_in(builder, dtype_of(op->results), OP_MATMUL, VALUES(b, a), NO_ATTRS);
        return rewrite_replace(rewriter, build_transpose(builder, turned, 2, 3));
    }
    struct dict attrs = DICT({ "transpose_a", attr_bool(rewriter->module, !left_contracts_last) },
                             { "transpose_b", attr_bool(rewriter->module, right_contracts_last) },
                             { KEY_WEIGHT_DTYPE, dict_get(op->attrs, KEY_WEIGHT_DTYPE) });
    return rewrite_replace(rewriter, build_as(builder, op->results->type, OP_MATMUL, VALUES(a, b), attrs));
}

/* PyTorch joins batch and heads for a product, and splits them afterwards. The product can take them apart. */
static bool split_batch(struct rewriter *rewriter, struct op *op)
{
    const struct op *product = match_lone_op(rewriter, op_operand(op, 0), OP_MATMUL);
    struct shape result = shape_of(op->results);
    if (!product || result.rank != 4 || rank_of(product->results) != 3 ||
        dim_of(product->results, 1) != result.dims[2] || dim_of(product->results, 2) != result.dims[3])
        return false;
    struct builder builder = builder_as(rewriter, product);
    struct value *operands[2];
    for (int i = 0; i < 2; i++) {
        struct value *joined = op_operand(product, i);
        if (rank_of(joined) != 3 || dim_of(joined, 0) != dim_of(product->results, 0) ||
            !rewrite_made_by(rewriter, joined, OP_RESHAPE))
            return false;
        operands[i] = build_reshape(&builder, joined,
                                    SHAPE(result.dims[0], result.dims[1], dim_of(joined, 1), dim_of(joined, 2)));
    }
    return replace_by_product(rewriter, build_like(&builder, product, (struct values){ 2, operands }, result));
}

/* A product reads an operand in either orientation at no cost. */
static bool absorb_transpose(struct rewriter *rewriter, struct op *op)
{
    for (int side = 0; side < 2; side++) {
        const char *flag = side ? "transpose_b" : "transpose_a";
        struct value *input = match_transposed(rewriter, op_operand(op, side));
        if (input) {
            dict_set(rewriter->module, &op->attrs, flag, attr_bool(rewriter->module, !op_bool(op, flag)));
            return rewrite_set_operand(rewriter, op, side, input);
        }
    }
    return false;
}

const struct pattern view_patterns[] = {
    { TTIR, OP_SQUEEZE, spell_as_reshape },          { TTIR, OP_UNSQUEEZE, spell_as_reshape },
    { TTIR, OP_TRANSPOSE, spell_as_permute },        { TTIR, OP_DOT_GENERAL, spell_as_matmul },
    { ANY_DIALECT, OP_RESHAPE, skip_inner_reshape }, { ANY_DIALECT, OP_RESHAPE, drop_idle_reshape },
    { TTIR, OP_RESHAPE, reshape_before_broadcast },  { TTIR, OP_RESHAPE, split_batch },
    { ANY_DIALECT, OP_PERMUTE, merge_permutes },     { ANY_DIALECT, OP_PERMUTE, reshape_for_permute },
    { TTIR, OP_PERMUTE, permute_before_broadcast },  { TTIR, OP_MATMUL, absorb_transpose },
    { TTIR, OP_LINEAR, absorb_transpose },           { 0 },
};
