/* The steps of a fused op that is put together from other kernels. They compute as the reference does, in f32. */
#pragma once

#include "kernels/copy.h"
#include "kernels/formula.h"
#include "kernels/product.h"

/* Of two matrices. `bias` may be NULL. */
static inline struct tensor fused_product(struct heap *heap, struct tensor left, struct tensor right,
                                          const struct tensor *bias)
{
    if (!dtype_is_float(left.dtype))
        left = tensor_convert(heap, left, DTYPE_F32);
    struct tensor result = tensor_create(heap, product_dtype(left.dtype, right.dtype, DTYPE_F32),
                                         SHAPE(left.shape.dims[0], right.shape.dims[1]));
    if (tensor_count(&result))
        product_compute(heap, &(struct product){ left, right, result, bias });
    return result;
}

static inline int fused_step(struct formula *formula, enum step step, int a, int b)
{
    return formula_binary(formula, step, DTYPE_F32, a, b);
}

static inline int fused_with_number(struct formula *formula, enum step step, int a, double number)
{
    return fused_step(formula, step, a, formula_constant(formula, DTYPE_F32, real_number(number)));
}

static inline int fused_with_tensor(struct formula *formula, enum step step, int a, struct tensor tensor)
{
    return fused_step(formula, step, a, formula_input(formula, tensor));
}
