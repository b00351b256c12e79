/* Register tiles. The loops over a tile's rows and vectors have constant bounds and are unrolled, so that its array of
 * sums lives in registers. */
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

/* Given a count, Clang unrolls too early to know the bounds. */
#ifdef __clang__
#define UNROLLED _Pragma("clang loop unroll(full)")
#else
#define UNROLLED _Pragma("GCC unroll 8")
#endif

typedef double vector_f64 VECTOR_OF(double);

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

VECTOR_INLINE vector_f32 splat_word(const char *from)
{
    uint32_t word;
    memcpy(&word, from, sizeof word);
    return (vector_f32)vector_splat_bits(word);
}

VECTOR_INLINE void look_ahead(struct lookahead *ahead, int64_t at)
{
    UNROLLED
    for (int row = 0; row < TILE_ROWS; row++)
        __builtin_prefetch(ahead->left + (at >> ahead->left_shift) + row * ahead->left_pitch, 0, 2);
    const int64_t *line = ahead->next;
    for (ahead->next += smaller(ahead->burst, ahead->end - line); line < ahead->next; line++)
        __builtin_prefetch(ahead->right + *line, 0, 2);
}

VECTOR_INLINE void take_steps(vector_f32 sums[TILE_ROWS][VECTORS], const struct tile *tile, int64_t offset,
                              int64_t begin, int64_t end, int rows, int vectors, enum words words)
{
    const vector_f32 *right = (const vector_f32 *)tile->panel + begin * VECTORS;
    for (int64_t at = offset + begin * 4; at < offset + end * 4; at += 4, right += VECTORS) {
        UNROLLED
        for (int row = 0; row < rows; row++) {
            vector_f32 left = splat_word(tile->rows[row] + at);
            UNROLLED
            for (int i = 0; i < vectors; i++)
                sums[row][i] = multiply_add(left, right[i], sums[row][i], words);
        }
    }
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
    for (int64_t step = 0, end; step < tile->steps; step = end, run += end == run->end) {
        end = smaller(step + LINE_STEPS, run->end);
        look_ahead(&tile->ahead, run->offset + step * 4);
        take_steps(sums, tile, run->offset, step, end, rows, vectors, words);
    }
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
    else if (tile->row_count <= 2)
        multiply_sized(tile, 2, VECTORS, words);
    else if (tile->row_count <= 4)
        multiply_sized(tile, 4, VECTORS, words);
    else
        multiply_sized(tile, TILE_ROWS, VECTORS, words);
}

static void multiply(struct tile *tile, enum words words)
{
    if ((BF16_WORDS == WORDS_PAIRS || LACKS_FMA) && words == BF16_WORDS)
        multiply_words(tile, BF16_WORDS);
    else
        multiply_words(tile, WORDS_F32);
}

VECTOR_INLINE vector_f32 keep_bits(vector_f32 x, uint32_t bits)
{
    return (vector_f32)((vector_u32)x & bits);
}

VECTOR_INLINE vector_i32 larger_exponent(vector_i32 exponent, vector_f32 x)
{
    vector_i32 other = (vector_i32)keep_bits(x, INFINITY_BITS);
    return (vector_i32)vector_select_bits(other > exponent, (vector_u32)other, (vector_u32)exponent);
}

/* The device aligns the running sum and two sums of 8 terms to 11 bits below the largest, adds them, and rounds to bf16
 * with ties away. Adding and taking away a number 2^13 times as large does the aligning, short of overflow. */
VECTOR_INLINE vector_f32 add_aligned(vector_f32 running, vector_f32 first, vector_f32 second)
{
    vector_i32 exponent =
        larger_exponent(larger_exponent((vector_i32)keep_bits(running, INFINITY_BITS), first), second);
    vector_u32 large = (vector_u32)exponent + (13u << 23 | 1u << 22);
    vector_f32 shifter = (vector_f32)(large & (vector_u32)(exponent < (240 << 23)));
    vector_f32 sum = (running + shifter - shifter) + (first + shifter - shifter) + (second + shifter - shifter);
    return keep_bits((vector_f32)((vector_u32)sum + 0x8000), BF16_BITS);
}

/* Part 0 of a value is what the first phase takes, and part 1 the rest. */
VECTOR_INLINE void split(vector_f32 x, uint32_t high_bits, float *high, float *low)
{
    vector_store(high, keep_bits(x, high_bits));
    vector_store(low, x - keep_bits(x, high_bits));
}

/* Takes STEPPED_DEPTH terms of one vector of columns through the phases, 16 at a time. */
VECTOR_INLINE void take_phases(vector_f32 *running, float left[2][TILE_ROWS][STEPPED_DEPTH], const float *panel,
                               int phases)
{
    float right[2][STEPPED_DEPTH][LANES];
    for (int64_t k = 0; k < STEPPED_DEPTH; k++)
        split(vector_load(panel + k * PANEL_WIDTH), RIGHT_HIGH_BITS, right[0][k], right[1][k]);
    for (int half = 0; half < 2 * phases; half++) {
        int phase = half / 2, begin = half % 2 * 16;
        vector_f32 first[TILE_ROWS] = { { 0 } }, second[TILE_ROWS] = { { 0 } };
        for (int k = begin; k < begin + 8; k++) {
            vector_f32 near = vector_load(right[phase % 2][k]), far = vector_load(right[phase % 2][k + 8]);
            UNROLLED
            for (int row = 0; row < TILE_ROWS; row++) {
                first[row] = multiply_add(vector_splat(left[phase / 2][row][k]), near, first[row], WORDS_WIDENED);
                second[row] = multiply_add(vector_splat(left[phase / 2][row][k + 8]), far, second[row], WORDS_WIDENED);
            }
        }
        UNROLLED
        for (int row = 0; row < TILE_ROWS; row++)
            running[row] = add_aligned(running[row], first[row], second[row]);
    }
}

/* With blocks the tile's sums are their total, and a tile starts and ends with a block. */
static void multiply_stepped(const struct tile *tile, const struct arithmetic *arithmetic)
{
    enum { SUMS = VECTORS * TILE_ROWS };
    vector_f32 running[SUMS] = { { 0 } }, *stored = (vector_f32 *)tile->sums;
    int64_t block = arithmetic->block_depth;
    if (!tile->continues)
        memset(stored, 0, sizeof running);
    for (int i = 0; i < SUMS && !block; i++)
        running[i] = stored[i % TILE_ROWS * VECTORS + i / TILE_ROWS];
    for (int64_t step = 0; step < tile->steps;) {
        float left[2][TILE_ROWS][STEPPED_DEPTH];
        for (int row = 0; row < TILE_ROWS; row++)
            for (int k = 0; k < STEPPED_DEPTH; k += LANES)
                split(vector_load((const float *)(tile->rows[row] + tile->runs->offset) + step + k), LEFT_HIGH_BITS,
                      &left[0][row][k], &left[1][row][k]);
        for (int64_t i = 0; i * LANES < tile->columns; i++)
            take_phases(running + i * TILE_ROWS, left, (const float *)tile->panel + step * PANEL_WIDTH + i * LANES,
                        arithmetic->phases);
        step += STEPPED_DEPTH;
        for (int i = 0; i < SUMS && (step == tile->steps || (block && step % block == 0)); i++) {
            vector_f32 *total = &stored[i % TILE_ROWS * VECTORS + i / TILE_ROWS];
            *total = block ? vector_round_bf16(*total + running[i], ROUND_NEAREST_EVEN) : running[i];
            running[i] = (vector_f32){ 0 };
        }
    }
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
            vector_f32 weight = vector_load_part(taps->weights + tap * taps->weight_stride + channel, count);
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

/* Adding zero where there is no bias makes -0 into +0, so that padding the depth changes no bit. */
VECTOR_INLINE void finish_vector(char *result, const float *sums, const float *bias, int64_t at, int64_t count,
                                 bool has_relu, enum dtype dtype, enum rounding rounding)
{
    vector_f32 x = vector_load(sums) + (bias ? load_f32(bias + at, count) : (vector_f32){ 0 });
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

VECTOR_INLINE void finish_as(const struct tile *tile, const struct tile_output *output, int64_t column,
                             enum dtype dtype, enum rounding rounding)
{
    bool has_relu = output->has_relu;
    for (int64_t row = 0, rows = tile->row_count, columns = tile->columns; row < rows; row++) {
        char *result = output->results[row];
        const float *sums = tile->sums + row * PANEL_WIDTH, *bias = output->biases[row];
        int64_t i = 0;
        if (columns == PANEL_WIDTH) {
            UNROLLED
            for (; i < PANEL_WIDTH; i += LANES)
                finish_vector(result, sums + i, bias, column + i, LANES, has_relu, dtype, rounding);
        }
        for (; i + LANES <= columns; i += LANES)
            finish_vector(result, sums + i, bias, column + i, LANES, has_relu, dtype, rounding);
        if (i < columns)
            finish_vector(result, sums + i, bias, column + i, columns - i, has_relu, dtype, rounding);
    }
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
    PANEL_WIDTH, BF16_WORDS, multiply, multiply_stepped, multiply_channels, finish,
};
