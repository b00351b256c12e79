/* Mixture of experts: routing tokens to experts on other chips, and the experts' fused arithmetic. These are read,
 * verified and printed, but not run. Most results' shapes depend on the mesh, so only their ranks are checked. */
#include "families/common/moving.h"

enum { GPT_WEIGHT_RANK = 6, GPT_WEIGHT_WIDTH = 128 };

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

/* Whichever of these the row has. */
static bool check_counts(const struct op *op, struct diag *diag)
{
    static const char *const names[] = { "num_devices",
                                         "num_experts_per_tok",
                                         "reduction_size",
                                         "select_experts_k",
                                         "experts",
                                         "hidden_size",
                                         "intermediate_size",
                                         "output_height_shard_dim",
                                         "k" };
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (!check_range(op, names[i], 1, INT64_MAX, diag))
            return false;
    return check_range(op, "cluster_axis", 0, 1, diag);
}

/* For dispatch, combine and remap. */
static bool infer_routing(const struct op *op, struct shape *results, struct diag *diag)
{
    return check_ranks(op, 3, 4, diag) && check_counts(op, diag) &&
           (op->dialect == TTIR || check_range(op, "output_shard_dim", 1, 2, diag)) &&
           infer_with_rank(op, 4, results, diag);
}

static bool check_all_or_none(const struct op *op, const char *first, int count, struct diag *diag)
{
    int begin = op_operand_index(op, first);
    for (int operand = begin + 1; operand < begin + count; operand++)
        if (!op_operand(op, operand) != !op_operand(op, begin))
            return op_error(diag, op, "takes %s and %s together or not at all", first,
                            op_operand_def(op, operand)->name);
    return true;
}

static bool infer_dispatch_metadata(const struct op *op, struct shape *results, struct diag *diag)
{
    int mapping_rank = op->dialect == TTIR ? 4 : 2;
    return check_ranks(op, 3, 4, diag) && check_rank(op, 3, mapping_rank, mapping_rank, diag) &&
           check_counts(op, diag) && (op->dialect == TTIR || check_all_or_none(op, "dispatched_buffer", 3, diag)) &&
           infer_with_rank(op, 3, results, diag);
}

static bool infer_counted(const struct op *op, struct shape *results, struct diag *diag)
{
    return check_counts(op, diag) && infer_declared(op, results, diag);
}

static bool infer_router(const struct op *op, struct shape *results, struct diag *diag)
{
    enum { INPUT, WEIGHT, BIAS };
    if (!check_ranks(op, 3, 2, diag) || !check_counts(op, diag) || !check_same_dim(op, INPUT, 1, WEIGHT, 0, diag) ||
        !check_same_dim(op, INPUT, 0, BIAS, 0, diag) || !check_same_dim(op, WEIGHT, 1, BIAS, 1, diag))
        return false;
    int64_t experts = op_operand_shape(op, WEIGHT)->dims[1];
    if (op_int(op, "num_experts") != experts)
        return op_error(diag, op, "num_experts is %" PRId64 ", but weight has %" PRId64 " columns",
                        op_int(op, "num_experts"), experts);
    if (op->dialect == TTNN) /* which pads its results */
        return infer_with_rank(op, 2, results, diag);
    results[0] = results[1] = SHAPE(op_operand_shape(op, INPUT)->dims[0], op_int(op, "k"));
    return true;
}

static bool infer_gpt(const struct op *op, struct shape *results, struct diag *diag)
{
    enum { INDEX_OPERAND = 1, SCORES, FIRST_WEIGHTS = 4, SECOND_WEIGHTS };
    for (int operand = FIRST_WEIGHTS; operand <= SECOND_WEIGHTS; operand++) {
        const struct shape *weights = op_operand_shape(op, operand);
        if (weights->rank != GPT_WEIGHT_RANK || shape_dim(weights, -1) != GPT_WEIGHT_WIDTH)
            return op_error(diag, op, "%s must have rank %d and a last dim of %d, but has shape %s",
                            op_operand_def(op, operand)->name, GPT_WEIGHT_RANK, GPT_WEIGHT_WIDTH,
                            shape_phrase(weights).text);
    }
    return check_same_dim(op, FIRST_WEIGHTS, 0, SECOND_WEIGHTS, 0, diag) &&
           check_same_dim(op, FIRST_WEIGHTS, 2, SECOND_WEIGHTS, 2, diag) &&
           check_rank(op, INDEX_OPERAND, 2, LIMIT_RANK, diag) && check_rank(op, SCORES, 2, LIMIT_RANK, diag) &&
           infer_counted(op, results, diag);
}

static bool check_whole_tiles(const struct op *op, const char *what, int64_t size, struct diag *diag)
{
    return (size > 0 && size % TILE_SIZE == 0) ||
           op_error(diag, op, "%s must be a positive multiple of 32, but is %" PRId64, what, size);
}

static bool check_sizes(const struct op *op, int64_t hidden, struct diag *diag)
{
    return check_whole_tiles(op, "the hidden size", hidden, diag) &&
           check_whole_tiles(op, "intermediate_size", op_int(op, "intermediate_size"), diag);
}

/* w0 is layers x experts x hidden x intermediate. */
static bool check_expert_weights(const struct op *op, struct diag *diag)
{
    int w0 = op_operand_index(op, "w0"), bias = op_operand_index(op, "bias_0");
    if (!check_rank(op, w0, 4, 4, diag) || !check_same_dim(op, 0, -1, w0, 2, diag) ||
        !check_all_or_none(op, "bias_0", 3, diag))
        return false;
    for (int i = 0; i < 3 && op_operand(op, bias); i++)
        if (!check_rank(op, bias + i, 3, 3, diag) || !check_same_dim(op, w0, 0, bias + i, 0, diag) ||
            !check_same_dim(op, w0, 1, bias + i, 1, diag) || !check_same_dim(op, w0, i < 2 ? 3 : 2, bias + i, 2, diag))
            return false;
    return true;
}

static bool infer_compute(const struct op *op, struct shape *results, struct diag *diag)
{
    return check_rank(op, 0, 2, LIMIT_RANK, diag) && check_sizes(op, shape_dim(op_operand_shape(op, 0), -1), diag) &&
           (op->dialect == TTNN || check_expert_weights(op, diag)) && infer_counted(op, results, diag);
}

static bool infer_prepared(const struct op *op, struct shape *results, struct diag *diag)
{
    return check_sizes(op, op_int(op, "hidden_size"), diag) &&
           (op_operand_index(op, "bias_0") < 0 || check_all_or_none(op, "bias_0", 2, diag)) &&
           infer_declared(op, results, diag);
}

/* clang-format off */
#define ROUTING_ATTRS { "num_devices", FORM_I64 }, { "cluster_axis", FORM_I64 }
#define ROUTED { "input_tensor" }, { "expert_indices" }, { "expert_scores" }, { "expert_mapping" }
#define TILIZED \
    { "tilize_input_tensor" }, { "tilize_expert_indices_tensor" }, { "tilize_expert_scores_tensor" }, \
    { "tilize_expert_mapping_tensor" }
#define COMPUTE_ATTRS \
    { "layer_id", FORM_UI32 }, { "output_height_shard_dim", FORM_UI32 }, { "intermediate_size", FORM_UI32 }, \
    { "activation_function", FORM_ANY, OPTIONAL }, { "cluster_axis", FORM_UI32 }
/* clang-format on */

const struct op_def experts_ops[] = {
    { .code = OP_TOPK_ROUTER_GPT,
      .dialects = TTIR | TTNN,
      .summary = "Scores the experts for each token, and gives the k best with their weights.",
      .operands = { { "input" }, { "weight" }, { "bias" } },
      .attrs = { { "k", FORM_I32 }, { "num_experts", FORM_I32 } },
      .results = 2,
      .infer = infer_router },
    { .code = OP_ALL_TO_ALL_DISPATCH,
      .dialects = TTIR | TTNN,
      .summary = "Sends tokens to the chips that hold their experts.",
      .operands = { { "input_tensor" }, { "expert_indices" }, { "expert_mapping" } },
      .attrs = { ROUTING_ATTRS },
      .results = 2,
      .traits = TRAIT_COLLECTIVE,
      .infer = infer_routing },
    { .code = OP_ALL_TO_ALL_DISPATCH_METADATA,
      .dialects = TTIR,
      .summary = "Sends tokens to the chips that hold their experts, with their indices and scores.",
      .operands = { ROUTED },
      .attrs = { ROUTING_ATTRS },
      .results = 3,
      .traits = TRAIT_COLLECTIVE,
      .infer = infer_dispatch_metadata },
    { .code = OP_ALL_TO_ALL_DISPATCH_METADATA,
      .dialects = TTNN,
      .summary = "Sends tokens to the chips that hold their experts, with their indices and scores.",
      .operands = { ROUTED,
                    { "dispatched_buffer", OPTIONAL },
                    { "indices_buffer", OPTIONAL },
                    { "scores_buffer", OPTIONAL },
                    { "cross_device_semaphore", OPTIONAL | SEMAPHORE } },
      .attrs = { ROUTING_ATTRS },
      .results = 3,
      .traits = TRAIT_COLLECTIVE | TRAIT_SEGMENTED,
      .infer = infer_dispatch_metadata },
    { .code = OP_ALL_TO_ALL_COMBINE,
      .dialects = TTIR | TTNN,
      .summary = "Brings the experts' outputs back to the chips that their tokens came from.",
      .operands = { { "input_tensor" }, { "expert_metadata" }, { "expert_mapping" } },
      .attrs = { ROUTING_ATTRS, { "num_experts_per_tok", FORM_I64 }, { "output_shard_dim", FORM_I64, OPTIONAL, 2 } },
      .traits = TRAIT_COLLECTIVE,
      .infer = infer_routing },
    { .code = OP_SELECTIVE_REDUCE_COMBINE,
      .dialects = TTIR | TTNN,
      .summary = "Sends dense blocks of the experts' outputs back to their tokens' chips.",
      .operands = { { "dense_input_tensor" },
                    { "dense_activations_tensor" },
                    { "dense_token_maps_tensor" },
                    { "dense_token_counts_tensor" } },
      .attrs = { { "hidden_size", FORM_UI32 },
                 { "batch_size", FORM_UI32 },
                 { "seq_size", FORM_UI32 },
                 { "select_experts_k", FORM_UI32 },
                 { "experts", FORM_UI32 } },
      .traits = TRAIT_COLLECTIVE,
      .infer = infer_counted },
    { .code = OP_MOE_EXPERT_TOKEN_REMAP,
      .dialects = TTIR | TTNN,
      .summary = "Turns routing weights for all experts into those for a chip's own, with a mask of the ones in use.",
      .operands = { { "topk_tensor" }, { "expert_mapping" }, { "expert_metadata" } },
      .attrs = { { "reduction_size", FORM_I64 } },
      .results = 2,
      .traits = TRAIT_COLLECTIVE,
      .infer = infer_routing },
    { .code = OP_MOE_GPT,
      .dialects = TTIR | TTNN,
      .summary = "The experts of GPT-OSS, fused.",
      .operands = { ROUTED, { "w0_w1_tensor" }, { "w2_tensor" } },
      .attrs = { { "output_height_shard_dim", FORM_UI32, OPTIONAL, 4 },
                 { "output_width_shard_dim", FORM_UI32, OPTIONAL, 3 },
                 { "hidden_size", FORM_UI32, OPTIONAL, 2880 },
                 { "cluster_axis", FORM_UI32, OPTIONAL } },
      .results = 5,
      .traits = TRAIT_COLLECTIVE,
      .infer = infer_gpt },
    { .code = OP_MOE_COMPUTE,
      .dialects = TTIR,
      .summary = "Gated experts, fused with the combining of their outputs.",
      .operands = { TILIZED,
                    { "w0" },
                    { "w1" },
                    { "w2" },
                    { "bias_0", OPTIONAL },
                    { "bias_1", OPTIONAL },
                    { "bias_2", OPTIONAL } },
      .attrs = { COMPUTE_ATTRS },
      .traits = TRAIT_COLLECTIVE | TRAIT_SEGMENTED,
      .infer = infer_compute },
    { .code = OP_MOE_COMPUTE,
      .dialects = TTNN,
      .summary = "Gated experts on prepared weights, fused with the combining of their outputs.",
      .operands = { TILIZED,
                    { "matmul_w0_w1_tensor" },
                    { "matmul_w2_tensor" },
                    { "optional_output_tensor", OPTIONAL },
                    { "cross_device_semaphore", OPTIONAL | SEMAPHORE },
                    { "device", DEVICE | OPTIONAL } },
      .attrs = { COMPUTE_ATTRS,
                 { "has_bias", FORM_BOOL },
                 { "num_links", FORM_UI32, OPTIONAL, 1 },
                 { "topology", FORM_ANY, OPTIONAL },
                 { "mux_core_range_set", FORM_ANY, OPTIONAL } },
      .traits = TRAIT_COLLECTIVE | TRAIT_SEGMENTED,
      .infer = infer_compute },
    { .code = OP_PREPARE_MOE_COMPUTE_W0_W1_WEIGHTS,
      .dialects = TTNN,
      .summary = "Lays out the gate and up weights for moe_compute.",
      .operands = { { "w0" },
                    { "w1" },
                    { "bias_0", OPTIONAL },
                    { "bias_1", OPTIONAL },
                    { "device", DEVICE | OPTIONAL } },
      .attrs = { { "hidden_size", FORM_UI32 }, { "intermediate_size", FORM_UI32 } },
      .traits = TRAIT_SEGMENTED,
      .infer = infer_prepared },
    { .code = OP_PREPARE_MOE_COMPUTE_W2_WEIGHTS,
      .dialects = TTNN,
      .summary = "Lays out the down weights for moe_compute.",
      .operands = { { "w2" }, { "bias_2", OPTIONAL }, { "device", DEVICE | OPTIONAL } },
      .attrs = { { "hidden_size", FORM_UI32 }, { "intermediate_size", FORM_UI32 } },
      .infer = infer_prepared },
    { .code = OP_ALLOCATE_MOE_COMPUTE_SEMAPHORE,
      .dialects = TTNN,
      .summary = "The semaphore by which the chips of moe_compute keep in step.",
      .operands = { { "device", DEVICE | OPTIONAL } },
      .attrs = { { "output_height_shard_dim", FORM_UI32 },
                 { "hidden_size", FORM_UI32 },
                 { "initial_value", FORM_UI32, OPTIONAL },
                 { "mux_core_range_set", FORM_ANY } },
      .traits = TRAIT_FRESH },
    { 0 },
};
