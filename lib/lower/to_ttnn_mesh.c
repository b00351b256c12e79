/* The ops of a mesh that TTNN spells otherwise, or lacks. */
#include "families/common/chip_group.h"
#include "families/common/spread.h"
#include "ir/fields.h"
#include "lower/conversion.h"
#include "lower/decompose/decompose.h"

static bool refuse_mesh(struct rewriter *rewriter, const char *reason)
{
    struct mesh mesh = rewriter->lowering->target.mesh;
    return op_fault(rewriter->diag, rewriter->op, FAULT_UNSUPPORTED, "cannot be lowered for a %dx%d mesh: %s",
                    mesh.rows, mesh.columns, reason);
}

/* To join along a side that only repeats the tensor, one chip of that side is read. */
bool convert_mesh_shard(struct rewriter *rewriter, struct op *op)
{
    struct spread spread;
    struct phrase misfit = spread_find(op, rewriter->lowering->target.mesh, &spread);
    if (misfit.text[0])
        return refuse_mesh(rewriter, misfit.text);
    bool cuts = spread_cuts(op);
    struct phrase axes[2];
    for (int side = 0; side < 2; side++) {
        bool is_replicated = spread.axes[side] == REPLICATED;
        if (cuts)
            axes[side] = is_replicated ? phrase_printf("<replicate>")
                                       : phrase_printf("<shard, %" PRId64 " : i64>", spread.axes[side]);
        else
            axes[side] = phrase_printf("%" PRId64 " : i64", is_replicated ? 0 : spread.axes[side]);
        spread.counts[side] = is_replicated && !cuts ? 1 : spread.counts[side];
    }
    struct phrase config =
        phrase_printf("#ttnn.%s = [%s, %s], mesh_shape_override = [%" PRId64 " : ui32, %" PRId64 " : ui32]>",
                      cuts ? "mesh_mapper_config<placements" : "mesh_composer_config<dims", axes[0].text, axes[1].text,
                      spread.counts[0], spread.counts[1]);
    return convert_to(
        rewriter, cuts ? OP_DISTRIBUTE_TENSOR : OP_AGGREGATE_TENSOR, NO_VALUES,
        DICT({ cuts ? "mapper_config" : "composer_config", attr_text(rewriter->module, ATTR_OPAQUE, config.text) }));
}

static struct value *hop(struct rewriter *rewriter, int64_t from, int64_t to, struct value *sent, struct value *kept)
{
    struct builder ttnn = builder_ttnn(&rewriter->builder);
    int64_t columns = rewriter->lowering->target.mesh.columns;
    return build_as(&ttnn, sent->type, OP_POINT_TO_POINT, VALUES(sent, kept),
                    DICT({ "sender_coord", attr_ints(rewriter->module, INTS(from / columns, from % columns)) },
                         { "receiver_coord", attr_ints(rewriter->module, INTS(to / columns, to % columns)) }));
}

/* One chip of a table gets what another has of `sent`; all other chips keep what they have of `kept`. A chip
 * cannot send to itself, so that goes to a neighbour and back. */
static struct value *send(struct rewriter *rewriter, const struct tensor *chips, int64_t from, int64_t to,
                          struct value *sent, struct value *kept)
{
    struct mesh mesh = rewriter->lowering->target.mesh;
    if (mesh_size(mesh) == 1)
        return sent;
    int64_t sender = chip_table_at(chips, from), receiver = chip_table_at(chips, to);
    if (sender != receiver)
        return hop(rewriter, sender, receiver, sent, kept);
    int64_t neighbour = (sender + 1) % mesh_size(mesh);
    return hop(rewriter, neighbour, sender, hop(rewriter, sender, neighbour, sent, NULL), kept);
}

/* The same between two members of every group. */
static struct value *send_in_groups(struct rewriter *rewriter, int from, int to, struct value *sent, struct value *kept)
{
    struct tensor groups = attr_as_tensor(op_attr(rewriter->op, "replica_groups"));
    for (int64_t first = 0; first < tensor_count(&groups); first += groups.shape.dims[1])
        kept = send(rewriter, &groups, first + from, first + to, sent, kept);
    return kept;
}

bool convert_collective_permute(struct rewriter *rewriter, struct op *op)
{
    struct tensor pairs = attr_as_tensor(op_attr(op, "source_target_pairs"));
    struct value *input = op_operand(op, 0);
    struct value *result = build_splat(&rewriter->builder, shape_of(input), dtype_of(input), integer_number(0));
    for (int64_t i = 0; i < tensor_count(&pairs); i += 2)
        result = send(rewriter, &pairs, i, i + 1, input, result);
    return decompose_finish(rewriter, &result);
}

/* The size of a group; 0, after an error, if the groups are not this mesh's. */
static int group_size(struct rewriter *rewriter)
{
    const struct shape *groups = &op_attr(rewriter->op, "replica_groups")->dense.type->shape;
    if (shape_count(groups) == mesh_size(rewriter->lowering->target.mesh))
        return (int)groups->dims[1];
    return refuse_mesh(rewriter, phrase_printf("replica_groups has %" PRId64 " chips", shape_count(groups)).text);
}

/* Whether each group is a whole column (axis 0) or row of the mesh. */
static bool groups_follow_axis(const struct op *op, struct mesh mesh, int axis)
{
    struct tensor groups = attr_as_tensor(op_attr(op, "replica_groups"));
    int64_t members = axis ? mesh.columns : mesh.rows;
    bool follows = groups.shape.dims[1] == members;
    for (int64_t i = 0; follows && i < tensor_count(&groups); i++) {
        int64_t first = chip_table_at(&groups, i - i % members);
        int64_t chip = chip_table_at(&groups, i);
        follows = axis ? chip / mesh.columns == first / mesh.columns : chip % mesh.columns == first % mesh.columns;
    }
    return follows;
}

/* TTNN only sums across chips. For anything else each chip gathers all inputs along a new dim, and reduces that. */
static bool reduce_along(struct rewriter *rewriter, int axis)
{
    const struct builder *builder = &rewriter->builder;
    struct phrase word = attr_word(op_attr(rewriter->op, "reduce_type"));
    const struct attr *cluster_axis = attr_int(rewriter->module, axis);
    if (same_text(word.text, "sum"))
        return convert_with(rewriter, DICT({ "cluster_axis", cluster_axis }));
    struct mesh mesh = rewriter->lowering->target.mesh;
    struct value *x = op_operand(rewriter->op, 0);
    struct shape shape = shape_of(x);
    x = build_reshape(builder, x,
                      SHAPE(1, shape_product(&shape, 0, shape.rank - 2), shape_dim(&shape, -2), shape_dim(&shape, -1)));
    shape = shape_of(x);
    shape.dims[0] = axis ? mesh.columns : mesh.rows;
    x = build_as(builder, type_with_shape(rewriter->module, x->type, shape), OP_ALL_GATHER, VALUES(x),
                 DICT({ "all_gather_dim", attr_int(rewriter->module, 0) }, { "cluster_axis", cluster_axis }));
    struct value *result = build_slice(builder, x, 0, 0, 1);
    for (int64_t chip = 1; chip < shape.dims[0]; chip++)
        result = build_binary(builder, same_text(word.text, "max") ? OP_MAXIMUM : OP_MINIMUM, result,
                              build_slice(builder, x, 0, chip, chip + 1));
    return decompose_finish(rewriter, &result);
}

/* The form of January 2025 has replica groups, and TTNN only a cluster axis. */
bool convert_all_reduce(struct rewriter *rewriter, struct op *op)
{
    if (op_attr(op, "cluster_axis") || !op_attr(op, "replica_groups"))
        return reduce_along(rewriter, (int)op_int(op, "cluster_axis"));
    if (!group_size(rewriter))
        return false;
    for (int axis = 1; axis >= 0; axis--)
        if (groups_follow_axis(op, rewriter->lowering->target.mesh, axis))
            return reduce_along(rewriter, axis);
    return refuse_mesh(rewriter, "replica_groups are neither its rows nor its columns");
}

bool convert_collective_broadcast(struct rewriter *rewriter, struct op *op)
{
    struct value *result = op_operand(op, 0);
    int members = group_size(rewriter);
    for (int member = 1; member < members; member++)
        result = send_in_groups(rewriter, 0, member, op_operand(op, 0), result);
    return members && decompose_finish(rewriter, &result);
}

/* Part i of the result comes from member i, and starts as the share that this member keeps for itself. */
bool convert_all_to_all(struct rewriter *rewriter, struct op *op)
{
    int members = group_size(rewriter), axis = (int)op_int(op, "split_dim");
    if (!members)
        return false;
    struct value **shares = ARENA_NEW(rewriter->lowering->scratch, struct value *, 2 * members),
                 **parts = shares + members;
    int64_t size = dim_of(op_operand(op, 0), axis) / members;
    for (int i = 0; i < members; i++)
        parts[i] = shares[i] = build_slice(&rewriter->builder, op_operand(op, 0), axis, i * size, (i + 1) * size);
    for (int from = 0; from < members; from++)
        for (int to = 0; to < members; to++)
            if (to != from)
                parts[from] = send_in_groups(rewriter, from, to, shares[to], parts[from]);
    struct value *result = build(&rewriter->builder, OP_CONCAT, (struct values){ members, parts },
                                 DICT({ "dim", op_attr(op, "concat_dim") }));
    return decompose_finish(rewriter, &result);
}
