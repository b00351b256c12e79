/* After tt-metal's kv_cache and experimental/paged_cache. */
#include "device/library/cache.h"

#include "device/library/cores.h"
#include "device/library/primitives.h"

enum { USERS, HEADS, POSITIONS };
enum { USER_CORES_CHECKED_SINCE = 202606 };

static int64_t row_bytes(const struct device_tensor *tensor, enum dtype dtype)
{
    return tile_columns(tensor) * tile_bytes(dtype);
}

/* For each head of each user, a row of the cache's tiles is read, untilized, changed in one row and tilized again.
 * So many go through each step `together`. */
static struct work updating_work(const struct device_tensor *cache, int64_t users, int64_t cores, int64_t together)
{
    struct work work = work_on_cores(capped_product(users, cache->shape.dims[HEADS]), cores);
    double tiles = (double)tile_columns(cache);
    flow_pages(&work.reader, cache, tiles, ratio(1, together) + 2 / work.rounds); /* after the position and the page */
    flow_pages(&work.writer, cache, tiles, ratio(1, together));
    return with_job(with_job(work, JOB_PASS, 2 * tiles), JOB_SWITCH, ratio(3, together));
}

static struct work filling_work(const struct plan *plan, const struct device_tensor *cache,
                                const struct device_tensor *input)
{
    struct work work = work_on_chip(plan, tile_rows(input));
    flow_pages(&work.reader, input, (double)tile_columns(input), 1);
    flow_pages(&work.writer, cache, (double)tile_columns(input), 1);
    return work;
}

void library_update_cache(struct plan *plan, struct device_tensor cache, struct device_tensor input,
                          int64_t batch_offset)
{
    int64_t users = cache.shape.dims[USERS], together = smaller(users, 2);
    if (batch_offset && users + batch_offset > TILE_SIZE)
        plan_throw(plan, FAULT_INDEX_RANGE, NULL,
                   "needs batch_offset, %" PRId64 ", and the cache's %" PRId64 " users to add up to at most 32",
                   batch_offset, users);
    check_shards_are_whole_rows(plan, &input);
    plan_launch(
        plan, (struct launch){ "cache update",
                               { { "rows of the cache", 2 * together * row_bytes(&cache, cache.dtype) },
                                 { "rows of the input", is_sharded(&input) ? 0 : 2 * row_bytes(&input, input.dtype) },
                                 { "untilized cache", 2 * together * row_bytes(&cache, DTYPE_BF16) },
                                 { "untilized input", 2 * together * row_bytes(&cache, DTYPE_BF16) },
                                 { "updated rows", round_up(users, TILE_SIZE) * row_bytes(&cache, cache.dtype) } },
                               updating_work(&cache, users, smaller(tile_rows(&input), chip_cores(&plan->target->chip)),
                                             together) });
}

void library_fill_cache(struct plan *plan, struct device_tensor cache, struct device_tensor input)
{
    int64_t length = round_up(input.shape.dims[POSITIONS], TILE_SIZE), height = input.placement.shard_height;
    if (check_shards_are_whole_rows(plan, &input) && height && length % height)
        plan_throw(plan, FAULT_SHARD, "make the input interleaved",
                   "needs the height of the input's shards, %" PRId64 ", to divide its %" PRId64 " positions", height,
                   length);
    plan_launch(plan, (struct launch){ "cache fill",
                                       { { "tiles", is_sharded(&input) ? 0 : 2 * tile_bytes(cache.dtype) } },
                                       filling_work(plan, &cache, &input) });
}

static bool check_paged_update(struct plan *plan, const struct device_tensor *cache, const struct device_tensor *input,
                               const struct device_tensor *page_table, bool shares_cache)
{
    int64_t users = input->shape.dims[1], owners = cache->shape.dims[USERS];
    if (!is_sharded(input) ||
        (shard_cores(&input->placement) != users && plan->target->date >= USER_CORES_CHECKED_SINCE))
        return plan_throw(plan, FAULT_SHARD, "shard it by height with ttnn.to_memory_config",
                          "needs the input sharded over a core for each of its %" PRId64 " users", users);
    if (page_table && shares_cache)
        return plan_throw(plan, FAULT_LAYOUT, NULL, "takes no page table when share_cache is true");
    if (page_table && page_table->shape.dims[1] > owners)
        return plan_throw(plan, FAULT_LAYOUT, NULL, "lists %" PRId64 " pages for each user, but the cache has %" PRId64,
                          page_table->shape.dims[1], owners);
    if (!page_table && owners != (shares_cache ? 1 : users))
        return plan_throw(plan, FAULT_LAYOUT, NULL,
                          "needs a cache of %" PRId64 " users without a page table, but it has %" PRId64,
                          shares_cache ? 1 : users, owners);
    return check_shards_are_whole_rows(plan, input);
}

void library_paged_update_cache(struct plan *plan, struct device_tensor cache, struct device_tensor input,
                                struct device_tensor positions, const struct device_tensor *page_table,
                                bool shares_cache)
{
    check_paged_update(plan, &cache, &input, page_table, shares_cache);
    plan_launch(plan, (struct launch){
                          "paged cache update",
                          { { "rows of the cache", 2 * row_bytes(&cache, cache.dtype) },
                            { "untilized cache", 2 * row_bytes(&cache, DTYPE_BF16) },
                            { "untilized input", 2 * row_bytes(&cache, DTYPE_BF16) },
                            { "updated rows", capped_product(input.shape.dims[1], row_bytes(&cache, cache.dtype)) },
                            { "positions", tile_bytes(positions.dtype) },
                            { "page table", page_table ? aligned_page_bytes(plan, page_table) : 0 } },
                          updating_work(&cache, input.shape.dims[1], input.shape.dims[1], 1) });
}

void library_paged_fill_cache(struct plan *plan, struct device_tensor cache, struct device_tensor input,
                              struct device_tensor page_table)
{
    int64_t page_size = round_up(cache.shape.dims[POSITIONS], TILE_SIZE),
            pages = divide_up(input.shape.dims[POSITIONS], page_size);
    if (pages > page_table.shape.dims[1])
        plan_throw(plan, FAULT_INDEX_RANGE, NULL,
                   "needs %" PRId64 " pages for each user, but page_table lists %" PRId64, pages,
                   page_table.shape.dims[1]);
    plan_launch(plan, (struct launch){ "paged cache fill",
                                       { { "rows of the input", 2 * row_bytes(&input, input.dtype) },
                                         { "page table", aligned_page_bytes(plan, &page_table) } },
                                       filling_work(plan, &cache, &input) });
}
