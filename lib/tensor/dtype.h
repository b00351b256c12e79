/* Element types. */
#pragma once

#include "support/text.h"

/* In host memory a bool is a byte that is 0 or 1, and a block float is the bf16 that it decodes to. */
enum dtype {
    DTYPE_BOOL,
    DTYPE_I8,
    DTYPE_U8,
    DTYPE_I16,
    DTYPE_U16,
    DTYPE_I32,
    DTYPE_U32,
    DTYPE_I64,
    DTYPE_U64,
    DTYPE_F16,
    DTYPE_BF16,
    DTYPE_F32,
    DTYPE_F64,
    DTYPE_BFP_BF8,
    DTYPE_BFP_BF4,
    DTYPE_BFP_BF2,
    DTYPE_BFP_F8,
    DTYPE_BFP_F4,
    DTYPE_BFP_F2,
    DTYPE_COUNT
};

/* A set of dtypes: ONLY(BF16) | ONLY(F32). */
typedef uint32_t dtype_set;
#define ONLY(name) (1u << DTYPE_##name)
#define SIGNED_INTEGERS (ONLY(I8) | ONLY(I16) | ONLY(I32) | ONLY(I64))
#define UNSIGNED_INTEGERS (ONLY(U8) | ONLY(U16) | ONLY(U32) | ONLY(U64))
#define INTEGERS (ONLY(BOOL) | SIGNED_INTEGERS | UNSIGNED_INTEGERS)
#define BLOCK_FLOATS (ONLY(BFP_BF8) | ONLY(BFP_BF4) | ONLY(BFP_BF2) | ONLY(BFP_F8) | ONLY(BFP_F4) | ONLY(BFP_F2))
#define FLOATS (ONLY(F16) | ONLY(BF16) | ONLY(F32) | ONLY(F64) | BLOCK_FLOATS)
#define ALL_DTYPES (INTEGERS | FLOATS)

static inline bool dtype_in(enum dtype dtype, dtype_set set)
{
    return set >> dtype & 1;
}

static inline bool dtype_is_float(enum dtype dtype)
{
    return dtype_in(dtype, FLOATS);
}

/* The dtype that holds these values in host memory. A struct tensor never has a block-float dtype. */
static inline enum dtype dtype_on_host(enum dtype dtype)
{
    return dtype_in(dtype, BLOCK_FLOATS) ? DTYPE_BF16 : dtype;
}

/* Bytes per element in host memory. */
int dtype_size(enum dtype dtype);

/* Upstream's word for it: "i1", "si32", "u8", "bf16", "bfp_bf8". */
const char *dtype_name(enum dtype dtype);
bool dtype_from_name(const char *name, enum dtype *dtype);

/* "bf16, f32 or bfp_bf8". */
struct phrase dtype_set_phrase(dtype_set set);

/* The range of an integer dtype. */
int64_t dtype_lowest(enum dtype dtype);
uint64_t dtype_highest(enum dtype dtype);

/* Whether every value of `narrow` is a value of `wide`. */
bool dtype_holds(enum dtype wide, enum dtype narrow);
