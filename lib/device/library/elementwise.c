/* These kernels stream tiles through double buffers, but work in place on shards that lie alike on the same cores. */
#include "device/library/elementwise.h"

#include "device/library/primitives.h"

#include <math.h>

enum { DIVIDE_DROPS_DTYPE_SINCE = 202602, BROADCASTS_SIXTH_DIM_SINCE = 202604 };

/* Profiles of 2025 show slower ways, or for products a faster one, than the library's sources do. */
enum { UNPACKER_SPREADS_SINCE = 202601, VECTOR_PRODUCTS_SINCE = 202601, UNEVEN_IN_PLACE_SINCE = 202604 };

/* The kernels that served before broadcast in the unpacker, and within any shards. */
enum { GENERAL_KERNELS_SINCE = 202506 };

static struct circular_buffer stream(const char *name, const struct device_tensor *tensor, bool is_in_place)
{
    return buffer_of_tiles(name, is_in_place ? 0 : 2, tensor->dtype);
}

/* The library asks this of a tensor's padded shape, and throws if that has one dim. */
static bool has_even_shards(struct plan *plan, const struct device_tensor *tensor)
{
    if (!has_shards_in_l1(tensor))
        return false;
    if (padded_shape(tensor).rank < 2)
        return plan_throw(plan, FAULT_SHARD, "give it a leading dim of 1, or keep it interleaved",
                          "cannot work on row-major shards of a tensor of rank %d", tensor->shape.rank);
    return is_evenly_sharded(tensor);
}

static bool are_alike(const struct device_tensor *a, const struct device_tensor *b)
{
    return shape_equal(&a->shape, &b->shape) && placement_same_memory(&a->placement, &b->placement);
}

/* Whether a row or a column of the operand is repeated within each tile of the result. */
static bool repeats_along(const struct device_tensor *operand, const struct device_tensor *result, int axis)
{
    return shape_dim(&operand->shape, axis) != shape_dim(&result->shape, axis);
}

static bool repeats_within_tiles(const struct device_tensor *operand, const struct device_tensor *result)
{
    return repeats_along(operand, result, -1) || repeats_along(operand, result, -2);
}

/* Rows are taken a tile's worth of elements at a time. */
static struct work tile_work(const struct plan *plan, const struct device_tensor *result, bool is_in_place)
{
    const struct placement *shards = &result->placement;
    int64_t tiles = is_tiled(result) ? tile_count(result) : divide_up(shape_count(&result->shape), TILE_ELEMENTS);
    if (is_in_place) {
        struct work work = work_on_cores(tiles, shard_cores(shards));
        work.rounds = (double)divide_up(capped_product(shards->shard_height, shards->shard_width), TILE_ELEMENTS);
        return work;
    }
    struct work work = work_on_chip(plan, tiles);
    flow_pages(&work.writer, result, ratio(page_count(result), tiles), 1);
    return work;
}

/* The reader asks for a tile of each operand, and then waits once. A column that repeats is read once for its row of
 * tiles, and one element once in all. If the reader `spreads` what repeats, it does so word by word. */
static void read_operand(struct work *work, const struct device_tensor *operand, const struct device_tensor *result,
                         bool spreads)
{
    bool down = repeats_along(operand, result, -2), across = repeats_along(operand, result, -1);
    double share = !across ? 1 : down ? 1 / work->rounds : ratio(1, tile_columns(result));
    if (down && !across && !work->writer.transfers) /* one row serves a whole shard */
        share = ratio(1, tiles_in(result->placement.shard_height));
    struct flow *reader = &work->reader;
    flow_pages(reader, operand, share * (double)page_count(result) / work->units, share);
    reader->dram_waits = fmin(reader->dram_waits, 1);
    reader->l1_waits = fmin(reader->l1_waits, 1 - reader->dram_waits);
    if (spreads && (down || across))
        reader->words += share * (down ? TILE_ELEMENTS / 2 : 2 * TILE_ELEMENTS);
}

struct device_tensor library_unary(struct plan *plan, enum job function, struct device_tensor input,
                                   const struct placement *memory)
{
    struct device_tensor like = memory ? with_memory(input, memory) : input;
    if (!is_tiled(&input) && has_shards_in_l1(&input) && !is_sharded(&like) &&
        input.shape.rank) /* keeps their padding */
        like.shape.dims[input.shape.rank - 1] = round_up(shape_dim(&input.shape, -1), input.placement.shard_width);
    struct device_tensor result = with_shape(plan_allocate(plan, "result", like), input.shape);
    int64_t shard = capped_product(input.placement.shard_height, input.placement.shard_width);
    bool is_in_place = is_sharded(&result) && has_even_shards(plan, &input) && are_alike(&input, &result) &&
                       shard % TILE_ELEMENTS == 0;
    struct work work = with_job(tile_work(plan, &result, is_in_place), function, 1);
    if (!is_in_place)
        read_operand(&work, &input, &result, false);
    plan_launch(plan, (struct launch){ "unary",
                                       { stream("input", &input, is_in_place), stream("output", &result, is_in_place) },
                                       work });
    return result;
}

static bool binary_works_in_place(struct plan *plan, const struct device_tensor *lhs, const struct device_tensor *rhs,
                                  const struct device_tensor *result)
{
    if (!has_shards_in_l1(result) || lhs->placement.memory != MEMORY_L1)
        return false;
    if (are_alike(lhs, rhs))
        return is_sharded(lhs) ? are_alike(lhs, result) : has_even_shards(plan, result) && is_tiled(result);
    return lhs->placement.sharding == SHARDING_HEIGHT && !is_sharded(rhs) && are_alike(lhs, result) &&
           repeats_along(rhs, result, -1) && has_even_shards(plan, lhs);
}

/* The matrix unit adds narrow floats, and the vector unit does the rest. */
static enum job binary_job(const struct plan *plan, enum binary_kind kind, enum dtype dtype)
{
    static const enum job jobs[] = {
        [BINARY_ADD] = JOB_SIMPLE,    [BINARY_MULTIPLY] = JOB_SHORT, [BINARY_DIVIDE] = JOB_LONG,
        [BINARY_COMPARE] = JOB_SHORT, [BINARY_LOGICAL] = JOB_MEDIUM, [BINARY_EXTREME] = JOB_SIMPLE,
        [BINARY_BITWISE] = JOB_SHORT, [BINARY_POWER] = JOB_SLOW
    };
    bool is_plain = kind == BINARY_ADD || (kind == BINARY_MULTIPLY && plan->target->date < VECTOR_PRODUCTS_SINCE);
    return is_plain && dtype_in(dtype, ONLY(BF16) | BLOCK_FLOATS) ? JOB_PASS : jobs[kind];
}

static struct work binary_work(const struct plan *plan, enum binary_kind kind, const struct device_tensor *lhs,
                               const struct device_tensor *rhs, const struct device_tensor *result, bool is_in_place)
{
    int date = plan->target->date;
    bool is_early = date < GENERAL_KERNELS_SINCE;
    bool spreads = !is_early && (lhs->dtype != rhs->dtype || date < UNPACKER_SPREADS_SINCE);
    is_in_place = is_early ? has_shards_in_l1(result) && are_alike(lhs, result)
                           : is_in_place && (is_evenly_sharded(result) || date >= UNEVEN_IN_PLACE_SINCE);
    struct work work = with_job(tile_work(plan, result, is_in_place), binary_job(plan, kind, lhs->dtype), 1);
    const struct device_tensor *operands[] = { lhs, rhs };
    for (size_t i = 0; i < COUNT_OF(operands); i++)
        if (!is_in_place || !is_sharded(operands[i]))
            read_operand(&work, operands[i], result, spreads);
    return work;
}

/* Operands of one dtype are broadcast by the unpacker, into a buffer of their own. Others are filled in as they are
 * read. Logical ops first turn each operand into zeros and ones. */
static void launch_binary(struct plan *plan, enum binary_kind kind, const struct device_tensor *lhs,
                          const struct device_tensor *rhs, const struct device_tensor *result)
{
    bool is_in_place = binary_works_in_place(plan, lhs, rhs, result), is_uniform = lhs->dtype == rhs->dtype;
    int64_t truths = kind != BINARY_LOGICAL ? 0 : is_in_place && is_sharded(rhs) ? 2 : 1;
    plan_launch(
        plan,
        (struct launch){
            "binary",
            { stream("lhs", lhs, is_in_place && is_sharded(lhs)), buffer_of_tiles("truth of lhs", truths, lhs->dtype),
              stream("rhs", rhs, is_in_place && is_sharded(rhs)), buffer_of_tiles("truth of rhs", truths, rhs->dtype),
              stream("broadcast lhs", lhs, !is_uniform || !repeats_within_tiles(lhs, result)),
              stream("broadcast rhs", rhs, !is_uniform || !repeats_within_tiles(rhs, result)),
              stream("output", result, is_in_place) },
            binary_work(plan, kind, lhs, rhs, result, is_in_place),
        });
}

static void check_leading_dims(struct plan *plan, const struct shape *lhs, const struct shape *rhs)
{
    int reach = plan->target->date >= BROADCASTS_SIXTH_DIM_SINCE ? 6 : 5;
    for (int axis = -reach - 1; axis >= -larger(lhs->rank, rhs->rank); axis--)
        if (shape_dim(lhs, axis) != shape_dim(rhs, axis))
            plan_throw(plan, FAULT_LAYOUT, "spell the broadcast out with ttnn.repeat",
                       "broadcasts only along the last %d dims, but its operands have shapes %s and %s", reach,
                       shape_phrase(lhs).text, shape_phrase(rhs).text);
}

/* The dtype to which the library first casts an operand. */
static enum dtype promoted(enum binary_kind kind, enum dtype dtype, enum dtype other)
{
    if (kind == BINARY_COMPARE && dtype == DTYPE_U8)
        return DTYPE_U16;
    bool is_product = kind == BINARY_MULTIPLY || kind == BINARY_DIVIDE;
    if (is_product && dtype_in(dtype, ONLY(I32) | ONLY(U32)) && dtype_is_float(other))
        return other == DTYPE_F32 ? DTYPE_F32 : DTYPE_BF16;
    return dtype;
}

static struct device_tensor cast_if_needed(struct plan *plan, struct device_tensor tensor, enum dtype dtype)
{
    return tensor.dtype == dtype ? tensor : library_typecast(plan, tensor, dtype, NULL);
}

struct device_tensor library_binary(struct plan *plan, enum binary_kind kind, struct device_tensor lhs,
                                    struct device_tensor rhs, enum dtype dtype, const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    struct device_tensor cast_lhs = cast_if_needed(plan, lhs, promoted(kind, lhs.dtype, rhs.dtype));
    struct device_tensor cast_rhs = cast_if_needed(plan, rhs, promoted(kind, rhs.dtype, lhs.dtype));
    if (kind == BINARY_DIVIDE && dtype_is_float(cast_lhs.dtype) && plan->target->date >= DIVIDE_DROPS_DTYPE_SINCE)
        dtype = cast_lhs.dtype;
    bool has_rows = !is_tiled(&lhs) && !is_tiled(&rhs);
    enum layout layout = has_rows && !is_sharded(&lhs) && !is_sharded(&rhs) ? LAYOUT_ROW_MAJOR : LAYOUT_TILE;
    struct device_tensor a = library_to_layout(plan, cast_lhs, layout, NULL);
    struct device_tensor b = library_to_layout(plan, cast_rhs, layout, NULL);

    struct device_tensor like = with_dtype(memory ? with_memory(a, memory) : a, dtype);
    shape_broadcast(&a.shape, &b.shape, &like.shape);
    if (!memory && is_sharded(&a) && !shape_equal(&a.shape, &like.shape))
        like = with_memory(like, IN_L1);
    struct device_tensor result = new_output(plan, "result", like);
    check_leading_dims(plan, &a.shape, &b.shape);
    launch_binary(plan, kind, &a, &b, &result);
    if (has_rows)
        result = plan_replace(plan, result, library_to_layout(plan, result, LAYOUT_ROW_MAJOR, NULL));
    return scope_end(scope, result);
}

void library_binary_in_place(struct plan *plan, enum binary_kind kind, struct device_tensor lhs,
                             struct device_tensor rhs)
{
    struct scope scope = scope_begin(plan);
    struct device_tensor tiled = library_to_layout(plan, rhs, lhs.placement.layout, NULL);
    check_leading_dims(plan, &lhs.shape, &rhs.shape);
    launch_binary(plan, kind, &lhs, &tiled, &lhs);
    scope_end(scope, lhs);
}

struct device_tensor library_where(struct plan *plan, struct device_tensor condition, struct device_tensor yes,
                                   struct device_tensor no, const struct placement *memory)
{
    struct device_tensor like = with_dtype(memory ? with_memory(condition, memory) : condition, yes.dtype);
    shape_broadcast(&like.shape, &yes.shape, &like.shape);
    shape_broadcast(&like.shape, &no.shape, &like.shape);
    struct device_tensor result =
        plan_allocate(plan, "result", is_sharded(&like) ? like : with_layout(like, LAYOUT_TILE));
    if (!is_tiled(&condition) && !is_sharded(&condition))
        plan_throw(plan, FAULT_LAYOUT, "pass it through ttnn.to_layout first",
                   "needs its condition tiled or sharded, but it is row-major");

    bool is_in_place = are_alike(&condition, &yes) && are_alike(&condition, &no) && are_alike(&condition, &result) &&
                       has_even_shards(plan, &result);
    const struct device_tensor *operands[] = { &condition, &yes, &no };
    struct work work = with_job(tile_work(plan, &result, is_in_place), JOB_SHORT, 1);
    bool repeats_rows = false, repeats_columns = false;
    for (size_t i = 0; i < COUNT_OF(operands); i++) {
        repeats_rows |= repeats_along(operands[i], &result, -2);
        repeats_columns |= repeats_along(operands[i], &result, -1);
        if (!is_in_place)
            read_operand(&work, operands[i], &result, repeats_along(operands[i], &result, -1));
    }
    int64_t rows = repeats_rows && !repeats_columns ? 2 : 0;
    plan_launch(plan, (struct launch){ "where",
                                       { stream("condition", &condition, is_in_place), stream("yes", &yes, is_in_place),
                                         stream("no", &no, is_in_place), stream("output", &result, is_in_place),
                                         buffer_of_tiles("broadcast condition", rows, condition.dtype),
                                         buffer_of_tiles("broadcast yes", rows, yes.dtype),
                                         buffer_of_tiles("broadcast no", rows, no.dtype) },
                                       work });
    return result;
}

/* min(input, high), then relu of that or its maximum with low, and last high wherever low exceeds it. */
struct device_tensor library_clamp(struct plan *plan, struct device_tensor input, struct device_tensor low,
                                   struct device_tensor high, const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    struct device_tensor lowered = library_binary(plan, BINARY_EXTREME, input, high, input.dtype, memory);
    struct device_tensor is_zero = library_unary(plan, JOB_SIMPLE, low, memory),
                         positive = library_unary(plan, JOB_SIMPLE, lowered, memory);
    struct device_tensor raised = library_binary(plan, BINARY_EXTREME, lowered, low, input.dtype, memory);
    struct device_tensor clamped = library_where(plan, is_zero, positive, raised, memory);
    plan_free(plan, raised);
    plan_free(plan, positive);
    plan_free(plan, is_zero);
    struct device_tensor is_crossed = library_binary(plan, BINARY_COMPARE, low, high, low.dtype, memory);
    return scope_end(scope, library_where(plan, is_crossed, high, clamped, memory));
}
