/* Vectors of LANES elements, for the files that are compiled once per instruction set.
 *
 * Arithmetic and comparisons are C's operators; a comparison gives a vector_i32 of 0 and -1. Everything here works
 * lane by lane and gives the same bits on every set, but for the sign and payload of a NaN: see vector_canonical. */
#pragma once

#include <sleef.h>

#include "kernels/isa.h"
#include "tensor/number.h"

/* Aligned only as their elements are, so that any address of an element can be read as a vector. */
#define VECTOR_OF(element) __attribute__((vector_size(LANES * sizeof(element)), aligned(sizeof(element)), may_alias))
typedef float vector_f32 VECTOR_OF(float);
typedef int32_t vector_i32 VECTOR_OF(int32_t);
typedef uint32_t vector_u32 VECTOR_OF(uint32_t);
typedef uint16_t vector_u16 VECTOR_OF(uint16_t);
typedef uint8_t vector_u8 VECTOR_OF(uint8_t);

#define VECTOR_INLINE static inline __attribute__((always_inline))

/* SLEEF's function of this name and accuracy: VECTOR_MATH(exp, u10)(x). Its cinz kind rounds alike everywhere. */
#if LANES == 16
#define VECTOR_MATH(name, accuracy) Sleef_cinz_##name##f16_##accuracy##avx512fnofma
#elif LANES == 8
#define VECTOR_MATH(name, accuracy) Sleef_cinz_##name##f8_##accuracy##avx
#elif defined __aarch64__
#define VECTOR_MATH(name, accuracy) Sleef_cinz_##name##f4_##accuracy##advsimdnofma
#else
#define VECTOR_MATH(name, accuracy) Sleef_cinz_##name##f4_##accuracy##sse2
#endif

#define SIGN_BIT 0x80000000u
#define INFINITY_BITS 0x7F800000u
#define NAN_BITS 0x7FC00000u

VECTOR_INLINE vector_u32 vector_splat_bits(uint32_t bits)
{
    return (vector_u32){ 0 } + bits;
}

VECTOR_INLINE vector_f32 vector_splat(float value)
{
    return value - (vector_f32){ 0 };
}

VECTOR_INLINE vector_f32 vector_load(const float *from)
{
    return *(const vector_f32 *)from;
}

VECTOR_INLINE void vector_store(float *to, vector_f32 x)
{
    *(vector_f32 *)to = x;
}

VECTOR_INLINE vector_u32 vector_select_bits(vector_i32 mask, vector_u32 yes, vector_u32 no)
{
#if LANES == 8
    return (vector_u32)_mm256_blendv_ps((__m256)no, (__m256)yes, (__m256)mask);
#else
    return ((vector_u32)mask & yes) | (~(vector_u32)mask & no);
#endif
}

VECTOR_INLINE vector_f32 vector_select(vector_i32 mask, vector_f32 yes, vector_f32 no)
{
    return (vector_f32)vector_select_bits(mask, (vector_u32)yes, (vector_u32)no);
}

VECTOR_INLINE vector_f32 vector_abs(vector_f32 x)
{
    return (vector_f32)((vector_u32)x & ~SIGN_BIT);
}

VECTOR_INLINE vector_i32 vector_is_nan(vector_f32 x)
{
    return x != x; /* NOLINT(misc-redundant-expression) */
}

/* `bits`, but `otherwise` in the lanes where x is NaN. */
VECTOR_INLINE vector_u32 vector_unless_nan(vector_f32 x, vector_u32 bits, uint32_t otherwise)
{
#if LANES == 16
    return (vector_u32)_mm512_mask_mov_epi32((__m512i)bits, _mm512_cmp_ps_mask(x, x, _CMP_UNORD_Q),
                                             (__m512i)vector_splat_bits(otherwise));
#else
    return vector_select_bits(vector_is_nan(x), vector_splat_bits(otherwise), bits);
#endif
}

/* Processors disagree about the sign and payload of a computed NaN, so one is made canonical before it is stored. */
VECTOR_INLINE vector_f32 vector_canonical(vector_f32 x)
{
    return (vector_f32)vector_unless_nan(x, (vector_u32)x, NAN_BITS);
}

/* IEEE 754's maximum and minimum: NaN if either is, and -0 is below +0. So the order of arguments never matters. */
VECTOR_INLINE vector_f32 vector_max(vector_f32 a, vector_f32 b)
{
#if LANES == 16
    enum { LARGER_WITH_ITS_SIGN = 5 };
    return _mm512_mask_mov_ps(_mm512_range_ps(a, b, LARGER_WITH_ITS_SIGN), _mm512_cmp_ps_mask(a, b, _CMP_UNORD_Q),
                              (vector_f32)vector_splat_bits(NAN_BITS));
#elif LANES == 8
    return _mm256_blendv_ps(_mm256_and_ps(_mm256_max_ps(a, b), _mm256_max_ps(b, a)),
                            (vector_f32)vector_splat_bits(NAN_BITS), _mm256_cmp_ps(a, b, _CMP_UNORD_Q));
#else
    vector_u32 both = (vector_u32)vector_select(a > b, a, b) & (vector_u32)vector_select(b > a, b, a);
    return (vector_f32)vector_select_bits(vector_is_nan(a) | vector_is_nan(b), vector_splat_bits(NAN_BITS), both);
#endif
}

VECTOR_INLINE vector_f32 vector_min(vector_f32 a, vector_f32 b)
{
    return -vector_max(-a, -b);
}

VECTOR_INLINE vector_i32 vector_larger(vector_i32 a, vector_i32 b)
{
#if LANES == 16
    return (vector_i32)_mm512_max_epi32((__m512i)a, (__m512i)b);
#elif LANES == 8
    return (vector_i32)_mm256_max_epi32((__m256i)a, (__m256i)b);
#else
    return (vector_i32)vector_select_bits(a > b, (vector_u32)a, (vector_u32)b);
#endif
}

VECTOR_INLINE vector_i32 vector_smaller(vector_i32 a, vector_i32 b)
{
#if LANES == 16
    return (vector_i32)_mm512_min_epi32((__m512i)a, (__m512i)b);
#elif LANES == 8
    return (vector_i32)_mm256_min_epi32((__m256i)a, (__m256i)b);
#else
    return (vector_i32)vector_select_bits(a < b, (vector_u32)a, (vector_u32)b);
#endif
}

VECTOR_INLINE int32_t vector_largest_lane(vector_i32 x)
{
#if LANES == 16
    return _mm512_reduce_max_epi32((__m512i)x);
#else
    int32_t largest = x[0];
    for (int lane = 1; lane < LANES; lane++)
        largest = x[lane] > largest ? x[lane] : largest;
    return largest;
#endif
}

VECTOR_INLINE bool vector_any(vector_i32 mask)
{
#if LANES == 16
    return _mm512_movepi32_mask((__m512i)mask);
#elif LANES == 8
    return _mm256_movemask_ps((__m256)mask);
#else
    return mask[0] | mask[1] | mask[2] | mask[3];
#endif
}

/* The lanes of two vectors in turn, from lane `first` of each until a vector is full. */
#define ZIP_2(first) first, LANES + (first)
#define ZIP_4(first) ZIP_2(first), ZIP_2((first) + 1)
#define ZIP_8(first) ZIP_4(first), ZIP_4((first) + 2)
#define ZIP_16(first) ZIP_8(first), ZIP_8((first) + 4)
#ifdef __clang__
#define VECTOR_ZIP(a, b, first) __builtin_shufflevector(a, b, ISA_EXPAND(ZIP, LANES)(first))
#else
#define VECTOR_ZIP(a, b, first) __builtin_shuffle(a, b, (vector_u32){ ISA_EXPAND(ZIP, LANES)(first) })
#endif

#if LANES == 8
/* AVX2 has no zip across the halves of a vector, so each quarter is transposed and then two change places. */
VECTOR_INLINE void vector_transpose(vector_u32 square[LANES])
{
    __m256i rows[LANES], zipped[LANES];
#pragma GCC unroll 4
    for (int i = 0; i < LANES; i += 2) {
        zipped[i] = _mm256_unpacklo_epi32((__m256i)square[i], (__m256i)square[i + 1]);
        zipped[i + 1] = _mm256_unpackhi_epi32((__m256i)square[i], (__m256i)square[i + 1]);
    }
#pragma GCC unroll 4
    for (int i = 0; i < LANES; i += 2) {
        rows[i] = _mm256_unpacklo_epi64(zipped[i - i % 4 / 2], zipped[i - i % 4 / 2 + 2]);
        rows[i + 1] = _mm256_unpackhi_epi64(zipped[i - i % 4 / 2], zipped[i - i % 4 / 2 + 2]);
    }
#pragma GCC unroll 4
    for (int i = 0; i < LANES / 2; i++) {
        square[i] = (vector_u32)_mm256_permute2x128_si256(rows[i], rows[i + 4], 0x20);
        square[i + 4] = (vector_u32)_mm256_permute2x128_si256(rows[i], rows[i + 4], 0x31);
    }
}
#else
/* Each perfect shuffle moves one bit of an element's row number into its column number. */
VECTOR_INLINE void vector_transpose(vector_u32 square[LANES])
{
#pragma GCC unroll 4
    for (int done = 1; done < LANES; done *= 2) {
        vector_u32 zipped[LANES];
#pragma GCC unroll 8
        for (int i = 0; i < LANES; i += 2) {
            zipped[i] = VECTOR_ZIP(square[i / 2], square[(i + LANES) / 2], 0);
            zipped[i + 1] = VECTOR_ZIP(square[i / 2], square[(i + LANES) / 2], LANES / 2);
        }
#pragma GCC unroll 16
        for (int i = 0; i < LANES; i++)
            square[i] = zipped[i];
    }
}
#endif

/* a * b + c, rounded once. Slow on an x86 without the instruction. */
VECTOR_INLINE vector_f32 vector_fma(vector_f32 a, vector_f32 b, vector_f32 c)
{
#if LANES == 16
    return _mm512_fmadd_ps(a, b, c);
#elif LANES == 8
    return _mm256_fmadd_ps(a, b, c);
#elif defined __aarch64__
    return vfmaq_f32(c, a, b);
#else
    for (int lane = 0; lane < LANES; lane++)
        c[lane] = __builtin_fmaf(a[lane], b[lane], c[lane]);
    return c;
#endif
}

VECTOR_INLINE vector_f32 vector_sqrt(vector_f32 x)
{
#if LANES == 16
    return _mm512_sqrt_ps(x);
#elif LANES == 8
    return _mm256_sqrt_ps(x);
#elif defined __aarch64__
    return vsqrtq_f32(x);
#else
    return _mm_sqrt_ps(x);
#endif
}

/* Coefficients from the highest power down. */
#define VECTOR_POLYNOMIAL(x, ...)                                                                                      \
    vector_polynomial(x, (const float[]){ __VA_ARGS__ }, COUNT_OF(((float[]){ __VA_ARGS__ })))

VECTOR_INLINE vector_f32 vector_polynomial(vector_f32 x, const float *coefficients, int count)
{
    vector_f32 value = vector_splat(coefficients[0]);
#pragma GCC unroll 8
    for (int i = 1; i < count; i++)
        value = value * x + coefficients[i];
    return value;
}

/* `limit` where x is above it, else x, which may be NaN. */
VECTOR_INLINE vector_f32 vector_at_most(vector_f32 x, float limit)
{
#if LANES == 8
    return _mm256_min_ps(vector_splat(limit), x);
#else
    return vector_select(x > limit, vector_splat(limit), x);
#endif
}

/* x * 2^n, where n is whole and `shifted` is n + 0x1.8p23. */
VECTOR_INLINE vector_f32 vector_scale(vector_f32 x, vector_f32 n, vector_f32 shifted)
{
#if LANES == 16
    return _mm512_scalef_ps(x, n);
#else
    /* In two halves, since 2^n itself may be no float. */
    vector_u32 whole = (vector_u32)shifted + 2 * 127, half = whole >> 1;
    return x * (vector_f32)(half << 23) * (vector_f32)((whole - half) << 23);
#endif
}

/* One exponential is a chain too long for the processor to look past, so several take each stage together. */
enum { EXPS_TOGETHER = 4 };
#define EACH_EXP(i, count) _Pragma("GCC unroll 4") for (int i = 0; (i) < (count); (i)++)

/* Within 2 ulp. Softmax and most activations are little but this, and a call of SLEEF's spills every register, so it
 * is inline: e^x = 2^n * e^r, with a minimax polynomial for |r| <= ln(2) / 2. */
VECTOR_INLINE void vector_exp_together(vector_f32 *x, int count)
{
    const float rounder = 0x1.8p23f, ln2_high = 0x1.62e4p-1f, ln2_low = 1.4286068e-6f;
    vector_u32 is_zero[EXPS_TOGETHER];
    vector_f32 shifted[EXPS_TOGETHER], r[EXPS_TOGETHER];
    EACH_EXP (i, count) {
        is_zero[i] = (vector_u32)(x[i] < -104);
        x[i] = (vector_f32)((vector_u32)vector_at_most(x[i], 89) & ~is_zero[i]);
        shifted[i] = x[i] * 1.442695f + rounder;
    }
    EACH_EXP (i, count)
        r[i] = x[i] - (shifted[i] - rounder) * ln2_high - (shifted[i] - rounder) * ln2_low;
    EACH_EXP (i, count)
        x[i] = VECTOR_POLYNOMIAL(r[i], 0.0013814443f, 0.008368799f, 0.041668396f, 0.1666652f, 0.49999994f);
    EACH_EXP (i, count) {
        x[i] = vector_scale(1 + (r[i] + r[i] * r[i] * x[i]), shifted[i] - rounder, shifted[i]);
        x[i] = (vector_f32)((vector_u32)x[i] & ~is_zero[i]);
    }
}

VECTOR_INLINE vector_f32 vector_exp(vector_f32 x)
{
    vector_exp_together(&x, 1);
    return x;
}

/* GCC would widen a wide vector in two halves. */
VECTOR_INLINE vector_u32 vector_widen(vector_u16 x)
{
#if LANES == 16
    return (vector_u32)_mm512_cvtepu16_epi32((__m256i)x);
#elif LANES == 8
    return (vector_u32)_mm256_cvtepu16_epi32((__m128i)x);
#else
    return __builtin_convertvector(x, vector_u32);
#endif
}

/* The upper half of each lane. */
VECTOR_INLINE vector_u16 vector_upper_halves(vector_u32 x)
{
#if LANES == 16
    return (vector_u16)_mm512_cvtepi32_epi16((__m512i)(x >> 16));
#elif LANES == 8
    __m256i halves = (__m256i)(x >> 16);
    return (vector_u16)_mm_packus_epi32(_mm256_castsi256_si128(halves), _mm256_extracti128_si256(halves, 1));
#else
    return __builtin_convertvector(x >> 16, vector_u16);
#endif
}

VECTOR_INLINE vector_f32 vector_load_bf16(const uint16_t *from)
{
    return (vector_f32)(vector_widen(*(const vector_u16 *)from) << 16);
}

/* bf16_from_float's result in the upper half of each lane. Give a constant rounding where speed matters. */
VECTOR_INLINE vector_u32 vector_bf16_bits(vector_f32 x, enum rounding rounding)
{
    vector_u32 bits = (vector_u32)x;
    vector_u32 rounded = bits;
    if (rounding == ROUND_NEAREST_EVEN)
        rounded += 0x7FFF + (bits >> 16 & 1);
    else if (rounding != ROUND_TRUNCATE)
        rounded += 0x8000;
    if (rounding == ROUND_PACKER)
        rounded &= (vector_u32)((bits & INFINITY_BITS) != 0);
    return vector_unless_nan(x, rounded, rounding == ROUND_PACKER ? INFINITY_BITS : NAN_BITS);
}

VECTOR_INLINE vector_f32 vector_round_bf16(vector_f32 x, enum rounding rounding)
{
    return (vector_f32)(vector_bf16_bits(x, rounding) & 0xFFFF0000);
}

VECTOR_INLINE void vector_store_bf16(uint16_t *to, vector_f32 x, enum rounding rounding)
{
    *(vector_u16 *)to = vector_upper_halves(vector_bf16_bits(x, rounding));
}

/* These touch only the first `count` elements, from 0 to LANES. A load makes the other lanes 0. */
VECTOR_INLINE vector_f32 vector_load_part(const float *from, int64_t count)
{
#if LANES == 16
    return _mm512_maskz_loadu_ps((__mmask16)((1u << count) - 1), from);
#elif LANES == 8
    return _mm256_maskload_ps(from, (__m256i)((vector_i32){ 0, 1, 2, 3, 4, 5, 6, 7 } < (int32_t)count));
#else
    vector_f32 x = { 0 };
    memcpy(&x, from, (size_t)count * sizeof *from);
    return x;
#endif
}

VECTOR_INLINE void vector_store_part(float *to, vector_f32 x, int64_t count)
{
#if LANES == 16
    _mm512_mask_storeu_ps(to, (__mmask16)((1u << count) - 1), x);
#else
    memcpy(to, &x, (size_t)count * sizeof *to);
#endif
}

VECTOR_INLINE vector_f32 vector_load_bf16_part(const uint16_t *from, int64_t count)
{
#if LANES == 16
    vector_u16 halves = (vector_u16)_mm256_maskz_loadu_epi16((__mmask16)((1u << count) - 1), from);
#else
    vector_u16 halves = { 0 };
    memcpy(&halves, from, (size_t)count * sizeof *from);
#endif
    return (vector_f32)(vector_widen(halves) << 16);
}

VECTOR_INLINE void vector_store_bf16_part(uint16_t *to, vector_f32 x, enum rounding rounding, int64_t count)
{
    vector_u16 halves = vector_upper_halves(vector_bf16_bits(x, rounding));
#if LANES == 16
    _mm256_mask_storeu_epi16(to, (__mmask16)((1u << count) - 1), (__m256i)halves);
#else
    memcpy(to, &halves, (size_t)count * sizeof *to);
#endif
}
