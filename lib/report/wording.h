/* What every format says about a comparison in the same words. Nothing here is escaped for any of them. */
#pragma once

#include "compare/comparison.h"

/* "2 of 3 results differ". */
struct phrase wording_summary(const struct comparison *comparison);

/* "result0 (logits)", "%3 = ttir.matmul (fused up to %5)", "argument %x"; then any place in the model. */
void wording_title(struct text *text, const struct finding *finding);

/* "m.mlir:3:8", or as much of it as is known. */
void wording_place(struct text *text, struct location location);

/* "32x10xbf16". */
struct phrase wording_outline(const struct outline *outline);

/* "PCC 0.999912, L2 error 0.0133, ...". The finding has figures. */
struct phrase wording_figures(const struct finding *finding);

/* Calls `line` with the figures, the shape of the error and each of the worst elements. */
void wording_details(const struct finding *finding, void (*line)(void *context, const char *text), void *context);

/* Shell commands that take the search further, under a sentence that says what they do. */
struct advice {
    const char *purpose;
    const char *commands[3]; /* all but the first may be NULL */
};

enum { MAX_ADVICE = 2 };

/* Returns how many pieces there are. */
int wording_advice(const struct comparison *comparison, struct advice advice[MAX_ADVICE], struct arena *arena);
