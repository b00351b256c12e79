/* What the kernels of products share: reading operands as words, and multiplying those. */
#pragma once

#include "kernels/isa/tile.h"
#include "kernels/isa/vector.h"

/* As many as leave a few of the 16 or 32 registers for operands. */
#if LANES == 16 || defined __aarch64__
enum { VECTORS = 4 };
#else
enum { VECTORS = 2 };
#endif

enum { PANEL_WIDTH = VECTORS * LANES };

#ifdef __AVX512BF16__
#define BF16_WORDS WORDS_PAIRS
#else
#define BF16_WORDS WORDS_WIDENED
#endif

#if defined __x86_64__ && !defined __FMA__
#define LACKS_FMA true
#else
#define LACKS_FMA false
#endif

/* Whether multiply_add treats these words otherwise than f32. */
#define HAS_OWN_INSTRUCTION(words) ((BF16_WORDS == WORDS_PAIRS || LACKS_FMA) && (words) == BF16_WORDS)

/* Given a count, Clang unrolls too early to know the bounds. */
#ifdef __clang__
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 16")
#endif

typedef double vector_f64 VECTOR_OF(double);
typedef uint32_t unaligned_words __attribute__((vector_size(4 * LANES), aligned(1), may_alias));

/* What there is of a vector in `bytes`, which may be any number, and zeros for the rest. */
VECTOR_INLINE vector_u32 load_words(const char *source, int64_t bytes)
{
    if (__builtin_expect(bytes >= (int64_t)sizeof(vector_u32), true))
        return *(const unaligned_words *)source;
#if LANES == 16
    return (vector_u32)_mm512_maskz_loadu_epi8((UINT64_C(1) << larger(bytes, 0)) - 1, source);
#else
    vector_u32 words = { 0 };
    memcpy(&words, source, (size_t)larger(bytes, 0));
    return words;
#endif
}

VECTOR_INLINE vector_u32 load_widened(const char *source, int64_t count)
{
    const uint16_t *from = (const uint16_t *)source;
    if (count >= LANES)
        return (vector_u32)vector_load_bf16(from);
    return (vector_u32)vector_load_bf16_part(from, larger(count, 0));
}

/* An f32 of each column from `first`, or a pair of bf16 from `first` and `second`. */
VECTOR_INLINE vector_u32 load_step(const char *first, const char *second, int64_t count, enum words words)
{
    if (words == WORDS_F32)
        return load_words(first, count * 4);
    return load_widened(first, count) >> 16 | load_widened(second, count);
}

/* Transposes what there is of a square of words: `bytes` of each of `columns`. The last column repeats. */
VECTOR_INLINE void load_square(vector_u32 square[LANES], const char *source, int64_t pitch, int64_t columns,
                               int64_t bytes)
{
    UNROLLED
    for (int i = 0; i < LANES; i++) {
        square[i] = load_words(source, bytes);
        source += i + 1 < columns ? pitch : 0;
    }
    vector_transpose(square);
}

VECTOR_INLINE uint32_t word_mask(struct conversion conversion)
{
    return conversion.words == WORDS_F32 ? conversion.kept : (conversion.kept & BF16_BITS) | conversion.kept >> 16;
}

/* The words of the first or the second step that loaded words make. */
VECTOR_INLINE vector_u32 words_of_step(vector_u32 loaded, int step, enum words words)
{
    if (steps_per_word(words) == 1)
        return loaded;
    if (step == (words == WORDS_EXTENDED))
        return loaded & BF16_BITS;
    return loaded << 16;
}

VECTOR_INLINE vector_f32 splat_word(const char *from)
{
    uint32_t word;
    memcpy(&word, from, sizeof word);
    return (vector_f32)vector_splat_bits(word);
}

/* Where fused multiply-add is a slow library call, bf16 values have a way around it: their product is so short that
 * rounding the sum to f64 first changes nothing. */
VECTOR_INLINE vector_f32 multiply_add(vector_f32 left, vector_f32 right, vector_f32 sum, enum words words)
{
#ifdef __AVX512BF16__
    if (words == WORDS_PAIRS)
        return _mm512_dpbf16_ps(sum, (__m512bh)left, (__m512bh)right);
#endif
    if (LACKS_FMA && words == WORDS_WIDENED) {
        vector_f64 product = __builtin_convertvector(left, vector_f64) * __builtin_convertvector(right, vector_f64);
        return __builtin_convertvector(product + __builtin_convertvector(sum, vector_f64), vector_f32);
    }
    return vector_fma(left, right, sum);
}

/* One step of a register tile. The loops have constant bounds, so that its array of sums lives in registers. */
VECTOR_INLINE void take_step(vector_f32 sums[TILE_ROWS][VECTORS], const char *const *left, int64_t at,
                             const vector_f32 *right, int rows, int vectors, enum words words)
{
    UNROLLED
    for (int row = 0; row < rows; row++) {
        vector_f32 factor = splat_word(left[row] + at);
        UNROLLED
        for (int i = 0; i < vectors; i++)
            sums[row][i] = multiply_add(factor, right[i], sums[row][i], words);
    }
}

VECTOR_INLINE void look_ahead(struct lookahead *ahead)
{
    if (ahead->next == ahead->end)
        return;
    const int64_t *last = ahead->next + smaller(ahead->burst, ahead->end - ahead->next);
    do
        __builtin_prefetch(ahead->base + *ahead->next, 0, 2);
    while (++ahead->next < last);
}

/* The tile_kernels that have files of their own. */
void ISA_NAME(multiply_unpacked)(const struct tile *tile, const struct packing *right);
void ISA_NAME(multiply_stepped)(struct tile *tile, const struct stepping *stepping, enum words words);
