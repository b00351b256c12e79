#include "kernels/pool.h"

#include <math.h>

#include "kernels/batch.h"
#include "kernels/copy.h"
#include "kernels/formula.h"
#include "support/threads.h"

enum { PATCH_ELEMENTS = 16384 };

/* The elements that a window covers at one place. */
struct span {
    int64_t first, count, step;
};

static struct span window_span(const struct pool_window *window, int64_t place, int64_t length)
{
    int64_t start = place * window->stride - window->before;
    int64_t last = smaller(start + (window->taps - 1) * window->dilation, (length - 1) * window->spacing);
    if (start < 0)
        start += round_up(-start, window->dilation);
    /* The search goes by elements, as there may be far more taps between them. */
    int64_t phase = start % window->dilation;
    for (start = round_up(start, window->spacing); start <= last && start % window->dilation != phase;)
        start += window->spacing;
    int64_t step = window->dilation / common_divisor(window->dilation, window->spacing);
    return (struct span){ start / window->spacing, start > last ? 0 : (last - start) / window->spacing / step + 1,
                          step };
}

struct pooling_walk {
    struct walk walk;
    const struct span *spans;
    enum step step;
    enum dtype working;
    struct tensor identity; /* one element */
    char *batches;
    int64_t batch_room;
};

/* `identity` and each row of `input` have `count` elements, and rows are `bytes` apart. */
static void pool_place(const struct pooling_walk *walking, struct span span, char *output, const char *identity,
                       const char *input, int64_t count, int64_t bytes)
{
    const char *so_far = span.count ? input + span.first * bytes : identity;
    for (int64_t tap = 1; tap < larger(span.count, 2); tap++, so_far = output) {
        const char *next = tap < span.count ? input + (span.first + tap * span.step) * bytes : identity;
        batch_step(walking->step, walking->working, output, (const void *[]){ so_far, next, next }, count);
    }
}

/* Lines lie side by side in the batch, so that one step takes a tap for all of them. */
static void pool_patches(void *context, int64_t begin, int64_t end, int worker)
{
    const struct pooling_walk *walking = context;
    EACH_PATCH (place, &walking->walk, begin, end) {
        struct patch lines = patch_transpose(walk_patch(&walking->walk, &place, 0));
        struct patch result = patch_transpose(walk_patch(&walking->walk, &place, 1));
        int64_t pitch = round_up(lines.columns, BATCH_UNIT), bytes = pitch * batch_size(walking->working);
        char *identity = walking->batches + worker * walking->batch_room, *input = identity + bytes,
             *output = input + lines.rows * bytes;
        batch_load(identity, pitch, (struct patch){ walking->identity.data, walking->identity.dtype, 1, pitch });
        batch_load(input, pitch, lines);
        for (int64_t row = 0; row < result.rows; row++)
            pool_place(walking, walking->spans[row], output + row * bytes, identity, input, lines.columns, bytes);
        if (dtype_is_float(walking->working))
            batch_convert(output, walking->working, ROUND_NEAREST_EVEN, output, walking->working, result.rows * pitch);
        batch_store(result, output, pitch);
    }
}

static struct number identity(enum reduction reduction, enum dtype dtype)
{
    if (reduction == REDUCE_SUM)
        return integer_number(0);
    return dtype_is_float(dtype) ? real_number(-INFINITY) : integer_number(dtype_lowest(dtype));
}

static enum dtype sum_dtype(enum dtype dtype)
{
    return dtype_carrier(dtype) == CARRIER_EXACT ? DTYPE_I64 : dtype == DTYPE_F64 ? DTYPE_F64 : DTYPE_F32;
}

static struct tensor pool_along(struct heap *heap, struct tensor tensor, int axis, const struct pool_window *window,
                                enum reduction reduction)
{
    int last = tensor.shape.rank - 1;
    int64_t length = tensor.shape.dims[axis];
    struct shape shape = tensor.shape;
    shape.dims[axis] = window->places;
    enum dtype dtype = reduction == REDUCE_SUM ? sum_dtype(tensor.dtype) : tensor.dtype;
    struct tensor result = tensor_create_like(heap, dtype, shape, &tensor);
    if (!tensor_count(&result))
        return result;
    struct span *spans = HEAP_SCRATCH(heap, struct span, window->places);
    for (int64_t place = 0; place < window->places; place++)
        spans[place] = window_span(window, place, length);
    struct tensor tensors[] = { tensor_move_axis(tensor, axis, last), tensor_move_axis(result, axis, last) };
    struct pooling_walk walking = {
        .walk = walk_lines(tensors, 2, PATCH_ELEMENTS * length / (length + window->places)),
        .spans = spans,
        .step = reduction == REDUCE_SUM ? STEP_ADD : STEP_MAXIMUM,
        .working = sum_dtype(dtype),
        .identity = tensor_splat(heap, dtype, (struct shape){ 0 }, identity(reduction, dtype)),
    };
    walking.batch_room = (1 + length + window->places) * round_up(walking.walk.rows, BATCH_UNIT) * batch_size(dtype);
    walking.batches =
        heap_scratch(heap, (size_t)walking.batch_room, walking.walk.count > 1 ? (size_t)threads_count() : 1);
    parallel_ranges(walking.walk.count, walk_grain(&walking.walk), pool_patches, &walking);
    return result;
}

static bool is_idle(const struct pool_window *window, int64_t length)
{
    return window->taps == 1 && window->stride == 1 && window->spacing == 1 && !window->before &&
           window->places == length;
}

struct tensor tensor_pool(struct heap *heap, struct tensor tensor, const struct pool_window *windows,
                          enum reduction reduction)
{
    for (int axis = 0; axis < tensor.shape.rank; axis++)
        if (!is_idle(&windows[axis], tensor.shape.dims[axis]))
            tensor = pool_along(heap, tensor, axis, &windows[axis], reduction);
    return reduction == REDUCE_SUM ? tensor_convert(heap, tensor, sum_dtype(tensor.dtype)) : tensor;
}

/* `counts` times the window's size at each of its places along `axis`. */
static struct tensor count_along(struct heap *heap, struct tensor counts, int axis, struct pool_window window,
                                 int64_t length, bool counts_padding)
{
    if (counts_padding) {
        length = larger((length - 1) * window.spacing + 1, 0) + window.before + window.after;
        window.before = 0;
        window.spacing = 1;
    }
    struct tensor sizes = tensor_create(heap, DTYPE_I64, SHAPE(window.places));
    for (int64_t place = 0; place < window.places; place++)
        ((int64_t *)sizes.data)[place] = window_span(&window, place, length).count;
    while (sizes.shape.rank < counts.shape.rank - axis)
        sizes = tensor_insert_axis(sizes, 1, 1);
    struct formula formula = { .shape = counts.shape };
    int so_far = formula_input(&formula, counts);
    formula_binary(&formula, STEP_MULTIPLY, counts.dtype, so_far, formula_input(&formula, sizes));
    return formula_evaluate(heap, &formula);
}

struct tensor tensor_pool_mean(struct heap *heap, struct tensor tensor, const struct pool_window *windows,
                               bool counts_padding, struct precision precision)
{
    struct tensor sums = tensor_pool(heap, tensor, windows, REDUCE_SUM);
    struct tensor counts = tensor_splat(heap, sums.dtype, sums.shape, integer_number(1));
    for (int axis = 0; axis < tensor.shape.rank; axis++)
        if (!is_idle(&windows[axis], tensor.shape.dims[axis]))
            counts = count_along(heap, counts, axis, windows[axis], tensor.shape.dims[axis], counts_padding);
    struct formula formula = { .shape = sums.shape };
    int sum = formula_input(&formula, sums);
    int mean = formula_binary(&formula, STEP_DIVIDE, precision.dtype, sum, formula_input(&formula, counts));
    formula.terms[mean].rounding = precision.rounding;
    return formula_evaluate(heap, &formula);
}

struct search {
    struct tensor images, maxima, positions;
    const struct pool_window *windows;
};

/* The maximum is NaN if any element is. A window that lies wholly in the padding gives 0. */
static int64_t find_maximum(const struct search *search, const int64_t *index, struct span rows, struct span columns)
{
    enum dtype dtype = search->images.dtype;
    struct number maximum = number_load(dtype, tensor_element(&search->maxima, index));
    for (int64_t i = 0; i < rows.count; i++) {
        for (int64_t j = 0; j < columns.count; j++) {
            int64_t at[MAX_RANK] = { index[0], rows.first + i * rows.step, columns.first + j * columns.step, index[3] };
            struct number value = number_load(dtype, tensor_element(&search->images, at));
            if (value.kind == NUMBER_REAL ? value.real == maximum.real || isnan(value.real)
                                          : value.integer == maximum.integer)
                return at[1] * search->images.shape.dims[2] + at[2];
        }
    }
    return 0;
}

static void search_row(void *context, int64_t number, int worker)
{
    const struct search *search = context;
    const int64_t *input = search->images.shape.dims, *output = search->maxima.shape.dims;
    int64_t index[MAX_RANK] = { number / output[1], number % output[1] };
    struct span rows = window_span(&search->windows[1], index[1], input[1]);
    for (index[2] = 0; index[2] < output[2]; index[2]++) {
        struct span columns = window_span(&search->windows[2], index[2], input[2]);
        for (index[3] = 0; index[3] < output[3]; index[3]++)
            *(int64_t *)tensor_element(&search->positions, index) = find_maximum(search, index, rows, columns);
    }
}

struct tensor tensor_pool_positions(struct heap *heap, struct tensor images, struct tensor maxima,
                                    const struct pool_window *windows)
{
    struct search search = { images, maxima, tensor_create(heap, DTYPE_I64, maxima.shape), windows };
    parallel_for(shape_product(&maxima.shape, 0, 2), search_row, &search);
    return search.positions;
}
