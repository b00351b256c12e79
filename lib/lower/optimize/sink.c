/* Moves reshapes and permutes down through the ops that commute with them, until they meet their inverses.
 * Views only ever move down, and only a few stacked ones move at all, so the work is linear in the program. */
#include "device/footprint.h"
#include "lower/fit.h"
#include "lower/optimize/match.h"

enum { MOST_STACKED = 3, MOST_USERS = 8, MOST_GROWTH = 4 };

static bool is_view(const struct op *op)
{
    return op_is(op, OP_RESHAPE) || op_is(op, OP_PERMUTE);
}

static const struct op *view_that_made(const struct rewriter *rewriter, const struct value *value)
{
    return value && is_view(value->producer) ? rewrite_producer(rewriter, value) : NULL;
}

static bool is_stacked_deep(const struct op *view)
{
    int count = 0;
    for (; is_view(view) && count <= MOST_STACKED; view = op_operand(view, 0)->producer)
        count++;
    return count > MOST_STACKED;
}

static int64_t tiled_count(const struct value *value)
{
    int64_t height, width;
    padded_extent(&value->type->shape, LAYOUT_TILE, &height, &width);
    return height * width;
}

/* Whether the op is a norm of each line by itself, and the view that it is given leaves the lines whole. */
static bool keeps_lines_for(const struct op *view, const struct op *op)
{
    return op->dialect == TTNN && op_is_among(op, OPS(OP_RMS_NORM, OP_LAYER_NORM)) && op_is(view, OP_RESHAPE) &&
           op_operand(op, 0) == view->results && dim_of(op_operand(view, 0), -1) == dim_of(view->results, -1);
}

/* A view that some user needs would stay where it is, and its copy below would be one more op. And ops should not move
 * to a side on which tiles are mostly padding. */
static bool is_worth_sinking(const struct op *view)
{
    int count = 0;
    EACH_USE (use, view->results)
        if (++count > MOST_USERS ||
            !(op_has_trait(use->op, TRAIT_ELEMENTWISE) || is_view(use->op) || keeps_lines_for(view, use->op)))
            return false;
    return !is_stacked_deep(view) && tiled_count(op_operand(view, 0)) / MOST_GROWTH <= tiled_count(view->results);
}

/* What an operand beside the view's result is on the other side of the view; NULL if that would take one more op. */
static struct value *pull_back(struct rewriter *rewriter, const struct op *view, struct value *operand)
{
    const struct builder *builder = &rewriter->builder;
    const struct shape *before = op_operand_shape(view, 0), *after = &view->results->type->shape;
    const struct op *other = view_that_made(rewriter, operand);
    struct number number;
    struct shape shape;
    if (builder->dialect == TTIR && match_splat(rewriter, operand, &number))
        return build_splat(builder, unit_shape(before->rank), operand->type->dtype, number);
    if (count_of(operand) == 1 && rank_of(operand) <= before->rank && shape_count(after) > 1)
        return operand;
    if (count_of(operand) == shape_count(after)) {
        if (!other || other->def != view->def)
            return NULL;
        if (op_is(view, OP_RESHAPE))
            return build_reshape(builder, op_operand(other, 0), *before);
        return attr_equal(op_attr(view, "permutation"), op_attr(other, "permutation")) ? op_operand(other, 0) : NULL;
    }
    if (operand->producer && !other && !op_is(operand->producer, OP_CONSTANT) && !op_is(operand->producer, OP_FULL))
        return NULL;
    if (op_is(view, OP_PERMUTE))
        return build_unpermute(builder, build_raise(builder, operand, after->rank), op_ints(view, "permutation").items);
    return shape_through_reshape(operand, after, before, &shape) ? build_reshape(builder, operand, shape) : NULL;
}

static bool replace_by_view(struct rewriter *rewriter, const struct op *view, struct value *input)
{
    const struct type *type = rewriter->op->results->type;
    return rewrite_replace(rewriter, build_as(&rewriter->builder, type, view->def->code, VALUES(input), view->attrs));
}

/* f(view(x), y) -> view(f(x, y as it was before the view)). */
static bool sink_through_elementwise(struct rewriter *rewriter, struct op *op)
{
    const struct op *view = NULL;
    for (int i = 0; !view && i < op->operand_count && op_has_trait(op, TRAIT_ELEMENTWISE); i++) {
        view = view_that_made(rewriter, op_operand(op, i));
        if (view && !(same_shape(view->results, op->results) && is_worth_sinking(view)))
            view = NULL;
    }
    if (!view)
        return false;
    struct value *operands[MAX_OPERANDS];
    for (int i = 0; i < op->operand_count; i++)
        if (!op_operand(op, i) || !(operands[i] = pull_back(rewriter, view, op_operand(op, i))))
            return false;
    struct values pulled = { op->operand_count, operands };
    struct value *moved = build_like(&rewriter->builder, op, pulled, *op_operand_shape(view, 0));
    return (op->dialect == TTIR || fit_op(rewriter->lowering, moved->producer).fitness == FITS_EXACTLY) &&
           replace_by_view(rewriter, view, moved);
}

/* norm(reshape(x)) -> reshape(norm(x)), unless that makes more tiles. */
static bool sink_through_norm(struct rewriter *rewriter, struct op *op)
{
    const struct op *view = view_that_made(rewriter, op_operand(op, 0));
    if (!view || !keeps_lines_for(view, op) || !is_worth_sinking(view) ||
        tiled_count(op_operand(view, 0)) > tiled_count(view->results))
        return false;
    struct value *operands[MAX_OPERANDS] = { op_operand(view, 0) };
    for (int i = 1; i < op->operand_count; i++)
        operands[i] = op_operand(op, i);
    struct value *moved =
        build_like(&rewriter->builder, op, (struct values){ op->operand_count, operands }, shape_of(operands[0]));
    return device_accepts(rewriter, moved->producer) && replace_by_view(rewriter, view, moved);
}

/* A reduction needs no permute if the axes that it leaves keep their order. */
static bool reduce_unpermuted(struct rewriter *rewriter, struct op *op)
{
    const struct op *permute = match_lone_op(rewriter, op_operand(op, 0), OP_PERMUTE);
    struct ints axes = op_ints(op, "dim_arg");
    if (!permute || !axes.count || axes.count > MAX_RANK || !is_float_arithmetic(op))
        return false;
    struct ints order = op_ints(permute, "permutation");
    int64_t moved[MAX_RANK], last_kept = -1;
    bool is_reduced[MAX_RANK] = { 0 };
    for (int i = 0; i < axes.count; i++) {
        int64_t axis = axes.items[i] < 0 ? axes.items[i] + order.count : axes.items[i];
        is_reduced[axis] = true;
        moved[i] = order.items[axis];
    }
    for (int axis = 0; axis < order.count; axis++) {
        if (!is_reduced[axis] && order.items[axis] < last_kept)
            return false;
        last_kept = is_reduced[axis] ? last_kept : order.items[axis];
    }
    struct dict attrs = op->attrs;
    dict_set(rewriter->module, &attrs, "dim_arg", attr_ints(rewriter->module, (struct ints){ axes.count, moved }));
    return rewrite_forward(rewriter, build(&rewriter->builder, op->def->code, VALUES(op_operand(permute, 0)), attrs));
}

const struct pattern sink_patterns[] = {
    { .included = fold_patterns },
    { ANY_DIALECT, ANY_OP, sink_through_elementwise },
    { TTNN, OP_RMS_NORM, sink_through_norm },
    { TTNN, OP_LAYER_NORM, sink_through_norm },
    { TTIR, OP_SUM, reduce_unpermuted },
    { TTIR, OP_MEAN, reduce_unpermuted },
    { TTIR, OP_MAX, reduce_unpermuted },
    { TTIR, OP_MIN, reduce_unpermuted },
    { 0 },
};
