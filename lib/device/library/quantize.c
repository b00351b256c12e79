/* The runtime passes single parameters as numbers, for which there is a kernel. Others take elementwise ops. */
#include "device/library/elementwise.h"

#include "device/library/primitives.h"

static struct device_tensor by_numbers(struct plan *plan, struct device_tensor input,
                                       const struct quantization_call *call)
{
    struct device_tensor like = with_dtype(with_memory(input, memory_or_own(call->memory, &input)), call->dtype);
    struct device_tensor result = new_output(plan, "result", like);
    return launched(plan, result,
                    (struct launch){ "binary",
                                     { buffer_of_tiles("input", 2, input.dtype), buffer_of_tiles("scale", 1, DTYPE_F32),
                                       buffer_of_tiles("output", 2, call->dtype) } },
                    guessed(with_job(copying_work(plan, &input, &result, 1), JOB_SHORT, 1)));
}

/* In this dtype, and in a shape that broadcasts along the input's axis. */
static struct device_tensor spread(struct plan *plan, struct device_tensor parameter, enum dtype dtype, int rank,
                                   int axis)
{
    struct shape shape = { 0 };
    for (int i = 0; i < rank; i++)
        shape_append(&shape, i == axis ? shape_count(&parameter.shape) : 1);
    struct device_tensor cast = library_typecast(plan, parameter, dtype, NULL);
    return plan_replace(plan, cast, library_reshape(plan, cast, shape, NULL));
}

static bool has_numbers(const struct quantization_call *call)
{
    return shape_count(&call->scale.shape) == 1 && shape_count(&call->zero_point.shape) == 1;
}

struct device_tensor library_dequantize(struct plan *plan, struct device_tensor input, struct quantization_call call)
{
    if (has_numbers(&call))
        return by_numbers(plan, input, &call);
    struct scope scope = scope_begin(plan);
    struct device_tensor scale = spread(plan, call.scale, DTYPE_F32, input.shape.rank, call.axis);
    struct device_tensor zero = spread(plan, call.zero_point, DTYPE_I32, input.shape.rank, call.axis);
    struct device_tensor x = input.dtype == DTYPE_I32 ? input : library_typecast(plan, input, DTYPE_I32, NULL);
    x = library_binary(plan, BINARY_ADD, x, zero, DTYPE_I32, NULL);
    scope_assign(scope, &x, library_typecast(plan, x, DTYPE_F32, NULL));
    return scope_end(scope, library_binary(plan, BINARY_MULTIPLY, x, scale, call.dtype, call.memory));
}

struct device_tensor library_quantize(struct plan *plan, struct device_tensor input, struct quantization_call call)
{
    if (has_numbers(&call))
        return by_numbers(plan, input, &call);
    struct scope scope = scope_begin(plan);
    struct device_tensor scale = spread(plan, call.scale, input.dtype, input.shape.rank, call.axis);
    struct device_tensor zero = spread(plan, call.zero_point, input.dtype, input.shape.rank, call.axis);
    struct device_tensor x = library_binary(plan, BINARY_DIVIDE, input, scale, input.dtype, NULL);
    x = library_binary(plan, BINARY_ADD, x, zero, input.dtype, call.memory);
    return scope_end(scope, library_typecast(plan, x, call.dtype, NULL));
}
