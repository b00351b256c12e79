#include "kernels/isa/elementwise.h"

#include <math.h>

#include "kernels/isa/vector.h"

/* An element of any size travels as the bits of an f32. */
VECTOR_INLINE uint32_t load_one(const char *from, int size)
{
    return size == 4   ? *(const uint32_t *)from
           : size == 2 ? (uint32_t) * (const uint16_t *)from << 16
                       : float_bits(*(const uint8_t *)from);
}

VECTOR_INLINE void store_one(char *to, int size, uint32_t bits)
{
    if (size == 4)
        *(uint32_t *)to = bits;
    else if (size == 2)
        *(uint16_t *)to = (uint16_t)(bits >> 16);
    else
        *(uint8_t *)to = (uint8_t)float_from_bits(bits);
}

VECTOR_INLINE vector_u32 load_many(const char *from, int size)
{
    if (size == 1)
        return (vector_u32) __builtin_convertvector(
            (vector_i32)vector_widen(__builtin_convertvector(*(const vector_u8 *)from, vector_u16)), vector_f32);
    return size == 2 ? vector_widen(*(const vector_u16 *)from) << 16 : *(const vector_u32 *)from;
}

VECTOR_INLINE void store_many(char *to, int size, vector_u32 bits)
{
    if (size == 4)
        *(vector_u32 *)to = bits;
    else if (size == 2)
        *(vector_u16 *)to = vector_upper_halves(bits);
    else
        *(vector_u8 *)to = __builtin_convertvector(
            vector_upper_halves((vector_u32) __builtin_convertvector((vector_f32)bits, vector_i32) << 16), vector_u8);
}

/* Steps through a length of at least LANES in whole vectors; the last overlaps the one before. */
VECTOR_INLINE int64_t next_vector(int64_t at, int64_t length)
{
    return at + LANES == length ? length : smaller(at + LANES, length - LANES);
}

VECTOR_INLINE void move_row(char *to, int to_size, const char *from, int from_size, bool repeats, int64_t length)
{
    if (repeats) {
        vector_u32 bits = vector_splat_bits(load_one(from, from_size));
        for (int64_t i = 0; i < length - LANES; i += LANES)
            store_many(to + i * to_size, to_size, bits);
        store_many(to + (length - LANES) * to_size, to_size, bits);
    } else if (to_size == from_size) {
        memcpy(to, from, (size_t)(length * to_size));
    } else {
        for (int64_t i = 0; i < length - LANES; i += LANES)
            store_many(to + i * to_size, to_size, load_many(from + i * from_size, from_size));
        store_many(to + (length - LANES) * to_size, to_size, load_many(from + (length - LANES) * from_size, from_size));
    }
}

VECTOR_INLINE void move_transposed(const struct patch to, int to_size, const struct patch from, int from_size)
{
    for (int64_t column = 0; column < to.columns; column = next_vector(column, to.columns)) {
        for (int64_t row = 0; row < to.rows; row = next_vector(row, to.rows)) {
            vector_u32 square[LANES];
#pragma GCC unroll 16
            for (int i = 0; i < LANES; i++)
                square[i] = load_many(from.data + (row + (column + i) * from.column_stride) * from_size, from_size);
            vector_transpose(square);
#pragma GCC unroll 16
            for (int i = 0; i < LANES; i++)
                store_many(to.data + ((row + i) * to.row_stride + column) * to_size, to_size, square[i]);
        }
    }
}

VECTOR_INLINE void move_singly(struct patch to, int to_size, struct patch from, int from_size)
{
    if (to.columns < LANES && to.rows > to.columns) {
        to = patch_transpose(to);
        from = patch_transpose(from);
    }
    for (int64_t row = 0; row < to.rows; row++)
        for (int64_t column = 0; column < to.columns; column++)
            store_one(
                to.data + (row * to.row_stride + column * to.column_stride) * to_size, to_size,
                load_one(from.data + (row * from.row_stride + column * from.column_stride) * from_size, from_size));
}

VECTOR_INLINE void move_sized(const struct patch to, int to_size, const struct patch from, int from_size)
{
    bool has_long_rows = to.column_stride == 1 && to.columns >= LANES;
    if (has_long_rows && (from.column_stride == 0 || from.column_stride == 1))
        for (int64_t row = 0; row < to.rows; row++)
            move_row(to.data + row * to.row_stride * to_size, to_size, from.data + row * from.row_stride * from_size,
                     from_size, from.column_stride == 0, to.columns);
    else if (has_long_rows && from.row_stride == 1 && to.rows >= LANES && to_size > 1 && from_size > 1)
        move_transposed(to, to_size, from, from_size);
    else
        move_singly(to, to_size, from, from_size);
}

static void move(struct patch to, struct patch from)
{
    if (to.columns == 1 || (to.column_stride != 1 && to.row_stride == 1)) {
        to = patch_transpose(to);
        from = patch_transpose(from);
    }
    if (to.row_stride == to.columns * to.column_stride && from.row_stride == to.columns * from.column_stride) {
        from.columns = to.columns *= to.rows;
        from.rows = to.rows = 1;
    }
    int to_size = dtype_size(to.dtype), from_size = dtype_size(from.dtype);
    if (to_size == 4 && from_size == 4)
        move_sized(to, 4, from, 4);
    else if (to_size == 4 && from_size == 2)
        move_sized(to, 4, from, 2);
    else if (to_size == 4)
        move_sized(to, 4, from, 1);
    else if (to_size == 2 && from_size == 4)
        move_sized(to, 2, from, 4);
    else if (to_size == 2)
        move_sized(to, 2, from, 2);
    else if (from_size == 4)
        move_sized(to, 1, from, 4);
    else
        move_sized(to, 1, from, 1);
}

VECTOR_INLINE void round_all(float *to, const float *from, enum rounding rounding, int64_t count)
{
    for (int64_t i = 0; i < count; i += LANES)
        vector_store(to + i, vector_round_bf16(vector_load(from + i), rounding));
}

static void finish(float *to, const float *from, const enum rounding *rounding, int64_t count)
{
    if (!rounding)
        for (int64_t i = 0; i < count; i += LANES)
            vector_store(to + i, vector_canonical(vector_load(from + i)));
    else if (*rounding == ROUND_NEAREST_EVEN)
        round_all(to, from, ROUND_NEAREST_EVEN, count);
    else if (*rounding == ROUND_PACKER)
        round_all(to, from, ROUND_PACKER, count);
    else
        round_all(to, from, *rounding, count);
}

static void decode_f16(float *batch, int64_t count)
{
    for (int64_t i = 0; i < count; i += LANES) {
        vector_u32 bits = (vector_u32)vector_load(batch + i), magnitude = (bits & 0x7FFF0000) >> 3;
        vector_u32 finite = (vector_u32)((vector_f32)magnitude * 0x1p112f);
        vector_u32 value = vector_select_bits(magnitude >= 0x0F800000, magnitude | INFINITY_BITS, finite);
        vector_store(batch + i, (vector_f32)(value | (bits & SIGN_BIT)));
    }
}

VECTOR_INLINE void narrow_all(uint16_t *to, const float *from, enum rounding rounding, int64_t count)
{
    int64_t i = 0;
    for (; i + LANES <= count; i += LANES)
        vector_store_bf16(to + i, vector_load(from + i), rounding);
    if (i < count)
        vector_store_bf16_part(to + i, vector_load_part(from + i, count - i), rounding, count - i);
}

static void narrow(uint16_t *to, const float *from, enum rounding rounding, int64_t count)
{
    if (rounding == ROUND_NEAREST_EVEN)
        narrow_all(to, from, ROUND_NEAREST_EVEN, count);
    else if (rounding == ROUND_PACKER)
        narrow_all(to, from, ROUND_PACKER, count);
    else
        narrow_all(to, from, rounding, count);
}

/* The chance that a standard normal variable is above |x|. SLEEF's erf would make gelu four times as slow. This is
 * exp(-x^2 / 2) times a minimax polynomial in t, so it stays accurate far into the tail. */
VECTOR_INLINE vector_f32 normal_tail(vector_f32 x)
{
    vector_f32 t = 1 / (1 + 0.3125f * vector_abs(x));
    return vector_exp(-0.5f * x * x) * (t * VECTOR_POLYNOMIAL(t, 0.031448316f, -0.11891404f, 0.10989313f, 0.024865171f,
                                                              0.089113265f, 0.11482819f, 0.124046415f, 0.1247196f));
}

VECTOR_INLINE vector_f32 normal_distribution(vector_f32 x)
{
    vector_f32 tail = normal_tail(x);
    return vector_select(x < 0, tail, 1 - tail);
}

VECTOR_INLINE vector_f32 error_function(vector_f32 x)
{
    vector_f32 near = x * VECTOR_POLYNOMIAL(x * x, 7.853811e-05f, -0.000801018f, 0.0051883264f, -0.026853811f,
                                            0.112835854f, -0.37612626f, 1.1283791f);
    vector_f32 far = 1 - 2 * normal_tail(x * (float)M_SQRT2);
    return vector_select(vector_abs(x) < 1, near, vector_select(x < 0, -far, far));
}

/* Squares are most of the powers that programs take, and far cheaper. */
VECTOR_INLINE vector_f32 power(vector_f32 base, vector_f32 exponent)
{
    vector_i32 is_general = exponent != 2;
    if (!vector_any(is_general))
        return base * base;
    return vector_select(is_general, VECTOR_MATH(pow, u10)(base, exponent), base * base);
}

#define K(constant) vector_splat((float)(constant))
#define PICK vector_select
#define MATH VECTOR_MATH
#define ABS vector_abs
#define SQRT vector_sqrt
#define EXP vector_exp
#define POWER power
#define ERF error_function
#define NORMAL_CDF normal_distribution
#define MAXIMUM vector_max
#define MINIMUM vector_min

#define ON_FLOATS(name, value)                                                                                         \
    VECTOR_INLINE vector_f32 value_of_##name(vector_f32 a, vector_f32 b, vector_f32 c)                                 \
    {                                                                                                                  \
        return value;                                                                                                  \
    }
#include "kernels/steps.inc"

#define ON_FLOATS(name, value)                                                                                         \
    case name:                                                                                                         \
        for (int64_t i = 0; i < count; i += LANES)                                                                     \
            vector_store(to + i,                                                                                       \
                         value_of_##name(vector_load(first + i), vector_load(second + i), vector_load(third + i)));    \
        break;

static void step(enum step step, float *to, const void *const arguments[3], int64_t count)
{
    const float *first = arguments[0], *second = arguments[1], *third = arguments[2];
    switch (step) {
#include "kernels/steps.inc"
    default:
        assert(!"a step on floats");
    }
}

/* Enough to hide the latency of a step, and few enough to leave registers for it. */
enum { BLOCK_VECTORS = 8, BLOCK = BLOCK_VECTORS * LANES };
static_assert((int)BLOCK <= LARGEST_BLOCK, "callers keep room for a block");

#define EACH_VECTOR(i) _Pragma("GCC unroll 8") for (int64_t i = 0; (i) < BLOCK_VECTORS; (i)++)

static __attribute__((noinline)) void call(const struct order *order, void *const *slots, int64_t count)
{
    const void *from[] = { slots[order->operands[0]], slots[order->operands[1]], slots[order->operands[2]] };
    void *to = slots[order->result];
    if (order->step == STEP_CONVERT)
        batch_convert(to, order->dtype, order->rounding, from[0], order->from_dtype, count);
    else if (dtype_carrier(order->dtype) == CARRIER_FLOAT)
        step(order->step, to, from, count);
    else
        batch_step(order->step, order->dtype, to, from, count);
}

/* Carries out the next order if it has this action. Virtual machines often predict no indirect jumps, and there a
 * switch would take several times as long as the arithmetic. */
#define ACT(name, statement)                                                                                           \
    if (order->action == (name)) {                                                                                     \
        __attribute__((unused)) void *first = slots[order->operands[0]], *second = slots[order->operands[1]];          \
        EACH_VECTOR (i)                                                                                                \
            statement;                                                                                                 \
        order++;                                                                                                       \
    }
#define ACT_ON_STEP(name) ACT(ACTION_##name, x[i] = value_of_##name(x[i], FIRST(vector_f32), ((vector_f32 *)second)[i]))
#define FIRST(type) ((type *)first)[i]

VECTOR_INLINE const struct order *act_commonly(const struct order *order, void *const *slots, vector_f32 *x)
{
    ACT(ACTION_LOAD, x[i] = FIRST(vector_f32))
    EACH_COMMON_STEP(ACT_ON_STEP)
    ACT(ACTION_STORE, FIRST(vector_f32) = x[i])
    return order;
}

VECTOR_INLINE const struct order *act_on_format(const struct order *order, void *const *slots, vector_f32 *x)
{
    ACT(ACTION_LOAD_BF16, x[i] = (vector_f32)(vector_widen(FIRST(vector_u16)) << 16))
    ACT(ACTION_ROUND_NEAREST_EVEN, x[i] = vector_round_bf16(x[i], ROUND_NEAREST_EVEN))
    ACT(ACTION_ROUND_PACKER, x[i] = vector_round_bf16(x[i], ROUND_PACKER))
    ACT(ACTION_CANONICAL, x[i] = vector_canonical(x[i]))
    ACT(ACTION_STORE_BF16, FIRST(vector_u16) = vector_upper_halves((vector_u32)x[i]))
    return order;
}

VECTOR_INLINE const struct order *act_rarely(const struct order *order, void *const *slots, vector_f32 *x)
{
    ACT(ACTION_SUBTRACT_FROM, x[i] = FIRST(vector_f32) - x[i])
    ACT(ACTION_DIVIDE_INTO, x[i] = FIRST(vector_f32) / x[i])
    EACH_RARE_STEP(ACT_ON_STEP)
    if (order->action == ACTION_EXP) {
        vector_exp_together(x, EXPS_TOGETHER);
        vector_exp_together(x + EXPS_TOGETHER, BLOCK_VECTORS - EXPS_TOGETHER);
        order++;
    }
    return order;
}

static void run(const struct order *orders, void **slots, const int *advances, int stream_count, int64_t count)
{
    vector_f32 x[BLOCK_VECTORS] = { 0 };
    for (const struct order *order = orders;;) {
        order = act_commonly(order, slots, x);
        if (order->action < ACTION_LOAD_BF16)
            continue;
        if (order->action < ACTION_SUBTRACT_FROM) {
            order = act_on_format(order, slots, x);
        } else if (order->action < ACTION_CALL) {
            order = act_rarely(order, slots, x);
        } else if (order->action == ACTION_CALL) {
            call(order++, slots, smaller(BLOCK, count));
            EACH_VECTOR (i) /* or the compiler would keep them in memory throughout */
                x[i] = (vector_f32){ 0 };
        } else if ((count -= BLOCK) > 0) {
            for (int i = 0; i < stream_count; i++)
                slots[i] = (char *)slots[i] + advances[i];
            order = orders;
        } else {
            return;
        }
    }
}

static void fill_block(void *to, uint32_t word)
{
    EACH_VECTOR (i)
        ((vector_u32 *)to)[i] = vector_splat_bits(word);
}

const struct elementwise_kernels ISA_NAME(elementwise_kernels) = { move,   step,  finish, decode_f16,
                                                                   narrow, BLOCK, run,    fill_block };
