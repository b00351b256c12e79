/* After tt-metal's sdpa and sdpa_decode: their checks, and the circular buffers of their program factories. */
#include "device/library/attention.h"

#include "device/library/cores.h"
#include "device/library/elementwise.h"
#include "device/library/primitives.h"

enum {
    LONGEST_OWN_CHUNK = 512, /* of keys, when the decode form picks it */
    MOST_UNSTATED_CHUNK_TILES = 8,
    MOST_CORES_PER_HEAD = 64,
    HEAD_CORES_LIMITED_SINCE = 202603,
    PAGE_TABLE_CHECKED_SINCE = 202603,
    MASK_PRESCALED_SINCE = 202512,
};

static bool is_given(const struct device_tensor *tensor)
{
    return tensor->shape.rank;
}

static int64_t bytes_of(int64_t height, int64_t width, int64_t tile)
{
    return capped_product(capped_product(height, width), tile);
}

/* Kernels read positions and page tables a page at a time. */
static int64_t index_page(const struct plan *plan, const struct device_tensor *tensor)
{
    return is_given(tensor) ? aligned_page_bytes(plan, tensor) : 0;
}

static bool check_grid(struct plan *plan, const struct attention_config *config)
{
    const struct chip *chip = &plan->target->chip;
    struct placement named = { .range_count = config->sub_core_grids.count, .ranges = config->sub_core_grids.ranges };
    if (named.range_count && shard_cores(&named) != grid_cores(config->grid))
        return plan_throw(plan, FAULT_SHARD, NULL, "needs as many cores in sub_core_grids as in its grid, %" PRId64,
                          grid_cores(config->grid));
    bool is_on_chip = named.range_count
                          ? grid_cores(config->grid) <= chip_cores(chip)
                          : config->grid.columns <= chip->grid_columns && config->grid.rows <= chip->grid_rows;
    return (grid_cores(config->grid) && is_on_chip) ||
           plan_throw(plan, FAULT_SHARD, NULL,
                      "has a grid of %" PRId64 " columns and %" PRId64 " rows, and the chip has %" PRId64
                      " and %" PRId64,
                      config->grid.columns, config->grid.rows, chip->grid_columns, chip->grid_rows);
}

/* The result has the query's dtype and layout. */
static struct device_tensor allocate_result(struct plan *plan, const struct attention_call *call)
{
    struct device_tensor result = with_memory(call->query, &call->memory);
    result.shape.dims[3] = call->value_size;
    return plan_allocate(plan, "result", result);
}

static int64_t key_count(const struct attention_call *call)
{
    return capped_product(call->key.shape.dims[2], is_given(&call->page_table) ? call->page_table.shape.dims[1] : 1);
}

/* Without a mask of the caller's, the kernel stamps a few tiles of its own over the scores. */
static int64_t prefill_mask_bytes(const struct attention_call *call, const struct attention_config *config)
{
    if (is_given(&call->mask))
        return bytes_of(tiles_in(config->q_chunk_size), 2 * tiles_in(config->k_chunk_size),
                        tile_bytes(call->mask.dtype));
    return tile_bytes(DTYPE_BF16) * (call->has_window                                            ? 5
                                     : call->is_causal || key_count(call) % config->k_chunk_size ? 2
                                                                                                 : 0);
}

static struct launch prefill_launch(const struct plan *plan, const struct attention_call *call,
                                    const struct attention_config *config)
{
    const int64_t *query = call->query.shape.dims, tile = tile_bytes(DTYPE_BF16);
    int64_t queries = tiles_in(config->q_chunk_size), keys = tiles_in(config->k_chunk_size);
    int64_t size = tiles_in(query[3]), value_size = tiles_in(call->value_size),
            chunks = divide_up(query[2], config->q_chunk_size);
    struct work_split split = split_work(query[0] * query[1] * chunks, grid_cores(config->grid));
    /* Causal chunks go to cores in pairs, an early one with a late one. */
    int64_t query_copies = split.most > 1 || (call->is_causal && chunks % 2 == 0) ? 2 : 1;
    return (struct launch){ "attention",
                            { { "queries", bytes_of(queries * query_copies, size, tile_bytes(call->query.dtype)) },
                              { "keys", bytes_of(2 * keys, size, tile_bytes(call->key.dtype)) },
                              { "values", bytes_of(2 * keys, value_size, tile_bytes(call->value.dtype)) },
                              { "mask", prefill_mask_bytes(call, config) },
                              { "constants", 3 * tile },
                              { "page table and start", index_page(plan, &call->page_table) +
                                                            (is_given(&call->positions) ? 2 * TILE_SIZE : 0) },
                              { "scores", bytes_of(queries, keys, tile) },
                              { "partial results", bytes_of(2 * queries, value_size, tile) },
                              { "maxima and sums", bytes_of(queries, 5 + is_given(&call->sink), tile) },
                              { "result",
                                bytes_of(2 * smaller(queries, 2), value_size, tile_bytes(call->query.dtype)) } } };
}

/* The cores share out `tasks`, each of which takes `queries` rows of tiles through `steps` chunks of `keys`. A unit is
 * one step: two products with a softmax between them, whose sums so far are scaled to each new maximum. */
static struct work chunk_work(const struct attention_call *call, struct work tasks, int64_t queries, int64_t keys,
                              double steps)
{
    double size = (double)tiles_in(call->query.shape.dims[3]), value_size = (double)tiles_in(call->value_size);
    double rows = (double)queries, scores = rows * (double)keys;
    struct device_tensor result = with_memory(call->query, &call->memory);
    struct work work = { tasks.cores, tasks.units * steps, tasks.rounds * steps };
    flow_pages(&work.reader, &call->query, rows * size / steps, 1 / steps);
    flow_pages(&work.reader, &call->key, (double)keys * size, 1);
    flow_pages(&work.reader, &call->value, call->is_latent ? 0 : (double)keys * value_size, 1);
    if (is_given(&call->mask))
        flow_pages(&work.reader, &call->mask, scores, 1);
    flow_pages(&work.writer, &result, rows * value_size / steps, 1 / steps);
    work.products = scores * (size + value_size);
    work.phases = FIDELITY_HIFI2 + 1;
    work.jobs[JOB_SIMPLE] = scores;
    work.jobs[JOB_PASS] = 3 * scores + 2 * rows * value_size;
    work.jobs[JOB_SHORT] = rows;
    work.jobs[JOB_LINE] = 1;
    return work;
}

/* Causal queries see half of the keys that are as new as they, on average. */
static struct work prefill_work(const struct attention_call *call, const struct attention_config *config)
{
    const int64_t *query = call->query.shape.dims;
    int64_t chunks = divide_up(query[2], config->q_chunk_size), seen = key_count(call);
    if (call->is_causal)
        seen = smaller(seen, larger(seen - query[2], 0) +
                                 (query[2] + larger(config->q_chunk_size, config->k_chunk_size)) / 2);
    struct work tasks = work_on_cores(capped_product(query[0] * query[1], chunks), grid_cores(config->grid));
    return chunk_work(call, tasks, tiles_in(smaller(config->q_chunk_size, query[2])), tiles_in(config->k_chunk_size),
                      ratio(larger(seen, config->k_chunk_size), config->k_chunk_size));
}

static int64_t halved(int64_t chunk)
{
    return larger(chunk / 2 / TILE_SIZE * TILE_SIZE, TILE_SIZE);
}

static const char *prefill_advice(struct plan *plan, const struct attention_call *call, struct attention_config config,
                                  int64_t room)
{
    while (larger(config.q_chunk_size, config.k_chunk_size) > TILE_SIZE) {
        int64_t *longer = config.k_chunk_size >= config.q_chunk_size ? &config.k_chunk_size : &config.q_chunk_size;
        *longer = halved(*longer);
        struct launch launch = prefill_launch(plan, call, &config);
        if (launch_scratch(&launch, &plan->target->chip) <= room)
            return arena_printf(plan->arena,
                                "it fits with q_chunk_size = %" PRId64 ", k_chunk_size = %" PRId64
                                " in its program config",
                                config.q_chunk_size, config.k_chunk_size);
    }
    return NULL;
}

struct device_tensor library_attention(struct plan *plan, const struct attention_call *call)
{
    const struct chip *chip = &plan->target->chip;
    struct attention_config config =
        call->config ? *call->config : (struct attention_config){ chip_grid(chip), { 0 }, TILE_SIZE, TILE_SIZE };
    /* The kernel scales scores and mask together, so the mask is first divided by the scale. */
    struct device_tensor mask = call->mask;
    if (is_given(&mask) && !call->has_unit_scale && plan->target->date >= MASK_PRESCALED_SINCE)
        mask = library_unary(plan, JOB_SIMPLE, mask, &mask.placement);
    struct device_tensor result = allocate_result(plan, call);
    if (!config.q_chunk_size || !config.k_chunk_size || config.q_chunk_size % TILE_SIZE ||
        config.k_chunk_size % TILE_SIZE)
        plan_throw(plan, FAULT_LAYOUT, NULL,
                   "needs chunks of whole tiles, but has %" PRId64 " queries and %" PRId64 " keys in each",
                   config.q_chunk_size, config.k_chunk_size);
    if (key_count(call) < call->query.shape.dims[2] && is_given(&call->page_table))
        plan_throw(plan, FAULT_LAYOUT, NULL, "has %" PRId64 " queries, but pages for only %" PRId64 " keys",
                   call->query.shape.dims[2], key_count(call));
    if (is_given(&call->page_table) && call->page_table.shape.dims[1] % PAGE_TABLE_UNIT &&
        plan->target->date >= PAGE_TABLE_CHECKED_SINCE)
        plan_throw(plan, FAULT_LAYOUT, "pad the page table",
                   "needs a multiple of 8 pages for each user, but page_table lists %" PRId64,
                   call->page_table.shape.dims[1]);
    if (!check_grid(plan, &config) || plan->throws)
        return result;
    struct launch launch = prefill_launch(plan, call, &config);
    int64_t room = free_scratch(plan);
    if (launch_scratch(&launch, chip) > room)
        launch.advice = prefill_advice(plan, call, config, room);
    launched(plan, result, launch, prefill_work(call, &config));
    if (mask.buffer != call->mask.buffer)
        plan_free(plan, mask);
    return result;
}

/* How the decode form divides its work. A sharded latent query makes each of its shards a user of its own. */
struct decode_split {
    int64_t users, head_rows; /* the latter in tiles, for each user */
    int64_t cores_per_head;
};

static struct decode_split split_decode(const struct attention_call *call, const struct attention_config *config)
{
    const int64_t *query = call->query.shape.dims;
    int64_t parts = call->is_latent && call->query.placement.shard_height
                        ? divide_up(query[2], call->query.placement.shard_height)
                        : 1;
    int64_t users = query[1] * parts;
    return (struct decode_split){
        users, larger(tiles_in(query[2]) / parts, 1),
        larger(smaller(grid_cores(config->grid) / users / call->key.shape.dims[1], config->max_cores_per_head_batch), 1)
    };
}

static struct launch decode_launch(const struct plan *plan, const struct attention_call *call,
                                   const struct attention_config *config)
{
    enum { STATISTICS = 11 };
    const int64_t *query = call->query.shape.dims;
    struct decode_split split = split_decode(call, config);
    int64_t rows = split.head_rows, size = tiles_in(query[3]), value_size = tiles_in(call->value_size);
    int64_t keys = config->k_chunk_size ? tiles_in(config->k_chunk_size) : MOST_UNSTATED_CHUNK_TILES;
    /* Up to 16 heads take half-high tiles. */
    int64_t halves = call->is_causal && query[2] <= TILE_SIZE / 2 && call->query.dtype == DTYPE_BF16 ? 2 : 1;
    int64_t tile = tile_bytes(DTYPE_BF16) / halves,
            mask_tile = is_given(&call->mask) ? tile_bytes(call->mask.dtype) : tile;
    int64_t masks = 1 + call->has_window + (is_given(&call->page_table) && call->key.shape.dims[2] < TILE_SIZE);
    return (struct launch){
        "decode attention",
        { { "queries", bytes_of(2 * rows, size, tile_bytes(call->query.dtype) / halves) },
          { "keys", bytes_of(2 * keys, size, tile_bytes(call->key.dtype)) },
          { "values", bytes_of(2 * keys, value_size, tile_bytes(call->value.dtype)) },
          { "masks", bytes_of(masks * rows, keys, mask_tile) },
          { "constants", 2 * tile + tile_bytes(DTYPE_BF16) },
          { "page table and positions", index_page(plan, &call->page_table) + 2 * index_page(plan, &call->positions) },
          { "scores", bytes_of(rows, keys, tile) },
          { "partial results", bytes_of(4 * rows, value_size, tile) },
          { "maxima and sums", bytes_of(rows, STATISTICS + is_given(&call->sink), tile) },
          { "other cores' results", bytes_of(rows * (split.cores_per_head - 1), value_size + 2, tile) },
          { "result", call->memory.sharding ? 0 : bytes_of(rows, value_size, tile_bytes(call->query.dtype)) } }
    };
}

/* How far a causal kernel reads is data, so the cache is taken to be half full. */
static struct work decode_work(const struct attention_call *call, const struct attention_config *config)
{
    struct decode_split split = split_decode(call, config);
    int64_t seen = tiles_in(divide_up(key_count(call), call->is_causal ? 2 : 1));
    int64_t keys = config->k_chunk_size ? tiles_in(config->k_chunk_size) : smaller(seen, MOST_UNSTATED_CHUNK_TILES);
    int64_t chunks = divide_up(seen, keys), sharers = smaller(split.cores_per_head, chunks);
    struct work tasks =
        work_on_cores(capped_product(split.users * call->key.shape.dims[1], sharers), grid_cores(config->grid));
    double steps = (double)divide_up(chunks, sharers);
    struct work work = chunk_work(call, tasks, split.head_rows, keys, steps);
    work.jobs[JOB_LINE] += (sharers > 1 ? 2 : 1) / steps;
    work.is_guess = call->is_causal;
    return work;
}

/* Shorter chunks of keys are tried first, and then fewer cores for each head. */
static const char *decode_advice(struct plan *plan, const struct attention_call *call, struct attention_config config,
                                 int64_t room)
{
    config.max_cores_per_head_batch = split_decode(call, &config).cores_per_head;
    while (config.k_chunk_size != TILE_SIZE || config.max_cores_per_head_batch > 1) {
        if (config.k_chunk_size != TILE_SIZE)
            config.k_chunk_size = halved(config.k_chunk_size);
        else
            config.max_cores_per_head_batch /= 2;
        struct launch launch = decode_launch(plan, call, &config);
        if (launch_scratch(&launch, &plan->target->chip) <= room)
            return arena_printf(plan->arena,
                                "it fits with a program config that has k_chunk_size = %" PRId64
                                ", max_cores_per_head_batch = %" PRId64,
                                config.k_chunk_size, config.max_cores_per_head_batch);
    }
    return NULL;
}

/* Over pages, a chunk of 0 leaves the length to the kernel. */
static struct attention_config decode_config(const struct plan *plan, const struct attention_call *call)
{
    struct attention_config config = { chip_grid(&plan->target->chip),
                                       .max_cores_per_head_batch = chip_cores(&plan->target->chip) };
    if (call->config)
        config = *call->config;
    else if (is_given(&call->page_table))
        config = (struct attention_config){ config.grid, .k_chunk_size = TILE_SIZE, .max_cores_per_head_batch = 1 };
    int64_t keys = call->key.shape.dims[2];
    if (!config.k_chunk_size && !is_given(&call->page_table))
        config.k_chunk_size = smaller(keys & -keys, LONGEST_OWN_CHUNK);
    return config;
}

static bool check_decode_chunk(struct plan *plan, const struct attention_call *call, int64_t chunk)
{
    bool is_own = !call->config || !call->config->k_chunk_size;
    int64_t keys = round_up(is_given(&call->mask) ? call->mask.shape.dims[3] : key_count(call), TILE_SIZE);
    if (is_own && chunk % TILE_SIZE)
        return plan_throw(plan, FAULT_LAYOUT, "give it a program config with k_chunk_size = 32",
                          "needs a multiple of 32 keys to pick its chunks, but has %" PRId64, key_count(call));
    if (chunk % TILE_SIZE || (chunk & (chunk - 1)) || (!chunk && !call->is_causal))
        return plan_throw(plan, FAULT_LAYOUT, NULL,
                          "needs a k_chunk_size that is a power of two from 32, but has %" PRId64, chunk);
    return (is_given(&call->page_table) && !is_given(&call->mask)) || keys % larger(chunk, 1) == 0 ||
           plan_throw(plan, FAULT_LAYOUT, NULL, "needs its k_chunk_size, %" PRId64 ", to divide the %" PRId64 " keys",
                      chunk, keys);
}

static bool check_decode_cores(struct plan *plan, const struct attention_call *call,
                               const struct attention_config *config)
{
    struct decode_split split = split_decode(call, config);
    const struct placement *result = &call->memory;
    if (!config->max_cores_per_head_batch || split.users > grid_cores(config->grid))
        return plan_throw(plan, FAULT_SHARD, NULL, "needs a core for each of %" PRId64 " users, but may use %" PRId64,
                          split.users, config->max_cores_per_head_batch ? grid_cores(config->grid) : 0);
    if (split.cores_per_head > MOST_CORES_PER_HEAD && plan->target->date >= HEAD_CORES_LIMITED_SINCE)
        return plan_throw(plan, FAULT_SHARD, "give it a program config",
                          "would spread a head over %" PRId64 " cores, and can gather from at most %d",
                          split.cores_per_head, MOST_CORES_PER_HEAD);
    if (result->sharding && (result->sharding != SHARDING_HEIGHT || call->key.shape.dims[1] > 1))
        return plan_throw(plan, FAULT_SHARD, "leave the result interleaved",
                          "can shard its result only by height, and with one key head");
    return !result->shard_height || result->shard_height >= split.head_rows * TILE_SIZE ||
           plan_throw(plan, FAULT_SHARD, "leave the result interleaved",
                      "needs whole tiles for a user's heads in each shard of the result");
}

struct device_tensor library_attention_decode(struct plan *plan, const struct attention_call *call)
{
    struct attention_config config = decode_config(plan, call);
    struct device_tensor result = allocate_result(plan, call);
    if (call->is_causal && !is_given(&call->positions))
        plan_throw(plan, FAULT_LAYOUT, NULL, "needs a cur_pos_tensor when is_causal is true");
    if (config.sub_core_grids.count && !is_sharded(&call->query) && !call->memory.sharding)
        plan_throw(plan, FAULT_SHARD, NULL, "takes sub_core_grids only when the query or the result is sharded");
    if (!check_grid(plan, &config) || !check_decode_chunk(plan, call, config.k_chunk_size) ||
        !check_decode_cores(plan, call, &config))
        return result;
    struct launch launch = decode_launch(plan, call, &config);
    int64_t room = free_scratch(plan);
    if (launch_scratch(&launch, &plan->target->chip) > room)
        launch.advice = decode_advice(plan, call, config, room);
    return launched(plan, result, launch, decode_work(call, &config));
}

struct device_tensor library_indexer_score(struct plan *plan, struct device_tensor query, struct device_tensor key,
                                           int64_t start)
{
    int64_t queries = query.shape.dims[2], keys = key.shape.dims[2];
    if (plan->target->chip.arch != ARCH_BLACKHOLE)
        plan_throw(plan, FAULT_LAYOUT, NULL, "runs only on Blackhole");
    if (has_padding(&query.shape) || keys % TILE_SIZE || start % TILE_SIZE || start + queries > keys)
        plan_throw(plan, FAULT_LAYOUT, NULL,
                   "needs whole tiles of queries that start at a tile and end within the keys, but has %s from %" PRId64
                   " on and %s",
                   shape_phrase(&query.shape).text, start, shape_phrase(&key.shape).text);
    plan->has_unknown_scratch = true;
    return plan_allocate(
        plan, "result",
        (struct device_tensor){ SHAPE(1, 1, queries, keys), DTYPE_BF16, { LAYOUT_ROW_MAJOR, MEMORY_DRAM } });
}
