#include "device/library/work.h"

struct work work_on_cores(int64_t units, int64_t cores)
{
    struct work_split split = split_work(larger(units, 1), cores);
    return (struct work){ split.cores, (double)larger(units, 1), (double)split.most };
}

struct work work_on_chip(const struct plan *plan, int64_t units)
{
    return work_on_cores(units, chip_cores(&plan->target->chip));
}

int64_t page_count(const struct device_tensor *tensor)
{
    if (is_tiled(tensor))
        return tile_count(tensor);
    int64_t rows = shape_product(&tensor->shape, 0, tensor->shape.rank - 1), width = tensor->placement.shard_width;
    return width > 0 ? capped_product(rows, divide_up(shape_dim(&tensor->shape, -1), width)) : rows;
}

struct work work_on_shards(const struct device_tensor *tensor)
{
    struct work work = work_on_cores(page_count(tensor), shard_cores(&tensor->placement));
    if (has_shard_shape(&tensor->placement))
        work.rounds = (double)(is_tiled(tensor) ? shard_tiles(tensor) : tensor->placement.shard_height);
    return work;
}

void flow_pieces(struct flow *flow, const struct device_tensor *tensor, double count, double bytes, double waits)
{
    bool is_in_dram = tensor->placement.memory == MEMORY_DRAM;
    double total = count * bytes;
    flow->transfers += count;
    flow->bytes += total;
    flow->noc_bytes += total;
    flow->dram_bytes += is_in_dram ? total : 0;
    *(is_in_dram ? &flow->dram_waits : &flow->l1_waits) += waits;
    if (is_tiled(tensor))
        flow->padding_bytes +=
            total * (1 - ratio(shape_count(&tensor->shape), tile_count(tensor)) / (TILE_SIZE * TILE_SIZE));
}

void flow_pages(struct flow *flow, const struct device_tensor *tensor, double count, double waits)
{
    flow_pieces(flow, tensor, count, (double)page_bytes(tensor), waits);
}

void flow_shared(struct flow *flow, const struct device_tensor *tensor, double tiles, double waits, int64_t sharers)
{
    if (!has_shards_in_l1(tensor))
        flow_pages(flow, tensor, tiles, waits);
    if (sharers < 2)
        return;
    flow->dram_bytes /= (double)sharers;
    flow->noc_bytes /= (double)sharers;
    flow->padding_bytes /= (double)sharers;
    flow->multicasts = waits;
    flow->receivers = (double)sharers;
    flow->multicast_bytes = tiles * (double)page_bytes(tensor);
}

struct work copying_work(const struct plan *plan, const struct device_tensor *input, const struct device_tensor *output,
                         int64_t batch)
{
    if (has_shards_in_l1(input) && has_shards_in_l1(output)) {
        struct work work = work_on_shards(output);
        work.reader = (struct flow){ .copies = 1, .bytes = (double)page_bytes(output) };
        return work;
    }
    struct work work = work_on_chip(plan, page_count(output));
    int64_t bytes = is_tiled(input) ? page_bytes(input) : smaller(page_bytes(input), page_bytes(output));
    double waits = ratio(1, smaller(batch, (int64_t)work.rounds));
    flow_pieces(&work.reader, input, 1, (double)bytes, waits);
    flow_pages(&work.writer, output, 1, waits);
    return work;
}
