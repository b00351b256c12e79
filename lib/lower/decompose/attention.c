/* Every form of attention as two matmuls around a softmax in f32. */
#include <float.h>
#include <math.h>

#include "lower/decompose/decompose.h"

enum { USERS, HEADS, QUERIES, KEYS };

static bool is_decode(const struct op *op)
{
    return op_operand_index(op, "cur_pos_tensor") >= 0;
}

/* Users, heads, positions, size. A page table may hold anything for the pages that no query sees. */
static struct value *unpaged(const struct builder *builder, const struct op *op, struct value *cache)
{
    struct value *table = op_named_operand(op, "page_table");
    if (!table)
        return cache;
    struct shape page = shape_of(cache);
    table = build_clamp(builder, build_cast(builder, table, DTYPE_I32), integer_number(0),
                        integer_number(page.dims[0] - 1));
    int64_t users = dim_of(table, 0), pages = dim_of(table, 1);
    cache = build_reshape(builder, build_take(builder, cache, 0, table),
                          SHAPE(users, pages, page.dims[1], page.dims[2] * page.dims[3]));
    return build_reshape(builder, build_transpose(builder, cache, 1, 2),
                         SHAPE(users, page.dims[1], pages * page.dims[2], page.dims[3]));
}

/* How far each key lies behind each query. Unless a position is given, the last query stands at the last key. */
static struct value *distances(const struct builder *builder, const struct op *op, const struct shape *scores)
{
    struct value *start = op_named_operand(op, is_decode(op) ? "cur_pos_tensor" : "chunk_start_idx");
    int64_t first = start ? 0 : scores->dims[KEYS] - scores->dims[QUERIES];
    struct value *queries = build_along(builder, build_range(builder, first, scores->dims[QUERIES], 1), QUERIES, 4);
    if (start)
        queries = build_binary(builder, OP_ADD, queries,
                               build_along(builder, build_cast(builder, start, DTYPE_I32), USERS, 4));
    return build_binary(builder, OP_SUBTRACT, queries,
                        build_along(builder, build_range(builder, 0, scores->dims[KEYS], 1), KEYS, 4));
}

static struct value *hide_unless(const struct builder *builder, struct value *scores, enum op_code comparison,
                                 struct value *distance, int64_t bound)
{
    struct value *bounds =
        build_scalar(builder, distance, integer_number(smaller(larger(bound, -INT32_MAX), INT32_MAX)));
    struct value *is_seen = build_in(builder, DTYPE_F32, comparison, VALUES(distance, bounds), NO_ATTRS);
    return build_where(builder, is_seen, scores, build_scalar(builder, scores, real_number(-INFINITY)));
}

static struct value *masked(const struct builder *builder, const struct op *op, struct value *scores)
{
    struct value *mask = op_named_operand(op, "attention_mask");
    if (mask)
        scores = build_binary(builder, OP_ADD, scores,
                              is_decode(op) ? build_transpose(builder, mask, HEADS, QUERIES) : mask);
    bool is_causal = op_named_operand(op, "chunk_start_idx") || op_bool(op, "is_causal");
    const struct attr *size = dict_get(op->attrs, "sliding_window_size");
    int64_t window = size ? size->integer : 0;
    if (!is_causal && !window)
        return scores;
    struct value *distance = distances(builder, op, &scores->type->shape);
    scores = hide_unless(builder, scores, OP_GE, distance, is_causal ? 0 : -window / 2);
    return window ? hide_unless(builder, scores, OP_LE, distance, is_causal ? window - 1 : window / 2) : scores;
}

static struct value *sink_logits(const struct builder *builder, const struct op *op, int64_t heads, double scale)
{
    struct value *sink = op_named_operand(op, "attention_sink");
    if (!sink)
        return NULL;
    if (rank_of(sink) == 2)
        sink = build_slice(builder, build_slice(builder, sink, 0, 0, heads), 1, 0, 1);
    return build_with_number(builder, OP_MULTIPLY, build_along(builder, build_cast(builder, sink, DTYPE_F32), HEADS, 4),
                             real_number(scale));
}

/* The largest term is 1, so only a query that sees nothing has a smaller total; it gives zeros. */
static struct value *softmax_with_sink(const struct builder *builder, struct value *scores, struct value *sink)
{
    struct value *top =
        build_with_number(builder, OP_MAXIMUM, build_reduce(builder, OP_MAX, scores, KEYS), real_number(-FLT_MAX));
    top = sink ? build_binary(builder, OP_MAXIMUM, top, sink) : top;
    struct value *terms = build_unary(builder, OP_EXP, build_binary(builder, OP_SUBTRACT, scores, top));
    struct value *total = build_reduce(builder, OP_SUM, terms, KEYS);
    if (sink)
        total = build_binary(builder, OP_ADD, total,
                             build_unary(builder, OP_EXP, build_binary(builder, OP_SUBTRACT, sink, top)));
    return build_binary(builder, OP_DIV, terms, build_with_number(builder, OP_MAXIMUM, total, integer_number(1)));
}

/* The query heads that share a key head are stacked, so that keys and values are not repeated. */
static struct value *attend_by_steps(const struct builder *builder, const struct op *op)
{
    struct value *query = op_operand(op, 0), *key = unpaged(builder, op, op_operand(op, 1));
    int64_t size = dim_of(query, -1), keys = dim_of(key, 2);
    struct shape shape = is_decode(op) ? SHAPE(dim_of(query, 1), dim_of(query, 2), 1, keys)
                                       : SHAPE(dim_of(query, 0), dim_of(query, 1), dim_of(query, 2), keys);
    int64_t users = shape.dims[USERS], groups = dim_of(key, 1), rows = shape.dims[HEADS] / groups * shape.dims[QUERIES];
    double scale = op_attr(op, "scale") ? op_float(op, "scale") : 1 / sqrt((double)size);

    query = build_reshape(builder, query, SHAPE(users, groups, rows, size));
    struct value *scores = build_in(builder, DTYPE_F32, OP_MATMUL, VALUES(query, key),
                                    DICT({ "transpose_b", attr_bool(builder->module, true) }));
    scores = masked(builder, op,
                    build_with_number(builder, OP_MULTIPLY, build_reshape(builder, scores, shape), real_number(scale)));
    scores = softmax_with_sink(builder, scores, sink_logits(builder, op, shape.dims[HEADS], scale));
    scores = build_reshape(builder, scores, SHAPE(users, groups, rows, keys));
    return build_in(builder, dtype_of(op->results), OP_MATMUL, VALUES(scores, unpaged(builder, op, op_operand(op, 2))),
                    NO_ATTRS);
}

const struct decomposition attention_workarounds[] = {
    { OP_SCALED_DOT_PRODUCT_ATTENTION, attend_by_steps },
    { OP_SCALED_DOT_PRODUCT_ATTENTION_DECODE, attend_by_steps },
    { OP_PAGED_SCALED_DOT_PRODUCT_ATTENTION_DECODE, attend_by_steps },
    { OP_CHUNKED_SCALED_DOT_PRODUCT_ATTENTION, attend_by_steps },
    { 0 },
};
