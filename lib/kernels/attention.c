/* A task takes a run of queries for all the heads that share a key head. Its rows go by query and then by head, so
 * that they see nearly the same keys, and its scores stay in cache between the two products. */
#include "kernels/attention.h"

#include <math.h>

#include "kernels/isa/attention.h"
#include "kernels/multiplier.h"
#include "support/threads.h"

enum { BLOCK_ROWS = 16 * TILE_ROWS, LEAST_TASK_WORK = 1 << 18 };

struct attending {
    const struct attention *attention;
    struct tensor query, mask, result; /* batch, key heads, queries, heads of the group, size or keys */
    struct tensor key, value;
    struct tensor scores, weights; /* worker, queries, heads of the group, keys */
    struct multiplier scoring, mixing;
    struct shape tasks; /* batch, key heads, runs of queries */
};

static struct tensor by_group(struct tensor tensor, int64_t key_heads)
{
    return tensor_transpose(tensor_split_axis(tensor, 1, key_heads, tensor.shape.dims[1] / key_heads), 2, 3);
}

static int64_t clamp(int64_t value, int64_t lowest, int64_t highest)
{
    return larger(smaller(value, highest), lowest);
}

#define ELEMENT(tensor, ...) tensor_element(&(tensor), (int64_t[5]){ __VA_ARGS__ })

static void attend(const struct attending *attending, int64_t user, int64_t head, int64_t first, int worker)
{
    const struct attention *attention = attending->attention;
    int64_t queries = smaller(attending->query.shape.dims[2] - first, attending->scores.shape.dims[1]);
    int64_t group = attending->query.shape.dims[3], keys = attending->key.shape.dims[2],
            start = attention->starts[user] + first;
    int64_t begin = clamp(start - attention->behind, 0, keys),
            end = clamp(start + queries + attention->ahead, begin, keys);
    const char *values = ELEMENT(attending->value, user, head, begin);
    multiplier_run(&attending->scoring,
                   &(struct block){ .left = ELEMENT(attending->query, user, head, first),
                                    .right = ELEMENT(attending->key, user, head, begin),
                                    .result = ELEMENT(attending->scores, worker),
                                    .rows = queries * group,
                                    .columns = end - begin,
                                    .depth = attending->key.shape.dims[3],
                                    .next_right = values },
                   worker);
    for (int64_t query = 0; query < queries; query++)
        for (int64_t member = 0; member < group; member++)
            ISA_SELECT(attention_kernels)
                ->weigh(&(struct attention_row){
                    .scores = (float *)ELEMENT(attending->scores, worker, query, member),
                    .mask = attention->mask
                                ? (float *)ELEMENT(attending->mask, user, head, first + query, member, begin)
                                : NULL,
                    .narrow = attending->weights.dtype == DTYPE_BF16
                                  ? (uint16_t *)ELEMENT(attending->weights, worker, query, member)
                                  : NULL,
                    .count = end - begin,
                    .begin = clamp(start + query - attention->behind, begin, end) - begin,
                    .end = clamp(start + query + attention->ahead + 1, begin, end) - begin,
                    .scale = attention->scale,
                    .sink = attention->sinks ? attention->sinks[head * group + member] : -INFINITY,
                });
    multiplier_run(&attending->mixing,
                   &(struct block){ .left = ELEMENT(attending->weights, worker),
                                    .right = values,
                                    .result = ELEMENT(attending->result, user, head, first),
                                    .rows = queries * group,
                                    .columns = attending->value.shape.dims[3],
                                    .depth = end - begin },
                   worker);
}

static void run_tasks(void *context, int64_t begin, int64_t end, int worker)
{
    const struct attending *attending = context;
    int64_t heads = attending->tasks.dims[1], runs = attending->tasks.dims[2];
    for (int64_t task = begin; task < end; task++)
        attend(attending, task / runs / heads, task / runs % heads, task % runs * attending->scores.shape.dims[1],
               worker);
}

static struct tensor first_head(struct tensor tensor)
{
    return tensor_select(tensor_select(tensor, 0, 0), 0, 0);
}

static void plan_products(struct heap *heap, struct attending *attending, int64_t queries)
{
    struct arithmetic arithmetic = attending->attention->arithmetic;
    int64_t group = attending->query.shape.dims[3], keys = attending->key.shape.dims[2];
    struct shape shape =
        SHAPE(threads_count(), queries, group, round_up(keys, ATTENTION_ROW_SLACK) + ATTENTION_ROW_SLACK);
    attending->scores = tensor_slice(tensor_create(heap, DTYPE_F32, shape), 3, 0, keys, 1);
    attending->weights = attending->value.dtype == DTYPE_F32
                             ? attending->scores
                             : tensor_slice(tensor_create(heap, DTYPE_BF16, shape), 3, 0, keys, 1);
    attending->scoring =
        multiplier_plan(heap, &(struct product){ tensor_slice(first_head(attending->query), 0, 0, queries, 1),
                                                 tensor_transpose(first_head(attending->key), 0, 1),
                                                 tensor_select(attending->scores, 0, 0), .arithmetic = arithmetic });
    attending->mixing =
        multiplier_plan(heap, &(struct product){ tensor_select(attending->weights, 0, 0), first_head(attending->value),
                                                 tensor_slice(first_head(attending->result), 0, 0, queries, 1),
                                                 .arithmetic = arithmetic });
    multiplier_reserve(&attending->scoring, heap, queries * group);
    multiplier_reserve(&attending->mixing, heap, queries * group);
}

struct tensor attention_compute(struct heap *heap, const struct attention *attention, enum dtype wanted)
{
    struct shape shape = attention->query.shape;
    int64_t heads = attention->key.shape.dims[1], keys = attention->key.shape.dims[2];
    shape.dims[3] = attention->value.shape.dims[3];
    struct tensor result = tensor_create(heap, wanted == DTYPE_BF16 ? DTYPE_BF16 : DTYPE_F32, shape);
    if (keys == 0 || tensor_count(&result) == 0)
        return tensor_splat(heap, result.dtype, shape, real_number(0));
    enum dtype dtype = product_operand_dtype(attention->query.dtype, attention->key.dtype, DTYPE_F32);
    struct attending attending = {
        .attention = attention,
        .query = by_group(multiplier_operand(heap, attention->query, dtype, 1), heads),
        .result = by_group(result, heads),
        .key = multiplier_operand(heap, attention->key, dtype, 2),
        .value = multiplier_operand(heap, attention->value,
                                    product_operand_dtype(attention->value.dtype, DTYPE_BF16, DTYPE_F32), 2),
    };
    if (attention->mask) {
        struct tensor mask =
            tensor_broadcast(*attention->mask, SHAPE(shape.dims[0], shape.dims[1], shape.dims[2], keys));
        attending.mask = by_group(multiplier_operand(heap, mask, DTYPE_F32, 1), heads);
    }
    int64_t group = shape.dims[1] / heads, queries = clamp(BLOCK_ROWS / group, 1, shape.dims[2]);
    plan_products(heap, &attending, queries);
    attending.tasks = SHAPE(shape.dims[0], heads, divide_up(shape.dims[2], queries));
    parallel_ranges(shape_count(&attending.tasks), LEAST_TASK_WORK / (queries * group) / keys / shape.dims[3],
                    run_tasks, &attending);
    return result;
}
