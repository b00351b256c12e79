#include "tensor/dtype.h"

static const struct {
    const char *name;
    int size;
    int precision; /* significant bits */
    int exponent_bits;
} dtypes[DTYPE_COUNT] = {
    [DTYPE_BOOL] = { "i1", 1, 1, 0 },         [DTYPE_I8] = { "si8", 1, 7, 0 },
    [DTYPE_U8] = { "u8", 1, 8, 0 },           [DTYPE_I16] = { "si16", 2, 15, 0 },
    [DTYPE_U16] = { "u16", 2, 16, 0 },        [DTYPE_I32] = { "si32", 4, 31, 0 },
    [DTYPE_U32] = { "u32", 4, 32, 0 },        [DTYPE_I64] = { "si64", 8, 63, 0 },
    [DTYPE_U64] = { "u64", 8, 64, 0 },        [DTYPE_F16] = { "f16", 2, 11, 5 },
    [DTYPE_BF16] = { "bf16", 2, 8, 8 },       [DTYPE_F32] = { "f32", 4, 24, 8 },
    [DTYPE_F64] = { "f64", 8, 53, 11 },       [DTYPE_BFP_BF8] = { "bfp_bf8", 2, 7, 8 },
    [DTYPE_BFP_BF4] = { "bfp_bf4", 2, 3, 8 }, [DTYPE_BFP_BF2] = { "bfp_bf2", 2, 1, 8 },
    [DTYPE_BFP_F8] = { "bfp_f8", 2, 7, 8 },   [DTYPE_BFP_F4] = { "bfp_f4", 2, 3, 8 },
    [DTYPE_BFP_F2] = { "bfp_f2", 2, 1, 8 },
};

int dtype_size(enum dtype dtype)
{
    return dtypes[dtype].size;
}

const char *dtype_name(enum dtype dtype)
{
    return dtypes[dtype].name;
}

bool dtype_from_name(const char *name, enum dtype *dtype)
{
    for (enum dtype candidate = 0; candidate < DTYPE_COUNT; candidate++) {
        if (same_text(dtypes[candidate].name, name)) {
            *dtype = candidate;
            return true;
        }
    }
    return false;
}

struct phrase dtype_set_phrase(dtype_set set)
{
    if (set == FLOATS || set == INTEGERS)
        return phrase_printf("%s", set == FLOATS ? "a float type" : "an integer type");
    struct phrase phrase = { "" };
    for (; set; set &= set - 1) {
        const char *separator = !*phrase.text ? "" : set & (set - 1) ? ", " : " or ";
        phrase_add(&phrase, "%s%s", separator, dtype_name((enum dtype)__builtin_ctz(set)));
    }
    return phrase;
}

int64_t dtype_lowest(enum dtype dtype)
{
    return dtype_in(dtype, SIGNED_INTEGERS) ? -(int64_t)dtype_highest(dtype) - 1 : 0;
}

uint64_t dtype_highest(enum dtype dtype)
{
    return UINT64_MAX >> (64 - dtypes[dtype].precision);
}

bool dtype_holds(enum dtype wide, enum dtype narrow)
{
    if (dtype_in(wide, BLOCK_FLOATS))
        return wide == narrow;
    if (dtype_in(narrow, SIGNED_INTEGERS) && !dtype_in(wide, SIGNED_INTEGERS | FLOATS))
        return false;
    return dtypes[wide].precision >= dtypes[narrow].precision &&
           dtypes[wide].exponent_bits >= dtypes[narrow].exponent_bits;
}
