#include "lower/compose.h"

#include "ops/verify.h"

struct builder compose_at(struct function *function, struct op *op)
{
    struct builder builder = builder_at(function, op);
    builder.dialect = TTIR;
    return builder;
}

/* Should inference fail, the verifier that follows every pass will fail too, and tell the user. */
struct value *compose(const struct builder *b, enum dtype dtype, const char *name, struct values operands,
                      struct dict attrs)
{
    struct value *result = build_as(b, NULL, name, operands, attrs);
    struct shape shape;
    if (!op_infer(result->producer, &shape, &(struct diag){ 0 }))
        shape = shape_of(operands.items[0]);
    result->type = type_tensor(b->module, shape, dtype);
    return result;
}

static struct value *shaped(const struct builder *b, struct shape shape, const char *name, struct value *x,
                            struct dict attrs)
{
    return build_as(b, type_tensor(b->module, shape, dtype_of(x)), name, VALUES(x), attrs);
}

static const struct attr *per_axis(const struct builder *b, const struct value *x, const int64_t *items)
{
    return attr_ints(b->module, (struct ints){ rank_of(x), items });
}

struct value *compose_reshape(const struct builder *b, struct value *x, struct shape shape)
{
    if (shape_equal(&x->type->shape, &shape))
        return x;
    return shaped(b, shape, "reshape", x, DICT({ "shape", attr_shape(b->module, &shape) }));
}

struct value *compose_raise(const struct builder *b, struct value *x, int rank)
{
    struct shape shape = shape_of(x);
    while (shape.rank < rank)
        shape_insert(&shape, 0, 1);
    return compose_reshape(b, x, shape);
}

struct value *compose_permute(const struct builder *b, struct value *x, const int64_t *order)
{
    int in_place = 0;
    while (in_place < rank_of(x) && order[in_place] == in_place)
        in_place++;
    if (in_place == rank_of(x))
        return x;
    return shaped(b, shape_permute(&x->type->shape, order), "permute", x,
                  DICT({ "permutation", per_axis(b, x, order) }));
}

struct value *compose_unpermute(const struct builder *b, struct value *x, const int64_t *order)
{
    int64_t inverse[MAX_RANK] = { 0 };
    for (int axis = 0; axis < rank_of(x); axis++)
        inverse[order[axis]] = axis;
    return compose_permute(b, x, inverse);
}

struct value *compose_move_axis(const struct builder *b, struct value *x, int from, int to)
{
    struct shape order = { 0 };
    for (int axis = 0; axis < rank_of(x); axis++)
        if (axis != from)
            shape_append(&order, axis);
    shape_insert(&order, to, from);
    return compose_permute(b, x, order.dims);
}

struct value *compose_slice(const struct builder *b, struct value *x, int axis, int64_t begin, int64_t count,
                            int64_t step)
{
    if (count == dim_of(x, axis))
        return x;
    struct shape shape = shape_of(x), ends = shape;
    int64_t begins[MAX_RANK] = { 0 }, steps[MAX_RANK];
    for (int i = 0; i < shape.rank; i++)
        steps[i] = i == axis && count > 1 ? step : 1;
    shape.dims[axis] = count;
    begins[axis] = count ? begin : 0;
    ends.dims[axis] = count ? begin + (count - 1) * step + 1 : 0;
    return shaped(b, shape, "slice_static", x,
                  DICT({ "begins", per_axis(b, x, begins) }, { "ends", per_axis(b, x, ends.dims) },
                       { "step", per_axis(b, x, steps) }));
}

static struct value *enlarge(const struct builder *b, struct value *x, int axis, int64_t low, int64_t high, double fill)
{
    int64_t padding[MAX_RANK][2] = { 0 };
    padding[axis][0] = low;
    padding[axis][1] = high;
    struct shape shape = shape_of(x);
    shape.dims[axis] += low + high;
    return shaped(b, shape, "pad", x,
                  DICT({ "padding", attr_ints(b->module, (struct ints){ 2 * shape.rank, (int64_t *)padding }) },
                       { "value", attr_float(b->module, fill) }));
}

struct value *compose_pad(const struct builder *b, struct value *x, int axis, int64_t low, int64_t high, double fill)
{
    int64_t size = low + dim_of(x, axis) + high;
    if (low > 0 || high > 0)
        x = enlarge(b, x, axis, larger(low, 0), larger(high, 0), fill);
    return compose_slice(b, x, axis, larger(-low, 0), size, 1);
}

struct value *compose_concat(const struct builder *b, struct values parts, int axis)
{
    if (parts.count == 1)
        return parts.items[0];
    return compose(b, dtype_of(parts.items[0]), "concat", parts, DICT({ "dim", attr_int(b->module, axis) }));
}

struct value *compose_broadcast(const struct builder *b, struct value *x, struct shape shape)
{
    x = compose_raise(b, x, shape.rank);
    if (shape_equal(&x->type->shape, &shape))
        return x;
    int64_t factors[MAX_RANK];
    for (int axis = 0; axis < shape.rank; axis++)
        factors[axis] = dim_of(x, axis) == 1 ? shape.dims[axis] : 1;
    return shaped(b, shape, "broadcast", x, DICT({ "broadcast_dimensions", per_axis(b, x, factors) }));
}

struct value *compose_take(const struct builder *b, struct value *x, int axis, struct value *indices)
{
    struct shape shape = shape_of(x);
    shape.dims[axis] = shape_count(&indices->type->shape);
    indices = compose_broadcast(b, compose_along(b, indices, axis, shape.rank), shape);
    return compose(b, dtype_of(x), "gather", VALUES(x, indices), DICT({ "dim", attr_int(b->module, axis) }));
}

struct value *compose_cast(const struct builder *b, struct value *x, enum dtype dtype)
{
    return dtype_of(x) == dtype ? x : compose(b, dtype, "typecast", VALUES(x), NO_ATTRS);
}

struct value *compose_full(const struct builder *b, struct shape shape, enum dtype dtype, struct number value)
{
    return build_as(b, type_tensor(b->module, shape, dtype), "full", NO_VALUES,
                    DICT({ "shape", attr_shape(b->module, &shape) }, { "fill_value", attr_number(b->module, value) }));
}

static struct shape unit_shape(int rank)
{
    struct shape shape = { 0 };
    while (shape.rank < rank)
        shape_append(&shape, 1);
    return shape;
}

struct value *compose_scalar(const struct builder *b, const struct value *like, double value)
{
    struct number number = real_number(value);
    if (!dtype_is_float(dtype_of(like)))
        number = integer_number(number_integer(number));
    return compose_full(b, unit_shape(rank_of(like)), dtype_of(like), number);
}

struct value *compose_range(const struct builder *b, int64_t first, int64_t count, int64_t step)
{
    struct module *module = b->module;
    return build_as(b, type_tensor(module, SHAPE(count), DTYPE_I32), "arange", NO_VALUES,
                    DICT({ "start", attr_int(module, first) }, { "end", attr_int(module, first + count * step) },
                         { "step", attr_int(module, step) }, { "arange_dimension", attr_int(module, 0) }));
}

struct value *compose_along(const struct builder *b, struct value *vector, int axis, int rank)
{
    struct shape shape = unit_shape(rank);
    shape.dims[axis] = shape_count(&vector->type->shape);
    return compose_reshape(b, vector, shape);
}

struct value *compose_unary(const struct builder *b, const char *name, struct value *x)
{
    return compose(b, dtype_of(x), name, VALUES(x), NO_ATTRS);
}

struct value *compose_binary(const struct builder *b, const char *name, struct value *x, struct value *y)
{
    return compose(b, dtype_of(x), name, VALUES(x, y), NO_ATTRS);
}

struct value *compose_with_scalar(const struct builder *b, const char *name, struct value *x, double y)
{
    return compose_binary(b, name, x, compose_scalar(b, x, y));
}

struct value *compose_where(const struct builder *b, struct value *condition, struct value *x, struct value *y)
{
    return compose(b, dtype_of(x), "where", VALUES(condition, x, y), NO_ATTRS);
}

struct value *compose_clamp(const struct builder *b, struct value *x, struct number lowest, struct number highest)
{
    return compose(b, dtype_of(x), "clamp_scalar", VALUES(x),
                   DICT({ "min", attr_number(b->module, lowest) }, { "max", attr_number(b->module, highest) }));
}

struct value *compose_reduce(const struct builder *b, const char *name, struct value *x, int axis)
{
    return compose(b, dtype_of(x), name, VALUES(x),
                   DICT({ "dim_arg", attr_ints(b->module, INTS(axis)) }, { "keep_dim", attr_bool(b->module, true) }));
}

struct value *compose_matmul(const struct builder *b, struct value *x, struct value *y, bool transposes_y)
{
    return compose(b, dtype_of(x), "matmul", VALUES(x, y),
                   DICT({ "transpose_b", transposes_y ? attr_bool(b->module, true) : NULL }));
}
