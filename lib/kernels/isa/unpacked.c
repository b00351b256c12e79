/* With so few rows that the time goes into reading the right operand, that is multiplied as it is read. A sum takes its
 * terms one after another, so two vectors of columns take turns to hide the latency. */
#include "kernels/isa/words.h"

enum { TURNS = 2 };

/* Of LANES words of each column. */
struct stretch {
    const char *sources[TURNS];
    int64_t pitch;                    /* between columns or rows, whichever are not adjacent */
    vector_u32 squares[TURNS][LANES]; /* transposed, unless the columns are adjacent */
};

VECTOR_INLINE vector_u32 right_words(const struct stretch *stretch, int turn, int64_t step, bool is_wide,
                                     enum words words)
{
    if (!is_wide)
        return words_of_step(stretch->squares[turn][step / steps_per_word(words)], (int)(step % steps_per_word(words)),
                             words);
    const char *row =
        stretch->sources[turn] + (words == WORDS_PAIRS ? 2 * step : step ^ (words == WORDS_WIDENED)) * stretch->pitch;
    return steps_per_word(words) == 2 ? load_widened(row, LANES) : load_step(row, row + stretch->pitch, LANES, words);
}

VECTOR_INLINE void take_stretch(float *stored, const char *left, const struct stretch *stretch, uint32_t mask,
                                bool is_wide, enum words words)
{
    vector_f32 sums[TURNS] = { vector_load(stored), vector_load(stored + LANES) };
#pragma GCC unroll 32
    for (int64_t step = 0; step < (int64_t)LANES * steps_per_word(words); step++) {
        UNROLLED
        for (int turn = 0; turn < TURNS; turn++)
            sums[turn] =
                multiply_add(splat_word(left + 4 * step),
                             (vector_f32)(right_words(stretch, turn, step, is_wide, words) & mask), sums[turn], words);
    }
    vector_store(stored, sums[0]);
    vector_store(stored + LANES, sums[1]);
}

VECTOR_INLINE void multiply_as(struct tile *tile, const struct packing *right, bool is_wide, enum words words)
{
    const int64_t size = element_size(words), depth_pitch = right->depth_stride * size,
                  column_pitch = right->column_stride * size;
    const uint32_t mask = word_mask(right->conversion);
    struct lookahead ahead = *tile->ahead;
    for (int64_t column = 0; column < tile->columns; column += (int64_t)TURNS * LANES) {
        for (int64_t k = 0, at = tile->runs->offset; k < right->depth; k += LANES * 4 / size) {
            struct stretch stretch;
            stretch.pitch = is_wide ? depth_pitch : column_pitch;
            look_ahead(&ahead);
            UNROLLED
            for (int turn = 0; turn < TURNS; turn++) {
                stretch.sources[turn] =
                    right->source + k * depth_pitch + (column + (int64_t)turn * LANES) * column_pitch;
                if (!is_wide)
                    load_square(stretch.squares[turn], stretch.sources[turn], column_pitch, LANES, sizeof(vector_u32));
            }
            for (int64_t row = 0; row < tile->row_count; row++)
                take_stretch(tile->sums + row * PANEL_WIDTH + column, tile->rows[row] + at, &stretch, mask, is_wide,
                             words);
            at += (int64_t)LANES * 4 * steps_per_word(words);
        }
    }
    tile->ahead->next = ahead.next;
}

VECTOR_INLINE void multiply_words(struct tile *tile, const struct packing *right, enum words words)
{
    if (right->column_stride == 1)
        multiply_as(tile, right, true, words);
    else
        multiply_as(tile, right, false, words);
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
