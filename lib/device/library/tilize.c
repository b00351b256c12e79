/* Changes between rows and tiles. Most kernels hold a whole row of tiles; where that would not fit, or would leave
 * cores idle, the library cuts each matrix into square blocks instead. */
#include "device/library/primitives.h"

enum {
    WIDEST_UNCUT_ROW = 32,             /* in tiles */
    GENERATED_ROW_BUDGET = 800 * 1000, /* in bytes */
    SIDES_TRIED = 4096,
    GENERATED_SINCE = 202608,
    PADS_WITHOUT_WAITING_SINCE = 202604, /* in profiles of 2025 the reader waits for each row */
};

static int64_t matrix_tile_rows(const struct device_tensor *tensor)
{
    return tiles_in(shape_dim(&tensor->shape, -2));
}

static int64_t block_count(const struct device_tensor *tensor, int64_t side)
{
    return divide_up(tile_columns(tensor), side) * divide_up(matrix_tile_rows(tensor), side);
}

/* The least side, in tiles, at which a block is a core's share of `tiles` and the blocks leave a core over. */
static int64_t block_side(const struct plan *plan, const struct device_tensor *tensor, int64_t tiles)
{
    int64_t cores = chip_cores(&plan->target->chip), share = divide_up(tiles, cores);
    int64_t low = 1, high = larger(tile_columns(tensor), matrix_tile_rows(tensor));
    while (low < high) {
        int64_t side = (low + high) / 2;
        if (capped_product(side, side) >= share && block_count(tensor, side) < cores)
            high = side;
        else
            low = side + 1;
    }
    return low;
}

static int64_t matrix_tiles(const struct device_tensor *tensor)
{
    return tile_columns(tensor) * matrix_tile_rows(tensor);
}

/* `height` and `tiles` are as each caller counts them. */
static bool blocks_use_more_cores(const struct plan *plan, const struct device_tensor *tensor, int64_t height,
                                  int64_t tiles)
{
    int64_t width = tile_columns(tensor), rows = tile_rows(tensor);
    int64_t row_cores = divide_up(rows, larger(1, split_work(rows, chip_cores(&plan->target->chip)).most));
    struct device_tensor matrix = with_shape(*tensor, SHAPE(height * TILE_SIZE, width * TILE_SIZE));
    return width > WIDEST_UNCUT_ROW && (height > WIDEST_UNCUT_ROW || width > height) &&
           row_cores < block_count(&matrix, block_side(plan, &matrix, tiles));
}

/* How many tiles of a block's row are buffered at once, if there is room for `limit`. The block at the edge is held
 * whole, so where room is short the library takes larger blocks until that one is narrow, and those in even parts. */
static int64_t block_width(const struct plan *plan, const struct device_tensor *tensor, int64_t limit)
{
    int64_t side = block_side(plan, tensor, matrix_tiles(tensor)), width = tile_columns(tensor);
    if (smaller(side, width) <= limit || limit < 1)
        return smaller(side, width);
    if (side > 1 && block_count(tensor, side - 1) <= chip_cores(&plan->target->chip))
        side--;
    for (int64_t last = smaller(width, side + SIDES_TRIED); side <= last; side++)
        if (width % side < limit)
            return larger(largest_divisor(side, limit - 1), width % side);
    return limit;
}

/* A unit is a strip of 32 rows and `width` tiles, or as wide as a shard that is read where it lies. The kernels that
 * cut whole rows to length wait for each. */
static struct work strip_work(const struct plan *plan, const struct device_tensor *input,
                              const struct device_tensor *output, int64_t width)
{
    bool tilizes = is_tiled(output), is_in_place = has_shards_in_l1(input);
    const struct device_tensor *rows = tilizes ? input : output, *tiles = tilizes ? output : input;
    width = larger(is_in_place ? tiles_in(input->placement.shard_width) : width, 1);
    int64_t across = divide_up(tile_columns(tiles), width), strips = capped_product(tile_rows(tiles), across);
    struct work work = is_in_place ? work_on_cores(strips, shard_cores(&input->placement)) : work_on_chip(plan, strips);
    work.jobs[JOB_PASS] = (double)width;
    work.jobs[JOB_SWITCH] = !tilizes;
    double height = ratio(shape_product(&rows->shape, 0, rows->shape.rank - 1), tile_rows(tiles));
    double length = ratio(shape_dim(&rows->shape, -1), across), size = (double)element_bytes(rows->dtype);
    bool waits_often = has_padding(&rows->shape) && across == 1 && !is_in_place &&
                       (!tilizes || plan->target->date < PADS_WITHOUT_WAITING_SINCE);
    struct flow of_rows = { 0 }, of_tiles = { 0 };
    flow_pieces(&of_rows, rows, height, length * size, waits_often ? height : 1);
    flow_pages(&of_tiles, tiles, (double)width, (double)width);
    of_rows.words = tilizes ? ((double)width * TILE_ELEMENTS - height * length) * size / 4 : 0;
    if (!is_in_place)
        work.reader = tilizes ? of_rows : of_tiles;
    if (!is_in_place || !has_shards_in_l1(output))
        work.writer = tilizes ? of_tiles : of_rows;
    return work;
}

static struct launch two_buffers(const char *kernel, const struct device_tensor *input, int64_t input_tiles,
                                 const struct device_tensor *output, int64_t output_tiles)
{
    return (struct launch){ kernel,
                            { { "input", capped_product(input_tiles, tile_bytes(input->dtype)) },
                              { "output", capped_product(output_tiles, tile_bytes(output->dtype)) } } };
}

/* How many tiles of a row fit, each with its input, its output and a line of staging. */
static int64_t tilizing_limit(struct plan *plan, enum dtype from, enum dtype to, int64_t spare)
{
    int64_t room = free_scratch(plan) - 2 * plan->target->chip.dram_alignment - spare;
    return room / (tile_bytes(from) + tile_bytes(to) + tile_bytes(from) / TILE_SIZE);
}

static bool row_can_be_tilized(struct plan *plan, const struct device_tensor *input, enum dtype dtype)
{
    return tile_columns(input) <= tilizing_limit(plan, input->dtype, dtype, 1);
}

static struct device_tensor tilize_rows_or_blocks(struct plan *plan, const struct device_tensor *input,
                                                  struct device_tensor output, bool in_blocks)
{
    output = new_output(plan, "tilized copy", output);
    int64_t tiles = tile_columns(input);
    if (in_blocks)
        tiles = block_width(plan, input, tilizing_limit(plan, input->dtype, output.dtype, 0));
    struct launch launch = two_buffers("tilize", input, tiles, &output, tiles);
    if (in_blocks)
        launch.buffers[2] = (struct circular_buffer){ "staging", tiles * tile_bytes(input->dtype) / TILE_SIZE +
                                                                     2 * plan->target->chip.dram_alignment };
    return launched(plan, output, launch, strip_work(plan, input, &output, tiles));
}

static struct device_tensor as_tiles(struct device_tensor input, enum dtype dtype, const struct placement *memory)
{
    return with_memory(with_dtype(with_layout(input, LAYOUT_TILE), dtype), memory);
}

static bool tilizes_within_shards(const struct placement *from, const struct placement *to)
{
    return has_shard_shape(from) && from->memory == MEMORY_L1 && to->memory == MEMORY_L1 &&
           (from->sharding == to->sharding || (from->sharding == SHARDING_HEIGHT && !to->sharding));
}

static struct device_tensor tilize_whole(struct plan *plan, struct device_tensor input, enum dtype dtype,
                                         const struct placement *memory)
{
    const struct placement *shards = &input.placement;
    bool has_room = row_can_be_tilized(plan, &input, dtype);
    if (has_shard_shape(shards) && !has_room) {
        struct scope scope = scope_begin(plan);
        struct device_tensor rows = library_to_memory_config(plan, input, IN_DRAM);
        struct device_tensor tiles = tilize_rows_or_blocks(plan, &rows, as_tiles(rows, dtype, IN_DRAM), true);
        return scope_end(scope, library_to_memory_config(plan, tiles, memory));
    }
    if (tilizes_within_shards(shards, memory)) {
        struct device_tensor output =
            new_output(plan, "tilized copy", as_tiles(input, dtype, memory->sharding ? shards : memory));
        int64_t tiles = memory->sharding ? 0 : tiles_in(shards->shard_width);
        return launched(plan, output, two_buffers("tilize", &input, 0, &output, tiles),
                        strip_work(plan, &input, &output, tile_columns(&input)));
    }
    bool needs_staging = plan->target->chip.arch == ARCH_BLACKHOLE && input.dtype == DTYPE_U8;
    bool in_blocks = !has_shard_shape(shards) &&
                     (!has_room || needs_staging ||
                      blocks_use_more_cores(plan, &input, matrix_tile_rows(&input), matrix_tiles(&input)));
    return tilize_rows_or_blocks(plan, &input, as_tiles(input, dtype, memory), in_blocks);
}

struct device_tensor primitive_tilize_padding(struct plan *plan, struct device_tensor input, enum dtype dtype,
                                              const struct placement *memory)
{
    const struct placement *shards = &input.placement;
    const struct shape *shape = &input.shape;
    struct device_tensor output = as_tiles(input, dtype, memory);
    require_dtype(plan, &input, MOVED_DTYPES, "pad and tilize");
    if (splits_rows(shards))
        require_aligned_shards(plan, &input);
    if (splits_rows(shards) && shards->sharding == SHARDING_WIDTH && memory->sharding == SHARDING_WIDTH &&
        round_up(shape_dim(shape, -1), shards->shard_width) == tile_columns(&input) * TILE_SIZE) {
        output = with_memory(output, shards);
        output.placement.shard_height = tile_rows(&input) * TILE_SIZE;
        int64_t tiles = 2 * matrix_tile_rows(&input) * tiles_in(shards->shard_width);
        struct launch launch = two_buffers("tilize", &input, tiles, &output, 0);
        launch.buffers[1] = (struct circular_buffer){ "padding", page_bytes(&input) };
        return launched(plan, new_output(plan, "tilized copy", output), launch,
                        strip_work(plan, &input, &output, tile_columns(&input)));
    }
    int64_t filled_tiles = shape_dim(shape, -1) * shape_dim(shape, -2) / (TILE_SIZE * TILE_SIZE);
    bool in_blocks =
        !has_shard_shape(shards) && (!row_can_be_tilized(plan, &input, dtype) ||
                                     blocks_use_more_cores(plan, &input, matrix_tile_rows(&input), filled_tiles));
    return tilize_rows_or_blocks(plan, &input, output, in_blocks);
}

static struct device_tensor as_rows(struct device_tensor input, const struct placement *memory)
{
    enum dtype dtype = input.dtype == DTYPE_BFP_BF8 ? DTYPE_BF16 : input.dtype;
    return with_memory(with_dtype(with_layout(input, LAYOUT_ROW_MAJOR), dtype), memory);
}

static bool row_can_be_untilized(struct plan *plan, const struct device_tensor *input)
{
    return 2 * tile_columns(input) * tile_bytes(input->dtype) < free_scratch(plan);
}

static struct device_tensor untilize_with(struct plan *plan, const struct device_tensor *input, int64_t input_tiles,
                                          struct device_tensor output, int64_t output_tiles, int64_t width)
{
    output = new_output(plan, "untilized copy", output);
    return launched(plan, output, two_buffers("untilize", input, input_tiles, &output, output_tiles),
                    strip_work(plan, input, &output, width));
}

static struct device_tensor untilize_blocks(struct plan *plan, const struct device_tensor *input,
                                            struct device_tensor output)
{
    output = new_output(plan, "untilized copy", output);
    int64_t limit = free_scratch(plan) / (tile_bytes(input->dtype) + tile_bytes(output.dtype));
    int64_t tiles = block_width(plan, input, limit);
    return launched(plan, output, two_buffers("untilize", input, tiles, &output, tiles),
                    strip_work(plan, input, &output, tiles));
}

static void check_unpadding_shards(struct plan *plan, const struct device_tensor *input, const struct placement *to)
{
    const struct placement *from = &input->placement;
    bool is_batched = shape_product(&input->shape, 0, input->shape.rank - 2) > 1;
    bool keeps_kind = from->sharding == to->sharding;
    if (to->sharding && !keeps_kind && !(splits_rows(from) && splits_rows(to) && from->shard_width == to->shard_width))
        recent_throw(plan, FAULT_SHARD, INTERLEAVE_FIRST,
                     "has to unpad %s tiles into %s rows, which the library cannot", sharding_name(from->sharding),
                     sharding_name(to->sharding));
    if (is_batched && splits_rows(from) && !(keeps_kind && from->sharding == SHARDING_WIDTH))
        recent_throw(plan, FAULT_SHARD, INTERLEAVE_FIRST, "has to unpad %s tiles, which needs one matrix and not %s",
                     sharding_name(from->sharding), shape_phrase(&input->shape).text);
    if (keeps_kind && from->sharding == SHARDING_WIDTH && shape_dim(&input->shape, -1) % from->shard_width &&
        divide_up(shape_dim(&input->shape, -1), from->shard_width) != shard_cores(from))
        recent_throw(plan, FAULT_SHARD, INTERLEAVE_FIRST, "has to unpad width shards, which must all hold data");
}

static struct device_tensor unpad_shards(struct plan *plan, struct device_tensor input, const struct placement *memory)
{
    const struct placement *shards = &input.placement;
    struct device_tensor output = as_rows(input, memory);
    int64_t matrices = shards->sharding == SHARDING_HEIGHT ? larger(1, shard_tiles(&input) / matrix_tiles(&input))
                                                           : shape_product(&input.shape, 0, input.shape.rank - 2);
    if (shards->sharding == memory->sharding) {
        struct placement refitted = shards_refitted(&output, shards, TILE_SIZE, TILE_SIZE);
        if (shards->sharding == SHARDING_WIDTH)
            refitted.shard_width = shards->shard_width;
        if (shards->sharding == SHARDING_HEIGHT && matrices > 1)
            refitted.shard_height = matrices * shape_dim(&input.shape, -2);
        output = with_memory(output, &refitted);
    }
    check_unpadding_shards(plan, &input, memory);
    bool is_one_face_wide = shape_dim(&input.shape, -1) == TILE_SIZE / 2 && !splits_rows(memory) &&
                            shape_dim(&input.shape, -2) % TILE_SIZE == 0;
    int64_t tiles = !memory->sharding  ? 2 * tiles_in(shards->shard_width)
                    : is_one_face_wide ? 16
                                       : shard_tiles(&input) / matrices * 2;
    return untilize_with(plan, &input, 0, output, tiles, tile_columns(&input));
}

struct device_tensor primitive_untilize_unpadding(struct plan *plan, struct device_tensor input,
                                                  const struct placement *memory)
{
    if (has_shard_shape(&input.placement))
        return unpad_shards(plan, input, memory);
    struct device_tensor output = as_rows(input, memory);
    if (has_shard_shape(memory)) {
        struct placement refitted = shards_refitted(&output, memory, TILE_SIZE, TILE_SIZE);
        if (memory->sharding == SHARDING_HEIGHT)
            refitted.shard_width = memory->shard_width;
        output = with_memory(output, &refitted);
    } else if (!row_can_be_untilized(plan, &input) ||
               blocks_use_more_cores(plan, &input, matrix_tile_rows(&input), matrix_tiles(&input))) {
        return untilize_blocks(plan, &input, output);
    }
    return untilize_with(plan, &input, tile_columns(&input), output, tile_columns(&input), tile_columns(&input));
}

/* The tiles that a core takes at once in the generated kernel, which cuts rows only to occupy idle cores. 0 if that
 * kernel does not take the tensor. */
static int64_t generated_untilize_width(const struct plan *plan, const struct device_tensor *input)
{
    const struct chip *chip = &plan->target->chip;
    int64_t rows = tile_rows(input), width = tile_columns(input), pair = 2 * tile_bytes(DTYPE_BF16);
    if (!dtype_in(input->dtype, ONLY(BF16) | ONLY(BFP_BF8)) || plan->target->date < GENERATED_SINCE)
        return 0;
    if (rows > 1)
        return width * pair > GENERATED_ROW_BUDGET ? 0 : width / largest_divisor(width, chip_cores(chip) / rows);
    width = split_work(width, chip_cores(chip)).most;
    return width * pair > chip->l1_size - chip->l1_base ? 0 : width;
}

static struct device_tensor untilize_shards(struct plan *plan, struct device_tensor input, struct device_tensor output)
{
    const struct placement *shards = &input.placement;
    if (shards->memory == MEMORY_L1 && placement_same_memory(shards, &output.placement))
        return untilize_with(plan, &input, 0, output, 0, tile_columns(&input));
    int64_t tiles = tiles_in(shards->shard_width) * (shards->shard_height > TILE_SIZE ? 2 : 1);
    bool reads_in_place = shards->memory == MEMORY_L1 && is_evenly_sharded(&input);
    return untilize_with(plan, &input, reads_in_place ? 0 : tiles, output, tiles, tile_columns(&input));
}

static struct device_tensor untilize_whole(struct plan *plan, struct device_tensor input,
                                           const struct placement *memory)
{
    const struct chip *chip = &plan->target->chip;
    struct device_tensor output = as_rows(input, memory);
    if (has_shard_shape(&input.placement))
        return untilize_shards(plan, input, output);
    int64_t tiles = memory->sharding ? 0 : generated_untilize_width(plan, &input);
    if (tiles) {
        int64_t rows_that_fit = (chip->l1_size - chip->l1_base) / (tiles * tile_bytes(DTYPE_BF16));
        return untilize_with(plan, &input, rows_that_fit >= 3 ? 2 * tiles : tiles, output,
                             rows_that_fit >= 4 ? 2 * tiles : tiles, tiles);
    }
    if (!memory->sharding && (!row_can_be_untilized(plan, &input) ||
                              blocks_use_more_cores(plan, &input, tile_rows(&input), matrix_tiles(&input))))
        return untilize_blocks(plan, &input, output);
    int64_t half = chip->l1_size / 2 - chip->l1_base, width = tile_columns(&input);
    if (width <= half / (2 * tile_bytes(input.dtype)))
        tiles = width * (tile_rows(&input) > chip_cores(chip) ? 2 : 1);
    else if (!memory->sharding && tile_rows(&input) == 1)
        tiles = 2;
    else
        tiles = largest_divisor(splits_rows(memory) ? tiles_in(memory->shard_width) : width,
                                half / (tile_bytes(input.dtype) + tile_bytes(output.dtype)));
    return untilize_with(plan, &input, tiles, output, tiles, width);
}

/* Of any shards that to_layout meets, even if they are to hold rows. */
static void require_tile_sized(struct plan *plan, const struct placement *shards)
{
    if (shards->shard_height % TILE_SIZE || shards->shard_width % TILE_SIZE)
        recent_throw(plan, FAULT_SHARD, "change the layout while it is interleaved",
                     "needs shards of whole tiles to change the layout, but they are %" PRId64 "x%" PRId64,
                     shards->shard_height, shards->shard_width);
}

/* The library pads height shards as if the program had asked for it, so the tensor grows. */
static struct device_tensor tilize_height_shards(struct plan *plan, struct device_tensor input, enum dtype dtype,
                                                 const struct placement *memory)
{
    struct scope scope = scope_begin(plan);
    if (input.shape.rank != 4) {
        recent_throw(plan, FAULT_SHARD, INTERLEAVE_FIRST, "pads height shards into tiles only at rank 4, not as %s",
                     shape_phrase(&input.shape).text);
        return plan_allocate(plan, "tilized copy", as_tiles(input, dtype, memory));
    }
    int64_t after[4] = { 0 };
    for (int axis = 2; axis < 4; axis++)
        after[axis] = round_up(input.shape.dims[axis], TILE_SIZE) - input.shape.dims[axis];
    return scope_end(scope, tilize_whole(plan, library_pad(plan, input, NULL, after, NULL), dtype, memory));
}

static struct device_tensor tilize(struct plan *plan, struct device_tensor input, enum dtype dtype,
                                   const struct placement *memory)
{
    bool in_shards = has_shard_shape(&input.placement);
    if (input.shape.rank < 2 && in_shards)
        recent_throw(plan, FAULT_SHARD, INTERLEAVE_FIRST, "cannot tilize shards of rank %d", input.shape.rank);
    require_tile_sized(plan, &input.placement);
    if (in_shards ? shape_dim(&input.shape, -2) % TILE_SIZE == 0 : !has_padding(&input.shape))
        return tilize_whole(plan, input, dtype, memory);
    if (in_shards && !splits_rows(&input.placement) && plan->target->date >= MOVEMENT_MODELLED_SINCE)
        return tilize_height_shards(plan, input, dtype, memory);
    return primitive_tilize_padding(plan, input, dtype, memory);
}

static struct device_tensor lay_out_on_host(struct plan *plan, struct device_tensor input, enum layout layout)
{
    if (!dtype_in(input.dtype, BLOCK_FLOATS))
        return with_layout(input, layout);
    if (has_padding(&input.shape))
        recent_throw(plan, FAULT_DTYPE, "make it bf16 with ttnn.typecast first", "cannot unpad %s on the host",
                     dtype_name(input.dtype));
    return input;
}

struct device_tensor library_to_layout_as(struct plan *plan, struct device_tensor input, enum layout layout,
                                          enum dtype dtype, const struct placement *memory)
{
    if (input.placement.layout == layout)
        return input;
    if (is_on_host(&input))
        return lay_out_on_host(plan, input, layout);
    memory = memory && memory->memory != MEMORY_HOST ? memory : &input.placement;
    require_tile_sized(plan, memory);
    if (layout == LAYOUT_TILE)
        return tilize(plan, input, dtype, memory);
    if (dtype != input.dtype && dtype != as_rows(input, memory).dtype)
        recent_throw(plan, FAULT_DTYPE, "convert it with ttnn.typecast", "cannot untilize %s into %s",
                     dtype_name(input.dtype), dtype_name(dtype));
    return (has_padding(&input.shape) ? primitive_untilize_unpadding : untilize_whole)(plan, input, memory);
}

struct device_tensor library_to_layout(struct plan *plan, struct device_tensor input, enum layout layout,
                                       const struct placement *memory)
{
    return library_to_layout_as(plan, input, layout, input.dtype, memory);
}
