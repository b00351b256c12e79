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
