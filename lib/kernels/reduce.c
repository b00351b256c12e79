#include "kernels/reduce.h"

#include <math.h>

#include "kernels/batch.h"
#include "kernels/copy.h"
#include "kernels/formula.h"
#include "kernels/isa/lines.h"
#include "support/threads.h"

enum { PATCH_ELEMENTS = 4096, MOST_LINES = 128, BATCH_BYTES = 64 << 10 };

/* One line's reduction so far. Integers use `integer`, and floats `real`. */
struct total {
    exact integer;
    double real;
    int64_t position;
};

struct reducing {
    struct walk walk; /* the lines, and the result */
    enum reduction reduction;
    enum rounding rounding;
};

static struct total empty_total(enum reduction reduction, enum dtype dtype)
{
    bool is_integer = dtype_carrier(dtype) == CARRIER_EXACT;
    if (reduction == REDUCE_MINIMUM)
        return (struct total){ is_integer ? dtype_highest(dtype) : 0, dtype == DTYPE_BOOL ? 1 : INFINITY };
    if (reduction == REDUCE_MAXIMUM || reduction == REDUCE_ARGMAX)
        return (struct total){ is_integer ? dtype_lowest(dtype) : 0, dtype == DTYPE_BOOL ? 0 : -INFINITY };
    return (struct total){ reduction == REDUCE_PRODUCT, reduction == REDUCE_PRODUCT };
}

static void take_integer(struct total *total, enum reduction reduction, exact value, int64_t position)
{
    if (reduction == REDUCE_SUM || reduction == REDUCE_MEAN) {
        total->integer += value;
    } else if (reduction == REDUCE_PRODUCT) {
        total->integer = exact_product(total->integer, value);
    } else if (reduction == REDUCE_MINIMUM ? value < total->integer : value > total->integer) {
        total->integer = value;
        total->position = position;
    }
}

/* Whether `value` replaces the best so far. Only an argmax takes the two zeros for equal. */
static bool beats(enum reduction reduction, double value, double best)
{
    if (isnan(value) || isnan(best))
        return !isnan(best);
    if (value == best)
        return reduction != REDUCE_ARGMAX && !signbit(value) == (reduction == REDUCE_MAXIMUM);
    return reduction == REDUCE_MINIMUM ? value < best : value > best;
}

static void take_real(struct total *total, enum reduction reduction, double value, int64_t position)
{
    if (reduction == REDUCE_SUM || reduction == REDUCE_MEAN) {
        total->real += value;
    } else if (reduction == REDUCE_PRODUCT) {
        total->real *= value;
    } else if (beats(reduction, value, total->real)) {
        total->real = value;
        total->position = position;
    }
}

/* Returns false if the part has to be taken an element at a time. */
static bool take_floats(struct total *total, enum reduction reduction, const float *part, int64_t length)
{
    const struct line_kernels *kernels = ISA_SELECT(line_kernels);
    if (reduction == REDUCE_PRODUCT)
        return false;
    bool sums = reduction == REDUCE_SUM || reduction == REDUCE_MEAN;
    double value = sums ? kernels->sum(part, length) : kernels->extreme(part, length, reduction == REDUCE_MINIMUM);
    if (reduction == REDUCE_ARGMAX)
        return !beats(reduction, value, total->real);
    take_real(total, reduction, value, 0);
    return true;
}

static void take_part(struct total *total, enum reduction reduction, enum carrier carrier, const void *part,
                      int64_t start, int64_t length)
{
    if (carrier == CARRIER_FLOAT && take_floats(total, reduction, part, length))
        return;
    for (int64_t i = 0; i < length; i++) {
        if (carrier == CARRIER_EXACT)
            take_integer(total, reduction, ((const exact *)part)[i], start + i);
        else
            take_real(total, reduction, carrier == CARRIER_FLOAT ? ((const float *)part)[i] : ((const double *)part)[i],
                      start + i);
    }
}

/* A total for each row. The patch fits a batch. */
static void take_patch(struct total *totals, enum reduction reduction, struct patch patch, int64_t start)
{
    _Alignas(BUFFER_ALIGNMENT) char batch[BATCH_BYTES];
    bool is_in_place = patch.dtype == DTYPE_F32 && patch.column_stride == 1;
    if (!is_in_place)
        batch_load(batch, patch.columns, patch);
    const char *rows = is_in_place ? patch.data : batch;
    int64_t pitch = (is_in_place ? patch.row_stride : patch.columns) * batch_size(patch.dtype);
    for (int64_t i = 0; i < patch.rows; i++)
        take_part(&totals[i], reduction, dtype_carrier(patch.dtype), rows + i * pitch, start, patch.columns);
}

static void store_totals(const struct reducing *reducing, const struct total *totals, struct patch lines,
                         struct patch result)
{
    exact integers[MOST_LINES], converted[MOST_LINES];
    double reals[MOST_LINES];
    int64_t divisor = reducing->reduction == REDUCE_MEAN ? lines.columns : 1;
    bool is_integer = dtype_carrier(lines.dtype) == CARRIER_EXACT || reducing->reduction == REDUCE_ARGMAX;
    for (int64_t i = 0; i < lines.rows; i++) {
        if (is_integer)
            integers[i] =
                reducing->reduction == REDUCE_ARGMAX ? totals[i].position : totals[i].integer / larger(divisor, 1);
        else
            reals[i] = totals[i].real / (double)divisor;
    }
    batch_convert(converted, result.dtype, reducing->rounding, is_integer ? (void *)integers : reals,
                  is_integer ? DTYPE_I64 : DTYPE_F64, lines.rows);
    batch_store(result, converted, 1);
}

static void reduce_lines(const struct reducing *reducing, struct patch lines, struct patch result)
{
    struct total totals[MOST_LINES];
    totals[0] = empty_total(reducing->reduction, lines.dtype);
    for (int64_t i = 1; i < lines.rows; i++)
        totals[i] = totals[0];
    for (int64_t start = 0; start < lines.columns; start += SUM_PART) {
        struct patch part = patch_columns(lines, start, smaller(SUM_PART, lines.columns - start));
        int64_t fitting = BATCH_BYTES / (part.columns * batch_size(lines.dtype));
        for (int64_t first = 0; first < part.rows; first += fitting)
            take_patch(totals + first, reducing->reduction,
                       patch_rows(part, first, smaller(fitting, part.rows - first)), start);
    }
    store_totals(reducing, totals, lines, result);
}

static void reduce_patches(void *context, int64_t begin, int64_t end, int worker)
{
    const struct reducing *reducing = context;
    EACH_PATCH (place, &reducing->walk, begin, end)
        reduce_lines(reducing, walk_patch(&reducing->walk, &place, 0), walk_patch(&reducing->walk, &place, 1));
}

/* The kept axes, and then the reduced ones as one. */
static struct tensor as_lines(struct heap *heap, struct tensor tensor, axis_set axes)
{
    struct shape shape = { 0 };
    int64_t length = 1;
    for (int axis = 0; axis < tensor.shape.rank; axis++) {
        int64_t dim = tensor.shape.dims[axis];
        if (axes >> axis & 1) {
            length *= dim;
        } else {
            tensor = tensor_move_axis(tensor, axis, shape.rank);
            shape_append(&shape, dim);
        }
    }
    shape_append(&shape, length);
    return tensor_reshape(heap, tensor, shape);
}

/* Arithmetic on integers is exact only if its result is an integer too. */
static struct tensor as_terms(struct heap *heap, struct tensor tensor, enum reduction reduction, enum dtype result)
{
    if (reduction == REDUCE_ALL || reduction == REDUCE_ANY)
        return tensor_convert(heap, tensor, DTYPE_BOOL);
    bool is_arithmetic = reduction == REDUCE_SUM || reduction == REDUCE_MEAN || reduction == REDUCE_PRODUCT;
    if (is_arithmetic &&
        (result == DTYPE_F64 || (dtype_is_float(result) && dtype_carrier(tensor.dtype) == CARRIER_EXACT)))
        return tensor_convert(heap, tensor, DTYPE_F64);
    return tensor;
}

struct tensor tensor_reduce(struct heap *heap, struct tensor tensor, axis_set axes, enum reduction reduction,
                            struct precision precision)
{
    struct tensor lines = as_lines(heap, as_terms(heap, tensor, reduction, precision.dtype), axes);
    struct shape shape = lines.shape;
    shape.dims[shape.rank - 1] = 1;
    struct tensor result = tensor_create_like(heap, precision.dtype, shape, &lines);
    struct tensor tensors[] = { lines, result };
    struct reducing reducing = {
        .walk = walk_lines(tensors, 2, smaller(PATCH_ELEMENTS, MOST_LINES * shape_dim(&lines.shape, -1))),
        .reduction = reduction == REDUCE_ALL   ? REDUCE_MINIMUM
                     : reduction == REDUCE_ANY ? REDUCE_MAXIMUM
                                               : reduction,
        .rounding = precision.rounding,
    };
    if (tensor_count(&result))
        parallel_ranges(reducing.walk.count, walk_grain(&reducing.walk), reduce_patches, &reducing);
    result.shape.rank--;
    for (int axis = 0; axis < tensor.shape.rank; axis++)
        if (axes >> axis & 1)
            result = tensor_insert_axis(result, axis, 1);
    return result;
}

struct scan {
    struct tensor wide; /* row-major f64 or 64-bit integers, scanned in place */
    int64_t length, inner;
    bool multiplies;
};

static void scan_slabs(void *context, int64_t begin, int64_t end, int worker)
{
    const struct scan *scan = context;
    double *reals = (double *)scan->wide.data;
    uint64_t *integers = (uint64_t *)scan->wide.data;
    int64_t inner = scan->inner, size = scan->length * inner;
    for (int64_t slab = begin; slab < end; slab++) {
        for (int64_t i = slab * size + inner; i < (slab + 1) * size; i++) {
            if (scan->wide.dtype == DTYPE_F64)
                reals[i] =
                    canonical_double(scan->multiplies ? reals[i - inner] * reals[i] : reals[i - inner] + reals[i]);
            else
                integers[i] = scan->multiplies ? integers[i - inner] * integers[i] : integers[i - inner] + integers[i];
        }
    }
}

struct tensor tensor_scan(struct heap *heap, struct tensor tensor, int axis, enum reduction reduction,
                          struct precision precision)
{
    const struct shape *shape = &tensor.shape;
    bool is_real = dtype_is_float(tensor.dtype) || dtype_is_float(precision.dtype);
    struct scan scan = { tensor_create(heap, is_real ? DTYPE_F64 : DTYPE_I64, *shape), shape->dims[axis],
                         shape_product(shape, axis + 1, shape->rank), reduction == REDUCE_PRODUCT };
    tensor_assign(scan.wide, tensor);
    parallel_ranges(shape_product(shape, 0, axis), 4 * (int64_t)PATCH_ELEMENTS / larger(scan.length * scan.inner, 1),
                    scan_slabs, &scan);
    struct formula formula = { .shape = *shape };
    formula_convert(&formula, precision.dtype, precision.rounding, formula_input(&formula, scan.wide));
    return formula_evaluate(heap, &formula);
}
