/* Single numbers: their bit patterns, and conversion between dtypes. */
#pragma once

#include "tensor/dtype.h"

/* How f32 becomes bf16. */
enum rounding {
    ROUND_NEAREST_EVEN,
    ROUND_TIES_AWAY,
    ROUND_TRUNCATE,
    ROUND_PACKER, /* ties away; NaN becomes infinity; denormals and -0 become +0 */
};

static inline uint32_t float_bits(float value)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline float float_from_bits(uint32_t bits)
{
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline float bf16_to_float(uint16_t bits)
{
    return float_from_bits((uint32_t)bits << 16);
}

/* Processors disagree about the sign and payload of a computed NaN, so every NaN becomes 0x7FC0. */
static inline uint16_t bf16_from_float(float value, enum rounding rounding)
{
    uint32_t bits = float_bits(value), magnitude = bits & 0x7FFFFFFF;
    if (magnitude > 0x7F800000)
        return rounding == ROUND_PACKER ? 0x7F80 : 0x7FC0;
    if (rounding == ROUND_PACKER && magnitude < 0x00800000)
        return 0;
    uint32_t half = rounding == ROUND_NEAREST_EVEN ? 0x7FFF + (bits >> 16 & 1)
                    : rounding == ROUND_TRUNCATE   ? 0
                                                   : 0x8000;
    return (uint16_t)((bits + half) >> 16);
}

float f16_to_float(uint16_t bits);
uint16_t f16_from_float(float value);

/* Any element's value, exactly. */
struct number {
    enum { NUMBER_SIGNED, NUMBER_UNSIGNED, NUMBER_REAL } kind;
    union {
        int64_t integer; /* the bits of either kind of integer */
        double real;
    };
};

static inline struct number integer_number(int64_t value)
{
    return (struct number){ NUMBER_SIGNED, .integer = value };
}

static inline struct number real_number(double value)
{
    return (struct number){ NUMBER_REAL, .real = value };
}

double number_real(struct number number);

/* A real goes toward zero and saturates; NaN gives 0. */
int64_t number_integer(struct number number);

struct number number_load(enum dtype dtype, const void *element);

/* The reference conversion. To a float: nearest even, by way of f32 unless to f64. To a bool: whether it is nonzero.
 * Between integers: the low bits. From a real to an integer: toward zero, saturating, and 0 for NaN. */
void number_store(enum dtype dtype, void *element, struct number number);
