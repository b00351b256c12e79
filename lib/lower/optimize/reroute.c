/* Other ways to the same result, each taken where it is estimated to be clearly faster. */
#include <math.h>

#include "lower/optimize/cost.h"
#include "lower/optimize/match.h"
#include "lower/optimize/optimize.h"

/* `other` has been built from `input`, as the result of the op being matched was. */
static bool is_faster_way(struct rewriter *rewriter, const struct value *other, const struct value *input)
{
    int64_t time = chain_time(rewriter->lowering, rewriter->op->results, input);
    return time < NO_TIME && is_clearly_faster(chain_time(rewriter->lowering, other, input), time);
}

/* The library goes through b once for each matrix of a, and pads each of those to whole tiles. */
static bool fold_batch(struct rewriter *rewriter, struct op *op)
{
    struct value *a = op_operand(op, 0), *b = op_operand(op, 1),
                 *bias = op_is(op, OP_LINEAR) ? op_operand(op, 2) : NULL;
    int64_t rows = count_of(a) / dim_of(a, -1), columns = dim_of(op->results, -1);
    if (rank_of(a) < 3 || rank_of(b) != 2 || rows == dim_of(a, -2) || op_bool(op, "transpose_a") ||
        (bias && (rank_of(bias) > 2 || count_of(bias) != dim_of(bias, -1))))
        return false;
    const struct builder *builder = &rewriter->builder;
    struct value *operands[] = { build_reshape(builder, a, SHAPE(rows, dim_of(a, -1))), b, bias };
    struct value *product =
        build_like(builder, op, (struct values){ op->operand_count, operands }, SHAPE(rows, columns));
    product = build_reshape(builder, product, shape_of(op->results));
    return is_faster_way(rewriter, product, a) && rewrite_replace(rewriter, product);
}

/* Whether all heads see the same keys, by a mask or by none. */
static bool has_only_shared_mask(const struct op *op)
{
    const struct value *mask = op_named_operand(op, "attention_mask");
    return !op_bool(op, "is_causal") && !op_attr(op, "sliding_window_size") &&
           !op_named_operand(op, "attention_sink") && (!mask || dim_of(mask, 1) == 1);
}

static struct value *build_repeated_rows(const struct builder *builder, struct value *mask, int64_t count)
{
    return build(builder, OP_REPEAT, VALUES(mask),
                 DICT({ "repeat_dims", attr_ints(builder->module, INTS(1, 1, count, 1)) }));
}

/* One query for each user is what the decode form is for. It scales the mask with the scores, so that is undone. */
static bool attend_as_decode(struct rewriter *rewriter, struct op *op)
{
    struct value *query = op_operand(op, 0), *mask = op_named_operand(op, "attention_mask");
    double scale = op_attr(op, "scale") ? op_float(op, "scale") : 1 / sqrt((double)dim_of(query, 3));
    if (dim_of(query, 2) > 1 || !has_only_shared_mask(op) || !(scale > 0x1p-20 && scale <= 1))
        return false;
    const struct builder *builder = &rewriter->builder;
    struct shape shape = SHAPE(1, dim_of(query, 0), dim_of(query, 1), dim_of(query, 3));
    if (mask) {
        struct value *factor = build_splat(builder, unit_shape(4), DTYPE_F32, real_number(1 / scale));
        mask = build_repeated_rows(builder, build_binary(builder, OP_MULTIPLY, mask, factor), dim_of(query, 1));
    }
    struct value *x = build_as(
        builder, type_with_shape(rewriter->module, op->results->type, shape), OP_SCALED_DOT_PRODUCT_ATTENTION_DECODE,
        VALUES(build_reshape(builder, query, shape), op_operand(op, 1), op_operand(op, 2), mask), op->attrs);
    x = build_reshape(builder, x, shape_of(op->results));
    return is_faster_way(rewriter, x, query) && rewrite_replace(rewriter, x);
}

/* Few queries leave most of each head's tile empty, so the heads that share keys become rows of one. */
static bool fold_groups(struct rewriter *rewriter, struct op *op)
{
    struct value *query = op_operand(op, 0), *mask = op_named_operand(op, "attention_mask");
    int64_t heads = dim_of(op_operand(op, 1), 1), group = dim_of(query, 1) / heads;
    if (group == 1 || !has_only_shared_mask(op))
        return false;
    const struct builder *builder = &rewriter->builder;
    struct shape shape = SHAPE(dim_of(query, 0), heads, group * dim_of(query, 2), dim_of(query, 3));
    mask = mask ? build_repeated_rows(builder, mask, group) : NULL;
    struct value *x = build_like(
        builder, op, VALUES(build_reshape(builder, query, shape), op_operand(op, 1), op_operand(op, 2), mask), shape);
    x = build_reshape(builder, x, shape_of(op->results));
    return is_faster_way(rewriter, x, query) && rewrite_replace(rewriter, x);
}

/* Between a reshape and a permute, dims of 1 can stand anywhere. In front they pad nothing. */
static bool put_units_first(struct rewriter *rewriter, struct op *op)
{
    const struct op *reshape = match_lone_op(rewriter, op_operand(op, 0), OP_RESHAPE);
    if (!reshape || (dim_of(reshape->results, -1) > 1 && dim_of(reshape->results, -2) > 1))
        return false;
    struct shape between = shape_of(reshape->results), packed = { 0 };
    int64_t places[MAX_RANK], order[MAX_RANK];
    for (int is_long = 0; is_long < 2; is_long++)
        for (int axis = 0; axis < between.rank; axis++)
            if ((between.dims[axis] > 1) == is_long) {
                places[axis] = packed.rank;
                shape_append(&packed, between.dims[axis]);
            }
    for (int axis = 0; axis < between.rank; axis++)
        order[axis] = places[op_ints(op, "permutation").items[axis]];
    struct value *input = op_operand(reshape, 0);
    struct value *x = build_permute(&rewriter->builder, build_reshape(&rewriter->builder, input, packed), order);
    return x != input && is_faster_way(rewriter, x, input) && rewrite_replace(rewriter, x);
}

static bool swaps_heads_and_positions(const struct op *permute)
{
    return permute && dtype_of(permute->results) == DTYPE_BF16 && dim_of(permute->results, -1) % TILE_SIZE == 0 &&
           attr_equal(op_attr(permute, "permutation"), &(struct attr){ ATTR_INTS, .ints = INTS(0, 2, 1, 3) });
}

/* Cutting the last dim into heads takes tiles apart row by row. Cutting the one before it is a view, so two transposes
 * of whole tiles do the same. */
static bool split_heads_transposed(struct rewriter *rewriter, struct op *op)
{
    const struct op *reshape = match_lone_op(rewriter, op_operand(op, 0), OP_RESHAPE);
    if (!reshape || !swaps_heads_and_positions(op))
        return false;
    const struct builder *builder = &rewriter->builder;
    const int64_t *dims = reshape->results->type->shape.dims;
    struct value *input = op_operand(reshape, 0);
    struct value *x =
        build_transpose(builder, build_reshape(builder, input, SHAPE(dims[0], dims[1], dims[2] * dims[3])), 1, 2);
    x = build_transpose(builder, build_reshape(builder, x, SHAPE(dims[0], dims[2], dims[3], dims[1])), 2, 3);
    return is_faster_way(rewriter, x, input) && rewrite_replace(rewriter, x);
}

/* Where the heads are joined and the batch too, the library's op does the first, and the second is often a view. */
static bool join_heads_first(struct rewriter *rewriter, struct op *op)
{
    const struct op *permute = match_lone_op(rewriter, op_operand(op, 0), OP_PERMUTE);
    if (!swaps_heads_and_positions(permute))
        return false;
    const struct builder *builder = &rewriter->builder;
    struct value *input = op_operand(permute, 0);
    struct value *x = build(builder, OP_CONCATENATE_HEADS, VALUES(input), NO_ATTRS);
    x = build_reshape(builder, x, shape_of(op->results));
    return is_faster_way(rewriter, x, input) && rewrite_replace(rewriter, x);
}

/* The second list is run alone, since the patterns that merge views would undo it. */
bool reroute(struct lowering *lowering, struct function *function)
{
    static const struct pattern of_products[] = { { TTNN, OP_MATMUL, fold_batch },
                                                  { TTNN, OP_LINEAR, fold_batch },
                                                  { TTNN, OP_SCALED_DOT_PRODUCT_ATTENTION, attend_as_decode },
                                                  { TTNN, OP_SCALED_DOT_PRODUCT_ATTENTION, fold_groups },
                                                  { .included = sink_patterns },
                                                  { 0 } };
    static const struct pattern of_permutes[] = { { TTNN, OP_PERMUTE, split_heads_transposed },
                                                  { TTNN, OP_PERMUTE, put_units_first },
                                                  { TTNN, OP_RESHAPE, join_heads_first },
                                                  { 0 } };
    return rewrite_optimize(lowering, function, of_products) && rewrite_optimize(lowering, function, of_permutes);
}
