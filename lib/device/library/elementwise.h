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
    BINARY_EXTREME, /* maximum and minimum */
    BINARY_REMAINDER,
    BINARY_POWER, /* atan2 too */
    BINARY_BITWISE,
    BINARY_SHIFT,
};

/* Any function of one tensor, such as an activation. */
struct device_tensor library_unary(struct plan *plan, struct device_tensor input, const struct placement *memory);

/* `dtype` is the result's. */
struct device_tensor library_binary(struct plan *plan, enum binary_kind kind, struct device_tensor lhs,
                                    struct device_tensor rhs, enum dtype dtype, const struct placement *memory);

/* The same with the result written over `lhs`, as add_ does. */
void library_binary_in_place(struct plan *plan, enum binary_kind kind, struct device_tensor lhs,
                             struct device_tensor rhs);
