/* The rewriter applies a list of small patterns to a function until none of them matches, and drops dead ops.
 * Ops are visited in program order, and again only when something next to them changes. */
#pragma once

#include "lower/pass.h"
#include "ops/builder.h"

struct rewriter {
    struct lowering *lowering;
    struct module *module;
    struct diag *diag;
    struct op *op;          /* the one being matched */
    struct builder builder; /* builds before it and under its name; new ops may also go right after it */
    void *context;          /* the pass's own */
    ARRAY(struct op *) worklist;
    struct map last_updates;
    bool is_optional; /* see rewrite_optimize */
};

/* A pattern returns whether it changed anything. To refuse an op it reports an error, which ends the pass. */
struct pattern {
    enum dialect dialects;
    enum op_code code; /* or ANY_OP */
    bool (*apply)(struct rewriter *rewriter, struct op *op);
    const struct pattern *included; /* instead of the other three: all of another list */
};

/* `patterns` ends with { 0 }; the first that matches an op wins. False after an error. */
bool rewrite_function(struct lowering *lowering, struct function *function, const struct pattern *patterns,
                      void *context);

/* For patterns that only improve. They neither match nor look back through an op that has an empty, quantized, placed
 * or block-float tensor, whose result is updated in place, or that changes the dtype as it moves elements. They may
 * build ops and then give up. */
bool rewrite_optimize(struct lowering *lowering, struct function *function, const struct pattern *patterns);

/* The functions that change something return true, so that a pattern can end in one. */

/* Gives all uses of `old` to a new value that equals it, and its name too. The op that made `old` goes once it is
 * dead. */
bool rewrite_replace_value(struct rewriter *rewriter, struct value *old, struct value *replacement);

/* The same for the first result of the op being matched. */
bool rewrite_replace(struct rewriter *rewriter, struct value *replacement);

/* The same for a value that may have been there before, and may still need reshaping. False, with nothing changed, if
 * its dtype is another or if it is updated in place later. */
bool rewrite_forward(struct rewriter *rewriter, struct value *existing);

bool rewrite_set_operand(struct rewriter *rewriter, struct op *op, int index, struct value *value);

/* Drops the op being matched, whatever its effects. Its results have no uses. */
bool rewrite_erase(struct rewriter *rewriter);

/* Whether some op writes to the value in place. */
bool rewrite_is_updated(const struct rewriter *rewriter, const struct value *value);

/* The op that made the value, if the op being matched could compute the same from that op's operands: no update in
 * place comes between. NULL otherwise, for NULL, and for an op of another dialect. Patterns look back only through
 * this. */
struct op *rewrite_producer(const struct rewriter *rewriter, const struct value *value);

/* The same, if its row has this name. */
struct op *rewrite_made_by(const struct rewriter *rewriter, const struct value *value, enum op_code code);

/* Whether the op does nothing but give its results. */
bool op_is_pure(const struct op *op);
