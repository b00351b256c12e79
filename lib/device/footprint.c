#include "device/footprint.h"

enum {
    TILE_ELEMENTS = TILE_SIZE * TILE_SIZE,
    TILE_EXPONENT_BYTES = 64,
    OWN_L1_ALIGNMENT_SINCE = 202502,
    LARGER_L1_SMALL_SINCE = 202511,
};

static int64_t element_bits(enum dtype dtype)
{
    if (dtype_in(dtype, ONLY(BFP_BF8) | ONLY(BFP_F8)))
        return 8;
    if (dtype_in(dtype, ONLY(BFP_BF4) | ONLY(BFP_F4)))
        return 4;
    return dtype_in(dtype, BLOCK_FLOATS) ? 2 : 8 * dtype_size(dtype);
}

int64_t tile_bytes(enum dtype dtype)
{
    return TILE_ELEMENTS * element_bits(dtype) / 8 + (dtype_in(dtype, BLOCK_FLOATS) ? TILE_EXPONENT_BYTES : 0);
}

static bool is_l1(enum memory memory)
{
    return memory == MEMORY_L1 || memory == MEMORY_L1_SMALL;
}

int64_t memory_banks(const struct chip *chip, enum memory memory)
{
    return is_l1(memory) ? chip->grid_rows * chip->grid_columns : chip->dram_banks;
}

int64_t memory_capacity(const struct target *target, enum memory memory)
{
    const struct chip *chip = &target->chip;
    int64_t l1_small = target->date >= LARGER_L1_SMALL_SINCE ? 64 << 10 : 32 << 10;
    if (memory == MEMORY_L1_SMALL)
        return l1_small;
    return larger(0,
                  memory == MEMORY_L1 ? chip->l1_size - chip->l1_base - l1_small : chip->dram_size - chip->dram_base);
}

void padded_extent(const struct shape *shape, enum layout layout, int64_t *height, int64_t *width)
{
    int64_t unit = layout == LAYOUT_TILE ? TILE_SIZE : 1;
    *height = shape_product(shape, 0, shape->rank - 2) * round_up(shape_dim(shape, -2), unit);
    *width = round_up(shape_dim(shape, -1), unit);
}

struct footprint footprint_of(const struct target *target, const struct shape *shape, enum dtype dtype,
                              const struct placement *placement)
{
    const struct chip *chip = &target->chip;
    struct footprint footprint = { .logical = divide_up(shape_count(shape) * element_bits(dtype), 8),
                                   .banks = memory_banks(chip, placement->memory) };
    if (!shape_count(shape))
        return footprint;

    int64_t height, width;
    padded_extent(shape, placement->layout, &height, &width);
    bool is_tiled = placement->layout == LAYOUT_TILE, is_sharded = has_shard_shape(placement);
    int64_t page_height = is_tiled ? TILE_SIZE : 1;
    int64_t page_width = is_tiled ? TILE_SIZE : is_sharded ? smaller(placement->shard_width, LIMIT_ELEMENTS) : width;
    bool has_own_alignment = is_l1(placement->memory) && target->date >= OWN_L1_ALIGNMENT_SINCE;
    int64_t page = round_up(is_tiled ? tile_bytes(dtype) : divide_up(page_width * element_bits(dtype), 8),
                            has_own_alignment ? chip->l1_alignment : chip->dram_alignment);
    int64_t pages = height / page_height * divide_up(width, page_width);
    int64_t pages_per_bank = divide_up(pages, footprint.banks);
    if (is_sharded) {
        footprint.banks = larger(1, shard_cores(placement));
        pages_per_bank = capped_product(divide_up(placement->shard_height, page_height),
                                        divide_up(placement->shard_width, page_width));
    }
    footprint.total = capped_product(pages, page);
    footprint.per_bank = capped_product(pages_per_bank, page);
    return footprint;
}

static bool refuse(struct phrase *problem, struct phrase reason)
{
    *problem = reason;
    return false;
}

static bool cores_exist(const struct chip *chip, const struct placement *placement, struct phrase *problem)
{
    int64_t banks = memory_banks(chip, placement->memory);
    if (shard_cores(placement) > banks)
        return refuse(problem, phrase_printf("its shards are on %" PRId64 " cores, and the chip has %" PRId64,
                                             shard_cores(placement), banks));
    for (size_t i = 0; is_l1(placement->memory) && i < placement->range_count; i++) {
        const struct core_range *range = &placement->ranges[i];
        if (range->x1 >= chip->grid_columns || range->y1 >= chip->grid_rows)
            return refuse(problem,
                          phrase_printf("core (%d,%d) is outside the chip's %" PRId64 " columns and %" PRId64 " rows",
                                        range->x1, range->y1, chip->grid_columns, chip->grid_rows));
    }
    return true;
}

static bool blocks_fit_grid(const struct placement *placement, int64_t down, int64_t across, struct phrase *problem)
{
    int64_t most_down, most_across;
    shard_grid(placement, &most_down, &most_across);
    if (!shards_fill_rectangle(placement))
        return refuse(problem, phrase_printf("block shards need one rectangle of cores"));
    if (down > most_down || across > most_across)
        return refuse(problem, phrase_printf("it makes %" PRId64 "x%" PRId64
                                             " block shards, and its grid holds %" PRId64 "x%" PRId64,
                                             down, across, most_down, most_across));
    return true;
}

bool shards_are_valid(const struct chip *chip, const struct shape *shape, const struct placement *placement,
                      struct phrase *problem)
{
    if (placement->memory == MEMORY_L1_SMALL && !placement->sharding)
        return refuse(problem, phrase_printf("l1_small takes only sharded tensors"));
    if (!has_shard_shape(placement) || !shape_count(shape))
        return true;
    if (!cores_exist(chip, placement, problem))
        return false;

    int64_t height, width;
    padded_extent(shape, placement->layout, &height, &width);
    struct phrase shard = shape_phrase(&SHAPE(placement->shard_height, placement->shard_width));
    struct phrase whole = shape_phrase(&SHAPE(height, width));
    if (placement->layout == LAYOUT_TILE && (placement->shard_height % TILE_SIZE || placement->shard_width % TILE_SIZE))
        return refuse(problem, phrase_printf("its %s shards are not whole tiles", shard.text));
    if (placement->layout == LAYOUT_ROW_MAJOR && shape->rank == 1 && placement->shard_height != 1)
        return refuse(problem, phrase_printf("its %s shards must be one row, as it is", shard.text));
    int64_t down = divide_up(height, placement->shard_height), across = divide_up(width, placement->shard_width);
    if (placement->sharding == SHARDING_BLOCK)
        return blocks_fit_grid(placement, down, across, problem);
    bool by_height = placement->sharding == SHARDING_HEIGHT;
    if (placement->layout == LAYOUT_ROW_MAJOR) /* rows are padded to whole shards */
        width = across * placement->shard_width;
    if (by_height ? placement->shard_width != width : placement->shard_height != height)
        return refuse(problem, phrase_printf("its %s shards must be as %s as the whole %s", shard.text,
                                             by_height ? "wide" : "high", whole.text));
    if (down * across > shard_cores(placement))
        return refuse(problem, phrase_printf("%s makes %" PRId64 " shards of %s, and it names %" PRId64 " cores",
                                             whole.text, down * across, shard.text, shard_cores(placement)));
    return true;
}
