/* sum, mean, max and min. The kernels reduce the rows or the columns of each matrix, so any other axis is transposed to
 * the rows and back, but for sums of narrow floats, which have a kernel that adds whole tiles. */
#include "device/library/reduce.h"

#include "device/library/elementwise.h"
#include "device/library/primitives.h"

enum { ROW_MAJOR_KERNELS_SINCE = 202606, MOST_TILES_AT_ONCE = 8, LEAST_TILES_TO_SPLIT = 16 };

/* The axes of a tensor of rank 4. */
enum { ALONG_HEIGHT = 1 << 2, ALONG_WIDTH = 1 << 3, ALONG_BOTH = ALONG_HEIGHT | ALONG_WIDTH };

struct device_tensor library_as_4d(struct plan *plan, struct device_tensor input)
{
    const struct shape *shape = &input.shape;
    return library_reshape(plan, input,
                           SHAPE(shape_product(shape, 0, shape->rank - 3), shape_dim(shape, -3), shape_dim(shape, -2),
                                 shape_dim(shape, -1)),
                           NULL);
}

struct device_tensor library_final_shape(struct plan *plan, struct device_tensor result, struct shape shape)
{
    int64_t width = shape_dim(&result.shape, -1);
    struct device_tensor view = library_reshape(plan, result, shape, NULL);
    if (view.buffer == result.buffer && splits_rows(&result.placement) && width % TILE_SIZE &&
        result.placement.shard_width != round_up(width, TILE_SIZE))
        recent_throw(plan, FAULT_SHARD, "ask for an interleaved result",
                     "cannot divide rows of %" PRId64 " among shards, since they are not whole tiles", width);
    return view;
}

static struct shape reduced_shape(const struct shape *input, axis_set axes, bool keeps_dims)
{
    struct shape shape = { 0 };
    for (int axis = 0; axis < input->rank; axis++)
        if (keeps_dims || !(axes >> axis & 1))
            shape_append(&shape, axes >> axis & 1 ? 1 : input->dims[axis]);
    return shape;
}

/* Of a sharded memory config only the kind and the cores count: the result is cut anew. A single shard is always
 * called width-sharded. */
static struct device_tensor cut_anew(struct plan *plan, struct device_tensor result)
{
    struct placement *shards = &result.placement;
    if (!is_sharded(&result) || shards->sharding == SHARDING_ND)
        return result;
    if (shards->memory != MEMORY_L1)
        plan_throw(plan, FAULT_SHARD, "ask for an interleaved result", "shards its result only in L1");
    *shards = shards_refitted(&result, shards, TILE_SIZE, TILE_SIZE);
    if (shards->sharding == SHARDING_HEIGHT && shards->shard_height == TILE_SIZE * tile_rows(&result))
        shards->sharding = SHARDING_WIDTH;
    return result;
}

static struct device_tensor allocate_reduced(struct plan *plan, struct device_tensor input, axis_set along,
                                             enum dtype dtype, const struct reduce_call *call)
{
    struct device_tensor like = with_dtype(with_shape(input, reduced_shape(&input.shape, along, true)), dtype);
    return plan_allocate(plan, "result", cut_anew(plan, with_memory(like, call->memory)));
}

/* The kernels have no minimum of floats, and take the maximum of the negatives. */
static bool negates(const struct reduce_call *call, enum dtype dtype)
{
    return call->reduction == REDUCE_MINIMUM && dtype != DTYPE_I32;
}

/* Along the height, a core then holds whole columns of tiles: a number that suits the share of every core. */
static int64_t negated_tiles(const struct plan *plan, const struct device_tensor *input)
{
    int64_t columns = capped_product(shape_product(&input->shape, 0, 2), tile_columns(input));
    struct work_split split = split_work(columns, chip_cores(&plan->target->chip));
    int64_t held = columns % split.cores ? capped_product(split.most, split.most - 1) : split.most;
    if (input->placement.sharding == SHARDING_WIDTH)
        held = tiles_in(input->placement.shard_width);
    return capped_product(tiles_in(input->shape.dims[2]), held);
}

struct work reducing_work(const struct plan *plan, const struct device_tensor *input,
                          const struct device_tensor *output, enum job job, int64_t batch)
{
    struct work work = work_on_chip(plan, tile_count(output));
    double tiles = (double)tile_count(input) / work.units;
    work.units *= tiles;
    work.rounds *= tiles;
    flow_pages(&work.reader, input, (double)page_count(input) / work.units, ratio(1, batch));
    flow_pages(&work.writer, output, (double)page_count(output) / work.units, 1 / tiles);
    work.jobs[JOB_SWITCH] = 1 / tiles;
    return with_job(work, job, 1);
}

static struct device_tensor launch_tiles(struct plan *plan, struct device_tensor input, axis_set along,
                                         enum dtype dtype, const struct reduce_call *call)
{
    struct device_tensor result = allocate_reduced(plan, input, along, dtype, call);
    bool is_in_place = along == ALONG_HEIGHT && input.placement.sharding == SHARDING_WIDTH &&
                       result.placement.sharding == SHARDING_WIDTH;
    int64_t negated = negates(call, input.dtype), streamed = 2;
    if (negated && along == ALONG_HEIGHT) {
        negated = negated_tiles(plan, &input);
        streamed = is_in_place ? 2 : destination_tiles(call->config);
    }
    plan_launch(plan, (struct launch){
                          "reduce",
                          { buffer_of_tiles("input", streamed, input.dtype),
                            buffer_of_tiles("scaler", 1, input.dtype == DTYPE_F32 ? DTYPE_F32 : DTYPE_BF16),
                            buffer_of_tiles("output", is_in_place ? 0 : streamed, dtype),
                            buffer_of_tiles("maxima", negated, dtype), buffer_of_tiles("negatives", negated, dtype) },
                          reducing_work(plan, &input, &result, negated ? JOB_SIMPLE : JOB_PASS, 1),
                      });
    return result;
}

/* If the negatives have no room, they are made by ops of their own. */
static struct device_tensor reduce_height(struct plan *plan, struct device_tensor input, enum dtype dtype,
                                          const struct reduce_call *call)
{
    struct scope scope = scope_begin(plan);
    if (!negates(call, input.dtype))
        return launch_tiles(plan, input, ALONG_HEIGHT, dtype, call);
    if (2 * capped_product(negated_tiles(plan, &input), tile_bytes(dtype)) <= free_scratch(plan))
        return launch_tiles(plan, input, ALONG_HEIGHT, dtype, call);
    struct reduce_call maximum = *call;
    maximum.reduction = REDUCE_MAXIMUM;
    struct device_tensor negatives = library_unary(plan, JOB_SIMPLE, input, NULL);
    struct device_tensor maxima = launch_tiles(plan, negatives, ALONG_HEIGHT, dtype, &maximum);
    return scope_end(scope, library_unary(plan, JOB_SIMPLE, maxima, call->memory));
}

static struct device_tensor reduce_tiles(struct plan *plan, struct device_tensor input, axis_set along,
                                         enum dtype dtype, const struct reduce_call *call)
{
    if (along == ALONG_HEIGHT)
        return reduce_height(plan, input, dtype, call);
    if (along == ALONG_WIDTH || (tile_count(&input) == 1 && input.dtype != DTYPE_I32))
        return launch_tiles(plan, input, along, dtype, call);
    bool widens =
        call->reduction == REDUCE_SUM && dtype == DTYPE_BF16 && (input.dtype == DTYPE_F32 || call->config.sums_in_f32);
    struct device_tensor column = launch_tiles(plan, input, ALONG_WIDTH, widens ? DTYPE_F32 : dtype, call);
    return plan_replace(plan, column, reduce_height(plan, column, dtype, call));
}

/* `kept` is the length of the reduced axis in the result. */
static struct device_tensor launch_rows(struct plan *plan, struct device_tensor input, axis_set along, int64_t kept,
                                        enum dtype dtype, const struct reduce_call *call)
{
    int axis = along == ALONG_WIDTH ? 3 : 2;
    struct device_tensor like = with_dtype(with_memory(input, call->memory), dtype);
    like.shape.dims[axis] = kept;
    struct device_tensor result = plan_allocate(plan, "result", like);
    int64_t chunk = smaller(tiles_in(input.shape.dims[axis]), MOST_TILES_AT_ONCE);
    plan_launch(plan,
                (struct launch){ "reduce",
                                 { buffer_of_tiles("rows", axis == 3 ? 2 * chunk : 2, input.dtype),
                                   buffer_of_tiles("zeros", 1, input.dtype), buffer_of_tiles("sums", 1, dtype),
                                   buffer_of_tiles("input", larger(chunk, 2), input.dtype),
                                   buffer_of_tiles("scaler", 1, input.dtype), buffer_of_tiles("output", 2, dtype) },
                                 guessed(reducing_work(plan, &input, &result, JOB_PASS, 1)) });
    return result;
}

/* Tall and narrow matrices are summed in slices, to keep the cores busy. */
static struct device_tensor reduce_rows(struct plan *plan, struct device_tensor input, axis_set along, enum dtype dtype,
                                        const struct reduce_call *call)
{
    int64_t height = tiles_in(input.shape.dims[2]);
    int64_t columns = capped_product(shape_product(&input.shape, 0, 2), tile_columns(&input));
    int64_t slices = smaller(chip_cores(&plan->target->chip) / larger(columns, 1), height);
    if (along == ALONG_WIDTH || height < LEAST_TILES_TO_SPLIT || slices < 2)
        return launch_rows(plan, input, along, 1, dtype, call);
    struct device_tensor partial = launch_rows(plan, input, along, slices, DTYPE_F32, call);
    return plan_replace(plan, partial, launch_rows(plan, partial, along, 1, dtype, call));
}

static bool takes_rows(const struct plan *plan, const struct device_tensor *input, axis_set along,
                       const struct reduce_call *call)
{
    return plan->target->date >= ROW_MAJOR_KERNELS_SINCE && !is_tiled(input) && along != ALONG_BOTH &&
           !is_sharded(input) && !call->memory->sharding && dtype_is_float(input->dtype) &&
           (call->reduction == REDUCE_SUM || call->reduction == REDUCE_MEAN);
}

/* `axes` are among the last two. The result has rank 4. */
static struct device_tensor reduce_matrices(struct plan *plan, struct device_tensor input, axis_set axes,
                                            enum dtype dtype, const struct reduce_call *call)
{
    struct scope scope = scope_begin(plan);
    axis_set along = input.shape.rank ? (axis_set)((uint64_t)axes << 4 >> input.shape.rank) : ALONG_WIDTH;
    struct device_tensor x = library_as_4d(plan, input);
    if (takes_rows(plan, &x, along, call))
        return reduce_rows(plan, x, along, dtype, call);
    return scope_end(scope, reduce_tiles(plan, library_to_layout(plan, x, LAYOUT_TILE, NULL), along, dtype, call));
}

/* From the last axis to the first. */
static struct device_tensor reduce_in_turn(struct plan *plan, struct device_tensor input, axis_set axes,
                                           const struct reduce_call *call)
{
    struct scope scope = scope_begin(plan);
    struct device_tensor x = input;
    int rows = input.shape.rank - 2;
    for (int axis = rows + 1; axis >= 0; axis--) {
        if (!(axes >> axis & 1))
            continue;
        if (axis < rows)
            scope_assign(scope, &x, library_transpose(plan, x, axis, rows, call->memory));
        axis_set along = 1u << larger(axis, rows);
        struct device_tensor reduced = reduce_matrices(plan, x, along, x.dtype, call);
        reduced =
            plan_replace(plan, reduced, library_reshape(plan, reduced, reduced_shape(&x.shape, along, true), NULL));
        scope_assign(scope, &x, reduced);
        if (axis < rows)
            scope_assign(scope, &x, library_transpose(plan, x, axis, rows, call->memory));
    }
    return x;
}

/* Adds whole tiles along leading axes. The kernel's result counts the padding as elements, so that is sliced off. */
static struct device_tensor sum_tiles(struct plan *plan, struct device_tensor input, axis_set axes, enum dtype dtype,
                                      const struct reduce_call *call)
{
    struct scope scope = scope_begin(plan);
    struct device_tensor x = library_to_layout(plan, input, LAYOUT_TILE, call->memory);
    struct scope steps = scope_begin(plan);
    for (int axis = input.shape.rank - 1; axis >= 0; axis--) {
        if (!(axes >> axis & 1))
            continue;
        int64_t batch = largest_divisor(x.shape.dims[axis], MOST_TILES_AT_ONCE);
        struct device_tensor like = with_memory(with_shape(x, padded_shape(&x)), call->memory);
        like.shape.dims[axis] = 1;
        struct device_tensor sums = plan_allocate(plan, "sums", with_dtype(like, dtype));
        plan_launch(plan, (struct launch){
                              "fast_reduce_nc",
                              { buffer_of_tiles("input", 2 * batch, x.dtype), buffer_of_tiles("zeros", 1, DTYPE_BF16),
                                buffer_of_tiles("sums", 1, call->config.sums_in_f32 ? DTYPE_F32 : x.dtype),
                                buffer_of_tiles("output", 2, dtype) },
                              reducing_work(plan, &x, &sums, JOB_PASS, batch),
                          });
        scope_assign(steps, &x, sums);
    }
    struct shape shape = reduced_shape(&input.shape, axes, true);
    return scope_end(scope, library_slice(plan, x, NULL, shape.dims, NULL, NULL));
}

struct device_tensor library_reduce(struct plan *plan, struct device_tensor input, struct reduce_call call)
{
    struct scope scope = scope_begin(plan);
    call.memory = memory_or_own(call.memory, &input);
    if (!input.shape.rank)
        return library_unary(plan, JOB_SIMPLE, input, call.memory);
    axis_set leading = call.axes & axes_between(0, (int)larger(input.shape.rank - 2, 0)), last = call.axes & ~leading;
    struct device_tensor x = is_tiled(&input) ? library_fill_padding(plan, input) : input, reduced;
    if (leading && call.reduction == REDUCE_SUM && dtype_in(x.dtype, ONLY(BF16) | ONLY(BFP_BF8))) {
        enum dtype between = last && x.dtype == DTYPE_BF16 && call.config.sums_in_f32 ? DTYPE_F32 : x.dtype;
        scope_assign(scope, &x, sum_tiles(plan, x, leading, between, &call));
        reduced = last ? reduce_matrices(plan, x, last, input.dtype, &call) : x;
    } else if (leading) {
        reduced = reduce_in_turn(plan, x, call.axes, &call);
    } else {
        reduced = reduce_matrices(plan, x, last, x.dtype, &call);
    }
    struct shape shape = reduced_shape(&input.shape, call.axes, call.keeps_dims);
    return scope_end(scope, shape_equal(&shape, &reduced.shape) ? reduced : library_final_shape(plan, reduced, shape));
}
