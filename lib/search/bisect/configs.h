/* An op with no compute config sums in bf16, which takes a deep model out of any tolerance. A compiler makes its TTNN
 * ops first and configures them in a later pass, so until then their precision is not decided, and is no fault. */
#pragma once

#include "ops/op.h"

/* The numbers of modules in one program; 0 for none. */
struct config_history {
    size_t latest;
    struct {
        size_t first_configured, last_seen;
    } by_code[OP_CODE_COUNT];
};

/* For each module, in order. */
void config_history_add(struct config_history *history, const struct module *module, size_t number);

/* Gives the most exact config to each op of a kind that only a later module configures, or that the last one lacks. */
void configure_undecided_ops(const struct config_history *history, struct module *module, size_t number);
