/* One launch of a matmul kernel, as the files that pick its config, check it and size its buffers share it. */
#pragma once

#include "device/library/cores.h"
#include "device/library/matmul.h"

struct matmul {
    struct plan *plan;
    struct matmul_call call; /* with the bias only if the kernel adds it */
    struct compute_config compute;
    struct matmul_config config;
    int64_t m, k, n; /* in tiles, of one product, after the transposes */
    int64_t batch_a, batch_b;
    int64_t room;  /* for scratch, before the result is there */
    bool is_quiet; /* what is refused does not throw */
};

static inline const struct chip *matmul_chip(const struct matmul *matmul)
{
    return &matmul->plan->target->chip;
}

/* The rows of tiles that the cores divide among them. */
static inline int64_t matmul_rows(const struct matmul *matmul)
{
    return matmul->config.fuse_batch ? matmul->batch_a * matmul->m : matmul->m;
}

static inline int64_t shard_rows(const struct device_tensor *tensor)
{
    return tensor->placement.shard_height / TILE_SIZE;
}

static inline int64_t shard_columns(const struct device_tensor *tensor)
{
    return tensor->placement.shard_width / TILE_SIZE;
}

/* Throws unless the matmul is quiet, and returns false. */
bool matmul_refuse(const struct matmul *matmul, enum fault fault, const char *format, ...) PRINTF_LIKE(3);

/* Sets the config that the library picks when it is given none. */
bool matmul_choose(struct matmul *matmul);

struct subblock {
    int64_t height, width;
};

/* The largest that divides a block and fits the destination registers. */
struct subblock largest_subblock(int64_t height, int64_t width, struct compute_config compute);

/* The library's checks of the operands against the config. The other functions below assume them. */
bool matmul_check(const struct matmul *matmul);

/* Those of the config's own blocks and grid. */
bool matmul_check_blocks(const struct matmul *matmul);

/* The shards that the config gives a sharded result, whatever the call asks. */
bool matmul_place_result(const struct matmul *matmul, struct device_tensor *result);

/* Its buffers, and what its cores do. */
struct launch matmul_launch(const struct matmul *matmul);
struct work matmul_work(const struct matmul *matmul);

/* What they would do if the batch of a were rows of one matrix; NULL if that changes nothing. */
const struct work *matmul_folded_work(const struct matmul *matmul);

/* Smaller blocks with which the scratch has room; NULL if there are none. */
const char *matmul_advice(const struct matmul *matmul, int64_t room);
