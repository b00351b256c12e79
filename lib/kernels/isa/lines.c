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

VECTOR_INLINE void store_up_to(float *to, int64_t count, vector_f32 x)
{
    if (count >= LANES)
        vector_store(to, x);
    else
        vector_store_part(to, x, count);
}

VECTOR_INLINE void add_terms(vector_f32 sums[SUM_VECTORS], const float *terms, int64_t count, bool squares)
{
#pragma GCC unroll 4
    for (int64_t i = 0; i < SUM_VECTORS; i++) {
        if (i * LANES >= count)
            break;
        vector_f32 x = load_up_to(terms + i * LANES, count - i * LANES);
        if (squares)
            x *= x;
        sums[i] += x;
    }
}

VECTOR_INLINE float sum_part(const float *part, int64_t length, bool squares)
{
    union {
        vector_f32 vectors[SUM_VECTORS];
        four_floats quarters[4];
    } sums = { 0 };
    int64_t start = 0;
    for (; start + SUM_LANES <= length; start += SUM_LANES)
        add_terms(sums.vectors, part + start, SUM_LANES, squares);
    add_terms(sums.vectors, part + start, length - start, squares);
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

/* Maps the bits of floats to integers in the same order, and back.  */
#define ORDERED(bits) ((bits) ^ ((bits) >> 31 & INT32_MAX))

/* A minimum is the negative of the negatives' maximum. */
static float extreme(const float *line, int64_t length, bool is_minimum)
{
    int32_t sign = is_minimum ? INT32_MIN : 0;
    vector_i32 high = (vector_i32){ 0 } + INT32_MIN, magnitude = high;
    for (int64_t i = 0; i < length; i += length < LANES ? 1 : LANES) {
        vector_i32 bits =
            (vector_i32)(length < LANES ? vector_splat(line[i]) : vector_load(line + smaller(i, length - LANES))) ^
            sign;
        high = vector_larger(high, ORDERED(bits));
        magnitude = vector_larger(magnitude, bits & INT32_MAX);
    }
    int32_t highest = vector_largest_lane(high);
    return vector_any(magnitude > (int32_t)INFINITY_BITS) ? NAN : float_from_bits((uint32_t)(ORDERED(highest) ^ sign));
}

/* Each pass goes over all the lines before the next begins, so that short lines overlap in the processor. */
#define EACH_LINE(line, lines)                                                                                         \
    for (float *line = (lines).data; (line) < (lines).data + (lines).count * (lines).pitch; (line) += (lines).pitch)

static void softmax(struct lines lines, bool subtracts_maximum)
{
    EACH_LINE (line, lines) {
        float shift = subtracts_maximum ? extreme(line, lines.length, false) : 0;
        int64_t i = 0;
        for (vector_f32 x[EXPS_TOGETHER]; i + EXPS_TOGETHER * LANES <= lines.length; i += EXPS_TOGETHER * LANES) {
            EACH_EXP (j, EXPS_TOGETHER)
                x[j] = vector_load(line + i + j * LANES) - shift;
            vector_exp_together(x, EXPS_TOGETHER);
            EACH_EXP (j, EXPS_TOGETHER)
                vector_store(line + i + j * LANES, x[j]);
        }
        for (; i < lines.length; i += LANES)
            store_up_to(line + i, lines.pitch - i, vector_exp(load_up_to(line + i, lines.pitch - i) - shift));
    }
    EACH_LINE (line, lines) {
        float scale = (float)(1 / sum(line, lines.length));
        for (int64_t i = 0; i < lines.length; i += LANES)
            store_up_to(line + i, lines.pitch - i, load_up_to(line + i, lines.pitch - i) * scale);
    }
}

static void center(struct lines lines)
{
    EACH_LINE (line, lines) {
        float mean = (float)(sum(line, lines.length) / (double)lines.length);
        for (int64_t i = 0; i < lines.length; i += LANES)
            store_up_to(line + i, lines.pitch - i, load_up_to(line + i, lines.pitch - i) - mean);
    }
}

static void normalize(struct lines lines, bool centers, float epsilon, const float *weight, const float *bias)
{
    if (centers)
        center(lines);
    EACH_LINE (line, lines) {
        float scale = (float)(1 / sqrt(sum_parts(line, lines.length, true) / (double)lines.length + epsilon));
        for (int64_t i = 0; i < lines.length; i += LANES) {
            vector_f32 x = load_up_to(line + i, lines.pitch - i) * scale;
            if (weight)
                x *= load_up_to(weight + i, lines.length - i);
            if (bias)
                x += load_up_to(bias + i, lines.length - i);
            store_up_to(line + i, lines.pitch - i, x);
        }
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

VECTOR_INLINE void round_columns(float *batch, int64_t pitch, int64_t count, struct block_format format)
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

/* The two usual cases get loops of their own. */
static void round_blocks(float *batch, int64_t pitch, int64_t count, struct block_format format)
{
    if (format.has_short_exponent || format.packer == PACKER_DEVICE_PRECISE)
        round_columns(batch, pitch, count, format);
    else if (format.packer == PACKER_HOST)
        round_columns(batch, pitch, count, (struct block_format){ format.bits, false, PACKER_HOST });
    else
        round_columns(batch, pitch, count, (struct block_format){ format.bits, false, PACKER_DEVICE });
}

const struct line_kernels ISA_NAME(line_kernels) = { sum, extreme, softmax, normalize, round_blocks };
