/* The chips, the meshes that they form, and the dates at which their software changed. */
#pragma once

#include "device/placement.h"

/* A month of upstream's history, as YYYYMM. */
enum { DATE_EARLIEST = 202411, DATE_LATEST = 202608 };

/* From and to "YYYY-MM". */
bool date_from_text(const char *text, int *date);
struct phrase date_phrase(int date);

enum arch { ARCH_WORMHOLE, ARCH_BLACKHOLE };

/* "wormhole_b0" or "blackhole"; "wormhole" is understood too, and any letter case. */
const char *arch_name(enum arch arch);
bool arch_from_name(const char *name, enum arch *arch);

/* Sizes are in bytes, per core or per bank. */
struct chip {
    enum arch arch;
    int64_t grid_rows, grid_columns;
    int64_t l1_size, l1_base;
    int64_t dram_banks, dram_size, dram_base;
    int64_t l1_alignment, dram_alignment;
};

struct chip chip_default(enum arch arch);

/* Whether its sizes and counts, which may come from input, are such that they can be computed with. */
bool chip_is_plausible(const struct chip *chip);

/* The machine that the user names. */
struct system {
    struct chip chip;
    int chip_count; /* 0 for a kind of chip, and not a card */
    bool overrides; /* a program's own description */
};

/* A kind of chip, as arch_from_name reads it, or a card: n150, n300, p100 or p150. */
bool system_from_name(const char *name, struct system *system);

/* Chips are numbered row by row. A cluster axis of 0 runs down a column, and 1 along a row. */
struct mesh {
    int rows, columns;
};

static inline int mesh_size(struct mesh mesh)
{
    return mesh.rows * mesh.columns;
}

/* What device rules and numerics depend on. */
struct target {
    struct chip chip;
    struct mesh mesh;
    int date;
};
