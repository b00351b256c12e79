#include "tensor/shape.h"

bool shape_is_valid(const struct shape *shape)
{
    if (shape->rank < 0 || shape->rank > LIMIT_RANK)
        return false;
    int64_t count = 1;
    for (int axis = 0; axis < shape->rank; axis++) {
        int64_t dim = shape->dims[axis];
        if (dim < 0 || __builtin_mul_overflow(count, larger(dim, 1), &count) || count > LIMIT_ELEMENTS)
            return false;
    }
    return true;
}

int64_t shape_product(const struct shape *shape, int begin, int end)
{
    int64_t product = 1;
    for (int axis = begin; axis < end; axis++)
        product = capped_product(product, shape->dims[axis]);
    return product;
}

int64_t shape_count(const struct shape *shape)
{
    return shape_product(shape, 0, shape->rank);
}

int64_t shape_dim(const struct shape *shape, int axis)
{
    if (axis >= 0)
        return shape->dims[axis];
    return axis < -shape->rank ? 1 : shape->dims[shape->rank + axis];
}

bool shape_equal(const struct shape *a, const struct shape *b)
{
    return a->rank == b->rank && memcmp(a->dims, b->dims, (size_t)a->rank * sizeof *a->dims) == 0;
}

void shape_append(struct shape *shape, int64_t dim)
{
    shape_insert(shape, shape->rank, dim);
}

void shape_insert(struct shape *shape, int axis, int64_t dim)
{
    assert(shape->rank < MAX_RANK);
    for (int i = shape->rank++; i > axis; i--)
        shape->dims[i] = shape->dims[i - 1];
    shape->dims[axis] = dim;
}

void shape_remove(struct shape *shape, int axis)
{
    shape->rank--;
    for (int i = axis; i < shape->rank; i++)
        shape->dims[i] = shape->dims[i + 1];
}

struct shape shape_permute(const struct shape *shape, const int64_t *order)
{
    struct shape permuted = { .rank = shape->rank };
    for (int axis = 0; axis < shape->rank; axis++)
        permuted.dims[axis] = shape->dims[order[axis]];
    return permuted;
}

bool shape_broadcast(const struct shape *a, const struct shape *b, struct shape *result)
{
    struct shape joint = { .rank = (int)larger(a->rank, b->rank) };
    for (int axis = -joint.rank; axis < 0; axis++) {
        int64_t left = shape_dim(a, axis), right = shape_dim(b, axis);
        if (left != right && left != 1 && right != 1)
            return false;
        joint.dims[joint.rank + axis] = left == 1 ? right : left;
    }
    *result = joint;
    return true;
}

bool shape_next(const struct shape *shape, int64_t *index)
{
    for (int axis = shape->rank - 1; axis >= 0; axis--) {
        if (++index[axis] < shape->dims[axis])
            return true;
        index[axis] = 0;
    }
    return false;
}

struct phrase shape_phrase(const struct shape *shape)
{
    struct phrase phrase = phrase_printf("%s", shape->rank ? "" : "scalar");
    for (int axis = 0; axis < shape->rank; axis++)
        phrase_add(&phrase, "%s%" PRId64, axis ? "x" : "", shape->dims[axis]);
    return phrase;
}
