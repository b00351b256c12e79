/* A chain of elementwise steps that is evaluated in one pass over memory.
 *
 * Terms are numbered as they are added, and the last is the result. Each has a dtype and is rounded to it, so a
 * chain gives the same bits as its steps taken one by one. A step computes in f64 if it or an argument is f64, else
 * in f32 if it or an argument is a float, else in exact integers. */
#pragma once

#include "tensor/tensor.h"

enum step {
    STEP_INPUT,
    STEP_CONSTANT,
    STEP_CONVERT,
    STEP_NEG,
    STEP_EXP,
    STEP_SQRT,
    STEP_RSQRT,
    STEP_ADD,
    STEP_SUBTRACT,
    STEP_MULTIPLY,
    STEP_DIVIDE,
    STEP_MAXIMUM,
    STEP_MINIMUM,
    STEP_WHERE,
};

enum { FORMULA_MAX_INPUTS = 8, FORMULA_MAX_TERMS = 48 };

struct term {
    enum step step;
    enum dtype dtype;
    enum rounding rounding;
    int arguments[3]; /* earlier terms; for STEP_INPUT, the input's number */
    struct number constant;
};

/* Start one as { .shape = shape }. Inputs broadcast to it. */
struct formula {
    struct shape shape;
    int input_count, term_count;
    struct tensor inputs[FORMULA_MAX_INPUTS];
    struct term terms[FORMULA_MAX_TERMS];
};

/* Each returns the number of the term that it adds. */
int formula_input(struct formula *formula, struct tensor tensor);
int formula_constant(struct formula *formula, enum dtype dtype, struct number value);
int formula_unary(struct formula *formula, enum step step, enum dtype dtype, int x);
int formula_binary(struct formula *formula, enum step step, enum dtype dtype, int a, int b);
int formula_ternary(struct formula *formula, enum step step, enum dtype dtype, int a, int b, int c);

/* Adds all of `part`, whose shape broadcasts to the formula's. */
int formula_splice(struct formula *formula, const struct formula *part);

/* The result's strides follow those of the inputs, so a permuted tensor stays permuted. */
struct tensor formula_evaluate(struct heap *heap, const struct formula *formula);
