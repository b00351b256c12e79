/* Explains a lack of device memory. Each first line has tt-metal's figures in tt-metal's order, so that it can be held
 * against a log from a card. */
#pragma once

#include "device/memory.h"
#include "ir/ir.h"

struct shortage {
    const struct device_memory *memory; /* whose allocations have their values as owners */
    const struct op *op;                /* NULL for an argument */
    struct location location;
    enum severity severity;
};

/* `value` is NULL for a temporary or a table. */
void report_no_room(const struct shortage *shortage, const struct plan_buffer *buffer, const struct value *value);

/* What the op's first kernel with any advice would do about its need of L1. */
void note_advice(const struct shortage *shortage, const struct plan *plan);

void report_no_scratch(const struct shortage *shortage, const struct launch *launch);
