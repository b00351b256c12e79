/* Building formulas, and deciding which tensors their evaluation makes. formula_assign.c does the arithmetic. */
#include "kernels/formula.h"

#include "kernels/batch.h"

/* A term is computed apart if it would otherwise be computed this many times over, in a formula of some size. */
enum { WORTHWHILE_REPEATS = 4, WORTHWHILE_ELEMENTS = 4096 };

void formula_start(struct formula *formula, const struct shape *shape)
{
    formula->shape = *shape;
    formula->input_count = formula->term_count = 0;
    formula->spare_inputs = 0;
}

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
    struct term term = { STEP_CONSTANT, dtype };
    number_store(dtype_on_host(dtype), &term.constant, value);
    return add_term(formula, term);
}

int formula_operand(struct formula *formula, const struct tensor *tensor)
{
    if (!tensor_is_splat(tensor))
        return formula_input(formula, *tensor);
    struct term term = { STEP_CONSTANT, tensor->dtype };
    memcpy(&term.constant, tensor->data, (size_t)dtype_size(tensor->dtype));
    return add_term(formula, term);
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

/* Whether it is an f64 constant that f32 holds. */
static bool is_narrow_number(const struct term *term, struct number *value)
{
    if (term->step != STEP_CONSTANT || term->dtype != DTYPE_F64)
        return false;
    *value = number_load(DTYPE_F64, &term->constant);
    return (float)value->real == value->real;
}

int formula_ternary(struct formula *formula, enum step step, enum dtype dtype, int a, int b, int c)
{
    /* Front ends widen a tensor to f64 just to compare it with a number. In f32 the answer is the same. */
    struct number value;
    if (step_kind(step) == KIND_TEST && is_widened(formula, &formula->terms[a]) &&
        is_narrow_number(&formula->terms[b], &value)) {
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

static bool is_laid_out_as(const struct tensor *tensor, const struct tensor *model)
{
    for (int axis = -model->shape.rank; axis < 0; axis++) {
        int64_t dim = shape_dim(&model->shape, axis);
        if (shape_dim(&tensor->shape, axis) != dim ||
            (dim > 1 && tensor->strides[tensor->shape.rank + axis] != model->strides[model->shape.rank + axis]))
            return false;
    }
    return true;
}

/* A spare input is in the cache by the time it is overwritten, which new memory is not. */
static void find_room(struct heap *heap, const struct formula *formula, unsigned spare_inputs, struct tensor *result)
{
    for (; spare_inputs; spare_inputs &= spare_inputs - 1) {
        const struct tensor *input = &formula->inputs[__builtin_ctz(spare_inputs)];
        if (input->dtype == result->dtype && input->buffer->size == tensor_bytes(result) &&
            is_laid_out_as(input, result)) {
            result->buffer = input->buffer;
            result->data = input->data;
            return;
        }
    }
    result->buffer = heap_buffer(heap, (size_t)tensor_count(result), (size_t)dtype_size(result->dtype));
    result->data = result->buffer->data;
}

/* Computes each distinct element once, laid out as the input with the most of them is. */
static struct tensor evaluate_along(struct heap *heap, const struct formula *formula, unsigned axes,
                                    unsigned spare_inputs)
{
    struct tensor result = { formula->terms[formula->term_count - 1].dtype, narrowed(formula->shape, axes) };
    const struct tensor *model = &result;
    int64_t most = 1;
    for (const struct tensor *input = formula->inputs; input < formula->inputs + formula->input_count; input++) {
        unsigned own = varying_axes(input, &result.shape);
        if (!(own & ~axes) && count_along(&result.shape, own) > most) {
            most = count_along(&result.shape, own);
            model = input;
        }
    }
    struct tensor wide = tensor_broadcast(*model, result.shape);
    tensor_lay_out_like(&result, &wide);
    find_room(heap, formula, spare_inputs, &result);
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
    struct tensor value = evaluate_along(heap, formula, axes, 0);
    formula->term_count = number;
    formula_input(formula, value);
    formula->term_count = term_count;
}

struct tensor formula_evaluate(struct heap *heap, struct formula *formula)
{
    int last = formula->term_count - 1;
    if (formula->terms[last].step == STEP_INPUT)
        return tensor_broadcast(formula->inputs[formula->terms[last].arguments[0]], formula->shape);
    if (!shape_count(&formula->shape))
        return tensor_create(heap, formula->terms[last].dtype, formula->shape);
    unsigned axes[FORMULA_MAX_TERMS], own = 0;
    for (int number = 0; number <= last; number++) {
        const struct term *term = &formula->terms[number];
        own = term->step == STEP_INPUT ? varying_axes(&formula->inputs[term->arguments[0]], &formula->shape) : 0;
        for (int i = 0; i < step_arity(term->step); i++)
            own |= axes[term->arguments[i]];
        axes[number] = own;
        for (int argument;
             formula->input_count < FORMULA_MAX_INPUTS && (argument = repeated_argument(formula, axes, number)) >= 0;)
            compute_apart(heap, formula, argument, axes[argument]);
    }
    return evaluate_along(heap, formula, own, formula->spare_inputs);
}
