/* A product of a few rows with a weight whose depth is adjacent, computed as the transpose of weight times rows. The
 * weight is then read in place and in order, and only the few rows are packed. No sum changes. */
#pragma once

#include "kernels/product.h"

/* For operands as multiplier_plan takes them. */
bool product_suits_swapping(const struct product *product);
void product_compute_swapped(struct heap *heap, const struct product *product);
