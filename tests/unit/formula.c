/* Copies and formulas against single elements, which number_store and C's own arithmetic give. */
#include "kernels/formula.h"

#include "kernels/copy.h"
#include "kernels/isa/elementwise.h"
#include "samples.h"

static enum dtype sample_dtype(struct unit *unit)
{
    return unit_random(unit, 0, 1) ? (enum dtype)unit_random(unit, 0, DTYPE_F64)
                                   : (enum dtype)unit_random(unit, DTYPE_BF16, DTYPE_F32);
}

static void assignment_converts_each_element(struct unit *unit)
{
    for (int round = 0; round < 500; round++, heap_sweep(&unit->heap)) {
        struct shape shape = sample_shape(unit, round % 10 ? 2500 : 40000);
        struct tensor source = sample_operand(unit, sample_dtype(unit), shape, true);
        struct tensor target = sample_layout(unit, sample_dtype(unit), shape);
        tensor_assign(target, source);
        source = tensor_broadcast(source, shape);
        for (int64_t i = 0; i < shape_count(&shape); i++)
            if (!EXPECT(same_number(tensor_number(&target, i), rounded_to(target.dtype, tensor_number(&source, i)))))
                return;
    }
}

static void every_rounding_matches_the_scalar_one(struct unit *unit)
{
    static const uint32_t low_halves[] = { 0, 1, 0x7FFF, 0x8000, 0x8001, 0xFFFF };
    struct tensor floats = tensor_create(&unit->heap, DTYPE_F32, SHAPE(65536, COUNT_OF(low_halves)));
    for (uint32_t i = 0; i < tensor_count(&floats); i++)
        ((uint32_t *)floats.data)[i] = i / COUNT_OF(low_halves) << 16 | low_halves[i % COUNT_OF(low_halves)];
    for (enum rounding rounding = ROUND_NEAREST_EVEN; rounding <= ROUND_PACKER; rounding++) {
        struct formula formula = { .shape = floats.shape };
        formula_convert(&formula, DTYPE_BF16, rounding, formula_input(&formula, floats));
        const uint16_t *halves = (uint16_t *)formula_evaluate(&unit->heap, &formula).data;
        for (int64_t i = 0; i < tensor_count(&floats); i++)
            if (!EXPECT(halves[i] == bf16_from_float(((float *)floats.data)[i], rounding)))
                return;
    }
}

static struct tensor apply(struct unit *unit, enum step step, enum dtype dtype, struct shape shape,
                           const struct tensor arguments[3])
{
    struct formula formula = { .shape = shape };
    for (int i = 0; i < 3; i++)
        formula_input(&formula, arguments[i]);
    formula_ternary(&formula, step, dtype, 0, 1, 2);
    return formula_evaluate(&unit->heap, &formula);
}

static void a_chain_equals_its_steps(struct unit *unit)
{
    for (int round = 0; round < 3000; round++, heap_sweep(&unit->heap)) {
        struct formula chain = { .shape = sample_shape(unit, round % 40 ? 200 : 12000) };
        struct tensor values[9];
        for (int i = 0; i < 3; i++) {
            values[i] = sample_operand(unit, sample_dtype(unit), chain.shape, round % 2);
            formula_input(&chain, values[i]);
        }
        int terms[9] = { 0, 1, 2 };
        for (int count = 3; count < 9; count++) {
            enum step step = unit_random(unit, 0, 2) ? (enum step)unit_random(unit, STEP_NEG, STEP_EXP) : STEP_CONVERT;
            enum dtype dtype = sample_dtype(unit);
            int a = count - 1, b = (int)unit_random(unit, 0, a), c = (int)unit_random(unit, 0, a);
            terms[count] = formula_ternary(&chain, step, dtype, terms[a], terms[b], terms[c]);
            values[count] = tensor_copy(&unit->heap, apply(unit, step, dtype, chain.shape,
                                                           (struct tensor[]){ values[a], values[b], values[c] }));
        }
        if (!EXPECT(same_bits(formula_evaluate(&unit->heap, &chain), values[8])))
            return;
    }
}

static void results_keep_their_inputs_strides(struct unit *unit)
{
    struct tensor images =
        tensor_permute(tensor_create(&unit->heap, DTYPE_F32, SHAPE(2, 5, 7, 3)), (int64_t[]){ 0, 3, 1, 2 });
    memset(images.data, 0, tensor_bytes(&images));
    struct tensor converted = tensor_convert(&unit->heap, images, DTYPE_BF16);
    EXPECT(memcmp(converted.strides, (int64_t[]){ 105, 1, 21, 3 }, 4 * sizeof(int64_t)) == 0);
    struct tensor ones = tensor_splat(&unit->heap, DTYPE_I32, SHAPE(1 << 20, 1 << 20), integer_number(1));
    converted = tensor_convert(&unit->heap, ones, DTYPE_F32);
    EXPECT(tensor_is_splat(&converted) && *(float *)converted.data == 1);
}

static void comparing_through_f64_is_exact(struct unit *unit)
{
    const float tenth = 0.1f;
    for (int is_narrow = 0; is_narrow < 2; is_narrow++) {
        struct formula formula = { .shape = SHAPE(1) };
        int wide = formula_unary(&formula, STEP_CONVERT, DTYPE_F64,
                                 formula_input(&formula, tensor_borrow(DTYPE_F32, SHAPE(1), &tenth)));
        int number = formula_constant(&formula, DTYPE_F64, real_number(is_narrow ? tenth : 0.1));
        formula_binary(&formula, STEP_EQUAL, DTYPE_BOOL, wide, number);
        EXPECT(*formula_evaluate(&unit->heap, &formula).data == is_narrow);
    }
}

static struct number compute(struct unit *unit, enum step step, enum dtype dtype, enum dtype operands, struct number a,
                             struct number b)
{
    struct tensor first = tensor_splat(&unit->heap, operands, SHAPE(1), a),
                  second = tensor_splat(&unit->heap, operands, SHAPE(1), b);
    struct tensor result = apply(unit, step, dtype, SHAPE(1), (struct tensor[]){ first, second, second });
    return tensor_number(&result, 0);
}

static void integer_edges_are_defined(struct unit *unit)
{
    static const struct {
        enum step step;
        enum dtype dtype;
        int64_t a, b, expected;
    } cases[] = {
        { STEP_ADD, DTYPE_I64, INT64_MAX, 1, INT64_MIN },
        { STEP_MULTIPLY, DTYPE_I32, 65537, 65537, 131073 },
        { STEP_MULTIPLY, DTYPE_U64, -1, -1, 1 },
        { STEP_NEG, DTYPE_I8, -128, 0, -128 },
        { STEP_DIVIDE, DTYPE_I32, -7, 2, -3 },
        { STEP_DIVIDE, DTYPE_I64, INT64_MIN, -1, INT64_MIN },
        { STEP_DIVIDE, DTYPE_U64, -2, 2, INT64_MAX },
        { STEP_DIVIDE, DTYPE_I32, 5, 0, -1 },
        { STEP_REMAINDER, DTYPE_I32, -7, 3, 2 },
        { STEP_REMAINDER, DTYPE_I32, 7, -3, -2 },
        { STEP_REMAINDER, DTYPE_I32, 7, 0, 7 },
        { STEP_POWER, DTYPE_I64, 3, 39, 4052555153018976267 },
        { STEP_POWER, DTYPE_I32, -1, -3, -1 },
        { STEP_POWER, DTYPE_I32, 2, -1, 0 },
        { STEP_MAXIMUM, DTYPE_U64, -1, 1, -1 },
        { STEP_LEFT_SHIFT, DTYPE_I32, 1, 31, INT32_MIN },
        { STEP_LEFT_SHIFT, DTYPE_I64, 1, 64, 0 },
        { STEP_RIGHT_SHIFT, DTYPE_I16, -5, 100, -1 },
        { STEP_RIGHT_SHIFT, DTYPE_U64, -1, -1, 0 },
        { STEP_LOGICAL_RIGHT_SHIFT, DTYPE_I8, -1, 4, 15 },
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        EXPECT(compute(unit, cases[i].step, cases[i].dtype, cases[i].dtype, integer_number(cases[i].a),
                       integer_number(cases[i].b))
                   .integer == cases[i].expected);
    EXPECT(compute(unit, STEP_LESS, DTYPE_BF16, DTYPE_I64, integer_number(INT64_MAX - 1), integer_number(INT64_MAX))
               .real == 1);
}

static void float_edges_are_defined(struct unit *unit)
{
    static const struct {
        enum step step;
        double a, b, expected;
    } cases[] = {
        { STEP_MAXIMUM, -0.0, 0, 0 },    { STEP_MAXIMUM, 0, -0.0, 0 },
        { STEP_MINIMUM, 0, -0.0, -0.0 }, { STEP_MINIMUM, -0.0, 0, -0.0 },
        { STEP_MAXIMUM, 1, NAN, NAN },   { STEP_MINIMUM, NAN, 1, NAN },
        { STEP_RELU, NAN, 0, NAN },      { STEP_SUBTRACT, INFINITY, INFINITY, NAN },
        { STEP_REMAINDER, -7, 3, 2 },    { STEP_REMAINDER, 6, -3, 0 },
        { STEP_POWER, -2, 3, -8 },       { STEP_SIGMOID, -1000, 0, 0 },
        { STEP_EXP, -INFINITY, 0, 0 },   { STEP_EXP, 1000, 0, INFINITY },
        { STEP_GELU, 1e30f, 0, 1e30f },  { STEP_MISH, 1000, 0, 1000 },
        { STEP_ERF, -INFINITY, 0, -1 },  { STEP_ERF, NAN, 0, NAN },
        { STEP_EXP, NAN, 0, NAN },
    };
    for (enum dtype dtype = DTYPE_F32; dtype <= DTYPE_F64; dtype++) {
        for (size_t i = 0; i < COUNT_OF(cases); i++) {
            struct number result =
                compute(unit, cases[i].step, dtype, dtype, real_number(cases[i].a), real_number(cases[i].b));
            EXPECT(result.integer == real_number(cases[i].expected).integer);
        }
    }
}

/* f64 takes another path through other functions, so it checks f32 over the whole range. */
static void floats_are_accurate(struct unit *unit)
{
    static const enum step steps[] = { STEP_EXP, STEP_ERF, STEP_GELU, STEP_SIGMOID, STEP_TANH, STEP_ASINH, STEP_LOG1P };
    struct tensor x = tensor_create(&unit->heap, DTYPE_F32, SHAPE(30011));
    for (uint32_t i = 0; i < tensor_count(&x); i++)
        ((float *)x.data)[i] = i % 2 ? float_from_bits(i * 143113) : (float)(i - 15000.0) / 1000;
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        const float *narrow = (float *)apply(unit, steps[i], DTYPE_F32, x.shape, (struct tensor[]){ x, x, x }).data;
        const double *wide = (double *)apply(unit, steps[i], DTYPE_F64, x.shape, (struct tensor[]){ x, x, x }).data;
        double floor = steps[i] == STEP_GELU ? 3e-7 : 1e-38;
        for (int64_t j = 0; j < tensor_count(&x); j++)
            if (!EXPECT(isnan(wide[j])
                            ? isnan(narrow[j])
                            : narrow[j] == (float)wide[j] || fabs(narrow[j] - wide[j]) <= 4e-7 * fabs(wide[j]) + floor))
                return;
    }
}

static void steps_give_the_bits_of_the_generic_set(struct unit *unit)
{
    enum { COUNT = 4096 };
    const void *arguments[3];
    for (int i = 0; i < 3; i++)
        arguments[i] = tensor_copy(&unit->heap, sample_tensor(unit, DTYPE_F32, SHAPE(COUNT), true)).data;
    float expected[COUNT], actual[COUNT];
    for (enum step step = STEP_NEG; step <= STEP_GELU_TANH_SLOPE; step++) {
        if (step_kind(step) == KIND_BITS)
            continue;
        elementwise_kernels_generic.step(step, expected, arguments, COUNT);
        ISA_SELECT(elementwise_kernels)->step(step, actual, arguments, COUNT);
        elementwise_kernels_generic.finish(expected, expected, NULL, COUNT);
        ISA_SELECT(elementwise_kernels)->finish(actual, actual, NULL, COUNT);
        for (int i = 0; i < COUNT; i++)
            if (!EXPECT(float_bits(expected[i]) == float_bits(actual[i])))
                return;
    }
}

int main(void)
{
    return UNIT_RUN(assignment_converts_each_element, every_rounding_matches_the_scalar_one, a_chain_equals_its_steps,
                    results_keep_their_inputs_strides, comparing_through_f64_is_exact, integer_edges_are_defined,
                    float_edges_are_defined, floats_are_accurate, steps_give_the_bits_of_the_generic_set);
}
