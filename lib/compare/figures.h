/* How far apart two tensors are, in a few numbers. They are the same at any thread count. */
#pragma once

#include "compare/pair.h"

/* actual = factor * golden + offset, and the share of the squared error that this leaves unexplained. */
struct fit {
    double factor, offset, unexplained;
};

struct figures {
    int64_t count, unequal;
    int64_t nonfinite; /* places where a NaN or an infinity is on either side, which the rest leaves out */
    int64_t unmatched; /* those of them where the sides differ */
    double l2;         /* the norm of the difference over that of golden; infinite if any is unmatched */
    double pcc;        /* NaN if golden is constant, and otherwise 0 if actual is */
    double max_absolute, max_relative; /* the second where golden is not 0 */
    double golden_mean, golden_rms, max_golden;
    bool is_actual_constant;
    struct fit by_factor, by_offset, by_both; /* least squares */
};

struct figures figures_measure(const struct pair *pair, struct heap *heap);
