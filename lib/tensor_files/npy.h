/* NumPy's file of one array, in header versions 1 to 3. */
#pragma once

#include "io/source.h"
#include "tensor/tensor.h"

bool npy_recognize(struct span start);

/* Whether the array is of text, dates or Python objects, as people save beside their tensors. */
bool npy_holds_no_numbers(struct span start);

/* The source is all at hand. */
bool npy_read(struct source *source, struct tensor *tensor);

/* NumPy has no bf16. */
static inline enum dtype npy_dtype(enum dtype dtype)
{
    return dtype == DTYPE_BF16 ? DTYPE_F32 : dtype;
}

struct npy_header {
    size_t size;
    char bytes[512];
};

/* What comes before the row-major elements in npy_dtype. */
struct npy_header npy_header(const struct tensor *tensor);
