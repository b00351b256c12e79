/* Every order of either side's dims is tried on a sample, and most are given up after a few elements. */
#include "compare/arrangement.h"

#include <math.h>

#include "kernels/copy.h"
#include "support/random.h"

enum { MOST_PERMUTED = 5, FIRST_LOOK = 16 };

struct search {
    const struct tensor *golden;
    const struct sample *sample;
    struct arrangement best;
    double distance;
};

void sample_take(struct sample *sample, const struct tensor *tensor)
{
    int64_t count = tensor_count(tensor);
    sample->shape = tensor->shape;
    sample->count = (int)smaller(count, SAMPLE_SIZE);
    for (int i = 0; i < sample->count; i++) {
        sample->positions[i] = count <= SAMPLE_SIZE ? i : (int64_t)(random_bits(0, (uint64_t)i) % (uint64_t)count);
        sample->values[i] = number_real(tensor_number(tensor, sample->positions[i]));
    }
}

static int64_t golden_position(const struct arrangement *arrangement, int64_t position)
{
    const struct shape *shape = &arrangement->shape;
    int64_t found = shape->rank ? 0 : position;
    for (int axis = shape->rank; axis-- > 0;) {
        int from = (int)arrangement->order[axis];
        found += position % shape->dims[from] * shape_product(shape, from + 1, shape->rank);
        position /= shape->dims[from];
    }
    return found;
}

/* A measure to which each element adds at most 1, so that no mask and no outlier decides it. */
static double element_distance(double golden, double actual)
{
    if (golden == actual || (isnan(golden) && isnan(actual)))
        return 0;
    double distance = fabs(actual - golden) / (fabs(actual) + fabs(golden));
    return isnan(distance) ? 1 : distance;
}

static void try_arrangement(struct search *search, const struct arrangement *arrangement)
{
    const struct sample *sample = search->sample;
    double sum = 0;
    for (int i = 0; i < sample->count; i++) {
        struct number golden = tensor_number(search->golden, golden_position(arrangement, sample->positions[i]));
        sum += element_distance(number_real(golden), sample->values[i]);
        if (sum >= search->distance * sample->count || (i == FIRST_LOOK && sum > FIRST_LOOK / 2.0))
            return;
    }
    /* Of two that fit alike, as all do where the values hardly vary, the earlier and plainer one stays. */
    double distance = sum / (double)larger(sample->count, 1);
    if (distance < 0.8 * search->distance) {
        search->distance = distance;
        search->best = *arrangement;
    }
}

/* Tries each order whose first `fixed` axes are as given. `dims` are golden's, or actual's if `is_inverse`. */
static void try_orders(struct search *search, const struct shape *dims, bool is_inverse, struct arrangement turn,
                       int fixed)
{
    for (int i = fixed; i < dims->rank; i++) {
        int64_t axis = turn.order[i];
        turn.order[i] = turn.order[fixed];
        turn.order[fixed] = axis;
        try_orders(search, dims, is_inverse, turn, fixed + 1);
    }
    if (fixed < dims->rank)
        return;
    turn.shape = *dims;
    for (int axis = 0; is_inverse && axis < dims->rank; axis++)
        turn.shape.dims[turn.order[axis]] = dims->dims[axis];
    try_arrangement(search, &turn);
}

static struct shape squeezed(const struct shape *shape)
{
    struct shape dims = { 0 };
    for (int axis = 0; axis < shape->rank; axis++)
        if (shape->dims[axis] != 1)
            shape_append(&dims, shape->dims[axis]);
    return dims;
}

double arrangement_find(const struct tensor *golden, const struct sample *sample, struct arrangement *best)
{
    struct search search = { golden, sample, .distance = 1 };
    struct shape sides[] = { squeezed(&golden->shape), squeezed(&sample->shape) };
    try_arrangement(&search, &(struct arrangement){ 0 });
    for (int side = 0; side < 2 - shape_equal(&sides[0], &sides[1]) && search.distance > 0; side++)
        if (sides[side].rank > 1 && sides[side].rank <= MOST_PERMUTED)
            try_orders(&search, &sides[side], side, (struct arrangement){ .order = { 0, 1, 2, 3, 4 } }, 0);
    *best = search.best;
    return search.distance;
}

struct tensor arrangement_apply(const struct arrangement *arrangement, struct tensor golden, struct shape shape,
                                struct heap *heap)
{
    if (arrangement->shape.rank)
        golden = tensor_permute(tensor_reshape(heap, golden, arrangement->shape), arrangement->order);
    return tensor_reshape(heap, golden, shape);
}
