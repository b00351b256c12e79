/* Drops ops that change nothing, computes those whose operands are splats, and keeps elementwise ops small by
 * broadcasting after them and not before. */
#include <math.h>

#include "families/common/stablehlo.h"
#include "ir/fields.h"
#include "kernels/formula.h"
#include "lower/optimize/match.h"
#include "lower/optimize/optimize.h"
#include "ops/execution.h"

static bool replace_by_splat(struct rewriter *rewriter, struct number number)
{
    const struct type *type = rewriter->op->results->type;
    return rewrite_replace(rewriter, build_splat(&rewriter->builder, type->shape, type->dtype, number));
}

/* However a splat's elements are picked or arranged, they are a splat. */
static bool fold_moved_splat(struct rewriter *rewriter, struct op *op)
{
    struct number number;
    return match_splat(rewriter, op_operand(op, 0), &number) && replace_by_splat(rewriter, number);
}

struct evaluation {
    struct execution execution;
    const struct number *numbers;
    struct number result;
};

static bool evaluate(void *context)
{
    struct evaluation *evaluation = context;
    struct execution *execution = &evaluation->execution;
    const struct op *op = execution->op;
    struct formula formula = { 0 };
    struct tensor operands[MAX_OPERANDS];
    int terms[MAX_OPERANDS];
    for (int i = 0; i < op->operand_count; i++) {
        operands[i] =
            tensor_splat(execution->heap, op_operand_type(op, i)->dtype, formula.shape, evaluation->numbers[i]);
        terms[i] = formula_input(&formula, operands[i]);
    }
    execution->operands = operands;
    formula_unary(&formula, STEP_CONVERT, op->results->type->dtype, op->def->express(execution, &formula, terms));
    struct tensor result = formula_evaluate(execution->heap, &formula);
    evaluation->result = tensor_number(&result, 0);
    return true;
}

/* The op's own kernel does the arithmetic, so folding cannot disagree with the reference. */
bool evaluate_elementwise(const struct lowering *lowering, const struct op *op, const struct number *operands,
                          struct number *result)
{
    if (!op->def->express || op->operand_count > FORMULA_MAX_INPUTS)
        return false;
    struct heap heap = { .diag = lowering->diag };
    struct evaluation evaluation = { { .op = op, .heap = &heap, .diag = heap.diag, .target = &lowering->target },
                                     operands };
    bool is_evaluated = diag_guard(heap.diag, evaluate, &evaluation);
    heap_free(&heap);
    *result = evaluation.result;
    return is_evaluated;
}

static bool fold_elementwise_splats(struct rewriter *rewriter, struct op *op)
{
    struct number operands[MAX_OPERANDS], result;
    for (int i = 0; i < op->operand_count; i++)
        if (!op->def->express || !match_splat(rewriter, op_operand(op, i), &operands[i]))
            return false;
    return evaluate_elementwise(rewriter->lowering, op, operands, &result) && replace_by_splat(rewriter, result);
}

/* f(broadcast(x), splat) -> broadcast(f(x, one element)); the last broadcast is left out if another operand has the
 * whole shape. */
static bool narrow_operands(struct rewriter *rewriter, struct op *op)
{
    if (!op_has_trait(op, TRAIT_ELEMENTWISE))
        return false;
    struct value *operands[MAX_OPERANDS];
    struct shape shape = { 0 };
    bool is_narrower = false;
    for (int i = 0; i < op->operand_count; i++) {
        struct value *operand = operands[i] = op_operand(op, i);
        const struct op *broadcast = rewrite_made_by(rewriter, operand, OP_BROADCAST);
        struct number number;
        if (!operand)
            return false;
        if (broadcast)
            operands[i] = op_operand(broadcast, 0);
        else if (count_of(operand) > 1 && match_splat(rewriter, operand, &number))
            operands[i] = build_splat(&rewriter->builder, unit_shape(rank_of(operand)), operand->type->dtype, number);
        is_narrower |= operands[i] != operand;
        if (!shape_broadcast(&shape, &operands[i]->type->shape, &shape))
            return false;
    }
    if (!is_narrower || shape.rank > rank_of(op->results))
        return false;
    struct value *narrow = build_like(&rewriter->builder, op, (struct values){ op->operand_count, operands }, shape);
    return rewrite_replace(rewriter, build_broadcast(&rewriter->builder, narrow, shape_of(op->results)));
}

static bool is_neutral(const struct op *op, struct number number)
{
    if (op_is(op, OP_MULTIPLY) || op_is(op, OP_DIV) || op_is(op, OP_POW))
        return number_real(number) == 1;
    if (op_is(op, OP_MAXIMUM) || op_is(op, OP_MINIMUM))
        return number_real(number) == (op_is(op, OP_MAXIMUM) ? -INFINITY : INFINITY);
    /* Adding +0, or taking away -0, would turn -0 into +0. */
    return number_real(number) == 0 && (number.kind != NUMBER_REAL || !signbit(number.real) == op_is(op, OP_SUBTRACT));
}

/* x * 1, x / 1, x ^ 1, x + 0, x - 0, maximum(x, -inf), minimum(x, inf) -> x. */
static bool drop_neutral_operand(struct rewriter *rewriter, struct op *op)
{
    for (int side = 0; side < (op_has_trait(op, TRAIT_COMMUTES) ? 2 : 1); side++) {
        struct value *kept = op_operand(op, side), *other = op_operand(op, 1 - side);
        struct number number;
        if (match_splat(rewriter, other, &number) && other->type->dtype == kept->type->dtype &&
            is_neutral(op, number) && count_of(kept) == count_of(op->results))
            return rewrite_forward(rewriter, kept);
    }
    return false;
}

/* where(true, a, b) -> a. */
static bool choose_known_side(struct rewriter *rewriter, struct op *op)
{
    struct number condition;
    if (!match_splat(rewriter, op_operand(op, 0), &condition) ||
        op_operand_type(op, 1)->dtype != op_operand_type(op, 2)->dtype)
        return false;
    struct value *chosen = op_operand(op, number_real(condition) != 0 ? 1 : 2);
    return count_of(chosen) == count_of(op->results) && rewrite_forward(rewriter, chosen);
}

/* For ops that can only be the identity if they keep the shape. */
static bool drop_if_same_shape(struct rewriter *rewriter, struct op *op)
{
    return op->operand_count == 1 && shape_equal(op_operand_shape(op, 0), &op->results->type->shape) &&
           rewrite_forward(rewriter, op_operand(op, 0));
}

static bool drop_whole_slice(struct rewriter *rewriter, struct op *op)
{
    struct ints steps = op_ints(op, "step");
    for (int axis = 0; axis < steps.count; axis++)
        if (steps.items[axis] < 0)
            return false;
    return drop_if_same_shape(rewriter, op);
}

/* cast(cast(x)) -> cast(x), if the first loses nothing. An integer that passes through a float does lose something:
 * out of range, it then saturates where it would have wrapped. */
static bool skip_lossless_cast(struct rewriter *rewriter, struct op *outer)
{
    const struct op *inner = rewrite_made_by(rewriter, op_operand(outer, 0), OP_TYPECAST);
    if (!inner)
        return false;
    enum dtype first = op_operand_type(inner, 0)->dtype, middle = inner->results->type->dtype;
    bool may_saturate =
        dtype_is_float(middle) != dtype_is_float(first) && !dtype_holds(outer->results->type->dtype, first);
    return dtype_holds(middle, first) && !may_saturate && rewrite_set_operand(rewriter, outer, 0, op_operand(inner, 0));
}

static bool skip_inner_broadcast(struct rewriter *rewriter, struct op *outer)
{
    const struct op *inner = rewrite_made_by(rewriter, op_operand(outer, 0), OP_BROADCAST);
    return inner && rewrite_forward(
                        rewriter, build_broadcast(&rewriter->builder, op_operand(inner, 0), shape_of(outer->results)));
}

/* -(-x) -> x. */
static bool cancel_negations(struct rewriter *rewriter, struct op *outer)
{
    struct value *input = match_input(rewriter, op_operand(outer, 0), OP_NEG);
    return input && rewrite_forward(rewriter, input);
}

/* Whether the op has one window, which is whole but for one axis, and starts inside its input at a known position on
 * that. So it is for the dynamic slices of a loop that has been unrolled. */
static bool has_known_start(const struct rewriter *rewriter, const struct op *op, struct windows *windows,
                            int64_t *start)
{
    struct number number;
    if (count_of(op_operand(op, 1)) != 1 || !match_splat(rewriter, op_operand(op, 1), &number) ||
        !windows_of(op, windows, &(struct diag){ 0 }) || windows->targets.count != 1)
        return false;
    struct shape whole = windows->sizes;
    int axis = (int)windows->targets.items[0];
    whole.dims[axis] = op_operand_shape(op, 0)->dims[axis];
    *start = number_integer(number);
    struct tensor laid_out = tensor_permute(tensor_borrow(DTYPE_U8, windows->stacked, ""), windows->order);
    return shape_equal(&whole, op_operand_shape(op, 0)) && tensor_is_contiguous(&laid_out) && *start >= 0 &&
           *start <= whole.dims[axis] - windows->sizes.dims[axis];
}

static bool slice_at_known_start(struct rewriter *rewriter, struct op *op)
{
    struct windows windows;
    int64_t start;
    if (!has_known_start(rewriter, op, &windows, &start))
        return false;
    int axis = (int)windows.targets.items[0];
    return rewrite_forward(
        rewriter, build_slice(&rewriter->builder, op_operand(op, 0), axis, start, start + windows.sizes.dims[axis]));
}

static bool splice_at_known_start(struct rewriter *rewriter, struct op *op)
{
    const struct builder *builder = &rewriter->builder;
    struct value *input = op_operand(op, 0), *parts[3];
    struct windows windows;
    int64_t start;
    if (!same_text(attr_word(op_attr(op, "scatter_reduce_type")).text, "invalid") ||
        dtype_of(op_operand(op, 2)) != dtype_of(input) || !has_known_start(rewriter, op, &windows, &start))
        return false;
    int axis = (int)windows.targets.items[0], count = 0;
    int64_t end = start + windows.sizes.dims[axis];
    if (start)
        parts[count++] = build_slice(builder, input, axis, 0, start);
    parts[count++] = build_reshape(builder, op_operand(op, 2), windows.sizes);
    if (end < dim_of(input, axis))
        parts[count++] = build_slice(builder, input, axis, end, dim_of(input, axis));
    return rewrite_forward(rewriter, build(builder, OP_CONCAT, (struct values){ count, parts },
                                           DICT({ "dim", attr_int(rewriter->module, axis) })));
}

const struct pattern fold_patterns[] = {
    { TTIR, OP_RESHAPE, fold_moved_splat },
    { TTIR, OP_PERMUTE, fold_moved_splat },
    { TTIR, OP_BROADCAST, fold_moved_splat },
    { TTIR, OP_REPEAT, fold_moved_splat },
    { TTIR, OP_SLICE_STATIC, fold_moved_splat },
    { TTIR, OP_BROADCAST, drop_if_same_shape },
    { TTIR, OP_REPEAT, drop_if_same_shape },
    { TTIR, OP_CONCAT, drop_if_same_shape },
    { TTIR, OP_TYPECAST, drop_if_same_shape },
    { TTIR, OP_SLICE_STATIC, drop_whole_slice },
    { TTIR, OP_TYPECAST, skip_lossless_cast },
    { TTIR, OP_BROADCAST, skip_inner_broadcast },
    { TTIR, OP_NEG, cancel_negations },
    { TTIR, ANY_OP, fold_elementwise_splats },
    { TTIR, OP_ADD, drop_neutral_operand },
    { TTIR, OP_SUBTRACT, drop_neutral_operand },
    { TTIR, OP_MULTIPLY, drop_neutral_operand },
    { TTIR, OP_DIV, drop_neutral_operand },
    { TTIR, OP_POW, drop_neutral_operand },
    { TTIR, OP_MAXIMUM, drop_neutral_operand },
    { TTIR, OP_MINIMUM, drop_neutral_operand },
    { TTIR, OP_GATHER_SLICES, slice_at_known_start },
    { TTIR, OP_SCATTER_SLICES, splice_at_known_start },
    { TTIR, OP_WHERE, choose_known_side },
    { TTIR, ANY_OP, narrow_operands },
    { .included = view_patterns },
    { 0 },
};

bool fold(struct lowering *lowering, struct function *function)
{
    return rewrite_optimize(lowering, function, fold_patterns);
}
