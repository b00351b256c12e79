/* Writes into the key and value caches of attention.
 *
 * A cache is [user, head, position, size]. A paged one is [page, head, position, size], and row u of its page table
 * lists the pages of user u; only the entries that a write goes through need be valid. */
#include "device/library/cache.h"
#include "families/common/moving.h"
#include "kernels/arrange.h"
#include "kernels/copy.h"
#include "rules/planning.h"

enum { CACHE, INPUT };
enum { USER_AXIS, HEAD_AXIS, POSITION_AXIS, SIZE_AXIS };

static int64_t cache_dim(const struct op *op, int axis)
{
    return op_operand_shape(op, CACHE)->dims[axis];
}

static int64_t input_dim(const struct op *op, int axis)
{
    return op_operand_shape(op, INPUT)->dims[axis];
}

static bool check_cache(const struct op *op, struct diag *diag)
{
    return check_rank(op, CACHE, 4, 4, diag) && check_rank(op, INPUT, 4, 4, diag) &&
           check_same_dim(op, CACHE, SIZE_AXIS, INPUT, SIZE_AXIS, diag);
}

/* For all but paged_update_cache. TTNN's dtypes are a matter for its rules. */
static bool check_heads(const struct op *op, struct diag *diag)
{
    return check_cache(op, diag) && check_same_dim(op, CACHE, HEAD_AXIS, INPUT, HEAD_AXIS, diag) &&
           check_range(op, "batch_offset", 0, INT32_MAX, diag) &&
           (op->dialect == TTNN || check_same_dtype(op, CACHE, INPUT, diag));
}

static bool check_pages(const struct op *op, struct diag *diag)
{
    return check_rank(op, op_operand_index(op, "page_table"), 2, 2, diag) &&
           ((cache_dim(op, POSITION_AXIS) && cache_dim(op, POSITION_AXIS) % TILE_SIZE == 0) ||
            op_error(diag, op, "a page must hold a multiple of 32 positions, but cache has shape %s",
                     shape_phrase(op_operand_shape(op, CACHE)).text));
}

static int64_t cache_limit(const struct op *op, int operand)
{
    const char *name = op_operand_def(op, operand)->name;
    const struct value *table = op_named_operand(op, "page_table");
    if (same_text(name, "page_table"))
        return cache_dim(op, USER_AXIS);
    if (same_text(name, "batch_idx_tensor"))
        return table->type->shape.dims[0];
    return capped_product(cache_dim(op, POSITION_AXIS), table ? table->type->shape.dims[1] : 1);
}

static struct tensor open_cache(struct execution *execution)
{
    execution->results[0] = tensor_writable(execution->heap, execution->operands[CACHE]);
    return execution->results[0];
}

/* [head, position, size], at `count` positions of one user or page. */
static struct tensor cache_span(struct tensor cache, int64_t owner, int64_t position, int64_t count)
{
    return tensor_select(tensor_slice(cache, POSITION_AXIS, position, count, 1), USER_AXIS, owner);
}

/* The users are along dim 2 of the input, but in early TTIR along dim 0. */
static int user_axis(const struct op *op)
{
    return input_dim(op, 0) == 1 ? 2 : 0;
}

static int64_t updated_users(const struct op *op)
{
    return smaller(cache_dim(op, USER_AXIS), input_dim(op, user_axis(op)) - op_int(op, "batch_offset"));
}

static bool infer_update(const struct op *op, struct shape *results, struct diag *diag)
{
    if (!check_heads(op, diag))
        return false;
    if (input_dim(op, 0) != 1 && input_dim(op, 2) != 1)
        return op_error(diag, op, "input must be 1 x heads x users x size, but has shape %s",
                        shape_phrase(op_operand_shape(op, INPUT)).text);
    if (!check_range(op, "batch_offset", 0, larger(input_dim(op, user_axis(op)) - 1, 0), diag))
        return false;
    int64_t count = shape_count(op_operand_shape(op, 2));
    return count == 1 || count == updated_users(op) ||
           op_error(diag, op, "update_index must hold one position, or one for each user, but has shape %s",
                    shape_phrase(op_operand_shape(op, 2)).text);
}

static bool run_update(struct execution *execution)
{
    const struct op *op = execution->op;
    const int64_t *positions = execution_indices(execution, 2);
    if (!positions)
        return false;
    int64_t users = updated_users(op), together = tensor_count(&execution->operands[2]) == 1 ? users : 1;
    struct tensor cache = open_cache(execution);
    struct tensor input = tensor_transpose(execution->operands[INPUT], USER_AXIS, user_axis(op));
    for (int64_t user = 0; user < users; user += together)
        tensor_assign(
            tensor_slice(tensor_slice(cache, POSITION_AXIS, positions[user], 1, 1), USER_AXIS, user, together, 1),
            tensor_slice(input, USER_AXIS, op_int(op, "batch_offset") + user, together, 1));
    return true;
}

static bool infer_fill(const struct op *op, struct shape *results, struct diag *diag)
{
    return check_heads(op, diag) && (input_dim(op, POSITION_AXIS) <= cache_dim(op, POSITION_AXIS) ||
                                     op_error(diag, op, "input has %" PRId64 " positions, and cache only %" PRId64,
                                              input_dim(op, POSITION_AXIS), cache_dim(op, POSITION_AXIS)));
}

/* Empty if the cache has the users that fill_cache writes. */
static struct phrase missing_user(const struct op *op)
{
    int64_t end = op_int(op, "batch_offset") + input_dim(op, USER_AXIS);
    if (end <= cache_dim(op, USER_AXIS))
        return (struct phrase){ "" };
    return phrase_printf("would fill user %" PRId64 ", outside [0, %" PRId64 ")", end - 1, cache_dim(op, USER_AXIS));
}

static bool run_fill(struct execution *execution)
{
    const struct op *op = execution->op;
    struct tensor input = execution->operands[INPUT];
    if (*missing_user(op).text)
        return op_fault(execution->diag, op, FAULT_INDEX_RANGE, "%s", missing_user(op).text);
    struct tensor users =
        tensor_slice(open_cache(execution), USER_AXIS, op_int(op, "batch_offset"), input_dim(op, USER_AXIS), 1);
    tensor_assign(tensor_corner(users, &input.shape), input);
    int64_t length = input_dim(op, POSITION_AXIS), padded = round_up(length, TILE_SIZE);
    if (length < padded && padded <= cache_dim(op, POSITION_AXIS)) {
        struct tensor rest = tensor_slice(users, POSITION_AXIS, length, padded - length, 1);
        tensor_assign(rest, tensor_splat(execution->heap, rest.dtype, rest.shape, integer_number(0)));
    }
    return true;
}

static bool infer_paged_update(const struct op *op, struct shape *results, struct diag *diag)
{
    if (!check_cache(op, diag) || !check_rank(op, 2, 1, 1, diag) || !check_same_dim(op, INPUT, 1, 2, 0, diag))
        return false;
    if (input_dim(op, 0) != 1)
        return op_error(diag, op, "input must be 1 x users x heads x size, but is %s",
                        shape_phrase(op_operand_shape(op, INPUT)).text);
    return !op_operand(op, 3) || (check_pages(op, diag) && check_same_dim(op, INPUT, 1, 3, 0, diag));
}

/* Turns a user and a position into a page and a position in it. */
static bool find_page(const struct execution *execution, int64_t *owner, int64_t *position)
{
    const struct op *op = execution->op;
    int table = op_operand_index(op, "page_table");
    int64_t page_size = cache_dim(op, POSITION_AXIS);
    int64_t entry = *owner * op_operand_shape(op, table)->dims[1] + *position / page_size;
    *position %= page_size;
    return execution_index(execution, table, entry, owner);
}

static bool run_paged_update(struct execution *execution)
{
    const struct op *op = execution->op;
    if (!op_operand(op, 3) && cache_dim(op, USER_AXIS) < (op_bool(op, "share_cache") ? 1 : input_dim(op, 1)))
        return op_fault(execution->diag, op, FAULT_INDEX_RANGE,
                        "has no page table, and %" PRId64 " users in input but %" PRId64 " in cache", input_dim(op, 1),
                        cache_dim(op, USER_AXIS));
    struct tensor cache = open_cache(execution), input = execution->operands[INPUT];
    /* Heads that the input lacks are read from the padding of its tiles. */
    struct shape shape = input.shape;
    shape.dims[2] = cache_dim(op, HEAD_AXIS);
    if (!shape_is_valid(&shape))
        diag_out_of_memory(execution->diag, SIZE_MAX);
    input = tensor_extend(execution->heap, tensor_corner(input, &shape), shape);
    input = tensor_transpose(input, 0, 1); /* [user, 1, head, size] */
    for (int64_t user = 0; user < input_dim(op, 1); user++) {
        int64_t owner = !op_operand(op, 3) && op_bool(op, "share_cache") ? 0 : user, position;
        if (number_real(tensor_number(&execution->operands[2], user)) == -1)
            continue;
        if (!execution_index(execution, 2, user, &position) ||
            (op_operand(op, 3) && !find_page(execution, &owner, &position)))
            return false;
        tensor_assign(cache_span(cache, owner, position, 1), tensor_transpose(tensor_select(input, 0, user), 0, 1));
    }
    return true;
}

static bool infer_paged_fill(const struct op *op, struct shape *results, struct diag *diag)
{
    if (!check_heads(op, diag) || !check_pages(op, diag))
        return false;
    if (op_operand(op, 3))
        return check_rank(op, 3, 1, 1, diag) && check_same_dim(op, INPUT, USER_AXIS, 3, 0, diag);
    return (input_dim(op, USER_AXIS) == 1 && op_operand_shape(op, 2)->dims[0] > 0) ||
           op_error(diag, op, "needs batch_idx_tensor to fill %" PRId64 " of the %" PRId64 " users of page_table",
                    input_dim(op, USER_AXIS), op_operand_shape(op, 2)->dims[0]);
}

static bool run_paged_fill(struct execution *execution)
{
    const struct op *op = execution->op;
    int64_t length = input_dim(op, POSITION_AXIS), page_size = cache_dim(op, POSITION_AXIS);
    int64_t pages = op_operand_shape(op, 2)->dims[1];
    if (divide_up(length, page_size) > pages)
        return op_fault(execution->diag, op, FAULT_INDEX_RANGE,
                        "needs %" PRId64 " pages for each user, but page_table lists %" PRId64,
                        divide_up(length, page_size), pages);
    struct tensor cache = open_cache(execution);
    for (int64_t n = 0; n < input_dim(op, USER_AXIS); n++) {
        int64_t user = 0;
        if (op_operand(op, 3) && !execution_index(execution, 3, n, &user))
            return false;
        for (int64_t begin = 0; begin < length; begin += page_size) {
            int64_t page = user, position = begin, count = smaller(page_size, length - begin);
            if (!find_page(execution, &page, &position))
                return false;
            tensor_assign(cache_span(cache, page, position, count),
                          cache_span(execution->operands[INPUT], n, begin, count));
        }
    }
    return true;
}

static bool has_one_batch(struct rule_check *check)
{
    return input_dim(check->op, 0) == 1 || rule_broken(check, op_operand(check->op, INPUT), FAULT_LAYOUT, NULL,
                                                       "needs size 1 in dim 0 of input, which is %s",
                                                       type_phrase(op_operand_type(check->op, INPUT)).text);
}

static bool covers_users(struct rule_check *check)
{
    int64_t users = cache_dim(check->op, USER_AXIS), rows = round_up(input_dim(check->op, 2), TILE_SIZE);
    return users <= rows ||
           rule_broken(check, op_operand(check->op, INPUT), FAULT_LAYOUT, NULL,
                       "needs a row for each of %" PRId64 " users, but input has %" PRId64 " with padding", users,
                       rows);
}

static bool fills_known_user(struct rule_check *check)
{
    struct phrase fault = missing_user(check->op);
    return !*fault.text || rule_broken(check, NULL, FAULT_INDEX_RANGE, NULL, "%s", fault.text);
}

static bool has_core_per_tile_row(struct rule_check *check)
{
    const struct op *op = check->op;
    int64_t heads = input_dim(op, HEAD_AXIS), rows = heads * divide_up(input_dim(op, POSITION_AXIS), TILE_SIZE);
    int64_t cores = check->target->chip.grid_rows * check->target->chip.grid_columns;
    return heads == 1 || is_sharded(op_operand_type(op, INPUT)) || rows <= cores ||
           rule_broken(check, op_operand(op, INPUT), FAULT_LAYOUT, "shard the input",
                       "needs a core for each of the %" PRId64 " rows of tiles in input, but the chip has %" PRId64,
                       rows, cores);
}

/* clang-format off */
#define CACHE_RULES \
    { "cache input", NEEDS_TILE, ONLY(F32) | ONLY(BF16) | ONLY(BFP_BF8) }, { "cache", NEEDS_INTERLEAVED }, \
    { .holds = has_one_batch, .text = "dim 0 of input has size 1" }
/* clang-format on */

static const struct device_rule update_rules[] = {
    CACHE_RULES,
    { .holds = covers_users, .text = "dim 2 of input, padded to tiles, is at least dim 0 of cache" },
    { "update_index", .dtypes = ONLY(U32), .since = AFTER_MAY_2025 },
    { 0 },
};

static const struct device_rule fill_rules[] = {
    CACHE_RULES,
    { "cache input", NEEDS_SAME_DTYPE },
    { .holds = fills_known_user, .text = "batch_offset names a user of the cache" },
    { .holds = has_core_per_tile_row,
      .until = AFTER_MAY_2025,
      .text = "an interleaved input with several heads has no more rows of tiles than the chip has cores" },
    { 0 },
};

static const struct device_rule paged_update_rules[] = {
    { "cache", NEEDS_TILE | NEEDS_INTERLEAVED, DEVICE_FLOATS },
    { "input", NEEDS_TILE, ONLY(F32) | ONLY(BF16) },
    { "update_index page_table", NEEDS_ROW_MAJOR, ONLY(I32) },
    { "update_index", NEEDS_DRAM },
    { 0 },
};

/* The kernel copies tiles as they are. */
static const struct device_rule paged_fill_rules[] = {
    { "cache input page_table", NEEDS_INTERLEAVED },
    { "page_table", .dtypes = ONLY(I32) },
    { "batch_idx_tensor", NEEDS_ROW_MAJOR, ONLY(I32) | ONLY(U32) },
    { "cache input", NEEDS_TILE | NEEDS_SAME_DTYPE, .miscomputes = true },
    { "page_table", NEEDS_ROW_MAJOR, .miscomputes = true },
    { 0 },
};

static void plan_update(struct plan *plan, const struct op *op)
{
    library_update_cache(plan, planned_operand(op, CACHE), planned_operand(op, INPUT), op_int(op, "batch_offset"));
}

static void plan_fill(struct plan *plan, const struct op *op)
{
    library_fill_cache(plan, planned_operand(op, CACHE), planned_operand(op, INPUT));
}

static void plan_paged_update(struct plan *plan, const struct op *op)
{
    struct device_tensor table = op_operand(op, 3) ? planned_operand(op, 3) : (struct device_tensor){ 0 };
    library_paged_update_cache(plan, planned_operand(op, CACHE), planned_operand(op, INPUT), planned_operand(op, 2),
                               op_operand(op, 3) ? &table : NULL, op_bool(op, "share_cache"));
}

static void plan_paged_fill(struct plan *plan, const struct op *op)
{
    library_paged_fill_cache(plan, planned_operand(op, CACHE), planned_operand(op, INPUT), planned_operand(op, 2));
}

#define WRITES_CACHE .dialects = TTIR | TTNN, .results = NO_RESULTS, .traits = TRAIT_EFFECTS | TRAIT_MOVES

const struct op_def cache_ops[] = {
    { .code = OP_UPDATE_CACHE,
      WRITES_CACHE,
      .summary = "Writes one position for each user, from an input of 1 x heads x users x size whose first "
                 "batch_offset users are skipped.",
      .operands = { { "cache", UPDATED }, { "input" }, { "update_index", INDICES } },
      .attrs = { { "batch_offset", FORM_I32 } },
      .infer = infer_update,
      .run = run_update,
      .index_limit = cache_limit,
      .rules = update_rules,
      .plan = plan_update,
      .call = "update_cache(cache, input, update_index, batch_offset)" },
    { .code = OP_FILL_CACHE,
      WRITES_CACHE,
      .summary = "Writes the first positions of user batch_offset, and zeros up to a multiple of 32 if the cache has "
                 "that many.",
      .operands = { { "cache", UPDATED }, { "input" } },
      .attrs = { { "batch_offset", FORM_I32 } },
      .infer = infer_fill,
      .run = run_fill,
      .rules = fill_rules,
      .plan = plan_fill,
      .call = "fill_cache(cache, input, batch_idx=batch_offset)" },
    { .code = OP_PAGED_UPDATE_CACHE,
      WRITES_CACHE,
      .summary =
          "Writes one position for each user, from an input of 1 x users x heads x size; position -1 skips a user.",
      .operands = { { "cache", UPDATED },
                    { "input" },
                    { "update_index", INDICES },
                    { "page_table", INDICES | OPTIONAL } },
      .attrs = { { "share_cache", FORM_BOOL, OPTIONAL } },
      .infer = infer_paged_update,
      .run = run_paged_update,
      .index_limit = cache_limit,
      .rules = paged_update_rules,
      .plan = plan_paged_update,
      .call = "experimental::paged_update_cache(cache, input, std::vector<uint32_t>(), "
              "update_idxs_tensor=update_index, share_cache, page_table, 0, -, -)" },
    { .code = OP_PAGED_FILL_CACHE,
      WRITES_CACHE,
      .summary = "Writes the first positions of the users in batch_idx_tensor, or of user 0, into their pages.",
      .operands = { { "cache", UPDATED, FLOATS },
                    { "input", 0, FLOATS },
                    { "page_table", INDICES, INTEGERS },
                    { "batch_idx_tensor", INDICES | OPTIONAL, INTEGERS } },
      .infer = infer_paged_fill,
      .run = run_paged_fill,
      .index_limit = cache_limit,
      .rules = paged_fill_rules,
      .plan = plan_paged_fill,
      .call = "experimental::paged_fill_cache(cache, input, page_table, batch_idx_tensor, 0, -, -)" },
    { 0 },
};
