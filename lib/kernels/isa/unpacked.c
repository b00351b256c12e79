/* With so few rows that the time goes into reading the right operand, that is multiplied as it is read. */
#include "kernels/isa/words.h"

/* Adds `steps` terms to each row's sums for one vector of columns. */
VECTOR_INLINE void take_square(const struct tile *tile, float *sums, const vector_u32 square[LANES], int64_t first_step,
                               int steps, uint32_t mask, enum words words)
{
    int64_t at = tile->runs->offset + first_step * 4;
    for (int64_t row = 0; row < tile->row_count; row++, sums += PANEL_WIDTH) {
        vector_f32 sum = vector_load(sums);
        const char *left = tile->rows[row] + at;
#pragma GCC unroll 32
        for (int64_t step = 0; step < steps; step++) {
            int share = steps_per_word(words);
            vector_u32 right = words_of_step(square[step / share] & mask, (int)step % share, words);
            sum = multiply_add(splat_word(left + 4 * step), (vector_f32)right, sum, words);
        }
        vector_store(sums, sum);
    }
}

/* LANES words of each of LANES columns, where there are so many of both. */
VECTOR_INLINE void load_whole(vector_u32 square[LANES], const struct packing *right, const char *source,
                              enum words words)
{
    int64_t size = element_size(words), pitch = right->depth_stride * size;
    if (right->column_stride != 1) {
        load_square(square, source, right->column_stride * size, LANES, sizeof *square);
        return;
    }
    UNROLLED
    for (int i = 0; i < LANES; i++, source += 4 / size * pitch)
        square[i] = load_step(source, source + pitch, LANES, words);
}

VECTOR_INLINE void multiply_words(struct tile *tile, const struct packing *right, enum words words)
{
    int64_t size = element_size(words), side = LANES * 4 / size;
    uint32_t mask = word_mask(right->conversion);
    for (int64_t k = 0, step = 0; k < right->depth; k += side, step += LANES * steps_per_word(words)) {
        for (int64_t column = 0; column < tile->columns; column += LANES) {
            vector_u32 square[LANES];
            look_ahead(tile->ahead);
            load_whole(square, right, right->source + (k * right->depth_stride + column * right->column_stride) * size,
                       words);
            take_square(tile, tile->sums + column, square, step, LANES * steps_per_word(words), mask, words);
        }
    }
}

void ISA_NAME(multiply_unpacked)(struct tile *tile, const struct packing *right)
{
    if (!tile->continues)
        memset(tile->sums, 0, (size_t)tile->row_count * PANEL_WIDTH * sizeof *tile->sums);
    if (right->conversion.words == WORDS_F32)
        multiply_words(tile, right, WORDS_F32);
    else if (right->conversion.words == WORDS_EXTENDED)
        multiply_words(tile, right, WORDS_EXTENDED);
    else
        multiply_words(tile, right, BF16_WORDS);
}
