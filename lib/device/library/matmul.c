/* The steps around a matmul's kernel, after tt-metal's matmul.cpp: transposes that the kernel cannot do, a bias that it
 * cannot add, and the activation. */
#include "device/library/elementwise.h"
#include "device/library/matmul_kernel.h"
#include "device/library/primitives.h"

enum {
    CONFIGS_KNOWN_SINCE = 202502, /* earlier libraries checked a given config less */
    FUSES_UNASKED_SINCE = 202510, /* before, only a program config made the kernel add the bias */
    SHARDED_ACTIVATION_REFUSED_SINCE = 202512,
    CHOICES_KNOWN_SINCE = 202604, /* earlier libraries picked other configs, so ours must not throw */
    KERNELS_TRANSPOSE_SINCE = 202601,
    RESHAPES_FOR_BIAS_SINCE = 202606,
    MIXED_SUM_REFUSED_SINCE = 202607,
};

static int64_t batch_of(const struct device_tensor *tensor)
{
    return shape_product(&tensor->shape, 0, (int)larger(tensor->shape.rank - 2, 0));
}

static int64_t tiles_along(const struct device_tensor *tensor, int axis, bool is_transposed)
{
    return tiles_in(shape_dim(&tensor->shape, is_transposed ? -3 - axis : axis));
}

static struct matmul describe(struct plan *plan, const struct matmul_call *call)
{
    return (struct matmul){
        plan,
        *call,
        .compute = call->compute,
        .config = call->config ? *call->config : (struct matmul_config){ 0 },
        .m = tiles_along(&call->a, -2, call->transpose_a),
        .k = tiles_along(&call->a, -1, call->transpose_a),
        .n = tiles_along(&call->b, -1, call->transpose_b),
        .batch_a = batch_of(&call->a),
        .batch_b = batch_of(&call->b),
        .room = free_scratch(plan),
        .is_quiet = plan->target->date < (call->config ? CONFIGS_KNOWN_SINCE : CHOICES_KNOWN_SINCE),
    };
}

/* By NumPy's rules, as far as the library follows them. */
static struct shape product_shape(const struct matmul_call *call)
{
    struct shape a = call->a.shape, b = call->b.shape, shape = a;
    a.rank = (int)larger(a.rank - 2, 0);
    b.rank = (int)larger(b.rank - 2, 0);
    if (!shape_broadcast(&a, &b, &shape))
        shape = a;
    if (call->a.shape.rank > 1)
        shape_append(&shape, shape_dim(&call->a.shape, call->transpose_a ? -1 : -2));
    if (call->b.shape.rank > 1)
        shape_append(&shape, shape_dim(&call->b.shape, call->transpose_b ? -2 : -1));
    return shape;
}

/* Text of 2024 gives some shards no shape. */
static bool has_known_shards(const struct device_tensor *tensor)
{
    return !is_sharded(tensor) || tensor->placement.memory == MEMORY_DRAM ||
           (shard_rows(tensor) && shard_columns(tensor) && shard_cores(&tensor->placement));
}

static bool can_choose(const struct matmul *matmul)
{
    const struct device_tensor *a = &matmul->call.a;
    return has_known_shards(a) && has_known_shards(&matmul->call.b) &&
           (!is_sharded(a) || (a->placement.memory != MEMORY_DRAM && a->placement.sharding != SHARDING_ND));
}

static struct device_tensor multiply(struct plan *plan, const struct matmul_call *call)
{
    struct matmul matmul = describe(plan, call);
    struct device_tensor asked = { product_shape(call), call->dtype, call->memory };
    asked.placement.layout = LAYOUT_TILE;
    struct device_tensor result = asked;
    if (!shape_is_valid(&asked.shape) || !can_choose(&matmul) || (!call->config && !matmul_choose(&matmul)) ||
        !matmul_check(&matmul) || !matmul_place_result(&matmul, &result) || matmul.config.gather_in0) {
        plan->has_unknown_scratch = true;
        return plan_allocate(plan, "product", asked);
    }
    result = plan_allocate(plan, "product", result);
    struct launch launch = matmul_launch(&matmul);
    int64_t room = result.placement.memory == MEMORY_L1 ? free_scratch(plan) : matmul.room;
    if (launch_scratch(&launch, matmul_chip(&matmul)) > room)
        launch.advice = matmul_advice(&matmul, room);
    launch.folded = matmul_folded_work(&matmul);
    return launched(plan, result, launch, matmul_work(&matmul));
}

static bool is_in_dram(const struct placement *placement)
{
    return placement->memory == MEMORY_DRAM && !placement->sharding;
}

bool matmul_fuses_bias(const struct matmul_call *call, int date)
{
    const struct device_tensor *bias = call->bias;
    if (!bias)
        return false;
    if (call->config && call->config->kind == MATMUL_REUSE) /* it adds a whole matrix or nothing */
        return batch_of(bias) == 1 &&
               shape_dim(&bias->shape, -2) == shape_dim(&call->a.shape, call->transpose_a ? -1 : -2);
    if (batch_of(&call->b) > 1)
        return false;
    if (date < FUSES_UNASKED_SINCE)
        return call->config;
    if (batch_of(bias) > 1 || (is_tiled(bias) ? tile_rows(bias) != 1 : shape_dim(&bias->shape, -2) != TILE_SIZE))
        return false;
    return call->config || (call->memory.memory == MEMORY_DRAM &&
                            (is_sharded(&call->a) || (is_in_dram(&call->a.placement) &&
                                                      is_in_dram(&call->b.placement) && !call->memory.sharding)));
}

static bool kernel_transposes(struct plan *plan, const struct matmul_call *call)
{
    struct matmul matmul = describe(plan, call);
    matmul.is_quiet = true;
    if (!call->config && !(can_choose(&matmul) && matmul_choose(&matmul)))
        return true;
    return plan->target->date >= KERNELS_TRANSPOSE_SINCE && matmul.config.kind != MATMUL_MULTI_CORE &&
           matmul.config.kind != MATMUL_DRAM_SHARDED;
}

static struct device_tensor transposed(struct plan *plan, struct device_tensor tensor)
{
    return library_transpose(plan, tensor, tensor.shape.rank - 2, tensor.shape.rank - 1, &tensor.placement);
}

/* The call as its kernel gets it. */
static struct matmul_call prepare_operands(struct plan *plan, struct matmul_call call)
{
    call.transpose_a &= call.a.shape.rank > 1;
    call.transpose_b &= call.b.shape.rank > 1;
    if (call.b.shape.rank == 1)
        call.b = library_reshape(plan, call.b, SHAPE(call.b.shape.dims[0], 1), NULL);
    if ((call.transpose_a || call.transpose_b) && !kernel_transposes(plan, &call)) {
        call.a = call.transpose_a ? transposed(plan, call.a) : call.a;
        call.b = call.transpose_b ? transposed(plan, call.b) : call.b;
        call.transpose_a = call.transpose_b = false;
    }
    if (!matmul_fuses_bias(&call, plan->target->date))
        call.bias = NULL;
    return call;
}

/* The library works out the shape of a biased result once more, from the operands as they were given but with the
 * transposes that were left to the kernel. That is wrong whenever it has transposed one itself. */
static struct device_tensor reshape_for_bias(struct plan *plan, struct matmul_call call,
                                             const struct matmul_call *prepared, struct device_tensor result)
{
    bool is_mistaken = call.transpose_a != prepared->transpose_a || call.transpose_b != prepared->transpose_b;
    call.transpose_a = prepared->transpose_a;
    call.transpose_b = prepared->transpose_b;
    struct shape shape = product_shape(&call);
    if (shape_broadcast(&shape, &call.bias->shape, &shape) && shape_count(&shape) == shape_count(&result.shape))
        return library_reshape(plan, result, shape, NULL);
    if (is_mistaken)
        plan_throw(
            plan, FAULT_LAYOUT, "keep the operands and the result in DRAM, or use ttnn.matmul and then ttnn.add",
            "takes no bias when its kernel cannot transpose, since the library then mistakes the result's shape");
    else
        plan_throw(plan, FAULT_LAYOUT, "use ttnn.matmul and then ttnn.add",
                   "cannot fuse a bias of shape %s, which enlarges the product", shape_phrase(&call.bias->shape).text);
    return result;
}

struct device_tensor library_matmul(struct plan *plan, const struct matmul_call *call)
{
    struct scope scope = scope_begin(plan);
    if (call->has_activation && (is_sharded(&call->a) || is_sharded(&call->b)) &&
        plan->target->date >= SHARDED_ACTIVATION_REFUSED_SINCE)
        plan_throw(plan, FAULT_SHARD, "make it the fused_activation of a program config",
                   "takes no activation when a or b is sharded");
    struct matmul_call prepared = prepare_operands(plan, *call);
    struct device_tensor result = multiply(plan, &prepared);
    if (plan->throws)
        return result;
    if (call->b.shape.rank == 1)
        result = plan_replace(plan, result, library_reshape(plan, result, product_shape(call), NULL));
    if (call->bias && !prepared.bias && dtype_is_float(call->bias->dtype) != dtype_is_float(result.dtype) &&
        plan->target->date >= MIXED_SUM_REFUSED_SINCE)
        plan_throw(plan, FAULT_DTYPE, "convert the bias with ttnn.typecast",
                   "cannot add a bias in %s to a product in %s", dtype_name(call->bias->dtype),
                   dtype_name(result.dtype));
    if (call->bias && !prepared.bias)
        result = plan_replace(plan, result,
                              library_binary(plan, BINARY_ADD, result, *call->bias, result.dtype, &result.placement));
    if (call->bias && plan->target->date >= RESHAPES_FOR_BIAS_SINCE)
        result = plan_replace(plan, result, reshape_for_bias(plan, *call, &prepared, result));
    else if (call->bias && prepared.bias && shape_count(&call->bias->shape) == shape_dim(&call->bias->shape, -1))
        shape_broadcast(&result.shape, &call->bias->shape, &result.shape);
    if (call->has_activation)
        result = plan_replace(plan, result, library_unary(plan, call->activation, result, &result.placement));
    return scope_end(scope, result);
}

static bool check_sparse(const struct matmul *matmul)
{
    const struct matmul_config *config = &matmul->config;
    if (config->kind != MATMUL_1D || !config->mcast_in0)
        return matmul_refuse(matmul, FAULT_LAYOUT, "needs a 1D program config with mcast_in0");
    if (!matmul_check_blocks(matmul))
        return false;
    int64_t shares = capped_product(divide_up(matmul->m, config->per_core_m), divide_up(matmul->n, config->per_core_n));
    return (shares <= grid_cores(config->grid) &&
            (shares < config->grid.columns || shares % config->grid.columns == 0)) ||
           matmul_refuse(matmul, FAULT_SHARD,
                         "needs its %" PRId64 " shares to fill whole rows of the %" PRId64 "x%" PRId64
                         " cores of its program config",
                         shares, config->grid.rows, config->grid.columns);
}

/* The result is cleared first, since the kernel skips the blocks that are not active. */
struct device_tensor library_sparse_matmul(struct plan *plan, const struct matmul_call *call, struct shape shape)
{
    struct matmul matmul = describe(plan, call);
    struct device_tensor result = plan_allocate(plan, "result", with_memory(with_shape(call->a, shape), &call->memory));
    if (!check_sparse(&matmul))
        return result;
    struct work clearing = work_on_chip(plan, page_count(&result));
    flow_pages(&clearing.writer, &result, 1, 1);
    plan_launch(plan, (struct launch){ "clearing", { { "tiles", 4 * tile_bytes(result.dtype) } }, clearing });
    matmul.batch_a = matmul.batch_b = batch_of(&result);
    return launched(plan, result, matmul_launch(&matmul), guessed(matmul_work(&matmul)));
}
