/* Collectives. TTIR's act along a side of the mesh, so the groups must be its rows, its columns or all of it. */
#include "stablehlo/converter.h"

static int64_t group_size(struct mesh mesh, unsigned sides)
{
    return (int64_t)(sides & 1 ? mesh.rows : 1) * (sides & 2 ? mesh.columns : 1);
}

/* The chip at a position in the table of groups. */
static int64_t chip_at(struct mesh mesh, unsigned sides, int64_t position)
{
    return sides == 1 ? position % mesh.rows * mesh.columns + position / mesh.rows : position;
}

/* The sides of the mesh along which the op's groups extend. */
static unsigned read_groups(struct converter *converter)
{
    const struct attr *groups = source_attr(converter, "replica_groups");
    if (groups && groups->kind == ATTR_OPAQUE)
        return sides_of_axes(converter, groups->text);
    if (!groups || groups->kind != ATTR_DENSE || groups->dense.type->shape.rank != 2)
        reject(converter, "needs a matrix for its replica_groups");
    struct ints chips = source_ints(converter, "replica_groups");
    int64_t size = groups->dense.type->shape.dims[1];
    if (!chips.count || size == 1)
        return chips.count || !converter->mesh.rows ? 0 : BOTH_SIDES;
    int count = (int)(chips.count / size);
    choose_mesh(converter, chips.items[1] == 1 ? (struct mesh){ count, (int)size } : (struct mesh){ (int)size, count });
    for (unsigned sides = 1; sides <= BOTH_SIDES; sides++) {
        bool fits = chips.count == mesh_size(converter->mesh) && size == group_size(converter->mesh, sides);
        for (int i = 0; fits && i < chips.count; i++)
            fits = chips.items[i] == chip_at(converter->mesh, sides, i);
        if (fits)
            return sides;
    }
    reject_as_out_of_scope(converter, "has groups that are not the rows, the columns or the whole of the %dx%d mesh",
                           converter->mesh.rows, converter->mesh.columns);
}

static const struct attr *groups_attr(struct converter *converter)
{
    const struct attr *groups = source_attr(converter, "replica_groups");
    if (groups && groups->kind == ATTR_DENSE && shape_count(&groups->dense.type->shape)) {
        choose_mesh(converter, (struct mesh){ 1, source_ints(converter, "replica_groups").count });
        return groups;
    }
    unsigned sides = read_groups(converter);
    choose_mesh(converter, (struct mesh){ 1, 1 });
    struct mesh mesh = converter->mesh;
    int64_t chips[LIMIT_CHIPS], size = group_size(mesh, sides);
    for (int i = 0; i < mesh_size(mesh); i++)
        chips[i] = chip_at(mesh, sides, i);
    return attr_dense(converter->module, type_tensor(converter->module, SHAPE(mesh_size(mesh) / size, size), DTYPE_I64),
                      chips, false);
}

static const struct attr *reduce_type(struct converter *converter)
{
    struct monoid monoid;
    if (!match_monoid(converter, &monoid) || monoid.reduction == OP_PROD)
        reject_as_out_of_scope(converter, "has a body that is no sum, maximum or minimum");
    return merge_attr(converter, monoid.merge);
}

/* Side by side. Chips are numbered by rows, so a gather takes the columns first, and a scatter the rows. */
static struct value *along_sides(struct converter *converter, struct value *x, const char *dim_name)
{
    struct module *module = converter->module;
    enum op_code code = converter->def->code;
    unsigned sides = read_groups(converter);
    int axis = dim_name ? source_axis(converter, dim_name, rank_of(x), 0) : 0;
    for (int step = 0; step < 2; step++) {
        int side = code == OP_ALL_GATHER ? 1 - step : step;
        int64_t count = group_size(converter->mesh, sides & 1u << side);
        struct shape shape = shape_of(x);
        if (count == 1)
            continue;
        if (dim_name)
            shape.dims[axis] = code == OP_ALL_GATHER ? shape.dims[axis] * count : shape.dims[axis] / count;
        x = build_verified(converter, type_with_shape(module, x->type, shape), code, VALUES(x),
                           DICT({ "cluster_axis", attr_int(module, side) },
                                { "reduce_type", code == OP_ALL_GATHER ? NULL : reduce_type(converter) },
                                { code == OP_ALL_GATHER ? "all_gather_dim" : "scatter_dim",
                                  dim_name ? attr_int(module, axis) : NULL }));
    }
    return x;
}

static void convert_each(struct converter *converter, struct value **operands, struct value **results)
{
    enum op_code code = converter->def->code;
    expect_result_count(converter, converter->op->operand_count);
    for (int i = 0; i < converter->op->operand_count; i++)
        results[i] =
            along_sides(converter, build_cast(converter->builder, operands[i], dtype_of(&converter->op->results[i])),
                        code == OP_ALL_GATHER       ? "all_gather_dim"
                        : code == OP_REDUCE_SCATTER ? "scatter_dimension"
                                                    : NULL);
}

static struct value *convert_all_to_all(struct converter *converter, struct value **operands)
{
    struct module *module = converter->module;
    return build_declared(converter, OP_ALL_TO_ALL, VALUES(operands[0]),
                          DICT({ "split_dim", attr_int(module, source_int(converter, "split_dimension", 0)) },
                               { "concat_dim", attr_int(module, source_int(converter, "concat_dimension", 0)) },
                               { "split_count", attr_int(module, source_int(converter, "split_count", 0)) },
                               { "replica_groups", groups_attr(converter) }));
}

static struct value *convert_collective_broadcast(struct converter *converter, struct value **operands)
{
    return build_declared(converter, OP_COLLECTIVE_BROADCAST, VALUES(operands[0]),
                          DICT({ "replica_groups", groups_attr(converter) }));
}

static struct value *convert_collective_permute(struct converter *converter, struct value **operands)
{
    struct ints chips = source_ints(converter, "source_target_pairs");
    int64_t highest = 0;
    for (int i = 0; i < chips.count; i++)
        highest = larger(highest, smaller(chips.items[i], LIMIT_CHIPS));
    choose_mesh(converter, (struct mesh){ 1, (int)highest + 1 });
    return build_declared(converter, OP_COLLECTIVE_PERMUTE, VALUES(operands[0]),
                          DICT({ "source_target_pairs", source_attr(converter, "source_target_pairs") }));
}

static struct value *convert_partition_id(struct converter *converter, struct value **operands)
{
    choose_mesh(converter, (struct mesh){ 1, 1 });
    return build_chip_number(converter, declared_type(converter)->dtype);
}

const struct source_def collective_sources[] = {
    { "stablehlo.all_gather", ANY_COUNT, 0, 0, .convert_all = convert_each, .code = OP_ALL_GATHER },
    { "stablehlo.all_reduce", ANY_COUNT, 1, 0, .convert_all = convert_each, .code = OP_ALL_REDUCE },
    { "stablehlo.reduce_scatter", 1, 1, 0, .convert_all = convert_each, .code = OP_REDUCE_SCATTER },
    { "stablehlo.all_to_all", 1, 0, 0, convert_all_to_all },
    { "stablehlo.collective_broadcast", 1, 0, 0, convert_collective_broadcast },
    { "stablehlo.collective_permute", 1, 0, 0, convert_collective_permute },
    { "stablehlo.partition_id", 0, 0, 0, convert_partition_id },
    { 0 },
};
