/* A convolution whose input and result are whole in L1, or one slice of a larger one. */
#pragma once

#include "device/library/convolution.h"

/* From this month deallocate_activation frees only an input in L1. */
enum { SPARES_DRAM_INPUT_SINCE = 202511 };

/* The call's weight and bias become those on the device. */
struct device_tensor convolve_in_l1(struct plan *plan, struct convolution_call *call);
