/* Turns operands into the words that register tiles read, masking them on the way. */
#include "kernels/isa/words.h"

typedef int16_t halves __attribute__((vector_size(4 * LANES), aligned(2), may_alias));
typedef uint64_t word_pairs __attribute__((vector_size(4 * LANES)));

/* `loaded` are f32 or pairs, and the `index`th of their columns. */
VECTOR_INLINE void store_step(uint32_t *column, int64_t index, vector_u32 loaded, enum words words)
{
    UNROLLED
    for (int step = 0; step < steps_per_word(words); step++)
        *(vector_u32 *)(column + (index * steps_per_word(words) + step) * PANEL_WIDTH) =
            words_of_step(loaded, step, words);
}

/* The source has the columns adjacent. */
VECTOR_INLINE void pack_along_columns(uint32_t *panels, struct packing packing, enum words words)
{
    int64_t size = element_size(words), pitch = packing.depth_stride * size;
    uint32_t mask = word_mask(packing.conversion);
    for (int64_t index = 0, k = 0; k < packing.depth; index++, k += 4 / size) {
        const char *first = packing.source + k * pitch, *second = k + 1 < packing.depth ? first + pitch : first;
        uint32_t present = size == 4 || k + 1 < packing.depth ? mask : mask & ~BF16_BITS, *panel = panels;
        int64_t at = 0;
        for (; at + PANEL_WIDTH <= packing.columns; at += PANEL_WIDTH, panel += PANEL_WIDTH * packing.steps) {
            UNROLLED
            for (int64_t i = 0; i < PANEL_WIDTH; i += LANES) {
                vector_u32 loaded = load_step(first + (at + i) * size, second + (at + i) * size, LANES, words);
                store_step(panel + i, index, loaded & present, words);
            }
        }
        for (; at < packing.columns; at += LANES, panel += LANES)
            store_step(panel, index,
                       load_step(first + at * size, second + at * size, packing.columns - at, words) & present, words);
    }
}

/* Out of line, since it is rare and long. */
static __attribute__((noinline)) void load_edge(vector_u32 square[LANES], const char *source, int64_t pitch,
                                                int64_t columns, int64_t bytes)
{
    load_square(square, source, pitch, columns, bytes);
}

VECTOR_INLINE void pack_square(uint32_t *to, const char *source, int64_t pitch, int64_t columns, int64_t bytes,
                               uint32_t mask, enum words words)
{
    vector_u32 square[LANES], edge[LANES];
    if (columns < LANES || bytes < (int64_t)sizeof *square) {
        load_edge(edge, source, pitch, columns, bytes);
        for (int64_t i = 0; i < LANES && i * 4 < bytes; i++)
            store_step(to, i, edge[i] & mask, words);
        return;
    }
    load_square(square, source, pitch, LANES, sizeof *square);
    UNROLLED
    for (int i = 0; i < LANES; i++)
        store_step(to, i, square[i] & mask, words);
}

/* The source has the depth adjacent. */
VECTOR_INLINE void pack_along_depth(uint32_t *panels, struct packing packing, enum words words)
{
    int64_t size = element_size(words), pitch = packing.column_stride * size, bytes = packing.depth * size;
    uint32_t mask = word_mask(packing.conversion);
    for (int64_t at = 0; at < packing.columns; at += LANES) {
        uint32_t *to = panels + at / PANEL_WIDTH * PANEL_WIDTH * packing.steps + at % PANEL_WIDTH;
        for (int64_t done = 0; done < bytes; done += sizeof(vector_u32))
            pack_square(to + done / 4 * steps_per_word(words) * PANEL_WIDTH, packing.source + at * pitch + done, pitch,
                        packing.columns - at, bytes - done, mask, words);
    }
}

VECTOR_INLINE void pack_words(uint32_t *panels, const struct packing *packing, enum words words)
{
    if (packing->column_stride == 1)
        pack_along_columns(panels, *packing, words);
    else
        pack_along_depth(panels, *packing, words);
}

static void pack(uint32_t *panels, const struct packing *packing)
{
    enum words words = packing->conversion.words;
    if (words == WORDS_F32)
        pack_words(panels, packing, WORDS_F32);
    else if (words == WORDS_EXTENDED)
        pack_words(panels, packing, WORDS_EXTENDED);
    else
        pack_words(panels, packing, BF16_WORDS);
    int64_t filled = divide_up(packing->depth * element_size(words), 4) * steps_per_word(words);
    for (int64_t at = 0; filled < packing->steps && at < packing->columns; at += PANEL_WIDTH)
        memset(panels + at * packing->steps + filled * PANEL_WIDTH, 0,
               (size_t)(packing->steps - filled) * PANEL_WIDTH * sizeof *panels);
}

/* The taps' steps tend to share a set of the cache, so each line is written whole. */
static void pack_taps(uint32_t *panel, const struct packing *packing, int64_t taps)
{
    enum { SOURCE_AHEAD = 512, STEPS_AHEAD = 4 };
    int64_t pitch = packing->column_stride * 4, channels = packing->depth / taps, tap = 0, channel = 0;
    int64_t columns = packing->columns;
    uint32_t mask = packing->conversion.kept;
    for (int64_t k = 0; k < packing->depth; k += LANES) {
        int64_t count = smaller(packing->depth - k, LANES);
        vector_u32 squares[VECTORS][LANES];
        for (int64_t i = 0; i < VECTORS; i++) {
            const char *source = packing->source + smaller(i * LANES, columns - 1) * pitch + k * 4;
            for (int64_t column = 0; column < LANES && k * 4 % 64 == 0; column++)
                __builtin_prefetch(source + column * pitch + SOURCE_AHEAD);
            if (count == LANES && columns == PANEL_WIDTH)
                load_square(squares[i], source, pitch, LANES, sizeof **squares);
            else
                load_edge(squares[i], source, pitch, columns - i * LANES, count * 4);
        }
        for (int64_t j = 0; j < count; j++) {
            vector_u32 *step = (vector_u32 *)panel + (tap * channels + channel) * VECTORS;
            UNROLLED
            for (int i = 0; i < VECTORS; i++) {
                __builtin_prefetch(step + STEPS_AHEAD * VECTORS + i, 1);
                step[i] = squares[i][j] & mask;
            }
            tap = tap + 1 < taps ? tap + 1 : 0;
            channel += !tap;
        }
    }
}

VECTOR_INLINE vector_u32 part_of(vector_u32 x, uint32_t kept, uint32_t dropped)
{
    if (!dropped)
        return x & kept;
    return (vector_u32)((vector_f32)(x & kept) - (vector_f32)(x & dropped));
}

/* What there is of a vector in `count` elements. */
VECTOR_INLINE vector_u32 converted(const char *source, int64_t count, struct conversion conversion, enum words words)
{
    uint32_t kept = conversion.kept, dropped = conversion.dropped;
    if (steps_per_word(words) == 2) {
        word_pairs pairs = (word_pairs)load_widened(source, count);
        return part_of((vector_u32)(words == WORDS_WIDENED ? pairs << 32 | pairs >> 32 : pairs), kept, dropped);
    }
    vector_u32 x = load_words(source, count * element_size(words));
    if (words == WORDS_F32 || !dropped)
        return part_of(x, word_mask(conversion), dropped);
    return (part_of(x & BF16_BITS, kept, dropped) & BF16_BITS) | part_of(x << 16, kept, dropped) >> 16;
}

VECTOR_INLINE void convert_words(uint32_t *to, int64_t steps, const char *source, int64_t count,
                                 struct conversion conversion, enum words words)
{
    const int64_t span = words == WORDS_PAIRS ? 2 * LANES : LANES, size = element_size(words);
    const struct conversion masking = { words, conversion.kept };
    const uint32_t *end = to + steps;
    for (; count >= 4 * span && !conversion.dropped; count -= 4 * span) {
        UNROLLED
        for (int i = 0; i < 4; i++)
            ((vector_u32 *)to)[i] = converted(source + i * span * size, span, masking, words);
        to += 4 * (int64_t)LANES;
        source += 4 * span * size;
    }
    for (int64_t done = 0; to < end; to += LANES, done += span)
        *(vector_u32 *)to = converted(source + smaller(done, count) * size, count - done, conversion, words);
}

static void convert(uint32_t *words, int64_t steps, const char *source, int64_t count, struct conversion conversion)
{
    if (conversion.words == WORDS_F32)
        convert_words(words, steps, source, count, conversion, WORDS_F32);
    else if (conversion.words == WORDS_EXTENDED)
        convert_words(words, steps, source, count, conversion, WORDS_EXTENDED);
    else
        convert_words(words, steps, source, count, conversion, BF16_WORDS);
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

const struct packing_kernels ISA_NAME(packing_kernels) = { pack, pack_taps, convert, round_line };
