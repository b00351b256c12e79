/* Attention that the device refuses: with its operands mended or smaller chunks, and at last as two matmuls around a
 * softmax in f32. */
#include <float.h>
#include <math.h>

#include "analysis/target.h"
#include "device/library/attention.h"
#include "lower/decompose/again.h"
#include "lower/decompose/decompose.h"

enum { QUERY, KEY, VALUE };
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

static struct value *masked(const struct builder *builder, const struct op *op, struct value *scores, double scale)
{
    struct value *mask = op_named_operand(op, "attention_mask");
    if (mask && op_is(op, OP_SCALED_DOT_PRODUCT_ATTENTION_DECODE))
        mask = build_with_number(builder, OP_MULTIPLY, build_cast(builder, mask, DTYPE_F32), real_number(scale));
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

/* One element for each head. */
static struct value *bare_sinks(const struct builder *builder, struct value *sink, int64_t heads)
{
    return rank_of(sink) == 2 ? build_slice(builder, build_slice(builder, sink, 0, 0, heads), 1, 0, 1) : sink;
}

static struct value *sink_logits(const struct builder *builder, const struct op *op, int64_t heads, double scale)
{
    struct value *sink = op_named_operand(op, "attention_sink");
    if (!sink)
        return NULL;
    sink = build_cast(builder, bare_sinks(builder, sink, heads), DTYPE_F32);
    return build_with_number(builder, OP_MULTIPLY, build_along(builder, sink, HEADS, 4), real_number(scale));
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

static double scale_of(const struct op *op)
{
    return op_attr(op, "scale") ? op_float(op, "scale") : 1 / sqrt((double)dim_of(op_operand(op, QUERY), -1));
}

/* The query heads that share a key head are stacked, so that keys and values are not repeated. */
static struct value *attend_by_steps(const struct builder *builder, const struct op *op)
{
    struct value *query = op_operand(op, 0), *key = unpaged(builder, op, op_operand(op, 1));
    int64_t size = dim_of(query, -1), keys = dim_of(key, 2);
    struct shape shape = is_decode(op) ? SHAPE(dim_of(query, 1), dim_of(query, 2), 1, keys)
                                       : SHAPE(dim_of(query, 0), dim_of(query, 1), dim_of(query, 2), keys);
    int64_t users = shape.dims[USERS], groups = dim_of(key, 1), rows = shape.dims[HEADS] / groups * shape.dims[QUERIES];
    double scale = scale_of(op);

    query = build_reshape(builder, query, SHAPE(users, groups, rows, size));
    struct value *scores = build_in(builder, DTYPE_F32, OP_MATMUL, VALUES(query, key),
                                    DICT({ "transpose_b", attr_bool(builder->module, true) }));
    scores = masked(builder, op,
                    build_with_number(builder, OP_MULTIPLY, build_reshape(builder, scores, shape), real_number(scale)),
                    scale);
    scores = softmax_with_sink(builder, scores, sink_logits(builder, op, shape.dims[HEADS], scale));
    scores = build_reshape(builder, scores, SHAPE(users, groups, rows, keys));
    struct value *value = op_operand(op, VALUE) ? unpaged(builder, op, op_operand(op, VALUE))
                                                : build_slice(builder, key, 3, 0, dim_of(op->results, -1));
    return build_in(builder, dtype_of(op->results), OP_MATMUL, VALUES(scores, value), NO_ATTRS);
}

static struct value *mend_mask(const struct builder *builder, const struct op *op)
{
    struct value *mask = op_named_operand(op, "attention_mask");
    if (!mask)
        return NULL;
    struct shape shape = shape_of(mask);
    if (is_decode(op))
        shape = SHAPE(shape.dims[0] * shape.dims[1], 1, shape.dims[2], shape.dims[3]);
    struct value *mended = build_reshape(builder, mask, shape);
    shape.dims[2] = dim_of(op_operand(op, QUERY), 2);
    mended = build_broadcast(builder, mended, shape);
    return mended == mask
               ? NULL
               : build_again(builder, op, op_operand_index(op, "attention_mask"), mended, op->attrs)->results;
}

/* Beside a query in f32 the sink is not rounded, since attend_by_steps will have to do. */
static struct value *mend_sink(const struct builder *builder, const struct op *op)
{
    struct value *sink = op_named_operand(op, "attention_sink");
    int64_t heads = dim_of(op_operand(op, QUERY), is_decode(op) ? 2 : 1);
    struct shape shape = is_decode(op) ? SHAPE(heads, 1) : SHAPE(1, heads, 1, 1);
    if (!sink || dtype_of(op_operand(op, QUERY)) == DTYPE_F32 ||
        (dtype_of(sink) == DTYPE_BF16 && shape_equal(&sink->type->shape, &shape)))
        return NULL;
    sink = build_cast(builder, build_reshape(builder, bare_sinks(builder, sink, heads), shape), DTYPE_BF16);
    return build_again(builder, op, op_operand_index(op, "attention_sink"), sink, op->attrs)->results;
}

/* Zeros add nothing to a score. */
static struct value *pad_heads(const struct builder *builder, const struct op *op)
{
    int64_t size = dim_of(op->results, -1), padding = round_up(size, TILE_SIZE) - size;
    if (!padding || dtype_of(op_operand(op, QUERY)) != DTYPE_BF16)
        return NULL;
    struct value *padded[VALUE + 1];
    for (int i = QUERY; i <= VALUE; i++)
        padded[i] = build_pad(builder, op_operand(op, i), 3, 0, padding, 0);
    struct op *wider = build_again(builder, op, QUERY, padded[QUERY], op->attrs);
    op_set_operand(wider, KEY, padded[KEY]);
    op_set_operand(wider, VALUE, padded[VALUE]);
    dict_set(builder->module, &wider->attrs, "scale", attr_float(builder->module, (float)scale_of(op)));
    wider->results->type = padded[QUERY]->type;
    return build_slice(builder, wider->results, 3, 0, size);
}

/* No query reaches the pages that are added. */
static struct value *pad_page_table(const struct builder *builder, const struct op *op)
{
    struct value *table = op_named_operand(op, "page_table");
    int64_t padding = round_up(dim_of(table, 1), PAGE_TABLE_UNIT) - dim_of(table, 1);
    if (!padding || dtype_of(op_operand(op, QUERY)) != DTYPE_BF16 || dim_of(op->results, -1) % TILE_SIZE)
        return NULL;
    return build_again(builder, op, op_operand_index(op, "page_table"), build_pad(builder, table, 1, 0, padding, 0),
                       op->attrs)
        ->results;
}

/* The library's own choice may not fit, or not divide the keys. A modest config is tried, and then the least. */
static struct value *shorten_chunks(const struct builder *builder, const struct op *op)
{
    enum { MODEST_CHUNK = 128, MODEST_CORES = 8 };
    const struct config *given = attr_config(op_attr(op, "program_config"), CONFIG_ATTENTION);
    struct target target;
    if ((given && given->attention.k_chunk_size == TILE_SIZE && given->attention.max_cores_per_head_batch == 1) ||
        !module_target(builder->module, NULL, &target, &(struct diag){ 0 }))
        return NULL;
    int64_t keys = round_up(dim_of(op_operand(op, KEY), 2), TILE_SIZE);
    struct phrase text = phrase_printf(
        "#ttnn.sdpa_program_config<compute_with_storage_grid_size = <%" PRId64 ", %" PRId64 ">, q_chunk_size = 32, "
        "k_chunk_size = %" PRId64 ", max_cores_per_head_batch = %d>",
        target.chip.grid_columns, target.chip.grid_rows, given ? TILE_SIZE : smaller(keys & -keys, MODEST_CHUNK),
        given ? 1 : MODEST_CORES);
    struct dict attrs = op->attrs;
    dict_set(builder->module, &attrs, "program_config", attr_text(builder->module, ATTR_OPAQUE, text.text));
    return build_again(builder, op, QUERY, op_operand(op, QUERY), attrs)->results;
}

/* On a mesh each chip has its own run of the queries, and so takes its share of all their positions. */
static struct value *index_by_steps(const struct builder *builder, const struct op *op)
{
    struct target target;
    if (!module_target(builder->module, NULL, &target, &(struct diag){ 0 }))
        return NULL;
    const struct attr *axis = op_attr(op, "cluster_axis");
    int64_t queries = dim_of(op->results, QUERIES), keys = dim_of(op->results, KEYS);
    int chips = !axis ? mesh_size(target.mesh) : axis->integer ? target.mesh.columns : target.mesh.rows;
    struct value *positions = build_along(
        builder, build_range(builder, smaller(op_int(op, "chunk_start_idx"), keys), chips * queries, 1), QUERIES, 4);
    if (chips > 1)
        positions =
            build_as(builder, type_tensor(builder->module, SHAPE(1, 1, queries, 1), DTYPE_I32), OP_MESH_PARTITION,
                     VALUES(positions), DICT({ "dim", attr_int(builder->module, QUERIES) }, { "cluster_axis", axis }));
    struct value *scores = build_in(builder, DTYPE_F32, OP_MATMUL, VALUES(op_operand(op, QUERY), op_operand(op, KEY)),
                                    DICT({ "transpose_b", attr_bool(builder->module, true) }));
    scores = build_binary(builder, OP_MULTIPLY, build_unary(builder, OP_RELU, scores),
                          build_cast(builder, op_named_operand(op, "weights"), DTYPE_F32));
    struct value *distance =
        build_binary(builder, OP_SUBTRACT, positions, build_along(builder, build_range(builder, 0, keys, 1), KEYS, 4));
    return hide_unless(builder, build_reduce(builder, OP_SUM, scores, HEADS), OP_GE, distance, 0);
}

#define MENDED(code)                                                                                                   \
    { code, mend_mask },                                                                                               \
    {                                                                                                                  \
        code, mend_sink                                                                                                \
    }

const struct decomposition attention_workarounds[] = {
    MENDED(OP_SCALED_DOT_PRODUCT_ATTENTION),
    { OP_SCALED_DOT_PRODUCT_ATTENTION, pad_heads },
    { OP_SCALED_DOT_PRODUCT_ATTENTION, attend_by_steps },
    MENDED(OP_SCALED_DOT_PRODUCT_ATTENTION_DECODE),
    { OP_SCALED_DOT_PRODUCT_ATTENTION_DECODE, shorten_chunks },
    { OP_SCALED_DOT_PRODUCT_ATTENTION_DECODE, attend_by_steps },
    MENDED(OP_PAGED_SCALED_DOT_PRODUCT_ATTENTION_DECODE),
    { OP_PAGED_SCALED_DOT_PRODUCT_ATTENTION_DECODE, shorten_chunks },
    { OP_PAGED_SCALED_DOT_PRODUCT_ATTENTION_DECODE, attend_by_steps },
    MENDED(OP_PAGED_FLASH_MULTI_LATENT_ATTENTION_DECODE),
    { OP_PAGED_FLASH_MULTI_LATENT_ATTENTION_DECODE, attend_by_steps },
    { OP_CHUNKED_SCALED_DOT_PRODUCT_ATTENTION, pad_page_table },
    { OP_CHUNKED_SCALED_DOT_PRODUCT_ATTENTION, attend_by_steps },
    { OP_FLASH_MLA_PREFILL, attend_by_steps },
    { OP_INDEXER_SCORE_DSA, index_by_steps },
    { 0 },
};
