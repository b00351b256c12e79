/* Pools and upsampling. The device has them only for bf16 images; all else is done by slicing or gathering the windows.
 */
#include <math.h>

#include "families/common/pooling.h"
#include "ir/fields.h"
#include "lower/decompose/again.h"
#include "lower/decompose/decompose.h"
#include "lower/decompose/windows.h"

enum { FEW_TAPS = 4 };

static struct pool pool_of(const struct op *op)
{
    struct pool pool;
    pool_read(op, &pool, &(struct diag){ 0 });
    return pool;
}

static bool is_idle(const struct pool_window *window)
{
    return window->taps == 1 && window->stride == 1 && window->spacing == 1 && !window->before && !window->after;
}

static double lowest_of(const struct value *x)
{
    return dtype_is_float(dtype_of(x)) ? -INFINITY : (double)dtype_lowest(dtype_of(x));
}

/* With every position that a window reads. What overhangs the padding is `beyond`. */
static struct value *pad_along(const struct builder *builder, struct value *x, int axis,
                               const struct pool_window *window, double fill, double beyond)
{
    x = build_pad(builder, build_dilated(builder, x, axis, window->spacing, fill), axis, window->before, window->after,
                  fill);
    int64_t reach = (window->places - 1) * window->stride + (window->taps - 1) * window->dilation + 1;
    return build_pad(builder, x, axis, 0, larger(reach - dim_of(x, axis), 0), beyond);
}

/* The windows along an axis, end to end. */
static struct value *windows_along(const struct builder *builder, struct value *x, int axis,
                                   const struct pool_window *window, double fill, double beyond)
{
    x = pad_along(builder, x, axis, window, fill, beyond);
    return build_windows(builder, x, axis, window->places, window->stride, window->taps, window->dilation);
}

/* A slice for each tap. A gather would need an index for each element, and leave tiles with only `taps` rows. */
static struct value *max_of_taps(const struct builder *builder, struct value *x, int axis,
                                 const struct pool_window *window)
{
    x = pad_along(builder, x, axis, window, lowest_of(x), lowest_of(x));
    struct value *most = NULL;
    for (int64_t tap = 0; tap < window->taps; tap++) {
        struct value *seen =
            build_strided_slice(builder, x, axis, tap * window->dilation, window->places, window->stride);
        most = most ? build_binary(builder, OP_MAXIMUM, most, seen) : seen;
    }
    return most;
}

static struct value *reduce_along(const struct builder *builder, enum op_code code, struct value *x, int axis,
                                  const struct pool_window *window, double fill, double beyond)
{
    if (is_idle(window))
        return x;
    struct shape shape = shape_of(x);
    shape.dims[axis] = window->places;
    x = build_reshape(
        builder, windows_along(builder, x, axis, window, fill, beyond),
        SHAPE(shape_product(&shape, 0, axis + 1), window->taps, shape_product(&shape, axis + 1, shape.rank)));
    return build_reshape(builder, build_reduce(builder, code, x, 1), shape);
}

/* A maximum or a sum over a box is one over each axis in turn. */
static struct value *max_windows(const struct builder *builder, struct value *x, const struct pool_window *windows)
{
    for (int axis = 0; axis < rank_of(x); axis++)
        x = windows[axis].taps <= FEW_TAPS
                ? max_of_taps(builder, x, axis, &windows[axis])
                : reduce_along(builder, OP_MAX, x, axis, &windows[axis], lowest_of(x), lowest_of(x));
    return x;
}

static struct value *sum_windows(const struct builder *builder, struct value *x, const struct pool_window *windows)
{
    x = build_roomy(builder, x);
    for (int axis = 0; axis < rank_of(x); axis++)
        x = reduce_along(builder, OP_SUM, x, axis, &windows[axis], 0, 0);
    return x;
}

static struct value *average_windows(const struct builder *builder, struct value *x, const struct pool_window *windows,
                                     bool counts_padding, enum dtype dtype)
{
    struct value *sums = sum_windows(builder, x, windows), *counts = build_scalar(builder, sums, integer_number(1));
    for (int axis = 0; axis < rank_of(x); axis++) {
        if (is_idle(&windows[axis]))
            continue;
        struct value *ones = build_splat(builder, SHAPE(dim_of(x, axis)), dtype_of(sums), integer_number(1));
        struct value *along = reduce_along(builder, OP_SUM, ones, 0, &windows[axis], counts_padding, 0);
        counts = build_binary(builder, OP_MULTIPLY, counts, build_along(builder, along, axis, rank_of(x)));
    }
    if (dtype == DTYPE_BOOL) /* any mean but 0 is true */
        return sums;
    return build_in(builder, dtype, OP_DIV, VALUES(sums, counts), NO_ATTRS);
}

/* The general pool as a pool of images, if it is one; NULL if not. */
static struct value *pool_as_images(const struct builder *builder, enum op_code code, struct value *x,
                                    const struct pool_window *windows)
{
    struct shape idle = { 0 }, moving = { 0 };
    for (int axis = 0; axis < rank_of(x); axis++) {
        if (windows[axis].spacing > 1 || windows[axis].before < 0 || windows[axis].after < 0)
            return NULL;
        shape_append(is_idle(&windows[axis]) ? &idle : &moving, axis);
    }
    if (idle.rank != 2 || moving.rank != 2)
        return NULL;
    struct module *module = builder->module;
    const int64_t order[] = { idle.dims[0], moving.dims[0], moving.dims[1], idle.dims[1] };
    const struct pool_window *down = &windows[order[1]], *across = &windows[order[2]];
    x = build_in(builder, dtype_of(x), code, VALUES(build_permute(builder, x, order)),
                 DICT({ "kernel", attr_ints(module, INTS(down->taps, across->taps)) },
                      { "stride", attr_ints(module, INTS(down->stride, across->stride)) },
                      { "dilation", attr_ints(module, INTS(down->dilation, across->dilation)) },
                      { "padding", attr_ints(module, INTS(down->before, across->before, down->after, across->after)) },
                      { "ceil_mode", attr_bool(module, false) }));
    return build_unpermute(builder, x, order);
}

static bool expand_pooling(const struct builder *builder, const struct op *op, struct value **results)
{
    struct phrase method = attr_word(op_attr(op, "pooling_method"));
    bool is_max = same_text(method.text, "Max");
    for (int i = 0; i < op->operand_count; i++) {
        struct value *x = op_operand(op, i);
        struct pool_window windows[MAX_RANK];
        pool_read_general(op, &x->type->shape, windows, &(struct diag){ 0 });
        results[i] = same_text(method.text, "Sum")
                         ? sum_windows(builder, x, windows)
                         : pool_as_images(builder, is_max ? OP_MAX_POOL2D : OP_AVG_POOL2D, x, windows);
        if (!results[i])
            results[i] = is_max ? max_windows(builder, x, windows)
                                : average_windows(builder, x, windows, true, dtype_of(&op->results[i]));
    }
    return true;
}

/* The library pads the rows of a pool's result to its shards and does not say so. A reshape of them then throws, or
 * reads the padding as data. */
static bool pad_channels(const struct builder *builder, const struct op *op, struct value **results)
{
    struct value *x = op_operand(op, 0);
    int64_t channels = dim_of(x, -1), padded = round_up(channels, TILE_SIZE);
    if (channels == padded || channels == TILE_SIZE / 2 || !dtype_in(dtype_of(x), ONLY(BF16) | BLOCK_FLOATS))
        return false;
    x = build_pad(builder, x, 3, 0, padded - channels, 0);
    struct op *wider = build_op(builder, op->def->code, VALUES(x), op->attrs, op->result_count);
    for (int i = 0; i < op->result_count; i++) {
        struct shape shape = shape_of(&op->results[i]);
        shape.dims[3] = padded;
        wider->results[i].type = type_with_shape(builder->module, op->results[i].type, shape);
        results[i] = build_slice(builder, &wider->results[i], 3, 0, channels);
    }
    return true;
}

static bool flatten_images(const struct builder *builder, const struct op *op, struct value **results)
{
    struct pool pool = pool_of(op);
    if (image_is_as_ttnn(op, &pool.image))
        return pad_channels(builder, op, results);
    struct op *flat = build_with_ttnn_images(builder, op, &pool.image, pool.result, NULL, NULL);
    for (int i = 0; i < op->result_count; i++)
        results[i] = &flat->results[i];
    return true;
}

static struct value *expand_global_pool(const struct builder *builder, const struct op *op)
{
    struct value *x = op_operand(op, 0);
    struct shape shape = shape_of(x);
    if (shape.rank == 4)
        return NULL;
    x = build_reshape(builder, x,
                      SHAPE(shape_product(&shape, 0, shape.rank - 3), dim_of(x, -3), dim_of(x, -2), dim_of(x, -1)));
    return build_in(builder, dtype_of(op->results), op->def->code, VALUES(x), NO_ATTRS);
}

const struct decomposition pool_expansions[] = {
    { OP_POOLING, .build_results = expand_pooling },
    { OP_MAX_POOL2D, .build_results = flatten_images },
    { OP_MAX_POOL2D_WITH_INDICES, .build_results = flatten_images },
    { OP_AVG_POOL2D, .build_results = flatten_images },
    { OP_GLOBAL_AVG_POOL2D, expand_global_pool },
    { 0 },
};

static struct value *max_by_steps(const struct builder *builder, const struct op *op)
{
    struct pool pool = pool_of(op);
    return max_windows(builder, build_channels_last(builder, op, &pool.image), pool.windows);
}

static struct value *average_by_steps(const struct builder *builder, const struct op *op)
{
    struct pool pool = pool_of(op);
    return average_windows(builder, build_channels_last(builder, op, &pool.image), pool.windows,
                           op_bool(op, "count_include_pad"), dtype_of(op->results));
}

/* Images, places, the taps of one window, channels. */
static struct value *whole_windows(const struct builder *builder, struct value *x, const struct pool_window *windows,
                                   double fill)
{
    const struct pool_window *down = &windows[1], *across = &windows[2];
    int64_t batch = dim_of(x, 0), channels = dim_of(x, 3);
    x = windows_along(builder, windows_along(builder, x, 1, down, fill, fill), 2, across, fill, fill);
    x = build_reshape(builder, x,
                      SHAPE(batch * down->places, down->taps, across->places, capped_product(across->taps, channels)));
    return build_reshape(
        builder, build_transpose(builder, x, 1, 2),
        SHAPE(batch, down->places * across->places, capped_product(down->taps, across->taps), channels));
}

/* The first occurrence is the least position that holds the maximum; padding has a position past all others. */
static bool max_with_indices_by_steps(const struct builder *builder, const struct op *op, struct value **results)
{
    struct pool pool = pool_of(op);
    struct value *x = build_channels_last(builder, op, &pool.image);
    int64_t height = dim_of(x, 1), width = dim_of(x, 2);
    struct value *positions =
        build_reshape(builder, build_range(builder, 0, height * width, 1), SHAPE(1, height, width, 1));
    positions = whole_windows(builder, positions, pool.windows, INFINITY);
    x = whole_windows(builder, x, pool.windows, lowest_of(x));
    results[0] = build_reduce(builder, OP_MAX, x, 2);
    struct value *is_best = build_binary(builder, OP_EQ, x, results[0]);
    if (dtype_is_float(dtype_of(x))) /* a NaN is the maximum of its window */
        is_best = build_binary(builder, OP_LOGICAL_OR, is_best, build_binary(builder, OP_NE, x, x));
    struct value *never = build_scalar(builder, positions, integer_number(INT32_MAX));
    struct value *first = build_reduce(builder, OP_MIN, build_where(builder, is_best, positions, never), 2);
    results[1] = build_binary(builder, OP_REMAINDER, first, never); /* 0 for a window that is all padding */
    return true;
}

/* Each new pixel lies between the centres of two old ones, or on the outermost. */
static struct value *interpolate(const struct builder *builder, struct value *x, int axis, int64_t size)
{
    struct number last = real_number((double)dim_of(x, axis) - 1),
                  factor = real_number((double)size / (double)dim_of(x, axis));
    struct value *centres = build_with_number(
        builder, OP_ADD, build_cast(builder, build_range(builder, 0, size, 1), DTYPE_F32), real_number(0.5));
    centres =
        build_with_number(builder, OP_SUBTRACT, build_with_number(builder, OP_DIV, centres, factor), real_number(0.5));
    centres = build_clamp(builder, centres, real_number(0), last);
    struct value *below = build_unary(builder, OP_FLOOR, centres), *above = build_unary(builder, OP_CEIL, centres);
    struct value *share = build_along(builder, build_binary(builder, OP_SUBTRACT, centres, below), axis, rank_of(x));
    struct value *low = build_take(builder, x, axis, build_cast(builder, below, DTYPE_I32));
    struct value *rise =
        build_binary(builder, OP_SUBTRACT, build_take(builder, x, axis, build_cast(builder, above, DTYPE_I32)), low);
    return build_binary(builder, OP_ADD, low, build_binary(builder, OP_MULTIPLY, rise, share));
}

static struct value *upsample_by_steps(const struct builder *builder, const struct op *op)
{
    if (!same_text(dict_string(op->attrs, "mode"), "bilinear"))
        return NULL;
    struct value *x =
        interpolate(builder, build_cast(builder, op_operand(op, 0), DTYPE_F32), 2, dim_of(op->results, 2));
    return interpolate(builder, x, 1, dim_of(op->results, 1));
}

/* A pool that the library slices through DRAM does not flatten its result. */
static struct value *declare_images(const struct builder *builder, const struct op *op)
{
    struct pool pool = pool_of(op);
    struct value *x = op_operand(op, 0);
    if (dtype_of(x) != DTYPE_BF16 || shape_equal(&op->results->type->shape, &pool.result))
        return NULL;
    struct value *images = build_again(builder, op, 0, x, op->attrs)->results;
    images->type = type_with_shape(builder->module, images->type, pool.result);
    return images;
}

static struct value *global_by_steps(const struct builder *builder, const struct op *op)
{
    struct value *x = op_operand(op, 0);
    x = build_reshape(builder, x, SHAPE(dim_of(x, 0), dim_of(x, 1) * dim_of(x, 2), dim_of(x, 3)));
    return build_reduce(builder, OP_MEAN, build_cast(builder, x, DTYPE_F32), 1);
}

const struct decomposition pool_workarounds[] = {
    { OP_MAX_POOL2D, declare_images },
    { OP_AVG_POOL2D, declare_images },
    { OP_GLOBAL_AVG_POOL2D, global_by_steps },
    { OP_MAX_POOL2D, max_by_steps },
    { OP_AVG_POOL2D, average_by_steps },
    { OP_MAX_POOL2D_WITH_INDICES, .build_results = max_with_indices_by_steps },
    { OP_UPSAMPLE2D, upsample_by_steps },
    { 0 },
};
