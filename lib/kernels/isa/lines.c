#include "kernels/isa/lines.h"

#include <math.h>

#include "kernels/isa/vector.h"

/* Term i of a part goes to running sum i mod SUM_LANES, and these are then added pairwise. */
enum { SUM_LANES = 16, SUM_VECTORS = SUM_LANES / LANES };

typedef float four_floats __attribute__((vector_size(16)));

VECTOR_INLINE vector_f32 load_up_to(const float *from, int64_t count)
{
    return count >= LANES ? vector_load(from) : vector_load_part(from, count);
}

VECTOR_INLINE void store_up_to(float *to, vector_f32 x, int64_t count)
{
    if (count >= LANES)
        vector_store(to, x);
    else
        vector_store_part(to, x, count);
}

VECTOR_INLINE float sum_part(const float *part, int64_t length, bool squares)
{
    union {
        vector_f32 vectors[SUM_VECTORS];
        four_floats quarters[4];
    } sums = { 0 };
    for (int64_t start = 0; start < length; start += SUM_LANES) {
#pragma GCC unroll 4
        for (int64_t i = 0; i < SUM_VECTORS; i++) {
            int64_t at = smaller(start + i * LANES, length);
            vector_f32 x = load_up_to(part + at, length - at);
            if (squares)
                x *= x;
            sums.vectors[i] += x;
        }
    }
    four_floats four = (sums.quarters[0] + sums.quarters[2]) + (sums.quarters[1] + sums.quarters[3]);
    return (four[0] + four[2]) + (four[1] + four[3]);
}

VECTOR_INLINE double sum_parts(const float *line, int64_t length, bool squares)
{
    double total = 0;
    for (int64_t start = 0; start < length; start += SUM_PART)
        total += sum_part(line + start, smaller(SUM_PART, length - start), squares);
    return total;
}

static double sum(const float *line, int64_t length)
{
    return sum_parts(line, length, false);
}

/* Maps the bits of floats to integers in the same order, and back. NaNs lie beyond either infinity. */
#define ORDERED(bits) ((bits) ^ ((bits) >> 31 & INT32_MAX))

static float extreme(const float *line, int64_t length, bool is_minimum)
{
    int32_t highest = INT32_MIN, lowest = INT32_MAX;
    if (length >= LANES) {
        vector_i32 high = (vector_i32){ 0 } + INT32_MIN, low = ~high;
        for (int64_t i = 0; i < length; i += LANES) {
            vector_i32 bits = (vector_i32)vector_load(line + smaller(i, length - LANES));
            high = vector_larger(high, ORDERED(bits));
            low = vector_smaller(low, ORDERED(bits));
        }
        for (int lane = 0; lane < LANES; lane++) {
            highest = high[lane] > highest ? high[lane] : highest;
            lowest = low[lane] < lowest ? low[lane] : lowest;
        }
    }
    for (int64_t i = 0; i < length && length < LANES; i++) {
        int32_t bits = (int32_t)float_bits(line[i]);
        highest = (int32_t)larger(highest, ORDERED(bits));
        lowest = (int32_t)smaller(lowest, ORDERED(bits));
    }
    float maximum = float_from_bits((uint32_t)ORDERED(highest)), minimum = float_from_bits((uint32_t)ORDERED(lowest));
    return isnan(maximum) || isnan(minimum) ? NAN : is_minimum ? minimum : maximum;
}

static void softmax(float *line, int64_t length, bool subtracts_maximum)
{
    float shift = subtracts_maximum ? extreme(line, length, false) : 0;
    for (int64_t i = 0; i < length; i += LANES)
        store_up_to(line + i, vector_exp(load_up_to(line + i, length - i) - shift), length - i);
    float scale = (float)(1 / sum(line, length));
    for (int64_t i = 0; i < length; i += LANES)
        store_up_to(line + i, load_up_to(line + i, length - i) * scale, length - i);
}

static void normalize(float *line, int64_t length, bool centers, float epsilon, const float *weight, const float *bias)
{
    float mean = centers ? (float)(sum(line, length) / (double)length) : 0;
    for (int64_t i = 0; i < length && centers; i += LANES)
        store_up_to(line + i, load_up_to(line + i, length - i) - mean, length - i);
    float scale = (float)(1 / sqrt(sum_parts(line, length, true) / (double)length + epsilon));
    for (int64_t i = 0; i < length; i += LANES) {
        vector_f32 x = load_up_to(line + i, length - i) * scale;
        if (weight)
            x *= load_up_to(weight + i, length - i);
        if (bias)
            x += load_up_to(bias + i, length - i);
        store_up_to(line + i, x, length - i);
    }
}

/* Block floats work on magnitudes: the bits of an f32 less its sign. */
enum {
    FRACTION_BITS = 23,
    HIDDEN_ONE = 1 << FRACTION_BITS,
    SHORT_BIAS = 112,
    SHORT_LIMIT = (SHORT_BIAS + 32) * HIDDEN_ONE - 1
};

VECTOR_INLINE vector_i32 at_most(vector_i32 x, int32_t limit)
{
    return vector_smaller(x, (vector_i32){ 0 } + limit);
}

/* What the packer makes of an element before it looks at the others. A denormal becomes 0. */
VECTOR_INLINE vector_i32 lone_magnitude(vector_f32 x, struct block_format format)
{
    vector_i32 magnitude = (vector_i32)vector_abs(x);
    if (format.packer == PACKER_DEVICE)
        magnitude = (at_most(magnitude, INFINITY_BITS) + (1 << 16)) & -(1 << 17);
    else if (format.packer == PACKER_DEVICE_PRECISE)
        magnitude &= -(1 << 16);
    vector_i32 is_normal = magnitude >= HIDDEN_ONE;
    if (format.has_short_exponent)
        magnitude = vector_larger(at_most(magnitude, SHORT_LIMIT), (vector_i32){ 0 } + SHORT_BIAS * HIDDEN_ONE);
    return magnitude & is_normal;
}

/* The `format.bits` bits that are stored for an element, under a shared exponent. */
VECTOR_INLINE vector_i32 stored_bits(vector_i32 magnitude, vector_i32 exponent, struct block_format format)
{
    vector_i32 significand = ((magnitude & (HIDDEN_ONE - 1)) | HIDDEN_ONE) & (magnitude != 0);
    vector_i32 aligned = significand >> at_most(exponent - (magnitude >> FRACTION_BITS), 31);
    if (format.packer != PACKER_HOST)
        return at_most((aligned + (1 << 16)) >> 17, 127) >> (7 - format.bits);
    int dropped = FRACTION_BITS + 1 - format.bits;
    return at_most((aligned + ((1 << (dropped - 1)) - 1) + (aligned >> dropped & 1)) >> dropped,
                   (1 << format.bits) - 1);
}

static void round_blocks(float *batch, int64_t pitch, int64_t count, struct block_format format)
{
    for (float *blocks = batch; blocks < batch + count; blocks += LANES) {
        vector_i32 magnitudes[BLOCK_FLOAT_LENGTH], largest = { 0 };
        for (int i = 0; i < BLOCK_FLOAT_LENGTH; i++) {
            magnitudes[i] = lone_magnitude(vector_load(blocks + i * pitch), format);
            largest = vector_larger(largest, magnitudes[i]);
        }
        vector_i32 exponent = largest >> FRACTION_BITS;
        /* Added to the bits, not multiplied, since exponent 255 is to read as infinity or NaN. */
        vector_u32 scale = (vector_u32)(exponent - 126 - format.bits) << FRACTION_BITS;
        for (int i = 0; i < BLOCK_FLOAT_LENGTH; i++) {
            vector_i32 stored = stored_bits(magnitudes[i], exponent, format);
            vector_u32 sign = (vector_u32)vector_load(blocks + i * pitch) & SIGN_BIT;
            vector_u32 bits = ((vector_u32) __builtin_convertvector(stored, vector_f32) + scale) | sign;
            vector_store(blocks + i * pitch, (vector_f32)(bits & (vector_u32)(stored != 0)));
        }
    }
}

const struct line_kernels ISA_NAME(line_kernels) = { sum, extreme, softmax, normalize, round_blocks };
