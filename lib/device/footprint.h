/* How much device memory a tensor takes: pages, tile padding, banks and shards. */
#pragma once

#include "device/chip.h"
#include "tensor/dtype.h"
#include "tensor/shape.h"

struct footprint {
    int64_t logical; /* bytes of the elements alone */
    int64_t total;   /* bytes of all pages, padded and aligned */
    int64_t banks;
    int64_t per_bank; /* reserved at one address in every bank */
};

struct footprint footprint_of(const struct target *target, const struct shape *shape, enum dtype dtype,
                              const struct placement *placement);

int64_t tile_bytes(enum dtype dtype);

int64_t memory_banks(const struct chip *chip, enum memory memory);

/* The bytes of each bank that tensors may use. */
int64_t memory_capacity(const struct target *target, enum memory memory);

/* The tensor as a matrix: leading dims folded into the height, after any tile padding. */
void padded_extent(const struct shape *shape, enum layout layout, int64_t *height, int64_t *width);

/* Whether the shards cover the tensor on cores that the chip has; if not, `problem` says why. */
bool shards_are_valid(const struct chip *chip, const struct shape *shape, const struct placement *placement,
                      struct phrase *problem);
