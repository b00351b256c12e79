/* Measures one result of one sample. The tolerance says only whether it passes, so the search steers by an error that
 * grows with the square of the difference, and learns at which error the tolerance ends. */
#pragma once

#include "compare/tolerance.h"

/* A sketch is a random projection of a difference to so many numbers. It keeps inner products to about 1%. */
enum { SKETCH_SIZE = 32 * STRIP_SIZE };

struct gauge {
    const struct tolerance *tolerance;
    double mask;                      /* see struct pair */
    double stated_limit;              /* infinite if the tolerance has no PCC or L2 error that applies */
    double most_passed, least_failed; /* the errors seen so far */
    bool goes_by_pcc;                 /* the error is 1 - PCC, and not the square of the L2 error */
};

struct reading {
    double error, pcc, l2;
};

/* `golden` is paired with itself. */
struct gauge gauge_start(const struct tolerance *tolerance, const struct pair *golden, struct heap *heap);

/* The square of the sketch's norm is the error. It may be NULL. */
struct reading gauge_read(const struct gauge *gauge, struct pair pair, float *sketch, struct heap *heap);

/* Tells it the verdict on a result with that error. */
void gauge_learn(struct gauge *gauge, double error, bool passes);

/* A guess, above 0, at the greatest error that passes. Where none is stated, each step of boldness halves what lies
 * between the guess and the least error that has failed. */
double gauge_limit(const struct gauge *gauge, int boldness);
