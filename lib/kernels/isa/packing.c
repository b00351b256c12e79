/* Turns operands into the words that register tiles read, masking them on the way. */
#include "kernels/isa/tile.h"
#include "kernels/isa/vector.h"

typedef uint32_t unaligned_words __attribute__((vector_size(4 * LANES), aligned(1), may_alias));
typedef int16_t halves __attribute__((vector_size(4 * LANES), aligned(2), may_alias));
typedef uint64_t word_pairs __attribute__((vector_size(4 * LANES)));

static int64_t element_size(enum words words)
{
    return words == WORDS_F32 ? 4 : 2;
}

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

static uint32_t word_mask(struct conversion conversion)
{
    return conversion.words == WORDS_F32 ? conversion.kept : (conversion.kept & BF16_BITS) | conversion.kept >> 16;
}

/* `words` are f32 or pairs, and the `index`th of their columns. */
VECTOR_INLINE void store_step(uint32_t *column, int64_t index, int64_t width, vector_u32 words, bool widens)
{
    if (widens) {
        *(vector_u32 *)(column + 2 * index * width) = words & BF16_BITS;
        *(vector_u32 *)(column + (2 * index + 1) * width) = words << 16;
    } else {
        *(vector_u32 *)(column + index * width) = words;
    }
}

VECTOR_INLINE vector_u32 load_step(const char *first, const char *second, int64_t count, enum words words)
{
    if (words == WORDS_F32)
        return load_words(first, count * 4);
    return load_widened(first, count) >> 16 | load_widened(second, count);
}

/* The source has the columns adjacent. */
VECTOR_INLINE void pack_along_columns(uint32_t *panels, struct packing packing, int64_t width, enum words words)
{
    int64_t size = element_size(words), pitch = packing.depth_stride * size;
    uint32_t mask = word_mask(packing.conversion);
    for (int64_t index = 0, k = 0; k < packing.depth; index++, k += 4 / size) {
        const char *first = packing.source + k * pitch, *second = k + 1 < packing.depth ? first + pitch : first;
        uint32_t present = size == 4 || k + 1 < packing.depth ? mask : mask & ~BF16_BITS, *column = panels;
        int64_t at = 0;
        for (int64_t room = width; at + LANES <= packing.columns; at += LANES) {
            vector_u32 x = load_step(first + at * size, second + at * size, LANES, words);
            store_step(column, index, width, x & present, words == WORDS_WIDENED);
            room -= LANES;
            column += LANES + (room ? 0 : width * (packing.steps - 1));
            room = room ? room : width;
        }
        if (at < packing.columns) {
            vector_u32 x = load_step(first + at * size, second + at * size, packing.columns - at, words);
            store_step(column, index, width, x & present, words == WORDS_WIDENED);
        }
    }
}

/* Transposes what there is of a square of words: `bytes` of each of `columns`. The last column repeats. */
VECTOR_INLINE void pack_square(uint32_t *to, int64_t width, const char *source, int64_t pitch, int64_t columns,
                               int64_t bytes, uint32_t mask, bool widens)
{
    vector_u32 square[LANES];
#pragma GCC unroll 16
    for (int i = 0; i < LANES; i++, source += i < columns ? pitch : 0)
        square[i] = load_words(source, bytes) & mask;
    vector_transpose(square);
#pragma GCC unroll 16
    for (int64_t i = 0; i < LANES; i++)
        if (i * 4 < bytes)
            store_step(to, i, width, square[i], widens);
}

/* The source has the depth adjacent. */
static void pack_along_depth(uint32_t *panels, struct packing packing, int64_t width)
{
    enum { SIDE = sizeof(vector_u32) };
    bool widens = packing.conversion.words == WORDS_WIDENED;
    int64_t size = element_size(packing.conversion.words), pitch = packing.column_stride * size;
    uint32_t mask = word_mask(packing.conversion);
    for (int64_t at = 0; at < packing.columns; at += LANES) {
        uint32_t *to = panels + at / width * width * packing.steps + at % width;
        for (int64_t done = 0, bytes = packing.depth * size; done < bytes;
             done += SIDE, to += LANES * width << widens) {
            const char *source = packing.source + at * pitch + done;
            if (at + LANES > packing.columns || done + SIDE > bytes)
                pack_square(to, width, source, pitch, packing.columns - at, bytes - done, mask, widens);
            else if (widens)
                pack_square(to, width, source, pitch, LANES, SIDE, mask, true);
            else
                pack_square(to, width, source, pitch, LANES, SIDE, mask, false);
        }
    }
}

static void pack(uint32_t *panels, const struct packing *packing, int64_t width)
{
    enum words words = packing->conversion.words;
    if (packing->column_stride != 1)
        pack_along_depth(panels, *packing, width);
    else if (words == WORDS_F32)
        pack_along_columns(panels, *packing, width, WORDS_F32);
    else if (words == WORDS_PAIRS)
        pack_along_columns(panels, *packing, width, WORDS_PAIRS);
    else
        pack_along_columns(panels, *packing, width, WORDS_WIDENED);
    int64_t filled =
        words == WORDS_F32 ? packing->depth : divide_up(packing->depth, 2) * (words == WORDS_PAIRS ? 1 : 2);
    for (int64_t at = 0; filled < packing->steps && at < packing->columns; at += width)
        memset(panels + at * packing->steps + filled * width, 0, (size_t)((packing->steps - filled) * width) * 4);
}

VECTOR_INLINE vector_u32 part_of(vector_u32 x, uint32_t kept, uint32_t dropped)
{
    if (!dropped)
        return x & kept;
    return (vector_u32)((vector_f32)(x & kept) - (vector_f32)(x & dropped));
}

static void convert(uint32_t *words, int64_t steps, const char *source, int64_t count, struct conversion conversion)
{
    uint32_t kept = conversion.kept, dropped = conversion.dropped, mask = word_mask(conversion);
    int64_t bytes = count * element_size(conversion.words);
    for (int64_t step = 0; step < steps; step += LANES) {
        vector_u32 x;
        if (conversion.words == WORDS_WIDENED) {
            word_pairs pairs = (word_pairs)load_widened(source + smaller(step * 2, bytes), count - step);
            x = part_of((vector_u32)(pairs << 32 | pairs >> 32), kept, dropped);
        } else {
            x = load_words(source + smaller(step * 4, bytes), bytes - step * 4);
            if (conversion.words == WORDS_F32 || !dropped)
                x = part_of(x, mask, dropped);
            else
                x = (part_of(x & BF16_BITS, kept, dropped) & BF16_BITS) | part_of(x << 16, kept, dropped) >> 16;
        }
        *(vector_u32 *)(words + step) = x;
    }
}

VECTOR_INLINE halves larger_halves(halves a, halves b)
{
#if LANES == 16
    return (halves)_mm512_max_epi16((__m512i)a, (__m512i)b);
#elif LANES == 8
    return (halves)_mm256_max_epi16((__m256i)a, (__m256i)b);
#else
    return (a & (a > b)) | (b & (a <= b));
#endif
}

/* Gives each element the largest of its block, which is 8 words or the whole vector. */
VECTOR_INLINE halves largest_of_block(halves x)
{
    x = larger_halves(x, (halves)((vector_u32)x << 16 | (vector_u32)x >> 16));
#pragma GCC unroll 3
    for (int distance = 1; distance < (LANES < 8 ? LANES : 8); distance *= 2) {
        vector_u32 words = (vector_u32)x, partners = words;
#pragma GCC unroll 16
        for (int i = 0; i < LANES; i++)
            partners[i] = words[i ^ distance];
        x = larger_halves(x, (halves)partners);
    }
    return x;
}

/* Exponents are moved so that the block's is that of 1. Every element is then below 2, whatever it was, and adding and
 * taking away `shifter` rounds it to the block's last bit. */
VECTOR_INLINE halves round_halves(halves x, halves largest, float shifter, int16_t limit)
{
    enum { ONE = 0x3F80, EXPONENT = 0x7F80, LEAST_NORMAL = 0x80 };
    halves magnitude = x & INT16_MAX, offset = (largest & EXPONENT) - ONE;
    vector_u32 scaled = (vector_u32)larger_halves(magnitude - offset, (halves){ 0 });
    vector_f32 odd = (vector_f32)(scaled & BF16_BITS) + shifter - shifter,
               even = (vector_f32)(scaled << 16) + shifter - shifter;
    halves rounded = -larger_halves(-(halves)((vector_u32)odd | (vector_u32)even >> 16), -((halves){ 0 } + limit));
    return ((rounded + offset) | (x & INT16_MIN)) & (rounded != 0) & (magnitude >= LEAST_NORMAL);
}

/* In two passes, of which the first leaves each block's largest magnitude in `rounded`: as one, the chain of dependent
 * instructions is too long for the processor to overlap. */
static void round_line(uint16_t *rounded, const char *source, int64_t count, int bits)
{
    enum { HALVES = 2 * LANES, SPAN = HALVES < 16 ? 16 : HALVES };
    for (int64_t begin = 0; begin < count; begin += SPAN) {
        halves largest = (halves)load_words(source + 2 * begin, 2 * (count - begin)) & INT16_MAX;
        for (int64_t at = begin + HALVES; at < begin + SPAN && at < count; at += HALVES)
            largest = larger_halves(largest, (halves)load_words(source + 2 * at, 2 * (count - at)) & INT16_MAX);
        for (int64_t at = begin; at < begin + SPAN; at += HALVES)
            *(halves *)(rounded + at) = largest_of_block(largest);
    }
    float shifter = (float)(1 << (24 - bits));
    int16_t limit = (int16_t)(0x4000 - (0x100 >> bits)); /* 2, less the last bit */
    for (int64_t at = 0; at < count; at += HALVES) {
        halves x = (halves)load_words(source + 2 * at, 2 * (count - at)), *place = (halves *)(rounded + at);
        *place = round_halves(x, *place, shifter, limit);
    }
}

const struct packing_kernels ISA_NAME(packing_kernels) = { pack, convert, round_line };
