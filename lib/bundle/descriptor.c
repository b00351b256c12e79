/* The schema is system_desc.fbs and types.fbs in tt-mlir's include/ttmlir/Target/Common. The fields that are read here
 * have had their positions since 2025-04-20. */
#include "bundle/descriptor.h"

#include "io/flatbuffer.h"
#include "support/bounds.h"

enum { LENGTH_SIZE = 4, MAGIC_PLACE = 8, LARGEST_FILE = 16 << 20, LEAST_L1 = 64 << 10 };
enum { ROOT_SYSTEM = 4 };
enum { SYSTEM_CHIPS = 1, SYSTEM_CHIP_INDICES };
enum {
    CHIP_ARCH,
    CHIP_GRID,
    CHIP_L1_SIZE = 3,
    CHIP_DRAM_BANKS,
    CHIP_DRAM_SIZE,
    CHIP_L1_ALIGNMENT,
    CHIP_DRAM_ALIGNMENT = 8,
    CHIP_L1_BASE,
    CHIP_DRAM_BASE = 11
};

static struct chip read_chip(struct flatbuffer *in, uint64_t table, enum arch arch)
{
    uint64_t grid = flatbuffer_field(in, table, CHIP_GRID);
    in->is_damaged |= !grid;
    return (struct chip){
        .arch = arch,
        .grid_rows = (int64_t)flatbuffer_load(in, grid, 4),
        .grid_columns = (int64_t)flatbuffer_load(in, grid + 4, 4),
        .l1_size = (int64_t)flatbuffer_scalar(in, table, CHIP_L1_SIZE, 8),
        .l1_base = (int64_t)flatbuffer_scalar(in, table, CHIP_L1_BASE, 4),
        .dram_banks = (int64_t)flatbuffer_scalar(in, table, CHIP_DRAM_BANKS, 4),
        .dram_size = (int64_t)flatbuffer_scalar(in, table, CHIP_DRAM_SIZE, 8),
        .dram_base = (int64_t)flatbuffer_scalar(in, table, CHIP_DRAM_BASE, 4),
        .l1_alignment = (int64_t)flatbuffer_scalar(in, table, CHIP_L1_ALIGNMENT, 4),
        .dram_alignment = (int64_t)flatbuffer_scalar(in, table, CHIP_DRAM_ALIGNMENT, 4),
    };
}

static bool read_system(struct source *source, struct flatbuffer *in, struct system *system)
{
    uint64_t table = flatbuffer_child(in, flatbuffer_follow(in, 0), ROOT_SYSTEM);
    uint64_t chips = flatbuffer_child(in, table, SYSTEM_CHIPS);
    uint64_t count = flatbuffer_length(in, flatbuffer_child(in, table, SYSTEM_CHIP_INDICES), 4);
    uint64_t chip = flatbuffer_length(in, chips, FLATBUFFER_OFFSET) ? flatbuffer_item(in, chips, 0) : 0;
    uint64_t arch = flatbuffer_scalar(in, chip, CHIP_ARCH, 4);
    if (!in->is_damaged && arch > ARCH_BLACKHOLE)
        return source_error(source,
                            "describes another chip than wormhole_b0 or blackhole, and only those are simulated");
    *system =
        (struct system){ read_chip(in, chip, arch ? ARCH_BLACKHOLE : ARCH_WORMHOLE), (int)count, .overrides = true };
    if (in->is_damaged || !count || count > LIMIT_CHIPS || !chip_is_plausible(&system->chip) ||
        system->chip.l1_size < LEAST_L1)
        return source_error(source, "is a system descriptor that is damaged, or older than 2025-04-20; make a new one "
                                    "with `ttrt query --save-artifacts`, or name the card with --arch");
    return true;
}

bool descriptor_read(struct source *source, struct system *system)
{
    struct span start = source_peek(source);
    if (start.size < MAGIC_PLACE || !span_starts_with(span_part(start, MAGIC_PLACE, start.size - MAGIC_PLACE), "TTSY"))
        return source_error(source,
                            "is not a system descriptor; `ttrt query --save-artifacts` writes one, as a .ttsys file");
    uint32_t length;
    struct flatbuffer in = { 0 };
    if (!source_copy(source, &length, LENGTH_SIZE))
        return false;
    if (length > LARGEST_FILE)
        return source_error(source, "is a damaged system descriptor: it claims %" PRIu32 " bytes", length);
    return source_take(source, length, &in.bytes) && read_system(source, &in, system);
}
