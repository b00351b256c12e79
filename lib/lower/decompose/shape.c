/* Ops that only rearrange, cut or create a tensor. */
#include "families/common/rearrange.h"
#include "lower/decompose/decompose.h"

/* The caller's reshape and cast are all that these ops do. */
static struct value *keep_input(const struct builder *builder, const struct op *op)
{
    return op_operand(op, 0);
}

static struct value *expand_rearrange(const struct builder *builder, const struct op *op)
{
    struct rearrangement plan;
    rearrangement_of(op, &plan, &(struct diag){ 0 });
    return build_permute(builder, build_reshape(builder, op_operand(op, 0), plan.split), plan.order);
}

static struct value *expand_dimension_size(const struct builder *builder, const struct op *op)
{
    int64_t size = dim_of(op_operand(op, 0), (int)op_int(op, "dimension"));
    return build_splat(builder, shape_of(op->results), dtype_of(op->results), integer_number(size));
}

/* TTNN counts along one dim, and its verifier and kernel agree on the length only if the steps reach the end. */
static struct value *expand_arange(const struct builder *builder, const struct op *op)
{
    struct shape shape = shape_of(op->results);
    if (shape.rank == 0)
        return NULL;
    int axis = op_axis(op, "arange_dimension", shape.rank);
    int64_t end = (int64_t)((uint64_t)op_int(op, "start") + (uint64_t)shape.dims[axis] * (uint64_t)op_int(op, "step"));
    if (shape.rank == 1 && end == op_int(op, "end"))
        return NULL;
    struct dict attrs = op->attrs;
    dict_set(builder->module, &attrs, "end", attr_int(builder->module, end));
    dict_set(builder->module, &attrs, "arange_dimension", attr_int(builder->module, 0));
    struct value *line = build_as(builder, type_tensor(builder->module, SHAPE(shape.dims[axis]), dtype_of(op->results)),
                                  OP_ARANGE, NO_VALUES, attrs);
    return build_broadcast(builder, build_along(builder, line, axis, shape.rank), shape);
}

static struct value *expand_reverse(const struct builder *builder, const struct op *op)
{
    struct value *x = op_operand(op, 0);
    struct ints axes = op_ints(op, "dimensions");
    for (int i = 0; i < axes.count; i++) {
        int64_t size = dim_of(x, (int)axes.items[i]);
        if (size > 1)
            x = build_take(builder, x, (int)axes.items[i], build_range(builder, size - 1, size, -1));
    }
    return x;
}

static struct value *expand_index(const struct builder *builder, const struct op *op)
{
    struct module *module = builder->module;
    struct shape ends = *op_operand_shape(op, 0), begins = { ends.rank }, steps = { ends.rank };
    int64_t axis = op_int(op, "dim");
    for (int i = 0; i < steps.rank; i++)
        steps.dims[i] = i == axis ? op_int(op, "step") : 1;
    begins.dims[axis] = op_int(op, "begin");
    ends.dims[axis] = op_int(op, "end");
    return build_as(builder, op->results->type, OP_SLICE_STATIC, VALUES(op_operand(op, 0)),
                    DICT({ "begins", attr_shape(module, &begins) }, { "ends", attr_shape(module, &ends) },
                         { "step", attr_shape(module, &steps) }));
}

/* Folded into rows of `stride` elements, the runs are the first columns. */
static struct value *expand_index_select(const struct builder *builder, const struct op *op)
{
    struct value *x = op_operand(op, 0);
    struct shape shape = shape_of(x);
    int axis = op_axis(op, "dim", shape.rank);
    int64_t begin = op_int(op, "begin"), length = op_int(op, "length"), stride = op_int(op, "stride");
    int64_t taken = dim_of(op->results, axis), rows = divide_up(taken, length);
    if (rows == 1)
        return build_slice(builder, x, axis, begin, begin + taken);
    int64_t outer = shape_product(&shape, 0, axis), inner = shape_product(&shape, axis + 1, shape.rank);
    x = build_pad(builder, x, axis, -begin, begin + rows * stride - shape.dims[axis], 0);
    x = build_slice(builder, build_reshape(builder, x, SHAPE(outer, rows, stride, inner)), 2, 0, length);
    shape.dims[axis] = rows * length;
    return build_slice(builder, build_reshape(builder, x, shape), axis, 0, taken);
}

static struct value *expand_cropping_pad(const struct builder *builder, const struct op *op)
{
    struct ints padding = op_ints(op, "padding");
    bool crops = false;
    for (int i = 0; i < padding.count; i++)
        crops |= padding.items[i] < 0;
    struct value *x = op_operand(op, 0);
    for (int i = 0; crops && i < padding.count; i += 2)
        x = build_pad(builder, x, i / 2, padding.items[i], padding.items[i + 1], op_float(op, "value"));
    return crops ? x : NULL;
}

static struct value *expand_alloc(const struct builder *builder, const struct op *op)
{
    return build_as(builder, op->results->type, OP_EMPTY, NO_VALUES, NO_ATTRS);
}

const struct decomposition shape_expansions[] = {
    { OP_SQUEEZE, keep_input },
    { OP_UNSQUEEZE, keep_input },
    { OP_TO_LAYOUT, keep_input },
    { OP_REARRANGE, expand_rearrange },
    { OP_GET_DIMENSION_SIZE, expand_dimension_size },
    { OP_ARANGE, expand_arange },
    { OP_REVERSE, expand_reverse },
    { OP_INDEX, expand_index },
    { OP_INDEX_SELECT, expand_index_select },
    { OP_PAD, expand_cropping_pad },
    { OP_ALLOC, expand_alloc },
    { 0 },
};

/* The kernels that move single elements lack the narrow dtypes. */
static struct value *move_in_wider_dtype(const struct builder *builder, const struct op *op)
{
    enum dtype dtype = dtype_of(op_operand(op, 0));
    if (!dtype_in(dtype, BLOCK_FLOATS | ONLY(U8) | ONLY(U16)))
        return NULL;
    dtype = dtype_is_float(dtype) ? DTYPE_BF16 : DTYPE_U32;
    struct value **operands = ARENA_NEW(builder->module->arena, struct value *, op->operand_count);
    for (int i = 0; i < op->operand_count; i++)
        operands[i] =
            op_operand_def(op, i)->flags & INDICES ? op_operand(op, i) : build_cast(builder, op_operand(op, i), dtype);
    struct builder ttnn = builder_ttnn(builder);
    return build_as(&ttnn, type_tensor(builder->module, shape_of(op->results), dtype), op->def->code,
                    (struct values){ op->operand_count, operands }, op->attrs);
}

/* A concat takes any rank, and holds a row twice where a pad holds it sixteen times. */
static struct value *pad_by_joining(const struct builder *builder, const struct op *op)
{
    struct value *x = op_operand(op, 0);
    struct ints padding = op_ints(op, "padding");
    for (int i = 0; i < padding.count; i++) {
        if (!padding.items[i])
            continue;
        struct shape shape = shape_of(x);
        shape.dims[i / 2] = padding.items[i];
        struct value *border = build_splat(builder, shape, dtype_of(x), op_number(op, "value"));
        x = build(builder, OP_CONCAT, i % 2 ? VALUES(x, border) : VALUES(border, x),
                  DICT({ "dim", attr_int(builder->module, i / 2) }));
    }
    return x;
}

static struct value *drop_nothing(const struct builder *builder, const struct op *op)
{
    return op_float(op, "prob") == 0
               ? build_with_number(builder, OP_MULTIPLY, op_operand(op, 0), real_number(op_float(op, "scale")))
               : NULL;
}

/* A gather has none of a slice's limits. */
static struct value *slice_by_gathering(const struct builder *builder, const struct op *op)
{
    struct value *x = op_operand(op, 0);
    for (int axis = 0; axis < rank_of(x); axis++) {
        int64_t begin = op_ints(op, "begins").items[axis], step = op_ints(op, "step").items[axis];
        int64_t size = dim_of(x, axis), count = dim_of(op->results, axis);
        if (count != size || step < 0)
            x = build_take(builder, x, axis,
                           build_range(builder, begin < 0 ? begin + size : begin, count, count > 1 ? step : 1));
    }
    return x;
}

static struct value *slice_dynamically_by_gathering(const struct builder *builder, const struct op *op)
{
    struct value *x = op_operand(op, 0), *begins = build_cast(builder, op_operand(op, 1), DTYPE_I32);
    struct ints steps = op_ints(op, "step");
    for (int axis = 0; axis < rank_of(x); axis++) {
        struct value *begin = build_slice(builder, begins, 0, axis, axis + 1);
        struct value *wraps = build_with_number(builder, OP_LT, begin, integer_number(0));
        begin = build_binary(builder, OP_ADD, begin,
                             build_with_number(builder, OP_MULTIPLY, wraps, integer_number(dim_of(x, axis))));
        struct value *offsets = build_range(builder, 0, dim_of(op->results, axis), steps.count ? steps.items[axis] : 1);
        x = build_take(builder, x, axis, build_binary(builder, OP_ADD, offsets, begin));
    }
    return x;
}

static struct value *gather_as_a_row(const struct builder *builder, const struct op *op)
{
    if (rank_of(op_operand(op, 0)) != 1)
        return NULL;
    struct dict attrs = op->attrs;
    dict_set(builder->module, &attrs, "all_gather_dim", attr_int(builder->module, 1));
    const struct type *row = type_tensor(builder->module, SHAPE(1, dim_of(op->results, 0)), dtype_of(op->results));
    return build_as(builder, row, op->def->code, VALUES(build_raise(builder, op_operand(op, 0), 2)), attrs);
}

const struct decomposition shape_workarounds[] = {
    { OP_ALL_GATHER, gather_as_a_row },
    { OP_CONCAT, move_in_wider_dtype },
    { OP_DROPOUT, drop_nothing },
    { OP_GATHER, move_in_wider_dtype },
    { OP_PAD, move_in_wider_dtype },
    { OP_PAD, pad_by_joining },
    { OP_REPEAT, move_in_wider_dtype },
    { OP_SCATTER, move_in_wider_dtype },
    { OP_SLICE_STATIC, move_in_wider_dtype },
    { OP_SLICE_STATIC, slice_by_gathering },
    { OP_SLICE_DYNAMIC, slice_dynamically_by_gathering },
    { 0 },
};
