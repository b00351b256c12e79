/* Fused attention. The forms differ in where the queries stand and in how keys and values are stored. */
#include "kernels/attention.h"

#include <math.h>

#include "device/library/attention.h"
#include "device/library/tensors.h"
#include "families/common/compute_config.h"
#include "kernels/copy.h"
#include "kernels/formula.h"
#include "ops/infer.h"
#include "rules/planning.h"
#include "rules/rules.h"

enum { QUERY, KEY, VALUE };

/* A row's variant. */
enum {
    DECODE = 1 << 0, /* one query for each user: 1 x users x heads x size */
    PAGED = 1 << 1,  /* keys and values are pages x heads x page length x size */
    LATENT = 1 << 2, /* values have head_dim_v features, and default to the first of the keys' */
};

static bool is_form(const struct op *op, int form)
{
    return op->def->variant & form;
}

static bool is_paged(const struct op *op)
{
    return is_form(op, PAGED);
}

static bool is_causal(const struct op *op)
{
    return op_named_operand(op, "chunk_start_idx") || op_bool(op, "is_causal");
}

/* Users, heads, queries, keys. */
static struct shape scores_shape(const struct op *op)
{
    const int64_t *query = op_operand_shape(op, QUERY)->dims;
    int64_t keys = op_operand_shape(op, KEY)->dims[2];
    if (is_paged(op) && __builtin_mul_overflow(keys, op_named_operand(op, "page_table")->type->shape.dims[1], &keys))
        keys = -1;
    /* A page table may have room for more keys than the mask covers. */
    const struct value *mask = is_form(op, PAGED) ? op_named_operand(op, "attention_mask") : NULL;
    if (mask && shape_dim(&mask->type->shape, -1) > 1)
        keys = smaller(keys, shape_dim(&mask->type->shape, -1));
    return is_form(op, DECODE) ? SHAPE(query[1], query[2], 1, keys) : SHAPE(query[0], query[1], query[2], keys);
}

/* Passes an operand that is left out. A dim whose bit is set in `may_be_one` can also be 1. */
static bool check_shape(const struct op *op, const char *name, struct shape wanted, unsigned may_be_one,
                        struct diag *diag)
{
    const struct value *operand = op_named_operand(op, name);
    if (!operand)
        return true;
    const struct shape *shape = &operand->type->shape;
    bool fits = shape->rank == wanted.rank;
    for (int axis = 0; fits && axis < wanted.rank; axis++)
        fits = shape->dims[axis] == wanted.dims[axis] || (shape->dims[axis] == 1 && (may_be_one >> axis & 1));
    return fits || op_error(diag, op, "%s must have shape %s, but has %s", name, shape_phrase(&wanted).text,
                            shape_phrase(shape).text);
}

/* A block float is only a way to store a float, so it goes with any. */
static bool check_same_dtype(const struct op *op, int operand, const char *name, const struct value *other,
                             struct diag *diag)
{
    enum dtype dtype = op_operand_type(op, operand)->dtype;
    if (!other || !other->type || other->type->dtype == dtype || dtype_in(dtype, BLOCK_FLOATS) ||
        dtype_in(other->type->dtype, BLOCK_FLOATS))
        return true;
    return op_error(diag, op, "%s and %s must have the same dtype, but have %s and %s",
                    op_operand_def(op, operand)->name, name, dtype_name(dtype), dtype_name(other->type->dtype));
}

static bool check_keys_and_values(const struct op *op, struct shape scores, struct diag *diag)
{
    struct shape key = *op_operand_shape(op, KEY), value = key;
    int64_t size = op_operand_shape(op, QUERY)->dims[3];
    if (!check_shape(op, "key", SHAPE(is_paged(op) ? key.dims[0] : scores.dims[0], key.dims[1], key.dims[2], size), 0,
                     diag))
        return false;
    if (key.dims[1] == 0 || scores.dims[1] % key.dims[1])
        return op_error(diag, op, "the %" PRId64 " query heads must be a multiple of the %" PRId64 " key heads",
                        scores.dims[1], key.dims[1]);
    if (is_form(op, LATENT)) {
        value.dims[3] = op_int(op, "head_dim_v");
        if (is_paged(op) && key.dims[1] != 1)
            return op_error(diag, op, "takes one key head, but key has shape %s", shape_phrase(&key).text);
        if (!check_range(op, "head_dim_v", 1, op_operand(op, VALUE) ? INT32_MAX : size, diag) ||
            !check_same_dtype(op, QUERY, "key", op_operand(op, KEY), diag))
            return false;
    } else if (is_paged(op) && key.dims[2] % TILE_SIZE) {
        return op_error(diag, op, "a page must hold a multiple of 32 keys, but key has shape %s",
                        shape_phrase(&key).text);
    }
    return check_shape(op, "value", value, 0, diag) && check_same_dtype(op, KEY, "value", op_operand(op, VALUE), diag);
}

/* For two weeks of 2026 a decode mask had the users in dim 1, as the query has. */
static bool has_users_second(const struct op *op, const struct shape *mask)
{
    return op->def->variant == DECODE && shape_dim(mask, -3) > 1;
}

/* Upstream leaves the length of a mask over pages open, and checks the least of all in the paged latent form. */
static bool check_mask(const struct op *op, struct shape scores, struct diag *diag)
{
    enum { ALL_BUT_KEYS = 0x7 };
    const struct value *mask = op_named_operand(op, "attention_mask");
    bool is_paged_latent = is_paged(op) && is_form(op, LATENT);
    int64_t queries = scores.dims[2], keys = scores.dims[3];
    if (is_causal(op) && mask && !is_paged_latent)
        return op_error(diag, op, "takes no attention_mask when is_causal is true, which is the default");
    if (!is_causal(op) && !mask && is_paged(op) && !is_paged_latent)
        return op_error(diag, op, "needs an attention_mask when is_causal is false");
    if (!is_form(op, DECODE | PAGED) && (is_causal(op) || is_form(op, LATENT)) && queries != keys)
        return op_error(diag, op, "needs as many queries as keys, but has %" PRId64 " and %" PRId64, queries, keys);
    if (is_form(op, DECODE))
        scores =
            SHAPE(scores.dims[0], 1, scores.dims[1], mask && is_paged(op) ? shape_dim(&mask->type->shape, -1) : keys);
    if (mask && has_users_second(op, &mask->type->shape))
        scores = SHAPE(1, scores.dims[0], scores.dims[2], scores.dims[3]);
    return check_shape(op, "attention_mask", scores, ALL_BUT_KEYS, diag);
}

/* The decode forms pad each head's sink to the width of a tile. */
static int64_t sink_stride(const struct shape *sink)
{
    return sink->rank == 2 ? sink->dims[1] : 1;
}

static bool check_sink(const struct op *op, int64_t heads, struct diag *diag)
{
    const struct value *sink = op_named_operand(op, "attention_sink");
    const struct shape *shape = sink ? &sink->type->shape : NULL;
    if (!sink || (shape->rank == 2 ? shape->dims[0] >= heads && shape->dims[1] : shape_count(shape) == heads))
        return true;
    return op_error(diag, op, "attention_sink must have a value for each of %" PRId64 " heads, but has shape %s", heads,
                    shape_phrase(shape).text);
}

static bool infer_attention(const struct op *op, struct shape *result, struct diag *diag)
{
    int table = op_operand_index(op, "page_table");
    if (!check_rank(op, QUERY, 4, 4, diag) || !check_rank(op, KEY, 4, 4, diag) ||
        (is_paged(op) && !check_rank(op, table, 2, 2, diag)))
        return false;
    struct shape scores = scores_shape(op);
    if (!shape_is_valid(&scores))
        return op_error(diag, op, "has too many queries and keys");
    int64_t users = scores.dims[0];
    *result = *op_operand_shape(op, QUERY);
    if (is_form(op, LATENT))
        result->dims[3] = op_int(op, "head_dim_v");
    return (!is_form(op, DECODE) ||
            check_shape(op, "query", SHAPE(1, users, scores.dims[1], op_operand_shape(op, QUERY)->dims[3]), 0, diag)) &&
           (!is_paged(op) ||
            check_shape(op, "page_table", SHAPE(users, op_operand_shape(op, table)->dims[1]), 0, diag)) &&
           check_keys_and_values(op, scores, diag) && check_mask(op, scores, diag) &&
           check_shape(op, "cur_pos_tensor", SHAPE(users), 0, diag) &&
           check_shape(op, "chunk_start_idx", SHAPE(1), 0, diag) && check_sink(op, scores.dims[1], diag) &&
           check_range(op, "sliding_window_size", 0, UINT32_MAX, diag) &&
           check_same_dtype(op, QUERY, "the result", op->results, diag);
}

static int64_t attention_index_limit(const struct op *op, int operand)
{
    struct shape scores = scores_shape(op);
    if (operand == op_operand_index(op, "page_table"))
        return op_operand_shape(op, KEY)->dims[0];
    return larger(scores.dims[3] - scores.dims[2] + 1, 1);
}

/* Where each user's first query stands. Unless an operand says so, the last query stands at the last key. A user whose
 * position is -1 is idle, and sees nothing. */
static const int64_t *read_starts(const struct execution *execution, struct shape scores, bool is_needed)
{
    const struct op *op = execution->op;
    int operand = op_operand_index(op, is_form(op, DECODE) ? "cur_pos_tensor" : "chunk_start_idx");
    int64_t *starts = HEAP_SCRATCH(execution->heap, int64_t, scores.dims[0]);
    for (int64_t user = 0; user < scores.dims[0]; user++) {
        if (!is_needed || !op_operand(op, operand))
            starts[user] = scores.dims[3] - scores.dims[2];
        else if (is_form(op, DECODE) && number_real(tensor_number(&execution->operands[operand], user)) == -1)
            starts[user] = -LIMIT_ELEMENTS;
        else if (!execution_index(execution, operand, is_form(op, DECODE) ? user : 0, &starts[user]))
            return NULL;
    }
    return starts;
}

/* Lays each user's pages end to end, as far as some query sees. The rest of the table is not looked at. */
static bool join_pages(const struct execution *execution, const struct attention *attention, struct tensor *cache)
{
    int table = op_operand_index(execution->op, "page_table");
    int64_t users = attention->query.shape.dims[0], queries = attention->query.shape.dims[2];
    int64_t entries = op_operand_shape(execution->op, table)->dims[1], length = cache->shape.dims[2], page;
    struct shape shape = SHAPE(users, cache->shape.dims[1], entries * length, cache->shape.dims[3]);
    if (!shape_is_valid(&shape))
        diag_out_of_memory(execution->diag, SIZE_MAX);
    struct tensor joined = tensor_create(execution->heap, cache->dtype, shape);
    for (int64_t user = 0; user < users; user++) {
        int64_t end = smaller(attention->starts[user] + queries + attention->ahead, shape.dims[2]);
        for (int64_t entry = 0; entry * length < end; entry++) {
            if (!execution_index(execution, table, user * entries + entry, &page))
                return false;
            tensor_assign(tensor_slice(tensor_select(joined, 0, user), 1, entry * length, length, 1),
                          tensor_select(*cache, 0, page));
        }
    }
    *cache = joined;
    return true;
}

static bool read_keys_and_values(const struct execution *execution, struct attention *attention)
{
    const struct op *op = execution->op;
    attention->key = execution->operands[KEY];
    if (is_paged(op) && !join_pages(execution, attention, &attention->key))
        return false;
    if (!op_operand(op, VALUE)) {
        attention->value = tensor_slice(attention->key, 3, 0, op_int(op, "head_dim_v"), 1);
        return true;
    }
    attention->value = execution->operands[VALUE];
    return !is_paged(op) || join_pages(execution, attention, &attention->value);
}

/* The plain decode form adds its mask before it scales, so the mask is scaled too. */
static struct tensor scaled_mask(struct heap *heap, struct tensor mask, float scale)
{
    struct formula formula = { .shape = mask.shape };
    int input = formula_input(&formula, mask), factor = formula_constant(&formula, DTYPE_F32, real_number(scale));
    formula_binary(&formula, STEP_MULTIPLY, DTYPE_F32, input, factor);
    return formula_evaluate(heap, &formula);
}

static bool view_mask(const struct execution *execution, int64_t keys, float scale, struct tensor *mask)
{
    const struct op *op = execution->op;
    *mask = *execution_operand(execution, "attention_mask");
    if (mask->shape.dims[3] < keys)
        return op_error(execution->diag, op, "attention_mask covers %" PRId64 " keys, but the pages hold %" PRId64,
                        mask->shape.dims[3], keys);
    if (has_users_second(op, &mask->shape))
        *mask = tensor_transpose(*mask, 0, 1);
    if (op->def->variant == DECODE)
        *mask = scaled_mask(execution->heap, *mask, scale);
    *mask = tensor_slice(is_form(op, DECODE) ? tensor_transpose(*mask, 1, 2) : *mask, 3, 0, keys, 1);
    return true;
}

/* The device scales a sink as it does the scores. Only TTIR's plain form takes the logit itself. */
static const float *read_sinks(const struct execution *execution, int64_t heads, float scale)
{
    const struct tensor *sink = execution_operand(execution, "attention_sink");
    if (!sink)
        return NULL;
    float factor = execution->op->dialect == TTIR && !is_form(execution->op, DECODE) ? 1 : scale;
    float *sinks = HEAP_SCRATCH(execution->heap, float, heads);
    for (int64_t head = 0; head < heads; head++)
        sinks[head] = (float)number_real(tensor_number(sink, head * sink_stride(&sink->shape))) * factor;
    return sinks;
}

/* The device keeps these sums in bf16, in chunks that it chooses itself; that error is not modelled. */
static struct arithmetic attention_arithmetic(const struct execution *execution)
{
    struct arithmetic arithmetic = compute_config_arithmetic(execution, (struct compute_config){ FIDELITY_HIFI2 }, 0);
    return (struct arithmetic){ .phases = arithmetic.phases };
}

static bool run_attention(struct execution *execution)
{
    const struct op *op = execution->op;
    struct shape scores = scores_shape(op);
    struct tensor query = execution->operands[QUERY], mask;
    int64_t window = op_int(op, "sliding_window_size");
    struct attention attention = {
        .query = is_form(op, DECODE) ? tensor_move_axis(query, 0, 2) : query,
        .scale = op_attr(op, "scale") ? (float)op_float(op, "scale") : 1 / sqrtf((float)query.shape.dims[3]),
        .starts = read_starts(execution, scores, is_causal(op) || window),
        .behind = !window         ? LIMIT_ELEMENTS
                  : is_causal(op) ? window - 1
                                  : window / 2,
        .ahead = is_causal(op) ? 0
                 : window      ? window / 2
                               : LIMIT_ELEMENTS,
        .arithmetic = attention_arithmetic(execution),
    };
    if (!attention.starts || !read_keys_and_values(execution, &attention))
        return false;
    attention.sinks = read_sinks(execution, scores.dims[1], attention.scale);
    if (op_named_operand(op, "attention_mask")) {
        if (!view_mask(execution, scores.dims[3], attention.scale, &mask))
            return false;
        attention.mask = &mask;
    }
    execution->results[0] = attention_compute(execution->heap, &attention, execution_dtype(execution, 0));
    return true;
}

static bool infer_indexer(const struct op *op, struct shape *result, struct diag *diag)
{
    if (!check_rank(op, QUERY, 4, 4, diag) || !check_rank(op, KEY, 4, 4, diag))
        return false;
    const int64_t *query = op_operand_shape(op, QUERY)->dims;
    *result = SHAPE(1, 1, query[2], op_operand_shape(op, KEY)->dims[2]);
    return check_shape(op, "query", SHAPE(1, query[1], query[2], query[3]), 0, diag) &&
           check_shape(op, "key", SHAPE(1, 1, result->dims[3], query[3]), 0, diag) &&
           check_shape(op, "weights", SHAPE(1, query[1], query[2], 1), 0, diag) &&
           check_same_dtype(op, QUERY, "key", op_operand(op, KEY), diag) &&
           check_range(op, "chunk_start_idx", 0, UINT32_MAX, diag) && check_range(op, "cluster_axis", 0, 1, diag);
}

/* The chips along cluster_axis, or else all of them, hold consecutive runs of the queries. */
static int64_t indexer_start(const struct execution *execution, int64_t queries)
{
    int chip = execution->chip, columns = execution->target->mesh.columns;
    if (op_attr(execution->op, "cluster_axis"))
        chip = op_int(execution->op, "cluster_axis") == 0 ? chip / columns : chip % columns;
    return op_int(execution->op, "chunk_start_idx") + chip * queries;
}

/* A query at a time: its heads against the keys that it sees, and then its weights against those scores. */
static bool run_indexer(struct execution *execution)
{
    struct heap *heap = execution->heap;
    struct tensor query = tensor_select(execution->operands[QUERY], 0, 0);
    struct tensor key = tensor_transpose(tensor_select(tensor_select(execution->operands[KEY], 0, 0), 0, 0), 0, 1);
    struct tensor weights = tensor_select(tensor_select(*execution_operand(execution, "weights"), 3, 0), 0, 0);
    int64_t queries = query.shape.dims[1], keys = key.shape.dims[1], start = indexer_start(execution, queries);
    struct tensor scores = tensor_create(heap, DTYPE_F32, SHAPE(query.shape.dims[0], keys));
    struct tensor result = execution->results[0] = tensor_create(heap, DTYPE_F32, SHAPE(queries, keys));
    tensor_assign(result, tensor_splat(heap, DTYPE_F32, result.shape, real_number(-INFINITY)));
    for (int64_t row = 0; row < queries; row++) {
        int64_t seen = smaller(start + row + 1, keys);
        struct product by_head = { tensor_select(query, 1, row), tensor_slice(key, 1, 0, seen, 1),
                                   tensor_slice(scores, 1, 0, seen, 1), .has_relu = true };
        product_compute(heap, &by_head);
        product_compute(heap, &(struct product){ tensor_select(weights, 1, row), by_head.result,
                                                 tensor_slice(tensor_select(result, 0, row), 0, 0, seen, 1) });
    }
    return true;
}

static bool head_fills_tiles(struct rule_check *check)
{
    int64_t size = op_operand_shape(check->op, QUERY)->dims[3];
    return size % TILE_SIZE == 0 ||
           rule_broken(check, op_operand(check->op, QUERY), FAULT_LAYOUT,
                       "pad query, key and value with zeros, state the scale, and slice the result",
                       "needs a head size that is a multiple of 32, but has %" PRId64, size);
}

static bool mask_is_per_user(struct rule_check *check)
{
    const struct value *mask = op_named_operand(check->op, "attention_mask");
    struct shape wanted = scores_shape(check->op);
    wanted.dims[1] = 1;
    return !mask || shape_equal(&mask->type->shape, &wanted) ||
           rule_broken(check, mask, FAULT_LAYOUT, NULL, "needs a mask of shape %s, but has %s",
                       shape_phrase(&wanted).text, shape_phrase(&mask->type->shape).text);
}

static bool mask_has_all_rows(struct rule_check *check)
{
    const struct value *mask = op_named_operand(check->op, "attention_mask");
    int64_t rows = op_operand_shape(check->op, QUERY)->dims[2];
    return !mask || mask->type->shape.dims[2] == rows ||
           rule_broken(check, mask, FAULT_LAYOUT, "repeat the mask",
                       "needs a row of the mask for each of %" PRId64 " %s, but it is %s", rows,
                       is_form(check->op, DECODE) ? "heads" : "queries", shape_phrase(&mask->type->shape).text);
}

static bool has_no_window_beside_mask(struct rule_check *check)
{
    return !op_named_operand(check->op, "attention_mask") || !op_int(check->op, "sliding_window_size") ||
           rule_broken(check, NULL, FAULT_LAYOUT, "put the window into the mask",
                       "takes no sliding_window_size together with a mask");
}

static bool sink_has_its_shape(struct rule_check *check)
{
    const struct value *sink = op_named_operand(check->op, "attention_sink");
    int64_t heads = scores_shape(check->op).dims[1];
    bool is_decode = is_form(check->op, DECODE);
    struct shape wanted = is_decode ? SHAPE(heads, TILE_SIZE) : SHAPE(1, heads, 1, 1);
    const struct shape *shape = sink ? &sink->type->shape : &wanted;
    return (is_decode ? shape->rank == 2 && tiles_in(shape->dims[0]) == tiles_in(heads) && shape->dims[1] <= TILE_SIZE
                      : shape_equal(shape, &wanted)) ||
           rule_broken(check, sink, FAULT_LAYOUT, NULL, "needs a sink of shape %s, but has %s",
                       shape_phrase(&wanted).text, shape_phrase(shape).text);
}

static bool mask_has_users_first(struct rule_check *check)
{
    const struct value *mask = op_named_operand(check->op, "attention_mask");
    return !mask || !has_users_second(check->op, &mask->type->shape) ||
           rule_broken(check, mask, FAULT_LAYOUT, NULL, "needs the users in dim 0 of the mask, but it is %s",
                       shape_phrase(&mask->type->shape).text);
}

/* Nothing hides the padding of the last tile of keys, unless it lies after every user's position. */
static bool sees_no_padding(struct rule_check *check)
{
    int64_t keys = scores_shape(check->op).dims[3];
    return is_causal(check->op) || keys % TILE_SIZE == 0 ||
           rule_broken(check, op_operand(check->op, KEY), FAULT_LAYOUT, "pad the keys and mask the padding",
                       "attends to the padding after its %" PRId64 " keys when is_causal is false", keys);
}

static bool query_is_not_height_sharded(const struct op *op)
{
    const struct placement *placement = op_operand_type(op, QUERY)->placement;
    return !placement || placement->sharding != SHARDING_HEIGHT;
}

static bool has_several_key_heads(const struct op *op)
{
    return op_operand_shape(op, KEY)->dims[1] > 1;
}

static bool has_no_scale(const struct op *op)
{
    return !op_attr(op, "scale");
}

#define NARROW_FLOATS (ONLY(BF16) | ONLY(BFP_BF8) | ONLY(BFP_BF4))

enum { MASK_USERS_FIRST_SINCE = 202606, WINDOW_EXCLUDES_MASK_SINCE = 202606, DECODE_CHECKED_SINCE = 202512 };

static const struct device_rule prefill_rules[] = {
    { "query key value attention_mask attention_sink", NEEDS_TILE, NARROW_FLOATS },
    { "query key value", NEEDS_INTERLEAVED },
    { "query key value", NEEDS_DRAM, .until = AFTER_MAY_2025 },
    { "attention_mask attention_sink", NEEDS_DRAM },
    { "query key value", .dtypes = ONLY(BF16) | ONLY(BFP_BF8), .until = AFTER_JANUARY_2025 },
    { "page_table", NEEDS_ROW_MAJOR, ONLY(I32) },
    { "chunk_start_idx", .dtypes = ONLY(I32) },
    { .holds = head_fills_tiles, .text = "the head size is a multiple of 32" },
    { .holds = mask_is_per_user, .until = AFTER_MAY_2025, .text = "a mask is batch x 1 x queries x keys" },
    { .holds = mask_has_all_rows, .text = "a mask has a row for each query" },
    { .holds = has_no_window_beside_mask,
      .since = WINDOW_EXCLUDES_MASK_SINCE,
      .text = "there is no sliding window together with a mask" },
    { .holds = sink_has_its_shape, .text = "a sink is 1 x heads x 1 x 1" },
    { 0 },
};

static const struct device_rule decode_rules[] = {
    { "key value attention_mask attention_sink", NEEDS_TILE },
    { "query", NEEDS_TILE, .until = AFTER_JANUARY_2025 },
    { "query key value attention_mask", .dtypes = NARROW_FLOATS },
    { "query", .dtypes = ONLY(BF16), .since = DECODE_CHECKED_SINCE, .applies = has_several_key_heads,
      .text = "when there are several key heads" },
    { "attention_sink", .dtypes = ONLY(BF16) },
    { "key value attention_sink", NEEDS_DRAM },
    { "query", NEEDS_DRAM, .applies = query_is_not_height_sharded, .text = "unless it is height-sharded" },
    { "page_table cur_pos_tensor", NEEDS_ROW_MAJOR, ONLY(I32), .applies = is_paged, .text = "when the cache is paged" },
    { .holds = mask_has_all_rows, .since = DECODE_CHECKED_SINCE, .text = "a mask has a row for each head" },
    { .holds = sink_has_its_shape, .text = "a sink has a row for each head, at most a tile wide" },
    { .holds = mask_has_users_first,
      .since = MASK_USERS_FIRST_SINCE,
      .text = "a mask has the users in dim 0",
      .miscomputes = true },
    { .holds = sees_no_padding, .text = "the keys fill whole tiles unless is_causal is true", .miscomputes = true },
    { .applies = has_no_scale,
      .holds = head_fills_tiles,
      .text = "the head size is a multiple of 32 unless the scale is given, since its default goes by the padded size",
      .miscomputes = true },
    { 0 },
};

static struct device_tensor planned_or_none(const struct op *op, const char *name)
{
    return op_named_operand(op, name) ? planned_operand(op, op_operand_index(op, name))
                                      : (struct device_tensor){ .buffer = NO_BUFFER };
}

static void plan_attention(struct plan *plan, const struct op *op)
{
    const struct config *config = attr_config(op_attr(op, "program_config"), CONFIG_ATTENTION);
    const struct chip *chip = &plan->target->chip;
    struct attention_config runtimes_own = { { chip->grid_columns, chip->grid_rows },
                                             .k_chunk_size = TILE_SIZE,
                                             .max_cores_per_head_batch = USUAL_CORES_PER_HEAD };
    struct attention_call call = {
        planned_operand(op, QUERY),
        planned_operand(op, KEY),
        planned_operand(op, op_operand(op, VALUE) ? VALUE : KEY),
        .mask = planned_or_none(op, "attention_mask"),
        .sink = planned_or_none(op, "attention_sink"),
        .page_table = planned_or_none(op, "page_table"),
        .positions = planned_or_none(op, is_form(op, DECODE) ? "cur_pos_tensor" : "chunk_start_idx"),
        .value_size = op->results->type->shape.dims[3],
        .is_causal = is_causal(op),
        .is_latent = is_form(op, LATENT),
        .has_window = op_int(op, "sliding_window_size") != 0,
        .has_unit_scale = op_attr(op, "scale") && op_float(op, "scale") == 1,
        .memory = asked_result(op, 0).placement,
        .config = config && config->is_complete         ? &config->attention
                  : is_form(op, LATENT) && is_paged(op) ? &runtimes_own
                                                        : NULL,
    };
    plan->results[0] = is_form(op, DECODE) ? library_attention_decode(plan, &call) : library_attention(plan, &call);
}

static const struct device_rule indexer_rules[] = { { "query key", NEEDS_TILE, NARROW_FLOATS },
                                                    { "weights", NEEDS_TILE, ONLY(BF16) },
                                                    { 0 } };

static void plan_indexer(struct plan *plan, const struct op *op)
{
    plan->results[0] = library_indexer_score(plan, planned_operand(op, QUERY), planned_operand(op, KEY),
                                             op_int(op, "chunk_start_idx"));
}

/* clang-format off */
#define PAGE_TABLE { "page_table", INDICES, INTEGERS }
#define DECODE_OPERANDS \
    { "attention_mask", OPTIONAL }, { "cur_pos_tensor", OPTIONAL | INDICES, INTEGERS }, { "attention_sink", OPTIONAL }
#define COMMON_ATTRS { "is_causal", FORM_BOOL, OPTIONAL, true }, { "scale", FORM_F32, OPTIONAL }
#define PROGRAM_CONFIG { "program_config", FORM_ATTENTION_CONFIG, OPTIONAL, .dialects = TTNN }
/* clang-format on */
#define ATTENTION(form)                                                                                                \
    .infer = infer_attention, .run = run_attention, .index_limit = attention_index_limit, .variant = (form),           \
    .rules = (form)&DECODE ? decode_rules : prefill_rules, .plan = plan_attention

const struct op_def attention_ops[] = {
    { .code = OP_SCALED_DOT_PRODUCT_ATTENTION,
      .dialects = TTIR | TTNN,
      .summary =
          "softmax(query . key * scale + mask) . value on batch x heads x positions x size; TTNN scales the sink too.",
      .operands = { { "query" },
                    { "key" },
                    { "value" },
                    { "attention_mask", OPTIONAL },
                    { "attention_sink", OPTIONAL } },
      .attrs = { COMMON_ATTRS, { "sliding_window_size", FORM_UI32, OPTIONAL } },
      .traits = TRAIT_SEGMENTED,
      ATTENTION(0),
      .call = "transformer::scaled_dot_product_attention(query, key, value, attn_mask=attention_mask, is_causal, "
              "scale, sliding_window_size, M, -, -, attention_sink)" },
    { .code = OP_SCALED_DOT_PRODUCT_ATTENTION_DECODE,
      .dialects = TTIR | TTNN,
      .summary = "Attention for one query of each user, 1 x users x heads x size, which stands at the user's position; "
                 "the mask is added before the scale is applied.",
      .operands = { { "query" }, { "key" }, { "value" }, DECODE_OPERANDS },
      .attrs = { COMMON_ATTRS, { "sliding_window_size", FORM_UI32, OPTIONAL, .dialects = TTNN }, PROGRAM_CONFIG },
      .traits = TRAIT_SEGMENTED | TRAIT_READS_PART,
      ATTENTION(DECODE),
      .call =
          "transformer::scaled_dot_product_attention_decode(query, key, value, is_causal, attn_mask=attention_mask, "
          "std::vector<uint32_t>{}, cur_pos_tensor, attention_sink, scale, sliding_window_size, M, program_config)" },
    { .code = OP_PAGED_SCALED_DOT_PRODUCT_ATTENTION_DECODE,
      .dialects = TTIR | TTNN,
      .summary = "The decode form over the cache pages that page_table lists for each user.",
      .operands = { { "query", 0, FLOATS }, { "key", 0, FLOATS }, { "value", 0, FLOATS }, PAGE_TABLE, DECODE_OPERANDS },
      .attrs = { COMMON_ATTRS, { "sliding_window_size", FORM_UI32, OPTIONAL }, PROGRAM_CONFIG },
      .traits = TRAIT_SEGMENTED | TRAIT_READS_PART,
      ATTENTION(DECODE | PAGED),
      .call = "transformer::paged_scaled_dot_product_attention_decode(query, key, value, page_table, is_causal, "
              "attn_mask=attention_mask, cur_pos_tensor, attention_sink, scale, sliding_window_size, M, "
              "program_config, -)" },
    { .code = OP_CHUNKED_SCALED_DOT_PRODUCT_ATTENTION,
      .dialects = TTIR | TTNN,
      .summary = "Causal attention over cache pages, for queries that start at chunk_start_idx.",
      .operands = { { "query", 0, FLOATS },
                    { "key", 0, FLOATS },
                    { "value", 0, FLOATS },
                    PAGE_TABLE,
                    { "chunk_start_idx", INDICES, INTEGERS } },
      .attrs = { { "scale", FORM_F32, OPTIONAL }, PROGRAM_CONFIG },
      .traits = TRAIT_READS_PART,
      ATTENTION(PAGED),
      .call = "transformer::chunked_scaled_dot_product_attention(query, key, value, page_table, "
              "chunk_start_idx_tensor=chunk_start_idx, scale, M, program_config, -)" },
    { .code = OP_PAGED_FLASH_MULTI_LATENT_ATTENTION_DECODE,
      .dialects = TTIR | TTNN,
      .summary = "The paged decode form with one key head, whose first head_dim_v features are the values unless those "
                 "are given.",
      .operands = { { "query", 0, FLOATS }, { "key" }, { "value", OPTIONAL }, PAGE_TABLE, DECODE_OPERANDS },
      .attrs = { { "head_dim_v", FORM_UI32 }, COMMON_ATTRS },
      .traits = TRAIT_SEGMENTED | TRAIT_READS_PART,
      ATTENTION(DECODE | PAGED | LATENT),
      .call = "transformer::paged_flash_multi_latent_attention_decode(query, key, input_tensor_v=value, head_dim_v, "
              "page_table_tensor=page_table, is_causal, attn_mask=attention_mask, cur_pos_tensor, attention_sink, "
              "scale, -, M, -, -)" },
    { .code = OP_FLASH_MLA_PREFILL,
      .dialects = TTNN,
      .summary = "Attention whose values are the keys' first head_dim_v features, unless they are given.",
      .operands = { { "query" }, { "key" }, { "value", OPTIONAL }, { "attention_mask", OPTIONAL } },
      .attrs = { { "head_dim_v", FORM_UI32 }, COMMON_ATTRS },
      .traits = TRAIT_SEGMENTED,
      ATTENTION(LATENT),
      .call = "~transformer::flash_mla_prefill(query, key, head_dim_v, value, attention_mask, is_causal, scale, M)" },
    { .code = OP_INDEXER_SCORE_DSA,
      .dialects = TTNN,
      .summary = "Sums relu(query . key) * weights over the heads; keys after the query give -inf.",
      .operands = { { "query" }, { "key" }, { "weights" } },
      .attrs = { { "chunk_start_idx", FORM_UI32, OPTIONAL }, { "cluster_axis", FORM_UI32, OPTIONAL } },
      .traits = TRAIT_COLLECTIVE,
      .infer = infer_indexer,
      .run = run_indexer,
      .rules = indexer_rules,
      .plan = plan_indexer,
      .call = "experimental::indexer_score_dsa(query, key, weights, chunk_start_idx, -, -, -, -, ~cluster_axis)" },
    { 0 },
};
