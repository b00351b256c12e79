#include "rules/planning.h"

/* A tensor whose type leaves its placement open is taken to be tiled in DRAM. */
static struct device_tensor described(const struct type *type)
{
    struct placement placement = type->placement ? *type->placement : DRAM_TILES;
    if (type->kind != TYPE_TENSOR)
        placement.memory = MEMORY_HOST;
    return (struct device_tensor){ type->shape, type->dtype, placement, NO_BUFFER };
}

struct device_tensor planned_operand(const struct op *op, int index)
{
    struct device_tensor tensor = described(op_operand_type(op, index));
    tensor.buffer = tensor.placement.memory == MEMORY_HOST ? NO_BUFFER : index;
    return tensor;
}

struct device_tensor asked_result(const struct op *op, int index)
{
    return described(op->results[index].type);
}

void plan_declared_results(struct plan *plan, const struct op *op)
{
    for (int i = 0; i < op->result_count; i++)
        plan->results[i] = plan_allocate(plan, "result", asked_result(op, i));
}

static bool is_open(const struct value *value)
{
    return value && value->type->kind == TYPE_TENSOR && (!value->type->placement || !shape_count(&value->type->shape));
}

bool op_has_plan(const struct op *op)
{
    if (op->dialect != TTNN || !op->def || !op->def->plan)
        return false;
    for (int i = 0; i < op->operand_count; i++)
        if (is_open(op_operand(op, i)))
            return false;
    for (int i = 0; i < op->result_count; i++)
        if (is_open(&op->results[i]))
            return false;
    return true;
}

void op_plan(struct plan *plan, const struct op *op, const struct target *target, const struct allocator *l1,
             bool keeps_rules)
{
    plan_start(plan, target, l1, op->operand_count);
    for (int i = 0; i < op->result_count; i++)
        plan->results[i] = asked_result(op, i);
    plan->has_unknown_scratch = !keeps_rules || !op_has_plan(op);
    (plan->has_unknown_scratch ? plan_declared_results : op->def->plan)(plan, op);
    if (plan->has_unknown_scratch)
        plan_guess_kernel(plan, op);
}

void plan_argument(struct plan *plan, const struct type *type, const struct target *target)
{
    plan_start(plan, target, NULL, 0);
    plan->results[0] = plan_allocate(plan, "argument", described(type));
}

bool plan_gives_declared(const struct plan *plan, const struct op *op, int index)
{
    struct device_tensor declared = asked_result(op, index);
    const struct device_tensor *real = &plan->results[index];
    return shape_equal(&real->shape, &declared.shape) && real->dtype == declared.dtype &&
           real->placement.layout == declared.placement.layout && real->placement.memory == declared.placement.memory &&
           real->placement.sharding == declared.placement.sharding;
}

const struct type *planned_type(struct module *module, const struct plan *plan, const struct op *op, int index)
{
    const struct type *declared = op->results[index].type;
    const struct device_tensor *real = &plan->results[index];
    if (!declared->placement ||
        (plan_gives_declared(plan, op, index) && placement_same_memory(declared->placement, &real->placement)))
        return declared;
    const struct type *type =
        real->dtype == declared->dtype ? declared : type_with_dtype(module, declared, real->dtype);
    return type_with_placement(module, type_with_shape(module, type, real->shape), &real->placement);
}
