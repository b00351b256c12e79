/* The work of an op whose kernel is not modelled: it streams its tensors on all cores. A product also multiplies, and a
 * collective sends. */
#include "device/fidelity.h"
#include "device/library/work.h"
#include "rules/planning.h"

static bool is_on_device(const struct value *value)
{
    return value && value->type->kind == TYPE_TENSOR && shape_count(&value->type->shape) &&
           (!value->type->placement || value->type->placement->memory != MEMORY_HOST);
}

static bool lacks_kernel(const struct plan *plan, const struct op *op)
{
    if (!op->operand_count || !is_on_device(op_operand(op, 0)) || op_has_trait(op, TRAIT_PREPARES | TRAIT_BY_RUNNER) ||
        op_is_among(op, OPS(OP_MESH_SHARD, OP_DISTRIBUTE_TENSOR, OP_AGGREGATE_TENSOR)))
        return false;
    for (size_t i = plan->steps.count; i-- && plan->steps.items[i].action != PLAN_LAUNCH;)
        if (op->result_count && plan->steps.items[i].action == PLAN_TAKE &&
            plan->steps.items[i].buffer == plan->results->buffer)
            return true;
    return !plan->steps.count && op_updated_operand(op) >= 0;
}

/* How many terms each sum of the result has; 0 if it is no product. */
static int64_t sum_length(const struct op *op, const struct device_tensor *result)
{
    if (op_has_trait(op, TRAIT_CONVOLVES))
        return shape_count(op_operand_shape(op, 1)) / larger(shape_dim(&result->shape, -1), 1);
    if (op_is_among(op, OPS(OP_MATMUL, OP_LINEAR)))
        return shape_dim(op_operand_shape(op, 0), op_bool(op, "transpose_a") ? -2 : -1);
    return op_is_among(op, OPS(OP_SDPA_FW, OP_SDPA_BW)) ? 2 * shape_dim(op_operand_shape(op, 1), -2) : 0;
}

static const struct attr *listed_attr(const struct op *op, const char *name)
{
    return op_lists(op, name) ? op_attr(op, name) : NULL;
}

/* On a line, all but a chip's own share of the whole crosses the busiest link. A ring sends half each way. */
static void add_sending(struct work *work, const struct op *op, struct mesh mesh, double bytes)
{
    if (op_is_among(op, OPS(OP_POINT_TO_POINT, OP_COLLECTIVE_PERMUTE))) {
        work->link_bytes = bytes;
        work->hops = 1;
        return;
    }
    const struct attr *axis = listed_attr(op, "cluster_axis"), *topology = listed_attr(op, "topology");
    int chips = !axis ? mesh_size(mesh) : op_int(op, "cluster_axis") ? mesh.columns : mesh.rows;
    double ways = topology && topology->kind == ATTR_OPAQUE && strstr(topology->text, "ring") && chips > 2 ? 2 : 1;
    double trips = op_is_among(op, OPS(OP_ALL_REDUCE, OP_ALL_REDUCE_ASYNC)) ? 2 : 1;
    int64_t links = listed_attr(op, "num_links") ? op_int(op, "num_links") : 1;
    work->link_bytes = trips * bytes * ratio(chips - 1, chips) * ratio(1, links) / ways;
    work->hops = trips * (chips - 1) / ways;
}

/* Shards in L1 are worked on where they lie, by their own cores, which then move all else without waiting. */
static struct work streaming_work(const struct plan *plan, const struct op *op, const struct device_tensor *largest)
{
    struct device_tensor input = planned_operand(op, 0);
    const struct device_tensor *sharded = has_shards_in_l1(&input)                              ? &input
                                          : op->result_count && has_shards_in_l1(plan->results) ? plan->results
                                                                                                : NULL;
    struct work work = sharded ? work_on_cores(tile_count(largest), shard_cores(&sharded->placement))
                               : work_on_chip(plan, tile_count(largest));
    double waits = sharded ? 1 / work.rounds : 1;
    for (int i = 0; i < op->operand_count; i++) {
        struct device_tensor operand =
            is_on_device(op_operand(op, i)) ? planned_operand(op, i) : (struct device_tensor){ 0 };
        if (!is_on_host(&operand) && !has_shards_in_l1(&operand))
            flow_pages(&work.reader, &operand, (double)page_count(&operand) / work.units, i ? 0 : waits);
    }
    for (const struct device_tensor *result = plan->results; result < plan->results + op->result_count; result++)
        if (!is_on_host(result) && !has_shards_in_l1(result))
            flow_pages(&work.writer, result, (double)page_count(result) / work.units, waits / op->result_count);
    return with_job(work, op_has_trait(op, TRAIT_MOVES | TRAIT_TRANSFERS | TRAIT_COLLECTIVE) ? JOB_PASS : JOB_SHORT, 1);
}

void plan_guess_kernel(struct plan *plan, const struct op *op)
{
    if (plan->throws || !lacks_kernel(plan, op))
        return;
    struct device_tensor input = planned_operand(op, 0);
    const struct device_tensor *largest =
        op->result_count && tile_count(plan->results) > tile_count(&input) ? plan->results : &input;
    struct work work = guessed(streaming_work(plan, op, largest));
    if (op->result_count) {
        work.products =
            (double)tile_count(plan->results) * (double)tiles_in(sum_length(op, plan->results)) / work.units;
        work.phases = FIDELITY_HIFI2 + 1;
    }
    if (op_has_trait(op, TRAIT_COLLECTIVE) && !op_is(op, OP_MESH_PARTITION))
        add_sending(&work, op, plan->target->mesh, (double)page_count(largest) * (double)page_bytes(largest));
    plan_launch(plan, (struct launch){ op_code_name(op->def->code), .work = work });
}
