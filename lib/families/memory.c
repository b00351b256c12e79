/* Ops that move a tensor, change how it is stored, or begin and end its life. The simulator keeps values in logical
 * order wherever they are, so none of these copies data. */
#include "families/common/conversion.h"
#include "families/common/moving.h"

enum { L1_ROW_ALIGNMENT = 16, COPIES_ANY_SHARDS_SINCE = 202604 };

static const struct placement *from(const struct op *op)
{
    return op_operand_type(op, 0)->placement;
}

static const struct placement *to(const struct op *op)
{
    return op->results[0].type->placement;
}

static bool is_placed(const struct op *op)
{
    return from(op) && to(op);
}

static bool keeps_layout(const struct op *op)
{
    return is_placed(op) && from(op)->layout == to(op)->layout;
}

static bool tilizes_on_device(const struct op *op)
{
    return is_placed(op) && from(op)->memory != MEMORY_HOST && !keeps_layout(op) && to(op)->layout == LAYOUT_TILE;
}

static bool needs_padding(const struct op *op)
{
    const struct shape *shape = op_operand_shape(op, 0);
    return shape_dim(shape, -1) % TILE_SIZE || shape_dim(shape, -2) % TILE_SIZE;
}

static bool tilizes_padding(const struct op *op)
{
    return tilizes_on_device(op) && needs_padding(op);
}

static bool tilizes_whole_tiles(const struct op *op)
{
    return tilizes_on_device(op) && !needs_padding(op);
}

static bool moves_interleaved(const struct op *op)
{
    return is_placed(op) && !from(op)->sharding && !to(op)->sharding && from(op)->memory != to(op)->memory;
}

static bool shards_can_be_tilized(struct rule_check *check)
{
    const struct op *op = check->op;
    const struct placement *input = from(op);
    bool is_allowed = needs_padding(op) ? input->sharding == SHARDING_WIDTH
                                        : input->sharding == SHARDING_HEIGHT && input->shard_height % TILE_SIZE == 0;
    return !input->sharding || is_allowed ||
           rule_broken(check, op_operand(op, 0), FAULT_SHARD, "make it interleaved with ttnn.to_memory_config first",
                       "tilizes only height shards of whole tiles, or width shards that need padding, but input is %s",
                       type_phrase(op_operand_type(op, 0)).text);
}

static bool shards_can_move(struct rule_check *check, const struct value *value)
{
    const struct placement *placement = value->type->placement;
    if (!placement || !placement->sharding)
        return true;
    if (placement->memory == MEMORY_DRAM && check->target->date < AFTER_MAY_2025)
        return rule_broken(check, value, FAULT_SHARD, "shard it in L1", "moves only shards that are in L1, not %s",
                           type_phrase(value->type).text);
    int64_t bytes = placement->shard_width * dtype_size(value->type->dtype);
    return placement->layout == LAYOUT_TILE || bytes % L1_ROW_ALIGNMENT == 0 ||
           rule_broken(check, value, FAULT_SHARD, "tilize it, or choose wider shards",
                       "needs shard rows that are a multiple of %d bytes, but these are %" PRId64, L1_ROW_ALIGNMENT,
                       bytes);
}

static bool both_shards_can_move(struct rule_check *check)
{
    return shards_can_move(check, op_operand(check->op, 0)) && shards_can_move(check, check->op->results);
}

static bool frees_own_memory(struct rule_check *check)
{
    const struct op *op = check->op;
    bool is_borrowed = !op_operand(op, 0)->producer && from(op) && from(op)->memory == MEMORY_HOST;
    return !is_borrowed || !op_bool(op, "force") ||
           rule_broken(check, op_operand(op, 0), FAULT_HOST_TENSOR, "set force = false",
                       "cannot force the caller's host memory to be freed");
}

static const struct device_rule to_device_rules[] = { WHOLE_WORD_ROWS, { 0 } };

#define WIDE_FLOATS (ONLY(BF16) | ONLY(F32))

static const struct device_rule to_layout_rules[] = {
    { "input", .dtypes = ONLY(BF16), .until = AFTER_NOVEMBER_2024, .applies = tilizes_whole_tiles,
      .text = "when tilizing on the device without padding" },
    { "input", .dtypes = WIDE_FLOATS, .until = AFTER_JANUARY_2025, .applies = tilizes_whole_tiles,
      .text = "when tilizing on the device without padding" },
    { "input", .dtypes = WIDE_FLOATS | ONLY(U32), .until = AFTER_JANUARY_2025, .applies = tilizes_padding,
      .text = "when tilizing on the device with padding" },
    { "input", .dtypes = WIDE_FLOATS | ONLY(U32) | ONLY(I32), .until = AFTER_MAY_2025, .applies = tilizes_on_device,
      .text = "when tilizing on the device" },
    { .until = AFTER_MAY_2025,
      .applies = tilizes_on_device,
      .holds = shards_can_be_tilized,
      .text = "shards to be tilized are height shards of whole tiles, or width shards that need padding" },
    { "input", .dtypes = MOVED_DTYPES, .applies = tilizes_padding, .text = "when tilizing on the device with padding" },
    { 0 },
};

static const struct device_rule to_memory_config_rules[] = {
    { "result", NEEDS_DEVICE },
    { "input", .dtypes = DEVICE_FLOATS, .until = AFTER_JANUARY_2025, .applies = moves_interleaved,
      .text = "between interleaved memories" },
    { "input", .dtypes = DEVICE_FLOATS | ONLY(U32) | ONLY(I32), .until = AFTER_MAY_2025, .applies = moves_interleaved,
      .text = "between interleaved memories" },
    { .until = COPIES_ANY_SHARDS_SINCE,
      .holds = both_shards_can_move,
      .text = "a row-major shard's rows are a multiple of 16 bytes, and before 2025-07 shards are in L1" },
    { 0 },
};

static const struct device_rule write_tensor_rules[] = {
    { "host_tensor device_tensor", NEEDS_SAME_DTYPE | NEEDS_SAME_LAYOUT },
    { 0 },
};

static const struct device_rule deallocate_rules[] = {
    { .until = AFTER_JANUARY_2025, .holds = frees_own_memory, .text = "force is not set for an argument on the host" },
    { 0 },
};

static void plan_nothing(struct plan *plan, const struct op *op)
{
}

static void plan_to_device(struct plan *plan, const struct op *op)
{
    plan->results[0] = library_to_device(plan, planned_operand(op, 0), asked_memory(op));
}

static void plan_from_device(struct plan *plan, const struct op *op)
{
    plan->results[0] = with_memory(planned_operand(op, 0), &(struct placement){ .memory = MEMORY_HOST });
    plan->results[0].buffer = NO_BUFFER;
}

static void plan_to_layout(struct plan *plan, const struct op *op)
{
    plan->results[0] = library_to_layout_as(plan, planned_operand(op, 0), to(op)->layout, op->results[0].type->dtype,
                                            asked_memory(op));
}

static void plan_to_memory_config(struct plan *plan, const struct op *op)
{
    plan->results[0] = library_to_memory_config(plan, planned_operand(op, 0), to(op));
}

/* The library has no such function: upstream expands the op into whichever steps are legal. */
static void plan_to_tensor_spec(struct plan *plan, const struct op *op)
{
    plan->has_unknown_scratch = !keeps_layout(op) || !placement_same_memory(from(op), to(op)) ||
                                op_operand_type(op, 0)->dtype != op->results[0].type->dtype;
    plan->results[0] =
        plan->has_unknown_scratch ? plan_allocate(plan, "result", asked_result(op, 0)) : planned_operand(op, 0);
}

static void plan_assign(struct plan *plan, const struct op *op)
{
    struct device_tensor input = planned_operand(op, 0), asked = with_layout(asked_result(op, 0), from(op)->layout);
    plan->results[0] = plan_allocate(plan, "result", asked_memory(op) ? asked : with_memory(asked, from(op)));
    library_copy(plan, input, plan->results[0]);
}

static void plan_copy(struct plan *plan, const struct op *op)
{
    library_copy(plan, planned_operand(op, 0), planned_operand(op, 1));
}

static bool check_side(const struct op *op, int operand, bool on_host, struct diag *diag)
{
    const struct type *type = op_operand_type(op, operand);
    return !type->placement || (type->placement->memory == MEMORY_HOST) == on_host ||
           op_error(diag, op, "%s must be on the %s, but is %s", op_operand_def(op, operand)->name,
                    on_host ? "host" : "device", type_phrase(type).text);
}

static bool infer_memory_config(const struct op *op, struct shape *result, struct diag *diag)
{
    const struct placement *placement = op->results[0].type ? to(op) : NULL;
    if (placement && placement->memory == MEMORY_DRAM && placement->sharding == SHARDING_BLOCK)
        return op_error(diag, op, "cannot make block shards in DRAM");
    return infer_same_shape(op, result, diag);
}

/* The variant says whether the source is on the host. */
static bool infer_overwrite(const struct op *op, struct shape *results, struct diag *diag)
{
    const struct type *source = op_operand_type(op, 0), *target = op_operand_type(op, 1);
    if (!check_side(op, 0, op->def->variant, diag) || !check_side(op, 1, false, diag))
        return false;
    bool is_open = !source->placement || !target->placement;
    bool agree = shape_equal(&source->shape, &target->shape) &&
                 (op->def->variant || source == target || (is_open && source->dtype == target->dtype));
    return (agree ||
            op_error(diag, op, "cannot write %s over %s", type_phrase(source).text, type_phrase(target).text)) &&
           check_range(op, "cq_id", 0, 1, diag);
}

static bool run_overwrite(struct execution *execution)
{
    execution->results[0] = execution->operands[0];
    return true;
}

#define MOVE .traits = TRAIT_MOVES | TRAIT_TRANSFERS, .infer = infer_same_shape, .run = run_conversion
#define OVERWRITE                                                                                                      \
    .results = NO_RESULTS, .traits = TRAIT_MOVES | TRAIT_EFFECTS, .infer = infer_overwrite, .run = run_overwrite

const struct op_def memory_ops[] = {
    { .code = OP_GET_DEVICE,
      .dialects = TTNN,
      .summary = "Gives the handle of the chip or mesh.",
      .attrs = { { "mesh_shape", FORM_ANY, OPTIONAL }, { "mesh_offset", FORM_ANY, OPTIONAL } },
      .plan = plan_nothing,
      .call = "DeviceGetter::getInstance()" },
    { .code = OP_TO_DEVICE,
      .dialects = TTNN,
      .summary = "Sends a host tensor to the device.",
      .operands = { { "input", ANY_SIDE }, { "device", DEVICE | OPTIONAL } },
      MOVE,
      .rules = to_device_rules,
      .plan = plan_to_device,
      .call = "to_device(input, device, M)" },
    { .code = OP_FROM_DEVICE,
      .dialects = TTNN,
      .summary = "Fetches a tensor to the host.",
      .operands = { { "input", ANY_SIDE } },
      MOVE,
      .plan = plan_from_device,
      .call = "from_device(input)" },
    { .code = OP_TO_LAYOUT,
      .dialects = TTIR | TTNN,
      .summary = "Changes between tiles and rows, and perhaps the dtype.",
      .operands = { { "input", ANY_SIDE } },
      MOVE,
      .rules = to_layout_rules,
      .plan = plan_to_layout,
      .call = "to_layout(input, L, D, M)" },
    { .code = OP_TO_MEMORY_CONFIG,
      .dialects = TTNN,
      .summary = "Moves a tensor between DRAM, L1 and shards.",
      .operands = { { "input" } },
      .traits = TRAIT_MOVES | TRAIT_TRANSFERS,
      .infer = infer_memory_config,
      .run = run_conversion,
      .rules = to_memory_config_rules,
      .plan = plan_to_memory_config,
      .call = "to_memory_config(input, M)" },
    { .code = OP_TO_TENSOR_SPEC,
      .dialects = TTNN,
      .summary = "Changes side, memory, layout and dtype at once.",
      .operands = { { "input", ANY_SIDE } },
      MOVE,
      .plan = plan_to_tensor_spec,
      .call = "~to_tensor_spec(input, L, D, M)" },
    { .code = OP_ASSIGN,
      .dialects = TTNN,
      .summary = "Copies a tensor into a new buffer.",
      .operands = { { "input" } },
      .traits = TRAIT_MOVES,
      .infer = infer_same_shape,
      .run = run_conversion,
      .plan = plan_assign,
      .call = "assign(input, M, D)" },
    { .code = OP_COPY,
      .dialects = TTNN,
      .summary = "Writes one device tensor over another.",
      .operands = { { "src" }, { "dst", UPDATED } },
      OVERWRITE,
      .plan = plan_copy,
      .call = "copy(src, dst)" },
    { .code = OP_WRITE_TENSOR,
      .dialects = TTNN,
      .summary = "Writes a host tensor over a device tensor.",
      .operands = { { "host_tensor", ANY_SIDE }, { "device_tensor", UPDATED } },
      .attrs = { { "blocking", FORM_BOOL, OPTIONAL }, { "cq_id", FORM_UI32, OPTIONAL } },
      OVERWRITE,
      .variant = true,
      .rules = write_tensor_rules,
      .plan = plan_nothing,
      .call = "write_tensor(host_tensor, device_tensor, ~blocking, cq_id)" },
    { .code = OP_ALLOC,
      .dialects = TTIR | TTNN,
      .summary = "Gives unwritten memory for the declared type; the allocator, not the attribute, picks its address.",
      .attrs = { { "address", FORM_I64 }, { "size", FORM_I64 }, { "buffer_type", FORM_ANY, OPTIONAL } },
      .traits = TRAIT_UNWRITTEN | TRAIT_FRESH,
      .infer = infer_declared,
      .plan = plan_declared_results },
    { .code = OP_DEALLOCATE,
      .dialects = TTNN,
      .summary = "Ends a value, and frees its buffer if no alias is left or force is set.",
      .operands = { { "input", UNREAD | ANY_SIDE } },
      .attrs = { { "force", FORM_BOOL, OPTIONAL } },
      .results = NO_RESULTS,
      .traits = TRAIT_EFFECTS,
      .rules = deallocate_rules,
      .plan = plan_nothing,
      .call = "deallocate(input, force)" },
    { 0 },
};
