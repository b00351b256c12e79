/* The common floats go to the vector kernels of isa/elementwise.c. What is here handles the rest an element at a time.
 */
#include "kernels/batch.h"

#include <math.h>
#include <sleef.h>

#include "kernels/isa/elementwise.h"

#define EACH_INTEGER_DTYPE(CASE)                                                                                       \
    CASE(DTYPE_I8, int8_t)                                                                                             \
    CASE(DTYPE_U8, uint8_t)                                                                                            \
    CASE(DTYPE_I16, int16_t)                                                                                           \
    CASE(DTYPE_U16, uint16_t)                                                                                          \
    CASE(DTYPE_I32, int32_t)                                                                                           \
    CASE(DTYPE_U32, uint32_t)                                                                                          \
    CASE(DTYPE_I64, int64_t)                                                                                           \
    CASE(DTYPE_U64, uint64_t)

/* Assigns each element of the patch `from`, passed through `convert`, to the patch `to`. */
#define ASSIGN(to_type, from_type, convert)                                                                            \
    for (int64_t row = 0; row < to.rows; row++) {                                                                      \
        for (int64_t column = 0; column < to.columns; column++) {                                                      \
            from_type value = ((const from_type *)from.data)[row * from.row_stride + column * from.column_stride];     \
            ((to_type *)to.data)[row * to.row_stride + column * to.column_stride] = convert(value);                    \
        }                                                                                                              \
    }

void patch_copy(struct patch to, struct patch from)
{
    if (dtype_size(to.dtype) < 8) {
        ISA_SELECT(elementwise_kernels)->move(to, from);
        return;
    }
    ASSIGN(uint64_t, uint64_t, (uint64_t));
}

static struct patch batch_patch(const void *batch, int64_t pitch, const struct patch *like)
{
    return (struct patch){ (char *)batch, like->dtype == DTYPE_F64 ? DTYPE_F64 : DTYPE_F32,
                           like->rows,    like->columns,
                           pitch,         1 };
}

void batch_load(void *batch, int64_t pitch, struct patch from)
{
    struct patch to = batch_patch(batch, pitch, &from);
    switch (from.dtype) {
#define LOAD(dtype, type)                                                                                              \
    case dtype:                                                                                                        \
        ASSIGN(exact, type, (exact));                                                                                  \
        break;
        EACH_INTEGER_DTYPE(LOAD)
    case DTYPE_F16:
        patch_copy(to, from);
        ISA_SELECT(elementwise_kernels)->decode_f16(batch, from.rows * pitch);
        break;
    default:
        patch_copy(to, from);
    }
}

void batch_store(struct patch to, const void *batch, int64_t pitch)
{
    struct patch from = batch_patch(batch, pitch, &to);
    switch (to.dtype) {
#define STORE(dtype, type)                                                                                             \
    case dtype:                                                                                                        \
        ASSIGN(type, exact, (type));                                                                                   \
        break;
        EACH_INTEGER_DTYPE(STORE)
    case DTYPE_F16:
        ASSIGN(uint16_t, float, f16_from_float);
        break;
    default:
        patch_copy(to, from);
    }
}

bool batch_store_rounded(struct patch patch, const float *batch, int64_t pitch, enum rounding rounding)
{
    if (patch.dtype != DTYPE_BF16 || patch.column_stride != 1)
        return false;
    if (patch_is_dense(&patch) && pitch == patch.columns) {
        patch.columns *= patch.rows;
        patch.rows = 1;
    }
    for (int64_t row = 0; row < patch.rows; row++)
        ISA_SELECT(elementwise_kernels)
            ->narrow((uint16_t *)patch.data + row * patch.row_stride, batch + row * pitch, rounding, patch.columns);
    return true;
}

static double real_at(const void *batch, enum carrier carrier, int64_t i)
{
    if (carrier != CARRIER_EXACT)
        return carrier == CARRIER_FLOAT ? ((const float *)batch)[i] : ((const double *)batch)[i];
    exact value = ((const exact *)batch)[i];
    return value == (int64_t)value ? (double)(int64_t)value : (double)value;
}

static void convert_to_integers(exact *to, enum dtype dtype, const void *from, enum carrier carrier, int64_t count)
{
    exact lowest = dtype_lowest(dtype), highest = dtype_highest(dtype);
    double low = (double)lowest, high = (double)highest;
    for (int64_t i = 0; i < count && carrier == CARRIER_EXACT; i++)
        to[i] = ((((const exact *)from)[i] - lowest) & (highest - lowest)) + lowest;
    for (int64_t i = 0; i < count && carrier != CARRIER_EXACT; i++) {
        double real = real_at(from, carrier, i);
        if (real <= low || real >= high)
            to[i] = real <= low ? lowest : highest;
        else
            to[i] = isnan(real) ? 0 : real < 0x1p63 ? (exact)(int64_t)real : (exact)(uint64_t)real;
    }
}

static void convert_to_floats(float *to, enum dtype dtype, enum rounding rounding, const void *from,
                              enum carrier carrier, int64_t count)
{
    for (int64_t i = 0; i < count && carrier != CARRIER_FLOAT; i++) {
        if (dtype == DTYPE_BOOL) {
            to[i] = real_at(from, carrier, i) != 0 ? 1 : 0;
        } else if (carrier == CARRIER_DOUBLE) {
            to[i] = (float)((const double *)from)[i];
        } else {
            exact value = ((const exact *)from)[i];
            to[i] = value == (int64_t)value ? (float)(int64_t)value : (float)value;
        }
    }
    const float *floats = carrier == CARRIER_FLOAT ? from : to;
    if (dtype == DTYPE_BOOL)
        batch_step(STEP_LOGICAL_OR, dtype, to, (const void *[]){ floats, floats, floats }, count);
    else
        ISA_SELECT(elementwise_kernels)->finish(to, floats, dtype == DTYPE_BF16 ? &rounding : NULL, count);
    for (int64_t i = 0; i < count && dtype == DTYPE_F16; i++)
        to[i] = f16_to_float(f16_from_float(to[i]));
}

void batch_convert(void *to, enum dtype dtype, enum rounding rounding, const void *from, enum dtype from_dtype,
                   int64_t count)
{
    enum carrier carrier = dtype_carrier(from_dtype);
    if (dtype_carrier(dtype) == CARRIER_EXACT)
        convert_to_integers(to, dtype, from, carrier, count);
    else if (dtype_carrier(dtype) == CARRIER_FLOAT)
        convert_to_floats(to, dtype, rounding, from, carrier, count);
    else
        for (int64_t i = 0; i < count; i++)
            ((double *)to)[i] = canonical_double(real_at(from, carrier, i));
}

/* A case of a switch over steps. */
#define STEP_LOOP(type, name, value)                                                                                   \
    case name:                                                                                                         \
        for (int64_t i = 0; i < count; i++) {                                                                          \
            __attribute__((unused)) const type a = ((const type *)arguments[0])[i],                                    \
                                               b = ((const type *)arguments[1])[i],                                    \
                                               c = ((const type *)arguments[2])[i];                                    \
            to[i] = (type)(value);                                                                                     \
        }                                                                                                              \
        break;

#define K(constant) ((double)(constant))
#define PICK(condition, yes, no) ((condition) ? (yes) : (no))
#define MATH(name, accuracy) Sleef_cinz_##name##d1_##accuracy##purec
#define ABS fabs
#define SQRT sqrt
#define EXP MATH(exp, u10)
#define ERF MATH(erf, u10)
#define POWER MATH(pow, u10)
#define NORMAL_CDF(x) (MATH(erfc, u15)((x) * -M_SQRT1_2) / 2)
#define MAXIMUM(a, b) (isnan(a) || (a) > (b) || ((a) == (b) && signbit(b)) ? (a) : (b))
#define MINIMUM(a, b) (-MAXIMUM(-(a), -(b)))

static void step_doubles(enum step step, double *to, const void *const arguments[3], int64_t count)
{
    switch (step) {
#define ON_FLOATS(name, value) STEP_LOOP(double, name, value)
#include "kernels/steps.inc"
    default:
        assert(!"a step on floats");
    }
}

/* With a negative exponent the true value is rounded toward zero, and 0 gives 0. */
static exact exact_power(exact base, exact exponent)
{
    if (exponent < 0 && base != 1 && base != -1)
        return 0;
    exact power = 1;
    for (uint64_t rest = (uint64_t)exponent; rest; rest >>= 1, base = exact_product(base, base))
        if (rest & 1)
            power = exact_product(power, base);
    return power;
}

static void step_integers(enum step step, int width, exact *to, const void *const arguments[3], int64_t count)
{
    switch (step) {
#define ON_INTEGERS(name, value) STEP_LOOP(exact, name, value)
#include "kernels/steps.inc"
    default:
        assert(!"a step on integers");
    }
}

void batch_step(enum step step, enum dtype dtype, void *to, const void *const arguments[3], int64_t count)
{
    if (dtype_carrier(dtype) == CARRIER_FLOAT)
        ISA_SELECT(elementwise_kernels)->step(step, to, arguments, count);
    else if (dtype_carrier(dtype) == CARRIER_DOUBLE)
        step_doubles(step, to, arguments, count);
    else
        step_integers(step, 8 * dtype_size(dtype), to, arguments, count);
}
