/* Mixture of experts: the experts' arithmetic, fused. It is done in f32, for only the tokens that chose an expert. */
#include "families/common/fused.h"
#include "families/common/routing.h"
#include "ir/fields.h"
#include "kernels/expert.h"

enum { INPUT, CHOICES, SCORES, MAPPING, FIRST_WEIGHTS, SECOND_WEIGHTS };

/* The tables of moe_gpt hold 32-bit words, and an entry starts every 16 bytes. */
enum { ENTRY_WORDS = 4 };
enum { COUNTS, RECORDS, TOKEN_LISTS, TILED_OUTPUTS, OUTPUTS };
enum { DENSE_RECORDS = 1, DENSE_TOKEN_LISTS, DENSE_COUNTS };

static const double SWIGLU_LIMIT = 7, SWIGLU_SLOPE = 1.702;

static bool infer_counted(const struct op *op, struct shape *results, struct diag *diag)
{
    return check_routing_counts(op, diag) && infer_declared(op, results, diag);
}

static bool infer_gpt(const struct op *op, struct shape *results, struct diag *diag)
{
    for (int operand = FIRST_WEIGHTS; operand <= SECOND_WEIGHTS; operand++) {
        const struct shape *weights = op_operand_shape(op, operand);
        if (weights->rank != PACKED_RANK || shape_dim(weights, -1) != PACKED_WIDTH)
            return op_error(diag, op, "%s must have rank %d and a last dim of %d, but has shape %s",
                            op_operand_def(op, operand)->name, PACKED_RANK, PACKED_WIDTH, shape_phrase(weights).text);
    }
    return check_same_dim(op, FIRST_WEIGHTS, 0, SECOND_WEIGHTS, 0, diag) &&
           check_same_dim(op, FIRST_WEIGHTS, 2, SECOND_WEIGHTS, 2, diag) &&
           check_rank(op, CHOICES, 2, LIMIT_RANK, diag) && check_rank(op, SCORES, 2, LIMIT_RANK, diag) &&
           infer_counted(op, results, diag);
}

static bool check_whole_tiles(const struct op *op, const char *what, int64_t size, struct diag *diag)
{
    return (is_within(size, 1, LIMIT_ELEMENTS) && size % TILE_SIZE == 0) ||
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
           check_word(op, "activation_function", "silu swiglu gelu", diag) &&
           (op->dialect == TTNN || check_expert_weights(op, diag)) && infer_counted(op, results, diag);
}

static bool infer_prepared(const struct op *op, struct shape *results, struct diag *diag)
{
    return check_sizes(op, op_int(op, "hidden_size"), diag) &&
           (op_operand_index(op, "bias_0") < 0 || check_all_or_none(op, "bias_0", 2, diag)) &&
           infer_declared(op, results, diag);
}

/* -1 if the op takes its weights packed, or not this one. */
static int plain_operand(const struct op *op, enum projection projection)
{
    static const char *const names[] = { "w0", "w1", "w2" };
    return op_operand_index(op, names[projection]);
}

static int bias_operand(const struct op *op, enum projection projection)
{
    static const char *const names[] = { "bias_0", "bias_1", "bias_2" };
    return op_operand_index(op, names[projection]);
}

static int packed_operand(enum projection projection)
{
    return projection == PROJECTION_DOWN ? SECOND_WEIGHTS : FIRST_WEIGHTS;
}

/* The experts of moe_gpt are square, and have a bias if their weights have the rows for one. */
static struct expert_ring ring_of(const struct op *op)
{
    if (op_is_among(op, OPS(OP_PREPARE_MOE_COMPUTE_W0_W1_WEIGHTS, OP_PREPARE_MOE_COMPUTE_W2_WEIGHTS)))
        return (struct expert_ring){ shape_dim(declared_shape(op, 0), -PACKED_RANK), op_int(op, "hidden_size"),
                                     op_int(op, "intermediate_size"),
                                     op_named_operand(op, "bias_0") || op_named_operand(op, "bias_2") };
    const struct shape *weights = op_operand_shape(op, FIRST_WEIGHTS);
    int64_t cores = shape_dim(weights, -PACKED_RANK), hidden = shape_dim(op_operand_shape(op, INPUT), -1);
    if (op_is(op, OP_MOE_GPT))
        return (struct expert_ring){ cores, hidden, hidden, shape_dim(weights, -2) > hidden, .deals_in_pairs = true };
    return (struct expert_ring){ cores, hidden, op_int(op, "intermediate_size"), op_bool(op, "has_bias") };
}

static void expect_plain(struct phrase *misfit, const struct op *op, enum projection projection, int64_t layers,
                         int64_t slots)
{
    struct expert_ring ring = ring_of(op);
    int operand = plain_operand(op, projection), bias = bias_operand(op, projection);
    struct shape wanted = projection == PROJECTION_DOWN ? SHAPE(layers, slots, ring.intermediate, ring.hidden)
                                                        : SHAPE(layers, slots, ring.hidden, ring.intermediate);
    if (!*misfit->text && !shape_equal(op_operand_shape(op, operand), &wanted))
        *misfit = phrase_printf("%s must be %s, but is %s", op_operand_def(op, operand)->name,
                                shape_phrase(&wanted).text, shape_phrase(op_operand_shape(op, operand)).text);
    if (op_operand(op, bias))
        expect_operand_rows(misfit, op, bias, capped_product(layers, slots), wanted.dims[3]);
}

static void expect_packed(struct phrase *misfit, const struct op *op, enum projection projection,
                          const struct shape *shape, int64_t layers, int64_t slots)
{
    struct expert_ring ring = ring_of(op);
    if (!*misfit->text &&
        (!expert_fits_packed(&ring, projection, shape) || shape->dims[1] != layers || shape->dims[2] != slots))
        *misfit = phrase_printf("%s cannot be the packed weights of %" PRId64 " experts of %" PRId64 "x%" PRId64,
                                shape_phrase(shape).text, slots, ring.hidden, ring.intermediate);
}

static int64_t weights_dim(const struct op *op, int axis)
{
    return shape_dim(op_operand_shape(op, FIRST_WEIGHTS), axis - (plain_operand(op, PROJECTION_GATE) < 0));
}

static int64_t layer_count(const struct op *op)
{
    return weights_dim(op, -4);
}

static int64_t slot_count(const struct op *op)
{
    return weights_dim(op, -3);
}

static struct phrase experts_misfit(const struct op *op)
{
    struct phrase misfit = { "" };
    if (!is_within(op_int(op, "layer_id"), 0, layer_count(op) - 1))
        return phrase_printf("the weights have no layer %" PRId64, op_int(op, "layer_id"));
    expect_operand_rows(&misfit, op, INPUT, row_count(choices_shape(op)), ring_of(op).hidden);
    for (enum projection projection = 0; projection < PROJECTION_COUNT; projection++)
        if (plain_operand(op, projection) >= 0)
            expect_plain(&misfit, op, projection, layer_count(op), slot_count(op));
        else
            expect_packed(&misfit, op, projection, op_operand_shape(op, packed_operand(projection)), layer_count(op),
                          slot_count(op));
    return misfit;
}

static struct expert_weights plain_weights(const struct execution *execution, enum projection projection, int64_t layer,
                                           int64_t slot)
{
    struct tensor all = execution->operands[plain_operand(execution->op, projection)];
    struct expert_weights weights = { tensor_select(tensor_select(all, 0, layer), 0, slot) };
    int bias = bias_operand(execution->op, projection);
    if (op_operand(execution->op, bias))
        weights.bias = tensor_row(execution->operands[bias], layer * all.shape.dims[1] + slot);
    return weights;
}

static struct tensor packed_part(struct tensor packed, int64_t layer, int64_t slot)
{
    return tensor_select(tensor_select(packed, 1, layer), 1, slot);
}

static bool run_prepare(struct execution *execution)
{
    const struct op *op = execution->op;
    struct expert_ring ring = ring_of(op);
    int64_t layers = shape_dim(op_operand_shape(op, 0), -4), slots = shape_dim(op_operand_shape(op, 0), -3);
    struct tensor packed = zeroed_tensor(execution->heap, execution->operands->dtype, execution_shape(execution, 0));
    for (enum projection projection = 0; projection < PROJECTION_COUNT; projection++) {
        struct phrase misfit = { "" };
        if (plain_operand(op, projection) < 0)
            continue;
        expect_plain(&misfit, op, projection, layers, slots);
        expect_packed(&misfit, op, projection, &packed.shape, layers, slots);
        if (!check_suits_mesh(execution, misfit))
            return false;
        for (int64_t i = 0; i < layers * slots; i++)
            expert_pack(&ring, projection, plain_weights(execution, projection, i / slots, i % slots),
                        packed_part(packed, i / slots, i % slots));
    }
    execution->results[0] = packed;
    return true;
}

static struct tensor project(const struct execution *execution, enum projection projection, int64_t slot,
                             struct tensor tokens)
{
    struct expert_ring ring = ring_of(execution->op);
    int64_t layer = op_int(execution->op, "layer_id");
    struct expert_weights weights =
        plain_operand(execution->op, projection) >= 0
            ? plain_weights(execution, projection, layer, slot)
            : expert_unpack(execution->heap, &ring, projection,
                            packed_part(execution->operands[packed_operand(projection)], layer, slot));
    return fused_product(execution->heap, tokens, weights.matrix, weights.bias.data ? &weights.bias : NULL);
}

static struct tensor activate(const struct execution *execution, struct tensor gates, struct tensor ups)
{
    const struct attr *named = op_attr(execution->op, "activation_function");
    struct phrase word = named ? attr_word(named) : (struct phrase){ "" };
    struct formula formula = { .shape = gates.shape };
    int gate = formula_input(&formula, gates), up = formula_input(&formula, ups);
    if (op_is(execution->op, OP_MOE_GPT) || same_text(word.text, "swiglu")) {
        up = fused_with_number(&formula, STEP_MINIMUM, up, SWIGLU_LIMIT);
        up = fused_with_number(&formula, STEP_ADD, fused_with_number(&formula, STEP_MAXIMUM, up, -SWIGLU_LIMIT), 1);
        gate = fused_with_number(&formula, STEP_MINIMUM, gate, SWIGLU_LIMIT);
        int steep = fused_with_number(&formula, STEP_MULTIPLY, gate, SWIGLU_SLOPE);
        gate = fused_step(&formula, STEP_MULTIPLY, gate, formula_unary(&formula, STEP_SIGMOID, DTYPE_F32, steep));
    } else {
        gate = formula_unary(&formula, same_text(word.text, "gelu") ? STEP_GELU_TANH : STEP_SILU, DTYPE_F32, gate);
    }
    fused_step(&formula, STEP_MULTIPLY, gate, up);
    return formula_evaluate(execution->heap, &formula);
}

static struct visits visits_to_slot(struct heap *heap, struct visits all, int64_t slot)
{
    struct visits own = { HEAP_SCRATCH(heap, struct visit, all.count) };
    for (int64_t i = 0; i < all.count; i++)
        if (all.items[i].slot == slot)
            own.items[own.count++] = all.items[i];
    return own;
}

/* A row for each of one expert's visits, of which there are some. */
static struct tensor apply_expert(const struct execution *execution, struct visits visits)
{
    struct tensor input = execution->operands[INPUT];
    struct tensor tokens =
        tensor_create(execution->heap, input.dtype, SHAPE(visits.count, shape_dim(&input.shape, -1)));
    for (int64_t i = 0; i < visits.count; i++)
        tensor_assign(tensor_row(tokens, i), tensor_row(input, visits.items[i].token));
    int64_t slot = visits.items->slot;
    struct tensor gates = project(execution, PROJECTION_GATE, slot, tokens);
    struct tensor ups = project(execution, PROJECTION_UP, slot, tokens);
    return project(execution, PROJECTION_DOWN, slot, activate(execution, gates, ups));
}

static bool deliver_computed(const struct execution *member, struct tensor combined)
{
    struct visits all;
    if (!visits_find(member, member->chip, slot_count(member->op), &all))
        return false;
    for (int64_t slot = 0; slot < slot_count(member->op); slot++) {
        const struct buffer *mark = heap_mark(member->heap);
        struct visits own = visits_to_slot(member->heap, all, slot);
        struct tensor outputs = own.count ? apply_expert(member, own) : (struct tensor){ 0 };
        for (int64_t i = 0; i < own.count; i++)
            tensor_assign(tensor_row(combined, own.items[i].choice * combined.shape.dims[1] + own.items[i].token),
                          tensor_row(outputs, i));
        heap_rewind(member->heap, mark);
    }
    return true;
}

static bool run_compute(struct execution *execution)
{
    const struct op *op = execution->op;
    struct shape combined = SHAPE(shape_dim(choices_shape(op), -1), row_count(choices_shape(op)), ring_of(op).hidden);
    struct phrase misfit = experts_misfit(op);
    expect_combined(&misfit, op, execution->target->mesh, combined);
    return check_suits_mesh(execution, misfit) && combine_in_group(execution, combined, deliver_computed);
}

/* A token, its choice for each slot, and its score for each. */
static int64_t record_words(int64_t slots)
{
    return divide_up(1 + 2 * slots, ENTRY_WORDS) * ENTRY_WORDS;
}

static void write_records(const struct execution *execution, struct visits visits, uint32_t *records)
{
    int64_t slots = slot_count(execution->op), choices = shape_dim(choices_shape(execution->op), -1);
    for (int64_t i = 0; i < visits.count; records += record_words(slots)) {
        int64_t token = visits.items[i].token;
        records[0] = (uint32_t)token;
        for (int64_t slot = 0; slot < slots; slot++)
            records[1 + slot] = (uint32_t)choices + 1;
        for (; i < visits.count && visits.items[i].token == token; i++) {
            struct visit visit = visits.items[i];
            double score = number_real(tensor_number(&execution->operands[SCORES], token * choices + visit.choice));
            records[1 + visit.slot] = (uint32_t)visit.choice;
            records[1 + slots + visit.slot] = bf16_from_float((float)score, ROUND_NEAREST_EVEN);
        }
    }
    records[0] = UINT32_MAX;
}

static void expect_room(struct phrase *misfit, const char *what, const struct shape *shape, int64_t rows, int64_t width)
{
    if (!*misfit->text && (!shape->rank || row_count(shape) < rows || shape_dim(shape, -1) != width))
        *misfit = phrase_printf("%s must be at least %" PRId64 " rows of %" PRId64 ", but is %s", what, rows, width,
                                shape_phrase(shape).text);
}

static struct phrase gpt_misfit(const struct op *op)
{
    int64_t slots = slot_count(op), tokens = row_count(choices_shape(op));
    struct phrase misfit = experts_misfit(op);
    expect_operand_rows(&misfit, op, SCORES, tokens, shape_dim(choices_shape(op), -1));
    expect_result_rows(&misfit, op, COUNTS, 1, divide_up(slots, ENTRY_WORDS) * ENTRY_WORDS);
    expect_result_rows(&misfit, op, RECORDS, 1, capped_product(tokens + 1, record_words(slots)));
    expect_result_rows(&misfit, op, TOKEN_LISTS, slots, (tokens + 1) * ENTRY_WORDS);
    expect_room(&misfit, "result 4", declared_shape(op, OUTPUTS), capped_product(slots, tokens), ring_of(op).hidden);
    expect_result_rows(&misfit, op, TILED_OUTPUTS, row_count(declared_shape(op, OUTPUTS)), ring_of(op).hidden);
    return misfit;
}

static bool run_gpt(struct execution *execution)
{
    const struct op *op = execution->op;
    struct tensor *results = execution->results;
    int64_t tokens = row_count(choices_shape(op));
    struct visits all;
    if (!check_suits_mesh(execution, gpt_misfit(op)) || !visits_find(execution, execution->chip, slot_count(op), &all))
        return false;
    for (int i = COUNTS; i <= TOKEN_LISTS; i++)
        results[i] = zeroed_tensor(execution->heap, DTYPE_U32, execution_shape(execution, i));
    results[TILED_OUTPUTS] = results[OUTPUTS] =
        zeroed_tensor(execution->heap, execution_dtype(execution, OUTPUTS), execution_shape(execution, OUTPUTS));
    write_records(execution, all, (uint32_t *)results[RECORDS].data);
    for (int64_t slot = 0; slot < slot_count(op); slot++) {
        const struct buffer *mark = heap_mark(execution->heap);
        struct visits own = visits_to_slot(execution->heap, all, slot);
        struct tensor outputs = own.count ? apply_expert(execution, own) : (struct tensor){ 0 };
        uint32_t *list = (uint32_t *)tensor_row(results[TOKEN_LISTS], slot).data;
        for (int64_t i = 0; i < own.count; i++) {
            list[i * ENTRY_WORDS] = (uint32_t)own.items[i].token;
            tensor_assign(tensor_row(results[OUTPUTS], slot * tokens + i), tensor_row(outputs, i));
        }
        list[own.count * ENTRY_WORDS] = UINT32_MAX;
        ((uint32_t *)results[COUNTS].data)[slot] = (uint32_t)own.count;
        heap_rewind(execution->heap, mark);
    }
    return true;
}

static int64_t dense_slots(const struct execution *execution)
{
    return smaller(op_int(execution->op, "experts"), LIMIT_ELEMENTS) / mesh_size(execution->target->mesh);
}

static const uint32_t *read_table(const struct execution *execution, int operand)
{
    return (const uint32_t *)tensor_contiguous_as(execution->heap, execution->operands[operand], DTYPE_U32).data;
}

static bool deliver_dense(const struct execution *member, struct tensor combined)
{
    int64_t slots = dense_slots(member), tokens = combined.shape.dims[1], stride = record_words(slots);
    const uint32_t *counts = read_table(member, DENSE_COUNTS), *lists = read_table(member, DENSE_TOKEN_LISTS),
                   *records = read_table(member, DENSE_RECORDS);
    for (int64_t slot = 0; slot < slots; slot++)
        for (int64_t i = 0, record = 0; i < counts[slot]; i++) {
            int64_t token = i < tokens ? lists[(slot * (tokens + 1) + i) * ENTRY_WORDS] : tokens;
            while (record < tokens && records[record * stride] != token)
                record++;
            int64_t choice = records[record * stride + 1 + slot];
            if (token >= tokens || record == tokens || choice >= combined.shape.dims[0])
                return op_fault(member->diag, member->op, FAULT_INDEX_RANGE,
                                "its tables disagree about token %" PRId64 " of expert %" PRId64 " on chip %d", i, slot,
                                member->chip);
            tensor_assign(tensor_row(combined, choice * tokens + token),
                          tensor_row(member->operands[INPUT], slot * tokens + i));
        }
    return true;
}

static bool run_selective_combine(struct execution *execution)
{
    const struct op *op = execution->op;
    int64_t slots = dense_slots(execution), hidden = op_int(op, "hidden_size");
    int64_t tokens = capped_product(larger(op_int(op, "batch_size"), 0), larger(op_int(op, "seq_size"), 0));
    struct shape combined = SHAPE(op_int(op, "select_experts_k"), tokens, hidden);
    struct phrase misfit = { "" };
    expect_room(&misfit, "dense_input_tensor", op_operand_shape(op, INPUT), capped_product(slots, tokens), hidden);
    expect_operand_rows(&misfit, op, DENSE_RECORDS, 1, capped_product(tokens + 1, record_words(slots)));
    expect_operand_rows(&misfit, op, DENSE_TOKEN_LISTS, slots, (tokens + 1) * ENTRY_WORDS);
    expect_operand_rows(&misfit, op, DENSE_COUNTS, 1, divide_up(slots, ENTRY_WORDS) * ENTRY_WORDS);
    expect_combined(&misfit, op, execution->target->mesh, combined);
    return check_suits_mesh(execution, misfit) && combine_in_group(execution, combined, deliver_dense);
}

/* The kernels read these as plain 16-bit words. */
static const struct device_rule gpt_rules[] = {
    { "input_tensor expert_scores", NEEDS_ROW_MAJOR, ONLY(BF16), .miscomputes = true },
    { "expert_indices expert_mapping", NEEDS_ROW_MAJOR, ONLY(U16), .miscomputes = true },
    { "w0_w1_tensor w2_tensor", NEEDS_TILE, ONLY(BFP_BF4), .miscomputes = true },
    { 0 },
};

static const struct device_rule compute_rules[] = {
    { "tilize_input_tensor tilize_expert_scores_tensor", NEEDS_ROW_MAJOR, ONLY(BF16), .miscomputes = true },
    { "tilize_expert_indices_tensor tilize_expert_mapping_tensor", NEEDS_ROW_MAJOR, ONLY(U16), .miscomputes = true },
    { 0 },
};

static const struct device_rule prepare_rules[] = { { "result", NEEDS_TILE, ONLY(BFP_BF4) }, { 0 } };

/* clang-format off */
#define COMPUTE \
    .infer = infer_compute, .run = run_compute, .index_limit = routing_limit, .traits = TRAIT_COLLECTIVE | TRAIT_SEGMENTED
#define TILIZED \
    { "tilize_input_tensor" }, { "tilize_expert_indices_tensor", INDICES }, { "tilize_expert_scores_tensor" }, \
    { "tilize_expert_mapping_tensor", INDICES | OWNERS }
#define COMPUTE_ATTRS \
    { "layer_id", FORM_UI32 }, { "output_height_shard_dim", FORM_UI32 }, { "intermediate_size", FORM_UI32 }, \
    { "activation_function", FORM_ANY, OPTIONAL }, { "cluster_axis", FORM_UI32 }
#define PREPARE \
    .dialects = TTNN, .attrs = { { "hidden_size", FORM_UI32 }, { "intermediate_size", FORM_UI32 } }, \
    .infer = infer_prepared, .run = run_prepare, .rules = prepare_rules
/* clang-format on */

const struct op_def fused_experts_ops[] = {
    { .code = OP_MOE_GPT,
      .dialects = TTIR | TTNN,
      .summary = "The experts of GPT-OSS on packed weights: three tables of the tokens that chose a chip's experts, "
                 "and their outputs twice. The outputs' layout is private to selective_reduce_combine, and not the "
                 "card's: here each expert has as many rows as there are tokens, and fills the first.",
      .operands = { { "input_tensor" },
                    { "expert_indices", INDICES },
                    { "expert_scores" },
                    { "expert_mapping", INDICES | OWNERS },
                    { "w0_w1_tensor" },
                    { "w2_tensor" } },
      .attrs = { { "output_height_shard_dim", FORM_UI32, OPTIONAL, 4 },
                 { "output_width_shard_dim", FORM_UI32, OPTIONAL, 3 },
                 { "hidden_size", FORM_UI32, OPTIONAL, 2880 },
                 { "cluster_axis", FORM_UI32, OPTIONAL } },
      .results = 5,
      .traits = TRAIT_COLLECTIVE,
      .infer = infer_gpt,
      .run = run_gpt,
      .index_limit = routing_limit,
      .rules = gpt_rules,
      .call = "experimental::moe_gpt(input_tensor, expert_indices=expert_indices, expert_scores, expert_mapping, "
              "w0_w1_tensor, w2_tensor, output_height_shard_dim, output_width_shard_dim, hidden_size, cluster_axis)" },
    { .code = OP_SELECTIVE_REDUCE_COMBINE,
      .dialects = TTIR | TTNN,
      .summary = "An all_to_all_combine down the mesh's columns, of the outputs and by the tables that moe_gpt gives.",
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
      .infer = infer_counted,
      .run = run_selective_combine,
      .call = "~prim::selective_reduce_combine(dense_input_tensor, dense_activations_tensor, dense_token_maps_tensor, "
              "dense_token_counts_tensor, hidden_size, batch_size, seq_size, select_experts_k, experts)" },
    { .code = OP_MOE_COMPUTE,
      COMPUTE,
      .dialects = TTIR,
      .summary = "Gated experts on dispatched tokens, then an all_to_all_combine. The scores are not applied.",
      .operands = { TILIZED,
                    { "w0" },
                    { "w1" },
                    { "w2" },
                    { "bias_0", OPTIONAL },
                    { "bias_1", OPTIONAL },
                    { "bias_2", OPTIONAL } },
      .attrs = { COMPUTE_ATTRS } },
    { .code = OP_MOE_COMPUTE,
      COMPUTE,
      .dialects = TTNN,
      .summary = "Gated experts with prepared weights on dispatched tokens, then an all_to_all_combine. The scores are "
                 "not applied.",
      .operands = { TILIZED,
                    { "matmul_w0_w1_tensor" },
                    { "matmul_w2_tensor" },
                    { "optional_output_tensor", OPTIONAL | UNREAD },
                    { "cross_device_semaphore", OPTIONAL | SEMAPHORE },
                    { "device", DEVICE | OPTIONAL } },
      .attrs = { COMPUTE_ATTRS,
                 { "has_bias", FORM_BOOL },
                 { "num_links", FORM_UI32, OPTIONAL, 1 },
                 { "topology", FORM_ANY, OPTIONAL },
                 { "mux_core_range_set", FORM_ANY, OPTIONAL } },
      .rules = compute_rules,
      .call = "~experimental::moe_compute(tilize_input_tensor, tilize_expert_indices_tensor, "
              "tilize_expert_scores_tensor, tilize_expert_mapping_tensor, matmul_w0_w1_tensor, matmul_w2_tensor, "
              "layer_id, output_height_shard_dim, intermediate_size, has_bias, cluster_axis, topology, num_links, "
              "activation_function)" },
    { .code = OP_PREPARE_MOE_COMPUTE_W0_W1_WEIGHTS,
      PREPARE,
      .summary = "Packs the gate and up weights for moe_compute, in the library's order.",
      .operands = { { "w0" },
                    { "w1" },
                    { "bias_0", OPTIONAL },
                    { "bias_1", OPTIONAL },
                    { "device", DEVICE | OPTIONAL } },
      .traits = TRAIT_SEGMENTED,
      .call = "~(w0, w1, bias_0, bias_1, hidden_size, intermediate_size)" },
    { .code = OP_PREPARE_MOE_COMPUTE_W2_WEIGHTS,
      PREPARE,
      .summary = "Packs the down weights for moe_compute, in the library's order.",
      .operands = { { "w2" }, { "bias_2", OPTIONAL }, { "device", DEVICE | OPTIONAL } },
      .call = "~(w2, bias_2, hidden_size, intermediate_size)" },
    { .code = OP_ALLOCATE_MOE_COMPUTE_SEMAPHORE,
      .dialects = TTNN,
      .summary = "The semaphore by which the chips of moe_compute keep in step, as simulated chips do without one.",
      .operands = { { "device", DEVICE | OPTIONAL } },
      .attrs = { { "output_height_shard_dim", FORM_UI32 },
                 { "hidden_size", FORM_UI32 },
                 { "initial_value", FORM_UI32, OPTIONAL },
                 { "mux_core_range_set", FORM_ANY } },
      .traits = TRAIT_FRESH | TRAIT_UNWRITTEN },
    { 0 },
};
