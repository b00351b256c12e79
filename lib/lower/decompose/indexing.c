/* Lookups, and the writes that mirror them. */
#include "families/common/moving.h"
#include "families/common/stablehlo.h"
#include "lower/decompose/decompose.h"

static struct value *as_indices(const struct builder *builder, struct value *indices)
{
    return dtype_is_float(dtype_of(indices)) ? build_cast(builder, indices, DTYPE_I32) : indices;
}

/* StableHLO's gather and scatter, seen as a lookup in a table. The axes along which windows move, or which they do not
 * fill, come first and number the table's rows; the others make up a row. */
struct lookup {
    struct windows windows;
    struct shape order;
    int row_axes;
    struct shape taken; /* the windows: their count, then their sizes in `order` */
    struct value *table;
};

static int component_for(const struct windows *windows, int64_t axis)
{
    for (int i = 0; i < windows->targets.count; i++)
        if (windows->targets.items[i] == axis)
            return i;
    return -1;
}

static struct lookup lookup_of(const struct builder *builder, const struct op *op)
{
    struct lookup lookup = { 0 };
    const struct windows *windows = &lookup.windows;
    struct value *input = op_operand(op, 0);
    windows_of(op, &lookup.windows, &(struct diag){ 0 });
    for (int axis = 0; axis < rank_of(input); axis++) {
        bool picks_row = component_for(windows, axis) >= 0 || windows->followed[axis] >= 0 ||
                         windows->sizes.dims[axis] != dim_of(input, axis);
        shape_insert(&lookup.order, picks_row ? lookup.row_axes++ : lookup.order.rank, axis);
    }
    lookup.taken = shape_permute(&windows->sizes, lookup.order.dims);
    shape_insert(&lookup.taken, 0, shape_count(&windows->batch));
    input = build_permute(builder, input, lookup.order.dims);
    const struct shape *shape = &input->type->shape;
    lookup.table = build_reshape(
        builder, input,
        SHAPE(shape_product(shape, 0, lookup.row_axes), shape_product(shape, lookup.row_axes, shape->rank)));
    return lookup;
}

/* Where each window starts on an axis of the input, kept within [lowest, highest]. */
static struct value *window_starts(const struct builder *builder, const struct op *op, const struct windows *windows,
                                   int axis, int64_t lowest, int64_t highest)
{
    const struct shape *batch = &windows->batch;
    int component = component_for(windows, axis), followed = windows->followed[axis];
    if (followed >= 0)
        return build_broadcast(
            builder, build_along(builder, build_range(builder, 0, batch->dims[followed], 1), followed, batch->rank),
            *batch);
    if (component < 0)
        return build_splat(builder, *batch, DTYPE_I32, integer_number(0));
    struct value *starts = as_indices(builder, op_operand(op, 1));
    if (windows->vector_axis < rank_of(starts))
        starts = build_slice(builder, starts, windows->vector_axis, component, component + 1);
    starts = build_clamp(builder, starts, integer_number(lowest), integer_number(highest));
    return build_cast(builder, starts, DTYPE_I32);
}

/* The row that each window takes at each of its places on the row axes. A gather moves its windows inside the input;
 * for a scatter, what falls outside goes to the row after the last. */
static struct value *table_rows(const struct builder *builder, const struct op *op, const struct lookup *lookup)
{
    bool is_gather = op_is(op, OP_GATHER_SLICES);
    int rank = 1 + lookup->row_axes;
    struct value *rows = NULL, *is_inside = NULL;
    for (int i = 0; i < lookup->row_axes; i++) {
        int axis = (int)lookup->order.dims[i];
        int64_t size = dim_of(op_operand(op, 0), axis), width = lookup->windows.sizes.dims[axis];
        struct value *at =
            window_starts(builder, op, &lookup->windows, axis, is_gather ? 0 : -width, is_gather ? size - width : size);
        at = build_along(builder, at, 0, rank);
        if (width != 1)
            at =
                build_binary(builder, OP_ADD, at, build_along(builder, build_range(builder, 0, width, 1), 1 + i, rank));
        rows = rows ? build_binary(builder, OP_ADD, build_with_number(builder, OP_MULTIPLY, rows, integer_number(size)),
                                   at)
                    : at;
        if (!is_gather) {
            struct value *fits =
                build_binary(builder, OP_EQ, at, build_clamp(builder, at, integer_number(0), integer_number(size - 1)));
            is_inside = is_inside ? build_binary(builder, OP_LOGICAL_AND, is_inside, fits) : fits;
        }
    }
    if (is_inside)
        rows = build_where(builder, is_inside, rows,
                           build_scalar(builder, rows, integer_number(dim_of(lookup->table, 0))));
    return rows ? rows : build_splat(builder, SHAPE(lookup->taken.dims[0]), DTYPE_I32, integer_number(0));
}

/* The order for a tensor that has the count of windows in front of the input's axes. */
static struct shape behind_count(struct shape order)
{
    for (int i = 0; i < order.rank; i++)
        order.dims[i]++;
    shape_insert(&order, 0, 0);
    return order;
}

static struct value *expand_gather_slices(const struct builder *builder, const struct op *op)
{
    struct lookup lookup = lookup_of(builder, op);
    struct value *rows = build_along(builder, table_rows(builder, op, &lookup), 1, 2);
    struct value *taken = build_in(builder, dtype_of(lookup.table), OP_EMBEDDING, VALUES(rows, lookup.table), NO_ATTRS);
    struct shape order = behind_count(lookup.order);
    taken = build_unpermute(builder, build_reshape(builder, taken, lookup.taken), order.dims);
    return build_permute(builder, build_reshape(builder, taken, lookup.windows.stacked), lookup.windows.order);
}

/* Whether the op overwrites one row, as a decode step does in its cache. */
static bool replaces_one_row(const struct op *op, const struct lookup *lookup)
{
    return op_merge(op, "scatter_reduce_type") == MERGE_REPLACE && lookup->row_axes &&
           shape_product(&lookup->taken, 0, 1 + lookup->row_axes) == 1;
}

/* One selection, which needs neither a change of layout nor an index for each element. */
static struct value *select_row(const struct builder *builder, const struct op *op, const struct lookup *lookup,
                                struct value *update)
{
    struct value *input = op_operand(op, 0), *is_written = NULL;
    for (int i = 0; i < lookup->row_axes; i++) {
        int axis = (int)lookup->order.dims[i];
        struct value *start = window_starts(builder, op, &lookup->windows, axis, -1, dim_of(input, axis));
        struct value *is_here = build_binary(builder, OP_EQ, build_range(builder, 0, dim_of(input, axis), 1),
                                             build_along(builder, start, 0, 1));
        is_here = build_along(builder, is_here, axis, rank_of(input));
        is_written = is_written ? build_binary(builder, OP_LOGICAL_AND, is_written, is_here) : is_here;
    }
    update = build_cast(builder, build_reshape(builder, update, lookup->windows.sizes), dtype_of(input));
    return build_where(builder, is_written, update, input);
}

static struct value *expand_scatter_slices(const struct builder *builder, const struct op *op)
{
    if (!shape_count(op_operand_shape(op, 2)))
        return op_operand(op, 0);
    struct lookup lookup = lookup_of(builder, op);
    struct value *update = build_unpermute(builder, op_operand(op, 2), lookup.windows.order);
    if (replaces_one_row(op, &lookup))
        return select_row(builder, op, &lookup, update);
    struct value *rows = build_along(builder, table_rows(builder, op, &lookup), 0, 2);
    struct shape listed = lookup.windows.sizes, order = behind_count(lookup.order);
    struct shape written = SHAPE(dim_of(rows, 0), dim_of(lookup.table, 1));
    shape_insert(&listed, 0, lookup.taken.dims[0]);
    update =
        build_reshape(builder, build_permute(builder, build_reshape(builder, update, listed), order.dims), written);
    struct value *table = build_pad(builder, lookup.table, 0, 0, 1, 0);
    table = build(
        builder, OP_SCATTER, VALUES(table, build_broadcast(builder, rows, written), update),
        DICT({ "dim", attr_int(builder->module, 0) }, { "scatter_reduce_type", op_attr(op, "scatter_reduce_type") }));
    table = build_reshape(builder, build_pad(builder, table, 0, 0, -1, 0),
                          shape_permute(op_operand_shape(op, 0), lookup.order.dims));
    return build_unpermute(builder, table, lookup.order.dims);
}

static bool rank_with_integers(const struct builder *builder, const struct op *op, struct value **results)
{
    if (!dtype_is_float(dtype_of(&op->results[1])))
        return false;
    struct op *ranking = build_op(builder, op->def->code, VALUES(op_operand(op, 0)), op->attrs, 2);
    results[0] = &ranking->results[0];
    results[1] = &ranking->results[1];
    results[0]->type = op->results[0].type;
    results[1]->type = type_with_dtype(builder->module, op->results[1].type, DTYPE_I32);
    return true;
}

static struct value *as_table(const struct builder *builder, struct value *weight)
{
    return build_reshape(builder, weight, SHAPE(dim_of(weight, -2), dim_of(weight, -1)));
}

/* For a vector of tiled indices the library takes memory by the square of their count. */
static struct value *look_up_in_two_dims(const struct builder *builder, const struct op *op)
{
    struct value *indices = op_operand(op, 0), *weight = op_operand(op, 1);
    bool is_taken = dtype_of(indices) == DTYPE_BF16 || !dtype_is_float(dtype_of(indices));
    if (rank_of(indices) == 2 && rank_of(weight) == 2 && is_taken)
        return NULL;
    struct shape shape = shape_of(indices);
    indices = build_reshape(builder, is_taken ? indices : as_indices(builder, indices),
                            SHAPE(shape_product(&shape, 0, shape.rank - 1), shape_dim(&shape, -1)));
    return build_in(builder, dtype_of(op->results), OP_EMBEDDING, VALUES(indices, as_table(builder, weight)), NO_ATTRS);
}

/* TTNN requires the attribute, which early TTIR did not have. */
static struct value *name_the_merge(const struct builder *builder, const struct op *op)
{
    if (op_attr(op, "scatter_reduce_type"))
        return NULL;
    struct dict attrs = op->attrs;
    dict_set(builder->module, &attrs, "scatter_reduce_type",
             attr_text(builder->module, ATTR_OPAQUE, "#ttcore.reduce_type<invalid>"));
    return build_as(builder, op->results->type, OP_SCATTER,
                    VALUES(op_operand(op, 0), op_operand(op, 1), op_operand(op, 2)), attrs);
}

const struct decomposition indexing_expansions[] = {
    { OP_SCATTER, name_the_merge },
    { OP_EMBEDDING, look_up_in_two_dims },
    { OP_SORT, .build_results = rank_with_integers },
    { OP_TOPK, .build_results = rank_with_integers },
    { OP_GATHER_SLICES, expand_gather_slices },
    { OP_SCATTER_SLICES, expand_scatter_slices },
    { 0 },
};

/* Unlike an embedding, a gather takes a table of any dtype. */
static struct value *look_up_by_gathering(const struct builder *builder, const struct op *op)
{
    return build_take(builder, as_table(builder, op_operand(op, 1)), 0, as_indices(builder, op_operand(op, 0)));
}

/* The only form that upstream's verifier takes. */
static struct value *add_rows_in_four_dims(const struct builder *builder, const struct op *op)
{
    struct value *indices = op_operand(op, 0), *weight = op_operand(op, 1), *rows = op_operand(op, 2);
    int64_t count = shape_count(&indices->type->shape), width = dim_of(weight, -1);
    if (rank_of(op->results) == 4 && rank_of(indices) == 4 && rank_of(rows) == 4 && dim_of(indices, 3) == count &&
        dim_of(rows, 2) == count)
        return NULL;
    struct builder ttnn = builder_ttnn(builder);
    return build_as(&ttnn, type_tensor(builder->module, SHAPE(1, 1, dim_of(weight, -2), width), dtype_of(op->results)),
                    OP_EMBEDDING_BACKWARD,
                    VALUES(build_reshape(builder, indices, SHAPE(1, 1, 1, count)), as_table(builder, weight),
                           build_reshape(builder, rows, SHAPE(1, 1, count, width))),
                    NO_ATTRS);
}

static struct value *add_rows_by_scattering(const struct builder *builder, const struct op *op)
{
    struct value *indices = as_indices(builder, op_operand(op, 0)), *weight = op_operand(op, 1),
                 *rows = op_operand(op, 2);
    struct shape shape = SHAPE(shape_count(&indices->type->shape), dim_of(weight, -1));
    enum dtype dtype = dtype_is_float(dtype_of(rows)) ? DTYPE_F32 : dtype_of(rows);
    struct value *sums = build_splat(builder, SHAPE(dim_of(weight, -2), dim_of(weight, -1)), dtype, integer_number(0));
    indices = build_broadcast(builder, build_along(builder, indices, 0, 2), shape);
    rows = build_cast(builder, build_reshape(builder, rows, shape), dtype);
    return build_in(
        builder, dtype, OP_SCATTER, VALUES(sums, indices, rows),
        DICT({ "dim", attr_int(builder->module, 0) },
             { "scatter_reduce_type", attr_text(builder->module, ATTR_OPAQUE, "#ttcore.reduce_type<sum>") }));
}

/* Swaps the axis with the last, and merges the others. */
static struct value *as_rows_along(const struct builder *builder, struct value *x, int axis)
{
    x = build_transpose(builder, x, axis, rank_of(x) - 1);
    return build_reshape(builder, x, SHAPE(shape_product(&x->type->shape, 0, rank_of(x) - 1), dim_of(x, -1)));
}

static struct value *from_rows_along(const struct builder *builder, struct value *rows, struct shape shape, int axis)
{
    int last = shape.rank - 1;
    int64_t length = shape.dims[axis];
    shape.dims[axis] = shape.dims[last];
    shape.dims[last] = length;
    return build_transpose(builder, build_reshape(builder, rows, shape), axis, last);
}

static struct value *gather_in_two_dims(const struct builder *builder, const struct op *op)
{
    struct value *x = op_operand(op, 0), *index = op_operand(op, 1);
    if (rank_of(x) >= 2 && rank_of(x) <= 4)
        return NULL;
    int axis = op_axis(op, "dim", rank_of(x));
    for (int other = 0; other < rank_of(x); other++)
        if (other != axis)
            x = build_slice(builder, x, other, 0, dim_of(index, other));
    x = as_rows_along(builder, x, axis);
    x = build_in(builder, dtype_of(x), OP_GATHER, VALUES(x, as_rows_along(builder, index, axis)),
                 DICT({ "dim", attr_int(builder->module, 1) }));
    return from_rows_along(builder, x, shape_of(index), axis);
}

/* The library reduces only by sums and products. Each element looks through all that are written along its row, and
 * sees itself in place of those that go elsewhere. */
static struct value *scatter_extremes_by_comparing(const struct builder *builder, const struct op *op)
{
    enum merge merge = op_merge(op, "scatter_reduce_type");
    if (merge != MERGE_MAX && merge != MERGE_MIN)
        return NULL;
    struct value *x = op_operand(op, 0), *index = build_cast(builder, op_operand(op, 1), DTYPE_I32),
                 *source = build_cast(builder, op_operand(op, 2), dtype_of(x));
    int axis = op_axis(op, "dim", rank_of(x));
    for (int other = 0; other < rank_of(x); other++) {
        int64_t missing = other == axis ? 0 : dim_of(x, other) - dim_of(index, other);
        index = build_pad(builder, index, other, 0, missing, -1);
        source = build_pad(builder, source, other, 0, missing, 0);
    }
    struct value *rows = as_rows_along(builder, x, axis);
    struct shape held = shape_of(rows), written = SHAPE(dim_of(index, axis), dim_of(rows, 0), 1);
    index = build_reshape(builder, build_transpose(builder, as_rows_along(builder, index, axis), 0, 1), written);
    source = build_reshape(builder, build_transpose(builder, as_rows_along(builder, source, axis), 0, 1), written);
    struct value *places = build_along(builder, build_range(builder, 0, dim_of(rows, 1), 1), 2, 3);
    struct value *seen =
        build_where(builder, build_binary(builder, OP_EQ, index, places), source, build_raise(builder, rows, 3));
    seen = build_reshape(builder, build_reduce(builder, merge == MERGE_MAX ? OP_MAX : OP_MIN, seen, 0), held);
    return from_rows_along(builder, build_binary(builder, merge == MERGE_MAX ? OP_MAXIMUM : OP_MINIMUM, seen, rows),
                           shape_of(x), axis);
}

const struct decomposition indexing_workarounds[] = {
    { OP_GATHER, gather_in_two_dims },
    { OP_SCATTER, scatter_extremes_by_comparing },
    { OP_EMBEDDING, look_up_by_gathering },
    { OP_EMBEDDING_BACKWARD, add_rows_in_four_dims },
    { OP_EMBEDDING_BACKWARD, add_rows_by_scattering },
    { 0 },
};
