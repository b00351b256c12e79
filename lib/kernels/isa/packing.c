/* Turns operands into the words that register tiles read, masking them on the way. */
#include "kernels/isa/tile.h"
#include "kernels/isa/vector.h"

typedef uint32_t unaligned_words __attribute__((vector_size(4 * LANES), aligned(1), may_alias));
typedef uint64_t vector_of_halves __attribute__((vector_size(4 * LANES)));

static int64_t element_size(enum words words)
{
    return words == WORDS_F32 ? 4 : 2;
}

/* What there is of a vector in `bytes`, which may be any number, and zeros for the rest. */
VECTOR_INLINE vector_u32 load_words(const char *source, int64_t bytes)
{
    if (bytes >= (int64_t)sizeof(vector_u32))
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
    const uint16_t *halves = (const uint16_t *)source;
    if (count >= LANES)
        return (vector_u32)vector_load_bf16(halves);
    return (vector_u32)vector_load_bf16_part(halves, larger(count, 0));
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
        uint32_t present = size == 4 || k + 1 < packing.depth ? mask : mask & ~BF16_BITS, *panel = panels;
        for (int64_t begin = 0; begin < packing.columns; begin += width, panel += width * packing.steps)
            for (int64_t at = begin; at < smaller(begin + width, packing.columns); at += LANES) {
                int64_t left = packing.columns - at;
                vector_u32 x = load_step(first + at * size, second + at * size, left, words);
                store_step(panel + (at - begin), index, width, x & present, words == WORDS_WIDENED);
            }
    }
}

/* The source has the depth adjacent, so squares of words are transposed. */
VECTOR_INLINE void pack_along_depth(uint32_t *panels, struct packing packing, int64_t width, enum words words)
{
    int64_t size = element_size(words), pitch = packing.column_stride * size, bytes = packing.depth * size;
    uint32_t mask = word_mask(packing.conversion);
    for (int64_t at = 0; at < packing.columns; at += LANES) {
        uint32_t *column = panels + at / width * width * packing.steps + at % width;
        int64_t last = smaller(packing.columns - at, LANES) - 1;
        for (int64_t index = 0; index * 4 < bytes; index += LANES) {
            const char *source = packing.source + at * pitch + index * 4;
            int64_t left = bytes - index * 4;
            vector_u32 square[LANES];
            _Pragma("GCC unroll 16") for (int i = 0; i < LANES; i++, source += i <= last ? pitch : 0) square[i] =
                load_words(source, left) & mask;
            vector_transpose(square);
            _Pragma("GCC unroll 16") for (int64_t i = 0; i < LANES; i++) if (i * 4 < left)
                store_step(column, index + i, width, square[i], words == WORDS_WIDENED);
        }
    }
}

static void pack(uint32_t *panels, const struct packing *packing, int64_t width)
{
    enum words words = packing->conversion.words;
    if (packing->column_stride != 1)
        pack_along_depth(panels, *packing, width, words);
    else if (words == WORDS_F32)
        pack_along_columns(panels, *packing, width, WORDS_F32);
    else
        pack_along_columns(panels, *packing, width, words == WORDS_PAIRS ? WORDS_PAIRS : WORDS_WIDENED);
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
            vector_of_halves pairs = (vector_of_halves)load_widened(source + smaller(step * 2, bytes), count - step);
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

const struct packing_kernels ISA_NAME(packing_kernels) = { pack, convert };
