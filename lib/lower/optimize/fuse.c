/* Recognizes what frameworks spell out in several ops, while the program still has its own ops and dtypes. The larger
 * subjects have files of their own. */
#include <math.h>

#include "lower/optimize/match.h"
#include "lower/optimize/optimize.h"

/* reshape(broadcast(x)), where the reshape joins the one repeated axis to a neighbour -> repeat_interleave or repeat */
static bool fuse_repeat(struct rewriter *rewriter, struct op *op)
{
    const struct op *broadcast = rewrite_made_by(rewriter, op_operand(op, 0), OP_BROADCAST);
    if (!broadcast)
        return false;
    struct value *input = op_operand(broadcast, 0);
    const struct shape *wide = &broadcast->results->type->shape, *result = &op->results->type->shape;
    int64_t repeats = count_of(op->results) / count_of(input);
    int repeated = 0;
    while (repeated < wide->rank - 1 && dim_of(input, repeated - wide->rank) == wide->dims[repeated])
        repeated++;
    for (int axis = 0; axis < result->rank && wide->rank && wide->dims[repeated] == repeats; axis++) {
        bool interleaves = shape_product(result, 0, axis + 1) == shape_product(wide, 0, repeated + 1);
        bool tiles = shape_product(result, 0, axis) == shape_product(wide, 0, repeated);
        if (result->dims[axis] % repeats || !(interleaves || tiles) || repeats > INT32_MAX)
            continue;
        struct module *module = rewriter->module;
        struct shape narrow = *result, counts = unit_shape(result->rank);
        narrow.dims[axis] /= counts.dims[axis] = repeats;
        input = build_reshape(&rewriter->builder, input, narrow);
        struct dict attrs = interleaves
                                ? DICT({ "repeats", attr_int(module, repeats) }, { "dim", attr_int(module, axis) })
                                : DICT({ "repeat_dimensions", attr_shape(module, &counts) });
        return rewrite_replace(rewriter,
                               build_as(&rewriter->builder, op->results->type,
                                        interleaves ? OP_REPEAT_INTERLEAVE : OP_REPEAT, VALUES(input), attrs));
    }
    return false;
}

static bool has_own_padding(const struct op *op)
{
    struct ints padding = op_ints(op, "padding");
    for (int i = 0; i < padding.count; i++)
        if (padding.items[i])
            return true;
    return op_attr(op, "flattened_compat_info") || (op_lists(op, "ceil_mode") && op_bool(op, "ceil_mode"));
}

/* A convolution pads its image with 0, and a max pool with -inf, up to half its window. A permute may lie between. */
static bool absorb_pad(struct rewriter *rewriter, struct op *op)
{
    const struct op *permute = match_lone_op(rewriter, op_operand(op, 0), OP_PERMUTE);
    const struct op *pad = match_lone_op(rewriter, op_operand(permute ? permute : op, 0), OP_PAD);
    bool is_pool = op_is(op, OP_MAX_POOL2D);
    if (!pad || op_float(pad, "value") != (is_pool ? -INFINITY : 0) || has_own_padding(op) ||
        rank_of(pad->results) != 4)
        return false;
    struct ints order = permute ? op_ints(permute, "permutation") : INTS(0, 1, 2, 3);
    struct ints amounts = op_ints(pad, "padding"),
                kernel = op_lists(op, "kernel") ? op_ints(op, "kernel") : (struct ints){ 0 };
    int64_t height = is_pool ? 1 : op_int(op, "height_dim"), width = is_pool ? 2 : op_int(op, "width_dim");
    int64_t sides[4]; /* top, left, bottom, right */
    for (int i = 0; i < 8; i++) {
        int axis = i / 2, is_high = i % 2, is_width = axis == width;
        int64_t amount = amounts.items[2 * order.items[axis] + is_high];
        bool is_spatial = axis == height || is_width;
        int64_t most = is_pool && kernel.count ? kernel.items[is_width % kernel.count] / 2 : INT32_MAX;
        if (amount < 0 || amount > (is_spatial ? most : 0))
            return false;
        if (is_spatial)
            sides[2 * is_high + is_width] = amount;
    }
    dict_set(rewriter->module, &op->attrs, "padding", attr_ints(rewriter->module, (struct ints){ 4, sides }));
    return rewrite_set_operand(rewriter, op, 0, build_permute(&rewriter->builder, op_operand(pad, 0), order.items));
}

static const struct pattern patterns[] = {
    { .included = fold_patterns },       { .included = activation_patterns },
    { .included = erf_patterns },        { .included = normalization_patterns },
    { .included = attention_patterns },  { .included = product_patterns },
    { TTIR, OP_RESHAPE, fuse_repeat },   { TTIR, OP_CONV2D, absorb_pad },
    { TTIR, OP_MAX_POOL2D, absorb_pad }, { 0 },
};

bool fuse(struct lowering *lowering, struct function *function)
{
    return rewrite_optimize(lowering, function, patterns);
}
