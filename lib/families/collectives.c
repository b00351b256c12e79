/* Ops between the chips of a mesh, which act in groups; see families/common/chip_group.h.
 *
 * The verifier does not know the mesh, so whether an op suits it is asked by its kernel, and in TTNN by a rule too. */
#include "families/common/chip_group.h"
#include "families/common/moving.h"
#include "kernels/arrange.h"
#include "kernels/formula.h"

/* The attribute that names the dim which the op joins or divides among a group; NULL if it does neither. */
static const char *resized_dim(const struct op *op)
{
    return op_is(op, OP_ALL_GATHER)       ? "all_gather_dim"
           : op_is(op, OP_REDUCE_SCATTER) ? "scatter_dim"
           : op_is(op, OP_MESH_PARTITION) ? "dim"
                                          : NULL;
}

static int resized_axis(const struct op *op)
{
    return op_axis(op, resized_dim(op), op_operand_shape(op, 0)->rank);
}

static struct phrase group_misfit(const struct op *op, struct mesh mesh)
{
    struct tensor table = chip_table(op, "replica_groups");
    if (table.data && tensor_count(&table) != mesh_size(mesh))
        return phrase_printf("replica_groups has %" PRId64 " chips", tensor_count(&table));
    if (!resized_dim(op) || !declared_shape(op, 0))
        return (struct phrase){ "" };
    struct chip_group group;
    chip_group_find(op, mesh, 0, &group);
    int axis = resized_axis(op);
    int64_t before = op_operand_shape(op, 0)->dims[axis],
            after = shape_dim(declared_shape(op, 0), axis - op_operand_shape(op, 0)->rank);
    if (op_is(op, OP_ALL_GATHER) ? before * group.count == after : before == after * group.count)
        return (struct phrase){ "" };
    return phrase_printf("dim %d goes from %" PRId64 " to %" PRId64 " in a group of %d", axis, before, after,
                         group.count);
}

static bool join_group(const struct execution *execution, struct chip_group *group)
{
    struct mesh mesh = execution->target->mesh;
    if (!check_suits_mesh(execution, group_misfit(execution->op, mesh)))
        return false;
    chip_group_find(execution->op, mesh, execution->chip, group);
    return true;
}

/* For an op that gives a whole group the same result. */
static bool take_earlier_result(struct execution *execution, const struct chip_group *group)
{
    for (int i = 0; i < group->count; i++) {
        if (group->chips[i] < execution->chip) {
            execution->results[0] = execution->peers[group->chips[i]].results[0];
            return true;
        }
    }
    return false;
}

/* Each member's input; or, unless `axis` is negative, the asking chip's share of it along that axis. */
static struct tensor *group_inputs(const struct execution *execution, const struct chip_group *group, int axis)
{
    struct tensor *inputs = HEAP_SCRATCH(execution->heap, struct tensor, group->count);
    for (int i = 0; i < group->count; i++) {
        inputs[i] = execution->peers[group->chips[i]].operands[0];
        if (axis >= 0)
            inputs[i] = tensor_share(inputs[i], axis, group->position, group->count);
    }
    return inputs;
}

/* In the group's order, and rounded once. A pass over memory takes in as many inputs as a formula can. */
static struct tensor reduce_inputs(const struct execution *execution, const struct chip_group *group, int axis)
{
    const struct tensor *inputs = group_inputs(execution, group, axis);
    enum merge merge = op_merge(execution->op, "reduce_type");
    enum step step = merge == MERGE_SUM ? STEP_ADD : merge == MERGE_MAX ? STEP_MAXIMUM : STEP_MINIMUM;
    struct tensor total = inputs[0];
    for (int next = 1; next < group->count;) {
        struct formula formula = { .shape = total.shape };
        int term = formula_input(&formula, total);
        while (next < group->count && formula.input_count < FORMULA_MAX_INPUTS)
            term = formula_binary(&formula, step, merge_dtype(merge, total.dtype), term,
                                  formula_input(&formula, inputs[next++]));
        if (next == group->count)
            formula_unary(&formula, STEP_CONVERT, execution_dtype(execution, 0), term);
        total = formula_evaluate(execution->heap, &formula);
    }
    return total;
}

static bool infer_reduced(const struct op *op, struct shape *result, struct diag *diag)
{
    *result = *op_operand_shape(op, 0);
    return check_chip_groups(op, diag) &&
           (!op_def_attr(op->def, op->dialect, "reduce_type") || check_word(op, "reduce_type", "sum max min", diag));
}

/* The resized dim is as declared. */
static bool infer_resized(const struct op *op, struct shape *result, struct diag *diag)
{
    struct shape declared;
    if (!infer_reduced(op, result, diag) || !check_rank(op, 0, 1, LIMIT_RANK, diag) ||
        !check_axis(op, resized_dim(op), result->rank, diag) || !infer_declared(op, &declared, diag))
        return false;
    if (declared.rank == result->rank || result->rank > 1)
        result->dims[resized_axis(op)] = shape_dim(&declared, resized_axis(op) - result->rank);
    return true;
}

static bool run_all_gather(struct execution *execution)
{
    struct chip_group group;
    if (!join_group(execution, &group))
        return false;
    if (!take_earlier_result(execution, &group))
        execution->results[0] = tensor_concat(execution->heap, group_inputs(execution, &group, -1), group.count,
                                              resized_axis(execution->op));
    return true;
}

static bool run_all_reduce(struct execution *execution)
{
    struct chip_group group;
    if (!join_group(execution, &group))
        return false;
    if (!take_earlier_result(execution, &group))
        execution->results[0] = reduce_inputs(execution, &group, -1);
    return true;
}

static bool run_reduce_scatter(struct execution *execution)
{
    struct chip_group group;
    if (!join_group(execution, &group))
        return false;
    execution->results[0] = reduce_inputs(execution, &group, resized_axis(execution->op));
    return true;
}

static bool run_partition(struct execution *execution)
{
    struct chip_group group;
    if (!join_group(execution, &group))
        return false;
    execution->results[0] =
        tensor_share(execution->operands[0], resized_axis(execution->op), group.position, group.count);
    return true;
}

static bool infer_all_to_all(const struct op *op, struct shape *result, struct diag *diag)
{
    *result = *op_operand_shape(op, 0);
    if (!check_range(op, "split_dim", 0, result->rank - 1, diag) ||
        !check_range(op, "concat_dim", 0, result->rank - 1, diag) ||
        !check_range(op, "split_count", 1, LIMIT_CHIPS, diag) || !check_chip_groups(op, diag))
        return false;
    int64_t count = op_int(op, "split_count"), members = chip_table(op, "replica_groups").shape.dims[1];
    int64_t *split = &result->dims[op_int(op, "split_dim")];
    if (*split % count || members != count)
        return op_error(diag, op,
                        "split_count %" PRId64 " must divide the split dim, %" PRId64
                        ", and be the size of a group, %" PRId64,
                        count, *split, members);
    *split /= count;
    result->dims[op_int(op, "concat_dim")] *= count;
    return check_keeps_dtype(op, 0, 0, diag);
}

static bool run_all_to_all(struct execution *execution)
{
    struct chip_group group;
    if (!join_group(execution, &group))
        return false;
    const struct tensor *shares = group_inputs(execution, &group, (int)op_int(execution->op, "split_dim"));
    execution->results[0] =
        tensor_concat(execution->heap, shares, group.count, (int)op_int(execution->op, "concat_dim"));
    return true;
}

static bool infer_collective_broadcast(const struct op *op, struct shape *result, struct diag *diag)
{
    return infer_reduced(op, result, diag) && check_keeps_dtype(op, 0, 0, diag);
}

static bool run_collective_broadcast(struct execution *execution)
{
    struct chip_group group;
    if (!join_group(execution, &group))
        return false;
    execution->results[0] = execution->peers[group.chips[0]].operands[0];
    return true;
}

static struct tensor nothing_received(const struct execution *execution)
{
    return tensor_splat(execution->heap, execution->operands[0].dtype, execution->operands[0].shape, integer_number(0));
}

static bool infer_collective_permute(const struct op *op, struct shape *result, struct diag *diag)
{
    const char *name = "source_target_pairs";
    struct tensor pairs = chip_table(op, name);
    *result = *op_operand_shape(op, 0);
    if (shape_dim(&pairs.shape, -1) != 2)
        return op_error(diag, op, "%s must have two columns, but has shape %s", name, shape_phrase(&pairs.shape).text);
    return check_chip_table(op, name, 0, 2, LIMIT_CHIPS, diag) && check_chip_table(op, name, 1, 2, LIMIT_CHIPS, diag);
}

static bool run_collective_permute(struct execution *execution)
{
    struct tensor pairs = chip_table(execution->op, "source_target_pairs");
    execution->results[0] = nothing_received(execution);
    for (int64_t i = 0; i < tensor_count(&pairs); i += 2) {
        int64_t source = chip_table_at(&pairs, i), target = chip_table_at(&pairs, i + 1);
        if (larger(source, target) >= mesh_size(execution->target->mesh))
            return check_suits_mesh(execution, phrase_printf("it has no chip %" PRId64, larger(source, target)));
        if (target == execution->chip)
            execution->results[0] = execution->peers[source].operands[0];
    }
    return true;
}

static bool infer_point_to_point(const struct op *op, struct shape *result, struct diag *diag)
{
    *result = *op_operand_shape(op, 0);
    return check_length(op, "sender_coord", 2, diag) && check_range(op, "sender_coord", 0, LIMIT_CHIPS, diag) &&
           check_length(op, "receiver_coord", 2, diag) && check_range(op, "receiver_coord", 0, LIMIT_CHIPS, diag) &&
           (!op_operand(op, 1) || (check_same_shape(op, 0, 1, diag) && check_same_dtype(op, 0, 1, diag)));
}

static bool find_chip(const struct execution *execution, const char *name, int64_t *chip)
{
    struct mesh mesh = execution->target->mesh;
    struct ints place = op_ints(execution->op, name);
    *chip = place.items[0] * mesh.columns + place.items[1];
    return (place.items[0] < mesh.rows && place.items[1] < mesh.columns) ||
           check_suits_mesh(execution, phrase_printf("%s is %s", name, ints_phrase(place).text));
}

static bool run_point_to_point(struct execution *execution)
{
    int64_t sender, receiver;
    if (!find_chip(execution, "sender_coord", &sender) || !find_chip(execution, "receiver_coord", &receiver))
        return false;
    execution->results[0] = execution->chip == receiver    ? execution->peers[sender].operands[0]
                            : op_operand(execution->op, 1) ? execution->operands[1]
                                                           : nothing_received(execution);
    return true;
}

static bool suits_mesh(struct rule_check *check)
{
    return rule_suits_mesh(check, group_misfit(check->op, check->target->mesh));
}

static bool has_other_chips(struct rule_check *check)
{
    return rule_suits_mesh(check, phrase_printf("%s", mesh_size(check->target->mesh) > 1 ? "" : "it has one chip"));
}

static bool has_aligned_pages(struct rule_check *check)
{
    const struct type *input = op_operand_type(check->op, 0);
    if (!is_row_major(input))
        return true;
    const struct chip *chip = &check->target->chip;
    bool is_finer = input->placement->memory == MEMORY_L1 && check->target->date >= AFTER_JANUARY_2025;
    int64_t alignment = is_finer ? chip->l1_alignment : chip->dram_alignment;
    int64_t page =
        (is_sharded(input) ? input->placement->shard_width : shape_dim(&input->shape, -1)) * dtype_size(input->dtype);
    return page % alignment == 0 ||
           rule_broken(check, op_operand(check->op, 0), FAULT_LAYOUT, "tile it with ttnn.to_layout",
                       "needs pages of a multiple of %" PRId64 " bytes, but a row of input has %" PRId64, alignment,
                       page);
}

static bool has_two_dims(struct rule_check *check)
{
    const struct type *input = op_operand_type(check->op, 0);
    return input->shape.rank >= 2 ||
           rule_broken(check, op_operand(check->op, 0), FAULT_LAYOUT, "add a dim with ttnn.reshape",
                       "needs rank 2 or more, but input is %s", type_phrase(input).text);
}

static bool has_four_dims(struct rule_check *check)
{
    const struct type *input = op_operand_type(check->op, 0);
    return input->shape.rank >= 4 ||
           rule_broken(check, op_operand(check->op, 0), FAULT_LAYOUT, "add dims of 1 with ttnn.reshape",
                       "needs rank 4 or more, but input is %s", type_phrase(input).text);
}

/* The runtime does not pass reduce_type on. */
static bool is_sum(struct rule_check *check)
{
    return op_merge(check->op, "reduce_type") == MERGE_SUM ||
           rule_broken(check, NULL, FAULT_LAYOUT,
                       "gather the inputs with ttnn.all_gather, and reduce them on each chip",
                       "needs reduce_type to be sum, since the device always adds");
}

/* In how many of their two coordinates the sender and the receiver differ. */
static int differing_coordinates(const struct op *op)
{
    const int64_t *from = op_ints(op, "sender_coord").items, *to = op_ints(op, "receiver_coord").items;
    return (from[0] != to[0]) + (from[1] != to[1]);
}

static bool stays_in_line(struct rule_check *check)
{
    return differing_coordinates(check->op) < 2 ||
           rule_broken(check, NULL, FAULT_LAYOUT, "go by way of a chip that is in line with both",
                       "needs a receiver in the sender's row or column, but sends from %s to %s",
                       ints_phrase(op_ints(check->op, "sender_coord")).text,
                       ints_phrase(op_ints(check->op, "receiver_coord")).text);
}

static bool leaves_the_chip(struct rule_check *check)
{
    return differing_coordinates(check->op) > 0 ||
           rule_broken(check, NULL, FAULT_LAYOUT, "send to a neighbour and back", "cannot send from a chip to itself");
}

/* tt-mlir raised the inputs of all_gather to rank 4 in these months. */
enum { LOW_RANK_GATHER_SINCE = 202506, LOW_RANK_GATHER_UNTIL = 202603 };

#define MESH_RULES { .holds = suits_mesh, .text = "the shapes and groups suit the mesh" }, KEEPS_TYPE

static const struct device_rule permute_rules[] = { KEEPS_TYPE, { 0 } };
static const struct device_rule group_rules[] = { MESH_RULES, { 0 } };

static const struct device_rule reducing_rules[] = {
    MESH_RULES,
    { .holds = is_sum, .text = "reduce_type is sum", .miscomputes = true },
    { .holds = has_four_dims, .text = "input has rank 4 or more", .miscomputes = true },
    { 0 },
};

static const struct device_rule point_to_point_rules[] = {
    { .holds = stays_in_line, .since = 202512, .text = "the receiver is in the sender's row or column" },
    { .holds = leaves_the_chip, .since = 202512, .until = 202607, .text = "the receiver is not the sender" },
    KEEPS_TYPE,
    { 0 },
};

static const struct device_rule all_gather_rules[] = {
    { .holds = has_other_chips, .until = AFTER_MAY_2025, .text = "the mesh has more than one chip" },
    { .holds = has_aligned_pages, .until = AFTER_MAY_2025, .text = "a row-major input has rows of aligned length" },
    { .holds = has_two_dims, .since = AFTER_MAY_2025, .text = "input has rank 2 or more" },
    MESH_RULES,
    { .holds = has_four_dims,
      .since = LOW_RANK_GATHER_SINCE,
      .until = LOW_RANK_GATHER_UNTIL,
      .text = "input has rank 4 or more",
      .miscomputes = true },
    { 0 },
};

/* clang-format off */
#define CLUSTER_AXIS { "cluster_axis", FORM_UI32, OPTIONAL, 1 }
#define LINKS \
    { "sub_device_id", FORM_UI32, OPTIONAL, .dialects = TTNN }, { "num_links", FORM_UI32, OPTIONAL, 1, TTNN }, \
    { "topology", FORM_ANY, OPTIONAL, .dialects = TTNN }
/* clang-format on */

const struct op_def collectives_ops[] = {
    { .code = OP_ALL_GATHER,
      .dialects = TTIR | TTNN,
      .summary = "Gives each chip the inputs of all chips along cluster_axis, joined along a dim.",
      .operands = { { "input" } },
      .attrs = { { "all_gather_dim", FORM_SI32 }, CLUSTER_AXIS, LINKS },
      .traits = TRAIT_COLLECTIVE | TRAIT_MOVES,
      .infer = infer_resized,
      .run = run_all_gather,
      .rules = all_gather_rules,
      .call = "all_gather(input, all_gather_dim, cluster_axis=cluster_axis, M, -, ~sub_device_id, -, num_links, "
              "topology)" },
    { .code = OP_ALL_REDUCE,
      .dialects = TTIR | TTNN,
      .summary = "Gives each chip the sum, max or min of the inputs along cluster_axis, or else in its replica group.",
      .operands = { { "input" } },
      .attrs = { { "reduce_type", FORM_ANY },
                 CLUSTER_AXIS,
                 { "replica_groups", FORM_DENSE, OPTIONAL, .dialects = TTIR },
                 LINKS },
      .traits = TRAIT_COLLECTIVE,
      .infer = infer_reduced,
      .run = run_all_reduce,
      .rules = reducing_rules,
      .call = "all_reduce(input, cluster_axis=cluster_axis, ~sub_device_id, M, num_links, topology, ~reduce_type)" },
    { .code = OP_ALL_REDUCE_ASYNC,
      .dialects = TTIR | TTNN,
      .summary = "The same as all_reduce.",
      .operands = { { "input" } },
      .attrs = { { "reduce_type", FORM_ANY }, CLUSTER_AXIS, LINKS },
      .traits = TRAIT_COLLECTIVE,
      .infer = infer_reduced,
      .run = run_all_reduce,
      .rules = reducing_rules,
      .call =
          "~experimental::all_reduce_async(input, cluster_axis, reduce_type, ~sub_device_id, M, num_links, topology)" },
    { .code = OP_REDUCE_SCATTER,
      .dialects = TTIR | TTNN,
      .summary = "An all_reduce of which each chip keeps its share along a dim.",
      .operands = { { "input" } },
      .attrs = { { "reduce_type", FORM_ANY },
                 { "scatter_dim", FORM_SI32 },
                 CLUSTER_AXIS,
                 LINKS,
                 { "compute_config", FORM_COMPUTE_CONFIG, OPTIONAL, .dialects = TTNN } },
      .traits = TRAIT_COLLECTIVE,
      .infer = infer_resized,
      .run = run_reduce_scatter,
      .rules = reducing_rules,
      .call = "reduce_scatter(input, scatter_dim, cluster_axis=cluster_axis, ~sub_device_id, M, num_links, topology, "
              "~reduce_type)" },
    { .code = OP_MESH_PARTITION,
      .dialects = TTIR | TTNN,
      .summary =
          "Each chip keeps its share of its own input along a dim, among the chips along cluster_axis or else all.",
      .operands = { { "input" } },
      .attrs = { { "dim", FORM_SI32 }, { "cluster_axis", FORM_UI32, OPTIONAL } },
      .traits = TRAIT_COLLECTIVE | TRAIT_MOVES,
      .infer = infer_resized,
      .run = run_partition,
      .rules = group_rules,
      .call = "mesh_partition(input, dim, cluster_axis, M)" },
    { .code = OP_ALL_TO_ALL,
      .dialects = TTIR,
      .summary =
          "Each chip of a group takes its share along split_dim from every member, and joins them along concat_dim.",
      .operands = { { "input" } },
      .attrs = { { "split_dim", FORM_SI32 },
                 { "concat_dim", FORM_SI32 },
                 { "split_count", FORM_SI32 },
                 { "replica_groups", FORM_DENSE } },
      .traits = TRAIT_COLLECTIVE | TRAIT_MOVES,
      .infer = infer_all_to_all,
      .run = run_all_to_all },
    { .code = OP_COLLECTIVE_BROADCAST,
      .dialects = TTIR,
      .summary = "Gives each chip the input of the first chip of its group.",
      .operands = { { "input" } },
      .attrs = { { "replica_groups", FORM_DENSE } },
      .traits = TRAIT_COLLECTIVE | TRAIT_MOVES,
      .infer = infer_collective_broadcast,
      .run = run_collective_broadcast },
    { .code = OP_COLLECTIVE_PERMUTE,
      .dialects = TTIR | TTNN,
      .summary = "Sends each source's input to its target; a chip that is no target gets zeros.",
      .operands = { { "input" } },
      .attrs = { { "source_target_pairs", FORM_DENSE } },
      .traits = TRAIT_COLLECTIVE | TRAIT_MOVES,
      .infer = infer_collective_permute,
      .run = run_collective_permute,
      .rules = permute_rules,
      .call = "~collective_permute(input, source_target_pairs, M)" },
    { .code = OP_POINT_TO_POINT,
      .dialects = TTNN,
      .summary = "Gives the receiver the sender's input; other chips keep optional_output_tensor, or else get zeros.",
      .operands = { { "input" }, { "optional_output_tensor", OPTIONAL } },
      .attrs = { { "sender_coord", FORM_I64_ARRAY }, { "receiver_coord", FORM_I64_ARRAY } },
      .traits = TRAIT_COLLECTIVE | TRAIT_MOVES,
      .infer = infer_point_to_point,
      .run = run_point_to_point,
      .rules = point_to_point_rules,
      .call = "point_to_point(input, sender_coord, receiver_coord, output_tensor=optional_output_tensor, ~M)" },
    { 0 },
};
