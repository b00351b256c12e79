/* Cuts a lowered function at the products that have weights, so that a run can start at any of them.
 *
 * Each stage is a function. They pass tensors through numbered slots, each written once: the first are the arguments of
 * the whole, and a tensor that is updated in place moves to a new one. */
#pragma once

#include "ir/ir.h"

/* The ops that no product reaches come first: those that are the same for every sample, then the rest. */
enum { COMMON_STAGE, SAMPLE_STAGE, FIRST_PRODUCT_STAGE };

enum { WEIGHT_OPERAND = 1 };

struct stage {
    struct function *function;
    ARRAY(int) inputs, outputs; /* the slots of its arguments and of its results */
    const struct op *product;   /* or NULL; its weight is one more argument, after the inputs */
    int weight_slot;
};

struct staging {
    size_t stage_count;
    struct stage *stages;
    int slot_count;
    int *results; /* the slots of those of the whole */
};

/* The function was lowered with `labels_weights`. `varies` says which of its arguments differ between samples. The
 * stages are added to its module. */
struct staging staging_cut(struct function *function, const bool *varies);
