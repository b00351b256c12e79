/* Shapes, and the arithmetic on them that ops share. */
#pragma once

#include "support/bounds.h"
#include "support/text.h"

/* Views need a few dims more than a program may use. */
enum { MAX_RANK = LIMIT_RANK + 4 };

struct shape {
    int rank;
    int64_t dims[MAX_RANK];
};

#define SHAPE(...) ((struct shape){ COUNT_OF(((int64_t[]){ __VA_ARGS__ })), { __VA_ARGS__ } })

/* Whether the rank is within LIMIT_RANK, no dim is negative, and the nonzero dims multiply to at most LIMIT_ELEMENTS.
 * Whatever reads a shape from outside checks this first; the other functions assume it. */
bool shape_is_valid(const struct shape *shape);

/* For sizes that nothing has bounded. No tensor and no memory is as large as the cap, and a few caps still add up. */
static inline int64_t capped_product(int64_t a, int64_t b)
{
    int64_t product, cap = INT64_C(1) << 60;
    return __builtin_mul_overflow(a, b, &product) ? cap : smaller(product, cap);
}

/* Both are capped, since a step on the way to a valid shape may be far larger. */
int64_t shape_count(const struct shape *shape);
int64_t shape_product(const struct shape *shape, int begin, int end); /* of dims [begin, end) */

/* A negative axis counts from the end, and one before the first has size 1. */
int64_t shape_dim(const struct shape *shape, int axis);

bool shape_equal(const struct shape *a, const struct shape *b);
void shape_append(struct shape *shape, int64_t dim);
void shape_insert(struct shape *shape, int axis, int64_t dim);
void shape_remove(struct shape *shape, int axis);
struct shape shape_permute(const struct shape *shape, const int64_t *order);

/* NumPy's rule; false if the shapes do not go together. `result` may be `a` or `b`. */
bool shape_broadcast(const struct shape *a, const struct shape *b, struct shape *result);

/* Steps `index` through the shape in row-major order; false once it has wrapped around to zero. */
bool shape_next(const struct shape *shape, int64_t *index);

/* "2x3", or "scalar" for rank 0. */
struct phrase shape_phrase(const struct shape *shape);
