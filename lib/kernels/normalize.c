/* Floats go through the cache once, a few whole lines at a time. f64 takes the long way, by reductions and formulas. */
#include "kernels/normalize.h"

#include "kernels/batch.h"
#include "kernels/copy.h"
#include "kernels/isa/lines.h"
#include "support/threads.h"

enum { PATCH_ELEMENTS = 4096 };

struct normalizing {
    void (*transform)(const struct normalizing *normalizing, struct lines lines);
    bool shifts; /* by the maximum or by the mean */
    float epsilon;
    const float *weight, *bias;
    enum rounding rounding;
    struct walk walk;
    float *batches;
    int64_t batch_room;
};

static void transform_patches(void *context, int64_t begin, int64_t end, int worker)
{
    const struct normalizing *normalizing = context;
    float *batch = normalizing->batches + worker * normalizing->batch_room;
    EACH_PATCH (place, &normalizing->walk, begin, end) {
        struct patch input = walk_patch(&normalizing->walk, &place, 0),
                     result = walk_patch(&normalizing->walk, &place, 1);
        struct lines lines = { batch, input.rows, input.columns, round_up(input.columns, BATCH_UNIT) };
        batch_load(batch, lines.pitch, input);
        normalizing->transform(normalizing, lines);
        if (batch_store_rounded(result, batch, lines.pitch, normalizing->rounding))
            continue;
        batch_convert(batch, result.dtype, normalizing->rounding, batch, DTYPE_F32, lines.count * lines.pitch);
        batch_store(result, batch, lines.pitch);
    }
}

static struct tensor transform_lines(struct heap *heap, struct tensor tensor, struct normalizing normalizing,
                                     struct precision precision)
{
    if (dtype_carrier(tensor.dtype) != CARRIER_FLOAT)
        tensor = tensor_convert(heap, tensor, DTYPE_F32);
    enum dtype dtype = dtype_carrier(precision.dtype) == CARRIER_FLOAT ? precision.dtype : DTYPE_F32;
    struct tensor result = tensor_create_like(heap, dtype, tensor.shape, &tensor), tensors[] = { tensor, result };
    normalizing.rounding = precision.rounding;
    normalizing.walk = walk_lines(tensors, 2, PATCH_ELEMENTS);
    normalizing.batch_room = normalizing.walk.rows * round_up(shape_dim(&tensor.shape, -1), BATCH_UNIT);
    normalizing.batches =
        HEAP_SCRATCH(heap, float, normalizing.batch_room *(normalizing.walk.count > 1 ? threads_count() : 1));
    if (tensor_count(&tensor))
        parallel_ranges(normalizing.walk.count, walk_grain(&normalizing.walk), transform_patches, &normalizing);
    return tensor_convert(heap, result, precision.dtype);
}

static enum dtype working_dtype(enum dtype first, enum dtype second)
{
    return first == DTYPE_F64 || second == DTYPE_F64 ? DTYPE_F64 : DTYPE_F32;
}

static struct tensor softmax_doubles(struct heap *heap, struct tensor tensor, int axis, bool subtracts_maximum,
                                     struct precision precision)
{
    const struct precision wide = { DTYPE_F64 };
    struct formula powers = { .shape = tensor.shape }, shares = powers;
    int x = formula_input(&powers, tensor);
    if (subtracts_maximum)
        x = formula_binary(&powers, STEP_SUBTRACT, DTYPE_F64, x,
                           formula_input(&powers, tensor_reduce(heap, tensor, 1u << axis, REDUCE_MAXIMUM, wide)));
    formula_unary(&powers, STEP_EXP, DTYPE_F64, x);
    tensor = formula_evaluate(heap, &powers);
    int power = formula_input(&shares, tensor);
    int sum = formula_input(&shares, tensor_reduce(heap, tensor, 1u << axis, REDUCE_SUM, wide));
    formula_convert(&shares, precision.dtype, precision.rounding,
                    formula_binary(&shares, STEP_DIVIDE, DTYPE_F64, power, sum));
    return formula_evaluate(heap, &shares);
}

static void apply_softmax(const struct normalizing *normalizing, struct lines lines)
{
    ISA_SELECT(line_kernels)->softmax(lines, normalizing->shifts);
}

struct tensor tensor_softmax(struct heap *heap, struct tensor tensor, int axis, bool subtracts_maximum,
                             struct precision precision)
{
    if (working_dtype(tensor.dtype, precision.dtype) == DTYPE_F64)
        return softmax_doubles(heap, tensor, axis, subtracts_maximum, precision);
    int last = tensor.shape.rank - 1;
    struct normalizing normalizing = { apply_softmax, subtracts_maximum };
    return tensor_move_axis(transform_lines(heap, tensor_move_axis(tensor, axis, last), normalizing, precision), last,
                            axis);
}

struct moments tensor_moments(struct heap *heap, struct tensor tensor, axis_set axes, bool centers)
{
    const struct precision wide = { working_dtype(tensor.dtype, tensor.dtype) };
    struct moments moments = { 0 };
    struct formula squares = { .shape = tensor.shape };
    int x = formula_input(&squares, tensor);
    if (centers) {
        moments.mean = tensor_reduce(heap, tensor, axes, REDUCE_MEAN, wide);
        x = formula_binary(&squares, STEP_SUBTRACT, wide.dtype, x, formula_input(&squares, moments.mean));
    }
    formula_unary(&squares, STEP_SQUARE, wide.dtype, x);
    moments.variance = tensor_reduce(heap, formula_evaluate(heap, &squares), axes, REDUCE_MEAN, wide);
    return moments;
}

/* x * scale + shift, where the two usually repeat and so are computed apart. */
struct formula normalization_formula(struct tensor tensor, struct moments moments, struct norm norm,
                                     struct precision precision)
{
    enum dtype wide = working_dtype(tensor.dtype, precision.dtype);
    struct formula formula = { .shape = tensor.shape };
    int x = formula_input(&formula, tensor);
    int epsilon = formula_constant(&formula, wide, real_number(norm.epsilon));
    int variance = formula_binary(&formula, STEP_ADD, wide, formula_input(&formula, moments.variance), epsilon);
    int scale = formula_unary(&formula, STEP_RSQRT, wide, variance);
    if (norm.weight)
        scale = formula_binary(&formula, STEP_MULTIPLY, wide, scale, formula_input(&formula, *norm.weight));
    int shift = norm.bias ? formula_input(&formula, *norm.bias) : formula_constant(&formula, wide, real_number(-0.0));
    if (norm.centers) {
        int mean = formula_binary(&formula, STEP_MULTIPLY, wide, formula_input(&formula, moments.mean), scale);
        shift = formula_binary(&formula, STEP_SUBTRACT, wide, shift, mean);
    }
    formula_convert(&formula, precision.dtype, precision.rounding,
                    formula_ternary(&formula, STEP_AFFINE, wide, x, scale, shift));
    return formula;
}

static void apply_norm(const struct normalizing *normalizing, struct lines lines)
{
    ISA_SELECT(line_kernels)
        ->normalize(lines, normalizing->shifts, normalizing->epsilon, normalizing->weight, normalizing->bias);
}

/* Zeroed if the tensor is left out. */
static struct tensor as_line(struct heap *heap, const struct tensor *tensor, enum dtype dtype)
{
    return tensor ? tensor_reshape(heap, tensor_contiguous_as(heap, *tensor, dtype), SHAPE(tensor_count(tensor)))
                  : (struct tensor){ 0 };
}

struct tensor tensor_normalize_lines(struct heap *heap, struct tensor tensor, struct norm norm,
                                     struct precision precision)
{
    enum dtype wide = working_dtype(tensor.dtype, precision.dtype);
    struct tensor weight = as_line(heap, norm.weight, wide), bias = as_line(heap, norm.bias, wide);
    if (wide == DTYPE_F32) {
        struct normalizing normalizing = { apply_norm, norm.centers, (float)norm.epsilon, (float *)weight.data,
                                           (float *)bias.data };
        return transform_lines(heap, tensor, normalizing, precision);
    }
    norm.weight = norm.weight ? &weight : NULL;
    norm.bias = norm.bias ? &bias : NULL;
    struct moments moments =
        tensor_moments(heap, tensor_convert(heap, tensor, wide), 1u << (tensor.shape.rank - 1), norm.centers);
    struct formula formula = normalization_formula(tensor, moments, norm, precision);
    return formula_evaluate(heap, &formula);
}
