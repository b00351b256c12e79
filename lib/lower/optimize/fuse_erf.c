/* Exporters expand erf and erfc into polynomials, whose terms change from release to release. So an expansion is known
 * by how it ends and begins, and by its values in between. */
#include <math.h>

#include "lower/optimize/match.h"

enum { MOST_TERMS = 96, SAMPLES_PER_UNIT = 4, FURTHEST_SAMPLE = 12 };

/* Ops that compute a value from one input and from splats, in an order in which they can be evaluated. */
struct expansion {
    int count;
    const struct value *terms[MOST_TERMS]; /* the first is the input */
    struct number numbers[MOST_TERMS];
};

static int find_term(const struct expansion *expansion, const struct value *value)
{
    int term = expansion->count - 1;
    while (term >= 0 && expansion->terms[term] != value)
        term--;
    return term;
}

/* Only ops without jumps, so that nothing can hide between samples. */
static bool add_terms(const struct rewriter *rewriter, struct expansion *expansion, const struct value *value,
                      int depth)
{
    if (find_term(expansion, value) >= 0)
        return true;
    struct number number = { 0 };
    if (!match_splat(rewriter, value, &number)) {
        const struct op *op = rewrite_producer(rewriter, value);
        if (depth == MOST_TERMS || !dtype_is_float(dtype_of(value)) ||
            !op_is_among(op, OPS(OP_ADD, OP_SUBTRACT, OP_MULTIPLY, OP_DIV, OP_NEG, OP_EXP, OP_ABS, OP_MINIMUM,
                                 OP_MAXIMUM, OP_CLAMP_SCALAR, OP_TYPECAST)))
            return false;
        for (int i = 0; i < op->operand_count; i++)
            if (!add_terms(rewriter, expansion, op_operand(op, i), depth + 1))
                return false;
    }
    if (expansion->count == MOST_TERMS)
        return false;
    expansion->numbers[expansion->count] = number;
    expansion->terms[expansion->count++] = value;
    return true;
}

static double value_at(const struct rewriter *rewriter, struct expansion *expansion, double x)
{
    expansion->numbers[0] = real_number(x);
    for (int term = 1; term < expansion->count; term++) {
        const struct op *op = expansion->terms[term]->producer;
        struct number operands[MAX_OPERANDS];
        for (int i = 0; i < op->operand_count; i++)
            operands[i] = expansion->numbers[find_term(expansion, op_operand(op, i))];
        if (op->operand_count && !evaluate_elementwise(rewriter->lowering, op, operands, &expansion->numbers[term]))
            return NAN;
    }
    return number_real(expansion->numbers[expansion->count - 1]);
}

/* Whether the value is the function of `input`, as nearly as f32 can tell, from `lowest` upwards. */
static bool approximates(const struct rewriter *rewriter, const struct value *value, const struct value *input,
                         double (*function)(double), int lowest)
{
    struct expansion expansion = { 1, { input } };
    if (!same_shape(value, input) || dtype_of(input) != DTYPE_F32 || !add_terms(rewriter, &expansion, value, 0))
        return false;
    for (int sample = lowest * SAMPLES_PER_UNIT; sample <= FURTHEST_SAMPLE * SAMPLES_PER_UNIT + 1; sample++) {
        double x = sample > FURTHEST_SAMPLE * SAMPLES_PER_UNIT ? INFINITY : (sample + 0.375) / SAMPLES_PER_UNIT;
        if (!(fabs(value_at(rewriter, &expansion, x) - function(x)) < 1e-6))
            return false;
    }
    return true;
}

/* JAX's: where(x < 0, 2 - f(|x|), f(|x|)) */
static bool fuse_erfc(struct rewriter *rewriter, struct op *op)
{
    const struct op *test = rewrite_made_by(rewriter, op_operand(op, 0), OP_LT);
    const struct op *reflection = match_op(rewriter, op_operand(op, 1), OP_SUBTRACT);
    struct value *tail = op_operand(op, 2);
    if (!test || !reflection || !match_number(rewriter, op_operand(test, 1), 0) ||
        !match_number(rewriter, op_operand(reflection, 0), 2) || op_operand(reflection, 1) != tail)
        return false;
    struct value *x = op_operand(test, 0);
    EACH_USE (use, x)
        if (op_is(use->op, OP_ABS) && dtype_of(x) == DTYPE_F32 &&
            approximates(rewriter, tail, use->op->results, erfc, 0))
            return rewrite_forward(rewriter, build_unary(&rewriter->builder, OP_ERFC, x));
    return false;
}

/* XLA's and torch-mlir's: clamp(c * p(c * c) / q(c * c), -1, 1), where c is x clamped */
static bool fuse_erf(struct rewriter *rewriter, struct op *op)
{
    const struct op *product = match_op(rewriter, match_input(rewriter, op_operand(op, 0), OP_DIV), OP_MULTIPLY);
    if (!product || op_float(op, "min") != -1 || op_float(op, "max") != 1)
        return false;
    struct value *x = match_input(rewriter, op_operand(product, 0), OP_CLAMP_SCALAR);
    return x && approximates(rewriter, op->results, x, erf, -FURTHEST_SAMPLE) &&
           rewrite_forward(rewriter, build_unary(&rewriter->builder, OP_ERF, x));
}

const struct pattern erf_patterns[] = {
    { TTIR, OP_WHERE, fuse_erfc },
    { TTIR, OP_CLAMP_SCALAR, fuse_erf },
    { 0 },
};
