/* The kernels that walk along one axis, a tile or an element at a time: products, running sums and argmax. */
#include "device/library/reduce.h"

#include "device/library/elementwise.h"
#include "device/library/primitives.h"

enum { ARGMAX_ALONG_ANY_DIM_SINCE = 202606, ARGMAX_ALIGNMENT = 32 };

static struct device_tensor swap_axes(struct plan *plan, struct device_tensor input, int first, int second,
                                      const struct placement *memory)
{
    int64_t order[MAX_RANK];
    for (int axis = 0; axis < MAX_RANK; axis++)
        order[axis] = axis == first ? second : axis == second ? first : axis;
    return first == second ? input : library_permute(plan, input, order, memory);
}

static void launch_product(struct plan *plan, const struct device_tensor *input, const struct device_tensor *output)
{
    enum dtype dtype = input->dtype;
    plan_launch(plan, (struct launch){ "prod",
                                       { buffer_of_tiles("input", 2, dtype), buffer_of_tiles("output", 2, dtype) },
                                       guessed(reducing_work(plan, input, output, JOB_SIMPLE, 1)) });
}

static struct device_tensor multiply_all(struct plan *plan, struct device_tensor input, const struct placement *memory)
{
    struct device_tensor tiled = library_to_layout(plan, input, LAYOUT_TILE, NULL);
    struct device_tensor like = with_shape(with_memory(tiled, memory), SHAPE((int64_t)TILE_SIZE * TILE_SIZE));
    struct device_tensor partial =
        plan_allocate(plan, "partial products", with_dtype(like, input.dtype == DTYPE_BF16 ? DTYPE_BF16 : DTYPE_F32));
    like = with_shape(like, SHAPE(1));
    launch_product(plan, &tiled, &like);
    return plan_replace(plan, partial, plan_allocate(plan, "result", like));
}

/* Along axis 0 or 1 of a tensor of rank 4. */
static struct device_tensor multiply_tiles(struct plan *plan, struct device_tensor input, int axis,
                                           const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    struct device_tensor tiled = library_to_layout(plan, input, LAYOUT_TILE, memory), like = with_memory(tiled, memory);
    like.shape.dims[axis] = 1;
    struct device_tensor result = plan_allocate(plan, "result", like);
    launch_product(plan, &tiled, &result);
    return scope_end(scope, result);
}

static struct device_tensor multiply_in_4d(struct plan *plan, struct device_tensor input, int axis,
                                           const struct placement *memory)
{
    if (axis < 2)
        return multiply_tiles(plan, input, axis, memory);
    struct device_tensor moved = library_permute(plan, input, (int64_t[]){ axis, 0, 1, 5 - axis }, memory);
    struct scope scope = scope_begin(plan);
    struct device_tensor result = multiply_tiles(plan, moved, 0, memory);
    result = library_permute(plan, result, (int64_t[]){ 1, 2, 0, 3 }, memory);
    return scope_end(scope, swap_axes(plan, result, 2, axis, memory));
}

struct device_tensor library_prod(struct plan *plan, struct device_tensor input, int axis, struct shape shape,
                                  const struct placement *memory)
{
    memory = memory_or_own(memory, &input);
    int rank = input.shape.rank;
    struct device_tensor x = is_tiled(&input) ? library_fill_padding(plan, input) : input;
    if (axis == ALL_AXES || rank <= 1) {
        x = multiply_all(plan, x, memory);
    } else if (rank <= 4) {
        x = multiply_in_4d(plan, library_as_4d(plan, x), axis + 4 - rank, memory);
    } else {
        x = swap_axes(plan, x, axis, rank - 3, memory);
        struct shape reduced = x.shape;
        reduced.dims[rank - 3] = 1;
        x = library_reshape(plan, multiply_tiles(plan, library_as_4d(plan, x), 1, memory), reduced, NULL);
        x = plan_replace(plan, x, swap_axes(plan, x, axis, rank - 3, memory));
    }
    return library_reshape(plan, x, shape, NULL);
}

/* The kernel steps from tile to tile along an axis that has at least three after it. */
struct device_tensor library_scan(struct plan *plan, struct device_tensor input, int axis, enum dtype dtype,
                                  const struct placement *memory)
{
    int rank = input.shape.rank;
    struct device_tensor x = dtype == input.dtype ? input : library_typecast(plan, input, dtype, NULL);
    x = rank < 4 ? library_as_4d(plan, x) : x;
    int moved = rank - axis < 4 ? axis + x.shape.rank - (int)larger(rank, 1) : 0;
    x = plan_replace(plan, x, swap_axes(plan, x, 0, moved, &input.placement));
    struct device_tensor sums = plan_allocate(plan, "result", memory ? with_memory(x, memory) : x);
    struct work work = with_job(copying_work(plan, &x, &sums, 1), JOB_SIMPLE, 1);
    struct work lines = work_on_chip(plan, tile_count(&x) / x.shape.dims[0]);
    work.cores = lines.cores;
    work.rounds = lines.rounds * (double)x.shape.dims[0];
    plan_launch(plan, (struct launch){ "accumulation",
                                       { buffer_of_tiles("input", 4, x.dtype), buffer_of_tiles("total", 1, DTYPE_F32),
                                         buffer_of_tiles("output", 4, dtype) },
                                       work });
    plan_replace(plan, x, sums);
    sums = plan_replace(plan, sums, swap_axes(plan, sums, 0, moved, &sums.placement));
    return library_reshape(plan, sums, input.shape, NULL);
}

/* A processor compares the elements one by one. The cores divide each page. */
static struct work searching_work(const struct device_tensor *input, int64_t cores)
{
    enum { WORDS_FOR_AN_ELEMENT = 13 }; /* as in tt-mlir's ds-perf, where 32 rows of 128,256 take 2.3 ms */
    struct work work = work_on_cores(capped_product(page_count(input), cores), cores);
    flow_pieces(&work.reader, input, 1, ratio(page_bytes(input), cores), 1);
    work.reader.words = WORDS_FOR_AN_ELEMENT * (double)shape_count(&input->shape) / work.units;
    return guessed(work);
}

/* Each core searches a piece of every row, and one gathers a row of the result from each of them. */
static void launch_argmax_of_rows(struct plan *plan, const struct device_tensor *input, int64_t result_width)
{
    const struct chip *chip = &plan->target->chip;
    int64_t unit = memory_alignment(chip, input->placement.memory) / 2, bytes = element_bytes(input->dtype);
    struct work_split split = split_work(divide_up(shape_dim(&input->shape, -1), unit), chip_cores(chip));
    int64_t positions = round_up(result_width * dtype_size(DTYPE_U32), ARGMAX_ALIGNMENT);
    plan_launch(plan, (struct launch){
                          "argmax",
                          { { "piece of a row", split.most * unit * bytes },
                            { "output", positions },
                            { "each core's positions", split.cores * positions },
                            { "each core's values", split.cores * round_up(result_width * bytes, ARGMAX_ALIGNMENT) } },
                          searching_work(input, split.cores) });
}

static struct device_tensor argmax_of_tiles(struct plan *plan, struct device_tensor input, int axis, struct shape shape,
                                            const struct placement *memory)
{
    if (plan->target->date < ARGMAX_ALONG_ANY_DIM_SINCE)
        plan_throw(plan, FAULT_LAYOUT, "move that dim to the end with ttnn.permute",
                   "does not search along dim %d at rank %d before %s", axis, input.shape.rank,
                   date_phrase(ARGMAX_ALONG_ANY_DIM_SINCE).text);
    struct device_tensor like = with_dtype(with_memory(input, memory), DTYPE_U32);
    like.shape.dims[axis] = 1;
    struct device_tensor tiles = plan_allocate(plan, "tiled positions", like);
    plan_launch(plan,
                (struct launch){ "argmax_nc",
                                 { buffer_of_tiles("input", 2, input.dtype), buffer_of_tiles("output", 2, DTYPE_U32) },
                                 guessed(reducing_work(plan, &input, &tiles, JOB_MEDIUM, 1)) });
    return library_reshape(plan, library_to_layout(plan, tiles, LAYOUT_ROW_MAJOR, NULL), shape, NULL);
}

struct device_tensor library_argmax(struct plan *plan, struct device_tensor input, int axis, struct shape shape,
                                    const struct placement *memory)
{
    memory = memory_or_own(memory, &input);
    int rank = input.shape.rank;
    if (axis != ALL_AXES && axis < rank - 1)
        input = library_to_layout(plan, input, LAYOUT_TILE, NULL);
    if (axis != ALL_AXES && axis < rank - 2)
        return argmax_of_tiles(plan, input, axis, shape, memory);
    struct device_tensor like = with_layout(with_memory(with_shape(input, shape), memory), LAYOUT_ROW_MAJOR);
    struct device_tensor result = plan_allocate(plan, "result", with_dtype(like, DTYPE_U32));
    if (is_tiled(&input))
        plan_launch(plan,
                    (struct launch){ "argmax",
                                     { buffer_of_tiles("input", 1, input.dtype), { "output", page_bytes(&result) } },
                                     searching_work(&input, 1) });
    else
        launch_argmax_of_rows(plan, &input, shape_dim(&shape, -1));
    return result;
}
