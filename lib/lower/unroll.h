/* TTNN has neither loops nor branches. */
#pragma once

#include "lower/pass.h"

/* Unrolls each loop, turns each branch into both sides and a choice, and removes the private functions that they named.
 * Calls are inlined already. Refuses a loop whose count depends on data. */
bool unroll_control_flow(struct lowering *lowering);
