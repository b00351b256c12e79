/* Random tensors for the kernels' property tests: awkward values, in awkward places. */
#pragma once

#include <math.h>

#include "tensor/tensor.h"
#include "unit.h"

static inline struct shape sample_shape(struct unit *unit, int64_t most_elements)
{
    static const int64_t dims[] = { 1, 1, 2, 3, 7, 15, 16, 17, 32, 33, 49, 130, 600, 2100 };
    struct shape shape = { 0 };
    for (int64_t tries = unit_random(unit, 0, 5); tries > 0; tries--) {
        int64_t dim = dims[unit_random(unit, 0, COUNT_OF(dims) - 1)];
        if (shape_count(&shape) * dim <= most_elements)
            shape_append(&shape, dim);
    }
    return shape;
}

/* Unwritten. Its axes lie in any order, and some have gaps or run backwards. */
static inline struct tensor sample_layout(struct unit *unit, enum dtype dtype, struct shape shape)
{
    int64_t order[MAX_RANK] = { 0 }, inverse[MAX_RANK] = { 0 }, steps[MAX_RANK];
    struct shape stored = shape;
    for (int axis = 0; axis < shape.rank; axis++) {
        int64_t other = unit_random(unit, 0, 1) ? axis : unit_random(unit, 0, axis);
        order[axis] = order[other];
        order[other] = axis;
        steps[axis] = unit_random(unit, 0, 5) ? 1 : unit_random(unit, 0, 1) ? 2 : -1;
        stored.dims[axis] = shape.dims[axis] * larger(steps[axis], 1) + (unit_random(unit, 0, 4) == 0);
    }
    for (int axis = 0; axis < shape.rank; axis++)
        inverse[order[axis]] = axis;
    struct tensor tensor = tensor_permute(tensor_create(&unit->heap, dtype, shape_permute(&stored, order)), inverse);
    for (int axis = 0; axis < shape.rank; axis++)
        tensor = tensor_slice(tensor, axis, steps[axis] < 0 ? shape.dims[axis] - 1 : 0, shape.dims[axis], steps[axis]);
    return tensor;
}

/* Within [-4, 4], unless `is_wild`. */
static inline struct number sample_number(struct unit *unit, bool is_wild)
{
    static const double edges[] = { 0,      -0.0,    1,      -1,     0.5,    2,      255.5,    65520,     1e-40, -1e-7,
                                    0x1p31, -0x1p31, 0x1p63, 0x1p64, 3.4e38, -1e300, INFINITY, -INFINITY, NAN };
    int64_t kind = is_wild ? unit_random(unit, 0, 3) : 0;
    if (kind == 2)
        return real_number(edges[unit_random(unit, 0, COUNT_OF(edges) - 1)]);
    if (kind == 3)
        return integer_number((int64_t)random_bits(2, unit->draws++) >> unit_random(unit, 0, 63));
    return real_number((double)unit_random(unit, -(1 << 26), 1 << 26) * 0x1p-24);
}

static inline struct tensor sample_tensor(struct unit *unit, enum dtype dtype, struct shape shape, bool is_wild)
{
    struct tensor tensor = sample_layout(unit, dtype, shape);
    int64_t index[MAX_RANK] = { 0 };
    do
        number_store(dtype, tensor_element(&tensor, index), sample_number(unit, is_wild));
    while (shape_next(&shape, index));
    return tensor;
}

/* A tensor that broadcasts to `shape`. */
static inline struct tensor sample_operand(struct unit *unit, enum dtype dtype, struct shape shape, bool is_wild)
{
    for (int axis = 0; axis < shape.rank; axis++)
        if (unit_random(unit, 0, 3) == 0)
            shape.dims[axis] = 1;
    return sample_tensor(unit, dtype, shape, is_wild);
}

static inline bool same_bits(struct tensor a, struct tensor b)
{
    int64_t index[MAX_RANK] = { 0 };
    bool is_same = a.dtype == b.dtype && shape_equal(&a.shape, &b.shape);
    do
        is_same =
            is_same && memcmp(tensor_element(&a, index), tensor_element(&b, index), (size_t)dtype_size(a.dtype)) == 0;
    while (is_same && shape_next(&a.shape, index));
    return is_same;
}

/* Tells the two zeros apart, but no NaN from another. */
static inline bool same_number(struct number a, struct number b)
{
    return a.kind == b.kind && (a.integer == b.integer || (a.kind == NUMBER_REAL && isnan(a.real) && isnan(b.real)));
}

static inline struct number rounded_to(enum dtype dtype, struct number number)
{
    uint64_t element;
    number_store(dtype, &element, number);
    return number_load(dtype, &element);
}
