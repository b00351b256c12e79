#include "tensor/number.h"

#include <math.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "elements are kept as files hold them: little-endian");

float f16_to_float(uint16_t bits)
{
    uint32_t sign = (uint32_t)(bits & 0x8000) << 16, rest = (uint32_t)(bits & 0x7FFF) << 13;
    if ((bits & 0x7C00) == 0x7C00)
        return float_from_bits(sign | 0x7F800000 | rest);
    return float_from_bits(sign | float_bits(float_from_bits(rest) * 0x1p112f));
}

uint16_t f16_from_float(float value)
{
    uint32_t bits = float_bits(value) & 0x7FFFFFFF, sign = float_bits(value) >> 16 & 0x8000;
    if (isnan(value))
        return 0x7E00;
    if (fabsf(value) >= 65520)
        return (uint16_t)(sign | 0x7C00);
    if (fabsf(value) < 0x1p-14f) /* adding 0.5 leaves the denormal, rounded, in the low bits */
        return (uint16_t)(sign | (float_bits(fabsf(value) + 0.5f) - float_bits(0.5f)));
    return (uint16_t)(sign | (bits - (112u << 23) + 0xFFF + (bits >> 13 & 1)) >> 13);
}

double number_real(struct number number)
{
    if (number.kind == NUMBER_REAL)
        return number.real;
    return number.kind == NUMBER_SIGNED ? (double)number.integer : (double)(uint64_t)number.integer;
}

static int64_t saturate(double real, enum dtype dtype)
{
    if (isnan(real))
        return 0;
    if (real <= (double)dtype_lowest(dtype))
        return dtype_lowest(dtype);
    if (real >= (double)dtype_highest(dtype))
        return (int64_t)dtype_highest(dtype);
    return real < 0 ? (int64_t)real : (int64_t)(uint64_t)real;
}

int64_t number_integer(struct number number)
{
    return number.kind == NUMBER_REAL ? saturate(number.real, DTYPE_I64) : number.integer;
}

struct number number_load(enum dtype dtype, const void *element)
{
    switch (dtype) {
    case DTYPE_BOOL:
    case DTYPE_U8:
        return integer_number(*(const uint8_t *)element);
    case DTYPE_I8:
        return integer_number(*(const int8_t *)element);
    case DTYPE_I16:
        return integer_number(*(const int16_t *)element);
    case DTYPE_U16:
        return integer_number(*(const uint16_t *)element);
    case DTYPE_I32:
        return integer_number(*(const int32_t *)element);
    case DTYPE_U32:
        return integer_number(*(const uint32_t *)element);
    case DTYPE_I64:
        return integer_number(*(const int64_t *)element);
    case DTYPE_U64:
        return (struct number){ NUMBER_UNSIGNED, .integer = *(const int64_t *)element };
    case DTYPE_F16:
        return real_number(f16_to_float(*(const uint16_t *)element));
    case DTYPE_F32:
        return real_number(*(const float *)element);
    case DTYPE_F64:
        return real_number(*(const double *)element);
    default:
        return real_number(bf16_to_float(*(const uint16_t *)element));
    }
}

/* Not through a double, which would round a 64-bit integer twice. */
static float number_float(struct number number)
{
    if (number.kind == NUMBER_REAL)
        return (float)number.real;
    return number.kind == NUMBER_SIGNED ? (float)number.integer : (float)(uint64_t)number.integer;
}

void number_store(enum dtype dtype, void *element, struct number number)
{
    if (dtype == DTYPE_BOOL) {
        *(uint8_t *)element = number_real(number) != 0;
    } else if (!dtype_is_float(dtype)) {
        int64_t integer = number.kind == NUMBER_REAL ? saturate(number.real, dtype) : number.integer;
        memcpy(element, &integer, (size_t)dtype_size(dtype));
    } else if (dtype == DTYPE_F64) {
        *(double *)element = number_real(number);
    } else if (dtype == DTYPE_F32) {
        *(float *)element = number_float(number);
    } else if (dtype == DTYPE_F16) {
        *(uint16_t *)element = f16_from_float(number_float(number));
    } else {
        *(uint16_t *)element = bf16_from_float(number_float(number), ROUND_NEAREST_EVEN);
    }
}
