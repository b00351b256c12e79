/* A chain of elementwise steps that is evaluated in one pass over memory.
 *
 * Terms are numbered as they are added, and the last is the result. Each has a dtype and is rounded to it, so a
 * chain gives the same bits as its steps taken one by one. A step computes in f64 if it or an argument is f64, else
 * in f32 if it or an argument is a float, else in exact integers. The condition of STEP_WHERE has no say in that,
 * and neither has the dtype of a test's result. */
#pragma once

#include "kernels/step.h"
#include "tensor/tensor.h"

enum { FORMULA_MAX_INPUTS = 12, FORMULA_MAX_TERMS = 160 };

struct term {
    enum step step : 8;
    enum dtype dtype : 8;
    enum rounding rounding : 8;
    uint8_t arguments[3]; /* earlier terms; for STEP_INPUT, the input's number */
    uint64_t constant;    /* an element of the dtype */
};

/* Start one as { .shape = shape }. Inputs broadcast to it. */
struct formula {
    struct shape shape;
    int input_count, term_count;
    unsigned spare_inputs; /* a bit for each whose buffer nothing else needs, so that the result may be written there */
    struct tensor inputs[FORMULA_MAX_INPUTS];
    struct term terms[FORMULA_MAX_TERMS];
};

/* The same start, without the time that zeroing all of it takes. */
void formula_start(struct formula *formula, const struct shape *shape);

/* Each returns the number of the term that it adds. A test may add a constant before it. */
int formula_input(struct formula *formula, struct tensor tensor);
int formula_constant(struct formula *formula, enum dtype dtype, struct number value);
int formula_unary(struct formula *formula, enum step step, enum dtype dtype, int x);
int formula_binary(struct formula *formula, enum step step, enum dtype dtype, int a, int b);
int formula_ternary(struct formula *formula, enum step step, enum dtype dtype, int a, int b, int c);

/* As formula_input, but a tensor that repeats one element becomes a constant. */
int formula_operand(struct formula *formula, const struct tensor *tensor);

/* Rounds `x` to `dtype` by `rounding`, if that is bf16. */
int formula_convert(struct formula *formula, enum dtype dtype, enum rounding rounding, int x);

/* Adds all of `part`, whose shape broadcasts to the formula's. */
int formula_splice(struct formula *formula, const struct formula *part);

/* The result's strides follow those of the inputs, so a permuted tensor stays permuted and a broadcast one
 * stays broadcast. Terms that repeat may be replaced by inputs with their values. */
struct tensor formula_evaluate(struct heap *heap, struct formula *formula);

/* Writes the result into a tensor of its shape and dtype that is one of the inputs, or overlaps none. Allocates
 * nothing. */
void formula_assign(struct tensor target, const struct formula *formula);
