/* With so few rows that the time goes into reading the right operand, that is multiplied as it is read. Memory is
 * fastest when it is read from start to end in a few places at once, and both orders of the operand are read so. */
#include "kernels/isa/words.h"

enum {
    STREAMS = 8,
    STREAM_AHEAD = 256,
    SHORT_STREAM = 4096, /* up to these bytes, it ends before the processor has learnt to fetch it */
    MOST_TURNS = 2,
};

VECTOR_INLINE float *sums_at(const struct tile *tile, int64_t column)
{
    return tile->sums + (uint64_t)column / PANEL_WIDTH * TILE_ROWS * PANEL_WIDTH + (uint64_t)column % PANEL_WIDTH;
}

/* A sum takes its terms one after another. If that latency would be all the time, two vectors of sums take turns. */
VECTOR_INLINE int count_turns(int rows, enum words words)
{
    return rows == 1 && steps_per_word(words) == 2 ? MOST_TURNS : 1;
}

VECTOR_INLINE void take_square(vector_f32 sums[UNPACKED_ROWS], const struct tile *tile, int64_t at, const char *source,
                               int64_t pitch, uint32_t mask, int rows, enum words words)
{
    vector_u32 square[LANES];
    load_square(square, source, pitch, LANES, sizeof *square);
#pragma GCC unroll 32
    for (int step = 0; step < LANES * steps_per_word(words); step++) {
        vector_u32 right =
            words_of_step(square[step / steps_per_word(words)] & mask, step % steps_per_word(words), words);
        UNROLLED
        for (int row = 0; row < rows; row++)
            sums[row] =
                multiply_add(splat_word(tile->rows[row] + at + 4 * (int64_t)step), (vector_f32)right, sums[row], words);
    }
}

/* The depth is adjacent, and each column follows the one before. So every lane has a run of columns to itself, and
 * this takes the `index`th of each run. */
VECTOR_INLINE void multiply_runs(const struct tile *tile, const struct packing *right, int64_t index, int rows,
                                 enum words words)
{
    const int turns = count_turns(rows, words);
    const int64_t size = element_size(words), run = tile->columns / LANES / turns;
    const int64_t pitch = run * right->column_stride * size;
    const char *source = right->source + index * right->column_stride * size, *end = source + right->depth * size;
    const uint32_t mask = word_mask(right->conversion);
    vector_f32 sums[MOST_TURNS][UNPACKED_ROWS] = { { { 0 } } };
    for (int64_t at = tile->runs->offset; source < end; source += sizeof(vector_u32)) {
        UNROLLED
        for (int turn = 0; turn < turns; turn++) {
            UNROLLED
            for (int lane = 0; lane < LANES; lane++)
                __builtin_prefetch(source + (turn * LANES + lane) * pitch + STREAM_AHEAD);
            take_square(sums[turn], tile, at, source + (int64_t)turn * LANES * pitch, pitch, mask, rows, words);
        }
        at += (int64_t)sizeof(vector_u32) * steps_per_word(words);
    }
    UNROLLED
    for (int turn = 0; turn < turns; turn++) {
        UNROLLED
        for (int row = 0; row < rows; row++) {
            float lanes[LANES];
            vector_store(lanes, sums[turn][row]);
            for (int64_t lane = 0; lane < LANES; lane++)
                sums_at(tile, (turn * LANES + lane) * run + index)[(int64_t)row * PANEL_WIDTH] = lanes[lane];
        }
    }
}

/* The columns are adjacent. Adds the terms from depth `first` on, which lie in STREAMS rows of the operand. */
VECTOR_INLINE void multiply_across(const struct tile *tile, const struct packing *right, int64_t first, int rows,
                                   enum words words)
{
    const int steps = words == WORDS_PAIRS ? STREAMS / 2 : STREAMS;
    const int64_t size = element_size(words), pitch = right->depth_stride * size, columns = tile->columns;
    const uint32_t mask = word_mask(right->conversion);
    vector_f32 factors[UNPACKED_ROWS][STREAMS];
    for (int row = 0; row < rows; row++)
        for (int step = 0; step < steps; step++)
            factors[row][step] =
                splat_word(tile->rows[row] + tile->runs->offset + 4 * (first / STREAMS * steps + step));
    const char *source = right->source + first * pitch;
    for (int64_t column = 0; column < columns; column += LANES, source += LANES * size) {
        vector_f32 *stored = (vector_f32 *)sums_at(tile, column), sums[UNPACKED_ROWS];
        UNROLLED
        for (int64_t row = 0; row < rows; row++)
            sums[row] = stored[row * VECTORS];
        if (columns * size <= SHORT_STREAM && column * size % 64 == 0) {
            UNROLLED
            for (int64_t stream = 0; stream < STREAMS; stream++)
                __builtin_prefetch(source + (STREAMS + stream) * pitch, 0, 2);
        }
        UNROLLED
        for (int step = 0; step < steps; step++) {
            const char *from = source + (words == WORDS_PAIRS ? 2 * step : step ^ (words == WORDS_WIDENED)) * pitch;
            vector_u32 loaded =
                steps_per_word(words) == 2 ? load_widened(from, LANES) : load_step(from, from + pitch, LANES, words);
            UNROLLED
            for (int row = 0; row < rows; row++)
                sums[row] = multiply_add(factors[row][step], (vector_f32)(loaded & mask), sums[row], words);
        }
        UNROLLED
        for (int64_t row = 0; row < rows; row++)
            stored[row * VECTORS] = sums[row];
    }
}

VECTOR_INLINE void multiply_rows(const struct tile *tile, const struct packing *right, int rows, enum words words)
{
    if (right->column_stride != 1) {
        for (int64_t index = 0; index < tile->columns / LANES / count_turns(rows, words); index++)
            multiply_runs(tile, right, index, rows, words);
        return;
    }
    for (int64_t column = 0; column < tile->columns; column += PANEL_WIDTH)
        memset(sums_at(tile, column), 0, (size_t)rows * PANEL_WIDTH * sizeof *tile->sums);
    for (int64_t first = 0; first < right->depth; first += STREAMS)
        multiply_across(tile, right, first, rows, words);
}

VECTOR_INLINE void multiply_words(const struct tile *tile, const struct packing *right, enum words words)
{
    if (tile->row_count == 1)
        multiply_rows(tile, right, 1, words);
    else
        multiply_rows(tile, right, UNPACKED_ROWS, words);
}

void ISA_NAME(multiply_unpacked)(const struct tile *tile, const struct packing *right)
{
    if (right->conversion.words == WORDS_F32)
        multiply_words(tile, right, WORDS_F32);
    else if (right->conversion.words == WORDS_EXTENDED)
        multiply_words(tile, right, WORDS_EXTENDED);
    else
        multiply_words(tile, right, BF16_WORDS);
}
