/* A lowered value may stand for the user's in another shape, or have a name that MLIR cannot spell. So that its trace
 * still compares with the user's after printing, its op says so, with a dictionary for each result. */
#include "mlir/printer.h"
#include "mlir/upgrade.h"

static bool is_rearranged(const struct value *value)
{
    const struct origin *origin = value->origin;
    if (!value->name || !origin)
        return false;
    bool permutes = false;
    for (int axis = 0; axis < origin->shape.rank; axis++)
        permutes |= origin->order[axis] != axis;
    return permutes || !shape_equal(&origin->final_shape, &value->type->shape);
}

static bool is_from_callee(const struct value *value)
{
    return value->name && strchr(value->name, '/');
}

bool has_origins_to_print(const struct op *op)
{
    for (int i = 0; i < op->result_count; i++)
        if (is_rearranged(&op->results[i]) || is_from_callee(&op->results[i]))
            return true;
    return false;
}

static void print_dims(struct printer *printer, const char *lead, const int64_t *dims, int rank)
{
    print(printer, lead);
    print_attribute(printer, &(struct attr){ ATTR_INTS, DTYPE_I64, true, .ints = { rank, dims } });
}

void print_origins(struct printer *printer, const struct op *op)
{
    print(printer, KEY_ORIGIN " = [");
    for (const struct value *value = op->results; value < op->results + op->result_count; value++) {
        const struct origin *origin = value->origin;
        print(printer, value == op->results ? "{" : ", {");
        if (is_from_callee(value)) {
            print(printer, "name = ");
            print_string(printer, value->name);
        }
        if (is_rearranged(value)) {
            print_dims(printer, is_from_callee(value) ? ", shape = " : "shape = ", origin->shape.dims,
                       origin->shape.rank);
            print_dims(printer, ", order = ", origin->order, origin->shape.rank);
            print_dims(printer, ", final_shape = ", origin->final_shape.dims, origin->final_shape.rank);
        }
        print(printer, "}");
    }
    print(printer, "]");
}

static bool read_dims(struct dict entry, const char *key, struct shape *shape)
{
    const struct attr *attr = dict_get(entry, key);
    if (!attr || attr->kind != ATTR_INTS || attr->ints.count > LIMIT_RANK)
        return false;
    *shape = (struct shape){ .rank = attr->ints.count };
    for (int axis = 0; axis < shape->rank; axis++)
        shape->dims[axis] = attr->ints.items[axis];
    return true;
}

static bool read_origin(struct module *module, struct dict entry, struct value *value)
{
    struct origin origin = { value->producer->spelling, value->producer->location };
    struct shape order;
    if (dict_string(entry, "name"))
        value->name = dict_string(entry, "name");
    if (!dict_get(entry, "shape"))
        return true;
    if (!read_dims(entry, "shape", &origin.shape) || !read_dims(entry, "final_shape", &origin.final_shape) ||
        !read_dims(entry, "order", &order) || order.rank != origin.shape.rank)
        return false;
    memcpy(origin.order, order.dims, sizeof origin.order);
    value->origin = arena_copy(module->arena, &origin, sizeof origin);
    return origin_fits(&origin, value->type);
}

bool take_origins(struct upgrade *upgrade)
{
    struct op *op = upgrade->op;
    const struct attr *attr = take_attr(upgrade, KEY_ORIGIN);
    bool fits = !attr || (attr->kind == ATTR_LIST && attr->list.count == op->result_count);
    for (int i = 0; attr && fits && i < op->result_count; i++)
        fits = attr->list.items[i]->kind == ATTR_DICT &&
               read_origin(upgrade->module, attr->list.items[i]->dict, &op->results[i]);
    return fits || op_error(upgrade->diag, op, "has a " KEY_ORIGIN " that does not fit its results; remove it");
}
