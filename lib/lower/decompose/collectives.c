/* The forms of collectives that the library lacks, or gets wrong. */
#include "ir/fields.h"
#include "lower/decompose/decompose.h"

static bool sums_across_chips(const struct op *op)
{
    return same_text(attr_word(op_attr(op, "reduce_type")).text, "sum");
}

static struct value *scatter_after_reducing(const struct builder *builder, const struct op *op)
{
    if (sums_across_chips(op))
        return NULL;
    const struct attr *axis = attr_int(builder->module, op_int(op, "cluster_axis"));
    struct value *whole = build(builder, OP_ALL_REDUCE, VALUES(op_operand(op, 0)),
                                DICT({ "reduce_type", op_attr(op, "reduce_type") }, { "cluster_axis", axis }));
    return build_as(builder, type_with_shape(builder->module, whole->type, shape_of(op->results)), OP_MESH_PARTITION,
                    VALUES(whole), DICT({ "dim", op_attr(op, "scatter_dim") }, { "cluster_axis", axis }));
}

/* TTNN only sums across chips. Other reductions need the size of the mesh, which the conversion from TTIR knows. */
static struct value *reduce_as_ttir(const struct builder *builder, const struct op *op)
{
    return sums_across_chips(op) ? NULL
                                 : build(builder, OP_ALL_REDUCE, VALUES(op_operand(op, 0)),
                                         DICT({ "reduce_type", op_attr(op, "reduce_type") },
                                              { "cluster_axis", op_attr(op, "cluster_axis") }));
}

static struct value *raise_to_4d(const struct builder *builder, const struct op *op)
{
    int rank = rank_of(op_operand(op, 0));
    if (rank >= 4)
        return NULL;
    struct shape shape = shape_of(op->results);
    while (shape.rank < 4)
        shape_insert(&shape, 0, 1);
    struct dict attrs = op->attrs;
    const char *dim = op_is(op, OP_ALL_GATHER) ? "all_gather_dim" : op_is(op, OP_REDUCE_SCATTER) ? "scatter_dim" : NULL;
    if (dim)
        dict_set(builder->module, &attrs, dim, attr_int(builder->module, op_axis(op, dim, rank) + 4 - rank));
    struct builder ttnn = builder_ttnn(builder);
    struct value *x = build_raise(builder, op_operand(op, 0), 4);
    return build_as(&ttnn, type_with_shape(builder->module, x->type, shape), op->def->code, VALUES(x), attrs);
}

/* A hop stays within a row or a column. */
static struct value *go_round_the_corner(const struct builder *builder, const struct op *op)
{
    const int64_t *from = op_ints(op, "sender_coord").items, *to = op_ints(op, "receiver_coord").items;
    if (from[0] == to[0] || from[1] == to[1])
        return NULL;
    struct builder ttnn = builder_ttnn(builder);
    const struct attr *corner = attr_ints(builder->module, INTS(from[0], to[1]));
    struct value *halfway = build(&ttnn, OP_POINT_TO_POINT, VALUES(op_operand(op, 0)),
                                  DICT({ "sender_coord", op_attr(op, "sender_coord") }, { "receiver_coord", corner }));
    return build(&ttnn, OP_POINT_TO_POINT, VALUES(halfway, op_operand(op, 1)),
                 DICT({ "sender_coord", corner }, { "receiver_coord", op_attr(op, "receiver_coord") }));
}

const struct decomposition collective_workarounds[] = {
    { OP_ALL_REDUCE, reduce_as_ttir },
    { OP_ALL_REDUCE_ASYNC, reduce_as_ttir },
    { OP_REDUCE_SCATTER, scatter_after_reducing },
    { OP_POINT_TO_POINT, go_round_the_corner },
    { OP_ALL_GATHER, raise_to_4d },
    { OP_ALL_REDUCE, raise_to_4d },
    { OP_ALL_REDUCE_ASYNC, raise_to_4d },
    { OP_REDUCE_SCATTER, raise_to_4d },
    { 0 },
};
