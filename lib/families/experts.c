/* Mixture of experts: choosing experts, and moving tokens to their chips and back; see families/common/routing.h.
 *
 * Most results' shapes depend on the mesh, so the verifier checks only ranks, and kernels and rules the rest. */
#include "families/common/fused.h"
#include "families/common/routing.h"
#include "kernels/arrange.h"
#include "kernels/normalize.h"
#include "kernels/sort.h"

enum { INPUT, WEIGHT, BIAS };
enum { ROUTER_TOKENS = 32, ROUTER_EXPERTS = 128, ROUTER_ROW_UNIT = 8 };

/* all_to_all_combine got output_shard_dim in April 2026, but a program from before that may be dated as late as May. */
enum { SHARD_DIM_SINCE = 202606 };

static bool check_ranks(const struct op *op, int operands, int rank, struct diag *diag)
{
    for (int operand = 0; operand < operands; operand++)
        if (!check_rank(op, operand, rank, rank, diag))
            return false;
    return true;
}

static bool infer_with_rank(const struct op *op, int rank, struct shape *results, struct diag *diag)
{
    if (!infer_declared(op, results, diag))
        return false;
    for (int i = 0; i < op->result_count; i++)
        if (results[i].rank != rank)
            return op_error(diag, op, "gives rank %d, but declares shape %s", rank, shape_phrase(&results[i]).text);
    return true;
}

static bool infer_router(const struct op *op, struct shape *results, struct diag *diag)
{
    if (!check_ranks(op, 3, 2, diag) || !check_routing_counts(op, diag) ||
        !check_same_dim(op, INPUT, 1, WEIGHT, 0, diag) || !check_same_dim(op, INPUT, 0, BIAS, 0, diag) ||
        !check_same_dim(op, WEIGHT, 1, BIAS, 1, diag))
        return false;
    int64_t experts = op_operand_shape(op, WEIGHT)->dims[1], k = op_int(op, "k");
    if (op_int(op, "num_experts") != experts)
        return op_error(diag, op, "num_experts is %" PRId64 ", but weight has %" PRId64 " columns",
                        op_int(op, "num_experts"), experts);
    for (int i = 0; i < op->result_count; i++) {
        const struct shape *declared = op->dialect == TTNN ? declared_shape(op, i) : NULL;
        results[i] = SHAPE(op_operand_shape(op, INPUT)->dims[0], larger(k, declared ? shape_dim(declared, -1) : 0));
    }
    return check_range(op, "k", 1, experts, diag);
}

static bool run_router(struct execution *execution)
{
    struct heap *heap = execution->heap;
    const struct tensor *operands = execution->operands;
    struct tensor logits = fused_product(heap, operands[INPUT], operands[WEIGHT], &operands[BIAS]);
    if (!execution_holds_positions(execution, 0, logits.shape.dims[1]))
        return false;
    if (dtype_is_float(operands[INPUT].dtype))
        logits = tensor_convert(heap, logits, operands[INPUT].dtype);
    struct tensor experts = tensor_rank(heap, logits, op_int(execution->op, "k"), true);
    struct tensor best = tensor_gather(heap, logits, 1, (const int64_t *)experts.data, experts.shape);
    struct tensor weights = tensor_softmax(heap, best, 1, true, (struct precision){ DTYPE_F32 });
    execution->results[0] = tensor_extend(heap, experts, execution_shape(execution, 0));
    execution->results[1] = tensor_extend(heap, weights, execution_shape(execution, 1));
    return true;
}

/* For dispatch, combine and remap. */
static bool infer_routing(const struct op *op, struct shape *results, struct diag *diag)
{
    return check_ranks(op, 3, 4, diag) && check_routing_counts(op, diag) &&
           (op->dialect == TTIR || check_range(op, "output_shard_dim", 1, 2, diag)) &&
           infer_with_rank(op, 4, results, diag);
}

static bool infer_dispatch_metadata(const struct op *op, struct shape *results, struct diag *diag)
{
    int mapping_rank = op->dialect == TTIR ? 4 : 2;
    return check_ranks(op, 3, 4, diag) && check_rank(op, 3, mapping_rank, mapping_rank, diag) &&
           check_routing_counts(op, diag) &&
           (op->dialect == TTIR || check_all_or_none(op, "dispatched_buffer", 3, diag)) &&
           infer_with_rank(op, 3, results, diag);
}

static int64_t input_width(const struct op *op)
{
    return shape_dim(op_operand_shape(op, INPUT), -1);
}

static int64_t experts_per_chip(const struct op *op, struct mesh mesh)
{
    return expert_count(op) / mesh_size(mesh);
}

static struct shape combined_shape(const struct op *op)
{
    return SHAPE(shape_dim(choices_shape(op), -1), row_count(choices_shape(op)), input_width(op));
}

/* Each result of a dispatch is the operand of its number, from the whole group. */
static void expect_dispatched(struct phrase *misfit, const struct op *op, struct mesh mesh)
{
    int64_t tokens = row_count(choices_shape(op));
    for (int i = 0; i < op->result_count; i++) {
        int64_t width = i == INPUT ? input_width(op) : shape_dim(choices_shape(op), -1);
        expect_operand_rows(misfit, op, i, tokens, width);
        expect_result_rows(misfit, op, i, tokens * group_count(op, mesh), width);
    }
}

/* The library drops a last block of tokens that is not whole, and tt-mlir's documentation keeps it. */
static void expect_remapped(struct phrase *misfit, const struct op *op, struct mesh mesh)
{
    int64_t tokens = row_count(choices_shape(op)), size = op_int(op, "reduction_size"), blocks = tokens / size;
    blocks += tokens % size && declared_shape(op, 1) && row_count(declared_shape(op, 1)) > blocks;
    expect_operand_rows(misfit, op, INPUT, tokens, expert_count(op));
    expect_result_rows(misfit, op, 0, tokens, experts_per_chip(op, mesh));
    expect_result_rows(misfit, op, 1, blocks, experts_per_chip(op, mesh));
}

static struct phrase routing_misfit(const struct op *op, struct mesh mesh)
{
    struct phrase misfit = { "" };
    int mapping = op_operand_index(op, "expert_mapping");
    if (op_operand_def(op, mapping)->flags & OWNER_MASK)
        expect_operand_rows(&misfit, op, mapping, expert_count(op), mesh_size(mesh));
    if (op_is(op, OP_ALL_TO_ALL_COMBINE)) {
        struct shape combined = combined_shape(op);
        expect_operand_rows(&misfit, op, INPUT, capped_product(experts_per_chip(op, mesh), combined.dims[1]),
                            input_width(op));
        expect_combined(&misfit, op, mesh, combined);
    } else if (op_is(op, OP_MOE_EXPERT_TOKEN_REMAP)) {
        expect_remapped(&misfit, op, mesh);
    } else {
        expect_dispatched(&misfit, op, mesh);
    }
    return misfit;
}

static bool check_routing(const struct execution *execution)
{
    return check_suits_mesh(execution, routing_misfit(execution->op, execution->target->mesh));
}

static bool run_dispatch(struct execution *execution)
{
    const struct op *op = execution->op;
    struct chip_group group;
    if (!check_routing(execution))
        return false;
    chip_group_find(op, execution->target->mesh, execution->chip, &group);
    for (int i = 0; i < op->result_count; i++) {
        struct shape shape = *op_operand_shape(op, i);
        shape_insert(&shape, 0, group.count);
        execution->results[i] = zeroed_tensor(execution->heap, execution->operands[i].dtype, shape);
    }
    for (int position = 0; position < group.count; position++) {
        const struct execution *sender = &execution->peers[group.chips[position]];
        struct tensor received = tensor_select(execution->results[INPUT], 0, position);
        struct visits visits;
        if (!visits_find(sender, execution->chip, expert_count(op), &visits))
            return false;
        for (const struct visit *visit = visits.items; visit < visits.items + visits.count; visit++)
            tensor_assign(tensor_row(received, visit->token), tensor_row(sender->operands[INPUT], visit->token));
        for (int i = 1; i < op->result_count; i++)
            tensor_assign(tensor_select(execution->results[i], 0, position), sender->operands[i]);
    }
    return true;
}

static bool deliver_outputs(const struct execution *member, struct tensor combined)
{
    int64_t tokens = combined.shape.dims[1];
    struct visits visits;
    if (!visits_find(member, member->chip, experts_per_chip(member->op, member->target->mesh), &visits))
        return false;
    for (const struct visit *visit = visits.items; visit < visits.items + visits.count; visit++)
        tensor_assign(tensor_row(combined, visit->choice * tokens + visit->token),
                      tensor_row(member->operands[INPUT], visit->slot * tokens + visit->token));
    return true;
}

static bool run_combine(struct execution *execution)
{
    return check_routing(execution) && combine_in_group(execution, combined_shape(execution->op), deliver_outputs);
}

static bool run_remap(struct execution *execution)
{
    const struct op *op = execution->op;
    int64_t slots = experts_per_chip(op, execution->target->mesh), size = op_int(op, "reduction_size");
    struct visits visits;
    if (!check_routing(execution) || !visits_find(execution, execution->chip, slots, &visits))
        return false;
    struct tensor scores = execution->operands[INPUT];
    struct tensor own = zeroed_tensor(execution->heap, scores.dtype, execution_shape(execution, 0));
    struct tensor in_use = zeroed_tensor(execution->heap, DTYPE_BOOL, execution_shape(execution, 1));
    for (const struct visit *visit = visits.items; visit < visits.items + visits.count; visit++) {
        number_store(own.dtype, own.data + (visit->token * slots + visit->slot) * dtype_size(own.dtype),
                     tensor_number(&scores, visit->token * expert_count(op) + visit->expert));
        if (visit->token / size < row_count(&in_use.shape))
            in_use.data[visit->token / size * slots + visit->slot] = true;
    }
    execution->results[0] = own;
    execution->results[1] = in_use;
    return true;
}

static bool suits_mesh(struct rule_check *check)
{
    return rule_suits_mesh(check, routing_misfit(check->op, check->target->mesh));
}

static bool check_library_shape(struct rule_check *check, struct shape real)
{
    const struct shape *declared = declared_shape(check->op, 0);
    return !declared || shape_equal(declared, &real) ||
           rule_broken(check, NULL, FAULT_LAYOUT, "put the tokens along one dim with ttnn.reshape",
                       "gives %s in the library, but its result is declared %s", shape_phrase(&real).text,
                       shape_phrase(declared).text);
}

static bool dispatches_as_declared(struct rule_check *check)
{
    const int64_t *input = op_operand_shape(check->op, INPUT)->dims;
    int64_t batch = input[0] * group_count(check->op, check->target->mesh);
    return check_library_shape(check, SHAPE(1, batch, choices_shape(check->op)->dims[2], input[3]));
}

static bool combines_as_declared(struct rule_check *check)
{
    const int64_t *choices = choices_shape(check->op)->dims;
    struct shape real = SHAPE(choices[3], choices[1], choices[2], input_width(check->op));
    real.dims[op_int(check->op, "output_shard_dim")] /= group_count(check->op, check->target->mesh);
    return check_library_shape(check, real);
}

static bool has_router_sizes(struct rule_check *check)
{
    const struct op *op = check->op;
    const struct shape *input = op_operand_shape(op, INPUT);
    return (input->dims[0] == ROUTER_TOKENS && input->dims[1] % TILE_SIZE == 0 &&
            op_int(op, "num_experts") == ROUTER_EXPERTS && op_int(op, "k") <= TILE_SIZE) ||
           rule_broken(check, NULL, FAULT_LAYOUT, "use ttnn.linear, ttnn.topk and ttnn.softmax",
                       "needs 32 tokens of whole tiles and at most 32 of 128 experts, but has input %s and takes "
                       "%" PRId64 " of %" PRId64,
                       shape_phrase(input).text, op_int(op, "k"), op_int(op, "num_experts"));
}

static bool declares_padded_rows(struct rule_check *check)
{
    int64_t width = divide_up(op_int(check->op, "k"), ROUTER_ROW_UNIT) * ROUTER_ROW_UNIT;
    const struct shape *declared = declared_shape(check->op, 0);
    return !declared || shape_dim(declared, -1) == width ||
           rule_broken(check, NULL, FAULT_LAYOUT, "declare them so, and slice them",
                       "pads the rows of its results to %" PRId64, width);
}

/* clang-format off */
#define SUITS_MESH { .holds = suits_mesh, .text = "the shapes suit each other and the mesh" }
/* clang-format on */

static const struct device_rule router_rules[] = {
    { "*", NEEDS_TILE, ONLY(BF16) },
    { .holds = has_router_sizes, .text = "there are 32 tokens of whole tiles and 128 experts, and k is at most 32" },
    { .holds = declares_padded_rows, .text = "the results' rows are k rounded up to 8", .miscomputes = true },
    { 0 },
};

static const struct device_rule dispatch_rules[] = {
    { "input_tensor", NEEDS_ROW_MAJOR, ONLY(BF16) },
    { "expert_indices", NEEDS_ROW_MAJOR, ONLY(U16) },
    { "expert_mapping", NEEDS_ROW_MAJOR, ONLY(U16), .miscomputes = true },
    SUITS_MESH,
    { .holds = dispatches_as_declared,
      .text = "batch x 1 x sequence tokens become 1 x batches x sequence",
      .miscomputes = true },
    { 0 },
};

static const struct device_rule dispatch_metadata_rules[] = {
    { "input_tensor expert_scores", NEEDS_ROW_MAJOR, ONLY(BF16) },
    { "expert_indices", NEEDS_ROW_MAJOR, ONLY(U16) },
    { "expert_mapping", NEEDS_ROW_MAJOR, ONLY(U16), .miscomputes = true },
    SUITS_MESH,
    { 0 },
};

static const struct device_rule combine_rules[] = {
    { "input_tensor", NEEDS_ROW_MAJOR, ONLY(BF16) },
    { "expert_metadata expert_mapping", NEEDS_ROW_MAJOR, ONLY(U16) },
    SUITS_MESH,
    { .holds = combines_as_declared,
      .since = SHARD_DIM_SINCE,
      .text = "the tokens are shared out along output_shard_dim",
      .miscomputes = true },
    { 0 },
};

static const struct device_rule remap_rules[] = {
    { "topk_tensor", NEEDS_ROW_MAJOR },
    { "expert_metadata expert_mapping", NEEDS_ROW_MAJOR, ONLY(U16) },
    SUITS_MESH,
    { 0 },
};

static void plan_rows(struct plan *plan, const struct op *op, int result, enum dtype dtype)
{
    struct device_tensor rows = with_layout(asked_result(op, result), LAYOUT_ROW_MAJOR);
    rows.dtype = dtype;
    plan->results[result] = plan_allocate(plan, "result", rows);
    plan->has_unknown_scratch = true;
}

static void plan_router(struct plan *plan, const struct op *op)
{
    enum { ROUTER_CORES = 12 }; /* each beside a bank of DRAM */
    if (plan->target->chip.dram_banks < ROUTER_CORES)
        plan_throw(plan, FAULT_LAYOUT, NULL, "needs %d banks of DRAM, as Wormhole has", ROUTER_CORES);
    plan_rows(plan, op, 0, DTYPE_U16);
    plan_rows(plan, op, 1, DTYPE_BF16);
}

static void plan_routing(struct plan *plan, const struct op *op)
{
    for (int i = 0; i < op->result_count; i++)
        plan_rows(plan, op, i, op_operand_type(op, i)->dtype);
}

/* Unless the op is given buffers, the tokens go to DRAM, and the indices and the scores to the L1 of the first core. */
static void plan_dispatch_metadata(struct plan *plan, const struct op *op)
{
    static const struct core_range first_core = { 0 };
    int buffers = op_operand_index(op, "dispatched_buffer");
    plan->has_unknown_scratch = true;
    for (int i = 0; i < op->result_count; i++) {
        struct device_tensor result = { op->results[i].type->shape,
                                        op_operand_type(op, i)->dtype,
                                        { LAYOUT_ROW_MAJOR, MEMORY_DRAM } };
        if (i != INPUT)
            result.placement = (struct placement){ LAYOUT_ROW_MAJOR,
                                                   MEMORY_L1,
                                                   SHARDING_HEIGHT,
                                                   .shard_height = row_count(&result.shape),
                                                   .shard_width = shape_dim(&result.shape, -1),
                                                   .grid_rows = 1,
                                                   .grid_columns = 1,
                                                   .range_count = 1,
                                                   .ranges = &first_core };
        plan->results[i] =
            op_operand(op, buffers) ? planned_operand(op, buffers + i) : plan_allocate(plan, "result", result);
    }
}

/* clang-format off */
#define ROUTING(rules_) \
    .infer = infer_routing, .index_limit = routing_limit, .traits = TRAIT_COLLECTIVE, .rules = rules_, .plan = plan_routing
#define GROUP_ATTRS { "num_devices", FORM_I64 }, { "cluster_axis", FORM_I64 }
#define MASK { "expert_mapping", INDICES | OWNER_MASK }
#define SCORED \
    { "input_tensor" }, { "expert_indices", INDICES }, { "expert_scores" }, { "expert_mapping", INDICES | OWNERS }
#define DISPATCH_METADATA \
    .summary = "An all_to_all_dispatch that also gathers the scores, and whose mapping lists each expert's chip.", \
    .attrs = { GROUP_ATTRS }, .results = 3, .infer = infer_dispatch_metadata, .run = run_dispatch, \
    .index_limit = routing_limit
/* clang-format on */

const struct op_def experts_ops[] = {
    { .code = OP_TOPK_ROUTER_GPT,
      .dialects = TTIR | TTNN,
      .summary = "The k experts with the highest input . weight + bias for each token, and the softmax of those "
                 "scores. In TTNN zeros pad the rows.",
      .operands = { { "input" }, { "weight" }, { "bias" } },
      .attrs = { { "k", FORM_I32 }, { "num_experts", FORM_I32 } },
      .results = 2,
      .infer = infer_router,
      .run = run_router,
      .rules = router_rules,
      .plan = plan_router,
      .call = "experimental::topk_router_gpt(input, weight_tensor=weight, bias_tensor=bias, k, num_experts)" },
    { .code = OP_ALL_TO_ALL_DISPATCH,
      ROUTING(dispatch_rules),
      .dialects = TTIR | TTNN,
      .summary = "Gathers tokens and their experts' indices along cluster_axis. A token that has no expert on a chip, "
                 "by a mapping of experts x chips, is zeros there, where a card leaves it unwritten.",
      .operands = { { "input_tensor" }, { "expert_indices", INDICES }, MASK },
      .attrs = { GROUP_ATTRS },
      .results = 2,
      .run = run_dispatch,
      .call = "all_to_all_dispatch(input_tensor, expert_indices, expert_mapping, cluster_axis=cluster_axis, -, -, -, "
              "M, ~num_devices)" },
    { .code = OP_ALL_TO_ALL_DISPATCH_METADATA,
      DISPATCH_METADATA,
      .dialects = TTIR,
      .operands = { SCORED },
      .traits = TRAIT_COLLECTIVE },
    { .code = OP_ALL_TO_ALL_DISPATCH_METADATA,
      DISPATCH_METADATA,
      .dialects = TTNN,
      .operands = { SCORED,
                    { "dispatched_buffer", OPTIONAL | UNREAD },
                    { "indices_buffer", OPTIONAL | UNREAD },
                    { "scores_buffer", OPTIONAL | UNREAD },
                    { "cross_device_semaphore", OPTIONAL | SEMAPHORE } },
      .traits = TRAIT_COLLECTIVE | TRAIT_SEGMENTED,
      .rules = dispatch_metadata_rules,
      .plan = plan_dispatch_metadata,
      .call = "experimental::all_to_all_dispatch_metadata(input_tensor, expert_indices, expert_scores, expert_mapping, "
              "-, cluster_axis=cluster_axis, ~num_devices)" },
    { .code = OP_ALL_TO_ALL_COMBINE,
      ROUTING(combine_rules),
      .dialects = TTIR | TTNN,
      .summary = "Brings the experts' outputs back to their tokens' chips, as choices x tokens. An expert that is on "
                 "no chip along cluster_axis gives zeros.",
      .operands = { { "input_tensor" }, { "expert_metadata", INDICES }, MASK },
      .attrs = { GROUP_ATTRS, { "num_experts_per_tok", FORM_I64 }, { "output_shard_dim", FORM_I64, OPTIONAL, 2 } },
      .run = run_combine,
      .call = "all_to_all_combine(input_tensor, expert_mapping_tensor=expert_mapping, "
              "expert_metadata_tensor=expert_metadata, false, -, -, M, cluster_axis, output_shard_dim, ~num_devices, "
              "~num_experts_per_tok)" },
    { .code = OP_MOE_EXPERT_TOKEN_REMAP,
      ROUTING(remap_rules),
      .dialects = TTIR | TTNN,
      .summary = "Each token's scores for the chosen ones of a chip's own experts, and for each reduction_size tokens "
                 "a mask of the experts in use.",
      .operands = { { "topk_tensor" }, MASK, { "expert_metadata", INDICES } },
      .attrs = { { "reduction_size", FORM_I64 } },
      .results = 2,
      .run = run_remap,
      .call = "moe_expert_token_remap(topk_tensor, expert_mapping, expert_metadata, M, -, -, reduction_size)" },
    { 0 },
};
