/* Recipes that pick, arrange and convert elements. */
#include <math.h>

#include "graph.h"

static struct node pick_any(struct graph *graph)
{
    return pick(graph, ANY_DTYPE, INFINITY, false);
}

static struct value *build_move(struct graph *graph, enum op_code code, struct value *input, struct dict attrs)
{
    return build(&graph->builder, code, VALUES(input), attrs);
}

/* Counted from either end. */
static const struct attr *axis_attr(struct graph *graph, int axis, int rank)
{
    return attr_int(graph->builder.module, one_in(graph, 3) ? axis - rank : axis);
}

static struct value *draw_reshape(struct graph *graph, struct value *input)
{
    struct shape shape = shape_of(input);
    int axis = (int)draw(graph, 0, shape.rank);
    if (axis + 1 < shape.rank && one_in(graph, 2)) {
        shape.dims[axis + 1] *= shape.dims[axis];
        shape_remove(&shape, axis);
    } else if (shape.rank < 5) {
        int64_t factor = axis < shape.rank && shape.dims[axis] % 2 == 0 ? 2 : 1;
        shape_insert(&shape, axis, factor);
        shape.dims[axis + 1] /= factor;
    }
    return build_reshape(&graph->builder, input, shape);
}

static void draw_order(struct graph *graph, int rank, int64_t *order)
{
    for (int axis = 0; axis < rank; axis++) {
        int64_t other = draw(graph, 0, axis);
        order[axis] = axis;
        order[axis] = order[other];
        order[other] = axis;
    }
}

static struct node views(struct graph *graph)
{
    struct node x = pick_any(graph);
    for (int64_t count = draw(graph, 1, 4); count > 0; count--) {
        int64_t order[MAX_RANK];
        draw_order(graph, rank_of(x.value), order);
        x.value = one_in(graph, 2) ? draw_reshape(graph, x.value) : build_permute(&graph->builder, x.value, order);
    }
    return x;
}

/* An elementwise op between a permute and its inverse. */
static struct node there_and_back(struct graph *graph)
{
    struct node x = pick(graph, PLAIN_FLOATS | ONLY(I32), INFINITY, false);
    int64_t order[MAX_RANK];
    draw_order(graph, rank_of(x.value), order);
    x.value = build_permute(&graph->builder, x.value, order);
    struct node y = pick_partner(graph, x, INFINITY, false);
    struct value *most = build_binary(&graph->builder, OP_MAXIMUM, x.value, y.value);
    return (struct node){ build_unpermute(&graph->builder, most, order), fmax(x.bound, y.bound),
                          fmax(x.error, y.error) };
}

static struct node along_an_axis(struct graph *graph)
{
    struct module *module = graph->builder.module;
    struct node x = pick_any(graph);
    int rank = rank_of(x.value);
    if (!rank || rank > 4)
        return NO_NODE;
    int axis = (int)draw(graph, 0, rank - 1);
    const struct attr *dim = axis_attr(graph, axis, rank),
                      *other = axis_attr(graph, (int)draw(graph, 0, rank - 1), rank);
    switch (draw(graph, rank < 2, 3)) {
    case 0:
        return moved(x, build_move(graph, OP_TRANSPOSE, x.value, DICT({ "dim0", dim }, { "dim1", other })));
    case 1:
        return moved(x, build_move(graph, OP_REVERSE, x.value, DICT({ "dimensions", attr_ints(module, INTS(axis)) })));
    case 2:
        return moved(x, build_move(graph, OP_REPEAT_INTERLEAVE, x.value,
                                   DICT({ "repeats", attr_int(module, 2) }, { "dim", dim })));
    default:
        return moved(x, build_move(graph, dim_of(x.value, axis) == 1 && rank > 1 ? OP_SQUEEZE : OP_UNSQUEEZE, x.value,
                                   DICT({ "dim", dim })));
    }
}

static struct node slice(struct graph *graph)
{
    struct module *module = graph->builder.module;
    struct node x = pick_any(graph);
    struct shape ends = shape_of(x.value), begins = ends, steps = ends;
    if (!ends.rank || !shape_count(&ends))
        return NO_NODE;
    for (int axis = 0; axis < ends.rank; axis++) {
        bool is_whole = one_in(graph, 2);
        begins.dims[axis] = is_whole ? 0 : draw(graph, 0, ends.dims[axis] - 1);
        ends.dims[axis] = is_whole ? ends.dims[axis] : draw(graph, begins.dims[axis] + 1, ends.dims[axis]);
        steps.dims[axis] = one_in(graph, 5) ? 2 : 1;
    }
    return moved(x, build_move(graph, OP_SLICE_STATIC, x.value,
                               DICT({ "begins", attr_shape(module, &begins) }, { "ends", attr_shape(module, &ends) },
                                    { "step", attr_shape(module, &steps) })));
}

static struct node concat(struct graph *graph)
{
    struct node x = pick_any(graph);
    struct shape shape = shape_of(x.value);
    if (!shape.rank)
        return NO_NODE;
    int axis = (int)draw(graph, 0, shape.rank - 1);
    shape.dims[axis] = draw(graph, 0, 3);
    struct node y = one_in(graph, 3) ? x : add_source(graph, shape, dtype_of(x.value));
    struct value *both = build(&graph->builder, OP_CONCAT, VALUES(x.value, y.value),
                               DICT({ "dim", axis_attr(graph, axis, shape.rank) }));
    return (struct node){ both, fmax(x.bound, y.bound), x.error };
}

static struct node pad(struct graph *graph)
{
    struct node x = pick_any(graph);
    if (!rank_of(x.value))
        return NO_NODE;
    int axis = (int)draw(graph, 0, rank_of(x.value) - 1);
    int64_t low = draw(graph, 0, 2), high = draw(graph, 0, 2);
    return (struct node){ build_pad(&graph->builder, x.value, axis, low, high, 1), fmax(x.bound, 1), x.error };
}

/* As frameworks spell repeating: a new axis, a broadcast, and perhaps a reshape that joins it to a neighbour. */
static struct node expand(struct graph *graph)
{
    struct node x = pick_any(graph);
    struct shape shape = shape_of(x.value);
    if (shape.rank > 4)
        return NO_NODE;
    int axis = (int)draw(graph, 0, shape.rank);
    shape_insert(&shape, axis, 1);
    struct value *raised = build_reshape(&graph->builder, x.value, shape);
    shape.dims[axis] = draw(graph, 2, 3);
    return moved(x, draw_reshape(graph, build_broadcast(&graph->builder, raised, shape)));
}

static struct node cast(struct graph *graph)
{
    enum dtype dtype = draw_dtype(graph, ANY_DTYPE);
    struct node x = pick(graph, ANY_DTYPE, INT32_MAX, !dtype_is_float(dtype));
    enum dtype from = dtype_of(x.value);
    struct value *result = build_cast(&graph->builder, x.value, dtype);
    if (dtype_is_float(dtype))
        return dtype_holds(dtype, from) && dtype != DTYPE_F64 ? moved(x, result) : rounded(result, x.bound, x.error, 1);
    bool may_wrap = dtype_in(dtype, UNSIGNED_INTEGERS) && dtype_in(from, SIGNED_INTEGERS);
    return (struct node){ result, may_wrap ? INFINITY : fmax(x.bound, 1) };
}

static struct node gather(struct graph *graph)
{
    struct node x = pick_any(graph);
    struct shape shape = shape_of(x.value);
    if (!shape.rank || !shape_count(&shape))
        return NO_NODE;
    int axis = (int)draw(graph, 0, shape.rank - 1);
    shape.dims[axis] = draw(graph, 1, 3);
    struct node indices = add_argument(graph, shape, draw_dtype(graph, ONLY(I32) | ONLY(U32) | ONLY(I64)), 0,
                                       (double)dim_of(x.value, axis) - 1);
    return moved(x, build(&graph->builder, OP_GATHER, VALUES(x.value, indices.value),
                          DICT({ "dim", attr_int(graph->builder.module, axis) })));
}

static struct node sort(struct graph *graph)
{
    struct module *module = graph->builder.module;
    struct node x = pick(graph, ANY_DTYPE, INFINITY, true);
    if (!rank_of(x.value))
        return NO_NODE;
    struct op *op =
        build_op(&graph->builder, OP_SORT, VALUES(x.value),
                 DICT({ "dim", axis_attr(graph, (int)draw(graph, 0, rank_of(x.value) - 1), rank_of(x.value)) },
                      { "descending", attr_bool(module, one_in(graph, 2)) }, { "stable", attr_bool(module, true) }),
                 2);
    op->results[0].type = x.value->type;
    op->results[1].type = type_with_dtype(module, x.value->type, DTYPE_I32);
    return one_in(graph, 2) ? moved(x, op->results) : (struct node){ &op->results[1], INT16_MAX };
}

static struct node embedding(struct graph *graph)
{
    struct node table = pick(graph, ONLY(BF16) | ONLY(F32) | ONLY(I32), INFINITY, false);
    if (rank_of(table.value) != 2 || !shape_count(&table.value->type->shape))
        return NO_NODE;
    struct shape shape = SHAPE(2, draw_dim(graph));
    struct node indices = add_argument(graph, shape, draw_dtype(graph, ONLY(I32) | ONLY(U32) | ONLY(I64)), 0,
                                       (double)dim_of(table.value, 0) - 1);
    return moved(table, build_in(&graph->builder, dtype_of(table.value), OP_EMBEDDING,
                                 VALUES(indices.value, table.value), NO_ATTRS));
}

/* The same reads of a cache before and after it is written in place, which must be neither merged nor moved. */
static struct node update_in_place(struct graph *graph)
{
    const struct builder *builder = &graph->builder;
    enum dtype dtype = draw_dtype(graph, ONLY(BF16) | ONLY(F32));
    struct value *cache = pick_shaped(graph, SHAPE(2, 2, 32, 32), dtype).value;
    if (cache->producer || cache->uses)
        return NO_NODE;
    if (one_in(graph, 3))
        cache = one_in(graph, 2) ? build_unary(builder, OP_NEG, cache) : build_transpose(builder, cache, 2, 3);
    struct value *reads[2];
    bool negates = one_in(graph, 2);
    for (int i = 0; i < 2; i++) {
        reads[i] = build_reshape(builder, negates ? build_unary(builder, OP_NEG, cache) : cache, SHAPE(4, 32, 32));
        if (i == 1)
            break;
        bool fills = one_in(graph, 2);
        struct value *rows = add_argument(graph, SHAPE(1, 2, fills ? 32 : 2, 32), dtype, -2, 2).value;
        struct value *position = fills ? NULL : add_argument(graph, SHAPE(1), DTYPE_I32, 0, 31).value;
        build_op(builder, fills ? OP_FILL_CACHE : OP_UPDATE_CACHE,
                 (struct values){ 3 - fills, (struct value *[]){ cache, rows, position } },
                 DICT({ "batch_offset", attr_int(builder->module, 0) }), 0);
    }
    graph->nodes[graph->node_count++] = (struct node){ build_reshape(builder, reads[0], SHAPE(128, 32)), 2 };
    return rounded(build_binary(builder, OP_SUBTRACT, reads[1], reads[0]), 4, 0, 1);
}

recipe *const movement_recipes[] = {
    views,  views, views, there_and_back, along_an_axis, along_an_axis,   slice,  concat, pad,
    expand, cast,  cast,  cast,           embedding,     update_in_place, gather, sort,   NULL,
};
