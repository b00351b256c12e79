/* Every elementwise step: its name, arity and kind, and its value for arguments a, b and c.
 *
 * Whoever includes this defines some of STEP(name, arity, kind), ON_FLOATS(name, value) and ON_INTEGERS(name, value).
 * A value on floats is compiled twice, for vectors of f32 and for single f64, so it spells a constant K(x), a choice
 * PICK(condition, yes, no) and a SLEEF function MATH(name, accuracy). A value on integers is exact in 128 bits and then
 * wraps to the term's dtype; `width` is that of a, in bits. */
/* clang-format off */
#ifndef STEP
#define STEP(name, arity, kind)
#endif
#ifndef ON_FLOATS
#define ON_FLOATS(name, value)
#endif
#ifndef ON_INTEGERS
#define ON_INTEGERS(name, value)
#endif

#define FLOAT_STEP(name, arity, value) STEP(name, arity, KIND_REAL) ON_FLOATS(name, value)
#define INTEGER_STEP(name, arity, value) STEP(name, arity, KIND_BITS) ON_INTEGERS(name, value)
#define NUMBER_STEP(name, arity, kind, on_floats, on_integers) \
    STEP(name, arity, kind) ON_FLOATS(name, on_floats) ON_INTEGERS(name, on_integers)

#define TRUTH(condition) PICK(condition, K(1), K(0))
#define RELU(x) PICK((x) <= 0, K(0), x)
#define GELU_TANH_ARGUMENT(x) (K(0.79788456080286536) * ((x) + K(0.044715) * (x) * (x) * (x)))

STEP(STEP_CONVERT, 1, KIND_PICK) /* see batch_convert */

NUMBER_STEP(STEP_NEG,           1, KIND_PICK,       -a,                                 -a)
NUMBER_STEP(STEP_ABS,           1, KIND_PICK,       ABS(a),                             a < 0 ? -a : a)
NUMBER_STEP(STEP_SIGN,          1, KIND_PICK,       TRUTH(a > 0) - TRUTH(a < 0),        (a > 0) - (a < 0))
NUMBER_STEP(STEP_FLOOR,         1, KIND_PICK,       MATH(floor, )(a),                   a)
NUMBER_STEP(STEP_CEIL,          1, KIND_PICK,       MATH(ceil, )(a),                    a)
NUMBER_STEP(STEP_TRUNC,         1, KIND_PICK,       MATH(trunc, )(a),                   a)
NUMBER_STEP(STEP_ROUND,         1, KIND_PICK,       MATH(rint, )(a),                    a) /* ties to even */
NUMBER_STEP(STEP_RELU,          1, KIND_PICK,       RELU(a),                            a < 0 ? 0 : a)
NUMBER_STEP(STEP_RELU6,         1, KIND_PICK,       PICK(a > 6, K(6), RELU(a)),         a < 0 ? 0 : a > 6 ? 6 : a)
NUMBER_STEP(STEP_MAXIMUM,       2, KIND_PICK,       MAXIMUM(a, b),                      a > b ? a : b)
NUMBER_STEP(STEP_MINIMUM,       2, KIND_PICK,       MINIMUM(a, b),                      a < b ? a : b)
NUMBER_STEP(STEP_WHERE,         3, KIND_PICK,       PICK(a != 0, b, c),                 a ? b : c)

NUMBER_STEP(STEP_FRAC,          1, KIND_ARITHMETIC, a - MATH(trunc, )(a),               0)
NUMBER_STEP(STEP_SQUARE,        1, KIND_ARITHMETIC, a * a,                              exact_product(a, a))
NUMBER_STEP(STEP_ADD,           2, KIND_ARITHMETIC, a + b,                              a + b)
NUMBER_STEP(STEP_SUBTRACT,      2, KIND_ARITHMETIC, a - b,                              a - b)
NUMBER_STEP(STEP_MULTIPLY,      2, KIND_ARITHMETIC, a * b,                              exact_product(a, b))
NUMBER_STEP(STEP_DIVIDE,        2, KIND_ARITHMETIC, a / b,                              b ? a / b : -1)
NUMBER_STEP(STEP_POWER,         2, KIND_ARITHMETIC, POWER(a, b),                        exact_power(a, b))
/* SLEEF's fmod needs the quotient to be finite, so far larger multiples of b are taken away first. Each step is exact. */
#define FAR K(sizeof(K(0)) == sizeof(double) ? 0x1p750 : 0x1p100)
#define FMOD(a, b) MATH(fmod, )(MATH(fmod, )(MATH(fmod, )(a, (b) * FAR * FAR), (b) * FAR), b)
NUMBER_STEP(STEP_REMAINDER,     2, KIND_ARITHMETIC,
            PICK(FMOD(a, b) * MATH(copysign, )(K(1), b) < 0, FMOD(a, b) + b, FMOD(a, b)),
            b ? (a % b + b) % b : a)
#undef FAR
#undef FMOD

NUMBER_STEP(STEP_ISFINITE,      1, KIND_TEST,       TRUTH(ABS(a) < K(__builtin_inf())), 1)
NUMBER_STEP(STEP_SIGNBIT,       1, KIND_TEST,       TRUTH(MATH(copysign, )(K(1), a) < 0), a < 0)
NUMBER_STEP(STEP_LOGICAL_NOT,   1, KIND_TEST,       TRUTH(a == 0),                      !a)
NUMBER_STEP(STEP_LOGICAL_AND,   2, KIND_TEST,       TRUTH((a != 0) & (b != 0)),         a && b)
NUMBER_STEP(STEP_LOGICAL_OR,    2, KIND_TEST,       TRUTH((a != 0) | (b != 0)),         a || b)
NUMBER_STEP(STEP_LOGICAL_XOR,   2, KIND_TEST,       TRUTH((a != 0) ^ (b != 0)),         !a != !b)
NUMBER_STEP(STEP_EQUAL,         2, KIND_TEST,       TRUTH(a == b),                      a == b)
NUMBER_STEP(STEP_NOT_EQUAL,     2, KIND_TEST,       TRUTH(a != b),                      a != b)
NUMBER_STEP(STEP_LESS,          2, KIND_TEST,       TRUTH(a < b),                       a < b)
NUMBER_STEP(STEP_LESS_EQUAL,    2, KIND_TEST,       TRUTH(a <= b),                      a <= b)
NUMBER_STEP(STEP_GREATER,       2, KIND_TEST,       TRUTH(a > b),                       a > b)
NUMBER_STEP(STEP_GREATER_EQUAL, 2, KIND_TEST,       TRUTH(a >= b),                      a >= b)

INTEGER_STEP(STEP_BITWISE_NOT,         1, ~a)
INTEGER_STEP(STEP_BITWISE_AND,         2, a & b)
INTEGER_STEP(STEP_BITWISE_OR,          2, a | b)
INTEGER_STEP(STEP_BITWISE_XOR,         2, a ^ b)
INTEGER_STEP(STEP_LEFT_SHIFT,          2, b < 0 || b >= width ? 0 : (uint64_t)a << b)
INTEGER_STEP(STEP_RIGHT_SHIFT,         2, a >> (b < 0 || b >= width ? 64 : b))
INTEGER_STEP(STEP_LOGICAL_RIGHT_SHIFT, 2, b < 0 || b >= width ? 0 : (a & UINT64_MAX >> (64 - width)) >> b)

FLOAT_STEP(STEP_AFFINE,      3, a * b + c) /* the product is rounded too */
FLOAT_STEP(STEP_RECIPROCAL,  1, 1 / a)
FLOAT_STEP(STEP_SQRT,        1, SQRT(a))
FLOAT_STEP(STEP_RSQRT,       1, 1 / SQRT(a))
FLOAT_STEP(STEP_CBRT,        1, MATH(cbrt, u10)(a))
FLOAT_STEP(STEP_EXP,         1, EXP(a))
FLOAT_STEP(STEP_EXP2,        1, MATH(exp2, u10)(a))
FLOAT_STEP(STEP_EXPM1,       1, MATH(expm1, u10)(a))
FLOAT_STEP(STEP_LOG,         1, MATH(log, u10)(a))
FLOAT_STEP(STEP_SIN,         1, MATH(sin, u10)(a))
FLOAT_STEP(STEP_COS,         1, MATH(cos, u10)(a))
FLOAT_STEP(STEP_TAN,         1, MATH(tan, u10)(a))
FLOAT_STEP(STEP_ASIN,        1, MATH(asin, u10)(a))
FLOAT_STEP(STEP_ACOS,        1, MATH(acos, u10)(a))
FLOAT_STEP(STEP_ATAN,        1, MATH(atan, u10)(a))
FLOAT_STEP(STEP_ATAN2,       2, MATH(atan2, u10)(a, b))
FLOAT_STEP(STEP_TANH,        1, MATH(tanh, u35)(a))
FLOAT_STEP(STEP_ERF,         1, ERF(a))
FLOAT_STEP(STEP_ERFC,        1, MATH(erfc, u15)(a))

/* SLEEF's own overflow for huge arguments. */
FLOAT_STEP(STEP_LOG1P,       1, PICK(a > K(1e30), MATH(log, u10)(a), MATH(log1p, u10)(a)))
FLOAT_STEP(STEP_ASINH,       1, PICK(ABS(a) > K(1e18),
                                     MATH(copysign, )(MATH(log, u10)(ABS(a)) + K(0.69314718055994531), a),
                                     MATH(asinh, u10)(a)))

FLOAT_STEP(STEP_SIGMOID,     1, 1 / (1 + EXP(-a)))
FLOAT_STEP(STEP_SILU,        1, a / (1 + EXP(-a)))
FLOAT_STEP(STEP_HARDSIGMOID, 1, PICK(a > 3, K(1), RELU(a + 3) / 6))
FLOAT_STEP(STEP_SOFTSIGN,    1, a / (1 + ABS(a)))
FLOAT_STEP(STEP_MISH,        1, a * MATH(tanh, u35)(MATH(log1p, u10)(EXP(a))))
FLOAT_STEP(STEP_GELU,        1, a * NORMAL_CDF(a))
FLOAT_STEP(STEP_GELU_TANH,   1, a / (1 + EXP(-2 * GELU_TANH_ARGUMENT(a))))

/* The derivatives of the two above. */
FLOAT_STEP(STEP_GELU_SLOPE,  1, NORMAL_CDF(a) + a * K(0.39894228040143268) * EXP(a * a / -2))
FLOAT_STEP(STEP_GELU_TANH_SLOPE, 1,
           (1 + a * K(1.5957691216057307) * (1 + K(0.134145) * a * a) / (1 + EXP(2 * GELU_TANH_ARGUMENT(a)))) /
           (1 + EXP(-2 * GELU_TANH_ARGUMENT(a))))

#undef STEP
#undef ON_FLOATS
#undef ON_INTEGERS
/* clang-format on */
