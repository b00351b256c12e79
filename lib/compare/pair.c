#include "compare/pair.h"

#include <math.h>

#include "kernels/copy.h"

struct pair pair_create(struct heap *heap, struct tensor golden, struct tensor actual)
{
    return (struct pair){ tensor_contiguous(heap, golden), tensor_contiguous(heap, actual) };
}

bool pair_is_integral(const struct pair *pair)
{
    return !dtype_is_float(pair->golden.dtype) || !dtype_is_float(pair->actual.dtype);
}

static struct number number_at(const struct tensor *tensor, int64_t position)
{
    return number_load(tensor->dtype, tensor->data + position * dtype_size(tensor->dtype));
}

/* The loops over whole strips have a fixed length, which lets the compiler vectorize them. */
static void widen(const struct tensor *tensor, int64_t begin, int count, double *restrict values)
{
    if (count == STRIP_SIZE && tensor->dtype == DTYPE_F32) {
        const float *elements = (const float *)tensor->data + begin;
        for (int i = 0; i < STRIP_SIZE; i++)
            values[i] = elements[i];
    } else if (count == STRIP_SIZE && tensor->dtype == DTYPE_BF16) {
        const uint16_t *elements = (const uint16_t *)tensor->data + begin;
        for (int i = 0; i < STRIP_SIZE; i++)
            values[i] = bf16_to_float(elements[i]);
    } else {
        for (int i = 0; i < count; i++)
            values[i] = number_real(number_at(tensor, begin + i));
        memset(values + count, 0, (size_t)(STRIP_SIZE - count) * sizeof *values);
    }
}

/* Where a double cannot hold every integer, and a 64-bit integer can still be. */
static bool is_coarse(double value)
{
    return fabs(value) >= 0x1p52 && fabs(value) <= 0x1p64;
}

static __int128 whole_number(struct number number)
{
    if (number.kind == NUMBER_REAL)
        return (__int128)number.real;
    return number.kind == NUMBER_UNSIGNED ? (__int128)(uint64_t)number.integer : (__int128)number.integer;
}

static void subtract_exactly(const struct pair *pair, int64_t begin, struct strip *strip)
{
    for (int i = 0; i < strip->count; i++)
        if (is_coarse(strip->golden[i]) && is_coarse(strip->actual[i]))
            strip->difference[i] = (double)(whole_number(number_at(&pair->actual, begin + i)) -
                                            whole_number(number_at(&pair->golden, begin + i)));
}

static void settle_nonfinite(struct strip *strip)
{
    for (int i = 0; i < strip->count; i++)
        if (isnan(strip->difference[i])) {
            bool are_alike =
                strip->golden[i] == strip->actual[i] || (isnan(strip->golden[i]) && isnan(strip->actual[i]));
            strip->difference[i] = are_alike ? 0 : INFINITY;
        }
}

static void hide_mask(struct strip *strip, double mask)
{
    for (int i = 0; i < strip->count; i++)
        if (fabs(strip->golden[i]) >= mask && isfinite(strip->golden[i]) && isfinite(strip->actual[i]))
            strip->golden[i] = strip->actual[i] = NAN;
}

void pair_read(const struct pair *pair, int64_t begin, int64_t end, struct strip *strip)
{
    strip->count = (int)smaller(STRIP_SIZE, end - begin);
    widen(&pair->golden, begin, strip->count, strip->golden);
    widen(&pair->actual, begin, strip->count, strip->actual);
    if (pair->mask)
        hide_mask(strip, pair->mask);
    /* Adding one to an exponent field carries into the sign only if it is all ones. */
    uint64_t carries = 0;
    for (int i = 0; i < STRIP_SIZE; i++) {
        uint64_t bits;
        double difference = strip->difference[i] = strip->actual[i] - strip->golden[i];
        memcpy(&bits, &difference, sizeof bits);
        carries |= (bits & 0x7FF0000000000000) + 0x0010000000000000;
    }
    strip->is_finite = !(carries >> 63);
    if (!strip->is_finite)
        settle_nonfinite(strip);
    if (pair_is_integral(pair))
        subtract_exactly(pair, begin, strip);
}
