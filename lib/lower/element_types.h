/* What becomes of the dtypes that the device lacks. */
#pragma once

#include "ops/op.h"

enum dtype device_dtype(enum dtype dtype);

/* The nearest number that the device's dtype has, where a conversion would wrap around or overflow. */
struct number number_saturated(enum dtype dtype, struct number number);

/* Whether the op computes on the operand's values, or passes them on. */
bool operand_is_data(const struct op *op, int index);
