#include "search/bisect/ports.h"

#include "analysis/target.h"
#include "kernels/arrange.h"
#include "kernels/copy.h"

enum { UNDIVIDED = -1 };

/* The axis of a tensor that the rows of a mesh divide, and the one that its columns do. */
struct division {
    int by_rows, by_columns;
};

struct port argument_port(const struct function *function, int index, struct mesh mesh)
{
    return (struct port){ &function->arguments[index].type->shape, mesh,
                          mesh_size(mesh) > 1 && is_presharded(function->argument_attrs[index]) };
}

struct port result_port(const struct function *function, int index, struct mesh mesh)
{
    return (struct port){ &function->result_types[index]->shape, mesh,
                          mesh_size(mesh) > 1 && is_presharded(function->result_attrs[index]) };
}

static struct shape without_units(const struct shape *shape)
{
    struct shape rest = { 0 };
    for (int axis = 0; axis < shape->rank; axis++)
        if (shape->dims[axis] != 1)
            shape_append(&rest, shape->dims[axis]);
    return rest;
}

bool is_same_but_for_units(const struct shape *a, const struct shape *b)
{
    struct shape first = without_units(a), second = without_units(b);
    return shape_equal(&first, &second);
}

/* False unless the shapes leave one way. They leave two on a square mesh, and where both its sides divide one axis. */
static bool find_division(const struct shape *whole, struct port port, struct division *division)
{
    *division = (struct division){ UNDIVIDED, UNDIVIDED };
    if (!port.is_share || whole->rank != port.shape->rank || port.mesh.rows == port.mesh.columns)
        return false;
    for (int axis = 0; axis < whole->rank; axis++) {
        int64_t size = whole->dims[axis], share = port.shape->dims[axis];
        if (size == share)
            continue;
        if (size == share * port.mesh.rows && division->by_rows == UNDIVIDED)
            division->by_rows = axis;
        else if (size == share * port.mesh.columns && division->by_columns == UNDIVIDED)
            division->by_columns = axis;
        else
            return false;
    }
    return true;
}

bool port_follows(const struct shape *earlier, struct port port)
{
    return is_same_but_for_units(earlier, port.shape) || find_division(earlier, port, &(struct division){ 0 });
}

static struct tensor share_of(struct heap *heap, struct tensor tensor, const struct shape *earlier, struct port port,
                              int chip)
{
    struct division division;
    if (tensor.shape.rank > earlier->rank)
        tensor = tensor_select(tensor, 0, chip < tensor.shape.dims[0] ? chip : 0);
    if (!find_division(earlier, port, &division))
        return tensor_reshape(heap, tensor, *port.shape);
    if (division.by_rows != UNDIVIDED)
        tensor = tensor_share(tensor, division.by_rows, chip / port.mesh.columns, port.mesh.rows);
    if (division.by_columns != UNDIVIDED)
        tensor = tensor_share(tensor, division.by_columns, chip % port.mesh.columns, port.mesh.columns);
    return tensor;
}

struct tensor port_carry(struct heap *heap, struct tensor tensor, const struct shape *earlier, struct port port,
                         bool for_each_chip)
{
    if (!for_each_chip)
        return share_of(heap, tensor, earlier, port, 0);
    struct shape shape = *port.shape;
    shape_insert(&shape, 0, mesh_size(port.mesh));
    if (shape_equal(&shape, &tensor.shape))
        return tensor;
    struct tensor shares = tensor_create(heap, tensor.dtype, shape);
    for (int chip = 0; chip < mesh_size(port.mesh); chip++)
        tensor_assign(tensor_select(shares, 0, chip), share_of(heap, tensor, earlier, port, chip));
    return shares;
}
