/* Ops written in terms of others. There are two kinds of list, and a file for each subject:
 *  - expansions remove the TTIR ops, and forms of ops, that TTNN has no counterpart for;
 *  - workarounds are tried on a TTNN op that the device's rules refuse, or take only at a loss of precision. They need
 *    not say which rule they answer, only what they can do, and the first that applies is taken.
 * Both build TTIR, which is decomposed in its turn, so each must make progress. */
#pragma once

#include "lower/rewrite.h"
#include "ops/compose.h"

enum { MAX_DECOMPOSED_RESULTS = 8 };

/* One of the two functions is set. It builds nothing if it does not apply. The caller reshapes and casts what it gives
 * to the op's own types. */
struct decomposition {
    enum op_code code;
    struct value *(*build)(const struct builder *builder, const struct op *op);
    bool (*build_results)(const struct builder *builder, const struct op *op, struct value **results);
};

/* Each is ended by { 0 }. */
extern const struct decomposition attention_workarounds[];
extern const struct decomposition cache_workarounds[];
extern const struct decomposition collective_workarounds[];
extern const struct decomposition convolution_expansions[], convolution_workarounds[];
extern const struct decomposition elementwise_expansions[], elementwise_workarounds[];
extern const struct decomposition fused_workarounds[];
extern const struct decomposition heads_workarounds[];
extern const struct decomposition indexing_expansions[], indexing_workarounds[];
extern const struct decomposition norm_expansions[], norm_workarounds[];
extern const struct decomposition ordering_workarounds[];
extern const struct decomposition pool_expansions[], pool_workarounds[];
extern const struct decomposition product_expansions[], product_workarounds[];
extern const struct decomposition quantization_expansions[];
extern const struct decomposition reduction_expansions[], reduction_workarounds[];
extern const struct decomposition shape_expansions[], shape_workarounds[];

/* Patterns. The first takes any TTIR op, and the second a TTNN op that does not fit. */
bool decompose_expand(struct rewriter *rewriter, struct op *op);
bool decompose_work_around(struct rewriter *rewriter, struct op *op);

/* Replaces the op being matched by values that equal its results but for their shapes and dtypes. Returns true. */
bool decompose_finish(struct rewriter *rewriter, struct value *const *results);
