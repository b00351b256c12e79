/* Between a transformer's hidden dim and its attention heads. */
#include "device/library/heads.h"
#include "families/common/moving.h"
#include "kernels/arrange.h"
#include "kernels/copy.h"
#include "rules/planning.h"

enum { QUERY, KEY, VALUE };

/* The variant is the rank of the result. */
static bool infer_join(const struct op *op, struct shape *result, struct diag *diag)
{
    const int64_t *dims = op_operand_shape(op, 0)->dims;
    if (!check_rank(op, 0, 4, 4, diag))
        return false;
    *result = SHAPE(dims[0], dims[2], dims[1] * dims[3]);
    if (op->def->variant == 4)
        shape_insert(result, 1, 1);
    return true;
}

static bool run_join(struct execution *execution)
{
    struct tensor by_position = tensor_transpose(execution->operands[0], 1, 2);
    execution->results[0] = tensor_reshape(execution->heap, by_position, execution_shape(execution, 0));
    return true;
}

/* The device pads the users to a tile, and a program may declare that. */
static bool infer_join_decode(const struct op *op, struct shape *result, struct diag *diag)
{
    const int64_t *dims = op_operand_shape(op, 0)->dims;
    const struct shape *declared = declared_shape(op, 0);
    if (!check_rank(op, 0, 4, 4, diag) || !check_range(op, "num_heads", 1, dims[2], diag))
        return false;
    bool is_padded = declared && shape_dim(declared, -2) == round_up(dims[1], TILE_SIZE);
    *result = SHAPE(dims[0], 1, is_padded ? round_up(dims[1], TILE_SIZE) : dims[1], op_int(op, "num_heads") * dims[3]);
    return true;
}

static bool run_join_decode(struct execution *execution)
{
    struct tensor heads = tensor_slice(execution->operands[0], 2, 0, op_int(execution->op, "num_heads"), 1);
    struct shape shape = execution_shape(execution, 0), unpadded = shape;
    unpadded.dims[2] = heads.shape.dims[1];
    execution->results[0] = tensor_extend(execution->heap, tensor_reshape(execution->heap, heads, unpadded), shape);
    return true;
}

static int64_t head_count(const struct op *op, int part)
{
    return op_int(op, part != QUERY && op_attr(op, "num_kv_heads") ? "num_kv_heads" : "num_heads");
}

/* An operand's last dim holds the heads of parts `first` to `last`, one after another. */
struct packing {
    int operand, first, last;
};

static struct packing packing_of(const struct op *op, int part)
{
    if (!op_named_operand(op, "kv_input_tensor"))
        return (struct packing){ 0, QUERY, VALUE };
    return part == QUERY ? (struct packing){ 0, QUERY, QUERY } : (struct packing){ 1, KEY, VALUE };
}

static int64_t heads_between(const struct op *op, int begin, int end)
{
    int64_t count = 0;
    for (int part = begin; part < end; part++)
        count += head_count(op, part);
    return count;
}

/* The operand's shape, with heads x size in place of its last dim. */
static bool infer_part(const struct op *op, int part, struct shape *shape, struct diag *diag)
{
    if (!check_range(op, "num_heads", 1, UINT32_MAX, diag) || !check_range(op, "num_kv_heads", 1, UINT32_MAX, diag))
        return false;
    struct packing packing = packing_of(op, part);
    *shape = *op_operand_shape(op, packing.operand);
    int64_t hidden = shape_dim(shape, -1), heads = heads_between(op, packing.first, packing.last + 1);
    if (hidden % heads)
        return op_error(diag, op, "cannot divide the last dim of %s, %" PRId64 ", among %" PRId64 " heads",
                        op_operand_def(op, packing.operand)->name, hidden, heads);
    shape->dims[shape->rank - 1] = head_count(op, part);
    shape_append(shape, hidden / heads);
    return true;
}

static struct tensor take_part(const struct execution *execution, int part)
{
    const struct op *op = execution->op;
    struct packing packing = packing_of(op, part);
    struct tensor packed = execution->operands[packing.operand];
    int axis = packed.shape.rank - 1;
    int64_t heads = heads_between(op, packing.first, packing.last + 1);
    packed = tensor_split_axis(packed, axis, heads, packed.shape.dims[axis] / heads);
    return tensor_slice(packed, axis, heads_between(op, packing.first, part), head_count(op, part), 1);
}

static const int64_t *split_order(const struct op *op, int part)
{
    static const int64_t plain[] = { 0, 2, 1, 3 }, transposed[] = { 0, 2, 3, 1 };
    return part == KEY && op_bool(op, "transpose_key") ? transposed : plain;
}

static bool infer_split(const struct op *op, struct shape *results, struct diag *diag)
{
    if (!check_rank(op, 0, 3, 3, diag) || (op_operand(op, 1) && !check_rank(op, 1, 3, 3, diag)))
        return false;
    for (int part = QUERY; part <= VALUE; part++) {
        struct shape by_position;
        if (!infer_part(op, part, &by_position, diag))
            return false;
        results[part] = shape_permute(&by_position, split_order(op, part));
    }
    return true;
}

static bool run_split(struct execution *execution)
{
    for (int part = QUERY; part <= VALUE; part++)
        execution->results[part] = tensor_permute(take_part(execution, part), split_order(execution->op, part));
    return true;
}

static bool infer_split_decode(const struct op *op, struct shape *results, struct diag *diag)
{
    const struct shape *input = op_operand_shape(op, 0);
    if (!check_rank(op, 0, 4, 4, diag) || !check_range(op, "slice_size", 0, input->dims[2], diag))
        return false;
    if (shape_product(input, 0, 2) != 1)
        return op_error(diag, op, "input must be 1 x 1 x users x hidden, but has shape %s", shape_phrase(input).text);
    if (!op_operand(op, 1) != !op_attr(op, "slice_size") ||
        (op_operand(op, 1) && shape_count(op_operand_shape(op, 1)) != 1))
        return op_error(diag, op, "takes slice_size together with a batch_offset of one element, or neither");
    for (int part = QUERY; part <= VALUE; part++) {
        if (!infer_part(op, part, &results[part], diag))
            return false;
        shape_remove(&results[part], 0);
        if (op_operand(op, 1))
            results[part].dims[1] = op_int(op, "slice_size");
    }
    return true;
}

static int64_t first_user_limit(const struct op *op, int operand)
{
    return op_operand_shape(op, 0)->dims[2] - op_int(op, "slice_size") + 1;
}

static bool run_split_decode(struct execution *execution)
{
    int64_t first = 0, users = execution_shape(execution, QUERY).dims[1];
    if (op_operand(execution->op, 1) && !execution_index(execution, 1, 0, &first))
        return false;
    for (int part = QUERY; part <= VALUE; part++)
        execution->results[part] = tensor_slice(tensor_select(take_part(execution, part), 0, 0), 1, first, users, 1);
    return true;
}

/* Of the operand when heads are joined, and of the first result when they are split. */
static bool heads_are_whole_tiles(struct rule_check *check)
{
    const struct op *op = check->op;
    int64_t size = (op->result_count > 1 ? &op->results->type->shape : op_operand_shape(op, 0))->dims[3];
    return size % TILE_SIZE == 0 ||
           rule_broken(check, op_operand(op, 0), FAULT_LAYOUT, "use ttnn.reshape and ttnn.permute",
                       "needs a head size that is a multiple of 32, but has %" PRId64, size);
}

static bool keys_match_queries(struct rule_check *check)
{
    const struct value *results = check->op->results;
    const int64_t *query = results[QUERY].type->shape.dims, *value = results[VALUE].type->shape.dims;
    return (query[0] == value[0] && query[2] == value[2] && query[3] == value[3]) ||
           rule_broken(check, op_operand(check->op, 1), FAULT_LAYOUT, NULL,
                       "needs query and value to differ only in their heads, but gives %s and %s",
                       shape_phrase(&results[QUERY].type->shape).text, shape_phrase(&results[VALUE].type->shape).text);
}

#define HEAD_FLOATS (ONLY(F32) | ONLY(BF16) | ONLY(BFP_BF8))
#define WHOLE_TILES .holds = heads_are_whole_tiles, .text = "the head size is a multiple of 32"

static const struct device_rule join_rules[] = { { "input", NEEDS_TILE, HEAD_FLOATS }, { WHOLE_TILES }, { 0 } };

static const struct device_rule nlp_join_rules[] = { { "input", NEEDS_TILE, HEAD_FLOATS },
                                                     { WHOLE_TILES, .miscomputes = true },
                                                     { 0 } };

static const struct device_rule split_rules[] = {
    { "input_tensor kv_input_tensor", NEEDS_TILE | NEEDS_SAME_DTYPE, HEAD_FLOATS },
    { WHOLE_TILES },
    { .holds = keys_match_queries, .text = "query, key and value differ only in their number of heads" },
    { 0 },
};

static const struct device_rule decode_rules[] = { { "input", NEEDS_TILE, ONLY(F32) | ONLY(BF16) }, { 0 } };

static void plan_join(struct plan *plan, const struct op *op)
{
    struct device_tensor asked = asked_result(op, 0);
    plan->results[0] = (asked.shape.rank == 3 ? library_concatenate_heads
                                              : library_concat_heads)(plan, planned_operand(op, 0), &asked.placement);
}

static void plan_join_decode(struct plan *plan, const struct op *op)
{
    plan->results[0] = library_concat_heads_decode(plan, planned_operand(op, 0), op_int(op, "num_heads"));
}

static void plan_split(struct plan *plan, const struct op *op)
{
    library_split_heads(plan, planned_operand(op, 0), op_bool(op, "transpose_key"), plan->results);
}

static void plan_split_decode(struct plan *plan, const struct op *op)
{
    library_split_heads_decode(plan, planned_operand(op, 0), op_bool(op, "overlap_qk_coregrid"), plan->results);
}

const struct op_def heads_ops[] = {
    { .code = OP_CONCATENATE_HEADS,
      .dialects = TTIR | TTNN,
      .summary = "From batch x heads x positions x size to batch x positions x hidden.",
      .operands = { { "input" } },
      .traits = TRAIT_MOVES,
      .infer = infer_join,
      .run = run_join,
      .variant = 3,
      .rules = join_rules,
      .plan = plan_join,
      .call = "transformer::concatenate_heads(input, M)" },
    { .code = OP_NLP_CONCAT_HEADS,
      .dialects = TTNN,
      .summary = "From batch x heads x positions x size to batch x 1 x positions x hidden.",
      .operands = { { "input" } },
      .traits = TRAIT_MOVES,
      .infer = infer_join,
      .run = run_join,
      .variant = 4,
      .rules = nlp_join_rules,
      .plan = plan_join,
      .call = "experimental::nlp_concat_heads(input, M)" },
    { .code = OP_NLP_CONCAT_HEADS_DECODE,
      .dialects = TTNN,
      .summary =
          "From positions x users x heads x size to positions x 1 x users x hidden, of the first num_heads heads.",
      .operands = { { "input" } },
      .attrs = { { "num_heads", FORM_UI32 } },
      .traits = TRAIT_MOVES,
      .infer = infer_join_decode,
      .run = run_join_decode,
      .rules = decode_rules,
      .plan = plan_join_decode,
      .call = "experimental::nlp_concat_heads_decode(input, num_heads=num_heads, M)" },
    { .code = OP_SPLIT_QUERY_KEY_VALUE_AND_SPLIT_HEADS,
      .dialects = TTIR | TTNN,
      .summary = "Cuts batch x positions x hidden into query, key and value, each batch x heads x positions x size.",
      .operands = { { "input_tensor" }, { "kv_input_tensor", OPTIONAL } },
      .attrs = { { "num_heads", FORM_UI32 }, { "num_kv_heads", FORM_UI32, OPTIONAL }, { "transpose_key", FORM_BOOL } },
      .results = 3,
      .traits = TRAIT_MOVES,
      .infer = infer_split,
      .run = run_split,
      .rules = split_rules,
      .plan = plan_split,
      .call =
          "transformer::split_query_key_value_and_split_heads(input_tensor, kv_input_tensor, num_heads, num_kv_heads, "
          "transpose_key, M)" },
    { .code = OP_NLP_CREATE_QKV_HEADS_DECODE,
      .dialects = TTNN,
      .summary = "Cuts 1 x 1 x users x hidden into query, key and value, each 1 x users x heads x size.",
      .operands = { { "input" }, { "batch_offset", INDICES | OPTIONAL } },
      .attrs = { { "num_heads", FORM_UI32 },
                 { "num_kv_heads", FORM_UI32, OPTIONAL },
                 { "overlap_qk_coregrid", FORM_BOOL, OPTIONAL, 1 },
                 { "slice_size", FORM_UI32, OPTIONAL } },
      .results = 3,
      .traits = TRAIT_MOVES,
      .infer = infer_split_decode,
      .run = run_split_decode,
      .index_limit = first_user_limit,
      .rules = decode_rules,
      .plan = plan_split_decode,
      .call = "experimental::nlp_create_qkv_heads_decode(input, num_heads=num_heads, num_kv_heads, "
              "overlap_qk_coregrid, batch_offset, slice_size, M)" },
    { 0 },
};
