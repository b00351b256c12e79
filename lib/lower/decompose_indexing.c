#include "lower/decompose.h"

const struct decomposition indexing_expansions[] = { { 0 } };

static struct value *as_indices(const struct builder *b, struct value *indices)
{
    return dtype_is_float(dtype_of(indices)) ? build_cast(b, indices, DTYPE_I32) : indices;
}

static struct value *as_table(const struct builder *b, struct value *weight)
{
    return build_reshape(b, weight, SHAPE(dim_of(weight, -2), dim_of(weight, -1)));
}

static struct value *look_up_in_two_dims(const struct builder *b, const struct op *op)
{
    struct value *indices = op_operand(op, 0), *weight = op_operand(op, 1);
    if (rank_of(indices) <= 2 && rank_of(weight) == 2)
        return NULL;
    struct shape shape = shape_of(indices);
    indices = build_reshape(b, indices, SHAPE(shape_product(&shape, 0, shape.rank - 1), shape_dim(&shape, -1)));
    return build_in(b, dtype_of(op->results), "embedding", VALUES(indices, as_table(b, weight)), NO_ATTRS);
}

/* Unlike an embedding, a gather takes a table of any dtype. */
static struct value *look_up_by_gathering(const struct builder *b, const struct op *op)
{
    return build_take(b, as_table(b, op_operand(op, 1)), 0, as_indices(b, op_operand(op, 0)));
}

static struct value *add_rows_by_scattering(const struct builder *b, const struct op *op)
{
    struct value *indices = as_indices(b, op_operand(op, 0)), *weight = op_operand(op, 1), *rows = op_operand(op, 2);
    struct shape shape = SHAPE(shape_count(&indices->type->shape), dim_of(weight, -1));
    enum dtype dtype = dtype_is_float(dtype_of(rows)) ? DTYPE_F32 : dtype_of(rows);
    struct value *sums = build_splat(b, SHAPE(dim_of(weight, -2), dim_of(weight, -1)), dtype, integer_number(0));
    indices = build_broadcast(b, build_along(b, indices, 0, 2), shape);
    rows = build_cast(b, build_reshape(b, rows, shape), dtype);
    return build_in(b, dtype, "scatter", VALUES(sums, indices, rows),
                    DICT({ "dim", attr_int(b->module, 0) },
                         { "scatter_reduce_type", attr_text(b->module, ATTR_OPAQUE, "#ttcore.reduce_type<sum>") }));
}

const struct decomposition indexing_workarounds[] = {
    { "embedding", look_up_in_two_dims },
    { "embedding", look_up_by_gathering },
    { "embedding_backward", add_rows_by_scattering },
    { 0 },
};
