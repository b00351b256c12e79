#include "run/random_input.h"

#include <math.h>

#include "kernels/copy.h"
#include "support/random.h"
#include "support/threads.h"

enum { GRAIN = 1 << 16, SMALL_INTEGERS = 10 };

struct draw {
    struct tensor tensor;
    uint64_t seed;
    float lowest, width;
    int64_t first, choices;
    int precision; /* bits that an index may have and still be exact */
};

static void draw_floats(void *context, int64_t begin, int64_t end, int worker)
{
    const struct draw draw = *(const struct draw *)context;
    for (int64_t i = begin; i < end; i++) {
        float value = draw.lowest + draw.width * random_unit(draw.seed, (uint64_t)i);
        if (draw.tensor.dtype == DTYPE_BF16)
            ((uint16_t *)draw.tensor.data)[i] = bf16_from_float(value, ROUND_NEAREST_EVEN);
        else
            ((float *)draw.tensor.data)[i] = value;
    }
}

static void draw_integers(void *context, int64_t begin, int64_t end, int worker)
{
    const struct draw *draw = context;
    for (int64_t i = begin; i < end; i++) {
        int64_t value = draw->first + (int64_t)(random_bits(draw->seed, (uint64_t)i) % (uint64_t)draw->choices);
        int excess = (int)larger(0, 64 - __builtin_clzll((uint64_t)value | 1) - draw->precision);
        ((int64_t *)draw->tensor.data)[i] = value >> excess << excess;
    }
}

static struct tensor random_floats(struct heap *heap, struct shape shape, const struct domain *domain, uint64_t seed)
{
    float reach = sqrtf(3.0f / (float)larger(domain->terms, 1));
    struct draw draw = {
        tensor_create(heap, dtype_on_host(domain->dtype) == DTYPE_BF16 ? DTYPE_BF16 : DTYPE_F32, shape), seed,
        .lowest = domain->is_positive ? 0.5f : -reach, .width = domain->is_positive ? 1 : 2 * reach
    };
    parallel_ranges(shape_count(&shape), GRAIN, draw_floats, &draw);
    return draw.tensor;
}

static struct tensor random_integers(struct heap *heap, struct shape shape, const struct domain *domain, uint64_t seed)
{
    struct draw draw = { tensor_create(heap, DTYPE_I64, shape), seed, .first = domain->is_positive && !domain->limit,
                         .choices = smaller(domain->limit ? domain->limit : SMALL_INTEGERS, INT32_MAX),
                         .precision = dtype_is_float(domain->dtype) ? 8 : 64 };
    if (!dtype_is_float(domain->dtype) && (uint64_t)(draw.first + draw.choices) > dtype_highest(domain->dtype))
        draw.choices = (int64_t)dtype_highest(domain->dtype) + 1 - draw.first;
    parallel_ranges(shape_count(&shape), GRAIN, draw_integers, &draw);
    return draw.tensor;
}

/* Each chip gets an equal run of the experts. Chance would give some of them more than they have weights for. */
static struct tensor dealt_experts(struct heap *heap, struct shape shape, const struct domain *domain, int chips)
{
    struct tensor mapping = tensor_create(heap, DTYPE_I64, shape);
    for (int64_t i = 0; i < shape_count(&shape); i++) {
        int64_t owner = (domain->is_mask ? i / chips : i) % domain->experts * chips / domain->experts;
        ((int64_t *)mapping.data)[i] = domain->is_mask ? owner == i % chips : owner;
    }
    return mapping;
}

struct tensor random_input(struct heap *heap, const struct type *type, const struct domain *domain, int chips,
                           uint64_t seed)
{
    struct shape shape = type->shape;
    if (domain->has_shares && chips > 1)
        shape_insert(&shape, 0, chips);
    bool is_real = dtype_is_float(domain->dtype) && !domain->limit;
    struct tensor drawn = domain->experts ? dealt_experts(heap, shape, domain, chips)
                                          : (is_real ? random_floats : random_integers)(heap, shape, domain, seed);
    return tensor_convert(heap, tensor_convert(heap, drawn, domain->dtype), type->dtype);
}
