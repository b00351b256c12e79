#include "device/library/elementwise.h"

static struct circular_buffer two_tiles(const char *name, enum dtype dtype)
{
    return (struct circular_buffer){ name, 2 * tile_bytes(dtype) };
}

struct device_tensor library_unary(struct plan *plan, struct device_tensor input, const struct placement *memory)
{
    struct device_tensor result = plan_allocate(plan, "result", memory ? with_memory(input, memory) : input);
    plan_launch(plan,
                (struct launch){ "unary", { two_tiles("input", input.dtype), two_tiles("output", input.dtype) } });
    return result;
}

static void launch_binary(struct plan *plan, enum dtype lhs, enum dtype rhs, enum dtype result)
{
    plan_launch(plan, (struct launch){ "binary",
                                       { two_tiles("lhs", lhs), two_tiles("rhs", rhs), two_tiles("output", result) } });
}

struct device_tensor library_binary(struct plan *plan, enum binary_kind kind, struct device_tensor lhs,
                                    struct device_tensor rhs, enum dtype dtype, const struct placement *memory)
{
    (void)kind;
    struct device_tensor result = with_dtype(memory ? with_memory(lhs, memory) : lhs, dtype);
    shape_broadcast(&lhs.shape, &rhs.shape, &result.shape);
    result = plan_allocate(plan, "result", result);
    launch_binary(plan, lhs.dtype, rhs.dtype, dtype);
    return result;
}

void library_binary_in_place(struct plan *plan, enum binary_kind kind, struct device_tensor lhs,
                             struct device_tensor rhs)
{
    (void)kind;
    launch_binary(plan, lhs.dtype, rhs.dtype, lhs.dtype);
}
