/* Both are bitonic networks along the last dim of a tensor of rank 4, which is padded for them and sliced afterwards.
 */
#include "device/library/ranking.h"

#include "device/library/elementwise.h"
#include "device/library/primitives.h"
#include "device/library/reduce.h"

enum {
    LEAST_WIDTH = 2 * TILE_SIZE,
    SORT_TILES_OF_ONE_CORE = 64,
    SORT_TILES_OF_EACH_CORE = 128,
    SORT_SIGNAL_BYTES = 1024,
    TOPK_SHARED_WIDTH = 8192,
    TOPK_SHARED_K = 64,
};

/* Sorting these takes registers of 32 bits, for the indices too. */
#define WIDELY_INDEXED (ONLY(F32) | ONLY(U16))

static int64_t power_of_two_from(int64_t least)
{
    int64_t power = 1;
    while (power < least)
        power *= 2;
    return power;
}

static struct device_tensor pad_to(struct plan *plan, struct device_tensor input, int axis, int64_t length)
{
    int64_t after[4] = { 0 };
    after[axis] = length - input.shape.dims[axis];
    return after[axis] > 0 ? library_pad(plan, input, NULL, after, NULL) : input;
}

static struct ranked allocate_ranked(struct plan *plan, struct device_tensor like, enum dtype indices)
{
    struct device_tensor values = plan_allocate(plan, "values", like);
    return (struct ranked){ values, plan_allocate(plan, "indices", with_dtype(like, indices)) };
}

static struct ranked slice_to(struct plan *plan, struct ranked ranked, int axis, int64_t length,
                              const struct placement *memory)
{
    struct shape ends = ranked.values.shape;
    if (ends.dims[axis] == length)
        return ranked;
    ends.dims[axis] = length;
    ranked.values =
        plan_replace(plan, ranked.values, library_slice(plan, ranked.values, NULL, ends.dims, NULL, memory));
    ranked.indices =
        plan_replace(plan, ranked.indices, library_slice(plan, ranked.indices, NULL, ends.dims, NULL, memory));
    return ranked;
}

/* Gives the results the input's rank again, and moves the last dim back to the axis. */
static struct ranked restore(struct plan *plan, struct ranked ranked, struct shape shape, int axis,
                             const struct placement *memory)
{
    struct device_tensor *both[] = { &ranked.values, &ranked.indices };
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        *both[i] = plan_replace(plan, *both[i], library_reshape(plan, *both[i], shape, NULL));
        if (axis < shape.rank - 1)
            *both[i] = plan_replace(plan, *both[i], library_transpose(plan, *both[i], axis, shape.rank - 1, memory));
    }
    return ranked;
}

static struct device_tensor move_last(struct plan *plan, struct device_tensor input, int axis)
{
    int last = input.shape.rank - 1;
    return axis < last ? library_transpose(plan, input, axis, last, &input.placement) : input;
}

/* A unit is a tile, which goes through `merges` steps of the network. `sharers` cores divide each line. */
static struct work network_work(const struct plan *plan, const struct device_tensor *input, int64_t sharers,
                                double merges)
{
    int64_t cores = smaller(capped_product(tile_rows(input), sharers), chip_cores(&plan->target->chip));
    struct work work = work_on_cores(tile_count(input), cores);
    flow_pages(&work.reader, input, (double)page_count(input) / work.units, 1);
    return guessed(with_job(with_job(work, JOB_SLOW, 1), JOB_MEDIUM, merges));
}

/* A short line is sorted on one core, a longer one in the L1 of many, and the longest in DRAM, two tiles at a time. */
static void launch_sort(struct plan *plan, const struct device_tensor *input, enum dtype indices)
{
    int64_t line = tile_columns(input), cores = chip_cores(&plan->target->chip);
    int64_t share = smaller(larger(line / cores, 2), SORT_TILES_OF_EACH_CORE), tiles = 2, rows = 0, signals = 0;
    bool is_widened = input->dtype == DTYPE_U16, has_rows = !is_tiled(input);
    if (line <= SORT_TILES_OF_ONE_CORE >> (is_widened && has_rows)) {
        tiles = has_rows ? 4 * line : line + 6;
        signals = SORT_SIGNAL_BYTES + (is_widened ? 2 * tile_bytes(DTYPE_U16) : 0);
    } else if (!is_widened && line <= share * cores) {
        tiles = has_rows ? 3 * share + 5 : share + 8;
        rows = has_rows ? share : 0;
        signals = tile_bytes(DTYPE_U32) + tile_bytes(DTYPE_BF16);
        struct device_tensor table = { SHAPE(1, 2 * divide_up(line, share)), DTYPE_U32, *IN_DRAM };
        plan_table(plan, "table of cores", table, key_with_tensor(0, input));
    }
    int stages = __builtin_ctzll((uint64_t)power_of_two_from(line));
    plan_launch(plan, (struct launch){ "sort",
                                       { buffer_of_tiles("values", tiles + rows, is_widened ? DTYPE_F32 : input->dtype),
                                         buffer_of_tiles("indices", tiles, indices),
                                         { "signals", signals } },
                                       network_work(plan, input, line > SORT_TILES_OF_ONE_CORE ? line / 2 : 1,
                                                    stages * (stages + 1) / 2.0) });
}

/* Rows come in whole tiles over all matrices together, so each matrix may need only a part of a tile. */
static int64_t sorted_height(const struct shape *shape)
{
    int64_t unit = TILE_SIZE;
    for (int64_t matrices = shape_product(shape, 0, 2); unit > 1 && matrices % 2 == 0; matrices /= 2)
        unit /= 2;
    return round_up(shape->dims[2], unit);
}

static struct device_tensor pad_for_sort(struct plan *plan, struct device_tensor input, int axis)
{
    struct scope scope = scope_begin(plan);
    struct device_tensor x = library_as_4d(plan, move_last(plan, input, axis));
    x = is_tiled(&x) ? library_fill_padding(plan, x) : pad_to(plan, x, 2, sorted_height(&x.shape));
    if (!is_tiled(&x) && x.shape.dims[3] <= TILE_SIZE / 2)
        plan_throw(plan, FAULT_LAYOUT, "pass it through ttnn.to_layout first",
                   "sorts a row-major input only along a dim of more than 16, but this has %" PRId64, x.shape.dims[3]);
    int64_t width = power_of_two_from(larger(x.shape.dims[3], LEAST_WIDTH));
    return scope_end(scope, padded_shape(&x).dims[3] == width ? x : pad_to(plan, x, 3, width));
}

struct ranked library_sort(struct plan *plan, struct device_tensor input, int axis, const struct placement *memory)
{
    memory = memory_or_own(memory, &input);
    if (!input.shape.rank || input.shape.dims[axis] == 1)
        return (struct ranked){
            input, plan_allocate(plan, "indices",
                                 with_dtype(input, dtype_in(input.dtype, WIDELY_INDEXED) ? DTYPE_U32 : DTYPE_U16))
        };
    const struct placement *interleaved = memory->sharding ? IN_DRAM : memory;
    struct device_tensor source = is_sharded(&input) ? library_to_memory_config(plan, input, IN_DRAM) : input;
    struct device_tensor padded = pad_for_sort(plan, source, axis);
    struct shape moved = input.shape;
    moved.dims[axis] = shape_dim(&input.shape, -1);
    moved.dims[moved.rank - 1] = input.shape.dims[axis];

    bool has_wide_indices = padded.shape.dims[3] >= UINT16_MAX || dtype_in(input.dtype, WIDELY_INDEXED);
    struct ranked ranked =
        allocate_ranked(plan, with_memory(padded, interleaved), has_wide_indices ? DTYPE_U32 : DTYPE_U16);
    launch_sort(plan, &padded, ranked.indices.dtype);
    ranked = slice_to(plan, ranked, 3, shape_dim(&moved, -1), interleaved);
    ranked = slice_to(plan, ranked, 2, shape_dim(&moved, -2), interleaved);
    ranked = restore(plan, ranked, moved, axis, &input.placement);
    if (memory->sharding) {
        ranked.values = plan_replace(plan, ranked.values, library_to_memory_config(plan, ranked.values, memory));
        ranked.indices = plan_replace(plan, ranked.indices, library_to_memory_config(plan, ranked.indices, memory));
    }
    return ranked;
}

/* The most cores that can share a line: a power of two that makes a rectangle, beside a core that gathers. */
static int64_t topk_cores(const struct chip *chip, int64_t width, int64_t k)
{
    if (width < TOPK_SHARED_WIDTH || width >= UINT16_MAX || width != power_of_two_from(width) || k > TOPK_SHARED_K)
        return 1;
    int64_t cores = power_of_two_from(chip->grid_columns) / 2 * (power_of_two_from(chip->grid_rows - 1) / 2);
    return larger(1, smaller(cores, width / LEAST_WIDTH));
}

static void launch_topk(struct plan *plan, const struct device_tensor *input, int64_t k, enum dtype indices)
{
    int64_t line = tile_columns(input), best = tiles_in(k),
            cores = topk_cores(&plan->target->chip, line * TILE_SIZE, k);
    int64_t passed = cores > 1 ? 6 : 2 + best;
    int64_t held = cores > 1 ? cores * best + larger(line / cores, cores * best) : 4 + 2 * best;
    plan_launch(plan, (struct launch){ "topk",
                                       { buffer_of_tiles("values in and out", passed, input->dtype),
                                         buffer_of_tiles("values", held, dtype_on_host(input->dtype)),
                                         buffer_of_tiles("indices", passed + held, indices) },
                                       network_work(plan, input, cores, 3 * (double)best) });
}

struct ranked library_topk(struct plan *plan, struct device_tensor input, int axis, int64_t k,
                           const struct placement *memory)
{
    memory = memory_or_own(memory, &input);
    struct device_tensor moved = move_last(plan, input, axis), lines = library_as_4d(plan, moved);
    struct scope scope = scope_begin(plan);
    struct device_tensor padded = scope_end(scope, library_fill_padding(plan, pad_to(plan, lines, 3, LEAST_WIDTH)));
    struct device_tensor like = with_memory(padded, memory);
    like.shape.dims[3] = round_up(k, TILE_SIZE);
    bool has_wide_indices = padded_shape(&padded).dims[3] > UINT16_MAX || input.dtype == DTYPE_F32;
    struct ranked ranked = allocate_ranked(plan, like, has_wide_indices ? DTYPE_U32 : DTYPE_U16);
    launch_topk(plan, &padded, k, ranked.indices.dtype);
    struct shape shape = moved.shape;
    shape.dims[shape.rank - 1] = k;
    return restore(plan, slice_to(plan, ranked, 3, k, memory), shape, axis, &moved.placement);
}
