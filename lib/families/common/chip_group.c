#include "families/common/chip_group.h"

#include "ops/infer.h"

struct tensor chip_table(const struct op *op, const char *name)
{
    bool is_given = op_def_attr(op->def, op->dialect, name) && op_attr(op, name) &&
                    !(op_def_attr(op->def, op->dialect, "cluster_axis") && op_attr(op, "cluster_axis"));
    return is_given ? attr_as_tensor(op_attr(op, name)) : (struct tensor){ 0 };
}

int64_t chip_table_at(const struct tensor *table, int64_t position)
{
    return number_integer(tensor_number(table, position));
}

bool check_chip_table(const struct op *op, const char *name, int first, int step, int64_t limit, struct diag *diag)
{
    struct tensor table = chip_table(op, name);
    bool seen[LIMIT_CHIPS] = { false };
    if (table.shape.rank != 2 || (step == 1 && !tensor_count(&table)) || dtype_is_float(table.dtype))
        return op_error(diag, op, "%s must be a matrix of integers, but is %s", name,
                        type_phrase(op_attr(op, name)->dense.type).text);
    for (int64_t i = first; i < tensor_count(&table); i += step) {
        int64_t chip = chip_table_at(&table, i), end = smaller(limit, LIMIT_CHIPS);
        if (chip < 0 || chip >= end)
            return op_error(diag, op, "%s holds chip %" PRId64 ", outside [0, %" PRId64 ")", name, chip, end);
        if (seen[chip])
            return op_error(diag, op, "%s holds chip %" PRId64 " twice", name, chip);
        seen[chip] = true;
    }
    return true;
}

bool check_chip_groups(const struct op *op, struct diag *diag)
{
    struct tensor table = chip_table(op, "replica_groups");
    return check_range(op, "cluster_axis", 0, 1, diag) &&
           (!table.data || check_chip_table(op, "replica_groups", 0, 1, tensor_count(&table), diag));
}

void chip_group_find(const struct op *op, struct mesh mesh, int chip, struct chip_group *group)
{
    struct tensor table = chip_table(op, "replica_groups");
    int place = chip, step = 1;
    if (table.data) {
        for (place = 0; chip_table_at(&table, place) != chip;)
            place++;
        group->count = (int)table.shape.dims[1];
    } else if (op_is(op, OP_MESH_PARTITION) && !op_attr(op, "cluster_axis")) {
        group->count = mesh_size(mesh);
    } else if (op_int(op, "cluster_axis") == 0) {
        group->count = mesh.rows;
        step = mesh.columns;
    } else {
        group->count = mesh.columns;
    }
    group->position = place / step % group->count;
    for (int i = 0; i < group->count; i++) {
        int member = place + (i - group->position) * step;
        group->chips[i] = table.data ? (int)chip_table_at(&table, member) : member;
    }
}
