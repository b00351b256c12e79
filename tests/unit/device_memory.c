#include "device/allocator.h"
#include "device/footprint.h"
#include "unit.h"

static struct target wormhole(int date)
{
    return (struct target){ chip_default(ARCH_WORMHOLE), { 1, 1 }, date };
}

static struct footprint size_of(struct target target, struct shape shape, enum dtype dtype, enum layout layout,
                                enum memory memory)
{
    return footprint_of(&target, &shape, dtype, &(struct placement){ layout, memory });
}

/* The bytes of four tiled tensors and of a row-major one, as tt-metal reported them on cards. */
static void real_out_of_memory_figures_are_reproduced(struct unit *unit)
{
    const struct {
        struct shape shape;
        enum dtype dtype;
        enum layout layout;
        int64_t total, per_bank;
    } reports[] = {
        { SHAPE(3584, 8192), DTYPE_BF16, LAYOUT_TILE, 58720256, 4894720 },
        { SHAPE(4096, 14336), DTYPE_BF16, LAYOUT_TILE, 117440512, 9787392 },
        { SHAPE(151936, 4096), DTYPE_BF16, LAYOUT_TILE, 1244659712, 103723008 },
        { SHAPE(32768, 32768), DTYPE_F32, LAYOUT_TILE, 4294967296, 357916672 },
        { SHAPE(8192, 201088), DTYPE_BF16, LAYOUT_ROW_MAJOR, 3294625792, 274686208 },
    };
    for (size_t i = 0; i < COUNT_OF(reports); i++) {
        struct footprint size =
            size_of(wormhole(DATE_LATEST), reports[i].shape, reports[i].dtype, reports[i].layout, MEMORY_DRAM);
        EXPECT(size.total == reports[i].total && size.banks == 12 && size.per_bank == reports[i].per_bank);
    }
}

static void pages_are_padded_and_aligned(struct unit *unit)
{
    struct target today = wormhole(DATE_LATEST), blackhole = { chip_default(ARCH_BLACKHOLE), { 1, 1 }, DATE_LATEST };
    EXPECT(size_of(today, (struct shape){ 0 }, DTYPE_F32, LAYOUT_TILE, MEMORY_DRAM).total == 4096);
    EXPECT(size_of(today, SHAPE(2, 33, 1), DTYPE_BFP_BF8, LAYOUT_TILE, MEMORY_DRAM).total == 4 * 1088);
    EXPECT(size_of(today, SHAPE(32, 32), DTYPE_BFP_BF4, LAYOUT_TILE, MEMORY_DRAM).total == 576);
    EXPECT(size_of(today, SHAPE(0, 32), DTYPE_F32, LAYOUT_TILE, MEMORY_DRAM).per_bank == 0);
    EXPECT(size_of(today, SHAPE(10, 1), DTYPE_F32, LAYOUT_ROW_MAJOR, MEMORY_DRAM).total == 320);
    EXPECT(size_of(blackhole, SHAPE(10, 1), DTYPE_F32, LAYOUT_ROW_MAJOR, MEMORY_DRAM).total == 640);
    EXPECT(size_of(today, SHAPE(10, 1), DTYPE_F32, LAYOUT_ROW_MAJOR, MEMORY_L1).total == 160);
    EXPECT(size_of(wormhole(202501), SHAPE(10, 1), DTYPE_F32, LAYOUT_ROW_MAJOR, MEMORY_L1).total == 320);
    EXPECT(memory_capacity(&today, MEMORY_L1) == 1499136 - 105664 - 65536);
}

static void a_shard_takes_its_size_on_every_core(struct unit *unit)
{
    struct target target = wormhole(DATE_LATEST);
    struct placement shards = { LAYOUT_TILE,       MEMORY_L1,      SHARDING_HEIGHT,  .shard_height = 64,
                                .shard_width = 96, .grid_rows = 2, .grid_columns = 1 };
    struct footprint size = footprint_of(&target, &SHAPE(100, 96), DTYPE_BF16, &shards);
    EXPECT(size.banks == 2 && size.per_bank == 6 * 2048 && size.total == 12 * 2048);
}

enum { UNITS = 64, UNIT = 32 };

/* First fit, worked out on a map of units. */
static int expected_place(const bool *used, int length, bool from_top)
{
    for (int i = 0, run = 0; i < UNITS; i++) {
        run = used[from_top ? UNITS - 1 - i : i] ? 0 : run + 1;
        if (run == length)
            return from_top ? UNITS - 1 - i : i + 1 - length;
    }
    return -1;
}

static void check_first_fit(struct unit *unit, enum memory memory)
{
    struct target target = wormhole(DATE_LATEST);
    target.chip.dram_size = target.chip.dram_base + UNITS * UNIT;
    target.chip.l1_size = target.chip.l1_base + 65536 + UNITS * UNIT;
    struct allocator allocator = allocator_create(&unit->arena, &target, memory);
    bool used[UNITS] = { false };
    int length_at[UNITS] = { 0 }, refusals = 0;
    for (int round = 0; round < 5000; round++) {
        int place = (int)unit_random(unit, 0, UNITS - 1), length = length_at[place];
        bool frees = length > 0;
        int64_t address;
        if (frees) {
            allocator_give_back(&allocator, length * UNIT - 1, place * UNIT);
        } else {
            length = (int)unit_random(unit, 1, 9);
            place = expected_place(used, length, memory == MEMORY_L1);
            EXPECT(allocator_take(&allocator, length * UNIT - 1, &address) ? address == place * UNIT : place < 0);
        }
        refusals += place < 0;
        if (place >= 0) {
            length_at[place] = frees ? 0 : length;
            memset(used + place, !frees, (size_t)length);
        }
    }
    EXPECT(refusals > 0 && refusals < 5000);
}

static void dram_fills_from_the_bottom_and_l1_from_the_top(struct unit *unit)
{
    check_first_fit(unit, MEMORY_DRAM);
    check_first_fit(unit, MEMORY_L1);
}

int main(void)
{
    return UNIT_RUN(real_out_of_memory_figures_are_reproduced, pages_are_padded_and_aligned,
                    a_shard_takes_its_size_on_every_core, dram_fills_from_the_bottom_and_l1_from_the_top);
}
