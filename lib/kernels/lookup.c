#include "kernels/lookup.h"

#include <math.h>

#include "kernels/copy.h"
#include "support/threads.h"

enum { ELEMENTS_PER_TASK = 1 << 15 };

static inline void move_element(char *to, const char *from, int64_t size)
{
    if (size == 2)
        memcpy(to, from, 2);
    else if (size == 4)
        memcpy(to, from, 4);
    else if (size == 8)
        memcpy(to, from, 8);
    else
        *to = *from;
}

/* The start of a run along the last axis, by its number in row-major order. */
static char *row_start(const struct tensor *tensor, int64_t row)
{
    int64_t offset = 0;
    for (int axis = tensor->shape.rank - 2; axis >= 0; axis--) {
        offset += row % tensor->shape.dims[axis] * tensor->strides[axis];
        row /= tensor->shape.dims[axis];
    }
    return tensor->data + offset * dtype_size(tensor->dtype);
}

static int64_t row_step(const struct tensor *tensor)
{
    return tensor->shape.rank ? tensor->strides[tensor->shape.rank - 1] * dtype_size(tensor->dtype) : 0;
}

struct lookup {
    struct tensor source;
    const int64_t *positions;
    int64_t position_step; /* bytes */
    char *output;
};

static void take_windows(void *context, int64_t begin, int64_t end, int worker)
{
    const struct lookup *lookup = context;
    const struct tensor *window = &lookup->source;
    int64_t size = dtype_size(window->dtype), step = row_step(window);
    int64_t width = shape_dim(&window->shape, -1), rows = tensor_count(window) / width;
    char *to = lookup->output + begin * rows * width * size;
    for (int64_t n = begin; n < end; n++) {
        for (int64_t row = 0; row < rows; row++, to += width * size) {
            const char *from = row_start(window, row) + lookup->positions[n] * size;
            if (step == size)
                memcpy(to, from, (size_t)(width * size));
            else
                for (int64_t i = 0; i < width; i++)
                    move_element(to + i * size, from + i * step, size);
        }
    }
}

struct tensor tensor_take(struct heap *heap, struct tensor window, const int64_t *offsets, int64_t count)
{
    struct shape shape = window.shape;
    shape_insert(&shape, 0, count);
    struct tensor taken = tensor_create(heap, window.dtype, shape);
    int64_t elements = tensor_count(&window);
    if (!elements)
        return taken;
    tensor_view_as(&window, SHAPE(elements)); /* one long row is quickest, where strides allow it */
    struct lookup lookup = { .source = window, .positions = offsets, .output = taken.data };
    parallel_ranges(count, divide_up(ELEMENTS_PER_TASK, elements), take_windows, &lookup);
    return taken;
}

/* The tensor over `shape`, standing still along the axis that indices will move it on. */
static struct tensor without_step(struct tensor tensor, int axis, struct shape shape)
{
    tensor.shape = shape;
    tensor.strides[axis] = 0;
    return tensor;
}

static void gather_rows(void *context, int64_t begin, int64_t end, int worker)
{
    const struct lookup *lookup = context;
    int64_t size = dtype_size(lookup->source.dtype), step = row_step(&lookup->source);
    int64_t width = shape_dim(&lookup->source.shape, -1), jump = lookup->position_step;
    for (int64_t row = begin; row < end; row++) {
        const char *from = row_start(&lookup->source, row);
        const int64_t *positions = lookup->positions + row * width;
        char *to = lookup->output + row * width * size;
        for (int64_t i = 0; i < width; i++)
            move_element(to + i * size, from + i * step + positions[i] * jump, size);
    }
}

struct tensor tensor_gather(struct heap *heap, struct tensor input, int axis, const int64_t *indices,
                            struct shape shape)
{
    struct tensor gathered = tensor_create(heap, input.dtype, shape);
    struct lookup lookup = { without_step(input, axis, shape), indices, input.strides[axis] * dtype_size(input.dtype),
                             gathered.data };
    int64_t width = larger(shape_dim(&shape, -1), 1);
    parallel_ranges(shape_count(&shape) / width, divide_up(ELEMENTS_PER_TASK, width), gather_rows, &lookup);
    return gathered;
}

enum dtype merge_dtype(enum merge merge, enum dtype dtype)
{
    if (merge == MERGE_REPLACE || dtype == DTYPE_F64 || dtype == DTYPE_U64)
        return dtype;
    return dtype_is_float(dtype) ? DTYPE_F32 : DTYPE_I64;
}

struct tensor merge_begin(struct heap *heap, enum merge merge, struct tensor tensor)
{
    struct tensor copy = tensor_create(heap, merge_dtype(merge, tensor.dtype), tensor.shape);
    tensor_assign(copy, tensor);
    return copy;
}

/* Rounding a sum or a product of two floats through double gives what float arithmetic does. */
static inline double merge_reals(enum merge merge, double a, double b)
{
    double merged = merge == MERGE_SUM                ? a + b
                    : merge == MERGE_PRODUCT          ? a * b
                    : (a < b) == (merge == MERGE_MAX) ? b
                                                      : a;
    return isnan(a) || isnan(b) || isnan(merged) ? NAN : merged;
}

static inline uint64_t merge_integers(enum merge merge, uint64_t a, uint64_t b, bool is_signed)
{
    bool is_less = is_signed ? (int64_t)a < (int64_t)b : a < b;
    return merge == MERGE_SUM ? a + b : merge == MERGE_PRODUCT ? a * b : is_less == (merge == MERGE_MAX) ? b : a;
}

/* `indices` may be NULL. */
static void merge_rows(struct tensor target, const int64_t *indices, int64_t jump, struct tensor source,
                       enum merge merge)
{
    int64_t size = dtype_size(source.dtype), width = larger(shape_dim(&source.shape, -1), 1);
    int64_t target_step = row_step(&target), source_step = row_step(&source);
    for (int64_t row = 0, rows = tensor_count(&source) / width; row < rows; row++) {
        char *target_row = row_start(&target, row), *source_row = row_start(&source, row);
        for (int64_t i = 0; i < width; i++) {
            void *to = target_row + i * target_step + (indices ? *indices++ * jump : 0);
            void *from = source_row + i * source_step;
            if (merge == MERGE_REPLACE)
                move_element(to, from, size);
            else if (source.dtype == DTYPE_F32)
                *(float *)to = (float)merge_reals(merge, *(float *)to, *(float *)from);
            else if (source.dtype == DTYPE_F64)
                *(double *)to = merge_reals(merge, *(double *)to, *(double *)from);
            else
                *(uint64_t *)to = merge_integers(merge, *(uint64_t *)to, *(uint64_t *)from, source.dtype == DTYPE_I64);
        }
    }
}

void tensor_merge(struct tensor target, struct tensor source, enum merge merge)
{
    merge_rows(target, NULL, 0, source, merge);
}

void tensor_scatter(struct tensor target, int axis, const int64_t *indices, struct tensor source, enum merge merge)
{
    int64_t jump = target.strides[axis] * dtype_size(target.dtype);
    merge_rows(without_step(target, axis, source.shape), indices, jump, source, merge);
}
