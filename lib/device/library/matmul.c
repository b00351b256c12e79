#include "device/library/matmul.h"

struct device_tensor library_matmul(struct plan *plan, const struct matmul_call *call)
{
    struct device_tensor result = { call->a.shape, call->dtype, call->memory };
    result.shape.dims[result.shape.rank - 1] = shape_dim(&call->b.shape, -1);
    result.placement.layout = LAYOUT_TILE;
    plan->has_unknown_scratch = true;
    return plan_allocate(plan, "result", result);
}
