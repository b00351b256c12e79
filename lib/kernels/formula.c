/* Building formulas, and deciding which tensors their evaluation makes. formula_assign.c does the arithmetic. */
#include "kernels/formula.h"

#include "kernels/batch.h"

/* A term is computed apart if it would otherwise be computed this many times over, in a formula of some size. */
enum { WORTHWHILE_REPEATS = 4, WORTHWHILE_ELEMENTS = 4096 };

static int add_term(struct formula *formula, struct term term)
{
    assert(formula->term_count < FORMULA_MAX_TERMS);
    term.dtype = dtype_on_host(term.dtype);
    formula->terms[formula->term_count] = term;
    return formula->term_count++;
}

int formula_input(struct formula *formula, struct tensor tensor)
{
    assert(formula->input_count < FORMULA_MAX_INPUTS);
    formula->inputs[formula->input_count] = tensor;
    return add_term(formula, (struct term){ STEP_INPUT, tensor.dtype, .arguments = { formula->input_count++ } });
}

int formula_constant(struct formula *formula, enum dtype dtype, struct number value)
{
    return add_term(formula, (struct term){ STEP_CONSTANT, dtype, .constant = value });
}

int formula_unary(struct formula *formula, enum step step, enum dtype dtype, int x)
{
    return formula_ternary(formula, step, dtype, x, x, x);
}

int formula_binary(struct formula *formula, enum step step, enum dtype dtype, int a, int b)
{
    return formula_ternary(formula, step, dtype, a, b, b);
}

static bool is_widened(const struct formula *formula, const struct term *term)
{
    return term->step == STEP_CONVERT && term->dtype == DTYPE_F64 &&
           dtype_carrier(formula->terms[term->arguments[0]].dtype) == CARRIER_FLOAT;
}

/* Whether an f64 input repeats one value, and f32 holds that. */
static bool is_narrow_number(const struct formula *formula, const struct term *term, struct number *value)
{
    if (term->step != STEP_INPUT || term->dtype != DTYPE_F64 || !tensor_is_splat(&formula->inputs[term->arguments[0]]))
        return false;
    *value = number_load(DTYPE_F64, formula->inputs[term->arguments[0]].data);
    return (float)value->real == value->real;
}

int formula_ternary(struct formula *formula, enum step step, enum dtype dtype, int a, int b, int c)
{
    /* Front ends widen a tensor to f64 just to compare it with a number. In f32 the answer is the same. */
    struct number value;
    if (step_kind(step) == KIND_TEST && is_widened(formula, &formula->terms[a]) &&
        is_narrow_number(formula, &formula->terms[b], &value)) {
        a = formula->terms[a].arguments[0];
        b = formula_constant(formula, DTYPE_F32, value);
    }
    return add_term(formula, (struct term){ step, dtype, .arguments = { a, b, c } });
}

int formula_convert(struct formula *formula, enum dtype dtype, enum rounding rounding, int x)
{
    return add_term(formula, (struct term){ STEP_CONVERT, dtype, rounding, { x, x, x } });
}

int formula_splice(struct formula *formula, const struct formula *part)
{
    int first = formula->term_count;
    for (const struct term *term = part->terms; term < part->terms + part->term_count; term++) {
        struct term *copy =
            &formula->terms[term->step == STEP_INPUT ? formula_input(formula, part->inputs[term->arguments[0]])
                                                     : add_term(formula, *term)];
        for (int i = 0; i < step_arity(term->step); i++)
            copy->arguments[i] += first;
    }
    return formula->term_count - 1;
}

/* Sets of axes are bit masks. */
static unsigned varying_axes(const struct tensor *tensor, const struct shape *shape)
{
    unsigned axes = 0;
    for (int axis = 0; axis < tensor->shape.rank; axis++)
        if (tensor->shape.dims[axis] > 1 && tensor->strides[axis])
            axes |= 1u << (axis + shape->rank - tensor->shape.rank);
    return axes;
}

static struct shape narrowed(struct shape shape, unsigned axes)
{
    for (int axis = 0; axis < shape.rank; axis++)
        if (!(axes >> axis & 1))
            shape.dims[axis] = 1;
    return shape;
}

static int64_t count_along(const struct shape *shape, unsigned axes)
{
    int64_t count = 1;
    for (; axes; axes &= axes - 1)
        count *= shape->dims[__builtin_ctz(axes)];
    return count;
}

/* Computes each distinct element once, laid out as the input with the most of them is. */
static struct tensor evaluate_along(struct heap *heap, const struct formula *formula, unsigned axes)
{
    struct shape shape = narrowed(formula->shape, axes);
    struct tensor model = { .shape = shape };
    int64_t most = 1;
    for (const struct tensor *input = formula->inputs; input < formula->inputs + formula->input_count; input++) {
        unsigned own = varying_axes(input, &shape);
        if (!(own & ~axes) && count_along(&shape, own) > most) {
            most = count_along(&shape, own);
            model = tensor_broadcast(*input, shape);
        }
    }
    struct tensor result = tensor_create_like(heap, formula->terms[formula->term_count - 1].dtype, shape, &model);
    formula_assign(result, formula);
    return tensor_broadcast(result, formula->shape);
}

/* A step below `user` that repeats enough to be computed apart; -1 if there is none. */
static int repeated_argument(const struct formula *formula, const unsigned *axes, int user)
{
    const struct term *term = &formula->terms[user];
    for (int i = 0; i < step_arity(term->step); i++) {
        int argument = term->arguments[i];
        if (step_arity(formula->terms[argument].step) &&
            count_along(&formula->shape, axes[user]) >= WORTHWHILE_ELEMENTS &&
            count_along(&formula->shape, axes[user] & ~axes[argument]) >= WORTHWHILE_REPEATS)
            return argument;
    }
    return -1;
}

static void compute_apart(struct heap *heap, struct formula *formula, int number, unsigned axes)
{
    int term_count = formula->term_count;
    formula->term_count = number + 1;
    struct tensor value = evaluate_along(heap, formula, axes);
    formula->term_count = number;
    formula_input(formula, value);
    formula->term_count = term_count;
}

struct tensor formula_evaluate(struct heap *heap, const struct formula *whole)
{
    int last = whole->term_count - 1;
    if (whole->terms[last].step == STEP_INPUT)
        return tensor_broadcast(whole->inputs[whole->terms[last].arguments[0]], whole->shape);
    if (!shape_count(&whole->shape))
        return tensor_create(heap, whole->terms[last].dtype, whole->shape);
    struct formula formula = *whole;
    unsigned axes[FORMULA_MAX_TERMS] = { 0 };
    for (int number = 0; number <= last; number++) {
        const struct term *term = &formula.terms[number];
        if (term->step == STEP_INPUT)
            axes[number] = varying_axes(&formula.inputs[term->arguments[0]], &formula.shape);
        for (int i = 0; i < step_arity(term->step); i++)
            axes[number] |= axes[term->arguments[i]];
        for (int argument;
             formula.input_count < FORMULA_MAX_INPUTS && (argument = repeated_argument(&formula, axes, number)) >= 0;)
            compute_apart(heap, &formula, argument, axes[argument]);
    }
    return evaluate_along(heap, &formula, axes[last]);
}
