/* Register tiles, and how their sums become results. */
#include "kernels/isa/words.h"

/* Unrolling spares the instructions that count, for which older processors have no room beside the multiplications. */
VECTOR_INLINE void take_run(vector_f32 sums[TILE_ROWS][VECTORS], struct tile *tile, const vector_f32 *right, int64_t at,
                            int64_t end, int rows, int vectors, enum words words)
{
    const char *left[TILE_ROWS];
    memcpy(left, tile->rows, sizeof left);
    struct lookahead ahead = *tile->ahead;
    for (; !LACKS_FMA && at <= end - LINE_STEPS * 4; at += LINE_STEPS * 4, right += LINE_STEPS * VECTORS) {
        look_ahead(&ahead);
        UNROLLED
        for (int64_t step = 0; step < LINE_STEPS; step++)
            take_step(sums, left, at + step * 4, right + step * VECTORS, rows, vectors, words);
    }
    for (; at < end; at += 4, right += VECTORS)
        take_step(sums, left, at, right, rows, vectors, words);
    tile->ahead->next = ahead.next;
}

VECTOR_INLINE void multiply_sized(struct tile *tile, int rows, int vectors, enum words words)
{
    vector_f32 sums[TILE_ROWS][VECTORS], *stored = (vector_f32 *)tile->sums;
    UNROLLED
    for (int row = 0; row < rows; row++) {
        UNROLLED
        for (int i = 0; i < vectors; i++)
            sums[row][i] = tile->continues ? stored[row * VECTORS + i] : (vector_f32){ 0 };
    }
    const struct run *run = tile->runs;
    for (int64_t step = 0; step < tile->steps; step = run++->end)
        take_run(sums, tile, (const vector_f32 *)tile->panel + step * VECTORS, run->offset + step * 4,
                 run->offset + run->end * 4, rows, vectors, words);
    UNROLLED
    for (int row = 0; row < rows; row++) {
        UNROLLED
        for (int i = 0; i < vectors; i++)
            stored[row * VECTORS + i] = sums[row][i];
    }
}

VECTOR_INLINE void multiply_words(struct tile *tile, enum words words)
{
    int64_t vectors = divide_up(tile->columns, LANES);
    if (vectors == 1)
        multiply_sized(tile, TILE_ROWS, 1, words);
    else if (vectors <= VECTORS / 2)
        multiply_sized(tile, TILE_ROWS, 2, words);
    else if (tile->row_count <= 4)
        multiply_sized(tile, 4, VECTORS, words);
    else
        multiply_sized(tile, TILE_ROWS, VECTORS, words);
}

static void multiply(struct tile *tile, enum words words)
{
    if (HAS_OWN_INSTRUCTION(words))
        multiply_words(tile, BF16_WORDS);
    else
        multiply_words(tile, WORDS_F32);
}

VECTOR_INLINE vector_f32 keep_bits(vector_f32 x, uint32_t bits)
{
    return (vector_f32)((vector_u32)x & bits);
}

VECTOR_INLINE vector_f32 load_f32(const float *from, int64_t count)
{
    return count == LANES ? vector_load(from) : vector_load_part(from, count);
}

VECTOR_INLINE vector_f32 load_bf16(const uint16_t *from, int64_t count)
{
    return count == LANES ? vector_load_bf16(from) : vector_load_bf16_part(from, count);
}

static void multiply_channels(const struct tile *tile, const struct taps *taps, int64_t channel)
{
    for (int64_t column = 0; column < tile->columns; column += LANES, channel += LANES) {
        int64_t count = smaller(tile->columns - column, LANES);
        vector_f32 sums[TILE_ROWS] = { { 0 } };
        for (int64_t tap = 0; tap < taps->count; tap++) {
            vector_f32 weight = load_f32(taps->weights + tap * taps->weight_stride + channel, count);
            UNROLLED
            for (int row = 0; row < TILE_ROWS; row++) {
                const char *pixel = tile->rows[row] + taps->offsets[tap];
                vector_f32 x = taps->dtype == DTYPE_F32 ? load_f32((const float *)pixel + channel, count)
                                                        : load_bf16((const uint16_t *)pixel + channel, count);
                sums[row] = vector_fma(keep_bits(x, taps->kept), weight, sums[row]);
            }
        }
        UNROLLED
        for (int64_t row = 0; row < TILE_ROWS; row++)
            vector_store(tile->sums + row * PANEL_WIDTH + column, sums[row]);
    }
}

VECTOR_INLINE void finish_vector(char *result, vector_f32 x, int64_t at, int64_t count, bool has_relu, enum dtype dtype,
                                 enum rounding rounding)
{
    if (has_relu)
        x = vector_select(x <= 0, (vector_f32){ 0 }, x);
    if (dtype == DTYPE_F32 && count == LANES)
        vector_store((float *)result + at, vector_canonical(x));
    else if (dtype == DTYPE_F32)
        vector_store_part((float *)result + at, vector_canonical(x), count);
    else if (count == LANES)
        vector_store_bf16((uint16_t *)result + at, x, rounding);
    else
        vector_store_bf16_part((uint16_t *)result + at, x, rounding, count);
}

/* Adding zero where there is no bias makes -0 into +0, so that padding the depth changes no bit. */
VECTOR_INLINE void finish_rows(const struct tile *tile, const struct tile_output *output, int64_t column,
                               int64_t columns, enum dtype dtype, enum rounding rounding)
{
    bool has_relu = output->has_relu, has_row_biases = output->has_row_biases;
    const float *sums = tile->sums;
    for (int64_t row = 0, rows = tile->row_count; row < rows; row++, sums += PANEL_WIDTH) {
        char *result = output->results[row];
        const float *bias = output->biases[row];
        vector_f32 common = vector_splat(has_row_biases ? *bias : 0);
        UNROLLED
        for (int64_t i = 0; i < PANEL_WIDTH; i += LANES) {
            int64_t count = smaller(columns - i, LANES);
            if (count <= 0)
                break;
            vector_f32 added = bias && !has_row_biases ? load_f32(bias + column + i, count) : common;
            finish_vector(result, vector_load(sums + i) + added, column + i, count, has_relu, dtype, rounding);
        }
    }
}

VECTOR_INLINE void finish_as(const struct tile *tile, const struct tile_output *output, int64_t column,
                             enum dtype dtype, enum rounding rounding)
{
    if (tile->columns == PANEL_WIDTH)
        finish_rows(tile, output, column, PANEL_WIDTH, dtype, rounding);
    else
        finish_rows(tile, output, column, tile->columns, dtype, rounding);
}

static void finish(const struct tile *tile, const struct tile_output *output, int64_t column)
{
    if (output->dtype == DTYPE_F32)
        finish_as(tile, output, column, DTYPE_F32, ROUND_NEAREST_EVEN);
    else if (output->rounding == ROUND_PACKER)
        finish_as(tile, output, column, DTYPE_BF16, ROUND_PACKER);
    else
        finish_as(tile, output, column, DTYPE_BF16, ROUND_NEAREST_EVEN);
}

const struct tile_kernels ISA_NAME(tile_kernels) = {
    .lanes = LANES,
    .panel_width = PANEL_WIDTH,
    .piece_words = (LANES == 16 ? 96 : 48) << 10,
    .bf16_words = BF16_WORDS,
    .multiply = multiply,
    .multiply_unpacked = ISA_NAME(multiply_unpacked),
    .multiply_stepped = ISA_NAME(multiply_stepped),
    .multiply_channels = multiply_channels,
    .finish = finish,
};
