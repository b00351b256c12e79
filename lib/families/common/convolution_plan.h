/* TTNN's convolutions as calls of the library. */
#pragma once

#include "ops/op.h"

void plan_convolution(struct plan *plan, const struct op *op);
void plan_preparation(struct plan *plan, const struct op *op);
void plan_convolution_3d(struct plan *plan, const struct op *op);
void plan_preparation_3d(struct plan *plan, const struct op *op);
