/* Recognizes errors that have a shape, since the shape often names the bug. */
#pragma once

#include "compare/figures.h"
#include "compare/outliers.h"

struct error_shape {
    const char *kind; /* one word, as tt-report(5) lists them; NULL if the error has no shape that we know */
    struct phrase text;
};

/* Of a pair that fails the tolerance. */
struct symptoms {
    const struct pair *pair;
    const struct figures *figures;
    const struct outliers *outliers;
    const struct tolerance *tolerance;
    struct heap *heap;
};

/* A shape is claimed only if the pair would pass without it. */
struct error_shape error_shape_find(const struct symptoms *symptoms);

/* The coordinates of a position in row-major order; as a phrase, "[2, 0, 17]". */
void index_of(const struct shape *shape, int64_t position, int64_t *index);
struct phrase index_phrase(const struct shape *shape, int64_t position);

/* With enough digits to tell it from any other value of the dtype. */
struct phrase element_phrase(struct number number, enum dtype dtype);
