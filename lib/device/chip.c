#include "device/chip.h"

#include <stdlib.h>
#include <strings.h>

bool date_from_text(const char *text, int *date)
{
    const char *digits = "0123456789";
    if (strspn(text, digits) != 4 || text[4] != '-' || strspn(text + 5, digits) != 2 || text[7])
        return false;
    long month = strtol(text + 5, NULL, 10);
    *date = (int)(strtol(text, NULL, 10) * 100 + month);
    return month >= 1 && month <= 12;
}

struct phrase date_phrase(int date)
{
    return phrase_printf("%04d-%02d", date / 100, date % 100);
}

const char *arch_name(enum arch arch)
{
    return arch == ARCH_WORMHOLE ? "wormhole_b0" : "blackhole";
}

bool arch_from_name(const char *name, enum arch *arch)
{
    *arch = strcasecmp(name, arch_name(ARCH_BLACKHOLE)) == 0 ? ARCH_BLACKHOLE : ARCH_WORMHOLE;
    return strcasecmp(name, arch_name(*arch)) == 0 || strcasecmp(name, "wormhole") == 0;
}

/* tt-mlir's default system descriptions, but for the first usable address of L1, which is the one that TTNN reports. */
struct chip chip_default(enum arch arch)
{
    static const struct chip chips[] = {
        { .arch = ARCH_WORMHOLE,
          .grid_rows = 8,
          .grid_columns = 8,
          .l1_size = 1499136,
          .l1_base = 105664,
          .dram_banks = 12,
          .dram_size = 1073741824,
          .dram_base = 1024,
          .l1_alignment = 16,
          .dram_alignment = 32 },
        { .arch = ARCH_BLACKHOLE,
          .grid_rows = 10,
          .grid_columns = 13,
          .l1_size = 1572864,
          .l1_base = 111488,
          .dram_banks = 8,
          .dram_size = 4278190080,
          .dram_base = 64,
          .l1_alignment = 16,
          .dram_alignment = 64 },
    };
    return chips[arch];
}

bool chip_is_plausible(const struct chip *chip)
{
    int64_t most_bytes = INT64_C(1) << 44, most_units = 4096;
    return is_within(chip->grid_rows, 1, most_units) && is_within(chip->grid_columns, 1, most_units) &&
           is_within(chip->dram_banks, 1, most_units) && is_within(chip->l1_alignment, 1, most_units) &&
           is_within(chip->dram_alignment, 1, most_units) && is_within(chip->l1_size, 1, INT32_MAX) &&
           is_within(chip->dram_size, 1, most_bytes) && is_within(chip->l1_base, 0, chip->l1_size) &&
           is_within(chip->dram_base, 0, chip->dram_size);
}

/* The figures of descriptors taken from an n300 and a p150 in 2026. A p100 has a DRAM bank less. */
bool system_from_name(const char *name, struct system *system)
{
    static const struct {
        const char *name;
        enum arch arch;
        int chip_count;
        int64_t grid_columns, l1_base, dram_banks, dram_base;
    } cards[] = {
        { "n150", ARCH_WORMHOLE, 1, 8, 103776, 12, 1920032 },
        { "n300", ARCH_WORMHOLE, 2, 8, 103776, 12, 1920032 },
        { "p100", ARCH_BLACKHOLE, 1, 11, 111104, 7, 4800064 },
        { "p150", ARCH_BLACKHOLE, 1, 11, 111104, 8, 4800064 },
    };
    for (size_t i = 0; i < COUNT_OF(cards); i++) {
        if (strcasecmp(name, cards[i].name) != 0)
            continue;
        *system = (struct system){ chip_default(cards[i].arch), cards[i].chip_count };
        system->chip.grid_columns = cards[i].grid_columns;
        system->chip.l1_base = cards[i].l1_base;
        system->chip.dram_banks = cards[i].dram_banks;
        system->chip.dram_base = cards[i].dram_base;
        return true;
    }
    enum arch arch;
    bool is_known = arch_from_name(name, &arch);
    *system = (struct system){ chip_default(arch) };
    return is_known;
}
