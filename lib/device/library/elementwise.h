/* The library's elementwise functions. As in movement.h, each frees only its own temporaries, and `memory` is a memory
 * config or NULL. */
#pragma once

#include "device/library/tensors.h"

/* Functions of two tensors that the library's host code treats alike have one name here. */
enum binary_kind {
    BINARY_ADD, /* subtract too */
    BINARY_MULTIPLY,
    BINARY_DIVIDE,
    BINARY_COMPARE,
    BINARY_LOGICAL,
    BINARY_EXTREME, /* from here on they take no dtype for the result */
    BINARY_BITWISE,
    BINARY_POWER, /* and others that take as long */
};

/* Any function of one tensor, such as an activation. */
struct device_tensor library_unary(struct plan *plan, enum job function, struct device_tensor input,
                                   const struct placement *memory);

/* `dtype` is asked for the result. The operands' dtypes are the caller's to check. */
struct device_tensor library_binary(struct plan *plan, enum binary_kind kind, struct device_tensor lhs,
                                    struct device_tensor rhs, enum dtype dtype, const struct placement *memory);

/* The same with the result written over `lhs`, as add_ does. */
void library_binary_in_place(struct plan *plan, enum binary_kind kind, struct device_tensor lhs,
                             struct device_tensor rhs);

struct device_tensor library_where(struct plan *plan, struct device_tensor condition, struct device_tensor yes,
                                   struct device_tensor no, const struct placement *memory);

/* With tensors for bounds. */
struct device_tensor library_clamp(struct plan *plan, struct device_tensor input, struct device_tensor low,
                                   struct device_tensor high, const struct placement *memory);

/* From stored integers to real values, and back. The parameters are single numbers, or run along the axis. */
struct quantization_call {
    struct device_tensor scale, zero_point;
    int axis;
    enum dtype dtype; /* of the result */
    const struct placement *memory;
};

struct device_tensor library_dequantize(struct plan *plan, struct device_tensor input, struct quantization_call call);
struct device_tensor library_quantize(struct plan *plan, struct device_tensor input, struct quantization_call call);

/* Most kernels pass tiles through buffers of a fixed number of them. */
static inline struct circular_buffer buffer_of_tiles(const char *name, int64_t count, enum dtype dtype)
{
    return (struct circular_buffer){ name, capped_product(count, tile_bytes(dtype)) };
}
