/* A batch is a cache-sized array of elements in the form that arithmetic wants, their carrier. Kernels load patches
 * into batches, compute there and store the outcome, so none of them needs to know about strides or narrow dtypes. */
#pragma once

#include "kernels/step.h"
#include "kernels/walk.h"

/* Holds a value of any integer dtype, and the sum or difference of two. */
typedef __int128 exact;

enum carrier {
    CARRIER_EXACT,  /* integers other than bool */
    CARRIER_FLOAT,  /* bool, f16, bf16 and f32 */
    CARRIER_DOUBLE, /* f64 */
};

/* Floats are computed in whole vectors, so a batch has room for a multiple of this many. */
enum { BATCH_UNIT = 16 };

static inline enum carrier dtype_carrier(enum dtype dtype)
{
    return dtype == DTYPE_F64 ? CARRIER_DOUBLE : dtype_in(dtype, FLOATS | ONLY(BOOL)) ? CARRIER_FLOAT : CARRIER_EXACT;
}

/* Bytes per element of a batch of this dtype. */
static inline int batch_size(enum dtype dtype)
{
    enum carrier carrier = dtype_carrier(dtype);
    return carrier == CARRIER_EXACT ? sizeof(exact) : carrier == CARRIER_FLOAT ? sizeof(float) : sizeof(double);
}

/* The product's low bits. */
static inline exact exact_product(exact a, exact b)
{
    return (int64_t)((uint64_t)a * (uint64_t)b);
}

static inline double canonical_double(double real)
{
    return __builtin_isnan(real) ? __builtin_nan("") : real;
}

/* Copies between patches of one dtype and size. */
void patch_copy(struct patch to, struct patch from);

/* The patch's rows lie `pitch` elements apart in the batch. What is stored must be values of the patch's dtype,
 * except that integers wrap. */
void batch_load(void *batch, int64_t pitch, struct patch patch);
void batch_store(struct patch patch, const void *batch, int64_t pitch);

/* Rounds floats and stores them in one pass, if the patch is bf16 with dense rows. Else it returns false. */
bool batch_store_rounded(struct patch patch, const float *batch, int64_t pitch, enum rounding rounding);

/* As by number_store, but for `rounding`. The two batches may be one if they have one carrier. */
void batch_convert(void *to, enum dtype dtype, enum rounding rounding, const void *from, enum dtype from_dtype,
                   int64_t count);

/* A step whose arguments have the carrier of `dtype`, which for integers also gives the width of a shift. The result
 * needs batch_convert before it is stored: it is neither rounded nor wrapped, and a NaN may have any bits. `to` may be
 * an argument. */
void batch_step(enum step step, enum dtype dtype, void *to, const void *const arguments[3], int64_t count);
