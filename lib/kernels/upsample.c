#include "kernels/upsample.h"

#include "kernels/copy.h"
#include "kernels/formula.h"
#include "kernels/walk.h"

static struct tensor create_upsampled(struct heap *heap, enum dtype dtype, const struct tensor *tensor, int axis,
                                      int64_t factor)
{
    struct shape shape = tensor->shape;
    shape.dims[axis] *= factor;
    return tensor_create_like(heap, dtype, shape, tensor);
}

struct tensor tensor_upsample_nearest(struct heap *heap, struct tensor tensor, int axis, int64_t factor)
{
    struct tensor result = create_upsampled(heap, tensor.dtype, &tensor, axis, factor);
    tensor_assign(tensor_split_axis(result, axis, tensor.shape.dims[axis], factor),
                  tensor_insert_axis(tensor, axis + 1, factor));
    return result;
}

/* target = (1 - share) * left + share * right, with a share for each position along the axis after `axis`. */
static void blend(struct tensor target, enum rounding rounding, int axis, struct tensor left, struct tensor right,
                  struct tensor shares)
{
    enum dtype wide = shares.dtype;
    struct formula formula = { .shape = target.shape };
    int share = formula_input(&formula, shares);
    int rest = formula_binary(&formula, STEP_SUBTRACT, wide, formula_constant(&formula, wide, real_number(1)), share);
    int first = formula_binary(&formula, STEP_MULTIPLY, wide, rest,
                               formula_input(&formula, tensor_insert_axis(left, axis + 1, 1)));
    int second = formula_binary(&formula, STEP_MULTIPLY, wide, share,
                                formula_input(&formula, tensor_insert_axis(right, axis + 1, 1)));
    formula_convert(&formula, target.dtype, rounding, formula_binary(&formula, STEP_ADD, wide, first, second));
    formula_assign(target, &formula);
}

/* Half a factor's worth at each end repeats the edge, and between two centres lie `factor` blends of them. */
struct tensor tensor_upsample_linear(struct heap *heap, struct tensor tensor, int axis, int64_t factor,
                                     struct precision precision)
{
    struct tensor result = create_upsampled(heap, precision.dtype, &tensor, axis, factor);
    int64_t gaps = tensor.shape.dims[axis] - 1, lead = factor / 2;
    if (!tensor_count(&result))
        return result;
    struct tensor shares = tensor_create(heap, DTYPE_F64, SHAPE(factor));
    for (int64_t i = 0; i < factor; i++)
        ((double *)shares.data)[i] = ((double)(lead + i) + 0.5) / (double)factor - 0.5;
    shares = tensor_convert(heap, shares, precision.dtype == DTYPE_F64 ? DTYPE_F64 : DTYPE_F32);
    while (shares.shape.rank < tensor.shape.rank - axis)
        shares = tensor_insert_axis(shares, 1, 1);
    tensor_assign(tensor_slice(result, axis, 0, lead, 1), tensor_slice(tensor, axis, 0, 1, 1));
    tensor_assign(tensor_slice(result, axis, lead + gaps * factor, factor - lead, 1),
                  tensor_slice(tensor, axis, gaps, 1, 1));
    blend(tensor_split_axis(tensor_slice(result, axis, lead, gaps * factor, 1), axis, gaps, factor), precision.rounding,
          axis, tensor_slice(tensor, axis, 0, gaps, 1), tensor_slice(tensor, axis, 1, gaps, 1), shares);
    return result;
}
